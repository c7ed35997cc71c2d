import { LIMITS, RATES } from "../../../contract/limits.ts";
import type { Account } from "../../../contract/routes/accounts.ts";
import { digest } from "../../../domain/engine/digest.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { announceWaitingTurns } from "../notices/waiting.ts";
import { spendOnStranger } from "../mail/strangers.ts";
import { unsuppress } from "../mail/suppression.ts";
import { withPreferences } from "../players/preferences.ts";
import { isSameSecret } from "../shared/keyring.ts";
import type { Ports } from "../ports/ports.ts";
import { type Attempt, planOnce } from "../shared/idempotency.ts";
import { newCode, plainCode } from "../shared/ids.ts";
import { problem, type Served } from "../shared/problem.ts";
import { spend } from "../shared/rate-limits.ts";
import { addOwner, confirmationKey, isBarred, isSameMailbox, removeOwner } from "../players/mailboxes.ts";
import {
  addressesOf,
  asAccount,
  changePlayer,
  type Email,
  emailsOf,
  findByGivenId,
  type Player,
  recoveryEmailOf,
} from "../players/player.ts";

export const MAIL_OFF = problem("mail-off", "The operator has not set up mail on this server.");

const WRONG_CODE = problem(
  "wrong-code",
  `That is not the code or link in the latest confirmation mail, or it is over ${LIMITS.confirmationHours} hours old. Ask for a new one.`,
);
const DEAD_LINK = problem(
  "wrong-code",
  `That is not the link in the latest confirmation mail, or it is over ${LIMITS.confirmationHours} hours old. Ask for a new one where you gave your address.`,
);
const BARRED = problem(
  "suspended",
  "That address belongs to an account that the operator has suspended, so no other account can take it.",
);

const NOT_THE_ADDRESS = problem("not-found", "That is not your confirmed address, so it cannot be accepted.");

export function newConfirmationCode(ports: Ports): string {
  return newCode(ports, 8);
}

function hashOf(player: string, code: string): string {
  return digest(`${player}:${plainCode(code)}`);
}

export function pendingEmail(
  ports: Ports,
  player: string,
  address: string,
  code: string,
): Player["pendingEmail"] {
  return {
    address,
    codeHash: hashOf(player, code),
    expiresAt: ports.now() + LIMITS.confirmationHours * 3_600_000,
  };
}

export function sendConfirmation(ports: Ports, player: string, code: string): Promise<void> {
  const codeHash = hashOf(player, code);
  return ports.notices.send([
    { id: `confirm.${digest(codeHash).slice(0, 24)}`, kind: "confirm", player, code, codeHash },
  ]);
}

export async function setEmail(
  ports: Ports,
  player: Player,
  address: string,
  source: string,
): Promise<Served<Account>> {
  if (!ports.site.sendsMail) return MAIL_OFF;
  const allowed = await spendOnStranger(ports, "confirmation", { address, source, player: player.id });
  if (!allowed.ok) return allowed;

  const code = newConfirmationCode(ports);
  const pending = pendingEmail(ports, player.id, address, code);
  const changed = await changePlayer(ports, player.id, (current) =>
    accepted({ ...current, pendingEmail: pending }),
  );
  if (changed.ok) await sendConfirmation(ports, player.id, code);
  return asAccount(ports, changed);
}

/** What a code or a link can be for: the pending address or, so that confirming twice succeeds twice, the confirmed one. */
function confirmable(ports: Ports, { email, pendingEmail: pending }: Player): Email[] {
  const fresh = pending && pending.expiresAt > ports.now() ? pending : undefined;
  return [fresh, email].flatMap((one) => (one ? { address: one.address, codeHash: one.codeHash } : []));
}

async function linkedBy(ports: Ports, player: Player, key: string): Promise<Email | undefined> {
  for (const email of confirmable(ports, player))
    if (isSameSecret(key, await confirmationKey(ports, player.id, email.codeHash))) return email;
  return undefined;
}

/** With a token, the link's key proves as much as the code. */
export async function confirmEmail(
  ports: Ports,
  player: Player,
  code: string,
  attempt?: Attempt,
): Promise<Served<Account>> {
  const email =
    confirmable(ports, player).find(({ codeHash }) => codeHash === hashOf(player.id, code)) ??
    (await linkedBy(ports, player, code));
  // Counted before the verdict is given, or a guesser past the limit would still learn of a hit.
  const checked = await planOnce(ports, attempt, async () => {
    const allowed = await spend(ports, [RATES.codeGuesses, player.id]);
    if (!allowed.ok) return allowed;
    return email ? accepted(true) : WRONG_CODE;
  });
  if (!checked.ok) return checked;

  // A retry gets past the check on its first try's verdict, though the code may have expired since.
  const confirmed = email ? await confirm(ports, player, email, "code") : WRONG_CODE;
  return asAccount(ports, confirmed);
}

/** For a browser that has no token. The key is too long to guess, so nobody can use up a player's tries. */
export async function confirmEmailByLink(
  ports: Ports,
  key: string,
): Promise<Served<{ email: string; name: string }>> {
  const player = await findByGivenId(ports, key.split("-")[0]);
  if (!player || player.suspended) return DEAD_LINK;
  const email = await linkedBy(ports, player, key);
  if (!email) return DEAD_LINK;
  const confirmed = await confirm(ports, player, email, "link");
  return confirmed.ok ? accepted({ email: email.address, name: player.name }) : confirmed;
}

/** A code comes with a token, so it shows that the account's holder reads the address. A link shows only that someone does. */
type Proof = "code" | "link";

async function confirm(ports: Ports, player: Player, email: Email, proof: Proof): Promise<Served<Player>> {
  if (player.email?.codeHash !== email.codeHash) {
    const isNew = !isSameMailbox(player.email?.address, email.address);
    // Told only now, to someone who has shown that they read that inbox.
    if (isNew && (await isBarred(ports, email.address))) return BARRED;
    await addOwner(ports, email.address, player.id);
    await unsuppress(ports, email.address);
    if (isNew) await tellFormerAddress(ports, player, "replaced");
  }
  const confirmed = await changeAddresses(ports, player, (current) =>
    accepted(withConfirmed(current, email, proof, ports.now())),
  );
  if (confirmed.ok) await announceWaitingTurns(ports, confirmed.value);
  return confirmed;
}

function withConfirmed(player: Player, confirmed: Email, proof: Proof, now: number): Player {
  const held = emailsOf(player).find(({ address }) => isSameMailbox(address, confirmed.address));
  const email = { ...confirmed, since: held ? held.since : now };
  const former = recoveryEmailOf(player);
  const isAccepted = proof === "code" || isSameMailbox(former?.address, email.address);
  const pending = player.pendingEmail?.codeHash === email.codeHash ? undefined : player.pendingEmail;
  return { ...player, email, pendingEmail: pending, unaccepted: isAccepted ? undefined : { former } };
}

/** Changes a player, and takes them off the mailboxes that they no longer hold. */
async function changeAddresses(
  ports: Ports,
  player: Player,
  change: (current: Player) => Served<Player>,
): Promise<Served<Player>> {
  const changed = await changePlayer(ports, player.id, (current) => {
    const next = change(current);
    const untrusted = current.unaccepted && current.email?.address;
    if (!next.ok || !untrusted || isSameMailbox(next.value.email?.address, untrusted)) return next;
    // Whoever read that address may have unsubscribed, which must not silence the right one.
    return accepted(withPreferences(next.value, { mailOff: false }));
  });
  if (!changed.ok) return changed;
  for (const address of addressesOf(player)) {
    if (!addressesOf(changed.value).some((kept) => isSameMailbox(kept, address)))
      await removeOwner(ports, address, player.id);
  }
  return changed;
}

/** The request names the address that its sender has seen, since a link may have confirmed another meanwhile. */
export async function acceptEmail(ports: Ports, player: Player, address: string): Promise<Served<Account>> {
  const changed = await changeAddresses(ports, player, (current) =>
    isSameMailbox(current.email?.address, address)
      ? accepted({ ...current, unaccepted: undefined })
      : NOT_THE_ADDRESS,
  );
  if (changed.ok) await announceWaitingTurns(ports, changed.value);
  return asAccount(ports, changed);
}

/** Before the change, since a retry after it would no longer know the address. */
async function tellFormerAddress(
  ports: Ports,
  { id, email }: Player,
  change: "replaced" | "removed",
): Promise<void> {
  if (!email) return;
  const notice = `address-changed.${digest(email.codeHash).slice(0, 24)}`;
  await ports.notices.send([
    { id: notice, kind: "address-changed", player: id, address: email.address, change },
  ]);
}

export async function removeEmail(ports: Ports, player: Player): Promise<Served<Account>> {
  await tellFormerAddress(ports, player, "removed");
  const changed = await changeAddresses(ports, player, (current) =>
    accepted({ ...current, email: undefined, pendingEmail: undefined, unaccepted: undefined }),
  );
  return asAccount(ports, changed);
}

/** Goes back to the accepted address, also if a stranger has pressed the link of a mistyped one. */
export async function removePendingEmail(ports: Ports, player: Player): Promise<Served<Account>> {
  const changed = await changeAddresses(ports, player, (current) =>
    accepted({ ...current, email: recoveryEmailOf(current), pendingEmail: undefined, unaccepted: undefined }),
  );
  if (changed.ok && player.unaccepted) await announceWaitingTurns(ports, changed.value);
  return asAccount(ports, changed);
}
