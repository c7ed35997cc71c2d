import { expect, test } from "vitest";
import { archiveRoutes } from "../../contract/routes/archive.ts";
import { voidMatch } from "../../functions/use-cases/operator/matches.ts";
import { rebuildProjections } from "../../functions/use-cases/operator/rebuild.ts";
import { expectProblem } from "../support/api.ts";
import { club } from "./club.ts";
import { highCard } from "./high-card.ts";
import { verify } from "./support.ts";

const PUBLIC = { visibility: "public" };

async function clubWithHistory() {
  const { service, ana, ben, cy, beats } = await club({ extraGames: [highCard(2)] });
  const cards = await service.startMatch({ players: [ana, cy], game: "high-card", ...PUBLIC });
  const [first, second] = [await beats(ana, ben, PUBLIC), await beats(ben, cy, PUBLIC)];
  await beats(ana, cy);
  await service.startMatch({ players: [ana, ben], ...PUBLIC });
  service.clock.now += 1;
  await cards.playToEnd();
  await service.settle();
  const page = (query = "") => service.ok(cy, "GET", `/v1/archive${query}`);
  const ids = async (query?) => (await page(query)).matches.map(({ id }) => id);
  return { service, ana, cy, page, ids, all: [cards.id, second.id, first.id] };
}

test("the archive lists ended public matches, latest first, by game and player, and a stranger can check them", async () => {
  const { service, ana, cy, page, ids, all } = await clubWithHistory();
  const [cards, second, first] = all;
  expect(await ids()).toEqual(all);
  expect(await ids("?game=bespin-brag")).toEqual([second, first]);
  expect(await ids(`?player=${ana.id}`)).toEqual([cards, first]);
  expect(await ids(`?player=${ana.id}&game=high-card`)).toEqual([cards]);
  expect(await ids("?game=chess")).toEqual([]);
  const { next } = await page("?limit=2");
  expect(await page(`?limit=2&after=${next}`)).toMatchObject({
    matches: [{ id: first, seat: null }],
    next: null,
  });
  expectProblem(
    await service.request(cy, "GET", "/v1/archive?player=Ana"),
    400,
    "invalid-request",
    /not their name/,
  );

  expect(verify(await service.ok(cy, "GET", `/v1/matches/${first}/export`)).verdict).toBe("sound");
  await service.ok(cy, "GET", `/v1/matches/${first}?at=2&as=open`);
  await voidMatch(service.ports, first, {});
  expect((await page()).matches.map(({ voided }) => voided)).toEqual([undefined, undefined, true]);
  expect(verify(await service.ok(cy, "GET", `/v1/matches/${first}/export`)).warnings.join()).toMatch(
    /out of the ratings/,
  );
});

test.each([
  ["the first sweep", (service) => service.pass(1000)],
  ["a rebuild", (service) => rebuildProjections(service.ports, [])],
])("%s brings in the matches that ended before there was an archive", async (_, mend) => {
  const { service, ana, ids, all } = await clubWithHistory();
  for await (const record of service.ports.records.all())
    if (record.partition.startsWith("archive#")) await service.ports.records.delete(record);
  expect(await ids()).toEqual([]);
  await mend(service);
  expect(await ids()).toEqual(all);
  expect(await ids(`?player=${ana.id}&game=high-card`)).toEqual([all[0]]);
});

test("a player's own data has their account, matches and talk, and no secret", async () => {
  const { service, ana, ben, cy, beats } = await club();
  const ended = await beats(ana, ben);
  for (let count = 0; count < 17; count++) await beats(ana, ben, { moves: 0 });
  const running = await service.startMatch({ players: [ana, ben, cy] });
  const say = (player, text, to?) => service.ok(player, "POST", `${running.path}/talk`, { text, to });
  await say(ana, "Good luck");
  await say(ben, "For Cy alone", [2]);
  await say(ben, "For Ana alone", [0]);
  const link = await service.ok(ana, "POST", `${ended.path}/audit-links`, {});
  await service.settle();

  const { text, body } = await service.request(ana, "GET", "/v1/me/export");
  const data = archiveRoutes.exportPersonalData.reply.parse(body);
  expect(data).toMatchObject({
    account: { id: ana.id, name: "Ana" },
    ratings: [{ won: 1 }],
    tokens: [{ current: true }],
  });
  expect(data.matches).toHaveLength(19);
  const entryOf = ({ id }) => body.matches.find(({ summary }) => summary.id === id);
  expect(verify(entryOf(ended).export).verdict).toBe("sound");
  expect(entryOf(ended).auditLinks).toMatchObject([{ id: link.id }]);
  expect(entryOf(running).export).toBeUndefined();
  expect(entryOf(running).talk.map((remark) => remark.text)).toEqual(["Good luck", "For Ana alone"]);

  const [{ seed }] = await service.ports.log.read(running.id, { from: 1, to: 1 });
  const stored = await service.ports.records.get({ partition: `player#${ana.id}`, sort: "-" });
  for (const secret of [seed, ana.token, stored.value.tokens[0].hash, link.url]) {
    expect(secret.length).toBeGreaterThan(15);
    expect(text).not.toContain(secret);
  }
});

test.each(["archive", "lobby", "me/matches", "tournaments", "games/bespin-brag/ratings"])(
  "/v1/%s refuses a cursor that it has not given",
  async (list) => {
    const { service, ana } = await club();
    expectProblem(
      await service.request(ana, "GET", `/v1/${list}?after=junk`),
      400,
      "invalid-request",
      /`next`/,
    );
  },
);
