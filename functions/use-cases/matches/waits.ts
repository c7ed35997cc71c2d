import type { Outage } from "../../../domain/match/clock.ts";
import { DAY_MS, MATCH_LIMITS } from "../../../domain/match/limits.ts";
import type { Ports } from "../ports/ports.ts";
import { RecordKind } from "../shared/record-kind.ts";

/** By match: time in which we kept a player waiting, and which does not count towards a claim against them. */
const waits = new RecordKind<Outage & { readonly decision?: string; readonly day?: number }>("wait", {
  keptMs: MATCH_LIMITS.idleDays * DAY_MS,
});

/** The first of a player's channels has taken the reminder of that `day`, which was due `at`. Nothing, with a clock. */
export async function noteReminded(
  ports: Ports,
  { match, decision, day, at }: { match: string; decision: string; day?: number; at?: number },
): Promise<void> {
  if (day === undefined || at === undefined) return;
  await waits.create(ports, [match, `${decision}.${day}`], { decision, day, from: at, to: ports.now() });
}

/** A clock gets this time back in the log. A match without one has only this record of it. */
export async function noteMended(ports: Ports, match: string, breakdown: Outage): Promise<void> {
  await waits.create(ports, [match, `game.${breakdown.from}`], breakdown);
}

export async function waitsOf(
  ports: Ports,
  match: string,
  decision: string,
): Promise<(Outage & { day?: number })[]> {
  const found = [];
  for await (const { value } of waits.walk(ports, match))
    if ((value.decision ?? decision) === decision) found.push(value);
  return found;
}
