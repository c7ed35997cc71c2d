import { accepted } from "../../../domain/engine/outcome.ts";
import type { Ports } from "../ports/ports.ts";
import { changePlayer, type OpenSocket, type Player } from "./player.ts";

/** A socket is listed before its handshake is over, and seems to have ended until then. No handshake takes this long. */
const HANDSHAKE_MS = 30_000;

function isPastHandshake({ at }: OpenSocket, now: number): boolean {
  return at + HANDSHAKE_MS <= now;
}

/** A socket lasts only as long as the token that opened it is good. */
export function isEntitled({ tokens, suspended }: Player, { token }: Pick<OpenSocket, "token">): boolean {
  return !suspended && tokens.some(({ id }) => id === token);
}

export async function forgetSockets(ports: Ports, player: string, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  await changePlayer(ports, player, (current) => {
    const kept = current.sockets?.filter(({ id }) => !ids.includes(id));
    if (kept?.length === current.sockets?.length) return accepted(current);
    return accepted({ ...current, sockets: kept?.length ? kept : undefined });
  });
}

/** For sockets that the port did not find. `now` must surely have come: to a clock that has leapt, every handshake is long over. */
export function forgetEnded(
  ports: Ports,
  player: string,
  missing: readonly OpenSocket[],
  now: number,
): Promise<void> {
  const ended = missing.filter((socket) => isPastHandshake(socket, now));
  return forgetSockets(
    ports,
    player,
    ended.map(({ id }) => id),
  );
}

/** It never fails the work that calls it. A socket that it cannot close stays listed, and is tried again at the next news. */
export async function closeSockets(
  ports: Ports,
  player: string,
  sockets: readonly OpenSocket[] = [],
  now = ports.now(),
): Promise<void> {
  const port = ports.sockets;
  if (!port) return;
  try {
    const wasOpen = await Promise.all(sockets.map(({ id }) => port.close(id)));
    // One that is still in its handshake cannot be closed yet. If it opened unlisted, it would never hear anything.
    const gone = sockets.filter((socket, index) => wasOpen[index] || isPastHandshake(socket, now));
    await forgetSockets(
      ports,
      player,
      gone.map(({ id }) => id),
    );
  } catch (error) {
    ports.logger.error("A socket could not be closed", { player, error });
  }
}

/** After a change to an account's tokens or standing. */
export function closeRevoked(ports: Ports, player: Player): Promise<void> {
  const revoked = player.sockets?.filter((socket) => !isEntitled(player, socket));
  return closeSockets(ports, player.id, revoked);
}
