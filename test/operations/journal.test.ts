import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { setSuspended } from "../../functions/use-cases/operator/players.ts";
import { databaseFile, journalFile } from "../../local/data-folder.ts";
import { erase, restore, suspend } from "../../local/operator/accounts.ts";
import { applyJournalOf, backUp, importFile } from "../../local/operator/data.ts";
import { scratchFolder } from "../support/server-process.ts";
import { HOUR } from "../support/service.ts";
import { folderService, foundClub, scratchFile } from "./club.ts";

const ONE_OF_EACH = { erased: 1, revoked: 1, suspended: 1 };

/** After a backup, Leia is erased in mid-match, Łando's token is replaced, and Han is suspended. */
async function clubThatRanOn() {
  const club = await foundClub();
  const { service, players } = club;
  const file = scratchFile();
  await backUp(service, file);
  await service.pass(HOUR);
  await erase(service, players[0].id);
  await restore(service, players[1].id, true);
  await suspend(service, players[2].id, true);
  return { ...club, file };
}

const statuses = (service, players) =>
  Promise.all(players.map(async (player) => (await service.request(player, "GET", "/v1/me")).status));

test.each([
  ["a folder", ({ data }) => data],
  ["a folder that kept no journal", ({ data }) => (rmSync(journalFile(data)), data)],
  ["a later backup", (service, file = scratchFile()) => backUp(service, file).then(() => file)],
  [
    "a folder whose database is ruined, and whose journal is cut off",
    ({ data }, ruin = scratchFolder()) => {
      writeFileSync(databaseFile(ruin), "ruined ".repeat(1000));
      writeFileSync(journalFile(ruin), `${readFileSync(journalFile(data), "utf8")}\n{"at":"20`);
      return ruin;
    },
  ],
])("an import revives nobody, given %s", async (_, newerOf) => {
  const { service, players, running, file } = await clubThatRanOn();
  const data = scratchFolder();
  const { applied } = await importFile({ data }, file, { newer: await newerOf(service) });
  expect(applied).toEqual(ONE_OF_EACH);

  const copy = folderService(data);
  expect(await statuses(copy, players)).toEqual([401, 401, 403]);
  expect(await copy.storedRecords()).not.toContain(players[0].email);
  await copy.pass(0);
  const { token } = await restore(copy, players[1].id, false);
  expect(await copy.read({ token }, running.id)).toMatchObject({ status: "finished" });
  expect(readFileSync(journalFile(data), "utf8")).toContain(`"event":"erased","player":"${players[0].id}"`);
});

test.each([
  ["a folder", ({ data }) => data],
  ["a later backup", (service, file = scratchFile()) => backUp(service, file).then(() => file)],
])("an import gives up the moves that %s still holds only when it is told to", async (_, newerOf) => {
  const { service, running } = await foundClub();
  const [file, data] = [scratchFile(), scratchFolder()];
  await backUp(service, file);
  const { version } = await running.step();
  await service.settle();
  const newer = await newerOf(service);
  await expect(importFile({ data }, file, { newer })).rejects.toThrow(`the backup lacks, in ${running.id}.`);
  expect(readdirSync(data)).toEqual([]);

  await importFile({ data }, file, { newer, loseMoves: true });
  expect((await folderService(data).read(running.players[0], running.id)).version).toBe(version - 1);
});

test("a journal with a garbled line is refused, and not applied in part", async () => {
  const { service, file } = await clubThatRanOn();
  const journal = journalFile(service.data);
  writeFileSync(journal, `${readFileSync(journal, "utf8")},`);
  await expect(importFile({ data: scratchFolder() }, file, { newer: service.data })).rejects.toThrow(
    /^Line 4 of .* is no journal entry/,
  );
});

test("the journal holds only ids and times", async () => {
  const { service, players } = await clubThatRanOn();
  const entries = readFileSync(journalFile(service.data), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const at = "2030-01-01T13:00:00.000Z";
  expect(entries).toEqual([
    { at, event: "erased", player: players[0].id },
    { at, event: "revoked", player: players[1].id, token: expect.stringMatching(/^t[0-9a-f]{10}$/) },
    { at, event: "suspended", player: players[2].id },
  ]);
});

test("a journal can be applied later, once, and spares the tokens issued since the restore", async () => {
  const { service, players, file } = await clubThatRanOn();
  const data = scratchFolder();
  expect((await importFile({ data }, file)).applied).toBeUndefined();
  const copy = folderService(data);
  expect(await statuses(copy, players)).toEqual([200, 200, 200]);
  await copy.pass(HOUR);
  const fresh = await restore(copy, players[1].id, false);

  expect((await applyJournalOf(copy, { newer: service.data })).applied).toEqual(ONE_OF_EACH);
  expect(await statuses(copy, [...players, fresh])).toEqual([401, 401, 403, 200]);
  expect((await applyJournalOf(copy, { newer: service.data })).applied).toEqual({});
});

test("a suspension that was lifted since the backup stays lifted", async () => {
  const { service, players } = await foundClub();
  const [file, data] = [scratchFile(), scratchFolder()];
  await setSuspended(service.ports, players[0].id, true);
  await backUp(service, file);
  await suspend(service, players[0].id, false);
  await importFile({ data }, file, { newer: service.data });
  expect(await statuses(folderService(data), players)).toEqual([200, 200, 200]);
});

test("a store that is older than the backup, or another club's, is refused as the newer one", async () => {
  const { service, file: older } = await clubThatRanOn();
  const [file, data] = [scratchFile(), scratchFolder()];
  await service.pass(10 * 365 * 24 * HOUR);
  await backUp(service, file);
  await expect(importFile({ data }, file, { newer: older })).rejects.toThrow(/older than the backup/);
  const other = folderService();
  await other.signUp();
  await expect(importFile({ data }, file, { newer: other.data })).rejects.toThrow(/another installation/);
  await expect(importFile({ data }, file, { newer: scratchFolder() })).rejects.toThrow(/no Turnpost data/);
});

test("a suspended player's address stays barred after they delete their account, until it is reinstated", async () => {
  const { service, players } = await foundClub();
  const [leia] = players;
  await suspend(service, leia.id, true);
  await service.ok(leia, "DELETE", "/v1/me");
  const again = {
    ...(await service.ok(undefined, "POST", "/v1/players", { name: "Boushh", email: leia.email })),
    email: leia.email,
  };
  await service.settle();
  const [, code] = /^Code: (\S+)$/m.exec(service.mailsTo(again, "confirm").at(-1).text);
  const confirm = async () => (await service.request(again, "POST", "/v1/me/email/confirm", { code })).status;
  expect(await confirm()).toBe(403);
  await suspend(service, leia.id, false);
  expect(await confirm()).toBe(200);
});
