import { uniq } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import { HOLOSITE, type PoolCard } from "../cards/pool.ts";
import { gapsFor, rowKindOf, rowOf, systemOf } from "./geography.ts";
import { isHeld } from "./presence.ts";
import { NOWHERE, type Ref, seatOf } from "./state.ts";
import { Table } from "./table.ts";
import { hasTraits } from "./traits.ts";
import { mayEnter, mayPlayAgain } from "./uniqueness.ts";
import { allHold } from "./values.ts";

export type LocationSpot =
  | { readonly covers: Ref }
  | { readonly planet: string; readonly after?: Ref; readonly before?: Ref; readonly vehicle?: Ref };

/** Rules 2.2 and 2.3. */
export function locationSpots(table: Table, card: PoolCard): LocationSpot[] {
  const twin = card.uniqueness === "unique" ? table.find(card.slug) : undefined;
  // Rule 9.5: the two sides' holosites cover each other, though their titles differ.
  const rival =
    twin ??
    table.locations.find(
      ({ facts }) => card.tags.has(HOLOSITE) && facts.tags.has(HOLOSITE) && facts.planet === card.planet,
    );
  if (rival)
    return rival.facts.side !== card.side &&
      !table.location(rival.ref).isBlownAway &&
      mayPlayAgain(table, card)
      ? [{ covers: rival.ref }]
      : [];
  const seat = seatOf(table.state, card.side);
  if (!mayEnter(table, card) || !allHold(table, { seat, here: NOWHERE }, card.deployIf)) return [];
  const { inside } = card;
  if (inside) {
    return table.pieces
      .filter(
        (piece) =>
          piece.facts.type === "vehicle" && !isHeld(table, piece) && hasTraits(table, seat, piece, inside),
      )
      .filter(({ ref }) => table.locations.every(({ vehicle }) => vehicle !== ref))
      .map(({ ref }) => ({ planet: table.name(ref), vehicle: ref }));
  }
  if (card.subtype === "system") return [{ planet: card.title }];
  const systems = table.locations.filter(({ facts }) =>
    facts.subtype === "system"
      ? table.pool.card(facts.id).hyperspeed === undefined
      : card.cloud && facts.cloud === "city",
  );
  const perSystem =
    card.uniqueness === "limit 3 per system" ? 3 : card.uniqueness === "limit 1 per system" ? 1 : Infinity;
  const isOpen = (planet: string): boolean =>
    !((card.subtype === "site" || card.cloud) && systemOf(table, planet)?.isBlownAway) &&
    rowOf(table, rowKindOf(card), planet).filter((other) => other.facts.slug === card.slug).length <
      perSystem;
  const standsAlone = card.subtype === "site" || card.cloud === "city";
  const planets = standsAlone
    ? [required(card.planet, "planet")]
    : uniq(systems.map((system) => system.planet));
  const gaps = planets
    .filter((planet) => (card.planet ?? planet) === planet && isOpen(planet))
    .flatMap((planet) => gapsFor(table, card, planet).map((gap) => ({ planet, ...gap })));
  const twins = table.locations.filter(
    ({ facts }) => facts.subtype === "sector" && facts.slug === card.slug && facts.side !== card.side,
  );
  return table.has("sectors-are-covered") ? [...gaps, ...twins.map(({ ref }) => ({ covers: ref }))] : gaps;
}
