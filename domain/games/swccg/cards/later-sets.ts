import { aNewHope } from "./a-new-hope/set.ts";
import type { CardSet } from "./format.ts";
import { premiere } from "./premiere/set.ts";
import { premium } from "./premium/set.ts";
import { cloudCitySectors, dagobahSectors } from "./sectors.ts";

/** The cards that came with rules version 2. Those of these sets that version 1 had are in `core/`. */
export const laterSets: readonly CardSet[] = [
  premiere,
  aNewHope,
  premium,
  { name: "Dagobah", official: "later", cards: dagobahSectors },
  { name: "Cloud City", official: "later", cards: cloudCitySectors },
];
