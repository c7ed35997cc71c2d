import { constants, statSync } from "node:fs";
import { openDatabase } from "../../functions/adapters/sqlite/database.ts";
import { backupEntries, lastBackups, recordsOf } from "../../functions/use-cases/operator/backup.ts";
import { closeMatch } from "../../functions/use-cases/operator/matches.ts";
import { importBackup, type Imported } from "../../functions/use-cases/operator/import.ts";
import { checkTarget, replaceKeys } from "../../functions/use-cases/operator/import-target.ts";
import {
  type Applied,
  applyJournal,
  journalAfterBackup,
  journalSince,
  lastAlive,
  type NewerStore,
  showsJournal,
} from "../../functions/use-cases/operator/journal.ts";
import { checkNoMoveIsLost, isAheadOf } from "../../functions/use-cases/operator/later-moves.ts";
import { type Rebuilt, rebuildProjections } from "../../functions/use-cases/operator/rebuild.ts";
import type { StoredRecord } from "../../functions/use-cases/ports/store.ts";
import { openBackup } from "../backup/read.ts";
import type { Contents } from "../backup/tally.ts";
import { writeBackup } from "../backup/write.ts";
import { claimDataFolder, databaseFile } from "../data-folder.ts";
import { appendToJournal, readJournal } from "../journal.ts";
import {
  finishErasures,
  inspect,
  type Installation,
  isOnAws,
  operate,
  orThrow,
  type Target,
  withInstallation,
} from "../operator.ts";

type OnProgress = (text: string) => void;

export function rebuild(
  target: Target,
  matches: readonly string[],
  onProgress?: OnProgress,
): Promise<Rebuilt> {
  return operate(target, (ports) => rebuildProjections(ports, matches, onProgress).then(orThrow));
}

export function redrive(target: Target): Promise<number> {
  return withInstallation(target, (installation) => installation.redrive());
}

export function close(target: Target, match: string): Promise<number> {
  return operate(target, (ports) => closeMatch(ports, match).then(orThrow));
}

export async function backUp(
  target: Target,
  file: string,
  options: { force?: boolean; onProgress?: OnProgress } = {},
): Promise<Contents> {
  const takenAt = Date.now();
  function copy(installation: Installation): Promise<Contents> {
    const queued = installation.freeze?.();
    const header = { takenAt, isExact: queued !== undefined };
    return writeBackup(file, header, backupEntries(installation.ports, queued), options);
  }
  const contents = await withInstallation(target, copy, "read");
  // Only for `status`. A snapshot, or credentials that may only read, cannot take the note.
  const mayWrite = isOnAws(target) || (statSync(databaseFile(target.data)).mode & constants.S_IWUSR) !== 0;
  if (mayWrite)
    await operate(target, (ports) => lastBackups.update(ports, "service", () => takenAt)).catch(
      () => undefined,
    );
  return contents;
}

/** Where to learn what has happened since a backup. */
export interface Newer {
  /** A data folder or a backup file. */
  readonly newer?: string;
  /** A records table on AWS. */
  readonly newerTable?: string;
}

interface Journaled {
  /** Undefined if no newer store was named. */
  readonly applied?: Applied;
  /** Why only the newer folder's journal file could be used. */
  readonly unreadable?: string;
}

export interface ImportOptions extends Newer {
  readonly keysOnly?: boolean;
  readonly loseMoves?: boolean;
  readonly onProgress?: OnProgress;
}

export type ImportReport = Contents &
  Journaled & { outcome: Imported["outcome"] | "keys-replaced"; takenAt: number };

type IsWanted = (record: StoredRecord) => boolean;

async function recordsAmong(
  source: AsyncIterable<StoredRecord>,
  isWanted: IsWanted = showsJournal,
): Promise<StoredRecord[]> {
  const records: StoredRecord[] = [];
  for await (const record of source) if (isWanted(record)) records.push(record);
  return records;
}

async function readNewer(
  target: Target,
  { newer, newerTable }: Newer,
  isWanted?: IsWanted,
): Promise<(NewerStore & Journaled) | undefined> {
  const recordsIn = (source: Target): Promise<StoredRecord[]> =>
    inspect(source, (ports) => recordsAmong(ports.records.all(), isWanted));
  if (newerTable !== undefined)
    return {
      entries: [],
      records: await recordsAmong((await import("./aws.ts")).scanTable(target, newerTable), isWanted),
    };
  if (newer === undefined) return undefined;
  if (!statSync(newer).isDirectory())
    return {
      entries: [],
      records: await recordsAmong(
        recordsOf(await openBackup(newer), () => true),
        isWanted,
      ),
    };

  const entries = readJournal(newer);
  try {
    return { entries: entries ?? [], records: await recordsIn({ data: newer }) };
  } catch (error) {
    if (!entries) throw error;
    return { entries, records: [], unreadable: (error as Error).message };
  }
}

/** Nothing is touched, and no folder made, before the whole file has been read and found sound. */
export async function importFile(
  target: Target,
  file: string,
  { keysOnly = false, loseMoves = false, onProgress, ...source }: ImportOptions = {},
): Promise<ImportReport> {
  const backup = await openBackup(file);
  const report = { ...backup.contents, takenAt: backup.takenAt };
  const newer = await readNewer(
    target,
    source,
    (record) => showsJournal(record) || isAheadOf(backup, record),
  );
  const journal =
    newer && orThrow(journalAfterBackup(await recordsAmong(recordsOf(backup, () => true)), newer));
  if (newer && !loseMoves) orThrow(checkNoMoveIsLost(backup, newer.records));

  const release = isOnAws(target) ? undefined : takeFolder(target.data);
  const imported = await withInstallation<ImportReport>(target, async ({ ports, unjournaled = ports }) => {
    if (keysOnly) {
      if (orThrow(await checkTarget(ports, backup))?.stage === "done")
        return { ...report, outcome: "already-imported" };
      await replaceKeys(ports, backup);
      return { ...report, outcome: "keys-replaced" };
    }
    // No server holds the folder, so there no cache can outlive its keys.
    const { outcome, applied } = orThrow(
      await importBackup(unjournaled, backup, { mayBeWarm: !release, journal, onProgress }),
    );
    // Handed on, for the next restore from the same backup.
    if (release) appendToJournal(target.data, journal ?? [], ports.now());
    return { ...report, outcome, applied: journal && applied, unreadable: newer?.unreadable };
  }).finally(release);
  if (imported.applied?.erased) await finishErasures(target);
  return imported;
}

/** For a store that was restored some other way, as from a snapshot, and may be running. */
export async function applyJournalOf(target: Target, source: Newer): Promise<Journaled> {
  const newer = await readNewer(target, source);
  if (!newer) throw new Error("Name the newer store with --newer or --newer-table.");
  const applied = await operate(target, async (ports) => {
    const journal = orThrow(
      journalSince(await recordsAmong(ports.records.all()), newer, lastAlive(newer.records) ?? Infinity),
    );
    return applyJournal(ports, journal);
  });
  if (applied.erased) await finishErasures(target);
  return { applied, unreadable: newer.unreadable };
}

function takeFolder(data: string): () => void {
  const release = claimDataFolder(data);
  try {
    openDatabase(databaseFile(data)).close();
    return release;
  } catch (error) {
    release();
    throw error;
  }
}
