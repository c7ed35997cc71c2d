import { range, sortBy, sumBy } from "es-toolkit";
import jStat from "jstat";
import { required } from "../../../../domain/engine/outcome.ts";
import type { Match } from "../../../../domain/match/match.ts";
import type { Conduct } from "./conduct.ts";
import { type ShuffleReport, ShuffleTest } from "./shuffles.ts";
import { Spread, type SpreadReport } from "./spread.ts";

const MINUTE_MS = 60_000;
/** Below this many expected wins for each seat, the chi-squared test cannot be trusted. */
const FEWEST_EXPECTED = 5;
const FEWEST_FOR_USUAL = 5;

interface SeatResults {
  readonly seat: number;
  won: number;
  drawn: number;
  lost: number;
}

export interface TableReport {
  readonly seats: number;
  readonly matches: number;
  readonly bySeat: readonly SeatResults[];
  /** The chance of wins this uneven if all seats were equal. Null with too few wins, and for teams. */
  readonly p: number | null;
}

export interface GameReport {
  readonly game: string;
  readonly matches: number;
  readonly finished: number;
  readonly abandoned: number;
  readonly tables: readonly TableReport[];
  /** Of finished matches. */
  readonly moves: SpreadReport | null;
  readonly minutes: SpreadReport | null;
  readonly timeouts: { readonly decisions: number; readonly matches: number };
  readonly shuffles: ShuffleReport;
}

/** The sums over all matches of one game. */
export class GameTally {
  readonly #game: string;
  readonly #counts = { matches: 0, finished: 0, abandoned: 0 };
  readonly #timeouts = { decisions: 0, matches: 0 };
  readonly #tables = new Map<number, { matches: number; hasTeams: boolean; bySeat: SeatResults[] }>();
  readonly #moves = new Spread();
  readonly #minutes = new Spread();
  readonly #playedOut = new Spread();
  readonly #shuffles = new ShuffleTest();

  constructor(game: string) {
    this.#game = game;
  }

  add(match: Match, conduct: Conduct, shuffles: readonly (readonly number[])[]): void {
    this.#counts.matches++;
    this.#counts[match.ranking ? "finished" : "abandoned"]++;
    this.#timeouts.decisions += conduct.timeouts;
    if (conduct.timeouts > 0) this.#timeouts.matches++;
    if (conduct.startedAt === undefined) return;
    for (const order of shuffles) this.#shuffles.add(order);
    if (!match.ranking) return;

    const moves = sumBy(range(match.size), (seat) => conduct.movesOf(seat));
    this.#moves.add(moves);
    this.#minutes.add(Math.round((match.at - conduct.startedAt) / MINUTE_MS));
    if (!conduct.isCutShort) this.#playedOut.add(Math.round(moves / match.size));
    this.#addResult(match, match.ranking);
  }

  #addResult({ size, teams }: Match, ranking: NonNullable<Match["ranking"]>): void {
    const table = this.#tables.get(size) ?? {
      matches: 0,
      hasTeams: false,
      bySeat: range(size).map((seat) => ({ seat, won: 0, drawn: 0, lost: 0 })),
    };
    this.#tables.set(size, table);
    table.matches++;
    table.hasTeams ||= teams !== undefined;
    const firsts = ranking.filter(({ place }) => place === 1).map(({ seat }) => seat);
    const sides = new Set(firsts.map((seat) => teams?.find((team) => team.includes(seat)) ?? seat));
    for (const results of table.bySeat)
      results[!firsts.includes(results.seat) ? "lost" : sides.size > 1 ? "drawn" : "won"]++;
  }

  /** How many moves one player makes in a match that nobody gives up. */
  usualMoves(): number | undefined {
    return this.#playedOut.count() < FEWEST_FOR_USUAL
      ? undefined
      : required(this.#playedOut.report(), "spread").median;
  }

  report(): GameReport {
    const tables = [...this.#tables].map(([seats, { matches, hasTeams, bySeat }]) => ({
      seats,
      matches,
      bySeat,
      p: hasTeams ? null : chanceOfWins(bySeat),
    }));
    return {
      game: this.#game,
      ...this.#counts,
      tables: sortBy(tables, ["seats"]),
      moves: this.#moves.report(),
      minutes: this.#minutes.report(),
      timeouts: this.#timeouts,
      shuffles: this.#shuffles.report(),
    };
  }
}

function chanceOfWins(bySeat: readonly SeatResults[]): number | null {
  const expected = sumBy(bySeat, ({ won }) => won) / bySeat.length;
  if (expected < FEWEST_EXPECTED || bySeat.length < 2) return null;
  const chiSquare = sumBy(bySeat, ({ won }) => (won - expected) ** 2 / expected);
  return 1 - jStat.chisquare.cdf(chiSquare, bySeat.length - 1);
}
