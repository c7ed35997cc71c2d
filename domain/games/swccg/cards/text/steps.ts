import { isEqual, omit, takeWhile } from "es-toolkit";
import type { Branch, Operation } from "../operations.ts";
import { conditionsPhrase } from "./conditions.ts";
import { capitalised, sentence, series, words } from "./english.ts";
import { boostsText, deedOf, DURATION_TEXTS } from "./operation-text.ts";
import type { Deed } from "./pile-text.ts";
import { naming, type Scope } from "./scope.ts";
import { cardsPhrase } from "./selections.ts";
import { isMark, timesRead } from "./simplify.ts";
import { standingText } from "./standing-text.ts";
import { valuePhrase } from "./values.ts";

// How operations are strung together: as sentences at the top of an action, and as clauses within a branch.

type Given<Name extends Operation["op"]> = Extract<Operation, { op: Name }>;

const LONGEST_PAIR = 100;

export function orderText({ text, actor }: Deed): string {
  return actor === "opponent" ? `have your opponent ${text}` : text;
}

const statement = (text: string): Deed => ({ text, isStatement: true });

/** Among the opponent's options, a bare order would seem to be theirs. */
function withDoer(deed: Deed): Deed {
  if (deed.isStatement || deed.text.startsWith("you may ")) return deed;
  return statement(`${deed.actor === "opponent" ? "they" : "you"} ${deed.text}`);
}

function chain(deeds: readonly Deed[]): string {
  const texts = deeds.map(orderText);
  const isSimple = deeds.every(({ text, isStatement }) => !isStatement && !/,| and /.test(text));
  return (isSimple ? series(texts, "and") : texts.join("; then ")) || "do nothing";
}

/** A list of operations as one clause. */
export function inlineText(scope: Scope, operations: readonly Operation[]): string {
  return chain(deedsOf(scope, operations, false));
}

/** An option that only settles how the card will work is known by its label. */
export function isSetting({ do: operations, label }: Branch): boolean {
  return label !== undefined && operations.length === 1 && operations.every(isMark);
}

function optionText(scope: Scope, option: Branch): string {
  const text = isSetting(option) ? `"${option.label}"` : inlineText(scope, option.do);
  return words(text, option.while && `(only if ${conditionsPhrase(scope, option.while)})`);
}

/** With `isOpenEnded`, nothing follows, so long options can have sentences of their own. */
function chooseDeeds(scope: Scope, { who = "own", options }: Given<"choose">, isOpenEnded: boolean): Deed[] {
  const real = options.filter((option) => option.do.length > 0);
  const isOptional = real.length < options.length;
  const [only, another] = real;
  const texts = real.map((option) => optionText(scope, option));
  if (only && !another && isOptional) {
    const deeds = deedsOf(scope, only.do, false);
    const terms = only.while && `(only if ${conditionsPhrase(scope, only.while)})`;
    if (deeds.every(({ actor = "own", isStatement }) => actor === who && !isStatement)) {
      const own = chain(deeds.map(({ text }) => ({ text })));
      return [statement(words(who === "own" ? "you may" : "your opponent may", own, terms))];
    }
    if (
      who === "opponent" &&
      deeds.every(({ actor = "own", isStatement }) => actor === "own" && !isStatement)
    )
      return [statement(words("your opponent may have you", chain(deeds), terms))];
  }
  const isShort = texts.length === 2 && !only?.while && texts.every((text) => !/[,;]| or /.test(text));
  if (real.length > 0 && real.every(isSetting))
    return [{ text: `choose ${series(texts, "or")}`, actor: who }];
  if (who === "own" && isShort)
    return [
      { text: words(isOptional && "you may", `either ${texts.join(" or ")}`), isStatement: isOptional },
    ];
  const lead = `${who === "own" ? "choose" : "your opponent chooses"} ${isOptional ? "one or none" : "one"} of these`;
  const termsOf = (option: Branch): string | undefined =>
    option.while && `only if ${conditionsPhrase(scope, option.while)}:`;
  const isStatement = who !== "own";
  if (isOpenEnded && real.length > 0) {
    const told = real.map((option, index) => {
      const deeds = deedsOf(scope, option.do, true);
      const body = sentencesText(who === "own" ? deeds : deeds.map(withDoer));
      return statement(`(${index + 1}) ${capitalised(words(termsOf(option), body))}`);
    });
    return [{ text: lead, isStatement, isApart: true }, ...told];
  }
  const list = real.map((option, index) =>
    words(`(${index + 1})`, termsOf(option), inlineText(scope, option.do)),
  );
  return [{ text: `${lead}: ${list.join("; or ") || "nothing"}`, isStatement }];
}

/** With `isGate`, the rest of the action hangs on it alone. */
function ifDeeds(outer: Scope, operation: Given<"if">, isTop: boolean, isGate: boolean): Deed[] {
  const compared = operation.while.flatMap((one) =>
    "compare" in one ? [one.compare[0], one.compare[2]] : [],
  );
  const scope = { ...outer, compared };
  const terms = conditionsPhrase(scope, operation.while);
  const inner = deedsOf(scope, operation.then, false);
  const otherwise = operation.else && inlineText(scope, operation.else);
  const [[first, more], [other, further] = []] = [operation.then, operation.else];
  if (first?.op === "let" && other?.op === "let" && first.as === other.as && !more && !further)
    return [statement(`${chain(inner)} if ${terms}, and ${valuePhrase(scope, other.value)} otherwise`)];
  if (!isTop && otherwise && terms.endsWith(" did not fail"))
    return [
      statement(`${chain(inner)} (if ${terms.replace("did not fail", "fails")}, ${otherwise} instead)`),
    ];
  if (!isTop)
    return [statement(words(`${chain(inner)} if ${terms}`, otherwise && `(otherwise ${otherwise})`))];
  if (isGate && !otherwise && inner.length > 1 && chain(inner).length > 100)
    return [statement(`go on only if ${terms}`), ...deedsOf(scope, operation.then, true)];
  return [
    statement(`if ${terms}, ${chain(inner)}`),
    ...(otherwise ? [statement(`otherwise, ${otherwise}`)] : []),
  ];
}

/** Doing these twice is the same as doing them once. */
const LASTING_OPS = ["bar", "bench", "exclude", "lose-card"];

/** One test and one step make a plain sentence, without "for each". */
function eachDeeds(scope: Scope, { as, of, do: body }: Given<"each">, isTop: boolean): Deed[] {
  const cards = cardsPhrase(scope, of).replace(/^the /, "each of the ");
  const called = (text: string): Scope => naming(scope, [[as, { text }]]);
  const [test, next] = body;
  const [step, more] = test?.op === "if" && !test.else && !next ? test.then : [];
  if (test?.op === "if" && step && !more && LASTING_OPS.includes(step.op)) {
    if (timesRead(step, as) === 0) return ifDeeds(called(cards.replace(/^each/, "any")), test, isTop, false);
    const terms = conditionsPhrase(called("it"), test.while);
    const proviso = /^it is not \w+$/.test(terms) ? `unless ${terms.replace("not ", "")}` : `if ${terms}`;
    if ("of" in step && isEqual(step.of, { named: as }))
      return [{ text: `${inlineText(called(cards), [step])}, ${proviso}` }];
  }
  const isCases = next !== undefined && body.every((one) => one.op === "if" && !one.else);
  const cases = body.map((one, index) => `(${index + 1}) ${chain(deedsOf(called("it"), [one], true, test))}`);
  return [statement(`for ${cards}, ${isCases ? cases.join("; ") : inlineText(scope, body)}`)];
}

/** The operations at the head of a list that are told together, and how. */
function nextDeeds(
  scope: Scope,
  operations: readonly Operation[],
  isTop: boolean,
  before?: Operation,
): [Deed[], number] {
  const [first] = operations;
  if (first === undefined) return [[], 0];
  if (first.op === "if")
    return [ifDeeds(scope, first, isTop, operations.length === 1 && before?.op !== "if"), 1];
  if (first.op === "choose") return [chooseDeeds(scope, first, isTop && operations.length === 1), 1];
  if (first.op === "each") return [eachDeeds(scope, first, isTop), 1];
  if (first.op === "boost") {
    const run = takeWhile(operations, (other) => other.op === "boost" && isEqual(other.of, first.of));
    return [[{ text: boostsText(scope, run as Given<"boost">[], first.of) }], run.length];
  }
  const [, second] = operations;
  if (
    first.op === "transport" &&
    second?.op === "transport" &&
    isEqual(omit(first, ["of"]), omit(second, ["of"]))
  ) {
    const both = [first, second].map(({ of }) => cardsPhrase(scope, of ?? { named: "target" }));
    const together = naming(scope, [["both", { text: series(both, "and") }]]);
    return [[deedOf(together, { ...first, of: { named: "both" } })], 2];
  }
  if (
    first.op === "shuffle" &&
    before?.op === "look" &&
    before.whose === first.whose &&
    before.pile === (first.pile ?? "reserve")
  )
    return [[{ text: "shuffle it" }], 1];
  if (first.op !== "lasting") return [[deedOf(scope, first)], 1];
  const run = takeWhile(operations, (other) => other.op === "lasting" && other.until === first.until);
  const effects = (run as Given<"lasting">[]).map(({ effect }) => standingText(scope, effect));
  // A second effect may only vary the first.
  const [rule = "", variant = ""] = effects;
  const shared = rule.slice(0, rule.indexOf(", ") + 2);
  const text =
    effects.length === 2 && rule.includes(", ") && !/^(?:if|while) /.test(rule) && variant.startsWith(shared)
      ? `${rule} (but ${variant.slice(shared.length)})`
      : effects.join(effects.length > 2 ? "; " : ", and ");
  return [[statement(`${DURATION_TEXTS[first.until]}, ${text}`)], run.length];
}

export function deedsOf(
  scope: Scope,
  operations: readonly Operation[],
  isTop: boolean,
  before?: Operation,
): Deed[] {
  const [deeds, told] = nextDeeds(scope, operations, isTop, before);
  return told === 0 ? [] : [...deeds, ...deedsOf(scope, operations.slice(told), isTop, operations[told - 1])];
}

/** Two short orders make one sentence. */
function paired([first, second, ...rest]: readonly Deed[]): string[] {
  if (first === undefined) return [];
  if (second === undefined) return [orderText(first)];
  const texts = [orderText(first), orderText(second)];
  const isShort = texts.join().length <= LONGEST_PAIR && !texts.some((text) => /[,(.]| and /.test(text));
  const isPair = isShort && [first, second].every(({ isStatement, isApart }) => !isStatement && !isApart);
  return isPair ? [texts.join(" and "), ...paired(rest)] : [orderText(first), ...paired([second, ...rest])];
}

/** Deeds as sentences. The first keeps its small letter, since it follows a colon. */
export function sentencesText(deeds: readonly Deed[]): string {
  const [first = "do nothing", ...rest] = paired(deeds);
  const whole = [first, ...rest].map(sentence).join(" ");
  return first === capitalised(first) ? whole : first.charAt(0) + whole.slice(1);
}
