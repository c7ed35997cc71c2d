import type { Login } from "../../../contract/routes/accounts.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { quoted } from "../../../domain/match/phrases.ts";
import { barAddressOf, playersAt } from "../players/mailboxes.ts";
import { type ErasedPlayer, findByGivenId, isLive, type Player, players } from "../players/player.ts";
import { closeRevoked } from "../players/sockets.ts";
import { eraseAccount } from "../accounts/erase.ts";
import { logIn } from "../accounts/tokens.ts";
import type { Ports } from "../ports/ports.ts";
import { isPlayerId } from "../shared/ids.ts";
import { problem, type Served } from "../shared/problem.ts";
import { everyRecordOf } from "./backup.ts";

/** By id or confirmed address, or else by part of the name, which reads every record. */
export async function findPlayers(ports: Ports, text: string): Promise<Player[]> {
  if (isPlayerId(text)) return [await players.get(ports, text)].filter(isLive);
  if (text.includes("@")) return playersAt(ports, text);
  const everyone = (await everyRecordOf(ports, players)).filter(isLive);
  return everyone.filter(({ name }) => name.toLowerCase().includes(text.toLowerCase()));
}

const noSuchPlayer = (id: string): Served<never> =>
  problem("not-found", `No player has the id ${quoted(id)}.`);

export async function livePlayer(ports: Ports, id: string): Promise<Served<Player>> {
  const player = await findByGivenId(ports, id);
  return player ? accepted(player) : noSuchPlayer(id);
}

/** A deleted account can be reinstated too, which frees its address. */
export async function setSuspended(
  ports: Ports,
  id: string,
  suspended: boolean,
): Promise<Served<Player | ErasedPlayer>> {
  const player = isPlayerId(id) ? await players.get(ports, id) : undefined;
  if (!player) return noSuchPlayer(id);
  if (suspended && isLive(player)) await barAddressOf(ports, player);
  const changed = await players.update(ports, id, (current = player) => ({ ...current, suspended }));
  if (isLive(changed)) await closeRevoked(ports, changed);
  return accepted(changed);
}

/** Gives the player as they were. */
export async function erasePlayer(ports: Ports, id: string): Promise<Served<Player>> {
  const player = await livePlayer(ports, id);
  if (player.ok) await eraseAccount(ports, player.value, { leavesMatchesToSweep: true });
  return player;
}

/** For a player who has lost their token and has no confirmed address. */
export async function restoreLogin(ports: Ports, id: string, revokeOthers: boolean): Promise<Served<Login>> {
  const player = await livePlayer(ports, id);
  return player.ok ? logIn(ports, id, "Restored by the operator", { revokeOthers }) : player;
}
