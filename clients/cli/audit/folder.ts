import { statSync } from "node:fs";
import { opendir } from "node:fs/promises";
import { join } from "node:path";
import { reasonOf } from "../../../contract/file-errors.ts";
import { grouped, quoted } from "../../../domain/match/phrases.ts";
import { EXIT, Failure, progress } from "../terminal.ts";
import { exportIn } from "./inputs.ts";

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

/** Hidden files are what an archiver or a file manager left, such as `._match.json`. */
async function jsonFilesIn(folder: string): Promise<string[]> {
  const files: string[] = [];
  const entries = await opendir(folder).catch((error: NodeJS.ErrnoException) => {
    const why = error.code === "ENOTDIR" ? "it is no folder" : reasonOf(error);
    throw new Failure(`${quoted(folder)} cannot be used: ${why}.`, EXIT.usage);
  });
  for await (const entry of entries) {
    if (entry.name.startsWith(".")) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) for (const file of await jsonFilesIn(path)) files.push(file);
    else if (/\.json$/i.test(entry.name)) files.push(path);
  }
  return files;
}

/** Gives `read` each JSON file in a folder and below it, one at a time: its bytes, or why they cannot be had. */
export async function readEachFile(
  folder: string,
  label: string,
  read: (file: string, content: Buffer | Failure) => void,
): Promise<void> {
  const files = (await jsonFilesIn(folder)).sort();
  if (files.length === 0) throw new Failure(`${quoted(folder)} holds no .json file.`, EXIT.usage);
  const line = progress(label);
  for (const [index, file] of files.entries()) {
    line.update(`${grouped(index + 1)} of ${grouped(files.length)}`);
    read(file, await exportIn(file).catch((failure: Failure) => failure));
  }
  line.done();
}
