import { minBy, sortBy } from "es-toolkit";
import { accepted } from "../../../domain/engine/outcome.ts";
import { nameOf } from "../../../domain/engine/seats.ts";
import { awaitedBy, claimableFrom } from "../../../domain/match/claims.ts";
import { LAST_REMINDER_DAY, type Outage, remindersOf } from "../../../domain/match/clock.ts";
import type { Actor, Command } from "../../../domain/match/commands.ts";
import { DAY_MS, MATCH_LIMITS } from "../../../domain/match/limits.ts";
import {
  decisionId,
  hasEnded,
  type Match,
  occupantOf,
  type OpenDecision,
  seatOf,
} from "../../../domain/match/match.ts";
import { duration } from "../../../domain/match/phrases.ts";
import { isVisibleTo, NO_SUCH_MATCH } from "../matches/access.ts";
import { outagesUntil, takePulse, trustedNow } from "../matches/outages.ts";
import { GAME, stoppages } from "../matches/stoppages.ts";
import { submit, type Submitted } from "../matches/submit.ts";
import { waitsOf } from "../matches/waits.ts";
import { decisionNotices } from "../notices/waiting.ts";
import { findPlayer } from "../players/player.ts";
import { channelsOf } from "../players/preferences.ts";
import type { Ports } from "../ports/ports.ts";
import type { Attempt } from "../shared/idempotency.ts";
import { problem, type Served } from "../shared/problem.ts";

/** Makes every opponent forfeit who has let the reminders of a match without a clock go unanswered. */
export function claimWin(
  ports: Ports,
  match: string,
  by: Extract<Actor, { kind: "player" }>,
  attempt?: Attempt,
): Promise<Served<Submitted>> {
  return submit(ports, { match, by, attempt, command: (loaded) => claimFor(ports, loaded.match, by.player) });
}

async function claimFor(ports: Ports, match: Match, player: string): Promise<Served<Command>> {
  if (!isVisibleTo(match, player)) return NO_SUCH_MATCH;
  const seat = seatOf(match, player);
  if (seat === undefined) return problem("not-a-player", "You have no seat in this match.");
  if (hasEnded(match)) return problem("match-over", `This match is over: it was ${match.status}.`);
  if (match.clock)
    return problem("cannot-claim", "This match has a clock, which deals with a player who is late.");

  const awaited = await Promise.all(
    awaitedBy(match, seat).map(async (open) => ({ open, at: await claimTime(ports, match, open) })),
  );
  const now = await trustedNow(ports);
  const decisions = awaited.filter(({ at }) => at <= now).map(({ open }) => decisionId(open));
  if (decisions.length > 0) return accepted({ type: "claim-win", decisions });

  const first = minBy(awaited, ({ at }) => at);
  if (!first)
    return problem(
      "cannot-claim",
      "You can claim the win only while you are waiting for an opponent to move.",
    );
  const rule = `${nameOf(first.open.seat)} has ${MATCH_LIMITS.claimDays} days to move, not counting a vacation or time that the service lost.`;
  const when =
    first.at === Infinity
      ? `Their last reminder has not gone out yet. You can claim the win ${MATCH_LIMITS.claimDays - LAST_REMINDER_DAY} days after it has.`
      : `You can claim the win in ${duration(first.at - now)}.`;
  return problem("cannot-claim", `${rule} ${when}`);
}

/** Infinity while the player could be warned and has not been. */
async function claimTime(ports: Ports, match: Match, open: OpenDecision): Promise<number> {
  const decision = decisionId(open);
  const [player, pulse, stopped, waits] = await Promise.all([
    findPlayer(ports, occupantOf(match, open.seat).player),
    takePulse(ports),
    stoppages.getMany(
      ports,
      [decision, GAME].map((key) => [match.id, key]),
    ),
    waitsOf(ports, match.id, decision),
  ]);
  const warning = remindersOf(match, open).find(({ day }) => day === LAST_REMINDER_DAY);
  const isWarned = waits.some(({ day }) => day === LAST_REMINDER_DAY);
  if (player && warning && warning.at <= ports.now() && !isWarned && channelsOf(player).length > 0) {
    // It may never have been queued, as for a turn from before there were claims. A repeat is not sent twice.
    await ports.notices.send(decisionNotices(match.id, open, player, warning));
    return Infinity;
  }

  // Only the latest vacation is on record, so the days start again after it. One that never ends must not shield its player.
  const away = Math.min(player?.vacation?.until ?? 0, open.askedAt + MATCH_LIMITS.maxVacationDays * DAY_MS);
  const standstills = stopped.flatMap((stoppage) =>
    stoppage ? { from: stoppage.since, to: stoppage.until ?? ports.now() } : [],
  );
  return afterCounting(Math.max(open.askedAt, away), [
    ...outagesUntil(pulse, ports.now()),
    ...standstills,
    ...waits,
  ]);
}

/** When the days will have run, if none of the `lost` time counts. Those spans may overlap. */
function afterCounting(start: number, lost: readonly Outage[]): number {
  let [due, passed] = [claimableFrom({ askedAt: start }), start];
  for (const { from, to } of sortBy(lost, ["from"])) {
    if (from >= due) break;
    due += Math.max(0, to - Math.max(from, passed));
    passed = Math.max(passed, to);
  }
  return due;
}
