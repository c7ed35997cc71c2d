import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { ROUTES } from "../../../contract/routes.ts";
import chess from "../../../examples/chess.ts";
import { createDynamoStore } from "../../support/dynamodb-local.ts";
import { startService } from "../../support/service.ts";
import { openTournament } from "../../tournaments/support.ts";
import { damageTo, expectShortAndPlain, forAll, wordingOf } from "./arbitraries.ts";

let service, cup, table, player;

beforeAll(async () => {
  service = startService({ extraGames: [chess] });
  cup = await openTournament(service, { game: "chess", entrants: 2, mail: true, visibility: "public" });
  await cup.start();
  await cup.playOut();
  [player] = cup.players;
  table = await service.startMatch({ game: "chess", players: cup.players, visibility: "public" });
  await service.ok(player, "POST", `${table.path}/talk`, { text: "Hello" });
  await service.settle();
});

function expectServed({ status, text, body }, { logs }) {
  expect(status, text).toBeLessThan(500);
  if (status >= 400) expectShortAndPlain(body.detail);
  expect(logs.splice(0).filter(({ level }) => level === "error")).toEqual([]);
}

// DynamoDB, unlike SQLite, refuses a key that is empty, too long or outside the range of its query.
test("any cursor or filter gets a page or a reason, on SQLite and on DynamoDB", async () => {
  const { store } = await createDynamoStore(service.ports.now);
  for await (const record of service.ports.records.all()) await store.records.put(record);
  const cloud = startService({ extraGames: [chess], ports: { ...store, log: service.ports.log } });

  const { id, game, matches } = await cup.read();
  const good = ["0", "1", "100", "00001", "open", "mine", "public", game, id, player.id, matches[0].id];
  const cursors = [
    (await service.ok(player, "GET", "/v1/me/matches?limit=1")).next,
    "2030-01-01T12:00:00.000Z",
  ];
  const value = fc.oneof(
    wordingOf([...good, ...cursors], 200),
    fc
      .tuple(fc.constantFrom("a", "é", "€", "🎲", "9"), fc.nat(1100))
      .map(([unit, count]) => unit.repeat(count)),
  );
  const request = fc.constantFrom(...Object.values(ROUTES).filter(({ query }) => query)).chain((route) => {
    const field = fc.tuple(fc.constantFrom(...Object.keys(route.query.shape)), value);
    const path = route.path
      .replace("{game}", game)
      .replace("{id}", /tournaments/.test(route.path) ? id : table.id);
    return fc
      .array(field, { minLength: 1, maxLength: 2 })
      .map((query) => `${path}?${new URLSearchParams(query)}`);
  });
  const statuses = new Set();
  await forAll([request], 250, async (path) => {
    const [local, remote] = [
      await service.request(player, "GET", path),
      await cloud.request(player, "GET", path),
    ];
    expectServed(local, service);
    expectServed(remote, cloud);
    expect(remote.status).toBe(local.status);
    statuses.add(local.status);
  });
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400]));
});

test("a damaged body is taken, or is refused and stores nothing", async () => {
  const next = await openTournament(service, { game: "chess", entrants: 2 });
  const ruled = `/v1/matches/${(await next.start()).matches[0].id}/rulings`;
  const clock = { turnSeconds: 60, onTimeout: "default" };
  const terms = { title: "Cup", game: "chess", format: "swiss", seats: 2, rounds: 3, options: {}, clock };
  const times = { quietHours: { from: "22:00", to: "07:00" }, digest: { times: ["08:00"] } };
  const [host, guest] = cup.players;
  const requests = [
    [host, "POST", "/v1/tournaments", terms],
    [
      host,
      "POST",
      `${next.path}/entries`,
      { invite: next.invite, entropy: "dice", decks: [], reserve: true },
    ],
    [next.organiser, "POST", `${next.path}/withdrawals`, { player: host.id }],
    [next.organiser, "POST", ruled, { type: "add-time", seat: 0, seconds: 60 }],
    [next.organiser, "POST", ruled, { type: "substitute", seat: 0, player: host.id }],
    [host, "POST", `${table.path}/talk`, { text: "Hello", to: [1] }],
    [guest, "POST", `${table.path}/reports`, { remark: "00001", reason: "Rude" }],
    [guest, "PUT", "/v1/me/name", { name: 'Zoë "Z" \\' }],
    [guest, "PUT", "/v1/me/preferences", { timeZone: "Europe/Berlin", ...times }],
    [guest, "POST", "/v1/me/vacation", { days: 2 }],
  ];
  const damaged = fc
    .constantFrom(...requests)
    .chain(([caller, method, path, body]) =>
      damageTo(JSON.stringify(body)).map((raw) => [caller, method, path, raw]),
    );
  const statuses = new Set();
  let stored = await service.storedRecords();
  await forAll([damaged], 250, async ([caller, method, path, raw]) => {
    const reply = await service.request(caller, method, path, undefined, { raw });
    await service.settle();
    expectServed(reply, service);
    statuses.add(reply.status);
    const before = stored;
    stored = await service.storedRecords();
    if (reply.status >= 400) expect(stored === before, `${path} ${raw} ${reply.text}`).toBe(true);
  });
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400]));
});
