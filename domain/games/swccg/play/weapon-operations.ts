import { required } from "../../../engine/outcome.ts";
import type { Ref } from "../table/state.ts";
import { pending, type Use } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { canAimAt, canFire } from "../table/targets.ts";
import { loseCard } from "./leaving.ts";
import { onEach, type OperationRules, spendOccasion } from "./use.ts";

// The operations that fire a weapon or change a shot.

function isBeingFired({ state }: Table, { trigger }: Use): boolean {
  return trigger?.on === "fired" && pending(state.steps, "firing") !== undefined;
}

export const weaponOperations: OperationRules<"fire" | "add-to-shot" | "retarget" | "disarm"> = {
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
    isPossible(table, use) {
      const firing = pending(table.state.steps, "firing");
      const weapon = table.find(firing?.weapon);
      return (
        isBeingFired(table, use) &&
        weapon !== undefined &&
        canAimAt(table, weapon, use.target, firing?.seekers)
      );
    },
    perform: (table, use) => (play) => {
      const target = table.piece(use.target).ref;
      const { weapon } = required(pending(table.state.steps, "firing"), "shot");
      play.emit({ type: "ShotRetargeted", seat: use.seat, ref: weapon, target });
      // A shot that is turned aside leaves its volley.
      play.amend("firing", () => ({ target, isTurned: true, isPooled: undefined }));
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
