import { SUCTION_TUBE } from "../both-sides/equipment.ts";
import { CAPTIVE } from "../both-sides/utinni.ts";
import type { Action } from "../effects.ts";
import type { Card } from "../format.ts";
import type { Condition, Place, Traits } from "../selection.ts";
import {
  compare,
  HERE,
  no,
  onArrival,
  opposing,
  own,
  PRESENT,
  some,
  SPACE,
  statOf,
  TARGET,
  when,
} from "../shorthand.ts";

function tractorBeam(where: Place, count: number): Action {
  return {
    kind: "action",
    name: "try to capture",
    when: ["battle-ended"],
    where,
    cost: 2,
    limit: "battle",
    target: { ...opposing("starship"), at: where, state: ["present"] },
    do: [
      { op: "draw-destiny", as: "draw", count, against: TARGET },
      when(compare("draw", ">", statOf("defense")), { op: "capture" }),
    ],
  };
}

const INTERROGATING: Condition[] = [some({ ...CAPTIVE, at: HERE, presentWith: { all: ["hypo"] } })];

const CORRIDOR: Traits = { all: ["interior", "mobile", "site"] };

export const darkDevices: readonly Card[] = [
  {
    id: "2_111",
    title: "Death Star Tractor Beam",
    side: "dark",
    type: "device",
    destiny: 3,
    keywords: ["tractor beam"],
    subtype: "site",
    deploy: 2,
    attach: [{ to: { all: ["site", "death star: docking bay 327"] } }],
    effects: [tractorBeam({ all: ["death star", "system"] }, 2)],
  },
  {
    id: "2_112",
    title: "Hypo",
    side: "dark",
    type: "device",
    destiny: 5,
    deploy: 0,
    subtype: "droid",
    attach: [{ to: own("it-o (eyetee-oh)") }],
    effects: [
      {
        kind: "action",
        name: "ask about their hand",
        when: ["own-control"],
        while: [...INTERROGATING, no({ is: "self", noted: "used" })],
        do: [{ op: "note", text: "used" }, { op: "ask-about-hand" }],
      },
      {
        kind: "action",
        name: "add 1 to the drain",
        when: ["own-drain"],
        where: HERE,
        while: [...INTERROGATING, PRESENT, no({ is: "self", noted: "used" })],
        do: [
          { op: "note", text: "used" },
          { op: "add-to-drain", by: 1 },
        ],
      },
    ],
  },
  {
    id: "2_113",
    title: "Laser Gate",
    side: "dark",
    type: "device",
    uniqueness: "limit 2",
    destiny: 4,
    rules: ["gate"],
    deploy: 0,
    subtype: "site",
    defense: 3,
    attach: [{ to: CORRIDOR }],
    deployIf: [{ some: { locations: { ...CORRIDOR, is: "adjacent" } } }],
    effects: [
      onArrival(
        { op: "pick", as: "far site", from: { locations: { ...CORRIDOR, is: "adjacent" } } },
        { op: "remember", as: "far side", of: { locations: { named: "far site" } } },
      ),
    ],
  },
  {
    id: "2_114",
    title: "Magnetic Suction Tube",
    side: "dark",
    type: "device",
    destiny: 3,
    deploy: 0,
    ...SUCTION_TUBE,
  },
  {
    id: "2_115",
    title: "Tractor Beam",
    side: "dark",
    type: "device",
    destiny: 3,
    keywords: ["tractor beam"],
    subtype: "starship",
    deploy: 2,
    attach: [{ to: own("star destroyer") }],
    effects: [tractorBeam({ ...SPACE, is: "here" }, 1)],
  },
];
