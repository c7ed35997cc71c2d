import { expect, test } from "vitest";
import { tagOf } from "../../../contract/tags.ts";
import { reports } from "../../../local/operator/moderation.ts";
import { button, expectPresentable, sees, useSite } from "../../support/browser.ts";

const site = useSite();

test("a player mutes a match, reports and blocks a look-alike, unblocks them and changes their name", async () => {
  const [han, leia, other] = [
    await site.signUp("Han"),
    await site.signUp("Leia"),
    await site.signUp("L\u0435ia"),
  ];
  const { id, path } = await site.startMatch({ players: [han, leia, other] });
  const text = `<b>Give up</b>${", or else".repeat(40)}`;
  await site.ok(other, "POST", `${path}/talk`, { text });
  const page = await site.visit(`/#/matches/${id}`, { as: han });
  const talk = page.getByRole("log", { name: "Messages" });
  await sees(talk, `${other.name} ${tagOf(other.id)}`);

  await page.getByText("Mute, block or report").click();
  await button(page, "Mute this match").click();
  await sees(page, "This match is muted");
  expect(await site.ok(han, "GET", "/v1/me/mutes")).toEqual({ matches: [id] });
  await page.getByLabel("What is wrong with it").fill("A threat");
  await button(page, "Report this remark").click();
  await sees(page, "now has a copy");
  expect(await reports({ data: site.data })).toMatchObject([{ text, reason: "A threat" }]);
  await expectPresentable(page, "moderation");

  await button(page, "Block").nth(1).click();
  await button(page, "Unblock").waitFor();
  await talk.waitFor({ state: "detached" });

  await page.goto(`${site.url}/#/account`);
  await sees(page, tagOf(other.id));
  await page.getByText("Change your name").click();
  await page.getByLabel("New name").fill("Han Solo");
  await button(page, "Change my name").click();
  await sees(page, "Signed in as Han Solo");
  await expectPresentable(page, "account-blocks");
  await button(page, "Unblock").click();
  await page.getByText("Blocked players").waitFor({ state: "detached" });
  expect(await site.ok(han, "GET", "/v1/me/blocks")).toEqual({ players: [] });
});
