import type { Seat } from "../engine/seats.ts";
import { resign } from "./endings.ts";
import { type CommandRules, type EventRules, toEveryone } from "./feature.ts";
import { DAY_MS, MATCH_LIMITS } from "./limits.ts";
import {
  decisionId,
  isBotPlayed,
  type Match,
  occupantOf,
  type OpenDecision,
  openDecisionOf,
  teamOf,
} from "./match.ts";
import { listed } from "./phrases.ts";
import { OUT_OF_ORDER } from "./refusal.ts";

// Without a clock, a player who is losing could otherwise walk away and leave the match without a result.

export type ClaimEvent = { type: "match.win-claimed"; seat: Seat; from: readonly Seat[] };

/** The decisions of opponents that a seat is waiting for, in a match without a clock. None while it owes one itself. */
export function awaitedBy(match: Match, seat: Seat): OpenDecision[] {
  if (
    match.clock ||
    match.status !== "active" ||
    openDecisionOf(match, seat) ||
    occupantOf(match, seat).resigned
  )
    return [];
  return match.open.filter(
    (open) => !teamOf(match, seat).includes(open.seat) && !isBotPlayed(occupantOf(match, open.seat)),
  );
}

/** The earliest time. The service adds whatever excuses the player, which the log does not hold. */
export function claimableFrom({ askedAt }: Pick<OpenDecision, "askedAt">): number {
  return askedAt + MATCH_LIMITS.claimDays * DAY_MS;
}

export const claimCommands: CommandRules<"claim-win"> = {
  "claim-win": {
    deed: "claimed the win",
    by: "seat",
    since: 2,
    decide(draft, { decisions }, seat) {
      const from = awaitedBy(draft.match, seat)
        .filter((open) => decisions.includes(decisionId(open)) && claimableFrom(open) <= draft.match.at)
        .map((open) => open.seat);
      if (from.length !== decisions.length) return OUT_OF_ORDER;
      draft.emit({ type: "match.win-claimed", seat, from });
      return resign(draft, from, true);
    },
  },
};

export const claimEvents: EventRules<ClaimEvent> = {
  "match.win-claimed": {
    reveal: toEveryone,
    describe: ({ seat, from }, { who, whom }) =>
      `${who(seat)} claimed the win from ${listed(from.map((late) => whom(late)))}, after ${MATCH_LIMITS.claimDays} days without a move.`,
  },
};
