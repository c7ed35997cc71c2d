import { escapeRegExp } from "es-toolkit";
import type {
  CardPile,
  Condition,
  Count,
  Party,
  Place,
  Reading,
  Selector,
  Traits,
  Value,
} from "./selection.ts";

// The noun phrases of generated rules text.

const WHOSE: Record<Party, string> = { own: "your", opponent: "opposing" };
const WHO: Record<Party, string> = { own: "you", opponent: "your opponent" };
const NAMED = {
  self: "this card",
  host: "its host",
  ship: "the ship it pilots",
  carrier: "the ship it is aboard",
};
const KIN_OF = { self: "", host: "the host of", ship: "the ship piloted by", carrier: "what carries" };
const STATES = {
  present: "present",
  alone: "alone",
  "in-battle": "in the battle",
  piloted: "piloted",
  attacking: "attacking",
  defending: "defending",
  hit: "hit",
  undercover: "undercover",
  piloting: "aboard as a pilot",
  passenger: "aboard as a passenger",
  new: "deployed there this turn",
  unmoved: "yet to move",
  captive: "held captive",
  imprisoned: "imprisoned",
  ionized: "ionized",
  leading: "leading the Attack Run",
  matched: "flown by its own pilot",
  driving: "driving",
  mobile: "free to move",
  able: "with ability",
  loaded: "yet to fire",
  unburdened: "escorting no captive",
};
const PILES: Record<CardPile | "stack", string> = {
  stack: "cards stacked here",
  reserve: "Reserve Deck",
  force: "Force Pile",
  used: "Used Pile",
  lost: "Lost Pile",
  hand: "hand",
};
const MOMENTS = {
  battle: "a battle is being fought",
  "no-battle": "no battle is being fought",
  "own-turn": "it is your turn",
  "opponent-turn": "it is your opponent's turn",
  victory: "you won the battle",
  defeat: "you lost the battle",
  "control-phase": "it is a control phase",
  "move-phase": "it is a move phase",
  "before-battles": "no battle has been fought this turn",
  "battle-destiny": "it is a battle destiny",
};
const SIGNS = {
  "<": "is less than",
  "<=": "is at most",
  "=": "equals",
  ">=": "is at least",
  ">": "is more than",
};
/** Words that take an article like any other, but have capitals. */
const SPELLINGS = [
  "TIE/ln",
  "TIE",
  "X-wing",
  "Y-wing",
  "Rebel Trooper",
  "Rebel",
  "Imperial",
  "Star Destroyer",
  "Tusken Raider",
  "Corellian Corvette",
  "Corellian",
  "Gamorrean Guard",
  "Gamorrean",
  "Wookiee",
  "Bith",
  "Jawa",
  "Stormtrooper",
  "Jedi",
  "Skywalker",
  "Scomp link",
  "Cloud City",
  "Jabba's Palace",
];
const MISSPELT = new RegExp(
  `\\b(?:${SPELLINGS.map((word) => escapeRegExp(word.toLowerCase())).join("|")})(?=s?(?![a-z]))`,
  "g",
);

/** Phrases that are put together from parts, and how a person would say them. */
const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [/\ban other\b/g, "another"],
  [/this location is controlled by you\b(?!r)/g, "you control this location"],
  [/this location is occupied by you\b(?!r)/g, "you occupy this location"],
  [/when attacking, or when defending/g, "in the weapons step of a battle"],
  [/when you start a battle, or when your opponent starts a battle/g, "when a battle starts"],
  [/whose planet has a nighttime/g, "where it is night"],
  [/\bcapital\b(?! starship)/g, "capital starship"],
  [/\b(an|each|your) effect\b/g, "$1 Effect"],
  [/\b(?<!a |an |each )(your|opposing|an opposing) (?=(Luke|Han|Leia|Vader|Obi-Wan|Tonnika)\b)/g, ""],
  [/\bis a scomp link/g, "has a scomp link"],
  [/\bon a scomp link/g, "aboard a ship with a scomp link"],
  [
    /put 1 card at random from (your|your opponent's) Lost Pile on (your|their) Used Pile/g,
    "retrieve a random card of $1 Lost Pile",
  ],
  [/may have you (retrieve a random card of) your opponent's/g, "may $1 their"],
  [/may have you give (.*) to them/g, "may steal $1"],
  [/your battle destiny draws number at least 1 here/g, "you always draw at least 1 battle destiny here"],
  [/the count of each (\w+) of yours/g, "the number of your $1s"],
  [/(\d) or more of (\w+)/g, "$1 or more $2s"],
  [/up to 20 of any (\w+) of yours/g, "any of your $1s"],
  [/up to (\d) of any (\w+)/g, "up to $1 $2s"],
  [/at a location at parsec/g, "at parsec"],
  [/(take \p{Lu}[\w ]*?) of your choice/gu, "$1"],
  [/if that card is an? (\w+), (\w+) that card \(if an? \1\)/g, "$2 each $1 among them"],
  [/ and for each of/g, "; then for each of"],
  [/deploys it: target ([^;]*);/g, "deploys $1: target it;"],
  [/\b2 times a turn/g, "twice a turn"],
  [/at (Death Star) system/g, "at the $1 system"],
];

export function respelt(text: string): string {
  const idiomatic = IDIOMS.reduce((result, [clumsy, plain]) => result.replace(clumsy, plain), text);
  return idiomatic.replace(
    MISSPELT,
    (found) => SPELLINGS.find((word) => word.toLowerCase() === found) ?? found,
  );
}

export function capitalised(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}`;
}

export function possessive(party: Party): string {
  return party === "own" ? "your" : "your opponent's";
}

export function pilePhrase(party: Party, pile: CardPile | "stack"): string {
  return `${possessive(party)} ${PILES[pile]}`;
}

/** What an operation has named. A single letter stands for itself. */
export function namePhrase(name: string): string {
  return name === "subject" ? "that card" : name.length === 1 ? name.toUpperCase() : `the ${name}`;
}

export function words(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

export function signed(amount: number): string {
  return amount < 0 ? `${amount}` : `+${amount}`;
}

function abilityPhrase({ minAbility: least, maxAbility: most }: Traits): string | undefined {
  if (least === undefined) return most === undefined ? undefined : `of ability ${most} or less`;
  if (most === undefined) return `of ability ${least} or more`;
  return least === most ? `of ability ${least}` : `of ability ${least} to ${most}`;
}

export function traitsPhrase(traits: Traits, noun = "card"): string {
  const { side, all = [], any, none } = traits;
  // "Revolution" says all that "effect Revolution" would.
  const title = all.length === 2 && all[0] === "effect" ? all.slice(1) : all;
  const kind = words(...title, any && (all.length > 0 ? `(${any.join(" or ")})` : any.join(" or ")));
  return words(
    side && WHOSE[side],
    kind || noun,
    abilityPhrase(traits),
    traits.titled !== undefined && `with "${traits.titled}" in its title`,
    none && `(not ${none.join(" or ")})`,
  );
}

/** "your pilot", "an opposing pilot", "a pilot" or "Han". */
export function one(phrase: string): string {
  const isName =
    /^(?:(?:your|this|that|its|the|here)\b|\p{Lu})/u.test(phrase) &&
    !/^\p{Lu}.* (site|location)\b/u.test(phrase);
  return isName ? phrase : `${/^([aeio]|un[^i]|x-)/i.test(phrase) ? "an" : "a"} ${phrase}`;
}

export function each(phrase: string): string {
  if (phrase.startsWith("your "))
    return `each ${phrase.replace(/^your (.*?)(?= here| at | present| in the | of ability|$)/, "$1 of yours")}`;
  return /^(?:(?:this|that|its|the)\b|\p{Lu})/u.test(phrase) ? phrase : `each ${phrase}`;
}

function relationPhrase({ is, named }: Place, kind: string): string {
  const anchor = named === undefined ? "here" : namePhrase(named);
  switch (is) {
    case undefined:
    case "here":
      if (named !== undefined)
        return /site|system|location/.test(named) ? anchor : `the ${kind} of ${anchor}`;
      return is === "here" ? `this ${kind}` : kind;
    case "adjacent":
      return `${kind} adjacent to ${anchor}`;
    case "here-or-adjacent":
      return named === undefined ? `${kind} here or adjacent` : `${kind} at or adjacent to ${anchor}`;
    case "same-planet":
      return named === undefined ? `${kind} of this planet` : `${kind} related to ${anchor}`;
    case "within-two":
      return `${kind} up to two sites from ${anchor}`;
    case "next-step":
      return `${kind} one step from ${anchor}`;
    case "away-from-battle":
      return `${kind} away from the battle`;
    case "in-orbit":
      return `${kind} in orbit with ${anchor}`;
    case "inside":
      return `${kind} inside its host`;
    case "elsewhere":
      return named === undefined ? `${kind} other than this one` : `${kind} other than ${anchor}`;
  }
}

export function placePhrase(place: Place): string {
  const { controlledBy, occupiedBy, unoccupiedBy, holds, planetHas, parsec } = place;
  const kind = traitsPhrase(place, "location").replace(/^scomp link$/, "location with a scomp link");
  return words(
    relationPhrase(place, kind),
    parsec !== undefined && `at parsec ${parsec}`,
    controlledBy && `controlled by ${WHO[controlledBy]}`,
    occupiedBy && `occupied by ${WHO[occupiedBy]}`,
    unoccupiedBy && `not occupied by ${WHO[unoccupiedBy]}`,
    holds && `that has ${one(traitsPhrase(holds))}`,
    planetHas && `whose planet has ${one(traitsPhrase(planetHas, "location"))}`,
    place.planetHolds && `related to the location of ${one(traitsPhrase(place.planetHolds))}`,
  );
}

export function atPhrase(place: Place): string {
  const phrase = `at ${one(placePhrase(place))}`;
  return phrase === "at this location" ? "here" : phrase;
}

function circumstances({
  state,
  at,
  pilotedBy,
  carrying,
  on,
  presentWith,
  noted,
  lacking,
  soughtBy,
  inactive,
}: Selector): string {
  return words(
    state?.map((name) => STATES[name]).join(" and "),
    at && atPhrase(at),
    pilotedBy && `piloted by ${traitsPhrase(pilotedBy, "anyone")}`,
    carrying && `carrying ${one(traitsPhrase(carrying))}`,
    lacking && `not carrying ${one(traitsPhrase(lacking))}`,
    soughtBy && `targeted by ${one(traitsPhrase(soughtBy))}`,
    inactive && "(even if inactive)",
    on && `on ${one(traitsPhrase(on))}`,
    presentWith && `present with ${one(traitsPhrase(presentWith))}`,
    noted && `marked "${noted}"`,
  );
}

/** What must be so of a card that is already named. */
function predicate(selector: Selector): string {
  const kind = traitsPhrase(selector);
  return words(kind !== "card" && one(kind), circumstances(selector));
}

function anchorPhrase(from: string | undefined): string {
  return from === undefined || from === "host" || from === "ship" ? NAMED[from ?? "self"] : namePhrase(from);
}

function nameIn({ is, from, named }: Selector): string | undefined {
  if (is === "self" || is === "host" || is === "ship" || is === "carrier")
    return from === undefined ? NAMED[is] : words(KIN_OF[is], anchorPhrase(from));
  return named === undefined ? undefined : namePhrase(named);
}

function kinshipPhrase({ is, from }: Selector): string | false {
  const links = { aboard: "aboard", beside: "present with", sought: "targeted by" };
  if (is === "other") return from !== undefined && `other than ${anchorPhrase(from)}`;
  return (is === "aboard" || is === "beside" || is === "sought") && `${links[is]} ${anchorPhrase(from)}`;
}

export function selectorPhrase(selector: Selector): string {
  const { is } = selector;
  const name = nameIn(selector);
  if (name === undefined) {
    const { state = [], all = [] } = selector;
    const rest = state.filter((name) => name !== "piloted");
    const kind = traitsPhrase(
      rest.length < state.length ? { ...selector, all: ["piloted", ...all] } : selector,
    );
    return words(
      is === "other" && selector.from === undefined ? kind.replace(/^(your )?/, "$1other ") : kind,
      kinshipPhrase(selector),
      circumstances({ ...selector, state: rest }),
    );
  }
  const proviso = predicate(selector);
  return words(name, proviso && `(if ${proviso})`);
}

export function countPhrase(count: Count): string {
  return "cards" in count ? selectorPhrase(count.cards) : placePhrase(count.locations);
}

function existence(count: Count, isSo: boolean): string {
  const verb = isSo ? "is" : "is not";
  const name = "cards" in count && nameIn(count.cards);
  if (name && "cards" in count) return `${name} ${verb} ${predicate(count.cards) || "on the table"}`;
  const phrase = countPhrase(count);
  const [, proper, rest] =
    /^(?:your |opposing )?(\p{Lu}[^ ]*(?: \p{Lu}[^ ]*)*)((?: (?:here|at|in|present|alone|attacking|defending|carrying) ?.*)?)$/u.exec(
      phrase,
    ) ?? [];
  if (proper) return `${proper} ${verb}${rest || " on the table"}`;
  if (phrase.startsWith("this location ")) return phrase.replace("location", `location ${verb}`);
  if (phrase.startsWith("your "))
    return `you ${isSo ? "have" : "do not have"} ${one(phrase.slice("your ".length))}`;
  return `there ${verb} ${one(phrase).replace(/^an other/, "another")}`;
}

function readingPhrase(reading: Reading): string {
  if ("size" in reading) return `the size of ${pilePhrase(reading.whose, reading.size)}`;
  if ("stat" in reading) {
    const stat = reading.stat === "pilot-ability" ? "best pilot's ability" : reading.stat;
    const cards = selectorPhrase(reading.of);
    return reading.highest
      ? `the highest ${stat} of ${/^your/.test(cards) ? `${cards}s` : one(cards)}`
      : `the ${stat} of ${each(cards)}`;
  }
  const whose = possessive(reading.whose ?? "own");
  const figures = {
    drawn: "that draw",
    "battle-destiny": `${whose} total battle destiny`,
    "battle-draws": `the number of ${whose} battle destiny draws`,
    "total-power": `${whose} total power here`,
    generation: `${whose} Force generation`,
    "life-force": `${whose} Life Force`,
    drained: `${whose} loss to Force drains this turn`,
    borrowed: `${whose} use of the other Force Pile this turn`,
  };
  return figures[reading.figure];
}

export function valuePhrase(value: Value): string {
  if (typeof value === "number") return `${value}`;
  if (typeof value === "string") return namePhrase(value);
  if ("printed" in value) return `${value.printed}`;
  if ("cards" in value || "locations" in value) return `the count of ${each(countPhrase(value))}`;
  if ("icons" in value) return `the number of ${capitalised(value.icons)} Force icons ${atPhrase(value.at)}`;
  if ("parsec" in value) return `the parsec of ${one(placePhrase(value.parsec))}`;
  if ("stacked" in value) return `the number of cards stacked on ${one(selectorPhrase(value.stacked))}`;
  if ("swayed" in value) return `any ${value.swayed.replace("-", " ")} from another card`;
  if ("gap" in value) return `the difference between ${value.gap.map(valuePhrase).join(" and ")}`;
  if ("sum" in value) return value.sum.map(valuePhrase).join(" plus ").replaceAll("plus -", "minus ");
  if ("product" in value) return value.product.map(valuePhrase).join(" times ");
  return "least" in value
    ? `the lesser of ${value.least.map(valuePhrase).join(" and ")}`
    : readingPhrase(value);
}

export function perPhrase(per: Value): string {
  const isCount = typeof per === "object" && ("cards" in per || "locations" in per);
  return isCount ? `for ${each(countPhrase(per))}` : `times ${valuePhrase(per)}`;
}

/** "2 Force", or "Force equal to the size of your hand". */
export function amountPhrase(amount: Value, noun: string, plural = noun): string {
  const text = valuePhrase(amount);
  return /^\w{1,3}$/.test(text) ? `${text} ${text === "1" ? noun : plural}` : `${plural} equal to ${text}`;
}

export function conditionsPhrase(conditions: readonly Condition[]): string {
  return conditions.map(conditionPhrase).join(" and ");
}

function conditionPhrase(condition: Condition): string {
  if ("during" in condition) return MOMENTS[condition.during];
  if ("compare" in condition) {
    const [left, sign, right] = condition.compare;
    return `${valuePhrase(left)} ${SIGNS[sign]} ${valuePhrase(right)}`;
  }
  if ("fact" in condition) return condition.not ? `it is not yet so that ${condition.fact}` : condition.fact;
  if ("no" in condition) return existence(condition.no, false);
  if ("either" in condition) return condition.either.map((count) => existence(count, true)).join(" or ");
  if ("fewer" in condition)
    return `the count of ${countPhrase(condition.fewer)} is below that of ${countPhrase(condition.than)}`;
  const { some, atLeast = 1 } = condition;
  return atLeast > 1 ? `there are ${atLeast} or more of ${countPhrase(some)}` : existence(some, true);
}
