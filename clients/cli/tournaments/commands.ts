import { writeFileSync } from "node:fs";
import { type Command, Option } from "commander";
import { uniqBy } from "es-toolkit";
import type { TournamentReply } from "../../../contract/tournament.ts";
import { DAY_SECONDS, MATCH_LIMITS } from "../../../domain/match/limits.ts";
import { type Format, FORMATS, TOURNAMENT_LIMITS } from "../../../domain/tournament/tournament.ts";
import { enterWithEntropy, wholeExport } from "../../api/tournaments.ts";
import { commandLine, repeated, wholeNumber, withExamples } from "../arguments.ts";
import { verifyFlagsOf } from "../player/evidence.ts";
import { readCardSet, readDeck } from "../player/files.ts";
import { namedPerson } from "../player/people.ts";
import { playerCommand, type PlayerFlags, Session } from "../player/session.ts";
import { gameSetting, timeBetween } from "../player/settings.ts";
import { harmlessJson, progress } from "../terminal.ts";
import { printTournament, printTournaments } from "./display.ts";
import { namedTournament } from "./naming.ts";
import { addRulingCommands } from "./rulings.ts";

interface NewFlags extends PlayerFlags {
  readonly format: Format;
  readonly seats?: number;
  readonly rounds?: number;
  readonly option?: Record<string, unknown>;
  readonly turn: number;
  readonly bank?: number;
  readonly onTimeout: "default" | "resign";
  readonly cardSet?: string;
  readonly public?: true;
}

function report(session: Session, tournament: TournamentReply, round?: number): void {
  session.report(tournament, () => printTournament(session.url, tournament, round));
}

async function create(game: string, title: string, flags: NewFlags): Promise<void> {
  const session = new Session(flags);
  const client = session.signedIn();
  const entry = (await client.listGames()).games.find(({ id }) => id === game);
  const tournament = await client.createTournament({
    title,
    game,
    format: flags.format,
    seats: flags.seats ?? Math.max(2, entry?.seats.min ?? 2),
    rounds: flags.rounds,
    options: flags.option,
    clock: { turnSeconds: flags.turn, bankSeconds: flags.bank, onTimeout: flags.onTimeout },
    visibility: flags.public && "public",
    cardSet: await readCardSet(flags.cardSet),
  });
  report(session, tournament);
}

async function enter(
  name: string,
  given: string | undefined,
  flags: PlayerFlags & { deck?: string[]; reserve?: true },
): Promise<void> {
  const { session, client, tournament: seen, invite } = await namedTournament(name, flags, given);
  const decks = (await Promise.all((flags.deck ?? []).map(readDeck))).filter((deck) => deck !== undefined);
  const { tournament, entropy } = await enterWithEntropy(client, seen, {
    invite,
    decks,
    reserve: flags.reserve,
  });
  if (!flags.reserve) {
    session.evidence.keepEntropy(seen.id, entropy);
    session.evidence.keepSeedHash(seen.id, seen.seedHash);
  }
  report(session, tournament);
}

async function withdraw(name: string, person: string | undefined, flags: PlayerFlags): Promise<void> {
  const { session, client, tournament } = await namedTournament(name, flags);
  const people = uniqBy([...tournament.entrants, ...tournament.reserves], ({ id }) => id);
  const { id: player } =
    person === undefined ? await client.getAccount() : namedPerson(people, person, "entrant");
  report(session, await client.withdrawFromTournament(tournament.id, { player }));
}

async function save(name: string, flags: PlayerFlags & { output?: string }): Promise<void> {
  const { session, client, tournament } = await namedTournament(name, flags);
  const fetching = progress("Downloading");
  const onPart = (done: number): void => fetching.update(`${done} of ${tournament.matches.length} matches`);
  const text = `${harmlessJson(await wholeExport(client, tournament.id, onPart).finally(() => fetching.done()))}\n`;
  const { output: file } = flags;
  if (file === undefined) return void process.stdout.write(text);
  writeFileSync(file, text);
  const kept = session.evidence.of(tournament.id);
  const proofs = verifyFlagsOf(kept);
  session.report(
    { tournament: tournament.id, file, ...kept },
    `Saved. To check it, run:\n  ${commandLine("verify", file, ...proofs)}`,
  );
}

export function addTournamentCommands(program: Command): void {
  const parent = program.command("tournament").description("organise, enter and follow tournaments");
  withExamples(parent, [
    'tournament new swccg "Winter League" --format swiss --rounds 5',
    "tournament enter 'https://games.example.org/#/tournaments/ID/INVITE' --deck light.txt --deck dark.txt",
    'tournament start "Winter League"',
    "tournament add-time MATCH Han 2d",
    'tournament export "Winter League" -o league.json',
  ]);

  playerCommand(parent, "list", "list your tournaments")
    .option("--public", "list the public ones instead")
    .action(async (flags: PlayerFlags & { public?: true }) => {
      const session = new Session(flags);
      const tournaments = await session
        .signedIn()
        .all("listTournaments", { scope: flags.public && "public" });
      session.report({ tournaments }, () => printTournaments(tournaments));
    });
  playerCommand(parent, "show <tournament>", "show the standings and a round; name it by title, id or link")
    .option("--round <n>", "by default, the latest", wholeNumber(1, 9999))
    .action(async (name: string, flags: PlayerFlags & { round?: number }) => {
      const { session, tournament } = await namedTournament(name, flags);
      report(session, tournament, flags.round);
    });
  playerCommand(parent, "enter <link-or-id> [invite]", "enter a tournament")
    .option("--deck <name-or-file>", "a built-in deck, or a deck file; give one for each side", repeated)
    .addOption(new Option("--reserve", "only offer to be a substitute").conflicts("deck"))
    .action(enter);
  playerCommand(
    parent,
    "withdraw <tournament> [player]",
    "leave or, as the organiser, take a player out",
  ).action(withdraw);
  playerCommand(parent, "export <tournament>", "download a finished tournament, for `turnpost verify`")
    .option("-o, --output <file>", "by default, standard output")
    .action(save);

  playerCommand(parent.commandsGroup("For the organiser:"), "new <game> <title>", "create a tournament")
    .addOption(new Option("--format <format>", "how it is paired").choices(FORMATS).default("round-robin"))
    .option("--seats <n>", "of a table; by default, the fewest that the game takes", wholeNumber(2, 100))
    .option("--rounds <n>", "of a Swiss", wholeNumber(1, TOURNAMENT_LIMITS.swissRounds))
    .option("--public", "let anyone enter and watch")
    .option("--option <name=value>", "one of the game's options; may be repeated", gameSetting)
    .addOption(
      new Option("--turn <time>", "the time for each decision")
        .argParser(timeBetween(MATCH_LIMITS.minTurnSeconds, MATCH_LIMITS.maxTurnSeconds))
        .default(3 * DAY_SECONDS, "3d"),
    )
    .option("--bank <time>", "extra time for each match", timeBetween(0, MATCH_LIMITS.maxBankSeconds))
    .addOption(
      new Option("--on-timeout <what>", "take the default, or resign")
        .choices(["default", "resign"])
        .default("resign"),
    )
    .option("--card-set <file>", "extra cards, as JSON")
    .action(create);
  const changes = [
    ["start", "close the entries and start round 1", "startTournament"],
    ["cancel", "call a tournament off", "cancelTournament"],
  ] as const;
  for (const [word, description, operation] of changes) {
    playerCommand(parent, `${word} <tournament>`, description).action(
      async (name: string, flags: PlayerFlags) => {
        const { session, client, tournament } = await namedTournament(name, flags);
        report(session, await client[operation](tournament.id));
      },
    );
  }
  addRulingCommands(parent);
}
