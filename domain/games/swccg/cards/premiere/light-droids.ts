import { DEFUSES, MAINTENANCE, VEHICLE_DROID } from "../both-sides/characters.ts";
import type { Card } from "../format.ts";
import type { Condition, Selector } from "../selection.ts";
import {
  cancelsEffect,
  HERE,
  hereIs,
  immuneBelow,
  modify,
  NIGHT,
  own,
  ownHere,
  PRESENT,
  some,
} from "../shorthand.ts";

const AT_NIGHT: Condition = some({ is: "self", at: NIGHT });

const GUARDED: Selector = {
  ...own("character"),
  any: ["rebel", "alien"],
  at: { is: "here", all: ["planet", "site"] },
};

export const lightDroids: readonly Card[] = [
  {
    id: "1_1",
    title: "2X-3KPR (Tooex)",
    side: "light",
    type: "character",
    subtype: "droid",
    destiny: 3,
    deploy: 2,
    power: 0,
    forfeit: 2,
    ability: 0,
    keywords: ["security droid", "security patrol droid"],
    effects: [
      modify(GUARDED, { power: 2 }, PRESENT, AT_NIGHT),
      {
        ...immuneBelow(3, GUARDED),
        while: [PRESENT, AT_NIGHT, some({ all: ["hydroponics station"], at: HERE })],
      },
    ],
  },
  {
    id: "1_5",
    title: "C-3PO (See-Threepio)",
    side: "light",
    type: "character",
    subtype: "droid",
    uniqueness: "unique",
    destiny: 3,
    deploy: 3,
    power: 1,
    forfeit: 4,
    ability: 0,
    persona: "c3po",
    keywords: ["protocol droid"],
    rules: ["drives"],
    effects: [
      {
        kind: "adjust",
        stat: "total-power",
        by: 2,
        at: { is: "here", all: ["site"] },
        per: {
          least: [
            { cards: { ...ownHere("droid"), state: ["present"] } },
            { cards: { ...ownHere("rebel"), state: ["present"] } },
          ],
        },
      },
      modify({ all: ["r2d2"], at: HERE, state: ["present"] }, { forfeit: 2 }),
    ],
  },
  {
    id: "1_18",
    title: "LIN-V8K (Elleyein-Veeatekay)",
    side: "light",
    type: "character",
    subtype: "droid",
    destiny: 3,
    deploy: 2,
    power: 0,
    forfeit: 4,
    ability: 0,
    keywords: ["mining droid"],
    effects: [DEFUSES],
  },
  {
    id: "1_25",
    title: "R4-E1 (Arfour-Eeone)",
    side: "light",
    type: "character",
    subtype: "droid",
    destiny: 4,
    deploy: 1,
    power: 1,
    forfeit: 3,
    ability: 0,
    keywords: ["r-unit", "vehicle droid"],
    rules: ["drives"],
    effects: [VEHICLE_DROID],
  },
  {
    id: "1_32",
    title: "WED-9-M1 'Bantha' Droid",
    side: "light",
    type: "character",
    subtype: "droid",
    uniqueness: "unique",
    destiny: 4,
    deploy: 2,
    power: 1,
    forfeit: 3,
    ability: 0,
    keywords: ["maintenance droid"],
    effects: [
      ...MAINTENANCE,
      { ...cancelsEffect("lateral damage"), limit: "each-time", while: [hereIs({ all: ["docking bay"] })] },
    ],
  },
];
