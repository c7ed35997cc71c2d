import { EJECTS, grabber, improves, THIEVERY, UNDERCOVER } from "../both-sides/effects.ts";
import type { Effect } from "../effects.ts";
import type { Card } from "../format.ts";
import type { Operation } from "../operations.ts";
import type { Selector } from "../selection.ts";
import {
  activates,
  asSoonAs,
  compare,
  HERE,
  hereIs,
  HOST,
  IN_TRENCH,
  lose,
  modify,
  no,
  onArrival,
  opposing,
  own,
  SELF,
  SITE,
  some,
  statOf,
  SUBJECT,
  when,
} from "../shorthand.ts";

const OMENS: Operation[] = [
  { op: "move-cards", whose: "own", from: "used", to: "hand", which: "top" },
  { op: "lose-force", who: "own", amount: 1 },
  activates(1),
  lose(SELF),
  { op: "retrieve", amount: 1 },
  { op: "deploy-from", pile: "hand", cards: { all: ["character"] }, free: true },
];

const BYSTANDERS: Selector = { is: "beside", all: ["character"], inactive: true };
const BOARDERS: Selector = { ...own("character"), is: "beside", from: "host" };

const TRAPPED: Selector = { ...opposing("character"), is: "aboard", from: "host" };

export const darkEffects: readonly Card[] = [
  {
    id: "2_116",
    title: "Astromech Shortage",
    side: "dark",
    type: "effect",
    uniqueness: "unique",
    destiny: 3,
    deploy: 3,
    effects: [modify({ ...opposing("starship"), any: ["nav computer"] }, { "deploy-cost": 1 })],
  },
  {
    id: "2_117",
    title: "Besieged",
    side: "dark",
    type: "effect",
    destiny: 5,
    deploy: 0,
    attach: [{ to: { ...opposing("starship"), state: ["captive"] } }],
    effects: [
      {
        kind: "action",
        name: "board the ship",
        dormant: true,
        when: ["own-battle-phase"],
        cost: 1,
        while: [some({ ...BOARDERS, state: ["able"] }), some({ ...TRAPPED, state: ["able"] })],
        do: [
          { op: "pick", as: "boarding party", from: { cards: BOARDERS }, upTo: 20 },
          {
            op: "start-battle",
            among: [{ named: "boarding party" }, TRAPPED],
          },
        ],
      },
      asSoonAs([no({ is: "host", state: ["captive"] })], lose(SELF)),
    ],
  },
  {
    id: "2_118",
    title: "Come With Me",
    side: "dark",
    type: "effect",
    destiny: 4,
    ...EJECTS,
  },
  {
    id: "2_119",
    title: "Dark Waters",
    side: "dark",
    type: "effect",
    destiny: 2,
    deploy: 0,
    attach: [
      { to: { all: ["exterior", "planet", "site"], none: ["hoth"] }, grants: "swamp" },
      { to: { all: ["site", "vehicle site"] }, grants: "swamp" },
    ],
    effects: [
      { kind: "adjust", stat: "force-drain", by: -1, whose: "opponent", at: HERE },
      { kind: "protect", of: SELF, from: ["alter"], while: [some({ all: ["creature", "swamp"], at: HERE })] },
    ],
  },
  {
    id: "2_120",
    title: "Hyperwave Scan",
    side: "dark",
    type: "effect",
    destiny: 5,
    deploy: 0,
    effects: improves("scanning crew", 13, { titled: "rebel" }),
  },
  {
    id: "2_121",
    title: "Imperial Justice",
    side: "dark",
    type: "effect",
    destiny: 3,
    deploy: 0,
    attach: [{ to: { all: ["location"] } }],
    effects: [
      onArrival({
        op: "choose",
        options: [
          { label: "Make it immune to Revolution", do: [{ op: "remember", as: "it keeps order" }] },
          {
            label: "Cancel Force generation there",
            while: [
              compare({ figure: "generation", whose: "opponent" }, ">=", {
                sum: [{ figure: "generation" }, 4],
              }),
            ],
            do: [{ op: "remember", as: "it stifles the location" }],
          },
        ],
      }),
      { kind: "protect", of: HOST, from: ["revolution"], while: [{ fact: "it keeps order" }] },

      ...(["own", "opponent"] as const).map((whose): Effect => ({
        kind: "rule",
        rule: "no-generation",
        whose,
        at: HERE,
        while: [{ fact: "it stifles the location" }],
      })),
    ],
  },
  {
    id: "2_122",
    title: "Krayt Dragon Bones",
    side: "dark",
    type: "effect",
    uniqueness: "unique",
    destiny: 3,
    deploy: 1,
    effects: [
      {
        kind: "action",
        mandatory: true,
        when: ["opponent-destiny"],
        limit: "each-time",
        do: [
          { op: "let", as: "x", value: { figure: "drawn" } },
          ...OMENS.map((omen, value) => when(compare("x", "=", value), omen)),
        ],
      },
    ],
  },
  {
    id: "2_123",
    title: "Maneuver Check",
    side: "dark",
    type: "effect",
    uniqueness: "unique",
    destiny: 4,
    deploy: 0,
    attach: [{ to: { all: ["site", "trench"] } }],
    effects: [
      {
        kind: "action",
        mandatory: true,
        when: ["card-moved"],
        about: opposing("starfighter"),
        limit: "each-time",
        while: [{ some: { locations: { ...IN_TRENCH, named: "origin" } } }],
        do: [
          { op: "draw-destiny", as: "draw", who: "opponent", ifFailed: 0, against: SUBJECT },
          // The check is made on the way out, so the trench still takes 2 from its maneuver, down to 0.
          {
            op: "if",
            while: [
              compare("draw", "<", 5),
              compare({ sum: ["draw", statOf("maneuver", SUBJECT), -2] }, "<", 5),
            ],
            then: [lose(SUBJECT)],
          },
        ],
      },
    ],
  },
  {
    id: "2_124",
    title: "Program Trap",
    side: "dark",
    type: "effect",
    uniqueness: "unique",
    destiny: 4,
    deploy: 2,
    attach: [{ to: own("droid") }, { to: { ...opposing("droid"), none: ["r2d2", "c3po"] } }],
    effects: [
      modify(SELF, { "deploy-cost": -1 }, some({ is: "host", side: "own" })),
      {
        kind: "action",
        mandatory: true,
        when: ["own-destiny", "opponent-destiny"],
        limit: "each-time",
        while: [hereIs(SITE), compare({ figure: "drawn" }, "=", { cards: { all: ["character"], at: HERE } })],
        do: [
          // Captives go first, or the loss of their escorts would set them free.
          {
            op: "each",
            as: "bystander",
            of: { all: ["character"], at: HERE, inactive: true },
            do: [
              when(
                some({ is: "beside", named: "bystander" }),
                lose({ is: "aboard", from: "bystander", all: ["character"], state: ["captive"] }),
              ),
              // A droid that is switched off is beside nobody.
              {
                op: "if",
                while: [
                  some({ named: "bystander", all: ["droid"], presentWith: { all: ["program trap"] } }),
                  no({ named: "bystander", state: ["captive"] }),
                ],
                then: [lose({ named: "bystander" })],
              },
            ],
          },
          when(
            no({ is: "host", on: { any: ["starship", "enclosed"] } }),
            lose({ is: "other", from: "host", at: HERE, all: ["character"], state: ["undercover"] }),
          ),
          lose(BYSTANDERS),
          lose(HOST),
        ],
      },
    ],
  },
  {
    id: "2_126",
    title: "Swilla Corey",
    side: "dark",
    type: "effect",
    destiny: 4,
    deploy: 0,
    ...THIEVERY,
  },
  {
    id: "2_127",
    title: "Tentacle",
    side: "dark",
    type: "effect",
    subtype: "immediate",
    destiny: 5,
    icons: ["grabber"],
    ...grabber(1, "makes-unique"),
  },
  {
    id: "2_128",
    title: "There'll Be Hell To Pay",
    side: "dark",
    type: "effect",
    subtype: "immediate",
    uniqueness: "limit 3",
    destiny: 3,
    icons: ["grabber"],
    ...grabber(3, "taxes-copies"),
  },
  {
    id: "2_129",
    title: "Undercover",
    side: "dark",
    type: "effect",
    destiny: 5,
    deploy: 0,
    ...UNDERCOVER,
  },
];
