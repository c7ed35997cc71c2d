import { LIMITS, RATES } from "../../../contract/limits.ts";
import type { Login } from "../../../contract/routes/accounts.ts";
import { derive, digest } from "../../../domain/engine/digest.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { isoTime } from "../../../domain/match/events.ts";
import type { Ports } from "../ports/ports.ts";
import { type Attempt, planOnce } from "../shared/idempotency.ts";
import { newCode, plainCode } from "../shared/ids.ts";
import { problem, type Served } from "../shared/problem.ts";
import { spend } from "../shared/rate-limits.ts";
import { RecordKind } from "../shared/record-kind.ts";
import { MAIL_OFF } from "./email.ts";
import { inboxOf, isSameMailbox, mailboxOf, playersAt } from "../players/mailboxes.ts";
import { findPlayer, recoveryEmailOf } from "../players/player.ts";
import { logIn } from "./tokens.ts";

interface Recovery {
  readonly player: string;
  readonly mailbox: string;
  /** Names the request that used the code, so that only its own retries can use it again. */
  readonly usedBy?: string;
}

/** By the digest of a code of 80 bits, too many to guess. */
const recoveries = new RecordKind<Recovery>("recovery", { keptMs: LIMITS.recoveryHours * 3_600_000 });

const WRONG_CODE = problem(
  "wrong-code",
  "That recovery code is wrong, used, or over an hour old. Ask for a new one.",
);

export async function requestRecovery(
  ports: Ports,
  address: string,
  source: string,
  attempt?: Attempt,
): Promise<Served<Record<string, never>>> {
  if (!ports.site.sendsMail) return MAIL_OFF;
  const nonce = await planOnce(ports, attempt, async () => {
    const allowed = await spend(
      ports,
      [RATES.recoveriesFromAddress, source],
      [RATES.recoveriesToMailbox, inboxOf(address)],
    );
    return allowed.ok ? accepted(ports.randomHex(16)) : allowed;
  });
  if (!nonce.ok) return nonce;

  for (const owner of await playersAt(ports, address)) {
    const player = owner.id;
    const code = isSameMailbox(recoveryEmailOf(owner)?.address, address) ? newCode(ports, 16) : undefined;
    if (code) await recoveries.create(ports, digest(code), { player, mailbox: mailboxOf(address) });
    // A retry draws another code under the same notice id, so only one of them is ever mailed.
    await ports.notices.send([
      { id: `recovery.${derive(nonce.value, player).slice(0, 24)}`, kind: "recovery", player, code },
    ]);
  }
  return accepted({});
}

export async function recover(
  ports: Ports,
  { code, label }: { code: string; label?: string },
  attempt?: Attempt,
): Promise<Served<Login>> {
  const usedBy = attempt?.key ?? ports.randomHex(12);
  const recovery = await recoveries.tryUpdate(ports, digest(plainCode(code)), (current) => {
    if (!current || (current.usedBy ?? usedBy) !== usedBy) return WRONG_CODE;
    return accepted(current.usedBy ? current : { ...current, usedBy });
  });
  if (!recovery.ok) return recovery;

  const player = await findPlayer(ports, recovery.value.player);
  const email = player && recoveryEmailOf(player);
  if (!email || mailboxOf(email.address) !== recovery.value.mailbox) return WRONG_CODE;
  return logIn(ports, player.id, label ?? `Recovered on ${isoTime(ports.now()).slice(0, 10)}`);
}
