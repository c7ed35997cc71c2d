import { required } from "../../../engine/outcome.ts";
import { CANCELLABLES } from "../table/events.ts";
import { type Names, pending, type Use } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { changeDraw } from "./destiny.ts";
import { Play } from "./play.ts";
import type { Act } from "./question.ts";
import { cardsOf, isAlways, numberOf, type OperationRules, ownPiece, spendOccasion } from "./use.ts";

// The operations that change something that is under way.

function isDrawFresh({ state }: Table, { trigger }: Use): boolean {
  return trigger?.on === "destiny" && pending(state.steps, "destiny")?.fresh === true;
}

function cancellable({ trigger }: Use): (typeof CANCELLABLES)[number] | undefined {
  return CANCELLABLES.find((what) => what === trigger?.on);
}

function cancel(use: Use, redraws: number): Act {
  return (play) => {
    const what = required(cancellable(use), "thing to cancel");
    const react = what === "react" ? pending(play.state.steps, what) : undefined;
    const [card, pilot] = react && !react.from ? react.refs.map((ref) => play.table.find(ref)?.card) : [];
    play.emit({ type: "Cancelled", seat: use.seat, what, card, ...(pilot && { pilot }) });
    if (what === "destiny")
      play.amend(what, ({ draws, left }) => ({
        draws: draws.slice(0, -1),
        left: left + redraws,
        fresh: false,
      }));
    else if (what !== "battle") play.amend(what === "fired" ? "firing" : what, () => ({ cancelled: true }));
  };
}

const answersInterrupt = ({ state }: Table, { trigger }: Use): boolean =>
  trigger?.on === "interrupt" && pending(state.steps, "interrupt") !== undefined;

/** Names something for the interrupt that is being answered. */
function tell(play: Play, names: (known: Names) => Names): void {
  play.amend("interrupt", ({ use }) => ({
    use: { ...use, names: { ...use.names, ...names(use.names ?? {}) } },
  }));
}

export const responseOperations: OperationRules<
  | "cancel"
  | "redraw"
  | "add-to-destiny"
  | "add-to-drain"
  | "spend-interrupt"
  | "sway"
  | "overlook"
  | "grab"
  | "instead"
> = {
  cancel: {
    isPossible: (table, use) =>
      cancellable(use) === "destiny" ? isDrawFresh(table, use) : cancellable(use) !== undefined,
    perform: (_, use) => cancel(use, 0),
  },
  redraw: {
    isPossible: (table, use) =>
      isDrawFresh(table, use) && table.player(required(use.trigger, "trigger").seat).reserve.length > 0,
    perform: (_, use) => cancel(use, 1),
  },
  "add-to-destiny": { isPossible: isDrawFresh, perform: (_, _use, { by }) => changeDraw(by) },
  "add-to-drain": {
    // Section 8: copies of a title do not stack.
    isPossible: ({ state, pool }, { trigger, card }) =>
      trigger?.on === "drain" && !pending(state.steps, "drain")?.raisedBy?.includes(pool.card(card).slug),
    perform:
      (table, { seat, card }, { by }) =>
      (play) => {
        play.emit({ type: "DrainRaised", seat, by });
        play.amend("drain", ({ added, raisedBy = [] }) => ({
          added: added + by,
          ...(table.has("whole-card-language") && { raisedBy: [...raisedBy, table.pool.card(card).slug] }),
        }));
      },
  },
  "spend-interrupt": {
    isPossible: isAlways,
    perform:
      ({ state }, { trigger, card: own, ref }, { to }) =>
      (play) => {
        const answered = ref === undefined ? own : pending(state.steps, "interrupt")?.use.card;
        const card = trigger?.on === "transport" || trigger?.on === "resolved" ? trigger.card : answered;
        play.amend(
          "discard",
          () => ({ isLost: to === "lost" }),
          (step) => step.card === card,
        );
      },
  },
  sway: {
    isPossible: answersInterrupt,
    perform:
      (table, use, { how, by }) =>
      (play) => {
        spendOccasion(play, use);
        tell(play, ({ [how]: before }) => {
          const amount = numberOf(table, use, by);
          if (typeof before !== "number") return { [how]: amount };
          return { [how]: how === "factor" ? before * amount : before + amount };
        });
      },
  },
  overlook: {
    isPossible: answersInterrupt,
    perform:
      (table, use, { of }) =>
      (play) =>
        tell(play, () => ({ overlooked: cardsOf(table, use, of).map(({ ref }) => ref) })),
  },
  grab: {
    isPossible(table, use) {
      const discard = pending(table.state.steps, "discard");
      return ownPiece(table, use) !== undefined && discard !== undefined && !discard.isGone;
    },
    perform:
      (table, { ref }) =>
      (play) => {
        const { seat, card } = required(pending(table.state.steps, "discard"), "interrupt");
        play.emit({ type: "CardsPlaced", seat, from: "playing", to: "stack", on: ref, shown: [card] });
        play.amend("discard", () => ({ isGone: true }));
      },
  },
  /** A card that was being forfeited still pays what it was worth. */
  instead: {
    isPossible(table, { trigger }) {
      const leave = pending(table.state.steps, "leave");
      return trigger?.on === "leaving" && table.find(leave?.ref) !== undefined && !leave?.isReplaced;
    },
    perform: (table) => (play) => {
      const { ref, forfeitedFor } = required(pending(table.state.steps, "leave"), "loss");
      if (forfeitedFor !== undefined)
        play.emit({ type: "ForfeitCounted", seat: table.piece(ref).owner, ref, by: forfeitedFor });
      play.amend("leave", () => ({ isReplaced: true }));
    },
  },
};
