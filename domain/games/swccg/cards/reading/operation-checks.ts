import type { Action, Timing } from "../effects.ts";
import { type Card, isPlayedOnce } from "../format.ts";
import type { Operation } from "../operations.ts";
import type { Check } from "./check.ts";
import { partsOf } from "./mentions.ts";
import { standingChecks } from "./standing-checks.ts";

type Op = Operation["op"];

/** These work on the cards of `of`, or else on the target. */
const ON_CARDS: readonly Op[] = [
  "afflict",
  "attach",
  "bar",
  "bench",
  "boost",
  "break-cover",
  "capture",
  "cure",
  "disarm",
  "drive-off",
  "exclude",
  "forfeit",
  "go-undercover",
  "hit",
  "lose-card",
  "move-away",
  "release",
  "restore",
  "return-to-hand",
  "steal",
  "transport",
];
const ON_TARGET: readonly Op[] = ["fire", "fire-together", "react", "relocate", "retarget", "test-ability"];
const FROM_THE_TABLE: readonly Op[] = ["grab", "insert", "note", "remember"];

const DRAINS: Timing[] = ["own-drain", "opponent-drain"];
const DRAWS: Timing[] = ["own-destiny", "opponent-destiny", "aimed-destiny"];
const INTERRUPTS: Timing[] = ["own-interrupt", "opponent-interrupt", "threat"];
const SHOTS: Timing[] = ["weapon-fired", "threat"];
const LOSSES: Timing[] = ["card-lost", "card-forfeited", "lost"];
const BATTLE_STARTS: Timing[] = ["own-battle", "opponent-battle", "opponent-react"];
const IN_BATTLE: Timing[] = [
  "attacking",
  "defending",
  ...BATTLE_STARTS,
  "own-react",
  "opponent-about-to-draw",
];
const TIMINGS_FOR: Partial<Record<Op, Timing[]>> = {
  "add-draws": IN_BATTLE,
  "multiply-damage": IN_BATTLE,
  "close-battle": IN_BATTLE,
  "cancel-battle": IN_BATTLE,
  "set-battle-destiny": ["battle-totals"],
  "cancel-damage": ["damage"],
  "add-to-drain": DRAINS,
  cancel: [...DRAINS, ...DRAWS, ...INTERRUPTS, ...BATTLE_STARTS, "weapon-fired", "creature-attack"],
  redraw: DRAWS,
  "add-to-destiny": DRAWS,
  fire: ["own-control", "own-deploy", "own-move", "own-draw"],
  "fire-together": ["attacking", "defending"],
  "add-to-shot": SHOTS,
  react: ["opponent-battle", "opponent-drain"],
  retarget: SHOTS,
  "reduce-loss": ["own-loss"],
  "raise-loss": ["opponent-battle-loss", "opponent-interrupt"],
  sway: INTERRUPTS,
  overlook: INTERRUPTS,
  grab: [...INTERRUPTS, "deployed"],
  instead: ["card-leaving"],
  revive: LOSSES,
  "start-battle": ["own-battle-phase"],
};

function timingCheck(what: string, { when }: Action, timings: readonly Timing[]): Check {
  return [when.some((timing) => !timings.includes(timing)), `${what} works only at ${timings.join(", ")}`];
}

function moveChecks(operation: Extract<Operation, { op: "move-cards" }>, action: Action): Check[] {
  const { from, to, which, on, into, optional, amount } = operation;
  return [
    [from === to, `"move-cards" needs two different piles`],
    [on && from !== "stack" && to !== "stack", `"move-cards" has "on" only for a stack`],
    [into && (to === "stack" || to === "out"), `"move-cards" has "into" only for a pile`],
    [optional && which !== "chosen", `only a "chosen" card is optional`],
    [
      amount !== undefined && which !== "top" && which !== "random",
      `"move-cards" has an amount only with "top" or "random"`,
    ],
    [which === "subject" && from !== "lost", `"subject" moves a card from the Lost Pile only`],
    ...(which === "subject" ? [timingCheck(`moving the "subject"`, action, LOSSES)] : []),
  ];
}

function fieldChecks(operation: Operation, action: Action, card: Card): Check[] {
  const { op } = operation;
  if (op === "move-cards") return moveChecks(operation, action);
  if (op === "lasting") return standingChecks(operation.effect);
  if ((op === "peek" || op === "shuffle") && !operation.whose)
    return [timingCheck(`"${op}" without "whose"`, action, ["interrupt-resolved"])];
  if (op === "spend-interrupt" && !isPlayedOnce(card))
    return [
      timingCheck(`on the table, "${op}"`, action, [
        "own-interrupt",
        "interrupt-resolved",
        "opponent-transport",
      ]),
    ];
  const isOwnWay = op === "attach" && operation.of?.is === "self" && operation.of.from === undefined;
  return [
    [op === "procedure", `only a built-in card can use "procedure"`],
    // A label that is made from the operations speaks to the card's owner.
    [
      op === "choose" &&
        operation.who === "opponent" &&
        operation.options.some((one) => one.do.length > 0 && !one.label),
      "each option that the opponent chooses needs a label",
    ],
    [op === "insert" && card.type !== "effect", `only an Effect can use "insert"`],
    [
      op === "attach" && (isOwnWay ? card.attach?.[operation.way ?? 0] === undefined : "way" in operation),
      `"way" counts from 0 in this card's "attach", and a card that attaches itself needs one`,
    ],
    [
      op === "deploy-this" && (action.do[0] !== operation || isPlayedOnce(card) || card.type === "location"),
      `"deploy-this" comes first in its action, and not on an interrupt or a location`,
    ],
    [
      op === "each" && partsOf(operation.do).some((inner) => inner.op === "await-responses"),
      `"await-responses" cannot be repeated`,
    ],
    [op === "pick" && "upTo" in operation && "count" in operation, `"pick" has "upTo" or "count", not both`],
    [op === "pick" && "atLeast" in operation && !("upTo" in operation), `"atLeast" needs "upTo"`],
    [
      op === "remember" && "of" in operation && ("value" in operation || operation.forGame),
      `"remember" with "of" has no "value" or "forGame"`,
    ],
  ];
}

export function operationChecks(operation: Operation, action: Action, card: Card): Check[] {
  const { op } = operation;
  const timings = TIMINGS_FOR[op];
  const needsTarget = ON_TARGET.includes(op) || (ON_CARDS.includes(op) && !("of" in operation));
  return [
    [needsTarget && !action.target && !action.when.includes("shot"), `"${op}" needs a target`],
    [FROM_THE_TABLE.includes(op) && isPlayedOnce(card), `"${op}" is for a card on the table`],
    ...(timings ? [timingCheck(`"${op}"`, action, timings)] : []),
    ...fieldChecks(operation, action, card),
  ];
}
