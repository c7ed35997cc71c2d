import * as z from "zod";
import type { ZodType } from "zod";
import {
  CARD_PILES,
  type Count,
  FIGURES,
  KINSHIPS,
  MEASURES,
  type Place,
  RELATIONS,
  type Selector,
  STATES,
  SWAYS,
  type Traits,
  type Value,
} from "../selection.ts";
import { LIMITS, list, name, tag, whole, yes } from "./fields.ts";

export interface Parts {
  readonly traits: ZodType<Traits>;
  readonly place: ZodType<Place>;
  readonly selector: ZodType<Selector>;
  readonly count: ZodType<Count>;
}

/** No schema here is recursive: each level of nesting is built from the one below, which bounds it. */
export function selectorSchemas(): Parts {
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
    night: yes(),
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
    walksTo: name().optional(),
    roomFor: name().optional(),
    inactive: yes(),
  });
  const count = z.union([z.strictObject({ cards: selector }), z.strictObject({ locations: place })]);
  return { traits, place, selector, count };
}

/** Arithmetic nests two deep. */
export function valueSchema({ place, selector, count }: Parts): ZodType<Value> {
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
