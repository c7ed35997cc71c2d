import type { Card } from "../format.ts";
import { DEATH_STAR_SITE, forSide, IN_CONTROL, modify } from "../shorthand.ts";

export const lightLocations: readonly Card[] = [
  {
    id: "101_1",
    title: "Death Star: Level 6 Core Shaft Corridor",
    side: "light",
    type: "location",
    subtype: "site",
    uniqueness: "unique",
    forceIcons: { light: 1, dark: 1 },
    icons: ["interior", "mobile"],
    planet: "Death Star",
    effects: [
      forSide("light", modify({ any: ["luke", "obiwan"], at: DEATH_STAR_SITE }, { power: 2 }, IN_CONTROL)),
      forSide("dark", {
        kind: "adjust",
        stat: "control-ability",
        by: 1,
        whose: "opponent",
        at: DEATH_STAR_SITE,
        while: [IN_CONTROL],
      }),
    ],
  },
];
