import type { CardRule } from "../format.ts";

/** What the core rules make of a keyword. */
export const CORE_KEYWORDS: Readonly<Record<string, string>> = {
  asteroid:
    "In each player's control phase, their opponent draws destiny against each of their starships here, adding 1 for each other asteroid sector of this system. The ship is lost if the total is more than its armor and maneuver, or if the card drawn is an asteroid sector.",
  spy: "As a spy, it needs no Force icon or presence to deploy.",
  tie: "Lands only at docking bays.",
  "ship-docking": "Can dock with another starship.",
};

export const CARD_RULE_TEXTS: Readonly<Record<CardRule, string>> = {
  pair: "Is never alone, and can use two weapons a turn.",
  "deploys anywhere": "Needs no Force icon or presence to deploy.",
  "open to both": "Neither side needs a Force icon or presence to deploy here.",
  "light goes first": "If this is a starting location, Light takes the first turn.",
  "fires from orbit": "Also fires in a battle at a system that its host orbits.",
  dejarik: "Can instead deploy to a holosite, as a dejarik.",
  holosite:
    "Only dejariks deploy here, and they need no Force icon or presence. Each has its destiny as its cost, power, ability and forfeit, and cannot move.",
  prison: "Captives can be imprisoned here.",
  enclosed: "It is enclosed: those aboard are inside it, as on a starship.",
  drives: "Can drive a vehicle.",
  roams: "Walks and takes docking bay transits like a character.",
  seeker: "Moves like an undercover spy.",
  squadron: "Counts as three starfighters for weapons, cargo and the trench.",
  trench: "Starfighters come here only in an Attack Run, and only cards that name the trench deploy here.",
  gate: "Between its two sites, it stops characters whose power and ability total 4 or less, and all vehicles but those made for interior sites. It can be shot from either site.",
  "bluff rules":
    "Once in each of their turns, its owner may put a card from their hand face down here. Each such card adds 1 to their Force drain here. After the owner's deploy phase, the other player may call those cards: a character or vehicle then deploys here for free, and for any other card the owner loses it and 2 Force.",
};
