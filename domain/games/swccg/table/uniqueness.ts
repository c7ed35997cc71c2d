import type { Seat } from "../../../engine/seats.ts";
import type { Flag } from "../cards/effects.ts";
import { type CardId, isPlayedOnce } from "../cards/format.ts";
import type { PoolCard } from "../cards/pool.ts";
import { hasFlag } from "./flags.ts";
import type { Piece } from "./state.ts";
import { Table } from "./table.ts";

const LIMITS = {
  unique: 1,
  "limit 2": 2,
  "limit 3": 3,
  "limit 3 per system": Infinity,
  "limit 1 per system": Infinity,
};

/** As many as both decks hold. Only a card that keeps coming back to hand could reach it. */
export const MOST_PLAYS_A_TURN = 120;

function limitOf(card: PoolCard): number {
  return card.uniqueness ? LIMITS[card.uniqueness] : Infinity;
}

/** Rule 4.5: how often a title is played in a turn. Set-up is no turn. */
export function mayPlayAgain(table: Table, card: PoolCard): boolean {
  if (table.state.played.length >= MOST_PLAYS_A_TURN) return false;
  const limit =
    card.type === "interrupt" && grabbersOf(table, card, "makes-unique").length > 0 ? 1 : limitOf(card);
  if (limit === Infinity || table.state.phase === "setup") return true;
  return table.state.played.filter((id) => table.pool.card(id).slug === card.slug).length < limit;
}

/** The cards with the flag that have a card of this title stacked on them. */
export function grabbersOf(table: Table, { slug }: PoolCard, flag: Flag): Piece[] {
  return table.pieces.filter(
    (piece) =>
      piece.stack?.some(({ card }) => table.pool.card(card).slug === slug) && hasFlag(table, piece, flag),
  );
}

/** Rule 4.5: how often a title or persona is on the table. */
export function hasRoomFor(table: Table, card: PoolCard, replacing?: Piece): boolean {
  if (card.uniqueness === undefined && card.persona === undefined && card.pilotPersona === undefined)
    return true;
  const others = (card.type === "location" ? table.locations : table.pieces)
    .filter((piece) => piece !== replacing)
    // Rule 9.4: a stolen ship's permanent pilot is no longer that person.
    .map(({ facts, owner }) =>
      table.player(owner).side === facts.side ? facts : { ...facts, pilotPersona: undefined },
    );
  const isSamePersona = ({ persona, pilotPersona, side }: PoolCard): boolean =>
    side === card.side &&
    [persona, pilotPersona].some(
      (one) => one !== undefined && (one === card.persona || one === card.pilotPersona),
    );
  const gone = table.state.players.flatMap(({ out }) => out.map((id) => table.pool.card(id)));
  const isUniqueUnit =
    card.uniqueness === "unique" && (card.type === "character" || card.type === "starship");
  if (isUniqueUnit && gone.some((one) => one.slug === card.slug || isSamePersona(one))) return false;
  return (
    !others.some(isSamePersona) && others.filter(({ slug }) => slug === card.slug).length < limitOf(card)
  );
}

export function gameKey(seat: Seat, card: CardId, index: number): string {
  return `${seat}:${card}:${index}`;
}

export function mayEnter(table: Table, card: PoolCard): boolean {
  return !isPlayedOnce(card) && mayPlayAgain(table, card) && hasRoomFor(table, card);
}
