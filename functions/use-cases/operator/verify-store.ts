import * as crypto from "node:crypto";
import { Auditor, type Finding } from "../../../domain/audit/auditor.ts";
import { isObject } from "../../../domain/audit/difference.ts";
import { canonicalJson } from "../../../domain/engine/json.ts";
import { digestSchema } from "../../../domain/match/commands.ts";
import type { StoredCommit } from "../../../domain/match/commit.ts";
import { walkLog } from "../matches/load.ts";
import { readCardSet } from "../matches/rules.ts";
import { kindAndIdOf } from "./backup.ts";
import type { Ports } from "../ports/ports.ts";
import { progress } from "../listings/progress.ts";

/** A finding may quote a card of a running match: it is for the operator alone. */
export interface StoredVerdict {
  readonly match: string;
  readonly verdict: "sound" | "unsound" | "incomplete";
  readonly finding?: Finding;
}

/** Undefined unless the text is canonical JSON, as the hash needs it to be. */
function parsedBody({ body }: StoredCommit): unknown {
  try {
    const commit: unknown = JSON.parse(body);
    return canonicalJson(commit) === body ? commit : undefined;
  } catch {
    return undefined;
  }
}

async function cardSetOf(ports: Ports, first: unknown): Promise<unknown> {
  const command = isObject(first) && isObject(first.command) ? first.command : {};
  const pin = digestSchema.safeParse(command.cardSet);
  return pin.success ? readCardSet(ports, pin.data) : undefined;
}

/** Ended or not, from the log itself: no snapshot or cache is believed. Undefined if there is no such match. */
export async function verifyStoredMatch(ports: Ports, match: string): Promise<StoredVerdict | undefined> {
  const unsound = (version: number, reason: string): StoredVerdict => ({
    match,
    verdict: "unsound",
    finding: { version, reason },
  });
  // A log that has lost its newest commits is sound in itself. Read first, the checkpoint is never ahead of a whole one.
  const reached = (await progress.get(ports, match))?.version ?? 0;
  const [last] = await ports.log.tail(match, { from: 1, limit: 1 });
  const lost = `it is missing, although the match had reached version ${reached}`;
  if (!last) return reached > 0 ? unsound(1, lost) : undefined;
  const [first] = await ports.log.read(match, { from: 1, to: 1 });
  const seed = digestSchema.safeParse(first?.seed).data;
  if (!first || !seed) return unsound(1, "it is missing, or lacks the seed");

  const auditor = new Auditor(
    { match, seed, cardSet: await cardSetOf(ports, parsedBody(first)) },
    await ports.games.catalog(),
    crypto,
  );
  for await (const slice of walkLog(ports, match, 1, last.version)) {
    for (const stored of slice) {
      const commit = parsedBody(stored);
      if (commit === undefined) return unsound(stored.version, "its body is not canonical JSON");
      auditor.check(commit, stored.hash);
      if (auditor.fault) return { match, verdict: "unsound", finding: auditor.fault };
    }
  }
  if (reached > last.version) return unsound(last.version + 1, lost);
  return auditor.gap ? { match, verdict: "incomplete", finding: auditor.gap } : { match, verdict: "sound" };
}

/** Those in the log, and then those of which only a checkpoint is left. */
async function* everyMatch(ports: Ports): AsyncIterable<string> {
  const logged = new Set<string>();
  for await (const match of ports.log.matchIds()) {
    logged.add(match);
    yield match;
  }
  for await (const record of ports.records.all()) {
    const [kind, match] = kindAndIdOf(record);
    if (kind === progress.name && !logged.has(match)) yield match;
  }
}

/** Reads the whole log, one match at a time. */
export async function* verifyStore(ports: Ports): AsyncIterable<StoredVerdict> {
  for await (const match of everyMatch(ports)) {
    const verdict = await verifyStoredMatch(ports, match);
    if (verdict) yield verdict;
  }
}
