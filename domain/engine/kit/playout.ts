import type { Answer, Decision } from "../decision.ts";
import type { Game, GameEvent, Result } from "../game.ts";
import type { Json } from "../json.ts";
import { required } from "../outcome.ts";
import { seededRandom, type Random } from "../random.ts";
import type { Seat } from "../seats.ts";
import { answerWith, type Choice, randomChoice } from "./choices.ts";
import { Fault, PlayoutFailure } from "./fault.ts";

export { answerTo } from "./choices.ts";

/** Picks the id of an option or, where `Picked` allows it, a move to type. */
export type Chooser<State, Picked = string> = (decision: Decision, state: State, random: Random) => Picked;

export type Command =
  | { readonly type: "start" }
  | { readonly type: "answer"; readonly answer: Answer }
  | { readonly type: "resolve"; readonly answers: readonly Answer[] }
  | { readonly type: "resign"; readonly seat: Seat };

export interface Step<State, Event> {
  readonly command: Command;
  readonly before: State;
  readonly events: readonly Event[];
  readonly after: State;
}

export interface Plan<State, Event, Picked = string> {
  /** The same plan with the same seed plays the same game. */
  readonly seed: string | number;
  readonly seats: number;
  /** As a player would send them: the game's schema fills in the defaults. */
  readonly options?: unknown;
  /** By seat, what `decks.read` returned. */
  readonly decks?: readonly Json[];
  /** Without it, every option is as likely as any other, and typed moves come from `typed.generate`. */
  readonly choose?: Chooser<State, Picked>;
  /** One command in so many is a resignation, by any seat that has not resigned yet. */
  readonly resignOneIn?: number;
  /** A game that has not ended after so many commands fails. */
  readonly maxMoves?: number;
  readonly onStep?: (step: Step<State, Event>) => void;
}

export interface Playout<State, Event> {
  readonly initial: State;
  readonly state: State;
  readonly events: readonly Event[];
  /** Answers, sealed phases and resignations. */
  readonly moves: number;
  readonly result: Result;
}

export const chooseAtRandom: Chooser<unknown> = (decision, _, random) => random.pick(decision.options).id;
export const chooseDefault: Chooser<unknown> = (decision) => decision.default;

export function fold<State, Event extends GameEvent>(
  game: Game<State, Event>,
  state: State,
  events: readonly Event[],
): State {
  return events.reduce((current, event) => game.evolve(current, event), state);
}

export function inSeatOrder(decisions: readonly Decision[]): Decision[] {
  return decisions.toSorted((one, other) => one.seat - other.seat);
}

export function answersIn(command: Command): readonly Answer[] {
  if (command.type === "resolve") return command.answers;
  return command.type === "answer" ? [command.answer] : [];
}

function eventsOf<State, Event extends GameEvent>(
  game: Game<State, Event>,
  state: State,
  command: Command,
  random: Random,
): Event[] {
  switch (command.type) {
    case "start":
      return game.start(state, random);
    case "answer":
      return game.decide(state, command.answer, random);
    case "resolve":
      if (!game.resolve) throw new Fault("contract", "The game has sealed decisions, but no `resolve`.");
      return game.resolve(state, command.answers, random);
    case "resign":
      return game.resign(state, command.seat, random);
  }
}

export function carryOut<State, Event extends GameEvent>(
  game: Game<State, Event>,
  before: State,
  command: Command,
  random: Random,
): Step<State, Event> {
  const events = eventsOf(game, before, command, random);
  return { command, before, events, after: fold(game, before, events) };
}

/** Plays one game to its end, answering open decisions in any order. Whatever it throws names the seed. */
export function playout<State, Event extends GameEvent>(
  game: Game<State, Event>,
  plan: Plan<State, Event, Choice>,
): Playout<State, Event> {
  const { seed, seats, choose, resignOneIn, maxMoves = 100_000 } = plan;
  // Two streams, so that a change of strategy leaves the deal as it was.
  const chance = seededRandom(`${seed} chance`);
  const whim = seededRandom(`${seed} players`);
  const playing = new Set(Array.from({ length: seats }, (_, seat) => seat));
  const events: Event[] = [];
  let moves = 0;

  function run(before: State, command: Command): State {
    const step = carryOut(game, before, command, chance);
    events.push(...step.events);
    plan.onStep?.(step);
    return step.after;
  }

  function nextCommand(state: State): Command {
    const open = game.decisions(state);
    if (open.length === 0) throw new Fault("dead-end", "Dead end: there is no result and no open decision.");
    if (resignOneIn !== undefined && whim.below(resignOneIn) === 0) {
      const seat = whim.pick([...playing]);
      playing.delete(seat);
      return { type: "resign", seat };
    }
    const answer = (decision: Decision): Answer =>
      answerWith(
        game,
        state,
        decision,
        choose ? choose(decision, state, whim) : randomChoice(game, state, decision, whim),
      );
    if (open.some(({ sealed }) => sealed)) return { type: "resolve", answers: inSeatOrder(open).map(answer) };
    return {
      type: "answer",
      answer: answer(open.length === 1 ? required(open[0], "decision") : whim.pick(open)),
    };
  }

  try {
    const decks = plan.decks ?? Array<Json>(seats).fill(null);
    const initial = game.initial({ seats, options: game.options.parse(plan.options ?? {}), decks });
    let state = run(initial, { type: "start" });
    for (;;) {
      const result = game.result(state);
      if (result !== undefined) return { initial, state, events, moves, result };
      if (++moves > maxMoves) throw new Fault("dead-end", `The game has not ended after ${maxMoves} moves.`);
      state = run(state, nextCommand(state));
    }
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    const where = `${game.id}, ${seats} seats, seed ${JSON.stringify(seed)}, move ${moves}`;
    throw new PlayoutFailure(`${where}: ${reason}`, { cause });
  }
}
