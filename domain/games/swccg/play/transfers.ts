import type { Seat } from "../../../engine/seats.ts";
import { isSwitchedOff } from "../table/effects.ts";
import { hasFlag } from "../table/flags.ts";
import { asDejarik, attachedTo, type Placement, priced } from "../table/placements.ts";
import { hullOf, isHeld, loadOf } from "../table/presence.ts";
import { NOWHERE, type Piece } from "../table/state.ts";
import { Table } from "../table/table.ts";
import { askToPlace } from "./deploy.ts";
import { type Choice, destination, type Procedures } from "./question.ts";
import { carriedBy } from "./stealing.ts";

/** Rule 4.4. */
function transfersOf(table: Table, piece: Piece): Placement[] {
  const card = piece.facts;
  // Rule 9.5: a dejarik can go from its owner's side of the table to a holosite.
  if (piece.at === NOWHERE) return asDejarik(table, piece.owner, card);
  if ((card.type !== "weapon" && card.type !== "device") || piece.holder === piece.at || isHeld(table, piece))
    return [];
  const giver = table.piece(piece.holder);
  const canCarry = (host: Piece): boolean =>
    host.owner === piece.owner &&
    !isSwitchedOff(table, host) &&
    card.tags.has("character weapon") &&
    host.held.filter(({ idle }) => idle).length < (host.facts.capacity?.weapons ?? 0);
  return table
    .at(piece.at)
    .filter((host) => host !== giver && host !== piece && !loadOf(piece).includes(host))
    .filter(
      (host) => hullOf(table, host) === hullOf(table, giver) || !table.has("no-transfer-through-a-hull"),
    )
    .flatMap((host) => {
      const [to = canCarry(host) ? carriedBy(host) : undefined] = attachedTo(table, piece.owner, card, host);
      const free =
        (card.type === "weapon" && [giver, host].some((one) => hasFlag(table, one, "transfers-free"))) ||
        (table.is(host, "warrior") && hasFlag(table, piece, "free-to-warriors"));
      return to ? priced(table, piece.owner, card, to, { free }) : [];
    })
    .filter(({ cost }) => table.canPay(piece.owner, cost));
}

export function transferChoices(table: Table, seat: Seat): Choice[] {
  return table.pieces
    .filter((piece) => piece.owner === seat && transfersOf(table, piece).length > 0)
    .map(({ ref }) => ({
      id: `transfer:${ref}`,
      label: `Transfer ${table.name(ref)}`,
      data: { action: "transfer", ref },
      act: (play) => play.next({ do: "transfer", ref }),
    }));
}

export const transferProcedures: Procedures<"transfer"> = {
  transfer(table, { ref }) {
    const piece = table.piece(ref);
    const seat = piece.owner;
    const choices = transfersOf(table, piece).map(({ to, cost }): Choice => ({
      ...destination(table, to, cost),
      act(play) {
        play.useForce(seat, cost);
        play.emit({ type: "CardMoved", seat, ref, how: "transfer", to });
      },
    }));
    return askToPlace(
      { seat, card: piece.card, from: "hand", optional: true },
      "transfer",
      `Who takes ${table.name(ref)}?`,
      choices,
    );
  },
};
