import type { Action, StandingEffect } from "../effects.ts";
import type { Attachment } from "../format.ts";
import type { Operation } from "../operations.ts";
import type { Condition, Place, Selector } from "../selection.ts";
import { asSoonAs, HERE, lose, no, opposing, SELF, some, TARGET } from "../shorthand.ts";

export const QUARRY: Selector = { named: "quarry" };

/** An Utinni Effect does nothing while its target is a captive. */
export const AT_LARGE: Condition = no({ ...QUARRY, state: ["captive"] });
/** Its target has come to it, and not as a captive. */
export const ARRIVED: Condition[] = [some({ ...QUARRY, at: HERE }), AT_LARGE];

export const REACHED: Condition[] = [...ARRIVED, no({ ...QUARRY, state: ["undercover"] })];

export const OFF_THE_DEATH_STAR: Place = { none: ["death star site"] };

export const TAKEN = "it has been picked up";

export function sendsFor(target: Selector, ...more: Operation[]): Action {
  return {
    kind: "action",
    when: ["deployed"],
    target,
    do: [{ op: "remember", as: "quarry", of: { cards: TARGET } }, ...more],
  };
}

/** Its target picks it up, and it then works by its second attachment. */
export const PICKED_UP: Action = asSoonAs(
  [...REACHED, { fact: TAKEN, not: true }],
  { op: "remember", as: TAKEN },
  { op: "attach", of: SELF, to: QUARRY, way: 1 },
);

export function carried(to: Selector, ...effects: StandingEffect[]): Attachment[] {
  return [{ to }, { to: { all: ["character"] }, later: true, effects }];
}

export const ENDS_WHEN_REACHED: Action = asSoonAs(REACHED, lose(SELF));

export const DETAINED: Selector = {
  all: ["character"],
  at: { all: ["death star: detention block corridor"] },
  state: ["captive"],
};

export const STATION: Place = { all: ["death star", "system"] };

/** Those aboard a captured starship are not captives. */
export const CAPTIVE: Selector = {
  ...opposing("character"),
  state: ["captive"],
  on: { none: ["starship", "vehicle"] },
};
