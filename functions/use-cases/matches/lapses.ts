import { clamp } from "es-toolkit";
import { isBankRunning, nextLapse, type Outage } from "../../../domain/match/clock.ts";
import type { Command, CommandOf } from "../../../domain/match/commands.ts";
import { owedCredit, owedDelay } from "../../../domain/match/credits.ts";
import { SECOND_MS } from "../../../domain/match/limits.ts";
import {
  decisionId,
  findOpenDecision,
  hasEnded,
  humansOf,
  type Match,
  seatOf,
} from "../../../domain/match/match.ts";
import { owedCover } from "../../../domain/match/vacations.ts";
import { isLive, type Player, players } from "../players/player.ts";
import type { Ports } from "../ports/ports.ts";
import { append } from "./append.ts";
import { checkGame, isOverdue, tryToDecide } from "./breakdowns.ts";
import type { Loaded } from "./load.ts";
import { outagesUntil, takePulse, trustedTime } from "./outages.ts";
import { lasts, type Stoppage, stoppages } from "./stoppages.ts";

/** So long a wait for a notice's first try may be ours. */
const QUEUE_LAG_MS = 600_000;

/** A match that time has caught up with. */
export interface Current {
  readonly loaded: Loaded;
  /** The time for the next commit. */
  readonly now: number;
  /** Its clocks stand, so a deadline may have passed without effect. */
  readonly isStopped: boolean;
}

/** All that may excuse a late player. */
interface Excuses {
  /** Oldest first, a breakdown among them. */
  readonly outages: readonly Outage[];
  readonly untold: readonly Stoppage[];
  readonly people: readonly Player[];
}

/**
 * Before a command: commits what time has done to the match. Undefined after a lost race. It costs nothing unless
 * something is due, or time that is owed could be lost for good: to a bank, or because the command `stopsClock`.
 */
export async function commitLapses(
  ports: Ports,
  head: Loaded,
  { stopsClock = false } = {},
): Promise<Current | undefined> {
  const { match, broken } = head;
  const now = ports.now();
  const isDue =
    broken !== undefined || isOverdue(match, now) || isBankRunning(match, now) || (match.clock && stopsClock);
  return isDue
    ? settleTime(ports, head, { isCommandWaiting: true })
    : { loaded: head, now, isStopped: false };
}

/**
 * Gives back all the time that a match is owed, and only then commits its timeouts and expiry. A stoppage
 * that lasts is credited so far only if a command is waiting, or it would add a commit at every deadline.
 */
export async function settleTime(
  ports: Ports,
  head: Loaded,
  { isCommandWaiting = false } = {},
): Promise<Current | undefined> {
  const { match } = head;
  const [decisions, humans] = match.clock ? [match.open.map(decisionId), humansOf(match)] : [[], []];
  const [pulse, untold, people] = await Promise.all([
    takePulse(ports),
    stoppages.getMany(
      ports,
      decisions.map((decision) => [match.id, decision]),
    ),
    players.getMany(ports, humans),
  ]);
  const breakdown = await checkGame(ports, head);
  // An outage that another server has only just noticed may end a moment after our now.
  const now = Math.max(trustedTime(ports, pulse), ...pulse.outages.map(({ to }) => to));
  const isBroken = lasts(breakdown);
  if (isBroken && (head.broken || !isCommandWaiting)) return { loaded: head, now, isStopped: true };
  if (pulse.deafSince !== undefined && !isCommandWaiting)
    return { loaded: head, now, isStopped: isOverdue(match, now) };

  const down = breakdown ? [{ from: breakdown.since, to: Math.min(breakdown.until ?? now, now) }] : [];
  const excuses: Excuses = {
    outages: [...outagesUntil(pulse, now), ...down].sort((one, other) => one.from - other.from),
    untold: untold.filter((stoppage) => stoppage !== undefined),
    people: people.filter(isLive),
  };
  let loaded: Loaded | undefined = head;
  while (loaded) {
    const command = nextByClock(loaded.match, excuses, now, isCommandWaiting);
    if (!command) return { loaded, now, isStopped: isBroken };
    if (!isCommandWaiting && isTooSoon(loaded.match, command, excuses, now))
      return { loaded, now, isStopped: true };
    const decided = await tryToDecide(ports, loaded, { command, by: { kind: "clock" }, now });
    // Players must still be able to leave, and the operator to close it.
    if (!decided.ok) return { loaded, now, isStopped: true };
    loaded = await append(ports, loaded, decided.value);
  }
  return undefined;
}

function nextByClock(
  match: Match,
  { outages, untold, people }: Excuses,
  now: number,
  isCommandWaiting: boolean,
): Command | undefined {
  if (hasEnded(match)) return undefined;
  const lapse = isOverdue(match, now) ? nextLapse(match)?.command : undefined;
  const isTimeAtStake = lapse !== undefined || (isCommandWaiting && isBankRunning(match, now));
  const delays = untold.map((stoppage) => {
    if (stoppage.kind !== "untold" || (stoppage.until === undefined && !isTimeAtStake)) return undefined;
    const toldAt = Math.min(stoppage.until ?? now, now);
    return owedDelay(match, stoppage.decision, toldAt - heldBack(match, stoppage.decision, stoppage.since));
  });
  // What was lost before a vacation began is given back first, since the vacation would hide it.
  const cover = owedVacation(match, people, now);
  const coveredFrom = cover ? Date.parse(cover.from) : Infinity;
  const lost = outages.map(({ from, to }) => ({ from, to: Math.min(to, coveredFrom) }));
  return owedCredit(match, lost, now) ?? cover ?? delays.find(Boolean) ?? lapse;
}

/**
 * A notice that is first tried long after its turn began has waited for its player, for a digest or for
 * their mail to be turned on. That time is not given back, but half a turn is always left to them.
 */
function heldBack(match: Match, decision: string, firstTry: number): number {
  const open = findOpenDecision(match, decision);
  if (!open || !match.clock) return 0;
  return clamp(firstTry - open.askedAt - QUEUE_LAG_MS, 0, (match.clock.turnSeconds * SECOND_MS) / 2);
}

export function owedVacation(
  match: Match,
  people: Iterable<Player>,
  now: number,
): CommandOf<"cover-vacation"> | undefined {
  for (const { id, vacation } of people) {
    const seat = seatOf(match, id);
    const cover = vacation && seat !== undefined && owedCover(match, seat, vacation, now);
    if (cover) return cover;
  }
  return undefined;
}

/** While a notice cannot be sent, a clock of seconds is restarted ever less often, or its log would fill up. */
function isTooSoon(match: Match, command: Command, { untold }: Excuses, now: number): boolean {
  return (
    command.type === "credit-delay" &&
    untold.some(({ since, until }) => until === undefined && now - match.at < (now - since) / 10)
  );
}
