import type { Operation } from "../cards/operations.ts";
import { operationsIn } from "../cards/program.ts";
import { memoryOf } from "../table/effects.ts";
import { hasMark, type Piece } from "../table/state.ts";
import type { Names } from "../table/steps.ts";
import type { Table } from "../table/table.ts";

function sentenceOf(table: Table, operation: Operation, piece: Piece, memory: Names): string | undefined {
  if (operation.op === "note")
    return hasMark(piece, `noted:${operation.text}`) ? `Noted this turn: ${operation.text}.` : undefined;
  if (operation.op !== "remember") return undefined;
  const { as: name, value } = operation;
  const kept = memory[name];
  if (typeof kept === "number")
    return value === undefined
      ? `Noted: ${name}.`
      : `Its ${name.length > 1 ? name : name.toUpperCase()} is ${kept}.`;
  return kept?.length ? `Its ${name} is ${kept.map((ref) => table.name(ref)).join(" and ")}.` : undefined;
}

/** What a card has picked, chosen or noted, in the words of its own rules. Everyone saw it happen. */
export function memoriesOf(table: Table, piece: Piece): string[] {
  const memory = memoryOf(table, piece);
  if (memory === undefined && !piece.marks?.some((mark) => mark.startsWith("noted:"))) return [];
  const sentences = (piece.facts.effects ?? [])
    .flatMap((effect) => (effect.kind === "action" ? operationsIn(effect) : []))
    .flatMap((operation) => sentenceOf(table, operation, piece, memory ?? {}) ?? []);
  return [...new Set(sentences)];
}
