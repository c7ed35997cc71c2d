import { accepted, type Outcome, refused } from "../engine/outcome.ts";
import { withNames } from "../engine/seats.ts";
import { quoted } from "./phrases.ts";

/** An option as its player sees it, with names in its label. */
export interface ShownOption {
  readonly id: string;
  readonly label: string;
}

export function shownOptions(options: readonly ShownOption[], names: readonly string[]): ShownOption[] {
  return options.map(({ id, label }) => ({ id, label: withNames(label, names) }));
}

/** Evens out what typing changes, but for case: spacing, curly quotes and the closing full stop. */
export function evenedOut(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[‘’`´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .replace(/[ .!]{1,8}$/, "")
    .trim();
}

export function plainWords(text: string): string {
  return evenedOut(text).toLowerCase();
}

/** From the strictest. The first under which some option fits decides, so `Bxc4` is never `bxc4`. */
const SPELLINGS = [(text: string): string => text.trim().normalize(), evenedOut, plainWords];

/** The number that a player would call an option by: its label, or an id that the label spells out. */
export function ownNumber({ id, label }: ShownOption): number | undefined {
  const words = plainWords(label);
  if (/^\d+$/.test(words)) return Number(words);
  return /^\d+$/.test(id) && words.split(/\D+/).includes(id) ? Number(id) : undefined;
}

/**
 * A decision's options, as they are listed and as they are chosen: by mail, in a terminal, or as a further step.
 * A reading is an option, or a refusal if the text could mean several, or undefined if it means none.
 */
export class Menu<Option extends ShownOption = ShownOption> {
  readonly options: readonly Option[];
  /** One option is called by a number that is another's place in the list, so places are written `#2`. */
  readonly hasRivalNumbers: boolean;
  readonly #ownNumbers: readonly (number | undefined)[];
  readonly #spellings;

  constructor(options: readonly Option[]) {
    this.options = options;
    this.#ownNumbers = options.map(ownNumber);
    this.hasRivalNumbers = this.#ownNumbers.some(
      (number, index) => number !== undefined && number !== index + 1 && this.at(number) !== undefined,
    );
    this.#spellings = SPELLINGS.map((spell) => ({
      spell,
      names: options.map(({ id, label }) => ({ id: spell(id), label: spell(label) })),
    }));
  }

  /** Places count from 1. */
  at(place: number): Option | undefined {
    return this.options[place - 1];
  }

  placeOf(option: Option): number {
    return this.options.indexOf(option) + 1;
  }

  /** The list to show. Where numbers are rivals the label leads, since it is what a bare number means. */
  lines(): string[] {
    return this.options.map(({ label }, index) =>
      this.hasRivalNumbers ? `${label} (or #${index + 1})` : `${index + 1}. ${label}`,
    );
  }

  /** By id or label, for someone who has seen no list. In double quotes it can only be a label. */
  named(text: string): Outcome<Option> | undefined {
    const inQuotes = /^"(.+)"$/.exec(evenedOut(text))?.[1];
    const found = this.#fitting(text, ["id", "label"]);
    return this.only(found.length > 0 || !inQuotes ? found : this.#fitting(inQuotes, ["label"]), text);
  }

  /** By id, label or number, for someone who has seen `lines`. */
  read(text: string): Outcome<Option> | undefined {
    const words = plainWords(text);
    if (/^\d+$/.test(words)) return this.#numbered(words);
    const [, label, place] = /^(?:(.+) \(or )?# ?(\d+)\)?$/.exec(words) ?? [];
    const placed = this.at(Number(place));
    const isListed = placed && (label === undefined || plainWords(label) === plainWords(placed.label));
    return this.named(text) ?? (isListed ? accepted(placed) : undefined);
  }

  only(fitting: readonly Option[], text: string): Outcome<Option> | undefined {
    const [first, second] = fitting;
    if (!first || !second) return first && accepted(first);
    const both = [first, second].map((option) => `#${this.placeOf(option)}, ${quoted(option.label)}`);
    return refused(`${quoted(text)} fits both option ${both.join(", and option ")}.`);
  }

  noSuchOption(text: string): string {
    const { length } = this.options;
    const mark = this.hasRivalNumbers ? "#" : "";
    const range = length === 1 ? "the only one is 1" : `they run from ${mark}1 to ${mark}${length}`;
    return `There is no option ${/^#?\d{1,9}$/.test(text) ? text : quoted(text)}: ${range}.`;
  }

  #fitting(text: string, fields: readonly (keyof ShownOption)[]): Option[] {
    for (const { spell, names } of this.#spellings) {
      const typed = spell(text);
      const found = this.options.filter((_, index) =>
        fields.some((field) => names[index]?.[field] === typed),
      );
      if (found.length > 0) return found;
    }
    return [];
  }

  /** An id that no list shows comes after the places, or a player who typed the number they saw would get another move. */
  #numbered(digits: string): Outcome<Option> | undefined {
    const number = Number(digits);
    const labelled = this.#fitting(digits, ["label"]);
    const called =
      labelled.length > 0 ? labelled : this.options.filter((_, at) => this.#ownNumbers[at] === number);
    const placed = this.at(number);
    if (called.length > 0 || !placed) return this.only(called, digits) ?? this.named(digits);
    return this.hasRivalNumbers
      ? refused(`No option is called ${number}. For ${quoted(placed.label)}, give those words or #${number}.`)
      : accepted(placed);
  }
}
