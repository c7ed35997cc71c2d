import type { SESEvent, SESMessage } from "aws-lambda";
import { s3Bucket } from "../adapters/s3/bucket.ts";
import { eachMessage } from "../lambda/each-message.ts";
import { variable } from "../lambda/environment.ts";
import { countingLogger } from "../lambda/metrics.ts";
import { lambdaPorts } from "../lambda/ports.ts";
import { inboundMailHandler } from "./handler.ts";

const ports = lambdaPorts({ logger: countingLogger() });
const bucket = s3Bucket(variable("INBOUND_MAIL_BUCKET"));
const receive = inboundMailHandler(ports, (messageId) => bucket.read(messageId));

export const handler = eachMessage(ports.logger, (notification) => receive(sesEventOf(notification)));

/**
 * SES would call a function three times at most, and a move must outlast a longer outage. So its S3 action
 * notifies a queue instead, with the same `mail` and `receipt`.
 */
function sesEventOf(notification: string): SESEvent {
  const { mail, receipt } = JSON.parse(notification) as SESMessage;
  // SES tries out each new rule with this one.
  if (mail.messageId === "AMAZON_SES_SETUP_NOTIFICATION") return { Records: [] };
  return { Records: [{ eventSource: "aws:ses", eventVersion: "1.0", ses: { mail, receipt } }] };
}
