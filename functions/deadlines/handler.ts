import { delay } from "es-toolkit";
import { advanceTournaments } from "../use-cases/hosting/tournament-rounds.ts";
import { fillArchiveOnce } from "../use-cases/listings/fill-archive.ts";
import { releaseHeld } from "../use-cases/notices/held.ts";
import { sweep, type SweepReport } from "../use-cases/reactions/sweep.ts";
import type { Ports } from "../use-cases/ports/ports.ts";

/** On AWS a sweep starts every minute, and should be over before the next. */
const BUDGET_MS = 45_000;

const PAUSE_MS = 100;

type RoundStarter = (ports: Ports, isOver: () => boolean) => Promise<void>;

/** Pauses after each match of a large round, so that nobody's move or notice waits behind a batch of them. */
export const startRoundsEvenly: RoundStarter = async (ports, isOver) => {
  while (await advanceTournaments(ports, isOver)) await delay(PAUSE_MS);
};

/** For a clock that is simulated. */
const startRoundsAtOnce: RoundStarter = async (ports, isOver) => {
  while (await advanceTournaments(ports, isOver));
};

export function deadlinesHandler(ports: Ports, startRounds = startRoundsAtOnce): () => Promise<SweepReport> {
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
