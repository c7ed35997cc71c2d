import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { kindOf, mailTable } from "./by-mail.ts";

/** The manual's example that has these words. */
function exampleIn(page, words) {
  const blocks = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8").split("```text\n");
  return blocks
    .slice(1)
    .map((block) => block.split("```")[0])
    .find((block) => block.includes(words));
}

/** Ann plays Light. The decks hold little but the cards that the examples name. */
async function started(light, dark) {
  const setting = await mailTable({ fromOwnAddress: true });
  const { service, ann, bob, reply, latest } = setting;
  const { id, invite } = await service.ok(ann, "POST", "/v1/matches", {
    game: "swccg",
    seats: 2,
    deck: light,
  });
  await service.ok(bob, "POST", `/v1/matches/${id}/seats`, { invite, deck: dark });
  await service.settle();
  await reply(latest(ann, "turn"), light.split("\n")[0]);
  await reply(latest(bob, "turn"), "Bespin");
  return { ...setting, read: (player) => service.read(player, id) };
}

/** Passes for as long as the player is only asked to respond. */
async function passAll({ reply, latest, read }, player) {
  let passes = 0;
  for (; (await read(player)).decision?.kind === "respond"; passes++)
    await reply(latest(player, "turn"), "Pass");
  return passes;
}

const DARK = "Bespin\n30x Grand Moff Tarkin\n29x Stormtrooper";

test("the first game's turn goes through in one reply, though it ends a turn that ends by itself", async () => {
  const setting = await started("Nelson Inc. HQ\n59x Leia Organa", DARK);
  const { service, ann, bob, reply, latest, read } = setting;
  const sample = exampleIn("first-game.md", "[Turnpost]");
  expect(latest(bob, "turn").text).toContain(sample.slice(sample.indexOf("Your turn. Activate")));

  await reply(latest(bob, "turn"), exampleIn("first-game.md", "Deploy Tarkin"));
  await passAll(setting, ann);
  expect(latest(ann, "turn").text).toMatch(/Dark: Grand Moff Tarkin.*\n +Dark: Stormtrooper/);
  expect((await read(ann)).decision.kind).toBe("activate");
  expect((await read(bob)).orders).toMatchObject([{ order: { name: "lose-from-reserve" } }]);
  expect(service.mailsTo(ann).some(({ text }) => text.includes("Bob: Good luck!"))).toBe(true);

  await reply(latest(ann, "turn"), "Activate all\nEnd turn");
  await passAll(setting, bob);
  for (const { text } of service.mailsTo(bob)) expect(text).not.toMatch(/not taken|Left out/);
});

test("the manual's whole turn outlives the opponent's passes, and each mail asks within 25 lines", async () => {
  const setting = await started("Tatooine: Mos Eisley\n59x Leia Organa", DARK);
  const { service, ann, bob, reply, latest, read } = setting;
  for (const player of [bob, ann, bob]) {
    await reply(latest(player, "turn"), "Activate all\nEnd turn");
    await passAll(setting, player === bob ? ann : bob);
  }
  const asked = latest(ann, "turn");
  await reply(asked, exampleIn("mail.md", "Deploy Leia to Mos Eisley"));
  expect(await passAll(setting, bob)).toBeGreaterThan(0);
  expect(latest(ann, "turn")).toBe(asked);
  expect((await read(bob)).decision.kind).toBe("activate");
  expect(latest(bob, "turn").text).toMatch(/Light: Leia Organa/);
  expect(latest(bob, "turn").text).toContain("- Ann drew 1.");

  for (const { text } of [ann, bob].flatMap((player) => service.mailsTo(player, "turn"))) {
    const lines = text.split("\n");
    expect(
      lines.findLastIndex((line) => /^\d+\. /.test(line)),
      text,
    ).toBeLessThan(25);
  }
});

test("ending a turn that has ended by itself is no error, even after the other player has moved on", async () => {
  const setting = await started("Nelson Inc. HQ\n59x Leia Organa", DARK);
  const { service, ann, bob, reply, latest } = setting;
  await reply(latest(bob, "turn"), "Activate all\nEnd turn\nEnd draw phase\nEnd turn");
  await passAll(setting, ann);
  await reply(latest(ann, "turn"), "Activate all\nEnd turn");
  await passAll(setting, bob);
  expect(latest(bob, "turn").text).toContain("Activate up to");
  for (const { text } of service.mailsTo(bob)) expect(text).not.toContain("not taken");
});

const TROOPERS = "Nelson Inc. HQ\n59x Rebel Trooper";

test("a reply in the middle of a turn gets no acknowledgement, and the next mail tells how it went", async () => {
  const { ann, bob, reply, latest } = await started(TROOPERS, DARK);
  expect(await reply(latest(bob), "Activate 4\nDeploy Tarkin to HQ")).toEqual([]);
  expect(await reply(latest(ann), "Pass until the next turn")).toEqual([]);
  expect(latest(bob).text).toContain('Your move is made: "Activate all 4".');
  expect(latest(bob).text).toContain("All 2 steps of your reply were taken.");

  const [ack] = await reply(latest(bob), "End deploy phase");
  expect([kindOf(ack), ack.text]).toEqual(["ack", expect.stringContaining("The match waits for Ann")]);
});

test.each([
  ["order lose-from-reserve", "is set"],
  ["say Good luck!", "passed on"],
  ["\nThanks\nDeploy Tarkin to HQ", "Left out"],
])("a reply in the middle of a turn is still acknowledged if it also has %j", async (more, told) => {
  const { bob, reply, latest } = await started(TROOPERS, DARK);
  const [ack] = await reply(latest(bob), `Activate all\nEnd turn\n${more}`);
  expect(ack.text).toContain(told);
  expect(ack.text).toMatch(/Written ahead.*"End turn"[^]*The match waits for Ann/);
});

test("a step that was not taken is told at once, even after a pass", async () => {
  const { ann, bob, reply, latest } = await started(TROOPERS, DARK);
  await reply(latest(bob), "Activate all\nDeploy Tarkin to HQ");
  await reply(latest(ann), "Pass until the next turn\nDeploy Trooper to HQ");
  await reply(latest(bob), "End turn");
  expect(latest(ann).text).toContain('not taken: "Deploy Trooper to HQ"');
});

test("a step that is left from one turn does not play the next", async () => {
  const { ann, bob, reply, latest, read } = await started(TROOPERS, DARK);
  await reply(
    latest(bob),
    "Activate all\nDeploy Tarkin to HQ\nDraw 2\norder always-pass\norder activate-all",
  );
  await reply(latest(ann), "Pass until the next turn");
  await reply(latest(ann, "turn"), "Activate all\nEnd turn");
  expect((await read(bob)).decision.kind).toBe("control");
  expect(latest(bob).text).toContain('not taken: "Draw 2"');
});

test("battle damage is paid in one answer, by the numbers of one list", async () => {
  const { ann, bob, reply, latest, read } = await started(TROOPERS, DARK);
  const write = (player, text) => reply(latest(player, "turn"), text);
  await write(
    bob,
    "Activate all\nDeploy Tarkin to HQ\nDeploy Stormtrooper to HQ\nEnd turn\norder always-pass",
  );
  await write(ann, "Pass until the next turn");
  await write(ann, "Activate all\nDeploy Trooper to HQ\nEnd my turn\norder always-pass");
  await write(bob, "Activate max\nInitiate battle at HQ\nDraw none");

  const { text } = latest(ann, "turn");
  expect(text).toContain("You owe 4 battle damage");
  const numbers = ["Forfeit Rebel Trooper", "Lose Rebel Trooper from hand", "Lose 1 from Force Pile"].map(
    (label) => new RegExp(`^(\\d+)\\. ${label}`, "m").exec(text)?.[1],
  );
  await write(ann, [...numbers, 1].join(", "));
  expect((await read(ann)).decision?.kind).not.toBe("damage");
  expect(latest(bob, "turn").text).toMatch(
    /Ann forfeited Rebel Trooper.*\n- Ann lost Rebel Trooper from hand.*\n- Ann lost .* from Force Pile/,
  );

  // The fourth number was one too many.
  await write(bob, "End turn");
  expect(latest(ann, "turn").text).toContain('not taken: "Lose 1 from Reserve Deck"');
});

test.each(["Activate all\nDraw all", "Activate all\nDraw all\nEnd turn"])(
  "%j draws the whole Force Pile",
  async (steps) => {
    const { ann, bob, reply, latest, read } = await started(TROOPERS, DARK);
    await reply(latest(bob, "turn"), steps);
    await reply(latest(ann, "turn"), "Pass until the next turn");
    const { view, seat } = await read(bob);
    expect(view.players[seat].force).toBe(0);
    expect(view.hand.length).toBeGreaterThan(8);
    await reply(latest(ann, "turn"), "Activate all\nEnd turn");
    expect(latest(bob, "turn").text).not.toContain("not taken");
  },
);

test("that a bot stands in is said once in a mail", async () => {
  const { ann, bob, reply, latest } = await started(TROOPERS, DARK);
  await reply(latest(bob), "bot on");
  await reply(latest(ann, "turn"), "Pass until the next turn");
  const news = latest(ann, "turn").text.split("All that has happened:").at(-1);
  expect(news.match(/A bot moved for Bob/g)).toHaveLength(1);
});
