import * as crypto from "node:crypto";
import { digest } from "../../../domain/engine/digest.ts";
import type { Match } from "../../../domain/match/match.ts";
import type { Ports } from "../ports/ports.ts";
import type { StoredRecord } from "../ports/store.ts";
import { dueKey, RecordKind } from "../shared/record-kind.ts";

/** The consumer's checkpoint for a match. The same record is the match's row in the due index. */
export interface Progress {
  readonly match: string;
  readonly version: number;
  readonly status: Match["status"];
  readonly hasClock: boolean;
  readonly awaitsBot: boolean;
  /** The open decisions whose players have been told, and those who have been reminded. */
  readonly announced: readonly string[];
  readonly reminded: readonly string[];
  /** How many of the commits so far are no move. Unset while there are none. */
  readonly chores?: number;
}

export const progress = new RecordKind<Progress>("progress");

export const DUE_SHARDS = 8;

/** The partition of the due index that a shard has. */
export function dueIndexOf(shard: number): string {
  return `due#${shard}`;
}

/** False if someone else has written since `before` was read. */
export function saveProgress(
  ports: Ports,
  before: StoredRecord<Progress> | undefined,
  value: Progress,
  dueAt: number | undefined,
): Promise<boolean> {
  const shard = parseInt(digest(value.match, crypto).slice(0, 4), 16) % DUE_SHARDS;
  const index = dueAt === undefined ? undefined : dueKey(dueIndexOf(shard), dueAt, value.match);
  return progress.put(ports, value.match, value, (before?.revision ?? 0) + 1, { index });
}

export async function postpone(ports: Ports, match: string, dueAt: number): Promise<void> {
  const before = await progress.find(ports, match);
  if (before?.index) await saveProgress(ports, before, before.value, dueAt);
}

/** Has the open decisions announced again. Delivery drops each notice that it has sent before. */
export async function forgetAnnounced(ports: Ports, match: string, dueAt: number): Promise<boolean> {
  const before = await progress.find(ports, match);
  return !before?.index || saveProgress(ports, before, { ...before.value, announced: [] }, dueAt);
}
