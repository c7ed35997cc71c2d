import type { Effect } from "../effects.ts";
import { type Card, type CardRule, type CardType, isPlayedOnce } from "../format.ts";
import { actionChecks } from "./action-checks.ts";
import type { Check } from "./check.ts";
import { nameChecks } from "./name-checks.ts";
import { standingChecks } from "./standing-checks.ts";

// What the schema cannot say: which fields go together on one card.

/** The engine reads these tags as a card's type, so nothing else may supply them. */
const RESERVED = new Set(
  "location system sector site character droid starship starfighter capital weapon device effect interrupt unique non-unique".split(
    " ",
  ),
);

/** The kinds of card that each rule is for. */
const BEARERS: Record<CardRule, readonly (CardType | "site")[]> = {
  "deploys anywhere": ["character", "starship", "vehicle"],
  "open to both": ["location"],
  "light goes first": ["location"],
  "fires from orbit": ["weapon"],
  dejarik: ["effect", "interrupt"],
  holosite: ["site"],
  prison: ["site"],
  enclosed: ["vehicle"],
  drives: ["character"],
  pair: ["character"],
  roams: ["weapon", "device", "effect"],
  seeker: ["weapon"],
  squadron: ["starship"],
  trench: ["site"],
  gate: ["device"],
  "bluff rules": ["site"],
};

function ruleChecks({ type, subtype, rules = [] }: Card): Check[] {
  return rules.map((rule) => [
    !BEARERS[rule].some((kind) => kind === type || (type === "location" && kind === subtype)),
    `the rule "${rule}" is only for these cards: ${BEARERS[rule].join(", ")}`,
  ]);
}

function effectChecks(effect: Effect, card: Card): Check[] {
  return [
    [
      effect.for && card.type !== "location" && card.type !== "character",
      `only a location's or character's effect has "for"`,
    ],
    [
      card.type === "location" && effect.kind === "deploy-react" && effect.cards === "self",
      "a location cannot react",
    ],
    ...(effect.kind === "action" ? actionChecks(effect, card) : standingChecks(effect)),
  ];
}

export function problemsOfCard(card: Card): string[] {
  const { icons = [], capacity } = card;
  // A device's subtype is its kind of host, and a creature's is free text.
  const subtype =
    card.type === "device" || card.type === "weapon" || card.type === "creature" ? undefined : card.subtype;
  const species = card.type === "creature" ? card.subtype : undefined;
  const words = [card.title, card.persona, card.pilotPersona, species, card.planet, ...(card.keywords ?? [])];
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
        !card.rules?.includes("holosite"),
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
    [card.inside && subtype !== "site", "only a site lies inside a vehicle"],
    [card.carries && !capacity, `a card that "carries" needs a capacity`],
    [card.type === "weapon" && !card.fire && effects.length === 0, `a weapon needs "fire" or an effect`],
    [
      card.type === "epic event" && (card.deploy !== undefined) !== (card.attach !== undefined),
      `an epic event has both "deploy" and "attach", or neither`,
    ],
    [isPlayedOnce(card) && !card.effects?.length, `an ${card.type} needs an action`],
    [
      isPlayedOnce(card) && card.effects?.some(({ kind }) => kind !== "action"),
      `an ${card.type} has only actions`,
    ],
    [
      card.type === "interrupt" && card.attach?.some(({ later }) => !later),
      `an interrupt attaches only "later", by an operation`,
    ],
    ...ruleChecks(card),
    ...nameChecks(effects),
    [
      effects.filter((one) => one.kind === "action" && one.when.includes("deployed")).length > 3,
      `at most three actions can be "deployed"`,
    ],
    ...effects.flatMap((effect) => effectChecks(effect, card)),
  ];
  return checks.filter(([isBroken]) => isBroken).map(([, problem]) => problem);
}
