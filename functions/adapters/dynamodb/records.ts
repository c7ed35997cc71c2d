import { randomBytes } from "node:crypto";
import { DeleteItemCommand, GetItemCommand, PutItemCommand } from "@aws-sdk/client-dynamodb";
import {
  type Page,
  type RecordKey,
  type Records,
  type StoredRecord,
  Unavailable,
} from "../../use-cases/ports/store.ts";
import { rethrow, type SdkError } from "../aws-errors.ts";
import { isKey, isKeyText, MAX_KEY_BYTES } from "./limits.ts";
import { EXPIRY, keyItem, keyOf, REVISION, toItem, toRecord, WRITER } from "./record-item.ts";
import { batchGet, type Item, numberOf, numeric, query, scan, type Table } from "./table.ts";
import { RECORD_INDEX, RECORD_KEYS } from "./tables.ts";

const identity = ({ partition, sort }: RecordKey): string => JSON.stringify([partition, sort]);

/** A cursor can come from a client, and DynamoDB refuses one longer than a key. No ASCII key lies between the two. */
const asKey = (cursor: string): string => cursor.replace(/\P{ASCII}.*/su, "\x7f").slice(0, MAX_KEY_BYTES);

export function dynamoRecords(table: Table, now: () => number): Records {
  const { client, name: TableName } = table;
  const isLive = (item: Item): boolean => !item[EXPIRY] || numberOf(item, EXPIRY) > now();
  const liveRecord = (item: Item | undefined): StoredRecord | undefined =>
    item && isLive(item) ? toRecord(item) : undefined;

  const listBy =
    (keys: RecordKey & { name?: string }) =>
    async (partition: string, { limit, after, descending = false }: Page): Promise<StoredRecord[]> => {
      if (!isKeyText(partition) || (descending && after === "")) return [];
      const bound = after && asKey(after);
      const past = descending ? (bound === after ? "<" : "<=") : ">";
      const input = {
        IndexName: keys.name,
        KeyConditionExpression: bound
          ? `#partition = :partition AND #sort ${past} :bound`
          : "#partition = :partition",
        ExpressionAttributeNames: { "#partition": keys.partition, ...(bound && { "#sort": keys.sort }) },
        ExpressionAttributeValues: {
          ":partition": { S: partition },
          ...(bound && { ":bound": { S: bound } }),
        },
        ScanIndexForward: !descending,
        ConsistentRead: keys.name === undefined,
      };
      return (await query(table, input, limit, isLive)).map(toRecord);
    };

  return {
    async get(key) {
      if (!isKey(key)) return undefined;
      const command = new GetItemCommand({ TableName, Key: keyItem(key), ConsistentRead: true });
      return liveRecord((await client.send(command).catch(rethrow)).Item);
    },

    async getMany(keys) {
      const distinct = new Map(keys.filter(isKey).map((key) => [identity(key), keyItem(key)]));
      const items = await batchGet(table, [...distinct.values()]);
      const found = new Map(items.map((item) => [identity(keyOf(item)), item]));
      return keys.map((key) => liveRecord(found.get(identity(key))));
    },

    async put(record, options) {
      // The token lets the SDK's retry pass over its own first attempt, whose reply was lost.
      const writer = randomBytes(9).toString("base64url");
      const command = new PutItemCommand({
        TableName,
        Item: toItem(record, writer),
        ConditionExpression:
          "attribute_not_exists(#revision) OR #revision < :revision OR #expiry <= :now OR #writer = :writer" +
          (options ? " OR #revision = :over" : ""),
        ExpressionAttributeNames: { "#revision": REVISION, "#expiry": EXPIRY, "#writer": WRITER },
        ExpressionAttributeValues: {
          ":revision": numeric(record.revision),
          ":now": numeric(now()),
          ":writer": { S: writer },
          ...(options && { ":over": numeric(options.over) }),
        },
        ReturnValuesOnConditionCheckFailure: "ALL_OLD",
      });
      return client.send(command).then(
        () => true,
        (error: SdkError) => refused(error, record),
      );
    },

    async delete(key) {
      if (isKey(key))
        await client.send(new DeleteItemCommand({ TableName, Key: keyItem(key) })).catch(rethrow);
    },

    list: listBy(RECORD_KEYS),
    listIndex: listBy(RECORD_INDEX),

    async *all() {
      for await (const item of scan(table)) if (isLive(item)) yield toRecord(item);
    },
  };
}

/**
 * False only when the write surely did not happen. A retry that meets a higher revision cannot tell:
 * its first attempt may have been written and built upon, and the caller would then apply its change twice.
 */
function refused(error: SdkError & { Item?: Item }, record: StoredRecord): false {
  if (error.name !== "ConditionalCheckFailedException") rethrow(error);
  const retried = (error.$metadata?.attempts ?? 1) > 1;
  if (!retried || (error.Item && numberOf(error.Item, REVISION) === record.revision)) return false;
  throw new Unavailable("DynamoDB did not confirm a write, and the record has changed since.", {
    cause: error,
  });
}
