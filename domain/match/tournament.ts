import type { Seat } from "../engine/seats.ts";
import { clockTime, fullTime } from "./clock.ts";
import { moveDeadline } from "./credits.ts";
import type { Draft } from "./draft.ts";
import { forfeit } from "./endings.ts";
import { type CommandRules, type EventRules, toEveryone, type Verdict } from "./feature.ts";
import { SECOND_MS } from "./limits.ts";
import { occupantOf, openDecisionOf, seatOf } from "./match.ts";
import { duration } from "./phrases.ts";
import { OUT_OF_ORDER, refusal } from "./refusal.ts";
import { noSuchSeat } from "./seating.ts";

// What only a tournament's match has: a withdrawal, and the organiser's rulings.

export type TournamentEvent =
  | { type: "match.time-added"; seat: Seat; seconds: number }
  | { type: "match.substituted"; seat: Seat; player: string; former: string };

export const tournamentCommands: CommandRules<"withdraw" | "forfeit" | "add-time" | "substitute" | "void"> = {
  withdraw: {
    deed: "withdrew",
    by: "seat",
    since: 2,
    decide: (draft, _, seat) => (draft.match.tournament ? forfeit(draft, seat, "withdrawal") : OUT_OF_ORDER),
  },
  forfeit: {
    deed: "ruled a forfeit",
    by: "organiser",
    since: 2,
    decide: (draft, { seat }) => notInPlay(draft, seat) ?? forfeit(draft, seat, "ruling"),
  },
  "add-time": {
    deed: "added time",
    by: "organiser",
    since: 2,
    decide: (draft, { seat, seconds }) => notInPlay(draft, seat) ?? addTime(draft, seat, seconds),
  },
  substitute: {
    deed: "seated a substitute",
    by: "organiser",
    since: 2,
    decide: (draft, { seat, player }) => notInPlay(draft, seat) ?? substitute(draft, seat, player),
  },
  void: {
    deed: "declared the match void",
    by: "organiser",
    since: 2,
    needsNoGame: true,
    decide: (draft) => draft.emit({ type: "match.abandoned", reason: "void" }),
  },
};

export const tournamentEvents: EventRules<TournamentEvent> = {
  "match.time-added": {
    reveal: toEveryone,
    describe: ({ seat, seconds }, { whom }) =>
      `The organiser gave ${whom(seat)} ${duration(seconds * SECOND_MS)} more for this decision.`,
  },
  "match.substituted": {
    evolve(match, { seat, player, former }) {
      const { deck, entropy, bankMs, vacationMs, chores } = occupantOf(match, seat);
      const { version, at } = match;
      const substitute = { player, actedAt: version, deck, entropy, bankMs, vacationMs, chores };
      return {
        seats: match.seats.with(seat, substitute),
        // Under a new id, the substitute is told of the decision, and no late answer to the old one counts.
        open: match.open.map((open) =>
          open.seat === seat ? { ...open, since: version, askedAt: at } : open,
        ),
        departed: [...(match.departed ?? []), former],
        undo: undefined,
        isUnrated: true,
      };
    },
    reveal: toEveryone,
    describe: ({ seat }, { whom }) => `The organiser seated ${whom(seat)} as a substitute.`,
  },
};

function notInPlay({ match }: Draft, seat: Seat): Verdict {
  const unknown = noSuchSeat(match.size, seat);
  if (unknown || !occupantOf(match, seat).resigned) return unknown;
  return refusal("already-resigned", "That player is already out of this match.");
}

/** A sealed phase has one deadline, so everyone who is still to answer gets the time. */
function addTime(draft: Draft, seat: Seat, seconds: number): Verdict {
  const open = openDecisionOf(draft.match, seat);
  if (!open)
    return refusal("decision-not-open", "That player has no decision to make, so their clock stands.");
  for (const each of open.sealed ? draft.match.open.filter(({ sealed }) => sealed) : [open]) {
    if (each.deadline === undefined) continue;
    draft.emit({ type: "match.time-added", seat: each.seat, seconds });
    moveDeadline(draft, each.seat, each.deadline + seconds * SECOND_MS);
  }
  return undefined;
}

/** Nobody may see the cards of two seats, and the organiser those of none but their own. */
function substitute(draft: Draft, seat: Seat, player: string): Verdict {
  const { match } = draft;
  if (player === match.tournament?.organiser)
    return refusal(
      "already-seated",
      "The organiser cannot be a substitute, since that would show them a hand.",
    );
  if (seatOf(match, player) !== undefined || match.departed?.includes(player))
    return refusal("already-seated", "That player has, or has had, a seat in this match.");
  draft.emit({ type: "match.substituted", seat, player, former: occupantOf(match, seat).player });

  const open = openDecisionOf(draft.match, seat);
  if (!open || !match.clock) return undefined;
  const time = fullTime(match.clock, occupantOf(draft.match, seat), open.sealed);
  return moveDeadline(draft, seat, clockTime(draft.match, seat, match.at) + time);
}
