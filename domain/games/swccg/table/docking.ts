import { isLanded, isPiloted } from "./presence.ts";
import { mayMove } from "./routes.ts";
import { charactersAboard, seatsOn } from "./seating.ts";
import type { Piece, Position } from "./state.ts";
import { Table } from "./table.ts";

/** Rule 6.9: the ships that a piloted one can dock with, if there is anyone to cross. */
export function dockingPartners(table: Table, ship: Piece): Piece[] {
  if (
    ship.facts.type !== "starship" ||
    !isPiloted(table, ship) ||
    !mayMove(table, ship) ||
    !table.canPay(ship.owner, 1)
  )
    return [];
  return table.at(ship.at).filter((other) => {
    if (other === ship || other.owner !== ship.owner || other.facts.type !== "starship") return false;
    const canDock = table.is(ship, "ship-docking") || table.is(other, "ship-docking");
    return (
      canDock && !isLanded(table, other) && mayMove(table, other) && crossings(table, ship, other).length > 0
    );
  });
}

export function crossings(table: Table, first: Piece, second: Piece): [Piece, Position][] {
  const aboard = (ship: Piece): Piece[] =>
    table.has("cargo-crosses") ? ship.held.filter(({ role }) => role !== undefined) : charactersAboard(ship);
  const across = (from: Piece, to: Piece): [Piece, Position][] =>
    aboard(from)
      .filter((piece) => mayMove(table, piece))
      .flatMap((piece) => seatsOn(table, to, piece).map((seat): [Piece, Position] => [piece, seat]));
  return [...across(first, second), ...across(second, first)];
}
