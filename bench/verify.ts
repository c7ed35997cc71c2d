// Exports and verifies a match that runs to each game's turn limit, and one a quarter as long.
// Each step is a process of its own, so that its peak memory is its own.
import { execFileSync } from "node:child_process";
import * as crypto from "node:crypto";
import { createWriteStream, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { verifyExport } from "../contract/audit/verify.ts";
import { required } from "../domain/engine/outcome.ts";
import { BUILT_IN_GAMES } from "../domain/games/built-in.ts";
import { jsonLogger } from "../functions/adapters/logger.ts";
import { openDatabase } from "../functions/adapters/sqlite/database.ts";
import { exportOf } from "../functions/use-cases/audit/export.ts";
import { loadMatch } from "../functions/use-cases/matches/load.ts";
import type { Ports } from "../functions/use-cases/ports/ports.ts";
import { databaseFile } from "../local/data-folder.ts";
import { machineOf } from "../local/machine.ts";
import { operate, operatorSite, orThrow } from "../local/operator.ts";
import { playLongMatch } from "./verify-longest.ts";

const MOST_TURNS: Record<string, number> = { "bespin-brag": 10_000, swccg: 1000 };

interface Cost {
  readonly commits: number;
  readonly seconds: number;
  readonly peakMb: number;
}

const exportFile = (folder: string): string => join(folder, "export.json");

/** Each gives the number of commits. */
const STEPS = {
  export: (folder: string, id: string): Promise<number> =>
    operate({ data: folder }, async (ports) => {
      const { match } = required(await loadMatch(ports, id), "match");
      const publish = (name: string, parts: AsyncIterable<string>): Promise<string> =>
        pipeline(parts, createWriteStream(exportFile(folder))).then(() => name);
      const exported = orThrow(await exportOf({ ...ports, downloads: { publish } }, match));
      if ("document" in exported) writeFileSync(exportFile(folder), JSON.stringify(exported.document));
      return match.version;
    }),
  async verify(folder: string): Promise<number> {
    const { verdict, summary, match } = verifyExport(readFileSync(exportFile(folder)), {
      games: BUILT_IN_GAMES,
      crypto,
    });
    if (verdict !== "sound") throw new Error(summary);
    return required(match, "match").commits;
  },
};

/** Processor time, which other work on the machine disturbs less than the time on the wall. */
async function runStep(step: keyof typeof STEPS, folder: string, id: string): Promise<Cost> {
  const before = process.cpuUsage();
  const commits = await STEPS[step](folder, id);
  const { user, system } = process.cpuUsage(before);
  // Linux hands a parent's maxRSS down to its child, so its own mark is read where there is one.
  const status = process.platform === "linux" ? readFileSync("/proc/self/status", "utf8") : "";
  const peakKb = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
  return { commits, seconds: (user + system) / 1e6, peakMb: peakKb / 1024 };
}

function costOf(step: keyof typeof STEPS, folder: string, id: string): Cost {
  const words = [fileURLToPath(import.meta.url), step, folder, id];
  return JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8" })) as Cost;
}

async function measure(folder: string): Promise<void> {
  const database = openDatabase(databaseFile(folder));
  // Nothing here needs to survive a power cut.
  database.first("PRAGMA synchronous = OFF");
  const ports: Ports = machineOf({
    database,
    site: operatorSite(20),
    logger: jsonLogger("error"),
    now: Date.now,
  }).ports;
  const rows = [];
  for (const game of (await ports.games.catalog()).latest) {
    const most = required(MOST_TURNS[game.id], `turn limit of ${game.id}`);
    for (const turns of [most / 4, most]) {
      const id = await playLongMatch(ports, game, turns);
      const [exported, verified] = [costOf("export", folder, id), costOf("verify", folder, id)];
      rows.push({
        game: game.id,
        turns,
        commits: exported.commits,
        "file MB": Number((statSync(exportFile(folder)).size / 1e6).toFixed(1)),
        "export s": Number(exported.seconds.toFixed(2)),
        "export MB": Math.round(exported.peakMb),
        "verify s": Number(verified.seconds.toFixed(2)),
        "verify MB": Math.round(verified.peakMb),
      });
    }
  }
  database.close();
  console.log(`${cpus()[0]?.model ?? "Unknown processor"}, Node ${process.version}`);
  console.table(rows);
}

const [step, folder = "", id = ""] = process.argv.slice(2);
if (step === "export" || step === "verify") {
  console.log(JSON.stringify(await runStep(step, folder, id)));
} else {
  const scratch = mkdtempSync(join(tmpdir(), "turnpost-bench-"));
  await measure(scratch).finally(() => rmSync(scratch, { recursive: true }));
}
