import type { Side } from "./format.ts";

// How a card names other cards, places, numbers and circumstances.

/** Seen from the player whose effect it is. */
export type Party = "own" | "opponent";

/** What a card is, wherever it lies. A tag is its type, subtype, title, persona, an icon or a keyword. */
export interface Traits {
  readonly side?: Party;
  readonly all?: readonly string[];
  readonly any?: readonly string[];
  readonly none?: readonly string[];
  readonly minAbility?: number;
  readonly maxAbility?: number;
  /** Letters that its title holds. */
  readonly titled?: string;
}

export const RELATIONS = [
  "here",
  "adjacent",
  "here-or-adjacent",
  "within-two",
  "next-step",
  "away-from-battle",
  "same-planet",
  "in-orbit",
  "inside",
  "elsewhere",
] as const;
export const STATES = [
  "present",
  "alone",
  "in-battle",
  "piloted",
  "attacking",
  "defending",
  "hit",
  "hit-instead",
  "undercover",
  "piloting",
  "passenger",
  "new",
  "unmoved",
  "captive",
  "imprisoned",
  "ionized",
  "leading",
  "matched",
  "driving",
  "mobile",
  "able",
  "loaded",
  "unburdened",
  "stolen",
  "usable",
  "newcomer",
  "fresh",
  "arriving",
] as const;
export const KINSHIPS = ["self", "other", "host", "ship", "carrier", "aboard", "beside", "sought"] as const;

/** Picks locations. Selectors hold places and places hold traits, so nesting ends by construction. */
export interface Place extends Traits {
  /** `next-step` is one step's walk away, and `inside` a site within this card's host. */
  readonly is?: (typeof RELATIONS)[number];
  /** Reckons `is` from where a named card is, and not from here. Alone it means that very location. */
  readonly named?: string;
  readonly occupiedBy?: Party;
  readonly parsec?: number;
  /** A site under nighttime conditions. */
  readonly night?: boolean;
  readonly controlledBy?: Party;
  readonly unoccupiedBy?: Party;
  readonly holds?: Traits;
  readonly planetHas?: Traits;
  /** A card at any location of its planet. */
  readonly planetHolds?: Traits;
}

/** Picks cards on the table, other than locations. */
export interface Selector extends Traits {
  /**
   * `ship` is what this card (or its host) pilots, and `carrier` what it is aboard. `aboard` is all that it carries,
   * `beside` all that is present with it, and `sought` the cards that it remembers.
   */
  readonly is?: (typeof KINSHIPS)[number];
  /** Reckons `is` from a named card, or from this one's `host` or `ship`. */
  readonly from?: string;
  readonly at?: Place;
  readonly state?: readonly (typeof STATES)[number][];
  /** `target`, `subject`, `victim`, or a name that an operation has given with `as`. */
  readonly named?: string;
  /** What is, or is not, aboard it or deployed on it; and what it is aboard or deployed on. */
  readonly carrying?: Traits;
  readonly lacking?: Traits;
  readonly on?: Traits;
  readonly presentWith?: Traits;
  /** What a `note` has put on it this turn. */
  readonly noted?: string;
  readonly pilotedBy?: Traits;
  readonly soughtBy?: Traits;
  /** The name of a site that its regular move could take it to on foot. */
  readonly walksTo?: string;
  /** The name of a ship. This one has seats for all its own characters there who can leave, and for their captives. */
  readonly roomFor?: string;
  /** It also reaches captives, undercover spies and cards that are switched off. */
  readonly inactive?: boolean;
}

export type Count = { readonly cards: Selector } | { readonly locations: Place };

export const MEASURES = [
  "power",
  "ability",
  "forfeit",
  "defense",
  "maneuver",
  "destiny",
  "pilot-ability",
  "deploy-cost",
  "weapon-destiny",
  "free-seats",
  "passenger-seats",
] as const;
export const FIGURES = [
  "drawn",
  "battle-destiny",
  "battle-draws",
  "total-power",
  "generation",
  "life-force",
  "drained",
  "borrowed",
  "usable-force",
] as const;
export const CARD_PILES = ["reserve", "force", "used", "lost", "hand"] as const;
export type CardPile = (typeof CARD_PILES)[number];

/** The ways in which a response can change an interrupt that has yet to resolve. The interrupt says what each does. */
export const SWAYS = ["extra-draws", "bonus", "factor", "free-pick"] as const;
export type Sway = (typeof SWAYS)[number];

/** What changes from moment to moment. Only an action can read it, so no standing effect can rest on itself. */
export type Reading =
  | { readonly stat: (typeof MEASURES)[number]; readonly of: Selector; readonly highest?: boolean }
  | { readonly size: CardPile; readonly whose: Party }
  | { readonly figure: (typeof FIGURES)[number]; readonly whose?: Party };

/** A number, or the name of one. A failed destiny draw leaves none, and then no comparison holds. */
export type Value =
  | number
  | string
  | Count
  | Reading
  | { readonly icons: Side; readonly at: Place }
  | { readonly parsec: Place }
  | { readonly stacked: Selector }
  | { readonly swayed: Sway }
  /** A number on the card, which doubles with it. */
  | { readonly printed: number }
  | { readonly sum: readonly Value[] }
  | { readonly product: readonly Value[] }
  | { readonly least: readonly Value[] }
  /** How far apart two numbers are. */
  | { readonly gap: readonly [Value, Value] };

export const COMPARISONS = ["<", "<=", "=", ">=", ">"] as const;
export const MOMENTS = [
  "battle",
  "no-battle",
  "own-turn",
  "opponent-turn",
  "victory",
  "defeat",
  "control-phase",
  "move-phase",
  "before-battles",
  "battle-destiny",
] as const;

export type Condition =
  | { readonly compare: readonly [Value, (typeof COMPARISONS)[number], Value] }
  | { readonly during: (typeof MOMENTS)[number] }
  | { readonly some: Count; readonly atLeast?: number }
  | { readonly no: Count }
  | { readonly either: readonly Count[] }
  | { readonly fewer: Count; readonly than: Count }
  /** Something that this card has, or has not, remembered. */
  | { readonly fact: string; readonly not?: boolean };
