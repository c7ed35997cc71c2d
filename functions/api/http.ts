import type { APIGatewayProxyEventV2 } from "aws-lambda";
import { problemDocument } from "../../contract/problems.ts";
import type { Method } from "../../contract/route.ts";
import type { Ports } from "../use-cases/ports/ports.ts";
import type { Problem } from "../use-cases/shared/problem.ts";

type Sent = APIGatewayProxyEventV2;

/** The parts of an HTTP API's event that we read. */
export interface HttpEvent extends Pick<
  Sent,
  "version" | "rawPath" | "rawQueryString" | "headers" | "body" | "isBase64Encoded"
> {
  requestContext: Pick<Sent["requestContext"], "stage" | "requestId"> & {
    http: Pick<Sent["requestContext"]["http"], "method" | "sourceIp">;
  };
}

export interface HttpReply {
  statusCode: number;
  headers: Record<string, string>;
  body: string;
  isBase64Encoded?: boolean;
  /** What follows `body` in a reply that is too long to hold in memory. Only our own gateway can send it. */
  rest?: AsyncIterable<string>;
}

/** Anything served at a path: a route of the JSON API, or a page. */
export interface Endpoint {
  readonly method: Method;
  /** With parameters in braces. Logs name this, never the real path, which may hold a secret. */
  readonly path: string;
  serve(ports: Ports, event: HttpEvent, parameters: Readonly<Record<string, string>>): Promise<HttpReply>;
}

export function jsonReply(statusCode: number, value: unknown, type = "application/json"): HttpReply {
  // The closing newline is for people who use curl.
  return {
    statusCode,
    headers: { "content-type": `${type}; charset=utf-8` },
    body: `${JSON.stringify(value)}\n`,
  };
}

export function problemReply({ code, detail, line, retryAfterSeconds }: Problem): HttpReply {
  const document = { ...problemDocument(code, detail), line };
  const reply = jsonReply(document.status, document, "application/problem+json");
  if (retryAfterSeconds !== undefined) reply.headers["retry-after"] = String(retryAfterSeconds);
  if (document.status === 401) reply.headers["www-authenticate"] = "Bearer";
  return reply;
}
