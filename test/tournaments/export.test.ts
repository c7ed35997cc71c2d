import { beforeAll, expect, test } from "vitest";
import { wholeExport } from "../../clients/api/tournaments.ts";
import { verifyTournament } from "../../contract/audit/verify-tournament.ts";
import { signedText } from "../../domain/audit/receipt.ts";
import { digest } from "../../domain/engine/digest.ts";
import { canonicalJson } from "../../domain/engine/json.ts";
import { BUILT_IN_GAMES } from "../../domain/games/built-in.ts";
import { currentSigner } from "../../functions/use-cases/signing/signing-keys.ts";
import { highCard } from "../audit/high-card.ts";
import { startService } from "../support/service.ts";
import { openTournament } from "./support.ts";

let service, cup, exported, friendly;

beforeAll(async () => {
  service = startService();
  cup = await openTournament(service, { format: "swiss", entrants: 5 });
  const [first, second] = (await cup.start()).matches;
  await service.ok(cup.organiser, "POST", `/v1/matches/${first.id}/rulings`, { type: "void" });
  await service.ok(cup.playerOf(second.players[0]), "POST", `${cup.path}/withdrawals`, {
    player: second.players[0],
  });
  await cup.playOut();
  exported = await service.ok(cup.players[0], "GET", `${cup.path}/export`);

  const table = await service.startMatch({ players: first.players.map(cup.playerOf) });
  await service.ok(table.players[0], "POST", `${table.path}/resignation`, {});
  friendly = await service.ok(table.players[0], "GET", `${table.path}/export`);
});

const verify = (file, options = {}) =>
  verifyTournament(Buffer.from(JSON.stringify(file)), { games: BUILT_IN_GAMES, ...options });

/** As a dishonest server could: change the file, and sign the record again. */
async function forged(change) {
  const file = structuredClone(exported);
  change(file.record, file);
  const head = { ...file.receipt, hash: digest(canonicalJson(file.record)) };
  return {
    ...file,
    receipt: { ...head, signature: (await currentSigner(service.ports)).sign(signedText(head)) },
  };
}

test("an export is sound, with the hash that was shown at the start and an entrant's entropy", async () => {
  const result = verify(exported, {
    seedHash: cup.seedHash,
    entropy: ["entropy 2"],
    trustedKeys: [exported.receipt.key],
  });
  expect(result).toMatchObject({
    verdict: "sound",
    origin: "trusted",
    tournament: { standings: (await cup.read()).standings },
  });
  expect(result.warnings).toEqual([
    expect.stringContaining("void (1)"),
    expect.stringContaining("1 withdrawal"),
  ]);
  expect(verify(await forged(() => undefined)).verdict).toBe("sound");
  expect(verify(exported.matches[0])).toBeUndefined();
});

test("no match's export shows the tournament's seed or another match's", () => {
  const seeds = [exported.record.seed, ...exported.matches.map(({ seed }) => seed)];
  for (const match of exported.matches)
    expect(seeds.filter((seed) => JSON.stringify(match).includes(seed))).toEqual([match.seed]);
});

test.each([
  [{ seedHash: "0".repeat(64) }, /not the one whose hash/],
  [{ entropy: ["never sent"] }, /No entry has the entropy/],
  [{ trustedKeys: ["0".repeat(64)] }, /No key that you trust/],
])("evidence that does not fit is a fault: %j", (options, reason) => {
  expect(verify(exported, options)).toMatchObject({
    verdict: "unsound",
    summary: expect.stringMatching(reason),
  });
});

test("a changed record does not fit its signature", () => {
  const file = structuredClone(exported);
  file.record.standings[0].points++;
  expect(verify(file).summary).toMatch(/not the one that was signed/);
});

test.each([
  ["standings", (record) => record.standings[0].points++, /standings are not/],
  [
    "seats",
    (record) => record.stages[2].pairing.tables[0].players.reverse(),
    /Round 2 is not what the rules/,
  ],
  ["seed", (record) => (record.seed = "1".repeat(64)), /Round 1 is not what the rules/],
  ["end", (record) => record.stages.pop(), /does not stop where/],
  ["absence", (record) => (record.stages[1].withdrawn[0].reason = "absence"), /absent who was not/],
  ["clock", (record) => record.terms.clock.turnSeconds++, /other players, decks, entropy or terms/],
  ["result", (record) => (record.stages[0].outcomes[1].forfeits = []), /ended otherwise/],
  ["move", (_, file) => (file.matches[1].commits[1].at = "2031-01-01T00:00:00.000Z"), /Version 2 is wrong/],
  [
    "deal",
    (record, file) => {
      record.stages[0].matches[0] = friendly.match;
      file.matches[0] = friendly;
    },
    /seed does not derive/,
  ],
])("a server that signs another %s is found out", async (_, change, reason) => {
  expect(verify(await forged(change))).toMatchObject({
    verdict: "unsound",
    summary: expect.stringMatching(reason),
  });
});

test("a part of an export is not fully checked", async () => {
  const part = await service.ok(cup.organiser, "GET", `${cup.path}/export?after=2`);
  expect(part.matches).toEqual(exported.matches.slice(2));
  expect(verify(part)).toMatchObject({
    verdict: "incomplete",
    summary: expect.stringMatching(/2 tables.*not in the file/),
  });
});

test("an export of more than 200 matches comes in parts, which the client joins into one that verifies", async () => {
  const service = startService({ extraGames: [highCard(2)] });
  const cup = await openTournament(service, { game: "high-card", format: "swiss", rounds: 7, entrants: 58 });
  await cup.start();
  while ((await cup.read()).status === "active") {
    for (const match of await cup.running()) await cup.byStrength(match);
    await service.pass(2000);
  }
  const exportTournament = (_, { after = 0 } = {}) =>
    service.ok(cup.organiser, "GET", `${cup.path}/export?after=${after}`);
  const parts = [];
  const whole = await wholeExport({ exportTournament }, cup.id, (matches) => parts.push(matches));
  expect([...parts, whole.matches.length]).toEqual([200, 203]);
  expect(verifyTournament(Buffer.from(JSON.stringify(whole)), { games: [highCard(2)] }).verdict).toBe(
    "sound",
  );
});
