import { groupBy, partition } from "es-toolkit";
import type { LiveNews } from "../../../contract/live.ts";
import { runningDeadlines } from "../../../domain/match/clock.ts";
import { decisionId, type Match, seatOf } from "../../../domain/match/match.ts";
import { isStillOffered, isTurnOf } from "../matches/access.ts";
import { loadMatch } from "../matches/load.ts";
import { surelyReached } from "../matches/outages.ts";
import type { OpenSocket, Player } from "../players/player.ts";
import { MAIL } from "../players/preferences.ts";
import { closeSockets, forgetEnded, isEntitled } from "../players/sockets.ts";
import type { Notice } from "../ports/notice.ts";
import type { Ports } from "../ports/ports.ts";

const LONGEST_GRACE_MS = 120_000;
/** Of the time that the player has for the decision. */
const GRACE_SHARE = 1 / 20;

function newsFor(match: Match, player: string): LiveNews {
  return { match: match.id, version: match.version, yourTurn: isTurnOf(match, player) };
}

/** True if any socket took the news. One that cannot be told is closed, so that its client connects and reads again. */
async function push(ports: Ports, player: Player, news: LiveNews): Promise<boolean> {
  const port = ports.sockets;
  if (!port || !player.sockets) return false;
  const missing: OpenSocket[] = [];
  const [fit, unfit] = partition(player.sockets, (socket) => isEntitled(player, socket));
  const sends = fit.map(async (socket) => {
    try {
      if (!(await port.send(socket.id, news))) missing.push(socket);
    } catch (error) {
      ports.logger.warn("A socket could not be told", { player: player.id, error });
      unfit.push(socket);
    }
  });
  await Promise.all(sends);
  if (missing.length + unfit.length === 0) return true;
  const now = await surelyReached(ports);
  await closeSockets(ports, player.id, unfit, now);
  await forgetEnded(ports, player.id, missing, now);
  return missing.length + unfit.length < player.sockets.length;
}

/**
 * Wakes the players of a match, and those who are invited to it, and returns the ids of those who heard.
 * It costs nothing for a player without a socket.
 */
export async function pushChange(ports: Ports, match: Match, people: Iterable<Player>): Promise<string[]> {
  const readers = [...people].filter(
    ({ id }) => seatOf(match, id) !== undefined || isStillOffered(match, id),
  );
  const heard = await Promise.all(readers.map((reader) => push(ports, reader, newsFor(match, reader.id))));
  return readers.filter((_, index) => heard[index]).map(({ id }) => id);
}

/** Only for those who may read the remark: that there was one is a secret too. */
export async function pushRemark(ports: Ports, id: string, readers: readonly Player[]): Promise<void> {
  const loaded = readers.some(({ sockets }) => sockets) ? await loadMatch(ports, id) : undefined;
  if (!loaded) return;
  await Promise.all(
    readers.map((reader) => push(ports, reader, { ...newsFor(loaded.match, reader.id), talk: true })),
  );
}

/**
 * A turn's mail waits on the queue if its reader has `heard` by socket and may answer first. An open socket
 * proves no reader, so the mail is only ever put off, and is dropped by nothing but the answer.
 */
export async function queueAfterGrace(
  ports: Ports,
  match: Match,
  notices: readonly Notice[],
  heard: readonly string[],
): Promise<void> {
  const byDelay = groupBy(notices, (notice) => graceSeconds(match, notice, heard, ports.now()));
  for (const [seconds, batch] of Object.entries(byDelay))
    await ports.notices.send(batch, { delaySeconds: Number(seconds) });
}

function graceSeconds(match: Match, notice: Notice, heard: readonly string[], now: number): number {
  if (notice.kind !== "turn" || notice.channel !== MAIL || !heard.includes(notice.player)) return 0;
  const { decision, at = now } = notice;
  const deadline =
    runningDeadlines(match).find((open) => decisionId(open) === decision)?.deadline ?? Infinity;
  const until = at + Math.min(LONGEST_GRACE_MS, (deadline - at) * GRACE_SHARE);
  return Math.max(0, Math.floor((until - now) / 1000));
}
