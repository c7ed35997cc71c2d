import { attempt } from "es-toolkit";
import { checkedPicture } from "../../../domain/engine/checked-picture.ts";
import type { Game } from "../../../domain/engine/game.ts";
import { accepted, refused } from "../../../domain/engine/outcome.ts";
import type { Viewer } from "../../../domain/engine/seats.ts";
import { botsMove, botsDecision } from "../../../domain/match/bots.ts";
import { nextLapse } from "../../../domain/match/clock.ts";
import type { Commit } from "../../../domain/match/commit.ts";
import { type Decided, type Request, withSteps } from "../../../domain/match/decide.ts";
import { decisionFor } from "../../../domain/match/decisions.ts";
import { seenEvents } from "../../../domain/match/history.ts";
import { hasEnded, type Match } from "../../../domain/match/match.ts";
import { BROKEN } from "../../../domain/match/refusal.ts";
import { inTime } from "../ports/hosted-game.ts";
import type { Ports } from "../ports/ports.ts";
import type { Served } from "../shared/problem.ts";
import { decideOn } from "./append.ts";
import { forget, type Loaded, readCommits } from "./load.ts";
import { trustedNow } from "./outages.ts";
import {
  type Breakdown,
  breakdownOf,
  type Circumstances,
  GAME,
  lasts,
  noteBreakdown,
  reviewAt,
  stoppages,
} from "./stoppages.ts";

/** Runs pure work that calls the game. If that throws or loops, the match is broken until the same work succeeds. */
export async function tryGame<Value>(
  ports: Ports,
  loaded: Loaded,
  work: () => Value,
  circumstances?: Circumstances,
): Promise<Served<Value>> {
  try {
    return accepted(inTime(loaded.game, work));
  } catch (error) {
    await breakDown(ports, loaded, error, circumstances);
    return refused(BROKEN);
  }
}

export async function tryToDecide(ports: Ports, loaded: Loaded, request: Request): Promise<Served<Decided>> {
  try {
    return decideOn(loaded, request);
  } catch (error) {
    // Words and names are left out of the record, which erasing a player would otherwise have to find.
    const { steps, command, ...rest } = request;
    await breakDown(ports, loaded, error, {
      request: { ...rest, command: steps ? withSteps(command, steps.taken) : command },
    });
    return refused(BROKEN);
  }
}

/** For a part of a game that a match can be played without. Its failure is logged, and stops no clock. */
export function orNothing<Value>(
  ports: Ports,
  game: Game,
  part: string,
  work: () => Value,
): Value | undefined {
  try {
    return work();
  } catch (error) {
    ports.logger.error(`The game's code failed on ${part}`, { game: game.id, error });
    return undefined;
  }
}

async function breakDown(
  ports: Ports,
  loaded: Loaded,
  error: unknown,
  circumstances?: Circumstances,
): Promise<Breakdown> {
  const breakdown = await noteBreakdown(ports, loaded, error, circumstances);
  forget(ports, loaded.match.id);
  return breakdown;
}

export function isOverdue(match: Match, now: number): boolean {
  const lapse = nextLapse(match);
  return lapse !== undefined && lapse.at <= Math.max(now, match.at);
}

/** For readers, who should not pay for `checkGame` on a built-in game that gives no sign of trouble. */
export async function isBroken(ports: Ports, head: Loaded): Promise<boolean> {
  const isSuspect = head.broken ?? head.game?.inTime ?? isOverdue(head.match, ports.now());
  return Boolean(isSuspect) && lasts(await checkGame(ports, head));
}

/**
 * Tries the game on a running match: showing it, and whatever failed before. So a breakdown begins or ends
 * here, and it is returned either way. `since` is for one that is found now.
 */
export async function checkGame(ports: Ports, head: Loaded, since?: number): Promise<Breakdown | undefined> {
  const { match } = head;
  if (hasEnded(match)) return undefined;
  // If nobody has looked until time ran out, the game may have been broken ever since it last worked.
  since ??= isOverdue(match, ports.now()) ? match.at : undefined;
  if (head.broken) return noteBreakdown(ports, head, head.broken.cause, { since });

  const known = await breakdownOf(ports, match.id);
  const lasting = lasts(known) ? known : undefined;
  const told = lasting?.told ? await readCommits(ports, match.id, lasting.told) : [];
  try {
    inTime(head.game, () => exercise(head, lasting, told));
  } catch (error) {
    return breakDown(ports, head, error, { since });
  }
  if (!lasting) return known;

  const mended = { ...lasting, until: await trustedNow(ports) };
  await stoppages.update(ports, [match.id, GAME], () => mended, { index: reviewAt(mended.until, match.id) });
  ports.logger.info("A broken match works again", { match: match.id });
  return mended;
}

function exercise(head: Loaded, lasting: Breakdown | undefined, told: readonly Commit[]): void {
  const { game, match, table } = head;
  if (lasting?.request) decideOn(head, lasting.request);
  if (!game) return;
  for (const { deck } of match.seats) if (deck !== undefined) game.decks?.describe(deck);
  if (table === undefined) return;

  game.round(table);
  const viewers: Viewer[] = [...match.seats.keys(), "spectator"];
  for (const viewer of viewers) game.describeView(game.view(table, viewer), viewer);
  for (const { seat } of match.open) decisionFor(game, head, seat);

  // In these three only a loop breaks a match, and a loop is cut off past any `catch`.
  if (lasting?.cause !== "loops") return;
  for (const commit of told) for (const viewer of viewers) attempt(() => seenEvents(game, commit, viewer));
  for (const viewer of viewers) {
    const decision = typeof viewer === "number" ? decisionFor(game, head, viewer) : undefined;
    attempt(() => checkedPicture(game, { view: game.view(table, viewer), viewer, decision, names: [] }));
  }
  const bots = botsDecision(match);
  if (bots) attempt(() => botsMove(game, head, bots));
}
