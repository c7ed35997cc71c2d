import type { StoredCommit } from "../../../domain/match/commit.ts";
import { walkLog } from "../matches/load.ts";
import { archiveFillings } from "../listings/fill-archive.ts";
import { TOURNAMENT_KINDS } from "../matches/tournaments.ts";
import type { Notice } from "../ports/notice.ts";
import type { Ports, Traces } from "../ports/ports.ts";
import type { RecordKey, StoredRecord } from "../ports/store.ts";
import { RecordKind } from "../shared/record-kind.ts";
import { stalls } from "./health.ts";
import { imports, isImportUnfinished } from "./import-state.ts";

export type Entry =
  { readonly record: StoredRecord } | { readonly commit: StoredCommit } | { readonly notice: Notice };

/** A backup that has been found whole. */
export interface Backup {
  readonly id: string;
  readonly takenAt: number;
  /** It shows one instant, and has the notices that were in the queue. */
  readonly isExact: boolean;
  /** The last version of each match. */
  readonly heads: ReadonlyMap<string, number>;
  readonly keys: readonly StoredRecord[];
  entries(): AsyncIterable<Entry>;
}

/** When the latest backup that could be noted was taken. */
export const lastBackups = new RecordKind<number>("last-backup");
/** What is still being looked for in a mail folder, by player. It is kept for a few seconds after an erasure. */
export const mailErasures = new RecordKind<Traces>("mail-erasure");

/** These are about one store or folder, and mean nothing in another. */
const LEFT_OUT = [archiveFillings, imports, lastBackups, mailErasures, stalls].map(({ name }) => name);
const KEY_KINDS = ["keyring", "signing-keys"];
/** What a commit can rest on. A seated player who had no record would be taken for erased, and resigned. */
const FOUNDATIONS = [
  ...KEY_KINDS,
  ...TOURNAMENT_KINDS,
  "player",
  "mailbox",
  "card-set",
  "rematch-of",
  "stoppage",
];

export function kindAndIdOf({ partition }: RecordKey): [kind: string, id: string] {
  const mark = partition.indexOf("#");
  return [partition.slice(0, mark), partition.slice(mark + 1)];
}

/** It reads the whole table. */
export async function everyRecordOf<Value>(ports: Ports, { name }: RecordKind<Value>): Promise<Value[]> {
  const values: Value[] = [];
  for await (const record of ports.records.all())
    if (kindAndIdOf(record)[0] === name) values.push(record.value as Value);
  return values;
}

export function isKeyRecord(record: RecordKey): boolean {
  return KEY_KINDS.includes(kindAndIdOf(record)[0]);
}

/**
 * `queued` is given where the store stands still. Where it does not, the order makes the copy sound: the
 * records come before the log, so no checkpoint or proof of delivery is ahead of it, and then once more
 * for what its newest commits rest on.
 */
export async function* backupEntries(ports: Ports, queued?: readonly Notice[]): AsyncIterable<Entry> {
  if (await isImportUnfinished(ports))
    throw new Error("An import has not finished here. Run it again first.");
  const isFoundation = (record: RecordKey): boolean => FOUNDATIONS.includes(kindAndIdOf(record)[0]);
  const nameOf = ({ partition, sort }: RecordKey): string => `${partition} ${sort}`;
  const copied = new Set<string>();

  for await (const record of ports.records.all()) {
    if (isFoundation(record)) copied.add(nameOf(record));
    if (!LEFT_OUT.includes(kindAndIdOf(record)[0])) yield { record };
  }
  for await (const match of ports.log.matchIds()) {
    const [head] = await ports.log.tail(match, { from: 1, limit: 1 });
    for await (const slice of walkLog(ports, match, 1, head?.version ?? 0))
      yield* slice.map((commit) => ({ commit }));
  }
  if (queued) return yield* queued.map((notice) => ({ notice }));
  for await (const record of ports.records.all()) {
    if (isFoundation(record) && !copied.has(nameOf(record))) yield { record };
  }
}

export async function* recordsOf<Value>(
  backup: Backup,
  isWanted: (kind: string) => boolean,
): AsyncIterable<StoredRecord<Value>> {
  for await (const entry of backup.entries()) {
    if ("record" in entry && isWanted(kindAndIdOf(entry.record)[0]))
      yield entry.record as StoredRecord<Value>;
  }
}
