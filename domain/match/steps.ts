import type { Decision, Option } from "../engine/decision.ts";
import type { Outcome } from "../engine/outcome.ts";
import type { Seat } from "../engine/seats.ts";
import { Menu, type ShownOption, shownOptions } from "./choice.ts";
import type { Commit } from "./commit.ts";
import { optionById } from "./decisions.ts";
import { isMatchEvent } from "./events.ts";
import { listed, quoted } from "./phrases.ts";

function read(decision: Decision, text: string, names: readonly string[]): Outcome<ShownOption> | undefined {
  return new Menu(shownOptions(decision.options, names)).named(text);
}

/**
 * The further steps of one move. They stop at the first that does not fit, and never undo those before it:
 * refusing the whole move would let a player probe what they are about to draw.
 */
export class Steps {
  /** Ids, which is what the log keeps however the steps were spelled. */
  readonly taken: string[] = [];
  #wanted: string[];
  readonly #names: readonly string[];

  constructor(wanted: readonly string[], names: readonly string[]) {
    this.#wanted = [...wanted];
    this.#names = names;
  }

  next(decision: Decision): Option | undefined {
    const text = this.#wanted.shift();
    if (text === undefined) return undefined;
    // An id comes before another option's label, since an audit decides again from the ids.
    const option = optionById(decision, text) ?? this.#spelled(decision, text);
    if (option) this.taken.push(option.id);
    else this.#wanted = [];
    return option;
  }

  #spelled(decision: Decision, text: string): Option | undefined {
    const found = read(decision, text, this.#names);
    return found?.ok ? optionById(decision, found.value.id) : undefined;
  }
}

/** Where a move left its player. It holds nothing that they may not see. */
export interface Aftermath {
  readonly seat: Seat;
  readonly commit: Commit;
  /** What the seat was asked at the end of that commit. */
  readonly decision: Decision | undefined;
  readonly names: readonly string[];
}

/** Names each of the further steps that was not taken, and says why. Undefined if all were. */
export function describeStepsLeft(wanted: readonly string[], after: Aftermath): string | undefined {
  const { command } = after.commit;
  const taken = command.type === "answer" ? (command.then?.length ?? 0) : 0;
  const [first, ...rest] = wanted.slice(taken);
  if (first === undefined) return undefined;
  const stopped = `Step ${taken + 2}, ${shown(first)}, was not taken: ${whyStopped(first, after)}`;
  if (rest.length === 0) return stopped;
  return `${stopped} Neither ${rest.length === 1 ? "was" : "were"} ${listed(rest.map(shown))}, which came after it.`;
}

function shown(step: string): string {
  return quoted(step.replace(/^"(.+)"$/, "$1"));
}

function whyStopped(step: string, { seat, commit, decision, names }: Aftermath): string {
  const events = commit.events.filter(isMatchEvent);
  const answers = events.flatMap((event) =>
    event.type === "match.answered" && event.seat === seat && event.by !== "skip" ? event : [],
  );
  if (answers.at(-1)?.by === "order")
    return "it did not fit your next question, which one of your orders answered.";
  if (events.some(({ type }) => type === "match.finished")) return "the match had ended.";
  if (!decision) return "it was no longer your turn.";
  const found = read(decision, step, names);
  if (!found) return "no option of your next question had those words.";
  return found.ok ? "so much had happened in one move that it had to stop there." : found.problem;
}
