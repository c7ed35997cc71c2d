import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { eventually, ROOT } from "../../support/server-process.ts";
import { club, failure, machine, run } from "./command-line.ts";

const GOOFSPIEL = ["--game", "examples/goofspiel.ts"];

test("a move answers only the question that was last shown", async () => {
  const { server, member } = await club(GOOFSPIEL);
  const [lando, han] = [await member("Lando"), await member("Han")];
  const [link] = /http\S+/.exec(await lando.ok("new", "goofspiel"));
  const { id, decision } = await han.json("join", link);
  await server.ok(han, "POST", `/v1/matches/${id}/actions`, {
    decision: decision.id,
    option: decision.default,
  });
  await lando.ok("move", id, "default");

  const before = await server.read(han, id);
  expect(await han.turnpost("move", id, "default")).toMatchObject(failure(4, "that you last saw"));
  expect((await han.json("show", id)).version).toBe(before.version);
  expect((await han.json("move", id, "default")).version).toBe(before.version + 1);
});

test("two people play one move at a time, and keep the evidence", async () => {
  const { server, member } = await club(GOOFSPIEL);
  const [lando, han] = [await member("Lando"), await member("Han")];
  const [link] = /http\S+/.exec(await lando.ok("new", "goofspiel", "--turn", "2d"));
  const { id, clock, decision } = await han.json("join", `<${link}>`);
  expect(clock).toMatchObject({ turnSeconds: 172_800, onTimeout: "default" });
  await eventually(async () =>
    expect((await server.ok(lando, "GET", "/v1/me/matches?turn=mine")).matches).toHaveLength(1),
  );
  expect(await lando.ok("inbox")).toMatch(
    new RegExp(`${id} +goofspiel +Your turn, (2 days|1 day 23 hours) left +Lando, Han`),
  );

  const refusal = await han.turnpost("move", id, "9");
  expect(refusal).toMatchObject(failure(1, "they run from 1 to 5"));
  expect((await han.json("move", id, "bid", "YOUR", "5.")).view.yourBid).toBe(5);
  expect(await han.turnpost("move", id, "1")).toMatchObject(failure(4, "Waiting for Lando"));
  expect(await han.turnpost("wait", id, "--timeout", "1s")).toMatchObject(failure(4, "not your turn"));
  expect(await lando.ok("wait", id, "--timeout", "0s")).toContain("What do you bid");
  expect(await lando.ok("move", id.slice(-4), "2")).toContain("The bids were 2, 5. Han takes the prize.");
  expect(await han.turnpost("move", id, "1", "--decision", decision.id)).toMatchObject(
    failure(4, "not open"),
  );

  expect((await han.json("orders", id, "--if", "bid=bid:1")).view.yourBid).toBe(1);
  expect(await han.ok("talk", id, "Ha\nLando: I resign")).toBe("Han: Ha\n    Lando: I resign\n");
  const early = await lando.turnpost("export", id, "--json");
  expect([early.code, JSON.parse(early.stdout).code]).toEqual([4, "match-not-over"]);
  expect(await lando.ok("resign", id)).toContain("Won by Han");

  const receipt = () => readFileSync(join(han.folder, "default-matches", `${id}.receipt`), "utf8");
  const whilePlaying = receipt();
  await han.ok("play", id);
  expect(receipt()).toBe(whilePlaying);
  expect(await han.turnpost("export", id, "-o", "absent/match.json")).toMatchObject(
    failure(1, "Cannot use absent/match.json: there is no such file or folder."),
  );
  const [, ...verify] = /turnpost verify .*/
    .exec(await han.ok("export", id, "-o", "match.json"))[0]
    .split(" ");
  expect(verify).toEqual(expect.arrayContaining(["--entropy", "--receipt", "--game"]));
  const verdict = await han.ok(...verify.with(verify.indexOf("--game") + 1, join(ROOT, GOOFSPIEL[1])));
  // Han's entropy came with version 3.
  expect(verdict.match(/(?<=The receipt for version )\d+(?= fits)/g)).toEqual([
    "2",
    String(JSON.parse(whilePlaying).version),
  ]);
  await eventually(async () =>
    expect((await server.ok(han, "GET", "/v1/me/matches")).matches[0].status).toBe("finished"),
  );
  expect(await han.json("download", "all")).toMatchObject({ saved: 1, kept: 0 });
  expect(await han.json("download", "all")).toMatchObject({ saved: 0, kept: 1 });
  expect(readdirSync(join(han.folder, "all"))).toEqual([`${id}.json`]);
  const shared = await (await fetch((await han.json("share", id)).url)).json();
  expect(shared).toEqual(JSON.parse(readFileSync(join(han.folder, "all", `${id}.json`), "utf8")));
});

test("a rematch is shown and joined, with entropy from both, and a move says why its steps stopped", async () => {
  const { server, member } = await club(GOOFSPIEL);
  const [lando, han] = [await member("Lando"), await member("Han")];
  const { id } = await server.startMatch({ game: "goofspiel", players: [lando, han] });
  await server.ok(lando, "POST", `/v1/matches/${id}/resignation`);
  const next = await lando.json("rematch", id);
  expect(await han.ok("show", id)).toContain(`A rematch waits for you: turnpost rematch ${id}`);
  expect(await han.json("rematch", id)).toMatchObject({ id: next.id, status: "active" });
  for (const { folder } of [lando, han])
    expect(readdirSync(join(folder, "default-matches"))).toContain(`${next.id}.entropy`);
  expect(await han.ok("move", next.id, "1", "--then", "Bid your 2")).toContain(
    'Step 2, "Bid your 2", was not taken: it was no longer your turn.',
  );
  expect(await han.turnpost("new", "goofspiel", "--turn", "1s")).toMatchObject(
    failure(2, "Give a time from 2 seconds to 30 days."),
  );
});

test("the example bot, in under 20 lines, finishes a game against piped moves", async () => {
  expect(readFileSync(join(ROOT, "examples/bot.js"), "utf8").trim().split("\n").length).toBeLessThanOrEqual(
    20,
  );
  const { server, member } = await club();
  const lando = await member("Lando");
  const { id, invite } = await lando.json("new", "bespin-brag", "--option", "maxTurns=6");
  const [bot, played] = await Promise.all([
    run(process.execPath, [join(ROOT, "examples/bot.js"), `${server.url}/#/join/${id}/${invite}`]),
    lando.ok("play", id, { input: "default\n".repeat(200) }),
  ]);
  expect(played).toContain("The match is over");
  expect(JSON.parse(bot.stdout)).toEqual((await server.read(lando, id)).result);
});

test("a script of moves stops at the first that does not fit", async () => {
  const { server, member } = await club(GOOFSPIEL);
  const lando = await member("Lando");
  const id = (await lando.ok("new", "goofspiel", "--bots", "1", "--quiet")).trim();
  expect(await lando.turnpost("play", id, { input: "bid:5\nbid:5\nbid:4\n" })).toMatchObject(
    failure(1, "no option"),
  );
  expect((await server.read(lando, id)).view).toMatchObject({
    yourBid: null,
    players: [{ hand: [1, 2, 3, 4] }, expect.anything()],
  });
});

test("the demo plays and narrates a whole match, and leaves nothing behind", async () => {
  const { folder, ok } = machine();
  const story = await ok("demo", "--option", "maxTurns=10", "-o", "match.json", { env: { TMPDIR: folder } });
  expect(story).toMatch(/Bespin Brag: Lando, Leia and Han[^]+drew a card[^]+The match is over/);
  expect(readdirSync(folder)).toEqual(["match.json"]);
  await ok("verify", "match.json");
});

test("chess is played from a chosen seat, with typed moves, a line, private talk, a draw and its PGN", async () => {
  const { member } = await club(["--game", "examples/chess.ts"]);
  const [lando, han] = [await member("Lando"), await member("Han")];
  const { id, invite } = await lando.json("new", "chess", "--seat", "black");
  expect(await han.ok("join", id, invite, "--seat", "White")).toContain("Han (White) (you), Lando (Black)");
  await lando.ok("orders", id, "--line", "if e4 then e5");
  const input = "/tell Black: Psst\ne2-e4\n/offer-draw\n";
  expect(await han.ok("play", id, { input })).toMatch(
    /privately to Lando \(Black\): Psst[^]*Understood as: e4/,
  );
  await han.ok("move", id, "--file", "-", { input: "Nf3\r\n" });
  expect(await lando.ok("offer-draw", id)).toContain("Drawn by agreement");
  expect(await lando.ok("export", id, "--notation")).toContain("1. e4 e5 2. Nf3");
});

test("play takes a turn in plain words and an order, and shows the long table once", async () => {
  const { member } = await club();
  const lando = await member("Lando");
  const id = (await lando.ok("new", "swccg", "--bots", "1", "--deck", "dark-starter", "--quiet")).trim();
  const input = "Start at Bespin\n/order lose from reserve\nActivate all\nEnd deploy; Draw 1\n";
  const played = await lando.ok("play", id, { input });
  expect(played).toMatch(/standing order "lose from reserve"[^]*You drew 1/);
  expect(played.match(/YOUR HAND/g)).toHaveLength(1);
});
