import { differences, shown } from "../difference.ts";

/** Freezes in place, so that any later write throws. What is frozen already is taken to be so throughout. */
export function deepFreeze<Value>(value: Value): Value {
  // Only data: a decision holds a schema, which fills in its own caches.
  const isData =
    typeof value === "object" && value !== null && (Array.isArray(value) || isPlainObject(value));
  if (isData && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** Equality of JSON values, in any key order. A field that is undefined counts as absent; a Map or NaN equals nothing. */
export function sameData(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || one === null || other === null)
    return one === other;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, index) => sameData(item, other[index]));
  }
  if (!isPlainObject(one) || !isPlainObject(other)) return false;
  for (const key in one) if (!sameData(one[key], other[key])) return false;
  for (const key in other) if (!(key in one) && other[key] !== undefined) return false;
  return true;
}

function isPlainObject(value: object): value is Record<string, unknown> {
  return Object.getPrototypeOf(value) === Object.prototype;
}

export function survivesJson(value: unknown): boolean {
  return sameData(value, throughJson(value));
}

/** The first place where two values differ, such as `view.hands.1: 3 against 4`. Undefined if they are the same. */
export function difference(one: unknown, other: unknown, name?: string): string | undefined {
  if (sameData(one, other)) return undefined;
  // What JSON cannot hold, such as a Map, may differ in no place that can be named.
  const [first = { path: [], one, other }] = differences(one, other);
  const path = name ? [name, ...first.path] : first.path;
  return `${path.join(".")}: ${shown(first.one)} against ${shown(first.other)}`;
}
