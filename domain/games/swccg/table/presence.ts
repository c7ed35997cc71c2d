import { sumBy, uniqBy } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import type { Seat } from "../../../engine/seats.ts";
import type { Side } from "../cards/format.ts";
import { PAIR, ruleTag, SQUADRON, TRENCH } from "../cards/pool.ts";
import { kindOf } from "./geography.ts";
import { type Location, type Mark, opponentOf, type Piece, type Ref, SEATS, suffers } from "./state.ts";
import { offTableCard } from "./steps.ts";
import type { Table } from "./table.ts";
import { hasTraits } from "./traits.ts";

// Nothing here rests on a card's values, so those may rest on all of it without going in circles.

/** A starship or a vehicle. */
export function isCraft({ facts: { type } }: Piece): boolean {
  return type === "starship" || type === "vehicle";
}

/** A character, a starship or a vehicle. */
export function isUnit(piece: Piece): boolean {
  return piece.facts.type === "character" || isCraft(piece);
}

/** The card itself, or what an attached one is on in the end. */
export function bearerOf(table: Table, piece: Piece): Piece {
  return piece.mode === undefined ? piece : bearerOf(table, table.piece(piece.holder));
}

/** Rule 9.3: a captive, or anything on or aboard one. A siege sets its fighters free while it lasts. */
export function isHeld(table: Table, piece: Piece): boolean {
  if (table.state.battle?.among?.includes(piece.ref)) return false;
  return piece.captive === true || (piece.holder !== undefined && isHeld(table, table.piece(piece.holder)));
}

/** The starship or enclosed vehicle that a card is within, if any. Riders of an open vehicle are outside. */
export function hullOf(table: Table, piece: Piece): Piece | undefined {
  const bearer = bearerOf(table, piece);
  const carrier = table.find(bearer.holder);
  if (carrier === undefined || table.state.battle?.among?.includes(bearer.ref)) return undefined;
  const isOpen =
    !isCraft(carrier) || (carrier.facts.type === "vehicle" && !carrier.facts.tags.has(ruleTag("enclosed")));
  return isOpen ? hullOf(table, carrier) : carrier;
}

/** Section 8: at a location and not inside a starship or an enclosed vehicle. */
export function isPresent(table: Table, piece: Piece): boolean {
  return hullOf(table, piece) === undefined && !table.rules.isAside(table, bearerOf(table, piece));
}

export function abilityOf(piece: Piece): number {
  const card = piece.facts;
  return card.ability ?? card.permanentPilot ?? 0;
}

export function unitsAt(table: Table, seat: Seat, at: Ref): Piece[] {
  return table
    .at(at)
    .filter((piece) => piece.owner === seat && isUnit(piece) && !table.rules.isAside(table, piece));
}

function abilityAmong(table: Table, seat: Seat, at: Ref, counts: (piece: Piece) => boolean): number {
  const ability = sumBy(table.at(at), (piece) =>
    piece.owner === seat && abilityOf(piece) > 0 && counts(piece) ? abilityOf(piece) : 0,
  );
  return ability === 0 ? 0 : ability + table.rules.abilityShift(table, seat, "total-ability", at);
}

function abilitiesAt(table: Table, at: Ref): number[] {
  return SEATS.map((seat) => abilityAmong(table, seat, at, (piece) => !table.rules.isAside(table, piece)));
}

function abilityAt(table: Table, seat: Seat, at: Ref): number {
  return required(table.memo(abilitiesAt, at)[seat], "seat");
}

/** Rule 2.4. */
export function occupies(table: Table, seat: Seat, at: Ref): boolean {
  return abilityAt(table, seat, at) >= 1;
}

export function controls(table: Table, seat: Seat, at: Ref): boolean {
  return (
    occupies(table, seat, at) &&
    !occupies(table, opponentOf(seat), at) &&
    abilityAt(table, seat, at) >= 1 + table.rules.abilityShift(table, seat, "control-ability", at)
  );
}

export function isTurned(table: Table, location: Piece): boolean {
  return location.held.filter((held) => table.attachment(held)?.turns).length % 2 === 1;
}

/** The side of a location's card that faces the player. */
export function sideFacing(table: Table, seat: Seat, location: Piece): Side {
  return table.player(isTurned(table, location) ? opponentOf(seat) : seat).side;
}

export function iconsAt(table: Table, seat: Seat, location: Location): number {
  const { side } = table.player(seat);
  // Section 8: copies of a title do not stack.
  const added = sumBy(
    uniqBy(location.held, ({ facts }) => facts.slug),
    (held) => table.attachment(held)?.addsIcons?.[side] ?? 0,
  );
  return (location.facts.forceIcons?.[sideFacing(table, seat, location)] ?? 0) + added;
}

export function hasSpyUndercover(table: Table, seat: Seat, at: Ref): boolean {
  return table.at(at).some(({ owner, undercover }) => undercover && owner === seat);
}

/** Section 8: its owner has no other character or card with ability there. A pair or a squadron is never alone. */
export function isAlone(table: Table, piece: Piece): boolean {
  if (table.is(piece, PAIR) || table.is(piece, SQUADRON)) return false;
  return unitsAt(table, piece.owner, piece.at).every(
    (other) => other === piece || isPassedOver(table, other) || (isCraft(other) && abilityOf(other) === 0),
  );
}

function isSpent(marks: readonly Mark[], at: Ref): boolean {
  return marks.some(
    (mark) =>
      mark === "barred" ||
      mark === "excluded" ||
      mark === `sat-out:${at}` ||
      (mark.startsWith("battled:") && mark !== `battled:${at}`),
  );
}

/** Rule 5.1: whether the card would take part in a battle where it is. */
export function mayBattle(table: Table, piece: Piece): boolean {
  if ((piece.marks && isSpent(piece.marks, piece.at)) || table.rules.isAside(table, piece)) return false;
  const { battle } = table.state;
  if (battle?.at === piece.at && isUnit(piece)) {
    if (battle.closedTo?.some((traits) => hasTraits(table, battle.attacker, piece, traits))) return false;
    if (battle.among) return battle.among.includes(piece.ref);
  }
  return piece.holder === undefined || mayBattle(table, table.piece(piece.holder));
}

export function isInBattle(table: Table, piece: Piece): boolean {
  return table.state.battle?.at === piece.at && mayBattle(table, piece);
}

/** A card that sits out a battle at its location does nothing until that battle ends. An Effect on an undercover spy goes on. */
export function sitsOut(table: Table, piece: Piece): boolean {
  return (
    table.state.battle?.at === piece.at &&
    !mayBattle(table, piece) &&
    !(piece.facts.type === "effect" && bearerOf(table, piece).undercover)
  );
}

/** Rule 5.1: other cards take no account of a unit that sits the battle out, or of what it carries. */
export function isPassedOver(table: Table, piece: Piece): boolean {
  return (
    sitsOut(table, piece) &&
    isUnit(bearerOf(table, piece)) &&
    offTableCard(piece.ref) === undefined &&
    table.has("whole-card-language")
  );
}

export function fighters(table: Table, seat: Seat, at: Ref): Piece[] {
  return table.at(at).filter((piece) => piece.owner === seat && isUnit(piece) && mayBattle(table, piece));
}

/** Rules 5.1 and 5.6: both sides have presence among the cards that may battle there. */
export function isContested(table: Table, at: Ref): boolean {
  return SEATS.every(
    (seat) =>
      occupies(table, seat, at) && abilityAmong(table, seat, at, (piece) => mayBattle(table, piece)) >= 1,
  );
}

/** Its pilots, or its driver. */
export function pilotsOf(table: Table, ship: Piece): Piece[] {
  return ship.held.filter(
    (held) =>
      (held.role === "pilot" || held.role === "driver") &&
      !sitsOut(table, held) &&
      !suffers(held, "off") &&
      !suffers(held, "asleep"),
  );
}

/** Rule 9.6: a beast steers itself, and so does a vehicle that has no seat for anyone who could. */
export function hasPilot(table: Table, ship: Piece): boolean {
  const { type, permanentPilot, capacity = {} } = ship.facts;
  const needsNone = type === "vehicle" && !capacity.driver && !capacity.pilot && !capacity.pilotOrPassenger;
  return needsNone || permanentPilot !== undefined || pilotsOf(table, ship).length > 0;
}

/** Rule 4.6. */
export function isLanded(table: Table, ship: Piece): boolean {
  if (ship.holder !== undefined) return true;
  return (
    ship.facts.type === "starship" &&
    kindOf(table, ship.at) === "site" &&
    !table.is(table.piece(ship.at), TRENCH)
  );
}

export function isPiloted(table: Table, ship: Piece): boolean {
  return isCraft(ship) && !isLanded(table, ship) && hasPilot(table, ship);
}

export function isUnpiloted(table: Table, piece: Piece): boolean {
  return isCraft(piece) && !isPiloted(table, piece);
}

/** All that is aboard a card or deployed on it, however deep. */
export function loadOf({ held }: Piece): Piece[] {
  return held.flatMap((piece) => [piece, ...loadOf(piece)]);
}

export function charactersIn(piece: Piece): Piece[] {
  return loadOf(piece).filter(({ facts }) => facts.type === "character");
}
