import { range } from "es-toolkit";
import type { Trouble } from "../../../contract/routes/service.ts";
import { readMailStatus } from "../delivery/mail-status.ts";
import { DUE_SHARDS, dueIndexOf, progress } from "../listings/progress.ts";
import { type Pulse, pulses } from "../matches/outages.ts";
import { cacheKind } from "../ports/memory.ts";
import type { Ports } from "../ports/ports.ts";
import { Unavailable } from "../ports/store.ts";
import { RecordKind } from "../shared/record-kind.ts";

/** By queue, while it stands still. Only one machine writes these: on AWS, alarms watch the queues. */
export const stalls = new RecordKind<true>("stall");
export const WATCHED_QUEUES = ["changes", "notices"] as const;

const OVERDUE_MS = 600_000;
const FRESH_MS = 5000;
const checks = cacheKind<{ at: number; troubles: Promise<Trouble[]> }>(1);

async function isSweepBehind(ports: Ports, pulse: Pulse | undefined): Promise<boolean> {
  const now = ports.now();
  if (pulse && now - pulse.aliveAt > ports.site.outageAfterSeconds * 1000) return true;
  const overdue = range(DUE_SHARDS).map(async (shard) => {
    for await (const row of progress.due(ports, dueIndexOf(shard), now - OVERDUE_MS)) return row;
    return undefined;
  });
  return (await Promise.all(overdue)).some((row) => row !== undefined);
}

export async function findTroubles(ports: Ports): Promise<Trouble[]> {
  const pulse = await pulses.get(ports, "service");
  const [mail, isBehind, stalled] = await Promise.all([
    readMailStatus(ports),
    isSweepBehind(ports, pulse),
    stalls.getMany(ports, WATCHED_QUEUES),
  ]);
  return [
    ...(mail.failingSince === undefined ? [] : (["mail"] as const)),
    ...(pulse?.deafSince === undefined ? [] : (["replies"] as const)),
    ...(isBehind ? (["sweep"] as const) : []),
    ...WATCHED_QUEUES.filter((_, index) => stalled[index]),
  ];
}

/** Anyone may ask, so an instance looks at most once in a few seconds. */
export function recentTroubles(ports: Ports): Promise<Trouble[]> {
  const cache = ports.memory.of(checks);
  const known = cache.get("service");
  if (known && ports.now() - known.at < FRESH_MS) return known.troubles;
  const troubles = findTroubles(ports).catch((error: unknown): Trouble[] => {
    if (!(error instanceof Unavailable)) throw error;
    ports.logger.error("The health check could not read the store", { error });
    return ["store"];
  });
  cache.set("service", { at: ports.now(), troubles });
  return troubles;
}
