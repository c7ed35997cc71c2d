import type { Action, CardStat, Effect, Flag, Modify, SideStat, StandingEffect, Timing } from "./effects.ts";
import type { Shot, Side } from "./format.ts";
import type { Duration, Operation } from "./operations.ts";
import {
  COMPARISONS,
  type Condition,
  type Count,
  type Party,
  type Place,
  type Selector,
  type Traits,
  type Value,
} from "./selection.ts";

// Abbreviations for the patterns that recur in our own sets. Each gives plain data in the card format.

type Changes = Partial<Record<CardStat, number>>;

export const HERE: Place = { is: "here" };
export const SELF: Selector = { is: "self" };
export const HOST: Selector = { is: "host" };
export const TATOOINE_SITE: Traits = { all: ["tatooine", "site"] };
export const IN_CONTROL: Condition = { some: { locations: { is: "here", controlledBy: "own" } } };
export const IN_BATTLE: Condition = { some: { cards: { is: "self", state: ["in-battle"] } } };

export function own(...tags: string[]): Selector {
  return { side: "own", all: tags };
}

export function ownHere(...tags: string[]): Selector {
  return { ...own(...tags), at: HERE };
}

export function some(cards: Selector): Condition {
  return { some: { cards } };
}

export function modify(of: Selector, by: Changes, ...conditions: Condition[]): Modify {
  return { kind: "modify", of, by, ...(conditions.length > 0 && { while: conditions }) };
}

export function flag(of: Selector, name: Flag): StandingEffect {
  return { kind: "flag", of, flag: name };
}

export function immuneBelow(below: number, of: Selector = SELF): StandingEffect {
  return { kind: "immunity", of, below };
}

export function asPilot(by: Changes, ship?: string): Modify {
  return modify({ is: "ship", ...(ship !== undefined && { all: [ship] }) }, by);
}

/** A pilot in their own ship: it handles better, and always draws battle destiny. */
export function aceOf(ship: string, maneuver: number): Effect[] {
  const isFlying = some({ is: "ship", all: [ship] });
  return [
    asPilot({ maneuver }, ship),
    { kind: "adjust", stat: "minimum-draws", by: 1, at: HERE, while: [isFlying] },
  ];
}

export function freeBeside(leader: string): StandingEffect {
  return flag(
    { is: "self", at: { all: ["site"], holds: { side: "own", all: [leader], minAbility: 3 } } },
    "deploys-free",
  );
}

export const STARFIGHTER_ASTROMECH = modify(
  { is: "carrier", all: ["starfighter"] },
  { power: 1, maneuver: 1, hyperspeed: 1 },
);

export const CALLS_FOR_HELP: StandingEffect = {
  kind: "deploy-react",
  cards: "any",
  to: { is: "here-or-adjacent" },
};

export const HOLDS_THE_SKY: Effect = {
  kind: "adjust",
  stat: "total-power",
  by: 1,
  at: { is: "same-planet", all: ["site"] },
  per: { cards: ownHere("starship") },
  while: [IN_CONTROL],
};

export const TARGET: Selector = { named: "target" };
export const PRESENT: Condition = some({ is: "self", state: ["present"] });
export const NIGHT: Place = { all: ["site"], night: true };

export function opposing(...tags: string[]): Selector {
  return { side: "opponent", all: tags };
}

export function no(cards: Selector): Condition {
  return { no: { cards } };
}

export function inBattle(cards: Selector): Condition {
  return some({ ...cards, state: ["in-battle"] });
}

export function compare(...comparison: Extract<Condition, { compare: unknown }>["compare"]): Condition {
  return { compare: comparison };
}

export function when(condition: Condition, ...then: Operation[]): Operation {
  return { op: "if", while: [condition], then };
}

export function may(label: string, operations: Operation[], who: Party = "own"): Operation {
  return {
    op: "choose",
    who,
    options: [
      { label, do: operations },
      { label: "Decline", do: [] },
    ],
  };
}

/** A location's effect for one side. */
export function forSide(side: Side, effect: Effect): Effect {
  return { ...effect, for: side };
}

export function adjustHere(stat: SideStat, by: number, ...conditions: Condition[]): StandingEffect {
  return { kind: "adjust", stat, by, at: HERE, ...(conditions.length > 0 && { while: conditions }) };
}

/** The side drains 1 more at a location that it controls. */
export function drainsMore(side: Side): Effect {
  return forSide(side, adjustHere("force-drain", 1, IN_CONTROL));
}

export function alwaysDraws(condition: Condition): StandingEffect {
  return adjustHere("minimum-draws", 1, condition);
}

/** An interrupt that adds battle destiny while these cards are in the battle. */
export function addsDraws(by: number, ...cards: Selector[]): Action {
  return {
    kind: "action",
    when: ["attacking", "defending"],
    while: cards.map(inBattle),
    do: [{ op: "add-draws", by }],
  };
}

export function takeFromReserve(...tags: string[]): Operation {
  return {
    op: "move-cards",
    whose: "own",
    from: "reserve",
    to: "hand",
    which: "chosen",
    cards: { all: tags },
  };
}

/** A card on the table that can fetch another for 1 Force. */
export function fetches(title: string): Action {
  return {
    kind: "action",
    name: `fetch ${title}`,
    when: ["any-time"],
    cost: 1,
    limit: "each-time",
    do: [takeFromReserve(title.toLowerCase())],
  };
}

export function retrieveAtRandom(whose: Party): Operation {
  return { op: "move-cards", whose, from: "lost", to: "used", which: "random" };
}

export function cancelsInterrupt(...titles: string[]): Action {
  return { kind: "action", when: ["opponent-interrupt"], about: { any: titles }, do: [{ op: "cancel" }] };
}

export const ADDS_TO_DRAIN: Action = {
  kind: "action",
  when: ["own-drain"],
  where: HERE,
  while: [PRESENT],
  do: [{ op: "add-to-drain", by: 1 }],
};

export const SITE: Place = { is: "here", all: ["site"] };

export const SPACE: Place = { any: ["system", "sector"] };

export const RELATED_SPACE: Place = { ...SPACE, is: "same-planet" };

export const DEATH_STAR_SITE: Traits = { all: ["death star", "site"] };

export const YAVIN_SITE: Traits = { all: ["yavin 4", "site"] };

export const IN_TRENCH: Place = { all: ["trench"] };

export const SUBJECT: Selector = { named: "subject" };

export const VICTIM: Selector = { named: "victim" };

export const JEDI: Selector = { ...own("character"), minAbility: 6 };

export const OTHER_MUSICIANS: Count = { cards: { is: "other", all: ["musician"], at: SITE } };

export const OWN_FORCE: Value = { figure: "usable-force" };

export const BATTLE_STARTS: Timing[] = ["own-battle", "opponent-battle"];

export const IN_WEAPONS_STEP: Timing[] = ["attacking", "defending"];

export const ANY_CONTROL: Timing[] = ["own-control", "opponent-control"];

export const CHARACTERS: Shot["at"] = ["character", "creature"];

export const GROUND_FORCES: Shot["at"] = ["character", "creature", "vehicle"];

export function presentHere(cards: Selector): Selector {
  return { ...cards, at: HERE, state: ["present"] };
}

export function hereIs(place: Place): Condition {
  return { some: { locations: { ...place, is: "here" } } };
}

export function statOf(stat: Extract<Value, { stat: unknown }>["stat"], of: Selector = TARGET): Value {
  return { stat, of };
}

export function lose(of: Selector): Operation {
  return { op: "lose-card", of };
}

export function lasts(until: Duration, effect: StandingEffect): Operation {
  return { op: "lasting", until, effect };
}

export function pay(amount: Value, whose: Party = "own"): Operation {
  return { op: "move-cards", whose, from: "force", to: "used", which: "top", amount };
}

export function activates(amount: Value, whose: Party = "own"): Operation {
  return { op: "move-cards", whose, from: "reserve", to: "force", which: "top", amount };
}

/** One destiny, named `draw`, and what follows if it compares so with a value. */
export function drawing(sign: (typeof COMPARISONS)[number], value: Value, ...then: Operation[]): Operation[] {
  return [{ op: "draw-destiny", as: "draw" }, when(compare("draw", sign, value), ...then)];
}

/** What a card does by itself as soon as the conditions hold. */
export function asSoonAs(conditions: Condition[], ...operations: Operation[]): Action {
  return { kind: "action", when: ["always"], while: conditions, do: operations };
}

export function onArrival(...operations: Operation[]): Action {
  return { kind: "action", when: ["deployed"], do: operations };
}

export function cancelsEffect(...titles: string[]): Action {
  return {
    kind: "action",
    when: ["any-time", "opponent-effect"],
    target: { all: ["effect"], any: titles },
    do: [{ op: "lose-card" }],
  };
}

/** The player's card is the only one of theirs in a battle that they did not start. */
export function defendsAlone(cards: Selector, by: number, where?: Place): Action {
  return {
    kind: "action",
    when: ["defending"],
    ...(where && { where }),
    while: [some({ ...cards, state: ["alone", "in-battle"] })],
    do: [{ op: "add-draws", by }],
  };
}

export const OUTGUNNED: Condition = compare({ figure: "total-power" }, "<", {
  figure: "total-power",
  whose: "opponent",
});
