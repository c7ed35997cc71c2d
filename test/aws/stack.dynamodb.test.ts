import { cpSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DeleteItemCommand, UpdateItemCommand } from "@aws-sdk/client-dynamodb";
import { ListObjectsV2Command } from "@aws-sdk/client-s3";
import { Webhook } from "standardwebhooks";
import { afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { verifyExport } from "../../contract/audit/verify.ts";
import { verifyTournament } from "../../contract/audit/verify-tournament.ts";
import { LIMITS, RATES } from "../../contract/limits.ts";
import { tagOf } from "../../contract/tags.ts";
import { seededRandom } from "../../domain/engine/random.ts";
import { BUILT_IN_GAMES } from "../../domain/games/built-in.ts";
import { dynamoRecords } from "../../functions/adapters/dynamodb/records.ts";
import { FILES_BY_PATH } from "../../functions/api/web-files.ts";
import { hold } from "../../functions/use-cases/notices/held.ts";
import { readSettings } from "../../functions/use-cases/shared/settings.ts";
import { httpEventOf } from "../../local/gateway.ts";
import { backUp, importFile } from "../../local/operator/data.ts";
import { remove, reports } from "../../local/operator/moderation.ts";
import released from "../infra/released-resources.json" with { type: "json" };
import { foundClub, scratchFile } from "../operations/club.ts";
import { expectProblem } from "../support/api.ts";
import { dynamoEndpoint } from "../support/dynamodb-local.ts";
import { listenAs, refusalAt } from "../support/live.ts";
import { MOTO_SET_UP_MS, startMoto } from "../support/moto.ts";
import { DAY, startService } from "../support/service.ts";
import { deployStack } from "../support/stack.ts";
import { loadedAtStart } from "../support/stack-bundle.ts";
import { allows } from "../support/stack-iam.ts";
import { ROOT, synthesize } from "../support/stack-synth.ts";
import { openTournament } from "../tournaments/support.ts";
import longWinded from "./long-winded-game.ts";
import { longMatch, matchWithWebhook, measuredBy, poison, startAgainstBot } from "./situations.ts";

/** After these, the players let bots stand in, which the stream's consumer moves for. */
const MOVES_BY_HTTP = 50;
/** For the tests that keep a loaded machine busy for long. */
const PATIENCE_MS = 600_000;
/** More than one round of an export's reads. `npm run longest-export` plays to the limit instead. */
const LONG_MATCH_MOVES = Number(process.env.LONG_MATCH_MOVES ?? 2100);

let assembly, plain, endpoints, stack;

beforeAll(async () => {
  const settings = {
    mailDomain: "example.org",
    receiptRuleSet: "inbound",
    allowPrivateTargets: true,
    rateLimit: false,
    games: [
      ...["goofspiel", "chess", "sealed-bid", "whist", "diplomacy/game"].map((name) => `examples/${name}.ts`),
      "test/aws/long-winded-game.ts",
    ].join(","),
  };
  const [moto, ...synthesized] = await Promise.all([startMoto(), synthesize(settings), synthesize()]);
  [assembly, plain] = synthesized;
  endpoints = { moto: moto.endpoint, dynamodb: dynamoEndpoint() };
  stack = await deployStack(assembly, endpoints);
  return async () => {
    stack.stop();
    for (const each of synthesized) each.remove();
    await moto.stop();
  };
}, MOTO_SET_UP_MS);

afterEach(async () => {
  await stack.settle();
  expect(stack.takeFaults()).toEqual([]);
});

const inboxOf = async (player, query = "") =>
  (await stack.ok(player, "GET", `/v1/me/matches${query}`)).matches;
const statusOf = async (table) => (await stack.read(table.players[0], table.id)).status;

describe("the deployed bundles", () => {
  test("run a tournament from its entries to an export that verifies", async () => {
    const pass = async () => (await stack.settle(), await stack.tick("rate(1 minute)"), stack.settle());
    const cup = await openTournament(
      { ...stack, pass },
      { format: "knockout", entrants: 3, game: "swccg", mail: true },
    );
    const [first] = (await cup.start()).matches;
    await stack.ok(cup.organiser, "POST", `/v1/matches/${first.id}/rulings`, { type: "forfeit", seat: 0 });
    expect((await cup.playOut()).matches).toHaveLength(2);
    for (const player of cup.players) expect(stack.mailsTo(player, "standings")).toHaveLength(1);
    const { text } = await stack.request(cup.organiser, "GET", `${cup.path}/export`);
    expect(verifyTournament(Buffer.from(text), { games: BUILT_IN_GAMES }).verdict).toBe("sound");
  });

  const games = [...new Set(BUILT_IN_GAMES.map(({ id }) => id)), "goofspiel"];
  test.each(games)(
    "play %s to its end",
    async (game) => {
      const table = await stack.startMatch({ game, mail: true });
      await stack.settle();
      const { player } = await table.onTurn();
      expect(await inboxOf(player, "?turn=mine")).toMatchObject([{ id: table.id }]);
      expect(stack.mailsTo(player, "turn")[0].text).toContain(stack.resources.output("ApiUrl"));

      const random = seededRandom(1);
      const atRandom = (decision) => random.pick(decision.options).id;
      for (let moves = 0; moves < MOVES_BY_HTTP && (await table.step(atRandom)); moves++);
      if ((await statusOf(table)) === "active") {
        for (const each of table.players)
          await stack.ok(each, "PUT", `${table.path}/stand-in`, { bot: true });
      }
      await stack.settle();
      const ended = await stack.read(player, table.id);
      expect(ended.status).toBe("finished");
      expect(await inboxOf(player)).toMatchObject([{ id: table.id, status: "finished" }]);
      for (const each of table.players) expect(stack.mailsTo(each, "result")).toHaveLength(1);
      const exported = await stack.request(player, "GET", `${table.path}/export`);
      const { commits } = exported.body ?? (await (await fetch(exported.headers.location)).json());
      expect(commits.at(-1).hash).toBe(ended.receipt.hash);
      expect(await stack.ok(player, "GET", `${table.path}/verification`)).toMatchObject({ verdict: "sound" });
      expect(await stack.ok(player, "POST", `${table.path}/rematch`, {})).toMatchObject({ status: "open" });
    },
    PATIENCE_MS,
  );

  test("tell a live socket of a move and a remark, take its address once, and close it with its token", async () => {
    const table = await stack.startMatch();
    await stack.settle();
    const { player: mover } = await table.onTurn();
    const other = table.players.find((each) => each !== mover);
    const second = await stack.ok(other, "POST", "/v1/me/tokens", {});
    const live = await listenAs(stack, second);
    expect(await refusalAt(live.url)).toBe(401);

    const { version } = await table.step();
    await stack.settle();
    const news = {
      match: table.id,
      version,
      yourTurn: (await stack.read(other, table.id)).decision !== null,
    };
    expect(await live.next()).toEqual(news);
    await stack.ok(mover, "POST", `${table.path}/talk`, { text: "Well?" });
    expect(await live.next()).toEqual({ ...news, talk: true });

    await stack.ok(other, "DELETE", `/v1/me/tokens/${second.id}`);
    await live.closed;
  });

  test("close a live socket that cannot be told of a move, a remark by mail or a timeout", async () => {
    const table = await stack.startMatch({ game: "goofspiel", mail: true });
    await stack.settle();
    const [player] = table.players;
    const [from, to] = [player.email, stack.mailsTo(player, "turn")[0].replyTo[0].address];
    const raw = `From: ${from}\r\nTo: ${to}\r\nSubject: Re: Your turn\r\nMessage-ID: <2@example.org>\r\n\r\nsay Hello\r\n`;
    async function callsFor(cause) {
      const [{ closed }, before] = [await listenAs(stack, player), stack.calls.length];
      await cause();
      await stack.settle();
      await closed;
      const calls = stack.calls.slice(before).filter(({ action }) => action.startsWith("execute-api"));
      return [...new Set(calls.map((call) => `${call.function} ${call.resource.split("/")[2]}`))];
    }
    stack.sockets.isFailing = true;
    onTestFinished(() => void (stack.sockets.isFailing = false));

    expect(await callsFor(() => table.step())).toEqual(["stream POST", "stream DELETE"]);
    expect(await callsFor(() => stack.ses.receive({ from, to, raw }))).toEqual([
      "inbound-mail POST",
      "inbound-mail DELETE",
    ]);
    await stack.startMatch({ players: table.players, clock: { turnSeconds: 2, onTimeout: "resign" } });
    await stack.settle();
    await sleep(2100);
    expect(await callsFor(() => stack.tick("rate(1 minute)"))).toEqual([
      "deadlines POST",
      "deadlines DELETE",
    ]);
  });

  test("refuse a socket too many, and give an address again once one has ended unannounced", async () => {
    const player = await stack.signUp();
    const open = [];
    while (open.length < LIMITS.socketsPerPlayer) open.push(await listenAs(stack, player));
    expectProblem(await stack.request(player, "POST", "/v1/me/live"), 429, "account-limit");
    open[0].socket.close();
    await expect.poll(async () => (await stack.request(player, "POST", "/v1/me/live")).status).toBe(201);
  });

  test("take typed moves in the example games, draw their tables and write PGN", async () => {
    for (const [game, players, text, drawn] of [
      ["sealed-bid", 2, "1,000", undefined],
      ["diplomacy", 7, "A vie - gal", "stack"],
      ["whist", 4, undefined, "stack"],
      ["chess", 2, "e2-e4", "svg"],
    ]) {
      const table = await stack.startMatch({ game, players });
      const { player, decision } = await table.onTurn();
      const move = { decision: decision.id, ...(text ? { text } : { option: decision.default }) };
      expect((await stack.ok(player, "POST", `${table.path}/actions`, move)).picture?.root.tag).toBe(drawn);
      if (game === "chess")
        expect((await stack.ok(player, "GET", `${table.path}/notation`)).text).toContain("1. e4 *");
    }
  });

  test("make a cold move with nothing but what they load at the start", async () => {
    const api = stack.functions.find(({ label }) => label === "api");
    const folder = dirname(scratchFile());
    for (const file of loadedAtStart(api.asset)) cpSync(join(api.asset, file), join(folder, file));
    const cold = api.instanceOf(folder);
    onTestFinished(cold.stop);
    const table = await stack.startMatch();
    const { player, decision } = await table.onTurn();
    const event = httpEventOf({
      method: "POST",
      target: `${table.path}/actions`,
      headers: { authorization: `Bearer ${player.token}` },
      body: Buffer.from(JSON.stringify({ decision: decision.id, option: decision.options[0].id })),
      sourceIp: "192.0.2.1",
    });
    expect(await cold.invoke(event)).toMatchObject({ statusCode: 200 });
  });

  test("move for a bot, and resign for a player who erased their account", async () => {
    const player = await stack.signUp();
    const id = await startAgainstBot(stack, player);
    await stack.settle();
    expect((await stack.read(player, id)).waitingFor).toEqual([0]);

    const table = await stack.startMatch({ mail: true });
    await stack.ok(table.players[1], "DELETE", "/v1/me");
    await stack.settle();
    expect(await statusOf(table)).toBe("finished");
  });

  test("cut off a game that loops, and break only that match", async () => {
    const table = await stack.startMatch({ game: "long-winded", options: { loops: true } });
    const { player, decision } = await table.onTurn();
    expectProblem(await stack.act(player, table.id, decision.id, "yes"), 409, "match-broken");
    expect(await stack.read(player, table.id)).toMatchObject({ broken: true });
    await stack.settle();
    expect(stack.takeFaults()).toEqual([expect.stringContaining("The game's code failed on a match")]);
    const other = await stack.startMatch({ game: "long-winded", options: { length: 1, words: 1 } });
    expect(await other.playToEnd()).toMatchObject({ status: "finished" });
    await stack.ok(player, "POST", `${table.path}/resignation`, {});
    expect(await statusOf(table)).not.toBe("active");
  });

  test("hold bots that never stop to their share", async () => {
    const table = await stack.startMatch({ game: "long-winded", options: { length: 1000 } });
    for (const each of table.players) await stack.ok(each, "PUT", `${table.path}/stand-in`, { bot: true });
    await stack.settle();
    const { status, version } = await stack.read(table.players[0], table.id);
    expect([status, version > 10]).toEqual(["active", true]);
    await stack.ok(table.players[0], "POST", `${table.path}/resignation`, {});
  });

  test("time a player out from the schedule, with nobody looking", async () => {
    const table = await stack.startMatch({ mail: true, clock: { turnSeconds: 2, onTimeout: "resign" } });
    await stack.settle();
    await sleep(2100);
    await stack.tick("rate(1 minute)");
    await stack.settle();
    expect(stack.mailsTo(table.players[0], "result")).toHaveLength(1);
    expect(await statusOf(table)).toBe("finished");
  });

  test("take a move and a remark by reply, once, and pass over what SES sends to try out its set-up", async () => {
    const table = await stack.startMatch({ game: "goofspiel", mail: true });
    await stack.settle();
    const [player] = table.players;
    const [from, to] = [player.email, stack.mailsTo(player, "turn")[0].replyTo[0].address];
    const raw = `From: ${from}\r\nTo: ${to}\r\nSubject: Re: Your turn\r\nMessage-ID: <1@example.org>\r\n\r\n3\r\nsay Good luck\r\n`;
    const before = await stack.read(player, table.id);

    await stack.ses.validateDestination();
    await stack.ses.receive({ from, to, raw: "Hello", messageId: "AMAZON_SES_SETUP_NOTIFICATION" });
    for (let copy = 0; copy < 2; copy++) await stack.ses.receive({ from, to, raw });
    await stack.settle();
    expect(await stack.read(player, table.id)).toMatchObject({
      version: before.version + 1,
      view: { yourBid: 3 },
    });
    expect((await stack.ok(player, "GET", `${table.path}/talk`)).remarks).toMatchObject([
      { text: "Good luck" },
    ]);
  });

  test.each([
    ["bounce", { bounceType: "Permanent" }, 0],
    ["complaint", { complaintFeedbackType: "abuse" }, 0],
    ["bounce", { bounceType: "Transient" }, 1],
    ["complaint", { complaintFeedbackType: "not-spam" }, 1],
  ])("after a %s of %j, send %i more mails", async (type, details, count) => {
    const players = [await stack.signUp(undefined, { mail: true }), await stack.signUp()];
    await stack.ses.report(stack.mailsTo(players[0], "confirm")[0], type, details);
    await stack.settle();
    await stack.startMatch({ game: "goofspiel", players });
    await stack.settle();
    expect(stack.mailsTo(players[0], "turn")).toHaveLength(count);
  });

  test("post a signed webhook", async () => {
    const { posts, secret, table } = await matchWithWebhook(stack, 204);
    expect(posts).toHaveLength(1);
    expect(JSON.stringify(new Webhook(secret).verify(posts[0].body, posts[0].headers))).toContain(table.id);
  });

  test("switch a dead webhook off, and tell its player", async () => {
    const { posts, table } = await matchWithWebhook(stack, 410);
    expect(posts).toHaveLength(1);
    expect(stack.mailsTo(table.players[0], "channel-off")).toHaveLength(1);
  });

  test("send a digest once its time has come", async () => {
    const players = [await stack.signUp(undefined, { mail: true }), await stack.signUp()];
    const inTwelveHours = new Date(Date.now() + 12 * 3_600_000).toISOString().slice(11, 16);
    await stack.ok(players[0], "PUT", "/v1/me/preferences", {
      timeZone: "UTC",
      digest: { times: [inTwelveHours] },
    });
    const table = await stack.startMatch({ game: "goofspiel", players });
    const lost = await stack.startMatch({ game: "goofspiel", players });
    await stack.ok(players[0], "POST", `${lost.path}/resignation`);
    await stack.settle();
    expect(["turn", "result"].flatMap((kind) => stack.mailsTo(players[0], kind))).toEqual([]);

    // The functions run on the real clock, so the test files a digest that is due now.
    const records = dynamoRecords(
      { client: stack.clients.dynamodb, name: stack.resources.output("RecordsTable") },
      Date.now,
    );
    await hold(
      { records },
      { id: "digest.now", kind: "digest", player: players[0].id, channel: "mail" },
      Date.now(),
    );
    await stack.tick("rate(1 minute)");
    await stack.settle();
    expect(stack.mailsTo(players[0], "digest")).toMatchObject([{ text: expect.stringContaining(table.id) }]);
  });

  test("redirect an export that is too large for a reply", async () => {
    const table = await stack.startMatch({ game: "long-winded" });
    const ended = await table.playToEnd();
    const { status, headers } = await stack.request(table.players[0], "GET", `${table.path}/export`);
    expect(status).toBe(303);
    const download = await (await fetch(headers.location)).text();
    expect(Buffer.byteLength(download)).toBeGreaterThan(6 * 1024 * 1024);
    const { commits } = JSON.parse(download);
    expect(commits).toHaveLength(ended.version);
    expect(commits.at(-1).hash).toBe(ended.receipt.hash);

    await stack.settle();
    const own = await stack.request(table.players[0], "GET", "/v1/me/export");
    expect(own.status).toBe(303);
    const { matches } = await (await fetch(own.headers.location)).json();
    expect(matches[0].export.commits).toHaveLength(ended.version);
  });

  test("list an ended public match in the archive, and refuse an early claim", async () => {
    const { id, path, players, onTurn } = await stack.startMatch({ visibility: "public" });
    const { seat } = await onTurn();
    expectProblem(
      await stack.request(players[1 - seat], "POST", `${path}/claim`),
      409,
      "cannot-claim",
      /14 days/,
    );
    await stack.ok(players[0], "POST", `${path}/resignation`);
    await stack.settle();
    await stack.tick("rate(1 minute)");
    const query = `?game=bespin-brag&player=${players[0].id}`;
    expect((await stack.ok(players[1], "GET", `/v1/archive${query}`)).matches).toMatchObject([{ id }]);
  });

  test("may scan a table only in the sweep, and only on their first day", () => {
    const scanners = (now) =>
      stack.functions
        .filter(({ statements }) =>
          stack.resources
            .all("DynamoDB::Table")
            .some(({ arn }) =>
              allows(statements, { action: "dynamodb:Scan", resource: arn, context: { now } }),
            ),
        )
        .map(({ label }) => label);
    expect([scanners(Date.now()), scanners(Date.now() + DAY)]).toEqual([["deadlines"], []]);
  });

  test("keep a muted match and a blocked player quiet, tag a look-alike, and let the operator remove what is reported", async () => {
    const table = await stack.startMatch({ mail: true });
    const [leia, han] = table.players;
    await stack.ok(han, "POST", `${table.path}/talk`, { text: "A threat" });
    await stack.ok(leia, "POST", `${table.path}/reports`, { remark: "1" });
    await stack.ok(leia, "POST", `${table.path}/mute`, {});
    await stack.ok(leia, "POST", `/v1/players/${han.id}/block`, {});
    expect((await stack.ok(leia, "GET", `${table.path}/talk`)).remarks).toEqual([]);
    await stack.ok(han, "PUT", "/v1/me/name", { name: leia.name.replace("e", "\u0435") });
    expect((await stack.read(leia, table.id)).players[1].name).toContain(tagOf(han.id));
    await stack.ok(han, "POST", `${table.path}/resignation`, {});
    await stack.settle();
    expect(table.players.map((player) => stack.mailsTo(player, "result").length)).toEqual([0, 1]);
    expect((await stack.ok(leia, "GET", "/v1/me/export")).reports).toMatchObject([{ text: "A threat" }]);

    vi.stubEnv("AWS_ENDPOINT_URL", endpoints.dynamodb);
    onTestFinished(() => void vi.unstubAllEnvs());
    const [logTable, recordsTable] = ["LogTable", "RecordsTable"].map((name) => stack.resources.output(name));
    const [{ remark }] = await reports({ logTable, recordsTable });
    await remove({ logTable, recordsTable }, remark);
    expect((await stack.ok(han, "GET", `${table.path}/talk`)).remarks).toEqual([]);
  });

  test(
    "export a long match whole",
    async () => {
      const { players, path, version } = await longMatch(stack, LONG_MATCH_MOVES);
      const began = performance.now();
      const { status, headers, text } = await stack.request(players[0], "GET", `${path}/export`);
      const seconds = (performance.now() - began) / 1000;
      const file = Buffer.from(status === 303 ? await (await fetch(headers.location)).arrayBuffer() : text);
      expect(verifyExport(file, { games: [longWinded] })).toMatchObject({
        verdict: "sound",
        match: { commits: version },
      });
      const peakMb = stack.functions.find(({ label }) => label === "api").peakMb();
      if (process.env.LONG_MATCH_MOVES)
        console.log({ commits: version, bytes: file.length, seconds, peakMb });
    },
    6 * PATIENCE_MS,
  );

  test("leave the web client to CloudFront, on either URL, with the headers that it has on one machine", async () => {
    const origin = stack.resources
      .all("Lambda::Function")
      .find(({ Description }) => Description === "Turnpost: api").Environment.Variables.DOWNLOAD_ORIGIN;
    const home = startService({
      site: { webFolder: join(ROOT, "dist/web") },
      ports: { downloads: { origin }, sockets: { url: stack.resources.output("LiveUrl") } },
    });
    const logged = stack.logs.length;
    const page = await stack.request(undefined, "GET", "/");
    expect(page.headers["content-security-policy"]).toContain(
      `connect-src 'self' ${origin} ${new URL(stack.resources.output("LiveUrl")).origin};`,
    );
    const [, script] = /<script[^>]* src="\.?\/?(.+?)"/.exec(page.text);
    for (const path of [...Object.keys(FILES_BY_PATH), `/${script}`]) {
      const expected = await home.request(undefined, "GET", path);
      for (const door of [stack, stack.direct]) {
        const { status, headers, text } = await door.request(undefined, "GET", path);
        expect({ status, text }).toEqual({ status: 200, text: expected.text });
        expect(expected.headers).toMatchObject(headers);
      }
    }
    expect(stack.logs.slice(logged)).toEqual([]);
  });

  test("say of CORS what the HTTP API says in their place", async () => {
    const apis = stack.resources.all("ApiGatewayV2::Api");
    const { CorsConfiguration: cors } = apis.find(({ ProtocolType }) => ProtocolType === "HTTP");
    expect((await stack.request(undefined, "OPTIONS", "/v1/matches")).headers).toMatchObject({
      "access-control-allow-origin": cors.AllowOrigins.join(", "),
      "access-control-allow-headers": cors.AllowHeaders.join(", "),
      "access-control-expose-headers": cors.ExposeHeaders.join(", "),
    });
  });

  test("put a poison record aside, go on with other matches, and redrive it until it passes", async () => {
    const Bucket = stack.resources.output("StreamFailureBucket");
    const putAside = async () => (await stack.clients.s3.send(new ListObjectsV2Command({ Bucket }))).KeyCount;
    const player = await stack.signUp(undefined, { mail: true });
    const id = await startAgainstBot(stack, player);
    const cure = await poison(stack, id);
    const healthy = await stack.startMatch();
    await stack.settle();
    expect(await inboxOf(healthy.players[0])).toHaveLength(1);

    await stack.tick("rate(5 minutes)");
    expect([await putAside(), await inboxOf(player)]).toEqual([1, []]);
    expect(measuredBy(stack, "StreamFailures")).toBe(1);
    expect(measuredBy(stack, "BackgroundErrors")).toBeGreaterThan(0);

    await cure();
    await stack.tick("rate(5 minutes)");
    await stack.settle();
    expect(await putAside()).toBe(0);
    expect((await stack.read(player, id)).waitingFor).toEqual([0]);
    expect(stack.mailsTo(player, "turn")).toHaveLength(1);
    const faults = stack.takeFaults();
    expect(faults).toHaveLength(5); // The first try, three retries and one redrive.
    for (const fault of faults)
      expect(fault).toMatch(/Catching up with a match failed.*dynamodb\/table\.ts:\d+/);
  });

  test("raise the alarm when an administrator changes or removes a commit", async () => {
    const table = await stack.startMatch();
    await stack.settle();
    const commit = {
      TableName: stack.resources.output("LogTable"),
      Key: { match: { S: table.id }, version: { N: "1" } },
    };
    expect(measuredBy(stack, "CommitAltered")).toBe(0);
    await stack.clients.dynamodb.send(new UpdateItemCommand({ ...commit, UpdateExpression: "REMOVE body" }));
    await stack.clients.dynamodb.send(new DeleteItemCommand(commit));
    await stack.settle();
    expect(measuredBy(stack, "CommitAltered")).toBe(2);
    expect(stack.takeFaults()).toEqual(
      Array(2).fill(expect.stringContaining("A commit was changed or removed")),
    );
  });

  test("have used, in the tests above, every action that they are granted", () => {
    const unused = stack.functions.flatMap(({ label, statements }) => {
      // Redriving runs the consumer's handler.
      const calls = stack.calls.filter(
        (call) => call.function === label || (label === "redrive" && call.function === "stream"),
      );
      return statements
        .filter(({ Effect }) => Effect === "Allow")
        .flatMap((statement) => [statement.Action].flat().map((Action) => ({ ...statement, Action })))
        .flatMap((grant) => [grant.Resource].flat().map((Resource) => ({ ...grant, Resource })))
        .filter((grant) => !grant.Action.startsWith("logs:") && !calls.some((call) => allows([grant], call)))
        .map(({ Action, Resource }) => `${label}: ${Action} on ${Resource}`);
    });
    expect(unused).toEqual([]);
  });
});

test(
  "a stack with no settings has no mail, and plays all the same",
  async () => {
    const bare = await deployStack(plain, endpoints);
    onTestFinished(bare.stop);
    const table = await bare.startMatch();
    const [player, other] = table.players;
    await table.step();
    await bare.ok(other, "POST", `${table.path}/resignation`);
    await bare.settle();
    await Promise.all([bare.tick("rate(1 minute)"), bare.tick("rate(5 minutes)")]);
    expect((await bare.ok(player, "GET", "/v1/me/matches")).matches).toMatchObject([{ status: "finished" }]);
    expect(await bare.ok(undefined, "GET", "/v1/service")).toMatchObject({ sendsMail: false });
    // Its delivery function starts without a mailer.
    expect(await bare.functions.find(({ label }) => label === "deliver").invoke({ Records: [] })).toEqual({
      batchItemFailures: [],
    });
    expect(bare.takeFaults()).toEqual([]);
  },
  PATIENCE_MS,
);

test(
  "an upgraded stack keeps its URL, and on both URLs the limits count an address that its sender cannot choose",
  async () => {
    const upgradedFrom = Object.keys(released).filter((id) => !/Mail|Domain/.test(id));
    const upgraded = await deployStack(plain, endpoints, { upgradedFrom });
    onTestFinished(upgraded.stop);
    expect(upgraded.resources.output("ApiUrl")).toBe(upgraded.resources.output("DirectUrl"));

    let sent = 0;
    async function signUp(door, sourceIp) {
      const forged = `203.0.113.${++sent % 250}`;
      const headers = { "cloudfront-viewer-address": `${forged}:1`, "x-forwarded-for": forged };
      return (await door.request(undefined, "POST", "/v1/players", { name: "X" }, { sourceIp, headers }))
        .status;
    }
    const doors = [upgraded, upgraded.direct];
    for (let count = 0; count < RATES.signUps.count; count++)
      expect(await signUp(doors[count % 2], "192.0.2.7")).toBe(201);
    for (const door of doors)
      expect([await signUp(door, "192.0.2.7"), await signUp(door, "192.0.2.8")]).toEqual([429, 201]);
  },
  PATIENCE_MS,
);

test(
  "a stack whose sign-up is by invitation turns a stranger away",
  async () => {
    const assembled = await synthesize({ signUp: "invitation", dailyMailCap: 0 });
    onTestFinished(assembled.remove);
    const club = await deployStack(assembled, endpoints);
    onTestFinished(club.stop);
    expect((await club.request(undefined, "POST", "/v1/players", { name: "X" })).status).toBe(403);
    const records = dynamoRecords(
      { client: club.clients.dynamodb, name: club.resources.output("RecordsTable") },
      Date.now,
    );
    const { Environment } = club.resources
      .all("Lambda::Function")
      .find(({ Description }) => Description === "Turnpost: deliver");
    const site = { defaultSettings: JSON.parse(Environment.Variables.DEFAULT_SETTINGS) };
    expect(await readSettings({ records, site })).toMatchObject({ dailyMailCap: 0 });
  },
  PATIENCE_MS,
);

test(
  "a club moves into a new stack, whose stream and sweep run meanwhile, and plays on",
  async () => {
    const { service: home, players, running } = await foundClub(Date.now());
    const { receipt } = await home.read(players[0], running.id);
    const [backup, outputs] = [scratchFile(), scratchFile("outputs.json")];
    await backUp(home, backup);
    const keys = await home.ok(undefined, "GET", "/v1/keys");
    vi.useRealTimers();

    const cloud = await deployStack(plain, endpoints);
    onTestFinished(cloud.stop);
    const named = Object.keys(plain.template.Outputs).map((name) => [name, cloud.resources.output(name)]);
    writeFileSync(outputs, JSON.stringify({ Turnpost: Object.fromEntries(named) }));
    vi.stubEnv("AWS_ENDPOINT_URL", endpoints.dynamodb);
    onTestFinished(() => void vi.unstubAllEnvs());
    const run = async () => (await cloud.tick("rate(1 minute)"), cloud.settle());
    let imported;
    const importing = importFile({ outputs }, backup).finally(() => (imported = true));
    while (!imported) await run();
    expect(await importing).toMatchObject({ outcome: "imported", matches: 3 });
    await run();

    expect(await cloud.ok(undefined, "GET", "/v1/keys")).toEqual(keys);
    expect(cloud.logs.filter(({ message }) => message === "notice")).toEqual([]);
    await cloud.ok(players[0], "POST", `${running.path}/resignation`);
    const exported = await cloud.ok(players[1], "GET", `${running.path}/export`);
    const evidence = { games: BUILT_IN_GAMES, trustedKeys: [receipt.key], receipts: [receipt] };
    expect(verifyExport(exported, evidence)).toMatchObject({ verdict: "sound", origin: "trusted" });
    expect(cloud.takeFaults()).toEqual([]);
  },
  PATIENCE_MS,
);

describe("the suite fails without", () => {
  /** Deploys the template with one change, and tries a first move on it. */
  async function tryWith(type, change) {
    const template = structuredClone(assembly.template);
    for (const [id, { Type, Properties }] of Object.entries(template.Resources)) {
      if (Type === `AWS::${type}`) change(Properties, id);
    }
    const broken = await deployStack({ ...assembly, template }, endpoints);
    onTestFinished(broken.stop);
    const error = await broken.startMatch().then(
      () => undefined,
      ({ message }) => message,
    );
    return [error, ...broken.takeFaults(), `${measuredBy(broken, "BackgroundErrors")} counted`].join("\n");
  }

  test("a grant", async () => {
    const outcome = await tryWith("IAM::Policy", ({ PolicyDocument }) => {
      for (const each of PolicyDocument.Statement) {
        each.Action = [each.Action].flat().filter((action) => action !== "dynamodb:PartiQLInsert");
      }
    });
    expect(outcome).toMatch(/POST \/v1\/matches answered 500[^]*api may not dynamodb:PartiQLInsert/);
    expect(outcome).toMatch(/\n1 counted$/);
  });

  test("a variable", async () => {
    const outcome = await tryWith(
      "Lambda::Function",
      ({ Environment }) => delete Environment?.Variables.NOTICE_QUEUE_URL,
    );
    expect(outcome).toContain("NOTICE_QUEUE_URL is not set");
  });

  test("a route", async () => {
    const outcome = await tryWith("ApiGatewayV2::Route", (route) => {
      if (route.RouteKey === "$default") route.RouteKey = "POST /v1/players";
    });
    expect(outcome).toContain("POST /v1/matches answered 404");
  });
});
