import { memoize, uniq } from "es-toolkit";
import type { PoolCard } from "../pool.ts";
import { capitalised } from "./english.ts";

/** How a tag is said. A name takes no article, and a feature follows its noun after "with". */
export interface Word {
  readonly text: string;
  readonly role: "name" | "planet" | "noun" | "adjective" | "feature";
}

export interface Lexicon {
  word(tag: string): Word;
  /** The cards that have a tag. */
  bearers(tag: string): readonly PoolCard[];
}

const FEATURES = new Map([
  ["scomp link", "a Scomp link"],
  ["nav computer", "a nav computer"],
  ["hyperdrive", "a hyperdrive"],
  ["maneuverable", "a maneuver value"],
]);
const ADJECTIVES = [
  ...["unique", "non-unique", "female", "portable", "enclosed", "nighttime", "used", "lost"],
  ...["interior", "exterior", "planet", "mobile", "space", "Immediate"],
  ...["Red Squadron", "Gold Squadron", "Black Squadron"],
];
/** Nouns that are not spelt as their tags are, or that a title or planet would otherwise claim. */
const NOUNS = [
  ...["Effect", "Interrupt", "Epic Event", "Rebel", "Imperial", "Jedi", "Dark Jedi", "Skywalker", "dejarik"],
  ...["TIE", "TIE Advanced x1", "X-wing", "Y-wing", "Star Destroyer", "Corellian Corvette", "R-unit"],
  ...["Tusken Raider", "Corellian", "Gamorrean", "Wookiee", "Bith", "Jawa", "Ewok", "Talz", "Hutt", "Rodian"],
  ...["Rebel Trooper", "Death Star trooper", "ISB agent", "Black Sun agent"],
];
/** Cards name these, though no card of theirs is in the pool. */
const FAR_PLANETS = ["Hoth", "Endor", "Dagobah"];

function entries(texts: readonly string[], role: Word["role"]): [string, Word][] {
  return texts.map((text) => [text.toLowerCase(), { text, role }]);
}

const FIXED = new Map<string, Word>([
  ...entries(ADJECTIVES, "adjective"),
  ...entries(NOUNS, "noun"),
  ...entries(FAR_PLANETS, "planet"),
  ...[...FEATURES].map(([tag, text]): [string, Word] => [tag, { text, role: "feature" }]),
  ["capital", { text: "capital starship", role: "noun" }],
  ["tie/ln", { text: "TIE/ln fighter", role: "noun" }],
  ["cloud city location", { text: "Cloud City", role: "planet" }],
  ["emperor", { text: "the Emperor", role: "name" }],
  ["trench", { text: "the trench", role: "name" }],
  ["utinni", { text: "Utinni Effect", role: "noun" }],
]);

const squashed = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** "Obi-Wan" for `obiwan`: the words of a title that spell it, if any do. */
function personaText(persona: string, cards: readonly PoolCard[]): string {
  for (const { title, type } of cards) {
    const parts = title.split(" ");
    for (const start of parts.keys()) {
      const runs = parts.slice(start).map((_, length) => parts.slice(start, start + length + 1).join(" "));
      const run = runs.find((text) => squashed(text) === squashed(persona));
      if (run) return type === "starship" && start > 0 && !/\d/.test(run) ? `the ${run}` : run;
    }
  }
  return persona.split(" ").map(capitalised).join(" ");
}

function wordOf(tag: string, cards: readonly PoolCard[]): Word {
  const fixed = FIXED.get(tag);
  if (fixed) return fixed;
  const planets = cards.flatMap(
    ({ planet, subtype, title }) => planet ?? (subtype === "system" ? title : []),
  );
  const planet = planets.find((name) => name.toLowerCase() === tag);
  const isVehicle = cards.some(({ type }) => type === "vehicle");
  if (planet && !isVehicle) return { text: planet, role: "planet" };
  const family = [...planets, ...cards.flatMap(({ title }) => title.split(": "))].find(
    (name) => `${name.toLowerCase()} site` === tag,
  );
  if (family) return { text: `${family} site`, role: "noun" };
  if (cards.some(({ persona, pilotPersona }) => persona === tag || pilotPersona === tag))
    return { text: personaText(tag, cards), role: "name" };
  const [card] = cards;
  if (card?.title.toLowerCase() !== tag || uniq(cards.map(({ title }) => title)).length > 1)
    return { text: tag, role: "noun" };
  // A title in the plural takes no article either.
  const isName =
    card.uniqueness === "unique" ||
    /[^s]s$/.test(tag) ||
    ["interrupt", "effect", "epic event"].includes(card.type);
  return { text: card.title.replace(/ \(.*\)$/, ""), role: isName ? "name" : "noun" };
}

const lexicons = new WeakMap<readonly PoolCard[], Lexicon>();

/** Tags are in lower case. The cards that bear one show how it is spelt, and what kind of word it is. */
export function lexiconOf(cards: readonly PoolCard[]): Lexicon {
  const known = lexicons.get(cards);
  if (known) return known;
  const bearers = memoize((tag: string) => cards.filter(({ tags }) => tags.has(tag)));
  const lexicon = { bearers, word: memoize((tag: string) => wordOf(tag, bearers(tag))) };
  lexicons.set(cards, lexicon);
  return lexicon;
}
