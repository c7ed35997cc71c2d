import { setTimeout as sleep } from "node:timers/promises";
import { SendMessageBatchCommand, SQSClient } from "@aws-sdk/client-sqs";
import { MAX_DELAY_SECONDS, type Queue } from "../../use-cases/ports/ports.ts";
import { Unavailable } from "../../use-cases/ports/store.ts";
import { rethrowFrom } from "../aws-errors.ts";
import { timeouts } from "../dynamodb/client.ts";

const BATCH_MESSAGES = 10;
const BATCH_BYTES = 256 * 1024;
const ATTEMPTS = 3;
const FIRST_BACK_OFF_MS = 50;

/** JSON escapes control characters and lone surrogates already. SQS refuses these two as well. */
const bodyOf = (message: unknown): string =>
  JSON.stringify(message).replace(
    /[\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16)}`,
  );

function* batchesOf(bodies: readonly string[]): Iterable<string[]> {
  let batch: string[] = [];
  let bytes = 0;
  for (const body of bodies) {
    const size = Buffer.byteLength(body);
    if (batch.length === BATCH_MESSAGES || (batch.length > 0 && bytes + size > BATCH_BYTES)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(body);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}

/** Needs `sqs:SendMessage`. One request for every ten messages. */
export function sqsQueue<Message>({
  client = new SQSClient({ requestHandler: timeouts(2500) }),
  url,
}: {
  client?: SQSClient;
  url: string;
}): Queue<Message> {
  async function sendBatch(bodies: readonly string[], DelaySeconds: number): Promise<void> {
    let Entries = bodies.map((MessageBody, index) => ({ Id: String(index), MessageBody, DelaySeconds }));
    for (let attempt = 1; ; attempt++) {
      // A batch answers 200 even when some of its messages were not taken.
      const { Failed = [] } = await client
        .send(new SendMessageBatchCommand({ QueueUrl: url, Entries }))
        .catch(rethrowFrom("SQS"));
      if (Failed.length === 0) return;
      const refusal = Failed.find(({ SenderFault }) => SenderFault);
      if (refusal) throw Object.assign(new Error("SQS refused a message."), { code: refusal.Code });
      if (attempt === ATTEMPTS) throw new Unavailable(`SQS keeps failing a message: ${Failed[0]?.Code}.`);
      Entries = Entries.filter(({ Id }) => Failed.some((failure) => failure.Id === Id));
      await sleep(FIRST_BACK_OFF_MS * 2 ** attempt * Math.random());
    }
  }

  return {
    async send(messages, { delaySeconds = 0 } = {}) {
      const delay = Math.min(Math.max(Math.ceil(delaySeconds), 0), MAX_DELAY_SECONDS);
      for (const batch of batchesOf(messages.map(bodyOf))) await sendBatch(batch, delay);
    },
  };
}
