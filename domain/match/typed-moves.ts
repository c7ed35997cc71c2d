import type { ZodType } from "zod";
import type { Answer, Decision, Move } from "../engine/decision.ts";
import type { Game } from "../engine/game.ts";
import { freeTextIn } from "../engine/input-schema.ts";
import { canonicalJson, type Json } from "../engine/json.ts";
import { accepted, type Outcome, refused, required } from "../engine/outcome.ts";
import { optionById } from "./decisions.ts";
import { MATCH_LIMITS } from "./limits.ts";
import { counted, listed, printable, quoted } from "./phrases.ts";
import { type Refusal, refusal } from "./refusal.ts";

/** The `option` of an answer that has an `input`. */
export const TYPED = "input";

const OPTIONS_IN_A_REFUSAL = 20;

/** A decision, and what its seat knows. The game never reads a move against the state, or refusals would tell secrets. */
export interface Question {
  readonly game: Game;
  readonly decision: Decision;
  readonly view: unknown;
}

export function questionAt(game: Game, table: unknown, decision: Decision): Question {
  return { game, decision, view: decision.input && game.view(table, decision.seat) };
}

export const illegal = (detail: string, line?: number): Outcome<never, Refusal> =>
  refused({ ...refusal("illegal-input", detail), line });

const NOT_TYPED = illegal("This question takes no typed move. Choose one of its options.");

/** What a person typed, as the value that the log keeps. */
export function readText({ game, decision, view }: Question, text: string): Outcome<Json, Refusal> {
  if (!decision.input) return NOT_TYPED;
  const lines = text.split(/\r\n|[\r\n]/);
  if (text.length > MATCH_LIMITS.typedCharacters || lines.length > MATCH_LIMITS.typedLines) {
    const limits = [
      counted(MATCH_LIMITS.typedLines, "line"),
      counted(MATCH_LIMITS.typedCharacters, "character"),
    ];
    return illegal(`A move can have at most ${listed(limits)}.`);
  }
  const read = required(game.typed, "reader of typed moves").read(lines.join("\n"), view, decision);
  if (read.ok) return keepable(decision.input.schema, read.value);
  const { reason, line } = typeof read.problem === "string" ? { reason: read.problem } : read.problem;
  // A game may quote what was typed.
  const shown = reason.split("\n").map(printable).join("\n");
  return illegal(line === undefined ? shown : `Line ${line}: ${shown}`, line);
}

function isTooLarge(input: Json): boolean {
  return canonicalJson(input).length > MATCH_LIMITS.inputCharacters;
}

const TOO_LARGE = illegal(
  `A move can have at most ${counted(MATCH_LIMITS.inputCharacters, "character")} as JSON.`,
);

function keepable(schema: ZodType, input: Json): Outcome<Json, Refusal> {
  const place = freeTextIn(schema);
  if (place) throw new Error(`A typed move may hold no free text, and its schema allows some at ${place}.`);
  if (!schema.safeParse(input).success) throw new Error("The game read a move that its own schema refuses.");
  return isTooLarge(input) ? TOO_LARGE : accepted(input);
}

/** A program's value is legal if its text is, so that a game has one judge of moves. */
export function readInput(question: Question, input: Json): Outcome<Json, Refusal> {
  const { game, decision } = question;
  if (!decision.input) return NOT_TYPED;
  if (isTooLarge(input)) return TOO_LARGE;
  const parsed = decision.input.schema.safeParse(input);
  if (!parsed.success)
    return illegal(`That input does not fit the question's schema. ${decision.input.hint}`);
  const read = readText(question, textOf(game, parsed.data as Json));
  return read.ok ? read : refused({ ...read.problem, line: undefined });
}

/** A typed move as it was understood. */
function textOf(game: Game, input: Json): string {
  return required(game.typed, "writer of typed moves").write(input);
}

/** The answer that a logged move stands for, if the question takes it. */
export function answerOf(question: Question, move: Move): Outcome<Answer, Refusal> {
  const { game, decision } = question;
  const { seat, kind } = decision;
  if (move.input === undefined) {
    const option = optionById(decision, move.option);
    return option ? accepted({ seat, kind, option }) : refused(noSuchOption(decision, move.option));
  }
  const read = readInput(question, move.input);
  if (!read.ok) return read;
  if (!isSameMove(move, { option: TYPED, input: read.value }))
    return illegal("The game reads that as another move.");
  return accepted({
    seat,
    kind,
    option: { id: TYPED, label: textOf(game, read.value), data: {} },
    input: read.value,
  });
}

export function moveOf({ option, input }: Answer): Move {
  return { option: option.id, input };
}

/** A move as it was understood. It may hold `nameOf` placeholders. */
export function moveInWords(game: Game, decision: Decision | undefined, { option, input }: Move): string {
  return input === undefined
    ? ((decision && optionById(decision, option)?.label) ?? option)
    : textOf(game, input);
}

export function isSameMove(one: Move, other: Move): boolean {
  return canonicalJson([one.option, one.input]) === canonicalJson([other.option, other.input]);
}

function noSuchOption({ options, input }: Decision, wanted: string): Refusal {
  const offered = options.slice(0, OPTIONS_IN_A_REFUSAL).map(({ id, label }) => `"${id}" (${label})`);
  if (options.length > offered.length) offered.push(`${options.length - offered.length} more`);
  const typed = input ? ', or give the move as "text"' : "";
  return refusal(
    "no-such-option",
    `There is no option ${quoted(wanted)}. Choose from ${listed(offered)}${typed}.`,
  );
}
