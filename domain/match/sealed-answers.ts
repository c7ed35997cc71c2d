import type { Answer, Decision, Move } from "../engine/decision.ts";
import { required } from "../engine/outcome.ts";
import type { Seat } from "../engine/seats.ts";
import { isSameDecision } from "./decisions.ts";
import type { Draft } from "./draft.ts";
import { type EventRules, onlyToItsSeat, toEveryone, type Verdict } from "./feature.ts";
import { MATCH_LIMITS } from "./limits.ts";
import { type SealedAnswer, sealedAnswerOf } from "./match.ts";
import { counted } from "./phrases.ts";
import { refusal } from "./refusal.ts";
import { answerOf, moveOf, questionAt } from "./typed-moves.ts";

// The match keeps the answers to a sealed phase, and the game hears of none until it has them all.

export type SealedEvent = ({ type: "match.revised"; seat: Seat } & Move) | { type: "match.unsealed" };

export const sealedEvents: EventRules<SealedEvent> = {
  "match.revised": {
    evolve: (match, { seat, option, input }) => ({
      sealed: match.sealed?.map((held) =>
        held.seat === seat ? { ...held, option, input, revisions: (held.revisions ?? 0) + 1 } : held,
      ),
    }),
    reveal: onlyToItsSeat,
    describe: ({ seat }, { who }) => `${who(seat)} changed a sealed answer.`,
  },
  "match.unsealed": { evolve: () => ({ sealed: undefined }), reveal: toEveryone },
};

export function revise(draft: Draft, { seat, revisions = 0 }: SealedAnswer, answer: Answer): Verdict {
  if (revisions < MATCH_LIMITS.revisionsPerAnswer)
    return draft.emit({ type: "match.revised", seat, ...moveOf(answer) });
  const limit = counted(MATCH_LIMITS.revisionsPerAnswer, "time");
  return refusal(
    "match-limit",
    `You have changed this answer ${limit}, the most allowed. The last one stands.`,
  );
}

/** Every seat's answer, in the order of the seats, once the last has come. */
export function completeAnswers({ game, table, match, decisions }: Draft): Answer[] | undefined {
  if (!match.sealed || !decisions.every(({ seat }) => sealedAnswerOf(match, seat))) return undefined;
  return decisions
    .toSorted((one, other) => one.seat - other.seat)
    .map((decision) => {
      const move = required(sealedAnswerOf(match, decision.seat), "sealed answer");
      const answer = answerOf(questionAt(game, table, decision), move);
      return required(answer.ok ? answer.value : undefined, "legal answer");
    });
}

/** A resignation changed the table. An answer stands only if its question is the same, and it is still legal. */
export function withdrawStaleAnswers(draft: Draft, before: readonly Decision[]): void {
  for (const held of draft.match.sealed ?? []) {
    const [asked, current] = [before, draft.decisions].map((all) =>
      all.find(({ seat }) => seat === held.seat),
    );
    const stands =
      asked &&
      current &&
      isSameDecision(asked, current) &&
      answerOf(questionAt(draft.game, draft.table, current), held).ok;
    if (!stands) draft.emit({ type: "match.withdrawn", seat: held.seat });
  }
}
