import { text } from "node:stream/consumers";
import { expect } from "vitest";
import { openDatabase } from "../../functions/adapters/sqlite/database.ts";
import { apiHandler } from "../../functions/api/handler.ts";
import { deadlinesHandler } from "../../functions/deadlines/handler.ts";
import { deliverHandler } from "../../functions/deliver/handler.ts";
import { streamHandler } from "../../functions/stream/handler.ts";
import { changeConsumer, noticeConsumer } from "../../local/consumers.ts";
import { httpEventOf } from "../../local/gateway.ts";
import { machineOf } from "../../local/machine.ts";
import { apiOver } from "./api.ts";
import { nextCount } from "./counts.ts";
import { asGrantedTo } from "./grants.ts";
import { seededHex } from "./seeded-hex.ts";

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

/** Calls a Lambda API handler as `fetch` would call a server. */
export function sendTo(handler) {
  return async ({ method, path, headers, body, sourceIp = "192.0.2.1" }) => {
    const reply = await handler(
      httpEventOf({ method, target: path, headers, body: Buffer.from(body ?? ""), sourceIp }),
    );
    const rest = reply.body && reply.rest ? await text(reply.rest) : "";
    return { status: reply.statusCode, headers: reply.headers, text: reply.body + rest };
  };
}

/**
 * The nth instance of a test always draws the same ids and deals, whichever tests ran before it. No two
 * instances of one test draw alike, since they may share a store.
 */
function nextRandomHex() {
  const test = expect.getState().currentTestName ?? "set-up";
  return seededHex(`${test} ${nextCount(`instance of ${test}`)}`);
}

/**
 * The real handlers in this process, on SQLite, a simulated clock and seeded chance. Nothing runs in the background:
 * `settle` runs the consumers, and `pass` moves the clock and sweeps.
 * `ports` and `delivery` replace ports, with an object or with a function of the usual ones.
 */
export function startService({
  site = {},
  extraGames = [],
  ports: replaced = {},
  delivery = {},
  file = ":memory:",
} = {}) {
  const clock = { now: Date.parse("2030-01-01T12:00:00Z") };
  const logs = [];
  const mails = [];
  const log = (level) => (message, fields) => logs.push({ level, message, ...fields });
  const database = openDatabase(file);
  const parts = {
    database,
    extraGames,
    now: () => clock.now,
    logger: { info: log("info"), warn: log("warn"), error: log("error") },
    site: {
      publicUrl: "https://turnpost.test",
      isRateLimited: false,
      sendsMail: true,
      outageAfterSeconds: 1e9,
      ...site,
    },
  };
  const over = (usual, change) => ({ ...usual, ...(typeof change === "function" ? change(usual) : change) });
  const machine = machineOf(parts);
  const instanceOf = (usual) => over({ ...usual, randomHex: nextRandomHex() }, replaced);
  const ports = instanceOf(machine.ports);
  const deliveryPorts = over(
    {
      ...ports,
      mailer: { send: async (mail) => void mails.push(mail) },
      instance: { id: "test", isOnlyOne: false },
    },
    delivery,
  );
  const consumers = [
    changeConsumer(machine.changes, streamHandler(asGrantedTo("stream", ports))),
    noticeConsumer(machine.notices, deliverHandler(asGrantedTo("deliver", deliveryPorts))),
  ];

  async function settle() {
    for (let isBusy = true; isBusy;) {
      isBusy = false;
      for (const consumer of consumers) {
        const work = consumer.poll();
        isBusy ||= work !== undefined;
        await work;
      }
    }
  }

  const mailsTo = (player, kind) =>
    mails.filter(
      ({ to, headers }) => to.address === player.email && (!kind || headers["X-Turnpost-Kind"] === kind),
    );

  async function confirmationCode(player) {
    await settle();
    return /^Code: (\S+)$/m.exec(mailsTo(player, "confirm").at(-1).text)[1];
  }

  return {
    ...apiOver(sendTo(apiHandler(asGrantedTo("api", ports))), confirmationCode),
    ports,
    deliveryPorts,
    machine,
    database,
    clock,
    logs,
    mails,
    mailsTo,
    settle,
    /** Every record, as text. */
    async storedRecords() {
      const records = [];
      for await (const record of ports.records.all()) records.push(record);
      return JSON.stringify(records);
    },
    /** Another function instance on the same data, with cold caches. */
    anotherInstance: () => apiOver(sendTo(apiHandler(instanceOf(machineOf(parts).ports)))),
    async pass(milliseconds) {
      await settle();
      clock.now += milliseconds;
      await deadlinesHandler(asGrantedTo("deadlines", ports))();
      await settle();
    },
  };
}
