import { isEqual, takeWhile, uniqBy } from "es-toolkit";
import type { COMPARISONS, Condition, Count, MOMENTS, Value } from "../selection.ts";
import { OWN_FORCE } from "../shorthand.ts";
import { type Clause, clause, clausesText, words } from "./english.ts";
import { amountClause, existenceClause } from "./existence.ts";
import { each, many, nounOf, one } from "./nouns.ts";
import { pilePhrase, possessive, referentOf, type Scope } from "./scope.ts";
import { cardsPhrase, countNoun } from "./selections.ts";
import { amountPhrase, isCount, stackPhrase, valuePhrase } from "./values.ts";

type Sign = (typeof COMPARISONS)[number];

const MOMENT_CLAUSES: Record<(typeof MOMENTS)[number], Clause> = {
  battle: clause("a battle", "is", "being fought"),
  "no-battle": clause("no battle", "is", "being fought"),
  "own-turn": clause("it", "is", "your turn"),
  "opponent-turn": clause("it", "is", "your opponent's turn"),
  victory: clause("you", "won", "the battle"),
  defeat: clause("you", "lost", "the battle"),
  "control-phase": clause("it", "is", "the control phase"),
  "move-phase": clause("it", "is", "the move phase"),
  "before-battles": clause("no battle", "has", "been fought this turn"),
  "battle-destiny": clause("the draw", "is", "a battle destiny"),
};
const MEASURED: Record<Sign, string> = {
  "<": "less than",
  "<=": "at most",
  "=": "equal to",
  ">=": "at least",
  ">": "more than",
};
const COUNTED: Record<Sign, string> = { ...MEASURED, "<": "fewer than", "=": "exactly" };

function factClause(scope: Scope, fact: string, isSo: boolean): Clause {
  const { truth } = referentOf(scope, fact);
  if (truth) return truth[isSo ? 0 : 1];
  // A fact is written as a statement, in which "it" is the card.
  const [, subject = fact, verb = "", rest = ""] = /^(.+?) (is|are|has|have) (.+)$/.exec(fact) ?? [];
  const said = clause(subject === "it" ? "this card" : subject, verb, rest);
  if (isSo) return said;
  return verb ? { ...said, verb: `${verb} not` } : clause("it", "is not", `so that ${fact}`);
}

/** A comparison of how many things there are with a number. */
function countingClause(scope: Scope, left: Value, sign: Sign, number: number): Clause | undefined {
  const amount = `${COUNTED[sign]} ${number}`;
  const cards = `${amount} ${number === 1 ? "card" : "cards"}`;
  const isAny = (sign === ">" && number === 0) || (sign === ">=" && number === 1);
  if (typeof left === "string") {
    const { truth, text, isDraw } = referentOf(scope, left);
    if (truth && (isAny || (sign === "=" && number <= 1))) return truth[sign === "=" && number === 0 ? 1 : 0];
    // No number is below 0, but a draw can fail and leave none.
    if (sign !== ">=" || number !== 0) return undefined;
    return isDraw ? clause(text, "did not", "fail") : clause(text, "has", "a value");
  }
  if (typeof left === "number") return undefined;
  if (isCount(left)) return isAny ? existenceClause(scope, left, true) : amountClause(scope, left, amount);
  if ("stacked" in left)
    return clause(isAny ? "a card" : cards, isAny || number === 1 ? "is" : "are", stackPhrase(scope, left));
  if ("size" in left)
    return clause(pilePhrase(possessive(left.whose), left.size), "has", isAny ? "a card" : cards);
  if ("figure" in left && left.figure === "battle-draws")
    return clause(left.whose === "opponent" ? "your opponent" : "you", "drew", `${amount} battle destiny`);
  if ("product" in left && left.product.every(isCount) && sign === "=" && number === 0)
    return either(left.product.map((count) => existenceClause(scope, count, false)));
  return undefined;
}

function either(clauses: readonly Clause[]): Clause {
  const [first, second] = clauses;
  if (first && !second) return first;
  const isOneSubject = clauses.every(({ subject }) => subject === first?.subject && subject !== "there");
  return clause(words(!isOneSubject && "either", clausesText(clauses, "or")), "", "");
}

/** The same cards in one place or another are named once. */
function alternativesClause(scope: Scope, counts: readonly Count[]): Clause {
  const clauses = counts.map((count) => existenceClause(scope, count, true));
  const [[first], [count]] = [clauses, counts];
  if (!first || !count || !("cards" in count)) return either(clauses);
  const things = `${one({ ...nounOf(scope.lexicon, count.cards), side: undefined })} `;
  if (!clauses.every(({ subject, rest }) => subject === first.subject && rest.startsWith(things)))
    return either(clauses);
  return { ...first, rest: things + clauses.map(({ rest }) => rest.slice(things.length)).join(", or ") };
}

/** A difference of 0 is how the data says that two numbers are equal. */
function gapClause(scope: Scope, left: Value, isZero: boolean): Clause | undefined {
  if (typeof left !== "object") return undefined;
  if ("least" in left && isZero) {
    const gaps = left.least.map((term) => gapClause(scope, term, true));
    return gaps.every((gap) => gap !== undefined) ? either(gaps) : undefined;
  }
  if (!("gap" in left)) return undefined;
  const [first, second] = left.gap;
  return clause(
    valuePhrase(scope, first),
    isZero ? "is" : "is not",
    `equal to ${valuePhrase(scope, second)}`,
  );
}

function comparisonClause(scope: Scope, left: Value, sign: Sign, right: Value): Clause {
  const gap =
    right === 0 && (sign === "=" || sign === ">") ? gapClause(scope, left, sign === "=") : undefined;
  if (gap) return gap;
  // No draw is below 0, so this is how the data asks whether one was made.
  if (typeof left === "string" && left.endsWith("draw") && sign === ">=" && right === 0)
    return clause(valuePhrase(scope, left), "is", "made");
  const counting = typeof right === "number" ? countingClause(scope, left, sign, right) : undefined;
  if (counting) return counting;
  const room = typeof left === "object" && "stat" in left && left.stat.endsWith("-seats") && left;
  if (room && sign === ">=" && isCount(right)) {
    const seat = room.stat === "free-seats" ? "a free seat" : "a free passenger seat";
    return clause(cardsPhrase(scope, room.of), "has", `${seat} for ${each(countNoun(scope, right))}`);
  }
  if (sign === "<=" && isEqual(right, OWN_FORCE))
    return clause("you", "can", `use ${amountPhrase(scope, left, "Force")}`);
  const relation = sign === "=" && typeof right === "number" ? undefined : MEASURED[sign];
  return clause(valuePhrase(scope, left), "is", words(relation, valuePhrase(scope, right)));
}

function conditionClause(scope: Scope, condition: Condition): Clause {
  if ("during" in condition) return MOMENT_CLAUSES[condition.during];
  if ("compare" in condition) return comparisonClause(scope, ...condition.compare);
  if ("fact" in condition) return factClause(scope, condition.fact, !condition.not);
  if ("either" in condition) return alternativesClause(scope, condition.either);
  if ("fewer" in condition) {
    const [fewer, more] = [countNoun(scope, condition.fewer), countNoun(scope, condition.than)];
    const things = many({ ...fewer, side: undefined });
    if (fewer.side === "own" && more.side === "opponent" && things === many({ ...more, side: undefined }))
      return clause("you", "have", `fewer ${things} on the table than your opponent`);
    return clause(
      "there",
      "are",
      `fewer ${words(fewer.side === "own" && "of", many(fewer))} than ${many(more)}`,
    );
  }
  const count = "no" in condition ? condition.no : condition.some;
  const mark = "cards" in count && count.cards.is === "self" ? count.cards.noted : undefined;
  if (mark !== undefined && referentOf(scope, mark).truth)
    return factClause(scope, mark, "some" in condition);
  const { atLeast = 1 } = "some" in condition ? condition : {};
  return atLeast > 1
    ? amountClause(scope, count, `at least ${atLeast}`)
    : existenceClause(scope, count, "some" in condition);
}

/** `topic` is what the sentence has just spoken of, and so is "it". */
export function conditionsPhrase(scope: Scope, conditions: readonly Condition[], topic?: string): string {
  const whole = conditions.map((condition) => conditionClause(scope, condition));
  const aboutTopic = takeWhile(whole, ({ subject }) => subject === topic).map((one) => ({
    ...one,
    subject: "it",
  }));
  const clauses = [...aboutTopic, ...whole.slice(aboutTopic.length)];
  return clausesText(
    uniqBy(clauses, (one) => JSON.stringify(one)),
    "and",
  );
}
