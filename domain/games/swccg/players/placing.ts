import { minBy } from "es-toolkit";
import type { Option } from "../../../engine/decision.ts";
import { type PoolCard, ruleTag } from "../cards/pool.ts";
import { piecesIn } from "../present/pieces.ts";
import type { LocationView, PieceView } from "../present/view.ts";
import { opponentOf } from "../table/state.ts";
import { canSteer, couldBe, hostBias, needsSteering } from "./appraisal.ts";
import { appeal, findCard, findLocation, findPiece, isRightSide, lead, NEVER, type Sight } from "./sight.ts";

// How the bot deploys and moves.

/** A creature eats its owner's characters too. */
function isHuntingGround({ decision: { seat } }: Sight, location: LocationView | undefined): boolean {
  return location?.controller === opponentOf(seat);
}

/** It never takes a deployment back, so it looks for a good place first. */
function hasGoodPlace(sight: Sight, card: PoolCard): boolean {
  const { view, pool, decision } = sight;
  const fitsSite = (location: LocationView, traits = card.staysAt ?? {}): boolean =>
    couldBe(pool.card(location.card), traits);
  if (card.type === "creature")
    return view.locations.some((one) => isHuntingGround(sight, one) && fitsSite(one));
  if (needsSteering(card)) {
    const outdoors = view.locations.filter((one) => fitsSite(one, { all: ["exterior"] }));
    const own = outdoors.flatMap(({ cards }) => cards).filter(({ seat }) => seat === decision.seat);
    return [...own, ...view.hand].some((one) => canSteer(pool.card(one.card), card));
  }
  const ways = card.attach?.filter(({ later }) => !later) ?? [];
  const hosts = piecesIn(view).filter((one) => ways.some(({ to }) => couldBe(pool.card(one.card), to)));
  return hosts.length === 0 || hosts.some(({ ref }) => isRightSide(sight, ref, hostBias(card)));
}

export function deployScore(sight: Sight, { data }: Option): number {
  const card = findCard(sight, data.card);
  if (card === undefined || card.type === "location") return 30;
  if (sight.decision.kind === "deploy" && !hasGoodPlace(sight, card)) return NEVER;
  return card.power === undefined ? 2 : 10 + card.power + (card.ability ?? 0);
}

/** Those inside an enclosed vehicle add no power of their own. */
function isWorthSteering({ pool, decision }: Sight, character: PoolCard, piece: PieceView): boolean {
  const vehicle = pool.card(piece.card);
  return (
    piece.seat === decision.seat &&
    piece.status.includes("unpiloted") &&
    needsSteering(vehicle) &&
    canSteer(character, vehicle) &&
    (!vehicle.tags.has(ruleTag("enclosed")) || (vehicle.power ?? 0) >= (character.power ?? 0))
  );
}

export function placeScore(sight: Sight, { data }: Option): number {
  const { seat } = sight.decision;
  const card = findCard(sight, data.card);
  const location = findLocation(sight, data.at);
  const holder = findPiece(sight, data.holder);
  if (card?.attach) {
    if (data.holder === data.at) return 10 + (location?.icons[opponentOf(seat)] ?? 0);
    return isRightSide(sight, data.holder, hostBias(card))
      ? 20 + (holder?.values?.power ?? 0) - (holder?.holds.length ?? 0)
      : 0.5;
  }
  if (card?.type === "creature") return isHuntingGround(sight, location) ? 20 : 1;
  if (data.role === "pilot" || data.role === "driver") {
    if (card && holder?.type === "vehicle") return isWorthSteering(sight, card, holder) ? 30 : 2;
    return holder?.status.includes("unpiloted") && location?.kind !== "site" ? 30 : 13;
  }
  const isForGround = card?.type === "character" || card?.type === "vehicle";
  if (data.role !== undefined || isForGround !== (location?.kind === "site")) return 1;
  const findsDriver =
    card !== undefined &&
    needsSteering(card) &&
    location?.cards.some((one) => one.seat === seat && canSteer(sight.pool.card(one.card), card));
  return (findsDriver ? 20 : 10) + appeal(sight, location, card?.power ?? 0);
}

/** Whether the move brings a card nearer to the Utinni Effect that has sent for it. */
function runsErrand(
  { view: { locations } }: Sight,
  ref: string,
  from: LocationView,
  to: LocationView,
): boolean {
  const goal = locations.find(({ attached }) => attached.some(({ seeks }) => seeks?.includes(ref)));
  if (goal === undefined) return false;
  const distance = (site: LocationView): number =>
    Math.abs(locations.indexOf(site) - locations.indexOf(goal));
  const isInRow = [from, to].every(({ planet, kind }) => planet === goal.planet && kind === goal.kind);
  return to === goal || (isInRow && distance(to) < distance(from));
}

/** A card moves if it is sent for, outmatched or not needed where it stands, to somewhere that it is worth more. */
function gainFrom(sight: Sight, piece: PieceView, from: LocationView, to: unknown): number {
  const { seat } = sight.decision;
  const there = findLocation(sight, to);
  if (!there || !piece.values || piece.status.includes("moved")) return NEVER;
  if (runsErrand(sight, piece.ref, from, there) && lead(sight, there) > -3) return 8;
  if (!piece.values.power || there.kind !== from.kind) return NEVER;
  const friends = from.cards.filter((other) => other.seat === seat && other.values?.power);
  const isSpare = from.presence[opponentOf(seat)] ? lead(sight, from) < -2 : friends.length > 1;
  return isSpare ? appeal(sight, there, piece.values.power) - 4.5 : NEVER;
}

/** Only a card that is aboard nothing is ever moved, so a free move cannot be undone. */
export function moveScore(sight: Sight, { data }: Option): number {
  const from = sight.view.locations.find(({ cards }) => cards.some(({ ref }) => ref === data.ref));
  const piece = findPiece(sight, data.ref);
  if (!from || !piece) return NEVER;
  const isChoosingCard = data.action === "move";
  const seats = from.cards.filter(
    ({ ref }) => isChoosingCard || (ref === data.holder && (data.role === "driver" || data.role === "pilot")),
  );
  if (seats.some((vehicle) => isWorthSteering(sight, sight.pool.card(piece.card), vehicle))) return 10;
  const isPlain = data.how !== "transit" && data.holder === undefined;
  const places = isChoosingCard ? (data.reaches as readonly string[]) : isPlain ? [data.at] : [];
  return Math.max(NEVER, ...places.map((to) => gainFrom(sight, piece, from, to)));
}

/** With its weapon and an epic event in hand, a mobile system makes for the nearest planet that its opponent gains more by. */
export function steerScore(sight: Sight, { id, data }: Option): number {
  const { view, pool, decision } = sight;
  const station = findLocation(sight, data.ref);
  const isArmed =
    station?.attached.some(({ type }) => type === "weapon") &&
    view.hand.some(({ card }) => pool.card(card).type === "epic event");
  const planets = view.locations.filter(
    ({ card, kind, icons }) =>
      kind === "system" &&
      pool.card(card).tags.has("planet") &&
      (icons[opponentOf(decision.seat)] ?? 0) > (icons[decision.seat] ?? 0),
  );
  const goal = minBy(planets, ({ parsec = 0 }) => Math.abs(parsec - (station?.parsec ?? 0)));
  if (!isArmed || goal === undefined || station?.orbits === goal.ref) return NEVER;
  if (decision.kind === "move") return 6;
  const parsec = findLocation(sight, data.at)?.parsec ?? Number(id.split(":")[1]);
  return data.at === goal.ref ? 30 : 20 - Math.abs(parsec - (goal.parsec ?? 0));
}
