import { sumBy } from "es-toolkit";
import type { Action } from "./effects.ts";
import type { Operation } from "./operations.ts";

/** An action's operations are numbered in reading order, so that one stored number says how far it has got. */
interface Instruction {
  readonly operation: Operation;
  /** Where to go on once it is done. */
  readonly next: number;
  /** Where each of its branches starts. */
  readonly starts: readonly number[];
}

export function branchesOf(operation: Operation): (readonly Operation[])[] {
  if (operation.op === "if") return [operation.then, operation.else ?? []];
  if (operation.op === "choose") return operation.options.map((option) => option.do);
  return operation.op === "each" ? [operation.do] : [];
}

function lengthOf(operations: readonly Operation[]): number {
  return sumBy(operations, (operation) => 1 + sumBy(branchesOf(operation), lengthOf));
}

function compile(operations: readonly Operation[], first: number, after: number): Instruction[] {
  const program: Instruction[] = [];
  for (const [place, operation] of operations.entries()) {
    const own = first + program.length;
    const next = place === operations.length - 1 ? after : own + lengthOf([operation]);
    const starts: number[] = [];
    program.push({ operation, next, starts });
    for (const branch of branchesOf(operation)) {
      const [start, end] = [first + program.length, operation.op === "each" ? own : next];
      starts.push(branch.length > 0 ? start : end);
      program.push(...compile(branch, start, end));
    }
  }
  return program;
}

const programs = new WeakMap<Action, readonly Instruction[]>();

export function programOf(action: Action): readonly Instruction[] {
  const program = programs.get(action) ?? compile(action.do, 0, lengthOf(action.do));
  programs.set(action, program);
  return program;
}

/** Every operation of an action, those in branches too. */
export function operationsIn(action: Action): Operation[] {
  return programOf(action).map(({ operation }) => operation);
}
