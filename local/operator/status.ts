import type { Trouble } from "../../contract/routes/service.ts";
import { readMailStatus } from "../../functions/use-cases/delivery/mail-status.ts";
import { listBlocks } from "../../functions/use-cases/mail/suppression.ts";
import { pulses } from "../../functions/use-cases/matches/outages.ts";
import { lastReports } from "../../functions/use-cases/matches/reports.ts";
import { countHeld } from "../../functions/use-cases/notices/held.ts";
import { lastBackups } from "../../functions/use-cases/operator/backup.ts";
import { findTroubles } from "../../functions/use-cases/operator/health.ts";
import { listMatches, type MatchLine } from "../../functions/use-cases/operator/matches.ts";
import { type BrokenMatch, brokenMatches } from "../../functions/use-cases/reactions/broken.ts";
import { inspect, type QueueCounts, type Target, withInstallation } from "../operator.ts";

export type { MatchLine };

/** Times are epoch milliseconds. */
export interface Status {
  readonly problems: readonly Trouble[];
  /** The service's last sign of life. */
  readonly aliveAt?: number;
  readonly queues: QueueCounts & { readonly held: number };
  readonly mail: Awaited<ReturnType<typeof readMailStatus>>;
  readonly blocked: Awaited<ReturnType<typeof listBlocks>>;
  readonly broken: readonly BrokenMatch[];
  readonly lastReportAt?: number;
  readonly lastBackupAt?: number;
}

export function status(target: Target): Promise<Status> {
  return withInstallation(
    target,
    async (installation) => {
      const { ports } = installation;
      return {
        problems: await findTroubles(ports),
        aliveAt: (await pulses.get(ports, "service"))?.aliveAt,
        queues: { ...(await installation.queues()), held: await countHeld(ports) },
        mail: await readMailStatus(ports),
        blocked: await listBlocks(ports),
        broken: await brokenMatches(ports),
        lastReportAt: await lastReports.get(ports, "service"),
        lastBackupAt: await lastBackups.get(ports, "service"),
      };
    },
    "read",
  );
}

export function matches(target: Target): Promise<MatchLine[]> {
  return inspect(target, listMatches);
}
