import { copyFileSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { journalFile } from "../../local/data-folder.ts";
import { journaling } from "../../local/journal.ts";
import { rotate, voidResult } from "../../local/operator/audit.ts";
import { applyJournalOf, backUp, importFile } from "../../local/operator/data.ts";
import { remove, rename, reports, untitle } from "../../local/operator/moderation.ts";
import { everyoneMoves } from "../audit/club.ts";
import { scratchFolder } from "../support/server-process.ts";
import { HOUR } from "../support/service.ts";
import { openTournament } from "../tournaments/support.ts";
import { folderService, foundClub, scratchFile } from "./club.ts";

test("reports, blocks, mutes and former names come back from a backup", async () => {
  const { service, players, running } = await foundClub();
  const [leia, lando] = players;
  await service.ok(lando, "POST", `${running.path}/talk`, { text: "A threat" });
  await service.ok(leia, "POST", `${running.path}/reports`, { remark: "1" });
  await service.ok(leia, "POST", `${running.path}/mute`, {});
  await service.ok(leia, "POST", `/v1/players/${lando.id}/block`, {});
  await service.ok(leia, "PUT", "/v1/me/name", { name: "Organa" });

  const [file, data] = [scratchFile(), scratchFolder()];
  await backUp(service, file);
  await importFile({ data }, file);
  expect(await reports({ data })).toMatchObject([{ text: "A threat", reporter: { name: "Organa" } }]);
  expect(await folderService(data).ok(leia, "GET", "/v1/me/export")).toMatchObject({
    formerNames: ["Leia"],
    mutes: [running.id],
    blocks: [{ id: lando.id }],
    reports: [{ text: "A threat" }],
  });
});

/** After a backup, players shut others out and the operator cleans up. The folder keeps its journal, as a server's does. */
async function moderatedSinceBackup() {
  const { service: founded, players, running } = await foundClub();
  const { data } = founded;
  const service = folderService(data, { ports: (usual) => ({ records: journaling(data, usual) }) });
  const [leia, lando, han] = players;
  const hook = await service.ok(leia, "POST", "/v1/me/channels", {
    kind: "webhook",
    url: "https://hooks.example.org/former",
  });
  await service.ok(lando, "POST", `${running.path}/talk`, { text: "A threat" });
  await service.ok(lando, "POST", `/v1/players/${han.id}/block`, {});
  const cup = await openTournament(service, { entrants: 0, title: "A slur" });
  const thrown = await service.startMatch({ players: [leia, han] });
  await everyoneMoves(thrown);
  await service.ok(han, "POST", `${thrown.path}/resignation`, {});
  await service.pass(0);
  const file = scratchFile();
  await backUp(service, file);

  await service.pass(HOUR);
  await service.ok(leia, "POST", `/v1/players/${lando.id}/block`, {});
  await service.ok(lando, "DELETE", `/v1/players/${han.id}/block`);
  await service.ok(leia, "DELETE", `/v1/me/channels/${hook.id}`);
  await service.ok(leia, "PUT", "/v1/me/channels/mail", { enabled: false });
  await service.ok(lando, "DELETE", "/v1/me/email");
  await rename(service, han.id, "Player Three");
  await remove(service, `${running.id}.00001`);
  await untitle(service, cup.id);
  await voidResult(service, thrown.id, {});
  await rotate(service, true);

  async function seenIn(store) {
    const get = (player, path) => store.ok(player, "GET", path);
    return {
      blocks: await Promise.all(
        [leia, lando].map(async (each) => (await get(each, "/v1/me/blocks")).players.length),
      ),
      channels: (await get(leia, "/v1/me/channels")).channels.map(({ id, enabled }) => [id, enabled]),
      address: (await get(lando, "/v1/me")).email,
      name: (await get(han, "/v1/me")).name,
      renaming: (await store.request(han, "PUT", "/v1/me/name", { name: "Solo" })).status,
      talk: (await get(lando, `${running.path}/talk`)).remarks,
      title: (await get(cup.organiser, cup.path)).title,
      ratings: (await get(leia, "/v1/games/bespin-brag/ratings")).ratings,
      keys: (await get(leia, "/v1/keys")).keys.map(({ leaked }) => leaked),
    };
  }
  const expected = {
    blocks: [1, 0],
    channels: [["mail", false]],
    address: null,
    name: "Player Three",
    renaming: 429,
    talk: [],
    title: `Tournament ${cup.id.slice(-6)}`,
    ratings: [],
    keys: [false, true],
  };
  return { service, players, running, file, seenIn, expected };
}

test("a restore undoes no later block, rename, removal, unsubscription, void or leak, given a later backup", async () => {
  const { service, file, seenIn, expected } = await moderatedSinceBackup();
  const [newer, data] = [scratchFile(), scratchFolder()];
  await backUp(service, newer);
  const { applied } = await importFile({ data }, file, { newer });
  expect(await seenIn(folderService(data))).toEqual(expected);
  expect(Object.values(applied)).toEqual(Array(10).fill(1));
});

test("the journal's file alone does as much, and holds no name, address or title", async () => {
  const { service, players, file, seenIn, expected } = await moderatedSinceBackup();
  const [ruin, data] = [scratchFolder(), scratchFolder()];
  copyFileSync(journalFile(service.data), journalFile(ruin));
  await importFile({ data }, file, { newer: ruin });
  expect(await seenIn(folderService(data))).toEqual({ ...expected, name: "Player" });
  const journal = readFileSync(journalFile(ruin), "utf8");
  for (const text of ["Three", "Solo", "slur", "threat", "hooks", players[1].email])
    expect(journal).not.toContain(text);
});

test("applied later, the journal spares what players have set up since the restore", async () => {
  const { service, players, running, file, seenIn, expected } = await moderatedSinceBackup();
  const [leia, lando, han] = players;
  const data = scratchFolder();
  await importFile({ data }, file);
  const copy = folderService(data);
  await copy.pass(HOUR);
  await copy.ok(han, "POST", `/v1/players/${leia.id}/block`, {});
  await copy.ok(lando, "PUT", "/v1/me/name", { name: "Baron" });
  const moved = { ...lando, email: "baron@example.org" };
  await copy.ok(lando, "PUT", "/v1/me/email", { email: moved.email });
  await copy.settle();
  const [, code] = /^Code: (\S+)$/m.exec(copy.mailsTo(moved, "confirm")[0].text);
  await copy.ok(lando, "POST", "/v1/me/email/confirm", { code });
  await copy.ok(leia, "POST", `${running.path}/talk`, { text: "Your move" });

  await applyJournalOf(copy, { newer: service.data });
  const talk = [expect.objectContaining({ text: "Your move" })];
  expect(await seenIn(copy)).toEqual({ ...expected, address: moved.email, talk });
  expect((await copy.ok(han, "GET", "/v1/me/blocks")).players).toHaveLength(1);
  expect((await copy.ok(lando, "GET", "/v1/me")).name).toBe("Baron");
  expect((await applyJournalOf(copy, { newer: service.data })).applied).toEqual({});
});
