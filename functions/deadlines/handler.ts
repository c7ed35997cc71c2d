import { delay } from "es-toolkit";
import { advanceTournaments, JOB_INTERVAL_MS } from "../use-cases/hosting/tournament-rounds.ts";
import { fillArchiveOnce } from "../use-cases/listings/fill-archive.ts";
import { releaseHeld } from "../use-cases/notices/held.ts";
import { sweep, type SweepReport } from "../use-cases/reactions/sweep.ts";
import type { Ports } from "../use-cases/ports/ports.ts";

/** On AWS a sweep starts every minute, and should be over before the next. */
const BUDGET_MS = 45_000;

/** Starts a large round one match at a time, so that nobody's move or notice waits behind a batch of them. */
export async function startRoundsEvenly(ports: Ports, isOver: () => boolean): Promise<void> {
  while (await advanceTournaments(ports, isOver)) await delay(JOB_INTERVAL_MS);
}

/** By default a sweep gives each tournament one slice of work, and waits for no clock. */
export function deadlinesHandler(
  ports: Ports,
  startRounds: (ports: Ports, isOver: () => boolean) => Promise<unknown> = advanceTournaments,
): () => Promise<SweepReport> {
  return async () => {
    const stopAt = ports.now() + BUDGET_MS;
    // Side by side, so that neither a backlog nor a fault of one starves the other.
    const jobs = [
      sweep(ports, stopAt),
      releaseHeld(ports, stopAt),
      fillArchiveOnce(ports, stopAt),
      startRounds(ports, () => ports.now() >= stopAt),
    ] as const;
    await Promise.allSettled(jobs);
    const [report, released] = await Promise.all(jobs);
    if (report.attended + report.failed + released > 0) ports.logger.info("sweep", { ...report, released });
    return report;
  };
}
