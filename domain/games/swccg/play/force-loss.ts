import { partition } from "es-toolkit";
import type { Seat } from "../../../engine/seats.ts";
import type { CardId } from "../cards/format.ts";
import { distinctCards } from "../cards/pool.ts";
import { hasRule } from "../table/flags.ts";
import { LIFE_PILES, lifeForce, type LifePile, PILE_NAMES } from "../table/state.ts";
import { type Step, type StepOf, type Trigger, windowOn } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { happening } from "./happenings.ts";
import type { Play } from "./play.ts";
import type { Choice } from "./question.ts";

export function loseForce(play: Play, seat: Seat, amount: number): void {
  if (amount <= 0) return;
  play.emit({ type: "ForceOwed", seat, count: amount });
  play.next(...lossWindow(play.table, { on: "loss", seat }), { do: "lose-force", seat, amount });
}

/** Rule 7.7. Each drain stays a loss of its own, for the cards that reduce or direct one. */
export function loseToDrain(play: Play, seat: Seat, amount: number, fromReserve: boolean): void {
  if (amount <= 0 || !play.table.has("one-wait-for-drains")) return loseForce(play, seat, amount);
  play.emit({ type: "ForceOwed", seat, count: amount });
  play.afterPhase({ do: "lose-force", seat, amount, fromReserve: fromReserve || undefined, isDrain: true });
}

export function lossWindow(table: Table, trigger: Trigger): Step[] {
  return table.has("loss-is-one-question") ? [] : [windowOn(trigger, trigger.seat)];
}

/** What a loss comes to for a player whose losses are cut in half. */
export function afterHalving(table: Table, seat: Seat, amount: number): number {
  if (hasRule(table, seat, "losses-halved-down")) return Math.floor(amount / 2);
  return hasRule(table, seat, "losses-halved") ? Math.ceil(amount / 2) : amount;
}

/** The halving can begin while a loss is being asked for, but not once any of it has been paid. */
export function stillOwed(table: Table, { seat, amount, isBegun }: StepOf<"lose-force">): number {
  return isBegun ? amount : afterHalving(table, seat, amount);
}

export function lessBy(
  table: Table,
  step: StepOf<"lose-force">,
  by: number,
): Pick<StepOf<"lose-force">, "amount" | "isBegun"> {
  return { amount: stillOwed(table, step) - by, isBegun: table.has("whole-card-language") || undefined };
}

/** Rule 5.5: one window answers all the Force that a player loses, once the debts are paid. It can add to them. */
function awaitBattleLoss(play: Play, seat: Seat): void {
  const { steps, battle } = play.state;
  if (
    steps.some(
      (step) => step.do === "window" && step.trigger.on === "battle-loss" && step.trigger.seat === seat,
    )
  )
    return;
  const window = happening(play.table, { on: "battle-loss", seat, at: battle?.at });
  if (window.length > 0) play.next(...window, { do: "damage", seat });
}

interface Loss {
  readonly seat: Seat;
  /** How many cards may go in one answer. */
  readonly atOnce: number;
  readonly inBattle?: true;
  readonly then: (play: Play, lost: number) => void;
}

/** Rule 1.4. */
export function lossChoices(table: Table, { seat, atOnce, inBattle, then }: Loss): Choice[] {
  const player = table.player(seat);
  const lose = (id: string, label: string, from: LifePile | "hand", cards: readonly CardId[]): Choice => ({
    id,
    label,
    data: { action: "lose", from, count: cards.length, card: from === "hand" ? cards[0] : undefined },
    act(play) {
      if (player.isLostFaceDown && from !== "hand")
        play.emitSecret({ type: "CardsShifted", seat, pile: from, to: "lost", cards, inBattle });
      else for (const card of cards) play.emit({ type: "ForceLost", seat, from, card, inBattle });
      if (inBattle) awaitBattleLoss(play, seat);
      then(play, cards.length);
    },
  });
  const piles = LIFE_PILES.filter((pile) => player[pile].length > 0);
  const isForced = piles.length === 1 && player.hand.length === 0;
  const fromPiles = piles.flatMap((pile) => {
    const one = lose(`lose:${pile}`, `Lose 1 from ${PILE_NAMES[pile]}`, pile, player[pile].slice(0, 1));
    const cards = player[pile].slice(0, Math.ceil(atOnce));
    if (cards.length < 2 || isForced) return [one];
    return [one, lose(`lose:${pile}:all`, `Lose ${cards.length} from ${PILE_NAMES[pile]}`, pile, cards)];
  });
  const fromHand = distinctCards(table.pool, player.hand).map((card) =>
    lose(`lose:hand:${card.slug}`, `Lose ${card.title} from hand`, "hand", [card.id]),
  );
  return [...fromPiles, ...fromHand];
}

/** Rule 1.5. A choice that empties the Life Force says so, and is never the default while there is another. */
export function fatalLast(table: Table, seat: Seat, choices: readonly Choice[]): Choice[] {
  const isFatal = ({ data }: Choice): boolean =>
    data?.action === "lose" && data.from !== "hand" && data.count === lifeForce(table.state, seat);
  const marked = choices.map((choice) =>
    isFatal(choice) ? { ...choice, label: `${choice.label} and lose the game` } : choice,
  );
  return table.has("last-card-goes-last") ? partition(marked, (choice) => !isFatal(choice)).flat() : marked;
}
