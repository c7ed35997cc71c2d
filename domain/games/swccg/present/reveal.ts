import type { Seat, Viewer } from "../../../engine/seats.ts";
import type { CardId } from "../cards/format.ts";
import {
  INNER_EVENTS,
  type InnerEvent,
  type PublicEvent,
  type SecretEvent,
  type SwccgEvent,
} from "../table/events.ts";
import type { Pile, Ref } from "../table/state.ts";
import type { StepName } from "../table/steps.ts";

/** A secret event as anyone sees it; `cards` is there only for those who may know them. */
interface Glimpse {
  readonly type: SecretEvent["type"];
  readonly seat: Seat;
  readonly owner: Seat;
  readonly pile: Pile;
  /** Where cards went, if they were shifted. */
  readonly to?: Pile;
  readonly on?: Ref;
  readonly count: number;
  readonly cards?: readonly CardId[];
}

export type SeenEvent = PublicEvent | Glimpse;

function isWitness(event: SecretEvent, viewer: Viewer): boolean {
  const isBlind =
    event.type === "CardsShifted"
      ? event.pile !== "hand" && event.to !== "hand"
      : event.type === "PileShuffled";
  return viewer === "open" || (viewer === event.seat && !isBlind);
}

function isInner(event: SwccgEvent): event is InnerEvent {
  return INNER_EVENTS.some((type) => type === event.type);
}

function glimpse(event: SecretEvent, viewer: Viewer): Glimpse {
  const { type, seat, pile, count, cards } = event;
  const seen = {
    type,
    seat,
    owner: "owner" in event ? event.owner : seat,
    pile,
    count,
    ...("to" in event && { to: event.to }),
    ...("on" in event && event.on !== undefined && { on: event.on }),
  };
  return isWitness(event, viewer) ? { ...seen, cards } : seen;
}

export function secretFields(event: SwccgEvent, viewer: Viewer): string[] {
  if (event.type === "StepsChanged") return ["kept", "added"];
  if (event.type === "InsertPlaced") return ["below"];
  return "cards" in event && !isWitness(event, viewer) ? ["cards"] : [];
}

export function reveal(event: SwccgEvent, viewer: Viewer): SeenEvent | undefined {
  if (isInner(event)) return undefined;
  return "cards" in event ? glimpse(event, viewer) : (event satisfies PublicEvent);
}

const UPSETTING: readonly SeenEvent["type"][] = [
  "InterruptPlayed",
  "Reacted",
  "Cancelled",
  "BattleStarted",
  "DrainStarted",
  "WeaponFired",
  "ActionTaken",
  "CardDeployed",
  "CardMoved",
  "SystemMoved",
  "CardStolen",
];
/** A step that is left over must not play a later turn, and nobody can tell when an insert will come up. */
const UPHEAVALS: readonly SeenEvent["type"][] = ["TurnBegan", "InsertSurfaced"];
/** Each has the seat that suffers it. */
const BLOWS: readonly SeenEvent["type"][] = ["CardBarred", "ForceOwed", "InsertSurfaced", "CardDisarmed"];
/** Each has the seat that does it. */
const ASSAULTS: readonly SeenEvent["type"][] = ["BattleStarted", "Cancelled", "CardStolen", "BlownAway"];

/** Whether an event is a blow to the seat: a battle or attack, a loss, or a card of theirs held or taken off. */
export function befalls(event: SeenEvent, seat: Seat): boolean {
  if (!("seat" in event)) return false;
  if (event.type === "CardMoved") return event.how === "capture" && event.seat !== seat;
  if (event.seat !== seat) return ASSAULTS.includes(event.type);
  if (event.type === "AttackStarted") return event.prey !== undefined;
  if (event.type === "CardLeft") return event.forfeitedFor === undefined;
  return BLOWS.includes(event.type);
}

/** Whether the other player did something that steps written ahead could not have reckoned with. */
export function changesPlans(event: SeenEvent, seat: Seat): boolean {
  if (UPHEAVALS.includes(event.type)) return true;
  if (UPSETTING.includes(event.type)) return "seat" in event && event.seat !== seat;
  return (event.type === "CardLeft" || event.type === "CardBarred") && befalls(event, seat);
}

/** A window shows whether a player has a response, and an operation may lay a pile open to a search. */
const TELLING_STEPS: readonly StepName[] = [
  "window",
  "operation",
  "retrieve",
  "bluff-called",
  "deploy-aside",
];
/** Any other event, and so any new one, is taken to show something. */
const HARMLESS: readonly SwccgEvent["type"][] = [
  "PhaseBegan",
  "ForceActivated",
  "ForceUsed",
  "CardMoved",
  "CardsMarked",
  "ShipsDocked",
];

export function showsNothingNew(event: SwccgEvent): boolean {
  if (event.type === "ForceActivated" && event.isRisky) return false;
  if (event.type !== "StepsChanged") return HARMLESS.includes(event.type);
  return !TELLING_STEPS.some((name) => event.added.at(-1)?.do === name);
}
