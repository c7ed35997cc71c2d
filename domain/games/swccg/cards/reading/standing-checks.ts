import { changesCostsAlone, type StandingEffect } from "../effects.ts";
import type { Check } from "./check.ts";
import { partsOf } from "./mentions.ts";

/** The moments that the cards on the table show by themselves. */
const STEADY_MOMENTS: readonly unknown[] = ["battle", "no-battle", "before-battles"];

/** A standing effect is worked out once for each arrangement of the table, and none may rest on another. */
export function standingChecks(effect: StandingEffect): Check[] {
  const parts = partsOf(effect);
  // No value rests on a cost, so a cost may rest on power.
  const priced = effect.kind === "modify" && changesCostsAlone(effect) ? partsOf(effect.per) : [];
  const readsValue = parts.some(
    (part) =>
      "stat" in part &&
      "of" in part &&
      (part.highest === true ||
        !(part.stat === "ability" || (part.stat === "power" && priced.includes(part)))),
  );
  return [
    [parts.some((part) => "size" in part || "figure" in part), "only an action can read a pile or a figure"],
    [readsValue, "a standing effect reads no value but total ability, or total power for a cost"],
    [
      parts.some((part) => "during" in part && !STEADY_MOMENTS.includes(part.during)),
      `in a standing effect, "during" is one of ${STEADY_MOMENTS.join(", ")}`,
    ],
    ...["mobile", "arriving"].map((name): Check => [
      parts.some(({ state }) => Array.isArray(state) && state.includes(name)),
      `only an action can read the state "${name}"`,
    ]),
    [parts.some((part) => "walksTo" in part), `only an action can read "walksTo"`],
    [parts.some((part) => "roomFor" in part), `only an action can read "roomFor"`],
    [
      effect.kind === "adjust" && effect.stat === "generation" && effect.at !== undefined,
      `generation has no "at"`,
    ],
    [
      effect.kind === "immunity" && effect.below !== undefined && effect.exactly !== undefined,
      `an immunity has "below" or "exactly", not both`,
    ],
  ];
}
