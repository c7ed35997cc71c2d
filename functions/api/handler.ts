import middy from "@middy/core";
import type { Context } from "aws-lambda";
import { RATES } from "../../contract/limits.ts";
import type { Ports } from "../use-cases/ports/ports.ts";
import { Unavailable } from "../use-cases/ports/store.ts";
import { spendLocally } from "../use-cases/shared/rate-limits.ts";
import { type HttpEvent, type HttpReply, problemReply } from "./http.ts";
import { addStandardHeaders, answerConditionally, logRequests, mapErrors } from "./middleware.ts";
import { sourceOf } from "./request.ts";
import { findRoute, type Routing } from "./router.ts";

export type ApiHandler = (event: HttpEvent, context?: Partial<Context>) => Promise<HttpReply>;

/** Leaves time to answer 503 before Lambda cuts the request off. */
const TIMEOUT_MARGIN_MS = 500;

export function apiHandler(ports: Ports): ApiHandler {
  const routings = new WeakMap<HttpEvent, Routing>();
  const handler = middy<HttpEvent, HttpReply>({
    timeoutEarlyInMillis: TIMEOUT_MARGIN_MS,
    timeoutEarlyResponse() {
      throw new Unavailable("The request ran out of time.");
    },
  })
    .use(logRequests(ports, routings))
    .use(addStandardHeaders())
    .use(answerConditionally())
    .use(mapErrors(ports))
    .handler(async (event) => {
      const routing = await findRoute(event.requestContext.http.method, event.rawPath);
      routings.set(event, routing);
      // Before anything is read from the store, so that a flood of bad tokens costs nothing there.
      const allowed = spendLocally(ports, RATES.requestsFromAddress, sourceOf(event));
      if (!allowed.ok) return problemReply(allowed.problem);
      return "endpoint" in routing
        ? routing.endpoint.serve(ports, event, routing.parameters)
        : unrouted(event.requestContext.http.method, routing.allowed);
    });
  return (event, context = {}) => handler(event, context as Context);
}

function unrouted(method: string, allowed: readonly string[]): HttpReply {
  const allow = allowed.join(", ");
  if (allowed.length === 0) {
    return problemReply({
      code: "not-found",
      detail: "There is no such path. GET /openapi.json lists them all.",
    });
  }
  if (method === "OPTIONS") {
    const headers = {
      "access-control-allow-methods": allow,
      "access-control-allow-headers": "authorization, content-type, idempotency-key, if-none-match",
      "access-control-max-age": "7200",
    };
    return { statusCode: 204, headers, body: "" };
  }
  const reply = problemReply({ code: "method-not-allowed", detail: `This path takes ${allow}.` });
  return { ...reply, headers: { ...reply.headers, allow } };
}
