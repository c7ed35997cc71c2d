import { chunk, range } from "es-toolkit";
import { AUDIT_LIMITS } from "../../../contract/audit/limits.ts";
import { EXPORT_FORMAT, type MatchExport } from "../../../contract/export.ts";
import { accepted, required } from "../../../domain/engine/outcome.ts";
import { isoTime } from "../../../domain/match/events.ts";
import { hasEnded, type Match } from "../../../domain/match/match.ts";
import type { StoredCommit } from "../../../domain/match/commit.ts";
import { seatNames } from "../players/names.ts";
import { admitToSecrets, loadVisible } from "../matches/access.ts";
import { readCardSet } from "../matches/rules.ts";
import type { Ports } from "../ports/ports.ts";
import { rulings } from "../ratings/rulings.ts";
import { problem, type Served } from "../shared/problem.ts";
import { spend } from "../shared/rate-limits.ts";
import { receiptFor } from "../signing/receipts.ts";
import { asDownload, type Download } from "./download.ts";

const COMMITS_PER_READ = 250;
const READS_AT_ONCE = 8;

export type Exported = Download<MatchExport>;

export const NOT_OVER = problem(
  "match-not-over",
  "An export shows every card, so it is available once the match has ended.",
);

export async function exportMatch(ports: Ports, id: string, player: string): Promise<Served<Exported>> {
  const loaded = await loadVisible(ports, id, player);
  return loaded.ok ? exportFor(ports, loaded.value.match, player) : loaded;
}

/** `player` asked for it, or made the link to it. */
export async function exportFor(ports: Ports, match: Match, player: string): Promise<Served<Exported>> {
  if (!hasEnded(match)) return NOT_OVER;
  const admitted = await admitToSecrets(ports, match, player);
  if (!admitted.ok) return admitted;
  const { exports, longExports, longMatchCommits } = AUDIT_LIMITS;
  const allowed = await spend(ports, [match.version > longMatchCommits ? longExports : exports, player]);
  return allowed.ok ? exportOf(ports, match) : allowed;
}

/** Needs none of the game's code, so a broken match can be exported too. */
export async function exportOf(ports: Ports, match: Match): Promise<Served<Exported>> {
  if (!hasEnded(match)) return NOT_OVER;
  // A long match stops at the heading, so that a download that is then refused has read none of the log.
  const wholeBytes = match.version > AUDIT_LIMITS.longMatchCommits ? 0 : AUDIT_LIMITS.wholeExportBytes;
  return accepted(await asDownload(ports, `${match.id}.json`, exportParts(ports, match), wholeBytes));
}

/** The document's text, a slice of the log at a time. Bodies are copied as they are stored, never parsed. */
export async function* exportParts(ports: Ports, match: Match): AsyncGenerator<string, void> {
  const [names, ruling] = await Promise.all([seatNames(ports, match), rulings.get(ports, match.id)]);
  const heading: Omit<MatchExport, "commits"> = {
    format: EXPORT_FORMAT,
    match: match.id,
    seed: match.seed,
    players: match.seats.map(({ player }, seat) => ({
      seat,
      id: player,
      name: required(names[seat], "name"),
    })),
    cardSet: match.cardSet === undefined ? undefined : await readCardSet(ports, match.cardSet),
    voidedAt: ruling?.voidedAt === undefined ? undefined : isoTime(ruling.voidedAt),
    receipt: await receiptFor(ports, match),
  };
  yield `${JSON.stringify(heading).slice(0, -1)},"commits":[`;
  for await (const slice of slicesOf(ports, match)) {
    yield slice
      .map(({ version, body, hash }) => `${version > 1 ? "," : ""}\n${body.slice(0, -1)},"hash":"${hash}"}`)
      .join("");
  }
  yield "\n]}\n";
}

/**
 * An upload takes several reads at once, since a long match's round trips would use up the request's time.
 * A download holds its slice for as long as the client takes.
 */
async function* slicesOf(ports: Ports, { id, version }: Match): AsyncIterable<StoredCommit[]> {
  for (const starts of chunk(range(1, version + 1, COMMITS_PER_READ), ports.downloads ? READS_AT_ONCE : 1)) {
    yield* await Promise.all(
      starts.map((from) => ports.log.read(id, { from, to: Math.min(version, from + COMMITS_PER_READ - 1) })),
    );
  }
}
