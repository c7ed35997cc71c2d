import type { Context } from "aws-lambda";
import { countingLogger } from "../lambda/metrics.ts";
import { lambdaPorts, lazyDownloads } from "../lambda/ports.ts";
import type { ConnectEvent } from "./connect.ts";
import { apiHandler } from "./handler.ts";
import { type HttpEvent, type HttpReply, problemReply } from "./http.ts";

const ports = lambdaPorts({ logger: countingLogger(), downloads: lazyDownloads() });
const api = apiHandler(ports);

/** It serves the WebSocket API's handshakes too: the request for the address has just made it warm. */
export async function handler(event: HttpEvent | ConnectEvent, context?: Context): Promise<HttpReply> {
  if ("rawPath" in event) return api(asViewerSent(event), context);
  const admitted = await (await import("./connect.ts")).connect(ports, event);
  return admitted.ok ? { statusCode: 200, headers: {}, body: "" } : problemReply(admitted.problem);
}

/**
 * The request as its sender made it. Only CloudFront knows the name of the API's second stage, and it overwrites
 * the address header. On the `$default` stage anyone can send that header, so there it counts for nothing.
 */
function asViewerSent(event: HttpEvent): HttpEvent {
  const { stage, http } = event.requestContext;
  if (stage === "$default") return event;
  const path = event.rawPath.slice(`/${stage}`.length) || "/";
  const sourceIp = event.headers["cloudfront-viewer-address"]?.replace(/:\d+$|[[\]]/g, "") ?? http.sourceIp;
  return {
    ...event,
    rawPath: path,
    requestContext: { ...event.requestContext, http: { ...http, sourceIp } },
  };
}
