import type { Answer, Decision, Option } from "../engine/decision.ts";
import type { GameEvent } from "../engine/game.ts";
import { required } from "../engine/outcome.ts";
import type { Seat } from "../engine/seats.ts";
import { bankLeft, clockTime, fullTime, timeLeft } from "./clock.ts";
import { decisionFor, isSameDecision, optionById } from "./decisions.ts";
import type { Draft } from "./draft.ts";
import { isoTime } from "./events.ts";
import { MATCH_LIMITS } from "./limits.ts";
import { occupantOf, openDecisionOf, sealedAnswerOf } from "./match.ts";
import {
  endOrdersAfter,
  endOrdersMeantFor,
  endOrdersOvertaken,
  followLines,
  orderedAnswer,
} from "./order-keeping.ts";
import { rankedAlike } from "./ranking.ts";
import { completeAnswers } from "./sealed-answers.ts";
import { moveOf } from "./typed-moves.ts";

/** `skip` is a decision that left its player no choice and at which they had set no stop. A `step` was written before a hand-off. */
export type Answerer = "player" | "step" | "order" | "skip" | "timeout" | "bot";

interface Choice {
  readonly decision: Decision;
  readonly answer: Answer;
  readonly by: Answerer;
  readonly order?: number;
  readonly undoable?: true;
}

interface FurtherSteps {
  readonly by: Answerer;
  /** The option for their player's next decision, or undefined once they stop fitting. */
  next(decision: Decision): Option | undefined;
}

function optionAnswer({ seat, kind }: Decision, option: Option): Answer {
  return { seat, kind, option };
}

export function defaultAnswer(decision: Decision): Answer {
  return optionAnswer(decision, required(optionById(decision, decision.default), "default option"));
}

/** A sealed answer has none until its phase resolves. */
export function consequencesOf(draft: Draft, { decision, answer }: Choice): GameEvent[] {
  return decision.sealed ? [] : draft.game.decide(draft.table, answer, draft.random);
}

export function choose(
  draft: Draft,
  choice: Choice,
  events: readonly GameEvent[] = consequencesOf(draft, choice),
): void {
  const { decision, answer, by, order, undoable } = choice;
  const { seat, sealed } = decision;
  if (!sealed) chargeBank(draft, seat);
  const { option, input } = moveOf(answer);
  draft.emit({
    type: "match.answered",
    seat,
    option,
    input,
    by,
    order,
    undoable,
    sealed: sealed || undefined,
  });
  if (by !== "skip") endOrdersMeantFor(draft, decision);
  followLines(draft, answer, order);
  play(draft, events, seat);
}

/** `cause` is the seat whose answer brought the events about, if one did. */
export function play(draft: Draft, events: readonly GameEvent[], cause?: Seat): void {
  draft.play(events);
  endOrdersAfter(draft, events);
  const { game } = draft;
  // Judged from what the seat sees, or whether its steps go on would tell it a secret.
  stopSteps(
    draft,
    (seat) =>
      seat !== cause &&
      events.some((event) => {
        const seen = game.reveal(event, seat);
        return seen !== undefined && (game.changesPlans?.(seen, seat) ?? true);
      }),
  );
}

export function stopSteps(draft: Draft, isUpset: (seat: Seat) => boolean): void {
  draft.match.seats.forEach(({ ahead }, seat) => {
    if (ahead && !ahead.isStopped && isUpset(seat)) draft.emit({ type: "match.steps-stopped", seat });
  });
}

function chargeBank(draft: Draft, seat: Seat): void {
  const { match } = draft;
  const open = openDecisionOf(match, seat);
  const left = open && timeLeft(match, open, match.at);
  if (!match.clock || left === undefined) return;
  const leftMs = Math.max(0, left);
  if (leftMs < bankLeft(match.clock, occupantOf(match, seat)))
    draft.emit({ type: "match.bank-used", seat, leftMs });
}

/** Takes every automatic answer, up to a bound, and then ends the match or asks whoever is next. */
export function settle(draft: Draft, steps?: FurtherSteps): undefined {
  for (;;) {
    const result = draft.game.result(draft.table);
    if (result)
      return draft.emit({ type: "match.finished", ranking: rankedAlike(draft.match, result.ranking) });

    const answers = completeAnswers(draft);
    if (answers) {
      draft.emit({ type: "match.unsealed" });
      play(
        draft,
        required(draft.game.resolve?.(draft.table, answers, draft.random), "resolver of sealed answers"),
      );
      continue;
    }

    const choice =
      draft.characters < MATCH_LIMITS.automaticCharacters ? automaticChoice(draft, steps) : undefined;
    if (!choice) return askWhoIsNext(draft);
    choose(draft, choice);
  }
}

function unanswered({ decisions, match }: Draft): Decision[] {
  return decisions.filter(({ seat }) => !sealedAnswerOf(match, seat));
}

function automaticChoice(draft: Draft, steps?: FurtherSteps): Choice | undefined {
  for (const decision of unanswered(draft)) {
    const { skipUnlessStop: stop, seat } = decision;
    const isSkipped = stop !== undefined && !occupantOf(draft.match, seat).stops?.includes(stop);
    const step = isSkipped ? undefined : steps?.next(decision);
    if (steps && step) return { decision, answer: optionAnswer(decision, step), by: steps.by };
    // A player who has chosen not to be asked may still have left word for one of several options.
    const heedsOrders = !isSkipped || (decision.options.length > 1 && draft.has("orders-come-before-skips"));
    const ordered = heedsOrders && orderedAnswer(draft, decision);
    if (ordered) return { decision, by: "order", ...ordered };
    if (isSkipped) return { decision, answer: defaultAnswer(decision), by: "skip" };
  }
  return undefined;
}

/** A decision that has not changed stays open under its id, so simultaneous answers all count. */
export function askWhoIsNext(draft: Draft, resumed?: { seat: Seat; leftMs?: number }): undefined {
  requireAskable(draft);
  const decisions = unanswered(draft);

  for (const { seat } of draft.match.open) {
    const asked = decisionFor(draft.game, draft.before, seat);
    const current = decisions.find((decision) => decision.seat === seat);
    if (asked && current && isSameDecision(asked, current) && seat !== resumed?.seat) continue;
    draft.emit({ type: "match.withdrawn", seat });
    // Its player may have been told that their steps do not fit, so they must not fit the next question.
    stopSteps(draft, (planner) => planner === seat);
  }
  for (const decision of decisions) {
    const { seat } = decision;
    endOrdersMeantFor(draft, decision);
    if (openDecisionOf(draft.match, seat)) continue;
    endOrdersOvertaken(draft, seat);
    ask(draft, decision, seat === resumed?.seat ? resumed.leftMs : undefined);
  }
}

function requireAskable(draft: Draft): void {
  const { decisions } = draft;
  if (decisions.length === 0) throw new Error("The game has neither a result nor a decision.");
  if (new Set(decisions.map(({ sealed }) => !sealed)).size > 1) {
    throw new Error("Some of the game's decisions are sealed, and some are not.");
  }
  const most = Math.max(...decisions.map(({ options }) => options.length));
  if (most > MATCH_LIMITS.optionsPerDecision && draft.has("options-are-limited")) {
    throw new Error(`A decision has ${most} options, and the limit is ${MATCH_LIMITS.optionsPerDecision}.`);
  }
}

function ask(draft: Draft, { seat, sealed }: Decision, leftMs: number | undefined): void {
  const { match } = draft;
  const time = match.clock && (leftMs ?? fullTime(match.clock, occupantOf(match, seat), sealed));
  const deadline = time === null ? undefined : isoTime(clockTime(match, seat, match.at) + time);
  draft.emit({ type: "match.asked", seat, deadline, sealed: sealed || undefined });
}
