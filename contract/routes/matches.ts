import * as z from "zod";
import { clockSchema, moveSchema } from "../../domain/match/commands.ts";
import { MATCH_LIMITS } from "../../domain/match/limits.ts";
import { limitParameter, noFields, numberParameter, objectField } from "../fields.ts";
import { LIMITS } from "../limits.ts";
import { matchPageSchema, matchSchema, seenEventSchema } from "../match.ts";
import { defineRoutes } from "../route.ts";
import { cardsSchema } from "./service.ts";
import { CURSORS } from "./cursors.ts";

const MAX_VERSION = 999_999_999;

export const entropyField = z
  .string()
  .min(1)
  .max(LIMITS.entropyCharacters)
  .describe("Any random text. It is mixed into every shuffle, and the log keeps its digest.");
export const deckField = z
  .string()
  .max(LIMITS.deckCharacters)
  .describe("A built-in deck's name, or a deck file's text.");
export const seatField = z.int().min(0).max(99);
export const chosenSeatField = seatField.optional().describe("A free seat. If left out, the lowest.");
const stepField = z.string().max(300);
const pickedStep = z.strictObject({
  text: stepField,
  kind: z.string().max(100).optional().describe("The only kind of decision that the step may answer."),
});
const inviteField = z.string().trim().max(100);

const asParameter = z
  .union([z.enum(["open", "spectator"]), numberParameter(0, 99)], {
    error: 'Give a seat\'s number, "spectator" or "open"',
  })
  .optional()
  .describe(
    "Another point of view. Other seats and `open`, which shows every card, only once the match has ended.",
  );

/** What most commands on a match have in common. */
export const matchCommand = { method: "POST", access: "player", status: 200, reply: matchSchema } as const;

export const matchRoutes = defineRoutes({
  createMatch: {
    ...matchCommand,
    path: "/v1/matches",
    summary: "Create a match and take a seat",
    body: z.strictObject({
      game: z.string().max(100),
      seats: z.int(),
      options: objectField.optional(),
      clock: clockSchema.nullish(),
      deck: deckField.optional(),
      seat: chosenSeatField,
      visibility: z
        .enum(["private", "public"])
        .optional()
        .describe("Anyone can join and watch a public match."),
      rated: z.boolean().optional().describe("False keeps the result out of the ratings."),
      cardSet: objectField.optional().describe("Extra cards, for a game that takes them."),
    }),
    status: 201,
  },
  getMatch: {
    method: "GET",
    path: "/v1/matches/{id}",
    summary: "Read a match",
    access: "player",
    query: z.strictObject({
      invite: inviteField.optional().describe("For someone who is thinking of joining."),
      at: numberParameter(1, MAX_VERSION).optional().describe("An earlier version."),
      as: asParameter,
    }),
    status: 200,
    reply: matchSchema,
  },
  addEntropy: {
    ...matchCommand,
    path: "/v1/matches/{id}/entropy",
    summary: "Add or replace your entropy, while the match is open",
    body: z.strictObject({ entropy: entropyField }),
  },
  joinMatch: {
    ...matchCommand,
    path: "/v1/matches/{id}/seats",
    summary: "Take a seat; the match starts when it is full",
    body: z.strictObject({
      invite: inviteField.optional().describe("Needed unless the match is public."),
      entropy: entropyField.optional(),
      deck: deckField.optional(),
      seat: chosenSeatField,
    }),
  },
  cancelMatch: {
    ...matchCommand,
    path: "/v1/matches/{id}/cancellation",
    summary: "Cancel a match that you created and that has not started",
    body: noFields,
  },
  act: {
    ...matchCommand,
    path: "/v1/matches/{id}/actions",
    summary: "Answer your open decision",
    description:
      "Give one of `option`, `text` and `input`. Answering a sealed decision again replaces your answer.",
    body: z
      .strictObject({
        decision: z.string().max(100),
        option: z.string().max(200).optional(),
        text: z.string().optional().describe("A typed move, as a person would write it."),
        input: moveSchema.shape.input.describe("A typed move that fits the decision's schema."),
        then: z
          .array(stepField)
          .max(MATCH_LIMITS.stepsPerMove)
          .optional()
          .describe(
            "Answers to your next decisions, by id or label. They stop at the first that does not fit, or when another player is asked.",
          ),
        ahead: z
          .array(z.union([stepField, pickedStep]))
          .max(MATCH_LIMITS.stepsPerMove)
          .optional()
          .describe(
            "Like `then`, but the steps wait while another player is asked, and stop if that player changes the position.",
          ),
      })
      .refine(
        ({ option, text, input }) => [option, text, input].filter((way) => way !== undefined).length === 1,
        'Give exactly one of "option", "text" and "input"',
      )
      .refine(({ then, ahead }) => !then || !ahead, 'Give "then" or "ahead", but not both'),
  },
  withdrawSteps: {
    ...matchCommand,
    method: "DELETE",
    path: "/v1/matches/{id}/ahead",
    summary: "Withdraw the steps that you have written ahead",
  },
  offerDraw: {
    ...matchCommand,
    path: "/v1/matches/{id}/draw",
    summary: "Offer a draw, or agree to one",
    description: "The match ends once all who still play wish it. Your wish lapses when another seat moves.",
    body: noFields,
  },
  withdrawDraw: {
    ...matchCommand,
    method: "DELETE",
    path: "/v1/matches/{id}/draw",
    summary: "Withdraw your offer of a draw",
  },
  resign: {
    ...matchCommand,
    path: "/v1/matches/{id}/resignation",
    summary: "Resign",
    description: "Before the start this gives up your seat or, if you created the match, cancels it.",
    body: noFields,
  },
  takeBack: {
    ...matchCommand,
    path: "/v1/matches/{id}/take-back",
    summary: "Take your last move back, if it showed nobody anything new",
    body: noFields,
  },
  listEvents: {
    method: "GET",
    path: "/v1/matches/{id}/events",
    summary: "Read what happened, as you saw it",
    access: "player",
    query: z.strictObject({
      after: numberParameter(0, MAX_VERSION).default(0),
      limit: limitParameter.describe("In commits."),
      as: asParameter,
    }),
    status: 200,
    reply: z.object({
      events: z.array(seenEventSchema),
      version: z.int().describe("The head of the log."),
      next: z.int().nullable().describe("The next `after`."),
    }),
  },
  listMatchCards: {
    method: "GET",
    path: "/v1/matches/{id}/cards",
    summary: "List the cards that a match is played with, its extra set included",
    access: "player",
    query: z.strictObject({ invite: inviteField.optional() }),
    status: 200,
    reply: cardsSchema,
  },
  listMyMatches: {
    method: "GET",
    path: "/v1/me/matches",
    summary: "List your matches, newest first",
    description: "It may lag the log briefly.",
    access: "player",
    query: z.strictObject({
      turn: z.literal("mine").optional(),
      after: CURSORS.match,
      limit: limitParameter,
    }),
    status: 200,
    reply: matchPageSchema,
  },
});
