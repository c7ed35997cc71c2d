import { compact } from "es-toolkit";
import type { Seat } from "../../../engine/seats.ts";
import type { PoolCard } from "../cards/pool.ts";
import type { Count, Place, Reading, Selector, Traits } from "../cards/selection.ts";
import { adjacentSites, areRelated, inOrbitWith, isNight, neighbours, parsecOf } from "./geography.ts";
import {
  abilityOf,
  bearerOf,
  controls,
  hullOf,
  isAlone,
  isHeld,
  isInBattle,
  isPassedOver,
  isPiloted,
  isPresent,
  loadOf,
  mayBattle,
  occupies,
  pilotsOf,
} from "./presence.ts";
import { charactersAboard, seatsAll } from "./seating.ts";
import {
  hasMark,
  type Location,
  NOWHERE,
  partySeat,
  type Piece,
  pieceOf,
  type Position,
  type Ref,
  seatOf,
  SEATS,
  suffers,
} from "./state.ts";
import { arrivingEffects, type Names, offTableCard, offTableRef } from "./steps.ts";
import type { Table } from "./table.ts";
import { hasTraits } from "./traits.ts";

/** Where an effect is read from: whose it is, the card that has it, and what "here" means. */
export interface Source {
  readonly seat: Seat;
  readonly piece?: Piece;
  readonly here: Ref;
  readonly names?: Names;
  /** Reads what only an action may: current values, piles and draws. */
  readonly read?: (reading: Reading) => number | null;
  readonly isDoubled?: boolean;
  /** Rule 9.2: outside a battle, an interrupt counts an undercover spy, and can target one. */
  readonly seesUndercover?: boolean;
}

/** A card that was just played, drawn or lost can be named too, though it is not on the table. */
export function piecesNamed(table: Table, { names }: Source, name: string): Piece[] {
  const bound = names && Object.hasOwn(names, name) ? names[name] : undefined;
  if (typeof bound !== "object" || bound === null) return [];
  return bound.flatMap((ref) => {
    const card = offTableCard(ref);
    return card === undefined ? (table.find(ref) ?? []) : asPiece(table, table.pool.card(card));
  });
}

/** A card that is not on the table yet, so that selectors can be asked about it. No card on the table has its ref. */
export function asPiece(
  table: Table,
  card: PoolCard,
  to: Position = { at: NOWHERE },
  owner: Seat = seatOf(table.state, card.side),
): Piece {
  const { at, holder, role, mode, idle } = to;
  return pieceOf({ ref: offTableRef(card.id), card: card.id, owner, at, holder, role, mode, idle }, card);
}

function liesAs(
  table: Table,
  { piece }: Source,
  here: Ref,
  location: Location,
  relation: Place["is"],
): boolean {
  const from = table.find(here) && table.location(here);
  if (relation === undefined) return true;
  if (relation === "elsewhere") return here !== location.ref;
  if (relation === "away-from-battle") return table.state.battle?.at !== location.ref;
  if (from === undefined) return false;
  const isAdjacent = (site: Location): boolean => table.memo(adjacentSites, site).includes(location);
  switch (relation) {
    case "here":
      return from === location;
    case "adjacent":
      return isAdjacent(from);
    case "here-or-adjacent":
      return from === location || isAdjacent(from);
    case "within-two":
      return (
        from !== location &&
        [from, ...neighbours(table, from)].some((site) => neighbours(table, site).includes(location))
      );
    case "next-step":
      return table.is(from, "site") && table.rules.walks(table, from).includes(location);
    case "same-planet":
      return areRelated(table, from, location);
    case "in-orbit":
      return inOrbitWith(table, from).includes(location);
    case "inside":
      return piece !== undefined && location.vehicle === bearerOf(table, piece).ref;
  }
}

/** By seat, where the traits are met. It is found once, or a set full of such effects could make each move take seconds. */
function placesWith(
  table: Table,
  traits: Traits,
): Record<"holding" | "planets" | "planetsHolding", Set<string>>[] {
  return SEATS.map((seat) => {
    const fits = (piece: Piece): boolean => hasTraits(table, seat, piece, traits);
    const isSeen = (piece: Piece): boolean =>
      piece.undercover
        ? traits.all?.includes("spy") === true
        : !isHeld(table, piece) && !isPassedOver(table, piece);
    const holding = new Set(table.pieces.filter((piece) => fits(piece) && isSeen(piece)).map(({ at }) => at));
    const planetsOf = (locations: readonly Location[]): Set<string> =>
      new Set(locations.map(({ planet }) => planet));
    return {
      holding,
      planets: planetsOf(table.locations.filter(fits)),
      planetsHolding: planetsOf(table.locations.filter(({ ref }) => holding.has(ref))),
    };
  });
}

function seesSpyAt(table: Table, { seat, seesUndercover }: Source, at: Ref, traits: Traits): boolean {
  return (
    seesUndercover === true &&
    table.at(at).some((spy) => spy.undercover && hasTraits(table, seat, spy, traits))
  );
}

export function isPlace(table: Table, source: Source, at: Ref, place: Place): boolean {
  const { seat } = source;
  const here = place.named === undefined ? source.here : piecesNamed(table, source, place.named)[0]?.at;
  const relation = place.is ?? (place.named === undefined ? undefined : "here");
  if (here === undefined || (relation === "here" && at !== here) || !table.find(at)) return false;
  const location = table.location(at);
  const { controlledBy, occupiedBy, unoccupiedBy, holds, planetHas, planetHolds, parsec, night } = place;
  return (
    hasTraits(table, seat, location, place) &&
    liesAs(table, source, here, location, relation) &&
    (parsec === undefined || parsecOf(location) === parsec) &&
    (!night || table.memo(isNight, location)) &&
    (!occupiedBy || occupies(table, partySeat(seat, occupiedBy), at)) &&
    (!controlledBy || controls(table, partySeat(seat, controlledBy), at)) &&
    (!unoccupiedBy || !occupies(table, partySeat(seat, unoccupiedBy), at)) &&
    (!holds ||
      table.memo(placesWith, holds)[seat]?.holding.has(at) === true ||
      seesSpyAt(table, source, at, holds)) &&
    (!planetHas || table.memo(placesWith, planetHas)[seat]?.planets.has(location.planet) === true) &&
    (!planetHolds || table.memo(placesWith, planetHolds)[seat]?.planetsHolding.has(location.planet) === true)
  );
}

export function namesOneCard({ is }: Selector): boolean {
  return is === "self" || is === "host" || is === "ship" || is === "carrier";
}

/** The cards that are so related to one card. */
function kinOf(
  table: Table,
  piece: Piece,
  kinship: Exclude<NonNullable<Selector["is"]>, "other">,
): readonly Piece[] {
  const bearer = bearerOf(table, piece);
  const carrier = table.find(bearer.holder);
  switch (kinship) {
    case "self":
      return [piece];
    case "host":
      return piece.mode === undefined ? [] : [table.piece(piece.holder)];
    case "carrier":
      if (bearer.captive) return [];
      // Rule 9.7: whoever is at a site within a vehicle is aboard that.
      return compact([carrier ?? table.find(table.locations.find(({ ref }) => ref === bearer.at)?.vehicle)]);
    case "ship":
      return carrier && bearer.role === "pilot" && isPiloted(table, carrier) ? [carrier] : [];
    case "aboard":
      return loadOf(piece);
    case "beside":
      return table.at(piece.at).filter((other) => areTogether(table, piece, other));
    case "sought":
      return soughtBy(table, piece);
  }
}

export function soughtBy(table: Table, { memory = {} }: Piece): Piece[] {
  return Object.values(memory).flatMap((refs) =>
    typeof refs === "object" && refs ? refs.flatMap((ref) => table.find(ref) ?? []) : [],
  );
}

function anchorsOf(table: Table, source: Source, from: string | undefined): readonly Piece[] {
  const { piece } = source;
  if (from !== undefined && from !== "host" && from !== "ship") return piecesNamed(table, source, from);
  return piece ? kinOf(table, piece, from ?? "self") : [];
}

/** The cards that a selector can mean at all. They may be locations, or the card itself before it has deployed. */
function candidatesOf(
  table: Table,
  source: Source,
  { is, from, named }: Selector,
): readonly Piece[] | undefined {
  if (is !== undefined && is !== "other")
    return anchorsOf(table, source, from).flatMap((anchor) => kinOf(table, anchor, is));
  return named === undefined ? undefined : piecesNamed(table, source, named);
}

function isAttacking(table: Table, piece: Piece): boolean {
  return table.state.battle?.attacker === piece.owner;
}

/** A pilot matches a ship when either card names the other. A permanent pilot always does. */
function hasMatchingPilot(table: Table, ship: Piece): boolean {
  const names = (card: Piece, other: Piece): boolean =>
    compact([other.facts.title.toLowerCase(), other.facts.persona]).some((tag) =>
      JSON.stringify(card.facts.effects ?? []).includes(JSON.stringify(tag)),
    );
  return (
    ship.facts.permanentPilot !== undefined ||
    ship.held.some(
      (pilot) =>
        pilot.role !== undefined && table.is(pilot, "pilot") && (names(pilot, ship) || names(ship, pilot)),
    )
  );
}

const STATES: Record<
  NonNullable<Selector["state"]>[number],
  (table: Table, piece: Piece, source: Source) => boolean
> = {
  present: isPresent,
  alone: isAlone,
  "in-battle": isInBattle,
  piloted: isPiloted,
  attacking: (table, piece) => isInBattle(table, piece) && isAttacking(table, piece),
  defending: (table, piece) => isInBattle(table, piece) && !isAttacking(table, piece),
  hit: (_, piece) => hasMark(piece, "hit"),
  "hit-instead": (_, piece) => hasMark(piece, "hit-instead"),
  undercover: (_, { undercover }) => undercover === true,
  piloting: (_, { role }) => role === "pilot",
  passenger: (_, { role }) => role === "passenger",
  new: (_, piece) => hasMark(piece, `deployed:${piece.at}`),
  newcomer: (_, piece, { here }) => hasMark(piece, `deployed:${here}`),
  fresh: mayBattle,
  unmoved: (_, piece) => !hasMark(piece, "moved") && !hasMark(piece, "barred"),
  captive: isHeld,
  imprisoned: (_, { captive, holder, at, facts }) =>
    captive === true && holder === at && facts.type === "character",
  ionized: (_, piece) => suffers(piece, "ionized"),
  leading: (_, piece) => hasMark(piece, "leading"),
  matched: hasMatchingPilot,
  driving: (_, { role }) => role === "driver",
  mobile: (table, piece) => table.rules.mayMove(table, piece),
  able: (_, piece) => abilityOf(piece) > 0,
  loaded: (_, piece) => piece.facts.fire !== undefined && !piece.idle && !hasMark(piece, "fired"),
  stolen: (table, { facts, owner }) => facts.side !== table.player(owner).side,
  usable: (_, { idle }) => !idle,
  unburdened: (_, { held }) => !held.some(({ captive }) => captive),
  arriving: ({ state }, { ref }) => arrivingEffects(state.steps).includes(ref),
};

/** Rules 9.2 and 9.3: captives and undercover spies are passed over, unless a selector means them. So is a card that sits out a battle. */
function isWithinReach(table: Table, source: Source, piece: Piece, selector: Selector): boolean {
  const { is, named, inactive, state = [] } = selector;
  if (inactive || named !== undefined || (is !== undefined && is !== "other" && is !== "beside")) return true;
  if (piece.undercover) return source.seesUndercover === true || state.includes("undercover");
  if (isHeld(table, piece)) {
    // An Effect that works on a captive can be cancelled there.
    const isWorking = piece.facts.type === "effect" && piece.facts.effects?.some(({ dormant }) => dormant);
    return isWorking === true || state.includes("captive") || state.includes("imprisoned");
  }
  return !isPassedOver(table, piece) && !suffers(piece, "off");
}

/** At one location, with no hull between them. */
function areTogether(table: Table, piece: Piece, other: Piece): boolean {
  const [first, second] = [bearerOf(table, piece), bearerOf(table, other)];
  return (
    first.ref !== second.ref &&
    hullOf(table, first) === hullOf(table, second) &&
    !table.rules.isAside(table, second)
  );
}

function canWalkTo(table: Table, piece: Piece, sites: readonly Piece[]): boolean {
  return (
    table.find(piece.at) !== undefined &&
    table.rules.regularWalks(table, piece).some((site) => sites.includes(site))
  );
}

function hasRoomForCrew(table: Table, piece: Piece, ships: readonly Piece[]): boolean {
  const crew = ships.flatMap(charactersAboard).filter((one) => table.rules.mayMove(table, one));
  return seatsAll(table, piece, crew);
}

function fitsSelector(table: Table, source: Source, piece: Piece, selector: Selector): boolean {
  const { is, from, at, state, pilotedBy, named, carrying, lacking, on, presentWith, noted } = selector;
  const fits = (other: Piece, traits: Traits): boolean => hasTraits(table, source.seat, other, traits);
  const carries = (traits: Traits): boolean =>
    piece.held.some((held) => !held.idle && !held.captive && fits(held, traits));
  const isIt = ({ ref }: Piece): boolean => ref === piece.ref;
  const seeker = selector.soughtBy;
  // An undercover spy is present for itself and for what reaches it, and what it carries is present for all.
  const isSpySeen = (spy: Piece): boolean =>
    spy.undercover === true &&
    (spy !== piece ||
      (selector.inactive ?? source.seesUndercover) === true ||
      (source.piece !== undefined && bearerOf(table, source.piece).ref === spy.ref));
  const isIn = (name: keyof typeof STATES): boolean =>
    STATES[name](table, piece, source) || (name === "present" && isSpySeen(bearerOf(table, piece)));
  return (
    (!at || isPlace(table, source, piece.at, at)) &&
    isWithinReach(table, source, piece, selector) &&
    (is !== "other" || !anchorsOf(table, source, from).some(isIt)) &&
    (named === undefined || piecesNamed(table, source, named).some(isIt)) &&
    (noted === undefined || hasMark(piece, `noted:${noted}`)) &&
    (!state || state.every(isIn)) &&
    (selector.walksTo === undefined ||
      canWalkTo(table, piece, piecesNamed(table, source, selector.walksTo))) &&
    (selector.roomFor === undefined ||
      hasRoomForCrew(table, piece, piecesNamed(table, source, selector.roomFor))) &&
    (!carrying || carries(carrying)) &&
    (!lacking || !carries(lacking)) &&
    (!on || (piece.holder !== undefined && fits(table.piece(piece.holder), on))) &&
    (!presentWith ||
      table
        .at(piece.at)
        .some(
          (other) =>
            fits(other, presentWith) && !isPassedOver(table, other) && areTogether(table, piece, other),
        )) &&
    (!pilotedBy ||
      (isPiloted(table, piece) && pilotsOf(table, piece).some((pilot) => fits(pilot, pilotedBy)))) &&
    (!seeker || table.pieces.some((other) => fits(other, seeker) && soughtBy(table, other).some(isIt)))
  );
}

export function selects(table: Table, source: Source, piece: Piece, selector: Selector): boolean {
  // By far the commonest case, and asked of every card for every such effect.
  if (selector.is === "self" && selector.from === undefined && piece.ref !== source.piece?.ref) return false;
  // A card that is about to deploy aboard another is not yet among its load.
  const isMeant = ({ ref }: Piece): boolean => ref === piece.ref;
  const isArriving = (): boolean =>
    selector.is === "aboard" &&
    anchorsOf(table, source, selector.from).some(({ ref }) => ref === piece.holder);
  return (
    hasTraits(table, source.seat, piece, selector) &&
    ((candidatesOf(table, source, selector)?.some(isMeant) ?? true) || isArriving()) &&
    fitsSelector(table, source, piece, selector)
  );
}

export function select(table: Table, source: Source, selector: Selector): Piece[] {
  return (candidatesOf(table, source, selector) ?? table.pieces).filter(
    (piece) => hasTraits(table, source.seat, piece, selector) && fitsSelector(table, source, piece, selector),
  );
}

export function placesOf(table: Table, source: Source, place: Place): Location[] {
  return table.locations.filter((location) => isPlace(table, source, location.ref, place));
}

export function membersOf(table: Table, source: Source, count: Count): Piece[] {
  return "cards" in count ? select(table, source, count.cards) : placesOf(table, source, count.locations);
}
