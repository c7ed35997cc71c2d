// Loaded into a spawned server or command with `node --import`, so that the product needs no flag that makes deals
// predictable. A match's seed and a player's entropy have 32 bytes; ids and idempotency keys stay random.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import process from "node:process";

const SEEDED_BYTES = 32;
const draws = new Map();

/** For a process that serves one test file after another. */
export const dealAfresh = () => draws.clear();

/** Each caller has its own stream, so that a key made in the background cannot shift the deals. */
function seededBytes() {
  const caller = /at (\S+) \(/.exec(new Error().stack.split("\n")[4])?.[1];
  draws.set(caller, (draws.get(caller) ?? 0) + 1);
  return crypto
    .createHash("sha256")
    .update(`${process.env.TEST_DEALS} ${caller} ${draws.get(caller)}`)
    .digest();
}

const { randomBytes } = crypto;
crypto.randomBytes = (size, ...rest) =>
  size === SEEDED_BYTES && rest.length === 0 ? seededBytes() : randomBytes(size, ...rest);
syncBuiltinESMExports();

const getRandomValues = globalThis.crypto.getRandomValues.bind(globalThis.crypto);
globalThis.crypto.getRandomValues = (values) =>
  values.byteLength === SEEDED_BYTES ? Object.assign(values, seededBytes()) : getRandomValues(values);
