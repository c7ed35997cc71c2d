import { writeFileSync } from "node:fs";
import type { Command } from "commander";
import type { ArchivedMatch } from "../../../contract/routes/archive.ts";
import { tagOf, withTag } from "../../../contract/tags.ts";
import { quoted } from "../../../domain/match/phrases.ts";
import { wholeNumber, withExamples } from "../arguments.ts";
import { columns, Failure, harmlessJson, print, progress } from "../terminal.ts";
import { playerIdOf } from "./people.ts";
import { playerCommand, type PlayerFlags, Session } from "./session.ts";

interface ArchiveFlags extends PlayerFlags {
  readonly player?: string;
  readonly after?: string;
  readonly limit: number;
}

function howItEnded({ voided, abandonment, rated }: ArchivedMatch): string {
  if (voided) return "voided";
  return abandonment ?? (rated === false ? "finished, unrated" : "finished");
}

function rowOf(match: ArchivedMatch): string[] {
  const { id, game, updatedAt, players, result } = match;
  const people = players.map((player) => {
    const [seat, name] = [player.seat, withTag(player)];
    const place = result?.ranking.find((ranked) => ranked.seat === seat)?.place;
    return place === undefined ? name : `${name} (${place})`;
  });
  return [id, game, updatedAt.slice(0, 10), howItEnded(match), people.join(", ")];
}

function tableOf(matches: readonly ArchivedMatch[]): string[] {
  if (matches.length === 0) return ["No such public match has ended."];
  return columns([["MATCH", "GAME", "ENDED", "HOW", "PLAYERS (PLACE)"], ...matches.map(rowOf)]);
}

async function showArchive(game: string | undefined, flags: ArchiveFlags): Promise<void> {
  const session = new Session(flags);
  const client = session.signedIn();
  const player = flags.player && (await playerIdOf(client, flags.player));
  const page = await client.listArchive({ game, player, after: flags.after, limit: flags.limit });
  if (game && page.matches.length === 0 && !(await client.listGames()).games.some(({ id }) => id === game))
    throw new Failure(`There is no game ${quoted(game)}. \`turnpost games\` lists them.`);
  const more = page.next === null ? [] : [`For older matches, add --after ${page.next}`];
  session.report(page, () => print(...tableOf(page.matches), ...more));
}

async function showRatings(game: string | undefined, flags: PlayerFlags): Promise<void> {
  const session = new Session(flags);
  const client = session.signedIn();
  const ratings =
    game === undefined
      ? (await client.getPlayerRatings((await client.getAccount()).id)).ratings
      : await client.all("listRatings", game);
  const rows = ratings.map((entry) => [
    entry.game,
    entry.rating.toFixed(1),
    ...[entry.won, entry.drawn, entry.lost].map(String),
    tagOf(entry.player),
    entry.name,
  ]);
  const table = columns([["GAME", "RATING", "WON", "DRAWN", "LOST", "TAG", "PLAYER"], ...rows]);
  session.report({ ratings }, () =>
    rows.length > 0 ? print(...table) : print("No rated match has been finished."),
  );
}

async function showPlayer(who: string | undefined, flags: PlayerFlags): Promise<void> {
  const session = new Session(flags);
  const client = session.signedIn();
  const record = await client.getPlayer(
    who === undefined ? (await client.getAccount()).id : await playerIdOf(client, who),
  );
  const { matches } = await client.listArchive({ player: record.id, limit: 10 });
  const ratings = record.ratings.map(
    ({ game, rating, won, drawn, lost }) =>
      `${game}: rated ${rating.toFixed(1)}, won ${won}, drawn ${drawn}, lost ${lost}`,
  );
  session.report({ ...record, matches }, () =>
    print(`${record.name}, ${record.id}`, ...ratings, "", ...tableOf(matches)),
  );
}

async function saveOwnData(file: string, flags: PlayerFlags): Promise<void> {
  const session = new Session(flags);
  const fetching = progress("Downloading…");
  const data = await session
    .signedIn()
    .exportPersonalData()
    .finally(() => fetching.done());
  writeFileSync(file, `${harmlessJson(data)}\n`, { mode: 0o600 });
  session.report({ file }, `Saved in ${file}. It holds your mail address and your private talk.`);
}

export function addArchiveCommands(program: Command): void {
  playerCommand(program, "ratings [game]", "show your ratings, or everyone's in one game").action(
    showRatings,
  );
  const archive = playerCommand(program, "archive [game]", "list the public matches that have ended")
    .option("--player <player>", "only those of the player with this id, name or tag")
    .option("--limit <count>", "how many to list", wholeNumber(1, 100), 20)
    .option("--after <cursor>", "go on where the last list stopped")
    .action(showArchive);
  withExamples(archive, ["archive", "archive swccg --limit 50"]);
  playerCommand(
    program,
    "player [id-or-name]",
    "show a player's record and latest public matches, or your own",
  ).action(showPlayer);
  playerCommand(program, "my-data <file>", "download all that the service holds about you").action(
    saveOwnData,
  );
}
