import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { createClient } from "../../../clients/api/client.ts";
import { duel, serve } from "../../live/support.ts";
import { listenAs } from "../../support/live.ts";
import { damageTo, forAll, wordingOf } from "./arbitraries.ts";

/** Sends a handshake and then `frames`, hangs up, and gives the status of the answer. */
async function statusOf(url, query, headers, frames) {
  const socket = connect(new URL(url).port, "127.0.0.1");
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.write(`GET /v1/live?${query} HTTP/1.1\r\nHost: turnpost.test\r\n${lines.join("")}\r\n`);
  const [start] = await once(socket, "data");
  await text(socket.end(frames)).catch(() => socket.destroy());
  return Number(String(start).split(" ")[1]);
}

test("any handshake is answered, and no frame harms the server or another socket", async () => {
  const server = await serve({ rateLimit: "off" });
  const { id, mover, other, handOver } = await duel(server);
  const bystander = await listenAs(server, other);
  const usual = {
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
  };
  const odd = wordingOf(
    ["key=0123", "key=%00&key=1", "13", "chat, chat", "permessage-deflate; x=1"],
    500,
  ).map((words) => words.replace(/[^!-~]/g, "%"));
  const header = fc
    .constantFrom("Version", "Key", "Protocol", "Extensions")
    .map((name) => `Sec-WebSocket-${name}`);
  const changes = fc.dictionary(header, odd, { maxKeys: 1 });
  const statuses = new Set();
  await forAll(
    [fc.option(odd, { freq: 2 }), changes, fc.uint8Array()],
    80,
    async (query, changed, frames) => {
      const { url } = await server.ok(mover, "POST", "/v1/me/live");
      statuses.add(
        await statusOf(url, query ?? new URL(url).search.slice(1), { ...usual, ...changed }, frames),
      );
    },
  );
  expect([...statuses].sort()).toEqual([101, 400, 401]);

  const { version } = await handOver();
  for (let news; news?.version !== version;) expect((news = await bystander.next()).match).toBe(id);
});

test("the client passes on only news that is well formed, and goes on after any message", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const url = `ws://127.0.0.1:${server.address().port}`;
  const client = createClient({
    url: "http://turnpost.test",
    token: "t",
    fetch: async () => Response.json({ url }),
  });
  let hear = () => undefined;
  const stop = client.listen((news) => news && hear(news));
  const [socket] = await once(server, "connection");
  onTestFinished(() => (stop(), socket.terminate(), server.close()));

  const last = { match: "last", version: 1, yourTurn: false };
  const whole = JSON.stringify({ match: "m1", version: 12, yourTurn: true, talk: true });
  const message = fc.oneof(damageTo(whole), fc.json().map(Buffer.from));
  await forAll([message, fc.boolean()], 200, async (bytes, isBinary) => {
    const heard = [];
    await new Promise((resolve) => {
      hear = (news) => (news.match === last.match ? resolve(news) : heard.push(news));
      socket.send(isBinary ? bytes : String(bytes));
      socket.send(JSON.stringify(last));
    });
    const shape = { match: expect.any(String), version: expect.any(Number), yourTurn: expect.any(Boolean) };
    for (const news of heard) expect(news).toMatchObject(shape);
  });
});
