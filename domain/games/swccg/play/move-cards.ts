import { range } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import type { CardId } from "../cards/format.ts";
import { distinctCards } from "../cards/pool.ts";
import { hasRule } from "../table/flags.ts";
import { destinyOf } from "../table/modifiers.ts";
import { asPiece, select } from "../table/selectors.ts";
import { LIFE_PILES, NOWHERE, partySeat, type Piece, PILE_NAMES } from "../table/state.ts";
import type { Use } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { hasTraits } from "../table/traits.ts";
import { activate } from "./inserts.ts";
import { foundNothing, maySearch, show } from "./pile-operations.ts";
import { Play } from "./play.ts";
import { type Act, type Choice, firstDoing, nothing, type Question } from "./question.ts";
import { bind, numberOf, type OperationOf, type OperationRules, sourceOf, wholeOf } from "./use.ts";

// Cards that go from one pile or stack to another.

type MoveCards = OperationOf<"move-cards">;

function isActivation({ from, to, notActivated }: MoveCards): boolean {
  return from === "reserve" && to === "force" && !notActivated;
}

/** The card whose stack is meant. */
function stackOf(table: Table, use: Use, { from, to, on = { is: "self" } }: MoveCards): Piece | undefined {
  return from === "stack" || to === "stack"
    ? select(table, sourceOf(table, use), on).find(({ ref }) => table.find(ref))
    : undefined;
}

/** Once a lost card has gone elsewhere, nothing more can be done about it. */
export function shutLostWindow(play: Play, card: CardId): void {
  play.amend(
    "window",
    () => ({ isShut: true }),
    ({ trigger, isShut }) => trigger.on === "lost" && trigger.card === card && !isShut,
  );
}

/** Cards are shown if they come from or go to a face-up pile, or had to be of some kind. */
function place(play: Play, use: Use, operation: MoveCards, cards: readonly CardId[]): void {
  const { whose, from, to, which, as, into } = operation;
  const seat = partySeat(use.seat, whose);
  const count = cards.length;
  const stack = stackOf(play.table, use, operation);
  const on = stack?.ref;
  if (as !== undefined) bind(play, { [as]: count });
  if (count === 0) return;
  if (which === "subject") shutLostWindow(play, required(cards[0], "card"));
  const isFromOpenPile = from === "lost" && (which === "subject" || !play.table.player(seat).isLostFaceDown);
  const isLostUnseen = play.table.player(seat).isLostFaceDown && LIFE_PILES.some((pile) => pile === from);
  if (
    (to === "lost" && !isLostUnseen) ||
    to === "out" ||
    isFromOpenPile ||
    stack?.facts.stack?.faceUp ||
    operation.cards ||
    into
  )
    play.emit({
      type: "CardsPlaced",
      seat,
      from,
      to,
      on,
      into: into && partySeat(use.seat, into),
      shown: cards,
    });
  else if (which !== "top" || from === "stack")
    play.emitSecret({ type: "CardsShifted", seat, pile: from, to, on, cards });
  else if (to === "hand") play.emitSecret({ type: "CardsDrawn", seat, pile: from, cards });
  else if (isActivation(operation)) activate(play, seat, count);
  else play.emitSecret({ type: "CardsShifted", seat, pile: from, to, on, cards });
}

/** The owner of a card with two destinies would name the other one. */
function hasOnlyDestiny(table: Table, id: CardId, destiny: number): boolean {
  return table.pool.card(id).otherDestiny === undefined && destinyOf(table, id) === destiny;
}

function fitting(table: Table, use: Use, operation: MoveCards): CardId[] {
  const { whose, from, cards: traits = {}, destiny } = operation;
  const owner = partySeat(use.seat, whose);
  return table
    .cardsIn(owner, from, stackOf(table, use, operation)?.ref)
    .filter((id) =>
      hasTraits(table, use.seat, asPiece(table, table.pool.card(id), { at: NOWHERE }, owner), traits),
    )
    .filter((id) => destiny === undefined || hasOnlyDestiny(table, id, numberOf(table, use, destiny)));
}

function askWhichCard(table: Table, use: Use, operation: MoveCards): Question {
  const { seat } = use;
  const { whose, from, to, optional } = operation;
  const owner = partySeat(seat, whose);
  const found = distinctCards(table.pool, fitting(table, use, operation)).map((card): Choice => ({
    id: `take:${card.slug}`,
    label: to === "hand" ? `Take ${card.title}` : `Pick ${card.title}`,
    data: { action: "take", card: card.id, from },
    act: (play) => place(play, use, operation, [card.id]),
  }));
  const isChecked = from !== "hand" && from !== "stack";
  const none =
    isChecked && found.length === 0
      ? foundNothing(use, from, owner)
      : { id: "nothing-found", label: found.length === 0 ? "Nothing found" : "Pick none", act: nothing };
  const choices = firstDoing(found.length > 0 && !optional ? found : [...found, none], (play) => {
    if (from !== "stack" && (owner !== seat || from !== "hand")) show(play, seat, owner, from);
    if (from === "reserve") play.next({ do: "shuffle", seat: owner });
  });
  const prompt = `You search ${owner === seat ? "your" : "your opponent's"} ${PILE_NAMES[from]}.`;
  return { seat, kind: "search", prompt, choices, ifAlone: "ask" };
}

function moveCards(table: Table, use: Use, operation: MoveCards): Act | Question {
  const { whose, from, to, which } = operation;
  if (which === "chosen") return askWhichCard(table, use, operation);
  const owner = partySeat(use.seat, whose);
  const amount = wholeOf(table, use, operation.amount ?? 1);
  if (which === "top" && from === "force" && to === "used" && !operation.cards) {
    const affordable = range(amount, 0, -1).find((count) => table.canPay(owner, count)) ?? 0;
    return (play) => play.useForce(owner, affordable);
  }
  const cards = fitting(table, use, operation);
  // No loan can stand in for the whole of a Force Pile.
  if (which === "all" && from === "force" && to === "used" && !operation.cards && cards.length > 0)
    return (play) => play.emit({ type: "ForceUsed", seat: owner, count: cards.length });
  const slugs = cards.map((id) => table.pool.card(id).slug);
  const isRepeated = (_: CardId, index: number): boolean =>
    slugs.some((slug, other) => other !== index && slug === slugs[index]);
  const isSifted =
    which === "duplicates" ||
    (which !== "subject" && (operation.cards !== undefined || operation.destiny !== undefined));
  return (play) => {
    // The order of a hand or a searched pile must not show in the order of what leaves it.
    const picks = {
      top: () => cards.slice(0, amount),
      random: () => play.random.shuffle(cards).slice(0, amount),
      all: () => cards.toSorted(),
      duplicates: () => cards.filter(isRepeated).toSorted(),
      subject: () => cards.filter((id) => id === use.trigger?.card).slice(0, 1),
    };
    if (isSifted && from !== "stack") show(play, use.seat, owner, from);
    place(play, use, operation, picks[which]());
  };
}

export const moveCardsOperations: OperationRules<"move-cards"> = {
  "move-cards": {
    isPossible(table, use, operation) {
      const { whose, from, to, which } = operation;
      const seat = partySeat(use.seat, whose);
      const stack = stackOf(table, use, operation);
      if (to === "stack" && stack === undefined) return false;
      if (from === "force" && to === "used") return table.canPay(seat, 1);
      if (isActivation(operation) && hasRule(table, seat, "cannot-activate")) return false;
      return (
        table.cardsIn(seat, from, stack?.ref).length > 0 &&
        (which !== "chosen" || from === "hand" || maySearch(table, use))
      );
    },
    perform: moveCards,
  },
};
