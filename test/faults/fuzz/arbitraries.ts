import fc from "fast-check";
import { expect } from "vitest";
import { diceOf } from "../../simulation/dice.ts";
import { FACTOR, withBytesChanged, withValueChanged } from "../mutation.ts";

/** Seeded. Nothing is shrunk, since most checks play on at one table. */
export function forAll(arbitraries, runs, check) {
  const settings = { seed: 1, numRuns: runs * FACTOR, endOnFailure: true, includeErrorInReport: true };
  return fc.assert(fc.asyncProperty(...arbitraries, check), settings);
}

export function expectShortAndPlain(message) {
  expect(message).toMatch(/\w/);
  expect(message.length).toBeLessThan(3000);
  expect(message.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
}

const ODD_WORDS = [
  ...String.raw`0 -1 1e9 99999999999999999999 ٣ ２ # #1 x ×3 ( ) [ * \ / - -> : ; , . ? " ' $& %s {seat:0} {seat:99}`.split(
    " ",
  ),
  ..."__proto__ constructor toString if then and or to all not default".split(" "),
  ...[
    "",
    " ",
    "\t",
    "\n",
    "\r",
    "\0",
    "\u00a0",
    "\u202e",
    "\u0301",
    "\ud800",
    "\u001b[2J",
    "İ",
    "ß",
    "♞",
    "🎲",
  ],
];

/** What a person might type for one of `samples`: it, a slip in it, its words in any order, or a few of them over and over. */
export function wordingOf(samples, longest = 1000) {
  const sample = fc.constantFrom(...samples);
  const known = fc.constantFrom(...samples.flatMap((text) => text.split(/\s+/)));
  const word = fc.oneof(
    { weight: 6, arbitrary: known },
    { weight: 2, arbitrary: fc.constantFrom(...ODD_WORDS) },
    { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 4 }) },
  );
  const words = (maxLength) =>
    fc
      .tuple(fc.array(word, { minLength: 1, maxLength }), fc.constantFrom(" ", " ", " ", "", ", "))
      .map(([list, gap]) => list.join(gap));
  const slip = fc.tuple(sample, fc.nat(), fc.nat(3), word).map(([text, place, cut, added]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + added + text.slice(at + cut);
  });
  const repeated = fc
    .tuple(words(2), words(3), fc.constantFrom("", " "), word)
    .map(([start, middle, gap, end]) => `${start} `.padEnd(longest - end.length, middle + gap) + end);
  return fc.oneof(sample, sample, slip, slip, words(3), words(10), repeated);
}

/** The bytes of a JSON text with one value, or a few bytes, changed. */
export function damageTo(text) {
  return fc.noBias(fc.nat()).map((seed) => {
    const dice = diceOf(seed);
    return dice.chance(0.3) ? withBytesChanged(dice, text) : Buffer.from(withValueChanged(dice, text));
  });
}
