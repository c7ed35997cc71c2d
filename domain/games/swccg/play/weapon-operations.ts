import { uniq } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import { fireCost } from "../table/modifiers.ts";
import type { Piece, Ref } from "../table/state.ts";
import { pending, type Step, type Use } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { canFire, isReady, targetsOf } from "../table/targets.ts";
import { loseCard } from "./leaving.ts";
import type { Procedures } from "./question.ts";
import { cardsOf, onEach, type OperationOf, type OperationRules, spendOccasion } from "./use.ts";
import { openFire } from "./weapons.ts";

// The operations that fire a weapon or change a shot.

function volleyOf(table: Table, use: Use, { of }: OperationOf<"fire-together">): Ref[] {
  const isAimable = (weapon: Piece): boolean =>
    canFire(table, weapon) && targetsOf(table, weapon).some(({ ref }) => ref === use.target);
  return cardsOf(table, use, of)
    .filter((weapon) => weapon.owner === use.seat && isAimable(weapon) && !weapon.facts.fire?.early)
    .map(({ ref }) => ref);
}

function isBeingFired({ state }: Table, { trigger }: Use): boolean {
  return trigger?.on === "fired" && pending(state.steps, "firing") !== undefined;
}

export const weaponOperations: OperationRules<
  "fire" | "fire-together" | "add-to-shot" | "retarget" | "disarm"
> = {
  fire: {
    isPossible(table, { seat, target }, { seekers }) {
      const weapon = table.find(target);
      return weapon?.owner === seat && !weapon.facts.fire?.early && canFire(table, weapon, seekers);
    },
    perform:
      (table, { target }, { adding, seekers }) =>
      (play) =>
        play.next({ do: "aim", weapon: table.piece(target).ref, adding, seekers }),
  },
  "fire-together": {
    isPossible: (table, use, operation) => volleyOf(table, use, operation).length > 0,
    perform: (table, use, operation) => (play) =>
      play.next({
        do: "volley",
        waiting: volleyOf(table, use, operation),
        fired: [],
        target: table.piece(use.target).ref,
        adding: 0,
        draws: [],
      }),
  },
  "add-to-shot": {
    isPossible: isBeingFired,
    perform:
      (_, use, { by }) =>
      (play) => {
        const isSameWeapon = ({ weapon }: { readonly weapon: Ref }): boolean =>
          weapon === use.trigger?.subjects?.[0];
        spendOccasion(play, use);
        play.amend("firing", ({ adding }) => ({ adding: adding + by }));
        play.amend("refire", ({ adding = 0 }) => ({ adding: adding + by }), isSameWeapon);
      },
  },
  retarget: {
    isPossible: (table, use) =>
      isBeingFired(table, use) &&
      table.find(use.target) !== undefined &&
      !pending(table.state.steps, "firing")?.isPooled,
    perform: (table, use) => (play) => {
      const target = table.piece(use.target).ref;
      const { weapon } = required(pending(table.state.steps, "firing"), "shot");
      play.emit({ type: "ShotRetargeted", seat: use.seat, ref: weapon, target });
      play.amend("firing", () => ({ target }));
      play.amend(
        "window",
        ({ trigger }) => ({ trigger: { ...trigger, victim: target } }),
        ({ trigger }) => trigger.on === "fired",
      );
    },
  },
  disarm: onEach((play, { ref, owner, held }) => {
    for (const weapon of held) if (weapon.facts.type === "weapon") loseCard(play, weapon.ref);
    play.emit({ type: "CardDisarmed", seat: owner, ref });
  }),
};

export const volleyProcedures: Procedures<"volley" | "pool-draws"> = {
  volley(table, step) {
    const {
      waiting: [next, ...waiting],
      fired,
      target,
      adding,
      draws,
    } = step;
    if (next === undefined)
      return (play) =>
        play.next(...uniq(fired).map((weapon): Step => ({ do: "shot", weapon, target, draws })));
    const weapon = table.find(next);
    const isAble =
      weapon &&
      table.find(target) &&
      isReady(table, weapon) &&
      table.canPay(weapon.owner, fireCost(table, weapon));
    return (play) => {
      play.next({ ...step, waiting, fired: isAble ? [...fired, next] : fired });
      if (isAble) openFire(play, { weapon: next, target, adding, isPooled: true });
    };
  },

  "pool-draws":
    (_, { draws = [] }) =>
    (play) =>
      play.amend("volley", (volley) => ({ draws: [...volley.draws, ...draws] })),
};
