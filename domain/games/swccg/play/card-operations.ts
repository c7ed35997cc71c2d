import { intersection } from "es-toolkit";
import { valueOf } from "../table/modifiers.ts";
import { isInBattle, isPresent, isUnit, loadOf } from "../table/presence.ts";
import { hasMark, type Piece, suffers } from "../table/state.ts";
import type { Use } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { drawDestiny } from "./destiny.ts";
import { loseCard, removeCard } from "./leaving.ts";
import { Play } from "./play.ts";
import { cardsOf, onEach, type OperationOf, type OperationRules, ownPiece } from "./use.ts";

// The operations that change a card on the table, or take it off.

function announcing(
  type: "CardBarred" | "CardExcluded" | "CardHit" | "CardRestored" | "WentUndercover" | "CoverBroken",
) {
  return (play: Play, { ref, owner }: Piece): void => play.emit({ type, seat: owner, ref });
}

const isFighting = (table: Table, piece: Piece): boolean => isUnit(piece) && isInBattle(table, piece);

function takeOff(play: Play, piece: Piece, { of, to, outright }: OperationOf<"lose-card">, use: Use): void {
  if (to === undefined && !outright) return loseCard(play, piece.ref);
  // What it carries goes first if it is meant too, or it would be lost as its holder leaves.
  const load = to === undefined ? [] : intersection(loadOf(piece), cardsOf(play.table, use, of));
  for (const { ref } of [...load.toReversed(), piece])
    removeCard(play, ref, to ?? "lost", { on: to === "stack" ? use.ref : undefined });
}

export const cardOperations: OperationRules<
  | "boost"
  | "bar"
  | "exclude"
  | "bench"
  | "hit"
  | "restore"
  | "forfeit"
  | "return-to-hand"
  | "lose-card"
  | "go-undercover"
  | "break-cover"
  | "afflict"
  | "cure"
  | "test-ability"
> = {
  boost: onEach((play, { ref }, { stat, by }, { card }) =>
    play.emit({ type: "CardBoosted", ref, boost: { card, stat, by } }),
  ),
  bar: onEach(announcing("CardBarred")),
  exclude: onEach(announcing("CardExcluded"), isFighting),
  bench: onEach(announcing("CardExcluded"), (_, piece) => isUnit(piece) && !hasMark(piece, "excluded")),
  hit: onEach(
    (play, piece) => {
      announcing("CardHit")(play, piece);
      if (!play.state.battle) play.next({ do: "lose-hit" });
    },
    (_, piece) => isUnit(piece) && !hasMark(piece, "hit"),
  ),
  restore: onEach(announcing("CardRestored"), (_, piece) => hasMark(piece, "hit")),
  forfeit: onEach(
    (play, piece) => loseCard(play, piece.ref, valueOf(play.table, piece, "forfeit")),
    (table, piece) => isFighting(table, piece) && table.state.battle?.debts !== undefined,
  ),
  "return-to-hand": onEach((play, { ref }) => removeCard(play, ref, "hand")),
  "lose-card": onEach<OperationOf<"lose-card">>(
    takeOff,
    (table, piece, { to }, use) =>
      to !== "stack" || (ownPiece(table, use) !== undefined && piece.ref !== use.ref),
  ),
  "go-undercover": onEach(
    (play, piece) => {
      const { owner: seat, ref, at } = piece;
      if (piece.holder !== undefined) play.emit({ type: "CardMoved", seat, ref, how: "leave", to: { at } });
      announcing("WentUndercover")(play, piece);
    },
    (table, piece) => piece.facts.type === "character" && isPresent(table, piece),
  ),
  "break-cover": onEach(announcing("CoverBroken"), (_, { undercover }) => undercover === true),
  afflict: onEach<OperationOf<"afflict">>(
    (play, { ref, owner }, { what }, use) =>
      play.emit({
        type: "CardAfflicted",
        seat: owner,
        ref,
        what,
        by: what === "asleep" ? use.ref : undefined,
      }),
    (table, piece, { what }, use) =>
      what === "asleep" ? ownPiece(table, use) !== undefined : !suffers(piece, what),
  ),
  cure: onEach<OperationOf<"cure">>(
    (play, { ref, owner }, { what }) => play.emit({ type: "CardCured", seat: owner, ref, what }),
    (_, piece, { what }) => suffers(piece, what),
  ),
  "test-ability": {
    isPossible: (table, use) => table.find(use.target) !== undefined,
    perform: (_table, use, _operation, index) => drawDestiny(use, index),
  },
};
