import type { DecisionReply } from "../../../contract/match.ts";
import { receiptLine } from "../../../contract/receipt.ts";
import { required } from "../../../domain/engine/outcome.ts";
import { Menu } from "../../../domain/match/choice.ts";
import { parseDecisionId } from "../../../domain/match/match.ts";
import { duration, quoted } from "../../../domain/match/phrases.ts";
import type { Player } from "../players/player.ts";
import { localTime } from "../shared/local-time.ts";
import { curlSection } from "./links.ts";
import type { Letter, Link, Section, Ticket } from "../ports/letter.ts";
import type { Mail } from "../ports/mailer.ts";
import type { Ports } from "../ports/ports.ts";
import { htmlPart, lastLine, type Layout, type Question, textPart } from "./layout.ts";
import { replyAddressFor, tokenFor } from "./tickets.ts";
import { unsubscribeToken } from "./unsubscribe.ts";

interface Recipient {
  readonly address: string;
  readonly player?: Player;
}

/** How one kind of mail differs from the usual. */
export interface Manner {
  /** It answers a mail from the player. */
  readonly isAnswer?: true;
  /** It is about the account itself, so it offers no way to unsubscribe. */
  readonly isAboutAccount?: true;
}

const OPTIONS_BESIDE_A_HINT = 8;
const SEALED =
  "Answers stay secret until all have come. Until then, a new answer replaces the whole of your last.";

export const DO_NOT_FORWARD: Section = {
  style: "prose",
  lines: ["Do not forward this mail: whoever has it can act for you."],
};

export async function composeMail(
  ports: Ports,
  id: string,
  letter: Letter,
  to: Recipient,
  { isAnswer, isAboutAccount }: Manner = {},
): Promise<Mail> {
  const { replyAddress } = ports.site;
  const ticket = ticketOf(letter);
  const token = ticket && to.player && (await tokenFor(ports, ticket, to.player));
  const replyTo = token && replyAddress && replyAddressFor(replyAddress, token);
  const unsubscribe = isAboutAccount ? undefined : await unsubscribeLink(ports, to);
  const subject = letter.topic ?? letter.subject;
  const layout: Layout = {
    ...letter,
    question: token === undefined ? undefined : questionOf(ports, letter, token, to.player),
    notes: [
      ...((token ?? letter.code) ? [DO_NOT_FORWARD] : []),
      ...smallPrint(ports, letter, replyTo !== undefined),
    ],
    unsubscribe,
    lastLine: token && replyTo && lastLine(token),
  };
  return {
    id,
    to: { name: letter.to === undefined && to.player ? to.player.name : "", address: to.address },
    subject,
    text: textPart(layout),
    html: htmlPart(layout, subject),
    replyTo,
    thread: letter.match,
    headers: {
      "Auto-Submitted": isAnswer ? "auto-replied" : "auto-generated",
      // Exchange ignores RFC 3834.
      "X-Auto-Response-Suppress": "All",
      "X-Turnpost-Kind": letter.kind,
      ...(letter.match && { "X-Turnpost-Match": letter.match }),
      ...(unsubscribe && {
        "List-Unsubscribe": `<${unsubscribe.url}>`,
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      }),
    },
  };
}

/** For a digest, which gives an address for each letter in it. */
export async function replyAddressOf(
  ports: Ports,
  letter: Letter,
  player: Player,
): Promise<string | undefined> {
  const { replyAddress } = ports.site;
  const ticket = ticketOf(letter);
  return replyAddress && ticket && replyAddressFor(replyAddress, await tokenFor(ports, ticket, player));
}

function ticketOf({ match, seat, decision, receipt, replyTicket, mayResign }: Letter): Ticket | undefined {
  if (replyTicket || !match) return replyTicket;
  const asked = decision && parseDecisionId(decision.id);
  if (asked) return { match, seat: asked.seat, version: asked.since, hasDecision: true, mayResign };
  return receipt && seat !== undefined
    ? { match, seat, version: receipt.version, hasDecision: false, mayResign }
    : undefined;
}

async function unsubscribeLink(ports: Ports, { address, player }: Recipient): Promise<Link> {
  return {
    label: player ? "Stop mail about your matches" : "Stop invitations to this address",
    url: `${ports.site.publicUrl}/mail/unsubscribe/${await unsubscribeToken(ports, address, player)}`,
  };
}

function questionOf(
  ports: Ports,
  { decision }: Letter,
  token: string,
  player?: Player,
): Question | undefined {
  if (!decision) return undefined;
  const { prompt, options, input, deadline, onTimeout } = decision;
  const menu = new Menu(options);
  const advice = ports.site.replyAddress ? [howToReply(decision, menu)] : [];
  if (decision.sealed) advice.push(SEALED);
  if (deadline) {
    const time = `${localTime(deadline, player?.preferences?.timeZone)}, in ${duration(Date.parse(deadline) - ports.now())}`;
    const fallback = required(
      options.find(({ id }) => id === decision.default),
      "default option",
    );
    const named = input || menu.hasRivalNumbers ? quoted(fallback.label) : `option ${menu.placeOf(fallback)}`;
    const outcome = onTimeout === "resign" ? "you forfeit the match" : `${named} is taken for you`;
    advice.push(`Deadline: ${time}. After that, ${outcome}.`);
  }
  return {
    prompt,
    hint: input?.hint,
    options: input ? options.slice(0, OPTIONS_BESIDE_A_HINT).map(({ label }) => label) : menu.lines(),
    url: `${ports.site.publicUrl}/mail/move/${token}`,
    advice,
  };
}

function howToReply({ input, planning }: DecisionReply, menu: Menu): string {
  if (input) return "Reply with your move. A greeting and a signature do no harm.";
  if (menu.hasRivalNumbers)
    return 'Reply with one option as it is written. A number from the brackets needs its "#".';
  if (planning?.takesSeveral) return 'Reply with one number, or with several in their order, as in "1, 2".';
  return planning?.leave || planning?.done
    ? "Reply with the number or the words of one option. Write further steps under it in words, one on each line."
    : "Reply with the number or the words of one option.";
}

function smallPrint(ports: Ports, letter: Letter, takesReplies: boolean): Section[] {
  const { match, decision, receipt, replyHint } = letter;
  const notes: Section[] = [];
  if (takesReplies && replyHint) notes.push({ style: "prose", lines: [replyHint] });
  notes.push(...(letter.forPrograms ?? []));
  if (decision && match) {
    const move = { decision: decision.id, option: decision.default };
    notes.push(curlSection(ports, "To move from a terminal", `/v1/matches/${match}/actions`, move));
  }
  if (receipt)
    notes.push({
      heading: "Your receipt, to check the match later",
      style: "prose",
      lines: [receiptLine(receipt)],
    });
  return notes;
}
