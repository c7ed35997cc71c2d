import { type Action, deploysItsCard, isMandatory, OWN_TIMINGS, type Timing } from "../effects.ts";
import { type Card, isPlayedOnce } from "../format.ts";
import { operationsIn } from "../program.ts";
import type { Check } from "./check.ts";
import { operationChecks } from "./operation-checks.ts";

/** In all its branches together. */
const MOST_OPERATIONS = 24;

/** These are offered in a list and not in a window, so there is no moment for a card to act by itself. */
const MENUS: readonly Timing[] = [
  "any-time",
  "own-control",
  "own-deploy",
  "own-battle-phase",
  "own-move",
  "own-draw",
  "own-loss",
  "damage",
];

function timingChecks(action: Action, card: Card): Check[] {
  const { when, mandatory, times, limit, who, target, cost, about, where } = action;
  const alone = [...OWN_TIMINGS, "always" as const].find((timing) => when.includes(timing));
  const isFromHand = isPlayedOnce(card) || deploysItsCard(action);
  const isBare = alone !== undefined && alone !== "deployed" && alone !== "always";
  return [
    [alone && (isFromHand || when.length > 1), `"${alone}" stands alone, on a card that deploys`],
    [
      isBare && [target, cost, about, where, limit].some((field) => field !== undefined),
      `an action at "${alone}" has no target, cost, about, where or limit`,
    ],
    [alone === "shot" && card.fire === undefined, `only a weapon that fires acts at "shot"`],
    [
      isFromHand && [mandatory, limit, times, who].some((field) => field !== undefined),
      "an action from the hand, such as an interrupt's, has no limit, times, who or mandatory",
    ],
    [
      mandatory && when.some((timing) => MENUS.includes(timing)),
      `nothing can be mandatory at ${MENUS.join(", ")}`,
    ],
    [
      times !== undefined && (isMandatory(action) || limit !== undefined),
      `an action with "times" is not mandatory, and has no limit`,
    ],
  ];
}

export function actionChecks(action: Action, card: Card): Check[] {
  const operations = operationsIn(action);
  const count = (name: string): number => operations.filter(({ op }) => op === name).length;
  return [
    ...timingChecks(action, card),
    [
      (card.subtype === "used or lost") !== (action.pile !== undefined),
      `each action of a "used or lost" interrupt, and no other, has a pile`,
    ],
    [operations.length > MOST_OPERATIONS, `an action has at most ${MOST_OPERATIONS} operations in all`],
    [count("each") > 1, `an action has "each" at most once`],
    [
      count("await-responses") > (card.type === "interrupt" ? 1 : 0),
      `only an interrupt has "await-responses", and only once`,
    ],
    ...operations.flatMap((operation) => operationChecks(operation, action, card)),
  ];
}
