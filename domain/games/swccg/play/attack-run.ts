import { required } from "../../../engine/outcome.ts";
import type { Seat } from "../../../engine/seats.ts";
import { shipsIn } from "../table/current-facts.ts";
import { rebelBaseSizes, systemOf } from "../table/geography.ts";
import { adjustment } from "../table/modifiers.ts";
import { isPiloted } from "../table/presence.ts";
import { hasRegularMove, mayMove } from "../table/routes.ts";
import { hasMark, type Location, opponentOf, type Piece, tidy } from "../table/state.ts";
import { type Step, type Use, windowOn } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { shipsInTrench, trenchOf } from "../table/targets.ts";
import { destinyFor, totalOf } from "./destiny.ts";
import { travel } from "./move.ts";
import { type Act, type Choice, nothing, type Procedures } from "./question.ts";
import { bestPilotAbility } from "./use.ts";

// Rule 9.12.

const MOST_SHIPS = 3;
const TO_BEAT = 15;
const ABILITY_OF_A_COMPUTER = 3;

function carries(table: Table, ship: Piece, tag: string): boolean {
  return ship.held.some((held) => table.is(held, tag));
}

function isArmed(table: Table, ship: Piece): boolean {
  return carries(table, ship, "proton torpedoes") && isPiloted(table, ship);
}

function deathStarOf(table: Table): Location | undefined {
  const trench = trenchOf(table);
  return trench && systemOf(table, trench.planet);
}

/** The attacker's starfighters use their regular move; the TIEs that follow need none. */
function entrants(table: Table, { seat: attacker }: Use, seat: Seat): Piece[] {
  const system = deathStarOf(table);
  return (system ? table.at(system.ref) : []).filter(
    (ship) =>
      ship.owner === seat &&
      ship.facts.subtype === "starfighter" &&
      isPiloted(table, ship) &&
      (seat === attacker ? hasRegularMove(table, ship) : mayMove(table, ship) && table.is(ship, "tie")),
  );
}

export function canStartRun(table: Table, use: Use): boolean {
  return (
    table.player(use.seat).reserve.length > 0 &&
    entrants(table, use, use.seat).some((ship) => isArmed(table, ship))
  );
}

function leaderOf(table: Table): Piece | undefined {
  return shipsInTrench(table).find((ship) => hasMark(ship, "leading") && isArmed(table, ship));
}

function totalOfRun(table: Table, leader: Piece, drawn: number): number {
  const ties = shipsInTrench(table).filter(({ owner }) => owner !== leader.owner);
  const aim = carries(table, leader, "targeting computer")
    ? ABILITY_OF_A_COMPUTER
    : bestPilotAbility(table, leader);
  const pursuit = Math.max(0, ...ties.map((tie) => bestPilotAbility(table, tie)));
  return tidy(
    drawn +
      aim +
      Math.max(...rebelBaseSizes(table)) -
      pursuit +
      adjustment(table, leader.owner, "attack-run", leader.at),
  );
}

export const attackRunProcedures: Procedures<
  "enter-trench" | "choose-lead" | "launch-torpedoes" | "its-away" | "pull-up"
> = {
  "enter-trench"(table, step) {
    const { use, seat, entered } = step;
    const trench = required(trenchOf(table), "trench");
    const isAttacker = seat === use.seat;
    // The first ship in has the torpedoes, so that there is always one to lead.
    const isFirst = isAttacker && entered === 0;
    const choices = entrants(table, use, seat)
      .filter((ship) => entered + shipsIn(ship.facts) <= MOST_SHIPS && (!isFirst || isArmed(table, ship)))
      .map((ship): Choice => ({
        id: `add:${ship.ref}`,
        label: `Take ${table.name(ship.ref)} into the trench`,
        data: { action: "enter-trench", ref: ship.ref },
        act(play) {
          play.next({ ...step, entered: entered + shipsIn(ship.facts) });
          travel(play, ship, { how: "fly", to: { at: trench.ref }, cost: 0, regular: isAttacker });
        },
      }));
    if (choices.length === 0) return nothing;
    const prompt = isFirst
      ? "Which starfighter with Proton Torpedoes enters the trench?"
      : `Up to ${MOST_SHIPS} of your ships can enter the trench.`;
    if (isFirst) return { seat, kind: "pick", prompt, choices };
    return {
      seat,
      kind: "pick",
      prompt,
      choices: [...choices, { id: "done", label: "Done", act: nothing }],
      fallback: "done",
    };
  },

  /** It comes again after the shooting, so that a wingman with torpedoes takes the place of a leader who was lost. */
  "choose-lead"(table, step) {
    const { seat } = step.use;
    if (shipsInTrench(table).some((ship) => hasMark(ship, "leading"))) return nothing;
    const choices = shipsInTrench(table)
      .filter((ship) => ship.owner === seat && isArmed(table, ship))
      .map((ship): Choice => ({
        id: `pick:${ship.ref}`,
        label: `Lead with ${table.name(ship.ref)}`,
        data: { action: "lead", ref: ship.ref },
        act(play) {
          play.mark([ship], "leading");
          play.next(windowOn({ on: "run", seat, at: ship.at }, seat), step);
        },
      }));
    return choices.length === 0
      ? nothing
      : { seat, kind: "pick", prompt: "Which starfighter leads?", choices };
  },

  "launch-torpedoes": (table, { use }) =>
    leaderOf(table) ? (play) => play.next(destinyFor(use.seat, 2, { do: "its-away" })) : nothing,

  "its-away"(table, { draws = [] }) {
    const [leader, drawn] = [leaderOf(table), totalOf(draws)];
    const total = leader && drawn !== null ? totalOfRun(table, leader, drawn) : null;
    return (play) => play.amend("pull-up", () => ({ total }));
  },

  "pull-up":
    (table, { use: { seat, card }, total = null }) =>
    (play) => {
      const system = required(deathStarOf(table), "system").ref;
      for (const ship of shipsInTrench(table))
        travel(play, ship, { how: "fly", to: { at: system }, cost: 0, regular: false });
      play.emit({ type: "ContestDecided", seat, card, total, against: TO_BEAT });
      if (total !== null && total > TO_BEAT) play.next({ do: "blow-away", seat, system });
    },
};

export function startRun(use: Use): Act {
  const entering = [use.seat, opponentOf(use.seat)].map((seat): Step => ({
    do: "enter-trench",
    use,
    seat,
    entered: 0,
  }));
  return (play) =>
    play.next(
      ...entering,
      { do: "choose-lead", use },
      { do: "launch-torpedoes", use },
      { do: "pull-up", use },
    );
}
