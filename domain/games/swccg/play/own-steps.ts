import type { Timing } from "../cards/effects.ts";
import { actionOf, activeEffects, effectsOf } from "../table/effects.ts";
import type { Piece, Ref } from "../table/state.ts";
import type { Step, StepOf, Use } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { allHold } from "../table/values.ts";
import { sourceOf } from "./use.ts";

/**
 * What a card does by itself when something befalls it. Its conditions are judged now, and its operations follow with no
 * window, whether or not the card is then on the table.
 */
export function ownSteps(
  table: Table,
  piece: Piece,
  timing: Timing,
  given: Pick<Use, "trigger" | "target" | "names"> = {},
): Step[] {
  const isOnTable = table.find(piece.ref) !== undefined;
  const working = isOnTable
    ? activeEffects(table).action.filter((active) => active.piece === piece)
    : effectsOf(table, piece);
  return working
    .filter(({ effect }) => effect.kind === "action" && effect.when.includes(timing))
    .map(({ seat, index }): Use => ({
      seat,
      card: piece.card,
      ref: isOnTable ? piece.ref : undefined,
      index,
      here: piece.at,
      ...given,
    }))
    .filter((use) => allHold(table, sourceOf(table, use), actionOf(table, use).while))
    .map((use) => ({ do: "resolve", use, done: 0 }));
}

/** What a card does by itself when it is deployed. It may have a target and a cost. */
export function arrivalSteps(table: Table, ref: Ref): StepOf<"target">[] {
  return effectsOf(table, table.piece(ref))
    .filter(({ effect }) => effect.kind === "action" && effect.when.includes("deployed"))
    .map(({ seat, piece, index, here }) => ({
      do: "target",
      use: { seat, card: piece.card, ref, index, here },
    }));
}
