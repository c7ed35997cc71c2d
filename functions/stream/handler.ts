import type { DynamoDBBatchResponse, DynamoDBRecord, DynamoDBStreamEvent } from "aws-lambda";
import type { Ports } from "../use-cases/ports/ports.ts";
import { catchUp } from "../use-cases/reactions/catch-up.ts";
import { isMatchId } from "../use-cases/shared/ids.ts";

export type StreamHandler = (event: DynamoDBStreamEvent) => Promise<DynamoDBBatchResponse>;

const MATCHES_AT_ONCE = 8;
/** Of the tables that no person is waiting at. The others are left to the sweep, so the next batch is not held up. */
const BOT_TABLES_PER_BATCH = 3;

interface WakeUp {
  version: number;
  readonly sequenceNumbers: string[];
}

/** However many records a match has in the batch, it is woken once. */
function wakeUpsOf(
  ports: Ports,
  records: readonly DynamoDBRecord[],
  onAltered?: () => void,
): Map<string, WakeUp> {
  const wakeUps = new Map<string, WakeUp>();
  for (const { eventName, dynamodb } of records) {
    const match = dynamodb?.Keys?.match?.S;
    const version = Number(dynamodb?.Keys?.version?.N);
    if (eventName !== "INSERT") {
      ports.logger.error("A commit was changed or removed", { match, version, eventName });
      onAltered?.();
    } else if (match === undefined || !isMatchId(match) || !Number.isSafeInteger(version)) {
      ports.logger.error("A stream record names no commit");
    } else {
      const wakeUp = wakeUps.get(match) ?? { version, sequenceNumbers: [] };
      wakeUp.version = Math.max(wakeUp.version, version);
      wakeUp.sequenceNumbers.push(dynamodb?.SequenceNumber ?? "");
      wakeUps.set(match, wakeUp);
    }
  }
  return wakeUps;
}

/**
 * A match that fails holds up no other: all are tried, and only its own records are reported.
 * `onAltered` hears of each record that is no insertion, which no part of the service can cause.
 */
export function streamHandler(ports: Ports, onAltered?: () => void): StreamHandler {
  return async ({ Records }) => {
    const failed: string[] = [];
    const round = { tables: BOT_TABLES_PER_BATCH };
    // A person makes one commit at a time and bots make many, so this lets people go first.
    const waiting = [...wakeUpsOf(ports, Records, onAltered)]
      .sort(([, one], [, other]) => one.sequenceNumbers.length - other.sequenceNumbers.length)
      .values();
    async function work(): Promise<void> {
      for (const [match, { version, sequenceNumbers }] of waiting) {
        await catchUp(ports, match, { wokenAt: version, round }).catch((error: unknown) => {
          ports.logger.error("Catching up with a match failed", { match, error });
          failed.push(...sequenceNumbers);
        });
      }
    }
    await Promise.all(Array.from({ length: MATCHES_AT_ONCE }, work));
    return { batchItemFailures: failed.map((itemIdentifier) => ({ itemIdentifier })) };
  };
}
