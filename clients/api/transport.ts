import type { Receipt } from "../../contract/receipt.ts";
import type { ProblemDocument } from "../../contract/problems.ts";
import type { Method } from "../../contract/route.ts";
import { newIdempotencyKey } from "./chance.ts";
import { ConnectionError, isTransient, ProblemError, unexpectedReply } from "./errors.ts";
import { jittered, sleep } from "./timing.ts";

export interface ClientOptions {
  /** The server's base address. In a page that the server itself serves, "" will do. */
  readonly url: string;
  readonly token?: string;
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** Further tries after an error that `isTransient`. 4 by default. */
  readonly retries?: number;
  /** For each try. 30 seconds by default. */
  readonly timeoutMs?: number;
  /** False makes every wait poll, and opens no WebSocket. */
  readonly live?: boolean;
  /**
   * Keep it, to check later that the shuffles used it. The last call for a match counts. The receipt is from
   * before it was sent, and binds the server to its seed.
   */
  readonly onEntropy?: (match: string, entropy: string, receipt?: Receipt) => void;
  readonly onRetry?: (error: ProblemError | ConnectionError, waitMs: number) => void;
}

export interface CallOptions {
  readonly signal?: AbortSignal;
  /** Your own key, to repeat a POST or PUT safely after your program restarts. Otherwise each call gets a new one. */
  readonly idempotencyKey?: string;
}

export type Send = (method: Method, target: string, body: unknown, call?: CallOptions) => Promise<unknown>;

const FIRST_WAIT_MS = 250;
/** A longer Retry-After is the caller's to wait out. */
const LONGEST_WAIT_MS = 30_000;
const REMEMBERED = { replies: 50, characters: 500_000 };

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function retryAfterOf(response: Response): number | undefined {
  const header = response.headers.get("retry-after") ?? "";
  const seconds = /^\d+$/.test(header) ? Number(header) : Math.ceil((Date.parse(header) - Date.now()) / 1000);
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

function problemOf(response: Response, text: string, url: string): ProblemError {
  const { status, headers } = response;
  const body = parsed(text) as Partial<ProblemDocument> | null | undefined;
  const location = headers.get("location");
  const problem =
    typeof body?.code === "string" && typeof body.detail === "string"
      ? ({ ...body, status } as ProblemDocument)
      : unexpectedReply(
          status,
          location
            ? `${url} redirects to ${location}. Give the server's own address.`
            : `${url || "The server"} answered ${status}, but not as Turnpost does.`,
        );
  return new ProblemError(problem, retryAfterOf(response));
}

/** One request with its retries. Every try of a POST or PUT carries the same key, which is what makes them safe. */
export function transportOf(options: ClientOptions): Send {
  const {
    token,
    retries = 4,
    timeoutMs = 30_000,
    fetch: fetcher = (url, init) => fetch(url, init),
  } = options;
  const base = options.url.replace(/\/+$/, "");
  const remembered = new Map<string, { etag: string; text: string }>();
  if (token !== undefined && !/^[!-~]+$/.test(token))
    throw new TypeError("A token is one word of plain ASCII: check what was pasted.");

  function remember(target: string, response: Response, text: string): void {
    const etag = response.headers.get("etag");
    remembered.delete(target);
    if (etag && !response.redirected && text.length <= REMEMBERED.characters)
      remembered.set(target, { etag, text });
    for (const oldest of remembered.keys())
      if (remembered.size > REMEMBERED.replies) remembered.delete(oldest);
  }

  async function exchange(url: string, init: RequestInit, call: CallOptions): Promise<[Response, string]> {
    call.signal?.throwIfAborted();
    const controller = new AbortController();
    const abort = (): void => controller.abort(new Error("timed out"));
    const timer = setTimeout(abort, timeoutMs);
    call.signal?.addEventListener("abort", abort);
    try {
      const response = await fetcher(url, { ...init, signal: controller.signal });
      return [response, await response.text()];
    } catch (cause) {
      call.signal?.throwIfAborted();
      throw new ConnectionError(base, cause, call.idempotencyKey);
    } finally {
      clearTimeout(timer);
      call.signal?.removeEventListener("abort", abort);
    }
  }

  const tryOnce: Send = async (method, target, body, call = {}) => {
    const isRead = method === "GET";
    const held = isRead ? remembered.get(target) : undefined;
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { "content-type": "application/json" }),
      ...(call.idempotencyKey !== undefined && { "idempotency-key": call.idempotencyKey }),
      ...(held && { "if-none-match": held.etag }),
    };
    // fetch drops the token when it follows a read to another origin. A write would turn into a GET.
    const redirect = isRead ? "follow" : "manual";
    const init = { method, headers, body: JSON.stringify(body), redirect } as const;
    const [response, text] = await exchange(base + target, init, call);
    if (response.status === 304 && held) return parsed(held.text);

    const reply = response.ok ? parsed(text) : undefined;
    if (reply === undefined) throw problemOf(response, text, base);
    if (isRead) remember(target, response, text);
    return reply;
  };

  return async (method, target, body, call = {}) => {
    const idempotencyKey =
      method === "POST" || method === "PUT" ? (call.idempotencyKey ?? newIdempotencyKey()) : undefined;
    for (let tries = 0; ; tries++) {
      try {
        return await tryOnce(method, target, body, { signal: call.signal, idempotencyKey });
      } catch (error) {
        if (tries >= retries || !isTransient(error)) throw error;
        const askedMs = error instanceof ProblemError ? (error.retryAfterSeconds ?? 0) * 1000 : 0;
        if (askedMs > LONGEST_WAIT_MS) throw error;
        const waitMs = Math.max(askedMs, jittered(Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** tries)));
        options.onRetry?.(error, waitMs);
        await sleep(waitMs, call.signal);
      }
    }
  };
}
