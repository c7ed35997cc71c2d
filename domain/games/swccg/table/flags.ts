import { groupBy } from "es-toolkit";
import type { Seat } from "../../../engine/seats.ts";
import type { Adjust, Decree, Effect, Flag, Grant, SideRule } from "../cards/effects.ts";
import type { PoolCard } from "../cards/pool.ts";
import type { Selector } from "../cards/selection.ts";
import { type ActiveEffect, activeEffects } from "./effects.ts";
import { isHeld } from "./presence.ts";
import { isPlace, selects } from "./selectors.ts";
import { NOWHERE, partySeat, type Piece, type Ref } from "./state.ts";
import { Table } from "./table.ts";
import { allHold } from "./values.ts";

// What standing effects say of a card or a player that is no number.

function meetsConditions(table: Table, active: ActiveEffect): boolean {
  return allHold(table, active, active.effect.while);
}

function isInForce(table: Table, active: ActiveEffect): boolean {
  return active.effect.while === undefined || table.memo(meetsConditions, active);
}

function reaches(table: Table, active: ActiveEffect<Effect & { of: Selector }>, piece: Piece): boolean {
  return selects(table, active, piece, active.effect.of) && isInForce(table, active);
}

/** Whether another card is kept from deploying on this one, targeting it and changing it. */
export function isImmuneTo(table: Table, piece: Piece, other: PoolCard): boolean {
  const isNamed = (tags: readonly string[] = []): boolean => tags.some((tag) => other.tags.has(tag));
  return (
    isNamed(piece.facts.immuneTo) ||
    activeEffects(table).protect.some(
      (active) => isNamed(active.effect.from) && reaches(table, active, piece),
    )
  );
}

export function applies(
  table: Table,
  active: ActiveEffect<Effect & { of: Selector }>,
  piece: Piece,
): boolean {
  return reaches(table, active, piece) && !isImmuneTo(table, piece, active.piece.facts);
}

function grantsByFlag(table: Table): Partial<Record<Flag, ActiveEffect<Grant>[]>> {
  return groupBy(activeEffects(table).flag, ({ effect }) => effect.flag);
}

/** `at` is where the react, move or drain is, for a flag that holds only at some places. */
export function hasFlag(table: Table, piece: Piece, flag: Flag, at: Ref = piece.at): boolean {
  return (table.memo(grantsByFlag)[flag] ?? []).some(
    (active) =>
      applies(table, active, piece) && (!active.effect.at || isPlace(table, active, at, active.effect.at)),
  );
}

/** For what defines a card's own numbers, which holds off the table and for a captive too. */
export function hasOwnFlag(table: Table, piece: Piece, flag: Flag): boolean {
  const isOwn = (effect: Effect): boolean =>
    effect.kind === "flag" && effect.flag === flag && effect.of.is === "self";
  return (
    ((!table.find(piece.ref) || isHeld(table, piece)) && piece.facts.effects?.some(isOwn) === true) ||
    hasFlag(table, piece, flag)
  );
}

export function sideHasFlag(table: Table, seat: Seat, flag: Flag, at: Ref): boolean {
  return table.pieces.some((piece) => piece.owner === seat && hasFlag(table, piece, flag, at));
}

/** `may-move` lifts only what a card says of itself. */
export function isFrozen(table: Table, piece: Piece): boolean {
  return (table.memo(grantsByFlag)["cannot-move"] ?? []).some(
    (active) =>
      applies(table, active, piece) && !(active.piece === piece && hasFlag(table, piece, "may-move")),
  );
}

export function bearsOn(table: Table, active: ActiveEffect<Adjust | Decree>, seat: Seat, at: Ref): boolean {
  const { whose = "own", at: place } = active.effect;
  return (
    partySeat(active.seat, whose) === seat &&
    (!place || isPlace(table, active, at, place)) &&
    isInForce(table, active)
  );
}

export function hasRule(table: Table, seat: Seat, rule: SideRule, at: Ref = NOWHERE): boolean {
  return activeEffects(table).rule.some(
    (active) => active.effect.rule === rule && bearsOn(table, active, seat, at),
  );
}
