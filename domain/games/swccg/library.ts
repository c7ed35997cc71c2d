import { partition } from "es-toolkit";
import type { JsonObject } from "../../engine/json.ts";
import { accepted, type Outcome, required } from "../../engine/outcome.ts";
import { clashesOf, readCardSet } from "./cards/reading/card-set.ts";
import type { Card, CardId, CardSet } from "./cards/format.ts";
import { type Pool, poolOf } from "./cards/pool.ts";
import type { Ruling } from "./cards/rulings.ts";
import { CORE_KEYWORDS } from "./cards/text/keyword-text.ts";
import { lexiconOf } from "./cards/text/lexicon.ts";
import { effectsText, rulesText } from "./cards/text/rules-text.ts";
import { coreRules } from "./table/core-rules.ts";
import type { Book, Expansion } from "./table/rules.ts";
import type { RulesVersion } from "./versions.ts";

/** All the cards that a game knows, and the book for each choice of expansions. Nothing is built until it is needed. */
export class Library {
  readonly version: RulesVersion;
  readonly sets: readonly CardSet[];
  readonly expansions: readonly Expansion[];
  private readonly rulings: readonly Ruling[];
  private readonly texts = new Map<CardId, readonly string[]>();
  private readonly books = new Map<string, Book>();

  constructor(
    version: RulesVersion,
    sets: readonly CardSet[],
    expansions: readonly Expansion[],
    rulings: readonly Ruling[],
  ) {
    this.version = version;
    this.sets = sets;
    this.expansions = expansions;
    this.rulings = rulings;
  }

  /** The same library with a fan's set, or all that is wrong with the set. */
  withCardSet(json: unknown): Outcome<Library> {
    const fixed = [...this.sets.filter(({ official }) => official !== "later"), ...this.expansions];
    const set = readCardSet(
      json,
      fixed.flatMap(({ cards }) => cards),
    );
    if (!set.ok) return set;
    // A set that was valid stays valid when the game gains a card of the same title.
    const isKept = (card: Card): boolean => clashesOf(card, set.value.cards).length === 0;
    const sets = this.sets.map((one) =>
      one.official === "later" ? { ...one, cards: one.cards.filter(isKept) } : one,
    );
    return accepted(new Library(this.version, [...sets, set.value], this.expansions, this.rulings));
  }

  get pool(): Pool {
    return this.book(this.expansions.map(({ id }) => id)).pool;
  }

  /** The cards as they were written, before any amendment. */
  get definitions(): Card[] {
    return [...this.sets, ...this.expansions].flatMap(({ cards }) => cards);
  }

  book(expansionIds: readonly string[]): Book {
    const key = expansionIds.join();
    const known = this.books.get(key);
    if (known) return known;
    const chosen = this.expansions.filter(({ id }) => expansionIds.includes(id));
    const withAmendments = (card: Card): Card => {
      const added = chosen.flatMap(({ amendments }) => amendmentsTo(card, amendments));
      return added.length === 0 ? card : { ...card, effects: [...(card.effects ?? []), ...added] };
    };
    const pool = poolOf([...this.sets, ...chosen].flatMap(({ cards }) => cards.map(withAmendments)));
    const rules = chosen.reduce((core, { extend }) => extend(core), coreRules);
    const book = { version: this.version, pool, rules };
    this.books.set(key, book);
    return book;
  }

  textOf(id: CardId): readonly string[] {
    const text = this.texts.get(id) ?? this.writeText(id);
    this.texts.set(id, text);
    return text;
  }

  private writeText(id: CardId): string[] {
    const { definitions, expansions } = this;
    const card = required(
      definitions.find((other) => other.id === id),
      "card",
    );
    const glossary = [CORE_KEYWORDS, ...expansions.map(({ keywords }) => keywords)].flatMap((entries) =>
      Object.entries(entries),
    );
    const lexicon = lexiconOf(this.pool.cards);
    const additions = expansions.flatMap(({ title, amendments }) =>
      effectsText(lexicon, card, amendmentsTo(card, amendments)).map((line) => `With the ${title}: ${line}`),
    );
    return [...rulesText(lexicon, card, new Map(glossary)), ...additions, ...this.rulingText(card)];
  }

  /** A fan's card can share a title with one of ours, but not its rulings. */
  private rulingText(card: Card): string[] {
    const sentences = this.rulings.filter(([titles]) => titles.includes(card.title)).map(([, text]) => text);
    if (sentences.length === 0) return [];
    const isOfficial = this.sets.some(({ official, cards }) => official && cards.includes(card));
    return isOfficial ? [`Ruling: ${sentences.join(" ")}`] : [];
  }

  catalogue(): JsonObject[] {
    const entries = (set: string, cards: readonly Card[], isFanMade: boolean): JsonObject[] =>
      cards.map((card) => ({
        ...(card as unknown as JsonObject),
        set,
        fanMade: isFanMade,
        text: this.textOf(card.id),
      }));
    const [official, custom] = partition(this.sets, (set) => set.official !== undefined);
    return [
      ...official.flatMap(({ name, cards }) => entries(name, cards, false)),
      ...this.expansions.flatMap(({ id, cards }) => entries(id, cards, true)),
      ...custom.flatMap(({ name, cards }) => entries(name, cards, true)),
    ];
  }
}

function amendmentsTo(card: Card, amendments: Expansion["amendments"]): Expansion["amendments"][string] {
  return Object.hasOwn(amendments, card.id) ? (amendments[card.id] ?? []) : [];
}
