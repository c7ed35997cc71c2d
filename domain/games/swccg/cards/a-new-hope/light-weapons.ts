import { IONIZES, rifleOf, seeker, weak } from "../both-sides/equipment.ts";
import type { Card } from "../format.ts";
import { CHARACTERS, compare, HOST, modify, own, SELF, some, statOf, TARGET, when } from "../shorthand.ts";

export const lightWeapons: readonly Card[] = [
  {
    id: "2_77",
    title: "Bowcaster",
    side: "light",
    type: "weapon",
    subtype: "character",
    destiny: 2,
    deploy: 7,
    attach: [{ to: own("warrior") }],
    effects: [
      { ...modify(SELF, { "deploy-cost": -1, "fire-cost": -1 }), per: { least: [statOf("power", HOST), 6] } },
    ],
    fire: {
      cost: 7,
      draws: 1,
      at: CHARACTERS,
      add: [
        { by: 1, against: { all: ["character"] } },
        { by: 2, against: { all: ["creature"] } },
      ],
    },
  },
  {
    id: "2_78",
    title: "Jawa Ion Gun",
    side: "light",
    type: "weapon",
    subtype: "character",
    destiny: 3,
    deploy: 3,
    attach: [{ to: { side: "own", any: ["jawa", "warrior"] } }],
    fire: { cost: 1, draws: 1, harmless: true },
    effects: [
      modify(SELF, { "deploy-cost": -2 }, some({ is: "host", all: ["jawa"] })),
      {
        kind: "action",
        when: ["shot"],
        do: [
          {
            op: "if",
            while: [some({ ...TARGET, all: ["droid"] })],
            then: [when(compare({ sum: ["total", 1] }, ">", statOf("forfeit")), { op: "steal" })],
            else: [when(compare("total", "=", statOf("defense")), { op: "exclude" })],
          },
        ],
      },
    ],
  },
  {
    id: "2_79",
    title: "Luke's Hunting Rifle",
    side: "light",
    type: "weapon",
    subtype: "character",
    uniqueness: "unique",
    destiny: 5,
    keywords: ["rifle"],
    deploy: 3,
    ...rifleOf("luke", "owen lars"),
  },
  {
    id: "2_80",
    title: "Motti Seeker",
    side: "light",
    type: "weapon",
    subtype: "automated",
    destiny: 3,
    rules: ["seeker"],
    ...seeker(weak("motti", "pilot")),
  },
  {
    id: "2_81",
    title: "SW-4 Ion Cannon",
    side: "light",
    type: "weapon",
    subtype: "starship",
    destiny: 5,
    keywords: ["cannon", "ion cannon"],
    deploy: 1,
    attach: [{ to: own("y-wing") }],
    fire: { cost: 1, draws: 1, harmless: true },
    effects: [IONIZES],
  },
];
