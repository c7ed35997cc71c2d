import type { Seat } from "../../../domain/engine/seats.ts";
import { decisionFor } from "../../../domain/match/decisions.ts";
import { DAY_MS } from "../../../domain/match/limits.ts";
import { hasEnded, type Match, occupantOf, openDecisionOf } from "../../../domain/match/match.ts";
import { listed, quoted } from "../../../domain/match/phrases.ts";
import { Plan, type Step, wordsOfStep } from "../../../domain/match/plan.ts";
import { seatNames } from "../players/names.ts";
import type { Ports } from "../ports/ports.ts";
import { RecordKind } from "../shared/record-kind.ts";
import type { Loaded } from "./load.ts";

/**
 * The words of steps written ahead, by match, under their player and the name that the log gives them. Each is written
 * before its commit and never changed, so one whose commit did not come is never read.
 */
const stepsAhead = new RecordKind<readonly Step[]>("steps-ahead", {
  // For one that was written just as its match ended, and so was missed by the erasure.
  keptMs: 400 * DAY_MS,
});

export async function keepSteps(
  ports: Ports,
  match: string,
  player: string,
  id: string,
  steps: readonly Step[],
): Promise<void> {
  if (steps.length > 0) await stepsAhead.create(ports, [match, `${player}.${id}`], steps);
}

/** It reads nothing unless the seat has written ahead. */
export async function keptSteps(ports: Ports, match: Match, seat: Seat): Promise<readonly Step[]> {
  const { player, ahead, resigned } = occupantOf(match, seat);
  if (!ahead || resigned || hasEnded(match)) return [];
  return (await stepsAhead.get(ports, [match.id, `${player}.${ahead.id}`])) ?? [];
}

/** Everyone's, or one player's. */
export async function eraseSteps(ports: Ports, match: string, player?: string): Promise<void> {
  for await (const { sort } of stepsAhead.walk(ports, match)) {
    if (player === undefined || sort.startsWith(`${player}.`)) await stepsAhead.delete(ports, [match, sort]);
  }
}

interface StepsLeft {
  readonly steps: string[];
  /** Which will not be taken, and why. Unset while they wait, or are about to go on. */
  readonly stopped?: string;
}

/** How the kept steps stand. It calls the game. */
export function standingOf(
  loaded: Loaded,
  seat: Seat,
  kept: readonly Step[],
  names: readonly string[],
): StepsLeft | undefined {
  const { game, match } = loaded;
  if (kept.length === 0) return undefined;
  const decision = game && openDecisionOf(match, seat) && decisionFor(game, loaded, seat);
  const plan = new Plan(kept, names);
  const goesOn = !decision || plan.next(decision) !== undefined;
  // Nothing is lost if all that was left, such as "End turn", has come about by itself.
  if (occupantOf(match, seat).ahead?.isStopped && (goesOn || plan.doubt !== undefined))
    return stopped(kept, "Something happened that may change your plans.");
  if (goesOn) return { steps: kept.map(wordsOfStep) };
  return plan.doubt === undefined ? undefined : stopped(plan.left, plan.doubt);
}

export async function readStanding(ports: Ports, loaded: Loaded, seat: Seat): Promise<StepsLeft | undefined> {
  const { match } = loaded;
  return standingOf(loaded, seat, await keptSteps(ports, match, seat), await seatNames(ports, match));
}

function stopped(left: readonly Step[], reason: string): StepsLeft {
  const steps = left.map(wordsOfStep);
  const which = steps.length === 1 ? "this step was" : "these steps were";
  return { steps, stopped: `${reason} So ${which} not taken: ${listed(steps.map((step) => quoted(step)))}.` };
}
