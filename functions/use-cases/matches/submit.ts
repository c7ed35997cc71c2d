import { accepted, refused } from "../../../domain/engine/outcome.ts";
import { withNames } from "../../../domain/engine/seats.ts";
import type { Actor, Command } from "../../../domain/match/commands.ts";
import type { Commit } from "../../../domain/match/commit.ts";
import type { Decided, Request } from "../../../domain/match/decide.ts";
import type { WordedCommand } from "../../../domain/match/interpret.ts";
import { hasEnded, type Match, parseDecisionId, seatOf } from "../../../domain/match/match.ts";
import { Plan, type Step } from "../../../domain/match/plan.ts";
import { BROKEN } from "../../../domain/match/refusal.ts";
import { CREATOR } from "../../../domain/match/seating.ts";
import { Steps } from "../../../domain/match/steps.ts";
import { seatNames } from "../players/names.ts";
import { type Attempt, claim, commitKey, recall } from "../shared/idempotency.ts";
import { commitLapses, type Current } from "./lapses.ts";
import type { Ports } from "../ports/ports.ts";
import { Unavailable } from "../ports/store.ts";
import type { Problem, Served } from "../shared/problem.ts";
import { MAX_RACES } from "../shared/record-kind.ts";
import { isVisibleTo, NO_SUCH_MATCH } from "./access.ts";
import { append, decideOn } from "./append.ts";
import { admitBotTable } from "./bot-tables.ts";
import { tryToDecide } from "./breakdowns.ts";
import { findSealedTry, reviewLateAnswer, type Try } from "./late-answer.ts";
import { cachedMatch, findCommit, type Loaded, loadMatch, loadVersion } from "./load.ts";
import { readWords } from "./reading.ts";
import { keepSteps } from "./steps-left.ts";

export interface Submission {
  readonly match: string;
  readonly by: Actor;
  /** A function where the command depends on the state. It then also decides who may know of the match. */
  readonly command:
    WordedCommand | ((loaded: Loaded) => Served<WordedCommand> | Promise<Served<WordedCommand>>);
  /** A reason to refuse, looked for in the very state that the command is decided on. */
  readonly guard?: (loaded: Loaded) => Promise<Problem | undefined>;
  /** Further steps that outlive a hand-off. */
  readonly plan?: readonly Step[];
  readonly attempt?: Attempt;
  /** For a `command` that is a function, and gives a vacation. */
  readonly isVacation?: true;
}

export interface Submitted {
  /** The match as it is now. */
  readonly loaded: Loaded;
  readonly commit: Commit;
  readonly isRepeat: boolean;
  /** The match before the commit, unless this is a repeat. */
  readonly before?: Loaded;
}

/** Every command on an existing match comes through here: load, let time act, decide, append. */
export async function submit(ports: Ports, submission: Submission): Promise<Served<Submitted>> {
  const answer = answerIn(submission);
  // An answer's decision says where in the log an earlier try would be, which keeps a move to one write.
  const recorded = answer ? undefined : submission.attempt;
  const reached = answer && parseDecisionId(answer.decision)?.since;
  let cached = recorded ? undefined : cachedMatch(ports, submission.match);

  for (let race = 0; race < MAX_RACES; race++, cached = undefined) {
    const head = cached ?? (await loadMatch(ports, submission.match, reached));
    if (!head) return NO_SUCH_MATCH;
    const current = await commitLapses(ports, head, { stopsClock: stopsClock(submission) });
    if (!current) continue;
    const { loaded } = current;

    const earlier = await findEarlierTry(ports, loaded, recorded);
    if (!earlier.ok) return earlier;
    const { commit, isRecorded } = earlier.value;
    const repeated = answer ? await findSealedTry(ports, loaded, answer) : accepted(commit);
    if (cached && (!repeated.ok || repeated.value)) continue;
    if (!repeated.ok) return repeated;
    if (repeated.value) return repeatOf(ports, loaded, repeated.value);

    const decided = await decideSubmission(ports, current, submission);
    if (!decided.ok) {
      if (cached) continue;
      return reviewRefusal(ports, loaded, decided.problem, answer);
    }
    // Recorded only now, so that a refused request leaves its key free.
    if (recorded && !isRecorded && !(await claim(ports, recorded, loaded.match.version))) continue;
    const appended = await append(ports, loaded, decided.value);
    if (appended)
      return accepted({ loaded: appended, commit: decided.value.commit, isRepeat: false, before: loaded });
  }
  throw new Unavailable("This match is too busy just now. Try again in a moment.");
}

function stopsClock({ command, isVacation }: Submission): boolean {
  return typeof command === "function" ? isVacation === true : ["vacation", "pause"].includes(command.type);
}

function answerIn({ by, command, attempt }: Submission): Try | undefined {
  return by.kind === "player" && typeof command !== "function" && command.type === "answer"
    ? { player: by.player, decision: command.decision, attempt }
    : undefined;
}

/** Someone who has since left a private match is shown it as their request left it, and nothing later. */
async function repeatOf(ports: Ports, head: Loaded, commit: Commit): Promise<Served<Submitted>> {
  const hasLeft = commit.by.kind === "player" && !isVisibleTo(head.match, commit.by.player);
  const loaded = hasLeft ? await loadVersion(ports, head.match.id, commit.version) : head;
  return accepted({ loaded, commit, isRepeat: true });
}

/** An attempt's record holds the version that it began at; whether it succeeded is in the log after that. */
async function findEarlierTry(
  ports: Ports,
  { match }: Loaded,
  attempt: Attempt | undefined,
): Promise<Served<{ isRecorded: boolean; commit?: Commit }>> {
  const began = await recall<number>(ports, attempt);
  if (!began.ok) return began;
  if (began.value === undefined) return accepted({ isRecorded: false });
  const range = { from: began.value + 1, to: match.version };
  return accepted({ isRecorded: true, commit: await findCommit(ports, match.id, range, commitKey(attempt)) });
}

async function decideSubmission(
  ports: Ports,
  { loaded, now, isStopped }: Current,
  { by, command: given, plan, guard, attempt }: Submission,
): Promise<Served<Decided>> {
  const { match } = loaded;
  const isStranger = by.kind === "player" && !isVisibleTo(match, by.player);
  if (isStranger && typeof given !== "function") return NO_SUCH_MATCH;
  const objection = await guard?.(loaded);
  if (objection) return refused(objection);
  const worded = typeof given === "function" ? await given(loaded) : accepted(given);
  const wanted = worded.ok ? await readWords(ports, loaded, by, worded.value) : worded;
  if (!wanted.ok) return wanted;

  const { command, steps } = await withFurtherSteps(ports, match, wanted.value, plan);
  const request = { command, steps, by, now, key: commitKey(attempt) };
  const decided = await tryToDecide(ports, loaded, request);
  if (decided.ok) {
    const ahead = "ahead" in command && !hasEnded(decided.value.state.match) && command.ahead;
    if (ahead && steps instanceof Plan && by.kind === "player")
      await keepSteps(ports, match.id, by.player, ahead, steps.left);
    return admitBotTable(ports, match, decided.value);
  }

  // A deadline that could not be enforced leaves every command out of order.
  const { code } = decided.problem;
  if (code !== "match-broken" && !(isStopped && code === "out-of-order")) return decided;
  return isLeaving(match, request)
    ? decideOn(loaded, { ...request, command: { type: "resign-broken" } })
    : refused(BROKEN);
}

/** What is left of a plan depends on the state, so each try gives the remainder a new name. */
async function withFurtherSteps(
  ports: Ports,
  match: Match,
  command: Command,
  plan: readonly Step[] = [],
): Promise<Pick<Request, "command" | "steps">> {
  if (command.type !== "answer" && command.type !== "take-steps") return { command };
  if (plan.length > 0) {
    return {
      command: { ...command, ahead: ports.randomHex(8) },
      steps: new Plan(plan, await seatNames(ports, match)),
    };
  }
  return { command, steps: command.then && new Steps(command.then, await seatNames(ports, match)) };
}

function isLeaving(match: Match, { command, by }: Request): boolean {
  const isHost = by.kind === "player" && match.status === "open" && seatOf(match, by.player) === CREATOR;
  return command.type === "resign" || (command.type === "cancel" && isHost);
}

/** An answer that is refused may in fact have succeeded before. */
async function reviewRefusal(
  ports: Ports,
  loaded: Loaded,
  problem: Problem,
  answer: Try | undefined,
): Promise<Served<Submitted>> {
  const reviewed = answer ? await reviewLateAnswer(ports, loaded, answer, problem) : refused(problem);
  if (reviewed.ok) return repeatOf(ports, loaded, reviewed.value);
  const detail = withNames(reviewed.problem.detail, await seatNames(ports, loaded.match));
  return refused({ ...reviewed.problem, detail });
}
