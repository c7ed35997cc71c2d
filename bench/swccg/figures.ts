import { mean, range } from "es-toolkit";
import type { Option } from "../../domain/engine/decision.ts";
import { chooseAtRandom, playout } from "../../domain/engine/kit/playout.ts";
import type { Chooser } from "../../domain/engine/kit/playout.ts";
import { required } from "../../domain/engine/outcome.ts";
import type { Seat } from "../../domain/engine/seats.ts";
import { swccg } from "../../domain/games/swccg/game.ts";
import { changesPlans } from "../../domain/games/swccg/present/reveal.ts";
import { opponentOf, type State } from "../../domain/games/swccg/table/state.ts";
import { quantile } from "../support/figures.ts";
import type { Move } from "./invariants.ts";
import { botOf, builtInDeck } from "./players.ts";
import { writeTurn } from "./whole-turn.ts";

const STARTERS = ["light-starter", "dark-starter"];
const PAIRS = [STARTERS, ["light-new-hope", "dark-new-hope"], ["light-1996", "dark-1996"]];
const bot = botOf(swccg);

interface Spread {
  readonly median: number;
  readonly mean: number;
  readonly ninetieth: number;
}

function spreadOf(counts: readonly number[]): Spread {
  return { median: quantile(counts, 0.5), mean: mean(counts), ninetieth: quantile(counts, 0.9) };
}

/**
 * Bots that write whole turns, with no orders and no stops. A reply is a set of steps that a person writes, and a
 * hand-off is a reply that follows one of the other player's. Steps stop as the match would stop them.
 */
export function measureSwccgHandOffs(
  games = 10,
  names = STARTERS,
): Record<"replies" | "handOffs" | "turnsAGame", Spread> {
  const decks = names.map((name) => builtInDeck(swccg, name));
  const [replies, handOffs, turns]: [number[], number[], number[]] = [[], [], []];
  for (let game = 0; game < games; game++) {
    const written: { turn: number; seat: Seat }[] = [];
    const ahead: Option[][] = [[], []];
    const choose: Chooser<State> = (decision, state) => {
      const { seat, options, planning } = decision;
      if (decision.skipUnlessStop !== undefined) return decision.default;
      const [next, ...rest] = ahead[seat] ?? [];
      if (next && options.some(({ id }) => id === next.id)) {
        ahead[seat] = rest;
        return next.id;
      }
      if (next && planning?.leave?.before.some((verb) => next.label.startsWith(verb)))
        return planning.leave.option;
      const [first, ...later] = writeTurn(swccg, state, seat);
      ahead[seat] = later;
      written.push({ turn: state.turn, seat });
      return required(first, "step").id;
    };
    function onStep({ command, events }: Move): void {
      if (command.type !== "answer") return;
      const other = opponentOf(command.answer.seat);
      const seen = events.flatMap((event) => swccg.reveal(event, other) ?? []);
      if (seen.some((event) => changesPlans(event, other))) ahead[other] = [];
    }
    const { state } = playout(swccg, { seed: `hand-offs ${game}`, seats: 2, decks, choose, onStep });
    const handed = written.filter(({ seat }, index) => seat !== written[index - 1]?.seat);
    for (const turn of range(1, state.turn + 1)) {
      replies.push(written.filter((reply) => reply.turn === turn).length);
      handOffs.push(handed.filter((reply) => reply.turn === turn).length);
    }
    turns.push(state.turn);
  }
  return { replies: spreadOf(replies), handOffs: spreadOf(handOffs), turnsAGame: spreadOf(turns) };
}

/** The share of games that the bot wins by emptying a random player's Life Force, taking each side in turn. */
export function measureSwccgBot(games = 300, names = STARTERS): number {
  const decks = names.map((name) => builtInDeck(swccg, name));
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const seat = game % 2;
    const choose: Chooser<State> = (decision, state, random) =>
      (decision.seat === seat ? bot : chooseAtRandom)(decision, state, random);
    const { ending } = playout(swccg, { seed: `bot ${game}`, seats: 2, decks, choose }).state;
    if (ending?.winner === seat && ending.why === "life-force") wins++;
  }
  return wins / games;
}

export function reportSwccgHandOffs(): void {
  for (const names of PAIRS) {
    console.log(names.join(" and "));
    console.table(measureSwccgHandOffs(10, names));
  }
}

export function reportSwccgBot(): void {
  for (const names of PAIRS) console.log(`${names.join(" and ")}: ${measureSwccgBot(50, names)}`);
}
