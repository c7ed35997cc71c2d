import { accepted } from "../../../domain/engine/outcome.ts";
import { readCommit } from "../../../domain/match/commit.ts";
import type { Ports } from "../ports/ports.ts";
import { type StoredRecord, Unavailable } from "../ports/store.ts";
import { rebuildMatch } from "../reactions/catch-up.ts";
import { archive } from "../listings/archive.ts";
import { noteArchiveFilled } from "../listings/fill-archive.ts";
import type { Listing } from "../listings/listing.ts";
import { inbox } from "../listings/inbox.ts";
import { lobby } from "../listings/lobby.ts";
import { progress } from "../listings/progress.ts";
import { rebuildRatings } from "../ratings/rebuild.ts";
import type { Served } from "../shared/problem.ts";
import { kindAndIdOf } from "./backup.ts";
import { noSuchMatch } from "./matches.ts";
import { inBatches } from "../shared/in-batches.ts";

export interface Rebuilt {
  matches: number;
  /** What could not be rebuilt: a match's id, or "ratings". */
  readonly failed: string[];
  /** Those whose checkpoint was ahead of their log. The rebuild resets it, so only this still tells of the loss. */
  readonly shortened: { readonly match: string; readonly reached: number }[];
}

async function isLogged(ports: Ports, match: string, version = 1): Promise<boolean> {
  return (await ports.log.read(match, { from: version, to: version })).length > 0;
}

function matchOfRow(record: StoredRecord): string | undefined {
  const [kind, id] = kindAndIdOf(record);
  return kind === inbox.name ? record.sort : [lobby.name, progress.name].includes(kind) ? id : undefined;
}

/** The log has been restored to before the end that the row tells of. */
async function isStaleInArchive(ports: Ports, record: StoredRecord): Promise<boolean> {
  if (kindAndIdOf(record)[0] !== archive.name) return false;
  const { id, version, updatedAt } = record.value as Listing;
  const [last] = await ports.log.read(id, { from: version, to: version });
  return !last || readCommit(last.body).at !== updatedAt;
}

/** Ports that write a match's rows over wrong ones too, so that none has to be removed first and missed meanwhile. */
function repairing(ports: Ports, match: string): Ports {
  const { records, log } = ports;
  async function put(record: StoredRecord): Promise<boolean> {
    const isRow = [inbox.name, lobby.name, archive.name].includes(kindAndIdOf(record)[0]);
    const stored = isRow ? await records.get(record) : undefined;
    if (!stored || stored.revision < record.revision) return records.put(record);
    // A later row is a later move's, unless the log has been restored to before it.
    const isOvertaken =
      stored.revision > record.revision &&
      (await log.tail(match, { from: stored.revision, limit: 1 })).length > 0;
    return !isOvertaken && records.put(record, { over: stored.revision });
  }
  return { ...ports, records: { ...records, put } };
}

/** The named matches, or all of them and the ratings. It sends nothing, and is safe while the service runs. */
export async function rebuildProjections(
  ports: Ports,
  named: readonly string[],
  onProgress?: (text: string) => void,
): Promise<Served<Rebuilt>> {
  for (const id of named) if (!(await isLogged(ports, id))) return noSuchMatch(id);
  const rebuilt: Rebuilt = { matches: 0, failed: [], shortened: [] };
  const noteFailure = (what: string) => (error: unknown) => {
    if (error instanceof Unavailable) throw error;
    ports.logger.error("A rebuild failed", { what, error });
    rebuilt.failed.push(what);
  };

  async function noteLoss(match: string): Promise<void> {
    const reached = (await progress.get(ports, match))?.version;
    if (!reached || (await isLogged(ports, match, reached))) return;
    ports.logger.error("A match has lost moves", { match, reached });
    rebuilt.shortened.push({ match, reached });
  }

  const seen = new Set<string>();
  await inBatches(
    named.length > 0 ? new Set(named) : ports.log.matchIds(),
    async (id) => {
      seen.add(id);
      await noteLoss(id);
      return rebuildMatch(repairing(ports, id), id).then(() => rebuilt.matches++, noteFailure(id));
    },
    (done) => onProgress?.(`(match ${done})`),
  );
  if (named.length > 0) return accepted(rebuilt);

  // Rows of matches that the log lacks are left where it was restored to an earlier time than the records.
  for await (const record of ports.records.all()) {
    const match = matchOfRow(record);
    if (match !== undefined && !seen.has(match) && !(await isLogged(ports, match))) {
      if (kindAndIdOf(record)[0] === progress.name) await noteLoss(match);
      await ports.records.delete(record);
    }
    if (await isStaleInArchive(ports, record)) await ports.records.delete(record);
  }
  await noteArchiveFilled(ports);
  await rebuildRatings(ports).catch(noteFailure("ratings"));
  return accepted(rebuilt);
}
