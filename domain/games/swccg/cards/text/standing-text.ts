import { omit, partition } from "es-toolkit";
import {
  type Adjust,
  CARD_STATS,
  changesCostsAlone,
  type DeployReact,
  type Flag,
  type Grant,
  type Modify,
  type StandingEffect,
} from "../effects.ts";
import type { Condition, Selector } from "../selection.ts";
import { conditionsPhrase } from "./conditions.ts";
import { series, signed, words } from "./english.ts";
import { each, isProper, many, nounOf, one } from "./nouns.ts";
import { atPhrase } from "./places.ts";
import { PLAYERS, possessive, referentOf, type Scope } from "./scope.ts";
import { bearerPhrase, cardsNoun, cardsPhrase, definitePhrase, provisos } from "./selections.ts";
import { CARD_STAT_TEXTS, FLAG_TEXTS, RULE_TEXTS, SIDE_STAT_TEXTS } from "./standing-words.ts";
import { isBrief, perPhrase, valuePhrase } from "./values.ts";

type OnCards = Extract<StandingEffect, { of: Selector }>;

const ON_DEPLOYING: readonly Flag[] = ["deploys-free", "deploys-for-one", "cannot-deploy"];

function isAboutDeploying(effect: StandingEffect): boolean {
  if (effect.kind === "flag") return ON_DEPLOYING.includes(effect.flag);
  return effect.kind === "modify" && Object.keys(effect.by).join() === "deploy-cost";
}

export function immuneToPhrase({ lexicon }: Scope, tags: readonly string[]): string {
  return `immune to ${many({ ...nounOf(lexicon, { any: tags }), hasCopies: false })}`;
}

/** Whom an effect is about. What it asks of a named card becomes a condition. */
function subjectOf(
  scope: Scope,
  of: Selector,
  isUnconditional: boolean,
): [subject: string, terms: Condition[]] {
  const name = definitePhrase(scope, of);
  if (name === undefined) {
    const found = cardsNoun(scope, of);
    // A title in the plural would not agree with its verb.
    const noun = { ...found, hasCopies: found.hasCopies && found.names.join().endsWith("s") };
    const isOne = isUnconditional && isProper(noun) && noun.names.length === 1 && noun.after.length > 0;
    return isOne ? [one({ ...noun, after: [] }), [{ fact: noun.after.join(" ") }]] : [each(noun), []];
  }
  if (of.named !== undefined && referentOf(scope, of.named).isPlural) {
    const cards = cardsPhrase(scope, of);
    return [cards === name ? `each of ${name}` : cards, []];
  }
  if (provisos(scope, of).length === 0) return [name, []];
  if (of.is !== "ship" && of.is !== "carrier") return [name, [{ some: { cards: of } }]];
  const ship = one(cardsNoun(scope, of));
  // After the ship, "its host" would seem to be the ship's.
  const who = bearerPhrase(scope, of.from).replace(/^its /, "this card's ");
  const bond = of.is === "ship" ? `${who} pilots it` : `${who} is aboard it`;
  return [ship, [{ fact: bond }]];
}

function modifyText(scope: Scope, effect: Modify, place: string | undefined): string {
  const { by, per } = effect;
  const changes = CARD_STATS.flatMap((stat) => (by[stat] === undefined ? [] : { stat, amount: by[stat] }));
  const [first] = changes;
  const isScaled =
    per !== undefined && isBrief(scope, per) && changes.every(({ amount }) => Math.abs(amount) === 1);
  const each = per !== undefined && !isScaled && perPhrase(scope, per);
  if (
    first &&
    !isScaled &&
    changesCostsAlone(effect) &&
    changes.every(({ amount }) => amount === first.amount)
  ) {
    const deeds = changes.toReversed().map(({ stat }) => `to ${stat.replace("-cost", "")}`);
    const price = `${Math.abs(first.amount)} ${first.amount < 0 ? "less" : "more"} Force`;
    return words("costs", price, series(deeds, "and"), place, each);
  }
  const amountText = (amount: number): string =>
    isScaled ? `${amount < 0 ? "-" : "+"}${valuePhrase(scope, per)}` : signed(amount);
  return words(
    "has",
    series(
      changes.map(({ stat, amount }) => `${CARD_STAT_TEXTS[stat]} ${amountText(amount)}`),
      "and",
    ),
    each,
  );
}

function flagText(scope: Scope, { flag, at }: Grant, place: string | undefined): string {
  const entry = FLAG_TEXTS[flag];
  const [text, preposition] = typeof entry === "string" ? [entry, "at"] : entry;
  const [main, aside] = place ? text.split(", ") : [text];
  return [words(main, place, at && atPhrase(scope, at, preposition)), aside].filter(Boolean).join(", ");
}

function predicateText(scope: Scope, effect: OnCards, place: string | undefined): string {
  switch (effect.kind) {
    case "modify":
      return modifyText(scope, effect, place);
    case "flag":
      return flagText(scope, effect, place);
    case "protect":
      return `is ${immuneToPhrase(scope, effect.from)}`;
    case "reset":
      return `has its ${series(
        effect.stats.map((stat) => CARD_STAT_TEXTS[stat]),
        "and",
      )} fixed at ${valuePhrase(scope, effect.to)}`;
    case "immunity":
      if (effect.exactly !== undefined) return `is immune to attrition of exactly ${effect.exactly}`;
      return words("is immune to attrition", effect.below !== undefined && `below ${effect.below}`);
  }
}

function adjustText(scope: Scope, effect: Adjust, isForBoth: boolean): string {
  const { stat, by, at, per, whose = "own", cumulative } = effect;
  const isScaled =
    per !== undefined && Math.abs(by) === 1 && (typeof per === "string" || isBrief(scope, per));
  const amount = isScaled ? valuePhrase(scope, per) : Math.abs(by);
  const rest = words(
    at && atPhrase(scope, at, "at", each),
    per !== undefined && !isScaled && perPhrase(scope, per),
    cumulative && "(copies of this card add up)",
  );
  if (stat === "minimum-draws") {
    const player = isForBoth ? "each player" : PLAYERS[whose];
    return words(player, "can always draw at least", `${by < 0 ? 0 : amount} battle destiny`, rest);
  }
  const thing = SIDE_STAT_TEXTS[stat](isForBoth ? "each player's" : possessive(whose));
  return words(by < 0 ? `subtract ${amount} from` : `add ${amount} to`, thing, rest);
}

function reactText(scope: Scope, { cards, only = {}, to, discount, free }: DeployReact): string {
  const subject = cards === "self" ? "this card" : many(nounOf(scope.lexicon, only));
  const price = free ? "for free, with its pilot," : !!discount && `for ${discount} less Force`;
  return words("you may deploy", subject, "as a react", price, atPhrase(scope, to, "to"));
}

/** How an effect stands to the others of its card. */
export interface Company {
  /** The card has it twice, once for each player. */
  readonly isForBoth?: boolean;
  /** It adds to a change that has just been told. */
  readonly isFurther?: boolean;
}

export function standingText(
  scope: Scope,
  effect: StandingEffect,
  { isForBoth = false, isFurther }: Company = {},
): string {
  const isDeploying = isAboutDeploying(effect);
  const said = (main: string, terms: Condition[] = [], subject?: string): string => {
    // A place that ends in a clause of its own comes last.
    const [last, first] = partition(
      terms,
      (one) =>
        "some" in one && "cards" in one.some && !!(one.some.cards.at?.planetHas ?? one.some.cards.at?.night),
    );
    const conditions = [...first, ...(effect.while ?? []), ...last];
    const isChoice = conditions.some((one) => "fact" in one && referentOf(scope, one.fact).truth);
    const link = isDeploying || isChoice ? "if" : "while";
    if (conditions.length === 0) return main;
    // After a long statement, a condition would seem to belong to its last words.
    if (isChoice || (terms.length === 0 && (main.length > 60 || main.includes(" for each ")))) {
      const phrase = conditionsPhrase(scope, conditions);
      const isRepeated =
        subject !== undefined &&
        conditions.length === 1 &&
        phrase.startsWith(`${subject} `) &&
        main.startsWith(subject);
      return `${link} ${phrase}, ${isRepeated ? `it${main.slice(subject.length)}` : main}`;
    }
    return `${main} ${link} ${conditionsPhrase(scope, conditions, subject)}`;
  };
  if (effect.kind === "deploy-react") return said(reactText(scope, effect));
  if (effect.kind === "adjust") return said(adjustText(scope, effect, isForBoth));
  if (effect.kind === "rule") {
    const whose = isForBoth ? "each player's" : possessive(effect.whose ?? "own");
    return said(words(RULE_TEXTS[effect.rule](whose), effect.at && atPhrase(scope, effect.at)));
  }
  // For a card that is being deployed, its place is where it goes.
  const { at } = effect.of;
  const [subject, terms] = subjectOf(scope, isDeploying ? omit(effect.of, ["at"]) : effect.of, !effect.while);
  const place = isDeploying && at ? atPhrase(scope, at, "to") : undefined;
  const predicate = words(predicateText(scope, effect, place), isFurther && "on top of that");
  // "Each droid cannot" would seem to mean that some can.
  const [, of, some] = /^each (of )?(.*)$/.exec(subject) ?? [];
  if (
    some !== undefined &&
    predicate.startsWith("cannot ") &&
    / other than | without | not |\bnon-/.test(some)
  )
    return said(`${subject} ${predicate.replace("cannot", "is unable to")}`, terms);
  if (some !== undefined && predicate.startsWith("cannot "))
    return said(`${of ? "none of" : "no"} ${some} ${predicate.replace("cannot", "can")}`, terms);
  return said(`${subject} ${predicate.replace(`${subject}'s`, "its")}`, terms, subject);
}
