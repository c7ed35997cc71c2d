import { rifleOf, seeker, weak } from "../both-sides/equipment.ts";
import type { Card } from "../format.ts";
import { CHARACTERS, compare, HOST, lose, own, when } from "../shorthand.ts";

export const darkWeapons: readonly Card[] = [
  {
    id: "2_159",
    title: "Jawa Blaster",
    side: "dark",
    type: "weapon",
    subtype: "character",
    destiny: 4,
    keywords: ["blaster"],
    deploy: 0,
    attach: [{ to: own("jawa") }],
    fire: { cost: 0, draws: 1, at: CHARACTERS, add: [{ by: -1 }] },
    effects: [
      // A draw that fails counts as 0.
      {
        kind: "action",
        when: ["shot"],
        do: [{ op: "let", as: "x", value: "draw" }, when(compare("x", "=", 0), lose(HOST))],
      },
    ],
  },
  {
    id: "2_160",
    title: "Leia Seeker",
    side: "dark",
    type: "weapon",
    subtype: "automated",
    destiny: 3,
    rules: ["seeker"],
    ...seeker(weak("leia", "warrior")),
  },
  {
    id: "2_161",
    title: "Superlaser",
    side: "dark",
    type: "weapon",
    uniqueness: "unique",
    destiny: 3,
    rules: ["fires from orbit"],
    deploy: 0,
    subtype: "site",
    attach: [{ to: { all: ["death star", "system"], at: { parsec: 0 } } }],
    fire: { cost: 4, draws: 2, at: ["starship"], only: { all: ["capital"] } },
  },
  {
    id: "2_162",
    title: "URoRRuR'R'R's Hunting Rifle",
    side: "dark",
    type: "weapon",
    subtype: "character",
    uniqueness: "unique",
    destiny: 5,
    keywords: ["rifle"],
    deploy: 3,
    ...rifleOf("urorrur'r'r", "chief bast"),
  },
];
