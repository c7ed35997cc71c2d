import { sumBy, uniqBy } from "es-toolkit";
import type { Commit } from "../../../domain/match/commit.ts";
import { botsDecision } from "../../../domain/match/bots.ts";
import { nextLapse, type Reminder, reminderId, remindersOf } from "../../../domain/match/clock.ts";
import {
  decisionId,
  hasEnded,
  holdsUpPause,
  isBotPlayed,
  type Match,
  occupantOf,
  type OpenDecision,
  openDecisionOf,
  seatOf,
} from "../../../domain/match/match.ts";
import type { Reservation } from "../matches/reservations.ts";
import type { Player } from "../players/player.ts";
import { isMuted } from "../players/shunning.ts";
import { decisionNotices, newsNotices, resultNotices } from "./waiting.ts";
import type { Notice } from "../ports/notice.ts";
import type { Progress } from "../listings/progress.ts";

function awaitingPeople(match: Match): OpenDecision[] {
  return match.open.filter(({ seat }) => !isBotPlayed(occupantOf(match, seat)));
}

function namedReminders(match: Match, open: OpenDecision): (Reminder & { id: string })[] {
  return remindersOf(match, open).map((reminder) => ({
    ...reminder,
    id: reminderId(decisionId(open), reminder),
  }));
}

export function progressAt(match: Match, now: number): Progress {
  const awaiting = awaitingPeople(match);
  return {
    match: match.id,
    version: match.version,
    status: match.status,
    hasClock: match.clock !== null,
    awaitsBot: botsDecision(match) !== undefined,
    announced: awaiting.map(decisionId),
    reminded: awaiting
      .flatMap((open) => namedReminders(match, open))
      .flatMap(({ id, at }) => (at <= now ? [id] : [])),
    chores: sumBy(match.seats, ({ chores = 0 }) => chores) || undefined,
  };
}

/** A match on its way from its last checkpoint to its head. */
export interface Step {
  readonly match: Match;
  readonly before: Progress | undefined;
  /** Looked up only before the start and at the end. */
  readonly reservation: Reservation | undefined;
}

/** Those whom a match concerns, and who still have an account. */
export type People = ReadonlyMap<string, Player>;

/**
 * All that a step has to tell. It is pure, and a step that is repeated gives the same ids. Its `commits` may be
 * left out if all are plain moves.
 */
export function noticesOwed(
  step: Step,
  people: People,
  after: Progress,
  commits: readonly Commit[],
): Notice[] {
  const pauses = commits.flatMap((commit) => pauseNews(step.match, people, commit));
  return [
    ...rematchNews(step, people),
    ...turnNews(step, people, after),
    ...tableNews(step, people, after),
    ...uniqBy(pauses, ({ id }) => id),
    ...resultNews(step, people),
  ].filter((notice) => !isSpared(notice, people));
}

/**
 * A muted notice is not even queued, since one that is held up can stop a clock. A reminder in a match without
 * a clock is: delivery drops it and notes that it was not late, which a claim needs.
 */
function isSpared(notice: Notice, people: People): boolean {
  if (notice.kind === "reminder" && notice.day !== undefined) return false;
  return "player" in notice && isMuted(people.get(notice.player), notice);
}

function rematchNews({ match, before, reservation }: Step, people: People): Notice[] {
  if (before || !reservation || match.status !== "open") return [];
  const news = { kind: "rematch", match: match.id, former: reservation.former, at: match.createdAt } as const;
  const invited = [...people.values()].filter(({ id }) => seatOf(match, id) === undefined);
  return invited.flatMap((reader) => newsNotices(reader, news));
}

/** Turns and reminders. */
function turnNews({ match, before }: Step, people: People, after: Progress): Notice[] {
  if (hasEnded(match)) return [];
  return awaitingPeople(match).flatMap((open) => {
    const reader = people.get(occupantOf(match, open.seat).player);
    if (!reader) return [];
    if (!before?.announced.includes(decisionId(open))) return decisionNotices(match.id, open, reader);
    // Of several that have come due at once, only the latest is news.
    const due = namedReminders(match, open).findLast((reminder) => after.reminded.includes(reminder.id));
    return due && !before.reminded.includes(due.id) ? decisionNotices(match.id, open, reader, due) : [];
  });
}

/** The start, for those whom no turn notice tells of it, and an offer of a draw, for those who must agree. */
function tableNews({ match, before }: Step, people: People, after: Progress): Notice[] {
  if (match.status !== "active") return [];
  const about = { match: match.id, at: match.at };
  const isDrawOffered = before?.chores !== after.chores && match.seats.some(({ wishesDraw }) => wishesDraw);
  return match.seats.flatMap(({ player, actedAt, resigned, wishesDraw }, seat) => {
    const reader = people.get(player);
    if (!reader || resigned) return [];
    const hasStarted = before?.status !== "active" && !openDecisionOf(match, seat);
    return [
      ...(hasStarted ? newsNotices(reader, { kind: "start", ...about }) : []),
      // Once for each move of theirs, so that offering over and over cannot flood anyone.
      ...(isDrawOffered && !wishesDraw ? newsNotices(reader, { kind: "draw", ...about }, actedAt) : []),
    ];
  });
}

/** Word for those whose agreement a pause needs, and for those whose clock has started again. */
function pauseNews(match: Match, people: People, { by, command, events, version, at }: Commit): Notice[] {
  const about = { match: match.id, at: Date.parse(at) };
  const hasResumed = events.some(({ type }) => type === "match.resumed");
  return match.seats.flatMap((occupant, seat): Notice[] => {
    const reader = people.get(occupant.player);
    if (!reader || by.kind !== "player" || by.player === reader.id || isBotPlayed(occupant)) return [];
    // Once for each move of theirs, so that asking over and over cannot flood anyone.
    if (command.type === "pause" && holdsUpPause(occupant))
      return newsNotices(reader, { kind: "pause", ...about }, occupant.actedAt);
    const open = hasResumed && openDecisionOf(match, seat);
    // A decision that opened later has a turn notice of its own.
    if (!open || open.since > version) return [];
    return newsNotices(reader, { kind: "resumption", decision: decisionId(open), ...about }, version);
  });
}

function resultNews({ match, before }: Step, people: People): Notice[] {
  if (!hasEnded(match) || before?.status === match.status) return [];
  const seated = [...people.values()].filter(({ id }) => seatOf(match, id) !== undefined);
  return seated.flatMap((reader) => resultNotices(match, reader));
}

/** When the sweep next has to look at the match. */
export function nextDue(match: Match, { reminded }: Progress): number | undefined {
  if (botsDecision(match)) return match.at;
  const lapse = nextLapse(match);
  const reminders = awaitingPeople(match)
    .flatMap((open) => namedReminders(match, open))
    .flatMap(({ id, at }) => (reminded.includes(id) ? [] : [at]));
  return lapse && Math.min(lapse.at, ...reminders);
}
