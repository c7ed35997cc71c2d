import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { readKeys } from "../../contract/audit/keys.ts";
import { readReceipts } from "../../contract/audit/read-receipts.ts";
import { replayExport } from "../../contract/audit/replay.ts";
import { decodeText, parseJson } from "../../contract/json-text.ts";
import { BUILT_IN_GAMES } from "../../domain/games/built-in.ts";
import { swccg } from "../../domain/games/swccg/game.ts";
import { openBackup } from "../../local/backup/read.ts";
import { Flaw } from "../../local/backup/lines.ts";
import { backUp } from "../../local/operator/data.ts";
import { playEventfulMatch, verify } from "../audit/support.ts";
import { folderService, scratchFile } from "../operations/club.ts";
import { seededHex } from "../support/seeded-hex.ts";
import { expectShortAndPlain } from "./fuzz/arbitraries.ts";
import { fuzz, withValueChanged } from "./mutation.ts";

let played;
beforeAll(async () => (played = await playEventfulMatch({ maxTurns: 3 })));

test("a damaged body creates a match or is refused with a reason", async () => {
  const { service, table } = played;
  const clock = { turnSeconds: 60, onTimeout: "default", bankSeconds: 5 };
  const body = { game: "bespin-brag", seats: 2, options: { maxTurns: 50 }, clock, visibility: "public" };
  const statuses = new Set();
  await fuzz(JSON.stringify(body), 400, async (raw) => {
    const reply = await service.request(table.players[0], "POST", "/v1/matches", undefined, { raw });
    statuses.add(reply.status);
    expect([201, 400]).toContain(reply.status);
    if (reply.status === 400) expectShortAndPlain(reply.body.detail);
  });
  expect(statuses.size).toBe(2);
});

test("a damaged export gets a verdict, and is sound only if its commits are whole", async () => {
  const verdicts = new Set();
  await fuzz(JSON.stringify(played.exported), 300, (bytes) => {
    const { verdict, summary } = verify(bytes);
    verdicts.add(verdict);
    expectShortAndPlain(summary);
    if (verdict === "sound")
      expect(JSON.parse(decodeText(bytes).value).commits).toEqual(played.exported.commits);

    const replay = replayExport(bytes, BUILT_IN_GAMES);
    if (!replay.ok) return expectShortAndPlain(replay.problem);
    for (let version = 1; version <= replay.value.lastVersion; version++) {
      expect(replay.value.position(version, "open").version).toBe(version);
      expect(replay.value.step(version, 0).version).toBe(version);
    }
  });
  expect([...verdicts]).toEqual(expect.arrayContaining(["unsound", "not-an-export"]));
});

test("damaged receipts and keys are read or refused with a reason", async () => {
  const keys = await played.service.ok(undefined, "GET", "/v1/keys");
  const receipts = played.replies.map(({ receipt }) => receipt);
  for (const [read, whole] of [
    [readKeys, JSON.stringify(keys)],
    [readReceipts, JSON.stringify(receipts)],
  ]) {
    expect(read(whole).ok).toBe(true);
    await fuzz(whole, 300, (bytes) => {
      const outcome = read(bytes.toString());
      if (!outcome.ok) expectShortAndPlain(outcome.problem);
    });
  }
});

test("a damaged card set is refused with a reason, or all its cards can be shown", async () => {
  const whole = readFileSync(
    new URL("../domain/games/swccg/fixtures/card-set.json", import.meta.url),
    "utf8",
  );
  const outcomes = new Set();
  await fuzz(whole, 400, (bytes) => {
    const json = parseJson(bytes.toString(), 32);
    const game = json.ok ? swccg.withCardSet(json.value) : json;
    outcomes.add(game.ok);
    if (game.ok) expect(JSON.stringify(game.value.cards())).not.toMatch(/undefined|NaN|\[object/);
    else expectShortAndPlain(game.problem);
  });
  expect(outcomes.size).toBe(2);
});

test("a damaged backup is named as such, even if its checksum is made to fit", async () => {
  const service = folderService(undefined, { ports: { randomHex: seededHex("backup") } });
  await (await service.startMatch()).step();
  const file = scratchFile();
  await backUp(service, file);
  const whole = readFileSync(file, "utf8");
  const { id } = await openBackup(file);

  let isResealed = false;
  function changeLine(dice, text) {
    const lines = text.trimEnd().split("\n");
    const place = dice.below(lines.length - 1);
    const body = `${lines.with(place, withValueChanged(dice, lines[place])).slice(0, -1).join("\n")}\n`;
    isResealed = true;
    return body + lines.at(-1).replace(/[0-9a-f]{64}/, createHash("sha256").update(body).digest("hex"));
  }
  async function check(bytes) {
    writeFileSync(file, bytes);
    const opened = await openBackup(file).catch((error) => error);
    if (opened instanceof Error) {
      expect(opened.cause).toBeInstanceOf(Flaw);
      expectShortAndPlain(opened.message);
    } else if (!isResealed) expect(opened.id).toBe(id);
    isResealed = false;
  }
  await fuzz(whole, 300, check, changeLine);
});
