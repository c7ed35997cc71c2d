import * as crypto from "node:crypto";
import { LIMITS, RATES } from "../../../contract/limits.ts";
import type { Login, TokenReply } from "../../../contract/routes/accounts.ts";
import { derive, digest } from "../../../domain/engine/digest.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { isoTime } from "../../../domain/match/events.ts";
import type { Ports } from "../ports/ports.ts";
import { type Attempt, planOnce } from "../shared/idempotency.ts";
import { problem, type Served } from "../shared/problem.ts";
import { spendLocally } from "../shared/rate-limits.ts";
import { rememberName } from "../players/names.ts";
import { withTokens } from "../players/preferences.ts";
import { closeRevoked } from "../players/sockets.ts";
import {
  changePlayer,
  findByGivenId,
  type Player,
  recoveryEmailOf,
  type StoredToken,
} from "../players/player.ts";

/** A player who has shown a valid token. */
export interface Caller extends Player {
  readonly token: string;
  readonly tokenId: string;
}

const SECRET_BYTES = 24;
const BAD_TOKEN = problem(
  "unauthenticated",
  "That token is not valid: it is mistyped or was revoked. If you have a confirmed address, ask for a recovery mail.",
);

const SUSPENDED = problem(
  "suspended",
  "The operator has suspended your account. Ask them why. You can still delete it.",
);

/** A token names its player, so that one read finds the account and the token's hash together. */
function mint(
  ports: Ports,
  player: string,
  label: string,
  secret: string,
): { token: string; stored: StoredToken } {
  const token = `tp_${player}_${secret.slice(0, 2 * SECRET_BYTES)}`;
  const hash = digest(token);
  return { token, stored: { id: `t${digest(hash).slice(0, 10)}`, hash, label, createdAt: ports.now() } };
}

/** One read, never cached, so that a revocation or suspension holds at once on every instance. */
export async function authenticate(
  ports: Ports,
  token: string,
  { whileSuspended }: { whileSuspended?: true } = {},
): Promise<Served<Caller>> {
  const player = await findByGivenId(ports, token.split("_")[1]);
  const hash = digest(token, crypto);
  const stored = player?.tokens.find((candidate) => candidate.hash === hash);
  if (!player || !stored) return BAD_TOKEN;
  if (player.suspended && !whileSuspended) return SUSPENDED;

  const allowed = spendLocally(ports, RATES.requestsByPlayer, player.id);
  if (!allowed.ok) return allowed;
  rememberName(ports, player.id, player);
  return accepted({ token, tokenId: stored.id, ...player });
}

/** A player must be able to tell their tokens apart, to revoke the right one. */
function withAdded(tokens: readonly StoredToken[], added: StoredToken): StoredToken[] {
  const taken = new Set(tokens.map(({ label }) => label));
  let { label } = added;
  for (let count = 2; label && taken.has(label); count++) label = `${added.label} (${count})`;
  return [...tokens, { ...added, label }];
}

/** A way in must never fail for want of room, so the oldest token makes way. */
export async function logIn(
  ports: Ports,
  id: string,
  label: string,
  { revokeOthers = false } = {},
): Promise<Served<Login>> {
  const { token, stored } = mint(ports, id, label, ports.randomHex(SECRET_BYTES));
  const player = await changePlayer(ports, id, (current) => {
    const others = revokeOthers ? [] : current.tokens.filter(({ hash }) => hash !== stored.hash);
    return accepted(withTokens(current, withAdded(others, stored).slice(-LIMITS.tokensPerPlayer)));
  });
  if (player.ok) await closeRevoked(ports, player.value);
  return player.ok ? accepted({ id, name: player.value.name, token }) : player;
}

export async function issueToken(
  ports: Ports,
  caller: Caller,
  label: string,
  attempt?: Attempt,
): Promise<Served<TokenReply & { token: string }>> {
  const nonce = await planOnce(ports, attempt, () => accepted(ports.randomHex(32)));
  if (!nonce.ok) return nonce;
  // A retry gets the same token, yet the stored nonce alone does not give it away.
  const { token, stored } = mint(ports, caller.id, label, derive(nonce.value, caller.token));

  const player = await changePlayer(ports, caller.id, (current) => {
    if (current.tokens.some(({ hash }) => hash === stored.hash)) return accepted(current);
    if (current.tokens.length < LIMITS.tokensPerPlayer) {
      return accepted({ ...current, tokens: withAdded(current.tokens, stored) });
    }
    return problem(
      "account-limit",
      `You have ${LIMITS.tokensPerPlayer} tokens, the most allowed. Revoke one first.`,
    );
  });
  if (!player.ok) return player;
  const kept = player.value.tokens.find(({ hash }) => hash === stored.hash) ?? stored;
  return accepted({ ...describeToken(kept, caller), token });
}

export async function revokeToken(
  ports: Ports,
  caller: Caller,
  id: string,
): Promise<Served<{ tokens: TokenReply[] }>> {
  const player = await changePlayer(ports, caller.id, (current) => {
    const tokens = current.tokens.filter((stored) => stored.id !== id);
    if (tokens.length === current.tokens.length) {
      return problem("not-found", "You have no such token. It may have been revoked already.");
    }
    if (tokens.length === 0 && !recoveryEmailOf(current)) {
      return problem(
        "last-token",
        "That is your only token, and you have no address to recover by. Issue another first.",
      );
    }
    return accepted(withTokens(current, tokens));
  });
  if (player.ok) await closeRevoked(ports, player.value);
  return player.ok ? accepted(listTokens({ ...caller, tokens: player.value.tokens })) : player;
}

export function listTokens(caller: Caller): { tokens: TokenReply[] } {
  return { tokens: caller.tokens.map((stored) => describeToken(stored, caller)) };
}

function describeToken({ id, label, createdAt }: StoredToken, caller: Caller): TokenReply {
  return { id, label, createdAt: isoTime(createdAt), current: id === caller.tokenId };
}
