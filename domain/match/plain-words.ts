import { deburr, dropWhile, takeWhile } from "es-toolkit";
import { accepted, type Outcome } from "../engine/outcome.ts";
import { evenedOut, Menu, plainWords, type ShownOption } from "./choice.ts";

// Options as a player types them from memory: "Deploy Leia" for "Deploy Princess Leia Organa".

/** What labels begin with in many games. */
const VERBS = new Set(
  [
    "activate attack battle bid bluff buy call cover deploy discard dock drain draw end fire forfeit lose move",
    "pay place play put raise react replace retrieve sell shuffle start swap take transfer transit use",
  ].flatMap((line) => line.split(" ")),
);
const LIKE_TO = ["at", "in", "into", "on", "onto"];
const SIDES = ["after", "before"];
const PREPOSITIONS = ["to", "as", "with", ...SIDES, ...LIKE_TO];
const JOINT = new RegExp(`,? (?=(?:${PREPOSITIONS.join("|")}) )`, "gi");
const ARTICLES = ["a", "an", "the"];
const BRACKETS = / ?\([^()]*\)/g;

/** How card players say what labels say more briefly. */
const SAYINGS: readonly (readonly [RegExp, string])[] = [
  [/^(?:(?:initiate|start) (?:a )?)?force drain(?: for)?(?= (?:at |\d))/i, "drain"],
  [/^(?:(?:initiate|start) (?:a )?battle|attack) (?:at|in|on) /i, "battle at "],
  [/^end my turn\b/i, "end turn"],
  [/^activate (?:max|maximum|everything)\b/i, "activate all"],
];

export function asLabelsSay(text: string): string {
  return SAYINGS.reduce((said, [saying, words]) => said.replace(saying, words), text);
}

/** A possessive stays one word, so that "Leia" is never "Leia's Blaster". */
export function wordsOf(text: string): string[] {
  const plain = deburr(asLabelsSay(plainWords(text))).replace(/'|(?<=\d),(?=\d{3})/g, "");
  const words = plain.match(/#?[\p{L}\p{M}\p{N}]+|[^\s.,:;"_()-]|(?<!\S)-(?=\d)/gu) ?? [];
  return words.filter((word, index) => index === 0 || !ARTICLES.includes(word));
}

export function startsWithVerb(text: string): boolean {
  return VERBS.has(wordsOf(text)[0] ?? "");
}

export function startsWithPreposition(text: string): boolean {
  return PREPOSITIONS.includes(wordsOf(text)[0] ?? "");
}

function isSame(typed: readonly string[], label: readonly string[]): boolean {
  return typed.length === label.length && isPartOf(typed, label);
}

function isPartOf(typed: readonly string[], label: readonly string[]): boolean {
  let found = 0;
  for (const word of label) if (word === typed[found] || word === `#${typed[found] ?? ""}`) found++;
  return found === typed.length;
}

/** What a label such as "After Cantina, before Dune Sea" has on one side. */
function neighbour(label: readonly string[], side: string): readonly string[] {
  const words = dropWhile(label, (word) => word !== side).slice(1);
  return takeWhile(words, (word) => !SIDES.includes(word));
}

/** The words of one option. */
interface Wording {
  readonly whole: readonly string[];
  /** Without a cost or another aside in brackets. */
  readonly short: readonly string[];
  /** Empty if the id has a number, such as a seat, that the player may never have seen. */
  readonly id: readonly string[];
  /** Those that the label writes with a capital, but for its first. */
  readonly title: readonly string[];
}

export interface Understood<Option> {
  readonly option: Option;
  /** The part of the line that is for the next question: "to Mos Eisley" of "Deploy Leia to Mos Eisley". */
  readonly rest?: string;
}

/** As in `Menu`, a reading is an option, or a refusal if the text could mean several, or undefined if it means none. */
export class PlainMenu<Option extends ShownOption = ShownOption> {
  readonly #menu: Menu<Option>;
  readonly #wordings: readonly Wording[];
  readonly #people: readonly string[];

  constructor(options: readonly Option[], names: readonly string[]) {
    this.#people = names.flatMap(wordsOf);
    this.#menu = new Menu(options);
    this.#wordings = options.map(({ id, label }) => {
      const short = label.replace(BRACKETS, "");
      const capitals = short.split(" ").filter((word, index) => index > 0 && /^\p{Lu}/u.test(word));
      return {
        whole: wordsOf(label),
        short: wordsOf(short),
        id: /\d/.test(id) ? [] : wordsOf(id),
        title: capitals.flatMap(wordsOf),
      };
    });
  }

  /** All of an option's words, or its id. */
  inFull(text: string): Outcome<Option> | undefined {
    const typed = wordsOf(text);
    return (
      this.#menu.named(text) ??
      this.#only(text, ({ whole, short, id }) => [whole, short, id].some((name) => isSame(typed, name)))
    );
  }

  /** That, or a part of an option, perhaps with words for the next question after it. */
  read(text: string): Outcome<Understood<Option>> | undefined {
    const whole = this.#inPart(text);
    if (whole) return whole.ok ? accepted({ option: whole.value }) : whole;
    const line = evenedOut(text);
    for (const joint of [...line.matchAll(JOINT)].slice(0, 6).reverse()) {
      const head = line.slice(0, joint.index);
      const found = this.#hasTitleWord(wordsOf(head)) ? this.#inPart(head) : undefined;
      if (!found) continue;
      const rest = line.slice(joint.index + joint[0].length);
      return found.ok ? accepted({ option: found.value, rest }) : found;
    }
    return undefined;
  }

  /** A player's name does not count, since greetings and signatures have those. */
  mentionsTitle(text: string): boolean {
    return this.#hasTitleWord(wordsOf(text).filter((word) => !this.#people.includes(word)));
  }

  #hasTitleWord(typed: readonly string[]): boolean {
    return this.#wordings.some(({ title }) => title.some((word) => typed.includes(word)));
  }

  #inPart(text: string): Outcome<Option> | undefined {
    const full = this.inFull(text);
    // Double quotes ask for a label as it is.
    if (full || /^".*"$/.test(evenedOut(text))) return full;
    const typed = wordsOf(text);
    const [first = "", ...others] = typed;
    const labelOf = ({ whole, short }: Wording): readonly string[] => (text.includes("(") ? whole : short);
    const beginningWith = (word: string): Outcome<Option> | undefined =>
      this.#only(text, (wording) => wording.short[0] === word && isPartOf(others, labelOf(wording).slice(1)));

    // "Play on" is not "Play a Solar Flare on Han".
    if (others.length > 0 && others.every((word) => PREPOSITIONS.includes(word))) return undefined;
    if (VERBS.has(first)) return beginningWith(first);
    if (SIDES.includes(first) && others.length > 0 && !others.some((word) => SIDES.includes(word)))
      return this.#only(text, (wording) => isPartOf(others, neighbour(labelOf(wording), first)));
    const begun = others.length > 0 ? beginningWith(first) : undefined;
    if (PREPOSITIONS.includes(first))
      return begun ?? (others.length > 0 && LIKE_TO.includes(first) ? beginningWith("to") : undefined);
    if (begun || !this.mentionsTitle(text)) return begun;
    return this.#only(text, (wording) => isPartOf(typed, labelOf(wording)));
  }

  #only(text: string, fits: (wording: Wording) => boolean): Outcome<Option> | undefined {
    if (wordsOf(text).length === 0) return undefined;
    const fitting = this.#wordings.flatMap((wording, index) =>
      fits(wording) ? (this.#menu.options[index] ?? []) : [],
    );
    return this.#menu.only(fitting, text);
  }
}
