import type { Action } from "../effects.ts";
import {
  ARRIVED,
  AT_LARGE,
  carried,
  ENDS_WHEN_REACHED,
  PICKED_UP,
  QUARRY,
  REACHED,
  sendsFor,
  TAKEN,
} from "../both-sides/utinni.ts";
import type { Card } from "../format.ts";
import type { Operation } from "../operations.ts";
import type { Place, Selector } from "../selection.ts";
import {
  asSoonAs,
  compare,
  DEATH_STAR_SITE,
  flag,
  HERE,
  hereIs,
  HOST,
  lose,
  may,
  modify,
  no,
  opposing,
  own,
  PRESENT,
  SELF,
  some,
  statOf,
  TATOOINE_SITE,
  when,
  YAVIN_SITE,
} from "../shorthand.ts";

const BAR: Place = { any: ["tatooine: cantina", "tatooine: mos eisley"] };

const DROVE = "its host has driven";

const REPAIRS: Operation[] = [
  { op: "remember", as: "it has been reached" },
  when({ during: "move-phase" }, { op: "note", text: "tried" }),
  { op: "draw-destiny", as: "draw", who: "opponent" },
  when(compare("draw", ">", 2), lose(SELF)),
];

const NEXT_BEARER: Selector = { ...own("imperial"), at: { is: "adjacent", controlledBy: "own" } };

export const darkUtinniEffects: readonly Card[] = [
  {
    id: "1_220",
    title: "Juri Juice",
    side: "dark",
    type: "effect",
    subtype: "utinni",
    uniqueness: "unique",
    destiny: 4,
    deploy: 0,
    attach: [{ to: { all: ["alien"] } }],
    deployIf: [{ some: { locations: BAR } }],
    effects: [
      flag(HOST, "no-battle-ability"),

      {
        kind: "action",
        mandatory: true,
        when: ["card-moved"],
        about: { is: "carrier" },
        while: [some({ is: "host", state: ["driving"] })],
        do: [{ op: "remember", as: DROVE }],
      },
      ...([HOST, { is: "carrier" }] as const).map((about): Action => ({
        kind: "action",
        mandatory: true,
        when: ["card-moved"],
        where: HERE,
        about,
        while: [
          hereIs(BAR),
          some({ ...SELF, at: { named: "origin", is: "elsewhere" } }),
          { fact: DROVE, not: true },
        ],
        do: [lose(SELF)],
      })),
    ],
  },
  {
    id: "1_222",
    title: "Lateral Damage",
    side: "dark",
    type: "effect",
    subtype: "utinni",
    uniqueness: "unique",
    destiny: 4,
    deploy: 0,
    attach: [{ to: { all: ["system"] } }],
    effects: [
      sendsFor(opposing("starship")),
      { kind: "reset", of: QUARRY, stats: ["power", "forfeit"], to: 0, while: [AT_LARGE] },
      asSoonAs([...ARRIVED, { fact: "it has been reached", not: true }], ...REPAIRS),
      asSoonAs(
        [
          ...ARRIVED,
          { fact: "it has been reached" },
          { during: "move-phase" },
          no({ is: "self", noted: "tried" }),
        ],
        ...REPAIRS,
      ),
      // A target that has become immune is a target no longer.
      asSoonAs(
        [
          AT_LARGE,
          some({ is: "aboard", from: "quarry", all: ["fire extinguisher"], on: { all: ["astromech"] } }),
        ],
        lose(SELF),
      ),
    ],
  },
  {
    id: "1_223",
    title: "Luke? Luuuuke!",
    side: "dark",
    type: "effect",
    subtype: "utinni",
    uniqueness: "unique",
    destiny: 4,
    deploy: 0,
    attach: [{ to: TATOOINE_SITE }],
    effects: [
      sendsFor({ all: ["rebel", "character"] }),
      modify(QUARRY, { power: -1, forfeit: -1 }, AT_LARGE),
      modify({ ...QUARRY, all: ["luke"] }, { power: -2, forfeit: -2 }, AT_LARGE),
      ENDS_WHEN_REACHED,
      asSoonAs([some(QUARRY), AT_LARGE, compare(statOf("forfeit", QUARRY), "=", 0)], lose(QUARRY)),
    ],
  },
  {
    id: "1_226",
    title: "Organa's Ceremonial Necklace",
    side: "dark",
    type: "effect",
    subtype: "utinni",
    uniqueness: "unique",
    destiny: 4,
    deploy: 0,
    attach: carried(YAVIN_SITE),
    effects: [
      sendsFor({ all: ["imperial"] }),
      PICKED_UP,
      {
        kind: "action",
        mandatory: true,
        when: ["own-drain"],
        where: HERE,
        limit: "each-time",
        while: [{ fact: TAKEN }, PRESENT],
        do: [
          { op: "add-to-drain", by: 1 },
          when(
            some(NEXT_BEARER),
            may("Pass it on", [
              { op: "pick", as: "heir", from: { cards: NEXT_BEARER } },
              { op: "remember", as: "quarry", of: { cards: { named: "heir" } } },
              { op: "attach", of: SELF, to: { named: "heir" }, way: 1 },
            ]),
          ),
        ],
      },
    ],
  },
  {
    id: "1_229",
    title: "Send A Detachment Down",
    side: "dark",
    type: "effect",
    subtype: "utinni",
    uniqueness: "unique",
    destiny: 4,
    deploy: 2,
    attach: [{ to: { ...TATOOINE_SITE, none: ["docking bay"] } }],
    effects: [
      sendsFor({ all: ["trooper"], at: DEATH_STAR_SITE }),
      { kind: "adjust", stat: "attrition", by: 1, at: { all: ["tatooine"] }, while: REACHED },
    ],
  },
  {
    id: "1_231",
    title: "Tactical Re-Call",
    side: "dark",
    type: "effect",
    subtype: "utinni",
    uniqueness: "unique",
    destiny: 4,
    deploy: 0,
    attach: [{ to: { ...YAVIN_SITE, at: { is: "away-from-battle" } } }],
    effects: [
      {
        kind: "action",
        name: "recall a warrior",
        when: ["battle-decided"],
        while: [{ during: "victory" }],
        do: [{ op: "deploy-this" }],
      },
      sendsFor({ all: ["warrior"], state: ["in-battle"] }),
      modify(QUARRY, { power: -2, forfeit: -2 }, AT_LARGE),
      modify({ ...QUARRY, all: ["leia"] }, { power: -1, forfeit: -1 }, AT_LARGE),
      ENDS_WHEN_REACHED,
    ],
  },
];
