import type { Card } from "../format.ts";
import { adjustHere, drainsMore, flag, forSide, HERE, IN_CONTROL, modify, some } from "../shorthand.ts";

export const darkLocations: readonly Card[] = [
  {
    id: "101_4",
    title: "Death Star: Docking Control Room 327",
    side: "dark",
    type: "location",
    subtype: "site",
    uniqueness: "unique",
    forceIcons: { light: 0, dark: 1 },
    icons: ["interior", "mobile", "scomp link"],
    planet: "Death Star",
    effects: [
      {
        kind: "action",
        for: "dark",
        when: ["own-deploy"],
        limit: "each-time",
        while: [IN_CONTROL],
        do: [{ op: "deploy-from-reserve", cards: { all: ["docking bay"] } }],
      },
      forSide(
        "light",
        adjustHere(
          "force-drain",
          2,
          IN_CONTROL,
          some({ all: ["rebel"], minAbility: 3, at: HERE, state: ["present"] }),
        ),
      ),
    ],
  },
  {
    id: "102_7",
    title: "Eriadu",
    side: "dark",
    type: "location",
    subtype: "system",
    uniqueness: "unique",
    parsec: 1,
    forceIcons: { light: 0, dark: 1 },
    icons: ["planet"],
    effects: [
      forSide("dark", flag({ all: ["tarkin"], at: HERE }, "deploys-free")),
      forSide("dark", modify({ all: ["imperial"], minAbility: 3, at: {} }, { forfeit: 2 }, IN_CONTROL)),
      drainsMore("light"),
    ],
  },
];
