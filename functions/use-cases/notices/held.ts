import { digest } from "../../../domain/engine/digest.ts";
import { isoTime } from "../../../domain/match/events.ts";
import { DAY_MS } from "../../../domain/match/limits.ts";
import type { NewsKind, Notice, NoticeOf } from "../ports/notice.ts";
import type { Ports } from "../ports/ports.ts";
import { allFinished } from "../shared/in-batches.ts";
import { RecordKind, timeInKey } from "../shared/record-kind.ts";

/**
 * Notices that wait, in the order in which they fall due. On the queue a wait of hours would take a hop
 * every 15 minutes, and Lambda stops a message that has gone round 16 times.
 */
export const heldNotices = new RecordKind<Notice>("held");

/** The news that waits for a digest, by player and channel. Turns need no record: the inbox knows them. */
export const digestItems = new RecordKind<NoticeOf<NewsKind>>("digest-item");

const ITEM_MS = 7 * DAY_MS;
const SHARDS = ["0", "1", "2", "3"];
const PAGE = 100;

/** One write. Holding the same notice until the same time again changes nothing. */
export async function hold(ports: Ports, notice: Notice, until: number): Promise<void> {
  const name = digest(notice.id).slice(0, 32);
  // The count is in the key, so that the sweep which released a notice cannot delete its next hold.
  const holds = (notice.holds ?? 0) + 1;
  const shard = String(parseInt(name.slice(0, 4), 16) % SHARDS.length);
  await heldNotices.create(ports, [shard, `${isoTime(until)} ${name} ${holds}`], { ...notice, holds });
}

/** Makes sure that a digest leaves at `at`, and keeps the notice for it if it `isItem`. */
export async function holdForDigest(
  ports: Ports,
  notice: Extract<Notice, { channel: string }>,
  at: number,
  { isItem }: { isItem: boolean },
): Promise<void> {
  const { player, channel } = notice;
  if (isItem && ("match" in notice || "tournament" in notice))
    await digestItems.create(ports, [`${player}.${channel}`, notice.id], notice, { expiresAt: at + ITEM_MS });
  await hold(ports, { id: `digest.${player}.${channel}.${at}`, kind: "digest", player, channel, at }, at);
}

/** It reads them all: for the operator only. */
export async function countHeld(ports: Ports): Promise<number> {
  const keys: string[] = [];
  for (const shard of SHARDS) for await (const { sort } of heldNotices.walk(ports, shard)) keys.push(sort);
  return keys.length;
}

/** Queues all that is due, and says how many. One Query a shard when nothing is. */
export async function releaseHeld(ports: Ports, stopAt = Infinity): Promise<number> {
  let released = 0;
  const shards = SHARDS.map(async (shard) => {
    for (let limit = 1; ports.now() < stopAt; limit = PAGE) {
      const rows = await heldNotices.list(ports, shard, { limit });
      const due = rows.filter(({ sort }) => timeInKey(sort) <= ports.now());
      if (due.length === 0) return;
      await ports.notices.send(due.map(({ value }) => value));
      await Promise.all(due.map(({ sort }) => heldNotices.delete(ports, [shard, sort])));
      released += due.length;
      if (due.length < limit) return;
    }
  });
  // Every shard runs to its end even if another fails, so that no work outlives the sweep.
  await allFinished(shards);
  return released;
}
