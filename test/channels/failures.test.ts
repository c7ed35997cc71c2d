import { expect, test, vi } from "vitest";
import { deliverHandler } from "../../functions/deliver/handler.ts";
import { changeSettings } from "../../functions/use-cases/shared/settings.ts";
import { Undeliverable } from "../../functions/use-cases/ports/mailer.ts";
import { noticeConsumer } from "../../local/consumers.ts";
import { HOUR, MINUTE, SECOND } from "../support/service.ts";
import { answering, startChannelService, startReceiver } from "./receiver.ts";

async function withChannel(answer, { kind = "webhook", ...options } = {}) {
  const [service, receiver] = [startChannelService(options), await startReceiver(answer)];
  const player = await service.signUp("Leia", { mail: true });
  const { id } = await service.addChannel(player, kind, receiver.url, { label: "Home" });
  const table = await service.matchWaitingFor(player);
  await service.settle();
  const state = async () => (await service.channels(player))[1];
  return { service, receiver, player, table, state, path: `/v1/me/channels/${id}` };
}

test("retries back off, and a success clears the channel's problem", async () => {
  const { service, receiver, state } = await withChannel(answering(503));
  for (const [index, seconds] of [5, 30, 120, 600].entries()) {
    await service.pass(seconds * SECOND - 1);
    expect(receiver.requests).toHaveLength(index + 1);
    await service.pass(1);
  }
  expect(await state()).toMatchObject({ enabled: true, problem: "It answered with status 503." });
  receiver.answer = answering(204);
  await service.pass(HOUR);
  await service.pass(24 * HOUR);
  expect(receiver.requests).toHaveLength(6);
  expect(await state()).toMatchObject({ enabled: true, problem: null });
});

test.each(["7200", "7199.5", "Tue, 01 Jan 2030 14:00:00 GMT"])(
  "Retry-After: %s holds back the whole channel",
  async (wait) => {
    const { service, receiver, player } = await withChannel(answering(429, { "retry-after": wait }), {
      kind: "discord",
    });
    receiver.answer = answering(204);
    await service.matchWaitingFor(player);
    await service.pass(2 * HOUR - SECOND);
    expect(receiver.requests).toHaveLength(1);
    await service.pass(SECOND);
    expect(receiver.requests).toHaveLength(3);
  },
);

test("a retry is dropped once its decision is answered", async () => {
  const { service, receiver, player, table } = await withChannel(answering(500));
  const { decision } = await service.read(player, table.id);
  await table.step();
  await service.pass(MINUTE);
  expect(receiver.bodies().filter(({ data }) => data.decision.id === decision.id)).toHaveLength(1);
});

test("a channel that is gone is switched off, its player is told once, and switching it on catches up", async () => {
  const { service, receiver, player, state, path } = await withChannel(answering(404), { kind: "slack" });
  await service.matchWaitingFor(player);
  await service.pass(HOUR);
  expect(receiver.requests).toHaveLength(1);
  expect(await state()).toMatchObject({ enabled: false, problem: "It answered with status 404." });
  const told = service.mailsTo(player, "channel-off");
  expect(told.map(({ subject }) => subject)).toEqual([
    expect.stringContaining('Slack channel "Home" at 127.0.0.1'),
  ]);
  expect(told[0].text).not.toContain("path-secret");

  receiver.answer = answering(200);
  expect(await service.ok(player, "PUT", path, { enabled: true })).toMatchObject({
    enabled: true,
    problem: null,
  });
  await service.settle();
  expect(receiver.requests).toHaveLength(3);
});

test("a channel that fails for three days is dead, which a player with no other channel hears even with mail off", async () => {
  const { service, player, state } = await withChannel(answering(500));
  await service.prefer(player, { mail: false });
  for (let hour = 0; hour < 71; hour++) await service.pass(HOUR);
  expect(await state()).toMatchObject({ enabled: true });
  for (let hour = 0; hour < 8; hour++) await service.pass(HOUR);
  expect(await state()).toMatchObject({ enabled: false, problem: expect.stringContaining("three days") });
  expect(service.mailsTo(player, "channel-off")).toHaveLength(1);
});

test("a bounce is told on the other channels", async () => {
  const { service, receiver, player } = await withChannel(answering(200));
  service.deliveryPorts.mailer.send = () => Promise.reject(new Undeliverable("No such mailbox."));
  for (let count = 0; count < 2; count++) {
    await service.matchWaitingFor(player);
    await service.settle();
  }
  expect(receiver.bodies().filter(({ type }) => type === "turnpost.channel_off")).toHaveLength(1);
  expect((await service.channels(player))[0]).toMatchObject({
    enabled: false,
    problem: expect.stringMatching(/bounced/),
  });
});

test("a redirect is not followed", async () => {
  const elsewhere = await startReceiver();
  const { state } = await withChannel(answering(307, { location: elsewhere.url }));
  expect((await state()).problem).toMatch(/redirects are not followed/);
  expect(elsewhere.requests).toEqual([]);
});

test.each([
  ["says nothing", () => undefined, /did not answer/, 100],
  ["hangs up", (response) => response.destroy(), /connection failed/],
  ["switches protocols", answering(101, { connection: "upgrade", upgrade: "x" }), /connection failed/],
])("a receiver that %s has failed", async (_, answer, problem, timeoutMs) => {
  const { state } = await withChannel(answer, { post: timeoutMs && { timeoutMs } });
  expect((await state()).problem).toMatch(problem);
});

test("a receiver that hangs on more notices than there are senders delays nobody else", async () => {
  const service = startChannelService({ delivery: { instance: { id: "only", isOnlyOne: true } } });
  const hanging = [];
  const [slow, quick] = [await startReceiver((response) => hanging.push(response)), await startReceiver()];
  for (const [receiver, count] of [
    [slow, 70],
    [quick, 1],
  ]) {
    const player = await service.signUp();
    const { id } = await service.addChannel(player, "webhook", receiver.url);
    for (let sent = 0; sent < count; sent++)
      await service.ok(player, "POST", `/v1/me/channels/${id}/test`, {});
  }
  const consumer = noticeConsumer(service.machine.notices, deliverHandler(service.deliveryPorts));
  const running = [];
  await vi.waitFor(() => {
    running.push(consumer.poll());
    expect([quick.requests.length, hanging.length]).toEqual([1, 8]);
  }, 60_000);

  slow.answer = answering(200);
  hanging.forEach(slow.answer);
  await Promise.all(running);
  for (let second = 0; second < 10; second++) await service.pass(SECOND);
  expect(slow.requests).toHaveLength(70);
});

test("the daily cap counts a retried mail once, and what it holds back goes the next day", async () => {
  const service = startChannelService();
  const player = await service.signUp("Han", { mail: true });
  await changeSettings(service.ports, { dailyMailCap: 2 });
  vi.spyOn(service.deliveryPorts.mailer, "send")
    .mockRejectedValueOnce(new Error("Down."))
    .mockRejectedValueOnce(new Error("Down."));
  for (let count = 0; count < 3; count++) {
    await service.matchWaitingFor(player);
    await service.pass(MINUTE);
    await service.pass(MINUTE);
  }
  await service.passUntil("2030-01-01T23:59Z");
  expect(service.mailsTo(player, "turn")).toHaveLength(2);
  expect(service.machine.notices.counts()).toEqual({ waiting: 0, dead: 0 });
  await service.pass(MINUTE);
  expect(service.mailsTo(player, "turn")).toHaveLength(3);
});

test.each([true, false])(
  "a store outage just after a send (failed: %s) neither delays nor doubles it",
  async (hasFailed) => {
    const service = startChannelService();
    const player = await service.signUp("Han", { mail: true });
    vi.spyOn(service.deliveryPorts.mailer, "send").mockImplementationOnce(async (mail) => {
      vi.spyOn(service.ports.records, "put").mockRejectedValueOnce(new Error("The disk is full."));
      if (hasFailed) throw new Error("The disk is full.");
      service.mails.push(mail);
    });
    await service.matchWaitingFor(player);
    for (const wait of [2 * SECOND, HOUR]) {
      await service.pass(wait);
      expect(service.mailsTo(player, "turn")).toHaveLength(1);
    }
  },
);

test("a turn mail costs delivery two writes, and one read of the log", async () => {
  const { service, player, table } = await withChannel(answering(200));
  const { decision } = await service.read(player, table.id);
  service.ports.memory.clear();
  const writes = ["put", "delete"].map((method) => vi.spyOn(service.ports.records, method));
  const reads = ["tail", "read"].map((method) => vi.spyOn(service.ports.log, method));
  await service.ports.notices.send([
    { id: "again", kind: "turn", match: table.id, decision: decision.id, player: player.id, channel: "mail" },
  ]);
  await service.settle();
  expect(service.mailsTo(player, "turn")).toHaveLength(2);
  expect(writes.map(({ mock }) => mock.calls.length)).toEqual([2, 0]);
  expect(reads.map(({ mock }) => mock.calls.length)).toEqual([1, 0]);
});
