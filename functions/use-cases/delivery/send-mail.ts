import { clamp } from "es-toolkit";
import { MAIL_BLOCKED } from "../channels/list.ts";
import { NOTICES } from "../letters/notices.ts";
import { letterForMail } from "../letters/summary.ts";
import { composeMail } from "../mail/compose.ts";
import { blocksConfirmation, isSuppressed, suppress } from "../mail/suppression.ts";
import { hold } from "../notices/held.ts";
import type { Player } from "../players/player.ts";
import type { Letter } from "../ports/letter.ts";
import { type Fault, Refused, Undeliverable } from "../ports/mailer.ts";
import type { Notice } from "../ports/notice.ts";
import type { Ports } from "../ports/ports.ts";
import { Unavailable } from "../ports/store.ts";
import type { Claim } from "./claims.ts";
import { backOff, noteMailBlocked, noteTest } from "./health.ts";
import { countMail } from "./mail-cap.ts";
import { isResting, type MailStatus, noteMailCapped, noteMailFailed } from "./mail-status.ts";
import { markOverdue, type Overdue } from "./overdue.ts";
import type { Delivery, DeliveryPorts } from "./ports.ts";

const HOUR_MS = 3_600_000;
const LONGEST_RETRY_SECONDS = 60;

export async function sendMail(
  ports: DeliveryPorts,
  notice: Notice,
  letter: Letter,
  reader: Player | undefined,
  claim: Claim,
  status: MailStatus,
): Promise<Delivery> {
  const address = letter.to ?? reader?.email?.address;
  if (!ports.mailer || address === undefined) return "dropped";
  const isBlocked =
    reader && notice.kind === "confirm"
      ? blocksConfirmation(ports, address, reader)
      : isSuppressed(ports, address);
  if (await isBlocked) return blocked(ports, notice, reader);

  const startedAt = ports.now();
  const overdue = (): Promise<Overdue> =>
    markOverdue(ports, notice, letter, { since: startedAt, claim: claim.revision });
  const traits = NOTICES[notice.kind];
  const allowance = await countMail(ports, claim, traits.budget, reader);
  if (allowance !== "allowed") {
    if (traits.budget === "matches") await noteMailCapped(ports);
    // On the hour, so that it goes when the day turns, or soon after the operator raises the cap.
    const nextHour = (Math.floor(startedAt / HOUR_MS) + 1) * HOUR_MS;
    await hold(ports, allowance === "capped" ? await overdue() : notice, nextHour);
    return allowance === "capped" ? "failed" : "deferred";
  }

  if (isResting(status, startedAt)) return retrySoon(ports, await overdue());

  const told = letterForMail(ports, notice, reader, letter);
  const mail = await composeMail(ports, notice.id, told, { address, player: reader }, traits);
  try {
    await ports.mailer.send(mail);
    return "sent";
  } catch (error) {
    const cause = causeOf(error);
    if (error instanceof Undeliverable) {
      ports.logger.warn("An address is blocked", { kind: notice.kind, cause });
      await suppress(ports, address, "bounce");
      return blocked(ports, notice, reader);
    }
    if (!isOurs(error, notice, status.failingSince !== undefined)) {
      ports.logger.warn("A mailbox did not take a mail", { kind: notice.kind, cause });
      if (reader && notice.kind === "test") return failedTest(ports, reader, notice.channel, MAILBOX_REFUSED);
      return (await backOff(ports, { ...notice, overdue: undefined })) ? "deferred" : "dropped";
    }
    ports.logger.error("A mail could not be sent", { kind: notice.kind, cause, error });
    await noteMailFailed(ports, cause, error instanceof Unavailable);
    return retrySoon(ports, await overdue());
  }
}

const MAILBOX_REFUSED =
  "Your mailbox did not take it. It may be full, or may ask senders to try again later.";

/** Only our own adapters keep addresses out of their messages. */
function causeOf(error: unknown): string {
  if (error instanceof Unavailable || error instanceof Refused || error instanceof Undeliverable)
    return error.message;
  const { code, name = "an unknown error" } = error as { code?: string; name?: string };
  return `The mail was not sent: ${code ?? name}.`;
}

/** In doubt it is ours, until this mail fails again although other mail gets through. */
function isOurs(error: unknown, { failures, overdue }: Notice, isAllFailing: boolean): boolean {
  if (error instanceof Unavailable) return true;
  const fault: Fault = error instanceof Refused ? error.fault : "unclear";
  const isFirstFailure = failures === undefined && overdue?.failingSince === undefined;
  return fault === "ours" || (fault === "unclear" && (isFirstFailure || isAllFailing));
}

/** It is never given up, and never waits long: the provider may be back at any moment. */
async function retrySoon(ports: Ports, notice: Overdue): Promise<Delivery> {
  const { failingSince = ports.now() } = notice.overdue;
  const delaySeconds = clamp(Math.ceil((ports.now() - failingSince) / 2000), 1, LONGEST_RETRY_SECONDS);
  await ports.notices.send([{ ...notice, overdue: { ...notice.overdue, failingSince } }], { delaySeconds });
  return "failed";
}

async function failedTest(ports: Ports, reader: Player, channel: string, detail: string): Promise<Delivery> {
  await noteTest(ports, reader, channel, detail);
  return "dropped";
}

async function blocked(ports: Ports, notice: Notice, reader?: Player): Promise<Delivery> {
  if (reader && notice.kind === "test") return failedTest(ports, reader, notice.channel, MAIL_BLOCKED);
  if (reader && "channel" in notice) await noteMailBlocked(ports, reader);
  return "dropped";
}
