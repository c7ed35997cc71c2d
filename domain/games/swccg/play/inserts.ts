import type { Seat } from "../../../engine/seats.ts";
import { hasRule } from "../table/flags.ts";
import { opponentOf, SEATS } from "../table/state.ts";
import { pending } from "../table/steps.ts";
import { ownSteps } from "./own-steps.ts";
import { Play } from "./play.ts";
import { type OperationRules, ownPiece } from "./use.ts";

// Rule 9.10: a card that lies hidden in the other player's Reserve Deck, and so what limits activating.

/** Activates as much of `wanted` as the player may. An insert stops it when it comes to the top. */
export function activate(play: Play, seat: Seat, wanted: number): void {
  const { reserve, inserts = [] } = play.table.player(seat);
  const count = Math.min(wanted, reserve.length, ...inserts.map(({ below }) => reserve.length - below));
  if (count <= 0 || hasRule(play.table, seat, "cannot-activate")) return;
  play.emit({ type: "ForceActivated", seat, count, isRisky: inserts.length > 0 || undefined });
}

export function surfaceInserts(play: Play): void {
  for (const seat of SEATS) {
    const { reserve, inserts = [] } = play.table.player(seat);
    for (const { ref, below } of inserts) {
      // While a deck is searched, its order means nothing.
      if (below < reserve.length || pending(play.state.steps, "shuffle")) continue;
      play.emit({ type: "InsertSurfaced", seat, ref });
      play.setOff.push(...ownSteps(play.table, play.table.piece(ref), "surfaced"));
    }
  }
}

export const insertOperations: OperationRules<"insert"> = {
  insert: {
    isPossible: (table, use) => ownPiece(table, use) !== undefined,
    perform: (table, use) => (play) => {
      const seat = opponentOf(use.seat);
      play.emit({ type: "InsertPlaced", seat, ref: table.piece(use.ref).ref, below: 0 });
      play.shuffle(seat, "reserve");
    },
  },
};
