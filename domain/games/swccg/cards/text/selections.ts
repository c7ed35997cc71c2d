import { isEqual, omit, partition, pick, uniq } from "es-toolkit";
import type { Count, Selector, Traits } from "../selection.ts";
import { isParticiple, series, withArticle, words } from "./english.ts";
import { each, followedBy, isProper, type Noun, nounOf, one } from "./nouns.ts";
import { atPhrase, isJustHere, placeNoun } from "./places.ts";
import { possessive, referentOf, type Scope } from "./scope.ts";

// The phrases for cards on the table.

type State = NonNullable<Selector["state"]>[number];

/** Each can follow "is". They stand before a noun, next to it, before its place, or last. */
const STATES: Record<State, readonly [text: string, position: "before" | "next" | "stance" | "last"]> = {
  piloted: ["piloted", "before"],
  hit: ["hit", "before"],
  undercover: ["undercover", "before"],
  captive: ["captured", "before"],
  imprisoned: ["imprisoned", "before"],
  ionized: ["ionized", "before"],
  loaded: ["unfired", "before"],
  stolen: ["stolen", "before"],
  usable: ["usable", "before"],
  able: ["with ability", "next"],
  present: ["present", "stance"],
  alone: ["alone", "stance"],
  attacking: ["attacking", "stance"],
  defending: ["defending", "stance"],
  "in-battle": ["in the battle", "stance"],
  piloting: ["aboard as a pilot", "last"],
  passenger: ["aboard as a passenger", "last"],
  driving: ["driving", "last"],
  new: ["deployed this turn", "last"],
  unmoved: ["yet to move", "last"],
  mobile: ["free to move", "last"],
  leading: ["leading the Attack Run", "last"],
  matched: ["flown by its own pilot", "last"],
  "hit-instead": ["hit in another's place", "last"],
  arriving: ["being deployed", "last"],
  unburdened: ["escorting no captive", "last"],
  newcomer: ["deployed to that location this turn", "last"],
  fresh: ["free to battle", "last"],
};
const LOCATIONS = ["location", "site", "sector", "system"];
const CARRIED_TYPES = ["weapon", "device", "effect", "interrupt"];

function statesAt({ state = [] }: Selector, position: (typeof STATES)[State][1]): string[] {
  return Object.entries(STATES).flatMap(([name, [text, where]]) =>
    where === position && state.includes(name as State) ? text : [],
  );
}

/** Who pilots, or is aboard, when a selector speaks of a ship. */
export function bearerPhrase(scope: Scope, from: string | undefined): string {
  if (from === "host" || (from === undefined && scope.card?.attach)) return "its host";
  if (from === "ship") return "the ship that this card pilots";
  return from === undefined ? "this card" : referentOf(scope, from).text;
}

function anchorPhrase(scope: Scope, from: string | undefined): string {
  return from === undefined ? "this card" : bearerPhrase(scope, from);
}

/** The one card, or the named cards, that a selector starts from. */
export function definitePhrase(scope: Scope, { is, from, named }: Selector): string | undefined {
  if (is === "self") return anchorPhrase(scope, from);
  if (is === "host") return from === undefined ? "its host" : `the holder of ${anchorPhrase(scope, from)}`;
  if (is === "ship") return `the ship that ${bearerPhrase(scope, from)} pilots`;
  if (is === "carrier") return `the ship or vehicle that ${bearerPhrase(scope, from)} is aboard`;
  return named === undefined ? undefined : referentOf(scope, named).text;
}

/** A card can name itself by its title or persona, if it is unique or the place is its own. */
function isItself({ card }: Scope, traits: Traits, isHere: boolean): boolean {
  return (
    card !== undefined &&
    (isHere || card.uniqueness === "unique") &&
    [card.title.toLowerCase(), card.persona].some((tag) => isEqual(traits, { all: [tag] }))
  );
}

/** Weapons, devices and Effects are on a card, captives are held by it, and all else is aboard. */
function loadLink({ lexicon }: Scope, { all = [], any = [], state }: Selector): string {
  const isCarried = (tag: string): boolean =>
    uniq(lexicon.bearers(tag).map(({ type }) => CARRIED_TYPES.includes(type))).join() === "true";
  if (all.some(isCarried) || (any.length > 0 && any.every(isCarried))) return "on";
  return state?.includes("captive") ? "held by" : "aboard";
}

export function markPhrase(mark: string): string {
  return `${isParticiple(mark) ? mark : `marked "${mark}"`} this turn`;
}

/** Where and how the cards are, in phrases that can follow a noun or "is". */
function circumstances(scope: Scope, selector: Selector): string[] {
  const { is, from, at, pilotedBy, carrying, lacking, on, presentWith, soughtBy, noted, walksTo } = selector;
  const other = (traits: Traits, fallback?: string): string => one(nounOf(scope.lexicon, traits, fallback));
  const isDirect =
    is === "aboard" && (!on || ["starship", "capital"].some((hull) => on.all?.join() === hull));
  const link = isDirect ? loadLink(scope, selector) : is === "aboard" ? is : is === "sought" && "targeted by";
  const isHere = at !== undefined && isJustHere(at);
  const excluded = on?.none && Object.keys(on).length === 1 && nounOf(scope.lexicon, { any: on.none });
  // A card is always at the same location as itself.
  const isOwnPlace = (is === "self" || is === "host") && from === undefined && at?.is === "here" && !isHere;
  const companions = [
    is === "beside" && anchorPhrase(scope, from),
    presentWith && (isItself(scope, presentWith, isHere) ? "this card" : other(presentWith)),
  ].flatMap((text) => text || []);
  const position = words(
    ...uniq([...(companions.length > 0 ? ["present"] : []), ...statesAt(selector, "stance")]),
    at &&
      !(isHere && companions.includes("this card")) &&
      atPhrase(scope, isOwnPlace ? omit(at, ["is"]) : at),
    companions.length > 0 && `with ${series(companions, "and")}`,
  );
  const isFlying = on !== undefined && selector.state?.includes("piloting");
  const last = statesAt(selector, "last").filter((text) => !isFlying || text !== STATES.piloting[0]);
  const isReady = last.includes(STATES.unmoved[0]) && last.includes(STATES.mobile[0]);
  return [
    position,
    link && `${link} ${anchorPhrase(scope, from)}`,
    ...(isReady
      ? ["able to make a regular move", ...last.filter((text) => !text.endsWith("to move"))]
      : last),
    pilotedBy && `piloted by ${other(pilotedBy, "character")}`,
    carrying && `carrying ${other(carrying)}`,
    lacking && `not carrying ${other(lacking)}`,
    isFlying && `piloting ${other(on, "ship")}`,
    on &&
      !isFlying &&
      !isDirect &&
      (excluded && !isProper(excluded) ? `not on ${one(excluded)}` : `on ${other(on)}`),
    soughtBy && `targeted by ${other(soughtBy)}`,
    walksTo !== undefined && `able to walk to ${referentOf(scope, walksTo).text}`,
    selector.roomFor !== undefined && `able to seat the crew of ${referentOf(scope, selector.roomFor).text}`,
    noted !== undefined && markPhrase(noted),
  ].flatMap((part) => part || []);
}

function otherThan(scope: Scope, { is, from }: Selector): string | false {
  return is === "other" && from !== undefined && `other than ${anchorPhrase(scope, from)}`;
}

/** For a selector that names no card. */
export function cardsNoun(scope: Scope, selector: Selector): Noun {
  const { all = [], at, state = [], is } = selector;
  // A location is where it is.
  if (at && all.some((tag) => LOCATIONS.includes(tag)))
    return placeNoun(scope, {
      ...pick(selector, ["side", "any", "none"]),
      ...at,
      all: [...all, ...(at.all ?? [])],
    });
  const fallback = is === "ship" || is === "carrier" ? "ship" : state.includes("undercover") ? "spy" : "card";
  const noun = nounOf(scope.lexicon, selector, fallback);
  // Where the place names the card that is left out, "other" is enough.
  const isOther =
    is === "other" &&
    (selector.from === undefined || (selector.from === at?.named && noun.names.length === 0));
  const where = series(circumstances(scope, selector), "and");
  // Said first, an exception would seem to be what is in the battle.
  const [exceptions, after] = partition(
    noun.after,
    (part) => part.startsWith("other than a") && where.endsWith("in the battle"),
  );
  return followedBy(
    {
      ...noun,
      after,
      isOther,
      before: [...statesAt(selector, "before"), ...noun.before],
    },
    noun.heads.length === 0 &&
      statesAt(selector, "before").length > 0 &&
      statesAt(selector, "before").join(" "),
    ...statesAt(selector, "next"),
    where || undefined,
    ...exceptions,
    !isOther && otherThan(scope, selector),
    selector.inactive && "(even if inactive)",
  );
}

function kindPhrase({ card }: Scope, { is, all }: Selector, noun: Noun): string {
  if (is === "self" && card?.type === "starship" && all?.join() === "pilot")
    return "crewed by its permanent pilot";
  if (noun.heads.join() !== "card" || noun.before.length > 0 || noun.side) return one(noun);
  return words(noun.after[0]?.startsWith("with a") && "equipped", ...noun.after);
}

/** What a selector asks of a card that is already named, in phrases that can follow "is". */
export function provisos(scope: Scope, selector: Selector): string[] {
  const { is, named, side, none } = selector;
  const noun = nounOf(scope.lexicon, omit(selector, ["side", "none"]));
  const isKind = one(noun) !== withArticle("card");
  const isAlsoNamed = named !== undefined && definitePhrase(scope, { is }) !== undefined;
  return [
    isAlsoNamed && referentOf(scope, named).text,
    isKind && kindPhrase(scope, selector, { ...noun, side }),
    !isKind && side && (side === "own" ? "yours" : possessive(side)),
    none && `not ${one(nounOf(scope.lexicon, { any: none }))}`,
    ...statesAt(selector, "before"),
    ...statesAt(selector, "next").map((text) => `a card ${text}`),
    ...circumstances(scope, selector),
    otherThan(scope, selector),
  ].flatMap((part) => part || []);
}

/** The cards that something is done to. `choose` gives the article of those that have no name. */
export function cardsPhrase(scope: Scope, selector: Selector, choose: (noun: Noun) => string = each): string {
  const name = definitePhrase(scope, selector);
  if (name === undefined) return choose(cardsNoun(scope, selector));
  const terms = provisos(scope, selector);
  if (terms.length === 0) return name;
  const isGroup = selector.named !== undefined && referentOf(scope, selector.named).isPlural;
  return isGroup
    ? `each of ${name} that is ${series(terms, "and")}`
    : `${name} (if it is ${series(terms, "and")})`;
}

export function countNoun(scope: Scope, count: Count): Noun {
  if ("locations" in count) return placeNoun(scope, count.locations);
  if (definitePhrase(scope, count.cards) === undefined) return cardsNoun(scope, count.cards);
  return { names: [cardsPhrase(scope, count.cards)], before: [], heads: [], after: [] };
}
