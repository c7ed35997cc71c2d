import type { Result } from "../engine/game.ts";
import { renumbered } from "../engine/ranking.ts";
import type { Seat } from "../engine/seats.ts";
import { type Match, occupantOf, teamOf, withPartners } from "./match.ts";

type Ranking = Result["ranking"];

/** For an end that the game did not judge: these seats and their partners come first, and nobody has a score. */
export function rankedWith(match: Match, first: readonly Seat[]): Ranking {
  const winners = withPartners(match, first);
  return renumbered(
    match.seats.map((_, seat) => ({ seat, place: winners.includes(seat) ? 1 : 2, score: 0 })),
  );
}

/**
 * The game's ranking, with one place for partners, and one for seats that ran out of time together:
 * a game hears of resignations one by one, and would rank them in that order.
 */
export function rankedAlike(match: Match, ranking: Ranking): Ranking {
  const groupOf = (seat: Seat): number | undefined => occupantOf(match, seat).outTogetherAt;
  if (!match.teams && ranking.every(({ seat }) => groupOf(seat) === undefined)) return ranking;

  const levelled = ranking.map((own) => {
    const group = groupOf(own.seat);
    const worst = group === undefined ? own : ranking.findLast(({ seat }) => groupOf(seat) === group);
    return { ...own, ...worst, seat: own.seat };
  });
  return renumbered(
    levelled.map((own) => {
      const team = levelled.filter(({ seat }) => teamOf(match, own.seat).includes(seat));
      const pick = team.some(({ seat }) => groupOf(seat) !== undefined) ? Math.max : Math.min;
      return { ...own, place: pick(...team.map(({ place }) => place)) };
    }),
  );
}
