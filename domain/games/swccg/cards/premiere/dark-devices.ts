import { caller } from "../both-sides/equipment.ts";
import type { Card } from "../format.ts";
import {
  flag,
  HERE,
  HOST,
  IN_WEAPONS_STEP,
  lasts,
  lose,
  modify,
  no,
  own,
  statOf,
  when,
} from "../shorthand.ts";

export const darkDevices: readonly Card[] = [
  {
    id: "1_199",
    title: "Blaster Scope",
    side: "dark",
    type: "device",
    destiny: 4,
    deploy: 0,
    subtype: "weapon",
    attach: [{ to: own("weapon", "blaster") }, { to: own("weapon", "blaster rifle") }],
    effects: [flag(HOST, "fires-adjacent")],
  },
  {
    id: "1_200",
    title: "Caller",
    side: "dark",
    type: "device",
    destiny: 6,
    deploy: 0,
    ...caller("imperial"),
  },
  {
    id: "1_202",
    title: "Droid Detector",
    side: "dark",
    type: "device",
    destiny: 5,
    deploy: 0,
    subtype: "site",
    attach: [{ to: { all: ["interior", "site"] } }],
    effects: [
      flag({ all: ["droid"], at: HERE }, "cannot-deploy"),
      {
        kind: "action",
        mandatory: true,
        when: ["own-turn-end", "opponent-turn-end"],
        while: [no({ is: "self", state: ["new"] })],
        do: [
          // It finds droids that are undercover, switched off or escorted, but none in a prison.
          {
            op: "each",
            as: "droid",
            of: { all: ["droid"], at: HERE, presentWith: { all: ["droid detector"] }, inactive: true },
            do: [when(no({ named: "droid", state: ["imprisoned"] }), lose({ named: "droid" }))],
          },
        ],
      },
    ],
  },
  {
    id: "1_204",
    title: "Observation Holocam",
    side: "dark",
    type: "device",
    destiny: 3,
    deploy: 0,
    subtype: "site",
    attach: [{ to: { all: ["site"] } }],
    effects: [
      modify({ ...own("automated weapon"), at: { is: "here-or-adjacent" } }, { "weapon-destiny": 1 }),
      {
        kind: "action",
        name: "add a neighbour's power",
        when: IN_WEAPONS_STEP,
        where: HERE,
        target: { ...own("character"), at: { is: "adjacent", controlledBy: "own" } },
        do: [
          { op: "let", as: "x", value: statOf("power") },
          lasts("battle", { kind: "adjust", stat: "total-power", by: 1, at: HERE, per: "x" }),
        ],
      },
    ],
  },
  {
    id: "1_207",
    title: "Stormtrooper Utility Belt",
    side: "dark",
    type: "device",
    destiny: 4,
    deploy: 1,
    subtype: "character",
    attach: [{ to: { side: "own", any: ["imperial", "alien"] } }],
    effects: [
      modify(HOST, { power: 1, forfeit: 1 }),
      modify({ is: "host", at: { all: ["death star", "site"] } }, { power: 1, forfeit: 1 }),
    ],
  },
];
