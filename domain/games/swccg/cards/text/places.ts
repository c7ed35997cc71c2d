import type { Place } from "../selection.ts";
import { words } from "./english.ts";
import { bare, followedBy, isProper, type Noun, nounOf, one } from "./nouns.ts";
import { referentOf, type Scope } from "./scope.ts";

// The phrases for locations.

const AMONG_SITES: readonly Place["is"][] = [
  "adjacent",
  "here-or-adjacent",
  "within-two",
  "next-step",
  "inside",
];

/** A phrase that needs no article. */
function fixed(text: string, { after }: Noun): Noun {
  return { names: [text], before: [], heads: [], after };
}

function related(scope: Scope, { is, named }: Place, noun: Noun): Noun {
  const anchor = named === undefined ? undefined : referentOf(scope, named);
  const kind = bare({ ...noun, side: undefined, after: [] });
  const led = (adjective: string): Noun => ({ ...noun, before: [adjective, ...noun.before] });
  const spot = anchor && (anchor.isPlace ? anchor.text : `the location of ${anchor.text}`);
  switch (is) {
    case undefined:
    case "here":
      if (anchor) return fixed(anchor.isPlace ? anchor.text : `the same ${kind} as ${anchor.text}`, noun);
      if (is === undefined) return noun;
      return isProper(noun) ? noun : fixed(`the same ${kind}`, noun);
    case "adjacent":
      return spot ? followedBy(noun, `adjacent to ${spot}`) : led("adjacent");
    case "here-or-adjacent":
      return fixed(spot ? `${spot} or an adjacent ${kind}` : `the same or an adjacent ${kind}`, noun);
    case "same-planet":
      return spot ? followedBy(noun, `related to ${spot}`) : led("related");
    case "within-two":
      return followedBy(noun, `one or two sites from ${spot ?? "here"}`);
    case "next-step":
      return followedBy(noun, `one step from ${spot ?? "here"}`);
    case "away-from-battle":
      return followedBy(noun, "away from the battle");
    case "in-orbit":
      return followedBy(noun, `in orbit with ${spot ?? "this location"}`);
    case "inside":
      return followedBy(noun, scope.card?.attach ? "inside its host" : "inside this card");
    case "elsewhere":
      return spot ? followedBy(noun, `other than ${spot}`) : { ...noun, isOther: true };
  }
}

export function placeNoun(scope: Scope, place: Place): Noun {
  const { controlledBy, occupiedBy, unoccupiedBy, holds, planetHas, planetHolds, parsec, night } = place;
  const { lexicon } = scope;
  const noun = nounOf(lexicon, place, AMONG_SITES.includes(place.is) ? "site" : "location");

  return followedBy(
    related(scope, place, noun),
    parsec !== undefined && `at parsec ${parsec}`,
    controlledBy && (controlledBy === "own" ? "that you control" : "that your opponent controls"),
    occupiedBy && (occupiedBy === "own" ? "that you occupy" : "that your opponent occupies"),
    unoccupiedBy && `that ${unoccupiedBy === "own" ? "you do" : "your opponent does"} not occupy`,
    holds && `with ${one(nounOf(lexicon, holds))}`,
    night && "where it is night",
    planetHas && `whose planet has ${one(nounOf(lexicon, planetHas, "location"))}`,
    planetHolds && `related to the location of ${one(nounOf(lexicon, planetHolds))}`,
  );
}

export function isJustHere(place: Place): boolean {
  return place.is === "here" && Object.keys(place).length === 1;
}

/** "here", or a preposition and a place. */
export function atPhrase(scope: Scope, place: Place, preposition = "at", article = one): string {
  if (isJustHere(place)) return "here";
  const noun = placeNoun(scope, place);
  const isBeside = place.is === "here" && place.named === undefined && isProper(nounOf(scope.lexicon, place));
  if (isBeside) return words("here", preposition, one(noun));
  const text = article(noun);
  if (preposition === "at" && text === "a location") return "on the table";
  return `${preposition === "at" && text === "the trench" ? "in" : preposition} ${text}`;
}
