import { required } from "../../../engine/outcome.ts";
import { opponentOf, partySeat, tallyOf } from "../table/state.ts";
import { pending, type StepOf, type Trigger, type Use } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { lessBy, loseForce, stillOwed } from "./force-loss.ts";
import { type Choice, type Question, upTo } from "./question.ts";
import { isAlways, numberOf, type OperationRules, wholeOf } from "./use.ts";

// The operations on Force that is lost or used.

/** The Force that a loss window is about. Only battle damage has a place. */
export function lossInQuestion(table: Table, { seat, at }: Trigger): number {
  if (at !== undefined) return Math.ceil(table.state.battle?.debts?.[seat]?.damage ?? 0);
  const step = pending(table.state.steps, "lose-force");
  return step ? stillOwed(table, step) : 0;
}

function askToReduce(table: Table, { seat }: Use, trigger: Trigger): Question {
  const loss = lossInQuestion(table, trigger);
  const choices = upTo(loss)
    .filter((by) => table.canPay(seat, by))
    .map((by): Choice => ({
      id: `reduce:${by}`,
      label: `Use ${by} Force to lose ${by} less`,
      data: { action: "reduce", count: by },
      act(play) {
        play.useForce(seat, by);
        play.emit({ type: "LossReduced", seat, by, inBattle: trigger.at === undefined ? undefined : true });
        if (trigger.at === undefined) play.amend("lose-force", (step) => lessBy(table, step, by));
      },
    }));
  return {
    seat,
    kind: "reduce",
    prompt: `By how much do you reduce the loss of ${loss}?`,
    choices,
    fallback: choices.at(-1)?.id,
  };
}

/** The loss that is being paid. */
function paying({ state }: Table): StepOf<"lose-force" | "damage"> | undefined {
  return state.steps.findLast((step) => step.do === "lose-force" || step.do === "damage");
}

/** Section 8: copies of a card do not stack, so a second one adds only what it has over the first. */
function raisedSoFar(table: Table, { card }: Use): number {
  const loss = pending(table.state.steps, paying(table)?.do === "damage" ? "end-battle" : "lose-force");
  return loss?.raised?.[card] ?? 0;
}

export const lossOperations: OperationRules<
  "lose-force" | "reduce-loss" | "raise-loss" | "cancel-damage" | "borrow"
> = {
  "lose-force": {
    isPossible: isAlways,
    perform(table, use, { who, amount, per }) {
      const total = Math.round(numberOf(table, use, amount) * numberOf(table, use, per ?? 1));
      return (play) => loseForce(play, partySeat(use.seat, who), total);
    },
  },
  "reduce-loss": {
    isPossible: (table, { seat, trigger }, _, cost) =>
      trigger?.on === "loss" && lossInQuestion(table, trigger) > 0 && table.canPay(seat, cost + 1),
    perform: (table, use) => askToReduce(table, use, required(use.trigger, "trigger")),
  },
  "raise-loss": {
    isPossible: (table, use, { by }) =>
      paying(table) !== undefined && wholeOf(table, use, by) > raisedSoFar(table, use),
    perform: (table, use, operation) => (play) => {
      const whole = wholeOf(table, use, operation.by);
      const by = whole - raisedSoFar(table, use);
      const inBattle = paying(table)?.do === "damage" || undefined;
      play.amend(inBattle ? "end-battle" : "lose-force", ({ raised }) => ({
        raised: { ...raised, [use.card]: whole },
      }));
      play.emit({ type: "LossRaised", seat: opponentOf(use.seat), by, inBattle });
      if (!inBattle) play.amend("lose-force", (step) => lessBy(table, step, -by));
    },
  },
  "cancel-damage": {
    isPossible: ({ state }, { seat }) => (state.battle?.debts?.[seat]?.damage ?? 0) > 0,
    perform:
      ({ state }, { seat }) =>
      (play) =>
        play.emit({
          type: "LossReduced",
          seat,
          by: required(state.battle?.debts?.[seat], "debt").damage,
          inBattle: true,
        }),
  },
  borrow: {
    isPossible: (table, { seat }) => table.rules.forceOnLoan(table, seat) > 0,
    perform:
      (table, use, { amount }) =>
      (play) =>
        play.emit({
          type: "Tallied",
          seat: use.seat,
          tally: "credit",
          by: wholeOf(table, use, amount) - tallyOf(table.state, use.seat, "credit"),
        }),
  },
};
