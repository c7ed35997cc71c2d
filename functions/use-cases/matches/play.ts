import { required } from "../../../domain/engine/outcome.ts";
import { withNames } from "../../../domain/engine/seats.ts";
import type { Actor } from "../../../domain/match/commands.ts";
import type { Commit } from "../../../domain/match/commit.ts";
import { decisionFor } from "../../../domain/match/decisions.ts";
import type { WordedMove } from "../../../domain/match/interpret.ts";
import { parseDecisionId } from "../../../domain/match/match.ts";
import type { Step } from "../../../domain/match/plan.ts";
import { describeStepsLeft } from "../../../domain/match/steps.ts";
import { seatNames } from "../players/names.ts";
import type { Ports } from "../ports/ports.ts";
import type { Attempt } from "../shared/idempotency.ts";
import type { Served } from "../shared/problem.ts";
import { wordsFor } from "./late-answer.ts";
import { type Loaded, loadVersion } from "./load.ts";
import { type Submission, submit, type Submitted } from "./submit.ts";

export type PlayerActor = Extract<Actor, { kind: "player" }>;

export function asPlayer({ id }: { id: string }, via?: PlayerActor["via"]): PlayerActor {
  return { kind: "player", player: id, via };
}

export type Move = WordedMove & {
  readonly decision: string;
  readonly then?: string[];
  /** Further steps that, unlike `then`, outlive a hand-off. */
  readonly plan?: readonly Step[];
  readonly guard?: Submission["guard"];
};

/** A move, whichever way it came in. */
export function move(
  ports: Ports,
  match: string,
  by: PlayerActor,
  { plan, guard, ...answer }: Move,
  attempt?: Attempt,
): Promise<Served<Submitted>> {
  return submit(ports, { match, by, command: { type: "answer", ...answer }, plan, guard, attempt });
}

/** The answer that `move` logged, as the game understood it. `names` are by seat. */
export async function understoodMove(
  ports: Ports,
  { commit, before }: Submitted,
  names: readonly string[],
): Promise<string> {
  const answer = required(commit.command.type === "answer" ? commit.command : undefined, "answer");
  const { seat } = required(parseDecisionId(answer.decision), "decision");
  const then = before ?? (await loadVersion(ports, commit.match, commit.version - 1));
  return withNames(wordsFor(then, seat, answer), names);
}

/** A refusal means that they are already out of the match, which is all that is wanted. */
export async function withdrawErased(ports: Ports, match: string, player: string): Promise<void> {
  await submit(ports, { match, by: asPlayer({ id: player }, "erasure"), command: { type: "resign" } });
}

/** How many of a move's further steps fitted. */
export function stepsTaken({ commit: { command } }: Submitted): number {
  return command.type === "answer" ? (command.then?.length ?? 0) : 0;
}

/** Which of a move's further steps were not taken, and why. Undefined if all were. */
export async function stepsLeft(
  ports: Ports,
  loaded: Loaded,
  commit: Commit,
  wanted: readonly string[],
): Promise<string | undefined> {
  const { command, version } = commit;
  if (command.type !== "answer" || (command.then?.length ?? 0) >= wanted.length) return undefined;
  const { seat } = required(parseDecisionId(command.decision), "decision");
  const then = loaded.match.version === version ? loaded : await loadVersion(ports, commit.match, version);
  const decision = then.game && decisionFor(then.game, then, seat);
  return describeStepsLeft(wanted, { seat, commit, decision, names: await seatNames(ports, loaded.match) });
}
