import * as z from "zod";
import { clockSchema } from "../../domain/match/commands.ts";
import { MATCH_LIMITS } from "../../domain/match/limits.ts";
import { FORMATS, TOURNAMENT_LIMITS } from "../../domain/tournament/tournament.ts";
import { limitParameter, noFields, numberParameter, objectField, textField } from "../fields.ts";
import { LIMITS } from "../limits.ts";
import { defineRoutes } from "../route.ts";
import { tournamentExportSchema, tournamentPageSchema, tournamentSchema } from "../tournament.ts";
import { deckField, entropyField, matchCommand, seatField } from "./matches.ts";
import { CURSORS } from "./cursors.ts";

const inviteField = z.string().trim().max(100).optional();
const playerField = z.string().max(100).describe("A player's id.");
const command = { method: "POST", access: "player", status: 200, reply: tournamentSchema } as const;

const rulingSchema = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("add-time"),
    seat: seatField,
    seconds: z.int().min(1).max(MATCH_LIMITS.maxTurnSeconds),
  }),
  z.strictObject({ type: z.literal("substitute"), seat: seatField, player: playerField }),
  z.strictObject({ type: z.literal("forfeit"), seat: seatField }),
  z.strictObject({ type: z.literal("void") }),
]);
export type Ruling = z.infer<typeof rulingSchema>;

export const tournamentRoutes = defineRoutes({
  createTournament: {
    ...command,
    path: "/v1/tournaments",
    summary: "Create a tournament",
    description: "You are its organiser, and play only if you enter it too.",
    body: z.strictObject({
      title: textField(LIMITS.nameCharacters),
      game: z.string().max(100),
      format: z.enum(FORMATS),
      seats: z.int().min(2).describe("Of a table."),
      rounds: z
        .int()
        .min(1)
        .max(TOURNAMENT_LIMITS.swissRounds)
        .optional()
        .describe("Of a Swiss. If left out, as many as a knockout of pairs would take."),
      options: objectField.optional(),
      clock: clockSchema.optional().describe("If left out, three days a decision and then resignation."),
      visibility: z
        .enum(["private", "public"])
        .optional()
        .describe("Anyone can enter a public tournament, and watch its matches."),
      cardSet: objectField.optional().describe("Extra cards, for a game that takes them."),
    }),
    status: 201,
  },
  listTournaments: {
    method: "GET",
    path: "/v1/tournaments",
    summary: "List your tournaments or the public ones, newest first",
    access: "player",
    query: z.strictObject({
      scope: z.enum(["mine", "public"]).default("mine"),
      after: CURSORS.tournament,
      limit: limitParameter,
    }),
    status: 200,
    reply: tournamentPageSchema,
  },
  getTournament: {
    method: "GET",
    path: "/v1/tournaments/{id}",
    summary: "Read a tournament, with its matches and standings",
    access: "player",
    query: z.strictObject({ invite: inviteField }),
    status: 200,
    reply: tournamentSchema,
  },
  enterTournament: {
    ...command,
    path: "/v1/tournaments/{id}/entries",
    summary: "Enter a tournament",
    description: "Until the start, entering again replaces your entropy and decks.",
    body: z.strictObject({
      invite: inviteField,
      entropy: entropyField.optional(),
      decks: z
        .array(deckField)
        .max(8)
        .optional()
        .describe("One for each side. You play the starter of any other."),
      reserve: z
        .boolean()
        .optional()
        .describe("Only offer to be a substitute. This works after the start too."),
    }),
  },
  startTournament: {
    ...command,
    path: "/v1/tournaments/{id}/start",
    summary: "Close the entries of your tournament, and start it",
    body: noFields,
  },
  withdrawFromTournament: {
    ...command,
    path: "/v1/tournaments/{id}/withdrawals",
    summary: "Withdraw yourself or, as the organiser, any player",
    description: "Their running match is forfeited, and they are not paired again.",
    body: z.strictObject({ player: playerField }),
  },
  cancelTournament: {
    ...command,
    path: "/v1/tournaments/{id}/cancellation",
    summary: "Call your tournament off",
    description: "No further match starts. Those that are running can be played out or declared void.",
    body: noFields,
  },
  ruleOnMatch: {
    ...matchCommand,
    path: "/v1/matches/{id}/rulings",
    summary: "As its tournament's organiser, add time, seat a substitute, or forfeit or void a match",
    description: "The ruling goes into the match's log, where its players see it.",
    body: rulingSchema,
  },
  exportTournament: {
    method: "GET",
    path: "/v1/tournaments/{id}/export",
    summary: "Export a finished tournament, for `turnpost verify`",
    access: "player",
    query: z.strictObject({
      after: numberParameter(0, 999_999).default(0).describe("The `next` of the part before."),
    }),
    status: 200,
    reply: tournamentExportSchema,
    mayRedirect: true,
  },
});
