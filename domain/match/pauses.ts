import type { Seat } from "../engine/seats.ts";
import { keepingTimeLeft } from "./credits.ts";
import type { Draft } from "./draft.ts";
import { type CommandRules, type EventRules, toEveryone } from "./feature.ts";
import { holdsUpPause, occupantOf, withOccupant } from "./match.ts";
import { NO_CLOCK, refusal } from "./refusal.ts";

export type PauseEvent =
  | { type: "match.pause-wished"; seat: Seat; wished: boolean }
  | { type: "match.paused" }
  | { type: "match.resumed"; seat: Seat };

export const pauseCommands: CommandRules<"pause" | "resume"> = {
  pause: {
    deed: "asked for a pause",
    by: "seat",
    isChore: true,
    decide(draft, _, seat) {
      if (!draft.match.clock) return NO_CLOCK;
      draft.emit({ type: "match.pause-wished", seat, wished: true });
      return pauseIfAgreed(draft);
    },
  },
  resume: {
    deed: "asked to go on",
    by: "seat",
    isChore: true,
    decide(draft, _, seat) {
      if (!draft.match.clock) return NO_CLOCK;
      if (draft.match.pausedAt !== undefined) return keepingTimeLeft(draft, { type: "match.resumed", seat });
      return occupantOf(draft.match, seat).wishesPause
        ? draft.emit({ type: "match.pause-wished", seat, wished: false })
        : refusal("not-paused", "The match is not paused, and you have not asked for a pause.");
    },
  },
};

export const pauseEvents: EventRules<PauseEvent> = {
  "match.pause-wished": {
    evolve: (match, { seat, wished }) => withOccupant(match, seat, { wishesPause: wished }),
    reveal: toEveryone,
    describe: ({ seat, wished }, { who }) =>
      `${who(seat)} ${wished ? "asked for" : "withdrew the wish for"} a pause.`,
  },
  "match.paused": {
    evolve: (match) => ({ pausedAt: match.at }),
    reveal: toEveryone,
    describe: () => "Everyone agreed, so the clocks are paused.",
  },
  "match.resumed": {
    evolve: (match) => ({
      pausedAt: undefined,
      // No clock ran during the pause, so an outage in it took nothing.
      creditedUntil: match.at,
      seats: match.seats.map((occupant) => ({ ...occupant, wishesPause: undefined })),
    }),
    reveal: toEveryone,
    describe: ({ seat }, { who }) => `${who(seat)} restarted the clocks.`,
  },
};

/** The clocks stop once every person still playing wishes it, which can also come of the last other one leaving. */
export function pauseIfAgreed(draft: Draft): undefined {
  const { seats, pausedAt, status } = draft.match;
  const isWished = seats.some(({ wishesPause, resigned }) => wishesPause && !resigned);
  if (status === "active" && pausedAt === undefined && isWished && !seats.some(holdsUpPause))
    draft.emit({ type: "match.paused" });
}
