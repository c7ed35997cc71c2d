import { catalogOf } from "../../domain/engine/catalog.ts";
import { BUILT_IN_GAMES } from "../../domain/games/built-in.ts";
import { connect } from "../../functions/api/connect.ts";
import { apiHandler } from "../../functions/api/handler.ts";
import { deadlinesHandler } from "../../functions/deadlines/handler.ts";
import { deliverHandler } from "../../functions/deliver/handler.ts";
import { streamHandler } from "../../functions/stream/handler.ts";
import { wirePorts } from "../../functions/wiring.ts";
import { httpEventOf } from "../../local/gateway.ts";
import { addingGame } from "../domain/match/games.ts";
import { relayGame } from "../support/relay-game.ts";
import { diceOf } from "./dice.ts";
import { eventSource } from "./event-source.ts";
import { fleetOf, GameFault } from "./instance.ts";
import { memoryLog, memoryRecords } from "./memory-store.ts";
import { Post } from "./post.ts";
import { Scheduler } from "./scheduler.ts";
import { Sockets } from "./sockets.ts";
import { OUTAGE_SWEEPS, SECOND, Weather } from "./weather.ts";
import { Witness } from "./witness.ts";

const SILENT = () => undefined;

const TYPED_GAMES = [
  addingGame({ rounds: 4, allowsDraws: true }),
  addingGame({ id: "sealed-adding", sealed: true, rounds: 3, allowsDraws: true }),
];

/** The real handlers, and all that AWS would put around them. */
export function worldOf(seed) {
  const dice = diceOf(seed);
  const scheduler = new Scheduler();
  const weather = new Weather(dice, scheduler);
  const now = () => scheduler.now;
  const games = [...BUILT_IN_GAMES, testGame(weather), ...TYPED_GAMES];
  const catalog = catalogOf(games);
  const post = new Post(scheduler);
  const world = {
    games,
    dice,
    scheduler,
    weather,
    post,
    witness: new Witness(scheduler, weather, post),
  };

  const publish = streamOf(world);
  world.log = memoryLog((commit) => {
    world.witness.see(commit);
    publish(commit);
  });
  world.records = memoryRecords(now, (apply) =>
    scheduler.after(weather.delay("stale index", 30 * SECOND), apply),
  );
  world.queue = queueOf(world);
  world.sockets = new Sockets(world);
  /** Without faults or delay. */
  world.plainPorts = {
    ...wirePorts({ log: world.log, records: world.records, now }),
    // Without the time limit on other people's games, which goes by real time.
    games: { catalog: async () => catalog, find: async (...pin) => catalog.find(...pin) },
    randomHex: dice.hex,
    logger: { info: SILENT, warn: SILENT, error: SILENT },
    site: {
      publicUrl: "https://turnpost.test",
      isRateLimited: false,
      sendsMail: true,
      outageAfterSeconds: (OUTAGE_SWEEPS * weather.sweepMs) / SECOND,
    },
  };

  const api = fleetOf(world, apiFunction, {
    size: 1 + dice.below(4),
    shared: dice.chance(0.5),
    isStepped: true,
  });
  const sweepers = fleetOf(world, deadlinesHandler, { size: 2, isStepped: true });
  world.sweep = () => (weather.mayStepClocks(), sweepers().invoke());
  world.http = (method, target, headers, body = "") =>
    api().invoke(httpEventOf({ method, target, headers, body: Buffer.from(body), sourceIp: "192.0.2.1" }));
  world.handshake = async (connectionId, key) =>
    (await api().invoke({ requestContext: { connectionId }, queryStringParameters: { key } }))?.ok;
  return world;
}

/** As on AWS, one function serves requests and handshakes. */
function apiFunction(ports) {
  const handler = apiHandler(ports);
  return (event) => ("rawPath" in event ? handler(event) : connect(ports, event));
}

/** Its own bot never wins, so a table of stand-ins would play on for ever. Without one, bots choose at random. */
function testGame(weather) {
  const game = relayGame();
  function describeView(view) {
    if (weather.isIn("game fault")) throw new GameFault();
    return game.describeView(view);
  }
  return { ...game, bot: undefined, describeView, changesPlans: ({ type }) => type === "Poked" };
}

/** The items that a handler reports, or all if it did not return. */
function failuresOf(batch, result) {
  return result?.batchItemFailures.map(({ itemIdentifier }) => batch[Number(itemIdentifier)]) ?? batch;
}

function streamOf(world) {
  const consumers = fleetOf(world, (ports) => streamHandler(ports), { size: 2, isStepped: true });
  return eventSource(world, {
    late: "late record",
    repeated: "repeated record",
    async consume(batch) {
      const Records = batch.map(({ match, version }, place) => ({
        eventName: "INSERT",
        dynamodb: { Keys: { match: { S: match }, version: { N: `${version}` } }, SequenceNumber: `${place}` },
      }));
      const failed = failuresOf(batch, await consumers().invoke({ Records }));
      // On a stream, everything from the first failure on comes again.
      return batch.slice(Math.min(...failed.map((commit) => batch.indexOf(commit))));
    },
  });
}

function queueOf(world) {
  const deliverers = fleetOf(world, deliverHandler, { size: 2 });
  const publish = eventSource(world, {
    late: "late message",
    repeated: "repeated message",
    async consume(batch) {
      const deliverer = deliverers();
      const result = await deliverer.invoke({
        Records: batch.map((body, place) => ({ messageId: `${place}`, body })),
      });
      world.post.finish(deliverer);
      return failuresOf(batch, result);
    },
  });
  return {
    send(messages, { delaySeconds = 0 } = {}) {
      for (const message of messages) publish(JSON.stringify(message), delaySeconds * SECOND);
    },
  };
}
