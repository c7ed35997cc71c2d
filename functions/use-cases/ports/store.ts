import type { StoredCommit } from "../../../domain/match/commit.ts";

/**
 * The append-only log. Every read is strongly consistent and returns all that was asked for,
 * however many pages that takes. A write that has resolved is durable.
 */
export interface Log {
  /**
   * One request. False if another commit holds that version. True, too, if this very commit does,
   * since a refused insert can be a retry of our own: that takes a second request to find out.
   */
  append(commit: StoredCommit): Promise<boolean>;
  /** One request: the newest `limit` commits whose version is at least `from`, oldest first. */
  tail(match: string, range: { from: number; limit: number }): Promise<StoredCommit[]>;
  /** The commits from version `from` to version `to`, both included, oldest first. */
  read(match: string, range: { from: number; to: number }): Promise<StoredCommit[]>;
  /** Every match's id, once, in no order. It reads the whole log: for the operator only. */
  matchIds(): AsyncIterable<string>;
}

export interface RecordKey {
  readonly partition: string;
  readonly sort: string;
}

export interface StoredRecord<Value = unknown> extends RecordKey {
  /** Plain JSON. */
  readonly value: Value;
  /** A whole number from 1. */
  readonly revision: number;
  /** Epoch milliseconds. From then on the record is absent to every call, whenever it is really removed. */
  readonly expiresAt?: number;
  /** A second key, not necessarily unique, under which `listIndex` finds the record. */
  readonly index?: RecordKey;
}

/** Sort keys are ASCII. A page is shorter than `limit` only when nothing follows it. */
export interface Page {
  readonly limit: number;
  /** Only sort keys past this one, in the direction of travel. */
  readonly after?: string;
  readonly descending?: boolean;
}

/** Everything that is not the log: accounts, projections, counters. Strongly consistent but for the index. */
export interface Records {
  get(key: RecordKey): Promise<StoredRecord | undefined>;
  /** In the order of the keys, which may repeat. */
  getMany(keys: readonly RecordKey[]): Promise<(StoredRecord | undefined)[]>;
  /**
   * Writes only over an absent record or a lower revision, and says whether it did. That one rule gives
   * create-once (revision 1), compare-and-swap (the revision read, plus 1) and newest-wins (a match's version).
   * A repair may also write over the one revision that it names as `over`.
   */
  put(record: StoredRecord, options?: { over: number }): Promise<boolean>;
  delete(key: RecordKey): Promise<void>;
  list(partition: string, page: Page): Promise<StoredRecord[]>;
  /** By `index`, which may lag. */
  listIndex(partition: string, page: Page): Promise<StoredRecord[]>;
  /** Every record, in no order: for the operator only. */
  all(): AsyncIterable<StoredRecord>;
}

export interface Store {
  readonly log: Log;
  readonly records: Records;
}

/** What adapters throw when a service is down, slow, full or throttling. A write may still have happened. */
export class Unavailable extends Error {
  override readonly name = "Unavailable";
}
