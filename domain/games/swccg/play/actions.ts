import { sumBy, uniq } from "es-toolkit";
import type { Seat } from "../../../engine/seats.ts";
import { type Action, isMandatory, type Timing } from "../cards/effects.ts";
import type { Operation } from "../cards/operations.ts";
import { distinctCards, type HandAction, handActionsOf } from "../cards/pool.ts";
import { operationsIn } from "../cards/program.ts";
import { describeOperations } from "../cards/text/labels.ts";
import { actionOf, activeEffects } from "../table/effects.ts";
import { mayUse } from "../table/equipment.ts";
import { hasFlag, isImmuneTo } from "../table/flags.ts";
import { isMeantBy } from "../table/placements.ts";
import { asPiece, isPlace, select, selects } from "../table/selectors.ts";
import { NOWHERE, type Piece, type Ref } from "../table/state.ts";
import { arrivingEffects, pending, type Trigger, type Use } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { gameKey, grabbersOf, mayPlayAgain, MOST_PLAYS_A_TURN } from "../table/uniqueness.ts";
import { allHold } from "../table/values.ts";
import { ruleOf } from "./operations.ts";
import { matching } from "./pile-operations.ts";
import { type Choice, price } from "./question.ts";
import { mayTarget, numberOf, occasionKey, ownPiece, sourceOf, wholeOf } from "./use.ts";

/** Each use leaves a mark on the card. */
const MOST_TIMES = 20;

/** A moment at which a player may act. */
export interface Opportunity {
  readonly seat: Seat;
  readonly timings: readonly Timing[];
  readonly here: Ref;
  readonly trigger?: Trigger;
}

/** An action that a site lends to its neighbours is counted at each apart, and some are counted for each battle. */
export function actedMark(table: Table, use: Use): `acted:${string}` {
  const { seat, index, ref, here } = use;
  const isLent = table.find(ref)?.facts.type === "location" && here !== ref;
  const place = actionOf(table, use).limit === "battle" ? table.state.battle?.at : isLent ? here : undefined;
  return `acted:${seat}:${index}${place === undefined ? "" : `@${place}`}`;
}

export function timesTaken(table: Table, use: Use): number {
  const mark = actedMark(table, use);
  return (table.find(use.ref)?.marks ?? []).filter((other) => other === mark || other.startsWith(`${mark}:`))
    .length;
}

/** The cards that a trigger is about, whether or not they are on the table. */
function subjectsOf(table: Table, { on, at = NOWHERE, seat, card, subjects = [] }: Trigger): Piece[] {
  const { steps } = table.state;
  const pendingCard =
    on === "interrupt"
      ? pending(steps, on)?.use.card
      : on === "destiny"
        ? pending(steps, on)?.draws.at(-1)?.card
        : undefined;
  const id = card ?? pendingCard;
  return id === undefined
    ? subjects.flatMap((ref) => table.find(ref) ?? [])
    : [asPiece(table, table.pool.card(id), { at }, seat)];
}

function isOccasionFor(table: Table, use: Use, { about }: Action): boolean {
  const { trigger } = use;
  if (trigger === undefined) return about === undefined;
  if (trigger.answered?.includes(occasionKey(use))) return false;
  const answered = trigger.on === "interrupt" ? pending(table.state.steps, "interrupt")?.use : undefined;
  const card = table.pool.card(use.card);
  if (answered) {
    const interrupt = asPiece(
      table,
      table.pool.card(answered.card),
      { at: trigger.at ?? NOWHERE },
      answered.seat,
    );
    const isShielded = actionOf(table, answered).immuneTo?.some((tag) => card.tags.has(tag));
    const isGrabbed = card.tags.has("grabber") && pending(table.state.steps, "discard")?.isGone;
    if (isShielded || isGrabbed || isImmuneTo(table, interrupt, card)) return false;
  }
  const source = { ...sourceOf(table, use), seesUndercover: true };
  return !about || subjectsOf(table, trigger).some((subject) => selects(table, source, subject, about));
}

/** Whether it takes cards from a pile that an earlier operation fills. */
function isFed(operation: Operation, before: readonly Operation[]): boolean {
  return (
    operation.op === "move-cards" &&
    before.some(
      (earlier) =>
        earlier.op === "move-cards" && earlier.whose === operation.whose && earlier.to === operation.from,
    )
  );
}

/** Operations that come after something is named or chosen cannot be judged beforehand. */
function isWorthStarting(table: Table, use: Use, action: Action, cost: number): boolean {
  const last = action.do.findIndex(
    (operation) =>
      ("as" in operation && operation.as !== undefined) || operation.op === "if" || operation.op === "choose",
  );
  const judged = (last < 0 ? action.do : action.do.slice(0, last + 1)).filter(
    (operation, index) => !isFed(operation, action.do.slice(0, index)),
  );
  const isPossible = (operation: Operation): boolean =>
    ruleOf(operation).isPossible(table, use, operation, cost);
  // What happens as soon as its conditions hold does as much as it can.
  return action.when.includes("always") ? judged.some(isPossible) : judged.every(isPossible);
}

/** With what cards that have grabbed its title add. */
export function costOf(table: Table, use: Use): number {
  const grabbers = use.ref === undefined ? grabbersOf(table, table.pool.card(use.card), "taxes-copies") : [];
  const cost = wholeOf(table, use, actionOf(table, use).cost ?? 0);
  const isFree =
    cost > 0 &&
    use.ref === undefined &&
    hasFlag(table, asPiece(table, table.pool.card(use.card)), "deploys-free");
  return (isFree ? 0 : cost) + sumBy(grabbers, ({ stack = [] }) => stack.length + 1);
}

function isUsedUp(table: Table, use: Use, { limit, times = 1 }: Action): boolean {
  if (table.state.spent.includes(gameKey(use.seat, use.card, use.index))) return true;
  if (use.ref === undefined) return false;
  // Only actions without a limit could reach this.
  if (limit === "each-time") return table.state.actions >= MOST_PLAYS_A_TURN;
  return timesTaken(table, use) >= Math.min(MOST_TIMES, numberOf(table, use, times));
}

/** The action once for each target that it could have; none if it cannot be taken. Public facts only. */
export function targetedUses(table: Table, use: Use): Use[] {
  const action = actionOf(table, use);
  const { where, target, about } = action;
  if (isUsedUp(table, use, action)) return [];
  if (where && !isPlace(table, sourceOf(table, use), use.trigger?.at ?? use.here, where)) return [];
  if (!isOccasionFor(table, use, action)) return [];
  // With `about`, the target is some other card than the one that the window concerns.
  const subjects = about || use.trigger?.on === "attack" ? undefined : use.trigger?.subjects;
  const uses = target
    ? select(table, sourceOf(table, use), target)
        .filter(
          (piece) => isMeantBy(table, target, piece) && table.find(piece.ref) && mayTarget(table, use, piece),
        )
        .filter((piece) => subjects?.includes(piece.ref) ?? true)
        .map((piece) => ({ ...use, target: piece.ref }))
    : [use];
  const source = isMandatory(action) ? undefined : ownPiece(table, use);
  return uses.filter((aimed) => {
    if (source && aimed.target !== undefined && !mayUse(table, source, { target: aimed.target }))
      return false;
    if (action.while && !allHold(table, sourceOf(table, aimed), action.while)) return false;
    const cost = costOf(table, aimed);
    return table.canPay(use.seat, cost) && isWorthStarting(table, aimed, action, cost);
  });
}

function fits(action: Action, { timings }: Opportunity): boolean {
  return action.when.some((timing) => timings.includes(timing));
}

/** The cards that the action could fall on, as far as can be told before it starts. */
function victimsOf(table: Table, action: Action, uses: readonly Use[]): Ref[] {
  const selectors = operationsIn(action).flatMap((operation) => {
    if (operation.op === "pick") return "cards" in operation.from ? operation.from.cards : [];
    return "of" in operation && operation.of && operation.op !== "remember" ? operation.of : [];
  });
  return uniq(
    uses.flatMap(
      (use) =>
        use.target ??
        selectors.flatMap((of) => select(table, sourceOf(table, use), of).map(({ ref }) => ref)),
    ),
  );
}

function choiceOf(table: Table, use: Use): Choice[] {
  const uses = targetedUses(table, use);
  const [first, second] = uses;
  if (first === undefined) return [];
  const card = table.pool.card(use.card);
  const action = actionOf(table, use);
  const actions = (card.effects ?? []).filter((effect) => effect.kind === "action");
  const mode = actions.length > 1 ? `:${"abcdefgh".charAt(actions.indexOf(action))}` : "";
  const target = second === undefined ? first.target : undefined;
  const [verb, who] =
    use.ref === undefined ? ["play", `Play ${card.title}`] : ["use", `Use ${table.name(use.ref)}`];
  const aim = target === undefined ? "a target" : table.name(target);
  const what =
    action.name === undefined
      ? describeOperations(table.pool.cards, action.do, aim)
      : `${action.name}${target === undefined ? "" : `: ${aim}`}`;
  const cost = Math.min(...uses.map((aimed) => costOf(table, aimed)));
  return [
    {
      id: `${verb}:${use.ref ?? card.slug}${mode}`,
      label: `${who}: ${what}${cost > 0 ? ` (${price(cost)})` : ""}`,
      data: {
        action: verb,
        card: card.id,
        ref: use.ref,
        target,
        cost,
        victims: victimsOf(table, action, uses),
        does: operationsIn(action).map(({ op }) => op),
      },
      act: (play) => play.next({ do: "target", use }),
    },
  ];
}

function tableUses(table: Table, opportunity: Opportunity, mandatory: boolean): Use[] {
  const { seat, trigger } = opportunity;
  const arriving = arrivingEffects(table.state.steps);
  return activeEffects(table)
    .action.filter(({ effect }) => isMandatory(effect) === mandatory && fits(effect, opportunity))
    .filter(
      ({ seat: owner, effect: { who }, piece }) =>
        (who === "either" || (owner === seat) === (who === undefined)) &&
        (mandatory || mayUse(table, piece)) &&
        !arriving.includes(piece.ref),
    )
    .map(({ piece, index, here }) => ({
      seat,
      card: piece.card,
      ref: piece.ref,
      index,
      // For a card on its owner's side of the table, "here" is where the thing that it answers is.
      here: here === NOWHERE && table.has("whole-card-language") ? opportunity.here : here,
      trigger,
    }));
}

export function tableActionChoices(table: Table, opportunity: Opportunity): Choice[] {
  return tableUses(table, opportunity, false).flatMap((use) => choiceOf(table, use));
}

/** The first action that must now be taken, if there is one. */
export function triggeredUse(table: Table, opportunity: Opportunity): Use | undefined {
  return tableUses(table, opportunity, true).find((use) => targetedUses(table, use).length > 0);
}

function handUses(table: Table, actions: readonly HandAction[], opportunity: Opportunity): Use[] {
  const { seat, here, trigger } = opportunity;
  return actions
    .filter(({ card, action }) => fits(action, opportunity) && mayPlayAgain(table, card))
    .map(({ card, index }) => ({ seat, card: card.id, index, here, trigger }));
}

/** An interrupt that starts by giving up a card of some kind needs one in the hand. Only its player can know. */
function holdsWhatItTakes(table: Table, use: Use): boolean {
  const [first] = actionOf(table, use).do;
  if (first?.op !== "move-cards" || first.whose !== "own" || first.from !== "hand" || !first.cards)
    return true;
  return matching(table, use.seat, "hand", first.cards).length > 0;
}

export function interruptChoices(table: Table, opportunity: Opportunity): Choice[] {
  const hand = distinctCards(table.pool, table.player(opportunity.seat).hand);
  return handUses(table, hand.flatMap(handActionsOf), opportunity)
    .filter((use) => holdsWhatItTakes(table, use))
    .flatMap((use) => choiceOf(table, use));
}

/** Rule 7.4: whether the player has a hand, and some interrupt of the match's sets, or a card that they stole, could be played from one. */
export function couldInterrupt(table: Table, opportunity: Opportunity): boolean {
  const { hand, side, stolen = [] } = table.player(opportunity.seat);
  if (hand.length === 0) return false;
  const actions = [
    ...opportunity.timings.flatMap((timing) => table.pool.handActions(side, timing)),
    ...stolen.flatMap((id) => handActionsOf(table.pool.card(id))),
  ];
  return handUses(table, actions, opportunity).some((use) => targetedUses(table, use).length > 0);
}
