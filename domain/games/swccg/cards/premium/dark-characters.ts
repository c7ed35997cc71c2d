import { FEW_HEROES } from "../both-sides/characters.ts";
import type { Card } from "../format.ts";
import { compare, DEATH_STAR_SITE, IN_BATTLE, lose, presentHere, when } from "../shorthand.ts";

export const darkCharacters: readonly Card[] = [
  {
    id: "101_5",
    title: "Vader",
    side: "dark",
    type: "character",
    subtype: "imperial",
    uniqueness: "unique",
    destiny: 1,
    deploy: 7,
    power: 4,
    ability: 6,
    forfeit: 5,
    persona: "vader",
    icons: ["warrior"],
    keywords: ["dark jedi"],
    deploysTo: DEATH_STAR_SITE,
    deployIf: [FEW_HEROES],
    effects: [
      {
        kind: "action",
        mandatory: true,
        when: ["battle-decided"],
        while: [IN_BATTLE, { during: "defeat" }],
        do: [
          // A draw that fails goes the other player's way.
          { op: "draw-destiny", as: "draw", ifFailed: 5 },
          when(
            compare("draw", ">", 4),
            { op: "pick", as: "scapegoat", from: { cards: presentHere({ all: ["imperial"] }) } },
            lose({ named: "scapegoat" }),
          ),
        ],
      },
    ],
  },
  {
    id: "102_10",
    title: "Motti",
    side: "dark",
    type: "character",
    subtype: "imperial",
    uniqueness: "unique",
    destiny: 1,
    deploy: 4,
    power: 2,
    ability: 2,
    forfeit: 3,
    persona: "motti",
    icons: ["pilot"],
    keywords: ["leader"],
  },
  {
    id: "102_11",
    title: "Tarkin",
    side: "dark",
    type: "character",
    subtype: "imperial",
    uniqueness: "unique",
    destiny: 1,
    deploy: 4,
    power: 2,
    ability: 2,
    forfeit: 3,
    persona: "tarkin",
    keywords: ["isb agent", "leader"],
  },
];
