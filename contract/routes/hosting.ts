import * as z from "zod";
import { emailField, limitParameter } from "../fields.ts";
import { matchPageSchema } from "../match.ts";
import { defineRoutes } from "../route.ts";
import { chosenSeatField, deckField, entropyField, matchCommand, seatField } from "./matches.ts";
import { CURSORS } from "./cursors.ts";

/** Finding people to play with. */
export const hostingRoutes = defineRoutes({
  listLobby: {
    method: "GET",
    path: "/v1/lobby",
    summary: "List public matches to join or watch, newest first",
    access: "player",
    query: z.strictObject({
      status: z.enum(["open", "active"]).default("open"),
      after: CURSORS.match,
      limit: limitParameter,
    }),
    status: 200,
    reply: matchPageSchema,
  },
  invite: {
    method: "POST",
    path: "/v1/matches/{id}/invitations",
    summary: "Invite someone by mail to a match that you created",
    description: "It needs a confirmed address of your own.",
    access: "player",
    body: z.strictObject({ email: emailField }),
    status: 202,
    reply: z.object({
      alreadyInvited: z
        .boolean()
        .describe("This address was invited to this match before, so no second mail is sent."),
    }),
  },
  seatBot: {
    ...matchCommand,
    path: "/v1/matches/{id}/bots",
    summary: "Fill a seat of a match that you created with a bot",
    body: z.strictObject({ deck: deckField.optional(), seat: chosenSeatField }),
  },
  rematch: {
    ...matchCommand,
    path: "/v1/matches/{id}/rematch",
    summary: "Play an ended match again",
    description:
      "The first to ask creates the new match, and the others are told. They join by asking too. Without `deck` and `seat`, each keeps those that they had.",
    body: z.strictObject({
      entropy: entropyField.optional(),
      deck: deckField.optional(),
      seat: seatField.optional(),
    }),
  },
});
