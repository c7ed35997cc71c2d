import { sum, uniq } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import type { Action } from "../cards/effects.ts";
import type { Operation } from "../cards/operations.ts";
import { operationsIn, programOf } from "../cards/program.ts";
import type { Reading, Selector, Value } from "../cards/selection.ts";
import { shipsIn } from "../table/current-facts.ts";
import { actionOf, memoryOf } from "../table/effects.ts";
import { hasFlag, isImmuneTo } from "../table/flags.ts";
import { boostsFor, generationOf, totalPower, valueOf } from "../table/modifiers.ts";
import { pilotsOf } from "../table/presence.ts";
import { freePassengerSeats, freeSeats } from "../table/seating.ts";
import { select, type Source } from "../table/selectors.ts";
import { lifeForce, partySeat, type Piece, tallyOf } from "../table/state.ts";
import { type Names, namesOf, pending, type Use } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { quantityOf } from "../table/values.ts";
import type { Play } from "./play.ts";
import type { Act, Question } from "./question.ts";

export type OperationOf<Name extends Operation["op"]> = Operation & { readonly op: Name };

export interface OperationRule<Given extends Operation = Operation> {
  /** Whether it would have something to work on, once the player has paid `cost`. It reads no hidden card. */
  isPossible(table: Table, use: Use, operation: Given, cost: number): boolean;
  /** `index` is its number in the action. */
  perform(table: Table, use: Use, operation: Given, index: number): Act | Question;
}

export type OperationRules<Names extends Operation["op"]> = {
  readonly [Name in Names]: OperationRule<OperationOf<Name>>;
};

export function operationOf(table: Table, use: Use, index: number): Operation {
  return required(programOf(actionOf(table, use))[index], "operation").operation;
}

function measure(table: Table, piece: Piece, stat: Extract<Reading, { stat: unknown }>["stat"]): number {
  if (stat === "deploy-cost") return piece.facts.deploy ?? 0;
  if (stat === "free-seats") return freeSeats(piece);
  if (stat === "passenger-seats") return freePassengerSeats(piece);
  return stat === "pilot-ability" ? bestPilotAbility(table, piece) : valueOf(table, piece, stat);
}

export function bestPilotAbility(table: Table, ship: Piece): number {
  const permanent = valueOf(table, ship, "ability") / shipsIn(ship.facts);
  return Math.max(permanent, ...pilotsOf(table, ship).map((pilot) => valueOf(table, pilot, "ability")));
}

function read(table: Table, source: Source, reading: Reading): number | null {
  if ("stat" in reading) {
    const values = select(table, source, reading.of).map((piece) => measure(table, piece, reading.stat));
    if (!reading.highest) return sum(values);
    return values.length > 0 ? Math.max(...values) : null;
  }
  const seat = partySeat(source.seat, reading.whose ?? "own");
  if ("size" in reading) return table.player(seat)[reading.size].length;
  const { battle, steps } = table.state;
  switch (reading.figure) {
    case "drawn":
      return pending(steps, "destiny")?.draws.at(-1)?.value ?? null;
    case "battle-destiny":
      return battle?.destiny[seat] ?? null;
    case "battle-draws":
      return battle?.draws[seat] ?? null;
    case "total-power":
      return (
        totalPower(table, seat, source.here, battle !== null) +
        sum(battle ? boostsFor(battle, seat, "add-power") : [])
      );
    case "generation":
      return generationOf(table, seat);
    case "usable-force":
      return table.player(seat).force.length + table.rules.forceOnLoan(table, seat);
    case "life-force":
      return lifeForce(table.state, seat);
    case "drained":
    case "borrowed":
      return tallyOf(table.state, seat, reading.figure);
  }
}

/** The card whose action it is, while that is on the table. */
export function ownPiece(table: Table, { ref, card }: Use): Piece | undefined {
  const piece = table.find(ref);
  return piece?.card === card ? piece : undefined;
}

export function sourceOf(table: Table, use: Use): Source {
  const piece = ownPiece(table, use);
  const source: Source = {
    seat: use.seat,
    piece,
    here: use.here,
    names: { ...(piece && memoryOf(table, piece)), ...namesOf(use) },
    seesUndercover:
      use.ref === undefined && table.pool.card(use.card).type === "interrupt" && table.state.battle === null,
    isDoubled: piece && hasFlag(table, piece, "doubled"),
    read: (reading) => read(table, source, reading),
  };
  return source;
}

const THREATS: readonly Operation["op"][] = ["steal", "hit", "capture"];

/** Whether the action could steal, hit, lose or capture a card. */
export function isThreat(action: Action): boolean {
  // A card that is only put somewhere else is not lost.
  return operationsIn(action).some((operation) =>
    operation.op === "lose-card" ? operation.to === undefined : THREATS.includes(operation.op),
  );
}

export function mayAffect(table: Table, use: Use, piece: Piece): boolean {
  return !isImmuneTo(table, piece, table.pool.card(use.card));
}

export function mayTarget(table: Table, use: Use, piece: Piece): boolean {
  const isSheltered =
    piece.owner !== use.seat && hasFlag(table, piece, "sheltered") && isThreat(actionOf(table, use));
  return mayAffect(table, use, piece) && !isSheltered;
}

/** The cards on the table that an operation works on. */
export function cardsOf(table: Table, use: Use, of: Selector = { named: "target" }): Piece[] {
  return select(table, sourceOf(table, use), of).filter(
    (piece) =>
      piece.facts.type !== "location" && table.find(piece.ref) !== undefined && mayAffect(table, use, piece),
  );
}

/** An operation that is done to each of its cards that is still there, and for which it makes sense. */
export function onEach<Given extends Operation & { readonly of?: Selector }>(
  perform: (play: Play, piece: Piece, operation: Given, use: Use) => void,
  suits: (table: Table, piece: Piece, operation: Given, use: Use) => boolean = () => true,
): OperationRule<Given> {
  const suited = (table: Table, use: Use, operation: Given): Piece[] =>
    cardsOf(table, use, operation.of).filter((piece) => suits(table, piece, operation, use));
  return {
    isPossible: (table, use, operation) => suited(table, use, operation).length > 0,
    perform: (table, use, operation) => (play) => {
      for (const { ref } of suited(table, use, operation)) {
        const piece = play.table.find(ref);
        if (piece) perform(play, piece, operation, use);
      }
    },
  };
}

export const isAlways = (): boolean => true;

/** Section 8: where only a whole number will do, a fraction is rounded to the nearest. */
export function wholeOf(table: Table, use: Use, value: Value): number {
  return Math.round(numberOf(table, use, value));
}

export function numberOf(table: Table, use: Use, value: Value): number {
  return typeof value === "number" ? value : quantityOf(table, sourceOf(table, use), value);
}

/** Names things for the operations that follow. */
export function bind(play: Play, names: Names): void {
  play.amend("resolve", ({ use }) => ({ use: { ...use, names: { ...use.names, ...names } } }));
}

export function occasionKey({ seat, ref, card, index }: Use): string {
  return `${seat}:${ref ?? card}:${index}`;
}

/** The action is not offered again in the window that it answers. From the hand, that holds for every copy. */
export function spendOccasion(play: Play, use: Use): void {
  play.amend(
    "window",
    ({ trigger }) => ({
      trigger: { ...trigger, answered: uniq([...(trigger.answered ?? []), occasionKey(use)]) },
    }),
    ({ trigger }) => trigger.on === use.trigger?.on,
  );
}

/** Ends the action that is resolving. */
export function stopResolving(play: Play): void {
  play.amend("resolve", ({ use }) => ({ done: programOf(actionOf(play.table, use)).length }));
}
