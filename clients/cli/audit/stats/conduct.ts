import type { Seat } from "../../../../domain/engine/seats.ts";
import type { Commit } from "../../../../domain/match/commit.ts";
import { isMatchEvent } from "../../../../domain/match/events.ts";
import { isOwnMove } from "../../../../domain/match/playing.ts";

/** How one match was played, gathered a commit at a time. */
export class Conduct {
  startedAt?: number;
  /** Decisions on which time ran out. */
  timeouts = 0;
  /** Whether anyone left before the end, of their own accord or not. */
  isCutShort = false;
  /** The seats that resigned, withdrew or forfeited on time. An organiser's ruling is not their doing. */
  readonly gaveUp = new Set<Seat>();
  readonly #moves = new Map<Seat, number>();

  add({ at, events }: Commit): void {
    for (const event of events.filter(isMatchEvent)) {
      if (event.type === "match.started") this.startedAt = Date.parse(at);
      if (event.type === "match.resigned") {
        this.isCutShort = true;
        if (event.cause !== "ruling") this.gaveUp.add(event.seat);
        if (event.timedOut) this.timeouts++;
      }
      if (event.type !== "match.answered") continue;
      if (event.by === "timeout") this.timeouts++;
      if (isOwnMove(event.by)) this.#moves.set(event.seat, this.movesOf(event.seat) + 1);
    }
  }

  movesOf(seat: Seat): number {
    return this.#moves.get(seat) ?? 0;
  }
}
