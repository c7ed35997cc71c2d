import { uniq } from "es-toolkit";
import { PAIR } from "../cards/pool.ts";
import { shipsIn } from "./current-facts.ts";
import { hasFlag } from "./flags.ts";
import type { Mark, Piece, Ref } from "./state.ts";
import type { Table } from "./table.ts";

/** The mark that using a weapon or device leaves on its holder; other cards leave none. */
export function useMark(equipment: Piece): Mark | undefined {
  const { type } = equipment.facts;
  return type === "weapon" || type === "device" ? `${type}:${equipment.ref}` : undefined;
}

/** Its holder, unless it lies at a site and is used on a character of its own side. */
export function userOf(table: Table, equipment: Piece, target?: Ref): Piece {
  const user = equipment.holder === equipment.at ? table.find(target) : undefined;
  const isLent =
    equipment.facts.type === "device" && user?.facts.type === "character" && user.owner === equipment.owner;
  return isLent ? user : table.piece(equipment.holder);
}

/**
 * Rule 5.2: most holders use one weapon and one device a turn, though that one as often as it allows.
 * What is to be used `alongside` it counts too.
 */
export function mayUse(
  table: Table,
  equipment: Piece,
  { target, alongside = [] }: { target?: Ref; alongside?: readonly Piece[] } = {},
): boolean {
  const mark = useMark(equipment);
  if (mark === undefined) return true;
  const card = equipment.facts;
  const holder = userOf(table, equipment, target);
  const planned = alongside.flatMap((other) => (other.holder === holder.ref ? (useMark(other) ?? []) : []));
  const earlier = uniq([...(holder.marks ?? []), ...planned]).filter((other) =>
    other.startsWith(`${card.type}:`),
  );
  const most = card.type === "weapon" && table.is(holder, PAIR) ? 2 : shipsIn(holder.facts);
  return (
    (earlier.includes(mark) && earlier.length <= most) ||
    earlier.length < most ||
    table.rules.usesAnyNumber(holder.facts, card) ||
    hasFlag(table, holder, card.type === "weapon" ? "any-number-of-weapons" : "any-number-of-devices")
  );
}
