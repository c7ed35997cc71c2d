import { without } from "es-toolkit";
import { LIMITS, RATES } from "../../../contract/limits.ts";
import type { Account } from "../../../contract/routes/accounts.ts";
import { accepted, refused } from "../../../domain/engine/outcome.ts";
import { duration } from "../../../domain/match/phrases.ts";
import { skeletonOf, type Spelling } from "../players/look-alikes.ts";
import { rememberName } from "../players/names.ts";
import { asAccount, changePlayer, type Player } from "../players/player.ts";
import type { Ports } from "../ports/ports.ts";
import type { Served } from "../shared/problem.ts";
import { spend } from "../shared/rate-limits.ts";

export function withName(player: Player, { name, skeleton }: Spelling): Player {
  const formerNames = without([...(player.formerNames ?? []), player.name], name);
  return { ...player, name, skeleton, formerNames: formerNames.slice(-LIMITS.formerNames) };
}

/** `allow` may refuse, or change more of the player. */
export async function setName(
  ports: Ports,
  id: string,
  name: string,
  allow: (player: Player) => Served<Player>,
): Promise<Served<Player>> {
  const skeleton = await skeletonOf(name);
  const changed = await changePlayer(ports, id, (current) => allow(withName(current, { name, skeleton })));
  if (changed.ok) rememberName(ports, id, changed.value);
  return changed;
}

function unlessFixed(player: Player, now: number): Served<Player> {
  const leftMs = (player.nameFixedUntil ?? now) - now;
  if (leftMs <= 0) return accepted(player);
  return refused({
    code: "rate-limited",
    detail: `The operator has given you this name. You can change it in ${duration(leftMs)}.`,
    retryAfterSeconds: Math.ceil(leftMs / 1000),
  });
}

export async function changeName(ports: Ports, caller: Player, name: string): Promise<Served<Account>> {
  if (name === caller.name) return asAccount(ports, accepted(caller));
  const allowed = await spend(ports, [RATES.nameChanges, caller.id]);
  if (!allowed.ok) return allowed;
  return asAccount(
    ports,
    await setName(ports, caller.id, name, (player) => unlessFixed(player, ports.now())),
  );
}
