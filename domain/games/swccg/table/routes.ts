import { compact } from "es-toolkit";
import { HOLOSITE, ruleTag, SEEKER } from "../cards/pool.ts";
import type { MoveKind } from "./events.ts";
import { hasFlag, isFrozen } from "./flags.ts";
import { fliesLow, isOpenSite, kindOf, outsideOf, parsecOf, rowOf, skyOf, systemOf } from "./geography.ts";
import { adjustment, valueOf } from "./modifiers.ts";
import { mayStayAt, takesVehicle } from "./placements.ts";
import { bearerOf, hasPilot, isCraft, isHeld, isLanded, isPiloted, isUnit, sideFacing } from "./presence.ts";
import type { Route } from "./rules.ts";
import { charactersAboard, seatsOn } from "./seating.ts";
import { soughtBy } from "./selectors.ts";
import { hasMark, type Location, type Piece, type Position, type Ref, suffers } from "./state.ts";
import type { Table } from "./table.ts";
import { hasTraits } from "./traits.ts";

export function regular(how: MoveKind, cost: number, positions: readonly Position[]): Route[] {
  return positions.map((to) => ({ how, to, cost, regular: true }));
}

/** Rule 6.6. */
function unlimited(how: MoveKind, positions: readonly Position[]): Route[] {
  return positions.map((to) => ({ how, to, cost: 0, regular: false }));
}

function onto(locations: readonly Location[]): Position[] {
  return locations.map((location) => ({ at: location.ref }));
}

/** A weapon, device or Effect that lies at a location and moves like a character. */
export function isRoaming(table: Table, piece: Piece): boolean {
  return (
    piece.holder === piece.at &&
    piece.mode !== undefined &&
    (table.is(piece, ruleTag("roams")) || table.is(piece, SEEKER))
  );
}

export function mayMove(table: Table, piece: Piece): boolean {
  return (
    (isUnit(piece) || piece.facts.type === "creature" || isRoaming(table, piece)) &&
    !isHeld(table, piece) &&
    !suffers(piece, "off") &&
    !suffers(piece, "asleep") &&
    !table.is(table.piece(piece.at), HOLOSITE) &&
    !hasMark(piece, "barred") &&
    !isFrozen(table, piece)
  );
}

export function mayEnterPlace(table: Table, piece: Piece, at: Ref): boolean {
  return (
    at === piece.at ||
    (mayStayAt(table, piece.owner, piece.facts, at) && !hasFlag(table, piece, "cannot-enter", at))
  );
}

/** Rule 9.9: a gate stops weak characters, and every vehicle that does not belong indoors. */
function isGated(table: Table, piece: Piece, from: Location, to: Location): boolean {
  const isBetween = (near: Location, far: Location): boolean =>
    near.held.some((gate) => table.is(gate, ruleTag("gate")) && soughtBy(table, gate).includes(far));
  if (!isBetween(from, to) && !isBetween(to, from)) return false;
  const { type, staysAt } = piece.facts;
  if (type === "vehicle") return !staysAt?.all?.includes("interior");
  return type === "character" && valueOf(table, piece, "power") + valueOf(table, piece, "ability") <= 4;
}

export function hasRegularMove(table: Table, piece: Piece): boolean {
  return !hasMark(piece, "moved") && mayMove(table, piece);
}

/** Rule 6.1: the sites within a card's landspeed. */
export function walksOf(table: Table, piece: Piece): Location[] {
  const start = table.location(piece.at);
  if ((piece.holder !== undefined && !isRoaming(table, piece)) || !table.is(start, "site")) return [];
  const landspeed = valueOf(table, piece, "landspeed");
  const canStep = (from: Location, to: Location): boolean =>
    (piece.facts.type !== "vehicle" || takesVehicle(to.facts, piece.facts)) &&
    mayEnterPlace(table, piece, to.ref) &&
    !isGated(table, piece, from, to);
  const distances = new Map([[start, 0]]);
  for (const [site, distance] of distances) {
    if (distance >= landspeed) break;
    for (const next of table.rules.walks(table, site))
      if (!distances.has(next) && canStep(site, next)) distances.set(next, distance + 1);
  }
  return rowOf(table, "site", start.planet).filter((site) => site !== start && distances.has(site));
}

function exteriorSites(table: Table, planet: string): Location[] {
  return rowOf(table, "site", planet).filter((site) => table.is(site, "exterior"));
}

/** Rule 2.5. */
function shuttleCost(table: Table, { planet }: Location): number {
  return 1 + rowOf(table, "cloud", planet).length;
}

/** Rule 9.6: a vehicle at the site that can still shuttle this turn. */
function ferryAt(table: Table, { owner, facts: { neverAboard } }: Piece, site: Ref): Ref | undefined {
  return table.at(site).find((vehicle) => {
    const { ferries = 0 } = vehicle.facts;
    const trips = vehicle.marks?.filter((mark) => mark.startsWith("ferried:")).length ?? 0;
    return (
      vehicle.owner === owner &&
      trips < ferries &&
      !(neverAboard && hasTraits(table, owner, vehicle, neverAboard)) &&
      isPiloted(table, vehicle) &&
      mayMove(table, vehicle) &&
      (trips > 0 || !hasMark(vehicle, "moved"))
    );
  })?.ref;
}

/** Between an exterior site and a ship at its system. Only a vehicle shuttles to or from a starfighter. */
function shuttles(
  table: Table,
  piece: Piece,
  site: Location,
  ship: Piece,
  positions: readonly Position[],
): Route[] {
  if (ship.facts.type !== "starship" || ship.holder !== undefined) return [];
  const ferry = piece.facts.type === "character" ? ferryAt(table, piece, site.ref) : undefined;
  return [
    ...(ship.facts.subtype === "capital" ? regular("shuttle", shuttleCost(table, site), positions) : []),
    ...(ferry === undefined ? [] : regular("shuttle", 0, positions).map((route) => ({ ...route, ferry }))),
  ];
}

function landingFee(table: Table, site: Location): number {
  return table.is(site, "docking bay") ? 0 : 1;
}

/** Rule 9.7: into and out of a site within a vehicle. Only its own side goes straight to or from the vehicle's seats. */
function vehicleSiteRoutes(table: Table, character: Piece, here: Location): Route[] {
  const { owner, holder } = character;
  const fee = (site: Location): number => (sideFacing(table, owner, site) === site.facts.side ? 0 : 1);
  const vehicle = table.find(here.vehicle);
  if (vehicle)
    return regular("exit", fee(here), [
      ...onto(compact([outsideOf(table, here)])),
      ...seatsOn(table, vehicle, character),
    ]);
  return table.locations
    .filter(
      (site) =>
        site.vehicle !== undefined &&
        (holder === undefined ? outsideOf(table, site) === here : site.vehicle === holder),
    )
    .flatMap((site) => regular("enter", fee(site), onto([site])));
}

/** Rules 6.1, 6.3, 6.5 and 6.6, for a card that stands at a site. */
function routesOnGround(table: Table, piece: Piece, site: Location): Route[] {
  const { type } = piece.facts;
  const walks = regular("walk", valueOf(table, piece, "walk-cost"), onto(walksOf(table, piece)));
  if (type === "creature") return walks;
  const fare = site.facts.transit?.[sideFacing(table, piece.owner, site)];
  const isOtherBay = (other: Location): boolean =>
    other !== site &&
    other.facts.transit !== undefined &&
    (type !== "vehicle" || takesVehicle(other.facts, piece.facts));
  const transits =
    fare === undefined ? [] : regular("transit", fare, onto(table.locations.filter(isOtherBay)));
  if (!isUnit(piece)) return [...walks, ...transits];
  const system = table.is(site, "exterior") ? systemOf(table, site.planet) : undefined;
  const overhead = system ? table.at(system.ref) : [];
  const canRise = fliesLow(piece.facts) && isPiloted(table, piece) && table.is(site, "exterior");
  const clouds = canRise ? rowOf(table, "cloud", site.planet).slice(-1) : [];
  return [
    ...walks,
    ...overhead.flatMap((ship) => shuttles(table, piece, site, ship, seatsOn(table, ship, piece))),
    ...regular("take-off", landingFee(table, site), onto(clouds)),
    ...transits,
    ...unlimited(
      "board",
      table.at(site.ref).flatMap((ship) => seatsOn(table, ship, piece)),
    ),
  ];
}

/** Rules 6.3 and 6.6, for a character or vehicle that is aboard. */
function routesAboard(table: Table, piece: Piece, ship: Piece, here: Location): Route[] {
  const carrier = table.find(bearerOf(table, ship).holder);
  const outside = isOpenSite(here.facts) ? onto([here]) : [];
  const below = table.is(here, "system") ? exteriorSites(table, here.planet) : [];
  const otherSeats = seatsOn(table, ship, piece).filter(({ role }) => role !== piece.role);
  const inCargo = ship.held.flatMap((held) => seatsOn(table, held, piece));
  return [
    ...below.flatMap((site) => shuttles(table, piece, site, ship, onto([site]))),
    ...unlimited("leave", carrier ? seatsOn(table, carrier, piece) : outside),
    ...unlimited("change-seat", otherSeats),
    ...unlimited("board", inCargo),
  ];
}

/** Rule 6.2. */
function jumpsOf(table: Table, ship: Piece, here: Location): Location[] {
  const { hyperspeed, tags } = ship.facts;
  const canPlot =
    tags.has("nav computer") || charactersAboard(ship).some((one) => table.is(one, "astromech"));
  const parsec = parsecOf(here);
  if (parsec === undefined || hyperspeed === undefined || !canPlot || suffers(ship, "ionized")) return [];
  const range = valueOf(table, ship, "hyperspeed");
  // Between a mobile system and the one that it orbits, a ship simply flies.
  return table.locations.filter(
    (other) =>
      other !== here &&
      other.orbits !== here.ref &&
      here.orbits !== other.ref &&
      Math.abs((parsecOf(other) ?? Infinity) - parsec) <= range,
  );
}

/** Rules 4.6, 6.2, 6.4, 6.6 and 6.7. */
function shipRoutes(table: Table, ship: Piece, here: Location): Route[] {
  if (isLanded(table, ship)) {
    if (!hasPilot(table, ship)) return [];
    if (ship.holder !== undefined) return unlimited("leave", onto([here]));
    return table.is(here, "exterior")
      ? regular("take-off", landingFee(table, here), onto(compact([skyOf(table, here.planet)])))
      : [];
  }
  const bays = table.at(here.ref).flatMap((carrier) => seatsOn(table, carrier, ship));
  if (!hasPilot(table, ship)) return unlimited("board", bays);
  const canLand = fliesLow(ship.facts) && here === skyOf(table, here.planet);
  const fields = (canLand ? exteriorSites(table, here.planet) : []).filter(
    (site) => !table.is(ship, "tie") || table.is(site, "docking bay"),
  );
  return [
    ...regular("jump", 1, onto(jumpsOf(table, ship, here))),
    ...regular("fly", 1, onto(table.rules.flights(table, ship, here))),
    ...fields.flatMap((site) => regular("land", landingFee(table, site), onto([site]))),
    ...unlimited("board", bays),
  ];
}

function coreRoutes(table: Table, piece: Piece): Route[] {
  const here = table.location(piece.at);
  if (piece.facts.type === "starship" || (here.facts.cloud && isCraft(piece)))
    return shipRoutes(table, piece, here);
  const doors = piece.facts.type === "character" ? vehicleSiteRoutes(table, piece, here) : [];
  if (piece.role !== undefined)
    return [...routesAboard(table, piece, table.piece(piece.holder), here), ...doors];
  return kindOf(table, piece.at) === "site" ? [...routesOnGround(table, piece, here), ...doors] : [];
}

/** What cards add to the cost of a move, or take from it. A move that is free stays free. */
function repriced(table: Table, piece: Piece, route: Route): Route {
  const { cost, to } = route;
  if (cost === 0) return route;
  if ([piece.at, to.at].some((end) => hasFlag(table, piece, "moves-free", end))) return { ...route, cost: 0 };
  return { ...route, cost: cost + entryCost(table, piece, to.at) };
}

export function entryCost(table: Table, piece: Piece, at: Ref): number {
  return piece.facts.type === "character" ? Math.max(0, adjustment(table, piece.owner, "entry-cost", at)) : 0;
}

/** Rule 6.5: a group pays one fare, and the entry cost of each member. Undefined if one of them cannot go. */
export function transitCost(table: Table, group: readonly Piece[], to: Ref): number | undefined {
  let [fare, entries] = [0, 0];
  for (const piece of group) {
    const route = routesOf(table, piece).find(({ how, to: { at } }) => how === "transit" && at === to);
    if (route === undefined) return undefined;
    const entry = route.cost === 0 ? 0 : entryCost(table, piece, to);
    fare = Math.max(fare, route.cost - entry);
    entries += entry;
  }
  return fare + entries;
}

/** Every way that a card could go and its owner could pay for, whether or not it has moved. */
function waysOf(table: Table, piece: Piece): Route[] {
  if (!mayMove(table, piece)) return [];
  return [...coreRoutes(table, piece), ...table.rules.extraRoutes(table, piece)]
    .map((route) => repriced(table, piece, route))
    .filter(({ cost, to }) => table.canPay(piece.owner, cost) && mayEnterPlace(table, piece, to.at));
}

/** Every move that a card can now make. */
export function routesOf(table: Table, piece: Piece): Route[] {
  return waysOf(table, piece).filter((route) => !(route.regular && hasMark(piece, "moved")));
}

/** Section 8: the ways in which a card can move away from where it is. */
export function escapesOf(table: Table, piece: Piece): Route[] {
  const isUnderOwnPower = ({ how }: Route): boolean => ["walk", "jump", "fly"].includes(how);
  return waysOf(table, piece).filter(isUnderOwnPower);
}

/** Rule 7.3: the ways in which a card can react by moving. It can first leave what it is aboard, and a starfighter can land or take off. */
export function reactRoutesOf(table: Table, piece: Piece, at: Ref): Route[] {
  if (!table.has("whole-card-language")) return escapesOf(table, piece);
  const canStepOut =
    piece.holder !== undefined &&
    waysOf(table, piece).some(({ how, to }) => how === "leave" && to.holder === undefined);
  const outside = canStepOut ? { ...piece, holder: undefined, role: undefined } : piece;
  const isWayIn = ({ how, to }: Route): boolean =>
    ["land", "take-off", "enter", "exit"].includes(how) && to.holder === undefined && to.at === at;
  return [...escapesOf(table, outside), ...waysOf(table, outside).filter(isWayIn)];
}
