import { sortBy } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import type { Seat, Viewer } from "../../../engine/seats.ts";
import type { CardId, CardType, Side } from "../cards/format.ts";
import { duesOf } from "../play/damage.ts";
import { parsecOf, rowKindOf } from "../table/geography.ts";
import { defenseOf, generationOf, totalPower, valueOf } from "../table/modifiers.ts";
import { iconsAt, isTurned, isUnit, isUnpiloted, occupies } from "../table/presence.ts";
import {
  type Debt,
  type Ending,
  hasMark,
  lifeForce,
  type LifePile,
  type Location,
  NOWHERE,
  type Passing,
  type Piece,
  type Ref,
  type Role,
  SEATS,
  type State,
} from "../table/state.ts";
import type { Table } from "../table/table.ts";

interface CardView {
  readonly card: CardId;
  readonly title: string;
}

export type Status =
  "unpiloted" | "aside" | "hit" | "barred" | "moved" | "excluded" | "undercover" | "captive" | "idle";

export interface PieceView {
  readonly ref: Ref;
  readonly card: CardId;
  readonly name: string;
  readonly type: CardType;
  readonly seat: Seat;
  readonly role?: Role;
  /** Current values, for a character or starship. */
  readonly values?: Readonly<
    Record<"power" | "ability" | "forfeit" | "defense", number> &
      Partial<Record<"armor" | "maneuver" | "hyperspeed", number>>
  >;
  readonly status: readonly Status[];
  /** What is aboard it or deployed on it. */
  readonly holds: readonly PieceView[];
}

export interface LocationView {
  readonly ref: Ref;
  readonly card: CardId;
  readonly name: string;
  readonly kind: string;
  readonly planet: string;
  readonly seat: Seat;
  readonly covered: readonly CardId[];
  /** These three are by seat. */
  readonly icons: readonly number[];
  readonly presence: readonly boolean[];
  readonly power: readonly number[];
  readonly controller: Seat | null;
  readonly cards: readonly PieceView[];
  /** What is deployed on the location itself, and its prisoners. */
  readonly attached: readonly PieceView[];
  /** Each side has the icons and effects that are printed for the other. */
  readonly turned: boolean;
  /** Where a system now is. */
  readonly parsec?: number;
  readonly orbits?: Ref;
  /** The sites that are one step's walk away. */
  readonly walks: readonly Ref[];
  /** What an expansion's rules make of the location. */
  readonly notes: readonly string[];
}

export interface PlayerView extends Readonly<
  Record<LifePile | "lost" | "hand" | "lifeForce" | "generation", number>
> {
  readonly side: Side;
  readonly topOfLost: CardView | null;
  readonly playing: readonly CardView[];
  readonly effects: readonly PieceView[];
  readonly outOfPlay: readonly CardView[];
  /** Only once the match has ended: every pile, top card first. */
  readonly piles?: Readonly<Record<LifePile | "lost" | "hand", readonly CardId[]>>;
}

interface BattleView {
  readonly at: Ref;
  readonly attacker: Seat;
  readonly destiny: readonly (number | null)[];
  readonly owed: readonly Debt[] | null;
}

export interface View {
  readonly turn: number;
  readonly maxTurns: number;
  readonly active: Seat;
  readonly phase: State["phase"];
  readonly players: readonly PlayerView[];
  /** The viewer's own, by title. */
  readonly hand: readonly CardView[];
  /** What the viewer's own Lost Pile holds, by title. They saw each card go there. */
  readonly lost: readonly CardView[];
  /** What the viewer is passing until. */
  readonly passing: Passing | null;
  /** Planet by planet: the sites from left to right, the clouds downward, the system, then the sectors outward. */
  readonly locations: readonly LocationView[];
  readonly battle: BattleView | null;
  readonly ending: Ending | null;
}

const KINDS = ["site", "trench", "cloud", "system", "sector"];
const SHOWN_MARKS = ["hit", "barred", "moved", "excluded"] as const;

function cardView(table: Table, card: CardId): CardView {
  return { card, title: table.pool.card(card).title };
}

function valuesOf(table: Table, piece: Piece): PieceView["values"] {
  const ifPrinted = (stat: "armor" | "maneuver" | "hyperspeed"): number | undefined =>
    piece.facts[stat] === undefined ? undefined : valueOf(table, piece, stat);
  return {
    power: valueOf(table, piece, "power"),
    ability: valueOf(table, piece, "ability"),
    forfeit: valueOf(table, piece, "forfeit"),
    defense: defenseOf(table, piece),
    armor: ifPrinted("armor"),
    maneuver: ifPrinted("maneuver"),
    hyperspeed: ifPrinted("hyperspeed"),
  };
}

function pieceView(table: Table, piece: Piece): PieceView {
  const status: Status[] = SHOWN_MARKS.filter((mark) => hasMark(piece, mark));
  if (isUnpiloted(table, piece)) status.push("unpiloted");
  const hidden = (["undercover", "captive", "idle"] as const).filter((state) => piece[state]);
  status.push(...hidden);
  if (hidden.length === 0 && table.rules.isAside(table, piece)) status.push("aside");
  return {
    ref: piece.ref,
    card: piece.card,
    name: table.name(piece.ref),
    type: piece.facts.type,
    seat: piece.owner,
    role: piece.role,
    values: isUnit(piece) ? valuesOf(table, piece) : undefined,
    status,
    holds: pieceViews(table, piece.held),
  };
}

function pieceViews(table: Table, pieces: readonly Piece[]): PieceView[] {
  return pieces.map((piece) => pieceView(table, piece));
}

function locationView(table: Table, location: Location): LocationView {
  const { ref } = location;
  const presence = SEATS.map((seat) => occupies(table, seat, ref));
  const cards = table.at(ref).filter((piece) => piece.holder === undefined);
  return {
    ref,
    card: location.card,
    name: table.name(ref),
    kind: required(rowKindOf(location.facts), "kind of location"),
    planet: location.planet,
    seat: location.owner,
    covered: location.covered ?? [],
    icons: SEATS.map((seat) => iconsAt(table, seat, location)),
    presence,
    power: SEATS.map((seat) =>
      cards.some(({ owner }) => owner === seat) ? totalPower(table, seat, ref) : 0,
    ),
    controller: presence[0] === presence[1] ? null : presence.indexOf(true),
    cards: pieceViews(table, cards),
    attached: pieceViews(table, location.held),
    turned: isTurned(table, location),
    parsec: parsecOf(location),
    orbits: location.orbits,
    walks: table.is(location, "site") ? table.rules.walks(table, location).map((site) => site.ref) : [],
    notes: table.rules.notes(location.facts),
  };
}

function locationViews(table: Table): LocationView[] {
  const views = table.locations.map((location) => locationView(table, location));
  return sortBy(views, ["planet", ({ kind }) => KINDS.indexOf(kind)]);
}

function playerView(table: Table, seat: Seat, viewer: Viewer): PlayerView {
  const { side, reserve, force, used, lost, hand, playing, out } = table.player(seat);
  const effects = table.at(NOWHERE).filter(({ owner }) => owner === seat);
  return {
    side,
    reserve: reserve.length,
    force: force.length,
    used: used.length,
    lost: lost.length,
    hand: hand.length,
    lifeForce: lifeForce(table.state, seat),
    generation: generationOf(table, seat),
    topOfLost:
      lost[0] === undefined || (table.player(seat).isLostFaceDown && viewer !== "open")
        ? null
        : cardView(table, lost[0]),
    playing: playing.map((card) => cardView(table, card)),
    effects: pieceViews(table, effects),
    outOfPlay: out.map((card) => cardView(table, card)),
    piles: viewer === "open" ? { reserve, force, used, lost, hand } : undefined,
  };
}

function battleView(table: Table): BattleView | null {
  const { battle } = table.state;
  if (battle === null) return null;
  const owedBy = (seat: Seat): Debt => {
    const { damage, attrition } = duesOf(table, seat);
    return { damage, attrition };
  };
  return {
    at: battle.at,
    attacker: battle.attacker,
    destiny: battle.destiny,
    owed: battle.debts ? SEATS.map(owedBy) : null,
  };
}

export function viewOf(table: Table, viewer: Viewer): View {
  const { turn, active, phase, options, ending } = table.state;
  const own = typeof viewer === "number" ? table.player(viewer) : undefined;
  const byTitle = (ids: readonly CardId[] = []): CardView[] =>
    sortBy(
      ids.map((id) => table.pool.card(id)),
      ["slug"],
    ).map(({ id, title }) => ({ card: id, title }));
  return {
    turn,
    maxTurns: options.maxTurns,
    active,
    phase,
    players: SEATS.map((seat) => playerView(table, seat, viewer)),
    hand: byTitle(own?.hand),
    lost: byTitle(own?.isLostFaceDown ? [] : own?.lost),
    passing: own?.passing ?? null,
    locations: table.memo(locationViews),
    battle: battleView(table),
    ending,
  };
}
