import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { verifyTournament } from "../../contract/audit/verify-tournament.ts";
import { BUILT_IN_GAMES } from "../../domain/games/built-in.ts";
import { TOURNAMENT_LIMITS } from "../../domain/tournament/tournament.ts";
import chess from "../../examples/chess.ts";
import diplomacy from "../../examples/diplomacy/game.ts";
import sealedBid from "../../examples/sealed-bid.ts";
import whist from "../../examples/whist.ts";
import { deckLists, entries } from "../../functions/use-cases/matches/tournaments.ts";
import { backUp, importFile } from "../../local/operator/data.ts";
import { folderService, foundClub, scratchFile } from "../operations/club.ts";
import { expectProblem } from "../support/api.ts";
import { scratchFolder } from "../support/server-process.ts";
import { DAY, SECOND, startService } from "../support/service.ts";
import { openTournament } from "./support.ts";

const extraGames = [chess, diplomacy, sealedBid, whist];

async function expectSound(service, cup) {
  const { text } = await service.request(cup.organiser, "GET", `${cup.path}/export`);
  const { verdict, summary } = verifyTournament(Buffer.from(text), {
    games: [...BUILT_IN_GAMES, ...extraGames],
  });
  expect(verdict, summary).toBe("sound");
}

test("a drawn final of chess is played again with the colours changed", async () => {
  const service = startService({ extraGames });
  const cup = await openTournament(service, { game: "chess", format: "knockout", entrants: 2 });
  await cup.start();
  const { matches, standings } = await cup.playOut(async (match) => {
    if (match.replay) return cup.byStrength(match);
    for (const player of cup.players) await service.ok(player, "POST", `/v1/matches/${match.id}/draw`, {});
  });
  expect(matches).toMatchObject([
    { places: [1, 1] },
    { replay: 1, players: matches[0].players.toReversed() },
  ]);
  expect(standings.map(({ player, place, points }) => [player, place, points])).toEqual([
    [cup.players[0].id, 1, 1.5],
    [cup.players[1].id, 2, 0.5],
  ]);
  await expectSound(service, cup);
});

test("a Swiss of Diplomacy gives each entrant another power in its second round", async () => {
  const service = startService({ extraGames });
  const settings = { game: "diplomacy", format: "swiss", seats: 7, entrants: 7, rounds: 2 };
  const cup = await openTournament(service, settings);
  await cup.start();
  const { matches, standings } = await cup.playOut();
  const [first, second] = matches.map(({ players }) => players);
  expect(first.filter((player, seat) => second[seat] === player)).toEqual([]);
  expect(standings[0]).toMatchObject({ player: cup.players[0].id, points: 2 });
  await expectSound(service, cup);
});

test("sealed bids at tables of three: added time is for all who have yet to bid, and a substitute can bid", async () => {
  const service = startService({ extraGames });
  const cup = await openTournament(service, {
    game: "sealed-bid",
    format: "swiss",
    seats: 3,
    entrants: 3,
    rounds: 1,
  });
  const reserve = await service.signUp();
  await service.ok(reserve, "POST", `${cup.path}/entries`, { invite: cup.invite, reserve: true });
  const [{ id, players }] = (await cup.start()).matches;
  async function bid(player, text) {
    const { decision } = await service.read(player, id);
    await service.ok(player, "POST", `/v1/matches/${id}/actions`, { decision: decision.id, text });
  }
  const rule = (ruling) => service.ok(cup.organiser, "POST", `/v1/matches/${id}/rulings`, ruling);

  await bid(cup.playerOf(players[0]), "777,123");
  const later = await rule({ type: "add-time", seat: 1, seconds: 86_400 });
  expect(later.deadlines.map(({ at }) => Date.parse(at) - service.clock.now)).toEqual([4 * DAY, 4 * DAY]);
  const events = await service.request(cup.organiser, "GET", `/v1/matches/${id}/events`);
  expect(JSON.stringify(later) + events.text).not.toMatch(/777,?123/);
  await rule({ type: "substitute", seat: 2, player: reserve.id });
  await bid(reserve, "900000");
  await bid(cup.playerOf(players[1]), "5");

  const { standings } = await cup.playOut();
  expect(standings.map(({ player, points }) => [players.indexOf(player), points])).toEqual([
    [2, 1],
    [0, 0.5],
    [1, 0],
  ]);
  await expectSound(service, cup);
});

test("a round robin of whist gives each of four players every partner", async () => {
  const service = startService({ extraGames });
  const cup = await openTournament(service, { game: "whist", seats: 4 });
  await cup.start();
  const [loser] = cup.players;
  const { matches, standings } = await cup.playOut(({ id }) =>
    service.ok(loser, "POST", `/v1/matches/${id}/resignation`, {}),
  );
  expect(new Set(matches.map(({ players }) => players[(players.indexOf(loser.id) + 2) % 4])).size).toBe(3);
  expect(standings.map(({ points }) => points)).toEqual([2, 2, 2, 0]);
  await expectSound(service, cup);
});

test("a tournament that is restored from a backup goes on, and tells nobody twice", async () => {
  const { service } = await foundClub();
  const cup = await openTournament(service, { format: "knockout", mail: true });
  const [first] = (await cup.start()).matches;
  await service.settle();
  await cup.byStrength(first);
  const [file, data] = [scratchFile(), scratchFolder()];
  await backUp(service, file);
  await importFile({ data }, file);

  const copy = folderService(data);
  const read = () => copy.ok(cup.organiser, "GET", cup.path);
  for (const index of [1, 2]) {
    await copy.pass(SECOND);
    const { id } = (await read()).matches[index];
    await copy.ok(cup.organiser, "POST", `/v1/matches/${id}/rulings`, { type: "forfeit", seat: 0 });
  }
  await copy.pass(SECOND);
  expect((await read()).status).toBe("finished");
  const rounds = copy.mails.filter(({ headers }) => headers["X-Turnpost-Kind"] === "round");
  expect(rounds.map(({ subject }) => subject)).toEqual(
    Array(2).fill('Tournament "Winter League" has begun round 2'),
  );
  await expectSound(copy, cup);
});

test("a digest carries the news of a round", async () => {
  const service = startService();
  const cup = await openTournament(service, { entrants: 2, mail: true });
  await service.ok(cup.players[0], "PUT", "/v1/me/preferences", { digest: { times: ["18:00"] } });
  await cup.start();
  await service.pass(DAY / 4);
  expect(service.mailsTo(cup.players[0], "round")).toEqual([]);
  expect(service.mailsTo(cup.players[0], "digest")[0].text).toContain("has begun round 1");
});

test("the largest field takes no further entry, and each of its records is far inside an item's 400 KB", async () => {
  const service = startService();
  const cup = await openTournament(service, { game: "swccg", format: "swiss", entrants: 1 });
  const entry = await entries.get(service.ports, [cup.id, cup.players[0].id]);
  expect(await deckLists.get(service.ports, entry.decks)).toHaveLength(2);
  const others = range(1, TOURNAMENT_LIMITS.entrants).map((number) => `p${String(number).padStart(16, "0")}`);
  await Promise.all(
    others.map((player) => entries.create(service.ports, [cup.id, player], { ...entry, player })),
  );
  const late = await service.request(await service.signUp(), "POST", `${cup.path}/entries`, {
    invite: cup.invite,
  });
  expectProblem(late, 409, "tournament-full", /1,024/);

  expect(await cup.start()).toMatchObject({ round: 1, rounds: 10, matches: { length: 1 } });
  const sizes = JSON.parse(await service.storedRecords()).map(({ value }) => JSON.stringify(value).length);
  expect(Math.max(...sizes)).toBeLessThan(250_000);
});
