import type { Command } from "commander";
import type { Ruling } from "../../../contract/routes/tournaments.ts";
import { MATCH_LIMITS } from "../../../domain/match/limits.ts";
import type { Client, Match } from "../../api/client.ts";
import { printEvents } from "../player/display.ts";
import { namedMatch } from "../player/match-names.ts";
import { namedPerson } from "../player/people.ts";
import { playerCommand, type PlayerFlags } from "../player/session.ts";
import { timeBetween } from "../player/settings.ts";

const seatOf = (match: Match, name: string): number =>
  namedPerson(match.players, name, "player of that match").seat;

/** Prints the sentences that the match's players get. */
async function rule(
  name: string,
  flags: PlayerFlags,
  rulingFor: (match: Match, client: Client) => Ruling | Promise<Ruling>,
): Promise<void> {
  const { session, client, id } = await namedMatch(name, flags);
  const before = await client.getMatch(id);
  const after = await client.ruleOnMatch(id, await rulingFor(before, client));
  const events = await client.all("listEvents", id, { after: before.version });
  session.report(after, () => printEvents(events));
}

export function addRulingCommands(parent: Command): void {
  playerCommand(parent, "add-time <match> <player>", "give a player more time for their open decision")
    .argument("<time>", "such as 2d", timeBetween(1, MATCH_LIMITS.maxTurnSeconds))
    .action((id: string, name: string, seconds: number, flags: PlayerFlags) =>
      rule(id, flags, (match) => ({ type: "add-time", seat: seatOf(match, name), seconds })),
    );
  playerCommand(parent, "substitute <match> <player> <reserve>", "seat a reserve in a player's place").action(
    (id: string, name: string, reserve: string, flags: PlayerFlags) =>
      rule(id, flags, async (match, client) => {
        const reserves = match.tournament ? (await client.getTournament(match.tournament.id)).reserves : [];
        return {
          type: "substitute",
          seat: seatOf(match, name),
          player: namedPerson(reserves, reserve, "reserve").id,
        };
      }),
  );
  playerCommand(parent, "forfeit <match> <player>", "rule that a player loses a match").action(
    (id: string, name: string, flags: PlayerFlags) =>
      rule(id, flags, (match) => ({ type: "forfeit", seat: seatOf(match, name) })),
  );
  playerCommand(parent, "void <match>", "end a match without a result, so that it is played again").action(
    (id: string, flags: PlayerFlags) => rule(id, flags, () => ({ type: "void" })),
  );
}
