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
} from "../effects.ts";
import { COMPARISONS, MOMENTS } from "../selection.ts";
import { LIMITS, list, name, plainText, tag, whole, yes } from "./fields.ts";
import { operationsSchema, type Words } from "./operation-schema.ts";
import { type Parts, valueSchema } from "./selection-schema.ts";

export function effectSchemas(parts: Parts): [ZodType<StandingEffect>, ZodType<Effect>, Words["conditions"]] {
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
