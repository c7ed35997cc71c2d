import { range } from "es-toolkit";
import type { Seat } from "../../../engine/seats.ts";
import { SEEKER } from "../cards/pool.ts";
import { crossings, dockingPartners } from "../table/docking.ts";
import { parsecOf } from "../table/geography.ts";
import { valueOf } from "../table/modifiers.ts";
import { isUnit } from "../table/presence.ts";
import { isRoaming, mayMove, routesOf, transitCost } from "../table/routes.ts";
import type { Route } from "../table/rules.ts";
import { hasMark, type Location, type Piece } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import { happening } from "./happenings.ts";
import type { Play } from "./play.ts";
import { type Act, CANCEL, type Choice, destination, nothing, price, type Procedures } from "./question.ts";

export function travel(play: Play, piece: Piece, { how, to: goal, cost, regular, ferry }: Route): void {
  play.useForce(piece.owner, cost);
  if (ferry !== undefined) {
    play.mark([play.table.piece(ferry)], "moved");
    play.mark([play.table.piece(ferry)], `ferried:${piece.ref}`);
  }
  if (regular) play.mark([piece], "moved");
  const { owner: seat, ref, at } = piece;
  // What roams lies on its location, wherever it goes.
  const to = isRoaming(play.table, piece) ? { at: goal.at, holder: goal.at, mode: piece.mode } : goal;
  const window = how === "jump" ? happening(play.table, { on: "jump", seat, at, subjects: [ref] }) : [];
  if (window.length === 0) return play.emit({ type: "CardMoved", seat, ref, how, to });
  play.emit({ type: "JumpAnnounced", seat, ref, to: to.at });
  play.next(...window, { do: "arrive", ref, how, to });
}

/** Rules 9.2 and 9.9: an undercover spy or a seeker moves in the other player's move phase. */
export function movesOutOfTurn(table: Table, piece: Piece): boolean {
  return piece.undercover === true || table.is(piece, SEEKER);
}

export function spyMoves(table: Table, seat: Seat): Choice[] {
  return table.pieces
    .filter((piece) => piece.owner === seat && movesOutOfTurn(table, piece))
    .flatMap((spy) =>
      routesOf(table, spy).map((route): Choice => ({
        id: `spy:${spy.ref.slice(0, 18)}:${route.to.at}`.slice(0, 64),
        label: `Move ${table.name(spy.ref)} to ${table.name(route.to.at)} (${price(route.cost)})`,
        data: { action: "spy", ref: spy.ref, at: route.to.at, cost: route.cost },
        act: (play) => travel(play, spy, route),
      })),
    );
}

/** Rule 9.1: each place to which a mobile system can go. */
function steerings(table: Table, system: Location): Choice[] {
  const { owner: seat, ref, orbits: before } = system;
  const [from, reach] = [parsecOf(system), valueOf(table, system, "hyperspeed")];
  if (from === undefined || reach === 0 || hasMark(system, "moved") || !table.canPay(seat, 1)) return [];
  return range(Math.max(0, from - reach), from + reach + 1).flatMap((parsec) => {
    const planets = table.locations.filter(
      (other) => parsecOf(other) === parsec && table.is(other, "planet"),
    );
    return [undefined, ...planets.map((planet) => planet.ref)]
      .filter((orbits) => parsec !== from || orbits !== before)
      .map((orbits): Choice => ({
        id: orbits === undefined ? `parsec:${parsec}` : `orbit:${orbits}`,
        label: `To ${orbits === undefined ? `deep space at parsec ${parsec}` : `orbit ${table.name(orbits)}`} (${price(1)})`,
        data: { action: "steer", ref, at: orbits, cost: 1 },
        act(play) {
          play.useForce(seat, 1);
          play.mark([system], "moved");
          play.emit({ type: "SystemMoved", seat, ref, parsec, orbits });
        },
      }));
  });
}

export function systemMoveChoices(table: Table, seat: Seat): Choice[] {
  return table.locations
    .filter((system) => system.owner === seat && steerings(table, system).length > 0)
    .map(({ ref }) => ({
      id: `move:${ref}`,
      label: `Move ${table.name(ref)}`,
      data: { action: "steer", ref },
      act: (play) => play.next({ do: "steer", ref }),
    }));
}

/** The card is picked first and its route second. */
export function moveChoices(table: Table, seat: Seat): Choice[] {
  return table.pieces.flatMap((piece): Choice[] => {
    if (piece.owner !== seat || movesOutOfTurn(table, piece)) return [];
    const { ref, at } = piece;
    const routes = routesOf(table, piece);
    if (routes.length === 0 && dockingPartners(table, piece).length === 0) return [];
    const alone = routes.filter(
      ({ how, to }) => how !== "transit" && to.holder === undefined && to.at !== at,
    );
    const data = { action: "move", ref, at, reaches: alone.map(({ to }) => to.at) };
    return [
      {
        id: `move:${ref}`,
        label: `Move ${table.name(ref)}`,
        data,
        act: (play) => play.next({ do: "route", ref }),
      },
    ];
  });
}

function routeChoice(table: Table, piece: Piece, route: Route): Choice {
  const { how, to, cost } = route;
  const named = destination(table, to, cost);
  const data = { ...named.data, ref: piece.ref, how };
  const act: Act = (play) => travel(play, piece, route);
  if (route.ferry !== undefined)
    return { id: `ferry:${named.id}`, label: `${named.label}, by ${table.name(route.ferry)}`, data, act };
  if (how !== "transit") return { ...named, data, act };
  return {
    id: `transit:${to.at}`,
    label: `Transit to ${table.name(to.at)} (${price(cost)} for any group)`,
    data,
    act: (play) => play.next({ do: "transit", group: [piece.ref], to: to.at, cost }),
  };
}

function dockChoice(table: Table, ship: Piece, other: Piece): Choice {
  const ships = [ship.ref, other.ref] as const;
  return {
    id: `dock:${other.ref}`,
    label: `Dock with ${table.name(other.ref)} (${price(1)})`,
    data: { action: "dock", ref: ship.ref, with: other.ref, cost: 1 },
    act(play) {
      play.useForce(ship.owner, 1);
      play.emit({ type: "ShipsDocked", seat: ship.owner, ships });
      play.next({ do: "docked", ships });
    },
  };
}

/** Section 6. */
export const moveProcedures: Procedures<"route" | "transit" | "docked" | "arrive" | "steer"> = {
  arrive(table, { ref, how, to }) {
    const ship = table.find(ref);
    if (ship === undefined || !mayMove(table, ship) || !table.find(to.at)) return nothing;
    return (play) => play.emit({ type: "CardMoved", seat: ship.owner, ref, how, to });
  },

  steer(table, { ref }) {
    const system = table.location(ref);
    const prompt = `Where does ${table.name(ref)} go from parsec ${parsecOf(system)}?`;
    return {
      seat: system.owner,
      kind: "route",
      prompt,
      choices: [...steerings(table, system), CANCEL],
      fallback: CANCEL.id,
    };
  },

  route(table, { ref }) {
    const piece = table.piece(ref);
    const choices = [
      ...routesOf(table, piece).map((route) => routeChoice(table, piece, route)),
      ...dockingPartners(table, piece).map((other) => dockChoice(table, piece, other)),
      CANCEL,
    ];
    const prompt = `Where does ${table.name(ref)} go from ${table.name(piece.at)}?`;
    return { seat: piece.owner, kind: "route", prompt, choices, fallback: CANCEL.id };
  },

  /** Rule 6.5. */
  transit(table, step) {
    const { group, to, cost } = step;
    const { owner: seat, at } = table.piece(group[0]);
    const companions = table
      .at(at)
      .filter((piece) => piece.owner === seat && piece.holder === undefined && !group.includes(piece.ref))
      .filter((piece) => !piece.undercover && isUnit(piece))
      .flatMap((piece): Choice | [] => {
        const { ref } = piece;
        const total = transitCost(table, [...group.map((member) => table.piece(member)), piece], to);
        if (total === undefined || !table.canPay(seat, total)) return [];
        return {
          id: `add:${ref}`,
          label: `Take ${table.name(ref)} along${total > cost ? ` (${price(total - cost)} more)` : ""}`,
          data: { action: "add", ref },
          act: (play) => play.next({ ...step, group: [...group, ref], cost: total }),
        };
      });
    const go = (play: Play): void => {
      play.useForce(seat, cost);
      for (const ref of group)
        travel(play, table.piece(ref), { how: "transit", to: { at: to }, cost: 0, regular: true });
    };
    const prompt = `Going to ${table.name(to)}: ${group.map((ref) => table.name(ref)).join(", ")}. Anyone else?`;
    return {
      seat,
      kind: "transit",
      prompt,
      choices: [...companions, { id: "go", label: "Go", act: go }],
      fallback: "go",
    };
  },

  /** Rule 6.9. */
  docked(table, step) {
    if (!step.ships.every((ship) => table.find(ship))) return nothing;
    const first = table.piece(step.ships[0]);
    const choices = crossings(table, first, table.piece(step.ships[1])).map(([piece, to]): Choice => ({
      id: `${to.role}:${piece.ref}`,
      label: `${table.name(piece.ref)} crosses as ${to.role}`,
      data: { action: "cross", ref: piece.ref, holder: to.holder, role: to.role },
      act(play) {
        travel(play, piece, { how: "cross", to, cost: 0, regular: false });
        play.next(step);
      },
    }));
    return {
      seat: first.owner,
      kind: "docked",
      prompt: `${step.ships.map((ship) => table.name(ship)).join(" and ")} are docked. Who crosses?`,
      choices: [...choices, { id: "undock", label: "Undock", act: nothing }],
      fallback: "undock",
    };
  },
};
