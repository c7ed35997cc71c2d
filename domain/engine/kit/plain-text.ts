import { upperFirst } from "es-toolkit";
import type { GameEvent } from "../game.ts";
import { nameOf } from "../seats.ts";

// What players read of a game that has no `describeView` or `describeEvent` of its own.

type Fields = Readonly<Record<string, unknown>>;

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;
const isRecord = (value: unknown): value is Fields => isNested(value) && !Array.isArray(value);

/** `yourBid` as "your bid". */
function inWords(name: string): string {
  return name.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll("_", " ");
}

function entriesOf(fields: object): [string, unknown][] {
  return Object.entries(fields).filter(([, value]) => value !== undefined);
}

/** An object with a `seat` is about that player, so their name leads it. */
function ownerOf(fields: Fields): [lead: string, rest: Fields] {
  const { seat, ...rest } = fields;
  return typeof seat === "number" ? [nameOf(seat), rest] : ["", fields];
}

function joined(lead: string, text: string): string {
  return [lead, text].filter(Boolean).join(": ");
}

function describeFields(fields: Fields): string {
  return entriesOf(fields)
    .map(([name, value]) => `${inWords(name)} ${Array.isArray(value) ? describe(value) : bracketed(value)}`)
    .join("; ");
}

function bracketed(value: unknown): string {
  return isNested(value) ? `(${describe(value)})` : describe(value);
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return value.map(bracketed).join(", ") || "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string" || typeof value === "number") return String(value);
  if (!isRecord(value)) return "none";
  const [lead, rest] = ownerOf(value);
  return joined(lead, describeFields(rest)) || "none";
}

/** A line for each field, and for each item of a list of lists or objects. */
export function describeViewPlainly(view: unknown): string {
  return entriesOf(view as object)
    .flatMap(([name, value]) => {
      const label = `${upperFirst(inWords(name))}:`;
      return Array.isArray(value) && value.some(isNested)
        ? [label, ...value.map((item) => `  ${describe(item)}`)]
        : `${label} ${describe(value)}`;
    })
    .join("\n");
}

export function describeEventPlainly({ type, ...fields }: GameEvent): string {
  const [lead, rest] = ownerOf(fields);
  const details = describeFields(rest);
  return `${joined(lead, upperFirst(inWords(type)))}${details && ` (${details})`}.`;
}
