import { rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { withEdit } from "../../scripts/simulation-bundle.js";
import { ROOT } from "../support/server-process.ts";
import { killRounds } from "./kill-rounds.ts";

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 3);

test(
  `${ROUNDS} rounds of kill -9 under load lose no acknowledged move and no owed notice`,
  { timeout: ROUNDS * 60_000 },
  async () => {
    const totals = await killRounds(ROUNDS);
    expect(totals.moves).toBeGreaterThan(10 * ROUNDS);
    expect(totals.typedMoves).toBeGreaterThan(ROUNDS);
    expect(totals.tournaments).toBeGreaterThan(0);
    expect(totals.socketMessages).toBeGreaterThanOrEqual(ROUNDS);
    if (process.env.KILL_ROUNDS) console.log(totals);
  },
);

test.each([
  {
    bug: "a typed move is written late",
    file: "matches/append.ts",
    find: "ports.log.append(",
    replacement: `((commit) => commit.body.includes('"input"')
      ? Boolean(setTimeout(() => ports.log.append(commit), 60_000)) : ports.log.append(commit))(`,
    invariant: "An acknowledged move is kept",
  },
  {
    bug: "a tournament's match is doubled",
    file: "hosting/tournament-jobs.ts",
    find: /await startMatch\(ports, tournament, match,(.*)/,
    replacement: "$& await startMatch(ports, tournament, match.slice(0, -4) + '0000',$1",
    invariant: "Each match of a tournament exists once",
  },
  {
    bug: "a socket is told too early",
    file: "notices/live.ts",
    find: "version: match.version",
    replacement: "version: match.version + 100",
    invariant: "A socket hears only of what is kept",
  },
])("it is caught when $bug", async ({ file, invariant, ...edit }) => {
  // Beside the built one, so that it finds the same packages and files.
  const outfile = join(ROOT, `dist/planted-${process.pid}.js`);
  onTestFinished(() => rmSync(outfile, { force: true }));
  await build({
    entryPoints: [join(ROOT, "clients/cli/main.ts")],
    outfile,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    plugins: [withEdit({ ...edit, file: `functions/use-cases/${file}` })],
  });
  await expect(killRounds(1, outfile)).rejects.toThrow(invariant);
});
