import { omit } from "es-toolkit";
import { isPlayedOnce } from "../format.ts";
import type { Count, Place, Selector } from "../selection.ts";
import { type Clause, clause, series, words } from "./english.ts";
import { bare, isProper, many, type Noun, nounOf, one } from "./nouns.ts";
import { atPhrase, placeNoun } from "./places.ts";
import { referentOf, type Scope } from "./scope.ts";
import { bearerPhrase, cardsNoun, countNoun, definitePhrase, markPhrase, provisos } from "./selections.ts";

// How to say that there are such cards or locations, or none, or so many.

const is = (isSo: boolean): string => (isSo ? "is" : "is not");

function holder({ side }: Noun, number: "is" | "are"): [subject: string, verb: string] {
  return side === undefined ? ["there", number] : side === "own" ? ["you", "have"] : ["your opponent", "has"];
}

function isPlaced(count: Count): boolean {
  if ("locations" in count)
    return Object.keys(omit(count.locations, ["all", "any", "none", "side"])).length > 0;
  const { at, on, carrying, presentWith, noted, is: kinship = "other", state = [] } = count.cards;
  return (
    (at ?? on ?? carrying ?? presentWith ?? noted) !== undefined ||
    kinship !== "other" ||
    state.some((name) => /battle|newcomer|ing$/.test(name))
  );
}

/** `amount` is such as "exactly 2". */
export function amountClause(scope: Scope, count: Count, amount: string): Clause {
  const noun = countNoun(scope, count);
  const isOne = amount.endsWith(" 1");
  const things = (isOne ? bare : many)({ ...noun, side: undefined });
  return clause(
    ...holder(noun, isOne ? "is" : "are"),
    words(amount, things, !isPlaced(count) && "on the table"),
  );
}

function nounClause(noun: Noun, isSo: boolean, where: string | false): Clause {
  if (isProper(noun) && !(noun.side && noun.hasCopies)) {
    const rest = words(...noun.after, where);
    if (isSo || noun.names.length === 1) return clause(series(noun.names, "or"), is(isSo), rest);
    return clause(`neither ${series(noun.names, "nor")}`, "is", rest);
  }
  if (isSo && noun.names.length > 0 && !noun.side)
    return clause(one({ ...noun, after: [] }), "is", words(...noun.after, where));
  const things = { ...noun, side: undefined };
  return clause(...holder(noun, "is"), words(isSo ? one(things) : `no ${bare(things)}`, where));
}

function namedClause(scope: Scope, selector: Selector, name: string, isSo: boolean): Clause {
  const { is: kinship, from, named } = selector;
  if ((kinship === "ship" || kinship === "carrier") && named === undefined) {
    const ship = one(cardsNoun(scope, selector));
    const who = bearerPhrase(scope, from);
    if (kinship === "carrier") return clause(who, is(isSo), `aboard ${ship}`);
    return clause(who, isSo ? "pilots" : "does not pilot", ship);
  }
  const terms = provisos(scope, selector);
  if (kinship === "host" && from !== undefined && named !== undefined && terms.length === 1)
    return clause(`${terms.join()} itself`, isSo ? "holds" : "does not hold", bearerPhrase(scope, from));
  if (selector.noted !== undefined && terms.length === 1)
    return clause(name, isSo ? "has" : "has not", `been ${terms.join()}`);
  if (named === "victim" && terms.length === 0)
    return clause(isSo ? "a card" : "no card", "is", "under threat");
  if (terms.length === 1 && selector.state?.[0] === "new")
    return clause(name, isSo ? "was" : "was not", terms.join());
  if (!isSo && selector.none) {
    const others = provisos(scope, omit(selector, ["none"]));
    const exception = one(nounOf(scope.lexicon, { any: selector.none }));
    const { minAbility } = selector;
    const opposite =
      minAbility && others.join() === `of ability ${minAbility} or more`
        ? `of ability ${minAbility - 1} or less`
        : `not ${series(others, "and")}`;
    return clause(name, "is", words(exception, others.length > 0 && `or is ${opposite}`));
  }
  const isGroup = named !== undefined && referentOf(scope, named).isPlural && kinship === undefined;
  const rest = series(terms, "and") || "on the table";
  if (isGroup) return clause(`${isSo ? "any" : "none"} of ${name}`, "is", rest);
  return clause(name, is(isSo), terms.length > 1 && !isSo ? `both ${rest}` : rest);
}

/** What is so of the one location that is here, or that has a name. */
function spotClause(scope: Scope, place: Place, isSo: boolean): Clause {
  const rest = omit(place, ["is", "named"]);
  const anchor = place.named === undefined ? undefined : referentOf(scope, place.named);
  const spot = anchor && (anchor.isPlace ? anchor.text : `the location of ${anchor.text}`);
  const { controlledBy, occupiedBy, unoccupiedBy } = rest;
  const party = controlledBy ?? occupiedBy ?? unoccupiedBy;
  if (party && Object.keys(rest).length === 1) {
    const [plain, third] = controlledBy ? ["control", "controls"] : ["occupy", "occupies"];
    const isDone = isSo === (unoccupiedBy === undefined);
    return party === "own"
      ? clause("you", isDone ? plain : `do not ${plain}`, spot ?? "this location")
      : clause("your opponent", isDone ? third : `does not ${plain}`, spot ?? "this location");
  }
  const { card } = scope;
  if (spot ?? (!card || card.type === "location" || isPlayedOnce(card)))
    return clause(spot ?? "this location", is(isSo), one(placeNoun(scope, rest)));
  return clause("this card", is(isSo), atPhrase(scope, rest));
}

export function existenceClause(scope: Scope, count: Count, isSo: boolean): Clause {
  const where = !isPlaced(count) && "on the table";
  if ("cards" in count) {
    const name = definitePhrase(scope, count.cards);
    if (name !== undefined) return namedClause(scope, count.cards, name, isSo);
    const { noted, ...unmarked } = count.cards;
    if (noted === undefined) return nounClause(cardsNoun(scope, count.cards), isSo, where);
    const noun = cardsNoun(scope, unmarked);
    return clause(isSo ? one(noun) : `no ${bare(noun)}`, "has", `been ${markPhrase(noted)}`);
  }
  const place = count.locations;
  if (place.is === "here" || (place.is === undefined && place.named !== undefined))
    return spotClause(scope, place, isSo);
  const { controlledBy, holds } = place;
  const held = holds && nounOf(scope.lexicon, holds);
  if (held && isProper(held) && isSo) return clause(one(held), "is", atPhrase(scope, omit(place, ["holds"])));
  if (controlledBy && isProper(nounOf(scope.lexicon, place))) {
    const name = one(placeNoun(scope, omit(place, ["controlledBy"])));
    return controlledBy === "own"
      ? clause("you", isSo ? "control" : "do not control", name)
      : clause("your opponent", isSo ? "controls" : "does not control", name);
  }
  return nounClause(placeNoun(scope, place), isSo, where);
}
