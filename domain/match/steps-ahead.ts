import type { Seat } from "../engine/seats.ts";
import type { Draft } from "./draft.ts";
import { type CommandRules, type EventRules, onlyToItsSeat } from "./feature.ts";
import { occupantOf, openDecisionOf, withOccupant } from "./match.ts";
import { OUT_OF_ORDER } from "./refusal.ts";
import { settle } from "./settle.ts";

// Steps that outlive a hand-off. The log names the record that holds their words, and each commit that
// takes some names a new record for the rest. So the log alone says what is left, and no step is taken twice.

export type StepsAheadEvent =
  | { type: "match.steps-written"; seat: Seat; ahead: string }
  | { type: "match.steps-stopped"; seat: Seat }
  | { type: "match.steps-withdrawn"; seat: Seat };

export const stepsAheadCommands: CommandRules<"take-steps" | "withdraw-steps"> = {
  "take-steps": {
    deed: "moved",
    by: "seat",
    since: 2,
    decide(draft, { ahead }, seat) {
      if (!hasLiveSteps(draft, seat) || !openDecisionOf(draft.match, seat)) return OUT_OF_ORDER;
      followSteps(draft, seat, ahead, "step");
      return draft.steps.taken.length > 0 ? undefined : OUT_OF_ORDER;
    },
  },
  "withdraw-steps": {
    deed: "withdrew steps written ahead",
    by: "seat",
    since: 2,
    isChore: true,
    // The last step may have been taken a moment ago, and then none is left, as their player wants.
    decide: (draft, _, seat) => replaceSteps(draft, seat, undefined),
  },
};

export const stepsAheadEvents: EventRules<StepsAheadEvent> = {
  "match.steps-written": {
    evolve: (match, { seat, ahead }) => withOccupant(match, seat, { ahead: { id: ahead } }),
    reveal: () => undefined,
  },
  "match.steps-stopped": {
    evolve(match, { seat }) {
      const { ahead } = occupantOf(match, seat);
      return withOccupant(match, seat, { ahead: ahead && { ...ahead, isStopped: true } });
    },
    // It also comes when the last step has been taken, which the log cannot know.
    reveal: () => undefined,
  },
  "match.steps-withdrawn": {
    evolve: (match, { seat }) => withOccupant(match, seat, { ahead: undefined }),
    reveal: onlyToItsSeat,
    describe: ({ seat }, { who }) => `${who(seat)} withdrew the steps that were written ahead.`,
  },
};

function hasLiveSteps({ match }: Draft, seat: Seat): boolean {
  const { ahead } = occupantOf(match, seat);
  return ahead !== undefined && !ahead.isStopped;
}

/** With others, or with none, as when the sealed answer that they followed is changed. */
export function replaceSteps(draft: Draft, seat: Seat, ahead: string | undefined): undefined {
  if (ahead !== undefined) draft.emit({ type: "match.steps-written", seat, ahead });
  else if (occupantOf(draft.match, seat).ahead) draft.emit({ type: "match.steps-withdrawn", seat });
}

/** Another seat's order may answer within this very commit, and stop the steps as its player would have. */
export function followSteps(draft: Draft, seat: Seat, ahead: string, by: "player" | "step"): undefined {
  draft.emit({ type: "match.steps-written", seat, ahead });
  return settle(draft, {
    by,
    next: (decision) =>
      decision.seat === seat && hasLiveSteps(draft, seat) ? draft.steps.next(decision) : undefined,
  });
}
