import { freeWith, REACTS } from "../both-sides/craft.ts";
import type { Card } from "../format.ts";
import type { Condition } from "../selection.ts";
import { flag, inBattle, SELF } from "../shorthand.ts";

const ROGUE_IN_BATTLE: Condition = inBattle({ side: "own", any: ["thief", "smuggler", "bounty hunter"] });

export const darkVehicles: readonly Card[] = [
  {
    id: "2_156",
    title: "Bespin Motors Void Spider THX 1138",
    side: "dark",
    type: "vehicle",
    subtype: "shuttle",
    destiny: 2,
    deploy: 2,
    power: 1,
    forfeit: 4,
    maneuver: 4,
    rules: ["enclosed"],
    landspeed: 3,
    permanentPilot: 1,
    ferries: 3,
    capacity: { passenger: 3 },
    effects: [REACTS],
  },
  {
    id: "2_157",
    title: "Mobquet A-1 Deluxe Floater",
    side: "dark",
    type: "vehicle",
    subtype: "transport",
    destiny: 4,
    deploy: 2,
    power: 2,
    forfeit: 5,
    maneuver: 5,
    landspeed: 3,
    icons: ["scomp link"],
    keywords: ["landspeeder"],
    rules: ["enclosed"],
    capacity: { driver: 1, passenger: 1 },
    effects: [
      freeWith("jabba", "bounty hunter"),
      { ...REACTS, while: [ROGUE_IN_BATTLE] },
      { ...flag(SELF, "moves-free"), while: [ROGUE_IN_BATTLE] },
    ],
  },
];
