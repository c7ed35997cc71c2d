import { chunk, sumBy } from "es-toolkit";
import { required } from "../../../domain/engine/outcome.ts";
import type { Seat } from "../../../domain/engine/seats.ts";
import { type Commit, readCommit, type StoredCommit } from "../../../domain/match/commit.ts";
import { applyCommits, unborn } from "../../../domain/match/fold.ts";
import { type Match, type MatchState, occupantOf, type RulesPin } from "../../../domain/match/match.ts";
import { readSnapshot, SNAPSHOT_INTERVAL } from "../../../domain/match/snapshot.ts";
import { type HostedGame, inTime, Overrun } from "../ports/hosted-game.ts";
import type { Ports } from "../ports/ports.ts";
import { isMatchId } from "../shared/ids.ts";
import { sizedCacheKind } from "../ports/memory.ts";
import { bytesHeldBy, rulesFor } from "./rules.ts";
import { breakdownOf, isStillLooping, noteBreakdown } from "./stoppages.ts";

/** A match's state, with the rules that it is pinned to. */
export interface Loaded extends MatchState {
  readonly game: HostedGame | undefined;
  /** It took a full replay, so the next writer attaches a snapshot. */
  readonly lacksSnapshot?: boolean;
}

/** Versions, both included. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** Holds only states that the log has acknowledged. */
const states = sizedCacheKind<{ loaded: Loaded; bytes: number }>(1000, 64 * 2 ** 20);
/** What the latest load of a match read. A letter or a page of events mostly tells of those very commits. */
const tails = sizedCacheKind<{ commits: readonly StoredCommit[]; bytes: number }>(100, 4 * 2 ** 20);
const HEAP_PER_CHARACTER = 3;
const COMMITS_PER_READ = 200;

/** Possibly stale: good for trying an append, never for a rejection or a read. */
export function cachedMatch(ports: Ports, id: string): Loaded | undefined {
  return ports.memory.of(states).get(id)?.loaded;
}

export function forget(ports: Ports, id: string): void {
  ports.memory.of(states).delete(id);
}

/** A broken state is never kept, so the match works again as soon as its game does. */
export function remember(ports: Ports, loaded: Loaded): Loaded {
  const { id, version } = loaded.match;
  if (loaded.broken) {
    forget(ports, id);
    return loaded;
  }
  const known = ports.memory.of(states).get(id);
  if (known && known.loaded.match.version > version) return loaded;
  const bytes = known && isAboutAsLarge(known.loaded, loaded) ? known.bytes : bytesOf(loaded);
  ports.memory.of(states).set(id, { loaded, bytes });
  return loaded;
}

/** Measuring costs as much as a snapshot, so it is done as seldom. */
function isAboutAsLarge(before: Loaded, after: Loaded): boolean {
  const stretch = ({ match }: Loaded): number => Math.floor(match.version / SNAPSHOT_INTERVAL);
  return before.match.status === "active" && before.game === after.game && stretch(before) === stretch(after);
}

function bytesOf({ match, table, tableBefore, game }: Loaded): number {
  return HEAP_PER_CHARACTER * JSON.stringify([match, table, tableBefore]).length + bytesHeldBy(game);
}

function charactersOf({ body, snapshot }: StoredCommit): number {
  return body.length + (snapshot?.length ?? 0);
}

/**
 * The head of a match, in one request however long it is. A caller who knows of a version that it has
 * `reached` saves reading the commits before that version's snapshot.
 */
export async function loadMatch(ports: Ports, id: string, reached = 1): Promise<Loaded | undefined> {
  if (!isMatchId(id)) return undefined;
  const cached = cachedMatch(ports, id);
  const from = cached?.match.version ?? Math.max(1, reached - (reached % SNAPSHOT_INTERVAL));
  const commits = await ports.log.tail(id, { from, limit: SNAPSHOT_INTERVAL });
  const [oldest, ...newer] = commits;
  if (oldest) ports.memory.of(tails).set(id, { commits, bytes: sumBy(commits, charactersOf) });

  if (cached && oldest?.hash === cached.match.hash)
    return newer.length === 0 ? cached : remember(ports, await fold(ports, cached, newer));
  if (cached ? !oldest || oldest.version <= from : !oldest && from > 1) {
    // The log does not hold what was cached or named. It may have been restored from a backup.
    forget(ports, id);
    return loadMatch(ports, id);
  }
  return oldest && remember(ports, await restore(ports, id, commits));
}

/** Runs the game even if it is known to loop on this match, to learn whether it still does. */
export async function loadAfresh(ports: Ports, id: string): Promise<Loaded | undefined> {
  const commits = await ports.log.tail(id, { from: 1, limit: SNAPSHOT_INTERVAL });
  return commits.length === 0 ? undefined : restore(ports, id, commits, { risksLoop: true });
}

/** `version` must exist. */
export async function loadVersion(ports: Ports, id: string, version: number): Promise<Loaded> {
  const from = Math.max(1, version - SNAPSHOT_INTERVAL + 1);
  return restore(ports, id, await ports.log.read(id, { from, to: version }));
}

/** Reads in slices, so that a long match is never in memory whole. */
export async function* walkLog(
  ports: Ports,
  id: string,
  from: number,
  to: number,
): AsyncIterable<StoredCommit[]> {
  // Most walks find what they want in the first few commits, so the slices start small.
  for (let size = 4; from <= to; from += size, size = Math.min(size * 4, COMMITS_PER_READ)) {
    yield await ports.log.read(id, { from, to: Math.min(to, from + size - 1) });
  }
}

/** One read, unless loading the match has just read them all. */
export async function readCommits(ports: Ports, id: string, { from, to }: Range): Promise<Commit[]> {
  const tail = ports.memory.of(tails).get(id)?.commits ?? [];
  const known = tail.filter(({ version }) => from <= version && version <= to);
  const stored = known.length === to - from + 1 ? known : await ports.log.read(id, { from, to });
  return stored.map(({ body }) => readCommit(body));
}

export async function* walkCommits(ports: Ports, id: string, { from, to }: Range): AsyncIterable<Commit> {
  for await (const slice of walkLog(ports, id, from, to)) yield* slice.map(({ body }) => readCommit(body));
}

/** The commit that a request made, by the key that it gave it. */
export async function findCommit(
  ports: Ports,
  id: string,
  range: Range,
  key: string | undefined,
): Promise<Commit | undefined> {
  for await (const commit of walkCommits(ports, id, range)) if (commit.key === key) return commit;
  return undefined;
}

export async function latestCommitBy(ports: Ports, match: Match, seat: Seat): Promise<Commit | undefined> {
  const { actedAt } = occupantOf(match, seat);
  return (await readCommits(ports, match.id, { from: actedAt, to: actedAt })).at(0);
}

async function restore(
  ports: Ports,
  id: string,
  tail: readonly StoredCommit[],
  { risksLoop = false } = {},
): Promise<Loaded> {
  /** A game that is not built in costs one more read here, so that one loop is not run again and again. */
  async function rulesOf(pin: RulesPin): Promise<Pick<Loaded, "game" | "broken">> {
    const game = await rulesFor(ports, pin);
    if (!game) return { game, broken: { cause: new Error("The match's rules are not installed.") } };
    const loops = game.inTime && !risksLoop && isStillLooping(await breakdownOf(ports, id), game);
    return loops ? { game, broken: { cause: new Overrun() } } : { game };
  }

  async function beginning([first]: readonly StoredCommit[]): Promise<Loaded> {
    const { seed, body } = required(first, "first commit");
    const { command } = readCommit(body);
    if (command.type !== "create") throw new Error("A log does not begin with its creation.");
    return { ...unborn(id, required(seed, "seed")), ...(await rulesOf(command)) };
  }

  for (const [index, stored] of [...tail.entries()].reverse()) {
    const snapshot = readSnapshot(stored);
    if (!snapshot) continue;
    const { state, stateFormat } = snapshot;
    const rules = await rulesOf(state.match);
    if (rules.broken) return fold(ports, { match: state.match, ...rules }, tail.slice(index + 1));
    if (rules.game?.stateFormat === stateFormat)
      return fold(ports, { ...state, ...rules }, tail.slice(index + 1));
  }
  let replayed: Loaded | undefined;
  for await (const slice of walkLog(ports, id, 1, required(tail[0], "commit").version - 1)) {
    replayed = await fold(ports, replayed ?? (await beginning(slice)), slice);
  }
  return fold(ports, replayed ? { ...replayed, lacksSnapshot: true } : await beginning(tail), tail);
}

async function fold(ports: Ports, from: Loaded, stored: readonly StoredCommit[]): Promise<Loaded> {
  const { game, lacksSnapshot, ...before } = from;
  let state: MatchState = before;
  // In parts, so that a long log is not taken for a loop.
  for (const part of chunk(stored, SNAPSHOT_INTERVAL)) {
    const commits = part.map(({ body, hash }) => ({ commit: readCommit(body), hash }));
    try {
      state = inTime(game, () => applyCommits(game, state, commits));
    } catch (cause) {
      if (!(cause instanceof Overrun)) throw cause;
      state = applyCommits(game, { match: state.match, broken: { cause } }, commits);
      await noteBreakdown(ports, { match: state.match, game }, cause);
    }
  }
  return { game, lacksSnapshot, ...state };
}
