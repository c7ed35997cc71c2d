import { partition } from "es-toolkit";
import { textField } from "../../../contract/fields.ts";
import { LIMITS } from "../../../contract/limits.ts";
import type { DecisionReply } from "../../../contract/match.ts";
import { accepted, type Outcome, refused, required } from "../../../domain/engine/outcome.ts";
import { type Company, nameWithSeat } from "../../../domain/match/addressees.ts";
import { occupantOf, sealedAnswerOf } from "../../../domain/match/match.ts";
import { listed, quoted } from "../../../domain/match/phrases.ts";
import { describeSteps, joined, keepReplyNote } from "../letters/steps.ts";
import { lastLine } from "../mail/layout.ts";
import { decisionOf } from "../mail/tickets.ts";
import { latestCommitBy } from "../matches/load.ts";
import { presentDecision } from "../matches/present.ts";
import { playOn } from "../matches/steps-ahead.ts";
import { say } from "../notices/remarks.ts";
import { seatNames } from "../players/names.ts";
import { type Attempt, commitKey, partOf } from "../shared/idempotency.ts";
import type { Choice } from "./choices.ts";
import { type Done, type Instruction, obey, type Reply } from "./commands.ts";
import { choose, guardAgainstOlder, isOpen, judgeOf, matchAsked, whatHappenedInstead } from "./decisions.ts";
import { isMove, type Reading, readReply } from "./read-reply.ts";
import type { Remark } from "./remarks.ts";
import type { Typed } from "./typed-move.ts";

const remarkField = textField(LIMITS.talkCharacters, { multiline: true });
const NOT_TRIED = "The other commands in your reply were not carried out.";
const NOT_NEEDED = "That had come about already, so nothing more was done.";
const LEFT_OUT_NAMED = 20;

/** With the decision as the answered mail put it. */
type Move = (Choice | Typed) & { readonly decision: DecisionReply };

export interface Acted extends Done {
  /** The reply held listed options and nothing else, so there may be nothing to tell. */
  readonly isPlainMove?: boolean;
}

/** Does what a reply asks. It is safe to run again with the same attempt. `warning` is for whichever mail answers it. */
export async function act(reply: Reply, text: string, warning: string | undefined): Promise<Outcome<Acted>> {
  const { ports, holder } = reply;
  const { ticket, loaded, player } = holder;
  const { game, match } = loaded;
  const [then, names] = await Promise.all([matchAsked(ports, holder), seatNames(ports, match)]);
  const decision = (then && presentDecision(then, ticket.seat, names)) ?? undefined;
  const company = { names, seatNames: game?.seatNames?.({ seats: match.size, options: match.options }) };
  const reading = readReply(text, {
    ...company,
    decision,
    judge: then && decision && judgeOf(then, ticket.seat, decision),
    orders: Object.keys(game?.orders ?? {}),
    stops: Object.keys(game?.stops ?? {}),
    allowsDraws: game?.allowsDraws,
    takesLines: game?.hasNoSecrets,
    lastLine: lastLine(holder.token),
    signedAs: [player.name, ...(reply.sender ? [reply.sender] : [])],
  });
  const isLate = ticket.hasDecision && !isOpen(holder);
  if (!reading.ok) return isLate ? refused(await whatHappenedInstead(ports, holder)) : reading;

  const { wish, extras, remarks, leftOut } = reading.value;
  const needsRecentMail = remarks.length + extras.length > 0 || (wish?.type !== "help" && !isMove(wish));
  if (needsRecentMail && !(await isRecent(reply))) {
    if (!isMove(wish))
      return refused(
        "You have moved on since the mail that you answered. Send that again as a reply to this one.",
      );
    const undone = [
      ...(extras.length > 0 ? [NOT_TRIED] : []),
      ...(remarks.length > 0 ? ["Your message was not passed on."] : []),
    ];
    return refused([await whatHappenedInstead(ports, holder), ...undone].join(" "));
  }

  // Remarks go first, so that they are in the turn mail that the move sets off.
  const said = await speak(reply, remarks, company);
  if (!said.ok) return said;
  const done = await grant(reply, reading.value, decision, warning);
  const isPlainMove = wish?.type === "move" && extras.length + remarks.length + leftOut.length === 0;
  return done.ok
    ? accepted({ ...done.value, isPlainMove, note: joined([done.value.note, ...said.value]) })
    : refused([done.problem, ...said.value].join(" "));
}

/** An old mail, forwarded or long delayed, must not steer the match. One is good until the move after its own. */
async function isRecent({ ports, holder, attempt }: Reply): Promise<boolean> {
  const { ticket, loaded } = holder;
  if (isOpen(holder) || occupantOf(loaded.match, ticket.seat).actedAt <= ticket.version) return true;
  const latest = await latestCommitBy(ports, loaded.match, ticket.seat);
  if (latest?.key === commitKey(attempt)) return true;
  return latest?.command.type === "answer" && latest.command.decision === decisionOf(ticket);
}

function attemptAt({ attempt }: Reply, part: string): Attempt {
  return required(partOf(attempt, part), "attempt");
}

/** Gives a sentence for each remark. */
async function speak(reply: Reply, remarks: readonly Remark[], company: Company): Promise<Outcome<string[]>> {
  const { ports, holder } = reply;
  const sayings: Remark[] = [];
  for (const remark of remarks) {
    const text = remarkField.safeParse(remark.text);
    if (!text.success)
      return refused(`Your message cannot be passed on. ${required(text.error.issues[0], "issue").message}.`);
    sayings.push({ ...remark, text: text.data });
  }
  const sentences: string[] = [];
  for (const saying of sayings) {
    const part = ["say", ...(saying.to ?? [])].join(" ");
    const said = await say(ports, holder.ticket.match, holder.player.id, saying, attemptAt(reply, part));
    if (!said.ok) return refused([said.problem.detail, ...sentences].join(" "));
    const readers = saying.to && `${listed(saying.to.map((seat) => nameWithSeat(company, seat)))} alone`;
    sentences.push(`Your message was passed on to ${readers ?? "the table"}.`);
  }
  return accepted(sentences);
}

function describeLeftOut(lines: readonly string[]): string[] {
  if (lines.length === 0) return [];
  const more = lines.length > LEFT_OUT_NAMED ? [`${lines.length - LEFT_OUT_NAMED} more lines`] : [];
  const named = listed([...lines.slice(0, LEFT_OUT_NAMED).map((line) => quoted(line)), ...more]);
  return [`Left out, as no part of a move: ${named}.`];
}

/** The move goes before the commands beside it: an order could otherwise answer the very question. */
async function grant(
  reply: Reply,
  { wish, extras, remarks, leftOut }: Reading,
  decision: DecisionReply | undefined,
  warning: string | undefined,
): Promise<Outcome<Done>> {
  const { ports, holder, attempt } = reply;
  const unread = describeLeftOut(leftOut);
  const move = isMove(wish) ? { ...wish, decision: required(decision, "decision") } : undefined;
  const steps = move?.type === "move" ? move.then.map(({ text }) => text) : [];
  const isRepeated = move && (move.type === "typed" || move.isLoose);
  const told = [...(isRepeated ? [describeMove(move).replaceAll("\n", " / ")] : []), ...unread];
  if (steps.length + told.length > 0 || warning !== undefined) {
    const note = { key: commitKey(attempt), after: holder.loaded.match.version, steps, told, warning };
    await keepReplyNote(ports, holder.ticket, note);
  }

  const commands = inOrder(wish && !isMove(wish) ? [wish] : extras);
  const command = move ? undefined : commands.shift();
  const first = move ? await makeMove(reply, move) : command && (await obey(reply, command));
  if (!first) return accepted({ note: unread.length + remarks.length > 0 ? joined(unread) : NOT_NEEDED });
  if (!first.ok) return refused([first.problem, ...(commands.length > 0 ? [NOT_TRIED] : [])].join(" "));

  let done = first.value;
  for (const [index, extra] of commands.entries())
    done = together(done, await obey({ ...reply, attempt: attemptAt(reply, `command ${index}`) }, extra));
  if (!done.submitted || steps.length === 0)
    return accepted({ ...done, note: joined([done.note, ...unread]) });
  const loaded = await playOn(ports, done.submitted.loaded);
  const fared = await describeSteps(ports, loaded, done.submitted.commit, steps);
  return accepted({
    ...done,
    note: joined([done.note, fared, ...unread]),
    submitted: { ...done.submitted, loaded },
  });
}

/** The first commit stays the reply's own, and the match is as the last command left it. */
function together(done: Done, next: Outcome<Done>): Done {
  if (!next.ok)
    return {
      ...done,
      note: joined([done.note, `One command was not carried out: ${next.problem}`]),
      mustBeTold: true,
    };
  const { note, submitted } = next.value;
  return {
    ...done,
    note: joined([done.note, note]),
    submitted: submitted ? { ...(done.submitted ?? submitted), loaded: submitted.loaded } : done.submitted,
  };
}

/** Each conditional move is put ahead of those before it, so they are set from the last, and keep their order. */
function inOrder(commands: readonly Instruction[]): Instruction[] {
  const [conditional, others] = partition(
    commands,
    (command) => command.type === "order" && !("name" in command.order),
  );
  return [...others, ...conditional.reverse()];
}

function optionOf({ decision, number }: Choice & Move): DecisionReply["options"][number] {
  return required(decision.options[number - 1], "option");
}

function describeMove(move: Move): string {
  const understood = move.type === "typed" ? move.understood : optionOf(move).label;
  return understood.includes("\n")
    ? `Your move is made:\n${understood}`
    : `Your move is made: "${understood}".`;
}

async function makeMove(reply: Reply, move: Move): Promise<Outcome<Done>> {
  const { ports, holder, attempt } = reply;
  const guard = move.decision.sealed ? await guardAgainstOlder(reply, move.decision.id) : undefined;
  const answer =
    move.type === "move"
      ? { option: optionOf(move).id, plan: move.then }
      : "text" in move
        ? { text: move.text }
        : { option: move.option };
  const moved = await choose(ports, holder, { ...answer, guard }, attempt);
  if (!moved.ok) return refused(moved.problem.detail);
  const isRevision = isOpen(holder) && sealedAnswerOf(holder.loaded.match, holder.ticket.seat) !== undefined;
  const note = joined([
    describeMove(move),
    isRevision ? "This replaces all of your earlier answer." : undefined,
  ]);
  return accepted({ note, submitted: moved.value });
}
