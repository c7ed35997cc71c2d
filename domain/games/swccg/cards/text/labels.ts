import type { Operation } from "../operations.ts";
import type { PoolCard } from "../pool.ts";
import type { Traits } from "../selection.ts";
import { lexiconOf } from "./lexicon.ts";
import { bare, nounOf } from "./nouns.ts";
import { simplified } from "./simplify.ts";
import { inlineText } from "./steps.ts";

// The few words that options and the log need. `cards` are those of the match.

/** `target` is what to call the action's target. */
export function describeOperations(
  cards: readonly PoolCard[],
  operations: readonly Operation[],
  target: string,
): string {
  const action = simplified({ kind: "action", when: [], do: operations });
  return inlineText({ lexicon: lexiconOf(cards), names: new Map([["target", { text: target }]]) }, action.do);
}

export function describeTraits(cards: readonly PoolCard[], traits: Traits): string {
  return bare(nounOf(lexiconOf(cards), traits));
}
