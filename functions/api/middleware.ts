import { hash } from "node:crypto";
import type { MiddlewareObj, Request } from "@middy/core";
import type { Context } from "aws-lambda";
import type { Ports } from "../use-cases/ports/ports.ts";
import { Unavailable } from "../use-cases/ports/store.ts";
import { isMatchId } from "../use-cases/shared/ids.ts";
import { type HttpEvent, type HttpReply, problemReply } from "./http.ts";
import type { Routing } from "./router.ts";

type Internal = { startedAt: number };
type Step = MiddlewareObj<HttpEvent, HttpReply, Error, Context, Internal>;
type StepRequest = Request<HttpEvent, HttpReply, Error, Context, Internal>;

const RETRY_AFTER_SECONDS = 2;

const EVERY_REPLY = {
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
  // Any page may call the API: it uses no cookies, so a page can act only with a token that it was given.
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "etag, retry-after",
};

/** Runs on every reply, whether the request succeeded or threw. */
function onEveryReply(finish: (reply: HttpReply, request: StepRequest) => void): Step {
  const step = (request: StepRequest): void => {
    if (request.response) finish(request.response, request);
  };
  return { after: step, onError: step };
}

export function logRequests(ports: Ports, routings: WeakMap<HttpEvent, Routing>): Step {
  return {
    before: ({ internal }) => void (internal.startedAt = performance.now()),
    ...onEveryReply(({ statusCode }, { event, internal }) => {
      const routing = routings.get(event);
      const found = routing && "endpoint" in routing ? routing : undefined;
      const match = found?.parameters.id;
      ports.logger.info("request", {
        route: found && `${found.endpoint.method} ${found.endpoint.path}`,
        match: match !== undefined && isMatchId(match) ? match : undefined,
        status: statusCode,
        milliseconds: Math.round(performance.now() - internal.startedAt),
        requestId: event.requestContext.requestId,
      });
    }),
  };
}

export function addStandardHeaders(): Step {
  return onEveryReply((reply, { event }) => {
    reply.headers = { ...EVERY_REPLY, ...reply.headers };
    if (event.requestContext.http.method === "HEAD") reply.body = "";
  });
}

/** The tag is a digest of the very reply, so it can tell a viewer nothing that the reply does not. */
export function answerConditionally(): Step {
  return {
    after({ event, response }) {
      if (response?.statusCode !== 200 || !["GET", "HEAD"].includes(event.requestContext.http.method)) return;
      const etag = `"${hash("sha256", response.body, "base64url").slice(0, 22)}"`;
      response.headers = {
        "cache-control": "private, no-cache",
        vary: "authorization",
        ...response.headers,
        etag,
      };
      // A proxy that compresses may have marked the tag as weak, or added to its end.
      const held = event.headers["if-none-match"];
      if (held?.trim() === "*" || held?.includes(etag.slice(0, -1)))
        Object.assign(response, { statusCode: 304, body: "" });
    },
  };
}

export function mapErrors(ports: Ports): Step {
  return {
    onError(request) {
      const { error } = request;
      const { requestId } = request.event.requestContext;
      ports.logger.error("A request failed", { requestId, error });
      request.response = problemReply(
        error instanceof Unavailable
          ? {
              code: "unavailable",
              detail:
                "The service is busy or cannot reach its store. Try again in a moment; a program should send the same Idempotency-Key.",
              retryAfterSeconds: RETRY_AFTER_SECONDS,
            }
          : {
              code: "internal",
              detail: `This is a fault of ours. Tell the operator about request ${requestId}.`,
            },
      );
    },
  };
}
