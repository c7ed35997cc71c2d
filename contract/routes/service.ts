import * as z from "zod";
import { objectField } from "../fields.ts";
import { defineRoutes } from "../route.ts";

const named = z.array(z.object({ name: z.string(), description: z.string() }));

const gameSchema = z
  .object({
    id: z.string(),
    title: z.string(),
    summary: z.string(),
    rulesVersion: z.int(),
    seats: z.object({ min: z.int(), max: z.int() }),
    seatNames: z.array(z.string()).optional().describe("With the usual options and the most seats."),
    options: objectField.describe("A JSON Schema of the match options."),
    orders: named,
    stops: named,
    decks: named,
    takesCardSet: z.boolean(),
    allowsDraws: z.boolean(),
    takesLines: z.boolean().describe("An order can be a line of moves."),
    notation: z
      .string()
      .optional()
      .describe('The name of the notation that it writes matches in, such as "PGN".'),
  })
  .meta({ id: "Game" });

export const cardsSchema = z.object({ cards: z.array(objectField) }).meta({ id: "Cards" });

export type GameReply = z.infer<typeof gameSchema>;

/** What the health check can find wrong. */
export const TROUBLES = {
  mail: "Mail is failing",
  replies: "Replies by mail cannot be collected, so every clock stands still",
  sweep: "Deadlines are not being attended to",
  changes: "Moves are not reaching inboxes, bots and notices",
  notices: "The queue of notices stands still",
  store: "The store cannot be read",
} as const;
export type Trouble = keyof typeof TROUBLES;

export const serviceRoutes = defineRoutes({
  getHealth: {
    method: "GET",
    path: "/healthz",
    summary: "Check that the service answers, and whether its work is getting done",
    description:
      "It answers 200 even when degraded, since players can still move and a restart would mend nothing.",
    access: "anyone",
    query: z.object({
      strict: z
        .enum(["true", "false"])
        .optional()
        .describe("Answer 503 when degraded, for monitors that read only the status."),
    }),
    status: 200,
    reply: z.object({
      status: z.enum(["ok", "degraded"]),
      problems: z.array(z.enum(Object.keys(TROUBLES) as Trouble[])).optional(),
    }),
  },
  getOpenApi: {
    method: "GET",
    path: "/openapi.json",
    summary: "Read this document",
    access: "anyone",
    status: 200,
    reply: objectField,
  },
  listGames: {
    method: "GET",
    path: "/v1/games",
    summary: "List the games",
    access: "anyone",
    status: 200,
    reply: z.object({ games: z.array(gameSchema) }),
  },
  listCards: {
    method: "GET",
    path: "/v1/games/{game}/cards",
    summary: "List a game's cards",
    access: "anyone",
    status: 200,
    reply: cardsSchema,
  },
});
