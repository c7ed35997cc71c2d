import { attempt } from "es-toolkit";

const PREFIX = "turnpost:";

/** Stands in where the browser refuses storage, so that a visit still works until the tab closes. */
const fallback = new Map<string, string>();

export function recall(key: string): unknown {
  try {
    const text = fallback.get(key) ?? localStorage.getItem(PREFIX + key);
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Undefined forgets the key. */
export function remember(key: string, value: unknown): void {
  fallback.delete(key);
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    if (value !== undefined) fallback.set(key, JSON.stringify(value));
  }
}

/** The keys that begin so. */
export function keysWith(start: string): string[] {
  const [, stored] = attempt(() => Object.keys(localStorage));
  const keys = (stored ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...fallback.keys(), ...keys].filter((key) => key.startsWith(start));
}
