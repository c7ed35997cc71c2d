import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { paginateScan } from "@aws-sdk/client-dynamodb";
import Libsql from "libsql";
import { expect, test, vi } from "vitest";
import { PROBLEMS } from "../../../contract/problems.ts";
import { rotateKey } from "../../../functions/use-cases/signing/signing-keys.ts";
import { backUp } from "../../../local/operator/data.ts";
import { createDynamoStore } from "../../support/dynamodb-local.ts";
import { startService } from "../../support/service.ts";
import { expectToCarryOn } from "../continue.ts";
import { CORPUS, editionNames, editionOf, lastingPart, sha256 } from "../corpus.ts";
import { playMatches } from "./matches.ts";
import { makeReplays } from "./replays.ts";

/** Ids separated by commas; all built-in games if unset. */
const wanted = process.env.CORPUS_GAMES?.split(",");
const packed = (value) => gzipSync(Buffer.isBuffer(value) ? value : JSON.stringify(value), { level: 9 });

async function fill(service, games) {
  const players = [await service.signUp("Ana", { mail: true }), await service.signUp("Ben")];
  const played = [];
  for (const game of games) played.push({ game, ...(await playMatches(service, game, players)) });
  await rotateKey(service.ports);

  const tables = [];
  for (const { game, ended, running } of played) {
    for (const [kind, table] of Object.entries({ ...ended, ...(await running()) })) {
      tables.push({ ...table, name: `${game.id}-${kind}`, hasEnded: kind in ended });
    }
  }
  await service.settle();

  const files = {};
  const matches = [];
  for (const { id, path, name, hasEnded } of tables) {
    const { players: seated } = await service.read(players[0], id);
    const replies = await Promise.all(
      players.slice(0, seated.length).map((player) => service.read(player, id)),
    );
    const link = hasEnded
      ? new URL((await service.ok(players[0], "POST", `${path}/audit-links`)).url).pathname
      : undefined;
    if (link) files[`${name}.json`] = Buffer.from((await service.request(undefined, "GET", link)).text);
    matches.push({ id, name, link, replies: replies.map(lastingPart) });
  }
  const expected = {
    players,
    matches,
    keys: (await service.ok(undefined, "GET", "/v1/keys")).keys,
    ratings: await Promise.all(
      players.map((player) => service.ok(player, "GET", `/v1/players/${player.id}/ratings`)),
    ),
    problems: Object.fromEntries(Object.entries(PROBLEMS).map(([code, { status }]) => [code, { status }])),
  };
  return {
    ...files,
    "expected.json.gz": packed(expected),
    "openapi.json.gz": packed(await service.ok(undefined, "GET", "/openapi.json")),
  };
}

/** The same data as DynamoDB's adapter writes it. */
async function dynamoItems({ ports }) {
  const { store, client, logTable, recordsTable } = await createDynamoStore(ports.now);
  for await (const id of ports.log.matchIds()) {
    for (const commit of await ports.log.read(id, { from: 1, to: Number.MAX_SAFE_INTEGER }))
      await store.log.append(commit);
  }
  for await (const record of ports.records.all()) await store.records.put(record);

  async function itemsOf(TableName) {
    const items = [];
    for await (const { Items } of paginateScan({ client }, { TableName, ConsistentRead: true }))
      items.push(...Items);
    return items;
  }
  return { log: await itemsOf(logTable), records: await itemsOf(recordsTable) };
}

test("add an edition to the corpus", { timeout: 3_600_000 }, async () => {
  const scratch = mkdtempSync(join(tmpdir(), "turnpost-corpus-"));
  const service = startService({ file: join(scratch, "turnpost.db") });
  const games = (await service.ports.games.catalog()).latest.filter(({ id }) => wanted?.includes(id) ?? true);
  expect(games.length, "CORPUS_GAMES must name built-in games").toBe(wanted?.length ?? games.length);

  const files = await fill(service, games);
  files["dynamodb.json.gz"] = packed(await dynamoItems(service));
  const reader = new Libsql(join(scratch, "turnpost.db"));
  reader.prepare("VACUUM INTO ?").run([join(scratch, "copy.db")]);
  reader.close();
  files["sqlite.db.gz"] = packed(readFileSync(join(scratch, "copy.db")));
  vi.useFakeTimers({ toFake: ["Date"], now: service.clock.now });
  await backUp({ data: scratch }, join(scratch, "backup.jsonl.gz"));
  vi.useRealTimers();
  files["backup.jsonl.gz"] = readFileSync(join(scratch, "backup.jsonl.gz"));
  const replays = makeReplays();
  files["replays.json.gz"] = packed(replays);
  const manifest = {
    now: service.clock.now,
    rules: games.map(({ id, rulesVersion }) => `${id}/${rulesVersion}`),
    files: Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, sha256(bytes)])),
  };
  files["manifest.json"] = `${JSON.stringify(manifest, null, 2)}\n`;

  // An edition is kept for good, so one that its own release cannot continue is never written.
  await expectToCarryOn(
    service,
    editionOf("new", (name) => files[name]),
  );
  service.database.close();
  rmSync(scratch, { recursive: true });

  const folder = join(CORPUS, String(Number(editionNames().at(-1) ?? 0) + 1).padStart(3, "0"));
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes, { flag: "wx" });
  console.log(`No match reached these cards and actions: ${replays.unreached.join(", ") || "none"}.`);
  console.log(`Added ${folder}. Commit it.`);
});
