import type { Seat } from "../../../engine/seats.ts";
import type { StandingEffect } from "../cards/effects.ts";
import type { Card, CardId } from "../cards/format.ts";
import type { Pool, PoolCard } from "../cards/pool.ts";
import type { BuiltInDeck } from "../decks/deck.ts";
import type { RulesVersion } from "../versions.ts";
import type { MoveKind } from "./events.ts";
import type { Location, Piece, Position, Ref } from "./state.ts";
import type { Table } from "./table.ts";

export interface Route {
  readonly how: MoveKind;
  readonly to: Position;
  readonly cost: number;
  /** Whether it is the card's one regular move of the turn. */
  readonly regular: boolean;
  /** The vehicle that shuttles it. */
  readonly ferry?: Ref;
}

/** The points at which an expansion can change the game. */
export interface Rules {
  /** A row lies in rising rank, and the player picks the place among equals (2.2). */
  readonly rank: (location: PoolCard) => number;
  /** The sites that are one step's walk away (6.1). */
  readonly walks: (table: Table, from: Location) => Location[];
  /** The sectors or system that a starship reaches in one move (6.7). */
  readonly flights: (table: Table, ship: Piece, from: Location) => Location[];
  /** Moves beyond those of section 6. */
  readonly extraRoutes: (table: Table, piece: Piece) => Route[];
  /** Whether characters deploy straight to the location (4.2). */
  readonly takesCharacters: (location: PoolCard) => boolean;
  /** Whether a starship deploys to the system or sector without a pilot (4.3). */
  readonly takesEmptyShips: (location: PoolCard) => boolean;
  /** Whether a card is at its location in name only: it gives no presence and does not battle. */
  readonly isAside: (table: Table, piece: Piece) => boolean;
  /** Whether a host takes a weapon or device that is meant for others (4.4). */
  readonly holdsRegardless: (host: PoolCard, equipment: PoolCard) => boolean;
  /** What is unusual about a location under these rules, in sentences for its players. */
  readonly notes: (location: PoolCard) => string[];
  /** Whether a holder is free of the limit of one a turn (5.2). */
  readonly usesAnyNumber: (holder: PoolCard, equipment: PoolCard) => boolean;
  /** What cards add to the ability that a player has at a location, or needs to control it (2.4). */
  readonly abilityShift: (
    table: Table,
    seat: Seat,
    stat: "total-ability" | "control-ability",
    at: Ref,
  ) => number;
  /** Whether anything keeps a card from moving. Only an action may ask, since that rests on standing effects. */
  readonly mayMove: (table: Table, piece: Piece) => boolean;
  /** The sites that a card's regular move could take it to on foot. Again, only an action may ask. */
  readonly regularWalks: (table: Table, piece: Piece) => Location[];
  /** How much of the other Force Pile a player may use. */
  readonly forceOnLoan: (table: Table, seat: Seat) => number;
}

export interface Expansion {
  readonly id: string;
  readonly title: string;
  readonly cards: readonly Card[];
  /** What its rules do for the cards with each keyword, for their rules text. */
  readonly keywords: Readonly<Record<string, string>>;
  /** Further effects for cards of other sets. */
  readonly amendments: Readonly<Record<CardId, readonly StandingEffect[]>>;
  /** A starter for each side. */
  readonly decks: readonly BuiltInDeck[];
  readonly extend: (rules: Rules) => Rules;
}

/** The cards and rules of one match. */
export interface Book {
  readonly version: RulesVersion;
  readonly pool: Pool;
  readonly rules: Rules;
}
