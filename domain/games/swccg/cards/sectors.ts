import type { Effect } from "./effects.ts";
import { type Card, otherSide, type Side } from "./format.ts";
import { drainsMore, forSide, HERE, IN_CONTROL, modify, ownHere } from "./shorthand.ts";

// The sectors of later sets that have rules of their own. Each is printed for both sides.

const CLOUD_CITY = "cloud city location";

function icons(side: Side, own: number, other: number): Card["forceIcons"] {
  return side === "light" ? { light: own, dark: other } : { light: other, dark: own };
}

function bigOne(id: string, side: Side, ...more: Effect[]): Card {
  const fields = { locations: { is: "same-planet", all: ["asteroid field"] } } as const;
  return {
    id,
    title: "Big One",
    side,
    type: "location",
    subtype: "sector",
    uniqueness: "limit 1 per system",
    icons: ["space"],
    forceIcons: icons(side, 1, 0),
    keywords: ["asteroid"],
    effects: [
      { kind: "adjust", for: side, stat: "force-drain", by: 1, at: HERE, per: fields, while: [IN_CONTROL] },
      ...more,
    ],
  };
}

function clouds(id: string, side: Side): Card {
  return {
    id,
    title: "Clouds",
    side,
    type: "location",
    subtype: "sector",
    cloud: "sky",
    uniqueness: "limit 3 per system",
    icons: ["planet"],
    forceIcons: icons(side, 1, 1),
    effects: [
      modify(ownHere("starship"), { power: -2, maneuver: -2 }),
      forSide(side, {
        kind: "action",
        when: ["own-drain"],
        where: { is: "same-planet", all: ["site"] },
        while: [IN_CONTROL],
        do: [{ op: "add-to-drain", by: 1 }],
      }),
      drainsMore(otherSide(side)),
    ],
  };
}

function cloudCity(id: string, side: Side): Card {
  return {
    id,
    title: "Bespin: Cloud City",
    side,
    type: "location",
    subtype: "sector",
    cloud: "city",
    uniqueness: "unique",
    planet: "Bespin",
    icons: ["planet"],
    forceIcons: icons(side, 2, 1),
    keywords: [CLOUD_CITY],
    effects: [
      {
        kind: "adjust",
        stat: "battle-power",
        by: 1,
        at: { all: [CLOUD_CITY, "site"] },
        per: { cards: { side: "own", any: ["starship", "vehicle"], at: HERE } },
        while: [IN_CONTROL],
      },
    ],
  };
}

export const dagobahSectors: readonly Card[] = [
  bigOne("4_82", "light", drainsMore("dark")),
  bigOne("4_156", "dark"),
];

export const cloudCitySectors: readonly Card[] = [
  clouds("5_85", "light"),
  clouds("5_174", "dark"),
  cloudCity("5_77", "light"),
  cloudCity("5_165", "dark"),
];
