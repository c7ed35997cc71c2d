import { once } from "es-toolkit";
import type { Move } from "../engine/decision.ts";
import type { Game } from "../engine/game.ts";
import { botsChoice } from "../engine/kit/choices.ts";
import { required } from "../engine/outcome.ts";
import { decisionFor } from "./decisions.ts";
import { botRandomOf } from "./fairness.ts";
import {
  decisionId,
  isBotPlayed,
  type Match,
  type MatchState,
  occupantOf,
  type OpenDecision,
} from "./match.ts";
import { readText, TYPED } from "./typed-moves.ts";

export function botsDecision(match: Match): OpenDecision | undefined {
  return match.open.find(({ seat }) => isBotPlayed(occupantOf(match, seat)));
}

/** A bot is given its seat's decision and view, and nothing else. It chooses alike each time that it is asked. */
export function botsMove(game: Game, state: MatchState, open: OpenDecision): Move {
  const decision = required(decisionFor(game, state, open.seat), "decision");
  const view = once(() => game.view(state.table, open.seat));
  const choice = botsChoice(game, decision, view, botRandomOf(state.match, decisionId(open)));
  if (typeof choice === "string") return { option: choice };
  const read = readText({ game, decision, view: view() }, choice.text);
  if (!read.ok) throw new Error("A bot typed a move that the game refuses.");
  return { option: TYPED, input: read.value };
}
