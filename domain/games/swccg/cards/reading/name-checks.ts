import { uniq } from "es-toolkit";
import type { Effect, Timing } from "../effects.ts";
import type { Operation } from "../operations.ts";
import { operationsIn } from "../program.ts";
import { SWAYS } from "../selection.ts";
import type { Check } from "./check.ts";
import { type NameKind, namesReadBy } from "./mentions.ts";

// Every name that a card reads must have been given, and to the right kind of thing.

type Given = readonly [name: string, kind: NameKind];

const MOST_REMEMBERED = 6;
const CARDS_IN_EVERY_ACTION = ["target", "subject", "victim", "origin", "overlooked"];
const TAKEN = [...CARDS_IN_EVERY_ACTION, ...SWAYS, "host", "ship", "destiny", "constructor"];
const NUMBERS_AT: Partial<Record<Timing, string[]>> = { shot: ["draw", "total"] };

function givenBy(operation: Operation): Given[] {
  if (!("as" in operation) || operation.as === undefined) return [];
  const isCards = operation.op === "pick" || operation.op === "each" || "of" in operation;
  return [[operation.as, isCards ? "cards" : "number"]];
}

function operationsOf(effect: Effect): Operation[] {
  return effect.kind === "action" ? operationsIn(effect) : [];
}

function knownTo(effect: Effect): Given[] {
  if (effect.kind !== "action") return [];
  return [
    ...CARDS_IN_EVERY_ACTION.map((name): Given => [name, "cards"]),
    ...effect.when.flatMap((when) => NUMBERS_AT[when] ?? []).map((name): Given => [name, "number"]),
    ...operationsIn(effect).flatMap(givenBy),
  ];
}

function readingChecks(effect: Effect, known: readonly Given[]): Check[] {
  // It can read whatever the interrupt named, which only that card knows.
  if (effect.kind === "action" && effect.when.includes("interrupt-resolved")) return [];
  return namesReadBy(effect).map(({ name, kind }): Check => {
    const kinds = known.filter(([other]) => other === name).map(([, given]) => given);
    if (kinds.length === 0) return [true, `nothing is named "${name}"`];
    const mismatch =
      kind === "cards" ? "a number, where cards are needed" : "cards, where a number is needed";
    return [kind !== "fact" && !kinds.includes(kind), `"${name}" names ${mismatch}`];
  });
}

export function nameChecks(effects: readonly Effect[]): Check[] {
  const operations = effects.flatMap(operationsOf);
  const remembered = operations.filter(({ op }) => op === "remember").flatMap(givenBy);
  return [
    ...operations
      .flatMap(givenBy)
      .map(([name]): Check => [
        TAKEN.includes(name),
        `"${name}" has a meaning already, so "as" cannot give it`,
      ]),
    [
      uniq(remembered.map(([name]) => name)).length > MOST_REMEMBERED,
      `a card remembers at most ${MOST_REMEMBERED} names`,
    ],
    ...effects.flatMap((effect) => readingChecks(effect, [...remembered, ...knownTo(effect)])),
  ];
}
