import { BatchWriteItemCommand } from "@aws-sdk/client-dynamodb";
import { chunk } from "es-toolkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { decide } from "../../../domain/match/decide.ts";
import { decisionId } from "../../../domain/match/match.ts";
import { SNAPSHOT_INTERVAL } from "../../../domain/match/snapshot.ts";
import { toItem } from "../../../functions/adapters/dynamodb/log.ts";
import { append } from "../../../functions/use-cases/matches/append.ts";
import { loadMatch } from "../../../functions/use-cases/matches/load.ts";
import { decisionFor } from "../../../domain/match/decisions.ts";
import { expectProblem } from "../../support/api.ts";
import { createDynamoStore, dynamoEndpoint } from "../../support/dynamodb-local.ts";
import { testRaces } from "../../support/races.ts";
import { seededHex } from "../../support/seeded-hex.ts";
import { startService } from "../../support/service.ts";
import { loseReply, refuse, startFaultyProxy } from "../adapters/dynamodb/faulty-proxy.ts";

async function onDynamo(config?, ports = {}) {
  const dynamo = await createDynamoStore(() => service.clock.now, config);
  const service = startService({ ports: { ...dynamo.store, ...ports } });
  return { ...dynamo, service };
}

describe("races on DynamoDB", () => testRaces(async () => (await onDynamo()).service.anotherInstance));

/** Builders who sell and pass can go on for ever, which is how a real match gets this long. */
function stall({ options, default: fallback }) {
  return options.find(({ data }) => data.action === "sell")?.id ?? fallback;
}

/** Decides in memory, and writes the commits in batches: one by one, ten thousand would take a minute. */
async function stallUntil(version, { service, store, client, logTable }, table) {
  const commits = [];
  const ports = {
    ...service.ports,
    log: { ...store.log, append: async (commit) => commits.push(commit) > 0 },
  };
  let loaded = await loadMatch(ports, table.id);
  while (loaded.match.version < version) {
    const { game, ...state } = loaded;
    const [open] = state.match.open;
    const command = {
      type: "answer",
      decision: decisionId(open),
      option: stall(decisionFor(game, state, open.seat)),
    };
    const by = { kind: "player", player: table.players[open.seat].id };
    const { match, table: position } = state;
    loaded = await append(
      ports,
      loaded,
      decide(game, { match, table: position }, { command, by, now: service.clock.now }).value,
    );
  }
  for (const batch of chunk(commits, 25)) {
    const puts = batch.map((commit) => ({ PutRequest: { Item: toItem(commit) } }));
    await client.send(new BatchWriteItemCommand({ RequestItems: { [logTable]: puts } }));
  }
  return commits;
}

test.each([10, 10_000])(
  "M5: at version %i a cold move makes 2 requests to the log, and a warm one 1",
  async (version) => {
    const dynamo = await onDynamo(undefined, { randomHex: seededHex("long match") });
    const { service, requests, logTable } = dynamo;
    const table = await service.startMatch({ players: 4, options: { maxTurns: 10_000 } });
    const commits = await stallUntil(version, dynamo, table);
    expect(Math.max(...commits.map((commit) => JSON.stringify(commit).length))).toBeLessThan(4096);

    const instance = service.anotherInstance();
    async function requestsOfAMove() {
      const { player, decision } = await table.onTurn();
      requests.length = 0;
      expect((await instance.act(player, table.id, decision.id, stall(decision), { key: "k" })).status).toBe(
        200,
      );
      const on = (isLog) =>
        requests.filter(({ table }) => (table === logTable) === isLog).map(({ command }) => command);
      return { log: on(true), records: on(false) };
    }

    expect((await table.onTurn()).match.version).toBe(version);
    // Beside the log: the token, and on a cold instance the players' names and the signing keys.
    const cold = await requestsOfAMove();
    expect(cold.log).toEqual(["Query", "ExecuteStatement"]);
    expect(cold.records.length).toBeLessThanOrEqual(3);
    for (let moves = 0; moves < SNAPSHOT_INTERVAL; moves++) {
      expect(await requestsOfAMove()).toEqual({ log: ["ExecuteStatement"], records: ["GetItem"] });
    }
  },
  300_000,
);

describe("when DynamoDB fails", () => {
  async function behindProxy() {
    const proxy = await startFaultyProxy(dynamoEndpoint());
    onTestFinished(proxy.close);
    const { service } = await onDynamo({ endpoint: proxy.endpoint });
    const table = await service.startMatch();
    const { player, decision, match } = await table.onTurn();
    const move = () => service.act(player, table.id, decision.id, decision.default, { key: "k" });
    const movesMade = async () => (await service.read(player, table.id)).version - match.version;
    // A warm move's first request reads the token, and its second is the insert.
    const failInsert = (...faults) => proxy.faults.push(undefined, ...faults);
    return { move, movesMade, failInsert };
  }
  const throttled = refuse(400, "ThrottlingException");

  test("an outage answers 503 with Retry-After, and the same request then succeeds", async () => {
    const { move, movesMade, failInsert } = await behindProxy();
    failInsert(throttled, throttled, throttled);
    const reply = await move();
    expectProblem(reply, 503, "unavailable", /same Idempotency-Key/);
    expect(reply.headers["retry-after"]).toBe("2");
    expect(await movesMade()).toBe(0);
    expect((await move()).status).toBe(200);
    expect(await movesMade()).toBe(1);
  });

  test("a write whose reply was lost is acknowledged, not reported as a conflict", async () => {
    const { move, movesMade, failInsert } = await behindProxy();
    failInsert(loseReply());
    expect((await move()).status).toBe(200);
    expect(await movesMade()).toBe(1);
  });

  test("M3: a move that was written but answered 503 is not applied again by its retry", async () => {
    const { move, movesMade, failInsert } = await behindProxy();
    failInsert(loseReply(), throttled, throttled);
    expectProblem(await move(), 503, "unavailable");
    expect((await move()).status).toBe(200);
    expect(await movesMade()).toBe(1);
  });
});
