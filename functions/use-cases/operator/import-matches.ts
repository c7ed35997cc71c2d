import { remindersOf } from "../../../domain/match/clock.ts";
import { DAY_MS } from "../../../domain/match/limits.ts";
import { hasEnded, humansOf, isBotPlayed, occupantOf } from "../../../domain/match/match.ts";
import { isLive, players } from "../players/player.ts";
import { type Pulse, pulses } from "../matches/outages.ts";
import { loadMatch } from "../matches/load.ts";
import { decisionNotices, resultNotices } from "../notices/waiting.ts";
import type { Notice } from "../ports/notice.ts";
import type { Ports } from "../ports/ports.ts";
import type { StoredRecord } from "../ports/store.ts";
import { type Progress, progress, saveProgress } from "../listings/progress.ts";

/** Well within the time for which a delivery is remembered. */
const MAYBE_QUEUED_MS = 3 * DAY_MS;

/** All the time since the source was last known to be alive counts as an outage, which the sweep gives back. */
export async function creditGap(ports: Ports, source: Pulse): Promise<void> {
  const now = ports.now();
  const from = source.deafSince ?? source.aliveAt;
  const gap = now > from ? [{ from, to: now }] : [];
  await pulses.update(ports, "service", () => ({
    ...source,
    aliveAt: now,
    deafSince: undefined,
    outages: [...source.outages, ...gap],
    crediting: [],
  }));
}

function unseen(match: string): Progress {
  return {
    match,
    version: 0,
    status: "open",
    hasClock: false,
    awaitsBot: false,
    announced: [],
    reminded: [],
  };
}

/** A checkpoint at the head, and in no due index: stream and sweep then leave a half-written log alone. */
export async function park(ports: Ports, match: string, head: number): Promise<void> {
  await progress.create(ports, match, { ...unseen(match), version: head });
}

/** Puts the true checkpoint back. Unless the match was done with, the next sweep attends to it. */
export async function unpark(
  ports: Ports,
  match: string,
  head: number,
  saved?: StoredRecord<Progress>,
): Promise<void> {
  const value = saved && saved.value.version <= head ? saved.value : unseen(match);
  const dueAt = value.version === head && !saved?.index ? undefined : ports.now();
  await saveProgress(ports, await progress.find(ports, match), value, dueAt);
}

/** What may have been in a queue that could not be copied. Delivery drops each one that it has sent before. */
export async function maybeQueued(ports: Ports, id: string, takenAt: number): Promise<Notice[]> {
  const match = (await loadMatch(ports, id))?.match;
  const isRecent = (at = 0): boolean => at > takenAt - MAYBE_QUEUED_MS;
  if (!match || (hasEnded(match) && !isRecent(match.at))) return [];
  const people = (await players.getMany(ports, humansOf(match))).filter(isLive);
  if (hasEnded(match)) return people.flatMap((player) => resultNotices(match, player));

  return match.open.flatMap((open) => {
    const occupant = occupantOf(match, open.seat);
    const player = people.find((each) => each.id === occupant.player);
    if (!player || isBotPlayed(occupant)) return [];
    const reminder = remindersOf(match, open).findLast(({ at }) => isRecent(at) && at <= takenAt);
    return [
      ...(isRecent(open.askedAt) ? decisionNotices(id, open, player) : []),
      ...(reminder ? decisionNotices(id, open, player, reminder) : []),
    ];
  });
}
