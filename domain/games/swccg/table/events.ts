import type { Seat } from "../../../engine/seats.ts";
import type { CardStat } from "../cards/effects.ts";
import type { CardId } from "../cards/format.ts";
import type { Affliction } from "../cards/operations.ts";
import type { Traits } from "../cards/selection.ts";
import type {
  BattleBoost,
  Boost,
  Debt,
  Ending,
  Lasting,
  LifePile,
  Mark,
  OwnPile,
  Passing,
  Phase,
  Pile,
  Position,
  Ref,
  Tally,
} from "./state.ts";
import type { Names, Step } from "./steps.ts";

type Fact<Type extends string, Fields = unknown> = Readonly<{ type: Type } & Fields>;
/** A fact about one player or their card. */
type Deed<Type extends string, Fields = unknown> = Fact<Type, { seat: Seat } & Fields>;

export const MOVE_KINDS = [
  "walk",
  "jump",
  "fly",
  "shuttle",
  "land",
  "take-off",
  "transit",
  "board",
  "leave",
  "change-seat",
  "cross",
  "transfer",
  "relocate",
  "transport",
  "recall",
  "capture",
  "release",
  "enter",
  "exit",
  "attach",
] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

export const CANCELLABLES = [
  "drain",
  "destiny",
  "interrupt",
  "react",
  "battle",
  "attempt",
  "fired",
  "attack",
] as const;
export type Fate = "lost" | "used" | "hand" | "out" | "stack";

/** Everything in these is known to everyone. */
export type PublicEvent =
  | Deed<"LocationChosen">
  | Fact<"LocationsClashed", { card: CardId }>
  | Deed<"CoverRefused">
  | Deed<"TurnBegan", { turn: number }>
  | Fact<"PhaseBegan", { phase: Phase }>
  | Fact<"UsedPilesRecirculated">
  /** With an insert in the Reserve Deck, activating shows where it is not. */
  | Deed<"ForceActivated", { count: number; isRisky?: true }>
  | Deed<"ForceUsed" | "ForceOwed", { count: number }>
  | Deed<"ForceLost", { from: LifePile | "hand"; card: CardId; inBattle?: true }>
  | Deed<"LossReduced" | "LossRaised", { by: number; inBattle?: true }>
  | Deed<
      "LocationDeployed",
      { card: CardId; from: Pile; ref: Ref; planet: string; before?: Ref; vehicle?: Ref }
    >
  | Deed<"LocationLost" | "BlownAway", { ref: Ref }>
  | Deed<"SitesRearranged", { refs: readonly Ref[] }>
  /** `renamed` is its new ref, if the cover has another title. */
  | Deed<"LocationCovered", { card: CardId; from: Pile; ref: Ref; renamed?: Ref }>
  | Deed<"CardDeployed", { card: CardId; from: Pile; on?: Ref; ref: Ref; to: Position }>
  | Deed<"CardMoved", { ref: Ref; how: MoveKind; to: Position }>
  | Deed<"ShipsDocked", { ships: readonly Ref[] }>
  | Deed<"CardLeft", { ref: Ref; to: Fate; on?: Ref; forfeitedFor?: number }>
  | Deed<"DrainStarted" | "Reacted", { location: Ref }>
  | Deed<"BattleStarted", { location: Ref; among?: readonly Ref[] }>
  | Deed<"BattleClosed", { to: Traits }>
  | Deed<"AttackStarted", { creature: Ref; prey?: Ref }>
  /** An attack, an Attack Run or a shot at a planet: it succeeds if `total` is more than `against`. */
  | Deed<"ContestDecided", { card: CardId; total: number | null; against: number }>
  | Deed<"DrainRaised", { by: number }>
  | Deed<"Cancelled", { what: (typeof CANCELLABLES)[number]; card?: CardId; pilot?: CardId }>
  | Deed<"DestinyDrawn", { card: CardId; value: number }>
  | Deed<"DestinyFailed">
  | Deed<"AsteroidsFaced" | "CardBarred", { ref: Ref }>
  | Deed<"WeaponFired" | "ShotRetargeted", { ref: Ref; target: Ref }>
  | Deed<"ShotResolved", { target: Ref; total: number | null; defense: number; hit: boolean }>
  | Deed<"BattleDestinyTotalled", { total: number; draws?: number }>
  | Deed<"BattleDestinySet" | "DestinyChanged", { value: number }>
  | Deed<"CardHit" | "CardRestored" | "CardExcluded" | "WentUndercover" | "CoverBroken", { ref: Ref }>
  | Deed<"CardDisarmed" | "InsertSurfaced", { ref: Ref }>
  | Deed<"CardAfflicted" | "CardCured", { ref: Ref; what: Affliction; by?: Ref }>
  | Deed<"LostPileTurned", { isFaceDown: boolean }>
  | Deed<"CardStolen", { ref: Ref; to: Position }>
  | Deed<"LossAbsorbed" | "ForfeitCounted", { ref: Ref; by: number }>
  | Deed<"ForfeitedFromHand", { card: CardId; value: number }>
  | Deed<"CardsPlaced", { from: Pile; to: Pile; on?: Ref; into?: Seat; shown: readonly CardId[] }>
  | Deed<"CardShown", { card: CardId }>
  | Deed<"OptionChosen", { card: CardId; label: string }>
  | Deed<"CardsPicked", { refs: readonly Ref[] }>
  | Deed<"JumpAnnounced", { ref: Ref; to: Ref }>
  | Deed<"SystemMoved", { ref: Ref; parsec: number; orbits?: Ref }>
  | Fact<"BattleDecided", { power: readonly number[]; debts: readonly Debt[]; immune: readonly Ref[] }>
  | Fact<"BattleEnded">
  | Deed<"InterruptPlayed", { card: CardId; target?: Ref }>
  | Deed<"InterruptSpent", { card: CardId; to: "used" | "lost" }>
  | Deed<"ActionTaken", { ref: Ref; target?: Ref; spends?: string }>
  | Fact<"CardBoosted", { ref: Ref; boost: Boost<CardStat> }>
  | Deed<"BattleBoosted", { boost: BattleBoost }>
  | Deed<"CardRetrieved" | "SearchFailed", { card: CardId }>
  | Fact<"GameEnded", Ending>;

export type Secret =
  | Deed<"PileShuffled" | "CardsDrawn" | "CardsRecycled", { pile: OwnPile; cards: readonly CardId[] }>
  | Deed<"CardsShifted", { pile: Pile; to: Pile; on?: Ref; inBattle?: true; cards: readonly CardId[] }>
  | Deed<"CardsSeen", { owner: Seat; pile: Pile; cards: readonly CardId[] }>;

/** Everyone learns the count. Only `seat` learns the cards, and of a shuffle nobody does. */
export type SecretEvent = Secret & { readonly count: number };

export const INNER_EVENTS = [
  "CardsMarked",
  "EffectBegan",
  "PassingBegan",
  "StepsChanged",
  "Remembered",
  "Tallied",
  "InsertPlaced",
] as const;

/** The engine's own book-keeping, which no viewer is shown. */
export type InnerEvent =
  | Fact<"CardsMarked", { refs: readonly Ref[]; mark: Mark }>
  | Fact<"EffectBegan", { lasting: Lasting }>
  | Deed<"PassingBegan", { until: Passing }>
  | Fact<"Remembered", { names: Names } & ({ ref: Ref } | { card: CardId })>
  | Deed<"Tallied", { tally: Tally; by: number }>
  | Deed<"InsertPlaced", { ref: Ref; below: number }>
  | Fact<"StepsChanged", { kept: number; added: readonly Step[] }>;

export type SwccgEvent = PublicEvent | SecretEvent | InnerEvent;
