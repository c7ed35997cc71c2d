import { attempt, clamp, sumBy } from "es-toolkit";
import type { Move } from "../../../domain/engine/decision.ts";
import type { Game } from "../../../domain/engine/game.ts";
import { required } from "../../../domain/engine/outcome.ts";
import { botsDecision, botsMove } from "../../../domain/match/bots.ts";
import { decisionFor, optionById } from "../../../domain/match/decisions.ts";
import { decisionId, type Match, type OpenDecision } from "../../../domain/match/match.ts";
import { cacheKind } from "../ports/memory.ts";
import type { Ports } from "../ports/ports.ts";
import { peopleAt } from "./bot-tables.ts";
import { tryGame } from "./breakdowns.ts";
import type { Loaded } from "./load.ts";
import { submit } from "./submit.ts";

/** What bots may use, in bytes written. A millisecond of thought counts as a kilobyte. */
const SHARE = {
  move: 500,
  millisecond: 1000,
  /** At one table, before the others have their turn. */
  turn: 24_000,
  /** In answer to each move of a person, without waiting for the common share. */
  answer: 200_000,
  /** The common share of one instance: what it earns, and how much it can save up. */
  perSecond: 100_000,
  savings: 8_000_000,
} as const;

interface Purse {
  left: number;
}

const commonPurses = cacheKind<Purse & { at: number }>(1);
const answerPurses = cacheKind<Purse & { occasion: number }>(10_000);

/** One batch of the stream, or one sweep: how many more tables may draw on the common share in it. */
export interface Round {
  tables: number;
}

function commonPurse(ports: Ports): Purse {
  const at = ports.now();
  const purse = ports.memory.of(commonPurses).get("all") ?? { left: SHARE.savings, at };
  purse.left = Math.min(SHARE.savings, purse.left + (Math.max(0, at - purse.at) * SHARE.perSecond) / 1000);
  purse.at = at;
  ports.memory.of(commonPurses).set("all", purse);
  return purse;
}

/** Filled again whenever a person at the table moves. */
function answerPurse(ports: Ports, match: Match): Purse | undefined {
  const people = peopleAt(match);
  if (people.length === 0) return undefined;
  const occasion = sumBy(people, ({ actedAt }) => actedAt);
  const known = ports.memory.of(answerPurses).get(match.id);
  if (known?.occasion === occasion) return known;
  const purse = { left: SHARE.answer, occasion };
  ports.memory.of(answerPurses).set(match.id, purse);
  return purse;
}

export function hasRoomFor(ports: Ports, round: Round): boolean {
  return round.tables > 0 && commonPurse(ports).left > 0;
}

function purseFor(ports: Ports, match: Match, round: Round): Purse | undefined {
  const own = answerPurse(ports, match);
  if (own && own.left > 0) return own;
  if (!hasRoomFor(ports, round)) return undefined;
  round.tables--;
  return commonPurse(ports);
}

/**
 * Gives a table's bots one turn, if their share allows, and returns the match after it. Each move wakes the
 * match again, and the sweep takes up a table that had to wait.
 */
export async function playBots(ports: Ports, head: Loaded, round: Round): Promise<Loaded> {
  const purse = botsDecision(head.match) && !head.broken && purseFor(ports, head.match, round);
  let loaded = head;
  for (let spent = 0; purse && spent < SHARE.turn;) {
    const open = botsDecision(loaded.match);
    const { game, match } = loaded;
    if (!open || !game || loaded.broken) break;

    const began = ports.now();
    const move = await tryGame(ports, loaded, () => choose(ports, game, loaded, open));
    if (!move.ok) return { ...loaded, broken: { cause: move.problem } };
    const thought = clamp(ports.now() - began, 0, 1000) * SHARE.millisecond;

    const command = { type: "answer", decision: decisionId(open), ...move.value } as const;
    const moved = await submit(ports, { match: match.id, by: { kind: "bot" }, command });
    const cost =
      SHARE.move + thought + (moved.ok ? JSON.stringify(moved.value.commit.events).length : SHARE.turn);
    purse.left -= cost;
    spent += cost;
    if (moved.ok) loaded = moved.value.loaded;
    else if (moved.problem.code === "match-broken") return { ...loaded, broken: { cause: moved.problem } };
  }
  return loaded;
}

/** A bot that throws, or names an option that is not on offer, takes the default. */
function choose(ports: Ports, game: Game, loaded: Loaded, open: OpenDecision): Move {
  const decision = required(decisionFor(game, loaded, open.seat), "decision");
  const [error, chosen] = attempt(() => botsMove(game, loaded, open));
  if (chosen && (chosen.input !== undefined || optionById(decision, chosen.option))) return chosen;
  ports.logger.warn("A bot failed, and took the default", { match: loaded.match.id, game: game.id, error });
  return { option: decision.default };
}
