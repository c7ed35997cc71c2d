import { createHash, randomBytes } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { readdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { escapeRegExp } from "es-toolkit";
import { reasonOf } from "../../contract/file-errors.ts";
import { isoTime } from "../../domain/match/events.ts";
import type { Backup, Entry } from "../../functions/use-cases/operator/backup.ts";
import { BACKUP_FORMAT, BACKUP_VERSION } from "./format.ts";
import { isEmptyOrBackup } from "./read.ts";
import { type Contents, Tally } from "./tally.ts";

/** A slip of the hand must not put a backup in the place of the database, or of any other file. */
async function checkName(file: string, force: boolean): Promise<void> {
  if (file === "-") throw new Error("A backup cannot go to standard output. Name a file.");
  if (!existsSync(file)) return;
  if (!(await isEmptyOrBackup(file)))
    throw new Error(`${file} exists and is no backup, so it is not replaced. Choose another name.`);
  if (!force) throw new Error(`${file} exists. Choose another name, or give --force.`);
}

/** A backup that was killed has left its part behind, with every secret in it. */
async function removeLeftovers(file: string): Promise<void> {
  const leftover = new RegExp(`^${escapeRegExp(basename(file))}\\.[0-9a-f]{8}\\.partial$`);
  for (const name of await readdir(dirname(file)))
    if (leftover.test(name)) await rm(join(dirname(file), name), { force: true });
}

/** The file appears whole, on disk and readable by its owner alone, or not at all. */
export async function writeBackup(
  file: string,
  { takenAt, isExact }: Pick<Backup, "takenAt" | "isExact">,
  entries: AsyncIterable<Entry>,
  { force = false, onProgress }: { force?: boolean; onProgress?: (text: string) => void },
): Promise<Contents> {
  await checkName(file, force);
  const tally = new Tally();
  const { counts } = tally;

  async function* lines(): AsyncIterable<string> {
    const hash = createHash("sha256");
    const hashed = (value: object): string => {
      const line = `${JSON.stringify(value)}\n`;
      hash.update(line);
      return line;
    };
    yield hashed({
      format: BACKUP_FORMAT,
      version: BACKUP_VERSION,
      takenAt: isoTime(takenAt),
      exact: isExact,
    });
    for await (const entry of entries) {
      tally.add(entry);
      if ("commit" in entry && entry.commit.version === 1) onProgress?.(`(match ${counts.matches})`);
      yield hashed(entry);
    }
    yield `${JSON.stringify({ end: { ...counts, sha256: hash.digest("hex") } })}\n`;
  }

  const partial = `${file}.${randomBytes(4).toString("hex")}.partial`;
  try {
    const packer = file.endsWith(".gz") ? createGzip() : new PassThrough();
    await pipeline(lines(), packer, createWriteStream(partial, { flags: "wx", mode: 0o600, flush: true }));
    await rename(partial, file);
    // The backup is good even in a folder that may be written to but not listed.
    await removeLeftovers(file).catch(() => undefined);
    return tally.contents;
  } catch (cause) {
    await rm(partial, { force: true }).catch(() => undefined);
    const error = cause as NodeJS.ErrnoException;
    throw error.syscall ? new Error(`Cannot write ${file}: ${reasonOf(error)}.`, { cause }) : cause;
  }
}
