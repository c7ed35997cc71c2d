import type { Result } from "./game.ts";
import type { Seat } from "./seats.ts";

/** Best first, with places as everyone counts them: after two firsts comes a third. Any numbers in order will do for `place`. */
export function renumbered(ranking: Result["ranking"]): Result["ranking"] {
  return ranking
    .map((own) => ({ ...own, place: 1 + ranking.filter(({ place }) => place < own.place).length }))
    .sort((one, other) => one.place - other.place || one.seat - other.seat);
}

/** From each seat's score: the highest wins, and equals share a place. Seats in `last` share the last place. */
export function rankByScore(scores: readonly number[], last: readonly Seat[] = []): Result {
  const placeOf = (seat: Seat, score: number): number => (last.includes(seat) ? Infinity : -score);
  return { ranking: renumbered(scores.map((score, seat) => ({ seat, place: placeOf(seat, score), score }))) };
}
