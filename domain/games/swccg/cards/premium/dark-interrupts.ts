import { loserPays } from "../both-sides/interrupts.ts";
import type { Card } from "../format.ts";
import type { Selector, Value } from "../selection.ts";
import { compare, flag, lose, opposing, own, SITE, statOf, TARGET, when } from "../shorthand.ts";

const BEST_PILOT: Value = { stat: "pilot-ability", of: TARGET };

const VADER: Selector = own("vader");

export const darkInterrupts: readonly Card[] = [
  {
    id: "101_6",
    title: "Vader's Obsession",
    side: "dark",
    type: "interrupt",
    subtype: "lost",
    uniqueness: "unique",
    destiny: 6,
    effects: [
      {
        kind: "action",
        name: "duel Luke",
        when: ["card-moved"],
        about: VADER,
        while: [
          { during: "own-turn" },
          { during: "move-phase" },
          { some: { locations: { is: "adjacent", named: "origin", holds: { all: ["luke"] } } } },
        ],
        target: { ...opposing("luke"), at: SITE },
        do: [
          { op: "draw-destiny", as: "own draws", count: 2, ifFailed: 0 },
          { op: "draw-destiny", as: "other draws", who: "opponent", count: 2, ifFailed: 0 },
          { op: "let", as: "x", value: { sum: ["own draws", statOf("power", VADER)] } },
          { op: "let", as: "y", value: { sum: ["other draws", statOf("power")] } },
          ...loserPays((loser) => [
            { op: "retrieve", amount: { gap: ["x", "y"] }, who: loser === "own" ? "opponent" : "own" },
            lose(loser === "own" ? VADER : TARGET),
          ]),
        ],
      },
    ],
  },
  {
    id: "102_8",
    title: "Gravity Shadow",
    side: "dark",
    type: "interrupt",
    subtype: "lost",
    uniqueness: "unique",
    destiny: 4,
    effects: [
      {
        kind: "action",
        name: "test its pilot",
        when: ["opponent-jump"],
        target: opposing("starship"),
        do: [
          { op: "draw-destiny", as: "draw" },
          when(compare("draw", ">", BEST_PILOT), {
            op: "lasting",
            until: "turn",
            effect: flag(TARGET, "cannot-move"),
          }),
          when(compare("draw", "=", BEST_PILOT), { op: "lose-card" }),
        ],
      },
    ],
  },
];
