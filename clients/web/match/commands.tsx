import type { VNode } from "preact";
import type { CallOptions, Match } from "../../api/client.ts";
import { replaceWith } from "../route.ts";
import { serverNow } from "../server-time.ts";
import { api } from "../session.ts";
import { Action, type Look } from "../ui/actions.tsx";
import { useSettled } from "../ui/taps.ts";

type Place = "waiting-room" | "decision" | "ahead" | "draw" | "time-off" | "broken";

/** A command that one press gives. */
interface CommandRow {
  readonly label: string;
  readonly places: readonly Place[];
  readonly isOffered: (match: Match) => boolean;
  readonly send: (id: string, call: CallOptions) => Promise<Match>;
  readonly look?: Look;
  /** Asked first, for what cannot be undone. */
  readonly question?: string;
  /** It leaves nothing to see on the match's page. */
  readonly leaves?: true;
}

export function ownClock({
  timekeeping,
  seat,
}: Match): NonNullable<Match["timekeeping"]>["seats"][number] | undefined {
  return timekeeping?.seats.find((clock) => clock.seat === seat);
}

export function isAhead(moment: string | null | undefined): moment is string {
  return typeof moment === "string" && Date.parse(moment) > serverNow();
}

/** The server may still refuse, as for a vacation, and then says when to ask again. */
export function canClaim({ claimableFrom }: Match): boolean {
  return claimableFrom !== undefined && !isAhead(claimableFrom);
}

export function hasStandIn({ players, seat }: Match): boolean {
  return seat !== null && players[seat]?.bot === true;
}

function pauseOf(match: Match): "paused" | "own-wish" | "their-wish" | "none" | undefined {
  const { timekeeping } = match;
  if (!timekeeping) return undefined;
  if (timekeeping.pausedAt !== null) return "paused";
  if (ownClock(match)?.wishesPause) return "own-wish";
  return timekeeping.seats.some(({ wishesPause }) => wishesPause) ? "their-wish" : "none";
}

/** Before the start, players are listed as they arrived. */
function isHost({ players, seat }: Match): boolean {
  return players[0]?.seat === seat;
}

function drawOf({ allowsDraws, players, seat }: Match): "own-wish" | "their-wish" | "none" | undefined {
  const own = players.find((player) => player.seat === seat);
  if (!allowsDraws || !own || own.resigned) return undefined;
  if (own.wishesDraw) return "own-wish";
  return players.some(({ wishesDraw }) => wishesDraw) ? "their-wish" : "none";
}

const COMMANDS: readonly CommandRow[] = [
  {
    label: "Cancel match",
    places: ["waiting-room"],
    isOffered: isHost,
    send: (id, call) => api.cancelMatch(id, {}, call),
    look: "danger",
    question: "Cancel this match for everyone?",
    leaves: true,
  },
  {
    label: "Leave match",
    places: ["waiting-room"],
    isOffered: (match) => match.seat !== null && !isHost(match),
    send: (id, call) => api.resign(id, {}, call),
    look: "danger",
    question: "Give up your seat?",
    leaves: true,
  },
  {
    label: "Take back my last move",
    places: ["decision"],
    isOffered: ({ canTakeBack }) => canTakeBack,
    send: (id, call) => api.takeBack(id, {}, call),
    look: "quiet",
  },
  {
    label: "Withdraw these steps",
    places: ["ahead"],
    isOffered: () => true,
    send: (id) => api.withdrawSteps(id),
    look: "quiet",
  },
  {
    label: "Offer a draw",
    places: ["time-off"],
    isOffered: (match) => drawOf(match) === "none",
    send: (id, call) => api.offerDraw(id, {}, call),
    question: "Offer a draw? The match ends as soon as the others accept.",
  },
  {
    label: "Accept the draw",
    places: ["draw"],
    isOffered: (match) => drawOf(match) === "their-wish",
    send: (id, call) => api.offerDraw(id, {}, call),
    question: "Agree to a draw? The match ends once everyone who still plays has agreed.",
  },
  {
    label: "Withdraw my offer",
    places: ["draw"],
    isOffered: (match) => drawOf(match) === "own-wish",
    send: (id) => api.withdrawDraw(id),
  },
  {
    label: "End my vacation",
    places: ["time-off"],
    isOffered: (match) => isAhead(ownClock(match)?.awayUntil),
    send: (id, call) => api.takeVacation(id, { days: 0 }, call),
  },
  {
    label: "Ask for a pause",
    places: ["time-off"],
    isOffered: (match) => pauseOf(match) === "none",
    send: (id, call) => api.pause(id, {}, call),
  },
  {
    label: "Agree to the pause",
    places: ["time-off"],
    isOffered: (match) => pauseOf(match) === "their-wish",
    send: (id, call) => api.pause(id, {}, call),
  },
  {
    label: "Withdraw my wish for a pause",
    places: ["time-off"],
    isOffered: (match) => pauseOf(match) === "own-wish",
    send: (id, call) => api.resume(id, {}, call),
  },
  {
    label: "Restart the clocks",
    places: ["time-off"],
    isOffered: (match) => pauseOf(match) === "paused",
    send: (id, call) => api.resume(id, {}, call),
  },
  {
    label: "Let a bot play for me",
    places: ["time-off"],
    isOffered: (match) => !hasStandIn(match),
    send: (id) => api.setStandIn(id, { bot: true }),
  },
  {
    label: "Take my seat back from the bot",
    places: ["time-off"],
    isOffered: hasStandIn,
    send: (id) => api.setStandIn(id, { bot: false }),
  },
  {
    label: "Claim the win",
    places: ["time-off"],
    isOffered: canClaim,
    send: (id, call) => api.claimWin(id, {}, call),
    question: "Make the player who has not moved for 14 days forfeit? That cannot be undone.",
  },
  {
    label: "Resign",
    places: ["time-off", "broken"],
    isOffered: () => true,
    send: (id, call) => api.resign(id, {}, call),
    look: "danger",
    question: "Resign this match? That cannot be undone.",
  },
];

interface CommandsProps {
  readonly place: Place;
  readonly match: Match;
  readonly accept: (match: Match) => void;
}

/** The buttons of one place on the page. */
export function Commands({ place, match, accept }: CommandsProps): VNode {
  const offered = COMMANDS.filter((row) => row.places.includes(place) && row.isOffered(match));
  // A press can put another button under the finger, often the one that undoes it.
  const isSettled = useSettled(offered.map(({ label }) => label).join());
  return (
    <>
      {offered.map(({ label, send, look, question, leaves }) => (
        <Action
          key={label}
          look={look}
          question={question}
          isLocked={!isSettled}
          run={(call) => send(match.id, call).then(leaves ? () => replaceWith("/") : accept)}
        >
          {label}
        </Action>
      ))}
    </>
  );
}
