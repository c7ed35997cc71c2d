import { accepted } from "../../../domain/engine/outcome.ts";
import { vacationLeft } from "../../../domain/match/clock.ts";
import { isoTime } from "../../../domain/match/events.ts";
import { DAY_MS } from "../../../domain/match/limits.ts";
import type { Match, Occupant } from "../../../domain/match/match.ts";
import type { Vacation } from "../../../domain/match/vacations.ts";
import { inbox } from "../listings/inbox.ts";
import { trustedNow } from "../matches/outages.ts";
import { asPlayer } from "../matches/play.ts";
import { submit } from "../matches/submit.ts";
import { changePlayer, findPlayer } from "../players/player.ts";
import type { Ports } from "../ports/ports.ts";
import { type Attempt, partOf, planOnce } from "../shared/idempotency.ts";
import type { Served } from "../shared/problem.ts";

interface Verdict {
  readonly id: string;
  readonly granted: boolean;
  readonly detail?: string;
}

/** A vacation that is changed while it lasts keeps its beginning, which a match may not have heard of yet. */
function changed(vacation: Vacation | undefined, now: number, days: number): Vacation | undefined {
  const isAway = vacation !== undefined && vacation.until > now;
  if (!isAway && days === 0) return vacation;
  return { from: isAway ? vacation.from : now, until: now + days * DAY_MS };
}

/**
 * Each match has its own allowance, so some may grant the days and others not. The account is written before
 * the inbox is read, and the stream does the opposite, so a match that starts meanwhile is covered by one of them.
 */
export async function takeVacationEverywhere(
  ports: Ports,
  player: { id: string },
  days: number,
  attempt?: Attempt,
): Promise<Served<{ awayUntil: string | null; matches: Verdict[] }>> {
  const planned = await planOnce(ports, attempt, async () => {
    const now = await trustedNow(ports);
    const account = await changePlayer(ports, player.id, (current) =>
      accepted({ ...current, vacation: changed(current.vacation, now, days) }),
    );
    return account.ok ? accepted(await matchesOnTheClock(ports, player.id)) : account;
  });
  if (!planned.ok) return planned;

  const matches: Verdict[] = [];
  for (const id of planned.value) matches.push(await takeIn(ports, id, player, days, partOf(attempt, id)));
  const until = (await findPlayer(ports, player.id))?.vacation?.until;
  return accepted({ awayUntil: until !== undefined && until > ports.now() ? isoTime(until) : null, matches });
}

function occupantIn({ seats }: Match, player: { id: string }): Occupant | undefined {
  return seats.find((occupant) => occupant.player === player.id);
}

/** A match whose allowance is too short gives all that it has, as one that starts during the vacation does. */
async function takeIn(
  ports: Ports,
  id: string,
  player: { id: string },
  days: number,
  attempt: Attempt | undefined,
): Promise<Verdict> {
  function daysIn(match: Match): number {
    const occupant = occupantIn(match, player);
    if (!occupant || !match.clock) return days;
    const now = ports.now();
    const available = vacationLeft(match.clock, occupant) + Math.max(0, (occupant.awayUntil ?? now) - now);
    return available > 0 ? Math.min(days, Math.ceil(available / DAY_MS)) : days;
  }
  const taken = await submit(ports, {
    match: id,
    by: asPlayer(player),
    command: ({ match }) => accepted({ type: "vacation", days: daysIn(match) }),
    isVacation: true,
    attempt,
  });
  if (!taken.ok) return { id, granted: false, detail: taken.problem.detail };

  const { loaded, commit } = taken.value;
  const until = occupantIn(loaded.match, player)?.awayUntil;
  return until === undefined || until >= Date.parse(commit.at) + days * DAY_MS
    ? { id, granted: true }
    : {
        id,
        granted: false,
        detail: `Your allowance there covers you only until ${isoTime(until).slice(0, 10)}.`,
      };
}

async function matchesOnTheClock(ports: Ports, player: string): Promise<string[]> {
  const ids: string[] = [];
  for await (const { value: row } of inbox.walk(ports, player)) {
    if (row.status === "active" && row.clock && row.seat !== null && !row.players[row.seat]?.resigned)
      ids.push(row.id);
  }
  return ids;
}
