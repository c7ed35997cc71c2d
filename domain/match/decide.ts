import type { PlatformCrypto } from "../engine/digest.ts";
import type { Game } from "../engine/game.ts";
import { canonicalJson } from "../engine/json.ts";
import { accepted, type Outcome, refused } from "../engine/outcome.ts";
import type { Actor, Command } from "./commands.ts";
import { type Commit, COMMIT_FORMAT } from "./commit.ts";
import { dispatch } from "./dispatch.ts";
import { Draft, type StepSource } from "./draft.ts";
import { isoTime } from "./events.ts";
import { commitHash } from "./fairness.ts";
import type { MatchState } from "./match.ts";
import type { Refusal } from "./refusal.ts";
import { Steps } from "./steps.ts";

export interface Request {
  readonly command: Command;
  readonly by: Actor;
  readonly now: number;
  readonly key?: string;
  /** Only an audit gives these: those of the commit which it decides again, and whose hash it has checked. */
  readonly format?: number;
  readonly hash?: string;
  readonly crypto?: PlatformCrypto;
  /** Reads a move's further steps from a player's words. Without it they are the command's `then`. */
  readonly steps?: StepSource;
}

export interface Decided {
  readonly commit: Commit;
  /** The commit's canonical text. Its hash is `state.match.hash`. */
  readonly body: string;
  readonly state: MatchState;
}

/** The log keeps the ids of the steps that were taken, and none of their words. */
export function withSteps(command: Command, taken: string[]): Command {
  if (command.type !== "answer" && command.type !== "take-steps") return command;
  if (taken.length > 0 || command.type === "take-steps") return { ...command, then: taken };
  return command.then ? { ...command, then: undefined } : command;
}

/** The next commit of a match. The service and the auditor both come through here. */
export function decide(
  game: Game | undefined,
  before: MatchState,
  request: Request,
): Outcome<Decided, Refusal> {
  const { by, key, crypto, format = COMMIT_FORMAT } = request;
  const { id, seed, hash: previousHash } = before.match;
  // Servers' clocks differ, but a log's times never decrease.
  const at = Math.max(request.now, before.match.at);
  const steps = request.steps ?? new Steps(("then" in request.command && request.command.then) || [], []);
  const draft = new Draft(game, before, { format, at, by, command: request.command, steps, crypto });

  const refusal = dispatch(draft, request.command);
  if (refusal) return refused(refusal);

  const { events, drawn } = draft;
  const { version } = draft.match;
  const command = withSteps(request.command, steps.taken);
  const commit: Commit = { format, match: id, version, at: isoTime(at), by, key, command, events, drawn };
  const body = canonicalJson(commit);
  const hash = request.hash ?? commitHash(seed, version, previousHash, body, crypto);
  return accepted({ commit, body, state: { ...draft.state, match: { ...draft.match, hash, drawn } } });
}
