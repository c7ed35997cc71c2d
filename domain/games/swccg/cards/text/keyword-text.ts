import type { CardRule } from "../format.ts";

/** What the core rules make of a keyword. */
export const CORE_KEYWORDS: Readonly<Record<string, string>> = {
  asteroid:
    "In each player's control phase, their opponent draws destiny against each of their starships here, adding 1 for each other asteroid sector of this system. The ship is lost if the total is more than its armor and maneuver, or if the card drawn is an asteroid sector.",
  spy: "As a spy, it needs no Force icon or presence to deploy.",
  tie: "Lands only at docking bays.",
  "ship-docking": "Can dock with another starship.",
};

export const CREATURE_TEXTS = [
  "As a creature, it needs no Force icon or presence to deploy, and takes no part in battles.",
  "When your battle phase ends, it must attack a random non-droid character or creature vehicle here, of the side that you pick. It eats its prey if its ferocity plus destiny is more than the prey's power, and that power is its ferocity from then on.",
  "In their battle phase, a player's cards that are present can attack it for free, and kill it if their power is more than its ferocity plus destiny plus defense value.",
  "Those who fight it add a destiny if they have ability 4 or more. Two creatures that meet fight at once.",
];

export const CARD_RULE_TEXTS: Readonly<Record<CardRule, string>> = {
  pair: "Is never alone, and can use two weapons a turn.",
  "deploys anywhere": "Needs no Force icon or presence to deploy.",
  "open to both": "Neither side needs a Force icon or presence to deploy here.",
  "light goes first": "If this is a starting location, Light takes the first turn.",
  "fires from orbit": "Also fires in a battle at a system that its host orbits.",
  dejarik: "Can instead deploy to a holosite, as a dejarik.",
  holosite:
    "Only dejariks deploy here, and they need no Force icon or presence. Each has its destiny as its cost, power, ability and forfeit, has no effects, and cannot move.",
  prison: "Captives can be imprisoned here.",
  enclosed: "It is enclosed: those aboard are inside it, as on a starship.",
  drives: "Can drive a vehicle.",
  roams: "Walks and takes docking bay transits like a character.",
  seeker: "Moves like an undercover spy, at the start of your opponent's move phase.",
  squadron: "Counts as three starfighters for weapons, cargo and the trench, and is never alone.",
  trench: "Starfighters come here only in an Attack Run, and only cards that name the trench deploy here.",
  gate: "Between its two sites, it stops characters whose power and ability total 4 or less, and all vehicles but those made for interior sites. It can be shot from either site.",
  "bluff rules":
    "Once in each of their turns, its owner may put a card from their hand face down here. Each such card adds 1 to their Force drain here. After the owner's deploy phase, the other player may call any of those cards. The owner may deploy a called character or vehicle here for free, and otherwise loses the card and 2 Force.",
};
