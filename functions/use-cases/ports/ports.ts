import type { LiveNews } from "../../../contract/live.ts";
import type { Catalog } from "../../../domain/engine/catalog.ts";
import type { Game } from "../../../domain/engine/game.ts";
import type { Notice } from "./notice.ts";
import type { Memory } from "./memory.ts";
import type { Store } from "./store.ts";

/** Ids and numbers only: never a token, an address, a name or a card. An `error` field is made safe. */
export type LogFields = Readonly<Record<string, unknown>>;

export interface Logger {
  info(message: string, fields?: LogFields): void;
  warn(message: string, fields?: LogFields): void;
  error(message: string, fields?: LogFields): void;
}

/** The longest that SQS can hold a message back. */
export const MAX_DELAY_SECONDS = 900;

/** Durable, at least once, in no order. Messages are plain JSON. */
export interface Queue<Message> {
  send(messages: readonly Message[], options?: { delaySeconds?: number }): Promise<void>;
}

export interface Site {
  /** The base of every link, without a closing slash. */
  readonly publicUrl: string;
  readonly isRateLimited: boolean;
  readonly sendsMail: boolean;
  /** Mail is only written to files, which the operator can read. It reaches nobody. */
  readonly writesMailToFolder?: boolean;
  /** A reply address is this one with `+TOKEN` after its local part. Without it, mail takes no replies. */
  readonly replyAddress?: string;
  /** Lets webhooks go to plain HTTP and to addresses that are not public. */
  readonly allowsPrivateTargets?: boolean;
  /** The built web client. */
  readonly webFolder?: string;
  /** What holds until the operator stores another value. */
  readonly defaultSettings?: { readonly signUp?: "open" | "invitation"; readonly dailyMailCap?: number };
  /** A longer silence of the sweep counts as an outage. */
  readonly outageAfterSeconds: number;
}

/** The WebSockets on which players listen. Nothing is queued: a client reads again whenever it connects. */
export interface Sockets {
  /** Where clients connect, without a query. */
  readonly url: string;
  /** False if the socket has ended, or has not opened yet. */
  send(id: string, news: LiveNews): Promise<boolean>;
  isOpen(id: string): Promise<boolean>;
  /** False if the socket has ended, or has not opened yet. */
  close(id: string): Promise<boolean>;
}

export interface Downloads {
  /** Where its URLs point, which the web client must be allowed to fetch from. */
  readonly origin?: string;
  /** Stores a JSON document that is too large for a reply, and returns a short-lived URL of it. */
  publish(name: string, parts: AsyncIterable<string>): Promise<string>;
}

/** What gives a player away in mail. */
export interface Traces {
  readonly player: string;
  readonly name: string;
  readonly formerNames?: readonly string[];
  readonly addresses: readonly string[];
  readonly matches: readonly string[];
}

export interface MailFolder {
  /** Removes the mail to a player, and takes their name and table talk out of the mail to others. */
  forget(traces: Traces): Promise<void>;
}

/** A game's code may have to be loaded first. */
export interface Games {
  find(id: string, rulesVersion: number): Promise<Game | undefined>;
  catalog(): Promise<Catalog>;
}

/** All that use cases know of the world. */
export interface Ports extends Store {
  readonly notices: Queue<Notice>;
  /** Absent in a process that can reach no socket. */
  readonly sockets?: Sockets;
  /** Only where the size of a reply is limited. */
  readonly downloads?: Downloads;
  /** Only where mail is, or once was, kept as files. */
  readonly mailFolder?: MailFolder;
  readonly games: Games;
  readonly site: Site;
  readonly logger: Logger;
  readonly memory: Memory;
  /** Epoch milliseconds. */
  now(): number;
  /** Cryptographically strong. */
  randomHex(bytes: number): string;
}
