import { MAIL_LIMITS } from "../mail/limits.ts";
import { FIRST_LINE } from "../mail/layout.ts";

/** With the quotes, which in a long thread hold every earlier mail. */
export const MAX_LINES = 50_000;
/** No program wraps a line that is shorter than this. */
const NARROWEST_WRAP = 60;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffc]/g;

const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;
const BLANK_LINES = /(?:\r\n|\r(?!\n)|[\n\u2028\u2029])\s*[\n\r\u2028\u2029]/g;
const QUOTED = /^[>＞|]/;
const SIGNATURE = /^(--|—)$/;
const RULE = /^(_{8}|-{8}|[-_=]{2,9} ?\p{L}[^-_=]{2,60}[-_=]{2})/u;
const FIELD = /^\*?\p{L}[\p{L}\p{M} -]{0,20}[:：]/u;
const SENDER = /@|turnpost/i;
const DATE = /\b(19|20)\d\d(?!\d)|\d:\d\d|\d[./-]\d\d?[./-]\d/;
/** "Orders for Spring 1901:" has a year, but introduces no quote. */
const HEADING = /^(?!.*turnpost)(?!.*wrote:$)[\p{L}' ,-]*\d{4}[\p{L} ]*:$/iu;
const WROTE = /(wrote|writes|schrieb|écrit|escribió|scritto|escreveu|schreef|skrev) ?:$/i;
/** Some phones put the attribution on the reply's last line. */
const JOINED_ATTRIBUTION = /(?<=\S) ?On (?=\d|[A-Z][a-z]{2,8},? )(?=.{10,200}wrote:$)/;

/** Whether a program may have broken one line into these two. */
export function isWrapped(line: string, next: string): boolean {
  return line.length + 1 + next.search(/ |$/) > NARROWEST_WRAP;
}

/** Such a line has numbers in it that are nobody's choice. */
export function hasDateOrAddress(line: string): boolean {
  return DATE.test(line) || line.includes("@");
}

/** By its shape, so that the language does not matter: a rule, "On DATE, X wrote:", or a block of fields. */
function introducesQuote(line: string, next: string | undefined): boolean {
  if (/^(say|tell|whisper|press)\b/i.test(line) || HEADING.test(line)) return false;
  if (RULE.test(line) || WROTE.test(line)) return true;
  if (/[:：]$/.test(line) && (DATE.test(line) || (SENDER.test(line) && /\d|@/.test(line)))) return true;
  if (next === undefined) return false;
  // The first half of a heading that has been wrapped.
  if (/[:：]$/.test(next) && DATE.test(line) && (SENDER.test(line) || /\d:\d\d/.test(line))) return true;
  return FIELD.test(line) && SENDER.test(line) && FIELD.test(next);
}

/** Undefined if there are too many. A run of blank lines counts as one, so that padding costs next to nothing. */
function linesOf(text: string): string[] | undefined {
  const lines = text.replace(BLANK_LINES, "\n\n").split(LINE_BREAK, MAX_LINES + 1);
  if (lines.length > MAX_LINES) return undefined;
  return lines.flatMap((raw) => {
    const line = raw
      .replace(INVISIBLE, "")
      .replace(/\s{2,}|[^\S ]/g, " ")
      .trim()
      .slice(0, MAIL_LIMITS.lineCharacters + 1);
    const at = line.endsWith("wrote:") && !QUOTED.test(line) ? line.search(JOINED_ATTRIBUTION) : -1;
    return at < 0 ? line : [line.slice(0, at), line.slice(at).trim()];
  });
}

/** The tails of long quoted lines, which careless programs wrap without a mark. */
function wrappedTails(lines: readonly string[]): Set<number> {
  const tails = new Set<number>();
  // The unmarked lines since a quoted one that may have been wrapped. They count once the quote goes on.
  let run: number[] | undefined;
  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1];
    if (QUOTED.test(line)) run?.forEach((tail) => tails.add(tail));
    if (line === "" || QUOTED.test(line)) run = undefined;
    else if (previous && QUOTED.test(previous) && isWrapped(previous, line)) run = [index];
    else run?.push(index);
  }
  return tails;
}

export interface OwnLines {
  /** What the sender wrote above, inside and below the quoted mail. An empty line parts paragraphs. */
  readonly passages: string[][];
  /** What only its place makes a signature or a part of the quote. */
  readonly asides: string[];
}

/** `lastLine` is the line that ended the mail that is answered. Undefined past `MAX_LINES`. */
export function ownLines(text: string, lastLine: string): OwnLines | undefined {
  const lines = linesOf(text);
  if (!lines) return undefined;
  const tails = wrappedTails(lines);
  const passages: string[][] = [];
  const asides: string[] = [];
  let passage: string[] | undefined;
  // What is `aside` (a signature, or a quote's heading) ends at a marked quote. Our unmarked mail does not.
  let place: "own" | "aside" | "unmarked" = "own";
  for (const [index, line] of lines.entries()) {
    if (line.includes(lastLine)) place = "own";
    else if (place === "unmarked") continue;
    else if (QUOTED.test(line)) place = "own";
    else if (tails.has(index)) asides.push(line);
    else if (line.replace(/^\*/, "").startsWith(FIRST_LINE)) place = "unmarked";
    else if (SIGNATURE.test(line) || introducesQuote(line, lines[index + 1])) place = "aside";
    else if (place === "own") {
      if (line && !passage) passages.push((passage = []));
      if (line || passage?.at(-1)) passage?.push(line);
      continue;
    } else if (line) asides.push(line);
    passage = undefined;
  }
  return { passages, asides };
}
