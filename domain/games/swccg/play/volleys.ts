import { sumBy, uniq } from "es-toolkit";
import { mayUse } from "../table/equipment.ts";
import { fireCost } from "../table/modifiers.ts";
import type { Piece } from "../table/state.ts";
import type { Step, Use } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { canAimAt, canFire, isReady } from "../table/targets.ts";
import { type Choice, nothing, type Procedures } from "./question.ts";
import { cardsOf, operationOf, type OperationOf, type OperationRules } from "./use.ts";
import { openFire } from "./weapons.ts";

// Several shots at one target, whose draws are added up.

/** The weapons that can fire along with those already picked. `unpaid` is what the action has yet to cost. */
function joiners(
  table: Table,
  use: Use,
  { of }: OperationOf<"fire-together">,
  picked: readonly Piece[],
  unpaid = 0,
): Piece[] {
  const cost = unpaid + sumBy(picked, (weapon) => fireCost(table, weapon));
  return cardsOf(table, use, of).filter(
    (weapon) =>
      weapon.owner === use.seat &&
      !picked.includes(weapon) &&
      canFire(table, weapon) &&
      !weapon.facts.fire?.early &&
      canAimAt(table, weapon, use.target) &&
      mayUse(table, weapon, { alongside: picked }) &&
      table.canPay(use.seat, cost + fireCost(table, weapon)),
  );
}

/** A volley takes two, so its first weapon must leave room for another. */
function openers(table: Table, use: Use, operation: OperationOf<"fire-together">, unpaid = 0): Piece[] {
  return joiners(table, use, operation, [], unpaid).filter(
    (weapon) => joiners(table, use, operation, [weapon], unpaid).length > 0,
  );
}

export const volleyOperations: OperationRules<"fire-together"> = {
  "fire-together": {
    isPossible: (table, use, operation, cost) => openers(table, use, operation, cost).length > 0,
    perform: (_, use, _operation, index) => (play) =>
      play.next({ do: "pick-weapons", use, index, picked: [] }),
  },
};

export const volleyProcedures: Procedures<"pick-weapons" | "volley" | "pool-draws"> = {
  "pick-weapons"(table, step) {
    const { use, index, picked } = step;
    const operation = operationOf(table, use, index);
    if (operation.op !== "fire-together") return nothing;
    const target = table.piece(use.target).ref;
    const weapons =
      picked.length === 0
        ? openers(table, use, operation)
        : joiners(
            table,
            use,
            operation,
            picked.map((ref) => table.piece(ref)),
          );
    const choices = weapons.map(({ ref }): Choice => ({
      id: `pick:${ref}`,
      label: `Pick ${table.name(ref)}`,
      data: { action: "pick", card: use.card, ref },
      act: (play) => play.next({ ...step, picked: [...picked, ref] }),
    }));
    const prompt = `Which weapon fires ${picked.length === 0 ? "first" : "next"} at ${table.name(target)}?`;
    if (picked.length < 2) return { seat: use.seat, kind: "pick", prompt, choices };
    const fire: Choice = {
      id: "done",
      label: "Done",
      act: (play) => play.next({ do: "volley", waiting: picked, fired: [], target, adding: 0, draws: [] }),
    };
    return { seat: use.seat, kind: "pick", prompt, choices: [...choices, fire], fallback: fire.id };
  },

  volley(table, step) {
    const {
      waiting: [next, ...waiting],
      fired,
      target,
      adding,
      draws,
    } = step;
    if (next === undefined)
      return (play) =>
        play.next(...uniq(fired).map((weapon): Step => ({ do: "shot", weapon, target, draws })));
    const weapon = table.find(next);
    const isAble =
      weapon &&
      isReady(table, weapon) &&
      canAimAt(table, weapon, target) &&
      table.canPay(weapon.owner, fireCost(table, weapon));
    return (play) => {
      play.next({ ...step, waiting });
      if (isAble) openFire(play, { weapon: next, target, adding, isPooled: true });
    };
  },

  /** A shot that was cancelled never gets here, so the total is not applied for its weapon. */
  "pool-draws":
    (_, { weapon, draws = [] }) =>
    (play) =>
      play.amend("volley", (volley) => ({
        fired: [...volley.fired, weapon],
        draws: [...volley.draws, ...draws],
      })),
};
