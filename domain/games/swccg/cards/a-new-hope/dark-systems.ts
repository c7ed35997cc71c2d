import type { Card } from "../format.ts";
import type { Condition } from "../selection.ts";
import { adjustHere, flag, forSide, HERE, IN_CONTROL, modify, ownHere } from "../shorthand.ts";

const TWO_STARSHIPS: Condition[] = [
  { compare: [{ cards: ownHere("starship") }, "=", 2] },
  { some: { locations: { is: "here", occupiedBy: "own" } } },
];

export const darkSystems: readonly Card[] = [
  {
    id: "2_143",
    title: "Death Star",
    side: "dark",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    forceIcons: { light: 0, dark: 3 },
    icons: ["mobile"],
    hyperspeed: 1,
    rules: ["light goes first"],
    parsec: 0,
    immuneTo: ["revolution"],
  },
  {
    id: "2_146",
    title: "Kashyyyk",
    side: "dark",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    parsec: 6,
    forceIcons: { light: 1, dark: 2 },
    icons: ["planet"],
    effects: [
      forSide("dark", adjustHere("force-drain", 1)),
      forSide("dark", modify({ all: ["wookiee"], at: {} }, { forfeit: -3 }, IN_CONTROL)),
      forSide(
        "light",
        modify({ ...ownHere("starship"), carrying: { all: ["wookiee"] } }, { power: 2, forfeit: 2 }),
      ),
    ],
  },
  {
    id: "2_147",
    title: "Kiffex",
    side: "dark",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    parsec: 2,
    forceIcons: { light: 2, dark: 2 },
    icons: ["planet"],
    effects: [
      adjustHere("total-power", 2, ...TWO_STARSHIPS),
      { ...flag({ all: ["tonnika sisters"], inactive: true }, "doubled"), for: "dark", while: TWO_STARSHIPS },
    ],
  },
  {
    id: "2_148",
    title: "Ralltiir",
    side: "dark",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    parsec: 3,
    forceIcons: { light: 0, dark: 1 },
    icons: ["planet"],
    effects: [
      forSide("dark", modify({ all: ["devastator"], at: HERE }, { power: 1 })),
      forSide("dark", { kind: "flag", of: { all: ["devastator"] }, flag: "moves-free", at: HERE }),
      forSide("light", modify({ all: ["tantive iv"], at: HERE }, { power: 1 })),
    ],
  },
];
