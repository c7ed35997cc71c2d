import * as z from "zod";
import { codeField, emailField, nameField, noFields, textField, timeField } from "../fields.ts";
import { defineRoutes } from "../route.ts";

const loginSchema = z
  .object({ id: z.string(), name: z.string(), token: z.string().describe("Shown only once.") })
  .meta({ id: "Login" });

export const accountSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    email: z.string().nullable().describe("The confirmed address."),
    pendingEmail: z.string().nullable().describe("An address that awaits its code."),
    recoveryEmail: z
      .string()
      .nullable()
      .describe(
        "The address that can recover the account. It differs from `email` while that is confirmed only by its link, and not accepted.",
      ),
    awayUntil: timeField.nullable().describe("When your vacation ends, while you are on one."),
    createdAt: timeField,
  })
  .meta({ id: "Account" });

export const tokenSchema = z
  .object({ id: z.string(), label: z.string(), createdAt: timeField, current: z.boolean() })
  .meta({ id: "Token" });
const tokensSchema = z.object({ tokens: z.array(tokenSchema) }).meta({ id: "Tokens" });

const labelField = textField(60)
  .optional()
  .describe("Names the token in your list, such as by its device. A number is added to one that is taken.");

export type Login = z.infer<typeof loginSchema>;
export type Account = z.infer<typeof accountSchema>;
export type TokenReply = z.infer<typeof tokenSchema>;

export const accountRoutes = defineRoutes({
  getService: {
    method: "GET",
    path: "/v1/service",
    summary: "Learn which ways in this server offers",
    access: "anyone",
    status: 200,
    reply: z.object({
      signUp: z.enum(["open", "invitation"]),
      mail: z
        .enum(["sent", "folder", "off"])
        .describe("With `folder`, mail is only written to files on the server."),
      sendsMail: z.boolean().describe("Whether `mail` is `sent`."),
    }),
  },
  signUp: {
    method: "POST",
    path: "/v1/players",
    summary: "Sign up",
    description:
      "It repeats only for the same body and a UUID key, and then gives the same player a new token. The reply does not say whether the address has an account already; the mail to it does.",
    access: "anyone",
    body: z.strictObject({
      name: nameField,
      email: emailField.optional(),
      invitation: codeField.optional().describe("From the operator, where sign-up is by invitation."),
      label: labelField,
    }),
    status: 201,
    reply: loginSchema,
  },
  getAccount: {
    method: "GET",
    path: "/v1/me",
    summary: "Read your account",
    access: "player",
    status: 200,
    reply: accountSchema,
  },
  deleteAccount: {
    method: "DELETE",
    path: "/v1/me",
    summary: "Delete your account",
    description:
      "Resigns your matches, and erases your name, address, tokens and table talk. It works while you are suspended.",
    access: "player",
    whileSuspended: true,
    status: 200,
    reply: z.object({ deleted: z.literal(true) }),
  },
  setEmail: {
    method: "PUT",
    path: "/v1/me/email",
    summary: "Set your address, or get a new code for it",
    description: "A confirmed address stays in use until the new one is confirmed.",
    access: "player",
    body: z.strictObject({ email: emailField }),
    status: 200,
    reply: accountSchema,
  },
  removeEmail: {
    method: "DELETE",
    path: "/v1/me/email",
    summary: "Remove your address",
    access: "player",
    status: 200,
    reply: accountSchema,
  },
  removePendingEmail: {
    method: "DELETE",
    path: "/v1/me/email/pending",
    summary: "Remove any address that is not yet confirmed or not yet accepted, and keep the one before it",
    access: "player",
    status: 200,
    reply: accountSchema,
  },
  confirmEmail: {
    method: "POST",
    path: "/v1/me/email/confirm",
    summary: "Confirm your address with the code that was mailed to it, or with the key in its link",
    access: "player",
    body: z.strictObject({ code: codeField }),
    status: 200,
    reply: accountSchema,
  },
  confirmEmailByLink: {
    method: "POST",
    path: "/v1/email/confirm",
    summary: "Confirm an address without a token, with the key in the link that was mailed to it",
    description:
      "It signs nobody in. Until the address is accepted, its mail shows no cards, takes no moves and cannot recover the account.",
    access: "anyone",
    body: z.strictObject({
      key: z.string().min(1).max(100).describe("What follows `#/confirm/` in the link."),
    }),
    status: 200,
    reply: z.object({ email: z.string(), name: z.string().describe("Of the account that now has it.") }),
  },
  acceptEmail: {
    method: "POST",
    path: "/v1/me/email/acceptance",
    summary:
      "Accept an address that was confirmed by its link, so that it gets whole mails and can recover your account",
    description: "Show the address to the player first: whoever reads a mistyped one can press its link.",
    access: "player",
    body: z.strictObject({ email: emailField }),
    status: 200,
    reply: accountSchema,
  },
  listTokens: {
    method: "GET",
    path: "/v1/me/tokens",
    summary: "List your tokens",
    access: "player",
    status: 200,
    reply: tokensSchema,
  },
  issueToken: {
    method: "POST",
    path: "/v1/me/tokens",
    summary: "Issue another token",
    access: "player",
    body: z.strictObject({ label: labelField }),
    status: 201,
    reply: tokenSchema.extend({ token: z.string().describe("Shown only once.") }),
  },
  revokeToken: {
    method: "DELETE",
    path: "/v1/me/tokens/{token}",
    summary: "Revoke a token by its id",
    access: "player",
    status: 200,
    reply: tokensSchema,
  },
  requestRecovery: {
    method: "POST",
    path: "/v1/recovery",
    summary: "Mail a recovery code to a confirmed address",
    description: "The reply is the same whether or not anyone has that address.",
    access: "anyone",
    body: z.strictObject({ email: emailField }),
    status: 202,
    reply: noFields,
  },
  recover: {
    method: "POST",
    path: "/v1/recovery/confirm",
    summary: "Trade a recovery code for a new token",
    access: "anyone",
    body: z.strictObject({ code: codeField, label: labelField }),
    status: 200,
    reply: loginSchema,
  },
});
