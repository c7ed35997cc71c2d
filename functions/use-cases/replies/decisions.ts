import { compact } from "es-toolkit";
import type { DecisionReply } from "../../../contract/match.ts";
import { accepted, refused, required } from "../../../domain/engine/outcome.ts";
import { type Seat, withNames } from "../../../domain/engine/seats.ts";
import { Menu } from "../../../domain/match/choice.ts";
import { decisionFor } from "../../../domain/match/decisions.ts";
import type { WordedMove } from "../../../domain/match/interpret.ts";
import { DAY_MS } from "../../../domain/match/limits.ts";
import { questionAt, readText } from "../../../domain/match/typed-moves.ts";
import { answerableOf, decisionId, hasEnded } from "../../../domain/match/match.ts";
import { MAIL_LIMITS } from "../mail/limits.ts";
import { reviewLateAnswer, sealedAnswers } from "../matches/late-answer.ts";
import type { Submission, Submitted } from "../matches/submit.ts";
import { seatNames } from "../players/names.ts";
import { decisionOf, type Holder } from "../mail/tickets.ts";
import { type Loaded, loadMatch, loadVersion } from "../matches/load.ts";
import { asPlayer, type Move, move } from "../matches/play.ts";
import { presentDecision } from "../matches/present.ts";
import type { Ports } from "../ports/ports.ts";
import { type Attempt, commitKey } from "../shared/idempotency.ts";
import type { Problem, Served } from "../shared/problem.ts";
import { RecordKind } from "../shared/record-kind.ts";
import type { Reply } from "./commands.ts";
import type { Judge } from "./typed-move.ts";

/** A sealed decision stays open to its seat until the phase resolves. */
export function isOpen({ ticket, loaded }: Holder): boolean {
  const answerable = answerableOf(loaded.match, ticket.seat);
  return answerable !== undefined && decisionId(answerable) === decisionOf(ticket);
}

/** The match when the holder's decision was asked. A version beyond the head means that the log has been restored. */
export async function matchAsked(ports: Ports, holder: Holder): Promise<Loaded | undefined> {
  const { ticket, loaded } = holder;
  if (!ticket.hasDecision || ticket.version > loaded.match.version) return undefined;
  return isOpen(holder) ? loaded : loadVersion(ports, ticket.match, ticket.version);
}

/** The decision as the holder's mail put it, even if it has closed since. */
export async function decisionAsked(ports: Ports, holder: Holder): Promise<DecisionReply | undefined> {
  const then = await matchAsked(ports, holder);
  if (!then) return undefined;
  return presentDecision(then, holder.ticket.seat, await seatNames(ports, holder.loaded.match)) ?? undefined;
}

/** The game as the reader of a typed move. A listed option is taken by its words where the game does not take them. */
export function judgeOf({ game, ...state }: Loaded, seat: Seat, shown: DecisionReply): Judge | undefined {
  const decision = game && shown.input && decisionFor(game, state, seat);
  if (!decision) return undefined;
  const question = questionAt(game, state.table, decision);
  const menu = new Menu(shown.options);
  return (text) => {
    const read = readText(question, text);
    if (read.ok)
      return accepted({ text, understood: required(game.typed, "writer of typed moves").write(read.value) });
    const option = /\p{L}/u.test(text) ? menu.named(text) : undefined;
    if (option?.ok) return accepted({ option: option.value.id, understood: option.value.label });
    const { detail, line } = read.problem;
    return refused({ reason: detail.replace(/^Line \d+: /, ""), line });
  };
}

/** What happened to the holder's decision, which has closed. It only reads. */
export async function whatHappenedInstead(ports: Ports, { ticket, player, loaded }: Holder): Promise<string> {
  const detail = hasEnded(loaded.match) ? "The match is over." : "";
  const late = { player: player.id, decision: required(decisionOf(ticket), "decision") };
  const review = await reviewLateAnswer(ports, loaded, late, { code: "decision-not-open", detail });
  const told = !review.ok && withNames(review.problem.detail, await seatNames(ports, loaded.match));
  return compact(["That question is no longer open.", told]).join(" ");
}

/** The move that a mail allows, by reply or through its link. A late one is refused in words for a reader of mail. */
export async function choose(
  ports: Ports,
  holder: Holder,
  answer: WordedMove & Pick<Move, "plan" | "guard">,
  attempt: Attempt,
): Promise<Served<Submitted>> {
  const { ticket, player } = holder;
  const decision = required(decisionOf(ticket), "decision");
  const moved = await move(ports, ticket.match, asPlayer(player, "mail"), { decision, ...answer }, attempt);
  if (moved.ok || !["decision-not-open", "match-over", "already-resigned"].includes(moved.problem.code))
    return moved;
  // Loaded again, since this very move may have found the deadline past and committed the timeout.
  const loaded = (await loadMatch(ports, ticket.match)) ?? holder.loaded;
  return refused({ ...moved.problem, detail: await whatHappenedInstead(ports, { ...holder, loaded }) });
}

/** When the mail was written whose commit has this key. */
const writings = new RecordKind<number>("reply-written", { keptMs: MAIL_LIMITS.memoryDays * DAY_MS });

/** A mail's date comes from the player's clock, and the time of an answer on the web from ours. */
const CLOCKS_DIFFER_MS = 60_000;

const OVERTAKEN: Problem = {
  code: "out-of-order",
  detail:
    "By its date, this mail was written before the answer that you have given since, so that answer stands. To change it, reply again.",
};

/**
 * Mail can overtake mail, so of two sealed answers the one that was written later stands, whichever came first.
 * This notes when the reply was written, and gives the check that it is still the seat's last word.
 */
export async function guardAgainstOlder(
  { ports, holder, attempt, writtenAt }: Reply,
  decision: string,
): Promise<Submission["guard"]> {
  if (writtenAt === undefined) return undefined;
  await writings.create(ports, commitKey(attempt), writtenAt);
  return async ({ match }) => {
    const standing = (await sealedAnswers(ports, match, { player: holder.player.id, decision })).at(-1);
    if (!standing) return undefined;
    const mailedAt = standing.key === undefined ? undefined : await writings.get(ports, standing.key);
    return writtenAt < (mailedAt ?? Date.parse(standing.at) - CLOCKS_DIFFER_MS) ? OVERTAKEN : undefined;
  };
}
