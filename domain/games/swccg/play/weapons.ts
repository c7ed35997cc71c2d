import { sumBy } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import type { Seat } from "../../../engine/seats.ts";
import { hasFlag } from "../table/flags.ts";
import { adjustment, fireCost, valueOf } from "../table/modifiers.ts";
import { type Piece, type Ref, tidy } from "../table/state.ts";
import { pending, type StepOf } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { canFire, defenseAgainst, firedMark, isReady, targetsOf } from "../table/targets.ts";
import { hasTraits } from "../table/traits.ts";
import { destinyFor, totalOf } from "./destiny.ts";
import { happening } from "./happenings.ts";
import { ownSteps } from "./own-steps.ts";
import { Play } from "./play.ts";
import { type Choice, nothing, price, type Procedures } from "./question.ts";

// Rule 5.2.

const TWICE = { apart: "twice", together: "twice, adding the draws up" } as const;

/** With `isEarly`, the weapons that fire as a battle starts, and otherwise all the rest. */
export function fireChoices(table: Table, seat: Seat, isEarly: boolean): Choice[] {
  return table.pieces
    .filter(
      (weapon) =>
        weapon.owner === seat && (weapon.facts.fire?.early ?? false) === isEarly && canFire(table, weapon),
    )
    .flatMap((weapon): Choice[] => {
      const { ref } = weapon;
      const cost = fireCost(table, weapon);
      const data = { action: "fire", ref };
      const once: Choice = {
        id: `fire:${ref}`,
        label: `Fire ${table.name(ref)} (${price(cost)})`,
        data,
        act: (play) => play.next({ do: "aim", weapon: ref }),
      };
      if (
        !table.state.battle ||
        !hasFlag(table, table.piece(weapon.holder), "fires-twice") ||
        !table.canPay(seat, 2 * cost)
      )
        return [once];
      const doubles = (["apart", "together"] as const).map((twice): Choice => ({
        id: `fire:${ref}:${twice}`,
        label: `Fire ${table.name(ref)} ${TWICE[twice]}, each draw -1 (${price(2 * cost)})`,
        data,
        act: (play) => play.next({ do: "aim", weapon: ref, adding: -1, twice }),
      }));
      return [once, ...doubles];
    });
}

/** Pays for one shot and announces it. It can then be answered. */
export function openFire(play: Play, firing: Omit<StepOf<"firing">, "do" | "seat">, cost?: number): void {
  const { table } = play;
  const weapon = table.piece(firing.weapon);
  const { owner: seat, ref } = weapon;
  const fired = firedMark(table, weapon);
  play.useForce(seat, cost ?? fireCost(table, weapon));
  play.mark([table.piece(weapon.holder)], `weapon:${ref}`);
  if (fired) play.mark([weapon], fired);
  play.emit({ type: "WeaponFired", seat, ref, target: firing.target });
  play.next({ do: "firing", seat, ...firing });
}

function shoot(play: Play, { weapon, adding = 0, seekers, cost, twice }: StepOf<"aim">, target: Ref): void {
  if (twice === "together")
    return play.next({ do: "volley", waiting: [weapon, weapon], fired: [], target, adding, draws: [] });
  const { repeats } = required(play.table.piece(weapon).facts.fire, "shot");
  if (twice || repeats !== undefined) play.next({ do: "refire", weapon, adding, seekers, cost: repeats });
  openFire(play, { weapon, target, adding, seekers }, cost);
}

function resolveShot(
  play: Play,
  weapon: Piece,
  target: Piece,
  { draws = [], seekers, isTurned }: StepOf<"shot">,
): void {
  const { table } = play;
  const { owner: seat, ref, at } = weapon;
  const { add = [], harmless } = required(weapon.facts.fire, "shot");
  const bonuses = add.filter(({ against = {} }) => hasTraits(table, seat, target, against));
  const draw = totalOf(draws);
  const total = draw === null ? null : tidy(Math.max(0, draw + sumBy(bonuses, ({ by }) => by)));
  const defense = defenseAgainst(table, weapon, target, seekers);
  const hit = !harmless && total !== null && total > defense;
  if (!harmless) play.emit({ type: "ShotResolved", seat, target: target.ref, total, defense, hit });
  if (hit) play.mark([target], "hit");
  if (hit && isTurned) play.mark([target], "hit-instead");
  const resets = (one: Piece): boolean => hasFlag(table, one, "hits-reset-forfeit");
  // A holder's own text speaks of characters, and a weapon's of whatever it hits.
  const resetsForfeit =
    target.facts.type === "character"
      ? resets(weapon) || resets(table.piece(weapon.holder))
      : resets(weapon) && table.has("whole-card-language");
  if (hit && resetsForfeit) play.mark([target], "forfeit-reset");
  const isLostAtOnce = hit && !table.state.battle && !pending(table.state.steps, "attack");
  play.next(
    ...ownSteps(table, weapon, "shot", { target: target.ref, names: { total, draw } }),
    ...(isLostAtOnce ? [{ do: "lose-hit" as const }] : []),
    ...happening(table, { on: "shot", seat, at, subjects: [ref] }),
  );
}

export const weaponProcedures: Procedures<"aim" | "firing" | "shot" | "refire"> = {
  aim(table, step) {
    const weapon = table.piece(step.weapon);
    const choices = targetsOf(table, weapon, step.seekers).map((target): Choice => {
      const defense = defenseAgainst(table, weapon, target, step.seekers);
      return {
        id: `at:${target.ref}`,
        label: `At ${table.name(target.ref)} (defense ${defense})`,
        data: { action: "aim", ref: target.ref, defense },
        act: (play) => shoot(play, step, target.ref),
      };
    });
    if (choices.length === 0) return nothing;
    return {
      seat: weapon.owner,
      kind: "aim",
      prompt: `Pick the target of ${table.name(weapon.ref)}.`,
      choices,
    };
  },

  firing(table, { seat, weapon: ref, target, adding, seekers, isPooled, isTurned, cancelled }) {
    const weapon = table.find(ref);
    if (cancelled || weapon?.facts.fire === undefined || !table.find(target)) return nothing;
    const own = sumBy([weapon, table.piece(weapon.holder)], (piece) =>
      valueOf(table, piece, "weapon-destiny"),
    );
    const bonus = adding + adjustment(table, seat, "weapon-destiny", weapon.at) + own;
    const destiny = destinyFor(
      seat,
      weapon.facts.fire.draws,
      isPooled ? { do: "pool-draws", weapon: ref } : { do: "shot", weapon: ref, target, seekers, isTurned },
    );
    return (play) => play.next({ ...destiny, bonus, aimedAt: target });
  },

  shot(table, step) {
    const [weapon, target] = [table.find(step.weapon), table.find(step.target)];
    return weapon && target ? (play) => resolveShot(play, weapon, target, step) : nothing;
  },

  refire(table, step) {
    const weapon = table.find(step.weapon);
    if (weapon === undefined || !isReady(table, weapon, step.seekers)) return nothing;
    const { owner: seat, ref } = weapon;
    const cost = step.cost ?? fireCost(table, weapon);
    if (!table.canPay(seat, cost)) return nothing;
    const again: Choice = {
      id: `fire:${ref}`,
      label: `Fire ${table.name(ref)} again (${price(cost)})`,
      data: { action: "refire", ref, cost },
      act: (play) => play.next({ ...step, do: "aim", cost }),
    };
    const choices = [again, { id: "done", label: "Done", act: nothing }];
    return { seat, kind: "choose", prompt: `${table.name(ref)} can fire again.`, choices, fallback: "done" };
  },
};
