import type { Seat } from "../../../engine/seats.ts";
import type { Traits } from "../cards/selection.ts";
import { partySeat, type Piece } from "./state.ts";
import { Table } from "./table.ts";

export function hasTraits(table: Table, seat: Seat, piece: Piece, traits: Traits): boolean {
  const { side, all, any, none, titled, minAbility = 0, maxAbility = Infinity } = traits;
  if (side && piece.owner !== partySeat(seat, side)) return false;
  const { ability = 0, title } = piece.facts;
  const has = (tag: string): boolean => table.is(piece, tag);
  return (
    (all?.every(has) ?? true) &&
    (any?.some(has) ?? true) &&
    !none?.some(has) &&
    ability >= minAbility &&
    ability <= maxAbility &&
    (titled === undefined || title.toLowerCase().includes(titled))
  );
}
