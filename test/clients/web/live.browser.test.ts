import { expect, test } from "vitest";
import { duel } from "../../live/support.ts";
import { button, sees, useSite } from "../../support/browser.ts";
import { eventually } from "../../support/server-process.ts";

const site = useSite();

/** A page whose socket is open, and whose clock then stands: no timer of its own can make it look. */
async function watch(path, player) {
  const page = await site.visit("/healthz", { as: player });
  await page.addInitScript(() => {
    globalThis.opened = 0;
    globalThis.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        this.addEventListener("open", () => globalThis.opened++);
      }
    };
    // Only the short timers, which draw the page, still run.
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (run, ms) => (ms >= 500 && globalThis.opened > 0 ? 0 : setTimeout(run, ms));
  });
  await page.goto(site.url + path);
  await eventually(async () => expect(await page.evaluate(() => globalThis.opened)).toBe(1));
  return page;
}

test("a match's page shows a remark, the end and a rematch as they come, on one socket", async () => {
  const { id, path, mover, other } = await duel(site);
  const page = await watch(`/#/matches/${id}`, other);
  await sees(page, /Stack \d+/);
  await site.ok(mover, "POST", `${path}/talk`, { text: "I fold." });
  await sees(page, "I fold.");
  await site.ok(mover, "POST", `${path}/resignation`);
  await sees(page, /^Rematch$/);
  await site.ok(mover, "POST", `${path}/rematch`, {});
  await sees(page, "You are offered a rematch.");
  expect(await page.evaluate(() => globalThis.opened)).toBe(1);
});

test("the list of matches shows a new one as it comes, and a revoked token signs the page out", async () => {
  const players = [await site.signUp("Lando"), await site.signUp("Leia")];
  const { id, token } = await site.ok(players[0], "POST", "/v1/me/tokens", {});
  const page = await watch("/", { ...players[0], token });
  await site.startMatch({ players });
  await sees(page, "Leia");
  await site.ok(players[0], "DELETE", `/v1/me/tokens/${id}`);
  await page.waitForFunction(() => localStorage.getItem("turnpost:login") === null);
});

test("a move that could not be sent still goes once its page has been left", async () => {
  const table = await site.startMatch({ game: "swccg" });
  const { player, decision, match } = await table.onTurn();
  const page = await site.visit(`/#/matches/${table.id}`, { as: player });
  await page.route("**/actions", (route) => route.abort());
  const tried = page.waitForRequest("**/actions");
  await button(page.locator(".decision"), decision.options[0].label)
    .and(page.locator('[aria-disabled="false"]'))
    .click();
  await tried;
  await page.goto(`${site.url}/healthz`);
  await page.unroute("**/actions");
  await page.goto(`${site.url}/#/lobby`);
  await eventually(async () =>
    expect((await site.read(player, table.id)).version).toBeGreaterThan(match.version),
  );
});
