import { configure } from "safe-stable-stringify";

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json | undefined };

// Strict, it throws at NaN, Infinity and functions. It sorts keys and spells numbers and strings as the RFC does.
const stringify = configure({ strict: true, circularValue: TypeError });

/** RFC 8785: one text for one value, whatever the order of its keys. */
export function canonicalJson(value: unknown): string {
  const text = stringify(value);
  if (text === undefined) throw new TypeError("The value has no JSON form.");
  return text;
}
