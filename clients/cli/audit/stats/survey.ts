import * as crypto from "node:crypto";
import { sortBy } from "es-toolkit";
import type { VerifyOptions } from "../../../../contract/audit/verify.ts";
import type { RatingReply } from "../../../../contract/routes/audit.ts";
import type { Auditor } from "../../../../domain/audit/auditor.ts";
import { Ladder } from "../../../../domain/audit/ratings.ts";
import { type RatedResult, ratedResultOf, ratingFigures } from "../../../../domain/audit/standing.ts";
import { required } from "../../../../domain/engine/outcome.ts";
import type { Failure } from "../../terminal.ts";
import { verifyFile } from "../verify-folder.ts";
import { Conduct } from "./conduct.ts";
import { type GameReport, GameTally } from "./games.ts";
import { Pairs, type Suspicion } from "./pairs.ts";
import { OpeningShuffles } from "./shuffles.ts";

export interface Stats {
  readonly matches: number;
  /** Files that are not sound, or that repeat a match. They are in none of the figures. */
  readonly leftOut: readonly { readonly file: string; readonly reason: string }[];
  readonly games: readonly GameReport[];
  readonly suspicious: readonly (Suspicion & { readonly names: readonly string[] })[];
  /** The matches whose results the operator has voided. */
  readonly voided: readonly string[];
  /** By game, best first. */
  readonly ratings: readonly RatingReply[];
}

/** Verifies exports one at a time, and keeps sums. Of each match only its id and its result stay in memory. */
export class Survey {
  readonly #options: VerifyOptions;
  readonly #seen = new Set<string>();
  readonly #leftOut: { file: string; reason: string }[] = [];
  readonly #games = new Map<string, GameTally>();
  readonly #pairs = new Pairs();
  readonly #names = new Map<string, string>();
  /** As JSON, which takes less memory, and with the order first, so that they sort by it. */
  readonly #results: string[] = [];
  readonly #voided: string[] = [];

  constructor(options: VerifyOptions) {
    this.#options = options;
  }

  add(file: string, content: Buffer | Failure): void {
    const conduct = new Conduct();
    const shuffles = new OpeningShuffles();
    let auditor: Auditor | undefined;
    const {
      verdict,
      summary,
      match: audited,
    } = verifyFile(content, {
      ...this.#options,
      crypto,
      onCommit(commit, checkedBy) {
        conduct.add(commit);
        shuffles.add(commit, checkedBy);
        auditor = checkedBy;
      },
    });
    if (verdict !== "sound") return void this.#leftOut.push({ file, reason: summary });
    // A tournament's matches are counted from their own exports.
    if (!audited) return;
    if (this.#seen.has(audited.id))
      return void this.#leftOut.push({ file, reason: `It repeats the match ${audited.id}.` });

    const { match } = required(auditor, "auditor");
    const { id, players } = audited;
    const result = ratedResultOf(match);
    this.#seen.add(id);
    for (const player of players) this.#names.set(player.id, player.name);
    const tally = this.#games.get(match.game) ?? new GameTally(match.game);
    this.#games.set(match.game, tally);
    tally.add(match, conduct, shuffles.orders);
    this.#pairs.add(match, conduct);
    if (audited.voidedAt !== undefined) this.#voided.push(id);
    else if (result) this.#results.push(JSON.stringify([result.order, result]));
  }

  report(): Stats {
    const nameOf = (player: string): string => required(this.#names.get(player), "name");
    const ladder = new Ladder();
    for (const text of this.#results.sort()) ladder.count((JSON.parse(text) as [string, RatedResult])[1]);
    const ratings = ladder
      .standings()
      .map((standing) => ({ ...ratingFigures(standing), name: nameOf(standing.player) }));
    return {
      matches: this.#seen.size,
      leftOut: this.#leftOut,
      games: sortBy(
        [...this.#games.values()].map((tally) => tally.report()),
        ["game"],
      ),
      suspicious: this.#pairs
        .suspicious(
          (game) => this.#games.get(game)?.usualMoves(),
          (player) => `${nameOf(player)} (${player})`,
        )
        .map((suspicion) => ({ ...suspicion, names: suspicion.players.map(nameOf) })),
      voided: this.#voided,
      ratings: sortBy(ratings, ["game", ({ rating }) => -rating]),
    };
  }
}
