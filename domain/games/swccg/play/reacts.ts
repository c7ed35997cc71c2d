import type { Seat } from "../../../engine/seats.ts";
import type { DeployReact } from "../cards/effects.ts";
import { deploysNormally } from "../cards/format.ts";
import { distinctCards, type PoolCard, SQUADRON } from "../cards/pool.ts";
import type { Traits } from "../cards/selection.ts";
import { type ActiveEffect, activeEffects } from "../table/effects.ts";
import { mayUse } from "../table/equipment.ts";
import { hasFlag } from "../table/flags.ts";
import { canDeploy } from "../table/placements.ts";
import { isInBattle } from "../table/presence.ts";
import { reactRoutesOf } from "../table/routes.ts";
import type { Route } from "../table/rules.ts";
import { asPiece, isPlace, type Source } from "../table/selectors.ts";
import { hasMark, type Piece, type Ref } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import { hasTraits } from "../table/traits.ts";
import { mayEnter } from "../table/uniqueness.ts";
import { allHold } from "../table/values.ts";
import { reactSteps } from "./happenings.ts";
import { removeCard } from "./leaving.ts";
import { travel } from "./move.ts";
import { type Choice, price, type Procedures } from "./question.ts";
import { markUse } from "./taking.ts";

// Rule 7.3. A card reacts once a turn by itself: it has one regular move, and leaves the hand once.

function reactChoice(table: Table, piece: Piece, route: Route, at: Ref): Choice {
  const { ref, owner: seat } = piece;
  const isAway = piece.at === at;
  return {
    id: isAway ? `react:${route.to.at}:${ref}`.slice(0, 64) : `react:move:${ref}`,
    label: `React by moving ${table.name(ref)}${isAway ? ` away to ${table.name(route.to.at)}` : ""} (${price(route.cost)})`,
    data: { action: isAway ? "retreat" : "react", ref, cost: route.cost },
    act(play) {
      play.emit({ type: "Reacted", seat, location: at });
      play.next(...reactSteps(table, { seat, at, subjects: [ref] }, { at: piece.at }));
      travel(play, piece, route);
    },
  };
}

export function movingReacts(table: Table, seat: Seat, at: Ref): Choice[] {
  const mayReact = (piece: Piece): boolean =>
    piece.at === at
      ? isInBattle(table, piece) && hasFlag(table, piece, "reacts-away")
      : hasFlag(table, piece, "reacts-by-moving", at);
  return table.pieces
    .filter((piece) => piece.owner === seat && !hasMark(piece, "moved") && mayReact(piece))
    .flatMap((piece) =>
      reactRoutesOf(table, piece)
        .filter(({ to }) => piece.at === at || to.at === at)
        .map((route) => reactChoice(table, piece, route, at)),
    );
}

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

export const reactProcedures: Procedures<"react"> = {
  /** A cancelled react is undone, but its costs stay paid. */
  react:
    (table, { refs, from, cancelled }) =>
    (play) => {
      if (!cancelled) return;
      for (const ref of refs.toReversed()) {
        const piece = play.table.find(ref);
        if (piece && from && table.find(from.at))
          play.emit({ type: "CardMoved", seat: piece.owner, ref, how: "recall", to: from });
        else if (piece && !from) removeCard(play, ref, "hand");
      }
    },
};
