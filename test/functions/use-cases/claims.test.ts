import { expect, test } from "vitest";
import { everyoneMoves } from "../../audit/club.ts";
import { exportOf, forged, verify } from "../../audit/support.ts";
import { mailTable } from "../../mail/by-mail.ts";
import sealedBid from "../../../examples/sealed-bid.ts";
import { expectProblem } from "../../support/api.ts";
import { DAY, HOUR, startService } from "../../support/service.ts";

async function walkedAway({ seats = 2, site = {}, settings = {} } = {}) {
  const post = { isDown: false };
  const delivery = ({ mailer }) => ({
    mailer: {
      send: (mail) => (post.isDown ? Promise.reject(new Error("The relay is down.")) : mailer.send(mail)),
    },
  });
  const service = startService({ site, delivery });
  const players = [];
  for (const name of ["Ana", "Ben", "Cy"].slice(0, seats))
    players.push(await service.signUp(name, { mail: true }));
  const table = await service.startMatch({ players, ...settings });
  await everyoneMoves(table);
  const { player: absent, seat } = await table.onTurn();
  const waiting = players.find((player) => player !== absent);
  const claim = (player = waiting, options?) =>
    service.request(player, "POST", `${table.path}/claim`, {}, options);
  async function days(count) {
    for (let day = 0; day < count; day++) await service.pass(DAY);
  }
  return { service, table, post, absent, seat, waiting, claim, days };
}

test("after three reminders and 14 days the other player wins, and the result counts and verifies", async () => {
  const { service, table, absent, seat, waiting, claim, days } = await walkedAway();
  expect(Date.parse((await service.read(waiting, table.id)).claimableFrom)).toBe(
    service.clock.now + 14 * DAY,
  );
  expect((await service.read(absent, table.id)).claimableFrom).toBeUndefined();
  await days(13);
  expectProblem(await claim(), 409, "cannot-claim", /has 14 days.*You can claim the win in (1 day|24 hours)/);
  const reminders = service.mailsTo(absent, "reminder").map(({ text }) => text.replace(/\s+/g, " "));
  expect(reminders.map((text) => /last reminder.*2 more days/.test(text))).toEqual([false, false, true]);
  expect(reminders[0]).toContain("can claim the win");
  await days(1);
  expectProblem(await claim(absent), 409, "cannot-claim", /only while you are waiting/);
  expectProblem(await claim(await service.signUp("Dee")), 404, "not-found");

  const { body } = await claim(waiting, { key: "once" });
  expect(body.result.ranking).toContainEqual(expect.objectContaining({ seat, place: 2 }));
  expect((await claim(waiting, { key: "once" })).body.version).toBe(body.version);
  await service.settle();
  expect(service.mailsTo(absent, "result")[0].text).toMatch(/claimed the win from you/);
  expect((await service.ok(absent, "GET", `/v1/players/${waiting.id}`)).ratings).toMatchObject([{ won: 1 }]);

  const exported = await exportOf(service, table);
  expect(verify(exported).verdict).toBe("sound");
  const early = await forged(exported, ({ commits }) => (commits.at(-1).at = commits.at(-2).at));
  expect(verify(early).verdict).toBe("unsound");
});

test("at a larger table the others play on, and a match with a clock takes no claim", async () => {
  const { seat, claim, days } = await walkedAway({ seats: 3 });
  await days(14);
  const { body } = await claim();
  expect([body.status, body.players[seat].resigned]).toEqual(["active", true]);

  const timed = await walkedAway({ settings: { clock: { turnSeconds: 30 * 86_400, onTimeout: "resign" } } });
  await timed.days(15);
  expectProblem(await timed.claim(), 409, "cannot-claim", /has a clock/);
});

test("a vacation does not count", async () => {
  const { service, absent, claim, days } = await walkedAway();
  await days(2);
  await service.ok(absent, "POST", "/v1/me/vacation", { days: 10 });
  await days(23);
  expectProblem(await claim(), 409, "cannot-claim");
  await days(1);
  expect((await claim()).status).toBe(200);
});

test("nor do the days on which the service was down", async () => {
  const { service, claim, days } = await walkedAway({ site: { outageAfterSeconds: 1.5 * 86_400 } });
  await days(4);
  await service.pass(2 * DAY);
  await service.pass(HOUR);
  await service.pass(23 * HOUR);
  await days(8);
  expectProblem(await claim(), 409, "cannot-claim");
  await days(1);
  await service.pass(HOUR);
  expect((await claim()).status).toBe(200);
});

test("nor those on which a reminder could not be mailed", async () => {
  const { service, post, absent, claim, days } = await walkedAway();
  await days(11);
  post.isDown = true;
  await days(4);
  expectProblem(await claim(), 409, "cannot-claim", /last reminder has not gone out/);
  post.isDown = false;
  await days(1);
  expect(service.mailsTo(absent, "reminder")).toHaveLength(3);
  expectProblem(await claim(), 409, "cannot-claim");
  await days(1);
  expect((await claim()).status).toBe(200);
});

test("a reply to the last turn mail claims the win, or is told when it can", async () => {
  const { service, ann, reply, latest, state } = await mailTable();
  const mail = latest(ann, "turn");
  await reply(mail, "1");
  expect((await reply(mail, "claim win"))[0].text).toMatch(/Bob has 14 days to move.* in 14 days/);
  for (let day = 0; day < 14; day++) await service.pass(DAY);
  await reply(mail, "I claim the win!");
  expect((await state()).result.ranking[0]).toMatchObject({ seat: 0, place: 1 });
});

test("in a sealed phase, one who has answered claims from all who have not", async () => {
  const service = startService({ extraGames: [sealedBid] });
  const { id, path, players } = await service.startMatch({ game: "sealed-bid", players: 3 });
  const { decision } = await service.read(players[0], id);
  await service.ok(players[0], "POST", `${path}/actions`, { decision: decision.id, text: "5" });
  await service.pass(14 * DAY);
  expectProblem(await service.request(players[1], "POST", `${path}/claim`, {}), 409, "cannot-claim");
  const { result } = await service.ok(players[0], "POST", `${path}/claim`, {});
  expect(result.ranking.filter(({ place }) => place === 1)).toMatchObject([{ seat: 0 }]);
});
