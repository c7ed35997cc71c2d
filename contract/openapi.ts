import * as z from "zod";
import { createDocument, type ZodOpenApiObject, type ZodOpenApiOperationObject } from "zod-openapi";
import { addGameSchemas, type DocumentedGame, type Schema, SCHEMA_OPTIONS } from "./games/documented.ts";
import { LIMITS } from "./limits.ts";
import { problemSchema } from "./problems.ts";
import type { Route } from "./route.ts";
import { ROUTES_BY_TAG } from "./routes.ts";

function operationOf(route: Route): ZodOpenApiOperationObject {
  const { method, path, query, body } = route;
  const inPath = [...path.matchAll(/(?<=\{)\w+/g)].map(([name]) => [name, z.string()] as const);
  const takesKey = method === "POST" || (method === "PUT" && path.startsWith("/v1/matches/"));
  return {
    summary: route.summary,
    description: route.description,
    security: route.access === "player" ? [{ token: [] }] : [],
    requestParams: { path: z.object(Object.fromEntries(inPath)), ...(query && { query }) },
    parameters: takesKey ? [{ $ref: "#/components/parameters/IdempotencyKey" }] : [],
    requestBody: body && {
      required: !body.safeParse({}).success,
      content: { "application/json": { schema: body } },
    },
    responses: {
      [route.status]: { description: "Success.", content: { "application/json": { schema: route.reply } } },
      ...(route.mayRedirect && { 303: { description: "The reply is at the address in `Location`." } }),
      ...(method === "GET" && { 304: { description: "`If-None-Match` holds the current `ETag`." } }),
      default: { $ref: "#/components/responses/Problem" },
    },
  };
}

/** Import this file lazily: with every game's schemas it is too heavy for a cold start. */
export function openApiDocument(serverUrl: string, games: readonly DocumentedGame[]): Schema {
  const paths: Record<string, Record<string, ZodOpenApiOperationObject>> = {};
  for (const [tag, routes] of Object.entries(ROUTES_BY_TAG)) {
    for (const [operationId, route] of Object.entries(routes)) {
      const operation = { operationId, tags: [tag], ...operationOf(route) };
      (paths[route.path] ??= {})[route.method.toLowerCase()] = operation;
    }
  }
  const source: ZodOpenApiObject = {
    openapi: "3.1.0",
    info: {
      title: "Turnpost",
      version: "1",
      description: "Turn-based games played over days. A match lists its open decisions; a move answers one.",
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: serverUrl }],
    tags: Object.keys(ROUTES_BY_TAG).map((name) => ({ name })),
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: {
        Problem: {
          description: "The request failed and changed nothing, unless the status is 5xx.",
          content: { "application/problem+json": { schema: problemSchema } },
        },
      },
      parameters: {
        IdempotencyKey: {
          name: "Idempotency-Key",
          in: "header",
          description: "Makes a retry safe: a repeat succeeds again and changes nothing.",
          schema: { type: "string", maxLength: LIMITS.idempotencyKeyCharacters },
        },
      },
    },
  };
  const document = createDocument(source, SCHEMA_OPTIONS);
  addGameSchemas(document.components?.schemas as Record<string, Schema>, games);
  return { ...document };
}
