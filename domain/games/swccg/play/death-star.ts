import { sumBy } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import { SET_PIECES } from "../cards/operations.ts";
import { hasRule } from "../table/flags.ts";
import { DEATH_STAR, REBEL_BASES, rebelBaseSizes, rowOf, sitesOf, systemOf } from "../table/geography.ts";
import { adjustment } from "../table/modifiers.ts";
import { iconsAt, isUnit, occupies } from "../table/presence.ts";
import { type Location, opponentOf, type Piece, seatOf, tidy } from "../table/state.ts";
import type { Use } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { canStartRun, startRun } from "./attack-run.ts";
import { destinyFor, totalOf } from "./destiny.ts";
import { loseForce } from "./force-loss.ts";
import { loseLocation, removeCard } from "./leaving.ts";
import type { Act, Choice, Procedures } from "./question.ts";
import { bind, type OperationRules } from "./use.ts";

// Rules 9.14 and 9.15: firing on a planet, what is left of a system, and moving the Death Star's corridors.

const TO_BEAT = 8;
const LOSS_FOR_AN_ICON = 2;

/** The Superlaser and the planet that it faces, if it may fire. */
function ignitionOf(
  table: Table,
  { seat }: Use,
): { laser: Piece; system: Location; cost: number } | undefined {
  const station = systemOf(table, DEATH_STAR);
  const laser = station?.held.find((held) => held.owner === seat && table.is(held, "superlaser"));
  const system = table.locations.find(
    (location) => location.ref === station?.orbits && table.is(location, "planet"),
  );
  if (!laser || !system || hasRule(table, seat, "no-primary-ignition")) return undefined;
  return { laser, system, cost: sitesOf(table, system.planet).length };
}

function movableSites(table: Table): Location[] {
  return rowOf(table, "site", DEATH_STAR).filter((site) => !table.is(site, "exterior"));
}

const SET_PIECE_RULES: Readonly<
  Record<
    (typeof SET_PIECES)[number],
    { isPossible: (table: Table, use: Use) => boolean; start: (table: Table, use: Use) => Act }
  >
> = {
  "attack-run": { isPossible: canStartRun, start: (_, use) => startRun(use) },
  "primary-ignition": {
    isPossible(table, use) {
      const ignition = ignitionOf(table, use);
      return (
        ignition !== undefined &&
        table.player(use.seat).reserve.length > 0 &&
        table.canPay(use.seat, ignition.cost)
      );
    },
    start: (table, use) => (play) => {
      const { laser, system, cost } = required(ignitionOf(table, use), "ignition");
      play.useForce(use.seat, cost);
      play.emit({ type: "WeaponFired", seat: use.seat, ref: laser.ref, target: system.ref });
      play.next({ do: "ignite", use, system: system.ref });
    },
  },
  "rearrange-sites": {
    isPossible: (table) => movableSites(table).length > 1,
    start:
      (_, { seat }) =>
      (play) =>
        play.next({ do: "rearrange", seat, placed: [] }),
  },
};

export const setPieceOperations: OperationRules<"procedure"> = {
  procedure: {
    isPossible: (table, use, { name }) => SET_PIECE_RULES[name].isPossible(table, use),
    perform: (table, use, { name }) => SET_PIECE_RULES[name].start(table, use),
  },
};

export const deathStarProcedures: Procedures<"ignite" | "stand-by" | "blow-away" | "rearrange"> = {
  ignite:
    (_, { use, system }) =>
    (play) =>
      play.next(destinyFor(use.seat, 1, { do: "stand-by", use, system })),

  /** The other player would always choose the largest defence, so it is chosen for them. */
  "stand-by":
    (table, { use, system, draws = [] }) =>
    (play) => {
      const { seat, card } = use;
      const drawn = totalOf(draws);
      const held = sitesOf(table, DEATH_STAR).filter(
        ({ ref }) => !occupies(table, opponentOf(seat), ref),
      ).length;
      const defence = Math.max(
        sitesOf(table, table.location(system).planet).length,
        ...rebelBaseSizes(table),
      );
      const total =
        drawn === null
          ? null
          : tidy(drawn + held - defence + adjustment(table, seat, "primary-ignition", system));
      play.emit({ type: "ContestDecided", seat, card, total, against: TO_BEAT });
      const isBlownAway = total !== null && total > TO_BEAT;
      bind(play, { destroyed: Number(isBlownAway) });
      if (isBlownAway) play.next({ do: "blow-away", seat, system });
    },

  "blow-away":
    (table, { seat, system: ref }) =>
    (play) => {
      const system = table.location(ref);
      const { planet } = system;
      const below = table.locations.filter(
        (other) => other.planet === planet && (table.is(other, "site") || other.facts.cloud),
      );
      // These go first, so that the cards which answer their loss still find where they were.
      const victims = below.flatMap((location) => table.at(location.ref)).filter(isUnit);
      if (victims.length > 0) {
        for (const victim of victims) removeCard(play, victim.ref, "lost", { withAll: true });
        return play.next({ do: "blow-away", seat, system: ref });
      }
      const loser = seatOf(table.state, planet === DEATH_STAR ? "dark" : "light");
      const isCostly = planet === DEATH_STAR || REBEL_BASES.includes(planet);
      const icons = isCostly
        ? sumBy([system, ...sitesOf(table, planet)], (location) => iconsAt(table, loser, location))
        : 0;
      for (const location of below) loseLocation(play, location.ref);
      for (const held of system.held) removeCard(play, held.ref, "lost", { withAll: true });
      play.emit({ type: "BlownAway", seat, ref });
      loseForce(play, loser, LOSS_FOR_AN_ICON * icons);
    },

  rearrange(table, step) {
    const { seat, placed } = step;
    const choices = movableSites(table)
      .filter(({ ref }) => !placed.includes(ref))
      .map(({ ref }): Choice => ({
        id: `pick:${ref}`,
        label: `Pick ${table.name(ref)}`,
        data: { action: "pick", ref },
        act: (play) => play.next({ ...step, placed: [...placed, ref] }),
      }));
    if (choices.length === 0) return (play) => play.emit({ type: "SitesRearranged", seat, refs: placed });
    return {
      seat,
      kind: "pick",
      prompt: `Which site comes ${placed.length === 0 ? "first" : "next"} in the row?`,
      choices,
    };
  },
};
