import { build } from "esbuild";
import { expect, test } from "vitest";
import { createClient, newIdempotencyKey, ProblemError } from "../../../clients/api/client.ts";
import { ROUTE_TABLE } from "../../../clients/api/route-table.ts";
import { ROUTES } from "../../../contract/routes.ts";
import { digest } from "../../../domain/engine/digest.ts";
import { faultyServer, listen, pass } from "./fixtures.ts";

const BRAG = { game: "bespin-brag", seats: 2 };

test("the route table is current (if not: npm run route-table)", () => {
  const lines = Object.entries(ROUTES).map(([name, { method, path }]) => [name, `${method} ${path}`]);
  expect(ROUTE_TABLE).toEqual(Object.fromEntries(lines));
});

test("each route takes a query or a body, as its method leads the client to expect", () => {
  const misfits = Object.entries(ROUTES).filter(([, route]) =>
    /^P/.test(route.method) ? route.query : route.body,
  );
  expect(misfits.map(([name]) => name)).toEqual([]);
});

test("a browser bundle holds nothing but the client", async () => {
  const { metafile } = await build({
    entryPoints: ["clients/api/client.ts"],
    bundle: true,
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs).filter((path) => !path.startsWith("clients/api/"))).toEqual([]);
});

test("a key is a version 4 UUID, which a repeated sign-up needs", () => {
  expect(newIdempotencyKey()).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-8[\da-f]{3}-[\da-f]{12}$/);
});

test("both seats add entropy after they have seen the seed's hash, and the log holds its digest", async () => {
  const [kept, receipts] = [[], []];
  const { lando, han, requests } = await faultyServer({
    onEntropy: (_, entropy, receipt) => (kept.push(entropy), receipts.push(receipt)),
  });
  const { id, invite } = await lando.createMatch(BRAG);
  await han.joinMatch(id, { invite });
  expect(
    requests.map(({ method, path, body }) => [method, path.replace(id, "ID"), /entropy/.test(body)]),
  ).toEqual([
    ["POST", "/v1/matches", false],
    ["POST", "/v1/matches/ID/entropy", true],
    ["GET", `/v1/matches/ID?invite=${invite}`, false],
    ["POST", "/v1/matches/ID/seats", true],
  ]);
  await han.resign(id);
  const { commits } = await lando.exportMatch(id);
  expect(commits.flatMap(({ command }) => command.entropy ?? [])).toEqual(
    kept.map((entropy) => digest(entropy)),
  );
  expect(new Set(kept).size).toBe(2);
  expect(receipts.map(({ version }) => version + 1)).toEqual(
    commits.filter(({ command }) => command.entropy).map(({ version }) => version),
  );
});

test("whoever opens a rematch replaces the entropy that went with the request", async () => {
  const { startMatch, lando, han, requests } = await faultyServer();
  const { id } = await startMatch();
  await han.resign(id);
  const next = await lando.rematch(id);
  expect(requests.at(-1).path).toBe(`/v1/matches/${next.id}/entropy`);
  expect(await han.rematch(id)).toMatchObject({ id: next.id, status: "active" });
});

test("a server that changes its seed after seeing the entropy is caught", async () => {
  const { lando, faults } = await faultyServer();
  faults.push(pass, async (serve) => {
    const reply = await serve();
    return { ...reply, text: reply.text.replace(/"seedHash":"\w+"/, '"seedHash":"other"') };
  });
  await expect(lando.createMatch(BRAG)).rejects.toThrow("changed the seed");
});

test("a join can be repeated under the caller's own key, and a late one is told why not", async () => {
  const { lando, han, anonymous } = await faultyServer();
  const { id, invite } = await lando.createMatch(BRAG);
  const first = await han.joinMatch(id, { invite }, { idempotencyKey: "mine" });
  expect(await han.joinMatch(id, { invite }, { idempotencyKey: "mine" })).toEqual(first);
  const late = anonymous.withToken((await anonymous.signUp({ name: "Leia" })).token);
  await expect(late.joinMatch(id, { invite })).rejects.toMatchObject({ status: 409 });
});

test("a problem becomes a typed error", async () => {
  const { id, mover, move } = await (await faultyServer()).startMatch();
  const error = await mover.act(id, { ...move, option: "cheat" }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ProblemError);
  expect(error).toMatchObject({ status: 422, code: "no-such-option", message: error.problem.detail });
});

test("an unchanged read is a 304, and still gives a reply of the caller's own", async () => {
  const { startMatch, requests } = await faultyServer();
  const { id, mover, match } = await startMatch();
  (await mover.getMatch(id)).players.pop();
  expect(await mover.getMatch(id)).toEqual(match);
  expect(requests.map(({ status }) => status)).toEqual([304, 304]);
});

test("pages are followed to the end", async () => {
  const { startMatch, requests } = await faultyServer();
  const { id, mover } = await startMatch();
  const { events, version } = await mover.listEvents(id);
  expect(await mover.all("listEvents", id, { limit: 1 })).toEqual(events);
  expect(requests).toHaveLength(1 + version);
  expect(await mover.all("listEvents", id, { after: version })).toEqual([]);
});

test("an export's 303 is followed, and the token stays behind", async () => {
  const { startMatch, faults } = await faultyServer();
  const { id, mover } = await startMatch();
  await mover.resign(id);
  const exported = await mover.exportMatch(id);
  const seen = [];
  const location = await listen(({ headers }, response) => {
    seen.push(headers.authorization);
    response.end(JSON.stringify(exported));
  });
  faults.push(() => ({ status: 303, headers: { location } }));
  expect(await mover.exportMatch(id)).toEqual(exported);
  expect(seen).toEqual([undefined]);
});

test("an id cannot steer a request to another route", async () => {
  const { lando, requests } = await faultyServer();
  await expect(lando.revokeToken("..")).rejects.toThrow('".." is no token');
  await expect(lando.getMatch("../me")).rejects.toMatchObject({ code: "not-found" });
  expect(requests.map(({ path }) => path)).toEqual(["/v1/matches/..%2Fme"]);
  expect(() => createClient({ url: "", token: "tp_1\ntp_2" })).toThrow("one word");
});
