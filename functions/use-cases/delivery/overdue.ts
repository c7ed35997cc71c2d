import { compact, uniqBy } from "es-toolkit";
import { NOTICES } from "../letters/notices.ts";
import { loadMatch } from "../matches/load.ts";
import { noteTold, noteUntold } from "../matches/stoppages.ts";
import { hold } from "../notices/held.ts";
import { MAIL } from "../players/preferences.ts";
import type { Letter } from "../ports/letter.ts";
import type { Notice, Turn } from "../ports/notice.ts";
import type { Ports } from "../ports/ports.ts";
import { findEarlier, wasSent } from "./claims.ts";

/** A turn that is shorter than this could run out while its mail hangs, or waits behind others that do. */
const SHORT_TURN_SECONDS = 3600;
const SLOW_MAIL_MS = 1000;

/** The turns whose clocks depend on a notice. Only mail has any: every other receiver is the player's own. */
export function turnsOf(notice: Notice, letter?: Letter): Turn[] {
  const told = [notice, ...(letter?.digest?.told ?? [])].flatMap((each) =>
    "decision" in each && each.channel === MAIL && NOTICES[each.kind].startsClock
      ? [{ match: each.match, decision: each.decision }]
      : [],
  );
  return uniqBy([...(notice.overdue?.turns ?? []), ...told], ({ match, decision }) => `${match} ${decision}`);
}

export async function stopClocks(ports: Ports, turns: readonly Turn[], since: number): Promise<void> {
  await Promise.all(turns.map(({ match, decision }) => noteUntold(ports, match, decision, since)));
}

/** A read for each turn, even if its notice is not marked as overdue: a crash may have lost the mark. */
export async function restartClocks(ports: Ports, notice: Notice): Promise<void> {
  const retries = compact(
    await Promise.all(turnsOf(notice).map(({ match, decision }) => noteTold(ports, match, decision))),
  );
  if (retries.length > 0) await hold(ports, notice, Math.min(...retries));
}

/** For a mail that is held up but has not failed. A long clock can wait to hear whether it does. */
export async function stopShortClocks(ports: Ports, notice: Notice, since: number): Promise<void> {
  if (notice.overdue) return;
  for (const turn of turnsOf(notice)) {
    const clock = (await loadMatch(ports, turn.match))?.match.clock;
    if (clock && clock.turnSeconds < SHORT_TURN_SECONDS && !wasSent(await findEarlier(ports, notice.id)))
      await stopClocks(ports, [turn], since);
  }
}

/** Runs a delivery, and stops a short clock if that is slow. A quick one costs nothing. */
export async function mindingClocks<Value>(
  ports: Ports,
  notice: Notice,
  work: () => Promise<Value>,
): Promise<Value> {
  if (turnsOf(notice).length === 0) return work();
  const since = ports.now();
  let watch: Promise<void> | undefined;
  const timer = setTimeout(() => {
    watch = stopShortClocks(ports, notice, since).catch((error: unknown) =>
      ports.logger.error("A clock could not be stopped for a slow mail", { error }),
    );
  }, SLOW_MAIL_MS);
  try {
    return await work();
  } finally {
    clearTimeout(timer);
    // Or the clock might be stopped after it has been restarted, and stand for good.
    await watch;
  }
}

export type Overdue = Notice & Required<Pick<Notice, "overdue">>;

/** Stops the clocks that a mail should have told of. The notice that this returns remembers them. */
export async function markOverdue(
  ports: Ports,
  notice: Notice,
  letter: Letter,
  { since, claim }: { since: number; claim: number },
): Promise<Overdue> {
  const turns = turnsOf(notice, letter);
  await stopClocks(ports, turns.slice(notice.overdue?.turns.length), since);
  return { ...notice, overdue: { ...notice.overdue, turns, claim } };
}
