import { sum } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import type { Seat } from "../../../engine/seats.ts";
import { destinyOf } from "../table/modifiers.ts";
import { asPiece } from "../table/selectors.ts";
import { NOWHERE, tidy } from "../table/state.ts";
import {
  type AwaitingDestiny,
  type Draw,
  pending,
  type Step,
  type StepOf,
  type Use,
  windowOn,
} from "../table/steps.ts";
import { ownSteps } from "./own-steps.ts";
import { type Act, type Choice, nothing, type Procedures } from "./question.ts";

export function destinyFor(seat: Seat, count: number, then: AwaitingDestiny): StepOf<"destiny"> {
  return { do: "destiny", seat, left: count, bonus: 0, draws: [], fresh: false, then };
}

/** One draw for an operation, which `destiny-result` then goes on with. */
export function drawDestiny(use: Use, index: number): Act {
  return (play) => play.next(destinyFor(use.seat, 1, { do: "destiny-result", use, index }));
}

/** Changes the draw that was just made. */
export function changeDraw(by: number): Act {
  return (play) => {
    const { seat, draws } = required(pending(play.state.steps, "destiny"), "destiny");
    const draw = required(draws.at(-1), "draw");
    const value = tidy(Math.max(0, draw.value + by));
    play.emit({ type: "DestinyChanged", seat, value });
    play.amend("destiny", () => ({ draws: draws.with(-1, { ...draw, value }) }));
  };
}

/** Rule 1.6: with no completed draw there is no total, not even 0. */
export function totalOf(draws: readonly Draw[]): number | null {
  return draws.length === 0 ? null : tidy(sum(draws.map((draw) => draw.value)));
}

export const destinyProcedures: Procedures<"destiny" | "either-destiny" | "just-drawn"> = {
  /** A draw that was cancelled does nothing. */
  "just-drawn"(table) {
    const { seat, draws, fresh } = required(pending(table.state.steps, "destiny"), "destiny");
    const draw = draws.at(-1);
    if (!fresh || draw === undefined) return nothing;
    const card = asPiece(table, table.pool.card(draw.card), { at: table.state.battle?.at ?? NOWHERE }, seat);
    return (play) => play.next(...ownSteps(table, card, "drawn"));
  },

  "either-destiny"(table, { seat, card }) {
    const { title, destiny = 0, otherDestiny = destiny } = table.pool.card(card);
    const choices = [Math.max(destiny, otherDestiny), Math.min(destiny, otherDestiny)].map(
      (value): Choice => ({
        id: `destiny:${value}`,
        label: `Count it as ${value}`,
        data: { action: "choose", card, value },
        act: value === destiny ? nothing : changeDraw(value - destiny),
      }),
    );
    return { seat, kind: "choose", prompt: `You drew ${title} for destiny.`, choices };
  },

  destiny: (table, step) => (play) => {
    const { seat, left, draws, aimedAt } = step;
    const [card] = table.player(seat).reserve;
    if (left === 0 || card === undefined) {
      if (left > 0) play.emit({ type: "DestinyFailed", seat });
      play.next({ ...step.then, draws });
      return;
    }
    const value = tidy(Math.max(0, destinyOf(table, card) + step.bonus));
    play.emit({ type: "DestinyDrawn", seat, card, value });
    const either: Step[] =
      table.pool.card(card).otherDestiny === undefined ? [] : [{ do: "either-destiny", seat, card }];
    play.next(
      ...either,
      windowOn({ on: "destiny", seat, subjects: aimedAt === undefined ? undefined : [aimedAt] }),
      ...(table.pool
        .card(card)
        .effects?.some((effect) => effect.kind === "action" && effect.when.includes("drawn"))
        ? [{ do: "just-drawn" as const }]
        : []),
      {
        ...step,
        left: left - 1,
        draws: [...draws, { card, value }],
        fresh: true,
      },
    );
  },
};
