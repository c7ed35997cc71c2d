import { cursorParameter } from "../fields.ts";

/**
 * Any other text would sort somewhere too, and quietly give a page that nobody asked for. A cursor is opaque to
 * clients, so its shape is checked but not published.
 */
function cursorLike(shape: RegExp): typeof cursorParameter {
  return cursorParameter.refine(
    (cursor) => cursor === undefined || shape.test(cursor),
    "Pass the `next` of the page before",
  );
}

/** The `after` of each kind of list. */
export const CURSORS = {
  match: cursorLike(/^m[0-9a-z]{19}$/),
  tournament: cursorLike(/^t[0-9a-z]{19}$/),
  ending: cursorLike(/^\d{4}-\d\d-\d\dT[\d:.]{12}Z_m[0-9a-z]{19}$/),
  rating: cursorLike(/^[\d.]{13}:p[0-9a-f]{16}$/),
};
