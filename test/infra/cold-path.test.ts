import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { bundleFunctions } from "../../infra/bundles.ts";
import { loadedAtStart } from "../support/stack-bundle.ts";

/** Whatever is added here slows every cold start: import it at first use instead, unless a move needs it. */
const NEEDED_BY_A_MOVE = [
  /^@aws-sdk\/(?!client-)/,
  "@aws-sdk/client-dynamodb",
  /^@smithy\//,
  // The DynamoDB client's own.
  /^(@aws\/lambda-invoke-store|mnemonist|obliterator)$/,
  /^@aws-lambda-powertools\/(logger|metrics|commons)$/,
  "@exodus/bytes",
  "@middy/core",
  "@noble/hashes",
  "es-toolkit",
  "lru-cache",
  "safe-stable-stringify",
  "zod",
];

let folder;
beforeAll(() => void (folder = join(bundleFunctions(["api"], []), "api")));

const read = (file) => readFileSync(join(folder, file), "utf8");
const sourcesOf = (file) => JSON.parse(read(`${file}.map`)).sources;

test("a cold start loads only the libraries that a move needs", () => {
  const packages = loadedAtStart(folder)
    .flatMap(sourcesOf)
    .flatMap((source) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(source)?.[1] ?? []);
  expect(packages).toContain("@aws-sdk/client-dynamodb");
  const isNeeded = (name) => NEEDED_BY_A_MOVE.some((each) => each === name || each.test?.(name));
  expect([...new Set(packages)].filter((name) => !isNeeded(name))).toEqual([]);
});

test("of the games, a cold start loads only Bespin Brag", () => {
  const gamesIn = (files) =>
    new Set(files.flatMap(sourcesOf).flatMap((source) => /domain\/games\/([^/]+)\//.exec(source)?.[1] ?? []));
  expect(gamesIn(loadedAtStart(folder))).toEqual(new Set(["bespin-brag"]));
  expect(gamesIn(readdirSync(folder).filter((file) => file.endsWith(".mjs")))).toContain("swccg");
});
