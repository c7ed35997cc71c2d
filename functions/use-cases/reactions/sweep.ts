import { sortBy } from "es-toolkit";
import { DUE_SHARDS, dueIndexOf, forgetAnnounced, postpone, progress } from "../listings/progress.ts";
import { hasRoomFor, type Round } from "../matches/bots.ts";
import { checkGame } from "../matches/breakdowns.ts";
import { settleTime } from "../matches/lapses.ts";
import { loadAfresh, loadMatch } from "../matches/load.ts";
import { noteCrediting, type Pulse, takePulse, trustedNow } from "../matches/outages.ts";
import { nextTry, reviewAt, REVIEWS, type Stoppage, stoppages } from "../matches/stoppages.ts";
import { noteMended } from "../matches/waits.ts";
import type { Ports } from "../ports/ports.ts";
import { type StoredRecord, Unavailable } from "../ports/store.ts";
import { allFinished } from "../shared/in-batches.ts";
import { catchUp, STOPPED_RETRY_MS } from "./catch-up.ts";

export interface SweepReport {
  attended: number;
  failed: number;
}

const BOT_TABLES_PER_SWEEP = 8;

/** What the parts of one sweep share. */
interface Sweep {
  readonly ports: Ports;
  readonly round: Round;
  isOver(): boolean;
  /** Does one match's work, and says whether it was done. A failure holds up no other match. */
  attempt(match: string, work: () => Promise<boolean>): Promise<boolean>;
}

/**
 * Attends to every match that has a reminder, a deadline or its expiry due, without anyone opening it.
 * One Query a shard, and one more, when nothing is. It stops early at `stopAt`; the next sweep finds what is left.
 */
export async function sweep(ports: Ports, stopAt = Infinity): Promise<SweepReport> {
  const report = { attended: 0, failed: 0 };
  const pulse = await takePulse(ports);
  if (pulse.doubtedSince !== undefined) return report;
  const run: Sweep = {
    ports,
    round: { tables: BOT_TABLES_PER_SWEEP },
    isOver: () => ports.now() >= stopAt,
    async attempt(match, work) {
      const isDone = await work().catch((error: unknown) => noteFailure(ports, match, error));
      report[isDone ? "attended" : "failed"]++;
      return isDone;
    },
  };

  const botTables = await attendToDue(run);
  await reviewStoppages(run);
  await creditOutages(run, pulse);
  for (const match of botTables) {
    if (run.isOver() || !hasRoomFor(ports, run.round)) break;
    await run.attempt(match, () => attend(run, match));
  }
  return report;
}

async function noteFailure(ports: Ports, match: string, error: unknown): Promise<false> {
  ports.logger.error("The sweep failed on a match", { match, error });
  if (!(error instanceof Unavailable))
    await postpone(ports, match, (await trustedNow(ports)) + STOPPED_RETRY_MS);
  return false;
}

/** Returns the tables at which only bots are to move, longest waiting first. They come after everything else. */
async function attendToDue(run: Sweep): Promise<string[]> {
  const until = run.ports.now();
  const waiting: { match: string; place: string }[] = [];
  await inEachShard(async (shard) => {
    for await (const { value, place } of progress.due(run.ports, dueIndexOf(shard), until)) {
      const { match, awaitsBot, announced } = value;
      if (run.isOver()) return;
      if (awaitsBot && announced.length === 0) waiting.push({ match, place });
      else await run.attempt(match, () => attend(run, match));
    }
  });
  return sortBy(waiting, ["place"]).map(({ match }) => match);
}

async function attend({ ports, round }: Sweep, id: string): Promise<boolean> {
  const head = await loadMatch(ports, id);
  const current = head && (await settleTime(ports, head));
  if (current?.isStopped) {
    await catchUp(ports, id, { round: { tables: 0 } });
    await postpone(ports, id, current.now + STOPPED_RETRY_MS);
  } else await catchUp(ports, id, { round });
  return head === undefined || current !== undefined;
}

/** Tries broken matches again, and gives the time back where a stoppage is over. */
async function reviewStoppages(run: Sweep): Promise<void> {
  for await (const listed of stoppages.due(run.ports, REVIEWS, run.ports.now())) {
    if (run.isOver()) return;
    const { value } = listed;
    await run.attempt(value.match, () => review(run, listed));
    // Each may hold up the process for as long as its limit allows.
    if (value.kind === "breakdown" && value.cause === "loops" && value.until === undefined) return;
  }
}

async function review(
  run: Sweep,
  { sort, value: { match, until } }: StoredRecord<Stoppage>,
): Promise<boolean> {
  const { ports } = run;
  const head = until === undefined ? await loadAfresh(ports, match) : undefined;
  const isRunning = head && (await checkGame(ports, head)) !== undefined;
  const stored = await stoppages.find(ports, [match, sort]);
  if (!stored) return true;
  const { value, revision, expiresAt } = stored;

  if (value.kind === "breakdown" && value.until === undefined && isRunning) {
    const index = reviewAt(nextTry(value, await trustedNow(ports)), match);
    return stoppages.put(ports, [match, sort], value, revision + 1, { index });
  }
  // No letter can be written about a broken match, so its players may never have heard of their turns.
  if (value.kind === "breakdown" && !(await forgetAnnounced(ports, match, value.since))) return false;
  if (!(await attend(run, match))) return false;
  if (value.kind === "breakdown" && value.until !== undefined)
    await noteMended(ports, match, { from: value.since, to: value.until });
  // An untold notice stays on record, so that a second channel's failure cannot stop the clock again.
  if (value.kind === "untold") await stoppages.put(ports, [match, sort], value, revision + 1, { expiresAt });
  else if ((await stoppages.find(ports, [match, sort]))?.revision === revision)
    await stoppages.delete(ports, [match, sort]);
  return true;
}

/**
 * Deadlines that are still far off get an outage back too, so that players are shown the true ones.
 * That can take many sweeps, and it is only for show: a timeout always credits its own match first.
 */
async function creditOutages(run: Sweep, pulse: Pulse): Promise<void> {
  const { ports } = run;
  if (!pulse.crediting) return;
  async function credit(id: string): Promise<boolean> {
    const head = await loadMatch(ports, id);
    return !head || (await settleTime(ports, head)) !== undefined;
  }

  const places = await inEachShard(async (shard) => {
    let after = pulse.crediting?.[shard];
    if (after === null) return null;
    for await (const { value, place } of progress.walkIndex(ports, dueIndexOf(shard), after)) {
      const { match, hasClock } = value;
      if (run.isOver() || (hasClock && !(await run.attempt(match, () => credit(match))))) return after ?? "0";
      after = place;
    }
    return null;
  });
  await noteCrediting(ports, pulse, places);
}

/** Every shard runs to its end even if another fails, so that no work outlives the sweep. */
function inEachShard<Value>(work: (shard: number) => Promise<Value>): Promise<Value[]> {
  return allFinished(Array.from({ length: DUE_SHARDS }, (_, shard) => work(shard)));
}
