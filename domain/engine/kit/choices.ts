import type { Answer, Decision } from "../decision.ts";
import type { Game, GameEvent, Misreading } from "../game.ts";
import type { Json } from "../json.ts";
import type { Random } from "../random.ts";
import { Fault } from "./fault.ts";

/** An option's id, or a move as a person would type it. */
export type Choice = string | { readonly text: string };

/** So seldom a random player who could type a move takes a listed option instead. */
const LISTED_ONE_IN = 10;

export function answerTo(decision: Decision, id: string): Answer {
  const option = decision.options.find((offered) => offered.id === id);
  if (option === undefined)
    throw new Fault("contract", `The decision "${decision.kind}" has no option "${id}".`);
  return { seat: decision.seat, kind: decision.kind, option };
}

export function typedOf({ typed }: Pick<Game, "typed">, { kind }: Decision): NonNullable<Game["typed"]> {
  if (!typed)
    throw new Fault("contract", `The decision "${kind}" has an \`input\`, but the game has no \`typed\`.`);
  return typed;
}

export function typedAnswer(game: Pick<Game, "typed">, decision: Decision, input: Json): Answer {
  const option = { id: "input", label: typedOf(game, decision).write(input), data: {} };
  return { seat: decision.seat, kind: decision.kind, option, input };
}

export function reasonOf(problem: string | Misreading): string {
  return typeof problem === "string" ? problem : problem.reason;
}

/** As a match would take the choice. Throws if the game refuses it. */
export function answerWith<State, Event extends GameEvent>(
  game: Game<State, Event>,
  state: State,
  decision: Decision,
  choice: Choice,
): Answer {
  if (typeof choice === "string") return answerTo(decision, choice);
  const read = typedOf(game, decision).read(choice.text, game.view(state, decision.seat), decision);
  if (read.ok) return typedAnswer(game, decision, read.value);
  throw new Fault(
    "contract",
    `\`read\` refuses the move ${JSON.stringify(choice.text)}: ${reasonOf(read.problem)}`,
  );
}

export function randomChoice<State, Event extends GameEvent>(
  game: Game<State, Event>,
  state: State,
  decision: Decision,
  random: Random,
): Choice {
  if (!decision.input || !game.typed?.generate || random.below(LISTED_ONE_IN) === 0)
    return random.pick(decision.options).id;
  return { text: game.typed.generate(decision, game.view(state, decision.seat), random) };
}

/** What a bot does, from its seat's decision and view alone. The view is built only if the game has a use for it. */
export function botsChoice(game: Game, decision: Decision, view: () => unknown, random: Random): Choice {
  const { typed } = game;
  const text =
    decision.input && (typed?.bot?.(decision, view(), random) ?? typed?.generate?.(decision, view(), random));
  if (text !== undefined) return { text };
  return game.bot?.(decision, view(), random) ?? random.pick(decision.options).id;
}
