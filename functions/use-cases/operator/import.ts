import { accepted } from "../../../domain/engine/outcome.ts";
import type { StoredCommit } from "../../../domain/match/commit.ts";
import { isLive, type Player, players } from "../players/player.ts";
import { type Pulse, pulses } from "../matches/outages.ts";
import { stoppages } from "../matches/stoppages.ts";
import { heldNotices, hold } from "../notices/held.ts";
import type { Ports } from "../ports/ports.ts";
import type { StoredRecord } from "../ports/store.ts";
import { fillArchive } from "../listings/fill-archive.ts";
import { type Progress, progress } from "../listings/progress.ts";
import { forgetLedgers } from "../ratings/records.ts";
import type { Served } from "../shared/problem.ts";
import { type Account, amended, changesBetween } from "./account-changes.ts";
import { type Backup, kindAndIdOf, recordsOf } from "./backup.ts";
import { creditGap, maybeQueued, park, unpark } from "./import-matches.ts";
import { type ImportState, saveImportState } from "./import-state.ts";
import { checkTarget, conflict, hasOtherKeys, overwrite, replaceKeys } from "./import-target.ts";
import { inBatches } from "../shared/in-batches.ts";
import { type Applied, applyJournal, changesByPlayer, type Journal } from "./journal.ts";
import { rebuildProjections } from "./rebuild.ts";

export interface Imported {
  readonly outcome: "imported" | "resumed" | "already-imported";
  readonly applied: Applied;
}

interface ImportOptions {
  /** Running functions may have cached the keys that are here now. */
  readonly mayBeWarm: boolean;
  readonly journal?: Journal;
  readonly onProgress?: (text: string) => void;
}

/** These set the service going, so they are written last. */
const LIVE_KINDS = [progress.name, heldNotices.name, pulses.name, stoppages.name];
const COMMITS_PER_SAVE = 512;

const OTHER_KEYS =
  "This deployment has drawn keys of its own, which its running functions may keep using. Run this command with --keys-only, restart the functions (`npx cdk deploy -c restart=ANY-NEW-WORD`), and run it again without.";

/**
 * On AWS the stream, the sweep and the API all run while this writes. So matches are parked and players
 * suspended until every commit is in. Each stage is safe to repeat, and a second run goes on from the last.
 */
export async function importBackup(
  ports: Ports,
  backup: Backup,
  { mayBeWarm, journal = [], onProgress }: ImportOptions,
): Promise<Served<Imported>> {
  const earlier = await checkTarget(ports, backup);
  if (!earlier.ok) return earlier;
  if (earlier.value?.stage === "done")
    return accepted({ outcome: "already-imported", applied: await applyJournal(ports, journal) });
  if (!earlier.value && mayBeWarm && (await hasOtherKeys(ports, backup))) return conflict(OTHER_KEYS);

  const reach = (stage: ImportState["stage"], commits = 0): Promise<ImportState> =>
    saveImportState(ports, { backup: backup.id, stage, commits });
  let state = earlier.value ?? (await reach("records"));

  if (state.stage === "records") {
    await replaceKeys(ports, backup);
    await forgetLedgers(ports);
    await inBatches(backup.heads, ([match, head]) => park(ports, match, head));
    await inBatches(
      recordsOf(backup, (kind) => !LIVE_KINDS.includes(kind)),
      (record) => overwrite(ports, asSuspended(record)),
      (done) => onProgress?.(`(record ${done})`),
    );
    state = await reach("commits");
  }
  if (state.stage === "commits") {
    const written = state.commits;
    await inBatches(
      commitsOf(backup, written),
      (commit) => appendCopy(ports, commit),
      async (done) => {
        onProgress?.(`(commit ${written + done})`);
        if (done % COMMITS_PER_SAVE === 0) await reach("commits", written + done);
      },
    );
    await reach("opening");
  }
  onProgress?.("(starting the clocks)");
  const applied = await openForPlay(ports, backup, journal);
  await reach("done");
  return accepted({ outcome: earlier.value ? "resumed" : "imported", applied });
}

async function* commitsOf(backup: Backup, skipped: number): AsyncIterable<StoredCommit> {
  for await (const entry of backup.entries()) if ("commit" in entry && skipped-- <= 0) yield entry.commit;
}

function asSuspended(record: StoredRecord): StoredRecord {
  const player = kindAndIdOf(record)[0] === players.name ? (record.value as Player) : undefined;
  return isLive(player) ? { ...record, value: { ...player, suspended: true } } : record;
}

/** The record may have changed since it was written, as when a link in an old mail is used to unsubscribe. */
async function readmit(ports: Ports, player: Account): Promise<void> {
  if (!isLive(player) || player.suspended) return;
  await players.update(ports, player.id, (current = player) => ({ ...current, suspended: player.suspended }));
}

async function appendCopy(ports: Ports, commit: StoredCommit): Promise<void> {
  if (await ports.log.append(commit)) return;
  throw new Error(
    `Version ${commit.version} of match ${commit.match} is here already, and differs from the backup's.`,
  );
}

/** In this order: a timeout needs the outage and the stopped clocks on record, and a notice to a suspended player would be dropped. */
async function openForPlay(ports: Ports, backup: Backup, journal: Journal): Promise<Applied> {
  let pulse: Pulse = { aliveAt: backup.takenAt, outages: [] };
  const checkpoints = new Map<string, StoredRecord<Progress>>();
  for await (const record of recordsOf(backup, (kind) => kind === pulses.name || kind === progress.name)) {
    const [kind, id] = kindAndIdOf(record);
    if (kind === pulses.name) pulse = record.value as Pulse;
    else checkpoints.set(id, record as StoredRecord<Progress>);
  }
  await creditGap(ports, pulse);
  await inBatches(
    recordsOf(backup, (kind) => kind === stoppages.name),
    (record) => ports.records.put(record),
  );
  // An account that the journal changes stays closed until that is done.
  const changes = changesByPlayer(journal);
  const isTouched = (account: Account): boolean =>
    changesBetween(account, amended(account, changes[account.id])).length > 0;
  const touched = new Map<string, Account>();
  await inBatches(
    recordsOf<Account>(backup, (kind) => kind === players.name),
    async ({ value }) => (isTouched(value) ? touched.set(value.id, value) : readmit(ports, value)),
  );
  const applied = await applyJournal(ports, journal, touched);
  await inBatches(backup.heads, ([match, head]) => unpark(ports, match, head, checkpoints.get(match)));
  // Again, since a sweep may have gone round with the outage while some matches were still parked.
  await creditGap(ports, pulse);

  await inBatches(backup.entries(), async (entry) => {
    if ("notice" in entry) await hold(ports, entry.notice, backup.takenAt);
    if ("record" in entry && kindAndIdOf(entry.record)[0] === heldNotices.name)
      await ports.records.put(entry.record);
  });
  // A backup of an earlier release has no archive.
  await fillArchive(ports);
  if (backup.isExact) return applied;

  // The copy may have a checkpoint without the rows that were written just before it.
  const rebuilt = await rebuildProjections(ports, []);
  const unreadable = rebuilt.ok ? rebuilt.value.failed : [];
  await inBatches(backup.heads.keys(), async (match) => {
    if (unreadable.includes(match)) return;
    for (const notice of await maybeQueued(ports, match, backup.takenAt))
      await hold(ports, notice, backup.takenAt);
  });
  return applied;
}
