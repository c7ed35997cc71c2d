import { isEqual } from "es-toolkit";
import { SIDE_NAMES } from "../format.ts";
import type { Count, FIGURES, MEASURES, Reading, Value } from "../selection.ts";
import { clausesText, series, words } from "./english.ts";
import { existenceClause } from "./existence.ts";
import { each, isProper, many, one } from "./nouns.ts";
import { atPhrase, placeNoun } from "./places.ts";
import { pilePhrase, possessive, referentOf, type Scope } from "./scope.ts";
import { cardsPhrase, countNoun, definitePhrase } from "./selections.ts";

// The phrases for numbers.

const MEASURE_TEXTS: Record<(typeof MEASURES)[number], string> = {
  power: "power",
  ability: "ability",
  forfeit: "forfeit value",
  defense: "defense value",
  maneuver: "maneuver",
  destiny: "destiny number",
  "pilot-ability": "best pilot's ability",
  "deploy-cost": "deploy cost",
  "weapon-destiny": "weapon destiny bonus",
  "free-seats": "number of free seats",
  "passenger-seats": "number of free seats for passengers",
};

const FIGURE_TEXTS: Record<(typeof FIGURES)[number], (whose: string) => string> = {
  drawn: () => "that draw",
  "battle-destiny": (whose) => `${whose} total battle destiny`,
  "battle-draws": (whose) => `${whose} number of battle destiny draws`,
  "total-power": (whose) => `${whose} total power here`,
  generation: (whose) => `${whose} Force generation`,
  "life-force": (whose) => `${whose} Life Force`,
  drained: (whose) => `${whose} loss to Force drains this turn`,
  borrowed: (whose) => `${whose} borrowed Force this turn`,
  "usable-force": (whose) => `${whose} usable Force`,
};

export function isCount(value: Value): value is Count {
  return typeof value === "object" && ("cards" in value || "locations" in value);
}

/** A count that is 1 or 0, and so is better said as a condition. */
function isYesOrNo(scope: Scope, count: Count): boolean {
  const noun = countNoun(scope, count);
  const named = "cards" in count ? count.cards.named : undefined;
  return (
    isProper(noun) &&
    !noun.hasCopies &&
    noun.names.length === 1 &&
    !(named !== undefined && referentOf(scope, named).isPlural)
  );
}

function ifPhrase(scope: Scope, count: Count): string {
  return `if ${clausesText([existenceClause(scope, count, true)], "and")}`;
}

function readingPhrase(scope: Scope, reading: Reading): string {
  if ("size" in reading)
    return `the number of cards in ${pilePhrase(possessive(reading.whose), reading.size)}`;
  if ("figure" in reading) return FIGURE_TEXTS[reading.figure](possessive(reading.whose ?? "own"));
  const { of, highest } = reading;
  const stat = MEASURE_TEXTS[reading.stat];
  const cards = cardsPhrase(scope, of, many);
  if (!isYesOrNo(scope, { cards: of }))
    return `the ${highest ? "highest" : "total"} ${stat} ${highest ? "among" : "of"} ${cards}`;
  if (reading.stat === "pilot-ability") return `the ability of the best pilot of ${cards}`;
  if (cards === "it") return `its ${stat}`;
  return cards.split(" ").length > 3 ? `the ${stat} of ${cards}` : `${cards}'s ${stat}`;
}

export function stackPhrase(scope: Scope, { stacked }: Extract<Value, { stacked: unknown }>): string {
  return `stacked on ${cardsPhrase(scope, stacked, one)}`;
}

/** "each of your pilots", where a value counts things. */
function eachPhrase(scope: Scope, value: Value): string | undefined {
  if (typeof value !== "object") return undefined;
  if (isCount(value)) {
    const noun = countNoun(scope, value);
    return "cards" in value && definitePhrase(scope, value.cards) ? `each of ${many(noun)}` : each(noun);
  }
  if ("icons" in value) return `each ${SIDE_NAMES[value.icons]} Force icon ${atPhrase(scope, value.at)}`;
  if ("stacked" in value) return `each card ${stackPhrase(scope, value)}`;
  if ("size" in value) return `each card in ${pilePhrase(possessive(value.whose), value.size)}`;
  if ("least" in value && value.least.length === 2 && value.least.every(isCount))
    return `each pair of ${series(
      value.least.map((count) => one(countNoun(scope, count))),
      "and",
    )}`;
  const terms = "sum" in value ? value.sum.map((term) => eachPhrase(scope, term)) : [undefined];
  return terms.every((term) => term !== undefined) ? series(terms, "and") : undefined;
}

function sumPhrase(scope: Scope, terms: readonly Value[]): string {
  const [plus, minus] = terms.every((term) => isBrief(scope, term)) ? ["+", "-"] : ["plus", "minus"];
  const texts = terms.map((term, index) => {
    const isNegative = index > 0 && typeof term === "number" && term < 0;
    return words(index > 0 && (isNegative ? minus : plus), valuePhrase(scope, isNegative ? -term : term));
  });
  return texts.join(texts.some((text) => / (?:if|for) /.test(text)) ? ", " : " ");
}

function productPhrase(scope: Scope, terms: readonly Value[]): string {
  const [first, second, third] = terms;
  if (first !== undefined && second !== undefined && third === undefined) {
    if (typeof first === "number" && isCount(second)) return `${first} ${perPhrase(scope, second)}`;
    if (first === 2) return `twice ${factorPhrase(scope, second)}`;
  }
  return terms.map((term) => factorPhrase(scope, term)).join(" times ");
}

function factorPhrase(scope: Scope, value: Value): string {
  const text = valuePhrase(scope, value);
  return typeof value === "object" && "sum" in value ? `(${text})` : text;
}

export function valuePhrase(scope: Scope, value: Value): string {
  if (typeof value === "number") return `${value}`;
  if (typeof value === "string") return referentOf(scope, value).text;
  if ("printed" in value) return `${value.printed}`;
  if (isCount(value)) {
    if (isYesOrNo(scope, value)) return `1 ${ifPhrase(scope, value)}`;
    const noun = countNoun(scope, value);
    const isMixed = noun.names.length + noun.heads.length > 1 && noun.names.length > 0;
    return isMixed ? `the number of cards that are ${one(noun)}` : `the number of ${many(noun)}`;
  }
  if ("icons" in value)
    return `the number of ${SIDE_NAMES[value.icons]} Force icons ${atPhrase(scope, value.at)}`;
  if ("parsec" in value) {
    const { named } = value.parsec;
    if (isEqual(value.parsec, { is: "here" })) return "the parsec here";
    return `the parsec of ${named === undefined ? one(placeNoun(scope, value.parsec)) : referentOf(scope, named).text}`;
  }
  if ("stacked" in value) return `the number of cards ${stackPhrase(scope, value)}`;
  // Unless another card steps in, which its own text says.
  if ("swayed" in value) return value.swayed === "factor" ? "1" : "0";
  if ("sum" in value) return sumPhrase(scope, value.sum);
  if ("product" in value) return productPhrase(scope, value.product);
  if ("stat" in value || "size" in value || "figure" in value) return readingPhrase(scope, value);
  if ("gap" in value && value.gap.every((term) => scope.compared?.includes(term))) return "the difference";
  const terms = ("gap" in value ? value.gap : value.least).map((term) => valuePhrase(scope, term));
  if ("least" in value) return `the ${terms.length > 2 ? "least" : "lesser"} of ${series(terms, "and")}`;
  return `the difference between ${series(terms, "and")}`;
}

/** What follows an amount that is multiplied: "for each of your pilots". */
export function perPhrase(scope: Scope, per: Value): string {
  if (isCount(per) && isYesOrNo(scope, per)) return ifPhrase(scope, per);
  const counted = eachPhrase(scope, per);
  if (counted !== undefined) return `for ${counted}`;
  const [first, cap, more] = typeof per === "object" && "least" in per ? per.least : [];
  if (first !== undefined && typeof cap === "number" && more === undefined)
    return `${perPhrase(scope, first)} (counting at most ${cap})`;
  return isBrief(scope, per)
    ? `times ${valuePhrase(scope, per)}`
    : `for each point of ${valuePhrase(scope, per)}`;
}

/** A number or a letter. */
export function isBrief(scope: Scope, value: Value): boolean {
  return /^(?:-?[\d.]+|[A-Z](?: [+-] \d+)?)$/.test(valuePhrase(scope, value));
}

/** "2 Force", "1 card for each of your pilots" or "Force equal to its power". */
export function amountPhrase(scope: Scope, amount: Value, noun: string, nouns = noun): string {
  const text = valuePhrase(scope, amount);
  if (isBrief(scope, amount)) return `${text} ${text === "1" ? noun : nouns}`;
  if (eachPhrase(scope, amount) !== undefined) return `1 ${noun} ${perPhrase(scope, amount)}`;
  const [base, ...extras] = typeof amount === "object" && "sum" in amount ? amount.sum : [];
  if (typeof base === "number" && extras.length > 0 && extras.every(isCount))
    return `${amountPhrase(scope, base, noun, nouns)}, plus ${sumPhrase(scope, extras)}`;
  const [times, count, more] = typeof amount === "object" && "product" in amount ? amount.product : [];
  if (typeof times === "number" && count !== undefined && isCount(count) && more === undefined)
    return `${times} ${nouns} ${perPhrase(scope, count)}`;
  return `${nouns} equal to ${text}`;
}
