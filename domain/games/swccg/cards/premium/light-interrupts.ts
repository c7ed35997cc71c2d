import type { Card } from "../format.ts";
import { cancelsInterrupt, HERE, modify, no, own, TARGET } from "../shorthand.ts";

export const lightInterrupts: readonly Card[] = [
  {
    id: "101_3",
    title: "Run Luke, Run!",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    uniqueness: "unique",
    destiny: 6,
    effects: [
      {
        kind: "action",
        name: "run to the battle",
        when: ["own-battle", "opponent-battle"],

        target: { ...own("luke"), at: { is: "adjacent" } },
        do: [
          { op: "relocate", to: HERE, walks: true },
          {
            op: "lasting",
            until: "battle",
            effect: modify(
              TARGET,
              { power: 2 },
              no({ all: ["vader"], at: HERE, state: ["present"] }),
              no({ all: ["vader"], at: { is: "adjacent" } }),
            ),
          },
        ],
      },
      cancelsInterrupt("vader's obsession"),
    ],
  },
];
