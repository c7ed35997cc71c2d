import type { Card } from "../format.ts";
import { adjustHere, forSide, HERE, IN_CONTROL, modify, own, ownHere } from "../shorthand.ts";

export const lightSystems: readonly Card[] = [
  {
    id: "2_60",
    title: "Clak'dor VII",
    side: "light",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    parsec: 7,
    forceIcons: { light: 1, dark: 0 },
    icons: ["planet"],
    effects: [
      forSide(
        "light",
        modify(
          { all: ["bith", "character"] },
          { destiny: 2 },
          { some: { locations: { is: "here", occupiedBy: "own" } } },
        ),
      ),
      forSide("dark", modify({ all: ["bith", "character"] }, { destiny: -1 }, IN_CONTROL)),
      forSide("dark", modify({ all: ["ghhhk"], state: ["in-battle"] }, { power: 2 }, IN_CONTROL)),
    ],
  },
  {
    id: "2_61",
    title: "Corellia",
    side: "light",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    parsec: 1,
    forceIcons: { light: 1, dark: 1 },
    icons: ["planet"],
    effects: [
      forSide("light", {
        kind: "deploy-react",
        cards: "any",
        only: { any: ["falcon", "corellian corvette"] },
        to: HERE,
      }),
      forSide("dark", modify(ownHere("starship"), { hyperspeed: 1 })),
    ],
  },
  {
    id: "2_64",
    title: "Kashyyyk",
    side: "light",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    parsec: 6,
    forceIcons: { light: 2, dark: 1 },
    icons: ["planet"],
    effects: [
      forSide(
        "light",
        modify({ side: "own", any: ["wookiee", "smuggler"], at: HERE }, { "deploy-cost": -2 }),
      ),
      forSide("dark", adjustHere("ability-needed", 2)),
    ],
  },
  {
    id: "2_65",
    title: "Ralltiir",
    side: "light",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    parsec: 3,
    forceIcons: { light: 1, dark: 1 },
    icons: ["planet"],
    effects: [
      forSide("light", { kind: "flag", of: own("starship"), flag: "reacts-by-moving", at: HERE }),
      forSide("dark", modify(ownHere("capital"), { "deploy-cost": -2 })),
    ],
  },
];
