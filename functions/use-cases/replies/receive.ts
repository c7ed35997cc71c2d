import { type Outcome, refused } from "../../../domain/engine/outcome.ts";
import { DAY_MS } from "../../../domain/match/limits.ts";
import { quoted } from "../../../domain/match/phrases.ts";
import { MAIL_LIMITS } from "../mail/limits.ts";
import { markArrived, probeState } from "../mail/probes.ts";
import { type Holder, redeem, tokenIn } from "../mail/tickets.ts";
import { inboxOf } from "../players/mailboxes.ts";
import type { Ports } from "../ports/ports.ts";
import { Unavailable } from "../ports/store.ts";
import { attemptOf } from "../shared/idempotency.ts";
import { RecordKind } from "../shared/record-kind.ts";
import { act, type Acted } from "./act.ts";
import { answer } from "./answer.ts";
import type { Reply } from "./commands.ts";
import { type InboundMail, isAutomatic, senderName, writtenAt } from "./inbound.ts";

export type Reception = "done" | "refused" | "duplicate" | "automatic" | "unknown-address" | "probe";

const handled = new RecordKind<true>("reply", { keptMs: MAIL_LIMITS.memoryDays * DAY_MS });

/** Whether mail to this address is worth taking in. */
export async function isReplyAddress(ports: Ports, address: string): Promise<boolean> {
  const token = tokenIn(ports.site.replyAddress, address);
  return (
    token !== undefined && ((await probeState(ports, token)) ?? (await redeem(ports, token))) !== undefined
  );
}

/**
 * Every mail comes through here, by SES, SMTP or IMAP. The address that it went to is the authority, whoever
 * sent it. `read` runs only if an address is good. If this throws, hand the same mail in again.
 */
export async function receiveMail(
  ports: Ports,
  recipients: readonly string[],
  read: () => Promise<InboundMail>,
): Promise<Reception[]> {
  const tokens = new Set(recipients.flatMap((address) => tokenIn(ports.site.replyAddress, address) ?? []));
  let mail: Promise<InboundMail> | undefined;
  const receptions: Reception[] = [];
  for (const token of [...tokens].slice(0, MAIL_LIMITS.recipients)) {
    const holder = await redeem(ports, token);
    const reception = holder
      ? await receiveReply(ports, holder, await (mail ??= read()))
      : await receiveOther(ports, token);
    ports.logger.info("mail received", { match: holder?.ticket.match, reception });
    receptions.push(reception);
  }
  return receptions;
}

async function receiveOther(ports: Ports, token: string): Promise<Reception> {
  if (!(await probeState(ports, token))) return "unknown-address";
  await markArrived(ports, token);
  return "probe";
}

/** The mail is marked as handled last: all that comes before is safe to repeat after a crash. */
async function receiveReply(ports: Ports, holder: Holder, mail: InboundMail): Promise<Reception> {
  if (isAutomatic(mail)) return "automatic";
  const attempt = attemptOf(["mail", holder.token], mail.fingerprint, null);
  if (await handled.get(ports, attempt.key)) return "duplicate";

  const reply: Reply = {
    ports,
    holder,
    attempt,
    writtenAt: writtenAt(mail, ports.now()),
    sender: senderName(mail),
    messageId: mail.headers.get("message-id") || undefined,
  };
  const warning = warningOf(mail, holder);
  const outcome = mail.body.ok ? await tryToAct(reply, mail.body.value, warning) : mail.body;
  await answer(reply, outcome, warning);
  await handled.create(ports, attempt.key, true);
  return outcome.ok ? "done" : "refused";
}

/** An alias is no fault, but the player should know if a mail of theirs is in other hands. */
function warningOf({ from }: InboundMail, { player }: Holder): string | undefined {
  if (from && player.email && inboxOf(from) === inboxOf(player.email.address)) return undefined;
  return `The reply came from ${from ? quoted(from) : "an unknown sender"}, not from your address. If that was not you, confirm your address again, which makes all earlier mail useless.`;
}

/** An outage passes, so it is thrown. A bug does not, and must not hold up the mail behind this one. */
async function tryToAct(reply: Reply, text: string, warning: string | undefined): Promise<Outcome<Acted>> {
  const { ports, holder } = reply;
  try {
    return await act(reply, text, warning);
  } catch (error) {
    if (error instanceof Unavailable) throw error;
    ports.logger.error("A reply could not be acted on", { match: holder.ticket.match, error });
    return refused(`This is a fault of ours. Tell the operator about match ${holder.ticket.match}.`);
  }
}
