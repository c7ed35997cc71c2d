import { CAPTIVE, QUARRY, sendsFor } from "../both-sides/utinni.ts";
import type { Card } from "../format.ts";
import { asSoonAs, HERE, lose, no, own, SELF, some, statOf } from "../shorthand.ts";

export const darkUtinniEffects: readonly Card[] = [
  {
    id: "2_125",
    title: "Spice Mines Of Kessel",
    side: "dark",
    type: "effect",
    subtype: "utinni",
    uniqueness: "unique",
    destiny: 4,
    deploy: 0,
    attach: [{ to: { all: ["kessel", "system"] } }],
    deployIf: [some(own("trooper"))],
    effects: [
      sendsFor(
        CAPTIVE,
        { op: "pick", as: "trooper", from: { cards: own("trooper") } },
        { op: "remember", as: "escort", of: { cards: { named: "trooper" } } },
      ),
      {
        kind: "action",
        name: "hand the captive to the escort",
        when: ["any-time"],
        while: [
          some({ named: "escort", at: { named: "quarry" } }),
          no({ is: "aboard", from: "escort", named: "quarry" }),
        ],
        do: [{ op: "attach", of: QUARRY, to: { named: "escort" } }],
      },
      asSoonAs(
        [some({ ...QUARRY, is: "aboard", from: "escort", at: HERE })],
        { op: "retrieve", amount: statOf("forfeit", QUARRY) },
        lose(QUARRY),
      ),
      {
        kind: "action",
        mandatory: true,
        when: ["card-leaving"],
        about: { named: "escort" },
        do: [{ op: "release", of: QUARRY }],
      },
      // An escort who goes down with a ship is not announced apart from it.
      {
        kind: "action",
        mandatory: true,
        when: ["card-leaving"],
        about: { is: "carrier", from: "escort", none: ["creature vehicle"] },
        while: [no({ ...QUARRY, is: "aboard", from: "subject" })],
        do: [{ op: "release", of: QUARRY }],
      },
      asSoonAs([some(QUARRY), no({ ...QUARRY, state: ["captive"] })], lose(SELF)),
    ],
  },
];
