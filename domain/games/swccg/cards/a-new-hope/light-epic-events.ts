import type { Card } from "../format.ts";
import { own } from "../shorthand.ts";

export const lightEpicEvents: readonly Card[] = [
  {
    id: "2_42",
    title: "Attack Run",
    side: "light",
    type: "epic event",
    uniqueness: "unique",
    destiny: 0,
    deploy: 0,
    attach: [{ to: { all: ["site", "trench"] } }],
    effects: [
      {
        kind: "action",
        name: "make an Attack Run",
        when: ["own-move"],
        do: [{ op: "procedure", name: "attack-run" }],
      },
      { kind: "protect", of: own("proton torpedoes"), from: ["overload"] },
    ],
  },
];
