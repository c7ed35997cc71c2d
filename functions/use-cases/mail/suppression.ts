import { isSameMailbox, mailboxOf } from "../players/mailboxes.ts";
import { type ErasedPlayer, isLive, type Player, players } from "../players/player.ts";
import type { Fault } from "../ports/mailer.ts";
import type { Ports } from "../ports/ports.ts";
import { RecordKind } from "../shared/record-kind.ts";

export type SuppressionReason = "bounce" | "complaint";

interface Suppression {
  readonly reason: SuppressionReason;
  readonly at: number;
}

/** Addresses that get no more mail, by digest. */
const suppressions = new RecordKind<Suppression>("suppression");

/** A complaint outranks a bounce. */
export async function suppress(ports: Ports, address: string, reason: SuppressionReason): Promise<void> {
  await suppressions.put(ports, mailboxOf(address), { reason, at: ports.now() }, reason === "bounce" ? 1 : 2);
}

export async function isSuppressed(ports: Ports, address: string): Promise<boolean> {
  return (await suppressions.get(ports, mailboxOf(address))) !== undefined;
}

/**
 * A confirmation is how a block is lifted, so it is let through. After a complaint that holds only for a
 * player who has confirmed the address before: anyone else would be pestering whoever complained.
 */
export async function blocksConfirmation(ports: Ports, address: string, { email }: Player): Promise<boolean> {
  const isTheirs = isSameMailbox(email?.address, address);
  return !isTheirs && (await suppressions.get(ports, mailboxOf(address)))?.reason === "complaint";
}

export function unsuppress(ports: Ports, address: string): Promise<void> {
  return suppressions.delete(ports, mailboxOf(address));
}

/** Each blocked address, with the ids of the players who have confirmed it. It reads every record. */
export async function listBlocks(ports: Ports): Promise<(Suppression & { players: string[] })[]> {
  const blocks = new Map<string, Suppression>();
  const owners = new Map<string, string[]>();
  for await (const { partition, value } of ports.records.all()) {
    if (partition.startsWith(`${suppressions.name}#`)) blocks.set(partition, value as Suppression);
    const player = partition.startsWith(`${players.name}#`) ? (value as Player | ErasedPlayer) : undefined;
    if (!isLive(player) || !player.email) continue;
    const key = suppressions.key(mailboxOf(player.email.address)).partition;
    owners.set(key, [...(owners.get(key) ?? []), player.id]);
  }
  return [...blocks].map(([key, block]) => ({ ...block, players: owners.get(key) ?? [] }));
}

/** The first that fits decides. The codes are those of RFC 3463, and the words serve where a server gives none. */
const FAULTS: readonly (readonly [Fault | "address", RegExp])[] = [
  ["address", /\b5\.(1\.(1|2|3|6|10)|2\.1)\b(?!\.\d)/],
  ["mailbox", /gr[ae]y-?list|\b(4\.1\.1|4\.2\.\d|5\.2\.2)\b(?!\.\d)/i],
  ["ours", /^(503|53\d)|\b[45]\.(4\.5|1\.[78])\b(?!\.\d)/],
  ["ours", /\b(relay|sender|authenticat|sending|daily|hourly|rate.?limit|too many (messages|e?-?mails))/i],
  ["mailbox", /mailbox.*\b(full|quota|storage)|over.?quota/i],
  ["unclear", /\b5\.[67]\.\d/],
  ["address", /^55[013].*(no such|invalid|unknown|unrouteable) (user|recipient|mailbox|address)/i],
  [
    "address",
    /^55[013].*(user|recipient|mailbox|address).*(unknown|not found|not exist|unavailable|disabled|name not allowed)/i,
  ],
];

/** Whose trouble a mail server's refusal is. Only one that names the `address` as wrong may block it. */
export function faultOf(reply: string): Fault | "address" {
  const words = reply
    .slice(0, 500)
    .replace(/\S+@\S+/g, "")
    .replace(/\s+/g, " ");
  return FAULTS.find(([, pattern]) => pattern.test(words))?.[0] ?? "unclear";
}
