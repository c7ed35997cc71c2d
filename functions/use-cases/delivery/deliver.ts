import { NOTICES } from "../letters/notices.ts";
import { writeBy } from "../letters/row.ts";
import { noteReminded } from "../matches/waits.ts";
import { digestItems, hold, holdForDigest } from "../notices/held.ts";
import { isFromBeforeAcceptance } from "../notices/waiting.ts";
import { rememberName } from "../players/names.ts";
import { findPlayer, type Player } from "../players/player.ts";
import { channelOf, channelsOf, findChannel, MAIL } from "../players/preferences.ts";
import { isMuted } from "../players/shunning.ts";
import type { Letter } from "../ports/letter.ts";
import type { Notice } from "../ports/notice.ts";
import {
  claim,
  CLAIM_SECONDS,
  type Earlier,
  findEarlier,
  isBeingSent,
  isSuperseded,
  recordSent,
  wasSent,
} from "./claims.ts";
import { noteSuccess, noteTest } from "./health.ts";
import { inLane } from "./lanes.ts";
import { noteMailSent, readMailStatus } from "./mail-status.ts";
import { mindingClocks, restartClocks, stopClocks, turnsOf } from "./overdue.ts";
import { type Delivery, type DeliveryPorts, requeue } from "./ports.ts";
import { sendMail } from "./send-mail.ts";
import { sendParcel } from "./send-parcel.ts";
import { type Later, timingOf } from "./timing.ts";

export type { DeliveryPorts };

const APOLOGY =
  "This did not wait for your digest or the end of your quiet hours, because your time is short.";

/** Throws when it is worth trying again. Only a crash between sending and recording can double a notice. */
export async function deliver(ports: DeliveryPorts, notice: Notice): Promise<Delivery> {
  const delivery = await mindingClocks(ports, notice, () =>
    inLane(ports, notice, () => attempt(ports, notice)),
  );
  if (delivery === "failed" || delivery === "busy") return delivery;
  await restartClocks(ports, notice);
  if (notice.kind === "reminder") await noteReminded(ports, notice);
  return delivery;
}

async function attempt(ports: DeliveryPorts, notice: Notice): Promise<Delivery> {
  const earlier = await findEarlier(ports, notice.id);
  if (wasSent(earlier)) return "duplicate";
  if (isSuperseded(notice, earlier)) return "busy";
  // Its claimant may yet fail or die, so this copy looks again later.
  if (isBeingSent(ports, earlier)) return requeue(ports, notice, CLAIM_SECONDS);

  const reader = "player" in notice ? await findPlayer(ports, notice.player) : undefined;
  const letter = await write(ports, notice, reader);
  if (!letter) return "dropped";

  const deadline = letter.decision?.deadline;
  const timing = timingOf(notice, reader, deadline ? Date.parse(deadline) : Infinity, ports.now());
  if (timing.when !== "now") return schedule(ports, notice, timing);

  const lead = timing.isUrgent ? `${letter.lead} ${APOLOGY}` : letter.lead;
  return send(ports, notice, { ...letter, lead }, reader, earlier);
}

/** What a notice says now, or undefined if there is nothing left to say or nobody to say it to. */
async function write(ports: DeliveryPorts, notice: Notice, reader?: Player): Promise<Letter | undefined> {
  if ("player" in notice && !(reader && wants(reader, notice))) return undefined;
  if (reader) rememberName(ports, reader.id, reader);
  try {
    return await writeBy(NOTICES, ports, notice, reader);
  } catch (error) {
    await stopClocks(ports, turnsOf(notice), ports.now());
    throw error;
  }
}

function wants(reader: Player, notice: Notice): boolean {
  if (isMuted(reader, notice) || isFromBeforeAcceptance(reader, notice)) return false;
  if (!("channel" in notice) || channelsOf(reader).includes(notice.channel)) return true;
  const { overridesOff } = NOTICES[notice.kind];
  if (reader.suspended || !overridesOff) return false;
  return (
    notice.channel === MAIL || (overridesOff === "any" && findChannel(reader, notice.channel) !== undefined)
  );
}

async function schedule(ports: DeliveryPorts, notice: Notice, later: Later): Promise<Delivery> {
  if (later.when === "digest" && "channel" in notice)
    await holdForDigest(ports, notice, later.at, { isItem: NOTICES[notice.kind].digestNoun !== undefined });
  else await hold(ports, notice, later.at);
  return "deferred";
}

async function send(
  ports: DeliveryPorts,
  notice: Notice,
  letter: Letter,
  reader: Player | undefined,
  earlier: Earlier,
): Promise<Delivery> {
  const channel = reader && findChannel(reader, channelOf(notice));
  const status = channel ? {} : await readMailStatus(ports);
  const taken = await claim(ports, notice.id, earlier);
  if (!taken) return requeue(ports, notice, CLAIM_SECONDS);

  const startedAt = ports.now();
  let delivery: Delivery | undefined;
  try {
    delivery = channel
      ? await sendParcel(ports, notice, letter, reader, channel)
      : await sendMail(ports, notice, letter, reader, taken, status);
  } finally {
    await taken.settle(delivery);
  }
  if (delivery !== "sent") return delivery;

  await Promise.all(letter.digest?.told.map((part) => markTold(ports, part)) ?? []);
  await (channel ? noteSuccess(ports, reader, channel) : noteMailSent(ports, status, startedAt));
  if (reader && notice.kind === "test") await noteTest(ports, reader, notice.channel);
  return delivery;
}

/** What a digest has told counts as sent, so nothing that offers those notices again can repeat them. */
async function markTold(ports: DeliveryPorts, notice: Notice): Promise<void> {
  await recordSent(ports, notice.id);
  await restartClocks(ports, notice);
  if ("channel" in notice && NOTICES[notice.kind].digestNoun)
    await digestItems.delete(ports, [`${notice.player}.${notice.channel}`, notice.id]);
}
