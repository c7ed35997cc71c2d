import * as z from "zod";
import type { ZodType } from "zod";
import {
  CARD_STATS,
  type Effect,
  FLAGS,
  SIDE_RULES,
  SIDE_STATS,
  type StandingEffect,
  TIMINGS,
} from "./effects.ts";
import { type Card, CARD_RULES } from "./format.ts";
import { AFFLICTIONS, DURATIONS, type Operation, PICKINGS, SET_PIECES } from "./operations.ts";
import {
  CARD_PILES,
  COMPARISONS,
  type Condition,
  type Count,
  FIGURES,
  KINSHIPS,
  MEASURES,
  MOMENTS,
  type Place,
  RELATIONS,
  type Selector,
  STATES,
  SWAYS,
  type Traits,
  type Value,
} from "./selection.ts";

export const LIMITS = {
  cards: 100,
  title: 60,
  tag: 60,
  tags: 8,
  effects: 8,
  conditions: 4,
  operations: 8,
  /** Of `if`, `choose` and `each` within each other. */
  branching: 3,
  options: 6,
  number: 20,
};

/** No controls (but for the joiner within an emoji), no line breaks, and neither `#` nor braces, which mean something in labels. */
const PLAIN_TEXT = /^(?:[^\p{C}\p{Zl}\p{Zp}#{}<>]|(?<=\p{Extended_Pictographic}.?)\u200D)*$/u;

export function plainText(longest: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.normalize("NFC").replace(/\p{Zs}+/gu, " "))
    .trim()
    .min(1)
    .max(longest)
    .regex(PLAIN_TEXT, "Must not hold control characters or any of # { } < >");
}

const whole = (least: number, most = LIMITS.number): z.ZodInt => z.int().min(least).max(most);
const list = <Item extends ZodType>(item: Item, most: number): z.ZodArray<Item> =>
  z.array(item).min(1).max(most);
const tag = (): z.ZodString => plainText(LIMITS.tag).toLowerCase();

const yes = (): z.ZodOptional<z.ZodBoolean> => z.boolean().optional();
const halves = (most: number): z.ZodNumber => z.number().min(0).max(most).multipleOf(0.5);
const name = (): z.ZodString => z.string().regex(/^[a-z][a-z ]{0,39}$/, "Must be 1 to 40 of a-z and spaces");

interface Parts {
  readonly traits: ZodType<Traits>;
  readonly place: ZodType<Place>;
  readonly selector: ZodType<Selector>;
  readonly count: ZodType<Count>;
}

/** No schema here is recursive: each level of nesting is built from the one below, which bounds it. */
function selectorSchemas(): Parts {
  const party = z.enum(["own", "opponent"]);
  const tags = list(tag(), LIMITS.tags);
  const traits = z
    .strictObject({
      side: party,
      all: tags,
      any: tags,
      none: tags,
      minAbility: whole(0),
      maxAbility: whole(0),
      titled: tag(),
    })
    .partial();
  const place = traits.extend({
    is: z.enum(RELATIONS).optional(),
    named: name().optional(),
    occupiedBy: party.optional(),
    parsec: whole(0).optional(),
    controlledBy: party.optional(),
    unoccupiedBy: party.optional(),
    holds: traits.optional(),
    planetHas: traits.optional(),
    planetHolds: traits.optional(),
  });
  const selector = traits.extend({
    is: z.enum(KINSHIPS).optional(),
    from: name().optional(),
    at: place.optional(),
    state: list(z.enum(STATES), 4).optional(),
    named: name().optional(),
    carrying: traits.optional(),
    on: traits.optional(),
    presentWith: traits.optional(),
    noted: name().optional(),
    pilotedBy: traits.optional(),
    lacking: traits.optional(),
    soughtBy: traits.optional(),
    inactive: yes(),
  });
  const count = z.union([z.strictObject({ cards: selector }), z.strictObject({ locations: place })]);
  return { traits, place, selector, count };
}

/** Arithmetic nests two deep. */
function valueSchema({ place, selector, count }: Parts): ZodType<Value> {
  const party = z.enum(["own", "opponent"]);
  const simple = [
    whole(-LIMITS.number),
    name(),
    count,
    z.strictObject({ stat: z.enum(MEASURES), of: selector, highest: z.boolean().optional() }),
    z.strictObject({ size: z.enum(CARD_PILES), whose: party }),
    z.strictObject({ figure: z.enum(FIGURES), whose: party.optional() }),
    z.strictObject({ icons: z.enum(["light", "dark"]), at: place }),
    z.strictObject({ printed: whole(0) }),
    z.strictObject({ parsec: place }),
    z.strictObject({ stacked: selector }),
    z.strictObject({ swayed: z.enum(SWAYS) }),
  ] as const;
  const over = (inner: ZodType<Value>): ZodType<Value> => {
    const terms = list(inner, 4);
    return z.union([
      ...simple,
      z.strictObject({ sum: terms }),
      z.strictObject({ product: terms }),
      z.strictObject({ least: terms }),
      z.strictObject({ gap: z.tuple([inner, inner]) }),
    ]);
  };
  return over(over(z.union(simple)));
}

interface Words extends Parts {
  readonly value: ZodType<Value>;
  readonly conditions: ZodType<readonly Condition[]>;
}

function operationsSchema(
  { traits, place, selector, count, value, conditions }: Words,
  standing: ZodType<StandingEffect>,
): ZodType<readonly Operation[]> {
  const party = z.enum(["own", "opponent"]);
  const [of, who, pile] = [selector.optional(), party.optional(), z.enum(CARD_PILES)];
  const op = <Name extends string, Fields extends z.ZodRawShape>(
    names: readonly Name[],
    fields: Fields,
  ): z.ZodObject<{ op: z.ZodLiteral<Name> } & Fields, z.core.$strict> =>
    z.strictObject({ op: z.literal(names), ...fields });
  const simple = [
    op(["boost"], { stat: z.enum(CARD_STATS).exclude(["deploy-cost"]), by: whole(-LIMITS.number), of }),
    op(["bar", "return-to-hand", "exclude", "bench", "hit", "restore", "forfeit"], { of }),
    op(["go-undercover", "break-cover", "disarm", "drive-off", "move-away"], { of }),
    op(["afflict", "cure"], { what: z.enum(AFFLICTIONS), of }),
    op(["lose-card"], { to: z.enum(["used", "out", "stack"]).optional(), of }),
    op(["steal"], { by: who, thief: name().optional(), toHand: yes(), of }),
    op(["capture"], { by: who, of }),
    op(["release"], { to: name().optional(), of }),
    op(["transport"], { to: name(), regular: yes(), of }),
    op(["attach"], { to: selector, way: whole(0, 2).optional(), of }),
    op(["fire-together", "overlook"], { of: selector }),
    op(["test-ability"], {}),
    op(["fire"], { adding: whole(1, 5).optional(), seekers: whole(0).optional() }),
    op(["relocate"], { to: place }),
    op(["add-draws", "add-to-drain"], { by: whole(1, 5) }),
    op(["add-to-destiny", "add-to-shot"], { by: whole(-5, 5) }),
    op(["multiply-damage"], { by: value, onlyOpponents: yes() }),
    op(["set-battle-destiny"], { whose: party, to: value }),
    op(["close-battle"], { to: traits }),
    op(["start-battle"], { among: list(selector, 2), draws: whole(1, 5).optional() }),
    op(
      ["cancel", "redraw", "reduce-loss", "cancel-damage", "cancel-battle", "retarget", "grab", "instead"],
      {},
    ),
    op(["raise-loss"], { by: value }),
    op(["sway"], { how: z.enum(SWAYS), by: value }),
    op(["spend-interrupt"], { to: z.enum(["used", "lost"]) }),
    op(["lose-force"], { who: party, amount: value, per: count.optional() }),
    op(["borrow", "deploy-revealed"], { amount: value }),
    op(["retrieve"], { who, amount: value, cards: traits.optional() }),
    op(["deploy-from-reserve"], { cards: traits, here: yes() }),
    op(["deploy-from"], { pile: z.enum(["hand", "stack"]), cards: traits, free: yes() }),
    op(["deploy-this"], { here: yes() }),
    op(["peek"], { whose: who, amount: value }),
    op(["shuffle"], { whose: who, pile: pile.optional() }),
    op(["look"], { whose: party, pile }),
    op(["reveal"], { cards: traits, as: name() }),
    op(["shuffle-a-pile", "recycle-hand", "guess-card", "ask-about-hand", "insert", "revive"], {}),
    op(["move-cards"], {
      whose: party,
      from: z.enum([...CARD_PILES, "stack"]),
      to: z.enum([...CARD_PILES, "stack", "out"]),
      on: of,
      into: who,
      which: z.enum(PICKINGS),
      amount: value.optional(),
      cards: traits.optional(),
      destiny: value.optional(),
      optional: yes(),
      as: name().optional(),
    }),
    op(["procedure"], { name: z.enum(SET_PIECES) }),
    op(["draw-destiny"], {
      as: name(),
      who,
      count: value.optional(),
      matching: value.optional(),
      ifFailed: whole(-1).optional(),
      against: selector.optional(),
    }),
    op(["let"], { as: name(), value }),
    op(["number"], { as: name(), least: whole(0), most: value }),
    op(["pick"], {
      as: name(),
      from: count,
      while: conditions.optional(),
      who,
      upTo: value.optional(),
      count: value.optional(),
    }),
    op(["remember"], { as: name(), of: count.optional(), value: value.optional(), forGame: yes() }),
    op(["lasting"], { until: z.enum(DURATIONS), effect: standing }),
    op(["note"], { text: name() }),
    op(["await-responses"], {}),
  ] as const;
  let operation: ZodType<Operation> = z.discriminatedUnion("op", simple);
  for (let depth = 0; depth < LIMITS.branching; depth++) {
    const inner = list(operation, LIMITS.operations);
    const branch = z.strictObject({
      label: plainText(LIMITS.title).optional(),
      while: conditions.optional(),
      do: z.array(operation).max(LIMITS.operations),
    });
    operation = z.discriminatedUnion("op", [
      ...simple,
      op(["if"], { while: conditions, then: inner, else: inner.optional() }),
      op(["choose"], { who, options: list(branch, LIMITS.options) }),
      op(["each"], { as: name(), of: selector, do: inner }),
    ]);
  }
  return list(operation, LIMITS.operations);
}

function effectSchemas(parts: Parts): [ZodType<StandingEffect>, ZodType<Effect>, Words["conditions"]] {
  const { traits, place, selector, count } = parts;
  const change = whole(-LIMITS.number);
  const value = valueSchema(parts);
  const condition = z.union([
    z.strictObject({ some: count, atLeast: whole(1).optional() }),
    z.strictObject({ no: count }),
    z.strictObject({ either: list(count, LIMITS.conditions) }),
    z.strictObject({ fewer: count, than: count }),
    z.strictObject({ compare: z.tuple([value, z.enum(COMPARISONS), value]) }),
    z.strictObject({ during: z.enum(MOMENTS) }),
    z.strictObject({ fact: name(), not: yes() }),
  ]);
  const conditions = list(condition, LIMITS.conditions);
  const base = z.strictObject({
    for: z.enum(["light", "dark"]).optional(),
    while: conditions.optional(),
    undercover: yes(),
    dormant: yes(),
  });
  const per = value.optional();
  const changes = z
    .partialRecord(z.enum(CARD_STATS), change)
    .refine((by) => Object.keys(by).length > 0, "Must change something");
  const kinds = [
    base.extend({ kind: z.literal("modify"), of: selector, by: changes, per }),
    base.extend({
      kind: z.literal("adjust"),
      stat: z.enum(SIDE_STATS),
      by: change,
      at: place.optional(),
      per,
      whose: z.enum(["own", "opponent"]).optional(),
      cumulative: yes(),
    }),
    base.extend({
      kind: z.literal("reset"),
      of: selector,
      stats: list(z.enum(CARD_STATS).exclude(["deploy-cost"]), 4),
      to: value,
    }),
    base.extend({ kind: z.literal("protect"), of: selector, from: list(tag(), LIMITS.tags) }),
    base.extend({
      kind: z.literal("rule"),
      rule: z.enum(SIDE_RULES),
      whose: z.enum(["own", "opponent"]).optional(),
      at: place.optional(),
    }),
    base.extend({
      kind: z.literal("immunity"),
      of: selector,
      below: whole(1).optional(),
      exactly: whole(1).optional(),
    }),
    base.extend({ kind: z.literal("flag"), of: selector, flag: z.enum(FLAGS), at: place.optional() }),
    base.extend({
      kind: z.literal("deploy-react"),
      cards: z.enum(["self", "any"]),
      only: traits.optional(),
      to: place,
      discount: whole(0).optional(),
      free: z.boolean().optional(),
    }),
  ] as const;
  const standing = z.discriminatedUnion("kind", kinds);
  const action = base.extend({
    kind: z.literal("action"),
    name: plainText(LIMITS.title).optional(),
    when: list(z.enum(TIMINGS), 4),
    where: place.optional(),
    about: selector.optional(),
    mandatory: z.boolean().optional(),
    cost: value.optional(),
    limit: z.enum(["game", "battle", "each-time"]).optional(),
    who: z.enum(["opponent", "either"]).optional(),
    times: value.optional(),
    pile: z.enum(["used", "lost"]).optional(),
    immuneTo: list(tag(), LIMITS.tags).optional(),
    target: selector.optional(),
    do: operationsSchema({ ...parts, value, conditions }, standing),
  });
  return [standing, z.discriminatedUnion("kind", [...kinds, action]), conditions];
}

function buildCardSchema(): ZodType<Card> {
  const parts = selectorSchemas();
  const { traits, place, selector } = parts;
  const [standing, effect, conditions] = effectSchemas(parts);
  const value = whole(0);
  const bySide = (most: number): ZodType<{ light: number; dark: number }> =>
    z.strictObject({ light: whole(0, most), dark: whole(0, most) });
  const icons = [
    "pilot",
    "warrior",
    "nav computer",
    "scomp link",
    "interior",
    "exterior",
    "planet",
    "space",
    "mobile",
    "vehicle site",
    "grabber",
  ];
  const card = z.strictObject({
    id: z.string().regex(/^[a-z0-9][a-z0-9_-]{0,23}$/, "Must be 1 to 24 of a-z 0-9 _ -"),
    title: plainText(LIMITS.title),
    side: z.enum(["light", "dark"]),
    uniqueness: z
      .enum(["unique", "limit 2", "limit 3", "limit 3 per system", "limit 1 per system"])
      .optional(),
    icons: z.array(z.enum(icons)).max(LIMITS.tags).optional(),
    keywords: z.array(tag()).max(LIMITS.tags).optional(),
    rules: list(z.enum(CARD_RULES), 4).optional(),
    immuneTo: list(tag(), LIMITS.tags).optional(),
    effects: z.array(effect).max(LIMITS.effects).optional(),
    deployIf: conditions.optional(),
    stack: z.strictObject({ faceUp: yes(), goesTo: z.literal("used").optional() }).optional(),
  });
  const deployed = card.extend({
    destiny: z.number().min(0).max(7),
    otherDestiny: whole(0, 7).optional(),
    deploy: value,
    persona: tag().optional(),
  });
  const unit = deployed.extend({
    power: value,
    forfeit: halves(LIMITS.number),
    armor: value.optional(),
    deploysTo: place.optional(),
    staysAt: place.optional(),
  });
  const attachment = z.strictObject({
    to: selector,
    later: yes(),
    strips: z.enum(["nav computer", "permanent pilot"]).optional(),
    grants: tag().optional(),
    turns: z.boolean().optional(),
    addsIcons: bySide(3).optional(),
    expands: z.boolean().optional(),
    silences: z.boolean().optional(),
    effects: z.array(standing).max(LIMITS.operations).optional(),
  });
  const equipment = deployed.extend({
    subtype: z.enum(["character", "droid", "starship", "vehicle", "weapon", "site", "automated"]),
    attach: list(attachment, 3),
    defense: value.optional(),
    capacity: z.strictObject({ passenger: value }).optional(),
    carries: traits.optional(),
  });
  const bonus = z.strictObject({ by: whole(-LIMITS.number), against: traits.optional() });
  const seats = {
    pilot: value,
    passenger: value,
    pilotOrPassenger: value,
    astromech: value,
    driver: value,
    vehicle: value,
  };
  const capacity = z
    .strictObject({ ...seats, cargo: z.strictObject({ count: value, of: tag() }) })
    .partial()
    .optional();
  return z.discriminatedUnion("type", [
    card.extend({
      type: z.literal("location"),
      subtype: z.enum(["system", "sector", "site"]),
      planet: plainText(LIMITS.title).optional(),
      parsec: value.optional(),
      cloud: z.enum(["sky", "city"]).optional(),
      hyperspeed: whole(1, 3).optional(),
      forceIcons: bySide(3),
      transit: bySide(LIMITS.number).optional(),
      inside: traits.optional(),
    }),
    unit.extend({
      type: z.literal("character"),
      subtype: z.enum(["rebel", "imperial", "alien", "droid", "alien/rebel", "alien/imperial"]),
      ability: halves(7),
      capacity: z.strictObject({ weapons: value }).optional(),
      landspeed: whole(1, 7).optional(),
      neverAboard: traits.optional(),
    }),
    unit.extend({
      type: z.literal("starship"),
      subtype: z.enum(["starfighter", "capital"]),
      maneuver: value.optional(),
      hyperspeed: value.optional(),
      pilotPersona: tag().optional(),
      permanentPilot: whole(0, 7).optional(),
      capacity,
    }),
    unit.extend({
      type: z.literal("vehicle"),
      subtype: z.enum(["transport", "shuttle", "creature"]),
      maneuver: value.optional(),
      landspeed: whole(1, 7),
      ability: halves(7).optional(),
      permanentPilot: whole(0, 7).optional(),
      ferries: whole(1, 7).optional(),
      capacity,
    }),
    unit.extend({ type: z.literal("creature"), subtype: tag().optional(), defense: value }),
    equipment.extend({
      type: z.literal("weapon"),
      fire: z
        .strictObject({
          cost: value,
          draws: whole(1, 3),
          only: traits.optional(),
          add: list(bonus, 3).optional(),
          at: list(z.enum(["character", "creature", "vehicle", "starship"]), 4).optional(),
          seekers: value.optional(),
          early: yes(),
          harmless: yes(),
          repeats: whole(1).optional(),
        })
        .optional(),
    }),
    equipment.extend({ type: z.literal("device") }),
    deployed.extend({
      type: z.literal("effect"),
      subtype: z.enum(["utinni", "immediate"]).optional(),
      attach: list(attachment, 3).optional(),
    }),
    card.extend({
      type: z.literal("epic event"),
      destiny: whole(0, 7),
      deploy: value.optional(),
      attach: list(attachment, 3).optional(),
    }),
    card.extend({
      type: z.literal("interrupt"),
      subtype: z.enum(["used", "lost", "used or lost"]),
      attach: list(attachment, 1).optional(),
      destiny: whole(0, 7),
    }),
  ]);
}

let built: ZodType<Card> | undefined;

/** Built on first use: most cold starts never see a card set. */
export function cardSchema(): ZodType<Card> {
  return (built ??= buildCardSchema());
}
