import { type Action, deploysItsCard, isMandatory, isRepeatable } from "../cards/effects.ts";
import { operationsIn, programOf } from "../cards/program.ts";
import { actionOf } from "../table/effects.ts";
import { useMark, userOf } from "../table/equipment.ts";
import type { Piece, Ref } from "../table/state.ts";
import type { Step, Trigger, Use } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { gameKey, grabbersOf } from "../table/uniqueness.ts";
import { actedMark, costOf, targetedUses, timesTaken } from "./actions.ts";
import { happening, interruptSteps } from "./happenings.ts";
import { Play } from "./play.ts";
import { type Choice, nothing, type Procedures, whereabouts } from "./question.ts";
import { bind, isThreat, spendOccasion } from "./use.ts";

// How an action is taken, answered and resolved.

/** Once a move has made so many, actions do no more in it, so that no card set can make it run on. */
const MOST_EVENTS = 300;

/** Rule 5.2: using a weapon or device counts against its holder's limit. */
export function markUse(play: Play, piece: Piece, target?: Ref): void {
  const mark = useMark(piece);
  if (mark) play.mark([userOf(play.table, piece, target)], mark);
}

function playFromHand(play: Play, use: Use, action: Action): void {
  const { seat, card, target } = use;
  play.emit({ type: "InterruptPlayed", seat, card, target });
  const [grabber] = grabbersOf(play.table, play.table.pool.card(card), "taxes-copies");
  if (grabber)
    play.emit({ type: "CardsPlaced", seat, from: "playing", to: "stack", on: grabber.ref, shown: [card] });
  const startsAtOnce = operationsIn(action).some(({ op }) => op === "await-responses");
  const steps: Step[] = startsAtOnce ? [{ do: "resolve", use, done: 0 }] : interruptSteps(play.table, use);
  play.next(...steps, {
    do: "discard",
    seat,
    card,
    isLost: action.pile === "lost" || undefined,
    isGone: grabber && true,
  });
}

/** A window that only gives time to act holds nothing that an untimed action could answer once and for all. */
function isAnswer({ trigger }: Use, action: Action): boolean {
  if (trigger === undefined || trigger.on === "loss") return false;
  const isPause = trigger.on === "weapons" || trigger.on === "control";
  return !(isPause && action.when.includes("any-time") && !isMandatory(action));
}

function begin(play: Play, use: Use): void {
  const { seat, card, ref, target } = use;
  const action = actionOf(play.table, use);
  play.useForce(seat, costOf(play.table, use));
  if (deploysItsCard(action)) return play.next({ do: "resolve", use, done: 0 });
  if (ref === undefined) return playFromHand(play, use, action);
  const piece = play.table.piece(ref);
  play.emit({
    type: "ActionTaken",
    seat,
    ref,
    target,
    spends: action.limit === "game" ? gameKey(seat, card, use.index) : undefined,
  });
  if (action.limit !== "each-time" && !isRepeatable(action)) {
    const [mark, earlier] = [actedMark(play.table, use), timesTaken(play.table, use)];
    play.mark([piece], earlier === 0 ? mark : `${mark}:${earlier + 1}`);
  }
  if (action.limit === "each-time" && isAnswer(use, action)) spendOccasion(play, use);
  if (!isMandatory(action)) markUse(play, piece, target);
  const threat: Trigger = {
    on: "attempt",
    seat,
    at: piece.at,
    subjects: [ref],
    victim: target,
    isThreat: true,
  };
  const window = isThreat(action) ? happening(play.table, threat) : [];
  play.next(...window, { do: "attempt", use });
}

/** Cards that follow an interrupt up learn what it named, and which pile it shuffled. */
function afterResolving(table: Table, { seat, card, names, ref }: Use): Step[] {
  if (ref !== undefined || table.pool.card(card).type !== "interrupt") return [];
  const discard = table.state.steps.at(-2);
  if (discard?.do !== "discard" || discard.card !== card) return [];
  return happening(table, { on: "resolved", seat, card, names, shuffled: discard.shuffled });
}

export const actionProcedures: Procedures<"target" | "attempt" | "interrupt" | "resolve" | "discard"> = {
  target(table, { use }) {
    const hasLeft = use.ref !== undefined && table.find(use.ref)?.card !== use.card;
    const uses = hasLeft ? [] : targetedUses(table, use);
    const [first, second] = uses;
    if (first === undefined) return nothing;
    if (second === undefined) return (play) => begin(play, first);
    const choices = uses.map((aimed): Choice => {
      const piece = table.piece(aimed.target);
      const { ref } = piece;
      return {
        id: `on:${ref}`,
        label: `On ${whereabouts(table, piece, use.seat)}`,
        data: { action: "target", card: use.card, ref },
        act: (play) => begin(play, aimed),
      };
    });
    const prompt = `Pick the target of ${table.pool.card(use.card).title}.`;
    return { seat: use.seat, kind: "target", prompt, choices };
  },

  attempt: (_, { use, cancelled }) =>
    cancelled ? nothing : (play) => play.next({ do: "resolve", use, done: 0 }),

  interrupt:
    (table, { use, cancelled, isBegun }) =>
    (play) => {
      if (!cancelled && !isBegun) play.next({ do: "resolve", use, done: 0 });
      if (!cancelled && isBegun) bind(play, use.names ?? {});
      if (cancelled && isBegun) play.dropStep();
      if (cancelled && table.has("cancelled-is-lost")) play.amend("discard", () => ({ isLost: true }));
    },

  resolve(table, { use, done }) {
    const instruction = programOf(actionOf(table, use))[done];
    if (instruction === undefined) return (play) => play.next(...afterResolving(table, use));
    return (play) => {
      if (play.eventCount > MOST_EVENTS && table.has("whole-card-language")) return;
      play.next({ do: "operation", use, index: done }, { do: "resolve", use, done: instruction.next });
    };
  },

  /** Rule 7.1. */
  discard(table, { seat, card, isGone, isLost = table.pool.card(card).subtype === "lost" }) {
    return isGone
      ? nothing
      : (play) => play.emit({ type: "InterruptSpent", seat, card, to: isLost ? "lost" : "used" });
  },
};
