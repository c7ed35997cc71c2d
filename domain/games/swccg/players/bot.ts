import { maxBy } from "es-toolkit";
import type { Decision, Option } from "../../../engine/decision.ts";
import type { Timing } from "../cards/effects.ts";
import type { Pool } from "../cards/pool.ts";
import { locationOf } from "../present/pieces.ts";
import type { View } from "../present/view.ts";
import { opponentOf } from "../table/state.ts";
import { actionScore, pickScore } from "./acting.ts";
import { activateLeaving, drawUpTo, ownSide } from "./orders.ts";
import { deployScore, moveScore, placeScore, steerScore } from "./placing.ts";
import { findCard, findLocation, findPiece, lead, NEVER, type Sight } from "./sight.ts";

// The bot scores each option from its own view and takes the best; the default scores 0. It spreads out
// to drain and fights when it is stronger. It never picks "cancel" or undoes a free move, so it cannot go in circles.

const HAND_SIZE = 9;
/** What a creature's destiny is likely to add. */
const USUAL_DESTINY = 3;
const LARGEST_NUMBER = 3;

function attackScore(sight: Sight, { data }: Option): number {
  const { seat } = sight.decision;
  const creature = findPiece(sight, data.ref);
  if (creature?.seat !== opponentOf(seat)) return NEVER;
  const toughness = (creature.ferocity ?? 0) + (creature.defense ?? 0) + USUAL_DESTINY;
  return (findLocation(sight, data.at)?.power[seat] ?? 0) + USUAL_DESTINY > toughness ? 3 : NEVER;
}

function replaceScore(sight: Sight, { data }: Option): number {
  const [fresh, old] = [data.card, findPiece(sight, data.ref)?.card].map((id) => {
    const { power = 0, ability = 0 } = findCard(sight, id) ?? {};
    return power + ability;
  }) as [number, number];
  return fresh > old ? 8 : NEVER;
}

/** A bluff adds to a drain, and costs nothing when it is called if it can deploy. */
function bluffScore(sight: Sight, { data }: Option): number {
  const isDraining = findLocation(sight, data.at)?.controller === sight.decision.seat;
  return isDraining && findCard(sight, data.card)?.type === "character" ? 1 : NEVER;
}

/** A spy or a seeker goes where the other side is in control, and stays there. */
function spyScore(sight: Sight, { data }: Option): number {
  const theirs = sight.view.locations.filter(
    ({ controller }) => controller === opponentOf(sight.decision.seat),
  );
  const isPosted = theirs.some(({ ref }) => ref === locationOf(sight.view, data.ref as string)?.ref);
  return !isPosted && theirs.some(({ ref }) => ref === data.at) ? 2 : NEVER;
}

function lossScore(sight: Sight, { data }: Option): number {
  const { hand, lifeForce } = ownSide(sight.decision, sight.view);
  if (data.from === "hand") return lifeForce < 10 || hand > HAND_SIZE ? 6 : 1;
  return (data.from === "force" ? 2 : 4) + (Number(data.count) > 1 && lifeForce > 15 ? 1 : 0);
}

function forfeitScore(sight: Sight, { data }: Option): number {
  const owed = sight.view.battle?.owed?.[sight.decision.seat] ?? { damage: 0, attrition: 0 };
  const waste = Math.abs(Number(data.value) - Math.max(owed.damage, owed.attrition)) / 100;
  return (data.hit ? 20 : owed.attrition > 0 || owed.damage >= Number(data.value) ? 10 : 0.9) - waste;
}

/**
 * It passes for as long as it expects to have nothing to play, so that nobody is kept waiting. As for any player,
 * that choice can tell something of its hand.
 */
function passScore({ decision, view, pool }: Sight, { data }: Option): number {
  const holds = (timings: readonly Timing[]): boolean =>
    view.hand.some(({ card }) =>
      pool
        .card(card)
        .effects?.some(
          (effect) => effect.kind === "action" && effect.when.some((when) => timings.includes(when)),
        ),
    );
  const hasWorkHere = decision.options.some(
    (option) => option.data.action === "use" || option.data.action === "play",
  );
  if (view.battle)
    return data.until === "battle" && !hasWorkHere && !holds(["attacking", "defending"]) ? 0.1 : NEVER;
  if (decision.seat === view.active) return NEVER;
  const waitsForDeployment = view.phase === "control" && holds(["opponent-deployment"]);
  return data.until === "battle" && !waitsForDeployment ? 0.1 : NEVER;
}

const always = (): number => 5;

/** By an option's `data.action`. The bot takes no other action unless it is the default. */
const SCORES: Readonly<Partial<Record<string, (sight: Sight, option: Option) => number>>> = {
  pass: passScore,
  drain: always,
  target: pickScore,
  pick: pickScore,
  release: always,
  react: always,
  retrieve: always,
  crew: always,
  site: always,
  fire: always,
  refire: always,
  call: always,
  "enter-trench": always,
  attack: attackScore,
  replace: replaceScore,
  bluff: bluffScore,
  spy: spyScore,
  steer: steerScore,
  number: (_, { data }) => (Number(data.value) > LARGEST_NUMBER ? NEVER : Number(data.value)),
  deploy: deployScore,
  place: (sight, option) => (sight.decision.kind === "route" ? moveScore : placeScore)(sight, option),
  move: moveScore,
  battle: (sight, { data }) => lead(sight, findLocation(sight, data.at)) - 0.5,
  aim: (sight, { data }) =>
    30 - Number(data.defense) - (findPiece(sight, data.ref)?.status.includes("hit") ? 20 : 0),
  play: actionScore,
  use: actionScore,
  lose: lossScore,
  forfeit: forfeitScore,
};

function score(sight: Sight, option: Option): number {
  const { decision } = sight;
  const card = findCard(sight, option.data.card);
  if (option.id === "cancel") return -Infinity;
  if (decision.kind === "start") return card?.forceIcons?.[card.side] ?? 0;
  return (
    SCORES[option.data.action as string]?.(sight, option) ?? (option.id === decision.default ? 0 : NEVER)
  );
}

export function botChoice(pool: Pool, decision: Decision, view: View): string {
  const { lifeForce } = ownSide(decision, view);
  const sight = { decision, view, pool };
  const best = maxBy(decision.options, (option) => score(sight, option))?.id ?? decision.default;
  const handSize = lifeForce > 12 ? HAND_SIZE : 0;
  const drawing = best === decision.default ? drawUpTo(decision, view, handSize, 1) : undefined;
  return activateLeaving(decision, view, 2) ?? drawing ?? best;
}
