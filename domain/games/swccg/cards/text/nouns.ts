import { sortBy, uniq } from "es-toolkit";
import type { Party, Traits } from "../selection.ts";
import { capitalised, plural, series, withArticle, words } from "./english.ts";
import type { Lexicon, Word } from "./lexicon.ts";

/** A noun phrase before it has an article or a number. It means any of its names and heads. */
export interface Noun {
  readonly side?: Party;
  readonly isOther?: boolean;
  /** Its one name is that of a card of which several can be on the table. */
  readonly hasCopies?: boolean;
  readonly names: readonly string[];
  readonly before: readonly string[];
  readonly heads: readonly string[];
  readonly after: readonly string[];
}

/** These go unsaid beside a word that implies them, as "weapon" does beside "blaster". */
const KINDS = "character creature starship starfighter vehicle weapon device effect location site".split(" ");

function abilityPhrase({ minAbility: least, maxAbility: most }: Traits): string | undefined {
  if (least === undefined) return most === undefined ? undefined : `of ability ${most} or less`;
  if (most === undefined) return `of ability ${least} or more`;
  return least === most ? `of ability ${least}` : `of ability ${least} to ${most}`;
}

/** The tags that are worth saying. */
function essentials(lexicon: Lexicon, traits: Traits): { all: string[]; any: readonly string[] } {
  const implies = (tag: string, other: string): boolean => {
    const { role } = lexicon.word(tag);
    const cards = lexicon.bearers(tag);
    const isThing = role === "name" || role === "noun";
    return tag !== other && isThing && cards.length > 0 && cards.every(({ tags }) => tags.has(other));
  };
  const { all: given = [], any: choices = [] } = traits;
  const all = uniq(choices.length === 1 ? [...given, ...choices] : given);
  const isSettled = choices.some((choice) => all.some((tag) => tag === choice || implies(tag, choice)));
  const any = isSettled ? [] : choices;
  const isNeedless = (tag: string): boolean =>
    (KINDS.includes(tag) || lexicon.word(tag).role === "feature") &&
    (all.some((other) => implies(other, tag) && !implies(tag, other)) ||
      (any.length > 0 && any.every((other) => implies(other, tag))));
  const said = all
    .filter((tag) => !isNeedless(tag))
    .map((tag) => ({ tag, rank: Number(KINDS.includes(tag)) }));
  return { all: sortBy(said, ["rank"]).map(({ tag }) => tag), any };
}

function textsOf(list: readonly Word[], ...roles: Word["role"][]): string[] {
  return list.filter(({ role }) => roles.includes(role)).map(({ text }) => text);
}

/** A word that has to stand before a noun. */
function asModifier({ text, role }: Word): string {
  return role === "feature" ? text.replace(/^an? /, "") : text;
}

/** A word as a noun. Only vehicles are enclosed. */
function asNoun(word: Word, fallback: string): string {
  if (word.role === "noun") return word.text;
  return `${asModifier(word)} ${word.text === "enclosed" ? "vehicle" : fallback}`;
}

/** "Non-" cannot reach across a long list of nouns. */
function exceptions(
  none: readonly Word[],
  fallback: string,
  isLong: boolean,
): { before: string[]; after: string[] } {
  const [first, second] = none;
  if (first === undefined) return { before: [], after: [] };
  if (!second && first.role === "feature") return { before: [], after: [`without ${first.text}`] };
  if (!second && !isLong && first.role !== "name" && (first.role !== "noun" || !first.text.includes(" ")))
    return { before: [`non-${first.text}`], after: [] };
  const others = none.map((word) => {
    if (word.role === "name") return word.text;
    return withArticle(asNoun(word, fallback));
  });
  return { before: [], after: [`other than ${series(others, "or")}`] };
}

/** `fallback` is the noun where the traits supply none. */
export function nounOf(lexicon: Lexicon, traits: Traits, fallback = "card"): Noun {
  const tags = essentials(lexicon, traits);
  const wordsOf = (list: readonly string[] = []): Word[] => list.map((tag) => lexicon.word(tag));
  const isPermanent = tags.all.includes("pilot") && tags.all.some((tag) => /^(star|capital)/.test(tag));
  const [all, any] = [wordsOf(tags.all.filter((tag) => !isPermanent || tag !== "pilot")), wordsOf(tags.any)];
  const [planet] = textsOf(all, "planet");
  const except = exceptions(wordsOf(traits.none), fallback, any.length > 2);
  const ability = abilityPhrase(traits);
  // After "Han or an alien", it would seem to be asked of the alien alone.
  const isMixed = uniq(any.map(({ role }) => role === "name")).length > 1;
  const features = [...textsOf(all, "feature"), ...(isPermanent ? ["a permanent pilot"] : [])];
  const after = [
    features.length > 0 && `with ${series(features, "and")}`,
    ability && isMixed ? `(in either case ${ability})` : ability,
    traits.titled !== undefined && `with "${capitalised(traits.titled)}" in its title`,
    ...except.after,
  ].filter((part) => typeof part === "string");
  const kind = textsOf(all, "noun").join(" ");
  const named = planet !== undefined && kind === "system" ? [`the ${planet} system`] : textsOf(all, "name");
  const { side } = traits;
  const [name] = named;
  if (name !== undefined && any.length === 0) {
    const hasCopies = tags.all.every((tag) =>
      lexicon.bearers(tag).some((card) => card.uniqueness !== "unique"),
    );
    const names = [words(name, after.length > 0 && `(${after.join(" ")})`)];
    return {
      side,
      hasCopies: hasCopies && name !== "the trench" && kind !== "system",
      names,
      before: [],
      heads: [],
      after: [],
    };
  }
  const sorts = any.filter(({ role }) => role !== "name");
  const heads =
    kind || any.length === 0
      ? [words(series(sorts.map(asModifier), "or"), kind || fallback)]
      : sorts.map((word) => asNoun(word, fallback));
  return {
    side,
    names: textsOf(any, "name"),
    before: [...textsOf(all, "adjective"), ...except.before, ...textsOf(all, "planet", "name")],
    heads: any.length > 0 && sorts.length === 0 ? [] : heads,
    after,
  };
}

export function followedBy(noun: Noun, ...parts: (string | false | undefined)[]): Noun {
  return { ...noun, after: [...noun.after, ...parts.filter((part) => typeof part === "string")] };
}

export function isProper({ heads }: Noun): boolean {
  return heads.length === 0;
}

function phrase(noun: Noun, common: string, link: "and" | "or"): string {
  return words(series([...noun.names, ...(isProper(noun) ? [] : [common])], link), ...noun.after);
}

function singular({ side, before, heads }: Noun): string {
  return words(side === "opponent" && "opposing", ...before, series(heads, "or"));
}

function plurals({ side, isOther, before, heads }: Noun, link: "and" | "or"): string {
  const [owner, opposing] = [side === "own" && "your", side === "opponent" && "opposing"];
  return words(owner, isOther && "other", opposing, ...before, series(heads.map(plural), link));
}

/** "one of your pilots", "an opposing pilot" or "Han". */
export function one(noun: Noun): string {
  if (noun.side === "own") return phrase(noun, `one of ${plurals(noun, "or")}`, "or");
  return phrase(noun, noun.isOther ? `another ${singular(noun)}` : withArticle(singular(noun)), "or");
}

/** "each of your pilots", "each opposing pilot" or "each of Luke and Han". */
export function each(noun: Noun): string {
  if (noun.hasCopies) return `each copy of ${one(noun)}`;
  if (noun.side === "own" || noun.names.length > 0) {
    const isAlone = isProper(noun) && noun.names.length === 1;
    return words(!isAlone && "each of", many(noun));
  }
  return phrase(noun, words("each", noun.isOther && "other", singular(noun)), "or");
}

/** "your pilots here". */
export function many(noun: Noun, link: "and" | "or" = "and"): string {
  return words(noun.hasCopies && "copies of", phrase(noun, plurals(noun, link), link));
}

/** "pilot here", to follow "no", "every" or "this". */
export function bare(noun: Noun): string {
  return phrase(noun, words(noun.isOther && "other", singular(noun)), "or");
}
