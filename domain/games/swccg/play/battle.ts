import { sum } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import type { Seat } from "../../../engine/seats.ts";
import { activeEffects } from "../table/effects.ts";
import { bearsOn } from "../table/flags.ts";
import {
  ABILITY_FOR_DESTINY,
  adjustment,
  battleAbility,
  boostsFor,
  boostsOf,
  isImmuneToAttrition,
  totalPower,
} from "../table/modifiers.ts";
import { fighters, isContested } from "../table/presence.ts";
import { type Battle, type Debt, hasMark, opponentOf, type Ref, SEATS, tidy } from "../table/state.ts";
import { type Step, windowOn } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { destinyFor, totalOf } from "./destiny.ts";
import { afterHalving, lossWindow } from "./force-loss.ts";
import { happening } from "./happenings.ts";
import { loseHitCards } from "./leaving.ts";
import type { Play } from "./play.ts";
import { type Choice, nothing, price, type Procedures } from "./question.ts";

/** Damage beyond a whole deck changes nothing, and multipliers must not run away. */
const MOST_DAMAGE = 999;

export function battleOf(table: Table): Battle {
  return required(table.state.battle, "battle");
}

function markFighters(play: Play, at: Ref): void {
  play.mark(
    SEATS.flatMap((seat) => fighters(play.table, seat, at)),
    `battled:${at}`,
  );
}

function battleCost(table: Table, seat: Seat, at: Ref): number {
  return Math.max(0, 1 + adjustment(table, seat, "battle-cost", at));
}

export function startBattle(play: Play, seat: Seat, at: Ref, among?: readonly Ref[]): void {
  play.emit({ type: "BattleStarted", seat, location: at, among });
  play.mark([play.table.piece(at)], "contested");
  markFighters(play, at);
  const weapons = windowOn({ on: "weapons", seat, at }, seat);
  const ending: Step[] = play.table.has("whole-card-language")
    ? [{ do: "lose-hit" }, { do: "battle-over" }]
    : [];
  play.next(windowOn({ on: "battle", seat, at }), weapons, { do: "power" }, ...ending, { do: "end-battle" });
}

/** Rule 5.1. */
export function battleChoices(table: Table, seat: Seat): Choice[] {
  return table.locations
    .filter((location) => !hasMark(location, "contested") && isContested(table, location.ref))
    .flatMap(({ ref: at }): Choice | [] => {
      const cost = battleCost(table, seat, at);
      if (!table.canPay(seat, cost)) return [];
      return {
        id: `battle:${at}`,
        label: `Battle at ${table.name(at)}${cost === 1 ? "" : ` (${price(cost)})`}`,
        data: { action: "battle", at },
        act(play) {
          play.useForce(seat, cost);
          startBattle(play, seat, at);
        },
      };
    });
}

/** Rule 5.3: before battle destiny, but with what was drawn for power alone. */
function powerSoFar(table: Table, seat: Seat): number {
  const battle = battleOf(table);
  return tidy(totalPower(table, seat, battle.at) + sum(boostsFor(battle, seat, "add-power")));
}

/** A location's demand for ability holds for every draw. Other cards only raise what the usual draw takes. */
function barsAddedDraws(table: Table, seat: Seat, at: Ref): boolean {
  return (
    !table.has("whole-card-language") ||
    activeEffects(table).adjust.some(
      (active) =>
        active.effect.stat === "ability-needed" &&
        active.piece.facts.type === "location" &&
        bearsOn(table, active, seat, at),
    )
  );
}

/** Rule 5.3, and section 8 on added battle destiny. */
function drawsFor(table: Table, seat: Seat): number {
  const { at } = battleOf(table);
  const raised = adjustment(table, seat, "ability-needed", at);
  const qualifies = battleAbility(table, seat, at) >= ABILITY_FOR_DESTINY + raised;
  const added = sum(boostsFor(battleOf(table), seat, "add-draws"));
  const draws = qualifies ? 1 + added : raised > 0 && barsAddedDraws(table, seat, at) ? 0 : added;
  return Math.max(draws, adjustment(table, seat, "minimum-draws", at));
}

/** With what cards add to the total. That comes last, after the cards that compare or switch the draws. */
function finalDestiny(table: Table, seat: Seat, drawn: number | null | undefined): number | null {
  const added = adjustment(table, seat, "total-battle-destiny", battleOf(table).at);
  return typeof drawn === "number" ? tidy(Math.max(0, drawn + added)) : null;
}

function adjustTotals(play: Play): void {
  battleOf(play.table).destiny.forEach((drawn, seat) => {
    const value = finalDestiny(play.table, seat, drawn);
    if (value !== null && value !== drawn) play.emit({ type: "BattleDestinySet", seat, value });
  });
}

/** Rules 5.3 and 5.4. */
function decide(play: Play): void {
  const { table } = play;
  const battle = battleOf(table);
  const { at, attacker, destiny, boosts } = battle;
  const power = SEATS.map((seat) => tidy(powerSoFar(table, seat) + (destiny[seat] ?? 0)));
  function debtOf(seat: Seat): Debt {
    const other = opponentOf(seat);
    const factors = [
      ...boostsOf(boosts, "multiply-damage"),
      ...boostsFor(battle, other, "multiply-their-damage"),
    ];
    const gap = afterHalving(table, seat, tidy(Math.max(...power) - (power[seat] ?? 0)));
    const damage = factors.reduce((product, by) => product * by, gap);
    const drawn = destiny[other] ?? null;
    return {
      damage: Math.min(MOST_DAMAGE, tidy(damage)),
      attrition: drawn === null ? 0 : tidy(Math.max(0, drawn + adjustment(table, other, "attrition", at))),
    };
  }
  const immune = SEATS.flatMap((seat) =>
    fighters(table, seat, at).filter((piece) => isImmuneToAttrition(table, piece, debtOf(seat).attrition)),
  );
  play.emit({ type: "BattleDecided", power, debts: SEATS.map(debtOf), immune: immune.map(({ ref }) => ref) });
  const losers = SEATS.filter((seat) => debtOf(seat).damage > 0);
  play.next(...losers.flatMap((seat) => lossWindow(table, { on: "loss", seat, at })), {
    do: "damage",
    seat: attacker,
  });
}

export const battleProcedures: Procedures<
  | "power"
  | "power-destiny"
  | "power-destiny-result"
  | "battle-over"
  | "battle-destiny"
  | "battle-destiny-result"
  | "outcome"
  | "end-battle"
> = {
  power(table) {
    const { at, attacker, cancelled } = battleOf(table);
    // Rule 5.6.
    if (cancelled || !isContested(table, at)) return nothing;
    const drawsOf = (seat: Seat): Step[] => [
      ...(adjustment(table, seat, "power-draws", at) > 0 ? [{ do: "power-destiny" as const, seat }] : []),
      ...(drawsFor(table, seat) > 0 ? happening(table, { on: "drawing", seat, at }) : []),
      { do: "battle-destiny", seat },
    ];
    const draws = [attacker, opponentOf(attacker)].flatMap(drawsOf);
    return (play) =>
      play.next(...draws, ...happening(table, { on: "totals", seat: attacker, at }), { do: "outcome" });
  },

  "power-destiny"(table, { seat }) {
    const count = adjustment(table, seat, "power-draws", battleOf(table).at);
    return (play) => play.next(destinyFor(seat, Math.max(0, count), { do: "power-destiny-result", seat }));
  },

  "power-destiny-result"(_, { seat, draws = [] }) {
    const [first] = draws;
    if (first === undefined) return nothing;
    return (play) =>
      play.emit({
        type: "BattleBoosted",
        seat,
        boost: { card: first.card, stat: "add-power", by: totalOf(draws) ?? 0 },
      });
  },

  "battle-over"(table) {
    const { at, attacker, cancelled } = battleOf(table);
    return cancelled
      ? nothing
      : (play) => play.next(...happening(table, { on: "battle-end", seat: attacker, at }));
  },

  "battle-destiny"(table, { seat }) {
    const count = drawsFor(table, seat);
    if (count === 0) return nothing;
    const { at, destiny } = battleOf(table);
    const bonus = adjustment(table, seat, "battle-destiny", at);
    const draw = (play: Play): void =>
      play.next({ ...destinyFor(seat, count, { do: "battle-destiny-result", seat }), bonus });
    if (table.player(seat).reserve.length === 0) return draw;
    const other = opponentOf(seat);
    const drawn = table.has("whole-card-language")
      ? finalDestiny(table, other, destiny[other])
      : destiny[other];
    const theirs = tidy(powerSoFar(table, other) + (drawn ?? 0));
    return {
      seat,
      kind: "battle-destiny",
      prompt: `Your power is ${powerSoFar(table, seat)} against ${theirs}. You may draw ${count} battle destiny.`,
      choices: [
        { id: "draw-destiny", label: "Draw battle destiny", data: { action: "destiny", count }, act: draw },
        { id: "no-destiny", label: "Draw none", act: nothing },
      ],
    };
  },

  "battle-destiny-result"(table, { seat, draws = [] }) {
    const drawn = totalOf(draws);
    const total = table.has("whole-card-language") ? drawn : finalDestiny(table, seat, drawn);
    const count = table.has("whole-card-language") ? draws.length : undefined;
    return total === null
      ? nothing
      : (play) => play.emit({ type: "BattleDestinyTotalled", seat, total, draws: count });
  },

  /** Rule 5.6: a destiny draw can leave a side with nobody there. */
  outcome(table) {
    if (!table.has("whole-card-language")) return decide;
    if (!isContested(table, battleOf(table).at)) return nothing;
    return (play) => {
      adjustTotals(play);
      decide(play);
    };
  },

  /** Rule 5.6: hit cards are lost even when the battle ends early. */
  "end-battle": (table) => (play) => {
    const { at, attacker, cancelled } = battleOf(table);
    loseHitCards(play);
    markFighters(play, at);
    play.emit({ type: "BattleEnded" });
    if (!cancelled) play.next(...happening(table, { on: "after-battle", seat: attacker, at }));
  },
};
