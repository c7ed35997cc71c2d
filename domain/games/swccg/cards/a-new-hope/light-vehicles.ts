import { REACTS } from "../both-sides/craft.ts";
import type { Card } from "../format.ts";
import { BATTLE_STARTS, HERE, presentHere } from "../shorthand.ts";

export const lightVehicles: readonly Card[] = [
  {
    id: "2_75",
    title: "Incom T-16 Skyhopper",
    side: "light",
    type: "vehicle",
    subtype: "shuttle",
    destiny: 3,
    deploy: 2,
    power: 1,
    forfeit: 4,
    maneuver: 5,
    rules: ["enclosed"],
    landspeed: 4,
    permanentPilot: 1,
    ferries: 1,
    capacity: { passenger: 1 },
    effects: [REACTS],
  },
  {
    id: "2_76",
    title: "Rogue Bantha",
    side: "light",
    type: "vehicle",
    subtype: "creature",
    uniqueness: "unique",
    destiny: 4,
    deploy: 2,
    power: 2,
    forfeit: 3,
    maneuver: 2,
    landspeed: 1,
    keywords: ["bantha"],
    ability: 0.5,
    capacity: { passenger: 2 },
    effects: [
      REACTS,
      {
        kind: "action",
        mandatory: true,
        when: BATTLE_STARTS,
        where: HERE,
        target: presentHere({ all: ["tusken raider"] }),
        do: [{ op: "lose-card" }],
      },
    ],
  },
];
