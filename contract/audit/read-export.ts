import { sumBy } from "es-toolkit";
import { isObject } from "../../domain/audit/difference.ts";
import { accepted, type Outcome, refused } from "../../domain/engine/outcome.ts";
import { MATCH_LIMITS } from "../../domain/match/limits.ts";
import { grouped, quoted } from "../../domain/match/phrases.ts";
import { EXPORT_FORMAT } from "../export.ts";
import { decodeText, nextMark, parseCountingNames, stepOf, tooManyValues } from "../json-text.ts";
import { LIMITS } from "../limits.ts";
import { AUDIT_LIMITS } from "./limits.ts";

/** The last abandons a match that has reached the limit. */
const MOST_COMMITS = MATCH_LIMITS.commits + 1;

interface Part {
  readonly value: unknown;
  /** An object gives a name twice, so that another reader might see the other value. */
  readonly repeatsName: boolean;
}

/** A document that calls itself an export. Nothing else about it has been checked. */
export interface ClaimedExport {
  /** What stands beside the commits. */
  readonly fields: Readonly<Record<string, unknown>>;
  readonly repeatsName: boolean;
  readonly commitCount: number;
  /** Parsed on each call, so that a reader holds one commit at a time. A refusal is as for `readExport`. */
  readonly commitAt: (index: number) => Outcome<Part>;
}

/** Takes a file's bytes, its text or its parsed JSON. A refusal completes "This is no export: …". */
export function readExport(input: unknown): Outcome<ClaimedExport> {
  if (input instanceof ArrayBuffer) return readExport(new Uint8Array(input));
  if (input instanceof Uint8Array) {
    if (input.length > AUDIT_LIMITS.exportBytes)
      return refused(`it is larger than ${AUDIT_LIMITS.exportBytes / 2 ** 20} MiB`);
    if (input[0] === 0x1f && input[1] === 0x8b) return refused("it is compressed. Unpack it with gunzip");
    const text = decodeText(input);
    return text.ok
      ? readText(text.value.trim())
      : refused("it is not whole text in UTF-8, or in UTF-16 with a byte order mark");
  }
  return typeof input === "string" ? readText(input.trim()) : recognise({ value: input, repeatsName: false });
}

function readText(text: string): Outcome<ClaimedExport> {
  if (text === "") return refused("it is empty");
  const cuts = /^\{\s*"/.test(text) ? commitBounds(text) : accepted([]);
  if (!cuts.ok) return cuts;
  const bounds = cuts.value;
  const [open, close] = [bounds[0], bounds.at(-1)];
  const heading = readPart(open === undefined ? text : text.slice(0, open + 1) + text.slice(close));
  const claimed = heading.ok ? recognise(heading.value) : heading;
  if (!claimed.ok || open === undefined || text.slice(open + 1, close).trim() === "") return claimed;

  function commitAt(index: number): Outcome<Part> {
    const commit = readPart(text.slice(bounds[index], bounds[index + 1]).slice(1));
    return commit.ok ? commit : refused(`where commit ${index + 1} should be, ${commit.problem}`);
  }
  return accepted({ ...claimed.value, commitCount: bounds.length - 1, commitAt });
}

/** Where the list of "commits" opens, where its commas are, and where it closes. */
function commitBounds(text: string): Outcome<number[]> {
  const bounds: number[] = [];
  let [depth, commas, previous, isNamed, isInList] = [0, 0, 0, false, false];
  for (let at = nextMark(text); at < text.length; [previous, at] = [at, nextMark(text, at + 1)]) {
    const mark = text[at];
    const opensList: boolean = mark === "[" && isNamed && bounds.length === 0;
    isNamed = mark === ":" && depth === 1 && text.slice(previous + 1, at).trim() === '"commits"';
    depth += stepOf(mark);
    if (opensList || (isInList && (depth === 1 || (depth === 2 && mark === ",")))) {
      bounds.push(at);
      [commas, isInList] = [0, depth === 2];
    }
    if (bounds.length > MOST_COMMITS + 1) return refused(`it has more than ${grouped(MOST_COMMITS)} commits`);
    if (mark === "," && ++commas > LIMITS.jsonValues) return refused(tooManyValues(LIMITS.jsonValues));
  }
  return depth > 0 ? refused("it is cut off. Download it again") : accepted(bounds);
}

export function readPart(text: string, maxValues?: number): Outcome<Part> {
  const json = parseCountingNames(text, AUDIT_LIMITS.exportNesting, maxValues);
  if (!json.ok) return json;
  const { value, names } = json.value;
  return accepted({ value, repeatsName: names !== countNames(value) });
}

function countNames(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  const members = Object.values(value);
  return (isObject(value) ? members.length : 0) + sumBy(members, countNames);
}

function recognise({ value: fields, repeatsName }: Part): Outcome<ClaimedExport> {
  if (!isObject(fields)) return refused("it is not a JSON object");
  const { format, commits, code, detail } = fields;
  if (format === EXPORT_FORMAT) {
    if (!Array.isArray(commits)) return refused('it has no list of "commits"');
    const commitAt = (index: number): Outcome<Part> =>
      accepted({ value: commits[index] as unknown, repeatsName: false });
    return accepted({ fields, repeatsName, commitCount: commits.length, commitAt });
  }
  if (typeof format === "string" && /^turnpost-export\/\d+$/.test(format)) {
    return refused(`it has the format ${quoted(format)}, which this release cannot read`);
  }
  if (typeof code === "string" && typeof detail === "string") {
    return refused(`it is a server's refusal, which says ${quoted(detail)}`);
  }
  return refused(`its "format" is not "${EXPORT_FORMAT}"`);
}
