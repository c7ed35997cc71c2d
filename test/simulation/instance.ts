import { Unavailable } from "../../functions/use-cases/ports/store.ts";
import { Memory } from "../../functions/use-cases/ports/memory.ts";
import { SECOND, YEAR } from "./weather.ts";

export class GameFault extends Error {}

const WRITES = new Set(["append", "put", "delete", "send", "close"]);
const SILENT = () => undefined;

/** One warm copy of a function, with its own caches and clock. Every call that it makes can go wrong. */
class Instance {
  isDead = false;
  /** Invocations under way: each one's way of ending without a result. */
  running = new Set();
  /** How many of its calls have failed, a crash included. */
  failures = 0;
  #world;

  constructor(world, handlerOf, isStepped) {
    this.#world = world;
    const { scheduler, weather, dice, log, records, queue } = world;
    const skew = weather.skew();
    this.handler = handlerOf({
      ...world.plainPorts,
      memory: new Memory(),
      now: () => scheduler.now + skew + (isStepped && weather.isIn("clock step") ? YEAR : 0),
      log: this.#remote(log),
      records: { ...this.#remote(records), all: () => this.#scan(records) },
      notices: this.#remote({ send: async (...call) => queue.send(...call) }),
      sockets: this.#sockets(),
      mailer: { send: (mail) => this.#mail(mail) },
      instance: { id: dice.hex(8), isOnlyOne: false },
      logger: { info: SILENT, warn: SILENT, error: (message, fields) => this.#complain(message, fields) },
    });
  }

  /** Undefined if the instance crashes or the handler throws. */
  invoke(event) {
    return new Promise((resolve) => {
      const finish = (result) => (this.running.delete(finish), resolve(result));
      this.running.add(finish);
      this.handler(event).then(finish, (error) => {
        this.#complain("A handler threw", { error });
        finish(undefined);
      });
    });
  }

  async #mail(mail) {
    const { weather, post } = this.#world;
    if (!weather.isIn("mail outage"))
      return this.#call(async (isLate) => post.accept(mail, this, isLate), true);
    post.refuse(mail, this);
    throw new Unavailable("The mail provider is down.");
  }

  #sockets() {
    const { sockets, weather } = this.#world;
    const remote = this.#remote(sockets.port);
    const close = (id) => remote.close(id).catch((error) => (sockets.excuse(id), Promise.reject(error)));
    const send = (...call) =>
      weather.strikes("socket error")
        ? Promise.reject(new Unavailable("An injected fault."))
        : remote.send(...call);
    return { ...remote, send, close, url: "wss://turnpost.test/live" };
  }

  /** A fault that was injected explains an outage or a broken match, and nothing else. */
  #complain(message, { error } = {}) {
    if (error instanceof GameFault) return;
    if (error instanceof Unavailable && this.#world.weather.isStormy) return;
    this.#world.scheduler.fail(new Error(`Unexplained error: ${message}: ${error?.stack}`));
  }

  #remote(port) {
    return Object.fromEntries(
      Object.keys(port).map((name) => [
        name,
        (...call) => this.#call(() => port[name](...call), WRITES.has(name)),
      ]),
    );
  }

  async *#scan(records) {
    async function read() {
      const rows = [];
      for await (const row of records.all()) rows.push(row);
      return rows;
    }
    yield* await this.#call(read, false);
  }

  /** After a crash no call is answered, so no `catch` or `finally` runs. Writes on their way still land. */
  #call(effect, isWrite) {
    const { scheduler, weather, dice } = this.#world;
    const latency = () => weather.delay("stall", 3 * SECOND);
    return new Promise((resolve, reject) => {
      if (this.isDead) return;
      const fail = () => {
        this.failures++;
        if (!this.isDead) reject(new Unavailable("An injected fault."));
      };
      const answer = (value) => {
        if (weather.strikes("crash")) this.#crash();
        if (!this.isDead) resolve(value);
      };
      scheduler.after(latency(), () => {
        if (weather.isDark || weather.strikes("throttle")) return fail();
        if (isWrite && weather.strikes("late write")) {
          scheduler.after(dice.span(5 * SECOND), () => scheduler.spawn(() => effect(true)));
          return fail();
        }
        effect(false).then((value) => {
          if (isWrite && weather.strikes("lost store reply")) fail();
          else if (dice.chance(0.2)) scheduler.after(latency(), () => answer(value));
          else answer(value);
        }, reject);
      });
    });
  }

  #crash() {
    this.isDead = true;
    this.failures++;
    for (const finish of this.running) finish(undefined);
  }
}

/** A function's instances. As on Lambda each takes one event at a time, unless they are `shared`, as locally. */
export function fleetOf(world, handlerOf, { size, shared = false, isStepped = false }) {
  let instances = [];
  return () => {
    instances = instances.filter(({ isDead }) => !isDead);
    const free = shared ? instances : instances.filter(({ running }) => running.size === 0);
    if (free.length > 0 && instances.length >= size) return world.dice.pick(free);
    instances.push(new Instance(world, handlerOf, isStepped));
    return instances.at(-1);
  };
}
