import * as z from "zod";
import type { Json } from "../domain/engine/json.ts";
import { clockSchema, digestSchema } from "../domain/match/commands.ts";
import { FORMATS, TOURNAMENT_LIMITS, WITHDRAWALS } from "../domain/tournament/tournament.ts";
import { objectField, timeField } from "./fields.ts";
import { receiptSchema } from "./receipt.ts";

export const TOURNAMENT_EXPORT_FORMAT = "turnpost-tournament/1";

const visibility = z.enum(["private", "public"]);
const players = z.array(z.string()).readonly();
const seats = z.array(z.int().min(0)).readonly();
const json = z.unknown() as z.ZodType<Json>;
const named = z.object({ id: z.string(), name: z.string() });

const standingSchema = z.object({
  player: z.string(),
  place: z.int().describe("Those whom nothing separates share one."),
  points: z.number(),
  tieBreaks: z.array(z.number()).readonly().describe("In the order of the tournament's `tieBreaks`."),
});

const tournamentSummarySchema = z
  .object({
    id: z.string(),
    title: z.string(),
    game: z.string(),
    format: z.enum(FORMATS),
    seats: z.int().describe("Of a table."),
    status: z.enum(["open", "active", "finished"]),
    cancelled: z.boolean().optional().describe("It was finished by being called off."),
    visibility,
    organiser: named,
    createdAt: timeField,
  })
  .meta({ id: "TournamentSummary" });

export const tournamentPageSchema = z.object({
  tournaments: z.array(tournamentSummarySchema),
  next: z.string().nullable(),
});

export const tournamentSchema = z
  .object({
    ...tournamentSummarySchema.shape,
    options: objectField,
    clock: clockSchema,
    seedHash: z.string().describe("Keep it: the export must reveal the seed that has this hash."),
    invite: z.string().optional().describe("For the organiser, until the end."),
    round: z.int().optional().describe("The latest that has been paired."),
    rounds: z.int().optional().describe("Of a Swiss, once that is known."),
    entrants: z.array(named.extend({ withdrawn: z.enum(WITHDRAWALS).optional() })),
    reserves: z.array(named).describe("Those whom the organiser may seat as substitutes."),
    matches: z.array(
      z.object({
        id: z.string(),
        round: z.int(),
        replay: z.int().optional().describe("From 1, if the table is playing again."),
        status: z.enum(["active", "finished", "abandoned"]).describe("It may lag the match briefly."),
        players: players.describe("In seat order. A substitute plays for the entrant who is named here."),
        substitutes: z.array(named.extend({ seat: z.int() })).optional(),
        places: z.array(z.int()).readonly().optional().describe("By seat."),
        forfeited: players.optional(),
        void: z.boolean().optional(),
      }),
    ),
    byes: z.array(z.object({ round: z.int(), player: z.string() })),
    walkovers: z
      .array(z.object({ round: z.int(), players, forfeited: players }))
      .describe("Tables that were won without a match, because the others had withdrawn."),
    tieBreaks: z.array(z.object({ name: z.string(), description: z.string() })),
    standings: z.array(standingSchema),
  })
  .meta({ id: "Tournament" });

const stageSchema = z.strictObject({
  withdrawn: z
    .array(z.strictObject({ player: z.string(), reason: z.enum(WITHDRAWALS) }))
    .readonly()
    .describe("Those who had left since the stage before."),
  pairing: z
    .strictObject({
      round: z.int(),
      replay: z.int().optional(),
      tables: z
        .array(
          z.strictObject({ players, missing: players.optional(), isWalkover: z.literal(true).optional() }),
        )
        .readonly(),
      byes: players,
    })
    .optional()
    .describe("The last stage has none."),
  matches: z.array(z.string().nullable()).readonly().describe("By table. A walkover has none."),
  outcomes: z
    .array(
      z
        .strictObject({
          ending: z.enum(["finished", "abandoned", "void"]),
          places: z.array(z.int()).readonly().optional(),
          forfeits: seats,
          absent: seats,
        })
        .nullable(),
    )
    .readonly(),
});

const recordSchema = z.strictObject({
  terms: z.strictObject({
    id: z.string(),
    organiser: z.string(),
    game: z.string(),
    rules: z.int(),
    cardSet: digestSchema.optional(),
    system: z.strictObject({
      format: z.enum(FORMATS),
      seats: z.int().min(2).max(100),
      fewestSeats: z.int().min(2),
      teams: z.array(seats).min(2).readonly().optional(),
      rounds: z.int().min(1).max(TOURNAMENT_LIMITS.swissRounds).optional(),
    }),
    options: json,
    clock: clockSchema,
    visibility,
  }),
  seed: digestSchema.describe("Secret until the tournament finished."),
  entries: z
    .array(
      z.strictObject({
        player: z.string(),
        entropy: digestSchema.optional(),
        decks: digestSchema.optional(),
      }),
    )
    .max(2 * TOURNAMENT_LIMITS.entrants)
    .readonly(),
  decks: z
    .record(z.string(), z.array(json).readonly())
    .describe("Each entry's decks by seat, under their digest."),
  stages: z.array(stageSchema),
  standings: z.array(standingSchema),
});

export const tournamentExportSchema = z
  .object({
    format: z.literal(TOURNAMENT_EXPORT_FORMAT),
    title: z.string().describe("Like the names, it is not signed."),
    players: z.array(named),
    record: recordSchema,
    receipt: receiptSchema,
    next: z.int().nullable().describe("The `after` of the next part, which differs only in its `matches`."),
    matches: z.array(z.unknown()).describe("The export of each match."),
  })
  .meta({ id: "TournamentExport" });

export type TournamentSummary = z.infer<typeof tournamentSummarySchema>;
export type TournamentPage = z.infer<typeof tournamentPageSchema>;
export type TournamentReply = z.infer<typeof tournamentSchema>;
export type TournamentExport = z.infer<typeof tournamentExportSchema>;
export type TournamentRecord = z.infer<typeof recordSchema>;
