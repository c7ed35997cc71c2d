import { maxBy } from "es-toolkit";
import type { Decision, Option } from "../../../engine/decision.ts";
import type { Timing } from "../cards/effects.ts";
import type { Pool, PoolCard } from "../cards/pool.ts";
import { piecesIn } from "../present/pieces.ts";
import type { LocationView, PieceView, View } from "../present/view.ts";
import { opponentOf } from "../table/state.ts";
import { activateLeaving, drawUpTo, ownSide } from "./orders.ts";

// The bot scores each option from its own view and takes the best; the default scores 0. It spreads out
// to drain, fights when it is stronger, and never picks "cancel" or a free move, so it cannot go in circles.

interface Sight {
  readonly decision: Decision;
  readonly view: View;
  readonly pool: Pool;
}

const HAND_SIZE = 9;
const NEVER = -1;
const WORTHWHILE = [
  "add-to-drain",
  "add-draws",
  "reduce-loss",
  "drive-off",
  "deploy-from-reserve",
  "bar",
  "cancel-damage",
  "capture",
  "restore",
  "fire",
];
/** These are taken only where they can fall on an opposing card. */
const HARMFUL = ["return-to-hand", "lose-card", "steal", "break-cover", "hit", "exclude", "lasting"];
/** Worth a little, once the turn's real work has been paid for. */
const MINOR = [
  "move-cards",
  "guess-card",
  "lose-force",
  "set-battle-destiny",
  "add-to-destiny",
  "look-at-hand",
];

function findPiece({ view }: Sight, ref: unknown): PieceView | undefined {
  return piecesIn(view).find((piece) => piece.ref === ref);
}

function findLocation({ view }: Sight, ref: unknown): LocationView | undefined {
  return view.locations.find((location) => location.ref === ref);
}

function findCard({ pool }: Sight, id: unknown): PoolCard | undefined {
  return typeof id === "string" ? pool.find(id) : undefined;
}

function lead({ decision: { seat } }: Sight, location: LocationView | undefined): number {
  return (location?.power[seat] ?? 0) - (location?.power[opponentOf(seat)] ?? 0);
}

/** What it is worth to bring so much power to a location. */
function appeal(sight: Sight, location: LocationView | undefined, power: number): number {
  if (location === undefined) return 1;
  const { seat } = sight.decision;
  const drain = location.icons[opponentOf(seat)] ?? 0;
  const hazard = sight.pool.card(location.card).tags.has("asteroid") ? 5 : 0;
  if (location.presence[opponentOf(seat)]) return (lead(sight, location) + power > 0 ? 9 : 2) - hazard;
  return (location.presence[seat] ? 3 : 4 + 2 * drain) - hazard;
}

function placeScore(sight: Sight, { data }: Option): number {
  const card = findCard(sight, data.card);
  const location = findLocation(sight, data.at);
  const holder = findPiece(sight, data.holder);
  if (card?.attach) {
    if (data.holder === data.at) return 10 + (location?.icons[opponentOf(sight.decision.seat)] ?? 0);
    const isHarmful = card.attach.some(({ silences }) => silences);
    return (holder?.seat === sight.decision.seat) === isHarmful
      ? 0.5
      : 20 + (holder?.values?.power ?? 0) - (holder?.holds.length ?? 0);
  }
  if (data.role === "pilot")
    return holder?.status.includes("unpiloted") && location?.kind !== "site" ? 30 : 13;
  const isIdle = data.role !== undefined || (card?.type === "character") !== (location?.kind === "site");
  return isIdle ? 1 : 10 + appeal(sight, location, card?.power ?? 0);
}

/** A card moves if it is outmatched or not needed where it stands, to somewhere that it is worth more. */
function gainFrom(sight: Sight, ref: unknown, from: LocationView | undefined, to: unknown): number {
  const { seat } = sight.decision;
  const piece = from?.cards.find((other) => other.ref === ref);
  const there = findLocation(sight, to);
  if (!from || !there || !piece?.values?.power || piece.status.includes("moved") || there.kind !== from.kind)
    return NEVER;
  const friends = from.cards.filter((other) => other.seat === seat && other.values?.power);
  const isSpare = from.presence[opponentOf(seat)] ? lead(sight, from) < -2 : friends.length > 1;
  return isSpare ? appeal(sight, there, piece.values.power) - 4.5 : NEVER;
}

function moveScore(sight: Sight, { data }: Option): number {
  const from = sight.view.locations.find(({ cards }) => cards.some(({ ref }) => ref === data.ref));
  const isPlain = data.how !== "transit" && data.holder === undefined;
  const places = data.action === "move" ? (data.reaches as readonly string[]) : isPlain ? [data.at] : [];
  return Math.max(NEVER, ...places.map((to) => gainFrom(sight, data.ref, from, to)));
}

function actionScore(sight: Sight, { data }: Option): number {
  const { view, decision } = sight;
  const does = (data.does ?? []) as readonly string[];
  const isAhead = lead(sight, findLocation(sight, view.battle?.at)) > 3;
  if (does.includes("multiply-damage")) return isAhead ? 5 : NEVER;
  if (does.includes("boost"))
    return view.battle && findPiece(sight, data.target)?.seat === decision.seat ? 2 : NEVER;
  if (does.includes("cancel")) return 3;
  if (does.includes("retrieve")) return ownSide(decision, view).lost > 10 ? 1 : NEVER;
  const has = (operations: readonly string[]): boolean => does.some((op) => operations.includes(op));
  if (has(WORTHWHILE)) return 4;
  if (has(HARMFUL))
    return (data.victims as readonly string[]).some((ref) => isOpposing(sight, ref)) ? 4 : NEVER;
  const { force, lifeForce } = ownSide(decision, view);
  const hasForceToSpare = decision.kind === "draw" && force > 4 && lifeForce > 15;
  if (does.includes("transport")) return hasForceToSpare ? 0.5 : NEVER;
  return has(MINOR) && (hasForceToSpare || data.cost === 0) ? 0.5 : NEVER;
}

function isOpposing(sight: Sight, ref: unknown): boolean {
  return findPiece(sight, ref)?.seat === opponentOf(sight.decision.seat);
}

function pickScore(sight: Sight, { data }: Option): number {
  const location = findLocation(sight, data.ref);
  if (location) return appeal(sight, location, 4);
  return isOpposing(sight, data.ref) ? 5 + (findPiece(sight, data.ref)?.values?.power ?? 0) : NEVER;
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
  deploy(sight, { data }) {
    const card = findCard(sight, data.card);
    if (card?.type === "location") return 30;
    return card?.power === undefined ? 2 : 10 + card.power + (card.ability ?? 0);
  },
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
