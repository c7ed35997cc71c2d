import * as z from "zod";

/** Any other text would sort somewhere too, and quietly give a page that nobody asked for. */
function cursorLike(shape: RegExp): z.ZodOptional<z.ZodString> {
  return z
    .string()
    .regex(shape, "Pass the `next` of the page before")
    .optional()
    .describe("The `next` of the page before.");
}

/** The `after` of each kind of list. */
export const CURSORS = {
  match: cursorLike(/^m[0-9a-z]{19}$/),
  tournament: cursorLike(/^t[0-9a-z]{19}$/),
  ending: cursorLike(/^\d{4}-\d\d-\d\dT[\d:.]{12}Z_m[0-9a-z]{19}$/),
  rating: cursorLike(/^[\d.]{13}:p[0-9a-f]{16}$/),
};
