import { AT_A_SCOMP_LINK } from "./both-sides/equipment.ts";
import { triples } from "./both-sides/interrupts.ts";
import { AIR_COVER } from "./both-sides/locations.ts";
import type { Effect } from "./effects.ts";
import type { Card, CardId, CardSet, Shot } from "./format.ts";
import type { Place } from "./selection.ts";
import {
  asPilot,
  CHARACTERS,
  flag,
  forSide,
  GROUND_FORCES,
  HERE,
  IN_CONTROL,
  lose,
  modify,
  opposing,
  own,
  SELF,
  SITE,
  some,
  SUBJECT,
  VICTIM,
} from "./shorthand.ts";

// What version 2 gives back to cards of version 1, whose files stay as their matches know them.

type Revision = (card: Card) => Partial<Card>;

const adding =
  (...added: Effect[]): Revision =>
  ({ effects = [] }) => ({ effects: [...effects, ...added] });
const immuneTo =
  (title: string): Revision =>
  () => ({ immuneTo: [title] });

const firesAt =
  (at: Shot["at"]): Revision =>
  ({ fire }) => ({ fire: fire && { ...fire, at } });
const holdsVehicles =
  (vehicle: number): Revision =>
  ({ capacity }) => ({ capacity: { ...capacity, vehicle } });

const alsoA =
  (keyword: string): Revision =>
  ({ keywords = [] }) => ({ keywords: [...keywords, keyword] });
const coversItsSites: Revision = () => ({ effects: [AIR_COVER] });

/** A ship and the pilot who came with it are both barred. */
const barsAllThatCame: Revision = () => ({
  effects: [
    {
      kind: "action",
      when: ["opponent-deployment"],
      cost: 1,
      about: { any: ["character", "starship"] },
      do: [{ op: "bar", of: SUBJECT }],
    },
  ],
});

const repeatable: Revision = ({ effects = [] }) => ({
  effects: effects.map((effect) => ({ ...effect, limit: "each-time" })),
});

/** No site is related to an asteroid sector. */
const refuelsNearABay: Revision = ({ attach = [] }) => ({
  attach: attach.map(({ to }) => ({ to: { ...to, at: { ...to.at, none: ["asteroid"] } } })),
});

const IN_CLOUD_CITY: Place = { all: ["cloud city location"] };

const REVISIONS: Readonly<Partial<Record<CardId, Revision>>> = {
  "1_17": adding(
    modify(
      { all: ["rebel"], is: "beside" },
      { power: 1 },
      some({ ...SELF, at: { all: ["death star", "site"] } }),
    ),
  ),
  "1_19": adding(asPilot({ maneuver: 2 }, "red 5")),
  "1_24": alsoA("r-unit"),
  "1_192": alsoA("r-unit"),
  "2_99": (card) => ({
    ...alsoA("r-unit")(card),
    effects: card.effects?.map((effect) =>
      effect.kind === "action" ? { ...effect, while: [AT_A_SCOMP_LINK] } : effect,
    ),
  }),
  "1_127": coversItsSites,
  "1_135": coversItsSites,
  "1_289": coversItsSites,
  "1_66": repeatable,
  "1_228": repeatable,
  "1_36": refuelsNearABay,
  "1_203": refuelsNearABay,
  "1_64": immuneTo("alter"),
  "1_209": immuneTo("alter"),
  "1_221": immuneTo("alter"),
  "1_323": ({ attach = [] }) => ({
    attach: [...attach, { to: own("mobile", "system") }, { to: { all: ["site", "trench"] } }],
  }),
  "1_77": () => ({ effects: triples("you overestimate their chances") }),
  "1_105": barsAllThatCame,
  "1_249": barsAllThatCame,
  "1_106": ({ effects = [] }) => ({
    effects: effects.map((effect) => ({
      ...effect,
      do: [{ op: "retrieve", amount: "destiny", cards: { any: ["trooper", "y-wing"], none: ["imperial"] } }],
    })),
  }),
  "1_251": ({ effects = [] }) => ({
    effects: effects.map((effect) => ({
      ...effect,
      do: [
        { op: "retrieve", amount: "destiny", cards: { any: ["stormtrooper", "tie/ln"] }, mandatory: true },
      ],
    })),
  }),
  "4_9": () => ({ attach: [{ to: own("r-unit") }] }),
  "1_140": holdsVehicles(1),
  "1_302": holdsVehicles(2),
  "2_155": (card) => ({
    ...holdsVehicles(1)(card),
    effects: [{ kind: "adjust", stat: "battle-power", by: 1, at: AIR_COVER.at }],
  }),
  "1_152": firesAt(GROUND_FORCES),
  "1_154": (card) => ({
    ...firesAt(GROUND_FORCES)(card),
    attach: [...(card.attach ?? []), { to: own("han") }],
  }),
  "1_312": firesAt(GROUND_FORCES),
  "1_324": firesAt(CHARACTERS),
  "3_71": firesAt(CHARACTERS),
  "2_3": adding(flag({ ...own("vehicle"), at: SITE }, "salvaged-when-hit")),
  "4_12": () => ({ capacity: { passenger: 1 }, carries: { any: ["kabe", "jawa"] } }),
  "5_164": adding(
    forSide("light", modify({ ...own("vehicle"), at: IN_CLOUD_CITY }, { "deploy-cost": -1 }, IN_CONTROL)),
    forSide("dark", modify({ ...opposing("vehicle"), at: IN_CLOUD_CITY }, { "deploy-cost": 1 }, IN_CONTROL)),
  ),
  "6_82": ({ effects = [] }) => ({
    effects: effects.with(
      1,
      forSide("dark", modify({ all: ["gamorrean guard"], at: HERE }, { power: 1, forfeit: 1 })),
    ),
  }),
  "6_105": adding({
    kind: "action",
    name: "be lost to cancel the attack",
    when: ["creature-attack"],
    where: HERE,
    while: [some(VICTIM)],
    do: [lose(SELF), { op: "cancel" }],
  }),
  "6_162": immuneTo("revolution"),
  "6_171": immuneTo("revolution"),
};

export function revised(set: CardSet): CardSet {
  return { ...set, cards: set.cards.map((card) => ({ ...card, ...REVISIONS[card.id]?.(card) })) };
}
