import * as z from "zod";
import type { ZodType } from "zod";
import { CARD_STATS, type StandingEffect } from "../effects.ts";
import { AFFLICTIONS, DURATIONS, type Operation, PICKINGS, SET_PIECES } from "../operations.ts";
import { CARD_PILES, type Condition, SWAYS, type Value } from "../selection.ts";
import { LIMITS, list, name, plainText, whole, yes } from "./fields.ts";
import type { Parts } from "./selection-schema.ts";

export interface Words extends Parts {
  readonly value: ZodType<Value>;
  readonly conditions: ZodType<readonly Condition[]>;
}

export function operationsSchema(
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
    op(["lose-card"], { to: z.enum(["used", "out", "stack"]).optional(), outright: yes(), of }),
    op(["steal"], { by: who, thief: name().optional(), toHand: yes(), of }),
    op(["capture"], { by: who, of }),
    op(["release"], { to: name().optional(), of }),
    op(["transport"], { to: name(), regular: yes(), of }),
    op(["attach"], { to: selector, way: whole(0, 2).optional(), of }),
    op(["fire-together", "overlook"], { of: selector }),
    op(["test-ability", "react"], {}),
    op(["fire"], { adding: whole(1, 5).optional(), seekers: whole(0).optional() }),
    op(["relocate"], { to: place, walks: yes() }),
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
    op(["retrieve"], { who, amount: value, cards: traits.optional(), mandatory: yes() }),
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
      notActivated: yes(),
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
      atLeast: whole(2, 20).optional(),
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
