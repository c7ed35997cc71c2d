import { appendFileSync, chownSync, existsSync, readFileSync, statSync } from "node:fs";
import { decodeText, parseJson } from "../contract/json-text.ts";
import { isoTime } from "../domain/match/events.ts";
import { type Account, changesBetween } from "../functions/use-cases/operator/account-changes.ts";
import { kindAndIdOf } from "../functions/use-cases/operator/backup.ts";
import {
  type JournalEntry,
  journalEntrySchema,
  withoutName,
} from "../functions/use-cases/operator/journal.ts";
import { actsShownBy } from "../functions/use-cases/operator/operator-acts.ts";
import { players } from "../functions/use-cases/players/player.ts";
import type { Ports } from "../functions/use-cases/ports/ports.ts";
import type { Records } from "../functions/use-cases/ports/store.ts";
import { databaseFile, journalFile } from "./data-folder.ts";

// The journal is a file of its own, since it is wanted just when the database has been lost.

export function appendToJournal(data: string, entries: readonly JournalEntry[], now: number): void {
  const file = journalFile(data);
  const isNew = !existsSync(file);
  // The line end comes first, so that a line which a crash cut off cannot swallow the next.
  const lines = entries.map((entry) => `\n${JSON.stringify({ at: isoTime(now), ...withoutName(entry) })}`);
  appendFileSync(file, lines.join(""), { mode: 0o600, flush: true });
  if (isNew) giveToServer(data, file);
}

/** A file that root's command makes must stay of use to the server. */
export function giveToServer(data: string, file: string): void {
  if (process.geteuid?.() !== 0) return;
  const { uid, gid } = statSync(databaseFile(data));
  chownSync(file, uid, gid);
}

/** Undefined if the folder has none. A line that a crash cut off is passed over. */
export function readJournal(data: string): JournalEntry[] | undefined {
  if (!existsSync(journalFile(data))) return undefined;
  const text = decodeText(readFileSync(journalFile(data)));
  if (!text.ok) throw new Error(`Cannot read ${journalFile(data)}: ${text.problem}.`);
  return text.value.split(/\r\n|\r|\n/).flatMap((line, index) => {
    if (!line.includes("}")) return [];
    const json = parseJson(line.trim(), 1);
    const entry = json.ok ? journalEntrySchema.safeParse(json.value).data : undefined;
    if (entry) return entry;
    throw new Error(`Line ${index + 1} of ${journalFile(data)} is no journal entry. Mend or remove it.`);
  });
}

/** Watches the writes, so that no way of making such a change can leave the journal out. */
export function journaling(data: string, ports: Ports): Records {
  const { records, logger } = ports;
  return {
    ...records,
    async put(record, options) {
      const before = kindAndIdOf(record)[0] === players.name ? await records.get(record) : undefined;
      if (!(await records.put(record, options))) return false;
      const entries = before
        ? changesBetween(before.value as Account, record.value as Account)
        : actsShownBy(record);
      try {
        if (entries.length > 0) appendToJournal(data, entries, ports.now());
      } catch (error) {
        // The change has been made, and the database shows it.
        logger.error("The journal could not be written", { error });
      }
      return true;
    },
  };
}
