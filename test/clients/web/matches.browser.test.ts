import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { loadGames } from "../../../clients/cli/kit/load-game.ts";
import {
  button,
  comeBack,
  expectPresentable,
  PHONE,
  sees,
  unfoldAll,
  useSite,
} from "../../support/browser.ts";
import { openSale } from "../../support/brag.ts";
import { eventually, ROOT } from "../../support/server-process.ts";
import { manyOptions } from "./many-options.ts";

const site = useSite(async () => ({
  extraGames: [...(await loadGames([join(ROOT, "examples/goofspiel.ts")])), manyOptions],
}));

const clockOf = (days) => ({ turnSeconds: days * 86_400, onTimeout: "default" });

test("the first load is a few files, under 150 KB gzipped with a table on the screen", async () => {
  const table = await site.startMatch();
  const page = await site.visit("/healthz", { as: table.players[0] });
  const files = [];
  page.on("response", (reply) => reply.url().includes("/v1/") || files.push(reply.body()));
  await page.goto(`${site.url}/#/matches/${table.id}`);
  await sees(page, /Stack \d+/);
  const sizes = (await Promise.all(files)).map((body) => gzipSync(body).length);
  expect(sizes.length).toBeGreaterThan(3);
  expect(sizes.length).toBeLessThan(10);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
  // A game's styles come with its table, and with no other page.
  expect((await Promise.all(files)).join()).not.toContain(".swccg");
  expect(await page.locator(".brag").evaluate((node) => getComputedStyle(node).display)).toBe("grid");
});

test("the inbox puts the player's turns first, the most urgent on top", async () => {
  const players = [await site.signUp("Lando"), await site.signUp("Leia")];
  const tables = [];
  for (const days of [7, 2, 5])
    tables.push(await site.startMatch({ players, game: "goofspiel", clock: clockOf(days) }));
  await tables[2].step();
  const paused = await site.startMatch({ players, game: "goofspiel", clock: clockOf(1) });
  for (const player of players) await site.ok(player, "POST", `${paused.path}/pause`, {});
  await site.ok(players[0], "POST", "/v1/matches", { game: "bespin-brag", seats: 3 });

  const page = await site.visit("/", { as: players[0] });
  await eventually(async () => {
    await comeBack(page);
    expect(await page.locator(".listing a").allTextContents()).toEqual([
      expect.stringMatching(/Your turn(2 days|1 day 23 hours) left/),
      expect.stringMatching(/Your turn(7 days|6 days 23 hours) left/),
      expect.stringContaining("Paused"),
      expect.stringContaining("Their turn"),
      expect.stringContaining("2 seats free"),
    ]);
    expect(await page.title()).toBe("(2) Your turn · Turnpost");
  });
  await expectPresentable(page, "inbox");
});

test("a match is made from the game's option schema, and joined from the lobby", async () => {
  const host = await site.signUp("Host", { mail: true });
  const page = await site.visit("/#/new", { as: host });
  await page.getByLabel("Players").selectOption("4");
  await page.getByLabel("Bots among them").selectOption("2");
  await page.getByLabel("Public").check();
  await page.getByLabel("Time for each move").selectOption("1 hour");
  await page.getByLabel("When time runs out").selectOption("The player forfeits");
  await unfoldAll(page);
  await page.getByLabel("Gas sheet 1").fill("7");
  await page.getByLabel("Fresh takeovers hit miners").check();
  await page.getByLabel("Max turns").fill("77");
  await expectPresentable(page, "new-match");
  await button(page, "Create match").click();
  await page.getByLabel("Or invite by mail").fill("guest@example.org");
  await button(page, "Invite").click();
  await site.awaitMail({ email: "guest@example.org" }, "invitation");
  await sees(page, "An invitation for guest@example.org is in the server's mail folder.");
  await page.getByLabel("Or invite by mail").fill("guest@example.org");
  await button(page, "Invite").click();
  await sees(page, "has been invited before");
  await expectPresentable(page, "invited-twice");

  expect(await site.read(host, page.url().split("/").at(-1))).toMatchObject({
    seats: 4,
    visibility: "public",
    clock: { turnSeconds: 3600, onTimeout: "resign" },
    options: {
      maxTurns: 77,
      freshTakeoversHitMiners: true,
      gasSheet: [7, 1e5, 2e5, 2e5, 3e5, 3e5, 4e5, 4e5],
    },
    players: [{ id: host.id }, { id: "bot" }, { id: "bot" }],
  });

  const guest = await site.visit("/#/lobby", { as: await site.signUp("Guest") });
  await sees(guest, "1 seat free");
  await expectPresentable(guest, "lobby");
  await guest.getByRole("link", { name: /1 seat free/ }).click();
  await sees(guest, "Max turns: 77");
  await button(guest, "Take a seat").click();
  await sees(guest, /Stack \d+/);
  await guest.getByRole("link", { name: "Lobby" }).click();
  await sees(guest, /^(Your|Their) turn$/);
  expect(await guest.getByText("Watch").count()).toBe(0);
});

test("an option with no default stays unset until it is given", async () => {
  const host = await site.signUp();
  const page = await site.visit("/", { as: host });
  async function create(fill) {
    await page.goto(`${site.url}/#/new`);
    await page.getByRole("radio", { name: /Many options/ }).check();
    await page.getByText("House rules").click();
    await fill?.();
    const reply = page.waitForResponse("**/v1/matches");
    await button(page, "Create match").click();
    const { options } = await (await reply).json();
    if (options) await page.getByLabel("Invitation link").waitFor();
    return options;
  }
  expect(await create()).toEqual({ pace: "fast", limit: null });
  expect(await create(() => page.getByLabel("Motto").fill("O"))).toBeUndefined();
  expect(await page.getByRole("alert").textContent()).toMatch(/^[^"/]+ at least 2 [^"/]+\.$/);
  await page.goto(`${site.url}/#/`);
  const given = await create(async () => {
    await page.getByLabel("Motto").fill("Onward");
    await page.getByLabel("Trump").selectOption("Hearts");
    await page.getByLabel("Jokers").selectOption("No");
    await page.getByLabel("Stakes").fill("[1, 2]");
  });
  expect(given).toEqual({
    pace: "fast",
    limit: null,
    motto: "Onward",
    trump: "hearts",
    jokers: false,
    stakes: [1, 2],
  });
});

test("a card stays still under a pointer that rests on its bottom edge", async () => {
  const table = await site.startMatch();
  const page = await site.visit(`/#/matches/${table.id}`, { as: (await table.onTurn()).player });
  const stack = button(page, /^Stack/);
  await stack.hover();
  await page.mouse.move(0, 0);
  await expect.poll(() => stack.evaluate((card) => card.matches(":hover"))).toBe(false);
  const { x, y, width, height } = await stack.boundingBox();
  await page.mouse.move(x + width / 2, y + height - 1.5);
  const tops = await stack.evaluate(async (card) => {
    const seen = [];
    while (seen.length < 20) {
      await new Promise(requestAnimationFrame);
      seen.push(card.getBoundingClientRect().top);
    }
    return seen;
  });
  expect(new Set(tops)).toEqual(new Set([y]));
});

test("on a phone, a newcomer can open the rules and all that has happened", async () => {
  const table = await site.startMatch();
  const page = await site.visit(`/#/matches/${table.id}`, { as: table.players[0], viewport: PHONE });
  const oldest = page.getByText("The match started.");
  await oldest.waitFor();
  const isInSight = async () => {
    const [line, frame] = [await oldest.boundingBox(), await page.locator(".history").boundingBox()];
    return line.y + line.height <= frame.y + frame.height;
  };
  expect(await isInSight()).toBe(false);
  await button(page, /^All \d+ of what happened/).click();
  await expect.poll(isInSight, { timeout: 60_000 }).toBe(true);
  await page.getByText("How to play").click();
  await sees(page, "The most tons win");
});

test("someone else's game is played by single taps, replayed, and checked with the server's help", async () => {
  const player = await site.signUp();
  const { id } = await site.ok(player, "POST", "/v1/matches", { game: "goofspiel", seats: 2 });
  await site.ok(player, "POST", `/v1/matches/${id}/bots`, {});
  const page = await site.visit(`/#/matches/${id}`, { as: player });
  await button(page, "Bid your 5").waitFor();
  expect(await page.locator("pre").textContent()).toBe((await site.read(player, id)).viewText);
  await expectPresentable(page, "generic");

  // The page's clock stands between the two taps, so that a busy machine cannot stretch the gap.
  await page.locator('[data-option="bid:5"][aria-disabled="false"]').waitFor();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  const moves = [];
  page.on(
    "request",
    (request) => request.url().endsWith("/actions") && moves.push(request.postDataJSON().option),
  );
  await button(page, "Bid your 5").dispatchEvent("click");
  await eventually(async () => {
    await comeBack(page);
    expect([await button(page, "Bid your 5").count(), await button(page, "Bid your 4").count()]).toEqual([
      0, 1,
    ]);
  });
  await page.clock.runFor(450);
  await button(page, "Bid your 1").dispatchEvent("click");
  await page.clock.resume();

  await page.getByText("Standing orders", { exact: true }).click();
  await page.getByText("Prepare a move").click();
  await page.getByLabel("Question").selectOption("Bid");
  expect(moves).toEqual(["bid:5"]);
  for (const card of [4, 3, 2, 1]) {
    await button(page, `Bid your ${card}`).click();
    await button(page, `Bid your ${card}`).waitFor({ state: "detached" });
  }

  await page.getByRole("link", { name: "Replay and verify" }).click();
  await page.getByRole("slider").press("End");
  await sees(page, "The match is over");
  expect(await page.locator("pre").textContent()).toBe((await site.read(player, id, "?as=open")).viewText);
  await button(page, "Verify this match").click();
  await sees(page, "Sound, by the server's own check.");
  await expectPresentable(page, "generic-replay");
  const ofAnotherHistory = { verdict: "sound", summary: "All is well.", hash: "0".repeat(64) };
  await page.route("**/verification", (route) => route.fulfill({ json: ofAnotherHistory }));
  await button(page, "Verify this match").click();
  await sees(page, "Not sound. The server holds another history");
});

test("while waiting, any game's earlier question can be answered in advance", async () => {
  const table = await site.startMatch({ game: "goofspiel" });
  await table.step();
  const page = await site.visit(`/#/matches/${table.id}`, { as: table.players[0] });
  await page.getByText("Standing orders", { exact: true }).click();
  await page.getByText("Prepare a move").click();
  await page.getByLabel("Question").selectOption("Bid");
  await page.getByLabel("Your answer").selectOption("Bid your 4");
  await button(page, "Prepare move").click();
  await sees(page, "It ends with the question that it is meant for.");
  await table.step();
  expect((await site.read(table.players[0], table.id)).view.yourBid).toBe(4);
});

test("a broken match says so, and can be resigned", async () => {
  const table = await site.startMatch({ game: "goofspiel" });
  await site.restart({ extraGames: [] });
  onTestFinished(() => site.restart());
  const page = await site.visit(`/#/matches/${table.id}`, { as: table.players[1] });
  await sees(page, "This match is stopped");
  await expectPresentable(page, "broken");
  await button(page, "Resign").click();
  await sees(page.locator(".history"), "You resigned");
});

test("players talk, pause, go on vacation and call a stand-in; what they write stays text", async () => {
  const markup = "<img src=x onerror=alert(1)>".padEnd(100, "W");
  const players = [await site.signUp(), await site.signUp(markup)];
  const table = await site.startMatch({ players, clock: clockOf(3) });
  await site.ok(players[1], "POST", `${table.path}/talk`, { text: markup });
  await site.ok(players[1], "POST", `${table.path}/pause`, {});
  const read = () => site.read(players[0], table.id);

  const page = await site.visit(`/#/matches/${table.id}`, { as: players[0] });
  const box = page.getByLabel("Message", { exact: true });
  let release;
  const isReleased = new Promise((resolve) => (release = resolve));
  await page.route("**/talk", (route) => isReleased.then(() => route.continue()));
  for (const text of ["Good luck", "Have fun"]) {
    await box.fill(text);
    await box.press("Enter");
  }
  await box.fill("And");
  release();
  await sees(page.getByRole("log"), "Have fun");
  await expect
    .poll(() => page.locator(".talk li p").allTextContents(), { timeout: 60_000 })
    .toEqual([markup, "Good luck", "Have fun"]);
  expect(await box.inputValue()).toBe("And");
  expect(await page.locator("main img").count()).toBe(0);
  await unfoldAll(page);
  await expectPresentable(page, "long-names");

  await button(page, "Agree to the pause").click();
  await sees(page, "The clocks are paused.");
  await button(page, "Restart the clocks").click();
  await button(page, "Ask for a pause").waitFor();
  await page.getByLabel("Days of vacation").fill("4");
  await button(page, "Start vacation").click();
  await sees(page, "You are away until");
  expect((await read()).timekeeping).toMatchObject({
    pausedAt: null,
    seats: [{ vacationSeconds: 10 * 86_400 }, {}],
  });
  await button(page, "Let a bot play for me").click();
  await sees(page, "bot stands in");
  expect((await read()).players[0].bot).toBe(true);
});

test("a stop is set, and a move that showed nothing is taken back", async () => {
  const table = await site.startMatch({ game: "swccg" });
  while ((await table.onTurn()).decision.kind !== "activate") await table.step();
  const { player } = await table.onTurn();
  const page = await site.visit(`/#/matches/${table.id}`, { as: player });
  await page.getByText("Standing orders", { exact: true }).click();
  await page.getByText("Stops", { exact: true }).click();
  await page.getByLabel("A phase of your turn").check();
  await button(page, "Save stops").click();
  await sees(page, "Saved.");
  expect((await site.read(player, table.id)).stops).toEqual(["phase"]);

  // Activating opens a window for the opponent, so it cannot be taken back. An offer for sale can.
  const sale = await openSale(site);
  const { seller } = (await site.read(sale.players[0], sale.id)).view.sale;
  const sellers = await site.visit(`/#/matches/${sale.id}`, { as: sale.players[seller] });
  await button(sellers, "Take back my last move").click();
  await sees(sellers, "You took the last move back.");
  await sees(sellers, (await site.read(sale.players[seller], sale.id)).decision.prompt);
});

test("/docs shows every operation of the API, and links to its schemas", async () => {
  const { paths } = await site.ok(undefined, "GET", "/openapi.json");
  const page = await site.visit("/docs#act");
  await page.locator("#act").getByRole("link", { name: "Match", exact: true }).click();
  await sees(page.locator("#Match"), "seedHash");
  expect(await page.locator(".method").count()).toBe(Object.values(paths).flatMap(Object.keys).length);
  await expectPresentable(page, "docs");
});
