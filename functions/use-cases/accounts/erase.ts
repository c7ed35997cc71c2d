import { accepted } from "../../../domain/engine/outcome.ts";
import { eraseReplyNote } from "../letters/steps.ts";
import { inbox } from "../listings/inbox.ts";
import { postpone } from "../listings/progress.ts";
import { withdrawErased } from "../matches/play.ts";
import { eraseReportsOf } from "../matches/reports.ts";
import { eraseSteps } from "../matches/steps-left.ts";
import { eraseTalkOf } from "../matches/talk.ts";
import { changeTournament, memberships, takeOut, tournaments } from "../matches/tournaments.ts";
import { barAddressOf, removeOwner } from "../players/mailboxes.ts";
import { rememberName } from "../players/names.ts";
import { addressesOf, type Player, players } from "../players/player.ts";
import { closeSockets } from "../players/sockets.ts";
import type { Ports } from "../ports/ports.ts";

const ERASED_TITLE = "A deleted player's tournament";

/**
 * The account goes last, so that a request that fails half-way can be sent again with the same token.
 * A match that the inbox has not heard of yet is resigned by the stream consumer. So are all matches if
 * `leavesMatchesToSweep` is set, as it is by a process that may lack their games.
 */
export async function eraseAccount(
  ports: Ports,
  player: Player,
  { leavesMatchesToSweep = false } = {},
): Promise<void> {
  const { id, name, formerNames, pendingEmail } = player;
  const matches: string[] = [];
  const running: string[] = [];
  for await (const { sort: match, value: row } of inbox.walk(ports, id)) {
    matches.push(match);
    if (row.seat !== null) await eraseReplyNote(ports, { match, seat: row.seat });
    if (row.status === "open" || row.status === "active") running.push(match);
  }
  // First, since resigning makes mail to the others.
  const addresses = addressesOf(player).concat(pendingEmail?.address ?? []);
  await ports.mailFolder?.forget({ player: id, name, formerNames, addresses, matches });

  await eraseTournamentsOf(ports, id);
  if (!leavesMatchesToSweep) for (const match of running) await withdrawErased(ports, match, id);
  for (const match of matches) await eraseSteps(ports, match, id);
  await eraseTalkOf(ports, id);
  await eraseReportsOf(ports, id);
  if (player.suspended) await barAddressOf(ports, player);
  for (const address of addressesOf(player)) await removeOwner(ports, address, id);
  const erased = await players.update(ports, id, (current) => ({
    id,
    erased: true,
    suspended: current?.suspended,
  }));
  rememberName(ports, id, erased);
  await closeSockets(ports, id, player.sockets);
  if (leavesMatchesToSweep) for (const match of running) await postpone(ports, match, ports.now());
  for await (const { sort: match } of inbox.walk(ports, id)) await inbox.delete(ports, [id, match]);
}

/** Withdraws the player everywhere. What they organised loses its title, and is called off if it has not started. */
async function eraseTournamentsOf(ports: Ports, player: string): Promise<void> {
  for await (const { sort: id } of memberships.walk(ports, player)) {
    await takeOut(ports, id, { player, reason: "player" });
    if ((await tournaments.get(ports, id))?.terms.organiser === player) {
      await changeTournament(ports, id, (current) =>
        accepted(
          current.status === "open"
            ? { ...current, title: ERASED_TITLE, status: "finished", isCancelled: true }
            : { ...current, title: ERASED_TITLE },
        ),
      );
    }
    await memberships.delete(ports, [player, id]);
  }
}
