import { setTimeout as sleep } from "node:timers/promises";
import type { ImapFlow } from "imapflow";
import { noteDeaf, noteHearing } from "../../functions/use-cases/matches/outages.ts";
import type { Ports } from "../../functions/use-cases/ports/ports.ts";
import { Unavailable } from "../../functions/use-cases/ports/store.ts";
import { describeImapFault, type ImapAccount } from "./imap-account.ts";
import { collectReplies, openMailbox } from "./imap-mailbox.ts";

/** Servers that can, announce new mail at once. This is for those that cannot. */
const POLL_MS = 30_000;
const RETRY_MS = { first: 1000, longest: 300_000 };

/** Keeps reading a mailbox, through any outage, until it is closed. */
export function watchMailbox(ports: Ports, account: ImapAccount): { close(): Promise<void> } {
  let isClosed = false;
  let client: ImapFlow | undefined;
  let alarm = new AbortController();
  let retryMs = RETRY_MS.first;
  let heardAt = ports.now();
  const wake = (): void => alarm.abort();
  const rest = (ms: number): Promise<void> =>
    sleep(ms, undefined, { signal: alarm.signal }).catch(() => undefined);

  async function watch(): Promise<void> {
    client = await openMailbox(account);
    client.on("exists", wake).on("close", wake);
    while (!isClosed) {
      // Set before looking, so that mail which comes meanwhile is not slept through.
      alarm = new AbortController();
      await collectReplies(ports, client, account);
      await noteHearing(ports);
      [heardAt, retryMs] = [ports.now(), RETRY_MS.first];
      if (alarm.signal.aborted) continue;
      client.idle().catch(wake);
      await rest(POLL_MS);
    }
  }

  async function noteFailure(error: unknown): Promise<void> {
    if (isClosed) return;
    const advice = error instanceof Unavailable ? undefined : describeImapFault(error, account);
    ports.logger.warn("Replies cannot be collected", { advice, retryMs, error });
    // Providers drop idle connections all the time, so the clocks stop only when a new one fails too.
    if (retryMs === RETRY_MS.first) return;
    await noteDeaf(ports, heardAt).catch((cause: unknown) =>
      ports.logger.error("The clocks could not be stopped", { error: cause }),
    );
  }

  async function run(): Promise<void> {
    while (!isClosed) {
      await watch().catch(noteFailure);
      client?.off("close", wake).close();
      alarm = new AbortController();
      if (!isClosed) await rest(retryMs);
      retryMs = Math.min(2 * retryMs, RETRY_MS.longest);
    }
  }

  const running = run();
  return {
    close() {
      isClosed = true;
      wake();
      client?.close();
      return running;
    },
  };
}
