import type { Result } from "../../engine/game.ts";
import { rankByScore } from "../../engine/ranking.ts";
import { isFullOfGas, tonnageOf } from "./cards.ts";
import type { Ending } from "./events.ts";
import type { Play } from "./play.ts";
import { cardsOf, leftOf, playerAt, seatsWhere, type Table } from "./table.ts";

/** Rules 5.1 and 5.4. A swap can fill the partner's pile, so every pile is looked at. */
export function endTurn(play: Play): void {
  const { players, turns, options } = play.table;
  if (players.some((player) => isFullOfGas(player.cards))) return endGame(play, "five-gas");
  if (turns >= options.maxTurns) return endGame(play, "turn-limit");
  beginNextTurn(play);
}

/** Rules 2.1 and 3.5: in seat order, past those who have resigned or must miss a turn. */
export function beginNextTurn(play: Play): void {
  for (let seat = leftOf(play.table, play.table.turn); ; seat = leftOf(play.table, seat)) {
    const { stage, skips } = playerAt(play.table, seat);
    if (stage === "resigned") continue;
    if (skips === 0) return play.record({ type: "TurnBegan", seat });
    play.record({ type: "TurnMissed", seat });
  }
}

export function endGame(play: Play, reason: Ending): void {
  const miners = seatsWhere(play.table, (player) => player.stage === "miner");
  const piles = miners.map((seat) => ({ seat, cards: cardsOf(play.table, seat) }));
  play.record({ type: "GameEnded", reason, piles });
}

/** Rules 5.2 and 5.3. Those who resigned share the last place, below even a builder. */
export function result(table: Table): Result | undefined {
  if (table.phase.name !== "over") return undefined;
  const scores = table.players.map(({ cards }) => tonnageOf(cards));
  const resigned = seatsWhere(table, ({ stage }) => stage === "resigned");
  return rankByScore(scores, resigned);
}
