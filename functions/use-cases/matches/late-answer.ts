import { attempt } from "es-toolkit";
import type { Move } from "../../../domain/engine/decision.ts";
import { accepted, refused } from "../../../domain/engine/outcome.ts";
import type { Seat } from "../../../domain/engine/seats.ts";
import type { Commit } from "../../../domain/match/commit.ts";
import { decisionFor } from "../../../domain/match/decisions.ts";
import { isMatchEvent, type MatchEvent } from "../../../domain/match/events.ts";
import {
  answerableOf,
  decisionId,
  findOpenDecision,
  hasEnded,
  type Match,
  parseDecisionId,
  sealedAnswerOf,
  seatOf,
} from "../../../domain/match/match.ts";
import { moveInWords } from "../../../domain/match/typed-moves.ts";
import { inTime } from "../ports/hosted-game.ts";
import type { Ports } from "../ports/ports.ts";
import { type Attempt, commitKey, KEY_REUSED } from "../shared/idempotency.ts";
import type { Problem, Served } from "../shared/problem.ts";
import { type Loaded, loadVersion, walkCommits } from "./load.ts";

/** A player's answer to a decision. */
export interface Try {
  readonly player: string;
  readonly decision: string;
  readonly attempt?: Attempt;
}

/** What has become of a decision so far. */
interface Fate {
  /** The commits in which its player answered it: several, if it was sealed. */
  readonly answers: Commit[];
  /** With the move as it was last revised. */
  closing?: MatchEvent;
}

const ENDINGS = new Set(["match.withdrawn", "match.resigned", "match.finished", "match.abandoned"]);

async function fateOf(ports: Ports, match: Match, asked: { since: number; seat: Seat }): Promise<Fate> {
  const fate: Fate = { answers: [] };
  for await (const commit of walkCommits(ports, match.id, { from: asked.since + 1, to: match.version })) {
    const { command, events } = commit;
    if (command.type === "answer" && command.decision === decisionId(asked)) fate.answers.push(commit);
    for (const event of events.filter(isMatchEvent)) {
      if ("seat" in event && event.seat !== asked.seat) continue;
      if (event.type === "match.unsealed") return fate;
      if (event.type === "match.revised") fate.closing = { ...event, type: "match.answered", by: "player" };
      if (event.type === "match.answered" && event.sealed) fate.closing = event;
      else if (event.type === "match.answered" || ENDINGS.has(event.type)) return { ...fate, closing: event };
    }
  }
  return fate;
}

function commitOf(answers: readonly Commit[], attempt: Attempt | undefined): Served<Commit | undefined> {
  const commit = attempt && answers.find(({ key }) => key?.startsWith(attempt.key));
  return commit && commit.key !== commitKey(attempt) ? KEY_REUSED : accepted(commit);
}

/** A player's answers to a sealed decision that is still theirs to change, oldest first. */
export async function sealedAnswers(
  ports: Ports,
  match: Match,
  { player, decision }: Try,
): Promise<Commit[]> {
  const seat = seatOf(match, player);
  const held = seat === undefined ? undefined : sealedAnswerOf(match, seat);
  return held && decisionId(held) === decision ? (await fateOf(ports, match, held)).answers : [];
}

/** A sealed decision takes another answer, so a retry of an earlier one would undo the revisions since. */
export async function findSealedTry(
  ports: Ports,
  { match }: Loaded,
  given: Try,
): Promise<Served<Commit | undefined>> {
  return commitOf(given.attempt ? await sealedAnswers(ports, match, given) : [], given.attempt);
}

/**
 * An answer to a decision that has closed is either a retry, whose key is in a commit that answered it,
 * or late, and then its player is told what happened instead. Costs reads only on this path.
 */
export async function reviewLateAnswer(
  ports: Ports,
  { match }: Loaded,
  late: Try,
  problem: Problem,
): Promise<Served<Commit>> {
  const asked = parseDecisionId(late.decision);
  const isTheirs = asked && asked.seat === seatOf(match, late.player);
  if (!isTheirs || asked.since >= match.version) return refused(problem);
  if (!hasEnded(match) && answerableOf(match, asked.seat)?.since === asked.since) return refused(problem);

  const then = await loadVersion(ports, match.id, asked.since);
  if (!findOpenDecision(then.match, late.decision)) return refused(problem);
  const fate = await fateOf(ports, match, asked);
  const repeated = commitOf(fate.answers, late.attempt);
  if (!repeated.ok) return repeated;
  if (repeated.value) return accepted(repeated.value);
  const instead = fate.closing && whatHappened(then, asked.seat, fate.closing);
  return refused(instead ? { ...problem, detail: `${instead} ${problem.detail}`.trim() } : problem);
}

/** A move in words, given the match while its decision was open. It is only for telling, so it never throws. */
export function wordsFor(then: Loaded, seat: Seat, move: Move): string {
  const { game } = then;
  const [, words] = attempt(
    () => game && inTime(game, () => moveInWords(game, decisionFor(game, then, seat), move)),
  );
  return words ?? move.option;
}

function whatHappened(then: Loaded, seat: Seat, closing: MatchEvent): string | undefined {
  if (closing.type === "match.resigned" && closing.timedOut)
    return "Your time ran out, which forfeited the match.";
  if (closing.type === "match.withdrawn") return "The position changed before you answered.";
  if (closing.type !== "match.answered") return undefined;

  const label = `"${wordsFor(then, seat, closing).replaceAll("\n", "; ")}"`;
  switch (closing.by) {
    case "player":
      return `You have already answered that with ${label}.`;
    case "step":
      return `A step that you wrote ahead answered that with ${label}.`;
    case "timeout":
      return `Your time ran out, so the default was taken: ${label}.`;
    case "order":
      return `Your standing order answered that with ${label}.`;
    case "bot":
      return `The bot standing in for you answered that with ${label}.`;
    case "skip":
      return `You had no other choice, so ${label} was taken.`;
  }
}
