import type { Move } from "../engine/decision.ts";
import type { Game, Result } from "../engine/game.ts";
import { nameOf, type Seat, type Viewer } from "../engine/seats.ts";
import type { Order } from "./commands.ts";
import { MATCH_LIMITS } from "./limits.ts";
import { type HeldOrder, isForOneQuestion, isOneTeam, type Match } from "./match.ts";
import { counted, grouped, listed } from "./phrases.ts";

// Words about a match that the history, mail and the clients share.

export const ABANDONMENTS = {
  cancelled: "The match was cancelled before it started.",
  unfilled: `The match ended because its seats were not filled in ${MATCH_LIMITS.unfilledDays} days.`,
  idle: `The match ended because nobody had played for ${MATCH_LIMITS.idleDays} days.`,
  overlong: `The match ended because its history had reached ${counted(MATCH_LIMITS.commits, "version")}.`,
  closed: "The operator closed the match.",
  void: "The organiser declared the match void.",
  "timed-out": "The match ended without a result, because everyone ran out of time together.",
};

export type Abandonment = keyof typeof ABANDONMENTS;

/** What a sentence about an event needs to know of its reader and its match. */
export interface Voice {
  readonly viewer: Viewer;
  readonly teams: Match["teams"];
  /** The time of the event's commit. */
  readonly at: string;
  /** "You" or the name, to begin a sentence, and the same for the middle of one. */
  readonly who: (seat: Seat) => string;
  readonly whom: (seat: Seat) => string;
  /** False for a seat that was filled by a bot. */
  readonly isPerson: (seat: Seat) => boolean;
  /** Begins a sentence. */
  readonly orderOf: (seat: Seat, id: number | undefined) => string;
}

export function describeWinners(ranking: Result["ranking"], viewer: Viewer, teams?: Match["teams"]): string {
  const winners = ranking.filter(({ place }) => place === 1).map(({ seat }) => seat);
  const names = listed(winners.map((seat) => (seat === viewer ? "you" : nameOf(seat))));
  return `The match is over: ${names} ${isOneTeam({ teams }, winners) ? "won" : "shared first place"}.`;
}

/** An id as words: `pass-on-sales` is "pass on sales". */
export function idInWords(id: string): string {
  return id.replace(/[-_:]+/g, " ");
}

/** "if Nf6 then e5, if Nd5 then d4". */
function lineInWords(line: readonly Move[], game: Game | undefined): string {
  const words = line.map(({ option, input }) =>
    input === undefined ? idInWords(option) : (game?.typed?.write(input) ?? "…"),
  );
  return words
    .map((move, index) => (index % 2 === 1 ? ` then ${move}` : `${index > 0 ? ", " : ""}if ${move}`))
    .join("");
}

export function orderInWords(order: Order, game: Game | undefined): string {
  if ("line" in order) return lineInWords(order.line, game);
  return "name" in order
    ? idInWords(order.name)
    : `if asked ${idInWords(order.ifAsked)} then ${idInWords(order.answer)}`;
}

export function describeOrder(order: Order, game?: Game): string {
  if ("line" in order) return `The line "${lineInWords(order.line, game)}"`;
  return "name" in order
    ? `The standing order "${idInWords(order.name)}"`
    : `The conditional move for "${idInWords(order.ifAsked)}"`;
}

/** Each thing that would end an order in force, to follow "It ends". */
export function orderTerms({ order, used, lastRound }: Omit<HeldOrder, "id">, round: number): string[] {
  if ("line" in order) return ["with its last move", "when another move is played"];
  const affected = order.stopWhenAffected ? ["when another player does something to you"] : [];
  if (isForOneQuestion(order)) return ["with the question that it is meant for", ...affected];
  const times = order.times ?? ("name" in order ? undefined : 1);
  return [
    ...(times === undefined ? [] : [`after ${counted(times - used, used > 0 ? "more answer" : "answer")}`]),
    lastRound > round ? `after this round and ${grouped(lastRound - round)} more` : "with this round",
    ...affected,
  ];
}
