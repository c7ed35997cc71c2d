import type { Action, Effect, Flag } from "../effects.ts";
import type { Card } from "../format.ts";
import type { Place, Selector, Traits } from "../selection.ts";
import {
  ANY_CONTROL,
  asSoonAs,
  compare,
  drawing,
  flag,
  HERE,
  HOST,
  IN_WEAPONS_STEP,
  JEDI,
  lasts,
  lose,
  modify,
  NIGHT,
  no,
  onArrival,
  opposing,
  own,
  OWN_FORCE,
  pay,
  PRESENT,
  SELF,
  SITE,
  some,
  statOf,
} from "../shorthand.ts";

export const TREMOR: Partial<Card> = {
  immuneTo: ["alter"],
  effects: [
    { ...onArrival({ op: "insert" }), limit: "game" },
    {
      kind: "action",
      when: ["surfaced"],
      do: [lasts("turn", { kind: "rule", rule: "cannot-activate", whose: "opponent" }), lose(SELF)],
    },
  ],
};

export function sentry(post: Traits): Partial<Card> {
  const at: Place = { is: "here-or-adjacent" };
  const [cost, ability, power] = ["it slows deployment", "it hinders destiny", "it adds power"];
  return {
    deploy: 2,
    attach: [{ to: post }],
    effects: [
      onArrival({
        op: "choose",
        options: [
          { label: "Your opponent deploys +1", do: [{ op: "remember", as: cost }] },
          {
            label: "Your opponent needs 1 more ability for battle destiny",
            do: [{ op: "remember", as: ability }],
          },
          { label: "Your total power is +1", do: [{ op: "remember", as: power }] },
        ],
      }),
      modify({ side: "opponent", at }, { "deploy-cost": 1 }, { fact: cost }),
      { kind: "adjust", stat: "ability-needed", by: 1, whose: "opponent", at, while: [{ fact: ability }] },
      { kind: "adjust", stat: "total-power", by: 1, at, while: [{ fact: power }] },
    ],
  };
}

const ARMED: Selector = {
  all: ["character"],
  at: { all: ["site"] },
  state: ["present"],
  carrying: { all: ["weapon"] },
};

const DISARMS: Effect[] = [modify(HOST, { power: -1 }), flag(HOST, "cannot-carry-weapons")];

export const DISARMED: Partial<Card> = {
  immuneTo: ["alter"],
  attach: [{ to: { ...ARMED, side: "opponent" } }],
  deployIf: [some({ ...ARMED, side: "own", at: HERE })],
  effects: [
    { kind: "action", name: "disarm a character", when: ANY_CONTROL, do: [{ op: "deploy-this" }] },
    onArrival({ op: "disarm", of: HOST }),
    ...DISARMS,
  ],
};

export const CLOUDS_MINDS: Partial<Card> = {
  deploy: 1,
  attach: [{ to: JEDI }],
  effects: [
    {
      kind: "adjust",
      stat: "total-ability",
      by: -2,
      whose: "opponent",
      at: HERE,
      while: [PRESENT, no({ ...JEDI, is: "beside", side: "opponent" })],
    },
  ],
};

export const FEEDS_ON_ABILITY: Action = {
  kind: "action",
  name: "turn ability into power",
  when: IN_WEAPONS_STEP,
  limit: "battle",
  do: [
    {
      op: "number",
      as: "x",
      least: 1,
      most: {
        least: [
          statOf("ability", { side: "own", none: ["starship", "enclosed"], state: ["present", "in-battle"] }),
          OWN_FORCE,
        ],
      },
    },
    pay("x"),
    lasts("battle", { kind: "adjust", stat: "total-power", by: 1, at: HERE, per: "x" }),
    lasts("battle", { kind: "adjust", stat: "battle-ability", by: -1, at: HERE, per: "x" }),
  ],
};

export const NIGHTFALL: Partial<Card> = {
  attach: [{ to: { all: ["planet", "system"] }, grants: "nighttime" }],
  effects: [
    ...(["own", "opponent"] as const).map((whose): Effect => ({
      kind: "adjust",
      stat: "power-draws",
      by: 1,
      whose,
      at: { is: "same-planet", all: ["site"] },
    })),
    flag({ all: ["spy"], at: NIGHT }, "deploys-free"),
  ],
};

export const BLINDS: Effect[] = [
  onArrival({
    op: "choose",
    options: [
      { label: "Your opponent's Lost Pile", do: [{ op: "remember", as: "it lies by their pile" }] },
      { label: "Your own Lost Pile", do: [{ op: "remember", as: "it lies by your pile" }] },
    ],
  }),
  {
    kind: "rule",
    rule: "lost-pile-face-down",
    whose: "opponent",
    while: [{ fact: "it lies by their pile" }],
  },
  { kind: "rule", rule: "lost-pile-face-down", while: [{ fact: "it lies by your pile" }] },
];

export const EJECTS: Partial<Card> = {
  deploy: 1,
  immuneTo: ["alter"],
  attach: [
    { to: { all: ["starfighter", "pilot"] } },
    { to: { all: ["starfighter"] }, later: true, strips: "permanent pilot" },
  ],
  effects: [
    onArrival(
      { op: "draw-destiny", as: "draw" },
      {
        op: "if",
        while: [compare("draw", ">", 2)],
        then: [{ op: "attach", of: SELF, to: HOST, way: 1 }],
        else: [lose(SELF)],
      },
    ),
  ],
};

export function improves(scan: string, least: number, cards: Traits): Effect[] {
  return [
    { kind: "protect", of: { all: [scan] }, from: ["sense"] },
    {
      kind: "action",
      mandatory: true,
      // It comes before the scan, which could otherwise move those cards out of harm's way.
      when: ["own-interrupt"],
      about: { all: [scan] },
      limit: "each-time",
      while: [compare({ size: "hand", whose: "opponent" }, ">=", least)],
      do: [{ op: "move-cards", whose: "opponent", from: "hand", to: "lost", which: "all", cards }],
    },
  ];
}

export const THIEVERY: Partial<Card> = {
  immuneTo: ["alter"],
  attach: [
    { to: { ...own("character"), none: ["thief"] }, grants: "thief" },
    { to: { all: ["weapon"] }, effects: [flag(HOST, "cannot-be-stolen")] },
  ],
  effects: [
    {
      kind: "action",
      name: "try to steal",
      when: ["own-control"],
      while: [some({ is: "host", all: ["character"] })],
      target: { ...opposing("device", "portable"), at: SITE },
      do: drawing("<", statOf("destiny"), { op: "steal" }),
    },
  ],
};

export function hedges(assault: string): Effect[] {
  const theirJedi: Selector = { ...JEDI, side: "opponent" };
  return [
    {
      kind: "action",
      name: "add a destiny to your total",
      when: ["opponent-interrupt"],
      about: { all: [assault] },
      cost: 1,
      limit: "each-time",
      do: [{ op: "sway", how: "extra-draws", by: 1 }],
    },
    {
      kind: "action",
      name: "pay 1 Force for each Jedi that it must overlook",
      when: ["opponent-interrupt"],
      about: { any: ["sense", "alter"] },
      limit: "each-time",

      do: [
        { op: "pick", as: "jedi", from: { cards: theirJedi }, upTo: OWN_FORCE },
        pay({ cards: { named: "jedi" } }),
        { op: "overlook", of: { named: "jedi" } },
      ],
    },
  ];
}

export function grabber(deploy: number, name: Flag): Partial<Card> {
  return {
    deploy,
    stack: { faceUp: true },
    effects: [
      { kind: "action", name: "grab it", when: ["opponent-interrupt"], do: [{ op: "deploy-this" }] },
      onArrival({ op: "grab" }),
      flag(SELF, name),
    ],
  };
}

const ENDS_WITH_COVER: Action = {
  kind: "action",
  mandatory: true,
  when: ["cover-broken"],
  about: HOST,
  do: [lose(SELF)],
};

export const UNDERCOVER: Partial<Card> = {
  immuneTo: ["alter"],
  attach: [{ to: { ...own("spy"), at: { all: ["site"] }, state: ["present"] } }],
  deployIf: [no({ is: "host", state: ["undercover"] })],
  effects: [
    { kind: "action", when: ["deployed"], do: [{ op: "go-undercover", of: HOST }] },
    { kind: "action", name: "break cover", when: ["own-deploy"], do: [{ op: "break-cover", of: HOST }] },
    ENDS_WITH_COVER,
    { ...ENDS_WITH_COVER, dormant: true },
    asSoonAs([no({ is: "host", all: ["spy"] })], { op: "break-cover", of: HOST }),
  ],
};
