import { partition } from "es-toolkit";
import type { Answer, Decision } from "../decision.ts";
import type { Game, GameEvent } from "../game.ts";
import { jsonSchemaOf } from "../input-schema.ts";
import { type Random, randomFromWords, seededRandom } from "../random.ts";
import type { Viewer } from "../seats.ts";
import { answerTo, answerWith, randomChoice, typedAnswer } from "./choices.ts";
import { Fault } from "./fault.ts";
import { onlookers, seenBy, whoIs } from "./outlets.ts";
import { difference, sameData } from "./plain-data.ts";
import { answersIn, carryOut, type Command, inSeatOrder, type Step } from "./playout.ts";

export type AnyStep = Step<unknown, GameEvent>;
export type Twins = readonly [AnyStep, AnyStep];

const WORD_RANGE = 2 ** 32;
/** How far twins are followed. A secret may leak well after it was made. */
const HORIZON = 24;

/** The stream of `seed` with one draw changed. One changed draw of a shuffle moves only a few cards. */
function withOneDrawChanged(seed: string, changed: number, whim: Random): Random {
  const stream = seededRandom(seed);
  return randomFromWords(() => {
    const word = stream.below(WORD_RANGE);
    return stream.drawn() === changed + 1 ? whim.below(WORD_RANGE) : word;
  });
}

function alternativesTo(game: Game, state: unknown, taken: Answer, whim: Random): Answer[] {
  const decision = game.decisions(state).find(({ seat }) => seat === taken.seat);
  if (!decision) return [];
  const listed = decision.options.map(({ id }) => answerTo(decision, id));
  const typed = decision.input
    ? [answerWith(game, state, decision, randomChoice(game, state, decision, whim))]
    : [];
  return [...listed, ...typed].filter(
    ({ option, input }) => option.id !== taken.option.id || !sameData(input, taken.input),
  );
}

/** Plays a step twice, changing one draw or else one answer. `chooser` is the seat that knows of the change. */
export function fork(
  game: Game,
  { before, command }: AnyStep,
  seed: string,
): { twins: Twins; chooser?: Viewer } | undefined {
  const whim = seededRandom(`${seed} whim`);
  const chance = seededRandom(seed);
  const one = carryOut(game, before, command, chance);
  const answers = answersIn(command);
  const answer = answers.length > 1 ? whim.pick(answers) : answers[0];
  const untaken = answer ? alternativesTo(game, before, answer, whim) : [];

  if (chance.drawn() > 0 && (untaken.length === 0 || whim.below(2) === 0)) {
    const changed = withOneDrawChanged(seed, whim.below(chance.drawn()), whim);
    return { twins: [one, carryOut(game, before, command, changed)] };
  }
  if (!answer || untaken.length === 0) return undefined;
  const other = whim.pick(untaken);
  const instead: Command =
    command.type === "resolve"
      ? { type: "resolve", answers: answers.with(answers.indexOf(answer), other) }
      : { type: "answer", answer: other };
  return { twins: [one, carryOut(game, before, instead, seededRandom(seed))], chooser: answer.seat };
}

/** All that a viewer gets of a state. */
function outlook(game: Game, state: unknown, viewer: Viewer): object {
  const decisions = game.decisions(state);
  const decision = decisions.find(({ seat }) => seat === viewer);
  const input = decision?.input && { hint: decision.input.hint, schema: jsonSchemaOf(decision.input.schema) };
  return {
    view: game.view(state, viewer),
    decision: decision && { ...decision, input },
    waitingFor: decisions.map(({ seat }) => seat).sort(),
    round: game.round(state),
  };
}

/** An answer to `mine` in the first game that its seat can also give in the second. */
function answerInBoth(
  game: Game,
  [one, other]: Twins,
  mine: Decision,
  whim: Random,
): [Answer, Answer] | undefined {
  const theirs = game.decisions(other.after).find(({ seat }) => seat === mine.seat);
  if (!theirs || !theirs.sealed !== !mine.sealed) return undefined;
  const choice = mine.input && theirs.input && randomChoice(game, one.after, mine, whim);
  if (typeof choice === "object") {
    const read = game.typed?.read(choice.text, game.view(other.after, theirs.seat), theirs);
    if (read?.ok) return [answerWith(game, one.after, mine, choice), typedAnswer(game, theirs, read.value)];
  }
  const shared = mine.options.filter(({ id }) => theirs.options.some((option) => option.id === id));
  if (shared.length === 0) return undefined;
  const { id } = whim.pick(shared);
  return [answerTo(mine, id), answerTo(theirs, id)];
}

/** The same seats give the same answers in both games, if there are some that they can give in both. */
function onward(game: Game, twins: Twins, seed: string): Twins | undefined {
  const whim = seededRandom(`${seed} whim`);
  const open = game.decisions(twins[0].after);
  const isSealed = open.some(({ sealed }) => sealed);
  if (isSealed && open.length !== game.decisions(twins[1].after).length) return undefined;
  const pairs = (isSealed ? inSeatOrder(open) : [whim.pick(open)]).map((mine) =>
    answerInBoth(game, twins, mine, whim),
  );
  if (!pairs.every((pair) => pair !== undefined)) return undefined;

  function advance(twin: 0 | 1): AnyStep {
    const answers = pairs.flatMap((pair) => pair?.[twin] ?? []);
    const [answer] = answers;
    const command: Command = answer && !isSealed ? { type: "answer", answer } : { type: "resolve", answers };
    return carryOut(game, twins[twin].after, command, seededRandom(seed));
  }
  return [advance(0), advance(1)];
}

/** The same move in both games has shown the viewer a difference that was hidden until then. */
function checkNotUndoable(game: Game, twins: Twins, viewer: Viewer): void {
  const events = twins.flatMap((step) => step.events);
  if (twins[0].command.type !== "answer" || !events.every((event) => game.showsNothingNew?.(event))) return;
  const [seen, seenToo] = twins.map((step) => seenBy(game, step.events, viewer));
  const found = difference(seen, seenToo, "events");
  throw new Fault(
    "leak",
    `\`showsNothingNew\` lets a move be taken back that showed ${whoIs(viewer)} something hidden (${found}).`,
  );
}

export interface Following {
  readonly seats: number;
  readonly seed: string;
  readonly chooser?: Viewer;
  readonly onStep: (step: AnyStep) => void;
}

/**
 * Non-interference: for as long as `reveal` has shown a viewer the same events in two games, all else that
 * they get must be the same too. Returns how often it compared two states that did differ.
 */
export function followTwins(game: Game, first: Twins, { seats, seed, chooser, onStep }: Following): number {
  let unaware = onlookers(seats).filter((viewer) => viewer !== chooser);
  let compared = 0;
  let isChoosersMove = true;
  let twins: Twins | undefined = first;
  for (let moves = 0; twins && moves < HORIZON; twins = onward(game, twins, `${seed} ${moves++}`)) {
    const [one, other]: Twins = twins;
    twins.forEach(onStep);
    const [still, told] = partition(unaware, (viewer) =>
      sameData(seenBy(game, one.events, viewer), seenBy(game, other.events, viewer)),
    );
    unaware = still;
    // A move in several steps shows in its last what was chosen in its first, as one step would have.
    isChoosersMove &&= one.command.type === "answer" && one.command.answer.seat === chooser;
    if (moves > 0 && !isChoosersMove && told[0] !== undefined) checkNotUndoable(game, twins, told[0]);
    // The end of a game may show anything.
    const isOver = twins.some(({ after }) => game.result(after) || game.decisions(after).length === 0);
    // That a player's move goes on, where they might have ended it, is their own doing and is plain to all.
    const [asked, askedToo] = twins.map(({ after }) =>
      game.decisions(after).some(({ seat }) => seat === chooser),
    );
    if (isOver || asked !== askedToo || unaware.length === 0 || sameData(one.after, other.after)) break;

    for (const viewer of unaware) {
      const found = difference(outlook(game, one.after, viewer), outlook(game, other.after, viewer));
      compared++;
      if (found === undefined) continue;
      const change = chooser === undefined ? "one random draw" : `the move that ${whoIs(chooser)} chose`;
      throw new Fault(
        "leak",
        `In two games that differ in ${change}, ${whoIs(viewer)} saw the same events, yet can tell them apart ` +
          `${moves === 0 ? "at once" : `${moves} moves later`} (${found}). If that is no secret, have \`reveal\` show it.`,
      );
    }
  }
  return compared;
}
