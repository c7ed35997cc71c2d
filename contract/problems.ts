import * as z from "zod";

/** Every error of the API. A code and its status never change. */
export const PROBLEMS = {
  "invalid-json": { status: 400, title: "The body is not JSON" },
  "invalid-request": { status: 400, title: "The request has the wrong shape" },
  "invalid-setup": { status: 400, title: "No such game, or not with those settings" },
  unauthenticated: { status: 401, title: "No valid token" },
  suspended: { status: 403, title: "The account is suspended" },
  "invitation-required": { status: 403, title: "Signing up needs an invitation" },
  "address-required": { status: 403, title: "That needs a confirmed mail address" },
  "not-a-player": { status: 403, title: "You have no seat in this match" },
  "not-the-creator": { status: 403, title: "Only the match's creator may do that" },
  "not-the-organiser": { status: 403, title: "Only the tournament's organiser may do that" },
  "not-found": { status: 404, title: "Not found, or not yours to see" },
  "method-not-allowed": { status: 405, title: "The path does not take that method" },
  "already-seated": { status: 409, title: "You already have a seat" },
  "already-resigned": { status: 409, title: "You have resigned" },
  "match-full": { status: 409, title: "The match is full" },
  "match-started": { status: 409, title: "The match has started" },
  "match-not-started": { status: 409, title: "The match has not started" },
  "match-over": { status: 409, title: "The match is over" },
  "match-not-over": { status: 409, title: "The match has not ended" },
  "decision-not-open": { status: 409, title: "The decision is not open for you" },
  "cannot-take-back": { status: 409, title: "The move cannot be taken back" },
  "seat-taken": { status: 409, title: "Someone else has that seat" },
  "no-draws": { status: 409, title: "You cannot agree to a draw in this match" },
  "cannot-claim": { status: 409, title: "You cannot claim the win now" },
  "no-clock": { status: 409, title: "The match has no clock" },
  "not-paused": { status: 409, title: "The match is not paused" },
  "out-of-order": { status: 409, title: "The command does not fit the match's state" },
  "match-broken": { status: 409, title: "A fault in the game has stopped the match" },
  "tournament-full": { status: 409, title: "The tournament is full" },
  "tournament-started": { status: 409, title: "The tournament has started" },
  "tournament-over": { status: 409, title: "The tournament is over" },
  "tournament-not-over": { status: 409, title: "The tournament has not finished" },
  "too-few-entrants": { status: 409, title: "Too few have entered" },
  "last-token": { status: 409, title: "That is your only way in" },
  "mail-off": { status: 409, title: "This server sends no mail" },
  "too-large": { status: 413, title: "The body is too large" },
  "no-such-option": { status: 422, title: "No such option" },
  "illegal-input": { status: 422, title: "The game does not take that move" },
  "not-a-reserve": { status: 422, title: "That player has not offered to be a substitute" },
  "no-such-order": { status: 422, title: "No such standing order or stop" },
  "no-vacation-left": { status: 422, title: "Not enough vacation left" },
  "illegal-deck": { status: 422, title: "The deck cannot be played" },
  "illegal-card-set": { status: 422, title: "The card set cannot be used" },
  "illegal-target": { status: 422, title: "Notices cannot be sent to that address" },
  "wrong-code": { status: 422, title: "The code is wrong or has expired" },
  "key-reused": { status: 422, title: "The idempotency key was used for another request" },
  "rate-limited": { status: 429, title: "Too many requests" },
  "match-limit": { status: 429, title: "A limit of the match has been reached" },
  "account-limit": { status: 429, title: "A limit of the account has been reached" },
  internal: { status: 500, title: "Something went wrong on the server" },
  unavailable: { status: 503, title: "The service is unavailable" },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

const CODES = Object.entries(PROBLEMS).map(([code, { status }]) => `\`${code}\` (${status})`);

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z
      .string()
      .describe(`Stable: branch on this. New codes may be added to these: ${CODES.join(", ")}.`),
    detail: z.string().describe("What went wrong and what to do, for a person."),
    line: z.int().optional().describe("The line of a typed move that is at fault, from 1."),
  })
  .meta({ id: "Problem", description: "An RFC 9457 problem." });

export type ProblemDocument = z.infer<typeof problemSchema>;

export function problemDocument(code: ProblemCode, detail: string): ProblemDocument {
  return { type: `urn:turnpost:problem:${code}`, ...PROBLEMS[code], code, detail };
}
