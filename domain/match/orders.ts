import type { Seat } from "../engine/seats.ts";
import type { CommandOf } from "./commands.ts";
import type { Draft } from "./draft.ts";
import { type CommandRules, type EventRules, onlyToItsSeat, toItsSeat, type Verdict } from "./feature.ts";
import { NO_LINES } from "./lines.ts";
import { type HeldOrder, occupantOf, ordersAfterUse, withOccupant } from "./match.ts";
import { refusal } from "./refusal.ts";
import { settle } from "./settle.ts";

const USUAL_ROUNDS = 100;

const ORDER_ENDINGS = {
  spent: "it has been carried out",
  expired: "its last round is over",
  affected: "something happened to you",
  "not-offered": "its question came, and its answer was not on offer",
  answered: "its question got another answer",
  overtaken: "another question came first",
  diverged: "another move was played",
  "taken-back": "a move was taken back",
};

export type OrderEnding = keyof typeof ORDER_ENDINGS;

export type OrderEvent =
  | { type: "match.orders-set"; seat: Seat; orders: readonly HeldOrder[]; stops: readonly string[] }
  | { type: "match.line-followed"; seat: Seat; order: number }
  | { type: "match.order-ended"; seat: Seat; order: number; reason: OrderEnding };

export const orderCommands: CommandRules<"set-orders"> = {
  "set-orders": { deed: "set standing orders", by: "seat", isChore: true, decide: setOrders },
};

export const orderEvents: EventRules<OrderEvent> = {
  "match.orders-set": {
    evolve: (match, { seat, orders, stops }) => withOccupant(match, seat, { orders, stops }),
    reveal: toItsSeat,
  },
  "match.line-followed": {
    evolve: (match, { seat, order }) =>
      withOccupant(match, seat, { orders: ordersAfterUse(occupantOf(match, seat), order) }),
    reveal: onlyToItsSeat,
  },
  "match.order-ended": {
    evolve: (match, { seat, order }) =>
      withOccupant(match, seat, { orders: occupantOf(match, seat).orders?.filter(({ id }) => id !== order) }),
    reveal: onlyToItsSeat,
    describe: ({ seat, order, reason }, { orderOf, whom }) =>
      `${orderOf(seat, order)} ended for ${whom(seat)}: ${ORDER_ENDINGS[reason]}.`,
  },
};

function setOrders(draft: Draft, command: CommandOf<"set-orders">, seat: Seat): Verdict {
  const { game } = draft;
  const named = command.orders.flatMap((order) => ("name" in order ? [order.name] : []));
  const asked = command.orders.flatMap((order) => ("ifAsked" in order ? [order.ifAsked] : []));
  const unknown =
    firstUnknown("standing order", named, Object.keys(game.orders ?? {})) ??
    firstUnknown("stop", command.stops, Object.keys(game.stops ?? {})) ??
    firstUnknown("kind of decision", asked, game.decisionKinds ?? asked);
  if (unknown) return unknown;
  if (!game.hasNoSecrets && command.orders.some((order) => "line" in order)) return NO_LINES;

  const round = game.round(draft.table);
  const orders = command.orders.map((order, id) => ({
    id,
    order,
    lastRound: round + (("rounds" in order ? order.rounds : undefined) ?? USUAL_ROUNDS) - 1,
    used: 0,
  }));
  draft.emit({ type: "match.orders-set", seat, orders, stops: [...new Set(command.stops)] });
  return settle(draft);
}

function firstUnknown(noun: string, names: readonly string[], offered: readonly string[]): Verdict {
  const name = names.find((candidate) => !offered.includes(candidate));
  if (name === undefined) return undefined;
  const choices = offered.join(", ") || "none";
  return refusal("no-such-order", `This game has no ${noun} "${name}". It has: ${choices}.`);
}
