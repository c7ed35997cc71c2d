import { accepted } from "../../../domain/engine/outcome.ts";
import { counted, listed } from "../../../domain/match/phrases.ts";
import { type Progress, progress } from "../listings/progress.ts";
import type { StoredRecord } from "../ports/store.ts";
import type { Served } from "../shared/problem.ts";
import { type Backup, kindAndIdOf } from "./backup.ts";
import { conflict } from "./import-target.ts";

const MATCHES_NAMED = 5;

/** Whether a newer store's record is the checkpoint of a match that has gone on since the backup. */
export function isAheadOf({ heads }: Backup, record: StoredRecord): boolean {
  const [kind, match] = kindAndIdOf(record);
  return kind === progress.name && (record.value as Progress).version > (heads.get(match) ?? 0);
}

/** Moves that a newer store still holds are given up only on the operator's word. */
export function checkNoMoveIsLost(backup: Backup, newer: readonly StoredRecord[]): Served<true> {
  const matches = newer.filter((record) => isAheadOf(backup, record)).map((record) => kindAndIdOf(record)[1]);
  if (matches.length === 0) return accepted(true);
  const rest = matches.length > MATCHES_NAMED ? [counted(matches.length - MATCHES_NAMED, "other")] : [];
  return conflict(
    `The newer store has moves that the backup lacks, in ${listed([...matches.slice(0, MATCHES_NAMED), ...rest])}. To keep them, import a backup of the newer store instead. To give them up, add --lose-moves.`,
  );
}
