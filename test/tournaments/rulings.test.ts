import { expect, test } from "vitest";
import { expectProblem } from "../support/api.ts";
import { DAY, SECOND, startService } from "../support/service.ts";
import { openTournament } from "./support.ts";

async function finalTable() {
  const service = startService();
  const cup = await openTournament(service, { entrants: 2, format: "knockout" });
  const [match] = (await cup.start()).matches;
  const table = service.tableOf(match.id, match.players.map(cup.playerOf));
  const rule = (ruling, by = cup.organiser, extras?) =>
    service.request(by, "POST", `${table.path}/rulings`, ruling, extras);
  const told = async (player) => (await table.events(player)).map(({ text }) => text);
  return { service, cup, table, rule, told, turn: await table.onTurn() };
}

test("the organiser watches a private match as a spectator, and nobody else may rule", async () => {
  const { service, cup, table, rule, turn } = await finalTable();
  const seen = await service.read(cup.organiser, table.id);
  expect(seen).toMatchObject({ seat: null, decision: null, view: { hand: [] }, tournament: { id: cup.id } });
  expect(await service.read(turn.player, table.id, "?as=spectator")).toMatchObject({ view: seen.view });
  for (const path of ["?as=0", "?as=open", "/events?as=1", "/export"])
    expectProblem(await service.request(cup.organiser, "GET", table.path + path), 409, "match-not-over");
  expectProblem(await rule({ type: "void" }, turn.player), 403, "not-the-organiser");
  expectProblem(await rule({ type: "void" }, await service.signUp()), 404, "not-found");
  const friendly = await service.startMatch();
  expectProblem(
    await service.request(friendly.players[0], "POST", `${friendly.path}/rulings`, { type: "void" }),
    403,
    "not-the-organiser",
  );
});

test("added time moves the deadline, once for a repeated request", async () => {
  const { service, table, rule, told, turn, cup } = await finalTable();
  const ruling = { type: "add-time", seat: turn.seat, seconds: 2 * 86_400 };
  await rule(ruling, cup.organiser, { key: "k" });
  const { body } = await rule(ruling, cup.organiser, { key: "k" });
  expect(Date.parse(body.deadlines[0].at) - Date.parse(turn.match.deadlines[0].at)).toBe(2 * DAY);
  expect(await told(turn.player)).toContain("The organiser gave you 2 days more for this decision.");
  expectProblem(await rule({ ...ruling, seat: 1 - turn.seat }), 409, "decision-not-open");
  expectProblem(await rule({ ...ruling, seat: 2 }), 400, "invalid-setup");
  await service.pass(4 * DAY);
  expect((await service.read(turn.player, table.id)).status).toBe("active");
  await service.pass(DAY + SECOND);
  expect((await service.read(turn.player, table.id)).status).toBe("finished");
});

test("a forfeit is marked as the organiser's, and decides the match", async () => {
  const { cup, table, rule, told } = await finalTable();
  await rule({ type: "forfeit", seat: 0 });
  expect(await told(table.players[0])).toContain("The organiser ruled that you forfeited the match.");
  const end = await cup.playOut(() => undefined);
  expect(end.matches).toMatchObject([{ forfeited: [table.players[0].id], places: [2, 1] }]);
});

test.each([
  ["a resignation", 1],
  ["a forfeit", 0],
  ["a withdrawal by the organiser", 0],
])("after both have moved, %s leaves %i rated result", async (ending, results) => {
  const { service, cup, table, rule } = await finalTable();
  for (const moved = new Set(); moved.size < 2;) {
    const { player, match } = await table.onTurn();
    await service.act(player, table.id, match.decision.id, match.decision.default);
    moved.add(player.id);
  }
  const [loser, winner] = table.players;
  if (ending === "a resignation") await service.ok(loser, "POST", `${table.path}/resignation`, {});
  else if (ending === "a forfeit") await rule({ type: "forfeit", seat: 0 });
  else await service.ok(cup.organiser, "POST", `${cup.path}/withdrawals`, { player: loser.id });
  expect((await cup.playOut(() => undefined)).standings[0].player).toBe(winner.id);
  expect((await service.ok(winner, "GET", `/v1/players/${winner.id}/ratings`)).ratings).toHaveLength(results);
});

test("a void match is played again", async () => {
  const { cup, table, rule, told } = await finalTable();
  expect((await rule({ type: "void" })).body).toMatchObject({ status: "abandoned", abandonment: "void" });
  expect(await told(table.players[1])).toContain("The organiser declared the match void.");
  const { matches } = await cup.playOut();
  expect(matches).toMatchObject([
    { void: true },
    { round: 1, replay: 1, status: "finished", players: matches[0].players.toReversed() },
  ]);
});

test("a replaced player is told once, and the pairings show who plays for them", async () => {
  const service = startService();
  const cup = await openTournament(service, { entrants: 2, mail: true });
  const [match] = (await cup.start()).matches;
  const reserve = await service.signUp("Lobot");
  await service.ok(reserve, "POST", `${cup.path}/entries`, { invite: cup.invite, reserve: true });
  const ruling = { type: "substitute", seat: 0, player: reserve.id };
  for (let tries = 0; tries < 2; tries++)
    await service.ok(cup.organiser, "POST", `/v1/matches/${match.id}/rulings`, ruling, { key: "k" });
  await service.settle();
  const told = match.players.map((id) => service.mailsTo(cup.playerOf(id), "replaced"));
  expect(told).toMatchObject([[{ text: expect.stringMatching(/Lobot\s+plays\s+the\s+rest/) }], []]);
  expect((await cup.read()).matches).toMatchObject([
    { players: match.players, substitutes: [{ seat: 0, id: reserve.id, name: "Lobot" }] },
  ]);
});

test("the lobby names the substitute in a public match", async () => {
  const service = startService();
  const cup = await openTournament(service, { entrants: 2, visibility: "public" });
  const [{ id }] = (await cup.start()).matches;
  const reserve = await service.signUp("Lobot");
  await service.ok(reserve, "POST", `${cup.path}/entries`, { reserve: true });
  await service.settle();
  await service.ok(cup.organiser, "POST", `/v1/matches/${id}/rulings`, {
    type: "substitute",
    seat: 0,
    player: reserve.id,
  });
  await service.settle();
  const { matches } = await service.ok(reserve, "GET", "/v1/lobby?status=active");
  expect(matches).toMatchObject([{ players: [{ name: "Lobot" }, {}] }]);
});

test("a reserve takes over a seat with its hand and a full clock, and plays for its entrant", async () => {
  const { service, cup, table, rule, told, turn } = await finalTable();
  const reserve = await service.signUp("Lobot", { mail: true });
  const other = table.players[1 - turn.seat];
  const seat = (player) => rule({ type: "substitute", seat: turn.seat, player: player.id });
  expectProblem(await seat(reserve), 422, "not-a-reserve");
  for (const player of [reserve, cup.organiser, other])
    await service.ok(player, "POST", `${cup.path}/entries`, { invite: cup.invite, reserve: true });
  expectProblem(await seat(cup.organiser), 409, "already-seated", /organiser cannot/);
  expectProblem(await seat(other), 409, "already-seated");
  await service.pass(DAY);
  expect((await seat(reserve)).status).toBe(200);
  await service.ok(cup.organiser, "POST", `${cup.path}/withdrawals`, { player: turn.player.id });
  await service.pass(SECOND);

  const taken = await service.read(reserve, table.id);
  expect(taken).toMatchObject({ status: "active", seat: turn.seat, view: { hand: turn.match.view.hand } });
  expect(Date.parse(taken.deadlines[0].at) - Date.parse(turn.match.deadlines[0].at)).toBe(DAY);
  expect(service.mailsTo(reserve, "turn")).toHaveLength(1);
  expect(await told(other)).toContain("The organiser seated Lobot as a substitute.");
  expectProblem(await service.request(turn.player, "GET", table.path), 404, "not-found");
  expect((await service.ok(turn.player, "GET", "/v1/me/matches")).matches).toEqual([]);
  expect((await service.act(reserve, table.id, taken.decision.id, taken.decision.default)).status).toBe(200);

  const end = await cup.playOut(() => service.ok(other, "POST", `${table.path}/resignation`, {}));
  expect(end.standings[0]).toMatchObject({ player: turn.player.id, points: 1 });
  expect((await service.ok(other, "GET", `${table.path}/verification`)).verdict).toBe("sound");
});

test("the organiser sees an ended match's cards only once the private tournament has ended", async () => {
  const service = startService();
  const [organiser, ...players] = await Promise.all([1, 2, 3, 4].map(() => service.signUp()));
  const terms = { title: "Cup", game: "bespin-brag", format: "round-robin", seats: 2 };
  const { id, invite } = await service.ok(organiser, "POST", "/v1/tournaments", terms);
  const path = `/v1/tournaments/${id}`;
  for (const player of players) await service.ok(player, "POST", `${path}/entries`, { invite });
  await service.ok(organiser, "POST", `${path}/start`);

  async function resignNextMatch() {
    await service.pass(1000);
    const match = (await service.ok(organiser, "GET", path)).matches.find(
      ({ status }) => status === "active",
    );
    const loser = players.find((player) => player.id === match.players[0]);
    await service.ok(loser, "POST", `/v1/matches/${match.id}/resignation`);
    return match.id;
  }
  const first = await resignNextMatch();
  const look = (suffix) => service.request(organiser, "GET", `/v1/matches/${first}${suffix}`);
  const secrets = ["?as=0", "?as=open", "/events?as=1", "/export"];
  for (const suffix of secrets) expectProblem(await look(suffix), 409, "tournament-not-over");

  await resignNextMatch();
  await resignNextMatch();
  await service.pass(1000);
  for (const suffix of secrets) expect((await look(suffix)).status).toBe(200);
});
