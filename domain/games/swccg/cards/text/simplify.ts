import { isEqual, isPlainObject, mapValues, omit, partition } from "es-toolkit";
import type { Action, Effect } from "../effects.ts";
import { namesReadBy, partsOf } from "../reading/mentions.ts";
import type { Operation } from "../operations.ts";
import type { Condition, Value } from "../selection.ts";
import { OWN_FORCE, pay } from "../shorthand.ts";

// An action without what a player need not read: hooks for other cards, and steps that only guard the next.

export function timesRead(data: unknown, name: string): number {
  return namesReadBy(data).filter((read) => read.name === name).length;
}

/** Rebuilds data from its leaves up. */
function rewritten<Data>(data: Data, change: (part: unknown) => unknown): Data {
  const inner = (part: unknown): unknown => rewritten(part, change);
  return change(
    Array.isArray(data) ? data.map(inner) : isPlainObject(data) ? mapValues(data, inner) : data,
  ) as Data;
}

/** The card that sways an interrupt says so in its own text. */
function unswayed(part: unknown, zeroes: readonly string[]): unknown {
  if (!isPlainObject(part)) return part;
  if ("swayed" in part) return part.swayed === "factor" ? 1 : 0;
  if (part.is === "other" && part.from === "overlooked") return omit(part, ["is", "from"]);
  const [field, neutral] = "sum" in part ? ["sum", 0] : ["product", 1];
  const given = part[field] as Value[] | undefined;
  if (given === undefined) return part;
  const terms = given.filter(
    (term) => term !== neutral && !(field === "sum" && zeroes.some((name) => name === term)),
  );
  return terms.length > 1 ? { [field]: terms } : (terms[0] ?? neutral);
}

/** A condition that only says that the operations have something to work on. */
function goesWithoutSaying(
  condition: Condition,
  operations: readonly Operation[],
  isChoice: boolean,
): boolean {
  const parts = partsOf(operations);
  if ("some" in condition) {
    const [chosen] = Object.values(condition.some) as unknown[];
    const isPicked = parts.some(
      ({ op, from, count = 1 }) =>
        op === "pick" && isEqual(from, condition.some) && count === (condition.atLeast ?? 1),
    );
    return (
      isPicked ||
      (condition.atLeast === undefined && operations.some((one) => "of" in one && isEqual(one.of, chosen)))
    );
  }
  if (!("compare" in condition)) return false;
  const [left, sign, right] = condition.compare;
  if (sign === "<=" && isEqual(right, OWN_FORCE)) return isChoice && isEqual(operations[0], pay(left));
  if (typeof left !== "object" || !("size" in left)) return false;
  return parts.some(
    ({ op, from, whose, amount }) =>
      op === "move-cards" &&
      from === left.size &&
      whose === left.whose &&
      ((sign === ">" && right === 0) || (sign === ">=" && right === amount)),
  );
}

function needed(
  conditions: readonly Condition[] = [],
  operations: readonly Operation[],
  isChoice = false,
): Condition[] | undefined {
  const left = conditions.filter((condition) => !goesWithoutSaying(condition, operations, isChoice));
  return left.length > 0 ? left : undefined;
}

function isNever(condition: Condition): boolean {
  return "compare" in condition && isEqual(condition.compare, [0, ">", 0]);
}

function tidied(operation: Operation, whole: unknown): Operation[] {
  const all = (operations: readonly Operation[]): Operation[] => tidiedList(operations, whole);
  if (operation.op === "let" && timesRead(whole, operation.as) === 0) return [];
  if (operation.op === "draw-destiny" && operation.count === 0) return [];
  if (operation.op === "borrow" && operation.amount === 0) return [];
  if (operation.op === "choose") {
    const options = operation.options.map((option) => ({
      ...option,
      while: needed(option.while, option.do, true),
      do: all(option.do),
    }));
    return [{ ...operation, options }];
  }
  if (operation.op === "each") {
    const [only, more] = all(operation.do);
    const isDirect =
      only &&
      !more &&
      "of" in only &&
      isEqual(only.of, { named: operation.as }) &&
      timesRead(only, operation.as) === 1;
    return [
      isDirect ? ({ ...only, of: operation.of } as Operation) : { ...operation, do: all(operation.do) },
    ];
  }
  if (operation.op !== "if") return [operation];
  const [then, otherwise] = [all(operation.then), operation.else && all(operation.else)];
  if (operation.while.some(isNever)) return otherwise ?? [];
  const terms = then.length === 1 && !otherwise ? needed(operation.while, then) : operation.while;
  const [inner, more] = then;
  if (terms === undefined) return then;
  if (inner?.op === "if" && !more && !inner.else && !otherwise)
    return [{ ...inner, while: [...terms, ...inner.while] }];
  // With an `if` inside, "otherwise" could belong to either.
  const [test, second] = terms;
  if (inner?.op === "if" && otherwise && test && !second && "some" in test && test.atLeast === undefined)
    return all([
      { op: "if", while: [test], then },
      { op: "if", while: [{ no: test.some }], then: otherwise },
    ]);
  return [{ op: "if", while: terms, then, else: otherwise }];
}

/** A search says itself that it shows the pile. */
function isSearchedAnyway(operation: Operation, next: Operation | undefined): boolean {
  if (operation.op !== "look" || next?.op !== "move-cards") return false;
  return (
    next.whose === operation.whose &&
    next.from === operation.pile &&
    (next.which === "all" || (next.which === "chosen" && next.whose === "opponent")) &&
    next.cards !== undefined
  );
}

export function isMark(operation: Operation): boolean {
  return (
    operation.op === "note" || (operation.op === "remember" && !operation.of && operation.value === undefined)
  );
}

/** The step after it reaches the same cards and more, as when captives have to be lost before their escorts. */
function isHeadStart(operation: Operation, next: Operation | undefined): boolean {
  if (operation.op !== "lose-card") return false;
  const { of = {} } = operation;
  return (["state", "on"] as const).some(
    (field) => field in of && isEqual({ ...operation, of: omit(of, [field]) }, next),
  );
}

/** A pick of all the cards that pass a test is no choice, and one that only leads to the next needs no test. */
function withPlainPicks([first, next, ...rest]: readonly Operation[]): Operation[] {
  if (!first || !next) return first ? [first] : [];
  if (first.op !== "pick" || !first.while) return [first, ...withPlainPicks([next, ...rest])];
  const { as, from, count } = first;
  if (
    !("cards" in from) ||
    !isEqual(count, from) ||
    rest.length > 0 ||
    !("of" in next) ||
    !isEqual(next.of, { named: as })
  )
    return [
      { ...first, while: next.op === "pick" ? needed(first.while, [next]) : first.while },
      ...withPlainPicks([next, ...rest]),
    ];
  return [{ op: "each", as, of: from.cards, do: [{ op: "if", while: first.while, then: [next] }] }];
}

/** Nobody can choose to use more Force than they have. */
function uncapped(operation: Operation, next: Operation | undefined): Operation {
  if (operation.op !== "number" || typeof operation.most !== "object" || !("least" in operation.most))
    return operation;
  const isPaid = isEqual(next, pay(operation.as));
  const [only, more] = operation.most.least.filter((cap) => !isEqual(cap, OWN_FORCE));
  return isPaid && only !== undefined && more === undefined ? { ...operation, most: only } : operation;
}

/** A running total needs no words for starting at 0. */
function withTallies(operations: readonly Operation[], whole: unknown): Operation[] {
  const [first, next, ...rest] = operations;
  if (first === undefined || next === undefined) return [...operations];
  const [start, ...gains] =
    next.op === "remember" && typeof next.value === "object" && "sum" in next.value ? next.value.sum : [];
  if (next.op === "remember" && typeof start === "string" && timesRead(whole, start) === 1) {
    const opening: Operation = {
      op: "if",
      while: [{ compare: [next.as, ">=", 0] }],
      then: [{ op: "let", as: start, value: next.as }],
      else: [{ op: "let", as: start, value: 0 }],
    };
    if (isEqual(first, opening))
      return [{ ...next, value: { sum: [next.as, ...gains] } }, ...withTallies(rest, whole)];
  }
  return [first, ...withTallies([next, ...rest], whole)];
}

/** Without noting or asking again what the action's own conditions have settled. */
function unsettled({ while: known = [], do: operations }: Action): Operation[] {
  const isKnown = (condition: Condition): boolean => known.some((other) => isEqual(other, condition));
  return operations.flatMap((operation) => {
    if (operation.op === "remember" && isMark(operation) && isKnown({ fact: operation.as })) return [];
    // Unlike the other conditions, the moment cannot change on the way.
    const isSure = operation.op === "if" && operation.while.every((one) => "during" in one && isKnown(one));
    return isSure ? operation.then : [operation];
  });
}

/** Whether another action brings in the same rule whenever this one does, by a looser comparison. */
export function isCoveredBy(effect: Effect, other: Effect): boolean {
  if (effect.kind !== "action" || other.kind !== "action" || effect === other) return false;
  const [strict, loose] = [effect.while?.at(-1), other.while?.at(-1)];
  if (!strict || !loose || !("compare" in strict) || !("compare" in loose)) return false;
  const [left, sign, right] = loose.compare;
  const [base, ...extras] = typeof right === "object" && "sum" in right ? right.sum : [];
  return (
    sign === "<" &&
    isEqual(strict.compare, [left, sign, base]) &&
    extras.every((extra) => typeof extra === "object" && "figure" in extra) &&
    effect.do.every((one) => one.op === "lasting" && one.effect.kind === "rule") &&
    isEqual({ ...effect, while: effect.while?.with(-1, loose) }, other)
  );
}

/** What a card notes down is told after what it does, where the order makes no difference. */
function tidiedList(operations: readonly Operation[], whole: unknown): Operation[] {
  const list = withPlainPicks(
    withTallies(operations, whole).filter((operation, index, all) => !isHeadStart(operation, all[index + 1])),
  ).flatMap((operation, index, all) => tidied(uncapped(operation, all[index + 1]), whole));
  const [marks, deeds] = partition(
    list.filter((operation, index) => !isSearchedAnyway(operation, list[index + 1])),
    isMark,
  );
  const isOrdered = partsOf(deeds).some(
    (part) => "fact" in part || "noted" in part || part.op === "test-ability" || part.op === "if",
  );
  return isOrdered || marks.length === 0
    ? list.filter((one) => marks.includes(one) || deeds.includes(one))
    : [...deeds, ...marks];
}

export function simplified(action: Action): Action {
  const zeroes = partsOf(action).flatMap(({ op, as, count }) =>
    op === "draw-destiny" && isPlainObject(count) && "swayed" in count ? String(as) : [],
  );
  // The moment has already said what its subject is.
  const unsaid = (part: unknown): unknown =>
    isPlainObject(part) && part.named === "subject" && isEqual(part.all, action.about?.all)
      ? omit(part, ["all"])
      : part;
  const plain = rewritten(action, (part) => unsaid(unswayed(part, zeroes)));
  const operations = tidiedList(unsettled(plain), plain);
  return { ...plain, while: needed(plain.while, operations), do: operations };
}
