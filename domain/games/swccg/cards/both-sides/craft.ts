import type { Effect } from "../effects.ts";
import type { Card } from "../format.ts";
import type { Operation } from "../operations.ts";
import type { Selector, Traits } from "../selection.ts";
import { flag, modify, no, onArrival, own, presentHere, SELF, TATOOINE_SITE, when } from "../shorthand.ts";

const STARSHIP: Traits = { all: ["starship"] };
const THREE: Selector = { named: "three" };
const LOAD: Selector = { is: "aboard", from: "three" };

function boarding(count: number): Operation[] {
  return [
    { op: "pick", as: "crew", from: { cards: { ...LOAD, all: ["character"], on: STARSHIP } }, count },
    { op: "attach", of: { named: "crew" }, to: SELF },
  ];
}

export function squadron(model: string, seats = 0): Partial<Card> {
  const ships: Selector = presentHere({ ...own("starfighter", model), none: ["squadron"] });
  return {
    subtype: "starfighter",
    deploy: 0,
    permanentPilot: 3,
    ...(seats > 0 && { capacity: { pilotOrPassenger: seats } }),
    deployIf: [{ some: { cards: ships }, atLeast: 3 }],
    effects: [
      flag(SELF, "deploys-free"),
      onArrival(
        { op: "pick", as: "three", from: { cards: ships }, count: 3 },
        // A Barrier on one of them holds for the squadron.
        {
          op: "each",
          as: "fighter",
          of: THREE,
          do: [when(no({ named: "fighter", state: ["mobile"] }), { op: "bar", of: SELF })],
        },
        ...(seats > 0 ? boarding(seats) : []),
        { op: "attach", of: { ...LOAD, any: ["weapon", "device"], on: STARSHIP }, to: SELF },
        { op: "lose-card", of: LOAD, to: "used" },
        { op: "lose-card", of: THREE, to: "used" },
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
