import { expect, test, vi } from "vitest";
import sealedBid from "../../examples/sealed-bid.ts";
import { connect } from "../../functions/api/connect.ts";
import { takePulse } from "../../functions/use-cases/matches/outages.ts";
import { DAY, MINUTE, SECOND, startService } from "../support/service.ts";
import { duel } from "./support.ts";

/** A service on a simulated clock, whose sockets are lists of what they were sent. */
function liveService(settings?) {
  const open = new Map();
  const trouble = { isFailing: false };
  const sockets = {
    url: "wss://turnpost.test/v1/live",
    async send(id, news) {
      if (trouble.isFailing) throw new Error("The gateway is down.");
      return open.get(id)?.push(news) !== undefined;
    },
    isOpen: async (id) => open.has(id),
    close: async (id) => open.delete(id),
  };
  const service = startService({ ...settings, ports: { sockets } });
  const addressOf = async (player) => new URL((await service.ok(player, "POST", "/v1/me/live")).url);
  const shakeHands = (url, connectionId) =>
    connect(service.ports, {
      queryStringParameters: Object.fromEntries(url.searchParams),
      requestContext: { connectionId },
    });
  async function listen(player) {
    await service.settle();
    expect(await shakeHands(await addressOf(player), player.id)).toMatchObject({ ok: true });
    return open.set(player.id, []).get(player.id);
  }
  return { ...service, open, trouble, addressOf, shakeHands, listen };
}

test("an address is good for a minute", async () => {
  const service = liveService();
  const player = await service.signUp();
  const [early, late] = [await service.addressOf(player), await service.addressOf(player)];
  await service.pass(59 * SECOND);
  expect((await service.shakeHands(early, "one")).ok).toBe(true);
  await service.pass(SECOND);
  expect((await service.shakeHands(late, "two")).problem.detail).toMatch(/over a minute old/);
});

test("a private remark wakes its readers, and nobody else", async () => {
  const service = liveService();
  const { id, path, players } = await service.startMatch({ players: 3 });
  const heard = [];
  for (const player of players) heard.push(await service.listen(player));
  await service.ok(players[0], "POST", `${path}/talk`, { text: "Psst", to: [2] });
  await service.settle();
  const { version, waitingFor } = await service.read(players[0], id);
  const woken = (seat) => [{ match: id, version, yourTurn: waitingFor.includes(seat), talk: true }];
  expect(heard).toEqual([woken(0), [], woken(2)]);
});

test("a changed sealed answer shows the others only the version that any read shows them", async () => {
  const service = liveService({ extraGames: [sealedBid] });
  const { id, path, players } = await service.startMatch({ game: "sealed-bid" });
  const decision = (await service.read(players[0], id)).decision.id;
  await service.ok(players[0], "POST", `${path}/actions`, { decision, text: "5" });
  const heard = await service.listen(players[1]);
  await service.ok(players[0], "POST", `${path}/actions`, { decision, text: "7" });
  await service.settle();
  expect(heard).toEqual([
    { match: id, version: (await service.read(players[1], id)).version, yourTurn: true },
  ]);
});

test("whoever has left a private match hears no more of it", async () => {
  const service = liveService();
  const [host, guest, next] = [await service.signUp(), await service.signUp(), await service.signUp()];
  const { id, invite } = await service.ok(host, "POST", "/v1/matches", { game: "bespin-brag", seats: 3 });
  await service.ok(guest, "POST", `/v1/matches/${id}/seats`, { invite });
  await service.ok(guest, "POST", `/v1/matches/${id}/resignation`);
  const [hosts, guests] = [await service.listen(host), await service.listen(guest)];
  await service.ok(next, "POST", `/v1/matches/${id}/seats`, { invite });
  await service.settle();
  expect([hosts.length, guests.length]).toEqual([1, 0]);
});

test("a socket that cannot be told is closed, and the turn's mail still goes", async () => {
  const service = liveService();
  const { other, handOver } = await duel(service, { mail: true });
  await service.listen(other);
  service.trouble.isFailing = true;
  await handOver();
  await service.settle();
  expect([service.open.size, service.mailsTo(other, "turn").length]).toEqual([0, 1]);
});

test.each([false, true])(
  "a socket in its handshake is not taken for ended (sends fail: %s)",
  async (isFailing) => {
    const service = liveService();
    const { other, step } = await duel(service);
    await service.shakeHands(await service.addressOf(other), "slow");
    service.trouble.isFailing = isFailing;
    await step();
    await service.settle();
    service.trouble.isFailing = false;
    service.open.set("slow", []);
    const { version } = await step();
    await service.settle();
    expect(service.open.get("slow")).toMatchObject([{ version }]);
  },
);

// Instances whose clocks disagree make a leap seem to have lasted longer than it has.
test.each([0, 40])("a clock that leaps for %i s keeps a socket in its handshake listed", async (seconds) => {
  const service = liveService({ site: { outageAfterSeconds: 300 } });
  const { other, step } = await duel(service);
  await service.pass(0);
  await service.shakeHands(await service.addressOf(other), "slow");
  await step();
  service.clock.now += 365 * DAY;
  await takePulse(service.ports);
  service.clock.now += seconds * SECOND;
  await service.settle();
  service.clock.now -= 365 * DAY + seconds * SECOND;
  service.open.set("slow", []);
  const { version } = await step();
  await service.settle();
  expect(service.open.get("slow")).toMatchObject([{ version }]);
});

test("ten quick moves of a player who watches send no mail, and the turn that they leave is told", async () => {
  const service = liveService();
  const { other, step, onTurn } = await duel(service, { mail: true });
  await service.listen(other);
  for (let moves = 0; moves < 10; await step()) {
    if ((await onTurn()).player === other) moves++;
    await service.pass(20 * SECOND);
  }
  while ((await onTurn()).player !== other) await step();
  await service.pass(119 * SECOND);
  expect(service.mailsTo(other, "turn")).toEqual([]);
  await service.pass(SECOND);
  expect(service.mailsTo(other, "turn")).toHaveLength(1);
  await service.pass(DAY);
  expect(service.mailsTo(other, "turn")).toHaveLength(1);
});

test("a turn's mail waits for a twentieth of a short clock", async () => {
  const service = liveService();
  const clock = { turnSeconds: 600, onTimeout: "resign" };
  const { other, handOver } = await duel(service, { mail: true, clock });
  await service.listen(other);
  await handOver();
  await service.pass(29 * SECOND);
  expect(service.mailsTo(other, "turn")).toEqual([]);
  await service.pass(SECOND);
  expect(service.mailsTo(other, "turn")).toHaveLength(1);
});

test("a turn's mail that waits for an answer is queued once, and is not written meanwhile", async () => {
  const service = liveService();
  const { mover, other, handOver, step } = await duel(service, { mail: true });
  for (const player of [mover, other]) await service.listen(player);
  const queued = vi.spyOn(service.ports.notices, "send");
  await handOver();
  const listed = vi.spyOn(service.ports.records, "list");
  await service.settle();
  await step();
  await service.pass(119 * SECOND);
  expect(queued.mock.calls.map(([, { delaySeconds }]) => delaySeconds)).toEqual([120, 120]);
  expect(listed.mock.calls.filter(([partition]) => partition.startsWith("talk#"))).toEqual([]);
});

test("a player who left just before their turn came is told at once", async () => {
  const service = liveService();
  const { other, handOver } = await duel(service, { mail: true });
  await service.listen(other);
  await service.pass(MINUTE);
  service.open.clear();
  await handOver();
  await service.settle();
  expect(service.mailsTo(other, "turn")).toHaveLength(1);
});
