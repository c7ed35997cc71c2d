import * as z from "zod";
import { keyListSchema } from "../audit/keys.ts";
import { exportSchema } from "../export.ts";
import { limitParameter, noFields, objectField, timeField } from "../fields.ts";
import { defineRoutes } from "../route.ts";
import { CURSORS } from "./cursors.ts";

const auditLinkSchema = z
  .object({
    id: z.string(),
    url: z.string().describe("Whoever has it can download the export, without an account."),
    createdAt: timeField,
  })
  .meta({ id: "AuditLink" });

const auditLinksSchema = z.object({ links: z.array(auditLinkSchema) });

export const ratingSchema = z
  .object({
    game: z.string(),
    player: z.string(),
    name: z.string(),
    rating: z.number().describe("`mu` less three times `sigma`: a cautious estimate, which starts at 0."),
    mu: z.number().describe("The estimate of skill."),
    sigma: z.number().describe("How uncertain that is."),
    played: z.int(),
    won: z.int(),
    drawn: z.int().describe("First place, shared."),
    lost: z.int(),
  })
  .meta({ id: "Rating" });

const recheckSchema = z
  .object({
    verdict: z.enum(["sound", "unsound", "incomplete"]),
    summary: z.string().describe("A sentence for people."),
    hash: z
      .string()
      .describe("Of the last commit. The verdict is about an export only if it ends in this hash."),
  })
  .meta({ id: "Recheck" });

const notationSchema = z
  .object({
    name: z.string().describe('Of the notation, such as "PGN".'),
    filename: z.string(),
    text: z.string(),
  })
  .meta({ id: "Notation" });

export type NotationReply = z.infer<typeof notationSchema>;
export type Recheck = z.infer<typeof recheckSchema>;
export type AuditLink = z.infer<typeof auditLinkSchema>;
export type RatingReply = z.infer<typeof ratingSchema>;

/** Checking what happened, and the ratings that follow from it. */
export const auditRoutes = defineRoutes({
  exportMatch: {
    method: "GET",
    path: "/v1/matches/{id}/export",
    summary: "Download the whole history of a match that has ended",
    access: "player",
    status: 200,
    reply: exportSchema,
    mayRedirect: true,
  },
  recheckMatch: {
    method: "GET",
    path: "/v1/matches/{id}/verification",
    summary: "Have the server decide an ended match again",
    description:
      "For a client that lacks the game's code. It finds a faulty game or a damaged log, but it is the server's own word.",
    access: "player",
    status: 200,
    reply: recheckSchema,
  },
  getNotation: {
    method: "GET",
    path: "/v1/matches/{id}/notation",
    summary: "Read a match in its game's own notation, such as PGN",
    description: "While the match runs, the record holds only what you may know.",
    access: "player",
    status: 200,
    reply: notationSchema,
  },
  getExportSchema: {
    method: "GET",
    path: "/v1/export-schema",
    summary: "Read the JSON Schema of an export",
    access: "anyone",
    status: 200,
    reply: objectField,
  },
  listKeys: {
    method: "GET",
    path: "/v1/keys",
    summary: "List every key that has signed receipts, newest first",
    access: "anyone",
    status: 200,
    reply: keyListSchema,
  },
  createAuditLink: {
    method: "POST",
    path: "/v1/matches/{id}/audit-links",
    summary: "Make a link to the export of an ended match of yours, for an auditor",
    access: "player",
    body: noFields,
    status: 201,
    reply: auditLinkSchema,
  },
  listAuditLinks: {
    method: "GET",
    path: "/v1/matches/{id}/audit-links",
    summary: "List the links that you have made to a match",
    access: "player",
    status: 200,
    reply: auditLinksSchema,
  },
  revokeAuditLink: {
    method: "DELETE",
    path: "/v1/matches/{id}/audit-links/{link}",
    summary: "Revoke one of your links by its id",
    access: "player",
    status: 200,
    reply: auditLinksSchema,
  },
  followAuditLink: {
    method: "GET",
    path: "/v1/audits/{token}",
    summary: "Download an export through an auditor's link",
    access: "anyone",
    status: 200,
    reply: exportSchema,
    mayRedirect: true,
  },
  listRatings: {
    method: "GET",
    path: "/v1/games/{game}/ratings",
    summary: "List a game's players by rating, best first",
    description: "A page may be short although another follows: go on until `next` is null.",
    access: "player",
    query: z.strictObject({ after: CURSORS.rating, limit: limitParameter }),
    status: 200,
    reply: z.object({ ratings: z.array(ratingSchema), next: z.string().nullable() }),
  },
  getPlayerRatings: {
    method: "GET",
    path: "/v1/players/{id}/ratings",
    summary: "Read a player's rating and record in each game that they have finished",
    access: "player",
    status: 200,
    reply: z.object({ ratings: z.array(ratingSchema) }),
  },
});
