import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "./install.js";

/** @typedef {{ file: string, find: string | RegExp, replacement: string }} Edit */

/**
 * The simulation as one script. Nothing in it is loaded at run time, since a load takes real time,
 * and the order of events would then depend on more than the seed.
 * @param {string} outfile
 * @param {Edit} [edit] A change to one source file, in the bundle only: how the tests plant a bug.
 * @returns {Promise<void>}
 */
export async function bundleSimulation(outfile, edit) {
  await build({
    entryPoints: [join(ROOT, "test/simulation/main.ts")],
    outfile,
    bundle: true,
    platform: "node",
    format: "cjs",
    target: "node20",
    supported: { "dynamic-import": false },
    logLevel: "error",
    plugins: edit ? [withEdit(edit)] : [],
  });
}

/**
 * @param {Edit} edit
 * @returns {import("esbuild").Plugin}
 */
export function withEdit({ file, find, replacement }) {
  const source = readFileSync(join(ROOT, file), "utf8");
  const contents = source.replace(find, replacement);
  if (contents === source) throw new Error(`${file} no longer holds ${String(find)}.`);
  return {
    name: "edit",
    setup: (bundler) =>
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        path === join(ROOT, file) ? { contents, loader: "ts" } : undefined,
      ),
  };
}
