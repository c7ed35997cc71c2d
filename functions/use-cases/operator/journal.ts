import { countBy, groupBy, uniqBy } from "es-toolkit";
import * as z from "zod";
import { canonicalJson } from "../../../domain/engine/json.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { type Pulse, pulses } from "../matches/outages.ts";
import { changePlayer, isLive, players } from "../players/player.ts";
import type { Ports } from "../ports/ports.ts";
import type { StoredRecord } from "../ports/store.ts";
import type { Served } from "../shared/problem.ts";
import {
  type Account,
  type AccountChange,
  accountChangeSchema,
  amended,
  asKnownAt,
  changesBetween,
  withChange,
} from "./account-changes.ts";
import { kindAndIdOf } from "./backup.ts";
import { conflict } from "./import-target.ts";
import { actsShownBy, carryOut, type OperatorAct, operatorActSchema } from "./operator-acts.ts";
import { erasePlayer, setSuspended } from "./players.ts";

/** What a restore must not undo. */
export const journalEntrySchema = z.union([accountChangeSchema, operatorActSchema]);
export type JournalEntry = z.infer<typeof journalEntrySchema>;

/** Oldest first. */
export type Journal = readonly JournalEntry[];
export type Applied = Partial<Record<JournalEntry["event"], number>>;

/** What is left of an installation that ran on after a backup. */
export interface NewerStore {
  /** Only a data folder keeps these apart from its records. */
  readonly entries: Journal;
  /** At least those for which `showsJournal` holds. */
  readonly records: readonly StoredRecord[];
}

export function showsJournal(record: StoredRecord): boolean {
  return (
    [players.name, pulses.name, "keyring"].includes(kindAndIdOf(record)[0]) || actsShownBy(record).length > 0
  );
}

/** A journal that is kept holds ids and times only, since it outlives the accounts that it tells of. */
export function withoutName(entry: JournalEntry): JournalEntry {
  return entry.event === "renamed" ? { ...entry, name: undefined } : entry;
}

export function changesByPlayer(journal: Journal): Readonly<Record<string, readonly AccountChange[]>> {
  return groupBy(
    journal.filter((entry) => "player" in entry),
    ({ player }) => player,
  );
}

function valuesOf<Value>(records: readonly StoredRecord[], kind: string): Value[] {
  return records.filter((record) => kindAndIdOf(record)[0] === kind).map(({ value }) => value as Value);
}

/**
 * What has happened since the `older` records. The newer store's own records show it all, so one that never
 * kept entries does as well. `knownUntil` is its end, if the older store has been in use again since.
 */
export function journalSince(
  older: readonly StoredRecord[],
  newer: NewerStore,
  knownUntil?: number,
): Served<Journal> {
  const [ourKey, theirKey] = [older, newer.records].map((records) => valuesOf(records, "keyring")[0]);
  const accounts = valuesOf<Account>(older, players.name);
  const latest = new Map(
    valuesOf<Account>(newer.records, players.name).map((account) => [account.id, account]),
  );
  const isStranger =
    newer.records.length > 0 && accounts.length > 0 && !accounts.some(({ id }) => latest.has(id));
  if (isStranger || (ourKey && theirKey && canonicalJson(ourKey) !== canonicalJson(theirKey)))
    return conflict("The newer store belongs to another installation.");

  // An account knows the name that its entry lacks.
  const entries = newer.entries.filter((entry) => entry.event !== "renamed" || !latest.has(entry.player));
  const kept = changesByPlayer(entries);
  const shown = accounts.flatMap((account) => {
    const now = latest.get(account.id);
    if (!now) return [];
    if (knownUntil === undefined) return changesBetween(amended(account, kept[account.id]), now);
    // A block or a switch has no time, so the newer store may lack it because it came after the restore.
    return changesBetween(amended(asKnownAt(account, knownUntil), kept[account.id]), now).filter(
      ({ event }) => event !== "unblocked" && event !== "channel-on",
    );
  });
  return accepted([...entries, ...shown, ...newer.records.flatMap(actsShownBy)]);
}

/** An older store would show every token issued since as revoked, and every suspension as lifted. */
export function journalAfterBackup(backedUp: readonly StoredRecord[], newer: NewerStore): Served<Journal> {
  const journal = journalSince(backedUp, newer);
  const [then, since] = [lastAlive(backedUp), lastAlive(newer.records)];
  const isOlder = then !== undefined && since !== undefined && since < then;
  return journal.ok && isOlder
    ? conflict("The store that was named as newer is older than the backup.")
    : journal;
}

/** The last time at which a server ran on these records. */
export function lastAlive(records: readonly StoredRecord[]): number | undefined {
  return valuesOf<Pulse>(records, pulses.name)[0]?.aliveAt;
}

/** Safe to repeat. `saved` gives an account as it was before an import closed it. */
export async function applyJournal(
  ports: Ports,
  journal: Journal,
  saved: ReadonlyMap<string, Account> = new Map(),
): Promise<Applied> {
  const applied: JournalEntry[] = [];
  for (const [id, changes] of Object.entries(changesByPlayer(journal)))
    applied.push(...(await applyChanges(ports, id, changes, saved.get(id))));
  for (const act of latestActs(journal)) if (await carryOut(ports, act)) applied.push(act);
  return countBy(applied, ({ event }) => event);
}

/** Of a result that was voided and put back, only the last word is repeated. */
function latestActs(journal: Journal): OperatorAct[] {
  const acts = journal.filter((entry): entry is OperatorAct => !("player" in entry));
  return uniqBy(acts.toReversed(), (act) =>
    act.event === "voided" || act.event === "unvoided" ? act.match : act,
  );
}

/** Gives those that were news. */
async function applyChanges(
  ports: Ports,
  id: string,
  changes: readonly AccountChange[],
  saved: Account | undefined,
): Promise<AccountChange[]> {
  const before = saved ?? (await players.get(ports, id));
  if (!before) return [];
  const after = amended(before, changes);
  const news = changesBetween(before, after);
  if (news.length === 0) return [];

  // In this order, so that the account is never open with a token that should be gone.
  await changePlayer(ports, id, (current) =>
    accepted(isLive(after) ? changes.reduce(withChange, current) : { ...current, tokens: [] }),
  );
  await setSuspended(ports, id, after.suspended === true);
  if (!isLive(after)) await erasePlayer(ports, id);
  return news;
}
