import type { Actor, Command } from "./commands.ts";
import type { LoggedEvent } from "./events.ts";

/** What new commits are written in. An audit decides each commit again by the rules of its own format. */
export const COMMIT_FORMAT = 2;

/** The format that brought each change in what an existing command does. Rules ask `draft.has(…)`. */
export const CORRECTIONS = {
  "seats-time-out-together": 2,
  "conditional-moves-lapse": 2,
  "vacations-use-part-days": 2,
  "options-are-limited": 2,
  "orders-come-before-skips": 2,
  "ratings-are-strict": 2,
} as const;

/** Stands for the hash before the first commit. */
export const NO_HASH = "0".repeat(64);

/** One command and all that followed from it. */
export interface Commit {
  readonly format: number;
  readonly match: string;
  readonly version: number;
  readonly at: string;
  readonly by: Actor;
  /** A digest of the request's idempotency key. */
  readonly key?: string;
  readonly command: Command;
  readonly events: readonly LoggedEvent[];
  /** Words of the random stream used up to and including this commit. */
  readonly drawn: number;
}

/** Reads a body that this service wrote. Each format so far only adds to the one before. */
export function readCommit(body: string): Commit {
  const commit = JSON.parse(body) as Commit;
  if (commit.format > COMMIT_FORMAT) {
    throw new Error(`A commit has format ${commit.format}, which only a newer release can read.`);
  }
  return commit;
}

/** One item of the log. Versions count from 1 and have no gaps. */
export interface StoredCommit {
  readonly match: string;
  readonly version: number;
  /** Canonical JSON. Hashes and exports use this very text. */
  readonly body: string;
  readonly hash: string;
  /** The match's secret seed, on version 1 only. */
  readonly seed?: string;
  /** A cache of the fold up to this version, outside the hash. */
  readonly snapshot?: string;
}
