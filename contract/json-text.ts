import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { accepted, type Outcome, refused } from "../domain/engine/outcome.ts";
import { grouped } from "../domain/match/phrases.ts";
import { LIMITS } from "./limits.ts";

/** JSON as editors save it: UTF-8, or UTF-16 with a byte order mark. */
export function decodeText(bytes: Uint8Array): Outcome<string> {
  try {
    return accepted(new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes));
  } catch {
    return refused("it is not UTF-8 text. Save or send it as UTF-8");
  }
}

/** What a mark does to the depth of nesting. */
export function stepOf(mark: string | undefined): number {
  if (mark === "{" || mark === "[") return 1;
  return mark === "}" || mark === "]" ? -1 : 0;
}

/**
 * Where the next bracket, colon or comma outside a string is, or else the text's length. A tokenizer such as
 * jsonc-parser builds each token as it goes, and takes 390 MB for 10 MB of spaces. This takes no memory.
 */
export function nextMark(text: string, from = 0): number {
  let isInString = false;
  for (let index = from; index < text.length; index++) {
    const character = text[index];
    if (character === '"') isInString = !isInString;
    else if (isInString) index += character === "\\" ? 1 : 0;
    else if (character === ":" || character === "," || stepOf(character) !== 0) return index;
  }
  return text.length;
}

/** Asked before parsing, since three characters, `{},`, become 64 bytes, and later code may recurse. */
function namesWithinLimits(text: string, maxNesting: number, maxValues: number): Outcome<number> {
  let [depth, values, names] = [0, 0, 0];
  for (let at = nextMark(text); at < text.length; at = nextMark(text, at + 1)) {
    const mark = text[at];
    const step = stepOf(mark);
    if ((depth += step) > maxNesting) return refused(`it nests more than ${maxNesting} levels deep`);
    if ((step > 0 || mark === ",") && ++values > maxValues) return refused(tooManyValues(maxValues));
    // Outside strings, JSON has one colon for each name.
    if (mark === ":") names++;
  }
  return accepted(names);
}

export const tooManyValues = (most: number): string => `it holds more than ${grouped(most)} values`;

function hintFor(text: string): string {
  if (text.slice(0, 2).includes("\0")) return ". If it is UTF-16, give it a byte order mark, or use UTF-8";
  return /^[^"]*[“”]/.test(text.slice(0, 1000)) ? '. Use straight quotes (") in place of curly ones' : "";
}

/** As `parseJson`, with the number of names that the text gives. */
export function parseCountingNames(
  text: string,
  maxNesting: number,
  maxValues: number = LIMITS.jsonValues,
): Outcome<{ value: unknown; names: number }> {
  const names = namesWithinLimits(text, maxNesting, maxValues);
  if (!names.ok) return names;
  try {
    return accepted({ value: JSON.parse(text) as unknown, names: names.value });
  } catch (error) {
    const reason = (error as SyntaxError).message.replace(/\p{Cc}/gu, " ");
    return refused(`it is not JSON (${reason})${hintFor(text)}`);
  }
}

/** A refusal completes a sentence such as "The body cannot be read: …". */
export function parseJson(text: string, maxNesting: number, maxValues?: number): Outcome<unknown> {
  const json = parseCountingNames(text, maxNesting, maxValues);
  return json.ok ? accepted(json.value.value) : json;
}
