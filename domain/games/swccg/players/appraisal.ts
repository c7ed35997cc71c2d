import { sum, sumBy } from "es-toolkit";
import { type Action, type Flag, isMandatory, type StandingEffect } from "../cards/effects.ts";
import type { Operation } from "../cards/operations.ts";
import type { PoolCard } from "../cards/pool.ts";
import { operationsIn } from "../cards/program.ts";
import type { Traits } from "../cards/selection.ts";

// What the bot makes of a card's data, so that it can play cards that it has never met.

const HINDRANCES: readonly Flag[] = [
  "cannot-deploy",
  "cannot-move",
  "cannot-enter",
  "cannot-carry-weapons",
  "cannot-use-weapons",
  "silenced",
  "no-battle-ability",
  "must-be-forfeited",
];
const BLOWS: readonly Operation["op"][] = [
  "return-to-hand",
  "lose-card",
  "steal",
  "break-cover",
  "hit",
  "exclude",
  "bench",
  "disarm",
  "afflict",
  "forfeit",
  "capture",
  "bar",
  "drive-off",
];
const AIDS: readonly Operation["op"][] = ["restore", "cure", "release", "instead"];

/** 1 if an effect helps the cards that it reaches, and -1 if it hurts them. */
function effectBias(effect: StandingEffect): number {
  if (effect.kind === "modify")
    return Math.sign(sum(Object.entries(effect.by).map(([stat, by]) => (stat.endsWith("-cost") ? -by : by))));
  if (effect.kind === "reset") return effect.to === 0 ? -1 : 1;
  if (effect.kind === "flag") return HINDRANCES.includes(effect.flag) ? -1 : 1;
  return effect.kind === "immunity" || effect.kind === "protect" ? 1 : 0;
}

/** The same for an operation. What a card does to itself is its price, and tells nothing. */
export function operationBias(operation: Operation): number {
  if (operation.op === "lasting") return effectBias(operation.effect);
  if (operation.op === "boost") return Math.sign(operation.by);
  if (AIDS.includes(operation.op)) return 1;
  const isOnItself = "of" in operation && operation.of && "is" in operation.of && operation.of.is === "self";
  return BLOWS.includes(operation.op) && !isOnItself ? -1 : 0;
}

export function actionsOf({ effects = [] }: PoolCard): Action[] {
  return effects.filter((effect) => effect.kind === "action");
}

/** The same for the card that this one is deployed on. */
export function hostBias(card: PoolCard): number {
  const { attach = [], effects = [] } = card;
  if (attach.some(({ silences, strips, to }) => silences || strips || to.side === "opponent")) return -1;
  if (attach.every(({ to }) => to.side === "own")) return 1;
  const biases = [...effects, ...attach.flatMap((way) => way.effects ?? [])].map((effect) => {
    if (effect.kind !== "action") return effectBias(effect);
    return isMandatory(effect) ? sumBy(operationsIn(effect), operationBias) : 0;
  });
  return sum(biases) < 0 ? -1 : 1;
}

/** The same for a card that it picks. */
export function targetBias(card: PoolCard): number {
  return sumBy(actionsOf(card).flatMap(operationsIn), operationBias) > 0 ? 1 : -1;
}

/** Whether an operation plainly gains its player cards or Force (1), or costs them some (-1). */
export function profitOf(operation: Operation): number {
  if (operation.op === "lose-force") return operation.who === "own" ? -1 : 1;
  if (operation.op === "lose-card" && operation.of?.is === "self") return -1;
  if (operation.op !== "move-cards") return 0;
  const { whose, from, to } = operation;
  if (to === "lost" || to === "out" || (from === "hand" && whose === "opponent"))
    return whose === "own" ? -1 : 1;
  const isGain = from === "lost" || (from === "reserve" && to !== "used" && to !== "stack");
  return isGain && whose === "own" ? 1 : 0;
}

/** As far as tags tell. */
export function couldBe({ tags }: PoolCard, { all = [], any, none = [] }: Traits): boolean {
  const has = (tag: string): boolean => tags.has(tag);
  return all.every(has) && (any?.some(has) ?? true) && !none.some(has);
}

/** Whether the character could take the seat without which the vehicle stands still. */
export function canSteer({ type, tags }: PoolCard, { capacity = {} }: PoolCard): boolean {
  return type === "character" && (capacity.driver ? !tags.has("droid") : tags.has("pilot"));
}

export function needsSteering({ type, permanentPilot, capacity = {} }: PoolCard): boolean {
  const { driver, pilot, pilotOrPassenger } = capacity;
  return type === "vehicle" && permanentPilot === undefined && Boolean(driver ?? pilot ?? pilotOrPassenger);
}
