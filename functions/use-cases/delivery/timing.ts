import { NOTICES } from "../letters/notices.ts";
import type { Player } from "../players/player.ts";
import type { Notice } from "../ports/notice.ts";
import { findChannel, MAIL } from "../players/preferences.ts";
import { isBetween, nextTimeOfDay } from "../shared/local-time.ts";

/** A notice waits only if its reader then still has this long to answer. */
const TIME_TO_ANSWER_MS = 3 * 3_600_000;
/** A digest that is about to leave may be written before a notice has joined it. */
const DIGEST_CLOSES_MS = 60_000;

export type Later = { readonly when: "digest" | "after-quiet-hours"; readonly at: number };
/** `isUrgent` says that its reader would have had it wait. */
type Now = { readonly when: "now"; readonly isUrgent: boolean };

/** When a notice is to go, given the deadline of its decision. One that is overdue goes now. */
export function timingOf(
  notice: Notice,
  reader: Player | undefined,
  deadline: number,
  now: number,
): Now | Later {
  if (!reader || !("channel" in notice) || !NOTICES[notice.kind].mayWait || notice.overdue)
    return { when: "now", isUrgent: false };
  return wishOf(reader, notice.channel, deadline, now);
}

/** When the player wants news on a channel, as far as the deadline allows. */
export function wishOf(player: Player, channel: string, deadline: number, now: number): Now | Later {
  const { timeZone = "UTC", quietHours, digestTimes, mailImmediate } = player.preferences ?? {};
  const isImmediate = channel === MAIL ? mailImmediate : findChannel(player, channel)?.immediate;

  const wishes: Later[] = [];
  if (digestTimes && !isImmediate) {
    const times = digestTimes.map((time) => nextTimeOfDay(time, timeZone, now + DIGEST_CLOSES_MS));
    wishes.push({ when: "digest", at: Math.min(...times) });
  }
  if (quietHours && !isImmediate && isBetween(quietHours, timeZone, now))
    wishes.push({ when: "after-quiet-hours", at: nextTimeOfDay(quietHours.to, timeZone, now) });
  return (
    wishes.find(({ at }) => at <= deadline - TIME_TO_ANSWER_MS) ?? {
      when: "now",
      isUrgent: wishes.length > 0,
    }
  );
}
