import type { Card } from "../format.ts";
import { compare, lose } from "../shorthand.ts";

export const darkEpicEvents: readonly Card[] = [
  {
    id: "2_130",
    title: "Commence Primary Ignition",
    side: "dark",
    type: "epic event",
    destiny: 0,
    effects: [
      {
        kind: "action",
        name: "fire at the planet",
        when: ["own-control"],
        do: [
          { op: "procedure", name: "primary-ignition" },
          {
            op: "if",
            while: [compare("destroyed", "=", 1)],
            then: [{ op: "spend-interrupt", to: "lost" }],
            else: [
              { op: "pick", as: "gunner", from: { cards: { all: ["death star gunner"] } } },
              lose({ named: "gunner" }),
            ],
          },
        ],
      },
    ],
  },
];
