import type { Decision } from "../../../engine/decision.ts";
import { lifeForce, type Phase } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import type { Question } from "./question.ts";

// What lets a player write a whole turn without knowing which questions will come.

/** The words with which a phase's options begin, in the order of the turn. */
const VERBS: readonly (readonly [Phase, readonly string[]])[] = [
  ["activate", ["Activate"]],
  ["control", ["Drain", "End control"]],
  ["deploy", ["Deploy", "Transfer", "Replace", "End deploy"]],
  ["battle", ["Battle", "Attack", "End battle"]],
  ["move", ["Move", "Release", "End move"]],
  ["draw", ["Bluff", "Draw", "End draw", "End turn"]],
];
const PAYING = ["Lose", "Forfeit"];
const DRAW_ALL = "Draw all";

export function planningOf(
  { state }: Table,
  { seat, kind, fallback, choices }: Question,
): Decision["planning"] {
  const now = VERBS.findIndex(([phase]) => phase === state.phase);
  const verbsFrom = (first: number): string[] => VERBS.slice(first).flatMap(([, verbs]) => verbs);
  const endingsBefore = (last: number): string[] =>
    VERBS.slice(1, last).map(([phase]) => `End ${phase} phase`);
  const isActive = seat === state.active;
  // The other player's own last turn is over, and so is that of a player who is about to activate.
  const done =
    isActive && kind !== "activate"
      ? endingsBefore(now)
      : [...endingsBefore(VERBS.length), DRAW_ALL, "End turn"];
  if (kind === "damage" || kind === "lose-force") return { takesSeveral: true, done };
  if (kind === "respond" || kind === "weapons") {
    const later = isActive ? verbsFrom(now) : ["Activate", "Draw battle"];
    return { done, leave: { option: "pass", before: [...PAYING, ...later] } };
  }
  if (kind === "battle-destiny") return { done: [...done, "Pass"] };
  if (kind !== state.phase) return undefined;
  const passed = [...done, "Pass", "Draw battle destiny"];
  if (kind === "draw") {
    // "Draw all" takes the largest draw again and again, short of the last card of Life Force.
    const largest = choices.findLast(
      ({ data }) => data?.action === "draw" && Number(data.count) < lifeForce(state, seat),
    );
    return largest
      ? { done: passed, leave: { option: largest.id, before: [DRAW_ALL] } }
      : { done: [...passed, DRAW_ALL] };
  }
  const leave =
    kind === "activate" || fallback === undefined
      ? undefined
      : { option: fallback, before: verbsFrom(now + 1) };
  return { done: passed, leave };
}
