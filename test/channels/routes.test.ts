import { build } from "esbuild";
import { expect, test } from "vitest";
import { ROUTES } from "../../contract/routes.ts";
import { expectProblem } from "../support/api.ts";
import { startService } from "../support/service.ts";
import { answering, startChannelService, startReceiver } from "./receiver.ts";

const CHANNELS = "/v1/me/channels";

/** It has no courier, so no URL given to it is ever tried. */
async function signedUp(options?) {
  const service = startService(options);
  const player = await service.signUp("Leia", { mail: true });
  const add = (url, extras?) => service.request(player, "POST", CHANNELS, { kind: "webhook", url }, extras);
  return { service, player, add };
}

test("a list shows hosts but no secret, and only to its owner", async () => {
  const { service, player, add } = await signedUp();
  const { body: added } = await add(" https://Hook.test/path-secret#x ");
  const listed = await service.request(player, "GET", CHANNELS);
  expect(ROUTES.listChannels.reply.parse(listed.body).channels).toMatchObject([
    { id: "mail", target: player.email, enabled: true },
    { id: added.id, target: "hook.test", enabled: true },
  ]);
  expect(listed.text).not.toMatch(/path-secret|whsec_/);

  const stranger = await service.signUp();
  for (const [method, path, body] of [
    ["PUT", "", {}],
    ["DELETE", ""],
    ["POST", "/test", {}],
  ])
    expectProblem(
      await service.request(stranger, method, `${CHANNELS}/${added.id}${path}`, body),
      404,
      "not-found",
    );
  expect((await service.ok(player, "DELETE", `${CHANNELS}/${added.id}`)).channels).toHaveLength(1);
  expect((await add("https://hook.test/path-secret")).body.secret).not.toBe(added.secret);
});

test("the same URL keeps its channel and secret, and a key cannot be reused for another", async () => {
  const { add } = await signedUp();
  const { body: first } = await add("https://hook.test/a", { key: "k" });
  expect((await add("https://hook.test/a", { key: "k" })).body).toEqual(first);
  expect((await add("https://hook.test/a")).body).toEqual(first);
  expectProblem(await add("https://hook.test/b", { key: "k" }), 422, "key-reused");
});

test("a URL or a subscription that cannot work is refused with the cause", async () => {
  const { service, player, add } = await signedUp();
  for (const [url, cause] of [
    ["hook.test/a", /whole URL/],
    ["file:///etc/hosts", /whole URL/],
    ["https://hook.test/a b", /whole URL/],
    ["http://hook.test/", /https/],
    ["https://me:pw@hook.test/", /password/],
    [`https://hook.test/${"é".repeat(300)}`, /at most 1024/],
    ...["localhost.", "0x7f.1", "[::1]", "10.0.0.1", "nas", "nas.local"].map((host) => [
      `https://${host}/`,
      /public host/,
    ]),
  ])
    expectProblem(await add(url), 422, "illegal-target", cause);

  const keys = { p256dh: Buffer.alloc(65, 4).toString("base64url"), auth: "A".repeat(22) };
  const push = { kind: "push", subscription: { endpoint: "https://push.test/", keys } };
  expectProblem(await service.request(player, "POST", CHANNELS, push), 422, "illegal-target", /P-256/);
  expect((await service.ok(player, "GET", CHANNELS)).channels).toHaveLength(1);
});

test("channels, their URLs and test notices are limited", async () => {
  const { service, player, add } = await signedUp({ site: { isRateLimited: true } });
  const long = (name) => `https://hook.test/${name.repeat(1000)}`;
  for (const name of "ab") expect((await add(long(name))).status).toBe(201);
  expectProblem(await add(long("c")), 429, "account-limit", /2500 characters/);
  for (const name of "cdefgh") expect((await add(`https://hook.test/${name}`)).status).toBe(201);
  expectProblem(await add("https://hook.test/i"), 429, "account-limit", /8 channels/);

  for (let count = 0; count < 20; count++) await service.ok(player, "POST", `${CHANNELS}/mail/test`, {});
  expectProblem(await service.request(player, "POST", `${CHANNELS}/mail/test`, {}), 429, "rate-limited");
});

test("preferences change a field at a time, and bad ones change nothing", async () => {
  const { service, player } = await signedUp();
  const put = (body) => service.request(player, "PUT", "/v1/me/preferences", body);
  await put({ timeZone: "Europe/Berlin", quietHours: { from: "24:00", to: "7:30" } });
  await service.ok(player, "PUT", `${CHANNELS}/mail`, { enabled: false });
  for (const [body, cause] of [
    [{ timeZone: "Cloud/City" }, /IANA/],
    [{ timeZone: "+02:00" }, /IANA/],
    [{ quietHours: { from: "10pm", to: "07:00" } }, /24-hour/],
    [{ quietHours: { from: "07:00", to: "7:00" } }, /same time/],
    [{ digest: { times: [] } }, /times/],
  ])
    expectProblem(await put(body), 400, "invalid-request", cause);
  expect(await service.ok(player, "GET", "/v1/me/preferences")).toEqual({
    mail: false,
    timeZone: "Europe/Berlin",
    timeZoneChosen: true,
    digest: null,
    quietHours: { from: "00:00", to: "07:30" },
  });
});

test("a test is tried once, even on a channel that is off, and its outcome is shown", async () => {
  const [service, receiver] = [startChannelService(), await startReceiver(answering(410))];
  const player = await service.signUp();
  const path = `${CHANNELS}/${(await service.addChannel(player, "webhook", receiver.url)).id}`;
  async function tested(key) {
    await service.ok(player, "POST", `${path}/test`, {}, { key });
    await service.pass(60_000);
    return (await service.channels(player))[0];
  }
  expect(await tested("a")).toMatchObject({
    enabled: true,
    lastTest: { ok: false, detail: "It answered with status 410." },
  });
  receiver.answer = answering(200);
  await service.ok(player, "PUT", path, { enabled: false });
  expect(await tested("b")).toMatchObject({ enabled: false, lastTest: { ok: true } });
  await tested("b");
  expect(receiver.bodies().map(({ type }) => type)).toEqual(["turnpost.test", "turnpost.test"]);
});

test("deleting the account erases its channels", async () => {
  const { service, player, add } = await signedUp();
  await add("https://hook.test/path-secret");
  await service.ok(player, "DELETE", "/v1/me");
  for await (const record of service.ports.records.all())
    expect(JSON.stringify(record)).not.toContain("hook.test");
});

test("the API function loads none of the code that sends", async () => {
  const options = { bundle: true, write: false, metafile: true, packages: "external", platform: "node" };
  const { metafile } = await build({ ...options, format: "esm", entryPoints: ["functions/api/handler.ts"] });
  expect(Object.keys(metafile.inputs)).toContain("functions/use-cases/channels/manage.ts");
  expect(JSON.stringify(metafile.inputs)).not.toMatch(/adapters\/channels|web-push|ipaddr/);
});
