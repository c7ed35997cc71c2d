import { compact } from "es-toolkit";
import type { Seat } from "../../../engine/seats.ts";
import { hasFlag } from "../table/flags.ts";
import { isOpenSite } from "../table/geography.ts";
import { attachedTo } from "../table/placements.ts";
import { bearerOf, charactersIn, isHeld, isPresent, loadOf } from "../table/presence.ts";
import { piecesNamed } from "../table/selectors.ts";
import { partySeat, type Piece, type Position } from "../table/state.ts";
import type { Use } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { removeCard } from "./leaving.ts";
import { Play } from "./play.ts";
import { onEach, type OperationOf, type OperationRules, ownPiece, sourceOf } from "./use.ts";

// Rule 9.4.

/** A character or an empty vehicle changes sides where it stands, and a weapon or device goes to the thief. */
function placeOnceStolen(
  table: Table,
  piece: Piece,
  { by = "own", thief: name }: OperationOf<"steal">,
  use: Use,
): Position | undefined {
  const seat = partySeat(use.seat, by);
  const { type, tags } = piece.facts;
  if (type === "character" || type === "vehicle") {
    const canStepOut =
      piece.role !== undefined && !isHeld(table, piece) && isOpenSite(table.piece(piece.at).facts);
    return (isPresent(table, piece) || canStepOut) && charactersIn(piece).length === 0
      ? { at: piece.at }
      : undefined;
  }
  const [source] =
    name === undefined ? compact([ownPiece(table, use)]) : piecesNamed(table, sourceOf(table, use), name);
  const thief = source && bearerOf(table, source);
  if (
    !tags.has("portable") ||
    charactersIn(piece).length > 0 ||
    thief?.facts.type !== "character" ||
    thief.owner !== seat
  )
    return undefined;
  if (type === "weapon" && hasFlag(table, thief, "cannot-carry-weapons")) return undefined;
  return attachedTo(table, seat, piece.facts, thief)[0] ?? carriedBy(thief);
}

export function carriedBy({ at, ref }: Piece): Position {
  return { at, holder: ref, mode: 0, idle: true };
}

/** Its weapons and devices change sides with it. An Effect stays its owner's, unless the thief put it there. */
export function takeOver(play: Play, piece: Piece, seat: Seat, to: Position): void {
  play.emit({ type: "CardStolen", seat, ref: piece.ref, to });
  for (const { ref, holder, mode, idle, role, owner, facts } of loadOf(piece)) {
    if (owner !== seat && facts.type !== "effect")
      play.emit({ type: "CardStolen", seat, ref, to: { at: to.at, holder, mode, idle, role } });
  }
}

export const stealingOperations: OperationRules<"steal"> = {
  steal: onEach<OperationOf<"steal">>(
    (play, piece, operation, use) => {
      const seat = partySeat(use.seat, operation.by ?? "own");
      if (operation.toHand) return removeCard(play, piece.ref, "hand", { seat });
      const to = placeOnceStolen(play.table, piece, operation, use);
      if (to) takeOver(play, piece, seat, to);
    },
    (table, piece, operation, use) =>
      operation.toHand === true ||
      (piece.owner !== partySeat(use.seat, operation.by ?? "own") &&
        !hasFlag(table, piece, "cannot-be-stolen") &&
        placeOnceStolen(table, piece, operation, use) !== undefined),
  ),
};
