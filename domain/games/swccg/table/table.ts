import { required } from "../../../engine/outcome.ts";
import type { Seat } from "../../../engine/seats.ts";
import type { Attachment, CardId } from "../cards/format.ts";
import { HOLOSITE, type Pool, type PoolCard } from "../cards/pool.ts";
import { type Change, versionHas } from "../versions.ts";
import { currentFacts } from "./current-facts.ts";
import type { Book, Rules } from "./rules.ts";
import {
  type Location,
  type Piece,
  pieceOf,
  type Pile,
  type Player,
  playerOf,
  type Ref,
  type State,
} from "./state.ts";

/** The cards on the table, and what has been worked out from them. */
interface Layout {
  readonly locations: readonly Location[];
  readonly pieces: readonly Piece[];
  readonly byRef: ReadonlyMap<Ref, Piece>;
  readonly readsHands: boolean;
  readonly memos: Map<unknown, Map<unknown, unknown>>;
}

function layOut(pool: Pool, state: State): Layout {
  const holosites = state.locations
    .filter(({ card }) => pool.card(card).tags.has(HOLOSITE))
    .map(({ ref }) => ref);
  const locations = state.locations.map((stored) => {
    const { planet, covered, parsec, orbits, vehicle, isBlownAway } = stored;
    return Object.assign(pieceOf(stored, pool.card(stored.card)), {
      planet,
      covered,
      parsec,
      orbits,
      vehicle,
      isBlownAway,
    });
  });
  const pieces = state.pieces.map((stored) =>
    pieceOf(stored, holosites.includes(stored.at) ? pool.pawn(stored.card) : pool.card(stored.card)),
  );
  const byRef = new Map([...locations, ...pieces].map((piece) => [piece.ref, piece]));
  for (const piece of pieces) if (piece.holder !== undefined) byRef.get(piece.holder)?.held.push(piece);
  for (const piece of byRef.values()) piece.facts = currentFacts(piece);
  const readsHands = pieces.some(({ facts }) =>
    facts.effects?.some((effect) => effect.kind === "flag" && effect.flag === "counts-hands"),
  );
  return { locations, pieces, byRef, readsHands, memos: new Map() };
}

function piecesAt(table: Table, location: Ref): Piece[] {
  return table.pieces.filter(({ at }) => at === location);
}

/** A state read with its match's cards and rules. */
export class Table {
  private readonly book: Book;
  readonly pool: Pool;
  readonly rules: Rules;
  readonly state: State;
  /** On such a table no card changes presence, so that those which do can be worked out on it. */
  readonly isPlain: boolean;
  private knownLayout: Layout | undefined;

  constructor(book: Book, state: State, isPlain = false) {
    this.isPlain = isPlain;
    this.book = book;
    this.pool = book.pool;
    this.rules = book.rules;
    this.state = state;
  }

  /** The table of a later state, which keeps all that was worked out if no card on it has changed. */
  after(state: State): Table {
    const { pieces, locations, battle, lasting, memories, players } = this.state;
    const isSame =
      state.pieces === pieces &&
      state.locations === locations &&
      state.lasting === lasting &&
      state.memories === memories &&
      state.battle?.at === battle?.at &&
      state.battle?.closedTo === battle?.closedTo &&
      (!this.knownLayout?.readsHands || state.players === players);
    const table = new Table(this.book, state);
    if (isSame) table.knownLayout = this.knownLayout;
    return table;
  }

  plain(): Table {
    return new Table(this.book, this.state, true);
  }

  private get layout(): Layout {
    return (this.knownLayout ??= layOut(this.pool, this.state));
  }

  /** Works something out once for each key. It may rest only on the cards on the table and where the battle is. */
  memo<Value>(compute: (table: Table) => Value): Value;
  memo<Key, Value>(compute: (table: Table, key: Key) => Value, key: Key): Value;
  memo(compute: (table: Table, key: unknown) => unknown, key?: unknown): unknown {
    const { memos } = this.layout;
    let known = memos.get(compute);
    if (known === undefined) memos.set(compute, (known = new Map()));
    const value = known.get(key);
    if (value !== undefined || known.has(key)) return value;
    const fresh = compute(this, key);
    known.set(key, fresh);
    return fresh;
  }

  get locations(): readonly Location[] {
    return this.layout.locations;
  }

  /** Every card on the table but the locations. */
  get pieces(): readonly Piece[] {
    return this.layout.pieces;
  }

  /** Whether a change to the rules holds in this match. */
  has(change: Change): boolean {
    return versionHas(this.book.version, change);
  }

  player(seat: Seat): Player {
    return playerOf(this.state, seat);
  }

  canPay(seat: Seat, cost: number): boolean {
    const { length } = this.player(seat).force;
    return length >= cost || length + this.rules.forceOnLoan(this, seat) >= cost;
  }

  /** One player's cards in a pile, top card first. */
  cardsIn(seat: Seat, pile: Pile, on?: Ref): readonly CardId[] {
    if (pile !== "stack") return this.player(seat)[pile];
    return (this.find(on)?.stack ?? []).filter((stacked) => stacked.seat === seat).map(({ card }) => card);
  }

  name(ref: Ref): string {
    return this.pool.name(ref);
  }

  find(ref: Ref | undefined): Piece | undefined {
    return ref === undefined ? undefined : this.layout.byRef.get(ref);
  }

  piece(ref: Ref | undefined): Piece {
    return required(this.find(ref), "card on the table");
  }

  location(ref: Ref): Location {
    return this.piece(ref) as Location;
  }

  /** Everything at a location, whether present, aboard or attached. */
  at(location: Ref): readonly Piece[] {
    return this.memo(piecesAt, location);
  }

  attachment(piece: Piece): Attachment | undefined {
    return piece.mode === undefined || piece.idle ? undefined : piece.facts.attach?.[piece.mode];
  }

  /** Whether a card has a tag of its own, one that an attachment grants, or that of its planet, which asteroids only orbit. */
  is(piece: Piece, tag: string): boolean {
    if (piece.facts.tags.has(tag)) return true;
    if (piece.held.some((held) => this.attachment(held)?.grants === tag)) return true;
    if (piece.at !== piece.ref) return false;
    const { planet, isBlownAway } = piece as Location;
    if (isBlownAway || planet.toLowerCase() !== tag) return false;
    return !piece.facts.tags.has("asteroid") || !this.has("whole-card-language");
  }

  /** The first ref that no copy of the card has. */
  freeRef(card: PoolCard): Ref {
    for (let copy = 1; ; copy++) {
      const ref = copy === 1 ? card.slug : `${card.slug}:${copy}`;
      if (!this.layout.byRef.has(ref)) return ref;
    }
  }
}
