import type { Move } from "../engine/decision.ts";
import type { Result } from "../engine/game.ts";
import type { Json } from "../engine/json.ts";
import { required } from "../engine/outcome.ts";
import type { Seat } from "../engine/seats.ts";
import type { Clock, Order } from "./commands.ts";
import { isoTime } from "./events.ts";
import type { Abandonment } from "./narration.ts";

/** The player id of every seat that was filled by a bot. */
export const BOT = "bot";

export interface HeldOrder {
  readonly id: number;
  readonly order: Order;
  readonly lastRound: number;
  /** Its answers so far or, in a line, the moves that both players have made. */
  readonly used: number;
}

/** What is unset stays out of the object, since snapshots are paid for by the kilobyte. */
export interface Occupant {
  readonly player: string;
  /** The version of the player's own latest move, or of their arrival. */
  readonly actedAt: number;
  /** The seat that they chose, which they get at the start. */
  readonly wants?: Seat;
  readonly deck?: Json;
  readonly entropy?: string;
  readonly resigned?: true;
  /** Why they are out of a tournament's match, unless they simply resigned. */
  readonly forfeit?: "time" | "withdrawal" | "ruling";
  /** The version at which they ran out of time together with others, whose place they share. */
  readonly outTogetherAt?: number;
  /** They resigned while the match was broken, and the game has yet to hear of it. */
  readonly isUnsettled?: true;
  readonly standIn?: boolean;
  readonly orders?: readonly HeldOrder[];
  readonly stops?: readonly string[];
  /** Names the steps that they wrote ahead. It lasts until a question of theirs gets another answer. */
  readonly ahead?: { readonly id: string; readonly isStopped?: true };
  readonly chores?: number;
  readonly bankMs?: number;
  readonly vacationMs?: number;
  readonly awayUntil?: number;
  readonly wishesPause?: boolean;
  readonly wishesDraw?: true;
}

export interface OpenDecision {
  readonly seat: Seat;
  /** The version that opened it. */
  readonly since: number;
  readonly askedAt: number;
  readonly deadline?: number;
  readonly sealed?: true;
}

/** It is secret, and its seat can change it until the phase resolves. */
export interface SealedAnswer extends Move {
  readonly seat: Seat;
  /** The version that opened its decision. */
  readonly since: number;
  readonly revisions?: number;
  /** The default, taken when time ran out. Changing it would be a gain of time. */
  readonly isFinal?: true;
}

/** Which rules decide a match, for good. */
export interface RulesPin {
  readonly game: string;
  readonly rules: number;
  /** The digest of an extra card set's canonical JSON. */
  readonly cardSet?: string;
}

/** All that can be known of a match without its game's code. Times are epoch milliseconds. */
export interface Match extends RulesPin {
  readonly id: string;
  readonly seed: string;
  readonly version: number;
  readonly hash: string;
  readonly at: number;
  /** Words of the random stream used so far. */
  readonly drawn: number;
  readonly createdAt: number;
  /** When a player last did anything. */
  readonly playedAt: number;
  readonly status: "open" | "active" | "finished" | "abandoned";
  readonly size: number;
  readonly options: Json;
  readonly clock: Clock | null;
  readonly visibility: "private" | "public";
  readonly isUnrated?: true;
  /** Its result counts only once everyone has moved, and less if it repeats a win. Unset if it began in format 1. */
  readonly hasStrictRating?: true;
  /** With strict rating, the seats that have not made a move of their own. */
  readonly yetToMove?: readonly Seat[];
  /** `pairing` counts the tournament's stages from 1, and `table` that stage's tables from 0. */
  readonly tournament?: {
    readonly id: string;
    readonly organiser: string;
    readonly pairing: number;
    readonly table: number;
  };
  readonly seats: readonly Occupant[];
  /** The decisions that the match waits for. */
  readonly open: readonly OpenDecision[];
  readonly sealed?: readonly SealedAnswer[];
  readonly teams?: readonly (readonly Seat[])[];
  /** Players who gave up a seat before the start, or to a substitute. */
  readonly departed?: readonly string[];
  readonly pausedAt?: number;
  /** The end of the latest outage that the clocks got back. */
  readonly creditedUntil?: number;
  /** An outage has put off the match's expiry. */
  readonly reprieve?: { readonly creditedUntil: number; readonly until: number };
  /** The latest move, while it can be taken back, and the time that its player had left. */
  readonly undo?: { readonly seat: Seat; readonly leftMs?: number };
  readonly ranking?: Result["ranking"];
  readonly isDrawAgreed?: true;
  readonly abandonment?: Abandonment;
}

export interface MatchState {
  readonly match: Match;
  /** The game's own state, from the start on. */
  readonly table?: unknown;
  /** The table before the move that `match.undo` names. */
  readonly tableBefore?: unknown;
  /** The game's code is missing or threw. `match` is still right, so it can be closed and exported. */
  readonly broken?: { readonly cause: unknown };
}

export function hasEnded(match: Match): boolean {
  return match.status === "finished" || match.status === "abandoned";
}

/** Sorts ended matches by when they ended, and then by their ids. */
export function endOrderOf({ at, id }: Pick<Match, "at" | "id">): string {
  return `${isoTime(at)}_${id}`;
}

export function seatOf(match: Match, player: string): Seat | undefined {
  const seat = match.seats.findIndex((occupant) => occupant.player === player);
  return seat < 0 ? undefined : seat;
}

export function occupantOf(match: Match, seat: Seat): Occupant {
  return required(match.seats[seat], "occupant");
}

export function withOccupant(match: Match, seat: Seat, change: Partial<Occupant>): Pick<Match, "seats"> {
  return { seats: match.seats.with(seat, { ...occupantOf(match, seat), ...change }) };
}

export function withoutDecision({ open, sealed }: Match, seat: Seat): Pick<Match, "open" | "sealed"> {
  return {
    open: open.filter((each) => each.seat !== seat),
    sealed: sealed?.filter((each) => each.seat !== seat),
  };
}

/** The seat and its partners. */
export function teamOf(match: Pick<Match, "teams">, seat: Seat): readonly Seat[] {
  return match.teams?.find((team) => team.includes(seat)) ?? [seat];
}

export function withPartners(match: Match, seats: readonly Seat[]): Seat[] {
  return seats.flatMap((seat) => teamOf(match, seat));
}

export function isOneTeam(match: Pick<Match, "teams">, seats: readonly Seat[]): boolean {
  return seats.every((seat) => seats.every((other) => teamOf(match, seat).includes(other)));
}

/** Until the start, `seats` is in the order of arrival. This gives the seat that each occupant will have. */
export function seatingPlan({ seats, size }: Match): Seat[] {
  const free = [...Array(size).keys()].filter((seat) => !seats.some(({ wants }) => wants === seat));
  return seats.map(({ wants }) => wants ?? required(free.shift(), "free seat"));
}

/** For each occupant, the seat to show: the one that they have or, if the match has not started, will have. */
export function shownSeats(match: Match): Seat[] {
  return match.seats.length < match.size ? seatingPlan(match) : [...match.seats.keys()];
}

export function sealedAnswerOf(match: Match, seat: Seat): SealedAnswer | undefined {
  return match.sealed?.find((sealed) => sealed.seat === seat);
}

/** The decision that a seat can answer now: one that waits for it, or a sealed one whose answer it can change. */
export function answerableOf(match: Match, seat: Seat): OpenDecision | SealedAnswer | undefined {
  const sealed = sealedAnswerOf(match, seat);
  return openDecisionOf(match, seat) ?? (sealed?.isFinal ? undefined : sealed);
}

export function seatsInPlay(match: Match): Seat[] {
  return match.seats.flatMap(({ resigned }, seat) => (resigned ? [] : [seat]));
}

/** A conditional move whose player has not said that it is to last. */
export function isForOneQuestion(order: Order): order is Extract<Order, { ifAsked: string }> {
  return "ifAsked" in order && order.rounds === undefined && (order.times ?? 1) === 1;
}

/** The orders of an occupant, after one of them has answered or its line has gone on. */
export function ordersAfterUse({ orders }: Occupant, id: number | undefined): Occupant["orders"] {
  return orders?.map((held) => (held.id === id ? { ...held, used: held.used + 1 } : held));
}

export function isBotPlayed(occupant: Occupant): boolean {
  return occupant.player === BOT || occupant.standIn === true;
}

export function holdsUpPause(occupant: Occupant): boolean {
  return !occupant.wishesPause && !occupant.resigned && !isBotPlayed(occupant);
}

export function humansOf(match: Match): string[] {
  return match.seats.map(({ player }) => player).filter((player) => player !== BOT);
}

export function openDecisionOf(match: Match, seat: Seat): OpenDecision | undefined {
  return match.open.find((open) => open.seat === seat);
}

export function decisionId({ since, seat }: Pick<OpenDecision, "since" | "seat">): string {
  return `${since}-${seat}`;
}

export function parseDecisionId(id: string): Pick<OpenDecision, "since" | "seat"> | undefined {
  const parts = /^([1-9]\d{0,8})-(0|[1-9]\d?)$/.exec(id);
  return parts ? { since: Number(parts[1]), seat: Number(parts[2]) } : undefined;
}

export function findOpenDecision(match: Match, id: string): OpenDecision | undefined {
  return match.open.find((open) => decisionId(open) === id);
}
