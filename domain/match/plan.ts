import type { Decision, Option } from "../engine/decision.ts";
import { accepted, type Outcome, refused } from "../engine/outcome.ts";
import { evenedOut, Menu, type ShownOption, shownOptions } from "./choice.ts";
import { optionById } from "./decisions.ts";
import { MATCH_LIMITS } from "./limits.ts";
import { quoted } from "./phrases.ts";
import { asLabelsSay, PlainMenu, wordsOf } from "./plain-words.ts";

/** One thing that a player has written ahead, in their own words. */
export interface Step {
  readonly text: string;
  /** It stands where a letter is signed, so only all of an option's words will do. */
  readonly mayBeSignature?: true;
  /** It was picked from the list of this kind of question, and is meant for no other. */
  readonly kind?: string;
  /** What that list called it. Its `text` is then an id, which the player has never seen. */
  readonly label?: string;
}

export function wordsOfStep({ text, label }: Step): string {
  return label ?? text;
}

/** A decision with names in its labels. */
export interface Asked {
  readonly kind: string;
  readonly options: readonly ShownOption[];
  readonly planning?: Decision["planning"];
  readonly input?: object;
}

/** What a step does to a question. With no option it is passed over. `rest` waits for the next question. */
interface Fit {
  readonly option?: ShownOption;
  readonly rest?: Step;
}

/** "Draw your own conclusions" is no reason to end four phases. */
const CHATTER = /[!?]$|(?<![\p{L}'’])(?:i|me|my|we|us|you|your|is|are|was|will|not|or|if)(?![\p{L}'’-])/iu;

/** The one reader of steps in plain words, for mail, the terminal and HTTP. */
export class StepReader {
  readonly #asked: Asked;
  readonly #menu: PlainMenu;

  constructor(asked: Asked, names: readonly string[]) {
    this.#asked = asked;
    this.#menu = new PlainMenu(asked.options, names);
  }

  /** Undefined if the step has nothing to do with the question. */
  read(step: Step): Outcome<Fit> | undefined {
    const { kind, options, input } = this.#asked;
    if (step.kind !== undefined && step.kind !== kind) return this.#leave(step);
    if (step.kind !== undefined || input) return asFit(new Menu(options).named(step.text));
    const full = asFit(this.#menu.inFull(step.text));
    if (full || step.mayBeSignature) return full ?? this.#done(step);

    const found = this.#menu.read(step.text);
    if (found && !found.ok) return found;
    if (found) {
      const { option, rest } = found.value;
      return accepted({ option, rest: rest === undefined ? undefined : { text: rest } });
    }
    return this.#done(step) ?? this.#leave(step);
  }

  /** "1, 6, 10", where the question takes several. */
  several(text: string): Outcome<Step[]> | undefined {
    const { kind, options, planning } = this.#asked;
    const numbers = evenedOut(text).split(/ ?(?:,? and |[,;+&] ?| )/);
    if (!planning?.takesSeveral || numbers.length < 2 || !numbers.every((number) => /^#?\d+$/.test(number)))
      return undefined;
    const menu = new Menu(options);
    const steps: Step[] = [];
    for (const number of numbers) {
      const found = menu.read(number) ?? refused(menu.noSuchOption(number));
      if (!found.ok) return found;
      steps.push({ text: found.value.id, kind, label: found.value.label });
    }
    return accepted(steps);
  }

  mentionsTitle(text: string): boolean {
    return this.#menu.mentionsTitle(text);
  }

  #done({ text }: Step): Outcome<Fit> | undefined {
    const typed = wordsOf(text).join(" ");
    const isDone = this.#asked.planning?.done?.some((label) => {
      const words = wordsOf(label);
      // "End control" will do for "End control phase", but "End" will not.
      return [words, ...(words.length > 2 ? [words.slice(0, -1)] : [])].some(
        (name) => name.join(" ") === typed,
      );
    });
    return isDone ? accepted({}) : undefined;
  }

  #leave(step: Step): Outcome<Fit> | undefined {
    const { options, planning } = this.#asked;
    const option = options.find(({ id }) => id === planning?.leave?.option);
    return option && this.#isForLater(step) ? accepted({ option, rest: step }) : undefined;
  }

  #isForLater({ text, label }: Step): boolean {
    const typed = `${wordsOf(label ?? text).join(" ")} `;
    const openings = this.#asked.planning?.leave?.before ?? [];
    return (
      (label !== undefined || !CHATTER.test(asLabelsSay(text))) &&
      openings.some((words) => typed.startsWith(`${wordsOf(words).join(" ")} `))
    );
  }
}

function asFit(found: Outcome<ShownOption> | undefined): Outcome<Fit> | undefined {
  return found?.ok ? accepted({ option: found.value }) : found;
}

/**
 * Steps in plain words, within one commit. Once one does not fit it takes no more, as `Steps` would not, so that an
 * audit comes to the same commit from the ids alone. What is left can go on in a later commit.
 */
export class Plan {
  /** Ids, which is what the log keeps however the steps were spelled. */
  readonly taken: string[] = [];
  #left: Step[];
  #doubt: string | undefined;
  readonly #names: readonly string[];

  constructor(steps: readonly Step[], names: readonly string[]) {
    this.#left = [...steps];
    this.#names = names;
  }

  get left(): Step[] {
    return this.#left;
  }

  /** Why the first of the steps that are left did not fit its question. */
  get doubt(): string | undefined {
    return this.#doubt;
  }

  next(decision: Decision): Option | undefined {
    if (this.#doubt !== undefined || this.#left.length === 0) return undefined;
    if (this.taken.length >= MATCH_LIMITS.stepsPerMove) return undefined;
    const options = shownOptions(decision.options, this.#names);
    const { id, left, doubt } = firstAnswer({ ...decision, options }, this.#left, this.#names);
    this.#left = left;
    this.#doubt = doubt;
    if (id === undefined) return undefined;
    this.taken.push(id);
    return optionById(decision, id);
  }
}

/** The option that some steps begin with, and the steps after it. With neither `id` nor `doubt`, none was needed. */
export function firstAnswer(
  asked: Asked,
  steps: readonly Step[],
  names: readonly string[],
): { id?: string; left: Step[]; doubt?: string } {
  const reader = new StepReader(asked, names);
  for (const [index, step] of steps.entries()) {
    const fit = reader.read(step) ?? refused(misfit(reader, asked, step));
    if (!fit.ok) return { left: steps.slice(index), doubt: fit.problem };
    const { option, rest } = fit.value;
    if (option) return { id: option.id, left: [...(rest ? [rest] : []), ...steps.slice(index + 1)] };
  }
  return { left: [] };
}

function misfit(reader: StepReader, { kind }: Asked, step: Step): string {
  if (step.kind !== undefined && step.kind !== kind) return "The question that it was picked for was over.";
  const loosely = step.mayBeSignature && reader.read({ text: step.text });
  const label = loosely?.ok ? loosely.value.option?.label : undefined;
  return label === undefined
    ? `No option fitted ${quoted(wordsOfStep(step))}.`
    : `${quoted(step.text)} could be a signature. Begin it as its option does: ${quoted(label)}.`;
}
