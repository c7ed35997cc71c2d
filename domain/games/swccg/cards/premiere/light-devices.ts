import { caller } from "../both-sides/equipment.ts";
import type { Action } from "../effects.ts";
import type { Card } from "../format.ts";
import type { Condition } from "../selection.ts";
import {
  activates,
  compare,
  flag,
  HOST,
  lasts,
  may,
  modify,
  no,
  own,
  some,
  TATOOINE_SITE,
} from "../shorthand.ts";

const usedFor = (crop: string): string => `used for a ${crop} crop`;

function harvest(crop: string, ...conditions: Condition[]): Action {
  return {
    kind: "action",
    name: `draw your ${crop} Force into your hand`,
    when: ["own-turn-start"],
    while: [no({ all: ["hydroponics station"], noted: usedFor(crop) }), ...conditions],
    do: [
      activates(1),
      { op: "move-cards", whose: "own", from: "force", to: "hand", which: "top" },
      { op: "note", text: usedFor(crop) },
      lasts("turn", { kind: "adjust", stat: "generation", by: -1 }),
    ],
  };
}

export const lightDevices: readonly Card[] = [
  {
    id: "1_34",
    title: "Caller",
    side: "light",
    type: "device",
    destiny: 6,
    deploy: 0,
    ...caller("rebel"),
  },
  {
    id: "1_35",
    title: "Electrobinoculars",
    side: "light",
    type: "device",
    destiny: 3,
    deploy: 1,
    subtype: "character",
    attach: [{ to: own("warrior") }],
    effects: [
      {
        kind: "action",
        name: "peek at your Reserve Deck",
        when: ["any-time"],
        cost: 2,
        limit: "each-time",
        do: [
          { op: "peek", whose: "own", amount: 1 },
          may("Move that card to your Force Pile", [
            {
              op: "move-cards",
              whose: "own",
              from: "reserve",
              to: "force",
              which: "top",
              notActivated: true,
            },
          ]),
        ],
      },
    ],
  },
  {
    id: "1_37",
    title: "Hydroponics Station",
    side: "light",
    type: "device",
    destiny: 4,
    subtype: "site",
    deploy: 1,
    attach: [{ to: { all: ["exterior", "tatooine", "site"] } }],
    effects: [
      harvest("first"),
      harvest(
        "second",
        some({ all: ["vaporator"] }),
        some({ all: ["hydroponics station"], noted: usedFor("first") }),
        compare({ figure: "generation" }, ">=", 1),
      ),
    ],
  },
  {
    id: "1_38",
    title: "Restraining Bolt",
    side: "light",
    type: "device",
    destiny: 6,
    deploy: 0,
    subtype: "droid",
    attach: [{ to: { all: ["droid"], at: { all: ["site"] } }, silences: true }],
    effects: [flag(HOST, "cannot-move")],
  },
  {
    id: "1_39",
    title: "Targeting Computer",
    side: "light",
    type: "device",
    destiny: 3,
    subtype: "starship",
    deploy: 2,
    attach: [{ to: own("starship") }],
    effects: [modify(HOST, { maneuver: 1 }), flag(HOST, "fires-twice")],
  },
  {
    id: "1_41",
    title: "Vaporator",
    side: "light",
    type: "device",
    destiny: 4,
    subtype: "site",
    deploy: 1,
    attach: [{ to: TATOOINE_SITE }],
    effects: [
      {
        kind: "protect",
        of: { all: ["character"], at: { is: "here-or-adjacent" }, inactive: true },
        from: ["gravel storm"],
      },
    ],
  },
];
