import { deploysItsCard, type Effect, type StandingEffect } from "./effects.ts";
import type { Condition, Place, Selector, Traits } from "./selection.ts";

/** The card format: one shape for our pool, for expansions and for fans' sets. See docs/swccg-card-sets.md. */

export type Side = "light" | "dark";
export const SIDE_NAMES: Readonly<Record<Side, string>> = { light: "Light", dark: "Dark" };
/** Plain text fits it, but a ref does not. */
export type CardId = string & { readonly __kind?: "card" };
/** One way to deploy on another card. The first that fits the host is used. */
export interface Attachment {
  readonly to: Selector;
  /** It is not offered when the card deploys; only the operation `attach` leads to it. */
  readonly later?: boolean;
  /** What a starship loses. It gains a seat for an astromech or a pilot in its place. */
  readonly strips?: "nav computer" | "permanent pilot";
  /** A keyword or icon that the host gains. */
  readonly grants?: string;
  /** These three are for a location. Turning it gives each side the other's icons and effects. */
  readonly turns?: boolean;
  readonly addsIcons?: Readonly<Record<Side, number>>;
  /** The effects that the site has for this card's side work at the adjacent sites too. */
  readonly expands?: boolean;
  /** Switches the host's own effects off. */
  readonly silences?: boolean;
  readonly effects?: readonly StandingEffect[];
}

export interface Shot {
  readonly cost: number;
  readonly draws: number;
  /** The types of card that it fires at. Without it, starships for a starship's weapon, and otherwise characters. */
  readonly at?: readonly CardType[];
  /** The defense value at which a seeker can be its target. */
  readonly seekers?: number;
  /** It fires as a battle starts, and not in the weapons step. */
  readonly early?: boolean;
  /** It does not hit. The card's `shot` action says what it does. */
  readonly harmless?: boolean;
  /** What each further shot in the same battle costs. */
  readonly repeats?: number;
  /** What its target must be. */
  readonly only?: Traits;
  readonly add?: readonly { readonly by: number; readonly against?: Traits }[];
}

export interface Capacity {
  readonly pilot?: number;
  readonly passenger?: number;
  readonly pilotOrPassenger?: number;
  readonly astromech?: number;
  readonly driver?: number;
  readonly vehicle?: number;
  /** How many weapons a character carries without being able to use them. */
  readonly weapons?: number;
  readonly cargo?: { readonly count: number; readonly of: string };
}

export const CARD_TYPES = [
  "location",
  "character",
  "starship",
  "vehicle",
  "creature",
  "weapon",
  "device",
  "effect",
  "interrupt",
  "epic event",
] as const;
export type CardType = (typeof CARD_TYPES)[number];

/** Rules that a card takes on by naming them. A keyword or a title of the same word brings none. */
export const CARD_RULES = [
  "deploys anywhere",
  "open to both",
  "light goes first",
  "fires from orbit",
  "dejarik",
  "holosite",
  "prison",
  "enclosed",
  "drives",
  "roams",
  "seeker",
  "squadron",
  "pair",
  "trench",
  "gate",
  "bluff rules",
] as const;
export type CardRule = (typeof CARD_RULES)[number];

/** The schema says which fields each type takes and needs. */
export interface Card {
  readonly id: CardId;
  readonly title: string;
  readonly side: Side;
  readonly type: CardType;
  /** For a weapon or device, the kind of holder that it is made for. */
  readonly subtype?: string;
  readonly uniqueness?: "unique" | "limit 2" | "limit 3" | "limit 3 per system" | "limit 1 per system";
  readonly destiny?: number;
  /** The player who draws it for destiny may take this instead. */
  readonly otherDestiny?: number;
  readonly persona?: string;
  /** The persona of a starship's permanent pilot. */
  readonly pilotPersona?: string;
  /** Cards with one of these tags cannot deploy on it, target it or cancel it. */
  readonly immuneTo?: readonly string[];
  readonly icons?: readonly string[];
  readonly keywords?: readonly string[];
  readonly rules?: readonly CardRule[];
  readonly effects?: readonly Effect[];

  readonly planet?: string;
  /** A sector among the clouds. A `city` lies lowest, and needs no system on the table. */
  readonly cloud?: "sky" | "city";
  readonly parsec?: number;
  readonly forceIcons?: Readonly<Record<Side, number>>;
  readonly transit?: Readonly<Record<Side, number>>;

  /** For a site within a vehicle: what that must be. */
  readonly inside?: Traits;

  readonly deploy?: number;
  readonly deploysTo?: Place;
  /** What must hold for it to deploy, with `here` as the place that it goes to. */
  readonly deployIf?: readonly Condition[];
  /** It neither deploys nor moves anywhere else. */
  readonly staysAt?: Place;
  readonly neverAboard?: Traits;
  readonly power?: number;
  readonly ability?: number;
  readonly forfeit?: number;
  /** The number that its own effects define. It is fixed at 0 while they are off. */
  readonly definesOwn?: "power" | "forfeit";
  readonly armor?: number;
  readonly maneuver?: number;
  readonly hyperspeed?: number;
  readonly landspeed?: number;
  /** For a creature, or a weapon or device that can be fired at. */
  readonly defense?: number;
  /** How many characters a vehicle shuttles for free, in place of its own move. */
  readonly ferries?: number;
  readonly capacity?: Capacity;
  /** For a device with a seat: who can ride in it, as on a beast. */
  readonly carries?: Traits;
  /** The ability of a starship's or vehicle's permanent pilots. */
  readonly permanentPilot?: number;

  readonly attach?: readonly Attachment[];
  readonly fire?: Shot;
  /** Without it, cards that are stacked here lie face down, and are lost with this one. */
  readonly stack?: { readonly faceUp?: boolean; readonly goesTo?: "used" };
}

export interface CardSet {
  readonly name: string;
  readonly cards: readonly Card[];
  /** Set on the sets of the published game. A fan's card can take the title of one in a `later` set. */
  readonly official?: "first" | "later";
}

export function otherSide(side: Side): Side {
  return side === "light" ? "dark" : "light";
}

/** An interrupt, or an epic event that is played like one. */
export function isPlayedOnce({ type, attach }: Card): boolean {
  return type === "interrupt" || (type === "epic event" && attach === undefined);
}

/** A location that needs another card on the table cannot be a starting location (2.2). */
export function canStart(card: Card): boolean {
  return card.type === "location" && card.subtype !== "sector" && !card.inside && !card.deployIf;
}

/** Some cards deploy only at a moment that they name. */
export function deploysNormally({ effects = [] }: Card): boolean {
  return !effects.some(deploysItsCard);
}
