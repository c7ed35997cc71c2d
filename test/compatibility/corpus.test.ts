import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { replayExport } from "../../contract/audit/replay.ts";
import { PROBLEMS } from "../../contract/problems.ts";
import { BUILT_IN_GAMES } from "../../domain/games/built-in.ts";
import { databaseFile } from "../../local/data-folder.ts";
import { importFile } from "../../local/operator/data.ts";
import { checkChain } from "../audit/independent-checker.js";
import { verify } from "../audit/support.ts";
import { scratchFolder } from "../support/server-process.ts";
import { startService } from "../support/service.ts";
import { breakingChanges } from "./breaking-changes.ts";
import { expectToCarryOn } from "./continue.ts";
import { editions, sha256 } from "./corpus.ts";

/** Breaks that were made on purpose. Each has its upgrade step in the changelog. */
const CHANGED_STATUSES = {
  // It was 500, which tells a client to try again, although only the operator can mend the match.
  "match-broken": { status: 409 },
};

const all = editions();

test("the corpus has its editions, without a gap", () => {
  expect(all.length).toBeGreaterThan(0);
  expect(all.map(({ name }) => Number(name))).toEqual(all.map((_, index) => index + 1));
});

/** These can still change. A release takes its versions off this list, and adds their matches. */
const UNRELEASED = [];

test("every released version of a built-in game is in it; `npm run corpus` adds an edition", () => {
  const kept = all.flatMap(({ rules }) => rules);
  const current = BUILT_IN_GAMES.map(({ id, rulesVersion }) => `${id}/${rulesVersion}`);
  expect(current.filter((rules) => !kept.includes(rules))).toEqual(UNRELEASED);
});

describe.each(all)("edition $name", (edition) => {
  test("is as it was written", () => {
    const digests = Object.keys(edition.files).map((file) => [file, sha256(edition.bytes(file))]);
    expect(Object.fromEntries(digests)).toEqual(edition.files);
  });

  test.each(Object.keys(edition.files).filter((file) => file.endsWith(".json")))(
    "%s verifies and replays",
    (file) => {
      const trustedKeys = edition.json("expected.json.gz").keys.map(({ key }) => key);
      const { verdict, summary } = verify(edition.bytes(file), { trustedKeys });
      expect(verdict, summary).toBe("sound");
      checkChain(edition.json(file));

      const replay = replayExport(edition.bytes(file), BUILT_IN_GAMES).value;
      const steps = Array.from({ length: replay.lastVersion }, (_, index) => replay.step(index + 1, "open"));
      expect(replay.brokenAt).toBeUndefined();
      expect(steps.at(-1).events.at(-1).type).toMatch(/^match\.(finished|abandoned)$/);
    },
  );

  test("opens, verifies and continues on SQLite", async () => {
    const file = join(scratchFolder(), "turnpost.db");
    writeFileSync(file, edition.unpacked("sqlite.db.gz"));
    const service = startService({ file });
    onTestFinished(() => service.database.close());
    await expectToCarryOn(service, edition);
  });

  test("has a backup that is imported whole, and continues", async () => {
    const [file, data] = [join(scratchFolder(), "backup.jsonl.gz"), scratchFolder()];
    writeFileSync(file, edition.bytes("backup.jsonl.gz"));
    vi.useFakeTimers({ toFake: ["Date"], now: edition.now });
    onTestFinished(() => void vi.useRealTimers());
    expect(await importFile({ data }, file)).toMatchObject({ outcome: "imported" });

    const service = startService({ file: databaseFile(data) });
    onTestFinished(() => service.database.close());
    await expectToCarryOn(service, edition);
  });

  test("has clients that today's API still serves", async () => {
    const today = await startService().ok(undefined, "GET", "/openapi.json");
    expect(breakingChanges(edition.json("openapi.json.gz"), today)).toEqual([]);
    expect(PROBLEMS).toMatchObject({ ...edition.json("expected.json.gz").problems, ...CHANGED_STATUSES });
  });
});
