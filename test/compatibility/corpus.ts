import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";

/** `CORPUS` names a copy, in which a new edition can be tried out. */
export const CORPUS = process.env.CORPUS ?? fileURLToPath(new URL("../corpus", import.meta.url));

export const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

export function editionNames() {
  return existsSync(CORPUS)
    ? readdirSync(CORPUS)
        .filter((name) => /^\d+$/.test(name))
        .sort()
    : [];
}

/** What one release wrote. `bytes` gives a file as it is kept; `unpacked` and `json` give what it holds. */
export function editionOf(name, bytes) {
  const unpacked = (file) => (file.endsWith(".gz") ? gunzipSync(bytes(file)) : bytes(file));
  const json = (file) => JSON.parse(unpacked(file).toString());
  return { name, bytes, unpacked, json, ...json("manifest.json") };
}

export function editions() {
  return editionNames().map((name) => editionOf(name, (file) => readFileSync(join(CORPUS, name, file))));
}

/** The part of a reply that must never change. Wording may, and so may whatever a later release adds. */
export function lastingPart({
  version,
  status,
  waitingFor,
  deadlines,
  result,
  view,
  orders,
  decision,
  receipt,
}) {
  const asked = decision && {
    id: decision.id,
    kind: decision.kind,
    default: decision.default,
    options: decision.options.map(({ id }) => ({ id })),
  };
  return { version, status, waitingFor, deadlines, result, view, orders, decision: asked, receipt };
}
