import { once } from "node:events";
import { connect, createServer } from "node:net";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { pulses } from "../../functions/use-cases/matches/outages.ts";
import { findTroubles } from "../../functions/use-cases/operator/health.ts";
import { Unavailable } from "../../functions/use-cases/ports/store.ts";
import { examineMail } from "../../local/mail/doctor.ts";
import { parseImapUrl } from "../../local/mail/imap-account.ts";
import { collectReplies, openMailbox } from "../../local/mail/imap-mailbox.ts";
import { watchMailbox } from "../../local/mail/imap-receiver.ts";
import { openPostOffice } from "../../local/post-office.ts";
import { startDovecot } from "../support/dovecot.ts";
import { eventually, scratchFolder } from "../support/server-process.ts";
import { DAY, MINUTE } from "../support/service.ts";
import { startSmtpServer } from "../support/smtp.ts";
import { kindOf, mailTable, rawReply } from "./by-mail.ts";

let dovecot;
beforeAll(async () => void (dovecot = await startDovecot()), 600_000);
afterAll(() => dovecot?.stop());

/** The simulated clock starts years from now, and a first look goes back only 30 days. */
const tableOfToday = async (settings?) => {
  const setting = await mailTable(settings);
  setting.service.clock.now = Date.now();
  const receptions = () => setting.service.logs.flatMap(({ reception }) => reception ?? []);
  return { ...setting, ports: setting.service.ports, receptions };
};

/** One run of the server, from its start to its end. */
async function collectOnce(ports, url) {
  const account = parseImapUrl(url);
  const client = await openMailbox(account);
  await collectReplies(ports, client, account).finally(() => client.close());
}

test("replies are taken in order and once, across a crash and restarts, and the owner's mail is untouched", async () => {
  const { ports, service, ann, latest, state, receptions } = await tableOfToday();
  const { replyTo } = latest(ann);
  const url = dovecot.url("owner");
  await dovecot.deliver("owner", rawReply("turns@turnpost.test", "1"));
  await dovecot.deliver("owner", rawReply(`Turnpost <${replyTo.toUpperCase()}>`, "5"));
  await dovecot.deliver("owner", rawReply("hidden@example.org", "1", `Delivered-To: ${replyTo}`));

  const append = (commit) =>
    ports.log.append(commit).then(() => Promise.reject(new Unavailable("Injected.")));
  await expect(collectOnce({ ...ports, log: { ...ports.log, append } }, url)).rejects.toThrow("Injected.");
  await collectOnce(ports, url);
  await collectOnce(ports, url);
  await service.settle();
  expect(receptions()).toEqual(["done", "refused"]);
  expect(await state()).toMatchObject({ waitingFor: [0], view: { scores: [1, 0] } });
  expect(service.mailsTo(ann).map(kindOf).sort()).toEqual(["confirm", "error", "turn", "turn"]);

  const kept = await dovecot.asOwner("owner", async (client) => {
    await client.mailboxOpen("INBOX");
    return client.fetchAll("1:*", { flags: true });
  });
  expect(kept.map(({ flags }) => [...flags].filter((flag) => flag !== "\\Recent"))).toEqual([[], [], []]);
});

test("a reply that is filed as spam is taken, and not again when its owner moves it back", async () => {
  const { ports, ann, latest, state, receptions } = await tableOfToday();
  const reply = rawReply(latest(ann).replyTo, "1");
  await dovecot.asOwner("filtered", (client) => client.mailboxCreate("Junk"));
  await dovecot.deliver("filtered", reply, "Junk");
  await collectOnce(ports, dovecot.url("filtered"));
  expect((await state()).view.scores).toEqual([1, 0]);

  await dovecot.deliver("filtered", reply);
  await collectOnce(ports, dovecot.url("filtered"));
  expect(receptions()).toEqual(["done", "duplicate"]);
});

test("a folder that is rebuilt with new UIDs loses and doubles nothing", async () => {
  const { ports, ann, latest, receptions } = await tableOfToday();
  const [old, fresh] = ["say hello", "1"].map((text) => rawReply(latest(ann).replyTo, text));
  const url = `${dovecot.url("rebuilt")}/Games`;
  await dovecot.asOwner("rebuilt", (client) => client.mailboxCreate("Games"));
  await dovecot.deliver("rebuilt", old, "Games");
  await collectOnce(ports, url);

  await dovecot.asOwner("rebuilt", (client) =>
    client.mailboxDelete("Games").then(() => client.mailboxCreate("Games")),
  );
  for (const raw of [fresh, old]) await dovecot.deliver("rebuilt", raw, "Games");
  await collectOnce(ports, url);
  expect(receptions()).toEqual(["done", "done", "duplicate"]);
});

test("a reply that is too large is answered, and does not hold up the next", async () => {
  const { ports, service, ann, latest, receptions } = await tableOfToday();
  const { replyTo } = latest(ann);
  await dovecot.deliver("large", rawReply(replyTo, `1\r\n${`> ${"x".repeat(70)}\r\n`.repeat(30_000)}`));
  await dovecot.deliver("large", rawReply(replyTo, "1"));
  await collectOnce(ports, dovecot.url("large"));
  await service.settle();
  expect(receptions()).toEqual(["refused", "done"]);
  expect(latest(ann, "error").text).toContain("larger than 2 MiB");
});

/** Watches a mailbox over a line that can be down, or whose `sockets` can be cut. */
async function watchOver(line, ports, user) {
  const sockets = [];
  const proxy = createServer((near) => {
    if (line.isDown) return void near.destroy();
    const far = connect(dovecot.port, "127.0.0.1");
    for (const socket of [near, far]) sockets.push(socket.on("error", () => undefined));
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const watcher = watchMailbox(ports, { ...parseImapUrl(dovecot.url(user)), port: proxy.address().port });
  onTestFinished(() => watcher.close().then(() => void proxy.close()));
  return { watcher, sockets };
}

test("the watcher hears of new mail, and comes back after losing its connection", async () => {
  const { ports, ann, latest, receptions } = await tableOfToday();
  const { sockets } = await watchOver({ isDown: false }, ports, "watched");

  for (const count of [1, 2, 3]) {
    if (count === 3) for (const socket of sockets) socket.destroy();
    await dovecot.deliver("watched", rawReply(latest(ann).replyTo, `say number ${count}`));
    await eventually(() => expect(receptions()).toEqual(Array(count).fill("done")));
  }
  expect((await pulses.get(ports, "service"))?.outages ?? []).toEqual([]);
});

/** Ann has a day to move, and the mailbox has begun to refuse connections. */
async function tableWithoutMailbox(user, clock = {}) {
  const table = await mailTable({
    clock: { turnSeconds: 86_400, onTimeout: "resign", ...clock },
    service: { site: { replyAddress: "turns@turnpost.test" } },
  });
  const setting = { ...table, ports: table.service.ports };
  // This leaves a bookmark, without which no mail of today would be found at the simulated time.
  await dovecot.deliver(user, rawReply("friend@example.org", "Hello"));
  await collectOnce({ ...setting.ports, now: Date.now }, dovecot.url(user));
  await setting.service.pass(0);
  const line = { isDown: true };
  const { watcher } = await watchOver(line, setting.ports, user);
  const hasTroubles = (troubles) =>
    eventually(async () => expect(await findTroubles(setting.ports)).toEqual(troubles));
  await hasTroubles(["replies"]);
  return { ...setting, line, watcher, hasTroubles };
}

test("a reply that waits in an unreachable mailbox past its deadline is still taken", async () => {
  const { service, ann, latest, state, line, hasTroubles } = await tableWithoutMailbox("unreachable");
  await dovecot.deliver("unreachable", rawReply(latest(ann).replyTo, "1"));
  await service.pass(3 * DAY);
  expect(await state()).toMatchObject({ status: "active", waitingFor: [0] });

  line.isDown = false;
  await hasTroubles([]);
  expect(await state()).toMatchObject({ status: "active", waitingFor: [1], view: { scores: [1, 0] } });
});

test("the time for which a reply waits in an unreachable mailbox is not taken from the reserve", async () => {
  const bankSeconds = 3 * 86_400;
  const { service, ann, latest, state, line, hasTroubles } = await tableWithoutMailbox("reserve", {
    bankSeconds,
  });
  await dovecot.deliver("reserve", rawReply(latest(ann).replyTo, "1"));
  await service.pass(3 * DAY);
  line.isDown = false;
  await hasTroubles([]);
  const { waitingFor, timekeeping } = await state();
  expect(waitingFor).toEqual([1]);
  expect(timekeeping.seats[0]).toMatchObject({ bankSeconds });
});

test("a server that gives up its failing mailbox runs the clocks again, with the time that they had", async () => {
  const { service, ports, state, watcher } = await tableWithoutMailbox("given-up");
  await service.pass(3 * DAY);
  await watcher.close();
  await openPostOffice({ data: scratchFolder() }, ports.now).receive(ports);
  await service.pass(DAY - MINUTE);
  expect((await state()).status).toBe("active");
  await service.pass(2 * MINUTE);
  expect((await state()).status).toBe("finished");
});

async function examine(options) {
  const lines = [];
  const defaults = { data: scratchFolder(), host: "127.0.0.1", wait: 60 };
  const isWell = await examineMail({ ...defaults, ...options }, (verdict, text) =>
    lines.push(`${verdict} ${text}`),
  );
  return { isWell, last: lines.at(-1) };
}

test("the doctor sends by SMTP and finds its mail by IMAP, or says what to fix", async () => {
  const smtp = await startSmtpServer({ login: { user: "me", password: "right" } });
  onTestFinished(() => smtp.close());
  const options = { smtpUrl: smtp.url, imapUrl: dovecot.url("doctor@example.org") };

  const examined = examine(options);
  await eventually(() => expect(smtp.received).toHaveLength(1));
  await dovecot.deliver("doctor@example.org", smtp.received[0].raw);
  expect(await examined).toEqual({ isWell: true, last: "ok The test mail came back: replies work." });

  for (const [change, advice] of [
    [{ wait: 1 }, /did not come back.*doctor\+anything@example\.org/],
    [{ imapUrl: dovecot.url("doctor@example.org", "wrong") }, /refused the login/],
    [{ imapUrl: `${options.imapUrl}/Nowhere` }, /no folder "Nowhere"/],
    [{ imapUrl: options.imapUrl.replace("imap:", "imaps:") }, /TLS/],
    [{ smtpUrl: smtp.url.replace("right", "wrong") }, /user and password in --smtp-url/],
    [{ smtpUrl: undefined }, /Add --smtp-url/],
    [{ imapUrl: undefined }, /Nothing receives replies/],
    [{ replyAddress: `${"x".repeat(25)}@example.org` }, /at most 24 characters/],
  ])
    expect(await examine({ ...options, ...change })).toEqual({
      isWell: false,
      last: expect.stringMatching(advice),
    });
});

test("a password goes to another machine only over TLS", () => {
  expect(parseImapUrl("imap://a:b@imap.example.org")).toMatchObject({ tls: "starttls", port: 143 });
  expect(parseImapUrl("imaps://a:b@imap.example.org")).toMatchObject({ tls: "implicit", port: 993 });
});
