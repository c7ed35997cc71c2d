import { randomUUID } from "node:crypto";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { isIP } from "node:net";
import { mapValues } from "es-toolkit";
import { LIMITS } from "../contract/limits.ts";
import type { ApiHandler } from "../functions/api/handler.ts";
import { type HttpEvent, type HttpReply, problemReply } from "../functions/api/http.ts";
import { TOO_LARGE } from "../functions/api/request.ts";
import type { Problem } from "../functions/use-cases/shared/problem.ts";
import { Admission, ADMISSION } from "./admission.ts";
import { LongReplies } from "./long-replies.ts";

const LARGE_REPLY_BYTES = 64 * 1024;
const UNREAD_REPLY_MS = 30_000;

const OVERLOADED: Problem = {
  code: "unavailable",
  detail: "The server is too busy, and has not looked at this request. Send it again shortly.",
  retryAfterSeconds: 2,
};

export interface GatewayRequest {
  readonly method: string;
  /** The path and the query. */
  readonly target: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Buffer;
  readonly sourceIp: string;
}

/** What an HTTP API hands to a Lambda function, in payload format 2.0. */
export function httpEventOf({ method, target, headers, body, sourceIp }: GatewayRequest): HttpEvent {
  const queryAt = target.includes("?") ? target.indexOf("?") : target.length;
  return {
    version: "2.0",
    rawPath: target.slice(0, queryAt),
    rawQueryString: target.slice(queryAt + 1),
    headers,
    body: body.toString("base64"),
    isBase64Encoded: true,
    requestContext: { stage: "$default", requestId: randomUUID(), http: { method, sourceIp } },
  };
}

/** The last forwarded address is the one that our own proxy saw; a client can write any before it. */
export function sourceIpOf(request: IncomingMessage, trustsProxy: boolean): string {
  const forwarded = trustsProxy
    ? request.headersDistinct["x-forwarded-for"]?.join(",").split(",").at(-1)?.trim()
    : undefined;
  return forwarded && isIP(forwarded) ? forwarded : (request.socket.remoteAddress ?? "");
}

function send(response: ServerResponse, { statusCode, headers, body, isBase64Encoded }: HttpReply): void {
  response.statusCode = statusCode;
  response.setHeaders(new Map(Object.entries(headers)));
  // A smaller reply fits into the socket's own buffer, whether or not the client reads it.
  if (body.length > LARGE_REPLY_BYTES) response.setTimeout(UNREAD_REPLY_MS, () => response.destroy());
  response.end(body, isBase64Encoded ? "base64" : "utf8");
}

/** The handler's middleware never sees these, and without these headers a page on another origin could not read them. */
function refuse(response: ServerResponse, problem: Problem): void {
  const reply = problemReply(problem);
  const shared = { "access-control-allow-origin": "*", "access-control-expose-headers": "retry-after" };
  send(response, { ...reply, headers: { ...shared, ...reply.headers } });
}

/** The rest of a refused body is read and thrown away: hanging up would lose the reply for many clients. */
function readBody(
  admission: Admission,
  request: IncomingMessage,
  response: ServerResponse,
  onBody: (body: Buffer, release: () => void) => void,
): void {
  const chunks: Buffer[] = [];
  let [size, reserved] = [0, 0];
  function release(): void {
    admission.release(reserved);
    reserved = chunks.length = 0;
  }
  function giveUp(problem: Problem): void {
    release();
    refuse(response, problem);
  }
  request.on("data", (chunk: Buffer) => {
    if (response.headersSent) return;
    size += chunk.length;
    if (size > LIMITS.bodyBytes) return giveUp(TOO_LARGE);
    if (size > ADMISSION.smallBodyBytes) {
      if (!admission.reserve(size - reserved)) return giveUp(OVERLOADED);
      reserved = size;
    }
    chunks.push(chunk);
  });
  request.on("end", () => response.headersSent || onBody(Buffer.concat(chunks.splice(0)), release));
  request.on("close", () => request.readableEnded || release());
}

/** Stands in for API Gateway. */
export function gateway(handler: ApiHandler, { trustsProxy }: { trustsProxy: boolean }): RequestListener {
  const admission = new Admission();
  const replies = new LongReplies(send);

  function serve(request: IncomingMessage, response: ServerResponse, body: Buffer): void {
    const event = httpEventOf({
      method: request.method ?? "GET",
      target: request.url ?? "/",
      headers: mapValues(request.headersDistinct, (values = []) => values.join(",")),
      body,
      sourceIp: sourceIpOf(request, trustsProxy),
    });
    handler(event)
      .then((reply) => replies.send(event, response, reply))
      .catch(() => response.destroy());
  }

  return (request, response) =>
    readBody(admission, request, response, (body, release) => {
      const isAdmitted = admission.admit(() => {
        release();
        // A client that has given up waiting will send its request again.
        if (!request.socket.destroyed) serve(request, response, body);
      });
      if (isAdmitted) return;
      release();
      refuse(response, OVERLOADED);
    });
}
