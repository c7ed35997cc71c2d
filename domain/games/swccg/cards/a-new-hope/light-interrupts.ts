import {
  AT_A_SITE,
  BAD_FEELING,
  CREW,
  HOLDS_A_SMUGGLER,
  RAIDS_ON_THE_HAND,
  SHRUGS_OFF,
  SHUTS_OUT,
  snipes,
  UNMASKS,
} from "../both-sides/interrupts.ts";
import { DETAINED, STATION } from "../both-sides/utinni.ts";
import type { Card } from "../format.ts";
import type { Selector } from "../selection.ts";
import {
  activates,
  BATTLE_STARTS,
  cancelsEffect,
  cancelsInterrupt,
  compare,
  defendsAlone,
  drawing,
  flag,
  HERE,
  HOST,
  IN_TRENCH,
  IN_WEAPONS_STEP,
  inBattle,
  lasts,
  lose,
  modify,
  opposing,
  own,
  SELF,
  some,
  SPACE,
  statOf,
  SUBJECT,
  takeFromReserve,
  TARGET,
  VICTIM,
  when,
} from "../shorthand.ts";

const RESCUER: Selector = {
  ...own("spy"),
  at: { all: ["death star: detention block corridor"] },
  state: ["present"],
};

const ESCORTED: Selector = { ...CREW, state: ["captive"] };

const CAUGHT: Selector = { ...own("starship"), state: ["captive"] };

export const lightInterrupts: readonly Card[] = [
  {
    id: "2_43",
    title: "Advance Preparation",
    side: "light",
    type: "interrupt",
    subtype: "used or lost",
    destiny: 6,
    effects: [
      {
        kind: "action",
        name: "give up a card to retrieve 1 Force",
        pile: "used",
        when: ["any-time"],
        do: [
          {
            op: "move-cards",
            whose: "own",
            from: "hand",
            to: "out",
            which: "chosen",
            cards: { any: ["attack run", "you're all clear kid!", "death star: trench", "rebel tech"] },
          },
          { op: "await-responses" },
          { op: "retrieve", amount: 1 },
        ],
      },
      {
        kind: "action",
        name: "retrieve Attack Run",
        pile: "lost",
        when: ["any-time"],
        cost: 3,
        do: [{ op: "retrieve", amount: 1, cards: { all: ["attack run"] }, mandatory: true }],
      },
    ],
  },
  {
    id: "2_44",
    title: "Alternatives To Fighting",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 3,
    effects: [
      {
        kind: "action",
        name: "cancel the battle",
        when: BATTLE_STARTS,
        where: SPACE,
        cost: 3,
        do: [{ op: "cancel" }],
      },
      { ...cancelsEffect("besieged"), target: { all: ["effect", "besieged"], inactive: true } },
      {
        kind: "action",
        name: "free the crew",
        when: ["any-time"],
        target: { ...own("starship"), state: ["captive"] },
        do: [
          { op: "pick", as: "docking bay", from: { locations: { all: ["docking bay"] } } },
          { op: "release", of: CREW, to: "docking bay" },
        ],
      },
    ],
  },
  {
    id: "2_45",
    title: "Blast The Door, Kid!",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 4,
    effects: [SHUTS_OUT],
  },
  {
    id: "2_46",
    title: "Blue Milk",
    side: "light",
    type: "interrupt",
    subtype: "used or lost",
    uniqueness: "unique",
    destiny: 4,
    effects: [
      { kind: "action", name: "activate 1 Force", pile: "used", when: ["any-time"], do: [activates(1)] },
      {
        kind: "action",
        name: "have them activate 1 Force",
        pile: "used",
        when: ["any-time"],
        do: [activates(1, "opponent")],
      },
      {
        kind: "action",
        pile: "lost",
        when: ["any-time", "opponent-effect"],
        target: { all: ["effect", "juri juice"] },
        do: [{ op: "lose-card" }],
      },
      {
        kind: "action",
        pile: "lost",
        when: ["any-time"],
        target: { all: ["device", "hypo"] },
        do: [{ op: "lose-card" }],
      },
    ],
  },
  {
    id: "2_47",
    title: "Corellian Slip",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 4,
    effects: [
      {
        kind: "action",
        name: "add maneuver and ability",
        when: ["opponent-interrupt"],
        about: { all: ["tallon roll"] },
        do: [
          {
            op: "sway",
            how: "bonus",
            by: { sum: [statOf("maneuver", VICTIM), statOf("pilot-ability", VICTIM)] },
          },
        ],
      },
      {
        kind: "action",
        when: ["any-time"],
        target: opposing("maneuverable", "starfighter"),
        do: [{ op: "boost", stat: "maneuver", by: -1 }],
      },
    ],
  },
  {
    id: "2_48",
    title: "Double Agent",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 6,
    effects: [
      UNMASKS,
      {
        kind: "action",
        when: ["any-time"],
        target: { ...opposing("tonnika sisters"), at: { all: ["site"] }, state: ["present"] },
        do: [
          when(some({ ...TARGET, state: ["undercover"] }), { op: "break-cover" }),
          when(some(ESCORTED), { op: "release", of: ESCORTED }),
          { op: "steal" },
        ],
      },
    ],
  },
  {
    id: "2_49",
    title: "Grimtaash",
    side: "light",
    type: "interrupt",
    subtype: "used or lost",
    uniqueness: "unique",
    destiny: 2,
    rules: ["dejarik"],
    effects: [
      ...RAIDS_ON_THE_HAND,
      {
        kind: "action",
        name: "cancel Molator",
        pile: "lost",
        when: ["any-time", "opponent-effect"],
        target: { all: ["molator"], any: ["effect", "dejarik"] },
        do: [{ op: "lose-card" }],
      },
    ],
  },
  {
    id: "2_50",
    title: "Houjix",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 1,
    rules: ["dejarik"],
    effects: [SHRUGS_OFF, cancelsEffect("sunsdown")],
  },
  {
    id: "2_51",
    title: "I Have A Very Bad Feeling About This",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 3,
    effects: BAD_FEELING,
  },
  {
    id: "2_52",
    title: "I'm Here To Rescue You",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 6,
    effects: [
      {
        kind: "action",
        name: "try a rescue",
        when: ["any-time"],
        target: { ...DETAINED, side: "own" },
        do: [
          { op: "pick", as: "spy", from: { cards: RESCUER } },
          { op: "await-responses" },
          { op: "draw-destiny", as: "draw" },
          {
            op: "if",
            while: [compare({ sum: ["draw", statOf("ability", { named: "spy" })] }, ">", statOf("ability"))],
            then: [{ op: "release" }],
            else: [{ op: "capture", of: { named: "spy" }, by: "opponent" }],
          },
        ],
      },
      {
        ...cancelsEffect("spice mines of kessel"),
        do: [
          {
            op: "if",
            while: [some({ is: "sought", from: "target", state: ["captive"] })],
            then: [{ op: "release", of: { is: "sought", from: "target", state: ["captive"] } }],
          },
          { op: "lose-card" },
        ],
      },
    ],
  },
  {
    id: "2_53",
    title: "Let The Wookiee Win",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    uniqueness: "unique",
    destiny: 5,
    attach: [
      {
        to: { all: ["character"] },
        later: true,
        effects: [modify(HOST, { power: -1 }), flag(HOST, "cannot-carry-weapons")],
      },
    ],
    effects: [
      {
        kind: "action",
        when: IN_WEAPONS_STEP,
        where: { all: ["holosite"] },
        do: [{ op: "add-draws", by: 1 }],
      },
      {
        kind: "action",
        name: "disarm",
        when: ["battle-decided"],
        while: [{ during: "defeat" }, inBattle(own("wookiee"))],
        target: { ...opposing("character"), maxAbility: 4, at: HERE, presentWith: own("wookiee") },
        do: [
          { op: "attach", of: SELF, to: TARGET },
          // It disarms nobody if another card has grabbed it.
          when(some({ is: "aboard", from: "target", all: ["let the wookiee win"] }), { op: "disarm" }),
        ],
      },
    ],
  },
  {
    id: "2_54",
    title: "Out Of Commission",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 5,
    effects: [
      {
        kind: "action",
        name: "release",
        when: ["own-control"],
        cost: 2,
        target: CAUGHT,
        while: [
          compare(
            {
              product: [
                { cards: { ...TARGET, at: { all: ["site"] } } },
                { locations: { all: ["death star: central core"] } },
              ],
            },
            "=",
            0,
          ),
        ],
        do: [{ op: "release" }],
      },
      {
        kind: "action",
        name: "put a random lost card out of play",
        when: ["any-time"],
        do: [{ op: "move-cards", whose: "opponent", from: "lost", to: "out", which: "random" }],
      },
      {
        kind: "action",
        name: "put a random racked weapon out of play",
        when: ["any-time"],
        target: opposing("effect", "blaster rack"),
        do: [{ op: "move-cards", whose: "opponent", from: "stack", on: TARGET, to: "out", which: "random" }],
      },
    ],
  },
  {
    id: "2_55",
    title: "Quite A Mercenary",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 5,
    effects: [
      {
        kind: "action",
        name: "make them all lost",
        when: ["opponent-transport"],
        about: { all: ["elis helrot"] },
        cost: 2,
        immuneTo: ["sense"],
        do: [{ op: "spend-interrupt", to: "lost" }, when(some(SUBJECT), lose(SUBJECT))],
      },
      HOLDS_A_SMUGGLER,
    ],
  },
  {
    id: "2_56",
    title: "Sabotage",
    side: "light",
    type: "interrupt",
    subtype: "used",
    uniqueness: "unique",
    destiny: 5,
    effects: [
      {
        kind: "action",
        name: "sabotage",
        when: ["own-control"],
        target: { any: ["weapon", "device", "vehicle"], at: { all: ["site"] } },
        do: [
          {
            op: "pick",
            as: "spy",
            from: { cards: { side: "own", at: { named: "target" }, state: ["undercover"] } },
          },
          ...drawing(">", statOf("deploy-cost"), {
            op: "choose",
            options: [
              { label: "Destroy it", do: [{ op: "lose-card" }] },
              {
                label: "Steal it",
                while: [
                  some({ named: "spy", all: ["thief"] }),
                  {
                    either: [
                      {
                        cards: {
                          ...TARGET,
                          ...opposing("portable"),
                          lacking: { any: ["swilla corey", "merc sunlet"] },
                        },
                      },
                      { cards: { ...TARGET, ...opposing("vehicle"), lacking: { all: ["character"] } } },
                    ],
                  },
                ],
                do: [{ op: "steal", thief: "spy" }],
              },
            ],
          }),
        ],
      },
      cancelsInterrupt("informant"),
    ],
  },
  {
    id: "2_57",
    title: "Sorry About The Mess",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    uniqueness: "unique",
    destiny: 4,
    effects: snipes("han", 1),
  },
  {
    id: "2_58",
    title: "Wookiee Roar",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    uniqueness: "unique",
    destiny: 3,
    effects: [
      defendsAlone(own("chewie"), 2, AT_A_SITE),
      { kind: "action", name: "fetch Chewie", when: ["any-time"], cost: 3, do: [takeFromReserve("chewie")] },
      { kind: "action", when: ["any-time"], target: { all: ["messenger droid"] }, do: [{ op: "lose-card" }] },
    ],
  },
  {
    id: "2_59",
    title: "You're All Clear Kid!",
    side: "light",
    type: "interrupt",
    subtype: "used",
    uniqueness: "unique",
    destiny: 3,
    effects: [
      { ...cancelsInterrupt("i'm on the leader"), immuneTo: ["sense"] },
      {
        kind: "action",
        name: "drive a TIE out of the trench",
        when: ["attack-run"],
        cost: 1,
        target: { all: ["tie"], at: IN_TRENCH },
        do: [
          { op: "pick", as: "system", from: { locations: STATION } },
          { op: "transport", to: "system" },
          when(
            some({ state: ["leading", "matched"] }),
            lasts("turn", { kind: "adjust", stat: "attack-run", by: 1 }),
          ),
        ],
      },
    ],
  },
];
