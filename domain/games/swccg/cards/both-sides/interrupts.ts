import type { Action } from "../effects.ts";
import type { Operation } from "../operations.ts";
import type { Condition, Count, Party, Place, Selector, Value } from "../selection.ts";
import {
  adjustHere,
  BATTLE_STARTS,
  cancelsInterrupt,
  compare,
  defendsAlone,
  drawing,
  flag,
  HERE,
  IN_WEAPONS_STEP,
  JEDI,
  lasts,
  lose,
  no,
  opposing,
  own,
  OWN_FORCE,
  presentHere,
  some,
  TARGET,
  when,
} from "../shorthand.ts";

export const SAVE_SUBJECT: Operation = {
  op: "move-cards",
  whose: "own",
  from: "lost",
  to: "used",
  which: "subject",
};

export function snipes(marksman: string, adding: number): Action[] {
  return [
    {
      kind: "action",
      when: ["own-control"],
      target: { ...own("weapon"), on: { none: [marksman] } },
      do: [{ op: "fire", seekers: 4 }],
    },
    {
      kind: "action",
      when: ["own-control"],
      target: { ...own("weapon"), on: { all: [marksman] } },
      do: [{ op: "fire", adding, seekers: 4 }],
    },
  ];
}

const HAS_ABILITY: Condition = some({ ...own("character"), minAbility: 1 });

const BEST_ABILITY: Value = {
  stat: "ability",
  of: { ...own("character"), is: "other", from: "overlooked" },
  highest: true,
};

function ifDestinyIsBelowAbility(outcome: Operation): Operation[] {
  return [{ op: "draw-destiny", as: "draw" }, when(compare("draw", "<", BEST_ABILITY), outcome)];
}

function cancelsOutright(title: string): Action {
  return {
    kind: "action",
    name: `cancel ${title}`,
    when: ["opponent-interrupt"],
    about: { all: [title.toLowerCase()] },
    do: [{ op: "cancel" }],
  };
}

export const SENSE: Action[] = [
  cancelsOutright("Alter"),
  {
    kind: "action",
    name: "draw destiny to cancel it",
    when: ["opponent-interrupt", "opponent-react"],
    while: [HAS_ABILITY],
    do: ifDestinyIsBelowAbility({ op: "cancel" }),
  },
];

export const ALTER: Action[] = [
  cancelsOutright("Sense"),
  {
    kind: "action",
    name: "draw destiny to cancel an Effect",
    when: ["any-time", "opponent-effect"],
    while: [HAS_ABILITY],
    target: { all: ["effect"], none: ["immediate"] },
    do: ifDestinyIsBelowAbility({ op: "lose-card" }),
  },
];

const TRAVELLERS: Selector = {
  ...own("character"),
  at: { named: "first site" },
  state: ["mobile", "unburdened"],
};

/** The destiny is drawn and paid before the other player can answer. */
export const TRANSPORT: Action = {
  kind: "action",
  name: "transport characters",
  when: ["any-time"],
  while: [
    { during: "no-battle" },
    { some: { locations: { all: ["site"], none: ["holosite", "trench"] } }, atLeast: 2 },
  ],
  do: [
    {
      op: "pick",
      as: "first site",
      from: { locations: { all: ["site"] } },
      while: [some(TRAVELLERS)],
    },
    {
      op: "pick",
      as: "party",
      from: { cards: TRAVELLERS },
      upTo: 20,
    },
    {
      op: "pick",
      as: "second site",
      from: { locations: { all: ["site"], is: "elsewhere", named: "first site" } },
    },
    { op: "draw-destiny", as: "fare" },
    {
      op: "choose",
      options: [
        {
          label: "Pay the fare",
          while: [compare("fare", "<=", OWN_FORCE)],
          do: [
            { op: "move-cards", whose: "own", from: "force", to: "used", which: "top", amount: "fare" },
            { op: "await-responses" },
            { op: "transport", of: { named: "party" }, to: "second site" },
          ],
        },
        { label: "Stay, and lose the interrupt", do: [{ op: "spend-interrupt", to: "lost" }] },
      ],
    },
  ],
};

const THEIR_HAND: Value = { size: "hand", whose: "opponent" };

export const RAIDS_ON_THE_HAND: Action[] = [
  {
    kind: "action",
    name: "cut their hand to 8 cards",
    pile: "used",
    when: ["any-time"],
    while: [compare(THEIR_HAND, ">=", 13)],
    do: [
      {
        op: "move-cards",
        whose: "opponent",
        from: "hand",
        to: "used",
        which: "random",
        amount: { sum: [THEIR_HAND, -8] },
      },
    ],
  },
  {
    kind: "action",
    name: "make the duplicates in their hand lost",
    pile: "lost",
    when: ["any-time"],
    cost: 4,
    do: [{ op: "move-cards", whose: "opponent", from: "hand", to: "lost", which: "duplicates" }],
  },
];

const CROWD: Selector = { ...opposing("character"), at: HERE };

export const ACCIDENT: Action = {
  kind: "action",
  name: "cause an accident",
  when: BATTLE_STARTS,
  where: { all: ["site"] },
  while: [{ some: { cards: CROWD }, atLeast: 2 }, some({ ...opposing("weapon"), at: HERE })],
  do: drawing(
    "<",
    { cards: CROWD },
    {
      op: "if",
      while: [compare({ swayed: "free-pick" }, ">", 0)],
      then: [{ op: "pick", as: "casualty", from: { cards: CROWD } }],
      else: [{ op: "pick", as: "casualty", who: "opponent", from: { cards: CROWD } }],
    },
    lose({ named: "casualty" }),
  ),
};

/** The side with the lower total loses the difference, and `also` does more. */
export function loserPays(also: (loser: Party) => Operation[] = () => []): Operation[] {
  const amount: Value = { gap: ["x", "y"] };
  return [
    when(compare("x", ">", "y"), { op: "lose-force", who: "opponent", amount }, ...also("opponent")),
    when(compare("x", "<", "y"), { op: "lose-force", who: "own", amount }, ...also("own")),
  ];
}

export const ASSAULT: Action = {
  kind: "action",
  name: "cancel the drain and assault",
  when: ["opponent-drain"],
  cost: 1,
  do: [
    { op: "cancel" },
    { op: "let", as: "power", value: { figure: "total-power", whose: "opponent" } },
    {
      op: "draw-destiny",
      as: "x",
      count: { cards: presentHere({ side: "opponent", any: ["character", "starship", "vehicle"] }) },
      ifFailed: 0,
    },
    { op: "draw-destiny", as: "help", who: "opponent", count: { swayed: "extra-draws" }, ifFailed: 0 },
    { op: "let", as: "y", value: { sum: ["power", "help"] } },
    ...loserPays(),
  ],
};

export function inspires(troops: string): Action {
  const others: Selector = { all: [troops], is: "other", from: "target", state: ["in-battle"] };
  return {
    kind: "action",
    name: `double the power of your other ${troops === "rebel" ? "Rebels" : "Imperials"}`,
    when: IN_WEAPONS_STEP,
    cost: 1,
    while: [some(others)],
    target: { ...JEDI, state: ["present", "in-battle"] },
    do: [lasts("battle", flag(others, "double-power"))],
  };
}

export const IN_CANTINA: Place = { all: ["tatooine: cantina"] };

export const AT_A_SITE: Place = { all: ["site"] };

export const UNMASKS: Action = {
  kind: "action",
  name: "unmask a spy",
  when: ["any-time"],
  // It names undercover spies, and so finds one even during a battle.
  while: [
    no({ ...TARGET, state: ["captive"] }),
    {
      either: [
        { cards: { ...TARGET, state: ["undercover"] } },
        { cards: { ...TARGET, state: ["in-battle"] } },
        { cards: { ...TARGET, at: { is: "away-from-battle" } } },
      ],
    },
  ],
  target: { ...opposing("spy"), at: { all: ["site"], holds: own("spy") }, inactive: true },
  do: [
    { op: "draw-destiny", as: "x" },
    {
      op: "if",
      while: [some({ ...TARGET, state: ["undercover"] })],
      then: [when(compare({ sum: ["x", 2] }, ">", 2), { op: "lose-card" })],
      else: [when(compare("x", ">", 2), { op: "lose-card" })],
    },
  ],
};

export function volley(weapons: string[], prey: string[]): Action {
  const guns: Selector = { ...own("weapon"), any: weapons, at: HERE, state: ["present", "loaded"] };
  return {
    kind: "action",
    name: "fire weapons together",
    when: IN_WEAPONS_STEP,
    target: { side: "opponent", any: prey, state: ["present", "in-battle"] },
    do: [{ op: "fire-together", of: guns }],
  };
}

export function bringsBack(name: string, any: string[], cost: number): Action[] {
  return [
    {
      kind: "action",
      name: `retrieve ${name}`,
      when: ["any-time"],
      cost,
      do: [{ op: "retrieve", amount: 1, cards: { all: ["character"], any }, mandatory: true }],
    },
    {
      kind: "action",
      name: `fetch ${name}`,
      when: ["any-time"],
      cost: cost + 2,
      do: [
        {
          op: "move-cards",
          whose: "own",
          from: "reserve",
          to: "hand",
          which: "chosen",
          cards: { all: ["character"], any },
        },
      ],
    },
  ];
}

export function lastStand(hero: string, where: Place): Action {
  const stand = defendsAlone(own(hero), 1, where);
  return { ...stand, do: [lasts("battle", adjustHere("total-power", 1)), ...stand.do] };
}

export const COMPACTOR: Place = { all: ["death star: trash compactor"] };

export function triples(twin: string): Action[] {
  const by: Value = { product: [3, { swayed: "factor" }] };
  return [
    {
      kind: "action",
      name: "triple the loser's battle damage",
      when: ["opponent-battle"],
      do: [{ op: "multiply-damage", by }],
    },
    {
      kind: "action",
      name: "triple its result",
      when: ["opponent-interrupt"],
      about: { all: [twin] },
      do: [{ op: "sway", how: "factor", by }],
    },
  ];
}

export const SHRUGS_OFF: Action = {
  kind: "action",
  name: "cancel the remaining battle damage",
  when: ["damage"],
  immuneTo: ["sense"],
  while: [
    no({
      side: "own",
      any: ["character", "starship", "vehicle", "dejarik"],
      none: ["effect"],
      state: ["in-battle"],
    }),
  ],
  do: [{ op: "cancel-damage" }],
};

export const SHUTS_OUT: Action = {
  kind: "action",
  name: "shut leaders and the able out of the battle",
  when: BATTLE_STARTS,
  where: { all: ["interior", "site"] },
  cost: 1,
  while: [
    {
      either: [
        { cards: { all: ["leader"], state: ["in-battle"] } },
        { cards: { all: ["character"], minAbility: 3, state: ["in-battle"] } },
      ],
    },
  ],
  do: [
    { op: "close-battle", to: { all: ["leader"] } },
    { op: "close-battle", to: { all: ["character"], minAbility: 3 } },
  ],
};

export const CREW: Selector = { is: "aboard", from: "target", all: ["character"] };

export const SCRAMBLES: Action = {
  kind: "action",
  name: "reveal up to 3 cards and deploy them",
  when: ["opponent-battle"],
  while: [
    compare({ figure: "total-power", whose: "opponent" }, ">", { product: [2, { figure: "total-power" }] }),
  ],
  do: [
    { op: "number", as: "x", least: 1, most: { least: [3, { size: "reserve", whose: "own" }] } },
    { op: "deploy-revealed", amount: "x" },
  ],
};

export const OWN_CREW: Selector = { ...CREW, side: "own" };

/** Present at a site that has one, or aboard a card that does. */
export function atScompLink(user: Selector): Count[] {
  const link = { all: ["scomp link"] };
  return [{ cards: { ...user, at: link, state: ["present"] } }, { cards: { ...user, on: link } }];
}

export function accesses(user: Selector, ...titles: string[]): Action[] {
  return [
    ...(["opponent", "own"] as const).map((whose): Action => ({
      kind: "action",
      name: `look through ${whose === "own" ? "your" : "their"} Reserve Deck`,
      when: ["any-time"],
      while: [{ either: atScompLink(user) }],
      do: [
        { op: "look", whose, pile: "reserve" },
        { op: "shuffle", whose, pile: "reserve" },
      ],
    })),
    {
      ...cancelsInterrupt(...titles),
      while: [
        {
          either: [
            { cards: { ...user, at: { all: ["death star", "site", "scomp link"] }, state: ["present"] } },
            { cards: { ...user, at: { all: ["death star", "site"] }, on: { all: ["scomp link"] } } },
          ],
        },
      ],
    },
  ];
}

export const JAWA_CRY: Action[] = [
  {
    kind: "action",
    name: "take an Utinni Effect",
    when: ["any-time"],
    target: { all: ["effect", "utinni"], at: { holds: own("jawa") } },
    do: [{ op: "steal", toHand: true }],
  },
  { kind: "action", when: ["opponent-interrupt"], about: { titled: "jawa" }, do: [{ op: "cancel" }] },
  {
    kind: "action",
    when: ["any-time", "opponent-effect"],
    target: { all: ["effect"], titled: "jawa" },
    do: [{ op: "lose-card" }],
  },
];

const NEWCOMERS: Selector = { ...opposing("character"), state: ["newcomer"] };

export const BAD_FEELING: Action[] = [
  {
    kind: "action",
    name: "keep the newcomers from battling",
    when: ["opponent-deployment"],
    about: { all: ["character"] },
    while: [{ some: { cards: NEWCOMERS }, atLeast: 4 }],
    do: [{ op: "bench", of: NEWCOMERS }],
  },
  { kind: "action", name: "cancel the battle", when: ["opponent-react"], do: [{ op: "cancel-battle" }] },
];

export const HOLDS_A_SMUGGLER: Action = {
  kind: "action",
  name: "keep a smuggler from moving",
  when: ["opponent-deployment"],
  target: { all: ["smuggler"] },
  do: [lasts("turn", flag(TARGET, "cannot-move"))],
};
