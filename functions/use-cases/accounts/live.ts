import { filterAsync } from "es-toolkit";
import { LIMITS, RATES } from "../../../contract/limits.ts";
import { digest } from "../../../domain/engine/digest.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { surelyReached } from "../matches/outages.ts";
import { changePlayer } from "../players/player.ts";
import { forgetEnded, isEntitled } from "../players/sockets.ts";
import type { Ports } from "../ports/ports.ts";
import { problem, type Served } from "../shared/problem.ts";
import { spendLocally } from "../shared/rate-limits.ts";
import { RecordKind } from "../shared/record-kind.ts";
import type { Caller } from "./tokens.ts";

interface Address {
  readonly player: string;
  /** The id of the token that asked for it. */
  readonly token: string;
  /** The socket that it has opened. */
  readonly usedBy?: string;
}

/** By the digest of their key. */
const addresses = new RecordKind<Address>("live-address", { keptMs: LIMITS.liveAddressSeconds * 1000 });

const KEY_BYTES = 24;
const KEY = new RegExp(`^[0-9a-f]{${2 * KEY_BYTES}}$`);

const BAD_ADDRESS = problem(
  "unauthenticated",
  "That address is wrong, used, or over a minute old. POST /v1/me/live gives a new one.",
);

const TOO_MANY = problem(
  "account-limit",
  `You have ${LIMITS.socketsPerPlayer} live sockets, the most allowed. One serves all your matches.`,
);

/** A browser can send no header with a WebSocket, and addresses get into logs, so this one stands in for the token. */
export async function issueLiveAddress(ports: Ports, caller: Caller): Promise<Served<{ url: string }>> {
  const port = ports.sockets;
  if (!port) return problem("not-found", "This server has no live updates.");
  const allowed = spendLocally(ports, RATES.liveAddresses, caller.id);
  if (!allowed.ok) return allowed;

  // Not every socket's end is heard of, so the list is checked before it refuses anyone.
  if (caller.sockets && caller.sockets.length >= LIMITS.socketsPerPlayer) {
    const missing = await filterAsync([...caller.sockets], async ({ id }) => !(await port.isOpen(id)));
    if (missing.length === 0) return TOO_MANY;
    await forgetEnded(ports, caller.id, missing, await surelyReached(ports));
  }
  const key = ports.randomHex(KEY_BYTES);
  await addresses.create(ports, digest(key), { player: caller.id, token: caller.tokenId });
  return accepted({ url: `${port.url}?key=${key}` });
}

/**
 * Lists a socket whose handshake is under way, and gives its player. The token is checked by the very write
 * that lists it, so a revocation either comes first and refuses it, or comes second and finds it.
 */
export async function admitSocket(
  ports: Ports,
  id: string,
  key: string | undefined,
): Promise<Served<string>> {
  if (key === undefined || !KEY.test(key)) return BAD_ADDRESS;
  const address = await addresses.tryUpdate(ports, digest(key), (current) =>
    current && (current.usedBy ?? id) === id ? accepted({ ...current, usedBy: id }) : BAD_ADDRESS,
  );
  if (!address.ok) return address;

  const socket = { id, token: address.value.token, at: ports.now() };
  const player = await changePlayer(ports, address.value.player, (current) => {
    if (!isEntitled(current, socket)) return BAD_ADDRESS;
    const others = current.sockets?.filter((other) => other.id !== id) ?? [];
    return others.length < LIMITS.socketsPerPlayer
      ? accepted({ ...current, sockets: [...others, socket] })
      : TOO_MANY;
  });
  return player.ok ? accepted(player.value.id) : player;
}
