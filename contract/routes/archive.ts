import * as z from "zod";
import { channelSchema, preferencesSchema } from "../channels.ts";
import { exportSchema } from "../export.ts";
import { limitParameter, timeField } from "../fields.ts";
import { matchSummarySchema } from "../match.ts";
import { defineRoutes } from "../route.ts";
import { tournamentPageSchema } from "../tournament.ts";
import { accountSchema, tokenSchema } from "./accounts.ts";
import { ratingSchema } from "./audit.ts";
import { blockedPlayerSchema, reportSchema } from "./moderation.ts";
import { remarkSchema } from "./talk.ts";
import { CURSORS } from "./cursors.ts";

export const PERSONAL_DATA_FORMAT = "turnpost-personal-data/1";

const archivedMatchSchema = matchSummarySchema
  .extend({
    voided: z.boolean().optional().describe("The operator has taken its result out of the ratings."),
  })
  .meta({ id: "ArchivedMatch" });

const playerPageSchema = z
  .object({ id: z.string(), name: z.string(), ratings: z.array(ratingSchema) })
  .meta({ id: "PlayerRecord" });

const ownMatchSchema = z.object({
  summary: matchSummarySchema,
  talk: z.array(remarkSchema).describe("Every remark that you may read."),
  auditLinks: z.array(z.object({ id: z.string(), createdAt: timeField })),
  export: exportSchema.optional().describe("Once the match has ended."),
});

const ownTournamentSchema = z.object({
  summary: tournamentPageSchema.shape.tournaments.element,
  decks: z.array(z.unknown()).readonly().optional().describe("Those that you entered with, by seat."),
});

const personalDataSchema = z
  .object({
    format: z.literal(PERSONAL_DATA_FORMAT),
    exportedAt: timeField,
    account: accountSchema,
    vacation: z.object({ from: timeField, until: timeField }).optional().describe("The latest."),
    tokens: z.array(tokenSchema),
    preferences: preferencesSchema,
    channels: z.array(channelSchema),
    formerNames: z.array(z.string()).describe("Oldest first."),
    mutes: z.array(z.string()).describe("The ids of matches."),
    blocks: z.array(blockedPlayerSchema),
    reports: z.array(reportSchema).describe("Those that you have made."),
    ratings: z.array(ratingSchema),
    tournaments: z.array(ownTournamentSchema).describe("Those that you organise or have entered."),
    matches: z.array(ownMatchSchema),
    otherRemarks: z
      .array(z.object({ match: z.string(), at: timeField, text: z.string() }))
      .describe("What you said in matches in which you no longer have a seat."),
  })
  .meta({ id: "PersonalData" });

export type ArchivedMatch = z.infer<typeof archivedMatchSchema>;
export type PlayerRecord = z.infer<typeof playerPageSchema>;
export type OwnMatch = z.infer<typeof ownMatchSchema>;
export type PersonalData = z.infer<typeof personalDataSchema>;

/** What has been played: by everyone, by one player, and by the caller. */
export const archiveRoutes = defineRoutes({
  listArchive: {
    method: "GET",
    path: "/v1/archive",
    summary: "List the public matches that have ended, latest first",
    description: "Any player may replay and export them. A match is listed a moment after its end.",
    access: "player",
    query: z.strictObject({
      game: z
        .string()
        .regex(/^[\w-]{1,64}$/, "Give a game's id, such as bespin-brag")
        .optional(),
      player: z
        .string()
        .regex(/^p[0-9a-f]{16}$/, "Give a player's id, not their name")
        .optional(),
      after: CURSORS.ending,
      limit: limitParameter,
    }),
    status: 200,
    reply: z.object({ matches: z.array(archivedMatchSchema), next: z.string().nullable() }),
  },
  getPlayer: {
    method: "GET",
    path: "/v1/players/{id}",
    summary: "Read a player's name, and their record in each game",
    access: "player",
    status: 200,
    reply: playerPageSchema,
  },
  exportPersonalData: {
    method: "GET",
    path: "/v1/me/export",
    summary: "Download all that the service holds about you",
    description: "It leaves out the secrets of running matches, and whatever would open your account.",
    access: "player",
    whileSuspended: true,
    status: 200,
    reply: personalDataSchema,
    mayRedirect: true,
  },
});
