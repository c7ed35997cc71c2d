import { execFile } from "node:child_process";
import { join } from "node:path";
import { bundleSimulation } from "../../scripts/simulation-bundle.js";
import { scratchFolder } from "../support/server-process.ts";
import { ensureNode } from "./runtime-setup.ts";

/** The simulation as `npm run simulate` runs it, with one edit to the source if one is given. */
export async function simulator(edit?) {
  const script = join(scratchFolder(), "simulation.cjs");
  await bundleSimulation(script, edit);
  const node = await ensureNode();
  return (flags) =>
    new Promise((resolve) => {
      const words = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
      execFile(node, ["--max-semi-space-size=64", script, ...words], (error, stdout, stderr) =>
        resolve({
          failure: error ? stderr || error.message : undefined,
          report: stdout && JSON.parse(stdout),
        }),
      );
    });
}
