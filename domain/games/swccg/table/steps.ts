import type { Seat } from "../../../engine/seats.ts";
import type { CardId } from "../cards/format.ts";
import type { MoveKind } from "./events.ts";
import type { Terms } from "./placements.ts";
import type { Route } from "./rules.ts";
import { opponentOf, type OwnPile, type Phase, type Position, type Ref } from "./state.ts";

/** What a response window is about. `seat` brought it about, and `subjects` are the cards that it concerns. */
export interface Trigger {
  readonly on:
    | "control"
    | "deployment"
    | "drain"
    | "battle"
    | "weapons"
    | "destiny"
    | "loss"
    | "interrupt"
    | "effect"
    | "react"
    | "reacted"
    | "jump"
    | "transport"
    | "fired"
    | "hit"
    | "lost"
    | "moved"
    | "cover"
    | "totals"
    | "outcome"
    | "turn-start"
    | "control-start"
    | "move-start"
    | "turn-end"
    | "deploy-end"
    | "equipment"
    | "resolved"
    | "attempt"
    | "shot"
    | "disarmed"
    | "leaving"
    | "battle-loss"
    | "drawing"
    | "battle-end"
    | "after-battle"
    | "attack"
    | "run";
  readonly seat: Seat;
  readonly at?: Ref;
  readonly subjects?: readonly Ref[];
  /** A card that it concerns which is not on the table. */
  readonly card?: CardId;
  /** What the card or weapon in question is aimed at, and whether that could be stolen, hit, lost or captured. */
  readonly victim?: Ref;
  readonly isThreat?: boolean;
  /** Where a card that has moved came from. */
  readonly origin?: Ref;
  readonly isForfeit?: boolean;
  /** Rule 7.6: a player has answered the start of a battle, so a card that reacts to it sets off nothing that must happen first. */
  readonly isUnderWay?: boolean;
  /** What an interrupt that has resolved had named, and the pile that it shuffled. */
  readonly names?: Names;
  readonly shuffled?: SomePile;
  /** The actions that have been taken on this occasion and work each time. */
  readonly answered?: readonly string[];
}

export interface SomePile {
  readonly owner: Seat;
  readonly pile: OwnPile;
}

/** What operations have named: numbers, cards on the table, or null for a destiny that failed. */
export type Names = Readonly<Record<string, number | null | readonly Ref[]>>;

/** One taking of a card's action. Without `ref`, the card is not on the table. */
export interface Use {
  readonly seat: Seat;
  readonly card: CardId;
  readonly ref?: Ref;
  /** The action's place among the card's effects. */
  readonly index: number;
  readonly here: Ref;
  readonly trigger?: Trigger;
  readonly target?: Ref;
  readonly names?: Names;
}

/** No card on the table has such a ref. */
export function offTableRef(card: CardId): Ref {
  return `?${card}`;
}

export function offTableCard(ref: Ref): CardId | undefined {
  return ref.startsWith("?") ? ref.slice(1) : undefined;
}

export function namesOf({ names, target, trigger }: Use): Names {
  const listed = (ref: Ref | undefined): Ref[] => (ref === undefined ? [] : [ref]);
  const subject = trigger?.subjects ?? listed(trigger?.card && offTableRef(trigger.card));
  return {
    ...trigger?.names,
    target: listed(target),
    subject,
    victim: listed(trigger?.victim),
    origin: listed(trigger?.origin),
    ...names,
  };
}

export interface Draw {
  readonly card: CardId;
  readonly value: number;
}

export interface Deployment {
  readonly seat: Seat;
  readonly card: CardId;
  readonly from: "hand" | "reserve" | "playing" | "stack";
  readonly on?: Ref;
  readonly terms?: Terms;
  /** Whether the player may still change their mind, since nothing has been shown or paid. */
  readonly optional?: boolean;
  readonly isReact?: boolean;
}

/** The steps that wait for destiny, which fills in their `draws`. */
export type AwaitingDestiny = Readonly<
  (
    | { do: "asteroid-result"; ship: Ref }
    | ({ do: "shot" } & Aimed)
    | { do: "pool-draws"; weapon: Ref }
    | { do: "power-destiny-result"; seat: Seat }
    | { do: "attack-draw" }
    | { do: "its-away" }
    | { do: "stand-by"; use: Use; system: Ref }
    | { do: "battle-destiny-result"; seat: Seat }
    | { do: "destiny-result"; use: Use; index: number }
  ) &
    Drawn
>;
/** `seekers` is the defense value of a seeker, if one can be the target. A shot `isTurned` if it was meant for another. */
type Aimed = { weapon: Ref; target: Ref; seekers?: number; isTurned?: boolean };
type Drawn = { draws?: readonly Draw[] };

/** How much each card has added to a loss. */
type Raised = { raised?: Readonly<Partial<Record<CardId, number>>> };

/** The pick of a player who has no location to start from. Logs hold it as the empty text. */
export const NO_LOCATION: CardId = "";

interface StepFields {
  /** By seat: null until picked, and `NO_LOCATION` when there is nothing left to pick. */
  start: { picks: readonly (CardId | null)[]; barred: readonly string[] };
  contest: { picks: readonly CardId[]; barred: readonly string[]; seat: Seat };
  phase: { phase: Phase };
  activate: unknown;
  act: unknown;
  "end-turn": unknown;
  drain: { seat: Seat; at: Ref; added: number; raisedBy?: readonly string[]; cancelled?: boolean };
  "lose-force": {
    seat: Seat;
    amount: number;
    fromReserve?: boolean;
    isDrain?: boolean;
    isBegun?: boolean;
  } & Raised;
  asteroids: { ship: Ref };
  "asteroid-result": { ship: Ref } & Drawn;
  place: Deployment;
  crew: Deployment & { at: Ref; cost: number };
  transfer: { ref: Ref };
  route: { ref: Ref };
  transit: { group: readonly Ref[]; to: Ref; cost: number };
  docked: { ships: readonly [Ref, Ref] };
  arrive: { ref: Ref; how: MoveKind; to: Position };
  steer: { ref: Ref };
  "move-away": { refs: readonly Ref[] };
  /** A react that has been made and can still be cancelled. `from` is where a card that moved came from, and `riders` boarded it there. */
  react: { refs: readonly Ref[]; from?: Position; riders?: readonly Ref[]; cancelled?: boolean };
  /** A card is about to react to what happens `at` a location, and `riders` have boarded it. */
  "react-move": { ref: Ref; at: Ref; route: Route; riders: readonly Ref[] };
  "react-arrived": { ref: Ref };
  "either-destiny": { seat: Seat; card: CardId };
  pick: { use: Use; index: number; picked: readonly Ref[] };
  capture: { seat: Seat; ref: Ref };
  leave: { ref: Ref; forfeitedFor?: number; isReplaced?: boolean };
  "deploy-aside": { seat: Seat; cards: readonly CardId[] };
  "ask-title": { use: Use; tag: string };
  "answer-question": { use: Use; label: string; tag: string };
  "bluff-called": { site: Ref; card: CardId };
  release: { ref: Ref };
  /** `cost` stands in for the weapon's own. */
  aim: { weapon: Ref; adding?: number; seekers?: number; cost?: number; twice?: "apart" | "together" };
  firing: Aimed & { seat: Seat; adding: number; isPooled?: boolean; cancelled?: boolean };
  refire: { weapon: Ref; adding?: number; seekers?: number; cost?: number };
  /** Several shots whose draws are added up. `waiting` have yet to fire. */
  volley: {
    waiting: readonly Ref[];
    fired: readonly Ref[];
    target: Ref;
    adding: number;
    draws: readonly Draw[];
  };
  "pool-draws": { weapon: Ref } & Drawn;
  "pick-weapons": { use: Use; index: number; picked: readonly Ref[] };
  "lose-hit": unknown;
  shot: Aimed & Drawn;
  power: unknown;
  "power-destiny": { seat: Seat };
  "power-destiny-result": { seat: Seat } & Drawn;
  "battle-destiny": { seat: Seat };
  "battle-destiny-result": { seat: Seat } & Drawn;
  outcome: unknown;
  damage: { seat: Seat };
  "battle-over": unknown;
  "end-battle": Raised;
  /** With `only`, its owner has let that creature attack before the phase ends. */
  "creatures-attack": { only?: Ref };
  /** `seat` hunts the creature, or owns its `prey`. `draws` are the creature's total, then the other side's. */
  attack: { creature: Ref; seat: Seat; prey?: Ref; draws: readonly number[]; cancelled?: boolean };
  "attack-draw": Drawn;
  "enter-trench": { use: Use; seat: Seat; entered: number };
  "choose-lead": { use: Use };
  "launch-torpedoes": { use: Use };
  "its-away": Drawn;
  "pull-up": { use: Use; total?: number | null };
  ignite: { use: Use; system: Ref };
  "stand-by": { use: Use; system: Ref } & Drawn;
  "blow-away": { seat: Seat; system: Ref };
  rearrange: { seat: Seat; placed: readonly Ref[] };
  "just-drawn": unknown;
  /** `fresh` while the latest draw can still be answered. */
  destiny: {
    seat: Seat;
    left: number;
    bonus: number;
    draws: readonly Draw[];
    fresh: boolean;
    aimedAt?: Ref;
    then: AwaitingDestiny;
  };
  window: { trigger: Trigger; seat: Seat; passes: number; isShut?: boolean };
  target: { use: Use };
  /** An action of a card on the table that threatens another, and can still be cancelled. */
  attempt: { use: Use; cancelled?: boolean };
  /** `isBegun` if some of its operations came before the responses. */
  interrupt: { use: Use; cancelled?: boolean; isBegun?: boolean };
  /** `done` is the number of the operation that comes next. */
  resolve: { use: Use; done: number };
  operation: { use: Use; index: number };
  "destiny-result": { use: Use; index: number } & Drawn;
  retrieve: { use: Use; index: number; left: number; found: boolean };
  recycle: { seat: Seat; started: boolean };
  shuffle: { seat: Seat };
  /** `isLost` overrules the card's kind. It `isGone` once it has been stacked or put on the table. */
  discard: { seat: Seat; card: CardId; isLost?: boolean; isGone?: boolean; shuffled?: SomePile };
}

export type StepName = keyof StepFields;
export type StepOf<Name extends StepName> = Name extends StepName
  ? Readonly<{ do: Name } & StepFields[Name]>
  : never;

/** Something that remains to be done, as plain data, so that a game can rest between any two steps. */
export type Step = StepOf<StepName>;

/** Rule 7.2: the other player answers first. Players then alternate until both pass. */
export function windowOn(trigger: Trigger, first: Seat = opponentOf(trigger.seat)): Step {
  return { do: "window", trigger, seat: first, passes: 0 };
}

/** The Effects whose deployment can still be cancelled. They have no result yet. */
export function arrivingEffects(steps: readonly Step[]): Ref[] {
  return steps.flatMap((step) =>
    step.do === "window" && step.trigger.on === "effect" ? (step.trigger.subjects ?? []) : [],
  );
}

/** The nearest pending step of a kind: the one that an answer concerns (7.2). */
export function pending<Name extends StepName>(steps: readonly Step[], name: Name): StepOf<Name> | undefined {
  return steps.findLast((step) => step.do === name) as StepOf<Name> | undefined;
}
