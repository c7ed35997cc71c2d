import canonicalize from "canonicalize";
import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson } from "../../../domain/engine/json.ts";

// The package `canonicalize` implements RFC 8785, and wrote every commit of release 0.1.0.

const AWKWARD = [
  "",
  "9",
  "10",
  "-1",
  "__proto__",
  "toJSON",
  "length",
  "é",
  "\ufb33",
  "😀",
  "\ud83d",
  "\udc00",
  "\u2028",
  "\u007f",
  '"\\\n\0',
];
const text = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary" }), fc.string());
const number = fc.oneof(
  fc.constantFrom(-0, 0.5, 3.14, 0.1 + 0.2, 1e-7, 1e21, 2 ** 53),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(text, number, fc.constantFrom(null, true, false, undefined)),
    fc.array(tie("value"), { maxLength: 5 }),
    fc.dictionary(text, tie("value"), { maxKeys: 6 }),
  ),
}));

test("canonical JSON is that of RFC 8785, for awkward keys, text and numbers", () => {
  fc.assert(
    fc.property(value, (given) => canonicalJson([given]) === canonicalize([given])),
    { seed: 1, numRuns: 3000 },
  );
});

test("so it is for long text and many keys", () => {
  const keys = Array.from({ length: 300 }, (_, index) => `${AWKWARD[index % AWKWARD.length]}${300 - index}`);
  const given = Object.fromEntries(keys.map((key) => [key, key.repeat(2000)]));
  expect(canonicalJson(given)).toBe(canonicalize(given));
});

test("what JSON cannot hold throws", () => {
  const circle = { next: [] };
  circle.next.push(circle);
  for (const given of [undefined, NaN, [Infinity], { count: 1n }, { call() {} }, circle])
    expect(() => canonicalJson(given)).toThrow();
});
