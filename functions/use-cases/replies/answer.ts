import { accepted, type Outcome, refused } from "../../../domain/engine/outcome.ts";
import { decisionFor } from "../../../domain/match/decisions.ts";
import { DAY_MS } from "../../../domain/match/limits.ts";
import { hasEnded, isBotPlayed, occupantOf, openDecisionOf } from "../../../domain/match/match.ts";
import { wishOf } from "../delivery/timing.ts";
import { dropReplyNote, joined } from "../letters/steps.ts";
import { decisionOf, type Holder } from "../mail/tickets.ts";
import type { Loaded } from "../matches/load.ts";
import { playOn } from "../matches/steps-ahead.ts";
import { MAIL_LIMITS } from "../mail/limits.ts";
import { readStanding } from "../matches/steps-left.ts";
import type { Submitted } from "../matches/submit.ts";
import { channelsOf, MAIL } from "../players/preferences.ts";
import type { Ports } from "../ports/ports.ts";
import { commitKey } from "../shared/idempotency.ts";
import { RecordKind } from "../shared/record-kind.ts";
import type { Acted } from "./act.ts";
import type { Reply } from "./commands.ts";
import { matchAsked } from "./decisions.ts";

/** The replies that have had an answer of one kind about one decision. Keys, not a count, so a retry costs nothing. */
const answered = new RecordKind<readonly string[]>("reply-answers", {
  keptMs: MAIL_LIMITS.memoryDays * DAY_MS,
});

const LAST_ANSWER =
  "To rule out a mail loop, no more mails like this one will be sent until play moves on. A clear reply still counts.";

/** At most one answer to one reply, to the player's confirmed address whoever sent it. */
export async function answer(
  { ports, holder, attempt }: Reply,
  outcome: Outcome<Acted>,
  warning: string | undefined,
): Promise<void> {
  const { key } = attempt;
  const submitted = outcome.ok ? outcome.value.submitted : undefined;
  if (outcome.ok && submitted && !outcome.value.mustBeTold) {
    const mayWait = outcome.value.isPlainMove === true && warning === undefined;
    if (await isMailComing(ports, holder, submitted, mayWait)) return;
  }

  const kind = outcome.ok ? "ack" : "error";
  const said = outcome.ok ? outcome.value.note : `No move was made. ${outcome.problem}`;
  // A decision takes one move, or a limited number of sealed ones, so those acknowledgements are bounded already.
  const left =
    submitted?.commit.command.type === "answer" ? Infinity : await answersLeft(ports, holder, kind, key);
  if (left === undefined) return;
  const { match } = holder.ticket;
  const id = `${match}.reply.${key}`;
  // This mail tells how the steps fared and who replied, so no later one need.
  await dropReplyNote(ports, holder.ticket, commitKey(attempt), id);
  const note = joined([said, warning, left === 0 ? LAST_ANSWER : undefined]);
  const mayResign = outcome.ok ? outcome.value.mayResign : undefined;
  await ports.notices.send([{ id, kind, match, player: holder.player.id, note, mayResign }]);
}

/**
 * Whether a turn mail or the result is the answer: one that follows at once, or in the middle of a turn a later one,
 * if the answer `mayWait`. Bots and written steps move first, to find out.
 */
async function isMailComing(
  ports: Ports,
  holder: Holder,
  { loaded, commit }: Submitted,
  mayWait: boolean,
): Promise<boolean> {
  const { player, ticket } = holder;
  if (!channelsOf(player).includes(MAIL)) return false;
  const after = await playOn(ports, loaded);
  const { match } = after;
  const open = openDecisionOf(match, ticket.seat);
  const isAsked = open && open.since >= commit.version && !isBotPlayed(occupantOf(match, ticket.seat));
  if (!isAsked && !hasEnded(match)) return mayWait && isMidTurn(ports, holder, after);

  // Quiet hours and digests hold back a result just as they do a turn.
  return wishOf(player, MAIL, open?.deadline ?? Infinity, ports.now()).when === "now";
}

/**
 * Whether a move left a turn of many questions under way, with nothing amiss: it answered an aside, or its steps wait.
 * It rests on the player's own question and steps alone, so that the lack of a mail tells them no secret.
 */
async function isMidTurn(ports: Ports, holder: Holder, after: Loaded): Promise<boolean> {
  const { seat } = holder.ticket;
  const then = await matchAsked(ports, holder);
  const asked = then?.game && decisionFor(then.game, then, seat);
  if (!asked || asked.sealed || after.broken || !(asked.isAside || asked.planning)) return false;
  const steps = await readStanding(ports, after, seat);
  return steps ? steps.stopped === undefined : asked.isAside === true;
}

/** After this one; undefined if this one is too many. It stops a loop with a responder that passes for a person. */
async function answersLeft(
  ports: Ports,
  { ticket, loaded }: Holder,
  kind: "ack" | "error",
  key: string,
): Promise<number | undefined> {
  const limit = kind === "ack" ? MAIL_LIMITS.acksPerDecision : MAIL_LIMITS.errorsPerDecision;
  const stage = decisionOf(ticket) ?? `after-${occupantOf(loaded.match, ticket.seat).actedAt}-${ticket.seat}`;
  const keys = await answered.tryUpdate(ports, `${ticket.match}.${stage}.${kind}`, (known = []) => {
    if (known.includes(key)) return accepted(known);
    return known.length < limit ? accepted([...known, key]) : refused("enough");
  });
  return keys.ok ? limit - 1 - keys.value.indexOf(key) : undefined;
}
