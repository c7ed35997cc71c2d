import { clamp, isEqual } from "es-toolkit";
import type { Request } from "../../../domain/match/decide.ts";
import { DAY_MS, MATCH_LIMITS } from "../../../domain/match/limits.ts";
import { hasEnded, type Match } from "../../../domain/match/match.ts";
import { type HostedGame, Overrun } from "../ports/hosted-game.ts";
import type { Ports } from "../ports/ports.ts";
import type { RecordKey } from "../ports/store.ts";
import { dueKey, RecordKind } from "../shared/record-kind.ts";
import { trustedNow } from "./outages.ts";

/** A time in which a match's players could not play, for a reason of ours. Their clocks get it back. */
export type Stoppage = Untold | Breakdown;

interface Span {
  readonly match: string;
  readonly since: number;
  /** Unset while it lasts. */
  readonly until?: number;
}

/** One player has not had the notice of their turn. */
interface Untold extends Span {
  readonly kind: "untold";
  readonly decision: string;
}

/** The match's game does not work. */
export interface Breakdown extends Span {
  readonly kind: "breakdown";
  readonly game: string;
  readonly cause: "missing" | "throws" | "loops";
  /** What failed, if the match can be loaded and shown: a command, or the telling of some commits. */
  readonly request?: Request;
  readonly told?: { readonly from: number; readonly to: number };
  /** Which build of the game failed, where that is known. */
  readonly edition?: string;
}

/** By match, and then by decision or under `GAME`. */
export const stoppages = new RecordKind<Stoppage>("stoppage");

export const GAME = "game";

export function lasts<Kind extends Stoppage>(
  stoppage: Kind | undefined,
): stoppage is Kind & { until: undefined } {
  return stoppage !== undefined && stoppage.until === undefined;
}

export async function brokenAmong(ports: Ports, matches: readonly string[]): Promise<Set<string>> {
  const found = await stoppages.getMany(
    ports,
    matches.map((match) => [match, GAME]),
  );
  return new Set(found.filter(lasts).map(({ match }) => match));
}

/** The index of the stoppages that the sweep goes through. */
export const REVIEWS = "stoppages";
const [MINUTE_MS, HOUR_MS] = [60_000, 3_600_000];

export function reviewAt(time: number, match: string): RecordKey {
  return dueKey(REVIEWS, time, match);
}

/** The longer a breakdown has lasted, the less often it is tried. Trying a loop holds up the process. */
export function nextTry({ since, cause, edition }: Breakdown, now: number): number {
  if (cause !== "loops") return now + clamp((now - since) / 10, MINUTE_MS, HOUR_MS);
  return now + clamp(now - since, 10 * MINUTE_MS, edition === undefined ? HOUR_MS : DAY_MS);
}

export async function breakdownOf(ports: Ports, match: string): Promise<Breakdown | undefined> {
  const stoppage = await stoppages.get(ports, [match, GAME]);
  return stoppage?.kind === "breakdown" ? stoppage : undefined;
}

export function isStillLooping(breakdown: Breakdown | undefined, game: HostedGame): boolean {
  return lasts(breakdown) && breakdown.cause === "loops" && breakdown.edition === game.edition;
}

export type Circumstances = Partial<Pick<Breakdown, "since" | "request" | "told">>;

/** Stops the match's clocks, and logs the cause. One read if that is known already. */
export async function noteBreakdown(
  ports: Ports,
  { match, game }: { match: Match; game: HostedGame | undefined },
  error: unknown,
  { since, ...failed }: Circumstances = {},
): Promise<Breakdown> {
  const cause = !game ? "missing" : error instanceof Overrun ? "loops" : "throws";
  const known = await breakdownOf(ports, match.id);
  const isKnown = lasts(known) && known.cause === cause && known.edition === game?.edition;
  if (isKnown && (failed.request === undefined || isEqual(failed.request.command, known.request?.command)))
    return known;

  const now = await trustedNow(ports);
  const breakdown: Breakdown = {
    kind: "breakdown",
    match: match.id,
    game: match.game,
    since: known?.since ?? since ?? now,
    request: failed.request ?? known?.request,
    told: failed.told ?? known?.told,
    cause,
    edition: game?.edition,
  };
  if (!isKnown)
    ports.logger.error("The game's code failed on a match", {
      match: match.id,
      game: match.game,
      cause,
      error,
    });
  // An ended match has no clocks to stop, but it must not loop at every read either.
  const place = hasEnded(match)
    ? { expiresAt: now + DAY_MS }
    : { index: reviewAt(nextTry(breakdown, now), match.id) };
  await stoppages.update(ports, [match.id, GAME], () => breakdown, place);
  return breakdown;
}

const UNTOLD_KEPT_MS = MATCH_LIMITS.idleDays * DAY_MS;

/**
 * A turn notice could not be sent, for a reason of ours, so its decision's clock stands from `since` until
 * `noteTold`. Only the first call for a decision counts.
 */
export async function noteUntold(
  ports: Ports,
  match: string,
  decision: string,
  since: number,
): Promise<void> {
  const untold = { kind: "untold", match, decision, since } as const;
  await stoppages.create(ports, [match, decision], untold, { expiresAt: ports.now() + UNTOLD_KEPT_MS });
}

/**
 * Some channel has taken the turn notice, or it is given up. One read, unless the notice had been untold.
 * A turn cannot be told while its game does not work, so this then notes nothing, and says when to try again.
 */
export async function noteTold(ports: Ports, match: string, decision: string): Promise<number | undefined> {
  const untold = await stoppages.find(ports, [match, decision]);
  if (!untold || !lasts(untold.value)) return undefined;
  const [until, breakdown] = await Promise.all([trustedNow(ports), breakdownOf(ports, match)]);
  if (lasts(breakdown)) return nextTry(breakdown, until);
  await stoppages.put(ports, [match, decision], { ...untold.value, until }, untold.revision + 1, {
    expiresAt: until + UNTOLD_KEPT_MS,
    index: reviewAt(until, match),
  });
  return undefined;
}
