// The folder holds a club that release 0.1.0 ran, as `KEEP_IN=FOLDER npm run upgrade-trial` saves it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseMail } from "../../../functions/adapters/mail/parse.ts";
import { receiveMail } from "../../../functions/use-cases/replies/receive.ts";
import { databaseFile } from "../../../local/data-folder.ts";
import { importFile } from "../../../local/operator/data.ts";
import { kindOf, rawReply } from "../../mail/by-mail.ts";
import { scratchFolder } from "../../support/server-process.ts";
import { HOUR, startService } from "../../support/service.ts";
import { headerOf, replyTo, SENDER } from "./club.ts";

const kept = (name) => join(import.meta.dirname, "0.1.0", name);
const club = JSON.parse(gunzipSync(readFileSync(kept("club.json.gz"))).toString());

async function upgraded() {
  const data = scratchFolder();
  vi.useFakeTimers({ toFake: ["Date"], now: club.now });
  await importFile({ data }, kept("backup.jsonl.gz")).finally(() => vi.useRealTimers());
  const service = startService({ file: databaseFile(data), site: { replyAddress: SENDER } });
  onTestFinished(() => service.database.close());
  service.clock.now = club.now;
  return service;
}

/** The matches whose player had their turn mail, and had yet to answer it. */
const waiting = club.matches
  .filter(({ name }) => /mailed|paused/.test(name))
  .map(({ id, name, players, replies }) => {
    const seat = replies.findIndex(({ decision }) => decision);
    const mail = club.mails
      .filter((sent) => sent.to[0].address === players[seat].email && headerOf(sent, "match") === id)
      .findLast((sent) => headerOf(sent, "kind") === "turn");
    return { id, name, player: players[seat], asked: replies[seat].decision, mail };
  });

test("each notice that was still queued is sent once, and none that had gone is sent again", async () => {
  const service = await upgraded();
  await service.pass(HOUR);
  const sent = service.mails.map((mail) => `${kindOf(mail)} to ${mail.to.address}`);
  expect(sent.sort()).toEqual(club.owed.map(({ kind, to }) => `${kind} to ${to}`).sort());
});

test.each(waiting)(
  "a reply to the old turn mail of the match $name moves",
  async ({ id, player, asked, mail }) => {
    const service = await upgraded();
    const { from, to, text } = replyTo(mail);
    await receiveMail(service.ports, [to], () => parseMail(rawReply(to, text, "", from), { sender: from }));
    const { body } = (await service.ports.log.tail(id, { from: 1, limit: 1 })).at(-1);
    expect(JSON.parse(body)).toMatchObject({
      by: { player: player.id, via: "mail" },
      command: { type: "answer", decision: asked.id, option: asked.options[0].id },
    });
  },
);

test("the links in an old turn mail open their pages", async () => {
  const service = await upgraded();
  const open = async (kind) =>
    (await service.request(undefined, "GET", new RegExp(`/mail/${kind}/\\S+`).exec(waiting[0].mail.text)[0]))
      .text;
  expect(await open("move")).toContain(`/${waiting[0].asked.options.length}">`);
  expect(await open("unsubscribe")).toContain("<button>Unsubscribe");
});
