import * as z from "zod";
import type { Json } from "../engine/json.ts";
import { MATCH_LIMITS } from "./limits.ts";

export const RANDOMNESS_SCHEME = "hmac-sha256/1";

export const digestSchema = z.string().regex(/^[0-9a-f]{64}$/);
export const timeSchema = z.iso.datetime({ precision: 3 });
/** The only text that a player can put into the log: an id from a game's own vocabulary. */
export const wordSchema = z
  .string()
  .regex(
    /^[a-z0-9:_-]{1,64}$/,
    "Use an id as the game spells it: up to 64 of a-z, 0-9, colon, dash and underscore",
  );
const json = z.unknown() as z.ZodType<Json>;
const seat = z.int().min(0);

export const clockSchema = z.strictObject({
  turnSeconds: z
    .int()
    .min(MATCH_LIMITS.minTurnSeconds)
    .max(MATCH_LIMITS.maxTurnSeconds)
    .describe("The time for each decision."),
  onTimeout: z.enum(["default", "resign"]).describe("Take the default option, or resign the player."),
  bankSeconds: z
    .int()
    .min(0)
    .max(MATCH_LIMITS.maxBankSeconds)
    .optional()
    .describe("Extra time for the whole match, used up by slow decisions."),
  vacationDays: z
    .int()
    .min(0)
    .max(MATCH_LIMITS.maxVacationDays)
    .optional()
    .describe("For each player. If left out: 14 when a decision may take a day or more, otherwise none."),
});

const orderEnd = {
  rounds: z
    .int()
    .min(1)
    .max(MATCH_LIMITS.orderRounds)
    .optional()
    .describe("It ends after this many rounds, counting the current one. 100 if left out."),
  times: z
    .int()
    .min(1)
    .max(10_000)
    .optional()
    .describe("It ends after this many answers. A conditional move answers once if this is left out."),
  stopWhenAffected: z.boolean().optional().describe("It ends when another player does something to you."),
};

export const moveSchema = z.strictObject({ option: z.string(), input: json.optional() });

const singleOrders = [
  z.strictObject({ name: wordSchema.describe("One of the game's standing orders."), ...orderEnd }),
  z.strictObject({
    ifAsked: wordSchema.describe("A decision's kind."),
    answer: wordSchema.describe(
      "An option's id. Without `rounds`, or `times` above 1, the order ends with the one question that it is meant for.",
    ),
    ...orderEnd,
  }),
] as const;

function lineOf<Move extends z.ZodType>(move: Move): z.ZodObject<{ line: z.ZodArray<Move> }, z.core.$strict> {
  return z.strictObject({
    line: z
      .array(move)
      .min(2)
      .max(MATCH_LIMITS.movesPerLine)
      .describe("The opponent's move, your answer, and so on. It ends when the play goes another way."),
  });
}

export const orderSchema = z.union([...singleOrders, lineOf(moveSchema)]);

/** As a player gives it: the moves of a line can be words. */
export const wordedOrderSchema = z.union([...singleOrders, lineOf(z.union([z.string(), moveSchema]))], {
  error:
    'An order is either {"line": […]}, or else {"name": …} or {"ifAsked": …, "answer": …} with optional "rounds", "times" and "stopWhenAffected"',
});

const steps = z.array(z.string()).max(MATCH_LIMITS.stepsPerMove);
/** Names the steps that a commit leaves for later, whose words are kept outside the log. */
const ahead = z.string().regex(/^[0-9a-f]{16}$/);

const bare = <Type extends string>(type: Type): z.ZodObject<{ type: z.ZodLiteral<Type> }, z.core.$strict> =>
  z.strictObject({ type: z.literal(type) });

/** Where a tournament's match belongs, and its whole table in seat order. */
const tournamentTable = z.strictObject({
  id: z.string(),
  organiser: z.string(),
  pairing: z.int().min(1),
  table: z.int().min(0),
  entrants: z.array(
    z.strictObject({ player: z.string(), entropy: digestSchema.optional(), deck: json.optional() }),
  ),
});

/** Built at first use: only an audit parses a command, and building it would slow every cold start. */
export const commandSchema = z.lazy(() =>
  z.discriminatedUnion("type", [
    bare("create").extend({
      game: z.string(),
      rules: z.int(),
      seats: z.int(),
      options: json,
      clock: clockSchema.nullable(),
      visibility: z.enum(["private", "public"]),
      rated: z.literal(false).optional(),
      randomness: z.literal(RANDOMNESS_SCHEME),
      tournament: tournamentTable.optional(),
      cardSet: digestSchema.optional(),
      deck: json.optional(),
      seat: seat.optional(),
    }),
    bare("join").extend({ entropy: digestSchema.optional(), deck: json.optional(), seat: seat.optional() }),
    bare("seat-bot").extend({ deck: json.optional(), seat: seat.optional() }),
    bare("add-entropy").extend({ entropy: digestSchema }),
    bare("cancel"),
    bare("answer").extend({
      decision: z.string(),
      ...moveSchema.shape,
      then: steps.optional(),
      ahead: ahead.optional(),
    }),
    bare("take-steps").extend({ then: steps, ahead }),
    bare("withdraw-steps"),
    bare("resign"),
    bare("resign-broken"),
    bare("settle-resignations"),
    bare("take-back"),
    bare("set-orders").extend({
      orders: z.array(orderSchema).max(MATCH_LIMITS.ordersPerSeat),
      stops: z.array(wordSchema),
    }),
    bare("set-stand-in").extend({ bot: z.boolean() }),
    bare("pause"),
    bare("resume"),
    bare("offer-draw"),
    bare("withdraw-draw"),
    bare("claim-win").extend({ decisions: z.array(z.string()).min(1) }),
    bare("vacation").extend({ days: z.int().min(0).max(MATCH_LIMITS.maxVacationDays) }),
    bare("time-out").extend({ decision: z.string() }),
    bare("credit-outage").extend({ from: timeSchema, to: timeSchema }),
    bare("credit-delay").extend({ decision: z.string(), from: timeSchema }),
    bare("postpone-expiry").extend({ from: timeSchema, to: timeSchema }),
    bare("cover-vacation").extend({ seat, from: timeSchema, until: timeSchema }),
    bare("withdraw"),
    bare("forfeit").extend({ seat }),
    bare("add-time").extend({ seat, seconds: z.int().min(1).max(MATCH_LIMITS.maxTurnSeconds) }),
    bare("substitute").extend({ seat, player: z.string() }),
    bare("void"),
    bare("expire"),
    bare("close"),
  ]),
);

export const actorSchema = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("player"),
    player: z.string(),
    /**
     * Absent for the API. `erasure` is the resignation that deleting an account implies, `ahead` a step
     * written earlier, and `tournament` what follows from entering one or withdrawing from it.
     */
    via: z.enum(["mail", "erasure", "ahead", "tournament"]).optional(),
  }),
  z.strictObject({ kind: z.enum(["bot", "clock", "operator", "organiser"]) }),
]);

export type Clock = z.infer<typeof clockSchema>;
export type Order = z.infer<typeof orderSchema>;
export type Actor = z.infer<typeof actorSchema>;
export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
