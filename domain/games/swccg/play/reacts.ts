import type { Seat } from "../../../engine/seats.ts";
import type { DeployReact } from "../cards/effects.ts";
import { deploysNormally } from "../cards/format.ts";
import { distinctCards, type PoolCard, SQUADRON } from "../cards/pool.ts";
import type { Traits } from "../cards/selection.ts";
import { type ActiveEffect, activeEffects } from "../table/effects.ts";
import { mayUse } from "../table/equipment.ts";
import { canDeploy } from "../table/placements.ts";
import { asPiece, isPlace, type Source } from "../table/selectors.ts";
import type { Position, Ref } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import { hasTraits } from "../table/traits.ts";
import { mayEnter } from "../table/uniqueness.ts";
import { allHold } from "../table/values.ts";
import { removeCard } from "./leaving.ts";
import type { Play } from "./play.ts";
import type { Choice, Procedures } from "./question.ts";
import { markUse } from "./taking.ts";

// Rule 7.3. A card reacts from the hand once a turn, even if that react is cancelled.

function allows(table: Table, source: Source, effect: DeployReact, at: Ref): boolean {
  return isPlace(table, source, at, effect.to) && allHold(table, source, effect.while);
}

/** The cards on the table that let any card deploy as a react. */
function enablers(table: Table, seat: Seat, at: Ref): ActiveEffect<DeployReact>[] {
  return activeEffects(table)["deploy-react"].filter(
    (active) =>
      active.seat === seat &&
      active.effect.cards === "any" &&
      allows(table, active, active.effect, at) &&
      mayUse(table, active.piece),
  );
}

function ownReacts(table: Table, seat: Seat, card: PoolCard, at: Ref): DeployReact[] {
  return (card.effects ?? []).filter(
    (effect): effect is DeployReact =>
      effect.kind === "deploy-react" &&
      effect.cards === "self" &&
      allows(table, { seat, here: at }, effect, at),
  );
}

function savingOf({ free, discount = 0 }: DeployReact): number {
  return free ? Number.MAX_SAFE_INTEGER : discount;
}

/** What can deploy as a react, unless the card that allows it says otherwise. A squadron forms only in its own turn. */
const REINFORCEMENTS: Traits = {
  any: ["character", "starship", "vehicle", "weapon", "device"],
  none: [SQUADRON],
};

export function deployingReacts(table: Table, seat: Seat, at: Ref): Choice[] {
  const general = enablers(table, seat, at);
  return distinctCards(table.pool, table.player(seat).hand).flatMap((card): Choice[] => {
    const ways = [
      ...ownReacts(table, seat, card, at).map((effect) => ({ effect, piece: undefined })),
      ...general.filter(({ effect: { only = table.has("whole-card-language") ? REINFORCEMENTS : {} } }) =>
        hasTraits(table, seat, asPiece(table, card, { at }, seat), only),
      ),
    ];
    const [best] = ways.sort((first, second) => savingOf(second.effect) - savingOf(first.effect));
    const terms = { only: at, discount: best?.effect.discount, free: best?.effect.free };
    if (
      best === undefined ||
      !deploysNormally(card) ||
      table.state.reacted.includes(card.id) ||
      !canDeploy(table, seat, card, terms)
    )
      return [];
    return [
      {
        id: `react:${card.slug}`,
        label: `React by deploying ${card.title}`,
        data: { action: "react", card: card.id },
        act(play) {
          if (best.piece) markUse(play, best.piece);
          play.emit({ type: "Reacted", seat, location: at });
          play.next({
            do: "place",
            seat,
            card: card.id,
            from: "hand",
            terms,
            isReact: table.has("whole-card-language") || undefined,
          });
        },
      },
    ];
  });
}

/** Rule 7.4: whether some hand could deploy as a react, judged without looking at this one. */
export function couldReact(table: Table, seat: Seat, at: Ref): boolean {
  const { hand, side } = table.player(seat);
  const couldDeploy = (card: PoolCard): boolean =>
    ownReacts(table, seat, card, at).some(({ discount, free }) =>
      // Whether a starship has a pilot to come with it is a secret of the hand.
      card.type === "starship"
        ? mayEnter(table, card)
        : canDeploy(table, seat, card, { only: at, discount, free }),
    );
  return (
    hand.length > 0 && (enablers(table, seat, at).length > 0 || table.pool.reactors(side).some(couldDeploy))
  );
}

function recall(play: Play, ref: Ref, to: Position): void {
  const piece = play.table.find(ref);
  const holder = play.table.find(to.holder);
  if (piece && play.table.find(to.at))
    play.emit({ type: "CardMoved", seat: piece.owner, ref, how: "recall", to: holder ? to : { at: to.at } });
}

export const reactProcedures: Procedures<"react"> = {
  /** A cancelled react is undone, but its costs stay paid. */
  react:
    (_, { refs, from, riders = [], cancelled }) =>
    (play) => {
      if (!cancelled) {
        const [reactor] = refs.flatMap((ref) => play.table.find(ref) ?? []);
        if (reactor) play.raise({ on: "reacted", seat: reactor.owner, at: reactor.at, subjects: refs });
        return play.next(...(from ? refs : []).map((ref) => ({ do: "react-arrived", ref }) as const));
      }
      for (const ref of refs.toReversed()) {
        const piece = play.table.find(ref);
        if (piece && from) recall(play, ref, from);
        else if (piece) removeCard(play, ref, "hand");
      }
      if (from) for (const ref of riders) recall(play, ref, { at: from.at });
    },
};
