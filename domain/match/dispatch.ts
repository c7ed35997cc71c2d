import { nextLapse } from "./clock.ts";
import type { Command } from "./commands.ts";
import type { Draft } from "./draft.ts";
import type { CommandRule, Verdict } from "./feature.ts";
import { commandRule } from "./features.ts";
import { MATCH_LIMITS } from "./limits.ts";
import { findOpenDecision, hasEnded, isBotPlayed, type Match, occupantOf, seatOf } from "./match.ts";
import { counted } from "./phrases.ts";
import { BROKEN, OUT_OF_ORDER, refusal } from "./refusal.ts";
import { CREATOR } from "./seating.ts";

type SeatRule = Extract<CommandRule<Command>, { by: "seat" | "creator" }>;

/** Who may give which command, and when. Adds the command's events to the draft, or says why not. */
export function dispatch(draft: Draft, command: Command): Verdict {
  const { match, by } = draft;
  const rule = commandRule(command);
  const isFirst = match.version === 1;
  if (isFirst !== (command.type === "create") || draft.format < (rule.since ?? 1)) return OUT_OF_ORDER;
  if (hasEnded(match)) return refusal("match-over", `This match is over: it was ${match.status}.`);
  if (draft.state.broken && !rule.needsNoGame) return BROKEN;

  // A broken match's clocks stand still, so its players may leave it after a deadline too.
  const isOverdue =
    !isFirst && !rule.needsNoGame && match.at >= (nextLapse(draft.before.match)?.at ?? Infinity);
  switch (rule.by) {
    case "clock":
    case "operator":
      return by.kind === rule.by ? rule.decide(draft, command) : OUT_OF_ORDER;
    case "organiser":
      return by.kind === rule.by && match.tournament && !isOverdue
        ? rule.decide(draft, command)
        : OUT_OF_ORDER;
    case "anyone":
      return by.kind === "player" && !isOverdue ? rule.decide(draft, command, by.player) : OUT_OF_ORDER;
    case "seat":
    case "creator":
      if (isOverdue) return OUT_OF_ORDER;
      if (by.kind === "player") return fromPlayer(draft, rule, command, by.player);
      return by.kind === "bot" ? fromBot(draft, rule, command) : OUT_OF_ORDER;
  }
}

function fromBot(draft: Draft, rule: SeatRule, command: Command): Verdict {
  const open = command.type === "answer" ? findOpenDecision(draft.match, command.decision) : undefined;
  if (!open || !isBotPlayed(occupantOf(draft.match, open.seat))) return OUT_OF_ORDER;
  return rule.decide(draft, command, open.seat);
}

function fromPlayer(draft: Draft, rule: SeatRule, command: Command, player: string): Verdict {
  const seat = seatOf(draft.match, player);
  if (seat === undefined) return refusal("not-a-player", "You have no seat in this match.");
  const { resigned, chores = 0 } = occupantOf(draft.match, seat);
  if (resigned) return refusal("already-resigned", "You have resigned from this match.");
  const { when = "active" } = rule;
  if (when !== "always" && when !== draft.match.status) return wrongStage(draft.match);
  if (rule.by === "creator" && seat !== CREATOR) {
    return refusal("not-the-creator", "Only the player who created the match can do that.");
  }
  if (rule.isChore && chores > MATCH_LIMITS.choresPerSeat) {
    const limit = counted(MATCH_LIMITS.choresPerSeat, "change");
    return refusal(
      "match-limit",
      `You have made ${limit} to this match that were not moves. You can still move.`,
    );
  }
  return rule.decide(draft, command, seat);
}

function wrongStage({ status, size, seats }: Match): Verdict {
  if (status !== "open")
    return refusal("match-started", "This match has already started. You can play it or resign.");
  const missing = counted(size - seats.length, "more player");
  return refusal("match-not-started", `This match has not started: it needs ${missing}.`);
}
