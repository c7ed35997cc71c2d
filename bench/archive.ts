// The auditor's three commands on a club, and on one with ten times the matches. Each runs as its own process.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { required } from "../domain/engine/outcome.ts";
import { jsonLogger } from "../functions/adapters/logger.ts";
import { openDatabase } from "../functions/adapters/sqlite/database.ts";
import { OUTAGE_AFTER_SECONDS } from "../functions/use-cases/matches/outages.ts";
import { databaseFile } from "../local/data-folder.ts";
import { machineOf } from "../local/machine.ts";
import { operatorSite } from "../local/operator.ts";
import { ROOT, scratchFolder } from "./support/root.ts";
import { playLongMatch } from "./verify-longest.ts";

const CLUB_SIZES = [300, 3000];
const TURNS = 10;

/**
 * `heldMb` is the most that was left after a full collection, which is what a command really keeps. The
 * resident peak also has the garbage that Node lets pile up. Linux hands a parent's maxRSS down to its
 * child, so the child reads its own mark.
 */
const REPORT_COST = `data:text/javascript,import { readFileSync } from "node:fs";
let held = 0;
if (globalThis.gc) setInterval(() => {
  gc();
  held = Math.max(held, process.memoryUsage().heapUsed);
}, 400).unref();
process.on("exit", () => console.error(JSON.stringify({
  seconds: (process.cpuUsage().user + process.cpuUsage().system) / 1e6,
  heldMb: held / 2 ** 20,
  peakMb: /VmHWM:\\s*(\\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1] / 1024,
})));`;

type Cost = Record<"seconds" | "heldMb" | "peakMb", number>;

function costOf(flags: readonly string[], words: readonly string[]): Cost {
  const command = [...flags, "--import", REPORT_COST, join(ROOT, "dist/cli.js"), ...words];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stderr) as Cost;
}

export async function measureArchive(): Promise<object[]> {
  const data = scratchFolder();
  const folder = join(data, "exports");
  const database = openDatabase(databaseFile(data));
  // Nothing here needs to survive a power cut.
  database.first("PRAGMA synchronous = OFF");
  const site = operatorSite(OUTAGE_AFTER_SECONDS.machine);
  const { ports } = machineOf({ database, site, logger: jsonLogger("error"), now: Date.now });
  const game = required(
    (await ports.games.catalog()).latest.find(({ id }) => id === "bespin-brag"),
    "game",
  );
  const commands = {
    "export-all": ["operator", "export-all", folder, "--data", data],
    verify: ["verify", folder],
    stats: ["stats", folder],
  };

  const rows = [];
  let played = 0;
  for (const matches of CLUB_SIZES) {
    for (; played < matches; played++) await playLongMatch(ports, game, TURNS);
    for (const [command, words] of Object.entries(commands)) {
      const { seconds, peakMb } = costOf([], words);
      const { heldMb } = costOf(["--expose-gc"], words);
      rows.push({
        command,
        matches,
        "processor seconds": Number(seconds.toFixed(1)),
        "MB held": Number(heldMb.toFixed(1)),
        "MB resident": Math.round(peakMb),
      });
    }
  }
  database.close();
  return rows;
}
