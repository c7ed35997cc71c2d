import { compact } from "es-toolkit";
import type { Account } from "../../../contract/routes/accounts.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { isoTime } from "../../../domain/match/events.ts";
import type { Preferences } from "./preferences.ts";
import type { Ports } from "../ports/ports.ts";
import { isPlayerId } from "../shared/ids.ts";
import { problem, type Served } from "../shared/problem.ts";
import { RecordKind } from "../shared/record-kind.ts";

export interface StoredToken {
  readonly id: string;
  readonly hash: string;
  readonly label: string;
  readonly createdAt: number;
}

/** The code's digest stays, so that confirming twice succeeds twice. */
export interface Email {
  readonly address: string;
  readonly codeHash: string;
  /** When it was first confirmed, which is how the journal names it. Early addresses have none. */
  readonly since?: number;
}

export interface OpenSocket {
  readonly id: string;
  /** The id of the token that opened it. */
  readonly token: string;
  readonly at: number;
}

export interface Player {
  readonly id: string;
  readonly name: string;
  /** What a name outside ASCII passes for: see `skeletonOf`. */
  readonly skeleton?: string;
  /** The latest few, oldest first. */
  readonly formerNames?: readonly string[];
  /** Set when the operator renames the player. */
  readonly nameFixedUntil?: number;
  readonly createdAt: number;
  readonly tokens: readonly StoredToken[];
  /** Confirmed. */
  readonly email?: Email;
  /**
   * Set while `email` is confirmed only by its link, which whoever reads a mistyped address can press. Until
   * a holder of a token accepts it, its mail holds no secret, and the way back in is the `former` address, if any.
   */
  readonly unaccepted?: { readonly former?: Email };
  readonly pendingEmail?: { readonly address: string; readonly codeHash: string; readonly expiresAt: number };
  /** The latest one, which stays after it has ended. */
  readonly vacation?: { readonly from: number; readonly until: number };
  readonly preferences?: Preferences;
  /** The ids of matches, and of players. */
  readonly muted?: readonly string[];
  readonly blocked?: readonly string[];
  /** Some may have ended. They are listed here since each move's players are read anyway. */
  readonly sockets?: readonly OpenSocket[];
  readonly suspended?: boolean;
}

/** What is left of a deleted account, so that no late write can bring it back. */
export interface ErasedPlayer {
  readonly id: string;
  readonly erased: true;
  /** A suspension outlives its account, or deleting it would be a way round. */
  readonly suspended?: boolean;
}

export const players = new RecordKind<Player | ErasedPlayer>("player");

const ACCOUNT_GONE = problem("unauthenticated", "That account has been deleted.");

export function isLive(player: Player | ErasedPlayer | undefined): player is Player {
  return player !== undefined && !("erased" in player);
}

export async function findPlayer(ports: Ports, id: string): Promise<Player | undefined> {
  const player = await players.get(ports, id);
  return isLive(player) ? player : undefined;
}

/** For an id from outside, which is checked before it reaches the store. */
export async function findByGivenId(ports: Ports, id: string | undefined): Promise<Player | undefined> {
  return id !== undefined && isPlayerId(id) ? findPlayer(ports, id) : undefined;
}

export function changePlayer(
  ports: Ports,
  id: string,
  change: (player: Player) => Served<Player>,
): Promise<Served<Player>> {
  const changed = players.tryUpdate(ports, id, (current) =>
    isLive(current) ? change(current) : ACCOUNT_GONE,
  );
  return changed as Promise<Served<Player>>;
}

/** The address that can open the account. */
export function recoveryEmailOf({ email, unaccepted }: Player): Email | undefined {
  return unaccepted ? unaccepted.former : email;
}

/** Every address that the player has confirmed and still holds. */
export function emailsOf({ email, unaccepted }: Player): Email[] {
  return compact([email, unaccepted?.former]);
}

export function addressesOf(player: Player): string[] {
  return emailsOf(player).map(({ address }) => address);
}

export function accountOf(player: Player, now: number): Account {
  const { id, name, email, pendingEmail, vacation, createdAt } = player;
  return {
    id,
    name,
    email: email?.address ?? null,
    pendingEmail: pendingEmail?.address ?? null,
    recoveryEmail: recoveryEmailOf(player)?.address ?? null,
    awayUntil: vacation && vacation.until > now ? isoTime(vacation.until) : null,
    createdAt: isoTime(createdAt),
  };
}

/** The reply to a change of the account. */
export function asAccount(ports: Ports, changed: Served<Player>): Served<Account> {
  return changed.ok ? accepted(accountOf(changed.value, ports.now())) : changed;
}
