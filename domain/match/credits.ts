import { required } from "../engine/outcome.ts";
import type { Seat } from "../engine/seats.ts";
import { clockTime, expiryOf, fullTime, nextLapse, type Outage, timeLeft, timeLostTo } from "./clock.ts";
import type { CommandOf } from "./commands.ts";
import type { Draft } from "./draft.ts";
import { isoTime, type MatchEvent } from "./events.ts";
import { type CommandRules, type EventRules, toEveryone, type Verdict } from "./feature.ts";
import { MATCH_LIMITS, SECOND_MS } from "./limits.ts";
import { findOpenDecision, type Match, occupantOf } from "./match.ts";
import { duration } from "./phrases.ts";
import { OUT_OF_ORDER, refusal } from "./refusal.ts";

// Time that is given back, because it was the service that lost it.

export type CreditEvent =
  | { type: "match.outage-credited"; from: string; to: string }
  | { type: "match.delay-credited"; seat: Seat }
  | { type: "match.expiry-postponed"; creditedUntil: string; until: string }
  | { type: "match.deadline-moved"; seat: Seat; deadline: string };

export const creditCommands: CommandRules<"credit-outage" | "credit-delay" | "postpone-expiry"> = {
  "credit-outage": {
    deed: "gave back the time of an outage",
    by: "clock",
    needsNoGame: true,
    decide: creditOutage,
  },
  "credit-delay": {
    deed: "gave back the time that a notice was late",
    by: "clock",
    since: 2,
    needsNoGame: true,
    decide: creditDelay,
  },
  "postpone-expiry": {
    deed: "put off the end of the match, for an outage",
    by: "clock",
    since: 2,
    needsNoGame: true,
    decide: postponeExpiry,
  },
};

export const creditEvents: EventRules<CreditEvent> = {
  "match.outage-credited": {
    evolve: (_, { to }) => ({ creditedUntil: Date.parse(to) }),
    reveal: toEveryone,
    describe: ({ from, to }) =>
      `The service was down for ${duration(Date.parse(to) - Date.parse(from))}; the clocks got that time back.`,
  },
  "match.delay-credited": {
    reveal: toEveryone,
    describe: ({ seat }, { whom }) =>
      `The service could not send ${whom(seat)} a notice in time, so the clock started again.`,
  },
  "match.expiry-postponed": {
    evolve: (_, { creditedUntil, until }) => ({
      reprieve: { creditedUntil: Date.parse(creditedUntil), until: Date.parse(until) },
    }),
    reveal: toEveryone,
  },
  "match.deadline-moved": {
    evolve: (match, event) => ({
      open: match.open.map((open) =>
        open.seat === event.seat ? { ...open, deadline: Date.parse(event.deadline) } : open,
      ),
    }),
    reveal: toEveryone,
  },
};

export function moveDeadline(draft: Draft, seat: Seat, deadline: number): undefined {
  draft.emit({ type: "match.deadline-moved", seat, deadline: isoTime(deadline) });
}

/** Everyone has the time that they had before the event, no more. */
export function keepingTimeLeft(draft: Draft, event: MatchEvent): undefined {
  const before = draft.match;
  draft.emit(event);
  for (const open of before.open) {
    const left = required(timeLeft(before, open, before.at), "deadline");
    const deadline = clockTime(draft.match, open.seat, before.at) + left;
    if (deadline !== open.deadline) moveDeadline(draft, open.seat, deadline);
  }
}

/** The next command that gives an outage back: to running clocks, and to a match that would otherwise expire now. */
export function owedCredit(
  match: Match,
  outages: readonly Outage[],
  now: number,
): CommandOf<"credit-outage" | "postpone-expiry"> | undefined {
  const ran = outages.find((outage) => match.open.some((open) => timeLostTo(outage, match, open) > 0));
  if (ran) return { type: "credit-outage", from: isoTime(ran.from), to: isoTime(ran.to) };
  const idled = outages.find((outage) => reprieveFor(outage, match, Math.max(now, match.at)) !== undefined);
  return idled && { type: "postpone-expiry", from: isoTime(idled.from), to: isoTime(idled.to) };
}

function creditOutage(draft: Draft, { from, to }: CommandOf<"credit-outage">): Verdict {
  const before = draft.match;
  const outage = { from: Date.parse(from), to: Date.parse(to) };
  const affected = before.open.filter((open) => timeLostTo(outage, before, open) > 0);
  if (affected.length === 0 || outage.to > before.at) {
    return refusal("out-of-order", "No clock of this match ran during that outage.");
  }
  draft.emit({ type: "match.outage-credited", from, to });
  for (const open of affected) {
    moveDeadline(draft, open.seat, required(open.deadline, "deadline") + timeLostTo(outage, before, open));
  }
  return undefined;
}

/** When a match that is due to expire does so instead, since nobody could play it during an outage. */
function reprieveFor(outage: Outage, match: Match, now: number): number | undefined {
  const lapse = nextLapse(match);
  if (lapse?.command.type !== "expire" || lapse.at > now || outage.to > now) return undefined;
  const { since, at } = expiryOf(match);
  const from = Math.max(outage.from, since, match.reprieve?.creditedUntil ?? 0);
  const lost = outage.to - from;
  return from < at && lost >= MATCH_LIMITS.shortestReprieveSeconds * SECOND_MS ? at + lost : undefined;
}

function postponeExpiry(draft: Draft, { from, to }: CommandOf<"postpone-expiry">): Verdict {
  const outage = { from: Date.parse(from), to: Date.parse(to) };
  const until = reprieveFor(outage, draft.before.match, draft.match.at);
  if (until === undefined) return OUT_OF_ORDER;
  return draft.emit({ type: "match.expiry-postponed", creditedUntil: to, until: isoTime(until) });
}

/** A later deadline, if the decision would have one had it been opened at `from`. */
function restarted(
  match: Match,
  decision: string,
  from: number,
): { seat: Seat; deadline: number } | undefined {
  const open = findOpenDecision(match, decision);
  if (open?.deadline === undefined || !match.clock || match.pausedAt !== undefined) return undefined;
  const deadline = from + fullTime(match.clock, occupantOf(match, open.seat), open.sealed);
  return deadline > open.deadline ? { seat: open.seat, deadline } : undefined;
}

/** The command that gives a decision its full time from when its notice went out, or from now if it still has not. */
export function owedDelay(
  match: Match,
  decision: string,
  from: number,
): CommandOf<"credit-delay"> | undefined {
  return restarted(match, decision, from) && { type: "credit-delay", decision, from: isoTime(from) };
}

function creditDelay(draft: Draft, command: CommandOf<"credit-delay">): Verdict {
  const from = Date.parse(command.from);
  const later = restarted(draft.match, command.decision, from);
  if (!later || from > draft.match.at) return OUT_OF_ORDER;
  draft.emit({ type: "match.delay-credited", seat: later.seat });
  return moveDeadline(draft, later.seat, later.deadline);
}
