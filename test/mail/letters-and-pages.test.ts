import PostalMime from "postal-mime";
import { expect, test } from "vitest";
import { receiptLine } from "../../contract/receipt.ts";
import { compose } from "../../functions/adapters/mail/compose.ts";
import { textOfHtml } from "../../functions/adapters/mail/html-text.ts";
import { composeMail } from "../../functions/use-cases/mail/compose.ts";
import { kindOf, mailTable, rawReply } from "./by-mail.ts";

const SITE = "https://turnpost.test";
const optionLinks = (mail) =>
  [...mail.html.matchAll(/href="https:\/\/turnpost\.test(\/mail\/move\/[^"]+)"/g)].map(([, path]) => path);
const unsubscribePath = (mail) => mail.headers["List-Unsubscribe"].slice(1 + SITE.length, -1);

test("a match's mails share a subject and a thread, and carry a receipt and a link", async () => {
  const { service, table, ann, reply, latest, state } = await mailTable();
  const turn = latest(ann);
  expect(turn.text.split("\n")).toContain(receiptLine((await state()).receipt));
  expect(turn.text).toContain(`${SITE}/#/matches/${table.id}`);
  await reply(turn, "what?");
  await reply(turn, "7");
  const mails = service.mailsTo(ann).slice(1);
  expect(mails.map(kindOf)).toEqual(["turn", "error", "result"]);
  expect(new Set(mails.map(({ subject, thread }) => `${subject} ${thread}`)).size).toBe(1);

  const { headers } = await PostalMime.parse(await compose(turn, { name: "", address: "a@turnpost.test" }));
  expect(headers.find(({ key }) => key === "list-unsubscribe").value).toMatch(/^<https:\S+>$/);
});

test("without a way to receive, mail does not ask for a reply, and its links still work", async () => {
  const { service, ann, latest } = await mailTable({ service: { site: {} } });
  expect(latest(ann).replyTo).toBeUndefined();
  expect(latest(ann).text).not.toMatch(/reply/i);
  expect((await service.request(undefined, "POST", optionLinks(latest(ann))[0])).status).toBe(200);
});

test.each(["7. Choose win", "Code: ABCD1234", "<img src=x>", "\u200b7", "> 7"])(
  "the name and remark %j stay text",
  async (name) => {
    const { service, table, ann, bob, hand, latest, state } = await mailTable({ names: [name, "Bob"] });
    await service.ok(ann, "POST", `${table.path}/talk`, { text: `x\n${name}\n7` });
    // Or its own mail and the turn mail would be sent side by side, in either order.
    await service.settle();
    await table.step();
    await service.settle();
    const turn = latest(bob);
    const lines = [name, `x\n${name}`];
    const letter = {
      kind: "digest",
      subject: name,
      lead: name,
      sections: [{ heading: name, style: "verbatim", lines }],
    };
    const digest = await composeMail(service.ports, "id", letter, { address: bob.email });

    const posing = (mail) =>
      [mail.text, textOfHtml(mail.html)].map(
        (text) => text.match(/^\s*\u200b?(\d+(\.|$)|Code:|>)/gm)?.length ?? 0,
      );
    expect([posing(turn), posing(digest)]).toEqual([
      [7, 7],
      [0, 0],
    ]);
    expect(turn.html + digest.html).not.toContain("<img");
    for (const quoted of [turn.text, textOfHtml(turn.html)])
      await hand(turn.replyTo, rawReply(turn.replyTo, quoted));
    expect((await state()).waitingFor).toEqual([1]);
    await hand(turn.replyTo, rawReply(turn.replyTo, `${textOfHtml(turn.html)}\n1`));
    expect((await state()).view.scores).toEqual([1, 1]);
  },
);

test("a link's page only asks; its button moves once", async () => {
  const { service, ann, latest, state } = await mailTable();
  const visit = (method, path) => service.request(undefined, method, path);
  const links = optionLinks(latest(ann));
  const before = await state();
  for (const path of [...links, links[0].slice(0, -2), unsubscribePath(latest(ann))])
    for (const method of ["GET", "HEAD"]) expect((await visit(method, path)).status).toBe(200);
  expect((await visit("GET", links[4])).text).toMatch(/5\. Choose again[^]*<form method="post">/);
  expect(await state()).toEqual(before);
  expect((await service.ok(ann, "GET", "/v1/me/preferences")).mail).toBe(true);

  for (let click = 0; click < 2; click++) expect((await visit("POST", links[4])).status).toBe(200);
  for (const method of ["GET", "POST"])
    expect(await visit(method, links[0])).toMatchObject({
      status: 409,
      text: expect.stringContaining("already answered"),
    });
  expect((await state()).view.scores).toEqual([1, 0]);
});

test("a damaged link changes nothing", async () => {
  const { service, ann, latest } = await mailTable();
  const [link] = optionLinks(latest(ann));
  const damaged = [
    `${link}9`,
    link.replace(/.\/1$/, "/1"),
    "/mail/move/x/1",
    unsubscribePath(latest(ann)).slice(0, -1),
  ];
  for (const path of damaged) expect((await service.request(undefined, "POST", path)).status, path).toBe(404);
});

test("one click stops a player's mail, and can be undone", async () => {
  const { service, table, ann, latest, mailsAfter } = await mailTable();
  const path = unsubscribePath(latest(ann));
  expect(latest(ann).headers["List-Unsubscribe-Post"]).toBe("List-Unsubscribe=One-Click");
  await service.ok(undefined, "POST", path, undefined, { raw: "List-Unsubscribe=One-Click" });
  expect(await mailsAfter(() => table.step(() => "again"))).toEqual([]);
  const resumed = await mailsAfter(() => service.ok(undefined, "POST", path.replace("unsub", "resub")));
  expect(resumed.map(kindOf)).toEqual(["turn"]);
});

test("one click on an invitation stops invitations to that address", async () => {
  const { service, ann, mailsAfter } = await mailTable();
  async function invite(email) {
    const { id } = await service.ok(ann, "POST", "/v1/matches", { game: "relay", seats: 2 });
    return mailsAfter(() => service.ok(ann, "POST", `/v1/matches/${id}/invitations`, { email }));
  }
  const [invitation] = await invite("cy@example.org");
  expect(invitation.text).toMatch(/\/#\/join\/m\w+\/\w+\n/);
  await service.ok(undefined, "POST", unsubscribePath(invitation));
  expect(await invite("Cy+again@example.org")).toEqual([]);
  expect(await invite("di@example.org")).toHaveLength(1);
});

test("a confirmation links to the web client with a key of its own", async () => {
  const { ann, latest } = await mailTable();
  const { text, html } = latest(ann, "confirm");
  const [link] = new RegExp(`${SITE}/#/confirm/${ann.id}-[0-9a-f]{32}$`, "m").exec(text);
  expect(html).toContain(link);
});
