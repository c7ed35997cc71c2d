import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { progress } from "../../functions/use-cases/listings/progress.ts";
import { rebuildProjections } from "../../functions/use-cases/operator/rebuild.ts";
import { close, rebuild, redrive } from "../../local/operator/data.ts";
import { stackNamesOf } from "../../local/operator/aws.ts";
import { DAY } from "../support/service.ts";
import { collect, foundClub, kindsOf, scratchFile, seenBy } from "./club.ts";

test("a rebuild brings back every projection, clears rows without a match, and sends nothing", async () => {
  const { service, players, running } = await foundClub();
  const [before, sent] = [await seenBy(service, players), service.mails.length];
  const { records } = service.ports;
  for (const record of await collect(records.all())) {
    if (/^(inbox|lobby|progress|rat(ed|ing)[\w-]*|delivery)#/.test(record.partition))
      await records.delete(record);
    if (record.partition.startsWith("lobby#"))
      await records.put({ ...record, partition: `lobby#m${"0".repeat(19)}` });
  }
  expect(await seenBy(service, players)).not.toEqual(before);

  expect(await rebuild(service, [])).toEqual({ matches: 3, failed: [], shortened: [] });
  await service.pass(0);
  expect(await seenBy(service, players)).toEqual(before);
  expect(service.mails).toHaveLength(sent);
  await service.pass(DAY);
  expect((await service.read(players[0], running.id)).status).toBe("finished");
  await expect(rebuild(service, ["nonsense"])).rejects.toThrow('No match has the id "nonsense"');
});

test("a rebuild corrects wrong rows in place, so that no list is ever short", async () => {
  const { service, players } = await foundClub();
  const before = await seenBy(service, players);
  const { records } = service.ports;
  const rows = (await collect(records.all())).filter(({ partition }) => /^(inbox|lobby)#/.test(partition));
  for (const [place, row] of rows.entries()) {
    const wrong = {
      ...row,
      value: { ...row.value, game: "wrong" },
      revision: row.revision + (place % 2) * 1000,
    };
    await records.put(wrong, { over: row.revision });
  }
  async function remove(key) {
    await records.delete(key);
    expect(await records.getMany(rows)).not.toContain(undefined);
  }
  const rebuilt = await rebuildProjections({ ...service.ports, records: { ...records, delete: remove } }, []);
  expect(rebuilt.value.failed).toEqual([]);
  expect(await seenBy(service, players)).toEqual(before);
});

test("a rebuild names the matches whose newest moves, or all of whose moves, are gone", async () => {
  const { service, running } = await foundClub();
  const gone = `m${"0".repeat(19)}`;
  const checkpoint = await progress.get(service.ports, running.id);
  const reached = checkpoint.version + 2;
  for (const match of [running.id, gone])
    await progress.update(service.ports, match, () => ({ ...checkpoint, match, version: reached }));
  expect((await rebuild(service, [])).shortened).toEqual(
    [running.id, gone].map((match) => ({ match, reached })),
  );
});

test("a match that cannot be read does not stop the rebuild of the others", async () => {
  const { service, over } = await foundClub();
  const [{ version }] = await service.ports.log.tail(over.id, { from: 1, limit: 1 });
  await service.ports.log.append({ match: over.id, version: version + 1, body: "{", hash: "" });
  expect(await rebuild(service, [])).toMatchObject({ matches: 2, failed: expect.arrayContaining([over.id]) });
});

test("closing ends a match, tells its players, and cannot be done twice", async () => {
  const { service, players, running } = await foundClub();
  const sent = service.mails.length;
  const version = await close(service, running.id);
  await service.settle();
  expect(await service.read(players[0], running.id)).toMatchObject({
    status: "abandoned",
    version,
    result: null,
  });
  expect(kindsOf(service.mails.slice(sent))).toEqual(
    running.players.map(({ email }) => `result to ${email}`),
  );
  await expect(close(service, running.id)).rejects.toThrow(/over|ended|closed/);
  await expect(close(service, "nonsense")).rejects.toThrow("No match has the id");
});

test("a redrive sends the dead letters", async () => {
  const { service, players } = await foundClub();
  await service.ok(undefined, "POST", "/v1/recovery", { email: players[0].email });
  const { notices } = service.machine;
  notices.bury(notices.receive(1, 60)[0].id);
  expect([await redrive(service), await redrive(service)]).toEqual([1, 0]);
  await service.settle();
  expect(service.mailsTo(players[0], "recovery")).toHaveLength(1);
});

test("a stack is named by its outputs file or by flags, and never by half", () => {
  const outputs = scratchFile("outputs.json");
  const stack = { LogTable: "log", RecordsTable: "records", NoticeQueueUrl: "queue" };
  const from = (content, flags?) => (writeFileSync(outputs, content), stackNamesOf({ outputs, ...flags }));
  expect(from(`\ufeff${JSON.stringify({ Turnpost: stack, Other: {} })}`, { logTable: "restored" })).toEqual({
    ...{ logTable: "restored", recordsTable: "records", noticeQueue: "queue" },
  });
  expect(() => from(JSON.stringify({ Turnpost: stack, "Turnpost-dev": stack }))).toThrow(
    /Turnpost and Turnpost-dev/,
  );
  expect(() => from("{}")).toThrow(/no stack/);
  expect(() => from("null")).toThrow(/no JSON object/);
  expect(() => stackNamesOf({ logTable: "log" })).toThrow(/both --log-table and --records-table/);
});
