import { DEJARIK_RULES, hold } from "../both-sides/locations.ts";
import { STATION } from "../both-sides/utinni.ts";
import type { Card } from "../format.ts";
import { drainsMore, flag, forSide, IN_CONTROL, modify, own, ownHere, some } from "../shorthand.ts";

export const lightSites: readonly Card[] = [
  {
    id: "2_62",
    title: "Death Star: Trench",
    side: "light",
    type: "location",
    subtype: "site",
    uniqueness: "unique",
    forceIcons: { light: 0, dark: 1 },
    icons: ["exterior", "mobile"],
    planet: "Death Star",
    rules: ["trench"],
    deployIf: [{ some: { locations: STATION } }],
    effects: [
      forSide("light", modify(ownHere("starfighter"), { maneuver: -2 })),
      forSide("dark", flag(ownHere("weapon"), "fires-free")),
    ],
  },
  {
    id: "2_63",
    title: "Dejarik Hologameboard",
    side: "light",
    type: "location",
    subtype: "site",
    uniqueness: "unique",
    forceIcons: { light: 2, dark: 1 },
    rules: ["holosite"],
    planet: "Dejarik",
    effects: [DEJARIK_RULES],
  },
  {
    id: "2_66",
    title: "Sandcrawler: Loading Bay",
    side: "light",
    type: "location",
    subtype: "site",
    uniqueness: "limit 3",
    forceIcons: { light: 0, dark: 0 },
    icons: ["interior", "vehicle site"],
    keywords: ["sandcrawler site", "nighttime"],
    planet: "Sandcrawler",
    ...hold("light"),
  },
  {
    id: "2_67",
    title: "Yavin 4: Briefing Room",
    side: "light",
    type: "location",
    subtype: "site",
    uniqueness: "unique",
    forceIcons: { light: 1, dark: 0 },
    icons: ["interior", "planet", "scomp link"],
    planet: "Yavin 4",
    effects: [
      forSide("light", {
        kind: "adjust",
        stat: "attack-run",
        by: 1,
        while: [IN_CONTROL, some(ownHere("leader"))],
      }),
      drainsMore("dark"),
      // Under a Revolution this text is Light's, and still takes from the total.
      ...(["opponent", "own"] as const).map((whose) =>
        forSide("dark", { kind: "adjust", stat: "attack-run", by: -1, whose, while: [IN_CONTROL] }),
      ),
    ],
  },
  {
    id: "2_68",
    title: "Yavin 4: Massassi Ruins",
    side: "light",
    type: "location",
    subtype: "site",
    uniqueness: "unique",
    forceIcons: { light: 2, dark: 0 },
    icons: ["exterior", "planet"],
    planet: "Yavin 4",
    effects: [
      forSide(
        "light",
        modify(
          { ...own("starship"), at: { all: ["death star", "system"] } },
          { power: 1 },
          IN_CONTROL,
          some(ownHere("leader")),
        ),
      ),
      drainsMore("dark"),
    ],
  },
];
