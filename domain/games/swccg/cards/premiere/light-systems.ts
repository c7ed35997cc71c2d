import { STOPS_KESSEL_RUN } from "../both-sides/locations.ts";
import type { Card } from "../format.ts";
import { drainsMore, forSide, HERE, modify, ownHere } from "../shorthand.ts";

export const lightSystems: readonly Card[] = [
  {
    id: "1_121",
    title: "Alderaan",
    side: "light",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    parsec: 2,
    forceIcons: { light: 1, dark: 0 },
    icons: ["planet"],
    effects: [
      { kind: "adjust", for: "light", stat: "battle-destiny", by: -1, at: HERE, whose: "opponent" },
      drainsMore("dark"),
    ],
  },
  {
    id: "1_122",
    title: "Dantooine",
    side: "light",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    parsec: 5,
    forceIcons: { light: 1, dark: 0 },
    icons: ["planet"],
    effects: [
      forSide("light", modify(ownHere("capital"), { "deploy-cost": -2 })),
      forSide("light", modify(ownHere("starfighter"), { "deploy-cost": -1 })),
      drainsMore("dark"),
    ],
  },
  {
    id: "1_126",
    title: "Kessel",
    side: "light",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    parsec: 8,
    forceIcons: { light: 1, dark: 2 },
    icons: ["planet"],
    effects: [drainsMore("light"), STOPS_KESSEL_RUN],
  },
];
