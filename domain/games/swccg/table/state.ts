import { round } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import type { Seat } from "../../../engine/seats.ts";
import type { CardStat } from "../cards/effects.ts";
import type { CardId, Side } from "../cards/format.ts";
import type { Affliction, Duration } from "../cards/operations.ts";
import type { PoolCard } from "../cards/pool.ts";
import type { Party, Traits } from "../cards/selection.ts";
import type { Names, Step, Use } from "./steps.ts";

/**
 * Names a card on the table: its slug, then `:2` and so on for further copies. It is given out on
 * arrival from public facts alone. Piles hold bare card ids, so no card can be followed through one.
 */
export type Ref = string & { readonly __kind?: "ref" };
/** The place of a card that lies on its owner's side of the table. Logs hold it as the empty text. */
export const NOWHERE: Ref = "";

export type Role = "pilot" | "driver" | "passenger" | "cargo";
export type Phase = "activate" | "control" | "deploy" | "battle" | "move" | "draw";
export type LifePile = "reserve" | "force" | "used";
/** `playing` holds interrupts while they resolve, and cards that have been set aside. */
export type OwnPile = LifePile | "lost" | "hand" | "playing" | "out";
/** A stack lies on a card, which an event names as `on`. */
export type Pile = OwnPile | "stack";
export const LIFE_PILES: readonly LifePile[] = ["reserve", "force", "used"];
export const PILE_NAMES: Readonly<Record<Pile, string>> = {
  reserve: "Reserve Deck",
  force: "Force Pile",
  used: "Used Pile",
  lost: "Lost Pile",
  hand: "hand",
  playing: "table",
  out: "cards out of play",
  stack: "stack",
};

/** Each pile lists its top card first. */
export interface Player extends Readonly<Record<OwnPile, readonly CardId[]>> {
  readonly side: Side;
  /** Only the player knows of it. */
  readonly passing?: Passing;
  readonly isLostFaceDown?: boolean;
  /** The cards that they have ever stolen into their hand, which both players saw. */
  readonly stolen?: readonly CardId[];
  /** The opposing cards in the Reserve Deck, and how many cards lie below each. Nobody knows that number. */
  readonly inserts?: readonly { readonly ref: Ref; readonly below: number }[];
}

export interface Position {
  readonly at: Ref;
  /** The card that it is aboard or deployed on. */
  readonly holder?: Ref;
  readonly role?: Role;
  /** Which of the card's attachments is in force. */
  readonly mode?: number;
  /** A stolen card that its holder cannot use. */
  readonly idle?: boolean;
  /** Rule 9.3: its holder is its escort, a prison, or what has the tractor beam. */
  readonly captive?: boolean;
}

/** What has happened to a card this turn. */
export type Mark =
  | "moved"
  | "barred"
  | "fired"
  | "hit"
  | "hit-instead"
  | "forfeit-reset"
  | "drained"
  | "contested"
  | "excluded"
  | "leading"
  | "fired-in-run"
  | "hunted"
  | "has-attacked"
  | `${"battled" | "sat-out" | "deployed" | "ferried" | "weapon" | "device" | "acted" | "noted"}:${string}`;

export interface Boost<Stat> {
  readonly card: CardId;
  readonly stat: Stat;
  readonly by: number;
}

export interface PieceState extends Position {
  readonly ref: Ref;
  readonly card: CardId;
  readonly owner: Seat;
  readonly marks?: readonly Mark[];
  readonly boosts?: readonly Boost<CardStat>[];
  readonly undercover?: boolean;
  /** How much of its forfeit value it has given up without leaving. */
  readonly wear?: number;
  readonly memory?: Names;
  /** Top card first. */
  readonly stack?: readonly { readonly card: CardId; readonly seat: Seat }[];
  readonly afflictions?: readonly { readonly what: Affliction; readonly by?: Ref }[];
}

/** A location is at itself. */
interface LocationState extends PieceState {
  readonly planet: string;
  readonly covered?: readonly CardId[];
  /** Set once a mobile system has moved. */
  readonly parsec?: number;
  readonly orbits?: Ref;
  /** The vehicle that a site is within. */
  readonly vehicle?: Ref;
  readonly isBlownAway?: boolean;
}

/** A card on the table as the rules read it: with its definition, and what is aboard or deployed on it. */
export interface Piece extends PieceState {
  readonly facts: PoolCard;
  readonly held: readonly Piece[];
}

/** Every piece gets every field, since the rules read pieces of one shape several times faster. */
export function pieceOf(
  stored: PieceState,
  facts: PoolCard,
): PieceState & { facts: PoolCard; held: Piece[] } {
  const { ref, card, owner, at, holder, role, mode, idle, captive } = stored;
  const { marks, boosts, undercover, wear, memory, stack, afflictions } = stored;
  return {
    ref,
    card,
    owner,
    at,
    holder,
    role,
    mode,
    idle,
    captive,
    marks,
    boosts,
    undercover,
    wear,
    memory,
    stack,
    afflictions,
    facts,
    held: [],
  };
}

export interface Location extends Piece, LocationState {}

export interface Debt {
  readonly damage: number;
  readonly attrition: number;
}

export const BATTLE_BOOSTS = ["add-draws", "add-power", "multiply-damage", "multiply-their-damage"] as const;
export type BattleBoost = Boost<(typeof BATTLE_BOOSTS)[number]>;

export interface Battle {
  readonly at: Ref;
  readonly attacker: Seat;
  readonly boosts: readonly (BattleBoost & { readonly seat: Seat })[];
  /** By seat; null while there is no total (1.6). */
  readonly destiny: readonly (number | null)[];
  /** By seat, from the damage step on. */
  readonly debts?: readonly Debt[];
  readonly immune?: readonly Ref[];
  readonly winner?: Seat;
  /** By seat, how many battle destiny draws counted. */
  readonly draws: readonly number[];
  readonly cancelled?: boolean;
  /** Set when a card has chosen who fights. They count as present with each other. */
  readonly among?: readonly Ref[];
  /** Characters with these traits take no part. */
  readonly closedTo?: readonly Traits[];
}

/** What is counted for each player in a turn. `credit` is what they will next take from the other Force Pile. */
export type Tally = "drained" | "borrowed" | "credit";

/** The standing effect of a `lasting` operation. */
export interface Lasting {
  readonly use: Use;
  readonly index: number;
  readonly until: Duration;
  readonly lastTurn: number;
}

export interface Options {
  readonly expansions: readonly string[];
  readonly maxTurns: number;
}

export interface Ending {
  readonly winner: Seat | null;
  readonly why: "life-force" | "turn-limit" | "resignation";
}

/** Rule 7.4: what a player is passing until. Each ends with the turn at the latest. */
export type Passing = "phase" | "battle" | "turn";

export interface State {
  readonly options: Options;
  readonly players: readonly Player[];
  /** Those of one row stand in the row's order. */
  readonly locations: readonly LocationState[];
  readonly pieces: readonly PieceState[];
  /** Counts each player's turn; 0 during set-up. */
  readonly turn: number;
  readonly active: Seat;
  readonly phase: Phase | "setup";
  /** This turn's cards, for 4.5, and those whose search found nothing. */
  readonly played: readonly CardId[];
  readonly searchedInVain: readonly CardId[];
  /** The once-a-game actions that have been taken. */
  readonly spent: readonly string[];
  /** How many actions cards on the table have taken this turn. */
  readonly actions: number;
  /** The cards whose react from the hand was cancelled this turn. */
  readonly reacted: readonly CardId[];
  readonly lasting: readonly Lasting[];
  readonly tallies?: Readonly<Partial<Record<`${Tally}:${Seat}`, number>>>;
  /** What cards remember for the whole game, even between two copies. */
  readonly memories?: Readonly<Partial<Record<CardId, Names>>>;
  readonly battle: Battle | null;
  /** What remains to be done, the next step last. */
  readonly steps: readonly Step[];
  readonly ending: Ending | null;
}

export const SEATS: readonly Seat[] = [0, 1];

export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}

export function playerOf(state: State, seat: Seat): Player {
  return required(state.players[seat], "player");
}

export function seatOf(state: State, side: Side): Seat {
  return playerOf(state, 0).side === side ? 0 : 1;
}

/** Rule 1.3. */
export function lifeForce(state: State, seat: Seat): number {
  const { reserve, force, used } = playerOf(state, seat);
  return reserve.length + force.length + used.length;
}

export function hasMark(piece: Piece, mark: Mark): boolean {
  return piece.marks?.includes(mark) ?? false;
}

export function suffers({ afflictions }: PieceState, what: Affliction): boolean {
  return afflictions?.some((affliction) => affliction.what === what) ?? false;
}

export function tallyOf({ tallies }: State, seat: Seat, tally: Tally): number {
  return tallies?.[`${tally}:${seat}`] ?? 0;
}

export function partySeat(seat: Seat, party: Party): Seat {
  return party === "own" ? seat : opponentOf(seat);
}

/** Section 8: numbers are kept to two decimals, so that sums of fractions compare and print as they should. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : round(value, 2);
}
