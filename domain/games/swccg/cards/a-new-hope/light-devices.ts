import { SUCTION_TUBE } from "../both-sides/equipment.ts";
import type { Action } from "../effects.ts";
import type { Card } from "../format.ts";
import {
  BATTLE_STARTS,
  HERE,
  HOST,
  lose,
  modify,
  no,
  own,
  PRESENT,
  presentHere,
  SELF,
  SITE,
  some,
  SUBJECT,
} from "../shorthand.ts";

const UNUSED = no({ is: "self", noted: "used" });

export const lightDevices: readonly Card[] = [
  {
    id: "2_25",
    title: "Fire Extinguisher",
    side: "light",
    type: "device",
    destiny: 5,
    deploy: 0,
    subtype: "droid",
    attach: [{ to: own("astromech") }],
    effects: [
      {
        kind: "action",
        mandatory: true,
        when: ["threat"],
        about: { all: ["program trap"], at: HERE },
        limit: "each-time",
        do: [{ op: "cancel" }, lose(SUBJECT)],
      },
      { kind: "protect", of: { is: "carrier", all: ["starship"] }, from: ["lateral damage", "ion cannon"] },
      {
        kind: "action",
        name: "lose it to cancel the battle",
        when: BATTLE_STARTS,
        where: SITE,
        while: [PRESENT, some({ is: "host", all: ["r2d2"] })],
        do: [lose(SELF), { op: "cancel" }],
      },
    ],
  },
  {
    id: "2_26",
    title: "Magnetic Suction Tube",
    side: "light",
    type: "device",
    destiny: 3,
    deploy: 0,
    ...SUCTION_TUBE,
  },
  {
    id: "2_27",
    title: "Rectenna",
    side: "light",
    type: "device",
    destiny: 3,
    deploy: 1,
    subtype: "starship",
    attach: [{ to: own("starship") }],
    effects: [
      {
        kind: "deploy-react",
        cards: "any",
        to: { is: "here", any: ["system", "sector"] },
        while: [{ during: "battle" }],
      },
    ],
  },
  {
    id: "2_28",
    title: "Remote",
    side: "light",
    type: "device",
    destiny: 4,
    rules: ["roams"],
    subtype: "site",
    deploy: 1,
    attach: [{ to: { all: ["site"] } }],
    effects: [
      ...(["power", "forfeit"] as const).map((stat): Action => ({
        kind: "action",
        name: `give a character ${stat} +1`,
        when: ["own-control"],
        while: [UNUSED],
        do: [
          { op: "note", text: "used" },
          { op: "pick", as: "pupil", from: { cards: presentHere({ all: ["character"] }) } },
          { op: "boost", stat, by: 1, of: { named: "pupil" } },
        ],
      })),
      {
        kind: "action",
        name: "cancel a seeker",
        when: ["own-control"],
        cost: 2,
        while: [UNUSED],
        target: { all: ["weapon", "seeker"], at: HERE },
        do: [{ op: "note", text: "used" }, { op: "lose-card" }],
      },
    ],
  },
  {
    id: "2_29",
    title: "Sensor Panel",
    side: "light",
    type: "device",
    uniqueness: "unique",
    destiny: 3,
    subtype: "vehicle",
    deploy: 1,
    attach: [{ to: { ...own("vehicle"), none: ["creature vehicle"] } }],
    effects: [
      modify(HOST, { power: 1, landspeed: 1 }),
      {
        kind: "action",
        name: "take one more card from their hand",
        when: ["interrupt-resolved"],
        about: { all: ["radar scanner"] },
        cost: 1,
        do: [
          {
            op: "move-cards",
            whose: "opponent",
            from: "hand",
            to: "used",
            which: "chosen",
            cards: { any: ["effect", "interrupt"], none: ["utinni"] },
          },
        ],
      },
    ],
  },
];
