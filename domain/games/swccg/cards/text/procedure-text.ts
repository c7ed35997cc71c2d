import type { SET_PIECES } from "../operations.ts";

const DEFENCE = "the number of sites at Yavin 4 or at Hoth, whichever has more";

/** The rules of the few cards that are no sequence of operations, a sentence at a time. */
export const PROCEDURE_TEXTS: Record<(typeof SET_PIECES)[number], readonly string[]> = {
  "attack-run": [
    "move up to 3 piloted starfighters from the Death Star system into the trench as their regular move, led by one with Proton Torpedoes",
    "your opponent may follow with up to 3 TIEs, and their weapons there can fire at the wingmen, and at the leader once those are gone",
    "a wingman with Proton Torpedoes takes over from a lost leader",
    "if a leader is left, draw 2 destiny",
    `add the ability of its best pilot (or 3 instead, if it has a Targeting Computer) and ${DEFENCE}, and subtract the ability of the best TIE pilot there`,
    "all the ships then leave the trench",
    "a total above 15 blows the Death Star away with its sites, and Dark loses 2 Force for each Dark Force icon at that system and its sites",
  ],
  "primary-ignition": [
    "fire your Superlaser at the planet that the Death Star orbits, for 1 Force for each site of that planet",
    "draw destiny, and add 1 for each Death Star site that your opponent does not occupy",
    "subtract the number of sites at that planet, at Yavin 4 or at Hoth, whichever has most",
    "a total above 8 blows the planet away with its sites and clouds",
    "if it was Yavin 4 or Hoth, Light loses 2 Force for each Light Force icon at that system and its sites",
  ],
  "rearrange-sites": ["put the Death Star's interior sites in any order"],
};
