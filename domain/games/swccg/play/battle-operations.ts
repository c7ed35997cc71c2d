import { required } from "../../../engine/outcome.ts";
import { isUnit } from "../table/presence.ts";
import { type BattleBoost, partySeat, type Piece, SEATS } from "../table/state.ts";
import type { Use } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { startBattle } from "./battle.ts";
import type { Act } from "./question.ts";
import { cardsOf, numberOf, type OperationOf, type OperationRules } from "./use.ts";

// The operations that start or change a battle.

const isUndecided = ({ state: { battle } }: Table): boolean => battle !== null && battle.debts === undefined;

function boost({ seat, card }: Use, stat: BattleBoost["stat"], by: number): Act {
  return (play) => play.emit({ type: "BattleBoosted", seat, boost: { card, stat, by } });
}

/** The cards that would fight, if they are at one place and both sides have some. */
function brawlers(table: Table, use: Use, { among }: OperationOf<"start-battle">): Piece[] {
  const hasFought = (piece: Piece): boolean =>
    piece.marks?.some((mark) => mark === "barred" || mark === "excluded" || mark.startsWith("battled:")) ??
    false;
  const cards = among
    .flatMap((of) => cardsOf(table, use, of))
    .filter((piece) => isUnit(piece) && !hasFought(piece));
  const isFight =
    SEATS.every((seat) => cards.some(({ owner }) => owner === seat)) &&
    cards.every(({ at }) => at === cards[0]?.at);
  return isFight && table.state.battle === null ? cards : [];
}

export const battleOperations: OperationRules<
  "add-draws" | "multiply-damage" | "set-battle-destiny" | "close-battle" | "start-battle" | "cancel-battle"
> = {
  "add-draws": { isPossible: isUndecided, perform: (_, use, { by }) => boost(use, "add-draws", by) },
  "multiply-damage": {
    isPossible: isUndecided,
    perform: (table, use, { by, onlyOpponents }) =>
      boost(use, onlyOpponents ? "multiply-their-damage" : "multiply-damage", numberOf(table, use, by)),
  },
  "set-battle-destiny": {
    isPossible: (_, { trigger }) => trigger?.on === "totals",
    perform:
      (table, use, { whose, to }) =>
      (play) =>
        play.emit({
          type: "BattleDestinySet",
          seat: partySeat(use.seat, whose),
          value: numberOf(table, use, to),
        }),
  },
  "cancel-battle": {
    isPossible: isUndecided,
    perform:
      (_, { seat }) =>
      (play) =>
        play.emit({ type: "Cancelled", seat, what: "battle" }),
  },
  "close-battle": {
    isPossible: isUndecided,
    perform:
      (_, { seat }, { to }) =>
      (play) =>
        play.emit({ type: "BattleClosed", seat, to }),
  },
  "start-battle": {
    isPossible: (table, use, operation) => brawlers(table, use, operation).length > 0,
    perform: (table, use, operation) => (play) => {
      const cards = brawlers(table, use, operation);
      startBattle(
        play,
        use.seat,
        required(cards[0], "fighter").at,
        cards.map(({ ref }) => ref),
      );
      if (operation.draws) boost(use, "add-draws", operation.draws)(play);
    },
  },
};
