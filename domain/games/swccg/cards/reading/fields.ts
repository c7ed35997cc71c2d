import * as z from "zod";
import type { ZodType } from "zod";

export const LIMITS = {
  cards: 100,
  title: 60,
  tag: 60,
  tags: 8,
  effects: 8,
  conditions: 6,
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

export const whole = (least: number, most = LIMITS.number): z.ZodInt => z.int().min(least).max(most);
export const list = <Item extends ZodType>(item: Item, most: number): z.ZodArray<Item> =>
  z.array(item).min(1).max(most);
export const tag = (): z.ZodString => plainText(LIMITS.tag).toLowerCase();

export const yes = (): z.ZodOptional<z.ZodBoolean> => z.boolean().optional();
export const halves = (most: number): z.ZodNumber => z.number().min(0).max(most).multipleOf(0.5);
export const name = (): z.ZodString =>
  z.string().regex(/^[a-z][a-z ]{0,39}$/, "Must be 1 to 40 of a-z and spaces");
