import type { Operation } from "../cards/operations.ts";
import { valueOf } from "../table/modifiers.ts";
import type { Draw, Use } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { battleOperations } from "./battle-operations.ts";
import { captiveOperations } from "./captives.ts";
import { cardOperations } from "./card-operations.ts";
import { setPieceOperations } from "./death-star.ts";
import { totalOf } from "./destiny.ts";
import { flowOperations } from "./flow-operations.ts";
import { insertOperations } from "./inserts.ts";
import { lossOperations } from "./loss-operations.ts";
import { moveCardsOperations } from "./move-cards.ts";
import { movingOperations } from "./moving-operations.ts";
import { pileOperations, retrieval } from "./pile-operations.ts";
import { nothing, type Procedures } from "./question.ts";
import { questioningOperations } from "./questioning.ts";
import { responseOperations } from "./response-operations.ts";
import { searchDeployOperations } from "./search-deploy.ts";
import { stealingOperations } from "./stealing.ts";
import {
  bind,
  numberOf,
  type OperationOf,
  operationOf,
  type OperationRule,
  type OperationRules,
  stopResolving,
} from "./use.ts";
import { volleyOperations } from "./volleys.ts";
import { weaponOperations } from "./weapon-operations.ts";

const OPERATIONS: OperationRules<Operation["op"]> = {
  ...pileOperations,
  ...moveCardsOperations,
  ...cardOperations,
  ...flowOperations,
  ...responseOperations,
  ...battleOperations,
  ...lossOperations,
  ...movingOperations,
  ...stealingOperations,
  ...captiveOperations,
  ...weaponOperations,
  ...volleyOperations,
  ...searchDeployOperations,
  ...questioningOperations,
  ...insertOperations,
  ...setPieceOperations,
};

export function ruleOf({ op }: Operation): OperationRule {
  return OPERATIONS[op];
}

function resultOf(
  table: Table,
  use: Use,
  { matching, ifFailed }: OperationOf<"draw-destiny">,
  draws: readonly Draw[],
): number | null {
  if (matching === undefined) return totalOf(draws) ?? ifFailed ?? null;
  return draws.filter(({ value }) => value === numberOf(table, use, matching)).length;
}

export const operationProcedures: Procedures<"operation" | "destiny-result"> = {
  /** A response may have taken away what the operation was to work on; it then does nothing. */
  operation(table, { use, index }) {
    const operation = operationOf(table, use, index);
    const rule = ruleOf(operation);
    return rule.isPossible(table, use, operation, 0) ? rule.perform(table, use, operation, index) : nothing;
  },

  "destiny-result"(table, { use, index, draws = [] }) {
    const total = totalOf(draws);
    const operation = operationOf(table, use, index);
    if (operation.op === "retrieve") return retrieval(use, index, Math.round(total ?? 0));
    if (operation.op === "draw-destiny")
      return (play) => bind(play, { [operation.as]: resultOf(table, use, operation, draws) });
    const target = table.find(use.target);
    if (
      target &&
      total !== null &&
      total > (target.facts.ability === undefined ? 0 : valueOf(table, target, "ability"))
    )
      return nothing;
    return stopResolving;
  },
};
