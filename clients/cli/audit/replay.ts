import * as crypto from "node:crypto";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { readExport } from "../../../contract/audit/read-export.ts";
import { replayClaimed } from "../../../contract/audit/replay.ts";
import { verifyClaimed } from "../../../contract/audit/verify.ts";
import type { Replay } from "../../../domain/audit/replay.ts";
import type { Viewer } from "../../../domain/engine/seats.ts";
import { EXIT, Failure, harmless, print, printError } from "../terminal.ts";
import { CSV_HEADING, csvRows } from "./csv.ts";
import { exportIn, gamesWith } from "./inputs.ts";
import { headingLines, oneLine, stepLines, tableLines } from "./transcript.ts";

export interface ReplayFlags {
  readonly as: Viewer;
  readonly from?: number;
  readonly to?: number;
  readonly at?: number;
  readonly step?: true;
  readonly csv?: true;
  readonly game: string[];
}

interface Range {
  readonly from: number;
  readonly to: number;
}

export async function replay(file: string, flags: ReplayFlags): Promise<void> {
  if (flags.step && file === "-") throw new Failure("--step reads your keys, so name a file.", EXIT.usage);
  const opened = await open(file, flags.game);
  const range = rangeOf(opened, flags);
  const viewer = flags.as;
  // A reader such as `head` may stop before we do.
  process.stdout.on("error", (error: NodeJS.ErrnoException) =>
    process.exit(error.code === "EPIPE" ? undefined : EXIT.failed),
  );

  if (flags.csv) await write(CSV_HEADING);
  else print(...headingLines(opened, viewer));
  if (flags.step) return stepThrough(opened, viewer, range);

  for (let version = range.from; version <= range.to; version++) {
    const step = opened.step(version, viewer);
    await write(flags.csv ? csvRows(opened, step) : `${harmless(stepLines(opened, step).join("\n"))}\n`);
  }
  if (!flags.csv) print(...tableLines(opened, range.to, viewer));
}

/** A file that is not sound is still shown, since that is what an auditor then wants to read. */
async function open(file: string, gameFiles: readonly string[]): Promise<Replay> {
  const games = await gamesWith(gameFiles);
  const claimed = readExport(await exportIn(file));
  if (!claimed.ok) throw new Failure(`${file}: This is no Turnpost export: ${claimed.problem}.`, EXIT.usage);
  const { verdict, summary } = verifyClaimed(claimed.value, { games, crypto });
  if (verdict !== "sound") {
    printError(oneLine(summary));
    process.exitCode = EXIT.failed;
  }
  const opened = replayClaimed(claimed.value, games);
  if (!opened.ok) throw new Failure(opened.problem);
  return opened.value;
}

function rangeOf({ lastVersion, names }: Replay, flags: ReplayFlags): Range {
  const { at, from = at ?? 1, to = at ?? lastVersion } = flags;
  if (typeof flags.as === "number" && flags.as >= names.length) {
    throw new Failure(`This match has seats 0 to ${names.length - 1}.`, EXIT.usage);
  }
  if (Math.max(from, to) > lastVersion)
    throw new Failure(`This match has versions 1 to ${lastVersion}.`, EXIT.usage);
  if (from > to) throw new Failure("--from cannot be later than --to.", EXIT.usage);
  return { from, to };
}

async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

async function stepThrough(opened: Replay, viewer: Viewer, { from, to }: Range): Promise<void> {
  function show(version: number): number {
    print(...stepLines(opened, opened.step(version, viewer)), ...tableLines(opened, version, viewer), "");
    process.stderr.write(`[${version} of ${to}] Enter: next, b: back, a number: that version, q: quit > `);
    return version;
  }
  let version = show(from);
  const keys = createInterface({ input: process.stdin, terminal: false });
  for await (const line of keys) {
    const typed = line.trim().toLowerCase();
    if (typed === "q" || (typed === "" && version === to)) break;
    const step = typed === "" ? 1 : typed === "b" ? -1 : 0;
    const wanted = /^\d+$/.test(typed) ? Number(typed) : version + step;
    version = show(Math.min(to, Math.max(from, wanted)));
  }
  process.stdin.destroy();
  process.stderr.write("\n");
}
