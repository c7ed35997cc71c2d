import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "es-toolkit";
import { afterAll, expect, test } from "vitest";
import { ShuffleTest } from "../../clients/cli/audit/stats/shuffles.ts";
import { Survey } from "../../clients/cli/audit/stats/survey.ts";
import { verifyFile } from "../../clients/cli/audit/verify-folder.ts";
import { seededRandom } from "../../domain/engine/random.ts";
import { BUILT_IN_GAMES } from "../../domain/games/built-in.ts";
import { rebuildRatings } from "../../functions/use-cases/ratings/rebuild.ts";
import { databaseFile } from "../../local/data-folder.ts";
import { openTournament } from "../tournaments/support.ts";
import { club } from "./club.ts";

const root = mkdtempSync(join(tmpdir(), "turnpost-folders-"));
afterAll(() => rmSync(root, { recursive: true }));
const [data, exports] = [join(root, "data"), join(root, "exports")];
mkdirSync(data);

function turnpost(...words) {
  return new Promise((done) =>
    execFile(process.execPath, ["dist/cli.js", ...words], (error, out, err) =>
      done({ code: error?.code ?? 0, out, err }),
    ),
  );
}

const MARKUP = "<img src=x onerror=alert(1)>";
const { service, ana, ben, cy, beats, board } = await club({ file: databaseFile(data) }, [
  "Ana",
  "Ben",
  MARKUP,
]);
for (let count = 0; count < 15; count++) await beats(ana, cy, { moves: count % 2 });
// Honest rivals, of whom one is much the better.
const rivalry = [];
for (let count = 0; count < 8; count++) rivalry.push(await beats(ben, ana, { moves: 4 }));
await service.startMatch({ players: [ana, ben], clock: { turnSeconds: 60, onTimeout: "resign" } });
await service.startMatch({ players: [ana, ben] });
await service.pass(60_000);
const voided = await turnpost("operator", "void", rivalry[2].id, "--data", data);
const exported = await turnpost("operator", "export-all", exports, "--data", data);

test("export-all writes each ended match and no secret, and verify finds them sound", async () => {
  expect([voided.code, exported.code], voided.err + exported.err).toEqual([0, 0]);
  expect(exported.out).toMatch(/: 24\. Not ended yet: 1\./);
  const files = readdirSync(exports).map((file) => readFileSync(join(exports, file), "utf8"));
  expect(files).toHaveLength(24);
  expect(files.join()).not.toContain(ana.token);
  expect(await turnpost("verify", exports)).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^Sound: 24\. Not sound: 0/),
  });
});

test("stats shows a second account and no honest rival, and its ratings are the service's", async () => {
  const page = join(root, "audit.html");
  const { code, out } = await turnpost("stats", exports, "--json", "--html", page);
  const stats = JSON.parse(out);
  expect(code).toBe(0);
  expect(stats).toMatchObject({ matches: 24, voided: [rivalry[2].id] });
  expect(stats.suspicious).toMatchObject([
    { players: [ana.id, cy.id], reason: expect.stringMatching(/^In 15 of their 15/) },
  ]);
  expect(stats.games).toMatchObject([
    {
      finished: 24,
      timeouts: { decisions: 1, matches: 1 },
      moves: { min: 0 },
      shuffles: { shuffles: 24, verdict: "fair" },
    },
  ]);
  expect(stats.games[0].tables[0].bySeat[0].won).toBeGreaterThanOrEqual(23);
  expect(stats.ratings).toEqual(await board());
  await rebuildRatings(service.ports);
  expect(stats.ratings).toEqual(await board());

  const html = readFileSync(page, "utf8");
  expect(html.match(/<svg/g)).toHaveLength(4);
  expect(html).toContain("&lt;img src=x");
  expect(html).not.toContain("<img");
});

test("a forged, a cut and a doubled file are named, and kept out of the figures", async () => {
  const copy = join(root, "copy");
  cpSync(exports, copy, { recursive: true });
  const [one, two] = rivalry.map(({ id }) => readFileSync(join(copy, `${id}.json`), "utf8"));
  writeFileSync(join(copy, `${rivalry[0].id}.json`), one.replace('"place":2', '"place":1'));
  writeFileSync(join(copy, "cut.json"), two.slice(0, 900));
  writeFileSync(join(copy, "twice.json"), two);
  writeFileSync(join(copy, "notes.txt"), "Not for the verifier.");

  const verified = await turnpost("verify", copy);
  expect(verified.code).toBe(1);
  expect(verified.out).toMatch(
    /cut\.json: .*cut off[^]*\.json: Not sound\. Version \d+[^]*Sound: 24\. Not sound: 1\./,
  );
  const { code, out } = await turnpost("stats", copy);
  expect(code).toBe(1);
  expect(out).toMatch(/^Sound matches: 23\..*left out: 3\.[^]*twice\.json: It repeats/);
  expect(await turnpost("verify", data)).toMatchObject({
    code: 2,
    err: expect.stringMatching(/holds no \.json/),
  });
});

test("a tournament's export in a folder is verified, and is no match of the figures", async () => {
  const { service: host } = await club();
  const cup = await openTournament(host, { format: "round-robin", entrants: 2 });
  await cup.start();
  await cup.playOut();
  const file = Buffer.from(JSON.stringify(await host.ok(cup.players[0], "GET", `${cup.path}/export`)));
  expect(verifyFile(file, { games: BUILT_IN_GAMES }).verdict).toBe("sound");
  const survey = new Survey({ games: BUILT_IN_GAMES });
  survey.add("cup.json", file);
  expect(survey.report()).toMatchObject({ matches: 0, leftOut: [] });
});

test.each([
  ["the organiser's forfeits", 0, true],
  ["resignations", 1, false],
])("after five of %s, stats suspects %i pair", async (_, suspects, isRuled) => {
  const { service: host, ana: organiser, ben: winner, cy: loser } = await club();
  const survey = new Survey({ games: BUILT_IN_GAMES });
  for (let count = 0; count < 5; count++) {
    const terms = { title: "Cup", game: "bespin-brag", format: "knockout", seats: 2, visibility: "public" };
    const path = `/v1/tournaments/${(await host.ok(organiser, "POST", "/v1/tournaments", terms)).id}`;
    for (const player of [winner, loser]) await host.ok(player, "POST", `${path}/entries`, {});
    const [{ id, players }] = (await host.ok(organiser, "POST", `${path}/start`, {})).matches;
    const seat = players.indexOf(loser.id);
    if (isRuled) await host.ok(organiser, "POST", `/v1/matches/${id}/rulings`, { type: "forfeit", seat });
    else await host.ok(loser, "POST", `/v1/matches/${id}/resignation`, {});
    survey.add(id, Buffer.from((await host.request(loser, "GET", `/v1/matches/${id}/export`)).text));
  }
  expect(survey.report().suspicious).toHaveLength(suspects);
});

test.each([
  ["bespin-brag", 1],
  ["swccg", 2],
])("the deal of %s is found, also where it follows a choice", (game, shuffles) => {
  const survey = new Survey({ games: BUILT_IN_GAMES });
  survey.add("match.json", readFileSync(`test/corpus/001/${game}-finished.json`));
  expect(survey.report().games).toMatchObject([{ game, shuffles: { shuffles } }]);
});

test("the test of the shuffles raises false alarms at its stated rate, and catches a deal that was picked", () => {
  const random = seededRandom("shuffles");
  function report(count, shuffle) {
    const shuffles = new ShuffleTest();
    for (let index = 0; index < count; index++) shuffles.add(shuffle(range(index % 2 ? 60 : 23)));
    return shuffles.report();
  }
  const chances = range(400).map(() => report(10, random.shuffle).p);
  for (const level of [0.05, 0.5]) {
    const share = chances.filter((p) => p < level).length / chances.length;
    expect(Math.abs(share - level)).toBeLessThan(3 * Math.sqrt((level * (1 - level)) / chances.length));
  }
  // The best of three seeds, for a player who wants early cards on top.
  const worth = (order) => order.slice(0, 5).filter((card) => card < order.length / 5).length;
  const picked = (cards) =>
    range(3)
      .map(() => random.shuffle(cards))
      .sort((one, other) => worth(other) - worth(one))[0];
  expect(report(200, picked).verdict).toBe("suspicious");
});
