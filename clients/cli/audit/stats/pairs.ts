import { orderBy, sortBy, sumBy } from "es-toolkit";
import { BOT, type Match, occupantOf, teamOf } from "../../../../domain/match/match.ts";
import { counted } from "../../../../domain/match/phrases.ts";
import type { Conduct } from "./conduct.ts";
import { Spread } from "./spread.ts";

// Losing often is no sign, since one of two honest rivals may be much the better. Giving up before playing is.

const FEWEST_THROWN = 5;
/** A match that is given up after no more moves than this was not played, whatever the game. */
const HARDLY_ANY_MOVES = 2;
/** Nor was one that is given up within this share of the usual number. */
const EARLY_SHARE = 0.25;

export interface Suspicion {
  /** The one who gained most comes first. */
  readonly players: readonly string[];
  readonly reason: string;
  readonly thrown: number;
  readonly meetings: number;
}

interface Pair {
  readonly game: string;
  readonly players: readonly [string, string];
  meetings: number;
  /** By the loser: how many moves they had made, in each match that they gave up to the other. */
  givenUp?: Map<string, Spread>;
}

/** What each two opponents have done in each game. */
export class Pairs {
  readonly #pairs = new Map<string, Pair>();

  add(match: Match, conduct: Conduct): void {
    const people = (match.ranking ?? [])
      .map((ranked) => ({ ...ranked, player: occupantOf(match, ranked.seat).player }))
      .filter(({ player }) => player !== BOT);
    for (const one of people) {
      for (const other of people) {
        if (one.player >= other.player || teamOf(match, one.seat).includes(other.seat)) continue;
        const key = `${match.game} ${one.player} ${other.player}`;
        const pair = this.#pairs.get(key) ?? {
          game: match.game,
          players: [one.player, other.player],
          meetings: 0,
        };
        this.#pairs.set(key, pair);
        pair.meetings++;
        const loser = one.place > other.place ? one : other;
        if (one.place === other.place || !conduct.gaveUp.has(loser.seat)) continue;
        const moves = (pair.givenUp ??= new Map<string, Spread>()).get(loser.player) ?? new Spread();
        pair.givenUp.set(loser.player, moves);
        moves.add(conduct.movesOf(loser.seat));
      }
    }
  }

  /** The worst come first. */
  suspicious(
    usualMoves: (game: string) => number | undefined,
    nameOf: (player: string) => string,
  ): Suspicion[] {
    const found = [...this.#pairs.values()].flatMap(({ game, players, meetings, givenUp }): Suspicion[] => {
      if (!givenUp || meetings < FEWEST_THROWN) return [];
      const usual = usualMoves(game);
      const most = Math.max(HARDLY_ANY_MOVES, Math.floor((usual ?? 0) * EARLY_SHARE));
      const sides = sortBy(
        players.map((player) => ({
          player,
          thrown: givenUp.get(player)?.count((moves) => moves <= most) ?? 0,
        })),
        ["thrown"],
      );
      const thrown = sumBy(sides, (side) => side.thrown);
      if (thrown < FEWEST_THROWN || 2 * thrown < meetings) return [];
      const who = sides
        .filter((side) => side.thrown > 0)
        .map((side) => `${nameOf(side.player)} ${counted(side.thrown, "time")}`);
      const norm = usual === undefined ? "" : ` A player usually makes ${usual}.`;
      const reason = `In ${thrown} of their ${meetings} matches of ${game}, the loser resigned or forfeited after at most ${counted(most, "move")}: ${who.join(", and ")}.${norm}`;
      return [{ players: sides.map(({ player }) => player), reason, thrown, meetings }];
    });
    return orderBy(found, ["thrown"], ["desc"]);
  }
}
