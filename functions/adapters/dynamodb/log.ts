import { ExecuteStatementCommand } from "@aws-sdk/client-dynamodb";
import type { StoredCommit } from "../../../domain/match/commit.ts";
import { type Log, Unavailable } from "../../use-cases/ports/store.ts";
import { rethrow, type SdkError } from "../aws-errors.ts";
import { fitCommit, isKeyText } from "./limits.ts";
import { type Item, numberOf, numeric, query, scan, type Table, textOf } from "./table.ts";
import { LOG_KEYS } from "./tables.ts";

/** As AWS and DynamoDB Local spell it. */
const DUPLICATE = new Set(["DuplicateItemException", "DuplicateItem"]);
const KEY_NAMES = { "#match": LOG_KEYS.partition, "#version": LOG_KEYS.sort };

export function toItem({ match, version, body, hash, seed, snapshot }: StoredCommit): Item {
  return {
    [LOG_KEYS.partition]: { S: match },
    [LOG_KEYS.sort]: numeric(version),
    body: { S: body },
    hash: { S: hash },
    ...(seed !== undefined && { seed: { S: seed } }),
    ...(snapshot !== undefined && { snapshot: { S: snapshot } }),
  };
}

function toCommit(item: Item): StoredCommit {
  return {
    match: textOf(item, LOG_KEYS.partition),
    version: numberOf(item, LOG_KEYS.sort),
    body: textOf(item, "body"),
    hash: textOf(item, "hash"),
    ...(item.seed && { seed: textOf(item, "seed") }),
    ...(item.snapshot && { snapshot: textOf(item, "snapshot") }),
  };
}

/** Needs `PartiQLInsert` to append, `Query` to read and to append, and `Scan` for `matchIds`. */
export function dynamoLog(table: Table): Log {
  async function between(
    match: string,
    range: { from: number; to: number },
    { limit, newestFirst }: { limit: number; newestFirst: boolean },
  ): Promise<StoredCommit[]> {
    const from = Math.max(range.from, 1);
    const to = Math.min(range.to, Number.MAX_SAFE_INTEGER);
    if (from > to || !isKeyText(match)) return [];
    const input = {
      KeyConditionExpression: "#match = :match AND #version BETWEEN :from AND :to",
      ExpressionAttributeNames: KEY_NAMES,
      ExpressionAttributeValues: { ":match": { S: match }, ":from": numeric(from), ":to": numeric(to) },
      ScanIndexForward: !newestFirst,
      ConsistentRead: true,
    };
    return (await query(table, input, limit)).map(toCommit);
  }

  const read: Log["read"] = (match, range) =>
    between(match, range, { limit: range.to - range.from + 1, newestFirst: false });

  async function isStored({ match, version, hash }: StoredCommit): Promise<boolean> {
    const [holder] = await read(match, { from: version, to: version });
    if (!holder) throw new Unavailable("DynamoDB refused a commit, but shows none at its version.");
    return holder.hash === hash;
  }

  return {
    read,

    // Unlike PutItem, an INSERT cannot overwrite, so IAM alone keeps the log append-only.
    async append(commit) {
      const item = toItem(fitCommit(commit));
      const fields = Object.keys(item).map((name) => `'${name}': ?`);
      const Statement = `INSERT INTO "${table.name}" VALUE {${fields.join(", ")}}`;
      return table.client
        .send(new ExecuteStatementCommand({ Statement, Parameters: Object.values(item) }))
        .then(
          () => true,
          (error: SdkError) => (DUPLICATE.has(error.name) ? isStored(commit) : rethrow(error)),
        );
    },

    async tail(match, { from, limit }) {
      return (await between(match, { from, to: Infinity }, { limit, newestFirst: true })).reverse();
    },

    async *matchIds() {
      // Not by first commits: a match that has lost its own must still be backed up and checked.
      const seen = new Set<string>();
      const keys = {
        ProjectionExpression: "#match",
        ExpressionAttributeNames: { "#match": LOG_KEYS.partition },
      };
      for await (const item of scan(table, keys)) {
        const match = textOf(item, LOG_KEYS.partition);
        if (!seen.has(match)) yield match;
        seen.add(match);
      }
    },
  };
}
