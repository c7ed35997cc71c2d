import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { verifyExport } from "../../../contract/audit/verify.ts";
import { BUILT_IN_GAMES } from "../../../domain/games/built-in.ts";
import {
  button,
  comeBack,
  expectPresentable,
  PHONE,
  sees,
  unfoldAll,
  useSite,
} from "../../support/browser.ts";
import { eventually } from "../../support/server-process.ts";

const site = useSite();

const loginOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("turnpost:login")));

/** Makes the default move of whoever is waited for, in their own browser. False once the match is over. */
async function moveOnce(pages, table) {
  const turn = await table.onTurn();
  if (!turn) return false;
  const page = pages[turn.seat];
  await comeBack(page);
  const panel = page.locator(`[data-decision="${turn.decision.id}"]`);
  await panel.waitFor();
  const answered = page.waitForResponse("**/actions");
  if (turn.decision.kind === "turn") await button(page, /^Stack/).click();
  else await panel.locator(`[data-option="${turn.decision.default}"]`).click();
  expect((await answered).status()).toBe(200);
  return true;
}

/** A match of two in which the first turn has begun. */
async function firstTurn(settings) {
  const table = await site.startMatch(settings);
  for (;;) {
    const turn = await table.onTurn();
    if (turn.decision.kind === "turn") return { table, ...turn };
    await table.step();
  }
}

test("two people sign up, play a game to its end, replay it, verify it and play again", async () => {
  const lando = await site.visit("/");
  await lando.getByLabel("Your name").fill("Lando");
  await button(lando, "Continue").click();
  await lando.getByRole("link", { name: "New match" }).click();
  await button(lando, "Create match").click();
  const link = await lando.getByLabel("Invitation link").inputValue();
  await expectPresentable(lando, "waiting-room");

  const leia = await site.visit(link, { viewport: PHONE });
  await leia.getByLabel("Your name").fill("Leia");
  await expectPresentable(leia, "invited");
  await button(leia, "Continue").click();
  await sees(leia, "3 days a move");
  await expectPresentable(leia, "join");
  await button(leia, "Take a seat").click();
  // The creator's page finds out by itself.
  await sees(lando, /Stack \d+/);

  const pages = [lando, leia];
  const table = site.tableOf(link.split("/").at(-2), await Promise.all(pages.map(loginOf)));
  for (let moves = 0; moves < 8; moves++) await moveOnce(pages, table);
  // A game can take hundreds of turns, so standing orders make the plain draws from here on.
  for (const page of pages) {
    await page.getByText("Standing orders", { exact: true }).click();
    await page.getByText("Give a standing order").click();
    await page.getByLabel("Order", { exact: true }).selectOption("Draw until choice");
    const saved = page.waitForResponse("**/orders");
    await button(page, "Give order").click();
    expect((await saved).status()).toBe(200);
    // With both in force, the game may be over at once.
    if (page === lando) await sees(page, "Standing orders (1 in force)");
  }
  while (await moveOnce(pages, table));

  const { result, version } = await site.read(table.players[0], table.id);
  await comeBack(lando);
  await sees(lando, "The game ended because a pile held five Gas cards.");
  await lando.locator(".outcome td").first().waitFor();
  const scores = await lando.locator(".outcome td:last-child").allTextContents();
  expect(scores).toEqual(result.ranking.map(({ score }) => score.toLocaleString("en-US")));
  await expectPresentable(lando, "finished");

  await lando.getByRole("link", { name: "Replay and verify" }).click();
  await sees(lando, "Step 1 of");
  await expect
    .poll(() => lando.locator(".legend strong").allTextContents(), { timeout: 60_000 })
    .toEqual(["0", "0"]);
  await lando.getByLabel("Point of view").selectOption("A spectator");
  await eventually(async () => expect(await lando.locator(".cards.shown").count()).toBe(0));
  await lando.getByLabel("Point of view").selectOption("Leia");
  await sees(lando.locator(".seat.own"), "Leia");
  await lando.getByRole("slider").press("End");
  await sees(lando, "The match is over");
  expect(await lando.getByRole("slider").inputValue()).toBe(String(version));
  expect((await lando.locator(".legend strong").allTextContents()).sort()).toEqual(scores.toSorted());

  await button(lando, "Verify this match").click();
  await sees(lando, "Sound. The file is consistent, and a key that you trust has signed it.");
  await unfoldAll(lando);
  await sees(lando.getByRole("status"), /entropy.*seat 0/i);
  await sees(lando.getByRole("status"), "The receipt for version 1 fits");
  await button(lando, "Make a link for an auditor").click();
  expect((await fetch(await lando.getByLabel("Auditor's link").inputValue())).status).toBe(200);
  await expectPresentable(lando, "replay");
  const [download] = await Promise.all([
    lando.waitForEvent("download"),
    button(lando, "Download the export").click(),
  ]);
  expect(verifyExport(readFileSync(await download.path()), { games: BUILT_IN_GAMES }).verdict).toBe("sound");

  await lando.goBack();
  await button(lando, "Rematch").click();
  await sees(lando, "Waiting for 1 more player");
  await comeBack(leia);
  await sees(leia, "You are offered a rematch.");
  await expectPresentable(leia, "rematch-offered");
  await leia.getByRole("link", { name: "Matches" }).click();
  await leia.getByRole("link", { name: /Accept the rematch/ }).click();
  await button(leia, "Take a seat").click();
  await leia.waitForURL(lando.url());
  await leia.getByRole("link", { name: "Ratings" }).click();
  await eventually(async () => {
    await leia.reload();
    await leia.getByRole("row", { name: /Leia you/ }).waitFor({ timeout: 3000 });
  });
  await expectPresentable(leia, "ratings");
});

test("the verifier names the version at which an export was altered", async () => {
  const { table, player } = await firstTurn();
  await site.ok(player, "POST", `${table.path}/resignation`, {});
  const exported = await site.ok(player, "GET", `${table.path}/export`);
  exported.commits[1].at = "2020-01-01T00:00:00.000Z";

  const page = await site.visit("/", { as: player });
  await page.route("**/export", (route) => route.fulfill({ json: exported }));
  await page.goto(`${site.url}/#/matches/${table.id}/replay`);
  await button(page, "Verify this match").click();
  await sees(page, "Not sound. Version 2 is wrong");
});

test("a card is sold by keyboard alone, and the other player sees what happened", async () => {
  let turn;
  do turn = await firstTurn();
  while (!turn.decision.options.some(({ id }) => id.startsWith("sell:")));
  const { table, player, seat } = turn;
  const other = await site.visit(`/#/matches/${table.id}`, { as: table.players[1 - seat] });
  await sees(other, "The match started.");
  await other.goto(`${site.url}/#/`);

  const page = await site.visit(`/#/matches/${table.id}`, { as: player });
  await page.locator(".hand .playable").first().waitFor();
  await expectPresentable(page, "brag");
  const tabTo = async (selector) => {
    for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
      expect(presses).toBeLessThan(20);
      await page.keyboard.press("Tab");
    }
  };
  await page.locator('[data-handle="stack"][aria-disabled="false"]').waitFor();
  await tabTo(".hand .playable");
  await page.keyboard.press("Enter");
  await page.locator(".decision:focus").waitFor();
  await tabTo('[data-option^="sell:"][aria-disabled="false"]');
  await page.keyboard.press("Enter");
  await sees(page.locator(".news"), /^You (offered|put)/);

  await other.goto(`${site.url}/#/matches/${table.id}`);
  await sees(other.locator(".news"), new RegExp(`^${player.name} (offered|put)`));
  expect(await other.locator(".news").textContent()).not.toContain("The match started.");
});

test.each([
  ["the request", (route) => route.abort()],
  ["the reply", (route) => route.fetch().then(() => route.abort())],
])("a move counts once when %s is lost and the page is reloaded", async (_, lose) => {
  const { table, player, seat, match } = await firstTurn();
  const page = await site.visit(`/#/matches/${table.id}`, { as: player });
  const keys = new Set();
  page.on(
    "request",
    (request) => request.url().endsWith("/actions") && keys.add(request.headers()["idempotency-key"]),
  );
  await page.route("**/actions", lose);
  await button(page, /^Stack/).dblclick();
  await sees(page, "Your move is saved on this device");

  await page.reload();
  await sees(page, "Your move is saved on this device");
  await page.unrouteAll({ behavior: "wait" });
  await comeBack(page);
  await page.getByText("Your move is saved on this device").waitFor({ state: "detached" });

  const answers = (await table.events(player)).filter(
    ({ type, version }) => type === "match.answered" && version > match.version,
  );
  expect(answers).toMatchObject([{ seat, option: "draw" }]);
  expect(keys.size).toBe(1);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a move that comes too late is refused in plain words, which go with the next turn", async () => {
  const { table, player, decision } = await firstTurn();
  const page = await site.visit(`/#/matches/${table.id}`, { as: player });
  await page.route("**/actions", async (route) => {
    await site.act(player, table.id, decision.id, "draw");
    await route.continue();
  });
  await button(page, /^Stack/).click();
  await sees(page, "That decision was no longer open");
  const shown = (await site.read(player, table.id)).decision?.id;
  while ((await site.read(player, table.id)).decision?.id === shown) await table.step();
  await comeBack(page);
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("a move is prepared while waiting, and an order's terms are shown and changed", async () => {
  const { table, seat } = await firstTurn();
  const player = table.players[1 - seat];
  const held = async () => (await site.read(player, table.id)).orders.map(({ order }) => order);
  const page = await site.visit(`/#/matches/${table.id}`, { as: player });
  await page.getByText("Standing orders", { exact: true }).click();
  await page.getByText("Give a standing order").click();
  await page.getByLabel("Order", { exact: true }).selectOption("Pass on sales");
  await button(page, "Give order").click();
  const order = page.getByRole("listitem", { name: "Pass on sales" });
  await button(order, "Change terms").click();
  await order.getByLabel("Most rounds").fill("7");
  await order.getByLabel("Most answers").fill("3");
  await button(order, "Save terms").click();
  await sees(order, "It ends after 3 answers, or after this round and 6 more.");

  await page.getByText("Prepare a move").click();
  await page.getByLabel("Question").selectOption("Turn");
  await page.getByLabel("Your answer").selectOption("Draw a card");
  await button(page, "Prepare move").click();
  await sees(page, "At the question “turn”: Draw a card");
  expect(await held()).toEqual([
    { ifAsked: "turn", answer: "draw" },
    { name: "pass-on-sales", rounds: 7, times: 3 },
  ]);
  await expectPresentable(page, "orders");

  while ((await held()).length === 2) await table.step();
  await comeBack(page);
  await sees(page.locator(".history"), /The conditional move for .turn. answered/);
  await button(order, "Withdraw").click();
  await order.waitFor({ state: "detached" });
  expect(await held()).toEqual([]);
});

test("with five long names on a phone, the hand is clear of the decision and the result is in view", async () => {
  const players = [];
  for (const letter of "VWXYZ") players.push(await site.signUp(letter.repeat(32)));
  const { table, player } = await firstTurn({ players });
  const page = await site.visit(`/#/matches/${table.id}`, { as: player, viewport: PHONE });
  const boxOf = (selector) => page.locator(selector).first().boundingBox();
  async function expectHandClear() {
    const [hand, decision] = [await boxOf(".hand"), await boxOf(".decision")];
    expect(hand.y).toBeGreaterThan(0);
    expect(hand.y + hand.height).toBeLessThanOrEqual(decision.y);
  }
  await eventually(expectHandClear);
  expect((await boxOf('[data-handle="stack"]')).y).toBeGreaterThan(0);
  await expectPresentable(page, "five-players");

  const [first, ...rest] = players.filter((other) => other !== player);
  const resign = (who) => site.ok(who, "POST", `${table.path}/resignation`, {});
  await resign(first);
  const inbox = await site.visit("/", { as: first, viewport: PHONE });
  await sees(inbox, "You are out");

  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  for (const other of rest) await resign(other);
  await comeBack(page);
  await eventually(async () => {
    const { y, height } = await boxOf(".outcome");
    expect([y >= -1, y + height <= PHONE.height + 1]).toEqual([true, true]);
  });
  await expectPresentable(page, "five-players-ended");
  await comeBack(inbox);
  await sees(inbox, /won$/);
  expect((await inbox.locator(".listing .hint").boundingBox()).width).toBeGreaterThan(120);
  await expectPresentable(inbox, "inbox-long-names");
});

test("without a socket a quiet match is polled conditionally, ever less often, and the page says when it is offline", async () => {
  const { table, player } = await firstTurn();
  const page = await site.visit("/healthz", { as: player });
  await page.route("**/v1/me/live", (route) => route.abort());
  await page.goto(site.url);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  // Looks are timed by the page's own stopped clock, so nothing here depends on real time.
  await page.evaluate((path) => {
    const { fetch } = globalThis;
    globalThis.looks = [];
    globalThis.fetch = async (url, init) => {
      const at = Date.now();
      const reply = await fetch(url, init);
      if (url.endsWith(path)) globalThis.looks.push({ at, status: reply.status });
      return reply;
    };
  }, table.path);
  await page.goto(`${site.url}/#/matches/${table.id}`);
  let looks = [];
  while (looks.length < 7) {
    await page.clock.runFor(250);
    looks = await page.evaluate(() => globalThis.looks);
  }
  expect(looks.slice(0, 7).map(({ status }) => status)).toEqual([200, 304, 304, 304, 304, 304, 304]);
  // 700 ms, half as much again five times over, less a quarter at most. A slow reply only adds to it.
  expect(looks[6].at - looks[5].at).toBeGreaterThan(3900);
  await page.clock.resume();

  await page.context().setOffline(true);
  await comeBack(page);
  await sees(page, "No connection");
  await page.context().setOffline(false);
  await page.getByText("No connection").waitFor({ state: "detached" });
});
