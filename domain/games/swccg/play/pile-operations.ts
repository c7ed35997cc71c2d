import { required } from "../../../engine/outcome.ts";
import type { Seat } from "../../../engine/seats.ts";
import type { CardId } from "../cards/format.ts";
import { distinctCards, type PoolCard } from "../cards/pool.ts";
import type { CardPile, Party, Traits } from "../cards/selection.ts";
import { asPiece } from "../table/selectors.ts";
import {
  NOWHERE,
  opponentOf,
  type OwnPile,
  partySeat,
  type Pile,
  PILE_NAMES,
  type Ref,
} from "../table/state.ts";
import type { SomePile, Use } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { hasTraits } from "../table/traits.ts";
import { drawDestiny } from "./destiny.ts";
import type { Play } from "./play.ts";
import { type Act, type Choice, nothing, type Procedures, type Question } from "./question.ts";
import { bind, numberOf, operationOf, type OperationRules, wholeOf } from "./use.ts";

export function maySearch({ state, pool }: Table, use: Use): boolean {
  return state.searchedInVain.every((card) => pool.card(card).slug !== pool.card(use.card).slug);
}

function shufflable(table: Table, seat: Seat): [Seat, OwnPile][] {
  return [seat, opponentOf(seat)]
    .flatMap((owner) => (["reserve", "used", "lost"] as const).map((pile): [Seat, OwnPile] => [owner, pile]))
    .filter(([owner, pile]) => table.player(owner)[pile].length > 0);
}

export function matching(table: Table, seat: Seat, pile: Pile, traits: Traits, on?: Ref): PoolCard[] {
  const cards = distinctCards(table.pool, table.cardsIn(seat, pile, on));
  return cards.filter((card) => hasTraits(table, seat, asPiece(table, card, { at: NOWHERE }, seat), traits));
}

/** A search shows what a pile holds, but not its order. */
export function show(play: Play, seat: Seat, owner: Seat, pile: OwnPile): void {
  play.emitSecret({ type: "CardsSeen", seat, owner, pile, cards: play.table.player(owner)[pile].toSorted() });
}

/** Section 8: the opponent checks the pile, and the title cannot search again this turn. */
export function foundNothing({ seat, card }: Use, pile: OwnPile, owner = seat): Choice {
  const act: Act = (play) => {
    play.emit({ type: "SearchFailed", seat, card });
    show(play, opponentOf(seat), owner, pile);
  };
  return { id: "nothing-found", label: "Nothing found: show the pile to your opponent", act };
}

function askWhichPile(table: Table, { seat, ref }: Use): Question {
  const choices = shufflable(table, seat).map(([owner, pile]): Choice => ({
    id: `shuffle:${owner === seat ? "own" : "opponent"}:${pile}`,
    label: `Shuffle ${owner === seat ? "your" : "your opponent's"} ${PILE_NAMES[pile]}`,
    data: { action: "shuffle", seat: owner, pile },
    act(play) {
      play.shuffle(owner, pile);
      if (ref === undefined && table.has("whole-card-language"))
        play.amend("discard", () => ({ shuffled: { owner, pile } }));
    },
  }));
  return { seat, kind: "shuffle", prompt: "Pick a pile to shuffle.", choices };
}

function pileMeant(
  { seat, trigger }: Use,
  { whose, pile = "reserve" }: { readonly whose?: Party; readonly pile?: CardPile },
): SomePile | undefined {
  return whose === undefined ? trigger?.shuffled : { owner: partySeat(seat, whose), pile };
}

function hasCards(table: Table, meant: SomePile | undefined): boolean {
  return meant !== undefined && table.player(meant.owner)[meant.pile].length > 0;
}

export function retrieval(use: Use, index: number, left: number): Act {
  return (play) => play.next({ do: "retrieve", use, index, left, found: false });
}

export const pileOperations: OperationRules<
  "retrieve" | "peek" | "shuffle" | "look" | "reveal" | "shuffle-a-pile" | "recycle-hand"
> = {
  retrieve: {
    isPossible: (table, use, { cards, who = "own" }) =>
      table.player(partySeat(use.seat, who)).lost.length > 0 &&
      (cards === undefined || maySearch(table, use)),
    perform: (table, use, { amount }, index) =>
      amount === "destiny" ? drawDestiny(use, index) : retrieval(use, index, wholeOf(table, use, amount)),
  },
  peek: {
    isPossible: (table, use, operation) =>
      hasCards(table, pileMeant(use, operation)) && numberOf(table, use, operation.amount) >= 1,
    perform(table, use, operation) {
      const { owner, pile } = required(pileMeant(use, operation), "pile");
      const cards = table.player(owner)[pile].slice(0, wholeOf(table, use, operation.amount));
      return (play) => play.emitSecret({ type: "CardsSeen", seat: use.seat, owner, pile, cards });
    },
  },
  shuffle: {
    isPossible: (table, use, operation) => hasCards(table, pileMeant(use, operation)),
    perform(_, use, operation) {
      const { owner, pile } = required(pileMeant(use, operation), "pile");
      return (play) => play.shuffle(owner, pile);
    },
  },
  look: {
    isPossible: (table, use, operation) => hasCards(table, pileMeant(use, operation)),
    perform:
      (_, { seat }, { whose, pile }) =>
      (play) =>
        show(play, seat, partySeat(seat, whose), pile),
  },
  reveal: {
    isPossible: (table, { seat }) => table.player(seat).reserve.length > 0,
    perform:
      (table, { seat }, { cards, as }) =>
      (play) => {
        const card = table.pool.card(required(table.player(seat).reserve[0], "card"));
        play.emit({ type: "CardShown", seat, card: card.id });
        bind(play, {
          [as]: Number(hasTraits(table, seat, asPiece(table, card, { at: NOWHERE }, seat), cards)),
        });
      },
  },
  "shuffle-a-pile": {
    isPossible: (table, { seat }) => shufflable(table, seat).length > 0,
    perform: askWhichPile,
  },
  "recycle-hand": {
    isPossible: (table, { seat }) => table.player(seat).hand.length > 0,
    perform: (_, use) => (play) => play.next({ do: "recycle", seat: use.seat, started: false }),
  },
};

export const DONE: Choice = { id: "done", label: "Done", act: nothing };

export const pileProcedures: Procedures<"retrieve" | "recycle" | "shuffle"> = {
  retrieve(table, step) {
    const { use, left, found } = step;
    const operation = operationOf(table, use, step.index);
    if (operation.op !== "retrieve") return nothing;
    const seat = partySeat(use.seat, operation.who ?? "own");
    const [top] = table.player(seat).lost;
    if (left <= 0 || top === undefined) return nothing;
    const retrieve =
      (card: CardId): Act =>
      (play) => {
        const isUnseen = table.player(seat).isLostFaceDown && operation.cards === undefined;
        if (isUnseen)
          play.emitSecret({ type: "CardsShifted", seat, pile: "lost", to: "used", cards: [card] });
        else play.emit({ type: "CardRetrieved", seat, card });
        play.next({ ...step, left: left - 1, found: true });
      };
    if (operation.cards === undefined) return retrieve(top);
    const cards = matching(table, seat, "lost", operation.cards).map((card): Choice => ({
      id: `retrieve:${card.slug}`,
      label: `Retrieve ${card.title}`,
      data: { action: "retrieve", card: card.id, from: "lost" },
      act: retrieve(card.id),
    }));
    const stops = operation.mandatory && cards.length > 0 ? [] : [DONE];
    const choices = cards.length > 0 || found ? [...cards, ...stops] : [foundNothing(use, "lost")];
    const prompt = `You search your Lost Pile, and ${operation.mandatory ? "retrieve" : "may retrieve"} up to ${left}.`;
    return { seat, kind: "search", prompt, choices, ifAlone: "ask" };
  },

  recycle(table, step) {
    const { seat, started } = step;
    const { hand } = table.player(seat);
    const cards = distinctCards(table.pool, hand).map((card): Choice => ({
      id: `recycle:${card.slug}`,
      label: `Put ${card.title} on your Used Pile`,
      data: { action: "recycle", card: card.id },
      act(play) {
        play.emitSecret({ type: "CardsRecycled", seat, pile: "used", cards: [card.id] });
        play.next({ ...step, started: true });
      },
    }));
    const choices = started ? [...cards, DONE] : cards;
    const question = { seat, kind: "recycle" as const, prompt: "Pick a card from your hand.", choices };
    // A hand of several copies of one card must look like any other hand of its size.
    return {
      ...question,
      fallback: started ? DONE.id : undefined,
      ifAlone: hand.length > 1 ? "ask" : undefined,
    };
  },

  shuffle:
    (_, { seat }) =>
    (play) =>
      play.shuffle(seat, "reserve"),
};
