import * as crypto from "node:crypto";
import { LIMITS } from "../../../contract/limits.ts";
import { digest } from "../../../domain/engine/digest.ts";
import { canonicalJson } from "../../../domain/engine/json.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import type { Ports } from "../ports/ports.ts";
import { problem, type Served } from "./problem.ts";
import { RecordKind } from "./record-kind.ts";

/** A request that came with an idempotency key, as two digests. */
export interface Attempt {
  /** Of the key and its scope. */
  readonly key: string;
  /** Of what was asked. */
  readonly request: string;
}

const attempts = new RecordKind<{ request: string; plan: unknown }>("attempt", {
  keptMs: LIMITS.idempotencyHours * 3_600_000,
});

export const KEY_REUSED = problem(
  "key-reused",
  "That Idempotency-Key was used for a different request. Use a new key for each new request.",
);

export function attemptOf(scope: readonly string[], key: string, request: unknown): Attempt {
  const scoped = canonicalJson([...scope, key]);
  // Salted with the key, so that nobody can guess a request from its digest.
  return {
    key: digest(scoped, crypto).slice(0, 24),
    request: digest(scoped + canonicalJson(request ?? null), crypto).slice(0, 12),
  };
}

/** How a commit names the request that made it. */
export function commitKey(attempt: Attempt): string;
export function commitKey(attempt: Attempt | undefined): string | undefined;
export function commitKey(attempt: Attempt | undefined): string | undefined {
  return attempt && `${attempt.key}.${attempt.request}`;
}

/** One request's attempt at one of the several things that it does. */
export function partOf(attempt: Attempt | undefined, part: string): Attempt | undefined {
  return attempt && { ...attempt, key: digest(`${attempt.key}:${part}`).slice(0, 24) };
}

/** The plan that an earlier try with this key made, if there was one. */
export async function recall<Plan>(
  ports: Ports,
  attempt: Attempt | undefined,
): Promise<Served<Plan | undefined>> {
  const earlier = attempt && (await attempts.get(ports, attempt.key));
  return earlier && earlier.request !== attempt.request
    ? KEY_REUSED
    : accepted(earlier?.plan as Plan | undefined);
}

/** False if another try with this key got there first. */
export function claim(ports: Ports, attempt: Attempt, plan: unknown): Promise<boolean> {
  return attempts.create(ports, attempt.key, { request: attempt.request, plan });
}

/**
 * Gives every try of a request the same plan: the ids and secrets that it will use. The caller then
 * carries the plan out with writes that are safe to repeat, so a retry also finishes what a crash left.
 * `makePlan` runs on the first try only, and a refusal from it leaves no trace.
 */
export async function planOnce<Plan>(
  ports: Ports,
  attempt: Attempt | undefined,
  makePlan: () => Served<Plan> | Promise<Served<Plan>>,
): Promise<Served<Plan>> {
  const earlier = await recall<Plan>(ports, attempt);
  if (!earlier.ok) return earlier;
  if (earlier.value !== undefined) return accepted(earlier.value);

  const plan = await makePlan();
  if (!plan.ok || !attempt || (await claim(ports, attempt, plan.value))) return plan;
  return planOnce(ports, attempt, () => plan);
}
