import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { accepted } from "../../domain/engine/outcome.ts";
import { changePlayer } from "../../functions/use-cases/players/player.ts";
import { backupEntries } from "../../functions/use-cases/operator/backup.ts";
import { importBackup } from "../../functions/use-cases/operator/import.ts";
import { setSuspended } from "../../functions/use-cases/operator/players.ts";
import { openBackup } from "../../local/backup/read.ts";
import { writeBackup } from "../../local/backup/write.ts";
import { claimDataFolder, databaseFile } from "../../local/data-folder.ts";
import { backUp, importFile } from "../../local/operator/data.ts";
import { startServer } from "../../local/server.ts";
import { scratchFolder } from "../support/server-process.ts";
import { DAY, HOUR, startService } from "../support/service.ts";
import { folderService, foundClub, kindsOf, logOf, scratchFile, seenBy } from "./club.ts";

async function backedUp(service, name?) {
  const file = scratchFile(name);
  await backUp(service, file);
  return file;
}

async function restored(file) {
  const data = scratchFolder();
  await importFile({ data }, file);
  return folderService(data);
}

test("a restored club is the same club, and hears nothing twice", async () => {
  const { service, players } = await foundClub();
  const file = await backedUp(service, "club.jsonl.gz");
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(dirname(file))).toEqual(["club.jsonl.gz"]);
  await expect(backUp(service, file)).rejects.toThrow(/exists.*--force/);

  const copy = await restored(file);
  await copy.pass(0);
  expect(await logOf(copy.ports)).toEqual(await logOf(service.ports));
  expect(await seenBy(copy, players)).toEqual(await seenBy(service, players));
  expect(copy.mails).toEqual([]);
  expect(await importFile(copy, file)).toMatchObject({ outcome: "already-imported", matches: 3 });
});

test("notices that were queued, held or not yet announced are each sent once", async () => {
  const { service, players, running } = await foundClub();
  await service.ok(players[2], "PUT", "/v1/me/preferences", { digest: { times: ["13:00"] } });
  const brief = await service.startMatch({ players: [players[2], await service.signUp()] });
  await service.ok(players[2], "POST", `${brief.path}/resignation`, {});
  await service.settle();
  await service.ok(undefined, "POST", "/v1/recovery", { email: players[2].email });
  await running.step();
  const { player: next } = await running.onTurn();

  const copy = await restored(await backedUp(service));
  await copy.pass(0);
  await copy.pass(HOUR);
  expect(kindsOf(copy.mails).sort()).toEqual([
    `digest to ${players[2].email}`,
    `recovery to ${players[2].email}`,
    `turn to ${next.email}`,
  ]);
});

test("the clocks get back the time between the backup and the import", async () => {
  const { service, running } = await foundClub();
  await service.pass(HOUR);
  const { player, match } = await running.onTurn();
  const file = await backedUp(service);
  vi.setSystemTime(Date.now() + 5 * DAY);

  const copy = await restored(file);
  await copy.pass(0);
  const after = await copy.read(player, running.id);
  expect(after.decision).toEqual(match.decision);
  expect(Date.parse(after.deadlines[0].at) - Date.parse(match.deadlines[0].at)).toBeGreaterThanOrEqual(
    5 * DAY,
  );
  await copy.pass(DAY);
  expect((await copy.read(player, running.id)).status).toBe("finished");
});

test("a backup of a folder shows one instant, whatever is written meanwhile", async () => {
  const { service, running } = await foundClub();
  const before = await logOf(service.ports);
  const extra = {
    match: running.id,
    version: before.findLast(({ match }) => match === running.id).version + 1,
    body: "{}",
    hash: "",
  };
  const file = scratchFile();
  await backUp(service, file, { onProgress: () => void service.ports.log.append(extra) });
  expect(await logOf(service.ports)).toHaveLength(before.length + 1);
  expect(await logOf((await restored(file)).ports)).toEqual(before);
});

test("a store that cannot stand still is copied soundly, with the players who came during the copy", async () => {
  const { service, running } = await foundClub();
  let newcomers;
  const { log } = service.ports;
  async function* matchIds() {
    await running.step();
    newcomers = await service.startMatch({ mail: true });
    yield* log.matchIds();
  }
  const file = scratchFile();
  await writeBackup(
    file,
    { takenAt: Date.now(), isExact: false },
    backupEntries({ ...service.ports, log: { ...log, matchIds } }),
    {},
  );

  const copy = await restored(file);
  await copy.pass(0);
  expect(await logOf(copy.ports)).toEqual(await logOf(service.ports));
  const owed = [await running.onTurn(), await newcomers.onTurn()].map(
    ({ player }) => `turn to ${player.email}`,
  );
  const { seat } = await newcomers.onTurn();
  owed.push(`start to ${newcomers.players[1 - seat].email}`);
  expect(kindsOf(copy.mails).sort()).toEqual(owed.sort());
  expect(await seenBy(copy, newcomers.players)).toEqual(
    await service.settle().then(() => seenBy(service, newcomers.players)),
  );
});

test("an import may fail at any write while the service runs beside it, and be run again", async () => {
  const { service, players, running } = await foundClub();
  await running.step();
  const backup = await openBackup(await backedUp(service));
  const [log, next] = [await logOf(service.ports), (await running.onTurn()).player];
  vi.setSystemTime(Date.now() + 3 * DAY);

  const copy = startService();
  copy.clock.now = Date.now();
  let outcome;
  for (let allowed = 0; !outcome; allowed += 5) {
    let left = allowed;
    const failing = (write) => (item) => (left-- > 0 ? write(item) : Promise.reject(new Error("Cut off.")));
    const { records, log: commits } = copy.ports;
    const ports = {
      ...copy.ports,
      records: { ...records, put: failing(records.put) },
      log: { ...commits, append: failing(commits.append) },
    };
    outcome = await importBackup(ports, backup, { mayBeWarm: true }).catch(
      ({ message }) => void expect(message).toBe("Cut off."),
    );
    await copy.pass(0);
    const { status } = await copy.request(next, "GET", running.path);
    if ((await logOf(copy.ports)).length < log.length) expect([401, 403]).toContain(status);
  }
  expect(outcome).toMatchObject({ ok: true, value: { outcome: "resumed" } });
  const added = (await logOf(copy.ports)).filter(({ hash }) => !log.some((commit) => commit.hash === hash));
  expect(added.map(({ body }) => JSON.parse(body).command.type)).toEqual(["credit-outage"]);
  expect(kindsOf(copy.mails)).toEqual([`turn to ${next.email}`]);
  for (const player of players) await copy.ok(player, "GET", "/v1/me");
  expect(copy.logs.filter(({ level }) => level !== "info")).toEqual([]);
});

test("a player whose record changes during an import is let in with that change, and a suspended one is not", async () => {
  const { service, players } = await foundClub();
  await setSuspended(service.ports, players[1].id, true);
  const copy = startService();
  async function append(commit) {
    await changePlayer(copy.ports, players[0].id, (player) =>
      accepted({ ...player, name: "General Organa" }),
    );
    return copy.ports.log.append(commit);
  }
  const ports = { ...copy.ports, log: { ...copy.ports.log, append } };
  await importBackup(ports, await openBackup(await backedUp(service)), { mayBeWarm: true });
  expect(await copy.ok(players[0], "GET", "/v1/me")).toMatchObject({ name: "General Organa" });
  expect((await copy.request(players[1], "GET", "/v1/me")).status).toBe(403);
});

test("a match that has lost a commit is named, and does not keep the club from being restored", async () => {
  const { service, running } = await foundClub();
  service.database.run("DROP TRIGGER commits_refuse_delete");
  service.database.run("DELETE FROM commits WHERE match_id = ? AND version IN (1, 5)", running.id);
  const [file, data] = [scratchFile(), scratchFolder()];
  expect(await backUp(service, file)).toMatchObject({ matches: 3, gaps: [running.id] });
  expect(await importFile({ data }, file)).toMatchObject({ outcome: "imported", gaps: [running.id] });
  expect(await logOf(folderService(data).ports)).toEqual(await logOf(service.ports));
});

test("a backup removes what a killed one of its name left, and no other's", async () => {
  const { service } = await foundClub();
  const file = scratchFile("club.jsonl");
  for (const name of [file, `${file}.gz`]) writeFileSync(`${name}.0123abcd.partial`, "secrets");
  await backUp(service, file);
  expect(readdirSync(dirname(file)).sort()).toEqual(["club.jsonl", "club.jsonl.gz.0123abcd.partial"]);
});

test("--force replaces a backup or an empty file, and nothing else", async () => {
  const { service } = await foundClub();
  const [older, empty] = [await backedUp(service, "club.jsonl.gz"), scratchFile()];
  writeFileSync(empty, "");
  for (const file of [older, empty])
    expect(await backUp(service, file, { force: true })).toMatchObject({ matches: 3 });
  for (const file of [databaseFile(service.data), service.data])
    await expect(backUp(service, file, { force: true })).rejects.toThrow(/is no backup/);
  await expect(backUp(service, "-")).rejects.toThrow(/standard output/);
  await expect(backUp(service, `${scratchFile()}/club.jsonl`)).rejects.toThrow(/no such file or folder/);
});

test("a folder that is held, has players or is half imported is refused", async () => {
  const { service } = await foundClub();
  const file = await backedUp(service);
  const held = scratchFolder();
  const release = claimDataFolder(held);
  await expect(importFile({ data: held }, file)).rejects.toThrow(/server is using/);
  release();

  const other = folderService();
  await other.signUp();
  await expect(importFile(other, file)).rejects.toThrow(/players here already/);
  expect(await logOf(other.ports)).toEqual([]);

  const data = scratchFolder();
  await expect(importFile({ data }, file, { onProgress: () => expect.fail("Cut off.") })).rejects.toThrow(
    "Cut off.",
  );
  await expect(startServer({ data, port: 0, host: "127.0.0.1", logLevel: "silent" })).rejects.toThrow(
    /import into .* has not finished/,
  );
  await expect(backUp({ data }, scratchFile())).rejects.toThrow(/import has not finished/);
  await expect(importFile({ data }, await backedUp(other))).rejects.toThrow(/another backup/);
  expect(await importFile({ data }, file)).toMatchObject({ outcome: "resumed" });
});

test("a file that is not whole, or not ours, is named as such and makes no folder", async () => {
  const text = readFileSync(await backedUp((await foundClub()).service), "utf8");
  const lines = text.trimEnd().split("\n");
  function resealed(body) {
    const sha256 = createHash("sha256")
      .update(`${body.join("\n")}\n`)
      .digest("hex");
    return [...body, lines.at(-1).replace(/[0-9a-f]{64}/, sha256)].join("\n");
  }
  for (const [content, message] of [
    ["", /is empty/],
    ['{"format":1,"commits":[]}', /no Turnpost backup/],
    [Buffer.alloc(5_000_000, "x"), /longer than any/],
    [text.replace('"version":1', '"version":2'), /version 2.*Upgrade/],
    [lines.slice(0, -1).join("\n"), /cut off: its last line/],
    [text.slice(0, -300), /damaged or cut off at line \d+/],
    [gzipSync(text).subarray(0, 2000), /does not unpack/],
    [text.replace("Leia", "Luke"), /checksum/],
    [text + text, /after its end/],
    [
      resealed([...lines.slice(0, -1), lines.find((line) => /"version":2,"body"/.test(line))]),
      /out of order/,
    ],
    [
      resealed([lines[0], '{"record":{"partition":"","sort":"-","value":1,"revision":1}}']),
      /line 2 what no store/,
    ],
  ]) {
    const [file, data] = [scratchFile(), scratchFile("data")];
    writeFileSync(file, content);
    await expect(importFile({ data }, file)).rejects.toThrow(message);
    expect(existsSync(data)).toBe(false);
  }
  await expect(openBackup(scratchFile())).rejects.toThrow(/cannot be read: there is no such file/);
  await expect(openBackup(scratchFolder())).rejects.toThrow(/not a plain file/);

  const original = scratchFile();
  writeFileSync(original, text);
  const { id } = await openBackup(original);
  const windows = `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`;
  for (const content of [windows, Buffer.from(windows, "utf16le"), text.trimEnd(), gzipSync(text)]) {
    writeFileSync(original, content);
    expect((await openBackup(original)).id).toBe(id);
  }
});
