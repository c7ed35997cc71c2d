import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { outlineOf } from "../../../clients/cli/audit/stats/outline.ts";
import { pageOf } from "../../../clients/cli/audit/stats/page.ts";
import { Survey } from "../../../clients/cli/audit/stats/survey.ts";
import { verifyFile } from "../../../clients/cli/audit/verify-folder.ts";
import { savedText } from "../../../clients/saved-text.ts";
import { decodeText } from "../../../contract/json-text.ts";
import { BUILT_IN_GAMES } from "../../../domain/games/built-in.ts";
import { journalFile } from "../../../local/data-folder.ts";
import { readJournal } from "../../../local/journal.ts";
import { scratchFolder } from "../../support/server-process.ts";
import { startService } from "../../support/service.ts";
import { openTournament } from "../../tournaments/support.ts";
import { damageTo, expectShortAndPlain, forAll } from "./arbitraries.ts";

const options = { games: BUILT_IN_GAMES };

async function tournamentExport() {
  const service = startService();
  const cup = await openTournament(service, { format: "swiss", entrants: 3 });
  await cup.start();
  await cup.playOut();
  return service.ok(cup.organiser, "GET", `${cup.path}/export`);
}

test("a damaged export of a tournament gets a verdict, and is sound only if its record and commits are whole", async () => {
  const exported = await tournamentExport();
  const essence = ({ record, matches }) => [record, matches.map(({ commits }) => commits)];
  const verdicts = new Set();
  await forAll([damageTo(JSON.stringify(exported))], 80, async (bytes) => {
    const { verdict, summary } = verifyFile(bytes, options);
    verdicts.add(verdict);
    expectShortAndPlain(summary);
    if (verdict === "sound") expect(essence(JSON.parse(decodeText(bytes).value))).toEqual(essence(exported));
  });
  expect([...verdicts]).toEqual(expect.arrayContaining(["unsound", "not-an-export"]));
});

test("a damaged file in a folder of exports is counted or left out with a reason, and harms no other", async () => {
  const [first, second] = (await tournamentExport()).matches.map((match) => JSON.stringify(match));
  await forAll([damageTo(first)], 60, async (bytes) => {
    const survey = new Survey(options);
    survey.add("damaged.json", bytes);
    survey.add("whole.json", Buffer.from(second));
    const report = survey.report();
    expect(report.matches + report.leftOut.length).toBe(2);
    for (const { file, reason } of report.leftOut) {
      expect(file).toBe("damaged.json");
      expectShortAndPlain(reason);
    }
    expect(pageOf(outlineOf({ ...report, leftOut: [] }))).not.toMatch(/undefined|NaN|\[object /);
  });
});

test("a damaged journal is read, or its bad line is named", async () => {
  const data = scratchFolder();
  const line = JSON.stringify({
    at: "2030-01-01T12:00:00.000Z",
    event: "revoked",
    player: "p1",
    token: "t1",
  });
  await forAll([damageTo(line)], 150, async (bytes) => {
    writeFileSync(journalFile(data), Buffer.concat([Buffer.from("\n"), bytes, Buffer.from(`\n${line}`)]));
    try {
      expect(readJournal(data).at(-1)).toEqual({ event: "revoked", player: "p1", token: "t1" });
    } catch ({ message }) {
      expect(message).toMatch(/^(Line [23] of|Cannot read) .*journal/);
    }
  });
});

test("any bytes are text or are refused with a reason", () => {
  const mark = fc
    .constantFrom("", "efbbbf", "fffe", "feff", "fffe0000")
    .map((hex) => Buffer.from(hex, "hex"));
  return forAll([mark, fc.uint8Array({ size: "medium" })], 200, async (start, rest) => {
    for (const read of [savedText, decodeText]) {
      const text = read(Buffer.concat([start, rest]));
      if (text.ok) expect(text.value.isWellFormed()).toBe(true);
      else expectShortAndPlain(text.problem);
    }
  });
});

test("text in UTF-8, or in UTF-16 with its mark, is read as it was saved", () => {
  const saves = [
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  ];
  const name = fc.oneof(fc.string(), fc.string({ unit: "grapheme" }));
  return forAll([name, fc.constantFrom(...saves)], 200, async (title, save) => {
    const text = `2 ${title}\r\n`;
    for (const read of [savedText, decodeText]) expect(read(save(text))).toEqual({ ok: true, value: text });
  });
});
