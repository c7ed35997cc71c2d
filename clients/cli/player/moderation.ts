import type { Command } from "commander";
import type { Blocks } from "../../../contract/routes/moderation.ts";
import { withTag } from "../../../contract/tags.ts";
import { quoted } from "../../../domain/match/phrases.ts";
import { withExamples } from "../arguments.ts";
import { EXIT, Failure, print } from "../terminal.ts";
import { remarkLines } from "./display.ts";
import { namedMatch } from "./match-names.ts";
import { namedPerson, PLAYER_ID } from "./people.ts";
import { seatsNamed } from "./seats.ts";
import { playerCommand, type PlayerFlags, Session } from "./session.ts";

async function mute(name: string | undefined, flags: PlayerFlags): Promise<void> {
  if (name === undefined) {
    const session = new Session(flags);
    const mutes = await session.signedIn().listMutes();
    return session.report(mutes, mutes.matches.join("\n") || "You have muted no match.");
  }
  const { session, client, id } = await namedMatch(name, flags);
  session.report(await client.mute(id), "You get no more notices of this match. Your clock runs on.");
}

async function unmute(name: string, flags: PlayerFlags): Promise<void> {
  const { session, client, id } = await namedMatch(name, flags);
  session.report(await client.unmute(id), "You get this match's notices again.");
}

function showBlocks(session: Session, blocks: Blocks): void {
  const lines = blocks.players.map((player) => `  ${player.id}  ${withTag(player)}`);
  session.report(blocks, () =>
    print(lines.length > 0 ? "You have blocked:" : "You have blocked nobody.", ...lines),
  );
}

async function block(who: string | undefined, flags: PlayerFlags & { match?: string }): Promise<void> {
  if (who === undefined || flags.match === undefined) {
    const session = new Session(flags);
    const client = session.signedIn();
    if (who !== undefined && !PLAYER_ID.test(who))
      throw new Failure(`${quoted(who)} is no player's id. With a name or a seat, add --match.`, EXIT.usage);
    return showBlocks(session, await (who === undefined ? client.listBlocks() : client.block(who)));
  }
  const { session, client, id } = await namedMatch(flags.match, flags);
  const match = await client.getMatch(id);
  const seats = seatsNamed(match, [who]);
  for (const player of match.players) if (seats.includes(player.seat)) await client.block(player.id);
  showBlocks(session, await client.listBlocks());
}

async function unblock(who: string, flags: PlayerFlags): Promise<void> {
  const session = new Session(flags);
  const client = session.signedIn();
  const { id } = namedPerson((await client.listBlocks()).players, who, "player whom you have blocked");
  showBlocks(session, await client.unblock(id));
}

async function report(
  name: string,
  remark: string | undefined,
  words: string[],
  flags: PlayerFlags,
): Promise<void> {
  const { session, client, id } = await namedMatch(name, flags);
  if (remark !== undefined) {
    const made = await client.reportRemark(id, { remark, reason: words.join(" ") || undefined });
    return session.report(made, "The operator has a copy of that remark. Its speaker is not told.");
  }
  const [match, remarks] = await Promise.all([client.getMatch(id), client.all("listTalk", id)]);
  const lines = remarks.map((each) => `${each.id}  ${remarkLines([each], match).join("")}`);
  session.report({ remarks }, lines.join("\n") || "Nobody has said anything.");
}

async function rename(words: string[], flags: PlayerFlags): Promise<void> {
  const session = new Session(flags);
  const account = await session.signedIn().changeName({ name: words.join(" ") });
  const { login } = session;
  if (login?.id === account.id) session.keep({ ...login, name: account.name });
  session.report(account, `You are now called ${account.name}.`);
}

export function addModerationCommands(program: Command): void {
  playerCommand(program, "mute [match]", "stop a match's notices, or list the muted matches").action(mute);
  playerCommand(program, "unmute <match>", "get a match's notices again").action(unmute);
  const blocking = playerCommand(
    program,
    "block [player]",
    "block a player, or list those whom you have blocked",
  )
    .option("--match <match>", "name the player by their name or seat in this match")
    .action(block);
  withExamples(blocking, ["block Han --match 7k2q", "block p3f2a9c01d4e5b6a7"]);
  playerCommand(program, "unblock <player>", "unblock a player").action(unblock);
  const reporting = playerCommand(
    program,
    "report <match> [remark] [reason...]",
    "report a remark to the operator, or list the remarks' ids",
  ).action(report);
  withExamples(reporting, ["report 7k2q", "report 7k2q 12 This is a threat"]);
  playerCommand(program, "rename <name...>", "change your name").action(rename);
}
