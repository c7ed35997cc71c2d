import { aNewHope } from "./a-new-hope/set.ts";
import { type Card, CARD_RULES, type CardSet } from "./format.ts";
import { premiere } from "./premiere/set.ts";
import { premium } from "./premium/set.ts";
import { cloudCitySectors, dagobahSectors } from "./sectors.ts";

/** Our own cards list their rules among their keywords. */
function withRules(card: Card): Card {
  const rules = CARD_RULES.filter((rule) => card.keywords?.includes(rule));
  return rules.length > 0 ? { ...card, rules } : card;
}

/** The cards that came with rules version 2. Those of these sets that version 1 had are in `core/`. */
const sets: readonly CardSet[] = [
  premiere,
  aNewHope,
  premium,
  { name: "Dagobah", official: "later", cards: dagobahSectors },
  { name: "Cloud City", official: "later", cards: cloudCitySectors },
];

export const laterSets = sets.map((set): CardSet => ({ ...set, cards: set.cards.map(withRules) }));
