// Tells from a move which cards and supplement rules came into play.
import { library } from "../../domain/games/swccg/game.ts";
import type { SwccgEvent } from "../../domain/games/swccg/table/events.ts";
import { adjacentSites, rowOf } from "../../domain/games/swccg/table/geography.ts";
import { isPiloted, pilotsOf } from "../../domain/games/swccg/table/presence.ts";
import { NOWHERE, type Piece } from "../../domain/games/swccg/table/state.ts";
import { Table } from "../../domain/games/swccg/table/table.ts";
import type { Move } from "./invariants.ts";

export const SUPPLEMENT_RULES = {
  "N1.1": "a Nelson Inc. site joined a row",
  "N1.2": "a walk within the Nelson Inc. or palace family",
  "N2.1": "a shipyard slid in before asteroids",
  "N2.2": "Nelson Inc.: Shipyards slid in before another sector",
  "N2.3": "a character deployed under a shipyard",
  "N2.4": "a free shuttle at a shipyard",
  "N2.5": "a character was carried to a shipyard",
  "N2.6": "a ship deployed to a shipyard without a pilot",
  "N2.7": "a flight between a system and a shipyard",
  "N2.8": "a flight between shipyards",
  "N3.1": "a flight between a system and asteroids",
  "N3.2": "a flight between a shipyard and asteroids",
  "N4.1": "a walk over interior sites",
  "N4.2": "a walk from a site whose neighbour was closed",
  "N4.3": "a walk between a named pair",
  "N4.4": "a walk past Docking Bay 13",
  "N5.1": "Joshua Garcia took Anakin's Lightsaber",
  "N5.2": "a starship weapon or droid's device deployed where Joshua Garcia could not take it",
  "N5.3": "the Death Blossom paid for a weapon meant for others",
  "N6.1": "the Death Blossom fired a second weapon in a battle",
  "N6.2": "Joshua Garcia fired while holding another weapon",
  "N7.1": "Special Modifications added to the Death Blossom in a battle",
  N8: "a card of the supplement deployed",
};

type Signs = Partial<Record<keyof typeof SUPPLEMENT_RULES, boolean>>;

function journeySigns(table: Table, piece: Piece, event: Extract<SwccgEvent, { type: "CardMoved" }>): Signs {
  if (!table.find(piece.at) || !table.find(event.to.at)) return {};
  const [from, to] = [table.location(piece.at), table.location(event.to.at)];
  const joins = (one: string, other: string): boolean =>
    (table.is(from, one) && table.is(to, other)) || (table.is(from, other) && table.is(to, one));
  if (event.how === "shuttle") return { "N2.4": table.is(to, "shipyard") };
  if (event.how === "fly") {
    return {
      "N2.5": table.is(to, "shipyard") && piece.held.some((held) => table.is(held, "character")),
      "N2.7": joins("system", "shipyard"),
      "N2.8": joins("shipyard", "shipyard"),
      "N3.1": joins("system", "asteroid"),
      "N3.2": joins("shipyard", "asteroid"),
    };
  }
  if (event.how !== "walk" || table.is(piece, "boba fett")) return {};
  const row = rowOf(table, "site", from.planet);
  const ends = [row.indexOf(from), row.indexOf(to)];
  const passed = row.slice(Math.min(...ends) + 1, Math.max(...ends));
  const isWithin = (family: string): boolean => joins(family, family) && joins("interior", "interior");
  return {
    "N1.2": isWithin("nelson inc. site") || isWithin("jabba's palace site"),
    "N4.1": passed.length > 0,
    "N4.2": adjacentSites(table, from).some((site) => !table.rules.walks(table, from).includes(site)),
    "N4.3": joins("tatooine: nelson inc.", "docking bay") && joins("nelson inc. site", "nelson inc. site"),
    "N4.4": passed.some(({ ref }) => ref === "nelson-inc-docking-bay-13"),
  };
}

/** `table` is as it was before the move, so a card that arrived within the move gives no sign. */
function signsOf(table: Table, event: SwccgEvent): Signs {
  const piece = "ref" in event ? table.find(event.ref) : undefined;
  if (event.type === "CardMoved") return piece ? journeySigns(table, piece, event) : {};
  if (event.type === "LocationDeployed") {
    const { tags } = table.pool.card(event.card);
    const next = table.find(event.before);
    return {
      "N1.1": tags.has("nelson inc. site") && rowOf(table, "site", event.planet).length > 0,
      "N2.1": tags.has("shipyard") && next !== undefined && table.is(next, "asteroid"),
      "N2.2": tags.has("nelson inc.: shipyards") && next !== undefined,
    };
  }
  if (event.type === "CardDeployed") {
    const card = table.pool.card(event.card);
    const { at, holder } = event.to;
    const isInYard = holder === undefined && at !== NOWHERE && table.is(table.location(at), "shipyard");
    return {
      "N2.3": isInYard && card.type === "character",
      "N2.6": isInYard && card.type === "starship" && card.permanentPilot === undefined,
      "N5.1": holder === "joshua-garcia" && card.tags.has("lightsaber"),
      "N5.2":
        card.side === "light" &&
        card.attach !== undefined &&
        (card.subtype === "starship" || card.subtype === "droid") &&
        table.find("joshua-garcia") !== undefined,
      "N5.3": holder === "death-blossom" && card.type === "weapon" && (card.deploy ?? 0) > 1,
      N8: event.card.startsWith("nelson_"),
    };
  }
  if (event.type === "WeaponFired" && piece) {
    const others = table
      .piece(piece.holder)
      .held.filter((held) => held !== piece && table.is(held, "weapon"));
    return {
      "N6.1": piece.holder === "death-blossom" && others.some(({ marks }) => marks?.includes("fired")),
      "N6.2": piece.holder === "joshua-garcia" && others.length > 0,
    };
  }
  const blossom =
    event.type === "BattleStarted"
      ? table.at(event.location).find(({ ref }) => ref === "death-blossom")
      : undefined;
  if (blossom === undefined || table.find("special-modifications")?.holder !== blossom.ref) return {};
  return {
    "N7.1":
      isPiloted(table, blossom) && pilotsOf(table, blossom).some(({ card }) => card.startsWith("nelson_")),
  };
}

const ENTRIES = ["CardDeployed", "LocationDeployed", "LocationCovered", "InterruptPlayed"];

/** Card ids and rule numbers. */
export function cameIntoPlay({ before, events }: Move): string[] {
  const table = new Table(library.book(before.options.expansions), before);
  return events.flatMap((event) => {
    const signs = before.options.expansions.length > 0 ? Object.entries(signsOf(table, event)) : [];
    const rules = signs.filter(([, isSeen]) => isSeen).map(([rule]) => rule);
    return ENTRIES.includes(event.type) && "card" in event && event.card ? [event.card, ...rules] : rules;
  });
}
