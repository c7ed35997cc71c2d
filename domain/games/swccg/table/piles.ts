import { required } from "../../../engine/outcome.ts";
import type { Seat } from "../../../engine/seats.ts";
import type { CardId } from "../cards/format.ts";
import {
  type OwnPile,
  type PieceState,
  type Pile,
  type Player,
  playerOf,
  type Ref,
  type State,
} from "./state.ts";

// How events move cards between piles. `on` is the card that a stack lies on.

export function withPlayer(state: State, seat: Seat, changes: Partial<Player>): State {
  return { ...state, players: state.players.with(seat, { ...playerOf(state, seat), ...changes }) };
}

export function change(
  state: State,
  refs: readonly Ref[],
  update: (piece: PieceState) => Partial<PieceState>,
): State {
  const changed = <Card extends PieceState>(piece: Card): Card =>
    refs.includes(piece.ref) ? { ...piece, ...update(piece) } : piece;
  return { ...state, pieces: state.pieces.map(changed), locations: state.locations.map(changed) };
}

/** Rule 1.4: cards go one by one, so they arrive in reverse order. */
export function deal(state: State, seat: Seat, from: OwnPile, to: OwnPile, count: number): State {
  const player = playerOf(state, seat);
  const dealt = player[from].slice(0, count).reverse();
  return withPlayer(state, seat, { [from]: player[from].slice(count), [to]: [...dealt, ...player[to]] });
}

function less<Item>(pile: readonly Item[], isMeant: (item: Item) => boolean): Item[] {
  const index = pile.findIndex(isMeant);
  if (index < 0) throw new Error("A card is not in the pile that it should leave.");
  return pile.toSpliced(index, 1);
}

export function take(state: State, seat: Seat, card: CardId, from: Pile, on?: Ref): State {
  if (from !== "stack")
    return withPlayer(state, seat, { [from]: less(playerOf(state, seat)[from], (id) => id === card) });
  return change(state, [required(on, "stack")], ({ stack = [] }) => ({
    stack: less(stack, (stacked) => stacked.card === card && stacked.seat === seat),
  }));
}

export function put(state: State, seat: Seat, card: CardId, to: Pile, on?: Ref): State {
  if (to !== "stack") return withPlayer(state, seat, { [to]: [card, ...playerOf(state, seat)[to]] });
  return change(state, [required(on, "stack")], ({ stack = [] }) => ({ stack: [{ card, seat }, ...stack] }));
}

export function shift(state: State, seat: Seat, card: CardId, from: Pile, to: Pile, on?: Ref): State {
  return put(take(state, seat, card, from, on), seat, card, to, on);
}

/** Rule 3.7. */
export function recirculated(player: Player): Player {
  const { reserve, used, inserts } = player;
  return {
    ...player,
    reserve: [...reserve, ...used],
    used: [],
    ...(inserts && { inserts: inserts.map(({ ref, below }) => ({ ref, below: below + used.length })) }),
  };
}

export function withoutInsert({ inserts = [] }: Player, ref: Ref): NonNullable<Player["inserts"]> {
  return inserts.filter((insert) => insert.ref !== ref);
}
