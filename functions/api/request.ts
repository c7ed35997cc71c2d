import type * as z from "zod";
import { describeIssues } from "../../contract/issues.ts";
import { decodeText, parseJson } from "../../contract/json-text.ts";
import { LIMITS } from "../../contract/limits.ts";
import { accepted } from "../../domain/engine/outcome.ts";
import { quoted } from "../../domain/match/phrases.ts";
import { problem, type Served } from "../use-cases/shared/problem.ts";
import type { HttpEvent } from "./http.ts";

export const TOO_LARGE = {
  code: "too-large",
  detail: `A request's body can have at most ${LIMITS.bodyBytes / 1024} KiB.`,
} as const;

export function readBytes({ body = "", isBase64Encoded }: HttpEvent): Served<Buffer> {
  const encoding = isBase64Encoded ? "base64" : "utf8";
  if (Buffer.byteLength(body, encoding) > LIMITS.bodyBytes) return problem(TOO_LARGE.code, TOO_LARGE.detail);
  return accepted(Buffer.from(body, encoding));
}

function validated(schema: z.ZodType, value: unknown, subject: string): Served<unknown> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return accepted(parsed.data);
  // A field's length is part of its shape, but a deck is a file, which can only be too large.
  const isFileTooLarge = parsed.error.issues.some(
    ({ code, path }) => code === "too_big" && path[0] === "deck",
  );
  return problem(isFileTooLarge ? "too-large" : "invalid-request", describeIssues(parsed.error, subject));
}

/** `1e999` parses, but cannot be written as JSON again. */
function holdsInfinity(value: unknown): boolean {
  if (typeof value === "number") return !Number.isFinite(value);
  return typeof value === "object" && value !== null && Object.values(value).some(holdsInfinity);
}

/** The content type is not looked at, since `curl -d` sends the wrong one. No body is an empty object. */
export function readBody(event: HttpEvent, schema: z.ZodType): Served<unknown> {
  const bytes = readBytes(event);
  if (!bytes.ok) return bytes;
  const text = decodeText(bytes.value);
  const json = text.ok ? parseJson(text.value.trim() || "{}", LIMITS.nesting) : text;
  if (!json.ok) return problem("invalid-json", `The body cannot be read: ${json.problem}.`);
  if (holdsInfinity(json.value))
    return problem("invalid-json", "The body cannot be read: a number in it is too large.");
  return validated(schema, json.value, "The body");
}

export function readQuery({ rawQueryString }: HttpEvent, schema: z.ZodType): Served<unknown> {
  const query = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(rawQueryString)) {
    if (query.has(name)) return problem("invalid-request", `The query gives ${quoted(name)} more than once.`);
    query.set(name, value);
  }
  return validated(schema, Object.fromEntries(query), "The query");
}

export function readToken({ headers }: HttpEvent): Served<string> {
  const token = headers.authorization?.match(/^\s*bearer\s+(\S+)\s*$/i)?.[1];
  return token === undefined
    ? problem(
        "unauthenticated",
        'Send your token as "Authorization: Bearer TOKEN". POST /v1/players gives you one.',
      )
    : accepted(token);
}

export function readIdempotencyKey({ headers }: HttpEvent): Served<string | undefined> {
  const key = headers["idempotency-key"]?.trim().replace(/^"(.*)"$/, "$1");
  if (key === undefined || (key.length > 0 && key.length <= LIMITS.idempotencyKeyCharacters))
    return accepted(key);
  return problem(
    "invalid-request",
    `An Idempotency-Key has 1 to ${LIMITS.idempotencyKeyCharacters} characters.`,
  );
}

/** Who a rate limit counts. One IPv6 subscriber has a whole /64 to send from. */
export function sourceOf(event: HttpEvent): string {
  const address = event.requestContext.http.sourceIp.toLowerCase().replace(/^::ffff:(?=\d+\.)/, "");
  if (!address.includes(":")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(":");
}
