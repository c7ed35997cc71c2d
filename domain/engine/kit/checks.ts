import { type Answer, type Decision, DECISION_LIMITS } from "../decision.ts";
import type { Game, GameEvent, Result, Setup } from "../game.ts";
import { freeTextIn } from "../input-schema.ts";
import { seededRandom } from "../random.ts";
import { isEachSeatOnce } from "../seats.ts";
import { answerTo, type Choice, typedOf } from "./choices.ts";
import { insist } from "./fault.ts";
import { deepFreeze, sameData, survivesJson, throughJson } from "./plain-data.ts";
import {
  answersIn,
  carryOut,
  type Command,
  fold,
  inSeatOrder,
  type Plan,
  playout,
  type Playout,
  type Step,
} from "./playout.ts";
import { checkInput } from "./typed-checks.ts";

const OPTION_ID = /^[a-z0-9:_-]{1,64}$/;
const MATCH_FIELDS = ["version", "at", "text"];

function areDistinct(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length;
}

/**
 * A playout that throws, naming the seed, at the first thing that a match could not rely on.
 * Every state and event is frozen, so a function that changes its arguments throws too.
 */
export function checkedPlayout<State, Event extends GameEvent>(
  game: Game<State, Event>,
  plan: Plan<State, Event, Choice>,
): Playout<State, Event> {
  const spare = seededRandom(`${plan.seed} untaken options`);
  const frozen: Game<State, Event> = {
    ...game,
    initial(setup) {
      checkSeating(game, setup);
      return deepFreeze(game.initial(deepFreeze(setup)));
    },
    evolve: (state, event) => deepFreeze(game.evolve(state, deepFreeze(event))),
  };
  let replayed: State | undefined;

  function onStep(step: Step<State, Event>): void {
    const { before, events, after } = step;
    checkEvents(events);
    for (const { seat, input } of answersIn(step.command)) {
      const decision =
        input === undefined ? undefined : game.decisions(before).find((open) => open.seat === seat);
      if (decision && input !== undefined) checkInput(game, decision, game.view(before, seat), input);
    }
    // As a match does: from a stored snapshot, through stored events.
    replayed = throughJson(fold(game, replayed ?? throughJson(before), throughJson(events)));
    insist(
      sameData(replayed, after),
      "The fold of the stored events, stored as JSON, is not the live state.",
      "non-determinism",
    );
    insist(game.round(after) >= game.round(before), "The round went down.");

    const open = deepFreeze(game.decisions(after));
    const result = game.result(after);
    if (result !== undefined) checkResult(result, plan.seats);
    insist(result === undefined || open.length === 0, "A decision is open after the end.");
    insist(areDistinct(open.map((decision) => decision.seat)), "A seat has two open decisions.");
    insist(
      new Set(open.map(({ sealed }) => !sealed)).size < 2,
      "Some decisions are sealed, and some are not.",
    );
    for (const decision of open) {
      checkDecision(decision, plan.seats);
      if (decision.input) typedOf(game, decision);
      insist(
        game.decisionKinds?.includes(decision.kind) ?? true,
        `The decision "${decision.kind}" is not among \`decisionKinds\`.`,
      );
    }
    for (const decision of open) {
      for (const { id } of decision.options) {
        // In a sealed phase the others take their defaults.
        const answers = (): Answer[] =>
          inSeatOrder(open).map((each) => answerTo(each, each === decision ? id : each.default));
        const command: Command = decision.sealed
          ? { type: "resolve", answers: answers() }
          : { type: "answer", answer: answerTo(decision, id) };
        const tried = carryOut(game, after, command, spare);
        insist(tried.events.length > 0, `The option "${id}" was offered, but nothing came of it.`);
      }
    }
    plan.onStep?.(step);
  }

  return playout(frozen, { ...plan, onStep });
}

export function checkDecision(
  { seat, kind, prompt, options, default: fallback, input }: Decision,
  seats: number,
): void {
  const where = `In the decision "${kind}",`;
  const most = DECISION_LIMITS.optionsPerDecision;
  insist(
    options.length <= most,
    `${where} there are ${options.length} options, and the limit is ${most}. Take a typed move instead.`,
  );
  const ids = options.map((option) => option.id);
  const labels = options.map((option) => option.label.trim());
  insist(Number.isInteger(seat) && seat >= 0 && seat < seats, `${where} the seat is not at the table.`);
  insist(prompt.trim() !== "", `${where} the prompt is empty.`);
  insist(ids.includes(fallback), `${where} the default is not among the options.`);
  insist(
    ids.every((id) => OPTION_ID.test(id)),
    `${where} an id is not 1 to 64 of a-z 0-9 : _ -.`,
  );
  insist(areDistinct(ids), `${where} two options share an id.`);
  insist(
    labels.every((label) => /^.+$/.test(label)),
    `${where} a label is not one line of text.`,
  );
  insist(areDistinct(labels), `${where} two options share a label.`);
  insist(survivesJson(options.map((option) => option.data)), `${where} an option's data is not plain JSON.`);
  if (!input) return;
  insist(typeof input.hint === "string" && input.hint.trim() !== "", `${where} the input has no hint.`);
  insist(typeof input.schema?.toJSONSchema === "function", `${where} the input's schema is not zod's.`);
  const place = freeTextIn(input.schema);
  insist(
    !place,
    `${where} the schema allows free text at ${place}. The log cannot be erased, so give it an enum or a pattern.`,
  );
}

function checkSeating(game: Pick<Game, "teams" | "seatNames">, { seats, options }: Setup): void {
  const teams = game.teams?.({ seats, options });
  insist(!teams || isEachSeatOnce(teams.flat(), seats), "`teams` does not hold each seat once.");
  const names = game.seatNames?.({ seats, options });
  insist(
    !names ||
      (names.length === seats && areDistinct(names) && names.every((name) => typeof name === "string")),
    "`seatNames` does not give each seat a name of its own.",
  );
}

export function checkEvents(events: readonly GameEvent[]): void {
  for (const event of events) {
    const isReserved = event.type.startsWith("match.") || MATCH_FIELDS.some((field) => field in event);
    insist(!isReserved, `The event "${event.type}" uses a type or field that belongs to the match.`);
    insist(survivesJson(event), `The event "${event.type}" is not plain JSON.`);
  }
}

function checkResult({ ranking }: Result, seats: number): void {
  const ranked = ranking.map((entry) => entry.seat);
  insist(isEachSeatOnce(ranked, seats), "The ranking does not list each seat once.");
  const isBestFirst = ranking.every(({ place }, index) => place >= (ranking[index - 1]?.place ?? 1));
  insist(isBestFirst && ranking[0]?.place === 1, "The ranking does not run from place 1 down.");
}
