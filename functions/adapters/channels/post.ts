import { type ClientRequest, type IncomingMessage, request as httpRequest } from "node:http";
import { request as httpsRequest, type RequestOptions } from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { required } from "../../../domain/engine/outcome.ts";
import { dnsResolver, publicAddressesOf, type Resolve } from "./address-guard.ts";

export interface Outgoing {
  readonly headers: Readonly<Record<string, string | number>>;
  readonly body: string | Buffer;
}

export type Posted = { readonly status: number; readonly retryAfter?: string } | { readonly failure: string };

export interface PostOptions {
  readonly allowsPrivateTargets?: boolean;
  readonly timeoutMs?: number;
  readonly resolve?: Resolve;
  readonly request?: (url: URL, options: RequestOptions) => ClientRequest;
}

const TIMEOUT_MS = 10_000;

const requestByScheme = (url: URL, options: RequestOptions): ClientRequest =>
  (url.protocol === "https:" ? httpsRequest : httpRequest)(url, options);

/** The socket gets the very addresses that were checked, so a name cannot be rebound in between. */
function pinnedTo(addresses: readonly string[]): LookupFunction {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const { address, family } = required(found[0], "address");
  return (_, { all }, done) =>
    process.nextTick(() => (all ? done(null, found) : done(null, address, family)));
}

/** One POST on a connection of its own. It follows no redirect, and reads no reply beyond its headers. */
export function poster(options: PostOptions): (url: string, outgoing: Outgoing) => Promise<Posted> {
  const {
    allowsPrivateTargets,
    timeoutMs = TIMEOUT_MS,
    resolve = dnsResolver(),
    request = requestByScheme,
  } = options;

  return async (target, { headers, body }) => {
    const url = new URL(target);
    const signal = AbortSignal.timeout(timeoutMs);
    const addresses = allowsPrivateTargets ? undefined : await publicAddressesOf(url, resolve);
    if (addresses?.length === 0) return { failure: "Its URL does not lead to a public HTTPS address." };
    try {
      const reply = await new Promise<IncomingMessage>((replied, failed) =>
        request(url, {
          method: "POST",
          agent: false,
          signal,
          lookup: addresses && pinnedTo(addresses),
          headers: { "user-agent": "Turnpost", ...headers },
        })
          .on("response", replied)
          .on("error", failed)
          // A receiver that answers 101 ends the request with neither of those.
          .on("close", () => failed(new Error("Closed without a reply.")))
          .end(body),
      );
      reply.destroy();
      return { status: required(reply.statusCode, "status"), retryAfter: reply.headers["retry-after"] };
    } catch (error) {
      if (signal.aborted) return { failure: `It did not answer within ${timeoutMs / 1000} seconds.` };
      // The code only: a message can quote the URL.
      return { failure: `The connection failed (${(error as NodeJS.ErrnoException).code ?? "no reply"}).` };
    }
  };
}
