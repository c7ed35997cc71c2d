import { omit, partition } from "es-toolkit";
import { type Action, deploysItsCard, isMandatory, isRepeatable } from "../effects.ts";
import { type Card, isPlayedOnce } from "../format.ts";
import { namesReadBy, partsOf } from "../reading/mentions.ts";
import type { Operation } from "../operations.ts";
import { branchesOf, operationsIn } from "../program.ts";
import type { Condition } from "../selection.ts";
import { conditionsPhrase } from "./conditions.ts";
import { capitalised, clause, isParticiple, sentence, shortened, timesPhrase, words } from "./english.ts";
import { isKeepingTarget, withActionNames } from "./naming.ts";
import { isProper, one } from "./nouns.ts";
import type { Deed } from "./pile-text.ts";
import { naming, type Scope } from "./scope.ts";
import { cardsPhrase, countNoun } from "./selections.ts";
import { isMark, simplified, timesRead } from "./simplify.ts";
import { immuneToPhrase } from "./standing-text.ts";
import { deedsOf, orderText, sentencesText } from "./steps.ts";
import { answeredBy, isAboutItsTarget, momentsPhrase } from "./timing-text.ts";
import { amountPhrase, isBrief, perPhrase, valuePhrase } from "./values.ts";

/** Stands for the target while its mentions are counted. No text in a card set can hold it. */
const PLACEHOLDER = "{target}";

function limitPhrase(scope: Scope, action: Action): string | false {
  const { limit, times } = action;
  if (limit === "game") return "once a game";
  if (isMandatory(action) || isRepeatable(action) || limit === "each-time") return false;
  if (limit !== "battle" && action.do.some((operation) => isOwnMark(action, operation))) return false;
  if (times === undefined) return `once a ${limit ?? "turn"}`;
  const count = Number(valuePhrase(scope, times));
  return Number.isNaN(count) ? `once a turn ${perPhrase(scope, times)}` : `${timesPhrase(count)} a turn`;
}

/** The total that a bonus goes to, in the interrupt that an action answers. */
function swayedTotal({ lexicon }: Scope, { about }: Action): string | undefined {
  const [interrupt] = lexicon.bearers(about?.all?.[0] ?? about?.any?.[0] ?? "interrupt");
  const parts = partsOf(interrupt?.effects);
  const total = parts.find(({ sum }) => partsOf(sum).some(({ swayed }) => swayed === "bonus"));
  const draw = parts.find(({ op, as }) => op === "draw-destiny" && timesRead(total, String(as)) > 0);
  return draw && (draw.who === "opponent" ? "your score against it" : "its draw");
}

/** The scope with the names that the moment supplies. */
function withOccasion(scope: Scope, card: Card, action: Action): Scope {
  const { about, when } = action;
  const noun = about && countNoun(scope, { cards: about });
  const [head, another] = noun && noun.names.length === 0 ? noun.heads : [];
  const isTransport = when.includes("opponent-transport");
  const kind = head !== undefined && !another ? shortened(head) : "card";
  const isOneCard = noun && isProper(noun) && noun.names.length === 1 && when.includes("threat");
  const subject = when.includes("lost")
    ? "this card"
    : isOneCard
      ? noun.names.join()
      : when.includes("card-moved") && kind === "card"
        ? "the card that moved"
        : `that ${kind}`;
  const isAimed =
    when.includes("opponent-interrupt") || when.includes("own-interrupt") || when.includes("weapon-fired");
  const victim = when.includes("weapon-fired") ? "the card under fire" : "its victim";
  const absent = action.while?.flatMap((condition) => ("no" in condition ? condition.no : []));
  const occasion = {
    answered: answeredBy(action),
    swayed: operationsIn(action).some(({ op }) => op === "sway") ? swayedTotal(scope, action) : undefined,
    spent: isTransport || !isPlayedOnce(card) ? "that Interrupt" : "this card",
  };
  return naming({ ...scope, occasion, absent }, [
    ["subject", isTransport ? { text: "the characters who moved", isPlural: true } : { text: subject }],
    ["victim", { text: !isAimed ? "the threatened card" : action.target ? victim : "its target" }],
    ["origin", { text: "the location just left", isPlace: true }],
    [
      "destroyed",
      {
        text: "the result",
        truth: [clause("the planet", "is", "blown away"), clause("the planet", "survives", "")],
      },
    ],
    ...(when.includes("shot")
      ? ([
          ["draw", { text: "the draw itself", isDraw: true }],
          ["total", { text: "the total" }],
        ] as const)
      : []),
  ]);
}

function without(operations: readonly Operation[], isUnsaid: (operation: Operation) => boolean): Operation[] {
  const kept = (list: readonly Operation[]): Operation[] => without(list, isUnsaid);
  return operations
    .filter((operation) => !isUnsaid(operation))
    .map((operation) => {
      if (operation.op === "if")
        return { ...operation, then: kept(operation.then), else: operation.else && kept(operation.else) };
      if (operation.op === "choose")
        return {
          ...operation,
          options: operation.options.map((option) => ({ ...option, do: kept(option.do) })),
        };
      return operation.op === "each" ? { ...operation, do: kept(operation.do) } : operation;
    });
}

/** The fact by which an action keeps itself from happening twice. */
function onceOnly(action: Action): Condition | undefined {
  return action.while?.find(
    (condition) =>
      "fact" in condition &&
      condition.not &&
      action.do.some((one) => one.op === "remember" && one.as === condition.fact),
  );
}

/** A mark such as "used", which the action both forbids and leaves. Its condition then says it all. */
function isOwnMark({ while: conditions = [] }: Action, operation: Operation): boolean {
  return (
    operation.op === "note" &&
    isParticiple(operation.text) &&
    conditions.some((one) => "no" in one && "cards" in one.no && one.no.cards.noted === operation.text)
  );
}

/** Whether anything but a guard against a second time reads a name. */
function isReadOn({ effects = [], attach }: Card, name: string): boolean {
  const guards = effects.flatMap((effect) => (effect.kind === "action" ? (onceOnly(effect) ?? []) : []));
  return timesRead([effects, attach], name) > timesRead(guards, name);
}

function leadText(
  scope: Scope,
  card: Card,
  action: Action,
  conditions: readonly Condition[],
  subject?: string,
): string {
  const isOnTable = !isPlayedOnce(card) && !deploysItsCard(action);
  const topic = action.when.includes("lost") || action.when.includes("deployed") ? "this card" : undefined;
  const terms = conditions.length > 0 && conditionsPhrase(scope, conditions, topic);
  const isFirst = onceOnly(action) !== undefined;
  const isSettled = conditions.every((one) => "fact" in one && scope.names.get(one.fact)?.truth);
  const isWatch = action.when.includes("always") && !action.where && !isSettled;
  return [
    action.pile && `as a ${capitalised(action.pile)} Interrupt`,
    isOnTable && limitPhrase(scope, action),
    isWatch && terms
      ? `${isFirst ? "the first time that" : action.limit === "each-time" ? "whenever" : "as soon as"} ${terms}`
      : momentsPhrase(scope, action, subject),
    !isWatch && terms && `if ${terms}`,
    isFirst && !(isWatch && terms) && "the first time only",
  ]
    .filter(Boolean)
    .join(", ")
    .replace(/^(once a battle, in the weapons step) of a battle/, "$1");
}

function bodyText(
  scope: Scope,
  action: Action,
  operations: readonly Operation[],
  isChoice: boolean,
  opening?: string,
): string {
  const { cost = 0 } = action;
  const payment: Deed[] =
    cost === 0 ? [] : [{ text: `use ${amountPhrase(scope, cost, "Force")}`, isApart: true }];
  const aim: Deed[] = opening === undefined ? [] : [{ text: opening, isApart: true }];
  const steps = deedsOf(scope, operations, true);
  const [price] = payment;
  const [next, ...later] = [...aim, ...steps];
  const isPaidInOne = price && next && !next.isStatement && isBrief(scope, cost);
  const [first, second, ...rest] = isPaidInOne
    ? [{ ...next, actor: undefined, text: `${price.text} to ${orderText(next)}` }, ...later]
    : [...aim, ...payment, ...steps];
  const others = [...(second ? [second] : []), ...rest];
  if (first === undefined) return sentencesText([]);
  if (!isChoice || first.text.startsWith("you may ")) return sentencesText([first, ...others]);
  const ifYouDo = (deed: Deed): Deed => ({ text: `if you do, ${orderText(deed)}`, isStatement: true });
  if (first.isStatement)
    return sentencesText([{ text: "you may use this card", isApart: true }, ifYouDo(first), ...others]);
  const chosen = { ...first, actor: undefined, text: `you may ${orderText(first)}` };
  return sentencesText([
    chosen,
    ...(first === price && second && !second.text.startsWith("if ") ? [ifYouDo(second), ...rest] : others),
  ]);
}

function ownActionText(outer: Scope, card: Card, given: Action): string {
  const action = simplified(given);
  const { target, about } = action;
  const isWindowed = isAboutItsTarget(action);
  const base = withOccasion(outer, card, action);
  const aim = target && cardsPhrase(base, target, one);
  const guard = onceOnly(action);
  const [onTarget, general] = partition(
    (action.while ?? []).filter((condition) => condition !== guard),
    (condition) => !isWindowed && target !== undefined && timesRead(condition, "target") > 0,
  );
  const tell = (name: string, opening?: (scope: Scope) => string): string => {
    const [scope, unsaid] = withActionNames(naming(base, [["target", { text: name }]]), action);
    const isUnsaid = (operation: Operation): boolean =>
      unsaid.includes(operation) ||
      (action.do.includes(operation) && isOwnMark(action, operation)) ||
      (isKeepingTarget(operation) &&
        "as" in operation &&
        scope.names.get(operation.as ?? "")?.text === "the target") ||
      (operation.op === "remember" && isMark(operation) && !isReadOn(card, operation.as));
    const subject = about
      ? cardsPhrase(scope, about, one)
      : isWindowed && target
        ? cardsPhrase(scope, omit(target, isSided(action) ? ["side"] : []), one)
        : undefined;
    const isChoice = !isPlayedOnce(card) && !isMandatory(action);
    const body = bodyText(scope, action, without(action.do, isUnsaid), isChoice, opening?.(scope));
    return `${capitalised(leadText(scope, card, action, general, subject))}: ${body}`;
  };
  if (!target || aim === undefined) return tell("the target");
  const noun = countNoun(base, { cards: target });
  const [head, another] = noun.names.length === 0 ? noun.heads : [];
  if (isWindowed) return tell(`that ${head !== undefined && !another ? shortened(head) : "card"}`);
  // A target that comes up once, as the object of the first step, needs no step of its own.
  const [first] = action.do;
  const isObject =
    first !== undefined &&
    namesReadBy([action.cost, action.while, first]).every(({ name }) => name !== "target");
  const trial = tell(PLACEHOLDER).split(PLACEHOLDER);
  const [before = "", ...after] = trial;
  const isBare = noun.after.length === 0 && !aim.includes("(");
  const isSimple =
    isObject &&
    after.length === 1 &&
    !before.includes(". ") &&
    branchesOf(first).length === 0 &&
    (isBare || first.op !== "boost");
  const isNamed =
    isProper(noun) && noun.names.length === 1 && isBare && after.length > 0 && onTarget.length === 0;
  if (isSimple || isNamed) return trial.join(aim);
  return tell(
    "the target",
    (scope) =>
      `target ${aim}${onTarget.length > 0 ? `, but only if ${conditionsPhrase(scope, onTarget)}` : ""}`,
  );
}

/** Whether the moment says whose the card is. */
function isSided({ when }: Action): boolean {
  return when.every((timing) => timing.startsWith("own-") || timing.startsWith("opponent-"));
}

export function actionText(scope: Scope, card: Card, action: Action): string {
  const text = words(
    ownActionText(scope, card, action),
    action.immuneTo && sentence(`this is ${immuneToPhrase(scope, action.immuneTo)}`),
  );
  if (action.who === undefined) return text;
  return `${action.who === "either" ? "Either player" : "Your opponent"} has this action: "${text}"`;
}
