import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderMailer, timeInName } from "../../functions/adapters/mail/folder-mailer.ts";
import { mailFolder } from "../../local/data-folder.ts";
import { MailKeeper } from "../../local/mail/folder.ts";
import { mailsIn, scratchFolder } from "../support/server-process.ts";
import { DAY, HOUR, startService } from "../support/service.ts";

function serviceWithFolder() {
  const data = scratchFolder();
  const folder = mailFolder(data);
  const files = folderMailer({ folder, from: "turnpost@localhost" });
  let keeper;
  const send = (mail) => (service.mails.push(mail), keeper.guard(files).send(mail));
  const service = startService({
    file: join(data, "turnpost.db"),
    ports: (ports) => ({ mailFolder: (keeper = new MailKeeper(data, ports)) }),
    delivery: { mailer: { send } },
  });
  return { service, keeper, data, folder };
}

const wordsOf = (mails) =>
  mails
    .map(({ to, subject, text, html }) => [to[0].name, to[0].address, subject, text, html].join("\n"))
    .join("\n");

test.each(["Lando Calrissian", 'Łando "<b>" & 李 (a+)'])(
  "%s leaves no trace in the mail folder, and the others keep their mail",
  async (name) => {
    const { service, keeper, data } = serviceWithFolder();
    const [lando, han] = [
      await service.signUp(name, { mail: true }),
      await service.signUp("Han", { mail: true }),
    ];
    const table = await service.startMatch({ players: [lando, han] });
    for (let moves = 0; moves < 6; moves++) await table.step().then(service.settle);
    await service.ok(lando, "PUT", "/v1/me/email", { email: "baron@example.org" });
    await service.settle();
    const hans = (await mailsIn(data)).filter(({ to }) => to[0].address === han.email);
    expect(wordsOf(hans)).toContain(name);

    await service.ok(lando, "DELETE", "/v1/me");
    await service.settle();
    const left = await mailsIn(data);
    expect(wordsOf(left)).not.toMatch(/[LŁ]ando|baron@|李/);
    expect(left.map(({ to }) => to[0].address)).toEqual([...hans, "result"].map(() => han.email));
    for (const [place, { text, messageId, date }] of hans.entries())
      expect(left[place]).toMatchObject({ text: text.replaceAll(name, "Deleted player"), messageId, date });

    await keeper.finishErasures({ isIdle: true });
    expect(await service.storedRecords()).not.toMatch(/[LŁ]ando|baron@/);
  },
);

test.each(["Lando", '1. "<b>" & 李 (a+)'])(
  "the table talk of %s is erased from others' mail",
  async (name) => {
    const { service, data } = serviceWithFolder();
    const players = [
      await service.signUp(name),
      await service.signUp(`${name} Two`),
      await service.signUp("Han", { mail: true }),
    ];
    const [lando, other] = players;
    const table = await service.startMatch({ players });
    const { seat } = await service.read(players[2], table.id);
    await service.ok(lando, "POST", `${table.path}/talk`, {
      text: `Ring me: ${"and soon ".repeat(20)}555-0199`,
    });
    await service.ok(lando, "POST", `${table.path}/talk`, { text: "Or 555-0142", to: [seat] });
    await service.ok(other, "POST", `${table.path}/talk`, { text: "Good luck" });
    await service.pass(HOUR);
    for (let moves = 0; moves < 6; moves++) await table.step().then(service.settle);
    expect(wordsOf(await mailsIn(data))).toMatch(/555-0199[^]*555-0142/);

    await service.ok(lando, "DELETE", "/v1/me");
    await service.settle();
    const left = wordsOf(await mailsIn(data));
    expect(left).not.toMatch(/Ring me|555-01/);
    expect(left).toContain("- Deleted player, privately to you: (erased)\n");
    expect(left).toMatch(/Two: Good luck\n[^]*Two: Good luck<\/li>/);
  },
);

test("erasure also takes former names out of the mail folder", async () => {
  const { service, data } = serviceWithFolder();
  const [lando, han] = [
    await service.signUp("Lando Calrissian"),
    await service.signUp("Han", { mail: true }),
  ];
  const table = await service.startMatch({ players: [lando, han] });
  for (let moves = 0; moves < 6; moves++) await table.step().then(service.settle);
  await service.ok(lando, "PUT", "/v1/me/name", { name: "Lando" });
  expect(wordsOf(await mailsIn(data))).toContain("Calrissian");
  await service.ok(lando, "DELETE", "/v1/me");
  expect(wordsOf(await mailsIn(data))).not.toMatch(/Lando|Calrissian/);
});

test.each(["1", "move", "Code"])(
  "erasing a player called %s breaks nobody's options, links or codes",
  async (name) => {
    const { service, data } = serviceWithFolder();
    const [joker, han] = [await service.signUp(name), await service.signUp("Han", { mail: true })];
    const table = await service.startMatch({ players: [joker, han] });
    for (let moves = 0; moves < 4; moves++) await table.step().then(service.settle);
    // Not theirs, so asking for it gives no power over its mail.
    await service.ok(joker, "PUT", "/v1/me/email", { email: han.email });
    const machinery = async () =>
      (await mailsIn(data)).map(({ text }) => text.match(/^\d+\. |^Code: .*|https:\S+/gm));
    const before = await machinery();
    await service.ok(joker, "DELETE", "/v1/me");
    expect(await machinery()).toEqual(before);
  },
);

test("mail is pruned after 30 days, and other files are left alone", async () => {
  const { service, keeper, folder } = serviceWithFolder();
  const aged = (days) => `${timeInName(service.clock.now - days * DAY)}-turn.eml`;
  for (const name of [aged(31), aged(29), "0-notes.eml"]) writeFileSync(join(folder, name), "");
  await keeper.prune();
  expect(readdirSync(folder).sort()).toEqual(["0-notes.eml", aged(29)]);
});
