import type { Answer, Move } from "../engine/decision.ts";
import type { Game } from "../engine/game.ts";
import { accepted, type Outcome, refused } from "../engine/outcome.ts";
import { keyedRandom } from "../engine/random.ts";
import type { Seat } from "../engine/seats.ts";
import { Menu, shownOptions } from "./choice.ts";
import { quoted } from "./phrases.ts";
import { type Refusal, refusal } from "./refusal.ts";
import { answerOf, illegal, moveOf, type Question, questionAt, readText, TYPED } from "./typed-moves.ts";

// A line is a conditional move that depends on the opponent's: "if Nf6 then e5, if Nd5 then d4".

interface Start {
  readonly game: Game;
  readonly table: unknown;
  readonly seat: Seat;
  readonly names: readonly string[];
}

export const NO_LINES = refusal(
  "no-such-order",
  "A line of moves needs a game without secrets, since following one would show what the opponent chose.",
);

/** Plays the moves through on a table of its own, the opponent's first, so that a slip is refused at once. */
export function readLine(start: Start, moves: readonly (string | Move)[]): Outcome<Move[], Refusal> {
  const { game, seat, names } = start;
  if (!game.hasNoSecrets) return refused(NO_LINES);
  if (moves.length % 2 === 1) return illegal("A line needs your answer to each of the opponent's moves.");

  const line: Move[] = [];
  let { table } = start;
  for (const [index, given] of moves.entries()) {
    const name = `Move ${index + 1} of the line${typeof given === "string" ? `, ${quoted(given)},` : ""}`;
    const [decision, another] = game.result(table) ? [] : game.decisions(table);
    if (!decision) return illegal(`${name} comes after the end of the game.`);
    if (another || decision.sealed || (decision.seat === seat) !== (index % 2 === 1)) {
      return illegal(
        index === 0
          ? "A line starts with the opponent's move, so it can be left only while you wait for one player."
          : `${name} does not fit, because the turn would not go back and forth there.`,
      );
    }
    const answer = readMove(questionAt(game, table, decision), given, names);
    if (!answer.ok) return illegal(`${name} cannot be played. ${answer.problem.detail}`);
    // Not the match's own stream, which would show what is about to be drawn.
    const random = keyedRandom(() => "00");
    const events = game.decide(table, answer.value, random);
    if (random.drawn() > 0 && index < moves.length - 1)
      return illegal(`${name} leaves what follows to chance.`);
    table = events.reduce((before, event) => game.evolve(before, event), table);
    line.push(moveOf(answer.value));
  }
  return accepted(line);
}

function readMove(
  question: Question,
  given: string | Move,
  names: readonly string[],
): Outcome<Answer, Refusal> {
  if (typeof given !== "string") return answerOf(question, given);
  const { input, options } = question.decision;
  if (input) {
    const read = readText(question, given);
    return read.ok ? answerOf(question, { option: TYPED, input: read.value }) : read;
  }
  const named =
    new Menu(shownOptions(options, names)).named(given) ?? refused("No option would have those words.");
  return named.ok ? answerOf(question, { option: named.value.id }) : illegal(named.problem);
}
