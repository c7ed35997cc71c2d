import type { Seat } from "../engine/seats.ts";
import type { Clock, CommandOf } from "./commands.ts";
import { DAY_MS, DAY_SECONDS, MATCH_LIMITS, SECOND_MS } from "./limits.ts";
import { decisionId, hasEnded, type Match, occupantOf, type Occupant, type OpenDecision } from "./match.ts";

/** Without a clock. The last comes in time to warn of a claim. */
export const LAST_REMINDER_DAY = 12;
const REMINDER_DAYS = [3, 7, LAST_REMINDER_DAY];

export function bankLeft(clock: Clock, occupant: Occupant): number {
  return occupant.bankMs ?? (clock.bankSeconds ?? 0) * SECOND_MS;
}

/** How long a seat has for a decision that opens now. A sealed phase has one deadline, so it uses no bank. */
export function fullTime(clock: Clock, occupant: Occupant, isSealed: boolean | undefined): number {
  return clock.turnSeconds * SECOND_MS + (isSealed ? 0 : bankLeft(clock, occupant));
}

export function vacationLeft(clock: Clock, occupant: Occupant): number {
  const usualDays = clock.turnSeconds >= DAY_SECONDS ? MATCH_LIMITS.usualVacationDays : 0;
  return occupant.vacationMs ?? (clock.vacationDays ?? usualDays) * DAY_MS;
}

/** Where a seat's clock stands: at `now`, unless a pause holds it back or a vacation has run it ahead. */
export function clockTime(match: Match, seat: Seat, now: number): number {
  return Math.max(match.pausedAt ?? now, occupantOf(match, seat).awayUntil ?? 0);
}

export function timeLeft(match: Match, open: OpenDecision, now: number): number | undefined {
  return open.deadline === undefined ? undefined : open.deadline - clockTime(match, open.seat, now);
}

/** Earliest first. None while the match is paused. */
export function runningDeadlines(match: Match): (OpenDecision & { deadline: number })[] {
  if (match.pausedAt !== undefined) return [];
  return match.open
    .filter((open): open is OpenDecision & { deadline: number } => open.deadline !== undefined)
    .sort((one, other) => one.deadline - other.deadline || one.seat - other.seat);
}

/** Whether an answer at `now` would use up some of a bank. */
export function isBankRunning(match: Match, now: number): boolean {
  const { clock } = match;
  return runningDeadlines(match).some(
    ({ seat, sealed, deadline }) =>
      clock && !sealed && deadline - clockTime(match, seat, now) < bankLeft(clock, occupantOf(match, seat)),
  );
}

export interface Lapse {
  readonly at: number;
  readonly command: CommandOf<"time-out" | "expire" | "settle-resignations">;
}

export function isOverlong(match: Match): boolean {
  return match.version >= MATCH_LIMITS.commits;
}

/** Since when a match has been unfilled or unplayed, and when that ends it. */
export function expiryOf({ status, createdAt, playedAt, reprieve }: Match): { since: number; at: number } {
  const [since, days] =
    status === "open" ? [createdAt, MATCH_LIMITS.unfilledDays] : [playedAt, MATCH_LIMITS.idleDays];
  return { since, at: Math.max(since + days * DAY_MS, reprieve?.until ?? 0) };
}

/** What time alone will do to the match next, and when. */
export function nextLapse(match: Match): Lapse | undefined {
  if (hasEnded(match)) return undefined;
  const expire = { type: "expire" } as const;
  if (isOverlong(match)) return { at: match.at, command: expire };
  if (match.seats.some(({ isUnsettled }) => isUnsettled)) {
    return { at: match.at, command: { type: "settle-resignations" } };
  }

  const expiry = expiryOf(match).at;
  const [first] = runningDeadlines(match);
  if (!first) return { at: expiry, command: expire };
  // Defaults would otherwise play on, and send mail, long after everyone has left.
  const isDeserted = match.clock?.onTimeout === "default" && first.deadline >= expiry;
  return {
    at: first.deadline,
    command: isDeserted ? expire : { type: "time-out", decision: decisionId(first) },
  };
}

export interface Reminder {
  readonly at: number;
  /** Without a clock: how many days the decision has been open. */
  readonly day?: number;
}

/** Earliest first. With a clock there is one, when half of the decision's time is left, a day at most. */
export function remindersOf(match: Match, open: OpenDecision): Reminder[] {
  if (!match.clock || open.deadline === undefined)
    return REMINDER_DAYS.map((day) => ({ day, at: open.askedAt + day * DAY_MS }));
  if (match.pausedAt !== undefined) return [];
  return [{ at: open.deadline - Math.min(DAY_MS, (match.clock.turnSeconds * SECOND_MS) / 2) }];
}

/** Stored in checkpoints and in the ids of notices. A decision's first reminder has the decision's own id. */
export function reminderId(decision: string, { day }: Reminder): string {
  return day === undefined || day === REMINDER_DAYS[0] ? decision : `${decision}-day${day}`;
}

export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** How much of a decision's time ran while the service was down, and has not been given back. */
export function timeLostTo(outage: Outage, match: Match, open: OpenDecision): number {
  if (open.deadline === undefined || match.pausedAt !== undefined) return 0;
  const { awayUntil = 0 } = occupantOf(match, open.seat);
  const from = Math.max(outage.from, open.askedAt, awayUntil, match.creditedUntil ?? 0);
  return open.deadline > from ? Math.max(0, outage.to - from) : 0;
}
