import type { Seat } from "../engine/seats.ts";
import { vacationLeft } from "./clock.ts";
import type { CommandOf } from "./commands.ts";
import { keepingTimeLeft, moveDeadline } from "./credits.ts";
import type { Draft } from "./draft.ts";
import { isoTime } from "./events.ts";
import { type CommandRules, type EventRules, toEveryone, type Verdict } from "./feature.ts";
import { DAY_MS } from "./limits.ts";
import { type Match, occupantOf, openDecisionOf, withOccupant } from "./match.ts";
import { duration } from "./phrases.ts";
import { NO_CLOCK, OUT_OF_ORDER, refusal } from "./refusal.ts";

export type VacationEvent = { type: "match.vacation-set"; seat: Seat; until: string; leftMs: number };

/** The vacation of a player's account, in epoch milliseconds. */
export interface Vacation {
  readonly from: number;
  readonly until: number;
}

export const vacationCommands: CommandRules<"vacation" | "cover-vacation"> = {
  vacation: { deed: "set a vacation", by: "seat", isChore: true, decide: takeVacation },
  "cover-vacation": {
    deed: "applied the vacation of an account",
    by: "clock",
    since: 2,
    needsNoGame: true,
    decide: coverVacation,
  },
};

export const vacationEvents: EventRules<VacationEvent> = {
  "match.vacation-set": {
    evolve: (match, { seat, until, leftMs }) =>
      withOccupant(match, seat, { awayUntil: Date.parse(until), vacationMs: leftMs }),
    reveal: toEveryone,
    describe: ({ seat, until }, { who, at }) =>
      until <= at
        ? `${who(seat)} came back from vacation.`
        : `${who(seat)} went on vacation until ${until.slice(0, 10)}.`,
  },
};

/** Replaces any vacation under way, whose unused part is refunded. So 0 days is coming back early. */
function takeVacation(draft: Draft, { days }: CommandOf<"vacation">, seat: Seat): Verdict {
  const { at, clock } = draft.match;
  if (!clock) return NO_CLOCK;
  const occupant = occupantOf(draft.match, seat);
  const available = vacationLeft(clock, occupant) + Math.max(0, (occupant.awayUntil ?? at) - at);
  // The last day may be a part of one, or coming back after a second would cost a whole day.
  const round = draft.has("vacations-use-part-days") ? Math.ceil : Math.floor;
  if (days > round(available / DAY_MS)) {
    const left = available > 0 ? duration(available) : "no days";
    return refusal("no-vacation-left", `You have ${left} of vacation left in this match.`);
  }
  const taken = Math.min(days * DAY_MS, available);
  return keepingTimeLeft(draft, {
    type: "match.vacation-set",
    seat,
    until: isoTime(at + taken),
    leftMs: available - taken,
  });
}

/** As much of an account's vacation as the match allows, from when the seat's clock began to run in it. */
function coverOf(match: Match, seat: Seat, vacation: Vacation, now: number): Vacation | undefined {
  const occupant = match.seats[seat];
  if (!occupant || !match.clock || match.status !== "active" || match.pausedAt !== undefined)
    return undefined;
  // Someone who has taken or ended a vacation in this match since then has said what they want.
  if (occupant.resigned || (occupant.awayUntil ?? -Infinity) > vacation.from) return undefined;
  const { askedAt = now, deadline = Infinity } = openDecisionOf(match, seat) ?? {};
  const from = Math.max(vacation.from, askedAt, match.creditedUntil ?? 0);
  const until = Math.min(vacation.until, from + vacationLeft(match.clock, occupant));
  return from <= now && from < until && from < deadline ? { from, until } : undefined;
}

/** The command that lets an account's vacation cover a match which it does not cover yet. */
export function owedCover(
  match: Match,
  seat: Seat,
  vacation: Vacation,
  now: number,
): CommandOf<"cover-vacation"> | undefined {
  if (!coverOf(match, seat, vacation, Math.max(now, match.at))) return undefined;
  return { type: "cover-vacation", seat, from: isoTime(vacation.from), until: isoTime(vacation.until) };
}

function coverVacation(draft: Draft, { seat, from, until }: CommandOf<"cover-vacation">): Verdict {
  const { match } = draft;
  const cover = coverOf(match, seat, { from: Date.parse(from), until: Date.parse(until) }, match.at);
  if (!cover || !match.clock) return OUT_OF_ORDER;
  const taken = cover.until - cover.from;
  const leftMs = vacationLeft(match.clock, occupantOf(match, seat)) - taken;
  draft.emit({ type: "match.vacation-set", seat, until: isoTime(cover.until), leftMs });
  const deadline = openDecisionOf(match, seat)?.deadline;
  return deadline === undefined ? undefined : moveDeadline(draft, seat, deadline + taken);
}
