import { attempt } from "es-toolkit";
import type { Game } from "../engine/game.ts";
import { required } from "../engine/outcome.ts";
import { type Viewer, withNames } from "../engine/seats.ts";
import type { Actor } from "../match/commands.ts";
import type { Commit } from "../match/commit.ts";
import { decisionFor } from "../match/decisions.ts";
import { applyCommit, unborn } from "../match/fold.ts";
import { type SeenEvent, seenEvents } from "../match/history.ts";
import { parseDecisionId, type Match, type MatchState, seatOf } from "../match/match.ts";
import { moveInWords } from "../match/typed-moves.ts";

const CHECKPOINT_INTERVAL = 64;

type LoggedCommit = Commit & { readonly hash: string };

export interface History {
  readonly match: string;
  readonly seed: string;
  /** By seat. */
  readonly names: readonly string[];
  /** A list, or a file that is read one commit at a time. */
  readonly commits: Pick<readonly LoggedCommit[], "length" | "at">;
}

/** What one commit showed a viewer. Sentences have the players' names in them. */
export interface Step {
  readonly version: number;
  readonly at: string;
  readonly by: Actor;
  /** The seat that gave the command, or that a bot gave it for. */
  readonly seat?: number;
  readonly command: Commit["command"]["type"];
  /** The move in words, if the viewer may know it. */
  readonly choice?: string;
  readonly events: readonly SeenEvent[];
}

/** The match after one commit. There is no view before the start, or if the game's code is missing or fails. */
export interface Position {
  readonly version: number;
  readonly status: Match["status"];
  readonly waitingFor: readonly number[];
  readonly ranking: Match["ranking"];
  readonly view: unknown;
  readonly viewText: string | null;
}

/** A forged event can fold, and still leave a table that the game's code cannot show. */
const unlessThrown = <Value>(work: () => Value): Value | null => attempt(work)[1];

/** Any version from any point of view. It folds the logged events, and does not check them. */
export class Replay {
  readonly game: Game | undefined;
  readonly names: readonly string[];
  readonly lastVersion: number;
  /** The first version that the game's code could not follow. From there on, only the match's own events show. */
  readonly brokenAt?: number;
  readonly #commits: History["commits"];
  readonly #checkpoints: MatchState[];
  #latest: MatchState;

  constructor({ match, seed, names, commits }: History, game: Game | undefined) {
    this.game = game;
    this.names = names;
    this.lastVersion = commits.length;
    this.#commits = commits;
    this.#latest = unborn(match, seed);
    this.#checkpoints = [this.#latest];
    for (let version = 1; version <= commits.length; version++) {
      this.#latest = this.#next(this.#latest);
      if (this.#latest.broken) this.brokenAt ??= version;
      if (version % CHECKPOINT_INTERVAL === 0) this.#checkpoints.push(this.#latest);
    }
  }

  step(version: number, viewer: Viewer): Step {
    const commit = this.#commit(version);
    const { at, by, command } = commit;
    const before = this.#state(version - 1);
    const after = this.#state(version);
    const game = after.broken ? undefined : this.game;

    const answered = command.type === "answer" ? parseDecisionId(command.decision) : undefined;
    const seat = answered?.seat ?? (by.kind === "player" ? seatOf(after.match, by.player) : undefined);
    const label =
      game && answered && command.type === "answer" && (viewer === "open" || viewer === seat)
        ? unlessThrown(() => moveInWords(game, decisionFor(game, before, answered.seat), command))
        : undefined;
    const seen =
      unlessThrown(() => seenEvents(game, commit, viewer, before.match)) ??
      unlessThrown(() => seenEvents(undefined, commit, viewer)) ??
      [];
    return {
      version,
      at,
      by,
      seat,
      command: command.type,
      choice: label ? withNames(label, this.names) : undefined,
      events: seen.map((event) =>
        event.text === undefined ? event : { ...event, text: withNames(event.text, this.names) },
      ),
    };
  }

  position(version: number, viewer: Viewer): Position {
    const { match, table } = this.#state(this.#commit(version).version);
    const { game } = this;
    const shown = unlessThrown(() => {
      if (!game || table === undefined) return undefined;
      const view = game.view(table, viewer);
      return { view, viewText: withNames(game.describeView(view, viewer), this.names) };
    });
    return {
      version,
      status: match.status,
      waitingFor: match.open.map(({ seat }) => seat),
      ranking: match.ranking,
      view: shown?.view ?? null,
      viewText: shown?.viewText ?? null,
    };
  }

  #commit(version: number): LoggedCommit {
    const commit = Number.isInteger(version) && version >= 1 ? this.#commits.at(version - 1) : undefined;
    if (!commit) throw new RangeError(`This match has versions 1 to ${this.lastVersion}.`);
    return commit;
  }

  #next(state: MatchState): MatchState {
    const commit = this.#commit(state.match.version + 1);
    return applyCommit(this.game, state, commit, commit.hash);
  }

  /** Stepping forward folds one commit; a jump folds from the checkpoint before it. */
  #state(version: number): MatchState {
    const checkpoint = required(this.#checkpoints[Math.floor(version / CHECKPOINT_INTERVAL)], "checkpoint");
    const { version: latest } = this.#latest.match;
    let state = latest <= version && latest > checkpoint.match.version ? this.#latest : checkpoint;
    while (state.match.version < version) state = this.#next(state);
    return (this.#latest = state);
  }
}
