import { derive } from "../../../domain/engine/digest.ts";
import { decisionId } from "../../../domain/match/match.ts";
import { findPlayer, type Player } from "../players/player.ts";
import { type Loaded, loadMatch } from "../matches/load.ts";
import type { Ticket } from "../ports/letter.ts";
import type { Ports } from "../ports/ports.ts";
import { isSameSecret, secretFor } from "../shared/keyring.ts";

export interface Holder {
  readonly token: string;
  readonly ticket: Ticket;
  readonly player: Player;
  readonly loaded: Loaded;
}

const SEATS = 128;
/** In base 36, which survives case folding: 72 bits. */
const SIGNATURE_LENGTH = 14;
const TOKEN = /^([0-9a-z]{19})([0-9a-z]{1,6})[0-9a-z]{14}$/;
const MAX_TOKEN_LENGTH = 19 + 6 + SIGNATURE_LENGTH;

export async function signature(ports: Ports, purpose: string, text: string): Promise<string> {
  const mac = derive(await secretFor(ports, purpose), text);
  return BigInt(`0x${mac}`).toString(36).slice(-SIGNATURE_LENGTH);
}

/** The signature covers the confirmation of the player's address, so confirming another voids the token. */
export async function tokenFor(ports: Ports, ticket: Ticket, { id, email }: Player): Promise<string> {
  const position = (ticket.version * 2 + Number(ticket.hasDecision)) * SEATS + ticket.seat;
  const body = ticket.match.slice(1) + position.toString(36);
  const purpose = ticket.mayResign ? "mail-resignation" : "mail-ticket";
  return body + (await signature(ports, purpose, `${body} ${id} ${email?.codeHash ?? ""}`));
}

/** Undefined for a token that is forged or void, or whose player is suspended or erased. */
export async function redeem(ports: Ports, token: string): Promise<Holder | undefined> {
  const [, match, digits] = TOKEN.exec(token) ?? [];
  if (!match || !digits) return undefined;
  const position = parseInt(digits, 36);
  const stage = Math.floor(position / SEATS);
  const ticket = {
    match: `m${match}`,
    seat: position % SEATS,
    version: Math.floor(stage / 2),
    hasDecision: stage % 2 === 1,
  };

  const loaded = await loadMatch(ports, ticket.match, ticket.version);
  const occupant = loaded?.match.seats[ticket.seat];
  const player = occupant && (await findPlayer(ports, occupant.player));
  if (!loaded || !player?.email || player.suspended) return undefined;
  for (const candidate of [ticket, { ...ticket, mayResign: true } as const]) {
    if (isSameSecret(token, await tokenFor(ports, candidate, player)))
      return { token, ticket: candidate, player, loaded };
  }
  return undefined;
}

export function decisionOf({ version, seat, hasDecision }: Ticket): string | undefined {
  return hasDecision ? decisionId({ since: version, seat }) : undefined;
}

/** A local part holds 64 octets. */
const MAX_LOCAL_PART = 64 - "+".length - MAX_TOKEN_LENGTH;

export function replyAddressFor(base: string, token: string): string {
  return base.toLowerCase().replace("@", `+${token}@`);
}

/** Undefined if the address is not one of ours. */
export function tokenIn(base: string | undefined, address: string): string | undefined {
  const folded = address.trim().toLowerCase();
  const token = /\+([0-9a-z]{1,64})@/.exec(folded)?.[1];
  return base && token && folded === replyAddressFor(base, token) ? token : undefined;
}

/** Why reply addresses cannot be built on this one, if they cannot. */
export function replyAddressFault(base: string): string | undefined {
  if (!/^[\w.-]+@[a-z0-9.-]+$/i.test(base))
    return "The reply address must be one plain address without a +, such as turns@example.org.";
  if (base.indexOf("@") > MAX_LOCAL_PART)
    return `The reply address can have at most ${MAX_LOCAL_PART} characters before its @, to leave room for a token.`;
  return undefined;
}
