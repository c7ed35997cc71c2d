import { isEqual, uniqBy } from "es-toolkit";
import type { Action } from "../effects.ts";
import type { Card } from "../format.ts";
import { namesReadBy, partsOf } from "../reading/mentions.ts";
import type { Operation } from "../operations.ts";
import { branchesOf, operationsIn } from "../program.ts";
import type { Count } from "../selection.ts";
import { type Clause, clause, plural, shortened } from "./english.ts";
import { isProper, nounOf, one } from "./nouns.ts";
import { naming, type Referent, referentOf, type Scope } from "./scope.ts";
import { countNoun } from "./selections.ts";
import { timesRead } from "./simplify.ts";
import { isSetting } from "./steps.ts";
import { valuePhrase } from "./values.ts";

// What the text calls the things that the data names: "the draw", "the chosen site", "X".

type Given<Name extends Operation["op"]> = Extract<Operation, { op: Name }>;
type Entry = readonly [string, Referent];

const LETTERS = "XYZWVUTSRQPNMLKJHGFEDCBA";
const ORDINALS = ["first", "second", "third"];

const yesOrNo = (subject: string, verb: string, rest: string): [Clause, Clause] => [
  clause(subject, verb, rest),
  clause(subject, `${verb} not`, rest),
];

/** The remembering of an action's own target, which the text needs no words for. */
export function isKeepingTarget(operation: Operation): boolean {
  return operation.op === "remember" && isEqual(operation.of, { cards: { named: "target" } });
}

/** The names that hold throughout a card. */
export function cardNames({ effects = [], subtype }: Card): Entry[] {
  const operations = effects.flatMap((effect) => (effect.kind === "action" ? operationsIn(effect) : []));
  const settings = operations.flatMap((operation) =>
    operation.op === "choose" ? operation.options.filter(isSetting) : [],
  );
  const kept = operations.filter((operation) => operation.op === "remember");
  const target = (kept.find(isKeepingTarget) ?? kept.find(({ of }) => of && subtype === "utinni"))?.as;
  return [
    ...kept.map(({ as, of, value }): Entry => {
      if (as === target) return [as, { text: "the target" }];
      const text =
        as.length === 1 ? as.toUpperCase() : value === undefined ? `the ${as}` : `this card's ${as}`;
      return [as, { text, isPlace: of && "locations" in of }];
    }),
    ...settings.flatMap(({ label, do: marks }) =>
      marks.map((mark): Entry => {
        const name = mark.op === "note" ? mark.text : (mark as Given<"remember">).as;
        return [
          name,
          {
            text: name,
            truth: [clause("you", "chose", `"${label}"`), clause("you", "did not choose", `"${label}"`)],
          },
        ];
      }),
    ),
  ];
}

function headOf(scope: Scope, count: Count): string {
  const { heads, names } = countNoun(scope, count);
  const [only, another] = heads;
  return only !== undefined && !another && names.length === 0
    ? shortened(only)
    : "cards" in count
      ? "card"
      : "location";
}

/** The card whose location a pick only holds on to, which leaves nothing to choose. */
function pinnedBy(operation: Operation): string | undefined {
  if (operation.op !== "pick" || operation.while || !("locations" in operation.from)) return undefined;
  const { named, ...rest } = operation.from.locations;
  return Object.keys(rest).length === 0 ? named : undefined;
}

/** A single pick that only the next operation reads is told within that one. */
function inlinePicks(operations: readonly Operation[], whole: Action): Given<"pick">[] {
  return operations.flatMap((operation, index) => {
    const next = operations[index + 1];
    const inner = branchesOf(operation).flatMap((branch) => inlinePicks(branch, whole));
    if (operation.op === "pick" && pinnedBy(operation) !== undefined && !keptAs(operations, operation))
      return [operation];
    if (operation.op !== "pick" || (operation.while ?? operation.upTo ?? operation.count) !== undefined)
      return inner;
    const isReadOnce = timesRead(whole, operation.as) === 1 && next && branchesOf(next).length === 0;
    const isDirect = partsOf(next).some(
      (part) => isEqual(part, { named: operation.as }) || part.to === operation.as,
    );
    return isReadOnce && isDirect && next.op !== "remember" && next.op !== "lasting" ? [operation] : inner;
  });
}

/** The name under which a card keeps what was picked. */
function keptAs(operations: readonly Operation[], pick: Operation): Given<"remember"> | undefined {
  const next = operations[operations.indexOf(pick) + 1];
  if (pick.op !== "pick" || next?.op !== "remember" || !next.of) return undefined;
  return isEqual(Object.values(next.of), [{ named: pick.as }]) ? next : undefined;
}

/** A number that is read once, before anything can change it, is told where it is read. */
function inlineLets(action: Action): Given<"let">[] {
  return action.do.flatMap((operation, index) => {
    if (operation.op !== "let" || timesRead(action, operation.as) !== 1) return [];
    const reader = action.do
      .slice(index + 1)
      .find((next) => next.op !== "draw-destiny" || timesRead(next, operation.as) > 0);
    const isNamedOnce = partsOf(action).filter(({ as }) => as === operation.as).length === 1;
    return isNamedOnce && reader && branchesOf(reader).length === 0 && timesRead(reader, operation.as) > 0
      ? [operation]
      : [];
  });
}

function pickNames(scope: Scope, operations: readonly Operation[], inline: readonly Operation[]): Scope {
  const picks = uniqBy(
    operations.filter((operation) => operation.op === "pick" || operation.op === "each"),
    ({ as }) => as,
  );
  const countOf = (pick: (typeof picks)[number]): Count =>
    pick.op === "pick" ? pick.from : { cards: pick.of };
  const told = picks.filter(
    (pick) => pick.op === "pick" && !inline.includes(pick) && !keptAs(operations, pick),
  );
  return picks.reduce((known, pick) => {
    const count = countOf(pick);
    const kept = keptAs(operations, pick);
    if (kept) return naming(known, [[pick.as, referentOf(known, kept.as)]]);
    const isMixed = operations.some(
      (other) =>
        other.op === "pick" && other.as === pick.as && headOf(known, other.from) !== headOf(known, count),
    );
    const [head, isPlace] = [isMixed ? "card" : headOf(known, count), "locations" in count];
    if (pick.op === "each") return naming(known, [[pick.as, { text: `that ${head}` }]]);
    const pin = pinnedBy(pick);
    if (pin !== undefined) {
      const anchor = referentOf(known, pin);
      return naming(known, [
        [pick.as, anchor.isPlace ? anchor : { text: `the location of ${anchor.text}`, isPlace }],
      ]);
    }
    if (inline.includes(pick)) {
      const noun = countNoun(known, count);
      const isSure = isProper(noun) && noun.names.length === 1;
      const chooser = pick.who === "opponent" && !isSure ? " (your opponent chooses which)" : "";
      return naming(known, [[pick.as, { text: `${one(noun)}${chooser}`, isPlace }]]);
    }
    const isPlural = (pick.upTo ?? pick.count ?? 1) !== 1;
    const alike = told.filter((other) => headOf(scope, countOf(other)) === head);
    const adjective = alike.length > 1 ? (ORDINALS[alike.indexOf(pick)] ?? "other") : "chosen";
    return naming(known, [
      [pick.as, { text: `the ${adjective} ${isPlural ? plural(head) : head}`, isPlace, isPlural }],
    ]);
  }, scope);
}

/** Two numbers that are compared, of which one rests on each player's draw or only one on a draw at all. */
function scoreNames(action: Action, operations: readonly Operation[]): Entry[] {
  const drawerOf = (name: unknown): string | undefined => {
    const source = operations.find((operation) => "as" in operation && operation.as === name);
    if (source?.op === "draw-destiny") return source.who ?? "own";
    const reads = source?.op === "let" ? namesReadBy(source).map((read) => read.name) : [];
    const draw = operations.find(
      (operation) => operation.op === "draw-destiny" && reads.includes(operation.as),
    );
    return draw?.op === "draw-destiny" ? (draw.who ?? "own") : undefined;
  };
  const pairs = partsOf(action).flatMap(({ compare }) =>
    Array.isArray(compare) ? [[compare[0], compare[2]] as unknown[]] : [],
  );
  const pair = pairs.find(
    (names) =>
      names.every((name) => typeof name === "string") &&
      names.some((name) => drawerOf(name) === "own") &&
      names.some((name) => drawerOf(name) !== "own"),
  );
  return operations.flatMap((operation): Entry[] =>
    operation.op === "let" && pair?.includes(operation.as) && pairs.length > 1
      ? [[operation.as, { text: drawerOf(operation.as) === "own" ? "your score" : "your opponent's score" }]]
      : [],
  );
}

function numberReferent(
  scope: Scope,
  operation: Operation,
  draws: readonly Given<"draw-destiny">[],
): Referent | undefined {
  if (operation.op === "reveal") {
    const kind = one(nounOf(scope.lexicon, operation.cards));
    return { text: `the number of revealed cards that are ${kind}`, truth: yesOrNo("it", "is", kind) };
  }
  if (operation.op === "move-cards")
    return {
      text: "the number of cards moved",
      truth: [clause("you", "did", "so"), clause("you", "did not", "")],
    };
  if (operation.op !== "draw-destiny") return undefined;
  const { who = "own", count = 1, matching } = operation;
  if (draws.filter((draw) => (draw.who ?? "own") === who).length > 1) return undefined;
  if (matching !== undefined) {
    const value = valuePhrase(scope, matching);
    return {
      text: `the number of draws that equal ${value}`,
      truth: [clause("any draw", "is", value), clause("no draw", "is", value)],
    };
  }
  const owner = draws.length === 1 ? "the" : who === "own" ? "your" : "your opponent's";
  return { text: `${owner} ${count === 1 ? "draw" : "total"}`, isDraw: true };
}

/** The scope with the action's own names, and the operations that then need no sentence of their own. */
export function withActionNames(scope: Scope, action: Action): [Scope, unsaid: readonly Operation[]] {
  const operations = operationsIn(action);
  const inline = inlinePicks(action.do, action);
  const known = pickNames(scope, operations, inline);
  const draws = uniqBy(
    operations.filter((operation) => operation.op === "draw-destiny"),
    ({ as }) => as,
  );
  const said = new Map<string, Referent>(scoreNames(action, operations));
  const lets = inlineLets(action);
  const numbers = operations.filter((operation) => !["pick", "each", "remember"].includes(operation.op));
  const taken = [...scope.names.values()].map(({ text }) => text);
  const letters = [...LETTERS].filter((letter) => !taken.includes(letter));
  for (const operation of numbers) {
    if (!("as" in operation) || operation.as === undefined || said.has(operation.as)) continue;
    const value =
      operation.op === "let" && lets.includes(operation)
        ? valuePhrase(naming(known, said), operation.value)
        : undefined;
    said.set(
      operation.as,
      value === undefined
        ? (numberReferent(known, operation, draws) ?? { text: letters.shift() ?? "N" })
        : { text: value },
    );
  }
  const kept = operations.flatMap((operation) => keptAs(operations, operation) ?? []);
  return [naming(known, said), [...inline, ...lets, ...kept]];
}
