import { accepted } from "../../../domain/engine/outcome.ts";
import { inboxOf, mailboxOf } from "../players/mailboxes.ts";
import { changePlayer, findPlayer, type Player } from "../players/player.ts";
import { announceWaitingTurns } from "../notices/waiting.ts";
import { withPreferences } from "../players/preferences.ts";
import type { Ports } from "../ports/ports.ts";
import { isSameSecret } from "../shared/keyring.ts";
import { RecordKind } from "../shared/record-kind.ts";
import { signature } from "./tickets.ts";

/** A player's mail about their matches, or the invitations to one inbox. */
export interface Subscription {
  readonly kind: "matches" | "invitations";
  readonly id: string;
}

const refusals = new RecordKind<true>("no-invitations");

export async function refusesInvitations(ports: Ports, address: string): Promise<boolean> {
  return (await refusals.get(ports, inboxOf(address))) !== undefined;
}

async function signed(ports: Ports, id: string, mailbox = ""): Promise<string> {
  return `${id}-${await signature(ports, "mail-unsubscribe", `${id} ${mailbox}`)}`;
}

/** A player's token works only while they keep the address that it was sent to. */
export function unsubscribeToken(ports: Ports, address: string, player?: Player): Promise<string> {
  return player ? signed(ports, player.id, mailboxOf(address)) : signed(ports, inboxOf(address));
}

export async function subscriptionOf(ports: Ports, token: string): Promise<Subscription | undefined> {
  const [, playerId, inbox] = /^(?:(p[0-9a-f]{16})|([0-9a-f]{32}))-/.exec(token) ?? [];
  if (inbox)
    return isSameSecret(token, await signed(ports, inbox)) ? { kind: "invitations", id: inbox } : undefined;

  const player = playerId === undefined ? undefined : await findPlayer(ports, playerId);
  if (!player?.email) return undefined;
  const expected = await unsubscribeToken(ports, player.email.address, player);
  return isSameSecret(token, expected) ? { kind: "matches", id: player.id } : undefined;
}

export async function setSubscribed(
  ports: Ports,
  { kind, id }: Subscription,
  isWanted: boolean,
): Promise<void> {
  if (kind === "invitations") {
    await (isWanted ? refusals.delete(ports, id) : refusals.create(ports, id, true));
    return;
  }
  const changed = await changePlayer(ports, id, (player) =>
    accepted(withPreferences(player, { mailOff: !isWanted })),
  );
  if (changed.ok && isWanted) await announceWaitingTurns(ports, changed.value);
}
