import type { DecisionReply } from "../../../contract/match.ts";
import { accepted, refused } from "../../../domain/engine/outcome.ts";
import { redeem } from "../mail/tickets.ts";
import { understoodMove } from "../matches/play.ts";
import { seatNames } from "../players/names.ts";
import type { Ports } from "../ports/ports.ts";
import { attemptOf } from "../shared/idempotency.ts";
import { problem, type Served } from "../shared/problem.ts";
import { choose, decisionAsked, isOpen, whatHappenedInstead } from "./decisions.ts";

export const DEAD_LINK = {
  code: "not-found",
  detail: "This link is incomplete, or no longer good. Links stop working when you change your address.",
} as const;

/** What a link in a turn mail asks. It changes nothing, since scanners open every link. */
export async function questionBehind(ports: Ports, token: string): Promise<Served<DecisionReply>> {
  const holder = await redeem(ports, token);
  const decision = holder && (await decisionAsked(ports, holder));
  if (!holder || !decision) return refused(DEAD_LINK);
  return isOpen(holder)
    ? accepted(decision)
    : problem("decision-not-open", await whatHappenedInstead(ports, holder));
}

/** Gives the option's label. Confirming the same option twice succeeds twice. */
export function moveByLink(ports: Ports, token: string, number: number): Promise<Served<string>> {
  return answerByLink(ports, token, ({ options }) => {
    const option = options[number - 1];
    return option ? accepted({ option: option.id }) : refused(DEAD_LINK);
  });
}

/** Gives the move as it was understood. */
export function typeByLink(ports: Ports, token: string, text: string): Promise<Served<string>> {
  return answerByLink(ports, token, () =>
    text.trim() === "" ? problem("illegal-input", "Type a move, or choose an option.") : accepted({ text }),
  );
}

async function answerByLink(
  ports: Ports,
  token: string,
  answerTo: (decision: DecisionReply) => Served<{ option: string } | { text: string }>,
): Promise<Served<string>> {
  const holder = await redeem(ports, token);
  const decision = holder && (await decisionAsked(ports, holder));
  if (!holder || !decision) return refused(DEAD_LINK);
  const answer = answerTo(decision);
  if (!answer.ok) return answer;
  const key = "option" in answer.value ? answer.value.option : `text ${answer.value.text}`;
  // While a sealed answer can be changed, going back to an earlier one is no repeat.
  const scope = decision.sealed && decision.answer ? [String(holder.loaded.match.version)] : [];
  const moved = await choose(ports, holder, answer.value, attemptOf(["link", token, ...scope], key, null));
  if (!moved.ok) return moved;
  return accepted(await understoodMove(ports, moved.value, await seatNames(ports, moved.value.loaded.match)));
}
