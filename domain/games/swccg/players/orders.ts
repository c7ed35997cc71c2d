import type { Decision } from "../../../engine/decision.ts";
import type { StandingOrder } from "../../../engine/game.ts";
import type { Operation } from "../cards/operations.ts";
import type { PlayerView, View } from "../present/view.ts";
import type { LifePile } from "../table/state.ts";
import { type RulesVersion, versionHas } from "../versions.ts";

const IDLE_KINDS = ["respond", "weapons", "control", "deploy", "battle", "move", "draw"];

type Order = StandingOrder<View>;

export function ownSide(decision: Decision, view: View): PlayerView {
  return view.players[decision.seat] as PlayerView;
}

function offered(decision: Decision, ...ids: string[]): string | undefined {
  return ids.find((id) => decision.options.some((option) => option.id === id));
}

export function activateLeaving(decision: Decision, view: View, kept: number): string | undefined {
  if (decision.kind !== "activate") return undefined;
  const spare = Math.max(0, ownSide(decision, view).reserve - kept);
  return decision.options.find(({ data }) => data.count === spare)?.id ?? decision.default;
}

/** Never draws the last card of the Life Force, which would lose the game. */
export function drawUpTo(decision: Decision, view: View, handSize: number, kept = 0): string | undefined {
  if (decision.kind !== "draw") return undefined;
  const { hand, force, lifeForce } = ownSide(decision, view);
  const wanted = Math.min(handSize - hand, force - kept, lifeForce - 1);
  const draws = decision.options.filter(({ data }) => data.action === "draw" && Number(data.count) <= wanted);
  return draws.at(-1)?.id ?? "end-turn";
}

/** Leaves the decision alone while a card could be forfeited, or if the piles cannot cover the loss. */
function loseFrom(...piles: LifePile[]): Order["answer"] {
  return (decision, view) => {
    if (decision.kind !== "lose-force" && decision.kind !== "damage") return undefined;
    if (decision.options.some(({ data }) => data.action === "forfeit")) return undefined;
    const { lifeForce, hand } = ownSide(decision, view);
    const id = offered(decision, ...piles.flatMap((pile) => [`lose:${pile}:all`, `lose:${pile}`]));
    const count = Number(decision.options.find((option) => option.id === id)?.data.count);
    return count >= lifeForce && hand > 0 ? undefined : id;
  };
}

const FIRST_ORDERS: Readonly<Record<string, Order>> = {
  "activate-all": {
    description: "Activate all the Force that you can.",
    answer: (decision, view) => activateLeaving(decision, view, 0),
  },
  "activate-keep-destiny": {
    description: "Activate all that you can, but leave 3 cards in your Reserve Deck to draw destiny from.",
    answer: (decision, view) => activateLeaving(decision, view, 3),
  },
  "draw-none": {
    description: "Draw nothing, and save your Force for the next turn.",
    answer: (decision, view) => drawUpTo(decision, view, 0),
  },
  "draw-to-eight": {
    description: "Draw until your hand has 8 cards, but leave 1 Force for responses.",
    answer: (decision, view) => drawUpTo(decision, view, 8, 1),
  },
  "draw-all": {
    description: "Draw your whole Force Pile, short of your last card of Life Force.",
    answer: (decision, view) => drawUpTo(decision, view, Infinity),
  },
  "lose-from-reserve": {
    description: "Lose Force from your Reserve Deck, then your Used Pile, then your Force Pile.",
    answer: loseFrom("reserve", "used", "force"),
  },
  "lose-from-used": {
    description: "Lose Force from your Used Pile, then your Reserve Deck, then your Force Pile.",
    answer: loseFrom("used", "reserve", "force"),
  },
  "lose-from-force": {
    description: "Lose Force from your Force Pile, then your Used Pile, then your Reserve Deck.",
    answer: loseFrom("force", "used", "reserve"),
  },
  "drain-everywhere": {
    description: "Force drain wherever you can, before anything else in your control phase.",
    answer: (decision) => decision.options.find(({ data }) => data.action === "drain")?.id,
  },
  "always-draw-destiny": {
    description: "Draw battle destiny whenever you may.",
    answer: (decision) => offered(decision, "draw-destiny"),
  },
};

function respondWith(operation: Operation["op"]): Order["answer"] {
  return ({ options }) =>
    options.find(({ data }) => data.action === "play" && (data.does as readonly string[]).includes(operation))
      ?.id;
}

const PASSING_ORDERS: Readonly<Record<string, Order>> = {
  "pass-when-nothing": {
    description:
      "Pass, or end a phase, when you have nothing to play. This gives something away: whenever your opponent has to wait for you, they know that you hold a card for that moment.",
    answer: ({ kind, options, default: usual }) =>
      IDLE_KINDS.includes(kind) && options.every(({ id, data }) => id === usual || data.action === "pass")
        ? usual
        : undefined,
  },
  "always-pass": {
    description:
      "Never respond, whatever you hold, except that you are asked when you can fire a weapon. This gives nothing away.",
    answer: (decision) =>
      decision.options.some(({ data }) => data.action === "fire") ? undefined : offered(decision, "pass"),
  },
  "bar-deployments": {
    description: "Play a Barrier as soon as you can, even while you are passing.",
    answer: respondWith("bar"),
  },
  "cancel-interrupts": {
    description: "Try to cancel each interrupt of your opponent's that you can, even while you are passing.",
    answer: (decision, view) =>
      decision.options.some(({ data }) => data.on === "interrupt")
        ? respondWith("cancel")(decision, view)
        : undefined,
  },
};

export function ordersOf(version: RulesVersion): Readonly<Record<string, Order>> {
  return versionHas(version, "asked-whatever-is-held")
    ? { ...FIRST_ORDERS, ...PASSING_ORDERS }
    : FIRST_ORDERS;
}
