import {
  BAD_FEELING,
  CREW,
  HOLDS_A_SMUGGLER,
  RAIDS_ON_THE_HAND,
  SAVE_SUBJECT,
  SHRUGS_OFF,
  SHUTS_OUT,
  snipes,
} from "../both-sides/interrupts.ts";
import type { Action } from "../effects.ts";
import type { Card } from "../format.ts";
import type { Place, Selector, Value } from "../selection.ts";
import {
  cancelsEffect,
  cancelsInterrupt,
  compare,
  flag,
  IN_TRENCH,
  lasts,
  opposing,
  own,
  SITE,
  some,
  statOf,
  SUBJECT,
  TARGET,
  when,
} from "../shorthand.ts";

const NEIGHBOURS: Selector = { ...own("character"), at: { is: "adjacent" } };

const CORE: Place = { all: ["death star: central core"] };

/** 0 while the Central Core makes Retract The Bridge free: Dark controls it, and no Revolution has turned it. */
const OBSTACLES: Value = {
  sum: [
    { gap: [1, { locations: { ...CORE, controlledBy: "own" } }] },
    { cards: { all: ["revolution"], at: CORE } },
  ],
};

const REARRANGES: Action = {
  kind: "action",
  name: "rearrange the Death Star's sites",
  when: ["own-deploy"],
  do: [{ op: "procedure", name: "rearrange-sites" }],
};

export const darkInterrupts: readonly Card[] = [
  {
    id: "2_131",
    title: "Evader",
    side: "dark",
    type: "interrupt",
    subtype: "used or lost",
    destiny: 4,
    effects: [
      {
        kind: "action",
        name: "cancel every Revolution",
        pile: "used",
        when: ["any-time", "opponent-effect"],
        while: [some({ all: ["effect", "revolution"] })],
        do: [
          { op: "let", as: "x", value: { cards: { all: ["effect", "revolution"] } } },
          { op: "lose-card", of: { all: ["effect", "revolution"] } },
          { op: "lose-force", who: "opponent", amount: "x" },
        ],
      },
      {
        kind: "action",
        name: "save it to your Used Pile",
        pile: "lost",
        when: ["card-lost"],
        about: { any: ["vader", "vader's custom tie"] },
        do: [SAVE_SUBJECT],
      },
      {
        kind: "action",
        name: "save it to your Used Pile",
        pile: "lost",
        when: ["card-lost"],
        about: { ...own("imperial"), none: ["vader"], at: { all: ["death star"] } },
        do: [SAVE_SUBJECT],
      },
    ],
  },
  {
    id: "2_132",
    title: "Ghhhk",
    side: "dark",
    type: "interrupt",
    subtype: "lost",
    destiny: 1,
    rules: ["dejarik"],
    effects: [SHRUGS_OFF, cancelsEffect("nightfall")],
  },
  {
    id: "2_133",
    title: "I'm On The Leader",
    side: "dark",
    type: "interrupt",
    subtype: "lost",
    uniqueness: "unique",
    destiny: 3,
    effects: [
      {
        kind: "action",
        name: "try to shoot down",
        when: ["attack-run"],
        target: { ...opposing("starfighter"), at: IN_TRENCH },
        do: [
          { op: "draw-destiny", as: "draw", against: TARGET },
          when(
            compare({ sum: ["draw", { cards: { ...own("tie"), at: IN_TRENCH } }] }, ">", statOf("maneuver")),
            { op: "lose-card" },
          ),
        ],
      },
      {
        kind: "action",
        name: "add 1 to its weapon destiny draws",
        when: ["any-time", "attack-run"],
        target: { all: ["starfighter"] },
        do: [{ op: "boost", stat: "weapon-destiny", by: 1 }],
      },
    ],
  },
  {
    id: "2_134",
    title: "Informant",
    side: "dark",
    type: "interrupt",
    subtype: "used",
    destiny: 6,
    effects: [
      {
        kind: "action",
        name: "call in the neighbours",
        when: ["opponent-battle"],
        while: [some({ side: "own", at: SITE, state: ["undercover"] }), some(NEIGHBOURS)],
        do: [
          lasts("battle", flag(NEIGHBOURS, "reacts-by-moving")),
          lasts("battle", flag(NEIGHBOURS, "moves-free")),
        ],
      },
      cancelsInterrupt("sabotage"),
    ],
  },
  {
    id: "2_135",
    title: "Monnok",
    side: "dark",
    type: "interrupt",
    subtype: "used or lost",
    destiny: 2,
    rules: ["dejarik"],
    effects: RAIDS_ON_THE_HAND,
  },
  {
    id: "2_136",
    title: "Ng'ok",
    side: "dark",
    type: "interrupt",
    subtype: "used",
    destiny: 3,
    rules: ["dejarik"],
    effects: BAD_FEELING,
  },
  {
    id: "2_137",
    title: "Oo-ta Goo-ta, Solo?",
    side: "dark",
    type: "interrupt",
    subtype: "used",
    destiny: 5,
    effects: [
      {
        kind: "action",
        name: "capture the Rebels",
        when: ["opponent-transport"],
        about: { all: ["nabrun leids"] },
        cost: 2,
        immuneTo: ["sense"],
        do: [
          { op: "spend-interrupt", to: "lost" },
          when(some({ ...SUBJECT, all: ["rebel"] }), { op: "capture", of: { ...SUBJECT, all: ["rebel"] } }),
        ],
      },
      HOLDS_A_SMUGGLER,
      cancelsEffect("kessel run"),
    ],
  },
  {
    id: "2_138",
    title: "Retract The Bridge",
    side: "dark",
    type: "interrupt",
    subtype: "lost",
    destiny: 3,
    effects: [
      {
        ...REARRANGES,
        while: [compare(OBSTACLES, ">", 0)],
        cost: { locations: { all: ["death star", "interior", "site"] } },
      },
      cancelsInterrupt("on the edge"),
      { ...REARRANGES, while: [compare(OBSTACLES, "=", 0)] },
    ],
  },
  {
    id: "2_139",
    title: "Sniper",
    side: "dark",
    type: "interrupt",
    subtype: "lost",
    uniqueness: "unique",
    destiny: 3,
    effects: snipes("urorrur'r'r", 2),
  },
  {
    id: "2_140",
    title: "Stunning Leader",
    side: "dark",
    type: "interrupt",
    subtype: "lost",
    destiny: 4,
    effects: [SHUTS_OUT],
  },
  {
    id: "2_141",
    title: "This Is Some Rescue!",
    side: "dark",
    type: "interrupt",
    subtype: "used",
    destiny: 6,
    effects: [
      cancelsInterrupt("i'm here to rescue you", "out of commission", "alternatives to fighting"),
      cancelsEffect("plastoid armor", "cell 2187"),
    ],
  },
  {
    id: "2_142",
    title: "We Have A Prisoner",
    side: "dark",
    type: "interrupt",
    subtype: "lost",
    destiny: 3,
    effects: [
      {
        kind: "action",
        name: "capture instead",
        when: ["card-leaving"],
        cost: 1,
        target: { ...opposing("character"), state: ["in-battle"] },
        do: [
          { op: "instead" },
          { op: "if", while: [some({ ...TARGET, state: ["hit"] })], then: [{ op: "restore" }] },
          { op: "capture" },
        ],
      },
      {
        kind: "action",
        name: "capture the crew",
        when: ["any-time"],
        cost: { product: [2, { cards: CREW }] },
        target: { ...opposing("starship"), state: ["captive"] },
        do: [{ op: "capture", of: CREW }],
      },
    ],
  },
];
