// What DynamoDB can hold. SQLite keeps to the same limits, so that a club can always move to AWS.
import type { StoredCommit } from "../../../domain/match/commit.ts";
import type { RecordKey, StoredRecord } from "../../use-cases/ports/store.ts";

export const MAX_KEY_BYTES = 1024;
/** An item holds 400 KB, of which this leaves room for keys and attribute names. */
export const MAX_CONTENT_BYTES = 400_000;

/** Nothing can be stored under any other text, so a read of it finds nothing and needs no request. */
export function isKeyText(text: string): boolean {
  // libsql cuts a text at its first NUL, and a lone surrogate has no UTF-8 form.
  return text !== "" && Buffer.byteLength(text) <= MAX_KEY_BYTES && !/[\0\p{Surrogate}]/u.test(text);
}

export const isKey = (key: RecordKey): boolean => isKeyText(key.partition) && isKeyText(key.sort);

const badKey = (): RangeError => new RangeError(`A key is 1 to ${MAX_KEY_BYTES} bytes of text without NUL.`);

const tooLarge = (what: string, bytes: number): RangeError =>
  new RangeError(`A ${what} holds at most ${MAX_CONTENT_BYTES} bytes, and this one has ${bytes}.`);

/** A snapshot is only a cache: one that does not fit is left out, so that the match can go on. */
export function fitCommit(commit: StoredCommit): StoredCommit {
  if (!isKeyText(commit.match)) throw badKey();
  const { snapshot = "", ...bare } = commit;
  const bytes = Buffer.byteLength(commit.body);
  if (bytes > MAX_CONTENT_BYTES) throw tooLarge("commit", bytes);
  return bytes + Buffer.byteLength(snapshot) > MAX_CONTENT_BYTES ? bare : commit;
}

/** Checks that the record can be stored, and gives its value as JSON. */
export function encodeValue(record: StoredRecord): string {
  if (!isKey(record) || (record.index && !isKey(record.index))) throw badKey();
  const json = JSON.stringify(record.value ?? null);
  const bytes = Buffer.byteLength(json);
  if (bytes > MAX_CONTENT_BYTES) throw tooLarge("record", bytes);
  return json;
}
