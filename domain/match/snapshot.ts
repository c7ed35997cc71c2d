import { digest } from "../engine/digest.ts";
import type { Game } from "../engine/game.ts";
import type { StoredCommit } from "./commit.ts";
import type { MatchState } from "./match.ts";

/** A snapshot rides on every 16th commit, so the newest 16 always include one, or the first commit. */
export const SNAPSHOT_INTERVAL = 16;

/** Raise it when `Match` changes shape. */
const SNAPSHOT_FORMAT = 1;
const CHECK_LENGTH = 16;

export interface Snapshot {
  readonly format: number;
  readonly stateFormat: number;
  readonly state: MatchState;
}

/** Tied to its commit's hash, so that a damaged or misplaced snapshot is noticed. */
function checkOf(hash: string, json: string): string {
  return digest(hash + json).slice(0, CHECK_LENGTH);
}

export function writeSnapshot(game: Game, state: MatchState): string {
  const snapshot: Snapshot = { format: SNAPSHOT_FORMAT, stateFormat: game.stateFormat, state };
  const json = JSON.stringify(snapshot);
  return checkOf(state.match.hash, json) + json;
}

/** The caller still has to compare `stateFormat` with that of the game that the snapshot names. */
export function readSnapshot({ snapshot: text, hash }: StoredCommit): Snapshot | undefined {
  if (text === undefined) return undefined;
  const json = text.slice(CHECK_LENGTH);
  if (text.slice(0, CHECK_LENGTH) !== checkOf(hash, json)) return undefined;
  const snapshot = JSON.parse(json) as Snapshot;
  return snapshot.format === SNAPSHOT_FORMAT ? snapshot : undefined;
}
