import type { Seat } from "../../../engine/seats.ts";
import { sideHasFlag } from "../table/flags.ts";
import { rowOf } from "../table/geography.ts";
import { adjustment, drainAt, valueOf } from "../table/modifiers.ts";
import { controls, hasSpyUndercover, isPresent, unitsAt } from "../table/presence.ts";
import { hasMark, type Location, opponentOf, type Piece } from "../table/state.ts";
import { type Step, windowOn } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { destinyFor, totalOf } from "./destiny.ts";
import { loseToDrain } from "./force-loss.ts";
import { loseCard } from "./leaving.ts";
import { type Choice, nothing, price, type Procedures } from "./question.ts";

const ASTEROID = "asteroid";

/** Rule 3.2: the location and the cards that take part in a drain there, each of which does so once a turn. */
function drainers(table: Table, seat: Seat, location: Location): Piece[] {
  if (!table.has("one-drain-a-card")) return [location];
  return [location, ...unitsAt(table, seat, location.ref)];
}

export function drainChoices(table: Table, seat: Seat): Choice[] {
  return table.locations
    .filter(({ ref }) => controls(table, seat, ref) && !hasSpyUndercover(table, opponentOf(seat), ref))
    .filter((location) => !drainers(table, seat, location).some((one) => hasMark(one, "drained")))
    .flatMap((location): Choice | [] => {
      const at = location.ref;
      const [amount, cost] = [
        drainAt(table, seat, at),
        Math.max(0, adjustment(table, seat, "drain-cost", at)),
      ];
      if (!table.canPay(seat, cost)) return [];
      return {
        id: `drain:${at}`,
        label: `Drain ${amount} at ${table.name(at)}${cost > 0 ? ` (${price(cost)})` : ""}`,
        data: { action: "drain", at, amount },
        act(play) {
          play.useForce(seat, cost);
          play.mark(drainers(table, seat, location), "drained");
          play.emit({ type: "DrainStarted", seat, location: at });
          play.next(windowOn({ on: "drain", seat, at }), { do: "drain", seat, at, added: 0 });
        },
      };
    });
}

/** Rule 6.8. */
export function asteroidSteps(table: Table, seat: Seat): Step[] {
  return table.locations
    .filter((location) => table.is(location, "sector") && table.is(location, ASTEROID))
    .flatMap((sector) => table.at(sector.ref))
    .filter((ship) => ship.owner === seat && ship.facts.type === "starship" && isPresent(table, ship))
    .map((ship) => ({ do: "asteroids", ship: ship.ref }));
}

export const controlProcedures: Procedures<"drain" | "asteroids" | "asteroid-result"> = {
  drain:
    (table, { seat, at, added, cancelled }) =>
    (play) => {
      if (cancelled) return;
      // Rule 7.3: a react that brings presence cancels the drain.
      if (!table.find(at) || !controls(table, seat, at))
        play.emit({ type: "Cancelled", seat: opponentOf(seat), what: "drain" });
      else
        loseToDrain(
          play,
          opponentOf(seat),
          drainAt(table, seat, at) + added,
          sideHasFlag(table, seat, "drains-from-reserve", at),
        );
    },

  asteroids(table, { ship }) {
    const seat = table.find(ship)?.owner;
    if (seat === undefined) return nothing;
    return (play) => {
      play.emit({ type: "AsteroidsFaced", seat, ref: ship });
      play.next({ ...destinyFor(opponentOf(seat), 1, { do: "asteroid-result", ship }), aimedAt: ship });
    };
  },

  "asteroid-result"(table, { ship: ref, draws = [] }) {
    const ship = table.find(ref);
    const total = totalOf(draws);
    if (ship === undefined || total === null) return nothing;
    const others = rowOf(table, "sector", table.location(ship.at).planet).filter(
      (sector) => sector.ref !== ship.at && table.is(sector, ASTEROID),
    );
    const toughness = Math.max(valueOf(table, ship, "armor"), valueOf(table, ship, "maneuver"));
    const drewAsteroid = draws.some(({ card }) =>
      ["sector", ASTEROID].every((tag) => table.pool.card(card).tags.has(tag)),
    );
    return drewAsteroid || total + others.length > toughness ? (play) => loseCard(play, ref) : nothing;
  },
};
