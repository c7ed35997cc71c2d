import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { submit } from "../../../functions/use-cases/matches/submit.ts";
import { closeMatch } from "../../../functions/use-cases/operator/matches.ts";
import { Unavailable } from "../../../functions/use-cases/ports/store.ts";
import { brokenMatches, checkGames } from "../../../functions/use-cases/reactions/broken.ts";
import { expectProblem } from "../../support/api.ts";
import { relayGame } from "../../support/relay-game.ts";
import { relayTable } from "../../support/relay-table.ts";
import { scratchFolder } from "../../support/server-process.ts";
import { DAY, HOUR, MINUTE, startService } from "../../support/service.ts";

const clock = { turnSeconds: 3600, onTimeout: "resign" };

/** The relay game, in which the function that `fault.in` names throws or loops. */
function faultyGame(fault, edition?) {
  const game = { ...relayGame(), edition };
  for (const [name, member] of Object.entries(game)) {
    if (typeof member !== "function") continue;
    game[name] = (...given) => {
      if (fault.in !== name) return member(...given);
      fault.calls = (fault.calls ?? 0) + 1;
      while (fault.loops);
      throw new Error("The secret card is the ace of spades.");
    };
  }
  return game;
}

async function faultyTable(settings = {}, options = {}) {
  const fault = {};
  const table = await relayTable(
    { clock, ...settings },
    { extraGames: [faultyGame(fault, "one")], ...options },
  );
  await table.service.settle();
  return { ...table, fault, step: () => table.post(0, "actions", { decision: "2-0", option: "step" }) };
}

function restart(before, file, extraGames) {
  const service = startService({ file, extraGames });
  service.clock.now = before.clock.now;
  return service;
}

test("M6: when one match's fold throws, others and the stream go on, and it can be closed and exported", async () => {
  const { service, faults, play, post, see, id, path, players } = await relayTable({
    clock: { turnSeconds: 60, onTimeout: "default" },
  });
  await play("step");
  faults.fold = true;
  service.ports.memory.clear();

  expect(await see(1)).toMatchObject({
    broken: true,
    view: null,
    decision: null,
    version: 3,
    waitingFor: [1],
  });
  expectProblem(
    await post(1, "actions", { decision: "3-1", option: "step" }),
    409,
    "match-broken",
    /operator/,
  );

  const healthy = await service.startMatch({ mail: true });
  await service.pass(HOUR);
  expect(service.mailsTo((await healthy.onTurn()).player, "turn")).toHaveLength(1);
  expect(service.machine.changes.counts()).toEqual({ waiting: 0, dead: 0 });

  expect(
    (await submit(service.ports, { match: id, by: { kind: "operator" }, command: { type: "close" } })).ok,
  ).toBe(true);
  const { commits } = await service.ok(players[0], "GET", `${path}/export`);
  expect(commits.at(-1)).toMatchObject({
    version: 4,
    by: { kind: "operator" },
    events: [{ type: "match.abandoned" }],
  });
  await service.settle();
  expect((await service.ok(players[0], "GET", "/v1/me/matches")).matches[0].status).toBe("abandoned");
});

test("a move whose events cannot be folded is not stored, and its error shows nothing of the game", async () => {
  const { faults, post, see } = await relayTable();
  faults.fold = true;
  const reply = await post(0, "actions", { decision: "2-0", option: "step" });
  expectProblem(reply, 409, "match-broken");
  expect(reply.text).not.toContain("ace of spades");
  faults.fold = false;
  expect(await see()).toMatchObject({ version: 2, decision: { id: "2-0" } });
});

test.each(["decide", "evolve", "decisions", "result", "view", "describeView", "round"])(
  "when a game's %s throws, the clocks stand until it is mended, and then have the time that they had",
  async (name) => {
    const { service, fault, step, see, timeLeft, id, players } = await faultyTable();
    await service.pass(20 * MINUTE);
    fault.in = name;
    service.ports.memory.clear();
    if (!(await see()).broken) expectProblem(await step(), 409, "match-broken");

    await service.pass(DAY);
    expect(await see()).toMatchObject({ status: "active", broken: true, deadlines: [], version: 2 });
    expect((await service.ok(players[0], "GET", "/v1/me/matches")).matches).toMatchObject([{ broken: true }]);
    expect(await brokenMatches(service.ports)).toMatchObject([{ match: id, game: "relay", cause: "throws" }]);
    expect(service.logs.filter(({ level }) => level === "error")).toMatchObject([
      { match: id, cause: "throws", error: expect.any(Error) },
    ]);

    await service.pass(HOUR);
    fault.in = undefined;
    await see();
    await service.pass(0);
    expect(await timeLeft()).toEqual([40 * MINUTE]);
    expect(await brokenMatches(service.ports)).toEqual([]);
    expect((await step()).status).toBe(200);
  },
);

describe("a clock that is stopped during a breakdown gets back what it lost before", () => {
  /** Broken with 40 minutes left, of which 30 have gone by since. */
  async function halfAnHourBroken() {
    const table = await faultyTable({ clock: { ...clock, vacationDays: 3 } });
    await table.service.pass(20 * MINUTE);
    table.fault.in = "describeView";
    await table.see();
    table.service.clock.now += 30 * MINUTE;
    async function mend() {
      table.fault.in = undefined;
      await table.see();
      await table.service.pass(0);
    }
    return { ...table, mend };
  }

  test.each([
    ["in the match", 1, ({ path }) => `${path}/vacation`],
    ["of the account", 1, () => "/v1/me/vacation"],
    ["of no days", 0, () => "/v1/me/vacation"],
  ])("by a vacation %s", async (_, days, pathIn) => {
    const table = await halfAnHourBroken();
    await table.service.ok(table.players[0], "POST", pathIn(table), { days });
    await table.mend();
    expect(await table.timeLeft()).toEqual([days * DAY + 40 * MINUTE]);
  });

  test("by a pause", async () => {
    const { service, players, path, mend, timeLeft } = await halfAnHourBroken();
    for (const player of players) await service.ok(player, "POST", `${path}/pause`);
    await mend();
    await service.ok(players[0], "POST", `${path}/resumption`);
    expect(await timeLeft()).toEqual([40 * MINUTE]);
  });
});

test("the sweep finds out by itself that a match works again, and then tells the player of their turn", async () => {
  const { service, fault, step, players } = await faultyTable({ mail: true });
  await step();
  fault.in = "view";
  await service.pass(DAY);
  expect(service.mailsTo(players[1], "turn")).toEqual([]);
  fault.in = undefined;
  await service.pass(HOUR);
  expect(service.mailsTo(players[1], "turn")).toHaveLength(1);
  expect(
    await service.tableOf(service.mails.at(-1).headers["X-Turnpost-Match"], players).step(),
  ).toBeDefined();
});

test("a turn that could not be mailed before a breakdown has its whole time once the mail goes", async () => {
  const { service, fault, step, players, timeLeft } = await faultyTable({ mail: true });
  const outage = vi.spyOn(service.deliveryPorts.mailer, "send").mockRejectedValue(new Unavailable("Down."));
  await step();
  await service.settle();
  await service.pass(40 * MINUTE);
  fault.in = "view";
  service.ports.memory.clear();
  for (const minutes of [2, 10]) await service.pass(minutes * MINUTE);
  fault.in = undefined;
  for (const minutes of [10, 50, 50]) await service.pass(minutes * MINUTE);
  outage.mockRestore();
  await service.pass(MINUTE);
  expect(service.mailsTo(players[1], "turn")).toHaveLength(1);
  await service.pass(0);
  expect(await timeLeft()).toEqual([HOUR]);
});

test.each(["reveal", "describeEvent"])(
  "when a game's %s throws, the history does without it",
  async (name) => {
    const { fault, step, events, players, see } = await faultyTable();
    await step();
    fault.in = name;
    expect((await events(players[0])).map(({ type }) => type)).toContain("match.answered");
    expect((await see()).broken).toBeUndefined();
  },
);

test("a game that throws while a match is being made says so", async () => {
  const options = { safeParse: () => JSON.parse("{") };
  const service = startService({ extraGames: [{ ...relayGame(), options }] });
  const reply = await service.request(await service.signUp(), "POST", "/v1/matches", {
    game: "relay",
    seats: 2,
  });
  expectProblem(reply, 409, "match-broken", /No match was made/);
});

test("a game whose catalogue throws says so, and its matches play on", async () => {
  const game = { ...relayGame(), cards: () => JSON.parse("{") };
  const { service, players, path, play } = await relayTable({}, { extraGames: [game] });
  for (const cards of [`${path}/cards`, "/v1/games/relay/cards"])
    expectProblem(await service.request(players[0], "GET", cards), 409, "match-broken", /cards/);
  expect((await play("step")).broken).toBeUndefined();
});

test("after a restart without its game a match is named and waits, and it goes on when the game is back", async () => {
  const file = join(scratchFolder(), "turnpost.db");
  const { service, id, players } = await relayTable({ clock }, { file });
  await service.pass(20 * MINUTE);

  const without = restart(service, file, []);
  expect(await checkGames(without.ports)).toMatchObject([{ match: id, game: "relay", cause: "missing" }]);
  await without.pass(100 * DAY);
  expectProblem(await without.act(players[0], id, "2-0", "step"), 409, "match-broken");

  const again = restart(without, file, [relayGame()]);
  expect(await checkGames(again.ports)).toEqual([]);
  await again.pass(0);
  const { deadlines } = await again.read(players[0], id);
  expect(Date.parse(deadlines[0].at) - again.clock.now).toBe(40 * MINUTE);
});

describe("once a timeout's default throws", () => {
  async function stuck(settings = {}) {
    const table = await faultyTable({ clock: { ...clock, onTimeout: "default" }, ...settings });
    table.fault.in = "decide";
    await table.service.pass(2 * HOUR);
    expect(await table.see()).toMatchObject({ broken: true, waitingFor: [0] });
    expectProblem(
      await table.post(0, "actions", { decision: `${table.players.length}-0`, option: "step" }),
      409,
      "match-broken",
    );
    return table;
  }

  test("a player can resign", async () => {
    const { post } = await stuck();
    expect((await post(0, "resignation")).body.result.ranking[0]).toMatchObject({ seat: 1, place: 1 });
  });

  test("a player can delete their account, and the others play on once it is mended", async () => {
    const { service, players, see, fault } = await stuck({ players: 3 });
    await service.ok(players[0], "DELETE", "/v1/me");
    fault.in = undefined;
    await service.pass(HOUR);
    expect(await see(1)).toMatchObject({ players: [{ resigned: true }, {}, {}], decision: { kind: "turn" } });
  });

  test("the operator can close it, and it leaves the list", async () => {
    const { service, id } = await stuck();
    expect((await closeMatch(service.ports, id)).ok).toBe(true);
    await service.settle();
    expect(await brokenMatches(service.ports)).toEqual([]);
  });
});

test("a loop is cut off once, not again after a restart, and no other match is broken by it", async () => {
  const file = join(scratchFolder(), "turnpost.db");
  const { service, fault, step, id, players } = await faultyTable({}, { file });
  const other = await service.startMatch({ game: "relay" });
  Object.assign(fault, { in: "decide", loops: true });
  expectProblem(await step(), 409, "match-broken");
  const { calls } = fault;
  expectProblem(await step(), 409, "match-broken");
  expect((await service.read(other.players[0], other.id)).broken).toBeUndefined();

  const same = restart(service, file, [faultyGame(fault, "one")]);
  expect(await checkGames(same.ports)).toMatchObject([{ match: id, cause: "loops" }]);
  await same.pass(MINUTE);
  expectProblem(await same.act(players[0], id, "2-0", "step"), 409, "match-broken");
  expect(fault.calls).toBe(calls);

  const mended = restart(same, file, [faultyGame({}, "two")]);
  expect(await checkGames(mended.ports)).toEqual([]);
  expect((await mended.act(players[0], id, "2-0", "step")).status).toBe(200);
});

test("a game that a busy machine keeps from the processor for over a second is not taken for a loop", async () => {
  const game = relayGame();
  const decide = (...given) => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
    return game.decide(...given);
  };
  const { post } = await relayTable({}, { extraGames: [{ ...game, decide }] });
  expect((await post(0, "actions", { decision: "2-0", option: "step" })).status).toBe(200);
});

test("a bot that throws takes the default, and one that loops breaks its match", async () => {
  const { service, fault, put, play, see } = await faultyTable();
  await put(1, "stand-in", { bot: true });
  fault.in = "bot";
  await play("peek");
  await service.settle();
  expect(await see()).toMatchObject({ view: { scores: [0, 1] }, waitingFor: [0] });

  fault.loops = true;
  await play("peek");
  await service.settle();
  const { calls } = fault;
  await service.pass(MINUTE);
  expect([(await see()).broken, fault.calls]).toEqual([true, calls]);
});
