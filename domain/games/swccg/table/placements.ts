import type { Seat } from "../../../engine/seats.ts";
import {
  DEJARIK,
  distinctCards,
  HOLOSITE,
  type PoolCard,
  ruleTag,
  SQUADRON,
  TRENCH,
  UTINNI,
} from "../cards/pool.ts";
import type { Selector } from "../cards/selection.ts";
import { hasFlag, hasOwnFlag, hasRule, isImmuneTo } from "./flags.ts";
import { fliesLow, isOpenSite } from "./geography.ts";
import { locationSpots } from "./location-spots.ts";
import { deployCost } from "./modifiers.ts";
import { hasSpyUndercover, iconsAt, isHeld, isUnit, occupies } from "./presence.ts";
import { seatsOn } from "./seating.ts";
import { asPiece, isPlace, select, selects, type Source } from "./selectors.ts";
import { type Location, NOWHERE, opponentOf, type Piece, type Position, type Ref } from "./state.ts";
import type { Table } from "./table.ts";
import { gameKey, hasRoomFor, mayEnter, mayPlayAgain } from "./uniqueness.ts";
import { allHold } from "./values.ts";

export interface Placement {
  readonly to: Position;
  readonly cost: number;
  /** The other player pays as much again. */
  readonly isShared?: boolean;
  /** A pilot from the hand must come with it (4.3). */
  readonly needsPilot?: boolean;
}

/** How a deployment is narrowed or cheapened, as a react or by an effect. */
export interface Terms {
  readonly only?: Ref;
  readonly discount?: number;
  /** Both the card and a pilot who comes with it. */
  readonly free?: boolean;
  /** Where that pilot comes from, if not the hand. */
  readonly crewFrom?: "playing";
}

/** Whether a card can be at a location at all. */
export function mayStayAt(table: Table, seat: Seat, { staysAt }: PoolCard, at: Ref): boolean {
  return !staysAt || isPlace(table, { seat, here: at }, at, staysAt);
}

/** An Utinni Effect needs someone to send for, and a card that is deployed once a game must not have been. */
function canArrive(table: Table, source: Source, card: PoolCard): boolean {
  return (card.effects ?? []).every((effect, index) => {
    if (effect.kind !== "action" || !effect.when.includes("deployed") || !table.has("whole-card-language"))
      return true;
    const { target } = effect;
    if (card.type === "effect" && table.state.spent.includes(gameKey(source.seat, card.id, index)))
      return false;
    return (
      !target ||
      !card.tags.has(UTINNI) ||
      select(table, source, target).some((piece) => !isImmuneTo(table, piece, card))
    );
  });
}

/** What the card and the table say about its deploying to a place. */
export function isAllowedAt(table: Table, seat: Seat, card: PoolCard, to: Position): boolean {
  const piece = asPiece(table, card, to, seat);
  const source = { seat, piece, here: to.at };
  return (
    (!card.deploysTo || isPlace(table, source, to.at, card.deploysTo)) &&
    mayStayAt(table, seat, card, to.at) &&
    allHold(table, source, card.deployIf) &&
    canArrive(table, source, card) &&
    !hasFlag(table, piece, "cannot-deploy")
  );
}

/** Rules 4.1 to 4.3. */
function unitPositions(
  table: Table,
  seat: Seat,
  card: PoolCard,
  location: Location,
): Omit<Placement, "cost">[] {
  const at = location.ref;
  if (card.type === "creature") return isOpenSite(location.facts) ? [{ to: { at } }] : [];
  if (table.is(location, TRENCH)) return [];
  const hasFoothold =
    ["spy", ruleTag("deploys anywhere"), SQUADRON].some((tag) => card.tags.has(tag)) ||
    iconsAt(table, seat, location) > 0 ||
    occupies(table, seat, at) ||
    hasSpyUndercover(table, seat, at) ||
    table.is(location, ruleTag("open to both")) ||
    hasRule(table, seat, "needs-no-presence", at);
  if (!hasFoothold) return [];
  const unit = asPiece(table, card, { at: NOWHERE }, seat);
  const aboard = table.at(at).flatMap((ship) => seatsOn(table, ship, unit).map((to) => ({ to })));
  const place = location.facts;
  if (card.type === "character")
    return table.rules.takesCharacters(place) ? [{ to: { at } }, ...aboard] : aboard;
  if (card.type === "vehicle" && !(place.cloud && fliesLow(card)))
    return takesVehicle(place, card) ? [{ to: { at } }] : aboard;
  if (place.subtype === "site") {
    // A squadron takes the place of starfighters, wherever they have landed.
    const isField = place.tags.has("docking bay") || (card.tags.has(SQUADRON) && place.tags.has("exterior"));
    return card.subtype === "starfighter" && isField ? [{ to: { at } }] : [];
  }
  if (place.cloud && !fliesLow(card)) return [];
  const needsPilot = card.permanentPilot === undefined && !table.rules.takesEmptyShips(place);
  return [{ to: { at }, needsPilot }, ...aboard];
}

/** Rule 9.6: vehicles keep to exterior sites, unless they say where they stay and that is within. */
export function takesVehicle(site: PoolCard, { staysAt }: PoolCard): boolean {
  return isOpenSite(site) && (site.tags.has("exterior") || staysAt?.all?.includes("interior") === true);
}

const OTHER_KINDS = [
  "location",
  "site",
  "sector",
  "system",
  "effect",
  "weapon",
  "device",
  "creature",
  "epic event",
];

/** A target or host is a character, starship or vehicle, unless its selector names another kind of card. */
export function isMeantBy(table: Table, { all = [], any = [] }: Selector, piece: Piece): boolean {
  if (isUnit(piece)) return true;
  return (
    table.has("whole-card-language") &&
    [...all, ...any].some((tag) => OTHER_KINDS.includes(tag) && table.is(piece, tag))
  );
}

/** Rule 4.4: where a card would lie on the host, if the host can take it. */
export function attachedTo(table: Table, seat: Seat, card: PoolCard, host: Piece): Position[] {
  const place = table.piece(host.at === NOWHERE ? host.ref : host.at);
  if (table.is(place, HOLOSITE) || (host.undercover && host.owner !== seat) || isImmuneTo(table, host, card))
    return [];
  if (card.type === "weapon" && hasFlag(table, host, "cannot-carry-weapons")) return [];
  const source = { seat, here: host.at, seesUndercover: true };
  // Rule 9.12: only a card that names the trench deploys there.
  const isInvited = ({ all = [], any = [] }: Selector): boolean =>
    !table.is(place, TRENCH) || [...all, ...any].includes("trench");
  const mode = (card.attach ?? []).findIndex(
    ({ to, later }) =>
      !later && isMeantBy(table, to, host) && selects(table, source, host, to) && isInvited(to),
  );
  const fits =
    mode >= 0 ||
    (isUnit(host) &&
      host.owner === seat &&
      !isHeld(table, host) &&
      table.rules.holdsRegardless(host.facts, card));
  return fits ? [{ at: host.at, holder: host.ref, mode: Math.max(0, mode) }] : [];
}

export function priced(
  table: Table,
  seat: Seat,
  card: PoolCard,
  to: Position,
  { discount = 0, free }: Terms = {},
): Placement {
  const piece = asPiece(table, card, to, seat);
  // Section 8: a cost that is reset ignores what would lower it.
  if (!free && hasOwnFlag(table, piece, "deploys-for-one") && !hasFlag(table, piece, "deploys-free"))
    return { to, cost: 1 };
  const cost = free ? 0 : Math.max(0, deployCost(table, piece) - discount);
  return { to, cost, isShared: hasOwnFlag(table, piece, "both-pay") };
}

function isAffordable(table: Table, seat: Seat, { cost, isShared }: Placement): boolean {
  const borrowed = Math.max(0, cost - table.player(seat).force.length);
  return (
    table.canPay(seat, cost) && (!isShared || table.player(opponentOf(seat)).force.length >= cost + borrowed)
  );
}

/** Rule 4.3: the pilots in the hand who can come with a ship, and what each costs on top of it. */
export function crewFor(
  table: Table,
  seat: Seat,
  ship: PoolCard,
  { to, cost }: Placement,
  { free, crewFrom }: Terms = {},
): [PoolCard, number][] {
  const hull = asPiece(table, ship, to, seat);
  const canFly = (pilot: PoolCard): boolean =>
    pilot.type === "character" &&
    (crewFrom !== undefined || !table.state.reacted.includes(pilot.id)) &&
    (pilot.persona === undefined || pilot.persona !== ship.persona) &&
    seatsOn(table, hull, asPiece(table, pilot, to, seat)).some(({ role }) => role === "pilot") &&
    mayEnter(table, pilot) &&
    isAllowedAt(table, seat, pilot, to);
  return distinctCards(table.pool, table.cardsIn(seat, crewFrom ?? "hand"))
    .filter(canFly)
    .map((pilot): [PoolCard, number] => [pilot, priced(table, seat, pilot, to, { free }).cost])
    .filter(([, pilotCost]) => table.canPay(seat, cost + pilotCost));
}

/** Rule 9.5. */
export function asDejarik(table: Table, seat: Seat, card: PoolCard): Placement[] {
  const cost = card.destiny ?? 0;
  if (!card.tags.has(DEJARIK) || !table.canPay(seat, cost)) return [];
  return table.locations
    .filter((site) => table.is(site, HOLOSITE))
    .map(({ ref }) => ({ to: { at: ref }, cost }));
}

/** Everywhere that the player can now afford to deploy a card other than a location, found one by one. */
export function* placementsOf(
  table: Table,
  seat: Seat,
  card: PoolCard,
  terms: Terms = {},
): Generator<Placement> {
  if (
    terms.only === undefined &&
    !terms.free &&
    card.tags.has(DEJARIK) &&
    mayPlayAgain(table, card) &&
    hasRoomFor(table, card)
  )
    yield* asDejarik(table, seat, card);
  if (card.type === "location" || !mayEnter(table, card)) return;
  if (card.type === "effect" && card.attach === undefined) {
    const placement = priced(table, seat, card, { at: NOWHERE });
    if (
      terms.only === undefined &&
      isAllowedAt(table, seat, card, placement.to) &&
      isAffordable(table, seat, placement)
    )
      yield placement;
    return;
  }
  for (const location of terms.only === undefined ? table.locations : [table.location(terms.only)]) {
    const positions: Omit<Placement, "cost">[] = card.attach
      ? [...table.at(location.ref), location].flatMap((host) =>
          attachedTo(table, seat, card, host).map((to) => ({ to })),
        )
      : unitPositions(table, seat, card, location);
    for (const { to, needsPilot } of positions) {
      if (!isAllowedAt(table, seat, card, to)) continue;
      const placement = { ...priced(table, seat, card, to, terms), needsPilot };
      if (!isAffordable(table, seat, placement)) continue;
      if (!needsPilot || crewFor(table, seat, card, placement, terms).length > 0) yield placement;
    }
  }
}

export function canDeploy(table: Table, seat: Seat, card: PoolCard, terms: Terms = {}): boolean {
  if (card.type === "location") return terms.only === undefined && locationSpots(table, card).length > 0;
  return placementsOf(table, seat, card, terms).next().done !== true;
}
