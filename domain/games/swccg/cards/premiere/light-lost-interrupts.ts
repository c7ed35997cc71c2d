import {
  ACCIDENT,
  ASSAULT,
  AT_A_SITE,
  bringsBack,
  IN_CANTINA,
  inspires,
  lastStand,
  volley,
} from "../both-sides/interrupts.ts";
import { CAPTIVE } from "../both-sides/utinni.ts";
import type { Action } from "../effects.ts";
import type { Card } from "../format.ts";
import type { Selector, Value } from "../selection.ts";
import {
  activates,
  addsDraws,
  cancelsEffect,
  cancelsInterrupt,
  compare,
  defendsAlone,
  drawing,
  lose,
  may,
  opposing,
  own,
  some,
  SPACE,
  statOf,
  SUBJECT,
  takeFromReserve,
  TATOOINE_SITE,
} from "../shorthand.ts";

const DRINKERS: Selector = { all: ["character"], at: IN_CANTINA, inactive: true };

const LOSERS: Selector = { named: "losers" };

/** It is 0 only if the character's ability is one of the two draws. */
const NEAREST_MISS: Value = {
  least: [{ gap: ["x", statOf("ability", LOSERS)] }, { gap: ["y", statOf("ability", LOSERS)] }],
};

const FLEET: Selector = { ...opposing("starship"), at: { named: "location" }, state: ["present"] };

function sacrifices(name: string, target: Selector): Action {
  return {
    kind: "action",
    name,
    when: ["opponent-deployment"],
    about: { all: ["character"] },
    while: [compare(statOf("power"), "=", statOf("power", { ...SUBJECT, all: ["character"] }))],
    target,
    do: [
      { op: "let", as: "x", value: statOf("forfeit") },
      { op: "lose-card", to: "out" },
      { op: "await-responses" },
      may("Retrieve", [{ op: "retrieve", amount: "x" }]),
    ],
  };
}

export const lightLostInterrupts: readonly Card[] = [
  {
    id: "1_72",
    title: "Beru Stew",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    uniqueness: "unique",
    destiny: 4,
    effects: [
      {
        kind: "action",
        name: "have both players activate",
        when: ["any-time"],
        while: [compare({ size: "reserve", whose: "opponent" }, ">", 0)],
        do: [
          activates(2),
          activates(2, "opponent"),
          {
            op: "number",
            as: "x",
            least: 0,
            most: { cards: { any: ["beru lars", "owen lars", "hydroponics station"] } },
          },
          activates("x"),
        ],
      },
    ],
  },
  {
    id: "1_73",
    title: "Cantina Brawl",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 5,
    effects: [
      {
        kind: "action",
        name: "start a brawl",
        when: ["any-time"],
        cost: 2,
        while: [some(DRINKERS)],
        do: [
          // A failed draw matches nobody.
          { op: "draw-destiny", as: "x", ifFailed: -1 },
          { op: "draw-destiny", as: "y", who: "opponent", ifFailed: -1 },
          {
            op: "pick",
            as: "losers",
            from: { cards: DRINKERS },
            while: [compare(NEAREST_MISS, "=", 0)],
            count: { cards: DRINKERS },
          },
          // Captives go first, or the loss of their escorts would set them free.
          { op: "lose-card", of: { ...LOSERS, state: ["captive"] }, outright: true },
          { op: "lose-card", of: LOSERS, outright: true },
        ],
      },
    ],
  },
  {
    id: "1_74",
    title: "Collision!",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 4,
    effects: [
      {
        kind: "action",
        name: "cause a collision",
        when: ["any-time"],
        cost: 1,
        do: [
          {
            op: "pick",
            as: "location",
            from: { locations: SPACE },
            while: [{ some: { cards: FLEET }, atLeast: 2 }],
          },
          { op: "await-responses" },
          ...drawing(
            "<",
            { cards: FLEET },
            { op: "pick", as: "wreck", who: "opponent", from: { cards: FLEET } },
            lose({ named: "wreck" }),
          ),
        ],
      },
    ],
  },
  {
    id: "1_75",
    title: "Combined Attack",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 4,
    effects: [volley(["starship weapon"], ["starship"])],
  },
  {
    id: "1_76",
    title: "Don't Get Cocky",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    uniqueness: "unique",
    destiny: 5,
    effects: [
      addsDraws(2, own("luke"), own("han")),
      {
        kind: "action",
        when: ["opponent-battle"],
        where: { any: ["system", "sector"] },
        target: { all: ["tie/ln"], state: ["present", "in-battle"] },
        do: [{ op: "lose-card" }],
      },
    ],
  },
  {
    id: "1_80",
    title: "Friendly Fire",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 4,
    effects: [ACCIDENT],
  },
  {
    id: "1_81",
    title: "Full Throttle",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    uniqueness: "unique",
    destiny: 4,
    effects: [defendsAlone(own("pilot"), 1, SPACE), lastStand("luke", SPACE)],
  },
  {
    id: "1_82",
    title: "Gift Of The Mentor",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    uniqueness: "unique",
    destiny: 5,
    effects: [
      addsDraws(2, own("luke"), own("obiwan")),
      {
        kind: "action",
        name: "fetch a lightsaber",
        when: ["any-time"],
        cost: 1,
        do: [takeFromReserve("lightsaber")],
      },
    ],
  },
  {
    id: "1_83",
    title: "Han's Back",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 3,
    effects: bringsBack("Han", ["han"], 1),
  },
  {
    id: "1_92",
    title: "Jedi Presence",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 3,
    effects: [inspires("rebel")],
  },
  {
    id: "1_93",
    title: "Krayt Dragon Howl",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    uniqueness: "unique",
    destiny: 4,
    effects: [
      lastStand("obiwan", AT_A_SITE),
      defendsAlone({ ...own("rebel"), none: ["obiwan"], minAbility: 3 }, 1, AT_A_SITE),
    ],
  },
  {
    id: "1_94",
    title: "Leia's Back",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 3,
    effects: bringsBack("Leia", ["leia"], 1),
  },
  {
    id: "1_95",
    title: "Luke's Back",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 3,
    effects: bringsBack("Luke", ["luke"], 1),
  },
  {
    id: "1_99",
    title: "Noble Sacrifice",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 3,
    effects: [
      sacrifices("sacrifice", own("character")),
      sacrifices("sacrifice a captive", { ...CAPTIVE, side: "own" }),
    ],
  },
  {
    id: "1_100",
    title: "Old Ben",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 3,
    effects: [
      {
        kind: "action",
        name: "revive them",
        when: ["card-forfeited"],
        where: TATOOINE_SITE,
        about: { ...own("character"), none: ["obiwan"] },
        cost: 1,
        do: [{ op: "revive" }],
      },
    ],
  },
  {
    id: "1_101",
    title: "On The Edge",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 2,
    effects: [
      {
        kind: "action",
        name: "risk a Rebel",
        when: ["any-time"],
        cost: 1,
        target: { ...own("rebel"), minAbility: 3 },
        do: [
          { op: "number", as: "x", least: 1, most: 6 },
          { op: "await-responses" },
          { op: "draw-destiny", as: "draw" },
          {
            op: "if",
            while: [compare("draw", ">", "x")],
            then: [may("Retrieve", [{ op: "retrieve", amount: "x" }])],
            else: [{ op: "lose-card" }],
          },
        ],
      },
    ],
  },
  {
    id: "1_107",
    title: "Return Of A Jedi",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 3,
    effects: bringsBack("Obi-Wan", ["obiwan"], 1),
  },
  {
    id: "1_110",
    title: "Skywalkers",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    uniqueness: "unique",
    destiny: 5,
    effects: [
      addsDraws(2, own("luke"), own("leia")),
      cancelsInterrupt("imperial barrier", "retract the bridge"),
      cancelsEffect("wrong turn"),
    ],
  },
  {
    id: "1_111",
    title: "Solo Han",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    uniqueness: "unique",
    destiny: 4,
    effects: [defendsAlone(own("han"), 2, AT_A_SITE), defendsAlone(own("alien"), 1, AT_A_SITE)],
  },
  {
    id: "1_113",
    title: "Surprise Assault",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 3,
    effects: [ASSAULT],
  },
  {
    id: "1_114",
    title: "Thank The Maker",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 3,
    effects: [
      {
        kind: "action",
        name: "retrieve at random",
        when: ["opponent-control"],
        cost: 1,
        while: [some(own("droid")), compare({ figure: "drained" }, ">=", 5)],
        do: [
          { op: "draw-destiny", as: "x" },
          { op: "move-cards", whose: "own", from: "lost", to: "used", which: "random", amount: "x" },
        ],
      },
    ],
  },
  {
    id: "1_116",
    title: "The Force Is Strong With This One",
    side: "light",
    type: "interrupt",
    subtype: "lost",
    destiny: 5,
    effects: [
      addsDraws(2, own("luke"), opposing("vader")),
      addsDraws(1, own("luke"), { ...opposing("imperial"), none: ["vader"], minAbility: 3 }),
    ],
  },
];
