import { setImmediate } from "node:timers/promises";
import { parseArgs } from "node:util";
import { simulate } from "./simulate.ts";

const HELP = `Usage: npm run -s simulate -- [--seed FIRST] [--step SIZE] [--seeds COUNT | --moves COUNT] [--storms COUNT] [--minutes MOST]
Runs one seed after another (every fifth has a tournament), and prints the totals as JSON. It stops at the first failure.`;
const PROGRESS_MS = 60_000;

function readFlags() {
  const number = { type: "string" };
  const options = {
    seed: number,
    step: number,
    seeds: number,
    moves: number,
    storms: number,
    minutes: number,
  };
  const flags = Object.entries(parseArgs({ options }).values).map(([name, text]) => {
    if (!/^\d{1,9}$/.test(text)) throw new Error(`--${name} takes a whole number.`);
    return [name, Number(text)];
  });
  return Object.fromEntries(flags);
}

async function run({
  seed: first = 1,
  step = 1,
  moves = Infinity,
  seeds = moves < Infinity ? Infinity : 1,
  storms = 2,
  minutes = Infinity,
}) {
  const report = { seeds: 0, totals: { moves: 0 }, commands: {}, faults: {} };
  let shownAt = 0;
  while (report.seeds < seeds && report.totals.moves < moves && performance.now() < minutes * 60_000) {
    const seed = first + step * report.seeds;
    const outcome = await simulate(seed, storms).catch((error) => {
      console.error(
        `Seed ${seed} failed. ${error.message}\nRepeat it: npm run -s simulate -- --seed ${seed} --storms ${storms}`,
      );
      process.exitCode = 1;
    });
    if (!outcome) break;
    // A run never lets real timers fire, and those of its crashed instances would keep it in memory.
    await setImmediate();
    report.seeds++;
    report.lastFingerprint = outcome.fingerprint;
    for (const part of ["totals", "commands", "faults"]) {
      for (const [name, count] of Object.entries(outcome[part]))
        report[part][name] = (report[part][name] ?? 0) + count;
    }
    if (performance.now() < shownAt + PROGRESS_MS) continue;
    shownAt = performance.now();
    console.error(`${report.seeds} seeds, ${report.totals.moves} moves`);
  }
  const { user, system } = process.cpuUsage();
  console.log(JSON.stringify({ ...report, cpuSeconds: Math.round((user + system) / 1e6) }, undefined, 2));
}

try {
  void run(readFlags());
} catch (error) {
  console.error(`${error.message}\n${HELP}`);
  process.exitCode = 2;
}
