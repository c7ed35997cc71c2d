import { randomBytes } from "node:crypto";
import { IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { chunk, withTimeout } from "es-toolkit";
import { type WebSocket, WebSocketServer } from "ws";
import { LIMITS, RATES } from "../contract/limits.ts";
import type { LiveNews } from "../contract/live.ts";
import { connect } from "../functions/api/connect.ts";
import { problemReply } from "../functions/api/http.ts";
import { sourceOf } from "../functions/api/request.ts";
import { isLive, players } from "../functions/use-cases/players/player.ts";
import { forgetSockets, isEntitled } from "../functions/use-cases/players/sockets.ts";
import type { Ports, Sockets } from "../functions/use-cases/ports/ports.ts";
import type { Problem } from "../functions/use-cases/shared/problem.ts";
import { spendLocally } from "../functions/use-cases/shared/rate-limits.ts";
import { httpEventOf } from "./gateway.ts";

const PATH = "/v1/live";
const CLOSED = { stopping: 1001, revoked: 1008 };
/** Clients have nothing to say. */
const MOST_RECEIVED_BYTES = 1024;
/** A client that is this far behind has stopped reading. */
const MOST_UNSENT_BYTES = 64 * 1024;
const GOODBYE_MS = 500;
const CHECKED_AT_ONCE = 100;

const FULL: Problem = {
  code: "unavailable",
  detail: "The server has no room for another socket. Poll, and try again later.",
};

interface Listener {
  readonly socket: WebSocket;
  readonly player: string;
  owesPong: boolean;
}

/**
 * Once a server listens for upgrades, Node hands it every request that offers one, and Java's HTTP client offers
 * HTTP/2 with each. Node decides by this field, so with it those stay ordinary requests.
 */
export class SocketAwareRequest extends IncomingMessage {
  get upgrade(): boolean {
    return this.url?.split("?")[0] === PATH && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(_offered: boolean) {
    // The path and the header alone decide.
  }
}

function refuse(stream: Duplex, problem: Problem): void {
  const { statusCode, headers, body } = problemReply(problem);
  const fields = Object.entries({
    ...headers,
    connection: "close",
    "content-length": Buffer.byteLength(body),
  });
  const head = fields.map(([name, value]) => `${name}: ${value}\r\n`).join("");
  stream.end(`HTTP/1.1 ${statusCode} ${STATUS_CODES[statusCode]}\r\n${head}\r\n${body}`, () =>
    stream.destroy(),
  );
}

/** Stands in for API Gateway's WebSocket API. */
export class MachineSockets implements Sockets {
  readonly url: string;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: MOST_RECEIVED_BYTES });
  readonly #listeners = new Map<string, Listener>();
  #isStopping = false;

  constructor(publicUrl: string) {
    this.url = publicUrl.replace(/^http/, "ws") + PATH;
  }

  async send(id: string, news: LiveNews): Promise<boolean> {
    const socket = this.#listeners.get(id)?.socket;
    if (socket && socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
    else socket?.send(JSON.stringify(news));
    return socket !== undefined;
  }

  async isOpen(id: string): Promise<boolean> {
    return this.#listeners.has(id);
  }

  async close(id: string): Promise<boolean> {
    const socket = this.#listeners.get(id)?.socket;
    socket?.close(CLOSED.revoked);
    return socket !== undefined;
  }

  async accept(ports: Ports, request: IncomingMessage, stream: Duplex, sourceIp: string): Promise<void> {
    if (this.#isStopping || this.#listeners.size >= LIMITS.socketsPerMachine) return refuse(stream, FULL);
    const event = httpEventOf({
      method: "GET",
      target: request.url ?? PATH,
      headers: {},
      body: Buffer.alloc(0),
      sourceIp,
    });
    const allowed = spendLocally(ports, RATES.requestsFromAddress, sourceOf(event));
    if (!allowed.ok) return refuse(stream, allowed.problem);
    const connectionId = randomBytes(9).toString("base64url");
    const admitted = await connect(ports, {
      queryStringParameters: Object.fromEntries(new URLSearchParams(event.rawQueryString)),
      requestContext: { connectionId },
    });
    if (!admitted.ok) return refuse(stream, admitted.problem);

    const player = admitted.value;
    const forget = (): void => {
      this.#listeners.delete(connectionId);
      if (this.#isStopping) return;
      forgetSockets(ports, player, [connectionId]).catch((error: unknown) =>
        ports.logger.warn("A closed socket is still listed", { player, error }),
      );
    };
    if (stream.destroyed) return forget();
    stream.once("close", forget);
    this.#server.handleUpgrade(request, stream, Buffer.alloc(0), (socket) => {
      const listener = { socket, player, owesPong: false };
      this.#listeners.set(connectionId, listener);
      socket.on("pong", () => (listener.owesPong = false));
      socket.on("error", () => socket.terminate());
    });
  }

  /** Ends the sockets that did not answer the last ping. The traffic also keeps proxies from ending the others. */
  ping(): void {
    for (const listener of this.#listeners.values()) {
      if (listener.owesPong) listener.socket.terminate();
      else listener.socket.ping();
      listener.owesPong = true;
    }
  }

  /** The operator's commands run in a process of their own, which can change an account but cannot reach a socket. */
  async closeRevoked(ports: Ports): Promise<void> {
    for (const some of chunk([...this.#listeners], CHECKED_AT_ONCE)) {
      const accounts = await players.getMany(
        ports,
        some.map(([, { player }]) => player),
      );
      for (const [index, [id]] of some.entries()) {
        const account = accounts[index];
        const isGood =
          isLive(account) &&
          account.sockets?.some((socket) => socket.id === id && isEntitled(account, socket));
        if (!isGood) await this.close(id);
      }
      await nextTurn();
    }
  }

  /** A client that does not answer the goodbye is cut off. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    for (const socket of this.#server.clients) socket.close(CLOSED.stopping);
    const closed = new Promise((resolve) => this.#server.close(resolve));
    await withTimeout(() => closed, GOODBYE_MS).catch(() => {
      for (const socket of this.#server.clients) socket.terminate();
    });
  }
}
