import { clamp, sum, sumBy } from "es-toolkit";
import type { Seat } from "../../../engine/seats.ts";
import { COMPARISONS, type Condition, type Count, MOMENTS, type Value } from "../cards/selection.ts";
import { parsecOf } from "./geography.ts";
import { abilityOf, iconsAt } from "./presence.ts";
import { membersOf, placesOf, select, type Source } from "./selectors.ts";
import { opponentOf, seatOf, type State, tidy } from "./state.ts";
import { pending } from "./steps.ts";
import { Table } from "./table.ts";

function countOf(table: Table, source: Source, count: Count): number {
  return membersOf(table, source, count).length;
}

/** More than any deck could mean, and small enough that products cannot run away. */
const LARGEST_VALUE = 999;

/** Null where it rests on a destiny that failed, or on a card that is not there. */
function amountOf(table: Table, source: Source, value: Value): number | null {
  if (typeof value === "number") return value;
  if (typeof value === "string") {
    const bound = source.names?.[value];
    return typeof bound === "number" ? bound : null;
  }
  if ("cards" in value || "locations" in value) return countOf(table, source, value);
  if ("swayed" in value) return amountOf(table, source, value.swayed) ?? (value.swayed === "factor" ? 1 : 0);
  if ("stacked" in value)
    return sumBy(select(table, source, value.stacked), ({ stack = [] }) => stack.length);
  if ("parsec" in value) return placesOf(table, source, value.parsec).map(parsecOf)[0] ?? null;
  if ("printed" in value) return value.printed * (source.isDoubled ? 2 : 1);
  if ("icons" in value) {
    return sumBy(placesOf(table, source, value.at), (location) =>
      iconsAt(table, seatOf(table.state, value.icons), location),
    );
  }
  if ("stat" in value && !source.read) return sumBy(select(table, source, value.of), abilityOf);
  if ("stat" in value || "size" in value || "figure" in value) return source.read?.(value) ?? null;
  const terms =
    "sum" in value
      ? value.sum
      : "product" in value
        ? value.product
        : "gap" in value
          ? value.gap
          : value.least;
  const amounts = terms.map((term) => amountOf(table, source, term));
  if (!amounts.every((amount) => amount !== null)) return null;
  if ("least" in value) return Math.min(...amounts);
  if ("gap" in value) return tidy(Math.max(...amounts) - Math.min(...amounts));
  const total = "sum" in value ? sum(amounts) : amounts.reduce((product, amount) => product * amount, 1);
  return clamp(tidy(total), -LARGEST_VALUE, LARGEST_VALUE);
}

/** Section 8: no value falls below 0, and one that is missing counts as 0. */
export function quantityOf(table: Table, source: Source, value: Value): number {
  return Math.max(0, amountOf(table, source, value) ?? 0);
}

const COMPARE: Record<(typeof COMPARISONS)[number], (first: number, second: number) => boolean> = {
  "<": (first, second) => first < second,
  "<=": (first, second) => first <= second,
  "=": (first, second) => first === second,
  ">=": (first, second) => first >= second,
  ">": (first, second) => first > second,
};

const IS_NOW: Record<(typeof MOMENTS)[number], (state: State, seat: Seat) => boolean> = {
  battle: ({ battle }) => battle !== null,
  "no-battle": ({ battle }) => battle === null,
  "own-turn": ({ active }, seat) => active === seat,
  "opponent-turn": ({ active }, seat) => active !== seat,
  victory: ({ battle }, seat) => battle?.winner === seat,
  defeat: ({ battle }, seat) => battle?.winner === opponentOf(seat),
  "control-phase": ({ phase }) => phase === "control",
  "move-phase": ({ phase }) => phase === "move",
  "before-battles": ({ locations }) => locations.every(({ marks }) => !marks?.includes("contested")),
  "battle-destiny": ({ steps }) => pending(steps, "destiny")?.then.do === "battle-destiny-result",
};

function isMet(table: Table, source: Source, condition: Condition): boolean {
  if ("during" in condition) return IS_NOW[condition.during](table.state, source.seat);
  if ("fact" in condition) return (source.names?.[condition.fact] === undefined) === (condition.not === true);
  if ("compare" in condition) {
    const [left, sign, right] = condition.compare;
    const [first, second] = [amountOf(table, source, left), amountOf(table, source, right)];
    return first !== null && second !== null && COMPARE[sign](first, second);
  }
  if ("some" in condition) return countOf(table, source, condition.some) >= (condition.atLeast ?? 1);
  if ("no" in condition) return countOf(table, source, condition.no) === 0;
  if ("fewer" in condition)
    return countOf(table, source, condition.fewer) < countOf(table, source, condition.than);
  return condition.either.some((count) => countOf(table, source, count) > 0);
}

export function allHold(table: Table, source: Source, conditions: readonly Condition[] = []): boolean {
  return conditions.every((condition) => isMet(table, source, condition));
}
