import { useEffect, useState } from "preact/hooks";
import type { Login } from "../../contract/routes/accounts.ts";
import { type Client, createClient } from "../api/client.ts";
import { noteServerTime } from "./server-time.ts";
import { recall, remember } from "./storage.ts";

/** The folder of the page, so that the client also works under a proxy's path. */
export const SERVER = new URL(".", location.href).href.replace(/\/$/, "");

const CHANGE = "turnpost-session";

let login = recall("login") as Login | undefined;
let wasRefused = false;
let suspendedToken: string | undefined;

export let api = clientOf(login?.token);

export function clientOf(token: string | undefined): Client {
  return createClient({
    url: SERVER,
    token,
    retries: 2,
    timeoutMs: 15_000,
    onEntropy(match, entropy, before) {
      remember(ownKey(`entropy:${match}`), entropy);
      if (before) remember(ownKey(`seed-receipt:${match}`), before);
    },
    async fetch(url, init) {
      // The client keeps its own ETags, so no hand needs to lie in the browser's cache on disk.
      const response = await fetch(url, { ...init, cache: "no-store" });
      noteServerTime(response);
      const isRefused = response.status === 401 && response.headers.get("www-authenticate") === "Bearer";
      if (!login || token !== login.token) return response;
      if (isRefused) setLogin(undefined, { refused: true });
      // Only a read: a write can also be refused because another account is suspended.
      if (response.status === 403 && init?.method === "GET") await noteSuspension(token, response.clone());
      return response;
    },
  });
}

async function noteSuspension(token: string, refusal: Response): Promise<void> {
  const problem = (await refusal.json().catch(() => undefined)) as { code?: string } | undefined;
  if (problem?.code !== "suspended") return;
  suspendedToken = token;
  dispatchEvent(new Event(CHANGE));
}

function adopt(next: Login | undefined): void {
  login = next;
  api = clientOf(next?.token);
  dispatchEvent(new Event(CHANGE));
}

export function setLogin(next: Login | undefined, { refused = false } = {}): void {
  wasRefused = refused;
  remember("login", next);
  adopt(next);
}

// Another tab has signed in or out: a link in a mail opens in a new one.
addEventListener("storage", () => {
  const stored = recall("login") as Login | undefined;
  if (stored?.token !== login?.token) adopt(stored);
});

export function tokenWasRefused(): boolean {
  return wasRefused;
}

/** A storage key that players who share a browser do not share. */
export function ownKey(key: string): string {
  return login ? `${login.id}:${key}` : key;
}

interface Session {
  readonly login: Login | undefined;
  readonly isSuspended: boolean;
}

function currentSession(): Session {
  return { login, isSuspended: login !== undefined && login.token === suspendedToken };
}

export function useSession(): Session {
  const [current, setCurrent] = useState(currentSession);
  useEffect(() => {
    const update = (): void => setCurrent(currentSession());
    update();
    addEventListener(CHANGE, update);
    return () => removeEventListener(CHANGE, update);
  }, []);
  return current;
}
