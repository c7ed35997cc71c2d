import type { Action, Effect, StandingEffect, Timing } from "./effects.ts";
import type { Card } from "./format.ts";
import type { Operation } from "./operations.ts";
import { branchesOf, operationsIn } from "./program.ts";

// What the schema cannot say: which fields go together on one card.

/** The engine reads these tags as a card's type, so nothing else may supply them. */
const RESERVED = new Set(
  "location system sector site character droid starship starfighter capital weapon device effect interrupt unique non-unique".split(
    " ",
  ),
);
const ON_TARGET = [
  "boost",
  "bar",
  "drive-off",
  "return-to-hand",
  "lose-card",
  "relocate",
  "test-ability",
  "fire",
  "exclude",
  "hit",
  "restore",
  "forfeit",
  "go-undercover",
  "break-cover",
  "capture",
  "steal",
  "transport",
];
/** In all its branches together. */
const MOST_OPERATIONS = 24;
const IN_BATTLE: Timing[] = ["attacking", "defending", "own-battle", "opponent-battle"];
const DRAINS: Timing[] = ["own-drain", "opponent-drain"];
const DRAWS: Timing[] = ["own-destiny", "opponent-destiny", "aimed-destiny"];
const TIMINGS_FOR: Partial<Record<Operation["op"], Timing[]>> = {
  "add-draws": IN_BATTLE,
  "multiply-damage": IN_BATTLE,
  "add-to-drain": DRAINS,
  cancel: [...DRAINS, ...DRAWS, "opponent-interrupt", "opponent-react", "own-battle", "opponent-battle"],
  redraw: DRAWS,
  fire: ["own-control", "own-deploy", "own-move", "own-draw"],
  "add-to-destiny": DRAWS,
  "set-battle-destiny": ["battle-totals"],
  "cancel-damage": ["damage"],
  "reduce-loss": ["own-loss"],
};

type Check = [isBroken: boolean | undefined, problem: string];

/** These are offered in a list and not in a window, so there is no moment for a card to act by itself. */
const MENUS: Timing[] = [
  "any-time",
  "own-control",
  "own-deploy",
  "own-move",
  "own-draw",
  "own-loss",
  "damage",
];
const NAMING_FIELDS = [
  "named",
  "amount",
  "count",
  "matching",
  "value",
  "upTo",
  "per",
  "cost",
  "times",
  "sum",
  "product",
  "least",
  "compare",
];

function namesUsedIn(data: unknown, field = "do"): string[] {
  if (typeof data === "string") return NAMING_FIELDS.includes(field) && /^[a-z]/.test(data) ? [data] : [];
  if (Array.isArray(data)) return data.flatMap((item) => namesUsedIn(item, field));
  if (typeof data !== "object" || data === null) return [];
  const isNamedByTo = "op" in data && (data.op === "transport" || data.op === "set-battle-destiny");
  return Object.entries(data).flatMap(([key, inner]) =>
    namesUsedIn(inner, key === "to" && isNamedByTo ? "named" : key),
  );
}

/** Standing effects are worked out once for each arrangement of the table, and must not rest on each other. */
function standingChecks(effect: StandingEffect): Check[] {
  const text = JSON.stringify([effect.while, "per" in effect && effect.per]);
  const readsTooMuch = /"(size|figure|highest)":|"stat":"(?!ability")|"during":"(victory|defeat)"/.test(text);
  return [
    [
      readsTooMuch,
      "only an action can read a pile, a draw, a battle's winner, or a value other than ability",
    ],
  ];
}

function actionChecks(action: Action, card: Card): Check[] {
  const operations = operationsIn(action);
  const responses = operations.filter(({ op }) => op === "await-responses").length;
  const names = [
    "target",
    "subject",
    "destiny",
    ...operations.flatMap((operation) => ("as" in operation ? operation.as : [])),
  ];
  const isAutomatic = action.when.includes("deployed");
  return [
    [
      isAutomatic && (card.type === "interrupt" || action.when.length > 1),
      `"deployed" stands alone, on a card that deploys`,
    ],
    [card.type === "interrupt" && action.limit !== undefined, "an interrupt's action has no limit"],
    [
      card.type === "interrupt" &&
        (action.mandatory || action.times !== undefined || action.when.includes("always")),
      `an interrupt's action is not mandatory, and has no "times" or "always"`,
    ],
    [
      (card.subtype === "used or lost") !== (action.pile !== undefined),
      `each action of a "used or lost" interrupt, and no other, has a pile`,
    ],
    [
      action.when.includes("always") && (action.when.length > 1 || action.limit === "each-time"),
      `"always" stands alone, and works once a turn`,
    ],
    [
      action.mandatory && action.when.some((when) => MENUS.includes(when)),
      `nothing can be mandatory at ${MENUS.join(", ")}`,
    ],
    [operations.length > MOST_OPERATIONS, `an action has at most ${MOST_OPERATIONS} operations in all`],
    [operations.filter(({ op }) => op === "each").length > 1, `an action has "each" at most once`],
    [
      responses > (card.type === "interrupt" ? 1 : 0),
      `only an interrupt has "await-responses", and only once`,
    ],
    ...namesUsedIn(action).map((name): Check => [!names.includes(name), `nothing is named "${name}"`]),
    ...operations.flatMap((operation): Check[] => {
      const { op } = operation;
      const timings = TIMINGS_FOR[op];
      return [
        [ON_TARGET.includes(op) && !action.target && !("of" in operation), `"${op}" needs a target`],
        [
          operation.op === "move-cards" && operation.from === operation.to,
          `"move-cards" needs two different piles`,
        ],
        [
          operation.op === "move-cards" && operation.cards && !["all", "chosen"].includes(operation.which),
          `"move-cards" takes "cards" only with "all" or "chosen"`,
        ],
        [
          op === "each" &&
            branchesOf(operation)
              .flat()
              .some((inner) => inner.op === "await-responses"),
          `"await-responses" cannot be repeated`,
        ],
        ...(operation.op === "lasting" ? standingChecks(operation.effect) : []),
        [
          timings && action.when.some((when) => !timings.includes(when)),
          `"${op}" works only at ${timings?.join(", ")}`,
        ],
      ];
    }),
  ];
}

function effectChecks(effect: Effect, card: Card): Check[] {
  return [
    [effect.for && card.type !== "location", `only a location's effect has "for"`],
    [card.type === "interrupt" && effect.kind !== "action", "an interrupt has only actions"],
    [
      card.type === "location" && effect.kind === "deploy-react" && effect.cards === "self",
      "a location cannot react",
    ],
    [
      effect.kind === "adjust" && effect.stat === "generation" && effect.at !== undefined,
      `generation has no "at"`,
    ],
    ...(effect.kind === "action" ? actionChecks(effect, card) : standingChecks(effect)),
  ];
}

export function problemsOfCard(card: Card): string[] {
  const { subtype, icons = [], capacity } = card;
  const words = [card.title, card.persona, card.planet, ...(card.keywords ?? [])];
  const reserved = words.find((word) => word !== undefined && RESERVED.has(word.toLowerCase()));
  const pilotSeats = (capacity?.pilot ?? 0) + (capacity?.pilotOrPassenger ?? 0);
  const effects = [...(card.effects ?? []), ...(card.attach ?? []).flatMap((one) => one.effects ?? [])];
  const checks: Check[] = [
    [
      reserved !== undefined,
      `"${reserved}" names a kind of card, so it cannot be a title, keyword, persona or planet`,
    ],
    [!/[\p{L}\p{N}]/u.test(card.title), "a title needs a letter or a digit"],
    [(subtype === "system") !== (card.parsec !== undefined), "a system, and only a system, has a parsec"],
    [subtype === "system" && card.uniqueness !== "unique", "a system is unique"],
    [subtype === "system" && card.planet !== undefined, "a system's title is its planet"],
    [subtype === "site" && card.planet === undefined, "a site needs a planet"],
    [
      subtype === "site" &&
        !icons.includes("interior") &&
        !icons.includes("exterior") &&
        !card.keywords?.includes("holosite"),
      "a site is interior, exterior or both",
    ],
    [
      card.type === "location" && card.hyperspeed !== undefined && subtype !== "system",
      "only a system can move",
    ],
    [
      card.attach?.some(({ grants }) => grants !== undefined && RESERVED.has(grants.toLowerCase())),
      "a kind of card cannot be granted",
    ],
    [card.cloud && subtype !== "sector", "only a sector lies in the clouds"],
    [card.cloud === "city" && card.planet === undefined, "a city in the clouds needs a planet"],
    [card.transit && subtype !== "site", "only a site has transit costs"],
    [card.keywords?.includes("docking bay") && !card.transit, "a docking bay needs transit costs"],
    [card.uniqueness?.endsWith("per system") && subtype !== "sector", "only a sector is limited per system"],
    [card.type === "character" && subtype === "droid" && card.ability !== 0, "a droid has ability 0"],
    [
      card.type === "starship" && card.permanentPilot === undefined && pilotSeats === 0,
      "a starship needs a permanent pilot or a pilot's seat",
    ],
    [capacity?.cargo && subtype !== "capital", "only a capital starship has a cargo bay"],
    [card.type === "interrupt" && effects.length === 0, "an interrupt needs an action"],
    [
      effects.filter((one) => one.kind === "action" && one.when.includes("deployed")).length > 1,
      `only one action can be "deployed"`,
    ],
    ...effects.flatMap((effect) => effectChecks(effect, card)),
  ];
  return checks.filter(([isBroken]) => isBroken).map(([, problem]) => problem);
}
