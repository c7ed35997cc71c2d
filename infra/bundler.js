// A program of its own, in plain JavaScript: constructs are synchronous, and esbuild's plugins are not.
// Usage: node bundler.js FOLDER '{"names": [FUNCTION, …], "games": [PATH, …]}'
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { REQUIRE_BANNER } from "../contract/require-banner.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const [folder = "", request = "{}"] = process.argv.slice(2);
/** @type {{ names: string[], games: string[] }} */
const { names, games } = JSON.parse(request);

/** @type {import("esbuild").Plugin} */
const extraGames = {
  name: "extra-games",
  setup(bundle) {
    const imports = games.map((path, index) => `import game${index} from ${JSON.stringify(path)};`);
    const list = games.map((_, index) => `game${index}`).join(", ");
    bundle.onLoad({ filter: /functions[\\/]lambda[\\/]extra-games\.ts$/ }, () => ({
      contents: `${imports.join("\n")}\nexport const EXTRA_GAMES = [${list}];`,
    }));
  },
};

/**
 * esbuild makes a chunk for each combination of lazy parts that shares code, and each chunk slows a cold start.
 * If our lazy parts and the SDK's import the whole function, it starts from one chunk and not twenty.
 * @param {string} entry
 * @returns {import("esbuild").Plugin}
 */
const oneSharedChunk = (entry) => ({
  name: "one-shared-chunk",
  setup({ onResolve, onLoad, resolve }) {
    onResolve({ filter: /^@(aws-sdk|smithy)\/|\.ts$/ }, async ({ kind, path, resolveDir }) => {
      // `export *` leaves out a default export, which a game's own lazy parts may have.
      const isKnown = path.startsWith("@") || resolveDir.startsWith(join(ROOT, "functions"));
      if (kind !== "dynamic-import" || !isKnown) return undefined;
      const file = await resolve(path, { kind: "import-statement", resolveDir });
      return { namespace: "lazy", path: relative(ROOT, file.path), errors: file.errors };
    });
    onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./${entry}"; export * from ${JSON.stringify(join(ROOT, path))};`,
      resolveDir: ROOT,
    }));
  },
});

/** @satisfies {import("esbuild").BuildOptions} */
const OPTIONS = {
  absWorkingDir: ROOT,
  // Nothing is written there. It keeps the paths in source maps, and so the assets' hashes, the same everywhere.
  outdir: ROOT,
  write: false,
  bundle: true,
  platform: "node",
  target: "node24",
  format: "esm",
  outExtension: { ".js": ".mjs" },
  // The SDK's ES modules can be tree-shaken, and its CommonJS cannot.
  mainFields: ["module", "main"],
  banner: { js: REQUIRE_BANNER },
  // A game gets our copies, wherever its file is: an alias is looked up from the working directory.
  alias: { "turnpost/kit": "./domain/engine/kit/kit.ts", zod: "zod" },
  // As with `--game`, a package that a game's own folder lacks is looked for among ours.
  nodePaths: createRequire(import.meta.url).resolve.paths("chess.js") ?? [],
  plugins: [extraGames],
  logLevel: "error",
};

/** @param {string} name @returns {Promise<void>} */
async function bundleFunction(name) {
  const entry = `functions/${name}/index.ts`;
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: [entry],
    plugins: [extraGames, oneSharedChunk(entry)],
    splitting: true,
    minify: true,
    sourcemap: true,
    sourcesContent: false,
  });
  mkdirSync(join(folder, name), { recursive: true });
  for (const { path, contents } of outputFiles) writeFileSync(join(folder, name, basename(path)), contents);
}

/** An installed package has the web client ready built, and not the tools that build it. @returns {Promise<void>} */
async function addWebClient() {
  const [target, builder] = [join(folder, "set-up", "web"), join(ROOT, "scripts", "build-web.js")];
  if (ROOT.includes(`${sep}node_modules${sep}`) || !existsSync(builder)) {
    return cpSync(join(ROOT, "dist", "web"), target, { recursive: true });
  }
  const { buildWeb } = await import(pathToFileURL(builder).href);
  await buildWeb(target);
}

/** A game that cannot be loaded would stop every function, so it stops the deployment instead. @returns {Promise<void>} */
async function checkGames() {
  const contents = `import { EXTRA_GAMES } from "./functions/lambda/extra-games.ts";
    import { checkGames } from "./infra/check-games.ts";
    checkGames(EXTRA_GAMES, ${JSON.stringify(games)});`;
  const { outputFiles } = await build({
    ...OPTIONS,
    stdin: { contents, resolveDir: ROOT },
    target: "node20",
  });
  const check = join(folder, "check-games.mjs");
  writeFileSync(check, outputFiles[0]?.contents ?? "");
  await import(pathToFileURL(check).href);
}

try {
  if (games.length > 0) await checkGames();
  await Promise.all([...names.map(bundleFunction), names.includes("set-up") && addWebClient()]);
} catch (error) {
  // esbuild has printed its own errors.
  if (!(error instanceof Error && "errors" in error)) console.error(String(error));
  process.exitCode = 1;
}
