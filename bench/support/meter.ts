import type { StoredCommit } from "../../domain/match/commit.ts";
import { toItem as commitItem } from "../../functions/adapters/dynamodb/log.ts";
import { toItem as recordItem } from "../../functions/adapters/dynamodb/record-item.ts";
import type { Item } from "../../functions/adapters/dynamodb/table.ts";
import type { Store, StoredRecord } from "../../functions/use-cases/ports/store.ts";
import { sum } from "es-toolkit";

export interface Usage {
  requests: number;
  rowsRead: number;
  readUnits: number;
  logWriteUnits: number;
  recordWriteUnits: number;
  logBytes: number;
}

export const noUsage = (): Usage => ({
  requests: 0,
  rowsRead: 0,
  readUnits: 0,
  logWriteUnits: 0,
  recordWriteUnits: 0,
  logBytes: 0,
});

const WRITER_TOKEN = "w".repeat(12);
const INDEX_ENTRY_OVERHEAD = 100;

/** As DynamoDB bills it: each name in UTF-8, a text in UTF-8, and a number at two digits a byte plus one. */
function bytesOf(item: Item): number {
  return sum(
    Object.entries(item).map(
      ([name, { S, N = "" }]) =>
        name.length + (S === undefined ? Math.ceil(N.length / 2) + 1 : Buffer.byteLength(S)),
    ),
  );
}

const commitBytes = (commit: StoredCommit): number => bytesOf(commitItem(commit));
const recordBytes = (record: StoredRecord | undefined): number =>
  record ? bytesOf(recordItem(record, WRITER_TOKEN)) : 0;
const writeUnits = (bytes: number): number => Math.max(1, Math.ceil(bytes / 1024));

/** An entry that moves is removed and added; one that stays is written once, since the index holds every attribute. */
function indexUnits(before: StoredRecord | undefined, after: StoredRecord | undefined): number {
  const stays = JSON.stringify(before?.index) === JSON.stringify(after?.index);
  const touched = (stays ? [after] : [before, after]).filter((record) => record?.index);
  return sum(touched.map((record) => writeUnits(recordBytes(record) + INDEX_ENTRY_OVERHEAD)));
}

/** Adds to `usage()` what DynamoDB would bill for each call, from the items that its adapter would write. */
export function metered({ log, records }: Store, usage: () => Usage): Store {
  function read<Rows extends readonly unknown[]>(rows: Rows, sizes: readonly number[], price = 1): Rows {
    usage().requests++;
    usage().rowsRead += rows.length;
    usage().readUnits += price * sum(sizes.map((bytes) => Math.max(1, Math.ceil(bytes / 4096))));
    return rows;
  }
  const commits = (found: StoredCommit[]): StoredCommit[] => read(found, [sum(found.map(commitBytes))]);
  const page = (found: StoredRecord[], price?: number): StoredRecord[] =>
    read(found, [sum(found.map(recordBytes))], price);
  const each = (found: (StoredRecord | undefined)[]): typeof found => read(found, found.map(recordBytes));
  function wrote(before: StoredRecord | undefined, after: StoredRecord | undefined): void {
    usage().requests++;
    usage().recordWriteUnits +=
      writeUnits(Math.max(recordBytes(before), recordBytes(after))) + indexUnits(before, after);
  }

  return {
    log: {
      ...log,
      append(commit) {
        usage().requests++;
        usage().logBytes += commitBytes(commit);
        usage().logWriteUnits += writeUnits(commitBytes(commit));
        return log.append(commit);
      },
      tail: async (match, range) => commits(await log.tail(match, range)),
      read: async (match, range) => commits(await log.read(match, range)),
    },
    records: {
      ...records,
      get: async (key) => each([await records.get(key)])[0],
      getMany: async (keys) => each(await records.getMany(keys)),
      list: async (partition, range) => page(await records.list(partition, range)),
      listIndex: async (partition, range) => page(await records.listIndex(partition, range), 0.5),
      async put(record) {
        wrote(await records.get(record), record);
        return records.put(record);
      },
      async delete(key) {
        wrote(await records.get(key), undefined);
        return records.delete(key);
      },
    },
  };
}
