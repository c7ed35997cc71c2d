import { groupBy } from "es-toolkit";
import { HOLOSITE, type PoolCard, TRENCH } from "../cards/pool.ts";
import type { Location, Piece, Ref } from "./state.ts";
import type { Table } from "./table.ts";

export const PALACE_SITE = "jabba's palace site";

/** Spaced out, so that an expansion can put its own groups between. */
export const RANKS = {
  interior: 0,
  cantina: 10,
  dockingBay94: 20,
  both: 25,
  mosEisley: 30,
  exterior: 70,
  palace: 80,
  palaceEntrance: 90,
  palaceInterior: 100,
  sector: 10,
  cloudCity: 20,
} as const;

const NAMED_RANKS = new Map<string, number>([
  ["Tatooine: Cantina", RANKS.cantina],
  ["Tatooine: Docking Bay 94", RANKS.dockingBay94],
  ["Tatooine: Mos Eisley", RANKS.mosEisley],
]);

/** Rule 2.2. */
export function rank({ title, tags, cloud }: PoolCard): number {
  if (tags.has("sector")) return cloud === "city" ? RANKS.cloudCity : RANKS.sector;
  const inPalace = tags.has(PALACE_SITE);
  if (!tags.has("exterior"))
    return NAMED_RANKS.get(title) ?? (inPalace ? RANKS.palaceInterior : RANKS.interior);
  if (tags.has("interior")) return NAMED_RANKS.get(title) ?? (inPalace ? RANKS.palaceEntrance : RANKS.both);
  return NAMED_RANKS.get(title) ?? (inPalace ? RANKS.palace : RANKS.exterior);
}

/** Cloud sectors have a row of their own, between a system and its sites (2.5), and so has the trench (9.12). */
export function rowKindOf({ subtype, cloud, tags }: PoolCard): string | undefined {
  return cloud ? "cloud" : tags.has(TRENCH) ? "trench" : subtype;
}

/** Rule 2.1: a planet's sites from left to right, or its sectors or clouds from the system on. */
export function rowOf(table: Table, kind: string | undefined, planet: string): readonly Location[] {
  return table.memo(rows).get(`${kind} ${planet}`) ?? [];
}

function rows({ locations }: Table): Map<string, Location[]> {
  return new Map(Object.entries(groupBy(locations, ({ facts, planet }) => `${rowKindOf(facts)} ${planet}`)));
}

export function systemOf(table: Table, planet: string): Location | undefined {
  return rowOf(table, "system", planet)[0];
}

export function kindOf(table: Table, location: Ref): string | undefined {
  return table.find(location)?.facts.subtype;
}

/** The other locations of its row, up to `reach` places away. */
function within(table: Table, from: Location, reach: number): Location[] {
  const row = rowOf(table, rowKindOf(from.facts), from.planet);
  const index = row.findIndex((location) => location.ref === from.ref);
  return row.filter((_, other) => other !== index && Math.abs(other - index) <= reach);
}

export function neighbours(table: Table, from: Location): Location[] {
  return table.is(from, "site") ? within(table, from, 1) : [];
}

/** Rule 9.7: where the vehicle stands that a site is within. */
export function outsideOf(table: Table, { vehicle }: Location): Location | undefined {
  const carrier = table.find(vehicle);
  return carrier && carrier.holder === undefined ? table.location(carrier.at) : undefined;
}

export function adjacentSites(table: Table, from: Location): Location[] {
  const across = table.locations.filter(
    (other) => outsideOf(table, other) === from || outsideOf(table, from) === other,
  );
  return [...neighbours(table, from), ...across];
}

/** For a site within a vehicle, that is the planet that the vehicle is on. */
function planetOf(table: Table, location: Location): string {
  return (outsideOf(table, location) ?? location).planet;
}

/** A site that says so itself also darkens the sites to which its effects are copied. */
export function isNight(table: Table, site: Location): boolean {
  const spreads = ({ facts, held }: Location): boolean =>
    facts.tags.has("nighttime") && held.some((one) => table.attachment(one)?.expands);
  return (
    table.is(site, "site") &&
    (table.locations.some((other) => other.planet === site.planet && table.is(other, "nighttime")) ||
      adjacentSites(table, site).some(spreads))
  );
}

/**
 * Rule 2.1: an asteroid sector is related to its system and the sectors there, but to nothing on the planet.
 * Rule 9.7: a site within a vehicle is related to sites alone.
 */
export function areRelated(table: Table, first: Location, second: Location): boolean {
  const isFarFrom = (one: Location, { facts }: Location): boolean =>
    one.vehicle === undefined
      ? table.is(one, "asteroid") && (facts.subtype === "site" || facts.cloud !== undefined)
      : facts.subtype !== "site";
  return (
    planetOf(table, first) === planetOf(table, second) &&
    !(table.has("whole-card-language") && (isFarFrom(first, second) || isFarFrom(second, first)))
  );
}

/** Characters can be put down at any site but these. */
export function isOpenSite({ subtype, tags }: PoolCard): boolean {
  return subtype === "site" && !tags.has(HOLOSITE) && !tags.has(TRENCH);
}

export function parsecOf({ parsec, facts }: Location): number | undefined {
  return parsec ?? facts.parsec;
}

/** Rule 9.1: the mobile systems that orbit this one, or the one that it orbits. */
export function inOrbitWith(table: Table, system: Location): Location[] {
  return table.locations.filter((other) => other.orbits === system.ref || system.orbits === other.ref);
}

/** Rule 2.5: where starfighters land from and take off to, which is the lowest cloud or else the system. */
export function skyOf(table: Table, planet: string): Location | undefined {
  return rowOf(table, "cloud", planet).at(-1) ?? systemOf(table, planet);
}

/** Rule 2.5: only starfighters and shuttle vehicles enter the clouds. */
export function fliesLow({ subtype, tags }: PoolCard): boolean {
  return subtype === "starfighter" || tags.has("shuttle vehicle");
}

/** Rule 6.7. */
export function flights(table: Table, { facts }: Piece, from: Location): Location[] {
  const nearestOf = (kind: string | undefined): Location[] => rowOf(table, kind, from.planet).slice(0, 1);
  const clouds = fliesLow(facts) ? nearestOf("cloud") : [];
  if (table.is(from, "system")) return [...nearestOf("sector"), ...clouds, ...inOrbitWith(table, from)];
  const reachesSystem = facts.type === "starship" && nearestOf(rowKindOf(from.facts))[0]?.ref === from.ref;
  const system = reachesSystem ? rowOf(table, "system", from.planet) : [];
  return [...system, ...within(table, from, fliesLow(facts) ? 2 : 1)];
}

/** Rule 2.2: each gap where a site or sector may join its row, as its neighbours to the left and right. */
export function gapsFor(table: Table, card: PoolCard, planet: string): { after?: Ref; before?: Ref }[] {
  const row = rowOf(table, rowKindOf(card), planet);
  const own = table.rules.rank(card);
  const ranks = row.map((location) => table.rules.rank(location.facts));
  const first = ranks.filter((other) => other < own).length;
  const equals = ranks.filter((other) => other === own).length;
  return Array.from({ length: equals + 1 }, (_, offset) => ({
    after: row[first + offset - 1]?.ref,
    before: row[first + offset]?.ref,
  }));
}

export const DEATH_STAR = "Death Star";
export const REBEL_BASES = ["Yavin 4", "Hoth"];

export function sitesOf(table: Table, planet: string): Location[] {
  return table.locations.filter((site) => site.planet === planet && table.is(site, "site"));
}

export function rebelBaseSizes(table: Table): number[] {
  return REBEL_BASES.map((planet) => sitesOf(table, planet).length);
}
