import type { Result } from "../engine/game.ts";
import { canonicalJson } from "../engine/json.ts";
import { required } from "../engine/outcome.ts";
import type { Seat } from "../engine/seats.ts";
import { isOverlong, nextLapse, runningDeadlines } from "./clock.ts";
import type { Command, CommandOf } from "./commands.ts";
import { decisionFor } from "./decisions.ts";
import type { Draft } from "./draft.ts";
import { drawIfAgreed, stillPlaying } from "./draws.ts";
import { type CommandRules, type EventRules, toEveryone, type Verdict } from "./feature.ts";
import {
  findOpenDecision,
  isBotPlayed,
  isOneTeam,
  type Match,
  occupantOf,
  seatsInPlay,
  teamOf,
  withOccupant,
  withoutDecision,
  withPartners,
} from "./match.ts";
import { type Abandonment, ABANDONMENTS, describeWinners } from "./narration.ts";
import { pauseIfAgreed } from "./pauses.ts";
import { rankedWith } from "./ranking.ts";
import { OUT_OF_ORDER } from "./refusal.ts";
import { withdrawStaleAnswers } from "./sealed-answers.ts";
import { leave } from "./seating.ts";
import { choose, defaultAnswer, play, settle } from "./settle.ts";

// The ways in which a seat, or a whole match, leaves play.

type ForfeitCause = "withdrawal" | "ruling";

export type EndingEvent =
  | {
      type: "match.resigned";
      seat: Seat;
      timedOut?: true;
      together?: true;
      withoutGame?: true;
      cause?: ForfeitCause;
    }
  | { type: "match.resignation-settled"; seat: Seat }
  | { type: "match.finished"; ranking: Result["ranking"] }
  | { type: "match.abandoned"; reason: Abandonment };

export const endingCommands: CommandRules<
  "resign" | "resign-broken" | "settle-resignations" | "time-out" | "expire" | "close"
> = {
  resign: {
    deed: "resigned",
    by: "seat",
    when: "always",
    decide: (draft, _, seat) => (draft.match.status === "open" ? leave(draft, seat) : resign(draft, [seat])),
  },
  "resign-broken": {
    deed: "resigned while the match was broken",
    by: "seat",
    when: "always",
    since: 2,
    needsNoGame: true,
    decide: (draft, _, seat) =>
      draft.match.status === "open" ? leave(draft, seat) : resignBroken(draft, seat),
  },
  "settle-resignations": {
    deed: "told the game who had resigned",
    by: "clock",
    since: 2,
    decide: whenDue(settleResignations),
  },
  "time-out": { deed: "ran out", by: "clock", decide: whenDue(timeOut) },
  expire: { deed: "ended the match", by: "clock", needsNoGame: true, decide: whenDue(expire) },
  close: {
    deed: "closed the match",
    by: "operator",
    needsNoGame: true,
    decide: (draft) => draft.emit({ type: "match.abandoned", reason: "closed" }),
  },
};

const ENDED = { open: [], sealed: undefined, undo: undefined, pausedAt: undefined };

export const endingEvents: EventRules<EndingEvent> = {
  "match.resigned": {
    evolve: (match, { seat, timedOut, together, withoutGame, cause }) => ({
      ...withoutDecision(match, seat),
      undo: undefined,
      ...withOccupant(match, seat, {
        resigned: true,
        forfeit: match.tournament && (timedOut ? "time" : cause),
        orders: undefined,
        wishesDraw: undefined,
        outTogetherAt: together && match.version,
        isUnsettled: withoutGame,
      }),
    }),
    reveal: toEveryone,
    describe({ seat, timedOut, cause }, { who, whom }) {
      if (cause === "ruling") return `The organiser ruled that ${whom(seat)} forfeited the match.`;
      if (cause === "withdrawal")
        return `${who(seat)} withdrew from the tournament, and forfeited the match.`;
      return `${who(seat)} ${timedOut ? "ran out of time and forfeited" : "resigned from"} the match.`;
    },
  },
  "match.resignation-settled": {
    evolve: (match, { seat }) => withOccupant(match, seat, { isUnsettled: undefined }),
    reveal: toEveryone,
  },
  "match.finished": {
    evolve: (_, { ranking }) => ({ ...ENDED, status: "finished", ranking }),
    reveal: toEveryone,
    describe: ({ ranking }, { viewer, teams }) => describeWinners(ranking, viewer, teams),
  },
  "match.abandoned": {
    evolve: (_, { reason }) => ({ ...ENDED, status: "abandoned", abandonment: reason }),
    reveal: toEveryone,
    describe: ({ reason }) => ABANDONMENTS[reason],
  },
};

function whenDue<Given extends Command>(
  decide: (draft: Draft, command: Given) => Verdict,
): (draft: Draft, command: Given) => Verdict {
  return (draft, command) => {
    const lapse = nextLapse(draft.before.match);
    const isDue =
      lapse && lapse.at <= draft.match.at && canonicalJson(lapse.command) === canonicalJson(command);
    return isDue ? decide(draft, command) : OUT_OF_ORDER;
  };
}

function expire(draft: Draft): undefined {
  const { match } = draft.before;
  const reason = isOverlong(match) ? "overlong" : match.status === "open" ? "unfilled" : "idle";
  draft.emit({ type: "match.abandoned", reason });
}

/** A bot is late only if the service is, which must not cost anyone the match. */
function forfeitsOnTime(match: Match, seat: Seat): boolean {
  return match.clock?.onTimeout === "resign" && !isBotPlayed(occupantOf(match, seat));
}

function timeOut(draft: Draft, command: CommandOf<"time-out">): undefined {
  const { match } = draft;
  const { seat, deadline } = required(findOpenDecision(match, command.decision), "decision");
  const late = draft.has("seats-time-out-together")
    ? runningDeadlines(match).flatMap((open) => (open.deadline === deadline ? [open.seat] : []))
    : [seat];
  const forfeiting = late.filter((each) => forfeitsOnTime(match, each));
  if (forfeiting.length > 0) return resign(draft, forfeiting, true);

  const decision = required(decisionFor(draft.game, draft.state, seat), "decision");
  choose(draft, { decision, answer: defaultAnswer(decision), by: "timeout" });
  return settle(draft);
}

export function resign(draft: Draft, seats: readonly Seat[], timedOut?: true): undefined {
  const together = seats.length > 1 || undefined;
  for (const seat of seats) draft.emit({ type: "match.resigned", seat, timedOut, together });
  const late = withPartners(draft.match, seats);
  if (!isOneTeam(draft.match, seats) && stillPlaying(draft).every((seat) => late.includes(seat)))
    return draft.emit({ type: "match.abandoned", reason: "timed-out" });
  playOnWithout(draft, seats);
}

export function forfeit(draft: Draft, seat: Seat, cause: ForfeitCause): undefined {
  draft.emit({ type: "match.resigned", seat, cause });
  playOnWithout(draft, [seat]);
}

/** A game hears of one resignation at a time, and may end before it has heard of all. */
function playOnWithout(draft: Draft, seats: readonly Seat[]): undefined {
  const asked = draft.decisions;
  for (const seat of seats) {
    if (!draft.game.result(draft.table)) play(draft, draft.game.resign(draft.table, seat, draft.random));
  }
  if (!draft.game.result(draft.table)) withdrawStaleAnswers(draft, asked);
  settle(draft);
  drawIfAgreed(draft);
  pauseIfAgreed(draft);
}

/** The last player or team left wins. If there are several, the game hears of the resignation once it works again. */
function resignBroken(draft: Draft, seat: Seat): undefined {
  draft.emit({ type: "match.resigned", seat, withoutGame: true });
  const { match } = draft;
  const left = seatsInPlay(match);
  if (isOneTeam(match, left) && !left.some((other) => teamOf(match, seat).includes(other)))
    draft.emit({ type: "match.finished", ranking: rankedWith(match, left) });
}

function settleResignations(draft: Draft): undefined {
  const seats = draft.match.seats.flatMap(({ isUnsettled }, seat) => (isUnsettled ? [seat] : []));
  for (const seat of seats) draft.emit({ type: "match.resignation-settled", seat });
  playOnWithout(draft, seats);
}
