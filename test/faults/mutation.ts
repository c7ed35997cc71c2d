import { diceOf } from "../simulation/dice.ts";

/** `FUZZ_FACTOR=10` tries ten times as many cases. */
export const FACTOR = Number(process.env.FUZZ_FACTOR ?? 1);
const ODD_TEXT = [
  '"',
  "\\",
  "{",
  "}",
  "[",
  "]",
  ",",
  ":",
  "\n",
  "\r",
  "\0",
  "\ufeff",
  "\u001b[2J",
  "\\ud800",
  "é",
];
const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  0.5,
  1e308,
  2 ** 53,
  "",
  "__proto__",
  "constructor",
  "x".repeat(5000),
  [],
  {},
  [[]],
];

/** What a disk, a network or an editor might do to a file. */
export function withBytesChanged(dice, text) {
  const bytes = Buffer.from(text);
  const from = dice.below(bytes.length);
  const [before, part, after] = [0, from, from + dice.span(200)].map((start, index, starts) =>
    bytes.subarray(start, starts[index + 1]),
  );
  return Buffer.concat(
    dice.pick([
      [before],
      [before, after],
      [before, part, part, after],
      [before, Buffer.from(dice.pick(ODD_TEXT)), part, after],
      [before, Buffer.from([dice.below(256)]), bytes.subarray(from + 1)],
    ]),
  );
}

function placesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

/** Still JSON, so that it gets past the first check. */
export function withValueChanged(dice, text) {
  const json = JSON.parse(text);
  const places = placesIn(json);
  const [holder, key] = dice.pick(places);
  const [donor, donorKey] = dice.pick(places);
  holder[key] = structuredClone(
    dice.pick([undefined, donor[donorKey], dice.pick(ODD_VALUES), dice.pick(ODD_VALUES)]),
  );
  return JSON.stringify(json);
}

/** Gives `check` the bytes of one damaged copy of a text for each seed, and names the seed that fails. */
export async function fuzz(text, seeds, check, changeValue = withValueChanged) {
  for (let seed = 1; seed <= seeds * FACTOR; seed++) {
    const dice = diceOf(seed);
    try {
      await check(dice.chance(0.4) ? withBytesChanged(dice, text) : Buffer.from(changeValue(dice, text)));
    } catch (cause) {
      throw new Error(`Seed ${seed} failed: ${cause.message}`, { cause });
    }
  }
}
