import { partition } from "es-toolkit";
import type { LiveNews } from "../../../contract/live.ts";
import { type Match, seatOf } from "../../../domain/match/match.ts";
import { isStillOffered, isTurnOf } from "../matches/access.ts";
import { loadMatch } from "../matches/load.ts";
import type { OpenSocket, Player } from "../players/player.ts";
import { closeSockets, forgetEnded, isEntitled } from "../players/sockets.ts";
import type { Ports } from "../ports/ports.ts";

function newsFor(match: Match, player: string): LiveNews {
  return { match: match.id, version: match.version, yourTurn: isTurnOf(match, player) };
}

/** A socket that cannot be told is closed, so that its client connects and reads again. No notice waits for it. */
async function push(ports: Ports, player: Player, news: LiveNews): Promise<void> {
  const port = ports.sockets;
  if (!port || !player.sockets) return;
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
  await closeSockets(ports, player.id, unfit);
  await forgetEnded(ports, player.id, missing);
}

/** Wakes the players of a match, and those who are invited to it. It costs nothing for a player without a socket. */
export async function pushChange(ports: Ports, match: Match, people: Iterable<Player>): Promise<void> {
  const readers = [...people].filter(
    ({ id }) => seatOf(match, id) !== undefined || isStillOffered(match, id),
  );
  await Promise.all(readers.map((reader) => push(ports, reader, newsFor(match, reader.id))));
}

/** Only for those who may read the remark: that there was one is a secret too. */
export async function pushRemark(ports: Ports, id: string, readers: readonly Player[]): Promise<void> {
  const loaded = readers.some(({ sockets }) => sockets) ? await loadMatch(ports, id) : undefined;
  if (!loaded) return;
  await Promise.all(
    readers.map((reader) => push(ports, reader, { ...newsFor(loaded.match, reader.id), talk: true })),
  );
}
