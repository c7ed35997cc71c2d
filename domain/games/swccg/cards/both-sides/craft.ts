import type { Effect } from "../effects.ts";
import type { Card } from "../format.ts";
import type { Selector } from "../selection.ts";
import { flag, modify, onArrival, own, presentHere, SELF, TATOOINE_SITE } from "../shorthand.ts";

export function squadron(model: string): Partial<Card> {
  const ships: Selector = presentHere({ ...own("starfighter", model), none: ["squadron"] });
  return {
    subtype: "starfighter",
    deploy: 0,
    permanentPilot: 3,
    deployIf: [{ some: { cards: ships }, atLeast: 3 }],
    effects: [
      flag(SELF, "deploys-free"),
      onArrival(
        { op: "pick", as: "three", from: { cards: ships }, count: 3 },
        {
          op: "each",
          as: "fighter",
          of: { named: "three" },
          do: [
            { op: "attach", of: { is: "aboard", from: "fighter", on: { all: ["starship"] } }, to: SELF },
            { op: "lose-card", of: { named: "fighter" }, to: "used" },
          ],
        },
      ),
    ],
  };
}

export const REACTS: Effect = flag(SELF, "reacts-by-moving");

export function freeWith(...any: string[]): Effect {
  return flag({ is: "self", carrying: { any } }, "moves-free");
}

export const LIFT_TUBE: Partial<Card> = {
  staysAt: { all: ["interior", "mobile", "site"] },
  capacity: { passenger: 4 },
  effects: [REACTS],
};

export const SANDCRAWLER: Partial<Card> = {
  deploysTo: TATOOINE_SITE,
  staysAt: { none: ["mobile"] },
  capacity: { driver: 1, passenger: 7 },
  effects: [modify({ all: ["jawa"], at: { is: "here", all: ["exterior"] } }, { forfeit: 1 })],
};
