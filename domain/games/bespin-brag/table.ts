import type { Setup } from "../../engine/game.ts";
import { required } from "../../engine/outcome.ts";
import type { Seat } from "../../engine/seats.ts";
import { type Card, fullDeck } from "./cards.ts";
import type { Ending } from "./events.ts";
import type { BragOptions } from "./options.ts";

export type Stage = "builder" | "miner" | "resigned";

export interface Player {
  readonly stage: Stage;
  /** A builder's Refinery cards, any on offer included, or a miner's pile. */
  readonly cards: readonly Card[];
  /** A builder's face-up Takeovers, waiting to be played. */
  readonly takeovers: number;
  readonly skips: number;
}

export interface Sale {
  readonly name: "sale";
  readonly card: Card;
  /** Fixed when the sale opens, so that a resignation changes no bidder's options. */
  readonly mayPass: boolean;
  readonly waiting: readonly Seat[];
  readonly bids: readonly { readonly seat: Seat; readonly card: Card }[];
}

/** Every phase but the opening belongs to the player on turn. Its name is public; its cards are not. */
export type Phase =
  | { readonly name: "opening" | "turn" | "takeover" | "discard" }
  | { readonly name: "mining"; readonly drawn: Card }
  | Sale
  | { readonly name: "over"; readonly reason: Ending };

export interface Table {
  readonly options: BragOptions;
  /** Top card first. */
  readonly stack: readonly Card[];
  readonly discard: readonly Card[];
  readonly players: readonly Player[];
  readonly dealer: Seat;
  /** Whose turn it is; in the opening, the dealer. */
  readonly turn: Seat;
  /** Turns begun. Missed ones do not count. */
  readonly turns: number;
  readonly round: number;
  readonly phase: Phase;
}

export function emptyTable({ seats, options }: Setup<BragOptions>): Table {
  return {
    options,
    stack: fullDeck(options.gasSheet),
    discard: [],
    players: Array.from({ length: seats }, () => ({ stage: "builder", cards: [], takeovers: 0, skips: 0 })),
    dealer: 0,
    turn: 0,
    turns: 0,
    round: 0,
    phase: { name: "opening" },
  };
}

export function playerAt(table: Table, seat: Seat): Player {
  return required(table.players[seat], "player");
}

export function cardsOf(table: Table, seat: Seat): readonly Card[] {
  return playerAt(table, seat).cards;
}

export function saleOf(table: Table): Sale {
  if (table.phase.name !== "sale") throw new Error("No sale is open.");
  return table.phase;
}

export function seatsWhere(table: Table, holds: (player: Player, seat: Seat) => boolean): Seat[] {
  return table.players.map((_, seat) => seat).filter((seat) => holds(playerAt(table, seat), seat));
}

export function stillPlaying(table: Table): Seat[] {
  return seatsWhere(table, (player) => player.stage !== "resigned");
}

/** The other builders, or the other miners, who have a card to give or lose: a public fact. */
export function othersHolding(table: Table, seat: Seat, stage: Stage): Seat[] {
  return seatsWhere(
    table,
    (player, other) => other !== seat && player.stage === stage && player.cards.length > 0,
  );
}

export function leftOf(table: Table, seat: Seat): Seat {
  return (seat + 1) % table.players.length;
}

/** Rule 2.1: from the dealer's left, round to the dealer. */
export function turnOrder(table: Table): Seat[] {
  return table.players.map((_, index) => leftOf(table, table.dealer + index));
}
