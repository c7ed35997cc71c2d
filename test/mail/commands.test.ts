import { expect, test } from "vitest";
import { readReceipts } from "../../contract/audit/read-receipts.ts";
import { digest } from "../../domain/engine/digest.ts";
import { kindOf, mailTable, rawReply } from "./by-mail.ts";

const DAILY = { clock: { turnSeconds: 86_400, onTimeout: "default" } };

test("help lists the commands and the game's own orders", async () => {
  const { ann, reply, latest } = await mailTable();
  const [help] = await reply(latest(ann), "help");
  expect(help.text).toMatch(
    /"take back"[^]*"order keep-stepping" leaves a standing order\. Step on every turn\./,
  );
});

test("resigning takes a confirmation", async () => {
  const { ann, reply, latest, state } = await mailTable();
  const [warning] = await reply(latest(ann), "resign");
  await reply(warning, "");
  expect((await state()).status).toBe("active");
  expect((await reply(warning, "confirm resign")).map(kindOf)).toEqual(["result"]);
  expect((await state()).result.ranking[0].seat).toBe(1);
});

test("whoever holds a forwarded turn mail cannot resign with it, even once a confirmation is out", async () => {
  const { ann, reply, latest, state } = await mailTable();
  const forwarded = latest(ann);
  for (const text of ["confirm resign", "resign", "confirm resign"]) {
    const [answer] = await reply(forwarded, text);
    expect(answer.text).toMatch(/Nothing has changed yet.*came from "alias@example.net"/);
    expect(answer.replyTo).not.toBe(forwarded.replyTo);
  }
  expect((await state()).status).toBe("active");
  await reply(latest(ann), "1");
  expect((await state()).view.scores, "the confirmation also takes a move").toEqual([1, 0]);
});

test.each(["turn", "ack"])("a move is taken back by a reply to its %s mail", async (kind) => {
  const { ann, reply, latest, state } = await mailTable();
  await reply(latest(ann), "1");
  expect((await reply(latest(ann, kind), "take back")).map(kindOf)).toEqual(["turn"]);
  expect(await state()).toMatchObject({ waitingFor: [0], view: { scores: [0, 0] } });
});

test("a refused command says why", async () => {
  const { ann, reply, latest } = await mailTable();
  await reply(latest(ann), "2");
  expect((await reply(latest(ann), "take back"))[0].text).toContain("showed nobody anything new");
  expect((await reply(latest(ann), "pause"))[0].text).toContain("has no clock");
  expect((await reply(latest(ann), `say ${"x".repeat(1001)}`))[0].text).toContain("at most 1000 characters");
  expect((await reply(latest(ann), "1"))[0].text).toContain("had no options");
});

test("an old mail cannot steer the match", async () => {
  const { ann, reply, latest, state } = await mailTable();
  const old = latest(ann);
  await reply(old, "5");
  await reply(latest(ann), "5");
  const before = await state();
  for (const text of ["confirm resign", "take back", "order keep stepping"])
    expect((await reply(old, text))[0].text).toContain("You have moved on");
  expect(await state()).toEqual(before);
});

test("clocks are paused, resumed and stopped for a vacation", async () => {
  const { ann, bob, reply, latest, state } = await mailTable(DAILY);
  await reply(latest(ann), "1");
  expect((await reply(latest(ann), "pause"))[0].text).toContain("once everyone has");
  expect((await reply(latest(bob), "pause"))[0].text).toContain("The clocks are stopped");
  expect((await state()).deadlines).toEqual([]);
  await reply(latest(ann), "resume");
  const [ack] = await reply(latest(bob), "vacation 3");
  expect(ack.text).toMatch(/Deadline: .*5 Jan.*12:00.*, in 4 days\. After that, option 1 is taken for you\./);
});

test("an order joins those that stand without prolonging them, and all can be stopped", async () => {
  const { service, table, ann, reply, latest, state } = await mailTable();
  const conditional = { ifAsked: "respond", answer: "decline", rounds: 5 };
  await service.ok(ann, "PUT", `${table.path}/orders`, { orders: [conditional], stops: ["offers"] });
  await table.step();
  await table.step();
  await service.settle();

  await reply(latest(ann), "Keep stepping for 3 rounds");
  const { orders, view } = await state();
  expect(view.scores).toEqual([2, 1]);
  expect(orders.map(({ lastRound }) => lastRound)).toEqual([5, 4]);
  await reply(latest(ann), "stop orders");
  expect(await state()).toMatchObject({ orders: [], stops: ["offers"] });
});

test("a bot stands in, and hands back", async () => {
  const { ann, reply, latest, state } = await mailTable();
  expect((await reply(latest(ann), "bot on")).map(kindOf)).toEqual(["ack"]);
  expect((await state()).waitingFor).toEqual([1]);
  await reply(latest(ann), "bot off");
  expect((await state()).players[0].bot).toBeUndefined();
});

test("a remark reaches the next player with the move, and can follow the result", async () => {
  const { service, table, ann, bob, reply, latest } = await mailTable();
  await reply(latest(ann), "1\nsay Beat That!");
  expect(latest(bob).text).toContain("- Ann: Beat That!");
  await reply(latest(bob), "7");
  expect((await reply(latest(ann, "result"), "say Well played")).map(kindOf)).toEqual(["ack"]);
  expect((await service.ok(bob, "GET", `${table.path}/talk`)).remarks.at(-1).text).toBe("Well played");
});

test("a remark made after the reader's turn mail went out comes with their next one, and then no more", async () => {
  const { ann, bob, reply, latest } = await mailTable();
  await reply(latest(ann), "1");
  const [ack] = await reply(latest(ann), "say Take your time");
  expect(ack.text).toContain("[Turnpost]\nYour message was passed on to the table.");
  await reply(latest(bob), "5");
  expect(latest(bob, "turn").text).toContain("- Ann: Take your time");
  await reply(latest(bob), "5");
  expect(latest(bob, "turn").text).not.toContain("Take your time");
});

test("a remark that comes with a late move is passed on, or its sender is told that it was not", async () => {
  const { service, table, ann, bob, reply, latest } = await mailTable();
  const first = latest(ann);
  await reply(first, "5");
  expect((await reply(first, "1\nsay Oops"))[0].text).toMatch(/already answered.*was passed on/);
  await reply(latest(ann, "turn"), "5");
  expect((await reply(first, "1\nsay Again"))[0].text).toMatch(/already answered.*was not passed on/);
  const { remarks } = await service.ok(bob, "GET", `${table.path}/talk`);
  expect(remarks.map(({ text }) => text)).toEqual(["Oops"]);
});

test("the small print names only the commands that would work", async () => {
  const hintIn = (mail) => /^You can also reply (.*?)\. /m.exec(mail.text)[1];
  const unclocked = await mailTable();
  expect(hintIn(unclocked.latest(unclocked.ann))).toBe('"say" and a message or "resign"');
  const { ann, reply, latest } = await mailTable(DAILY);
  const [ack] = await reply(latest(ann), "1");
  expect(hintIn(ack)).toBe('"say" and a message, "take back", "pause", "vacation 1" or "resign"');
});

test("a conditional move goes before the standing orders, and stops are set and withdrawn beside them", async () => {
  const { ann, bob, reply, latest, state } = await mailTable();
  await reply(latest(ann), "1");
  await reply(latest(ann), "order keep-stepping");
  await reply(latest(ann), "Order if asked respond, answer decline for 4 rounds");
  await reply(latest(ann), "stop at offers");
  const { orders, stops } = await state();
  expect(orders.map(({ order }) => order)).toEqual([
    { ifAsked: "respond", answer: "decline", rounds: 4 },
    { name: "keep-stepping", rounds: 100 },
  ]);
  expect(stops).toEqual(["offers"]);
  await reply(latest(ann), "no stops");
  expect(await state()).toMatchObject({ orders, stops: [] });
  expect((await reply(latest(bob), "order if asked <b> answer é")).map(kindOf)).toEqual(["error"]);
});

test("a rematch is offered and joined by reply, once the match is over", async () => {
  const { service, ann, bob, reply, latest } = await mailTable();
  expect((await reply(latest(ann), "rematch"))[0].text).toContain("once this match has ended");
  await reply(latest(ann), "7");
  expect(latest(bob, "result").text).toContain('To play again, reply "rematch".');
  expect((await reply(latest(bob), "Rematch!"))[0].text).toContain("once 1 more player has joined");
  const offer = latest(ann, "rematch");
  expect((await reply(offer, "rematch"))[0].text).toContain("It has started.");
  const next = await service.read(ann, offer.headers["X-Turnpost-Match"]);
  expect(next).toMatchObject({ status: "active", seat: 0 });
  expect(latest(ann, "turn").headers["X-Turnpost-Match"]).toBe(next.id);
});

test("a reply that joins a rematch adds its Message-ID as entropy, after a receipt for the seed", async () => {
  const { service, ann, bob, hand, reply, latest } = await mailTable();
  await reply(latest(ann), "7");
  await reply(latest(bob), "rematch");
  const offer = latest(ann, "rematch");
  const joining = rawReply(offer.replyTo, "rematch");
  await hand(offer.replyTo, joining);
  const path = `/v1/matches/${offer.headers["X-Turnpost-Match"]}`;
  await service.ok(ann, "POST", `${path}/resignation`);

  const exported = await service.ok(ann, "GET", `${path}/export`);
  const added = exported.commits.filter(({ command }) => command.entropy);
  expect(added).toMatchObject([
    {
      version: 2,
      command: { type: "join", entropy: digest(/Message-ID: (<.*>)/.exec(joining.toString())[1]) },
    },
  ]);
  expect(readReceipts(offer.text).value).toMatchObject([{ match: exported.match, version: 1 }]);
});

test("in a rematch by reply each player keeps their deck, whoever asks first", async () => {
  const { service, table, ann, bob, reply, latest, state } = await mailTable({ game: "swccg" });
  const decks = (await state()).players.map(({ deck }) => deck);
  await service.ok(ann, "POST", `${table.path}/resignation`);
  await service.settle();
  await reply(latest(bob, "result"), "rematch");
  const offer = latest(ann, "rematch");
  await reply(offer, "rematch");
  const next = await service.read(ann, offer.headers["X-Turnpost-Match"]);
  expect(next.players.map(({ deck }) => deck)).toEqual(decks);
});

test("the standings tell players of one name apart", async () => {
  const { ann, reply, latest } = await mailTable({ names: ["Ann", "ann"] });
  const result = (await reply(latest(ann, "turn"), "7")).find((mail) => kindOf(mail) === "result");
  expect(result.text).toMatch(/Place 1: Ann \(seat 0\), .*\n- Place 2: ann \(seat 1\)/);
});
