import type { LiveNews } from "../../contract/live.ts";
import { isTransient, ProblemError } from "./errors.ts";
import type { Operations } from "./operations.ts";
import { openSocket } from "./socket.ts";
import { idleTimer, jittered, sleep } from "./timing.ts";

type Listener = (news: LiveNews | undefined) => void;

export interface Live {
  /**
   * Calls `listener` with the news of all your matches, until the function that it returns is called. A call
   * without news means that the socket has opened or closed: news may have been missed, so read again.
   */
  listen(listener: Listener): () => void;
  /** Whether the socket is open. While it is not, poll. */
  isLive(): boolean;
}

const HANDSHAKE_MS = 10_000;
/** A browser cannot ping, and a network that has gone says nothing, so a socket that is this quiet is replaced. */
const QUIET_MS = 240_000;
/** So that one wait after another uses the same socket. */
const LINGER_MS = 30_000;
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [250, 60_000];
/** A socket that ends sooner counts as a failure, or a proxy that cuts each one off would be tried without pause. */
const STEADY_MS = 10_000;
/** Even a live client looks this often, since a few things change without a commit. */
export const LIVE_LOOK_MS = 300_000;

function newsIn(data: unknown): LiveNews | undefined {
  try {
    const news = JSON.parse(String(data)) as Partial<LiveNews>;
    const isWhole =
      typeof news.match === "string" &&
      typeof news.version === "number" &&
      typeof news.yourTurn === "boolean";
    return isWhole ? (news as LiveNews) : undefined;
  } catch {
    return undefined;
  }
}

/** One socket for all of a client's listeners. It is kept open for as long as there are any. */
export function liveOver({ getLiveAddress }: Operations, isWanted: boolean): Live {
  const listeners = new Set<Listener>();
  let running: AbortController | undefined;
  let linger: ReturnType<typeof setTimeout> | undefined;
  let [isOpen, retryMs, retryAt] = [false, FIRST_RETRY_MS, 0];

  const tell: Listener = (news) => [...listeners].forEach((listener) => listener(news));

  function setOpen(isNowOpen: boolean): void {
    if (isOpen === isNowOpen) return;
    isOpen = isNowOpen;
    tell(undefined);
    if (!isOpen && listeners.size === 0) stop();
  }

  /** Resolves when the socket has ended, with how long it was open. */
  async function holdSocket(signal: AbortSignal): Promise<number> {
    const socket = await openSocket((await getLiveAddress({}, { signal })).url);
    return new Promise((resolve) => {
      let [openedAt, hasEnded] = [Infinity, false];
      let patience = idleTimer(end, HANDSHAKE_MS);
      function end(): void {
        if (hasEnded) return;
        hasEnded = true;
        clearTimeout(patience);
        signal.removeEventListener("abort", end);
        socket.close();
        setOpen(false);
        resolve(Date.now() - openedAt);
      }
      function renew(): void {
        clearTimeout(patience);
        patience = idleTimer(end, QUIET_MS);
      }
      socket.addEventListener("close", end);
      socket.addEventListener("error", end);
      socket.addEventListener("open", () => {
        openedAt = Date.now();
        renew();
        setOpen(true);
      });
      socket.addEventListener("message", ({ data }) => {
        if (hasEnded) return;
        renew();
        const news = newsIn(data);
        if (news) tell(news);
      });
      signal.addEventListener("abort", end);
      if (signal.aborted) end();
    });
  }

  async function keepConnected(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        if (retryAt > Date.now()) await sleep(retryAt - Date.now(), signal);
        if ((await holdSocket(signal)) >= STEADY_MS) retryMs = FIRST_RETRY_MS;
      } catch (error) {
        // The reads of whoever is waiting report what is wrong, such as a revoked token.
        if (error instanceof ProblemError && !isTransient(error)) retryMs = LONGEST_RETRY_MS;
      }
      if (signal.aborted) return;
      retryAt = Date.now() + jittered(retryMs);
      retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    }
  }

  function stop(): void {
    const stopped = running;
    running = undefined;
    clearTimeout(linger);
    stopped?.abort();
  }

  return {
    isLive: () => isOpen,
    listen(listener) {
      listeners.add(listener);
      clearTimeout(linger);
      if (isWanted && !running) void keepConnected((running = new AbortController()).signal);
      return () => {
        if (!listeners.delete(listener) || listeners.size > 0) return;
        if (isOpen) linger = idleTimer(stop, LINGER_MS);
        else stop();
      };
    },
  };
}
