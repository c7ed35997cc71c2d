import { mapValues } from "es-toolkit";
import type { Login } from "../../contract/routes/accounts.ts";
import { accepted, required } from "../../domain/engine/outcome.ts";
import type { Clock } from "../../domain/match/commands.ts";
import { hasEnded } from "../../domain/match/match.ts";
import { openDatabase } from "../../functions/adapters/sqlite/database.ts";
import { sqliteStore } from "../../functions/adapters/sqlite/store.ts";
import { connect } from "../../functions/api/connect.ts";
import { apiHandler } from "../../functions/api/handler.ts";
import { deliver } from "../../functions/use-cases/delivery/deliver.ts";
import { type Loaded, loadMatch } from "../../functions/use-cases/matches/load.ts";
import { changePlayer } from "../../functions/use-cases/players/player.ts";
import { forgetSockets } from "../../functions/use-cases/players/sockets.ts";
import type { Mail } from "../../functions/use-cases/ports/mailer.ts";
import type { Notice } from "../../functions/use-cases/ports/notice.ts";
import type { Ports } from "../../functions/use-cases/ports/ports.ts";
import { catchUp } from "../../functions/use-cases/reactions/catch-up.ts";
import { type Parts, wirePorts } from "../../functions/wiring.ts";
import { httpEventOf } from "../../local/gateway.ts";
import { orThrow } from "../../local/operator.ts";
import { seededHex } from "../../test/support/seeded-hex.ts";
import { nextMove, replyByMail, signUpMany, startMatch, USUAL_PARTS } from "./club.ts";
import { picker } from "./figures.ts";
import { metered, noUsage, type Usage } from "./meter.ts";

export const CLOCK: Clock = { turnSeconds: 86_400, onTimeout: "default" };
const GAMES = 10;

/**
 * How two players play. `polled` has no notices. `mailed` moves by HTTP after a turn mail, and `by-mail` replies to it.
 * In `live` both have mail too, but stay on a socket for the whole game and answer before it goes.
 */
export type Way = "polled" | "mailed" | "by-mail" | "live";

export interface MoveUsage extends Usage {
  invocations: number;
  httpRequests: number;
  /** Times that one was taken from the queue. */
  notices: number;
  mails: number;
  replies: number;
  socketMessages: number;
  games: number;
}

/** The stack's functions, each run with cold caches, and all that they would be billed for. */
class Stack {
  readonly usage: MoveUsage = {
    ...noUsage(),
    invocations: 0,
    httpRequests: 0,
    notices: 0,
    mails: 0,
    replies: 0,
    socketMessages: 0,
    games: 0,
  };
  readonly mails: Mail[] = [];
  /** For setting up, which is not counted. */
  readonly ports: Ports;
  readonly #parts: Parts;
  readonly #queued: Notice[] = [];
  readonly #delayed: Notice[] = [];

  constructor() {
    const store = sqliteStore(openDatabase(":memory:"), Date.now);
    const parts: Parts = {
      ...USUAL_PARTS,
      ...store,
      notices: {
        send: async (notices, { delaySeconds } = {}) =>
          void (delaySeconds ? this.#delayed : this.#queued).push(...notices),
      },
      sockets: {
        url: "wss://games.example.org",
        send: async () => ++this.usage.socketMessages > 0,
        isOpen: async () => true,
        close: async () => true,
      },
    };
    this.ports = { ...wirePorts(parts), randomHex: seededHex(0) };
    this.#parts = { ...parts, ...metered(store, () => this.usage) };
  }

  invoke(): Ports {
    this.usage.invocations++;
    return wirePorts(this.#parts);
  }

  async request({ token }: Login, target: string, body?: object): Promise<unknown> {
    this.usage.httpRequests++;
    const event = httpEventOf({
      method: body ? "POST" : "GET",
      target,
      headers: { authorization: `Bearer ${token}`, "idempotency-key": this.ports.randomHex(16) },
      body: Buffer.from(JSON.stringify(body ?? {})),
      sourceIp: "192.0.2.1",
    });
    const reply = await apiHandler(this.invoke())(event);
    if (reply.statusCode >= 300) throw new Error(reply.body);
    return JSON.parse(reply.body);
  }

  /** The stream and the queue do their work. A notice that was put off comes again after the next move. */
  async react(id: string): Promise<Loaded> {
    const loaded = required(await loadMatch(this.ports, id), "match");
    const putOff = this.#delayed.splice(0);
    await catchUp(this.invoke(), id, { wokenAt: loaded.match.version });
    const mailer = { send: async (mail: Mail) => void (this.usage.mails = this.mails.push(mail)) };
    for (const notice of [...putOff, ...this.#queued.splice(0)]) {
      this.usage.notices++;
      await deliver(
        { ...this.invoke(), mailer, instance: { id: this.ports.randomHex(16), isOnlyOne: false } },
        notice,
      );
    }
    return loaded;
  }

  async openSocket(player: Login): Promise<void> {
    const { url } = (await this.request(player, "/v1/me/live", {})) as { url: string };
    const queryStringParameters = Object.fromEntries(new URL(url).searchParams);
    orThrow(
      await connect(this.invoke(), { queryStringParameters, requestContext: { connectionId: player.id } }),
    );
  }
}

/** The average for one move of whole two-player games of Bespin Brag with a clock, from their start to their result. */
export async function usageOfAMove(way: Way): Promise<MoveUsage> {
  const stack = new Stack();
  const { ports } = stack;
  const [players, pick] = [await signUpMany(ports, 2), picker(2)];
  for (const { id } of way === "polled" ? [] : players) {
    const email = { address: `${id}@example.org`, codeHash: ports.randomHex(32) };
    await changePlayer(ports, id, (player) => accepted({ ...player, email }));
  }

  async function move(loaded: Loaded): Promise<void> {
    const { player, decision, option, place } = nextMove(loaded, ({ options }) => pick(options).id);
    const path = `/v1/matches/${loaded.match.id}`;
    const mover = required(
      players.find(({ id }) => id === player),
      "player",
    );
    if (way === "by-mail") {
      stack.usage.replies++;
      return replyByMail(stack.invoke(), stack.mails, mover.name, `#${place}`);
    }
    await stack.request(mover, `${path}/actions`, { decision, option });
    // A socket only says that there is news.
    if (way === "live") for (const other of players) if (other !== mover) await stack.request(other, path);
  }

  let moves = 0;
  for (; stack.usage.games < GAMES; stack.usage.games++) {
    if (way === "live") for (const player of players) await stack.openSocket(player);
    // Every way plays the same games.
    const dealer = { ...ports, randomHex: seededHex(1 + stack.usage.games) };
    const { id } = (await startMatch(dealer, players, { clock: CLOCK })).match;
    for (let loaded = await stack.react(id); !hasEnded(loaded.match); loaded = await stack.react(id)) {
      await move(loaded);
      moves++;
    }
    if (way === "live")
      for (const player of players) await forgetSockets(stack.invoke(), player.id, [player.id]);
  }
  return mapValues(stack.usage, (total) => total / moves);
}
