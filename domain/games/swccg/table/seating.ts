import type { Capacity } from "../cards/format.ts";
import { ruleTag } from "../cards/pool.ts";
import { shipsIn } from "./current-facts.ts";
import { bearerOf, isCraft, isHeld, loadOf } from "./presence.ts";
import type { Piece, Position, Role } from "./state.ts";
import type { Table } from "./table.ts";
import { hasTraits } from "./traits.ts";

/** Rule 4.7. Astromechs are passengers who fill their own seats first. */
function hasRoom(table: Table, ship: Piece, capacity: Capacity, newcomer: Piece, role: Role): boolean {
  const taken = { pilot: 0, driver: 0, passenger: 0, cargo: 0, vehicle: 0, astromech: 0 };
  const seat = (piece: Piece, as: Role): void => {
    taken[piece.facts.type === "vehicle" ? "vehicle" : as] += shipsIn(piece.facts);
    if (as === "passenger" && table.is(piece, "astromech")) taken.astromech++;
  };
  for (const held of ship.held) if (held.role && held.ref !== newcomer.ref) seat(held, held.role);
  seat(newcomer, role);
  // Rule 9.3: a captive takes a passenger's place.
  const escorts = [newcomer, ...ship.held.filter(({ ref }) => ref !== newcomer.ref)];
  taken.passenger += escorts.filter(({ held }) => held.some(({ captive }) => captive)).length;
  // So does whoever rides in a pack, unless they are the one who is climbing out.
  const packs = escorts.flatMap(({ held }) => held.filter(({ facts }) => facts.carries));
  taken.passenger += packs.flatMap(charactersAboard).filter(({ ref }) => ref !== newcomer.ref).length;
  const {
    pilot = 0,
    driver = 0,
    passenger = 0,
    pilotOrPassenger = 0,
    astromech = 0,
    vehicle = 0,
    cargo,
  } = capacity;
  const sparePassengers = taken.passenger - Math.min(taken.astromech, astromech) - passenger;
  const spare = Math.max(0, sparePassengers) + Math.max(0, taken.pilot - pilot);
  return (
    spare <= pilotOrPassenger &&
    taken.driver <= driver &&
    taken.vehicle <= vehicle &&
    taken.cargo <= (cargo?.count ?? 0)
  );
}

function rolesFor(table: Table, piece: Piece, capacity: Capacity): Role[] {
  const card = piece.facts;
  if (card.type === "vehicle") return ["cargo"];
  if (card.type !== "character")
    return card.subtype === "starfighter" && capacity.cargo && card.tags.has(capacity.cargo.of)
      ? ["cargo"]
      : [];
  const canDrive = !card.tags.has("droid") || card.tags.has(ruleTag("drives"));
  return [
    ...(table.is(piece, "pilot") ? ["pilot" as const] : []),
    ...(canDrive ? ["driver" as const] : []),
    "passenger",
  ];
}

function mayRide(table: Table, pack: Piece, rider: Piece): boolean {
  const { carries } = pack.facts;
  if (carries === undefined) return false;
  // A pack that is aboard is no way around the count of seats.
  const { holder } = bearerOf(table, pack);
  return (
    (holder === undefined || rider.holder === holder || rider.holder === pack.ref) &&
    !pack.idle &&
    hasTraits(table, rider.owner, rider, carries)
  );
}

/** Each place that a starship or vehicle has free for a card of its owner's. */
export function seatsOn(table: Table, ship: Piece, piece: Piece): Position[] {
  const { capacity } = ship.facts;
  if (
    capacity === undefined ||
    !(isCraft(ship) || mayRide(table, ship, piece)) ||
    isHeld(table, ship) ||
    ship.owner !== piece.owner ||
    [piece, ...loadOf(piece)].some(({ ref }) => ref === ship.ref)
  )
    return [];
  if (piece.undercover) return [];
  const { neverAboard } = piece.facts;
  if (neverAboard && hasTraits(table, piece.owner, ship, neverAboard)) return [];
  return rolesFor(table, piece, capacity)
    .filter((role) => hasRoom(table, ship, capacity, piece, role))
    .map((role) => ({ at: ship.at, holder: ship.ref, role }));
}

export function charactersAboard(ship: Piece): Piece[] {
  return ship.held.filter(({ role }) => role !== undefined && role !== "cargo");
}

/** Whether they can all board, one after another. */
export function seatsAll(table: Table, ship: Piece, [first, ...rest]: readonly Piece[]): boolean {
  if (first === undefined) return true;
  const [seat] = seatsOn(table, ship, first);
  if (seat === undefined) return false;
  return seatsAll(table, { ...ship, held: [...ship.held, { ...first, role: seat.role }] }, rest);
}

/** Rule 4.7: the first card whose seat has gone, or that can no longer fill it. */
export function unseated(table: Table): Piece | undefined {
  return table.pieces.findLast((piece) => {
    const ship = table.find(piece.holder);
    if (!ship || piece.role === undefined || isHeld(table, ship)) return false;
    return !seatsOn(table, ship, piece).some(({ role }) => role === piece.role);
  });
}

export function freeSeats({ facts: { capacity = {} }, held }: Piece): number {
  const { pilot = 0, passenger = 0, pilotOrPassenger = 0 } = capacity;
  return (
    pilot +
    passenger +
    pilotOrPassenger -
    held.filter(({ role }) => role === "pilot" || role === "passenger").length -
    held.filter((escort) => escort.held.some(({ captive }) => captive)).length
  );
}

export function freePassengerSeats(ship: Piece): number {
  const pilots = ship.held.filter(({ role }) => role === "pilot").length;
  return freeSeats(ship) - Math.max(0, (ship.facts.capacity?.pilot ?? 0) - pilots);
}
