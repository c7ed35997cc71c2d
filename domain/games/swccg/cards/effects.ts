import type { Side } from "./format.ts";
import type { Operation } from "./operations.ts";
import type { Condition, Party, Place, Selector, Traits, Value } from "./selection.ts";

// What a card does: standing effects, and actions.

export const CARD_STATS = [
  "power",
  "forfeit",
  "armor",
  "maneuver",
  "hyperspeed",
  "landspeed",
  "walk-cost",
  "ability",
  "defense",
  "destiny",
  "weapon-destiny",
  "fire-cost",
  "deploy-cost",
] as const;
export type CardStat = (typeof CARD_STATS)[number];

export const SIDE_STATS = [
  "total-power",
  "battle-power",
  "force-drain",
  "generation",
  "battle-destiny",
  "total-battle-destiny",
  "power-draws",
  "attrition",
  "ability-needed",
  "battle-ability",
  "total-ability",
  "control-ability",
  "minimum-draws",
  "weapon-destiny",
  "battle-cost",
  "drain-cost",
  "entry-cost",
  "attack-run",
  "primary-ignition",
] as const;
export type SideStat = (typeof SIDE_STATS)[number];

export const FLAGS = [
  "deploys-free",
  "cannot-deploy",
  "cannot-move",
  "may-move",
  "moves-free",
  "cannot-enter",
  "any-number-of-weapons",
  "any-number-of-devices",
  "hits-reset-forfeit",
  "salvaged-when-hit",
  "reacts-by-moving",
  "reacts-away",
  "silenced",
  "doubled",
  "double-power",
  "counts-hands",
  "no-battle-ability",
  "must-be-forfeited",
  "cannot-carry-weapons",
  "cannot-use-weapons",
  "transfers-free",
  "free-to-warriors",
  "fires-free",
  "fires-adjacent",
  "fires-twice",
  "cannot-be-stolen",
  "sheltered",
  "both-pay",
  "deploys-for-one",
  "absorbs-losses",
  "forfeits-from-hand",
  "drains-from-reserve",
  "makes-unique",
  "taxes-copies",
] as const;
export type Flag = (typeof FLAGS)[number];

/** What holds for a player, and not for a card. */
export const SIDE_RULES = [
  "cannot-activate",
  "no-generation",
  "needs-no-presence",
  "losses-halved",
  "losses-halved-down",
  "lost-pile-face-down",
  "borrows-force",
  "power-doubled",
  "no-attrition",
  "no-primary-ignition",
] as const;
export type SideRule = (typeof SIDE_RULES)[number];

export const TIMINGS = [
  "any-time",
  "own-control",
  "opponent-control",
  "own-deploy",
  "own-battle-phase",
  "own-move",
  "own-draw",
  "attacking",
  "defending",
  "own-battle",
  "opponent-battle",
  "own-drain",
  "opponent-drain",
  "opponent-deployment",
  "own-deployment",
  "own-equipment",
  "opponent-equipment",
  "opponent-effect",
  "opponent-interrupt",
  "own-interrupt",
  "interrupt-resolved",
  "own-loss",
  "opponent-battle-loss",
  "own-destiny",
  "opponent-destiny",
  "aimed-destiny",
  "own-react",
  "opponent-react",
  "opponent-jump",
  "opponent-transport",
  "weapon-fired",
  "shot-resolved",
  "threat",
  "card-hit",
  "card-disarmed",
  "card-leaving",
  "card-lost",
  "card-forfeited",
  "card-moved",
  "cover-broken",
  "opponent-about-to-draw",
  "battle-totals",
  "battle-decided",
  "damage",
  "battle-ended",
  "after-battle",
  "creature-attack",
  "attack-run",
  "own-turn-start",
  "own-turn-end",
  "opponent-turn-end",
  "own-control-start",
  "always",
  "deployed",
  "lost",
  "drawn",
  "shot",
  "surfaced",
] as const;
export type Timing = (typeof TIMINGS)[number];

/** What befalls the card itself. Such an action happens at once, with no window. */
export const OWN_TIMINGS = ["deployed", "lost", "drawn", "shot", "surfaced"] as const satisfies Timing[];

interface EffectBase {
  /** The side whose effect this is. Without it, each side has a location's effect, and a character's is its owner's. */
  readonly for?: Side;
  readonly while?: readonly Condition[];
  /** It works while its card is undercover, and only then. */
  readonly undercover?: boolean;
  /** It works while its card is switched off or on a captive, and only then. */
  readonly dormant?: boolean;
}

export interface Modify extends EffectBase {
  readonly kind: "modify";
  readonly of: Selector;
  readonly by: Readonly<Partial<Record<CardStat, number>>>;
  readonly per?: Value;
}

/** Fixes values, whatever else would change them. */
interface Reset extends EffectBase {
  readonly kind: "reset";
  readonly of: Selector;
  readonly stats: readonly CardStat[];
  readonly to: Value;
}

export interface Adjust extends EffectBase {
  readonly kind: "adjust";
  readonly stat: SideStat;
  readonly by: number;
  readonly at?: Place;
  readonly per?: Value;
  readonly whose?: Party;
  /** Copies of the card add up. */
  readonly cumulative?: boolean;
}

interface Immunity extends EffectBase {
  readonly kind: "immunity";
  readonly of: Selector;
  /** With neither, the immunity is total. */
  readonly below?: number;
  readonly exactly?: number;
}

/** Cards with one of the tags cannot deploy on these, target them or change their values. */
interface Protect extends EffectBase {
  readonly kind: "protect";
  readonly of: Selector;
  readonly from: readonly string[];
}

export interface Grant extends EffectBase {
  readonly kind: "flag";
  readonly of: Selector;
  readonly flag: Flag;
  /** Where a react, a move or a Force drain must be, for the flags that concern those. */
  readonly at?: Place;
}

export interface Decree extends EffectBase {
  readonly kind: "rule";
  readonly rule: SideRule;
  readonly whose?: Party;
  readonly at?: Place;
}

export interface DeployReact extends EffectBase {
  readonly kind: "deploy-react";
  /** `self` works from the hand; `any` works from the table, for every card in the hand that fits `only`. */
  readonly cards: "self" | "any";
  readonly only?: Traits;
  readonly to: Place;
  readonly discount?: number;
  /** A pilot who comes with it is free too. */
  readonly free?: boolean;
}

/** Something that a player chooses to do: once a turn from the table, or by playing a card from the hand. */
export interface Action extends EffectBase {
  readonly kind: "action";
  readonly when: readonly Timing[];
  /** Where the battle, drain or deployment must be. */
  readonly where?: Place;
  /** What the card that was just played, drawn, hit or lost must be. */
  readonly about?: Selector;
  /** What its option is called. Without it, the option says all that the action does. */
  readonly name?: string;
  /** Who takes it, if not the card's owner. */
  readonly who?: "opponent" | "either";
  /** It happens by itself: a trigger. */
  readonly mandatory?: boolean;
  readonly cost?: Value;
  /** Without either, an action on the table is taken once a turn. */
  readonly limit?: "game" | "battle" | "each-time";
  readonly times?: Value;
  /** Where an interrupt that is "used or lost" goes. */
  readonly pile?: "used" | "lost";
  readonly immuneTo?: readonly string[];
  readonly target?: Selector;
  readonly do: readonly Operation[];
}

export type StandingEffect = Modify | Reset | Adjust | Immunity | Protect | Grant | Decree | DeployReact;
export type Effect = StandingEffect | Action;

/** An action that only moves a card can be repeated, since each card has one regular move. */
export function isRepeatable(action: Action): boolean {
  return action.limit === undefined && action.do.every(({ op }) => op === "relocate");
}

export function isMandatory({ mandatory, when }: Action): boolean {
  return mandatory === true || when.includes("always") || OWN_TIMINGS.some((timing) => when.includes(timing));
}

export function deploysItsCard(effect: Effect): boolean {
  return effect.kind === "action" && effect.do[0]?.op === "deploy-this";
}

export function changesCostsAlone({ by }: Modify): boolean {
  return Object.keys(by).every((stat) => stat.endsWith("-cost"));
}
