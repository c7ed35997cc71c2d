import { range } from "es-toolkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { startRoundsEvenly } from "../../functions/deadlines/handler.ts";
import { setSuspended } from "../../functions/use-cases/operator/players.ts";
import { Unavailable } from "../../functions/use-cases/ports/store.ts";
import { expectProblem } from "../support/api.ts";
import { DAY, SECOND, startService } from "../support/service.ts";
import { openTournament } from "./support.ts";

async function matchIds({ ports }) {
  const ids = [];
  for await (const id of ports.log.matchIds()) ids.push(id);
  return ids.sort();
}

test.each([
  ["round-robin", 5, 10, 4],
  ["swiss", 5, 6, 3],
  ["knockout", 4, 3, 2],
])("a %s of %i runs by itself to its standings", async (format, entrants, matches, points) => {
  const service = startService();
  const cup = await openTournament(service, { format, entrants, mail: true });
  expect(await cup.start()).toMatchObject({ status: "active", round: 1, seedHash: cup.seedHash });
  const end = await cup.playOut();

  expect(end.standings[0]).toMatchObject({ player: cup.players[0].id, place: 1, points });
  expect(end.matches.map(({ id }) => id).sort()).toEqual(await matchIds(service));
  expect(end.matches).toHaveLength(matches);
  expect(end.clock).toEqual({ turnSeconds: 3 * 86_400, onTimeout: "resign" });
  expect(service.mailsTo(cup.players[0], "round")).toHaveLength(end.round);
  for (const player of cup.players) expect(service.mailsTo(player, "standings")).toHaveLength(1);
  expect(service.mailsTo(cup.players[0], "standings")[0].text).toContain(`Your place is 1 of ${entrants}`);
  expect(service.logs.filter(({ level }) => level === "error")).toEqual([]);
  expect(await service.ports.records.listIndex("tournaments-due", { limit: 9 })).toEqual([]);
});

test("only those whom it concerns can see, enter, start and withdraw", async () => {
  const service = startService();
  const { request, ok, signUp } = service;
  const { path, invite, players, organiser, start } = await openTournament(service, { entrants: 1 });
  const [stranger, late] = [await signUp(), await signUp()];
  expectProblem(await request(stranger, "GET", path), 404, "not-found");
  expectProblem(await request(stranger, "POST", `${path}/entries`, { invite: "wrong" }), 404, "not-found");
  expectProblem(
    await request(organiser, "POST", `${path}/start`, {}),
    409,
    "too-few-entrants",
    /1 more entrant/,
  );
  expect((await ok(stranger, "POST", `${path}/entries`, { invite })).invite).toBeUndefined();
  expectProblem(await request(players[0], "POST", `${path}/start`, {}), 403, "not-the-organiser");
  expectProblem(
    await request(stranger, "POST", `${path}/withdrawals`, { player: players[0].id }),
    403,
    "not-the-organiser",
  );
  expectProblem(
    await request(organiser, "POST", `${path}/withdrawals`, { player: late.id }),
    404,
    "not-found",
  );
  await start();
  expectProblem(await request(late, "POST", `${path}/entries`, { invite }), 409, "tournament-started");
  expectProblem(await request(organiser, "GET", `${path}/export`), 409, "tournament-not-over");
  expect((await ok(stranger, "GET", "/v1/tournaments")).tournaments).toMatchObject([
    { title: "Winter League" },
  ]);
  expect((await ok(late, "GET", "/v1/tournaments?scope=public")).tournaments).toEqual([]);
});

test("a repeated creation makes one tournament, and a repeated entry does not undo a withdrawal", async () => {
  const { ok, signUp } = startService();
  const player = await signUp();
  const body = { title: "Open", game: "bespin-brag", format: "swiss", seats: 2, visibility: "public" };
  const created = await ok(player, "POST", "/v1/tournaments", body, { key: "a" });
  expect(await ok(player, "POST", "/v1/tournaments", body, { key: "a" })).toEqual(created);
  const path = `/v1/tournaments/${created.id}`;
  expect((await ok(player, "POST", `${path}/entries`, {}, { key: "b" })).entrants).toHaveLength(1);
  await ok(player, "POST", `${path}/withdrawals`, { player: player.id });
  expect((await ok(player, "POST", `${path}/entries`, {}, { key: "b" })).entrants).toEqual([]);
});

test("entries that race the start are in exactly if they were told so", async () => {
  const service = startService();
  const cup = await openTournament(service, { entrants: 2, format: "swiss" });
  const others = await Promise.all(range(40).map(() => service.signUp()));
  const enter = (player) => service.request(player, "POST", `${cup.path}/entries`, { invite: cup.invite });
  const early = others.slice(0, 20).map(enter);
  await early[0];
  const [replies] = await Promise.all([Promise.all([...early, ...others.slice(20).map(enter)]), cup.start()]);
  const told = others.filter((_, index) => replies[index].status === 200);
  expect((await cup.read()).entrants.map(({ id }) => id).sort()).toEqual(
    [...cup.players, ...told].map(({ id }) => id).sort(),
  );
});

test("Light meets Dark, each with the deck that they brought, and sides alternate", async () => {
  const service = startService();
  const { games } = await service.ok(undefined, "GET", "/v1/games");
  const names = games.find(({ id }) => id === "swccg").decks.map(({ name }) => name);
  const [light, dark] = ["light", "dark"].map((side) => names.findLast((name) => name.startsWith(side)));
  const entry = (index) => ({ decks: [[dark, light], [dark], []][index] });
  const cup = await openTournament(service, { game: "swccg", entrants: 3, entry });
  const twice = await service.request(cup.players[0], "POST", `${cup.path}/entries`, {
    decks: [light, light],
  });
  expectProblem(twice, 422, "illegal-deck", /Deck 2 is for the same side/);
  await cup.start();
  await cup.playOut();

  const { matches } = await service.ok(cup.organiser, "GET", `${cup.path}/export`);
  const seated = matches.flatMap(({ commits }) => commits[0].command.tournament.entrants);
  const deckOf = (index, side) =>
    seated.find(({ player, deck }) => player === cup.players[index].id && deck.side === side).deck;
  expect(seated.map(({ deck }) => deck.side)).toEqual(range(3).flatMap(() => ["light", "dark"]));
  expect(deckOf(0, "dark")).toEqual(deckOf(1, "dark"));
  expect(deckOf(0, "dark")).not.toEqual(deckOf(2, "dark"));
  expect(deckOf(1, "light")).toEqual(deckOf(2, "light"));
  expect(deckOf(0, "light")).not.toEqual(deckOf(2, "light"));
});

test.each(["player", "organiser"])(
  "T4: a withdrawal by the %s forfeits, and the next round starts",
  async (who) => {
    const service = startService();
    const cup = await openTournament(service);
    const [leaver] = cup.players;
    await cup.start();
    await service.ok(who === "player" ? leaver : cup.organiser, "POST", `${cup.path}/withdrawals`, {
      player: leaver.id,
    });
    const end = await cup.playOut();

    const theirs = end.matches.filter(({ players }) => players.includes(leaver.id));
    expect(theirs).toMatchObject([{ round: 1, status: "finished", forfeited: [leaver.id] }]);
    expect(end.walkovers).toMatchObject([2, 3].map((round) => ({ round, forfeited: [leaver.id] })));
    expect(end.entrants.find(({ id }) => id === leaver.id).withdrawn).toBe(who);
    expect(end.standings.map(({ points }) => points)).toEqual([3, 2, 1, 0]);
  },
);

test("T4, T5: a silent player is withdrawn after two timeouts, but not one whose opponents resign first", async () => {
  const service = startService();
  const cup = await openTournament(service, { entrants: 6 });
  const [lucky, silent] = [cup.players[0], cup.players[5]];
  await cup.start();
  const end = await cup.playOut(async (match) => {
    if (!match.players.includes(silent.id)) return cup.byStrength(match);
    const table = service.tableOf(match.id, match.players.map(cup.playerOf));
    while ((await table.onTurn()).player !== silent) await table.step();
    for (const other of await cup.running()) if (other.id !== match.id) await cup.byStrength(other);
    await service.pass(3 * DAY + SECOND);
  });

  expect(
    end.matches.filter(({ players }) => players.includes(silent.id)).map(({ forfeited }) => forfeited),
  ).toEqual([[silent.id], [silent.id]]);
  expect(end.entrants.filter(({ withdrawn }) => withdrawn)).toMatchObject([
    { id: silent.id, withdrawn: "absence" },
  ]);
  expect(end.standings[0]).toMatchObject({ player: lucky.id, points: 5 });
});

test("T6: each match exists once, and each entrant is told once, wherever the server dies", async () => {
  for (let [fatal, isSurvived] = [1, false]; !isSurvived; fatal++) {
    let writes = -Infinity;
    /** The write is made, and then nothing more is until the restart. */
    const dying =
      (write) =>
      async (...given) => {
        if (++writes > fatal) throw new Unavailable("dead");
        const done = await write(...given);
        if (writes === fatal) throw new Unavailable("dead");
        return done;
      };
    const over = (port, name) =>
      Object.assign(Object.create(null), methodsOf(port), { [name]: dying(port[name].bind(port)) });
    const service = startService({
      ports: ({ log, records, notices }) => ({
        log: over(log, "append"),
        records: over(records, "put"),
        notices: over(notices, "send"),
      }),
    });
    const cup = await openTournament(service, { format: "knockout", mail: true });
    writes = 0;
    await service.request(cup.organiser, "POST", `${cup.path}/start`, {});
    isSurvived = writes < fatal;
    writes = -Infinity;
    service.ports.memory.clear();

    await service.pass(SECOND);
    const { matches } = await cup.read();
    expect(matches, `write ${fatal}`).toHaveLength(2);
    expect(await matchIds(service)).toEqual(matches.map(({ id }) => id).sort());
    for (const player of cup.players) expect(service.mailsTo(player, "round")).toHaveLength(1);
    if (isSurvived) expect(fatal).toBeGreaterThan(8);
  }
});

function methodsOf(port) {
  const names = [...Object.getOwnPropertyNames(Object.getPrototypeOf(port)), ...Object.keys(port)];
  return Object.fromEntries(
    names.filter((name) => typeof port[name] === "function").map((name) => [name, port[name].bind(port)]),
  );
}

test("a large round starts one match after each pause, and lists only the matches that exist", async () => {
  const service = startService();
  const cup = await openTournament(service, { entrants: 34, format: "swiss" });
  expect((await cup.start()).matches).toHaveLength(1);
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  let isDone = false;
  const starting = startRoundsEvenly(service.ports, () => false).finally(() => (isDone = true));
  const counts = [];
  while (!isDone) {
    await new Promise(setImmediate);
    if (vi.getTimerCount() === 0) continue;
    counts.push((await cup.read()).matches.length);
    expect(await matchIds(service)).toHaveLength(counts.at(-1));
    vi.advanceTimersByTime(100);
  }
  await starting;
  expect(counts).toEqual(range(2, 17));
  expect(await matchIds(service)).toHaveLength(17);
});

test("a tournament that is called off starts no further match, and its entrants are told", async () => {
  const service = startService();
  const cup = await openTournament(service, { mail: true });
  await cup.start();
  await service.ok(cup.organiser, "POST", `${cup.path}/cancellation`, {});
  for (const match of await cup.running()) await cup.byStrength(match);
  await service.pass(SECOND);
  expect(await cup.read()).toMatchObject({ status: "finished", cancelled: true, round: 1 });
  expect(await matchIds(service)).toHaveLength(2);
  expect(service.mailsTo(cup.players[0], "tournament-off")).toHaveLength(1);
});

test("erasing an entrant withdraws them, and erasing the organiser removes the title", async () => {
  const service = startService();
  const cup = await openTournament(service);
  await cup.start();
  for (const leaver of [cup.players[3], cup.organiser]) await service.ok(leaver, "DELETE", "/v1/me");
  await service.pass(SECOND);
  expect(await service.storedRecords()).not.toMatch(/Winter League|Entrant 3/);
  const { entrants, status } = await service.ok(cup.players[0], "GET", cup.path);
  expect(status).toBe("active");
  expect(entrants.filter(({ withdrawn }) => withdrawn)).toEqual([
    { id: cup.players[3].id, name: "Deleted player", withdrawn: "player" },
  ]);
});

test("a result that comes in while the server's clock is a year ahead does not hold up the next round", async () => {
  const service = startService();
  const cup = await openTournament(service, { entrants: 2 });
  const [match] = (await cup.start()).matches;
  await service.settle();
  await cup.byStrength(match);
  service.clock.now += 365 * DAY;
  await service.settle();
  service.clock.now -= 365 * DAY;
  await service.pass(SECOND);
  expect((await cup.read()).status).toBe("finished");
});

test("an open tournament is hidden from a player whom its organiser has blocked, and while they are suspended", async () => {
  const service = startService();
  const cup = await openTournament(service, { entrants: 0, visibility: "public" });
  const [pest, other] = [await service.signUp(), await service.signUp()];
  const listed = async (player) =>
    (await service.ok(player, "GET", "/v1/tournaments?scope=public")).tournaments.length;
  await service.ok(cup.organiser, "POST", `/v1/players/${pest.id}/block`, {});
  expectProblem(await service.request(pest, "POST", `${cup.path}/entries`, {}), 404, "not-found");
  expect([await listed(pest), await listed(other)]).toEqual([0, 1]);
  await setSuspended(service.ports, cup.organiser.id, true);
  expect(await listed(other)).toBe(0);
});
