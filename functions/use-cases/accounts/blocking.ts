import { without } from "es-toolkit";
import { LIMITS } from "../../../contract/limits.ts";
import type { Blocks } from "../../../contract/routes/moderation.ts";
import { tagOf } from "../../../contract/tags.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { changePlayer, findByGivenId, isLive, type Player, players } from "../players/player.ts";
import { hasBlocked } from "../players/shunning.ts";
import type { Ports } from "../ports/ports.ts";
import { problem, type Served } from "../shared/problem.ts";

/** Deleted accounts are left out. */
export async function listBlocks(ports: Ports, { blocked = [] }: Player): Promise<Blocks> {
  const found = (await players.getMany(ports, blocked)).filter(isLive);
  return { players: found.map(({ id, name }) => ({ id, name, tag: tagOf(id) })) };
}

export async function block(ports: Ports, caller: Player, other: string): Promise<Served<Blocks>> {
  if (other === caller.id) return problem("invalid-request", "You cannot block yourself.");
  if (!(await findByGivenId(ports, other))) return problem("not-found", "There is no player with that id.");
  const live = (await listBlocks(ports, caller)).players.map(({ id }) => id);
  const deleted = without(caller.blocked ?? [], ...live);

  const changed = await changePlayer(ports, caller.id, (current) => {
    if (hasBlocked(current, other)) return accepted(current);
    const kept = without(current.blocked ?? [], ...deleted);
    return kept.length < LIMITS.blocksPerPlayer
      ? accepted({ ...current, blocked: [...kept, other] })
      : problem(
          "account-limit",
          `You have blocked ${LIMITS.blocksPerPlayer} players, the most allowed. Unblock one first.`,
        );
  });
  return changed.ok ? accepted(await listBlocks(ports, changed.value)) : changed;
}

export async function unblock(ports: Ports, caller: Player, other: string): Promise<Served<Blocks>> {
  const changed = await changePlayer(ports, caller.id, (current) =>
    accepted(
      hasBlocked(current, other) ? { ...current, blocked: without(current.blocked ?? [], other) } : current,
    ),
  );
  return changed.ok ? accepted(await listBlocks(ports, changed.value)) : changed;
}
