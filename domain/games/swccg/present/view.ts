import { isEqual, sortBy, uniqWith } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import type { Seat, Viewer } from "../../../engine/seats.ts";
import type { CardId, CardType, Side } from "../cards/format.ts";
import { AFFLICTIONS } from "../cards/operations.ts";
import { ferocityOf } from "../play/creatures.ts";
import { duesOf } from "../play/damage.ts";
import { lastingEffectOf } from "../table/effects.ts";
import { isNight, parsecOf, rowKindOf } from "../table/geography.ts";
import { bluffsAt, defenseOf, generationOf, totalPower, valueOf } from "../table/modifiers.ts";
import { iconsAt, isHeld, isTurned, isUnit, isUnpiloted, occupies } from "../table/presence.ts";
import { soughtBy } from "../table/selectors.ts";
import {
  type Debt,
  type Ending,
  hasMark,
  type Lasting,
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
  suffers,
} from "../table/state.ts";
import { namesOf, pending } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { memoriesOf } from "./memories.ts";

interface CardView {
  readonly card: CardId;
  readonly title: string;
}

export type Status =
  | (typeof SHOWN_MARKS | typeof AFFLICTIONS)[number]
  | "unpiloted"
  | "aside"
  | "undercover"
  | "captive"
  | "idle"
  | "inserted";

export interface StackView {
  readonly faceUp: boolean;
  /** Top card first. `card` is there only for a viewer who may know it. */
  readonly cards: readonly { readonly seat: Seat; readonly card?: CardId }[];
}

/** What a location and any other card on the table can both have. */
export interface Keepings {
  readonly stack?: StackView;
  /** What it has picked, chosen or noted, in sentences. */
  readonly memories?: readonly string[];
}

export interface PieceView extends Keepings {
  readonly ref: Ref;
  readonly card: CardId;
  readonly name: string;
  readonly type: CardType;
  readonly seat: Seat;
  readonly role?: Role;
  /** Current values, for a character, starship or vehicle. */
  readonly values?: Readonly<
    Record<"power" | "ability" | "forfeit" | "defense", number> &
      Partial<Record<"armor" | "maneuver" | "hyperspeed" | "landspeed", number>>
  >;
  /** A creature's, before its destiny is added. */
  readonly ferocity?: number;
  /** For a creature, or a weapon or device that can be fired at. */
  readonly defense?: number;
  /** The cards or locations that it has picked, such as an Utinni Effect's target. */
  readonly seeks?: readonly Ref[];
  readonly status: readonly Status[];
  /** What is aboard it or deployed on it. */
  readonly holds: readonly PieceView[];
}

export interface LocationView extends Keepings {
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
  /** The vehicle that a site is within. */
  readonly inside?: Ref;
  readonly blownAway?: true;
  readonly night?: true;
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
  readonly lostFaceDown?: true;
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

export interface AttackView {
  readonly at: Ref;
  readonly creature: Ref;
  /** Who hunts the creature, or owns its `prey`. */
  readonly seat: Seat;
  readonly prey?: Ref;
  /** The creature's destiny and then the other side's, as far as they are drawn. */
  readonly draws: readonly number[];
}

/** What a card has done that outlasts its action. */
export interface LastingView extends CardView {
  readonly seat: Seat;
  readonly on: readonly Ref[];
  /** Without it, the effect ends with the battle. */
  readonly lastTurn?: number;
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
  readonly attack?: AttackView;
  readonly lasting: readonly LastingView[];
  readonly ending: Ending | null;
}

const KINDS = ["site", "trench", "cloud", "system", "sector"];
const SHOWN_MARKS = ["hit", "barred", "moved", "excluded", "leading"] as const;

function cardView(table: Table, card: CardId): CardView {
  return { card, title: table.pool.card(card).title };
}

function valuesOf(table: Table, piece: Piece): PieceView["values"] {
  const ifPrinted = (stat: "armor" | "maneuver" | "hyperspeed" | "landspeed"): number | undefined =>
    piece.facts[stat] === undefined ? undefined : valueOf(table, piece, stat);
  return {
    power: valueOf(table, piece, "power"),
    ability: valueOf(table, piece, "ability"),
    forfeit: valueOf(table, piece, "forfeit"),
    defense: defenseOf(table, piece),
    armor: ifPrinted("armor"),
    maneuver: ifPrinted("maneuver"),
    hyperspeed: ifPrinted("hyperspeed"),
    landspeed: ifPrinted("landspeed"),
  };
}

function unlessEmpty<Item>(items: readonly Item[]): readonly Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** Of cards that lie face down, a player knows only their own bluffs. */
function stackView(
  table: Table,
  { ref, at, stack = [], facts }: Piece,
  viewer: Viewer,
): StackView | undefined {
  if (stack.length === 0) return undefined;
  const faceUp = facts.stack?.faceUp === true;
  const isKnown = (seat: Seat): boolean =>
    faceUp || viewer === "open" || (viewer === seat && ref === at && bluffsAt(table, seat, ref).length > 0);
  return { faceUp, cards: stack.map(({ seat, card }) => (isKnown(seat) ? { seat, card } : { seat })) };
}

function isInserted({ state }: Table, { ref }: Piece): boolean {
  return state.players.some(({ inserts }) => inserts?.some((insert) => insert.ref === ref));
}

function statusOf(table: Table, piece: Piece): Status[] {
  const status: Status[] = SHOWN_MARKS.filter((mark) => hasMark(piece, mark));
  if (isUnpiloted(table, piece)) status.push("unpiloted");
  const hidden = (["undercover", "captive", "idle"] as const).filter((state) => piece[state]);
  status.push(...hidden);
  status.push(...AFFLICTIONS.filter((what) => suffers(piece, what)));
  if (
    table.rules.isAside(table, piece) &&
    hidden.length === 0 &&
    !isHeld(table, piece) &&
    !suffers(piece, "off")
  )
    status.push("aside");
  if (piece.at === NOWHERE && isInserted(table, piece)) status.push("inserted");
  return status;
}

function pieceView(table: Table, piece: Piece, viewer: Viewer): PieceView {
  const isUnitCard = isUnit(piece);
  return {
    ref: piece.ref,
    card: piece.card,
    name: table.name(piece.ref),
    type: piece.facts.type,
    seat: piece.owner,
    role: piece.role,
    values: isUnitCard ? valuesOf(table, piece) : undefined,
    ferocity: piece.facts.type === "creature" ? ferocityOf(piece) : undefined,
    defense: isUnitCard || piece.facts.defense === undefined ? undefined : defenseOf(table, piece),
    status: statusOf(table, piece),
    holds: pieceViews(table, piece.held, viewer),
    stack: stackView(table, piece, viewer),
    seeks: unlessEmpty(soughtBy(table, piece).map(({ ref }) => ref)),
    memories: unlessEmpty(memoriesOf(table, piece)),
  };
}

function pieceViews(table: Table, pieces: readonly Piece[], viewer: Viewer): PieceView[] {
  return pieces.map((piece) => pieceView(table, piece, viewer));
}

function locationView(table: Table, location: Location, viewer: Viewer): LocationView {
  const { ref } = location;
  const kind = required(rowKindOf(location.facts), "kind of location");
  const presence = SEATS.map((seat) => occupies(table, seat, ref));
  const cards = table.at(ref).filter((piece) => piece.holder === undefined);
  return {
    ref,
    card: location.card,
    name: table.name(ref),
    kind,
    planet: location.planet,
    seat: location.owner,
    covered: location.covered ?? [],
    icons: SEATS.map((seat) => iconsAt(table, seat, location)),
    presence,
    power: SEATS.map((seat) =>
      cards.some(({ owner }) => owner === seat) ? totalPower(table, seat, ref) : 0,
    ),
    controller: presence[0] === presence[1] ? null : presence.indexOf(true),
    cards: pieceViews(table, cards, viewer),
    attached: pieceViews(table, location.held, viewer),
    turned: isTurned(table, location),
    parsec: parsecOf(location),
    orbits: location.orbits,
    inside: location.vehicle,
    blownAway: location.isBlownAway || undefined,
    night: table.memo(isNight, location) || undefined,
    stack: stackView(table, location, viewer),
    memories: unlessEmpty(memoriesOf(table, location)),
    walks: table.is(location, "site") ? table.rules.walks(table, location).map((site) => site.ref) : [],
    notes: kind === "trench" ? [] : table.rules.notes(location.facts),
  };
}

function locationViews(table: Table, viewer: Viewer): LocationView[] {
  const views = table.locations.map((location) => locationView(table, location, viewer));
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
    lostFaceDown: table.player(seat).isLostFaceDown || undefined,
    playing: playing.map((card) => cardView(table, card)),
    effects: pieceViews(table, effects, viewer),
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

function attackView(table: Table): AttackView | undefined {
  const attack = pending(table.state.steps, "attack");
  const creature = table.find(attack?.creature);
  if (attack === undefined || attack.cancelled || creature === undefined) return undefined;
  const { seat, prey, draws } = attack;
  return { at: creature.at, creature: creature.ref, seat, prey, draws };
}

function lastingView(table: Table, lasting: Lasting): LastingView {
  const { use, until, lastTurn } = lasting;
  const effect = lastingEffectOf(table, lasting);
  const name = "of" in effect ? effect.of.named : "at" in effect ? effect.at?.named : undefined;
  const named = name === undefined ? undefined : namesOf(use)[name];
  return {
    ...cardView(table, use.card),
    seat: use.seat,
    on: typeof named === "object" && named ? named.filter((ref) => table.find(ref)) : [],
    lastTurn: until === "battle" ? undefined : lastTurn,
  };
}

/** One card can begin several effects at once. */
function lastingViews(table: Table): LastingView[] {
  return uniqWith(
    table.state.lasting.map((lasting) => lastingView(table, lasting)),
    isEqual,
  );
}

/** Only stacks look different to different viewers, so without one the locations are worked out once for all. */
function hasStacks({ locations, pieces }: Table): boolean {
  return [...locations, ...pieces].some(({ stack }) => stack?.length);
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
    locations: table.memo(locationViews, table.memo(hasStacks) ? viewer : "spectator"),
    battle: battleView(table),
    attack: attackView(table),
    lasting: lastingViews(table),
    ending,
  };
}
