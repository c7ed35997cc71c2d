import type { Move } from "../engine/decision.ts";
import { required } from "../engine/outcome.ts";
import { nameOf, type Seat } from "../engine/seats.ts";
import { timeLeft } from "./clock.ts";
import type { CommandOf } from "./commands.ts";
import { decisionFor } from "./decisions.ts";
import type { Draft } from "./draft.ts";
import { type CommandRules, type EventRules, toEveryone, type Verdict } from "./feature.ts";
import {
  answerableOf,
  decisionId,
  type Match,
  openDecisionOf,
  ordersAfterUse,
  withOccupant,
  withoutDecision,
} from "./match.ts";
import { endOrdersAtTakeBack } from "./order-keeping.ts";
import { pauseIfAgreed } from "./pauses.ts";
import { listed } from "./phrases.ts";
import { refusal } from "./refusal.ts";
import { revise } from "./sealed-answers.ts";
import { type Answerer, askWhoIsNext, choose, consequencesOf, settle, stopSteps } from "./settle.ts";
import { followSteps, replaceSteps } from "./steps-ahead.ts";
import { answerOf, questionAt } from "./typed-moves.ts";

interface Answered extends Move {
  type: "match.answered";
  seat: Seat;
  by: Answerer;
  order?: number;
  undoable?: true;
  sealed?: true;
}

export type PlayingEvent =
  | { type: "match.asked"; seat: Seat; deadline?: string; sealed?: true }
  | Answered
  | { type: "match.withdrawn"; seat: Seat }
  | { type: "match.taken-back"; seat: Seat }
  | { type: "match.stand-in-set"; seat: Seat; bot: boolean }
  | { type: "match.bank-used"; seat: Seat; leftMs: number };

export const playingCommands: CommandRules<"answer" | "take-back" | "set-stand-in"> = {
  answer: { deed: "moved", by: "seat", decide: answer },
  "take-back": {
    deed: "took a move back",
    by: "seat",
    isChore: true,
    decide: (draft, _, seat) => takeBack(draft, seat),
  },
  "set-stand-in": {
    deed: "changed who plays the seat",
    by: "seat",
    isChore: true,
    decide(draft, { bot }, seat) {
      draft.emit({ type: "match.stand-in-set", seat, bot });
      return pauseIfAgreed(draft);
    },
  },
};

export const playingEvents: EventRules<PlayingEvent> = {
  "match.asked": {
    evolve(match, event) {
      const deadline = event.deadline === undefined ? undefined : Date.parse(event.deadline);
      const { seat, sealed } = event;
      const asked = { seat, since: match.version, askedAt: match.at, deadline, sealed };
      const place = match.open.findLastIndex((open) => open.seat < seat) + 1;
      return { open: match.open.toSpliced(place, 0, asked) };
    },
    reveal: toEveryone,
  },
  "match.answered": {
    evolve: afterAnswer,
    reveal({ seat, by, option, input }, viewer) {
      if (seat === viewer) return { seat, by, option, input };
      // Others may know who moved for a seat, but not whether it had a choice or which order it had left.
      return by === "skip" || by === "order" ? undefined : { seat, by: by === "step" ? "player" : by };
    },
    describe({ seat, by, order, sealed }, { who, whom, orderOf, isPerson }) {
      if (by === "timeout") return `${who(seat)} ran out of time, so the default was taken.`;
      if (by === "order") return `${orderOf(seat, order)} answered for ${whom(seat)}.`;
      if (by === "bot" && isPerson(seat)) return `A bot moved for ${whom(seat)}.`;
      return sealed && `${who(seat)} answered.`;
    },
  },
  "match.withdrawn": { evolve: (match, { seat }) => withoutDecision(match, seat), reveal: toEveryone },
  "match.taken-back": {
    evolve: () => ({ undo: undefined }),
    reveal: toEveryone,
    describe: ({ seat }, { who }) => `${who(seat)} took the last move back.`,
  },
  "match.stand-in-set": {
    evolve: (match, { seat, bot }) => withOccupant(match, seat, { standIn: bot }),
    reveal: toEveryone,
    describe: ({ seat, bot }, { whom }) =>
      `A bot ${bot ? "now plays" : "no longer plays"} for ${whom(seat)}.`,
  },
  "match.bank-used": {
    evolve: (match, { seat, leftMs }) => withOccupant(match, seat, { bankMs: leftMs }),
    reveal: toEveryone,
  },
};

/** Not so an answer that left no choice, or that time took. */
export function isOwnMove(by: Answerer): boolean {
  return by !== "skip" && by !== "timeout";
}

function afterAnswer(match: Match, event: Answered): Partial<Match> {
  const { seat, option, input, by } = event;
  const asked = openDecisionOf(match, seat);
  const { open, sealed } = withoutDecision(match, seat);
  const isFinal = by === "timeout" || undefined;
  return {
    open,
    sealed: event.sealed
      ? [...(sealed ?? []), { seat, since: asked?.since ?? match.version, option, input, isFinal }]
      : sealed,
    undo: event.undoable && asked && { seat, leftMs: timeLeft(match, asked, match.at) },
    yetToMove: isOwnMove(by) ? match.yetToMove?.filter((other) => other !== seat) : match.yetToMove,
    seats: match.seats.map((occupant, each) => {
      // Playing on declines the others' offers of a draw. So does a forced answer, or a lapse would show who had a choice.
      if (each !== seat) return occupant.wishesDraw ? { ...occupant, wishesDraw: undefined } : occupant;
      const own = asked && by !== "step" && occupant.ahead ? { ...occupant, ahead: undefined } : occupant;
      if (by === "player") return { ...own, actedAt: match.version };
      return by === "order" ? { ...own, orders: ordersAfterUse(own, event.order) } : own;
    }),
  };
}

function answer(draft: Draft, command: CommandOf<"answer">, seat: Seat): Verdict {
  const asked = answerableOf(draft.match, seat);
  if (!asked || decisionId(asked) !== command.decision) {
    return refusal(
      "decision-not-open",
      `That question is not open for you. ${whatIsAwaited(draft.match, seat)}`,
    );
  }
  const decision = required(decisionFor(draft.game, draft.state, seat), "decision");
  const given = answerOf(questionAt(draft.game, draft.table, decision), command);
  if (!given.ok) return given.problem;
  if ("option" in asked) return revise(draft, asked, given.value) ?? replaceSteps(draft, seat, command.ahead);

  const choice = { decision, answer: given.value, by: draft.by.kind === "bot" ? "bot" : "player" } as const;
  const events = consequencesOf(draft, choice);
  const isHarmless =
    choice.by === "player" &&
    !decision.sealed &&
    draft.drawn === draft.match.drawn &&
    draft.game.showsNothingNew !== undefined &&
    events.every((event) => draft.game.showsNothingNew?.(event));
  choose(draft, { undoable: isHarmless || undefined, ...choice }, events);
  if (command.ahead !== undefined) return followSteps(draft, seat, command.ahead, "player");
  return settle(draft, {
    by: "player",
    next: (next) => (next.seat === seat ? draft.steps.next(next) : undefined),
  });
}

/** What the seat can do instead of a move that was refused. */
function whatIsAwaited(match: Match, seat: Seat): string {
  if (openDecisionOf(match, seat)) return "You have another to answer: look at the match for its options.";
  return `The match is waiting for ${listed(match.open.map((open) => nameOf(open.seat)))}.`;
}

function takeBack(draft: Draft, seat: Seat): Verdict {
  const { undo } = draft.match;
  if (undo?.seat !== seat) {
    return refusal(
      "cannot-take-back",
      "Only the latest move of a match can be taken back, by its player, and only if it showed nobody anything new.",
    );
  }
  draft.emit({ type: "match.taken-back", seat });
  endOrdersAtTakeBack(draft);
  stopSteps(draft, () => true);
  return askWhoIsNext(draft, undo);
}
