import { attempt } from "es-toolkit";
import type { Catalog } from "../engine/catalog.ts";
import type { PlatformCrypto } from "../engine/digest.ts";
import type { Game } from "../engine/game.ts";
import { canonicalJson } from "../engine/json.ts";
import { required } from "../engine/outcome.ts";
import { withNames } from "../engine/seats.ts";
import { botsMove } from "../match/bots.ts";
import { type Command, timeSchema } from "../match/commands.ts";
import { type Commit, COMMIT_FORMAT, NO_HASH, readCommit } from "../match/commit.ts";
import { decide } from "../match/decide.ts";
import { commitHash, seedHashOf } from "../match/fairness.ts";
import { applyCommit, unborn } from "../match/fold.ts";
import { findOpenDecision, type Match, type MatchState } from "../match/match.ts";
import { isSameMove } from "../match/typed-moves.ts";
import { requestFault, setupFault } from "./admission.ts";
import { firstDifference, isObject } from "./difference.ts";
import { pinnedRules } from "./rules.ts";

/** `reason` completes "Version N …:". */
export interface Finding {
  readonly version: number;
  readonly reason: string;
}

export interface Subject {
  readonly match: string;
  readonly seed: string;
  readonly cardSet?: unknown;
}

type Fields = Record<string, unknown>;

/** Checks one history a commit at a time, and keeps only the latest state. */
export class Auditor {
  /** The first commit that is wrong. Nothing after it is looked at. */
  fault?: Finding;
  /** The first commit that could not be decided again. From there on, only the chain is checked. */
  gap?: Finding;
  /** The first move of a bot that this release's bot would not have made. */
  strayBotMove?: number;
  game?: Game;

  readonly #subject: Subject;
  readonly #games: Catalog;
  readonly #crypto: PlatformCrypto | undefined;
  #state: MatchState;
  #head = { version: 0, hash: NO_HASH };
  #format = 1;

  constructor(subject: Subject, games: Catalog, crypto?: PlatformCrypto) {
    this.#subject = subject;
    this.#games = games;
    this.#crypto = crypto;
    this.#state = unborn(subject.match, subject.seed);
  }

  /** As far as it could be followed: behind `head` only if a commit has a newer format. */
  get match(): Match {
    return this.#state.match;
  }

  get head(): { readonly version: number; readonly hash: string } {
    return this.#head;
  }

  /** Takes anything that claims to be the next commit, without its hash, and that hash. */
  check(commit: unknown, hash: unknown): void {
    if (this.fault) return;
    const version = this.#head.version + 1;
    const reason = isObject(commit) ? this.#faultOf(commit, hash, version) : "it is not a JSON object";
    if (reason === undefined) this.#head = { version, hash: hash as string };
    else this.fault = { version, reason };
  }

  #faultOf(commit: Fields, hash: unknown, version: number): string | undefined {
    const { match, seed } = this.#subject;
    if (commit.version !== version) {
      return Number.isInteger(commit.version)
        ? `version ${String(commit.version)} stands in its place, so a commit was dropped, repeated or moved`
        : "it has no version number";
    }
    const [, body] = attempt(() => canonicalJson(commit));
    if (body === null) return "it holds a value that canonical JSON cannot";
    if (version === 1 && commitmentIn(commit) !== seedHashOf(seed)) {
      return "the seed is not the one whose hash it published";
    }
    if (hash !== commitHash(seed, version, this.#head.hash, body, this.#crypto)) {
      // Some JSON tools rewrite times, which their users would not think of as a change.
      const isRespelt = typeof commit.at === "string" && !timeSchema.safeParse(commit.at).success;
      const hint = isRespelt ? ". Its time has been respelt, so check the file as it was downloaded" : "";
      return `its hash does not fit its content and the commit before it${hint}`;
    }
    if (commit.match !== match) return "it belongs to another match";

    if (this.match.version !== version - 1) return undefined;
    if (typeof commit.format === "number" && commit.format > COMMIT_FORMAT) {
      this.gap ??= { version, reason: `it has format ${commit.format}, which only a newer release can read` };
      return undefined;
    }
    const fault = requestFault(commit, this.match, this.#format);
    if (fault) return fault;
    this.#format = commit.format as number;
    return this.#follow(commit as unknown as Commit, body, hash);
  }

  #follow(commit: Commit, body: string, hash: string): string | undefined {
    try {
      const fault = this.gap ? undefined : this.#decideAgain(commit, body, hash);
      if (!this.gap) return fault;
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      this.gap = { version: commit.version, reason: `the game's code failed on it (${message})` };
    }
    // The match's own events can be followed without the game, which shows who played and how it ended.
    try {
      const broken = { match: this.match, broken: { cause: this.gap } };
      this.#state = applyCommit(undefined, broken, readCommit(body), hash);
      return undefined;
    } catch {
      return "its events are not ones that the service would write";
    }
  }

  #decideAgain(commit: Commit, body: string, hash: string): string | undefined {
    const { command, by, key, version, format } = commit;
    if (version === 1) {
      if (command.type !== "create") return "it does not create the match";
      const rules = pinnedRules(this.#games, command, this.#subject.cardSet);
      if (!rules.ok) {
        if (rules.problem.kind === "missing") this.gap = { version, reason: rules.problem.reason };
        return rules.problem.reason;
      }
      this.game = rules.value;
    }
    const game = required(this.game, "game");
    const fault = setupFault(game, command, this.match);
    if (fault) return fault;

    const request = { command, by, key, format, hash, now: Date.parse(commit.at), crypto: this.#crypto };
    const decided = decide(game, this.#state, request);
    if (!decided.ok) return `the rules refuse its command (${withNames(decided.problem.detail, [])})`;
    if (decided.value.body !== body) {
      return firstDifference(commit, JSON.parse(decided.value.body)) ?? "the rules give another commit";
    }

    if (by.kind === "bot" && !isBotsOwnMove(game, this.#state, command)) this.strayBotMove ??= version;
    this.#state = decided.value.state;
    return undefined;
  }
}

/** A bot is no part of the pinned rules and may get better, so another move is suspect but not wrong. */
function isBotsOwnMove(game: Game, state: MatchState, command: Command): boolean {
  if (command.type !== "answer" || (command.then ?? command.ahead) !== undefined) return false;
  const open = required(findOpenDecision(state.match, command.decision), "decision");
  return attempt(() => isSameMove(command, botsMove(game, state, open)))[1] === true;
}

function commitmentIn({ events }: Fields): unknown {
  const first: unknown = Array.isArray(events) ? events[0] : undefined;
  return isObject(first) ? first.seedHash : undefined;
}
