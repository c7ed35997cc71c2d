import type { Card } from "../format.ts";
import type { Selector } from "../selection.ts";
import { alwaysDraws, modify, some } from "../shorthand.ts";

const WITH_ITS_PILOT: Selector = { is: "self", all: ["pilot"], state: ["piloted"] };

export const lightStarships: readonly Card[] = [
  {
    id: "103_1",
    title: "Gold Leader In Gold 1",
    side: "light",
    type: "starship",
    subtype: "starfighter",
    uniqueness: "unique",
    destiny: 2,
    deploy: 5,
    power: 2,
    forfeit: 4,
    maneuver: 3,
    hyperspeed: 4,
    icons: ["nav computer"],
    keywords: ["y-wing", "gold squadron"],
    persona: "gold 1",
    pilotPersona: "dutch",
    capacity: { pilotOrPassenger: 1 },
    permanentPilot: 2,
    effects: [modify(WITH_ITS_PILOT, { power: 2 }), alwaysDraws(some(WITH_ITS_PILOT))],
  },
  {
    id: "103_2",
    title: "Red Leader In Red 1",
    side: "light",
    type: "starship",
    subtype: "starfighter",
    uniqueness: "unique",
    destiny: 2,
    deploy: 6,
    power: 3,
    forfeit: 5,
    maneuver: 4,
    hyperspeed: 5,
    icons: ["nav computer"],
    keywords: ["x-wing", "red squadron"],
    persona: "red 1",
    pilotPersona: "red leader",
    permanentPilot: 2,
    effects: [modify(WITH_ITS_PILOT, { power: 2 }), alwaysDraws(some(WITH_ITS_PILOT))],
  },
];
