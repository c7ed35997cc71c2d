import { setTimeout as sleep } from "node:timers/promises";
import {
  type AttributeValue,
  BatchGetItemCommand,
  type DynamoDBClient,
  QueryCommand,
  type QueryCommandInput,
  ScanCommand,
  type ScanCommandInput,
} from "@aws-sdk/client-dynamodb";
import { Unavailable } from "../../use-cases/ports/store.ts";
import { rethrow } from "../aws-errors.ts";

export type Item = Record<string, AttributeValue>;

export interface Table {
  readonly client: DynamoDBClient;
  readonly name: string;
}

/** More items than fit in a page of 1 MB. */
const MAX_QUERY_LIMIT = 1_000_000;
const MAX_BATCH_KEYS = 100;
const MAX_IDLE_BATCHES = 5;
const FIRST_BACK_OFF_MS = 25;

/** The first `limit` items that `keep` accepts. One request when they fit a page and none is passed over. */
export async function query(
  table: Table,
  input: Omit<QueryCommandInput, "TableName">,
  limit: number,
  keep: (item: Item) => boolean = () => true,
): Promise<Item[]> {
  const kept: Item[] = [];
  let passedOver = 0;
  let start: Item | undefined;
  while (kept.length < limit) {
    // Asking for as many more as were passed over crosses a run of N such items in log N requests.
    const Limit = Math.min(limit - kept.length + passedOver, MAX_QUERY_LIMIT);
    const command = new QueryCommand({ ...input, TableName: table.name, Limit, ExclusiveStartKey: start });
    const page = await table.client.send(command).catch(rethrow);
    for (const item of page.Items ?? []) {
      if (keep(item)) kept.push(item);
      else passedOver++;
    }
    start = page.LastEvaluatedKey;
    if (!start) break;
  }
  return kept.slice(0, limit);
}

export async function* scan(
  table: Table,
  input: Omit<ScanCommandInput, "TableName"> = {},
): AsyncIterable<Item> {
  let start: Item | undefined;
  do {
    const command = new ScanCommand({
      ...input,
      TableName: table.name,
      ConsistentRead: true,
      ExclusiveStartKey: start,
    });
    const page = await table.client.send(command).catch(rethrow);
    yield* page.Items ?? [];
    start = page.LastEvaluatedKey;
  } while (start);
}

/** The items that exist, in no order. The keys must differ. One request for each 100, unless throttled. */
export async function batchGet(table: Table, keys: readonly Item[]): Promise<Item[]> {
  const items: Item[] = [];
  const pending = [...keys];
  let idleBatches = 0;
  while (pending.length > 0) {
    const Keys = pending.splice(0, MAX_BATCH_KEYS);
    const command = new BatchGetItemCommand({
      RequestItems: { [table.name]: { Keys, ConsistentRead: true } },
    });
    const reply = await table.client.send(command).catch(rethrow);
    items.push(...(reply.Responses?.[table.name] ?? []));

    const unprocessed = reply.UnprocessedKeys?.[table.name]?.Keys ?? [];
    if (unprocessed.length === 0) continue;
    idleBatches = unprocessed.length < Keys.length ? 0 : idleBatches + 1;
    if (idleBatches === MAX_IDLE_BATCHES)
      throw new Unavailable("DynamoDB keeps leaving a batch unprocessed.");
    pending.unshift(...unprocessed);
    await sleep(FIRST_BACK_OFF_MS * 2 ** idleBatches * (0.5 + Math.random() / 2));
  }
  return items;
}

export const numeric = (value: number): AttributeValue => ({ N: String(value) });

export function textOf(item: Item, attribute: string): string {
  return item[attribute]?.S ?? missing(attribute);
}

export function numberOf(item: Item, attribute: string): number {
  return Number(item[attribute]?.N ?? missing(attribute));
}

function missing(attribute: string): never {
  throw new Error(`An item lacks its attribute "${attribute}": Turnpost did not write it.`);
}
