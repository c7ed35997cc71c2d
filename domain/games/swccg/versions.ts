/** The rules version in which each change first holds. A match keeps the version that it began with. */
const CHANGES = {
  /** Rule 2.3. */
  "sectors-are-covered": 2,
  /** Rule 3.2. */
  "one-drain-a-card": 2,
  /** Rule 4.4. */
  "no-transfer-through-a-hull": 2,
  /** Rule 6.9. */
  "cargo-crosses": 2,
  /** Rule 7.1. */
  "cancelled-is-lost": 2,
  /** Rule 7.2. */
  "untimed-in-either-turn": 2,
  /** Rule 7.4: a player is asked whatever their hand holds, and may pass for longer. */
  "asked-whatever-is-held": 2,
  /** A loss is reduced at the question that asks for it, and not in a window before it. */
  "loss-is-one-question": 2,
  /** Rule 7.7: the other player is waited for once in the control phase, at its end. */
  "one-wait-for-drains": 2,
  "last-card-goes-last": 2,
  "draws-by-agreement": 2,
  /** Cards act when something happens, and deploy on or target cards that are no character or starship. */
  "whole-card-language": 2,
  "public-decks": 2,
  /** Rule 4.8. */
  "persona-replacement": 2,
} as const;

export type Change = keyof typeof CHANGES;
export type RulesVersion = 1 | 2;

export function versionHas(version: RulesVersion, change: Change): boolean {
  return version >= CHANGES[change];
}
