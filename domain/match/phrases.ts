import { dropWhile } from "es-toolkit";

const QUOTED_CHARACTERS = 80;

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** 1,234,567. Not `toLocaleString`, whose first call adds a tenth to a cold start. */
export function grouped(number: number): string {
  return String(number).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Someone's input, fit to be echoed in a message: short, and with control characters spelled out. */
export function quoted(text: string): string {
  const characters = Array.from(text.slice(0, 2 * QUOTED_CHARACTERS + 1));
  const short =
    characters.length > QUOTED_CHARACTERS ? `${characters.slice(0, QUOTED_CHARACTERS).join("")}…` : text;
  return printable(JSON.stringify(short));
}

/** Spells out the characters that could steer a terminal, or turn a line around. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The two largest units, such as "2 days 3 hours". */
export function duration(milliseconds: number): string {
  let seconds = Math.max(0, Math.round(milliseconds / 1000));
  const parts = Object.entries({ day: 86_400, hour: 3600, minute: 60, second: 1 }).map(([unit, size]) => {
    const count = Math.floor(seconds / size);
    seconds -= count * size;
    return { count, unit };
  });
  const [largest, next] = dropWhile(parts, ({ count }) => count === 0);
  const shown = largest ? [largest, ...(next?.count ? [next] : [])] : parts.slice(-1);
  return shown.map(({ count, unit }) => counted(count, unit)).join(" ");
}
