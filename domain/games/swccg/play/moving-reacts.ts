import type { Seat } from "../../../engine/seats.ts";
import { hasFlag } from "../table/flags.ts";
import { isInBattle } from "../table/presence.ts";
import { reactRoutesOf, routesOf } from "../table/routes.ts";
import type { Route } from "../table/rules.ts";
import { hasMark, type Piece, type Ref } from "../table/state.ts";
import type { StepOf } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { reactSteps } from "./happenings.ts";
import { travel } from "./move.ts";
import type { Play } from "./play.ts";
import { type Act, type Choice, nothing, price, type Procedures } from "./question.ts";

// Rule 7.3. A card reacts by moving once a turn, since it has one regular move.

function setOut(play: Play, { ref, at, route, riders }: StepOf<"react-move">): void {
  const { table } = play;
  const piece = table.piece(ref);
  const { owner: seat, holder, role } = piece;
  play.emit({ type: "Reacted", seat, location: at });
  play.next(
    ...reactSteps(table, { seat, at, subjects: [ref] }, { from: { at: piece.at, holder, role }, riders }),
  );
  travel(play, piece, route);
}

function reactChoice(table: Table, piece: Piece, route: Route, at: Ref): Choice {
  const { ref } = piece;
  const isAway = piece.at === at;
  const step = { do: "react-move", ref, at, route, riders: [] } as const;
  return {
    id: isAway ? `react:${route.to.at}:${ref}`.slice(0, 64) : `react:move:${ref}`,
    label: `React by moving ${table.name(ref)}${isAway ? ` away to ${table.name(route.to.at)}` : ""} (${price(route.cost)})`,
    data: { action: isAway ? "retreat" : "react", ref, cost: route.cost },
    act: (play) => (table.has("whole-card-language") ? play.next(step) : setOut(play, step)),
  };
}

/** How a card could react to a battle or drain, if something lets it.  */
export function reactChoices(table: Table, piece: Piece, at: Ref): Choice[] {
  return (piece.undercover || hasMark(piece, "moved") ? [] : reactRoutesOf(table, piece, at))
    .filter(({ to }) => piece.at === at || to.at === at)
    .map((route) => reactChoice(table, piece, route, at));
}

export function movingReacts(table: Table, seat: Seat, at: Ref): Choice[] {
  const mayReact = (piece: Piece): boolean =>
    piece.at === at
      ? isInBattle(table, piece) && hasFlag(table, piece, "reacts-away")
      : hasFlag(table, piece, "reacts-by-moving", at);
  return table.pieces
    .filter((piece) => piece.owner === seat && mayReact(piece))
    .flatMap((piece) => reactChoices(table, piece, at));
}

/** The ways in which a card that stands at a location can go aboard, or one that is aboard can step out. */
function hops(table: Table, piece: Piece): Route[] {
  const isAboard = piece.holder !== undefined;
  return piece.undercover
    ? []
    : routesOf(table, piece).filter(({ how, to }) =>
        isAboard ? how === "leave" && to.holder === undefined : how === "board",
      );
}

function hopChoice(table: Table, piece: Piece, route: Route, then: Act): Choice {
  const { ref } = piece;
  const { holder, role = "leave" } = route.to;
  return {
    id: `${role}:${ref.slice(0, 26)}${holder === undefined ? "" : `:${holder}`}`.slice(0, 64),
    label: `${table.name(ref)} ${holder === undefined ? "gets out" : `boards ${table.name(holder)} as ${role}`}`,
    data: { action: route.how, ref, holder, role: route.to.role },
    act(play) {
      travel(play, piece, route);
      then(play);
    },
  };
}

export const movingReactProcedures: Procedures<"react-move" | "react-arrived"> = {
  "react-move"(table, step) {
    const mover = table.find(step.ref);
    if (mover === undefined || !table.canPay(mover.owner, step.route.cost)) return nothing;
    const boardings = table
      .at(mover.at)
      .filter(({ owner, holder }) => owner === mover.owner && holder === undefined)
      .flatMap((piece) =>
        hops(table, piece)
          .filter(({ to }) => to.holder === mover.ref)
          .map((route) =>
            hopChoice(table, piece, route, (play) =>
              play.next({ ...step, riders: [...step.riders, piece.ref] }),
            ),
          ),
      );
    return {
      seat: mover.owner,
      kind: "riders",
      prompt: `Does anyone board ${table.name(mover.ref)} before it reacts?`,
      choices: [...boardings, { id: "go", label: "Go", act: (play) => setOut(play, step) }],
      fallback: "go",
    };
  },

  "react-arrived"(table, step) {
    const mover = table.find(step.ref);
    if (mover === undefined || mover.holder !== undefined) return nothing;
    const choices = [mover, ...mover.held].flatMap((piece) =>
      hops(table, piece).map((route) => hopChoice(table, piece, route, (play) => play.next(step))),
    );
    return {
      seat: mover.owner,
      kind: "riders",
      prompt: `${table.name(mover.ref)} has arrived. Does anyone get in or out?`,
      choices: [...choices, { id: "done", label: "Done", act: nothing }],
      fallback: "done",
    };
  },
};
