import type { Action, Effect, SideStat } from "../effects.ts";
import type { Condition, Place, Selector, Traits } from "../selection.ts";
import {
  compare,
  flag,
  HERE,
  hereIs,
  immuneBelow,
  may,
  modify,
  opposing,
  OTHER_MUSICIANS,
  own,
  SELF,
  SITE,
  some,
  takeFromReserve,
} from "../shorthand.ts";

export const BOTH_PAY = flag(SELF, "both-pay");

export const MAINTENANCE: Effect[] = [
  immuneBelow(2, { side: "own", any: ["droid", "vehicle"], at: HERE }),
  {
    ...immuneBelow(3, { ...own("starfighter"), at: { is: "same-planet", any: ["system", "sector"] } }),
    while: [some({ is: "self", at: { all: ["docking bay"] } })],
  },
];

/** What a character can steal and carry off. */
export const LOOT: Selector = {
  ...opposing("portable"),
  lacking: { any: ["swilla corey", "merc sunlet", "character"] },
};

export const SALVAGE: Traits = { any: ["vehicle", "droid", "weapon", "device"] };

export function listensTo(interrupt: string): Action {
  return {
    kind: "action",
    name: "peek at the shuffled pile",
    when: ["interrupt-resolved"],
    about: { all: [interrupt] },
    limit: "each-time",
    do: [{ op: "peek", amount: OTHER_MUSICIANS }, may("Shuffle it again", [{ op: "shuffle" }])],
  };
}

export const DEFUSES: Action = {
  kind: "action",
  name: "defuse",
  when: ["any-time"],
  cost: 1,
  limit: "each-time",
  while: [{ during: "own-turn" }],
  target: { all: ["weapon", "mine"], at: SITE },
  do: [{ op: "lose-card" }],
};

export const VEHICLE_DROID: Effect = modify(
  { is: "carrier", all: ["vehicle"], none: ["creature vehicle"] },
  { power: 1, maneuver: 1, landspeed: 1 },
);

export const R5_UNIT: Effect[] = [
  modify({ is: "carrier", all: ["starship"] }, { power: 1, maneuver: 1 }),
  {
    kind: "action",
    name: "repair ion damage",
    mandatory: true,
    when: ["own-control-start"],
    target: { is: "carrier", state: ["ionized"] },
    do: [{ op: "cure", what: "ionized" }],
  },
];

export function technician(post: Place, stat: SideStat, by: number, title: string): Effect[] {
  const isAtPost = hereIs(post);
  return [
    { kind: "adjust", stat, by, cumulative: true, while: [isAtPost] },
    {
      kind: "action",
      name: `leave to fetch ${title}`,
      when: ["own-control"],
      while: [isAtPost],
      do: [{ op: "lose-card", of: SELF, to: "used" }, takeFromReserve(title.toLowerCase())],
    },
  ];
}

export function squadLeader(guard: string): Effect[] {
  const troops: Selector = { side: "own", is: "other", any: ["trooper", guard], at: SITE };
  const ready: Selector = { ...troops, walksTo: "site" };
  return [
    modify(troops, { forfeit: 1 }),
    flag({ all: [guard], at: SITE }, "may-move"),
    {
      kind: "action",
      name: "march with three troopers",
      when: ["own-move"],
      cost: 1,

      do: [
        {
          op: "pick",
          as: "site",
          from: { locations: { is: "next-step" } },
          while: [some({ is: "self", walksTo: "site" }), { some: { cards: ready }, atLeast: 3 }],
        },
        { op: "pick", as: "squad", from: { cards: ready }, count: 3 },
        { op: "transport", of: { named: "squad" }, to: "site", regular: true },
        { op: "transport", of: SELF, to: "site", regular: true },
      ],
    },
  ];
}

export const FEW_HEROES: Condition = compare({ cards: opposing("unique", "character") }, "<", 2);
