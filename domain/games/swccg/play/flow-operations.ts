import { omit, range } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import type { Operation } from "../cards/operations.ts";
import { HOLOSITE, TRENCH } from "../cards/pool.ts";
import { programOf } from "../cards/program.ts";
import { capitalised } from "../cards/text/english.ts";
import { describeOperations } from "../cards/text/labels.ts";
import { namePhrase } from "../cards/text/scope.ts";
import { actionOf } from "../table/effects.ts";
import { membersOf, select } from "../table/selectors.ts";
import { partySeat, type Piece, type Ref } from "../table/state.ts";
import type { Names, Use } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { allHold } from "../table/values.ts";
import { destinyFor } from "./destiny.ts";
import { interruptSteps } from "./happenings.ts";
import type { Play } from "./play.ts";
import { type Act, type Choice, nothing, type Procedures, whereabouts } from "./question.ts";
import {
  bind,
  cardsOf,
  isAlways,
  mayAffect,
  numberOf,
  type OperationOf,
  operationOf,
  type OperationRules,
  ownPiece,
  sourceOf,
  wholeOf,
} from "./use.ts";

// The operations that name things and decide what is done next.

/** A card could otherwise ask for hundreds of draws. */
const MOST_DRAWS = 30;
const MOST_NUMBERS = 60;
/** These stay in the state. */
const MOST_LASTING = 40;
const MOST_REMEMBERED = 6;

function enter(table: Table, use: Use, index: number, branch: number): Act {
  const done = required(programOf(actionOf(table, use))[index]?.starts[branch], "branch");
  return (play) => play.amend("resolve", () => ({ done }));
}

function candidatesFor(
  table: Table,
  use: Use,
  { as, from, while: conditions }: OperationOf<"pick">,
): Piece[] {
  const suits = ({ ref }: Piece): boolean =>
    allHold(table, sourceOf(table, { ...use, names: { ...use.names, [as]: [ref] } }), conditions);
  return membersOf(table, sourceOf(table, use), from).filter(
    (piece) =>
      mayAffect(table, use, piece) &&
      !table.is(piece, HOLOSITE) &&
      !table.is(piece, TRENCH) &&
      (!conditions || suits(piece)),
  );
}

function remembered(table: Table, use: Use, { as, of, value = 1 }: OperationOf<"remember">): Names {
  return {
    [as]: of
      ? membersOf(table, sourceOf(table, use), of)
          .slice(0, MOST_REMEMBERED)
          .map(({ ref }) => ref)
      : numberOf(table, use, value),
  };
}

function nextOfEach(table: Table, use: Use, { as, of }: OperationOf<"each">, index: number): Act {
  const restName = `${as}:rest`;
  const waiting = use.names?.[restName];
  const refs =
    typeof waiting === "object" && waiting !== null
      ? waiting
      : select(table, sourceOf(table, use), of).map(({ ref }) => ref);
  const [first, ...rest] = refs.filter((ref) => table.find(ref));
  return (play) => {
    if (first === undefined) {
      play.amend("resolve", () => ({ use: { ...use, names: omit(use.names ?? {}, [restName]) } }));
      return;
    }
    bind(play, { [as]: [first], [restName]: rest });
    enter(table, use, index, 0)(play);
  };
}

function labelOf(table: Table, operations: readonly Operation[]): string {
  return operations.length === 0
    ? "Do nothing"
    : capitalised(describeOperations(table.pool.cards, operations, "the target"));
}

export const flowOperations: OperationRules<
  | "if"
  | "choose"
  | "each"
  | "let"
  | "number"
  | "remember"
  | "pick"
  | "draw-destiny"
  | "lasting"
  | "note"
  | "await-responses"
> = {
  if: {
    isPossible: isAlways,
    perform: (table, use, operation, index) =>
      enter(table, use, index, allHold(table, sourceOf(table, use), operation.while) ? 0 : 1),
  },
  choose: {
    isPossible: (table, use, { options }) =>
      options.some((option) => allHold(table, sourceOf(table, use), option.while)),
    perform(table, use, { who = "own", options }, index) {
      const seat = partySeat(use.seat, who);
      const { card } = use;
      const choices = options.flatMap((option, branch): Choice[] => {
        if (!allHold(table, sourceOf(table, use), option.while)) return [];
        const label = option.label === undefined ? labelOf(table, option.do) : capitalised(option.label);
        const act: Act = (play) => {
          play.emit({ type: "OptionChosen", seat, card, label });
          enter(table, use, index, branch)(play);
        };
        return [{ id: `choose:${branch + 1}`, label, data: { action: "choose", card }, act }];
      });
      return { seat, kind: "choose", prompt: `${table.pool.card(card).title} gives you a choice.`, choices };
    },
  },
  each: { isPossible: isAlways, perform: nextOfEach },
  let: {
    isPossible: isAlways,
    perform:
      (table, use, { as, value }) =>
      (play) =>
        bind(play, { [as]: numberOf(table, use, value) }),
  },
  number: {
    isPossible: (table, use, { least, most }) => numberOf(table, use, most) >= least,
    perform(table, use, { as, least, most }) {
      const { seat, card } = use;
      const choices = range(least, Math.min(MOST_NUMBERS, Math.floor(numberOf(table, use, most))) + 1).map(
        (value): Choice => ({
          id: `number:${value}`,
          label: `Choose ${value}`,
          data: { action: "number", card, value },
          act(play) {
            play.emit({ type: "OptionChosen", seat, card, label: `${value}` });
            bind(play, { [as]: value });
          },
        }),
      );
      // So that an option's number in a mail is its amount.
      const ordered = least === 0 ? [...choices.slice(1), ...choices.slice(0, 1)] : choices;
      return {
        seat,
        kind: "choose",
        prompt: `${table.pool.card(card).title}: choose ${namePhrase(as)}.`,
        choices: ordered,
      };
    },
  },
  remember: {
    isPossible: (table, use) => ownPiece(table, use) !== undefined,
    perform(table, use, operation) {
      const names = remembered(table, use, operation);
      const { ref, card } = table.piece(use.ref);
      return (play) => play.emit({ type: "Remembered", names, ...(operation.forGame ? { card } : { ref }) });
    },
  },
  pick: {
    isPossible: (table, use, operation) =>
      candidatesFor(table, use, operation).length > 0 &&
      numberOf(table, use, operation.count ?? operation.upTo ?? 1) >= 1,
    perform: (_, use, _operation, index) => (play) => play.next({ do: "pick", use, index, picked: [] }),
  },
  "draw-destiny": {
    isPossible: isAlways,
    perform(table, use, { who = "own", count = 1, against }, index) {
      const draws = Math.min(MOST_DRAWS, wholeOf(table, use, count));
      const destiny = destinyFor(partySeat(use.seat, who), draws, { do: "destiny-result", use, index });
      const aimedAt = against && cardsOf(table, use, against)[0]?.ref;
      return (play) => play.next({ ...destiny, aimedAt });
    },
  },
  lasting: {
    isPossible: ({ state }, _, { until }) =>
      state.lasting.length < MOST_LASTING && (until !== "battle" || state.battle !== null),
    perform({ state }, use, { until }, index) {
      const turnsLeft = until !== "next-turn" ? 0 : state.active === use.seat ? 2 : 1;
      return (play) =>
        play.emit({ type: "EffectBegan", lasting: { use, index, until, lastTurn: state.turn + turnsLeft } });
    },
  },
  note: {
    isPossible: (table, use) => ownPiece(table, use) !== undefined,
    perform:
      (table, { ref }, { text }) =>
      (play) =>
        play.mark([table.piece(ref)], `noted:${text}`),
  },
  "await-responses": {
    isPossible: isAlways,
    perform: (table, use) => (play) => play.next(...interruptSteps(table, use, true)),
  },
};

export const flowProcedures: Procedures<"pick"> = {
  pick(table, step) {
    const { use, index, picked } = step;
    const operation = operationOf(table, use, index);
    if (operation.op !== "pick") return nothing;
    const { as, who = "own", upTo = 1, atLeast = 1, count } = operation;
    const seat = partySeat(use.seat, who);
    const finish = (play: Play, refs: readonly Ref[]): void => {
      play.emit({ type: "CardsPicked", seat, refs });
      bind(play, { [as]: refs });
    };
    const most = wholeOf(table, use, count ?? upTo);
    const left = candidatesFor(table, use, operation).filter(({ ref }) => !picked.includes(ref));
    // With no choice left, nobody is asked.
    if (left.length === 0 || (count !== undefined && picked.length + left.length <= most))
      return (play) => finish(play, [...picked, ...left.map(({ ref }) => ref)]);
    const choices = left.map((piece): Choice => {
      const refs = [...picked, piece.ref];
      return {
        id: `pick:${piece.ref}`,
        label: `Pick ${whereabouts(table, piece, seat)}`,
        data: { action: "pick", card: use.card, ref: piece.ref },
        act: (play) => (refs.length < most ? play.next({ ...step, picked: refs }) : finish(play, refs)),
      };
    });
    const mayStop = picked.length >= atLeast && count === undefined;
    if (mayStop) choices.push({ id: "done", label: "Done", act: (play) => finish(play, picked) });
    const prompt = `${table.pool.card(use.card).title}: pick the ${as}.`;
    return { seat, kind: "pick", prompt, choices, fallback: mayStop ? "done" : undefined };
  },
};
