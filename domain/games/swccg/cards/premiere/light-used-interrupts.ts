import {
  accesses,
  ALTER,
  atScompLink,
  COMPACTOR,
  JAWA_CRY,
  OWN_CREW,
  SCRAMBLES,
  SENSE,
  TRANSPORT,
} from "../both-sides/interrupts.ts";
import type { Action } from "../effects.ts";
import type { Card } from "../format.ts";
import type { Place, Selector, Traits } from "../selection.ts";
import {
  activates,
  BATTLE_STARTS,
  compare,
  DEATH_STAR_SITE,
  flag,
  HERE,
  IN_WEAPONS_STEP,
  inBattle,
  JEDI,
  lasts,
  may,
  no,
  opposing,
  OUTGUNNED,
  own,
  ownHere,
  presentHere,
  some,
  SPACE,
  statOf,
  TARGET,
  VICTIM,
  when,
} from "../shorthand.ts";

/** Those inside a craft in its hold are not aboard the ship itself. */
const POD_CREW: Selector = { ...OWN_CREW, on: { all: ["capital"] } };

const WEAK_MINDS: Selector = presentHere({ ...opposing("character"), minAbility: 1, maxAbility: 1 });

function sellsAt(name: string, at: Place): Action {
  return {
    kind: "action",
    name,
    when: ["any-time"],
    target: { side: "own", any: ["vehicle", "droid"], at },
    do: [
      {
        op: "draw-destiny",
        as: "offer",
        count: { sum: [2, { cards: { ...TARGET, all: ["luke's x-34 landspeeder"] } }] },
      },
      activates("offer"),
      { op: "lose-card" },
    ],
  };
}

const FAMOUS_DROIDS = ["c3po", "r2d2"];

function swapsHand(name: string, traits: Traits, extra: number): Action {
  const droid: Selector = { ...own("droid"), ...traits };
  return {
    kind: "action",
    name,
    when: ["any-time"],
    cost: 1,
    while: [
      { either: [{ cards: { ...droid, at: { all: ["tatooine: dune sea"] } } }, ...atScompLink(droid)] },
    ],
    do: [
      { op: "let", as: "x", value: { size: "hand", whose: "own" } },
      { op: "move-cards", whose: "own", from: "hand", to: "used", which: "all" },
      {
        op: "move-cards",
        whose: "own",
        from: "reserve",
        to: "hand",
        which: "top",
        amount: extra === 0 ? "x" : { sum: ["x", extra] },
      },
    ],
  };
}

export const lightUsedInterrupts: readonly Card[] = [
  {
    id: "1_71",
    title: "Alter",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 4,
    effects: ALTER,
  },
  {
    id: "1_78",
    title: "Droid Shutdown",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 6,
    effects: [
      {
        kind: "action",
        name: "shield the droid",
        when: ["threat"],
        // It only knocks weapons away.
        about: { side: "opponent", none: ["gaderffii stick"] },
        while: [some({ ...VICTIM, ...own("droid") })],
        do: [{ op: "cancel" }, lasts("turn", flag(VICTIM, "sheltered"))],
      },
    ],
  },
  {
    id: "1_79",
    title: "Escape Pod",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 6,
    effects: [
      {
        kind: "action",
        name: "evacuate to a planet",
        when: ["card-leaving"],
        while: [some({ ...POD_CREW, state: ["mobile"] })],
        target: own("capital"),
        do: [
          { op: "pick", as: "site", from: { locations: { all: ["planet", "site"] } } },
          { op: "transport", of: POD_CREW, to: "site" },
        ],
      },
    ],
  },
  {
    id: "1_84",
    title: "Han's Dice",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 3,
    effects: [
      {
        kind: "action",
        when: ["own-destiny"],
        cost: 1,
        while: [{ during: "battle-destiny" }, inBattle({ ...own("character"), minAbility: 3 })],
        do: [{ op: "redraw" }],
      },
    ],
  },
  {
    id: "1_85",
    title: "Hear Me Baby, Hold Together",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 5,
    effects: [
      {
        kind: "action",
        when: ["weapon-fired"],
        about: opposing("starship weapon"),
        while: [some({ ...VICTIM, ...own("starship") })],
        do: [{ op: "add-to-shot", by: -2 }],
      },
    ],
  },
  {
    id: "1_86",
    title: "Help Me Obi-Wan Kenobi",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 3,
    keywords: ["hologram"],
    rules: ["dejarik"],
    effects: [
      {
        kind: "action",
        name: "lend Obi-Wan's ability",
        when: IN_WEAPONS_STEP,
        target: { ...own("obiwan"), at: { is: "elsewhere", all: ["site"], controlledBy: "own" } },
        do: [
          { op: "number", as: "x", least: 1, most: statOf("ability") },
          lasts("battle", { kind: "adjust", stat: "battle-ability", by: 1, at: HERE, per: "x" }),
          // A modifier would not add up with that of an earlier copy.
          { op: "let", as: "rest", value: { gap: [statOf("ability"), "x"] } },
          lasts("turn", { kind: "reset", of: TARGET, stats: ["ability"], to: "rest" }),
        ],
      },
      {
        kind: "action",
        name: "let a Rebel react",
        when: ["opponent-battle"],
        target: { ...own("rebel"), at: { is: "adjacent" } },
        do: [{ op: "react" }],
      },
    ],
  },
  {
    id: "1_87",
    title: "How Did We Get Into This Mess?",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 4,
    effects: [
      swapsHand("swap your hand and draw one more", { any: FAMOUS_DROIDS }, 1),
      swapsHand("swap your hand", { none: FAMOUS_DROIDS }, 0),
    ],
  },
  {
    id: "1_88",
    title: "Hyper Escape",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 5,
    effects: [
      {
        kind: "action",
        name: "move your ships away",
        when: BATTLE_STARTS,
        where: SPACE,
        do: [{ op: "move-away", of: presentHere({ side: "own", any: ["starship", "vehicle"] }) }],
      },
    ],
  },
  {
    id: "1_89",
    title: "Into The Garbage Chute, Flyboy",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 6,
    effects: [
      {
        kind: "action",
        name: "dive into the Trash Compactor",
        when: BATTLE_STARTS,
        where: { ...DEATH_STAR_SITE, none: ["death star: trash compactor"] },
        while: [some({ ...own("character"), state: ["in-battle", "mobile"] })],
        do: [
          { op: "pick", as: "site", from: { locations: COMPACTOR } },
          { op: "transport", of: { ...own("character"), state: ["in-battle"] }, to: "site" },
          // Whoever cannot move is left to fight on.
          when(no({ ...own("character"), state: ["in-battle"] }), { op: "cancel" }),
        ],
      },
    ],
  },
  {
    id: "1_91",
    title: "I've Got A Bad Feeling About This",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 4,
    effects: [
      {
        kind: "action",
        name: "raise the stakes",
        when: ["own-battle"],
        while: [OUTGUNNED],
        do: [
          {
            op: "if",
            while: [some(presentHere(own("han", "character")))],
            then: [{ op: "multiply-damage", by: 3, onlyOpponents: true }],
            else: [{ op: "multiply-damage", by: 2, onlyOpponents: true }],
          },
        ],
      },
    ],
  },
  {
    id: "1_96",
    title: "Move Along...",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 3,
    effects: [
      {
        kind: "action",
        name: "send the weak-minded away",
        when: BATTLE_STARTS,
        where: { all: ["site"] },
        cost: 1,
        while: [some(presentHere(JEDI))],
        do: [
          { op: "draw-destiny", as: "x" },
          { op: "pick", as: "dupes", from: { cards: WEAK_MINDS }, count: "x" },
          {
            op: "each",
            as: "dupe",
            of: { named: "dupes" },
            do: [{ op: "drive-off", of: { named: "dupe" } }],
          },
        ],
      },
    ],
  },
  {
    id: "1_97",
    title: "Nabrun Leids",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 4,
    effects: [TRANSPORT],
  },
  {
    id: "1_98",
    title: "Narrow Escape",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 5,
    effects: [
      {
        kind: "action",
        name: "move your cards away",
        when: ["opponent-battle"],
        where: { all: ["site"] },
        while: [
          some(presentHere({ ...own("rebel"), minAbility: 3 })),
          { some: { locations: { is: "adjacent" } } },
        ],
        // A permanent pilot does not make its vehicle a card with ability.
        do: [
          {
            op: "move-away",
            of: { side: "own", any: ["character", "creature vehicle"], at: HERE, state: ["present", "able"] },
          },
        ],
      },
    ],
  },
  {
    id: "1_102",
    title: "Out Of Nowhere",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 5,
    effects: [
      {
        kind: "action",
        when: ["opponent-battle"],
        where: SPACE,
        cost: 1,
        while: [compare({ stat: "maneuver", of: ownHere("starship"), highest: true }, ">", 3)],
        do: [{ op: "add-draws", by: 1 }],
      },
    ],
  },
  {
    id: "1_103",
    title: "Panic",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 4,
    effects: [SCRAMBLES],
  },
  {
    id: "1_104",
    title: "Radar Scanner",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 3,
    effects: [
      {
        kind: "action",
        name: "scan their hand",
        when: ["any-time"],
        cost: 1,
        while: [some({ side: "own", any: ["vehicle", "starship"] })],
        do: [
          { op: "look", whose: "opponent", pile: "hand" },
          may("Move their Jawas and Tusken Raiders to the Used Pile", [
            {
              op: "move-cards",
              whose: "opponent",
              from: "hand",
              to: "used",
              which: "all",
              cards: { any: ["jawa", "tusken raider"], none: ["dathcha"] },
            },
          ]),
        ],
      },
    ],
  },
  {
    id: "1_108",
    title: "Scomp Link Access",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 3,
    effects: accesses(own("r-unit"), "we're all gonna be a lot thinner!", "boring conversation anyway"),
  },
  {
    id: "1_109",
    title: "Sense",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 3,
    effects: SENSE,
  },
  {
    id: "1_112",
    title: "Spaceport Speeders",
    side: "light",
    type: "interrupt",
    subtype: "used",
    uniqueness: "limit 3",
    destiny: 6,
    effects: [
      sellsAt("sell at Mos Eisley", { all: ["tatooine: mos eisley"] }),
      sellsAt("sell to Wioslea", {
        all: ["site"],
        none: ["tatooine: mos eisley"],
        holds: { all: ["wioslea"] },
      }),
    ],
  },
  {
    id: "1_115",
    title: "The Bith Shuffle",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 5,
    effects: [{ kind: "action", when: ["any-time"], do: [{ op: "shuffle-a-pile" }] }],
  },
  {
    id: "1_117",
    title: "This Is All Your Fault",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 4,
    effects: [
      {
        kind: "action",
        name: "lose a droid to cancel attrition",
        when: ["any-time", "damage"],
        target: { ...own("droid"), at: { all: ["site"] } },
        do: [
          { op: "pick", as: "site", from: { locations: { named: "target" } } },
          { op: "lose-card", outright: true },
          { op: "await-responses" },
          lasts("turn", { kind: "rule", rule: "no-attrition", at: { named: "site" } }),
        ],
      },
      {
        kind: "action",
        name: "turn the shot on a droid",
        when: ["weapon-fired"],
        about: opposing("weapon"),
        while: [some({ ...VICTIM, side: "own" })],
        target: {
          ...own("droid"),
          is: "other",
          from: "victim",
          at: { named: "victim", all: ["site"] },
          state: ["present"],
        },
        do: [
          { op: "let", as: "x", value: statOf("forfeit", VICTIM) },
          { op: "retarget" },
          lasts("turn", {
            kind: "reset",
            of: { ...TARGET, state: ["hit-instead"] },
            stats: ["forfeit"],
            to: "x",
          }),
        ],
      },
    ],
  },
  {
    id: "1_118",
    title: "Utinni!",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 4,
    effects: JAWA_CRY,
  },
  {
    id: "1_120",
    title: "We're Doomed",
    side: "light",
    type: "interrupt",
    subtype: "used",
    destiny: 5,
    effects: [
      {
        kind: "action",
        name: "halve your losses this turn",
        when: ["opponent-control", "own-loss"],
        while: [
          { during: "opponent-turn" },
          { during: "control-phase" },
          compare({ figure: "life-force" }, "<", 15),
        ],
        do: [
          lasts("turn", { kind: "rule", rule: "losses-halved" }),
          lasts("turn", {
            kind: "rule",
            rule: "losses-halved-down",
            while: [some({ any: ["r2d2", "c3po"] })],
          }),
        ],
      },
    ],
  },
];
