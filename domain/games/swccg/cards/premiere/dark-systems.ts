import { AIR_COVER, STOPS_KESSEL_RUN } from "../both-sides/locations.ts";
import type { Card } from "../format.ts";
import { adjustHere, forSide, HERE, IN_CONTROL, modify, own, ownHere, some } from "../shorthand.ts";

export const darkSystems: readonly Card[] = [
  {
    id: "1_281",
    title: "Alderaan",
    side: "dark",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    parsec: 2,
    forceIcons: { light: 1, dark: 0 },
    icons: ["planet"],
    effects: [
      {
        kind: "adjust",
        for: "dark",
        stat: "force-drain",
        by: 1,
        at: HERE,
        per: { locations: { all: ["death star", "site"], controlledBy: "own" } },
        while: [IN_CONTROL],
      },
    ],
  },
  {
    id: "1_282",
    title: "Dantooine",
    side: "dark",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    parsec: 5,
    forceIcons: { light: 1, dark: 1 },
    icons: ["planet"],
    effects: [forSide("dark", { kind: "flag", of: own("starship"), flag: "reacts-by-moving", at: HERE })],
  },
  {
    id: "1_288",
    title: "Kessel",
    side: "dark",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    parsec: 8,
    forceIcons: { light: 1, dark: 2 },
    icons: ["planet"],
    effects: [
      forSide("dark", modify(ownHere("starship"), { "deploy-cost": -1 })),
      forSide(
        "dark",
        modify(ownHere("starship"), { "deploy-cost": -1 }, some({ all: ["tarkin"], at: HERE })),
      ),
      forSide("light", adjustHere("ability-needed", 2)),
      STOPS_KESSEL_RUN,
    ],
  },
  {
    id: "1_296",
    title: "Yavin 4",
    side: "dark",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    parsec: 4,
    forceIcons: { light: 1, dark: 2 },
    icons: ["planet"],
    effects: [AIR_COVER],
  },
];
