import { accepted, type Outcome, refused } from "../../../domain/engine/outcome.ts";
import { Menu, plainWords, type ShownOption } from "../../../domain/match/choice.ts";
import { MATCH_LIMITS } from "../../../domain/match/limits.ts";
import { quoted } from "../../../domain/match/phrases.ts";
import { startsWithPreposition, startsWithVerb } from "../../../domain/match/plain-words.ts";
import { type Asked, type Step, StepReader } from "../../../domain/match/plan.ts";
import {
  barings,
  gist,
  isProse,
  type Numbered,
  numberIn,
  numbersMentioned,
  signsOff,
  withoutClosing,
} from "./phrasing.ts";

export interface Choice {
  readonly type: "move";
  /** Counts from 1. */
  readonly number: number;
  readonly then: readonly Step[];
  /** It was given by a part of its words, so the answer repeats it. */
  readonly isLoose?: true;
}

const SECOND_THOUGHT = /^(again,? |maybe|perhaps)/i;
const THEN = /[,;.]? (?:and )?then[,:]? /gi;
const LEADING_THEN = /^(and )?then[,:]? /i;
const ID = /^[a-z][a-z0-9_-]*(:[a-z0-9_-]+)+$/;
/** "On your TIE Fighter at Yavin 4" is a step, though "your" mostly marks prose. */
const TARGET = /^(?:[Oo]n|[Pp]ick) (?:your|their) \p{Lu}/u;
/** A mail program's mark for an item of a list. */
const BULLET = /^[-*•–] (?=\p{L})/u;

/** The options of one decision, as a reply names them: the menu's readings, inside the phrases of a letter. */
export class Choices {
  readonly #menu: Menu;
  readonly #reader: StepReader;
  readonly #labels: readonly string[];
  readonly #gists: readonly (readonly string[])[];
  readonly #signatures: readonly string[];

  /** `signatures` are the plain words with which the player may sign, even on the line of their choice. */
  constructor(asked: Asked, names: readonly string[], signatures: readonly string[]) {
    const { options } = asked;
    this.#menu = new Menu(options);
    this.#reader = new StepReader(asked, [...names, ...signatures]);
    this.#signatures = signatures;
    this.#labels = options.map(({ label }) => plainWords(label));
    // A number in an id, such as a seat, could be taken for a number in the mail.
    this.#gists = options.map(({ id, label }) => [label, ...(/\d/.test(id) ? [] : [id])].map(gist));
  }

  /** Undefined if the line does not try to choose. A title alone chooses only in a line that `isNoSignature`. */
  read(line: string, { isNoSignature = false } = {}): Outcome<Choice> | undefined {
    const whole = this.#first(line, isNoSignature);
    if (whole) return whole;

    // From the right, since a label can itself hold the word "then".
    const joints = [...line.matchAll(THEN)];
    for (const joint of joints.slice(0, 4).reverse()) {
      const [head, tail] = [line.slice(0, joint.index), line.slice(joint.index + joint[0].length)];
      if (this.isDone(head)) return this.read(tail, { isNoSignature: true });
      const first = this.#first(head, true);
      if (first) return first.ok ? this.#withSteps(first.value, tail.split(THEN).map(sure)) : first;
    }
    return undefined;
  }

  /** The choice with these lines as further steps. Those after the last that looks like one could be a signature. */
  followedBy(choice: Choice, lines: readonly string[]): Outcome<Choice> {
    const last = lines.findLastIndex((line) => this.looksLikeStep(line) || / then\b/i.test(` ${line}`));
    const steps = lines.flatMap((line, index): Step[] => {
      const texts = this.isLabel(line)
        ? [line]
        : line.replace(BULLET, "").replace(LEADING_THEN, "").split(THEN);
      return texts.map((text) => (index > last ? { text, mayBeSignature: true } : { text }));
    });
    return this.#withSteps(choice, steps);
  }

  /** Whether the line asks for what has come about by itself, such as the end of a phase. */
  isDone(line: string): boolean {
    const fit = this.#reader.read({ text: line.replace(BULLET, ""), mayBeSignature: true });
    return fit?.ok === true && !fit.value.option;
  }

  /** Whether the line names a card or the like that an option names too. */
  mentionsTitle(line: string): boolean {
    return this.#reader.mentionsTitle(line);
  }

  /** Whether the line is exactly an option's label, with or without its number. */
  isLabel(line: string): boolean {
    return this.#labels.includes(plainWords(line).replace(/^\d{1,3}[.)] /, ""));
  }

  /** Whether the line chooses by a place in the list, which no later step can. */
  isPlace(line: string): boolean {
    const forms = barings(line.split(THEN, 1).join(""));
    return forms.some(numberIn) && !forms.some((form) => this.#labels.includes(plainWords(form)));
  }

  /** Whether the line starts as a label does, or looks like an id, so that a number in it is no second thought. */
  looksLikeStep(line: string): boolean {
    const words = plainWords(line.replace(BULLET, ""));
    const [verb = "", more] = words.split(" ");
    if (more === undefined) return ID.test(words);
    if (TARGET.test(line.replace(BULLET, ""))) return true;
    if (startsWithPreposition(words)) return !signsOff(words) && !isProse(words);
    return startsWithVerb(words) || this.#labels.some((label) => label.startsWith(`${verb} `));
  }

  /** The options that a sentence speaks of, by number or by name. Its words must be plain. */
  mentionedIn(words: string): number[] {
    const spoken = new Set(words.split(/[^\w:-]+/));
    const isSpoken = (name = ""): boolean => (name.includes(" ") ? words.includes(name) : spoken.has(name));
    const named = this.#menu.options.flatMap(({ id }, index) =>
      isSpoken(id) || isSpoken(this.#labels[index]) ? index + 1 : [],
    );
    return [...numbersMentioned(words).filter((number) => this.#menu.at(number)), ...named];
  }

  /** The line as one option, as several numbers, or as plain words that may go on into the next question. */
  #first(line: string, isNoSignature: boolean): Outcome<Choice> | undefined {
    const forms = barings(line.replace(BULLET, ""));
    for (const form of forms) {
      const picked = this.#reader.several(form);
      if (picked) return picked.ok ? this.#picked(picked.value) : picked;
    }
    const whole = this.#one(line.replace(BULLET, ""));
    if (whole) return whole.ok ? accepted(this.#choice(whole.value, [])) : whole;
    if (line.search(THEN) >= 0) return undefined;
    for (const text of forms) {
      if (!isNoSignature && !this.looksLikeStep(text)) continue;
      // The barest form is what is kept of a step for a later phase.
      const fit = this.#reader.read({ text: withoutClosing(text) });
      if (fit && !fit.ok) return fit;
      const { option, rest } = fit?.value ?? {};
      if (option) return accepted({ ...this.#choice(option, rest ? [rest] : []), isLoose: true });
    }
    return undefined;
  }

  #picked([first, ...then]: readonly Step[]): Outcome<Choice> {
    const number = this.#menu.options.findIndex(({ id }) => id === first?.text) + 1;
    return this.#withSteps({ type: "move", number, then }, []);
  }

  #choice(option: ShownOption, then: readonly Step[]): Choice {
    return { type: "move", number: this.#menu.placeOf(option), then };
  }

  #one(line: string): Outcome<ShownOption> | undefined {
    const forms = barings(line);
    for (const form of forms) {
      const numbered = numberIn(form);
      const found = this.#menu.read(form) ?? (numbered && this.#numbered(numbered, form));
      if (found) return found;
    }
    const gists = forms.map(gist);
    const alike = this.#menu.options.filter((_, index) =>
      this.#gists[index]?.some((name) => gists.includes(name)),
    );
    return this.#menu.only(alike, line);
  }

  #numbered({ number, rest, style }: Numbered, form: string): Outcome<ShownOption> | undefined {
    const menu = this.#menu;
    const placed = menu.at(number);
    if (rest !== undefined) {
      const words = plainWords(rest);
      const named = menu.named(rest);
      if (named?.ok && named.value !== placed) {
        const place = menu.placeOf(named.value);
        return refused(`Your reply gives the number ${number} but the words of option ${place}.`);
      }
      if (placed && (named?.ok || `${plainWords(placed.label)} `.startsWith(`${words} `)))
        return accepted(placed);
      if (!this.#signatures.includes(words.replace(/^[-–— ]+/, ""))) return undefined;
    }
    if (menu.options.length === 0)
      return refused("The mail that you answered had no options to choose from.");
    const found = menu.read(style === "place" ? `#${number}` : String(number));
    if (style === "either" && found?.ok && placed && placed !== found.value)
      return menu.only([found.value, placed], form);
    return found ?? refused(menu.noSuchOption(String(number)));
  }

  #withSteps(choice: Choice, steps: readonly Step[]): Outcome<Choice> {
    if (choice.then.length + steps.length > MATCH_LIMITS.stepsPerMove)
      return refused(`A reply can have at most ${MATCH_LIMITS.stepsPerMove} steps after the first.`);
    const hasNumberLabels = this.#labels.some((label) => /^\d+$/.test(label));
    const then = [...choice.then];
    for (const step of steps) {
      const bare = withoutClosing(step.text) || step.text;
      const numbered = numberIn(bare);
      // Quotes make it a label, so that it cannot hit an id that the player has never seen.
      if (/^\d+$/.test(bare) && (!numbered || hasNumberLabels || /["“]/.test(step.text)))
        then.push({ ...step, text: `"${bare}"` });
      else if (SECOND_THOUGHT.test(bare) || (numbered && numbered.rest === undefined && !this.isLabel(bare)))
        return refused(notAStep(bare));
      else then.push({ ...step, text: bare });
    }
    return accepted({ ...choice, then });
  }
}

function sure(text: string): Step {
  return { text };
}

function notAStep(text: string): string {
  return `${quoted(text)} cannot be a later step, since its options have no numbers yet. Give an option's words, in double quotes if they are a number.`;
}
