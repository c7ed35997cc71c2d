import { BOTH_PAY } from "../both-sides/characters.ts";
import {
  BLINDS,
  CLOUDS_MINDS,
  DISARMED,
  FEEDS_ON_ABILITY,
  NIGHTFALL,
  sentry,
  TREMOR,
} from "../both-sides/effects.ts";
import type { Action } from "../effects.ts";
import type { Card } from "../format.ts";
import type { Operation } from "../operations.ts";
import type { Condition, Selector } from "../selection.ts";
import {
  cancelsInterrupt,
  compare,
  DEATH_STAR_SITE,
  drawing,
  HERE,
  HOST,
  IN_CONTROL,
  lose,
  may,
  modify,
  NIGHT,
  no,
  onArrival,
  opposing,
  own,
  SELF,
  some,
  statOf,
  when,
} from "../shorthand.ts";

function scans(amount: number, condition: Condition): Action {
  return {
    kind: "action",
    when: ["any-time"],
    cost: 1,
    limit: "each-time",
    while: [condition],
    do: [{ op: "peek", whose: "opponent", amount }],
  };
}

const SLEEPS: Operation = { op: "afflict", what: "asleep", of: { named: "sleeper" } };
const AT_THE_COMPUTER = "it is aimed at the nav computer";
const ASTROMECH_ABOARD: Selector = { is: "aboard", from: "host", all: ["astromech"] };

export const darkEffects: readonly Card[] = [
  {
    id: "1_208",
    title: "A Disturbance In The Force",
    side: "dark",
    type: "effect",
    uniqueness: "unique",
    destiny: 3,
    deploy: 0,
    ...TREMOR,
  },
  {
    id: "1_210",
    title: "Blast Door Controls",
    side: "dark",
    type: "effect",
    uniqueness: "unique",
    destiny: 5,
    deploy: 0,
    effects: [
      {
        ...cancelsInterrupt(
          "rebel barrier",
          "narrow escape",
          "blast the door, kid!",
          "into the garbage chute, flyboy",
        ),
        mandatory: true,
        limit: "each-time",
      },
    ],
  },
  {
    id: "1_211",
    title: "Blaster Rack",
    side: "dark",
    type: "effect",
    destiny: 3,
    deploy: 0,
    stack: { faceUp: true },
    effects: [
      {
        kind: "action",
        name: "rack a weapon",
        when: ["any-time"],
        limit: "each-time",
        target: { ...own("weapon", "character weapon"), at: { all: ["site"] }, state: ["usable"] },
        do: [{ op: "lose-card", to: "stack" }],
      },
      {
        kind: "action",
        name: "hand out a weapon",
        when: ["own-deploy"],
        limit: "each-time",
        do: [{ op: "deploy-from", pile: "stack", cards: { all: ["weapon"] } }],
      },
    ],
  },
  {
    id: "1_212",
    title: "Dark Hours",
    side: "dark",
    type: "effect",
    uniqueness: "limit 3",
    destiny: 4,
    deploy: 0,
    attach: [{ to: { all: ["site"], at: NIGHT } }],
    effects: [
      onArrival(
        // Its player may know the top cards, so the order of the draws is theirs to choose.
        {
          op: "pick",
          as: "targets",
          from: { cards: { all: ["character"], none: ["droid"], at: HERE } },
          atLeast: 20,
          upTo: 20,
        },
        {
          op: "each",
          as: "sleeper",
          of: { named: "targets" },
          do: [
            // A draw that fails is the other player's to decide.
            { op: "draw-destiny", as: "draw" },
            {
              op: "if",
              while: [compare("draw", ">=", 0)],
              then: [when(compare("draw", ">", statOf("ability", { named: "sleeper" })), SLEEPS)],
              else: [may("Put them to sleep", [SLEEPS], "opponent")],
            },
          ],
        },
      ),
      {
        kind: "action",
        mandatory: true,
        when: ["own-turn-end"],
        while: [no({ is: "self", state: ["new"] })],
        do: [lose(SELF)],
      },
    ],
  },
  {
    id: "1_213",
    title: "Death Star Sentry",
    side: "dark",
    type: "effect",
    uniqueness: "unique",
    destiny: 3,
    ...sentry(DEATH_STAR_SITE),
  },
  {
    id: "1_214",
    title: "Disarmed",
    side: "dark",
    type: "effect",
    destiny: 5,
    deploy: 0,
    ...DISARMED,
  },
  {
    id: "1_215",
    title: "Expand The Empire",
    side: "dark",
    type: "effect",
    uniqueness: "unique",
    destiny: 3,
    deploy: 0,
    attach: [{ to: { all: ["site"] }, expands: true }],
  },
  {
    id: "1_216",
    title: "Fear Will Keep Them In Line",
    side: "dark",
    type: "effect",
    destiny: 4,
    deploy: 0,
    attach: [{ to: { all: ["capital"] } }],
    effects: [
      {
        kind: "adjust",
        stat: "total-power",
        by: 1,
        at: { is: "same-planet", all: ["site"] },
        while: [IN_CONTROL, { during: "battle" }],
      },
    ],
  },
  {
    id: "1_217",
    title: "I Find Your Lack Of Faith Disturbing",
    side: "dark",
    type: "effect",
    uniqueness: "unique",
    destiny: 5,
    ...CLOUDS_MINDS,
  },
  {
    id: "1_218",
    title: "I've Lost Artoo!",
    side: "dark",
    type: "effect",
    destiny: 5,
    deploy: 1,
    attach: [
      { to: { all: ["starship", "nav computer"] } },
      { to: { all: ["starship"], carrying: { all: ["astromech"] } } },
      { to: { all: ["starship"] }, later: true, strips: "nav computer" },
    ],
    effects: [
      onArrival({
        op: "choose",
        options: [
          {
            label: "Aim at the nav computer",
            while: [some({ is: "host", all: ["nav computer"] })],
            do: [{ op: "remember", as: AT_THE_COMPUTER }],
          },
          {
            label: "Aim at an astromech",
            while: [some(ASTROMECH_ABOARD)],
            do: [
              { op: "pick", as: "astromech", from: { cards: ASTROMECH_ABOARD } },
              { op: "remember", as: "droid", of: { cards: { named: "astromech" } } },
            ],
          },
        ],
      }),
      // The droid is a target, so that it can be shielded. The Effect is lost even then.
      {
        ...onArrival(...drawing(">", 1, { op: "lose-card" })),
        while: [some({ named: "droid" })],
        target: { named: "droid" },
      },
      onArrival(when({ fact: AT_THE_COMPUTER }, { op: "draw-destiny", as: "draw" }), {
        op: "if",
        while: [{ fact: AT_THE_COMPUTER }, compare("draw", ">", 1)],
        then: [{ op: "attach", of: SELF, to: HOST, way: 2 }],
        else: [lose(SELF)],
      }),
    ],
  },
  {
    id: "1_219",
    title: "Jawa Pack",
    side: "dark",
    type: "effect",
    uniqueness: "unique",
    destiny: 3,
    deploy: 3,
    effects: [BOTH_PAY, modify(own("jawa"), { forfeit: 1 })],
  },
  {
    id: "1_224",
    title: "Macroscan",
    side: "dark",
    type: "effect",
    destiny: 3,
    deploy: 2,
    effects: [scans(1, { no: { locations: NIGHT } }), scans(3, { some: { locations: NIGHT } })],
  },
  {
    id: "1_225",
    title: "Molator",
    side: "dark",
    type: "effect",
    uniqueness: "unique",
    destiny: 3,
    keywords: ["hologram"],
    rules: ["dejarik"],
    deploy: 0,
    effects: [FEEDS_ON_ABILITY],
  },
  {
    id: "1_227",
    title: "Presence Of The Force",
    side: "dark",
    type: "effect",
    uniqueness: "limit 2",
    destiny: 2,
    deploy: 0,
    attach: [{ to: { all: ["location"] }, addsIcons: { light: 1, dark: 1 } }],
  },
  {
    id: "1_230",
    title: "Sunsdown",
    side: "dark",
    type: "effect",
    destiny: 3,
    deploy: 0,
    ...NIGHTFALL,
  },
  {
    id: "1_232",
    title: "Wrong Turn",
    side: "dark",
    type: "effect",
    uniqueness: "unique",
    destiny: 3,
    deploy: 3,
    effects: [modify(opposing("warrior"), { "deploy-cost": 1 })],
  },
  {
    id: "1_233",
    title: "Your Eyes Can Deceive You",
    side: "dark",
    type: "effect",
    destiny: 5,
    deploy: 0,
    effects: BLINDS,
  },
];
