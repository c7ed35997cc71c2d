import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { everyoneMoves, leftWaiting } from "../../audit/club.ts";
import { button, expectPresentable, sees, unfoldAll, useSite } from "../../support/browser.ts";
import { DAY } from "../../support/service.ts";

const site = useSite();

test("a stranger goes from the archive to a player's record and a replay, and downloads their own data", async () => {
  const [lando, lobot, visitor] = [
    await site.signUp("<b>Lando</b>"),
    await site.signUp("Lobot"),
    await site.signUp("Leia"),
  ];
  for (const rated of [false, true]) {
    const table = await site.startMatch({ players: [lando, lobot], visibility: "public", rated });
    await everyoneMoves(table);
    await site.ok(lobot, "POST", `${table.path}/resignation`);
  }
  const page = await site.visit("/#/archive", { as: visitor });
  await sees(page, "unrated");
  await expect.poll(() => page.getByRole("link", { name: /^Replay/ }).count(), { timeout: 20_000 }).toBe(2);
  await expectPresentable(page, "archive");
  await page.getByLabel("Game", { exact: true }).selectOption("swccg");
  await sees(page, "No such public match");
  await page.getByLabel("Game", { exact: true }).selectOption("bespin-brag");

  await page.getByRole("link", { name: "<b>Lando</b>" }).first().click();
  await page.getByRole("heading", { name: "<b>Lando</b>" }).waitFor();
  await expect
    .poll(() => page.locator("tbody td").allTextContents(), { timeout: 60_000 })
    .toEqual(["3.4", "Bespin Brag", "1", "0", "0"]);
  await button(page, "Block").click();
  await button(page, "Unblock").waitFor();
  await expectPresentable(page, "player");
  await page
    .getByRole("link", { name: /^Replay/ })
    .first()
    .click();
  await page.getByRole("slider").waitFor();

  await page.goto(`${site.url}/#/account`);
  await sees(page, "Your data");
  await unfoldAll(page);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download my data").click()]);
  expect(JSON.parse(readFileSync(await file.path(), "utf8")).account.id).toBe(visitor.id);
});

test("after 14 days the match's page offers the claim, even on a device whose clock is weeks slow", async () => {
  const { id, waiting } = await leftWaiting(site.data);
  const page = await site.visit("/healthz", { as: waiting });
  await page.clock.setSystemTime(Date.now() - 20 * DAY);
  await page.goto(`${site.url}/#/matches/${id}`);
  await sees(page, "so you can claim the win");
  await expectPresentable(page, "claim");
  await button(page, "Claim the win").click();
  await sees(page, "You won");
});
