import type { DynamoDBRecord } from "aws-lambda";
import type { SqliteQueue } from "../functions/adapters/sqlite/queue.ts";
import type { DeliverHandler } from "../functions/deliver/handler.ts";
import type { StreamHandler } from "../functions/stream/handler.ts";
import { MAX_DELAY_SECONDS } from "../functions/use-cases/ports/ports.ts";

type Received = ReturnType<SqliteQueue<unknown>["receive"]>[number];

/** Does for a SQLite queue what a Lambda event source mapping does for a stream or for SQS. */
export interface Consumer {
  /** Starts on what is due, as far as there is room. Undefined if that is nothing; else it resolves when that is done. */
  poll(): Promise<void> | undefined;
}

interface Mapping {
  readonly batchSize: number;
  readonly batchesAtOnce: number;
  readonly maxAttempts: number;
  invoke(batch: readonly Received[]): Promise<{ batchItemFailures: readonly { itemIdentifier: string }[] }>;
}

/** Longer than any handler runs. A restart releases the leases at once. */
const LEASE_SECONDS = 600;
/** So that a backlog leaves the event loop to requests in between. */
const STARTS_A_POLL = 64;

function consumerOf(queue: SqliteQueue<unknown>, mapping: Mapping): Consumer {
  let running = 0;

  async function run(batch: readonly Received[]): Promise<void> {
    running++;
    try {
      const { batchItemFailures } = await mapping.invoke(batch);
      const failed = new Set(batchItemFailures.map(({ itemIdentifier }) => itemIdentifier));
      const done: number[] = [];
      for (const { id, attempts } of batch) {
        if (!failed.has(String(id))) done.push(id);
        else if (attempts >= mapping.maxAttempts) queue.bury(id);
        else queue.retry(id, Math.min(2 ** (attempts - 1), MAX_DELAY_SECONDS));
      }
      queue.acknowledge(...done);
    } finally {
      running--;
    }
  }

  return {
    poll() {
      const started: Promise<void>[] = [];
      while (running < mapping.batchesAtOnce && started.length < STARTS_A_POLL) {
        const batch = queue.receive(mapping.batchSize, LEASE_SECONDS);
        if (batch.length === 0) break;
        started.push(run(batch));
      }
      return started.length === 0 ? undefined : Promise.all(started).then(() => undefined);
    },
  };
}

function streamRecordOf({ id, body }: Received): DynamoDBRecord {
  const { match, version } = JSON.parse(body) as { match: string; version: number };
  return {
    eventName: "INSERT",
    dynamodb: { Keys: { match: { S: match }, version: { N: String(version) } }, SequenceNumber: String(id) },
  };
}

/**
 * A change is never given up on, or its match would wait for ever. A batch wakes each of its matches once,
 * so a large one works off a backlog with fewer reads.
 */
export function changeConsumer(changes: SqliteQueue<unknown>, handler: StreamHandler): Consumer {
  return consumerOf(changes, {
    batchSize: 1000,
    batchesAtOnce: 1,
    maxAttempts: Infinity,
    invoke: (batch) => handler({ Records: batch.map(streamRecordOf) }),
  });
}

/**
 * One notice a batch, and room for so many that slow receivers, which each have a narrow lane, never fill it.
 * Its attempts last about two days.
 */
export function noticeConsumer(notices: SqliteQueue<unknown>, handler: DeliverHandler): Consumer {
  return consumerOf(notices, {
    batchSize: 1,
    batchesAtOnce: 4096,
    maxAttempts: 200,
    invoke: (batch) => handler({ Records: batch.map(({ id, body }) => ({ messageId: String(id), body })) }),
  });
}
