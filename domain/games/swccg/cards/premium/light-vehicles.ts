import { REACTS } from "../both-sides/craft.ts";
import type { Card } from "../format.ts";

export const lightVehicles: readonly Card[] = [
  {
    id: "102_4",
    title: "Luke's T-16 Skyhopper",
    side: "light",
    type: "vehicle",
    subtype: "shuttle",
    uniqueness: "unique",
    destiny: 4,
    deploy: 2,
    power: 2,
    forfeit: 4,
    maneuver: 5,
    rules: ["enclosed"],
    landspeed: 4,
    ferries: 1,
    capacity: { pilot: 1, passenger: 1 },
    effects: [REACTS],
  },
];
