import { describe, expect, test } from "vitest";
import { issueSignUpInvitation } from "../../../functions/use-cases/accounts/sign-up.ts";
import { restoreLogin, setSuspended } from "../../../functions/use-cases/operator/players.ts";
import { isSuppressed, suppress } from "../../../functions/use-cases/mail/suppression.ts";
import { changeSettings } from "../../../functions/use-cases/shared/settings.ts";
import { expectProblem } from "../../support/api.ts";
import { DAY, HOUR, startService } from "../../support/service.ts";

const me = (service, player) => service.request(player, "GET", "/v1/me");
const signUp = (service, body, extras?) => service.request(undefined, "POST", "/v1/players", body, extras);

async function lastCode(service, email, kind) {
  await service.settle();
  return /^Code: (\S+)$/m.exec(service.mailsTo({ email }, kind).at(-1).text)[1];
}

describe("signing up", () => {
  test.each([
    "李小龍",
    "محمد",
    "Ольга",
    "Zoe\u0308",
    "👨‍👩‍👧",
    "می‌خواهم",
    '<b>O\'Neil</b> & "Co"',
    "{seat:0} $&",
    "𝔘".repeat(100),
  ])("the name %s survives whole, in replies and in mail", async (name) => {
    const service = startService();
    const players = [await service.signUp("Han", { mail: true }), await service.signUp(name)];
    const table = await service.startMatch({ players });
    await service.ok(players[1], "POST", `${table.path}/resignation`);
    await service.settle();
    expect((await service.read(players[0], table.id)).players[1].name).toBe(name);
    expect(service.mailsTo(players[0], "result")[0].text).toContain(`${name} resigned`);
  });

  test("repeats only for a UUID key and the same body, and then gives the same player a new token", async () => {
    const service = startService();
    const body = { name: "Lando", email: "lando@example.org" };
    const key = crypto.randomUUID();
    const [first, again] = [
      (await signUp(service, body, { key })).body,
      (await signUp(service, body, { key })).body,
    ];
    expect(again.id).toBe(first.id);
    expect(again.token).not.toBe(first.token);
    expect([(await me(service, first)).status, (await me(service, again)).status]).toEqual([200, 200]);
    await service.settle();
    expect(service.mails).toHaveLength(1);
    expectProblem(await signUp(service, { name: "Lando" }, { key }), 422, "key-reused");

    for (const guessable of ["1", "00000000-0000-0000-0000-000000000000"]) {
      const ids = [
        await signUp(service, body, { key: guessable }),
        await signUp(service, body, { key: guessable }),
      ];
      expect(ids[0].body.id).not.toBe(ids[1].body.id);
    }
    service.clock.now += DAY;
    expect((await signUp(service, body, { key })).body.id).not.toBe(first.id);
  });

  test("can be by invitation only, and a code admits one player", async () => {
    const service = startService();
    await changeSettings(service.ports, { signUp: "invitation" });
    expect(await service.ok(undefined, "GET", "/v1/service")).toEqual({
      signUp: "invitation",
      mail: "sent",
      sendsMail: true,
    });
    expectProblem(await signUp(service, { name: "A" }), 403, "invitation-required");
    const invitation = await issueSignUpInvitation(service.ports);
    const replies = await Promise.all(
      ["A", "B"].map((name) => signUp(service, { name, invitation: ` ${invitation.toLowerCase()}` })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 403]);
  });
});

describe("tokens", () => {
  test("are stored only as hashes", async () => {
    const service = startService();
    const player = await service.signUp();
    const { token } = await service.ok(player, "POST", "/v1/me/tokens", {}, { key: "k" });
    for (const secret of [player.token, token])
      expect(await service.storedRecords()).not.toContain(secret.slice(-20));
  });

  test("anything but a whole, current token gets 401", async () => {
    const service = startService();
    const [{ token, id }, other] = [await service.signUp(), await service.signUp()];
    for (const bad of [undefined, "x", token.slice(0, -1), token.replace(id, other.id)]) {
      const reply = await me(service, bad && { token: bad });
      expectProblem(reply, 401, "unauthenticated");
      expect(reply.headers["www-authenticate"]).toBe("Bearer");
    }
  });

  test("can be issued, listed and revoked, which holds at once on every instance", async () => {
    const service = startService();
    const player = await service.signUp();
    const issue = () => service.ok(player, "POST", "/v1/me/tokens", { label: "Phone" }, { key: "k" });
    const phone = await issue();
    expect(await issue()).toEqual(phone);
    const other = service.anotherInstance();
    expect((await other.ok(phone, "GET", "/v1/me/tokens")).tokens).toMatchObject([
      { current: false },
      { label: "Phone", current: true },
    ]);

    const { tokens } = await service.ok(player, "DELETE", `/v1/me/tokens/${phone.id}`);
    expectProblem(await me(other, phone), 401, "unauthenticated");
    expectProblem(
      await service.request(player, "DELETE", `/v1/me/tokens/${tokens[0].id}`),
      409,
      "last-token",
    );
  });

  test("number at most 20", async () => {
    const service = startService();
    const player = await service.signUp();
    for (let count = 1; count < 20; count++) await service.ok(player, "POST", "/v1/me/tokens");
    expectProblem(await service.request(player, "POST", "/v1/me/tokens"), 429, "account-limit");
  });
});

describe("an address", () => {
  test("gets no turn mail until it is confirmed, and then gets the turn that was waiting", async () => {
    const service = startService();
    const players = [];
    for (const email of ["a@example.org", "b@example.org"])
      players.push({ ...(await signUp(service, { name: "X", email })).body, email });
    const { player } = await (await service.startMatch({ players })).onTurn();
    const code = await lastCode(service, player.email, "confirm");
    expect(service.mails.map(({ headers }) => headers["X-Turnpost-Kind"])).toEqual(["confirm", "confirm"]);

    const confirm = (typed) => service.request(player, "POST", "/v1/me/email/confirm", { code: typed });
    expectProblem(await confirm("WRONG"), 422, "wrong-code");
    expect((await confirm(`Code: ${code.slice(0, 4)}-${code.slice(4).toLowerCase()}\r\n`)).body.email).toBe(
      player.email,
    );
    expect((await confirm(code)).status).toBe(200);
    await service.settle();
    expect(service.mailsTo(player, "turn")).toHaveLength(1);
  });

  test("stays in use until its successor is confirmed, within a day", async () => {
    const service = startService();
    const player = await service.signUp("Lando", { mail: true });
    const account = await service.ok(player, "PUT", "/v1/me/email", { email: " New@BÜCHER.example " });
    expect(account).toMatchObject({ email: player.email, pendingEmail: "New@xn--bcher-kva.example" });
    const code = await lastCode(service, account.pendingEmail, "confirm");
    service.clock.now += DAY;
    expectProblem(await service.request(player, "POST", "/v1/me/email/confirm", { code }), 422, "wrong-code");
  });
});

describe("a confirmation link", () => {
  const byLink = (service, key) => service.request(undefined, "POST", "/v1/email/confirm", { key });
  async function keyFor(service, email) {
    await service.settle();
    return /#\/confirm\/(\S+)/.exec(service.mailsTo({ email }, "confirm").at(-1).text)[1];
  }

  test("works with no token, twice, and signs nobody in", async () => {
    const service = startService();
    const email = "lando@example.org";
    const { body: player } = await signUp(service, { name: "Lando", email });
    const key = await keyFor(service, email);
    for (const wrong of [key.slice(0, -1), player.id, await lastCode(service, email, "confirm")])
      expectProblem(await byLink(service, wrong), 422, "wrong-code");
    expect((await me(service, player)).body.email).toBeNull();
    for (let times = 0; times < 2; times++)
      expect((await byLink(service, key)).body).toEqual({ email, name: "Lando" });
    expect((await me(service, player)).body).toMatchObject({ email, pendingEmail: null });
  });

  /** What a request for recovery gets that address: a login, or else the mail's text, or nothing. */
  async function recoverAt(service, email) {
    const before = service.mailsTo({ email }, "recovery").length;
    await service.ok(undefined, "POST", "/v1/recovery", { email });
    await service.settle();
    const text = service.mailsTo({ email }, "recovery")[before]?.text;
    const code = /^Code: (\S+)$/m.exec(text ?? "")?.[1];
    return code ? service.ok(undefined, "POST", "/v1/recovery/confirm", { code }) : text;
  }
  const accept = (service, player, email) =>
    service.request(player, "POST", "/v1/me/email/acceptance", { email });

  test.each([
    ["accepts it", accept],
    [
      "gives its code",
      async (service, player, email) =>
        service.ok(player, "POST", "/v1/me/email/confirm", {
          code: await lastCode(service, email, "confirm"),
        }),
    ],
  ])("lets the address open the account only once a holder of a token %s", async (_, vouch) => {
    const service = startService();
    const email = "lando@example.org";
    const { body: player } = await signUp(service, { name: "Lando", email });
    await byLink(service, await keyFor(service, email));
    await service.ok(player, "PUT", "/v1/me/email", { email });
    const key = await keyFor(service, email);
    await byLink(service, key);
    expect((await me(service, player)).body).toMatchObject({ email, recoveryEmail: null });
    expect(await recoverAt(service, email)).toMatch(/cannot open it yet/);
    const [{ id }] = (await service.ok(player, "GET", "/v1/me/tokens")).tokens;
    expectProblem(await service.request(player, "DELETE", `/v1/me/tokens/${id}`), 409, "last-token");
    expectProblem(await accept(service, player, "other@example.org"), 404, "not-found");

    await vouch(service, player, email);
    await byLink(service, key);
    expect(await recoverAt(service, email)).toMatchObject({ id: player.id });
  });

  /** Lando has a turn waiting, and an address whose link nobody has pressed yet. */
  async function awaitingTurn() {
    const service = startService({ site: { replyAddress: "turns@turnpost.test" } });
    const email = "lando@example.org";
    const { body: login } = await signUp(service, { name: "Lando", email });
    const player = { ...login, email };
    const match = await service.startMatch({ players: [player, await service.signUp("Han")] });
    while ((await match.onTurn()).player !== player) await match.step();
    return { service, player, match, key: await keyFor(service, email) };
  }

  test("brings word of a turn, but its cards and a way to move only once it is accepted", async () => {
    const { service, player, match, key } = await awaitingTurn();
    const { decision, viewText } = await service.ok(player, "GET", `/v1/matches/${match.id}`);
    await byLink(service, key);
    await service.settle();
    await accept(service, player, player.email);
    await service.settle();

    const [brief, whole, ...others] = service.mailsTo(player, "turn");
    expect(others).toEqual([]);
    expect(brief.text).toMatch(/^Your turn: .*accept it on the device/s);
    expect(brief.replyTo).toBeUndefined();
    expect(whole.replyTo).toMatch(/^turns\+/);
    for (const secret of ["/mail/move/", decision.options[0].label, viewText.split("\n")[0]]) {
      expect(whole.text).toContain(secret);
      expect(brief.text + brief.html).not.toContain(secret);
    }
  });

  test("brings a digest with no way to move until it is accepted", async () => {
    const { service, player, key } = await awaitingTurn();
    await service.ok(player, "PUT", "/v1/me/preferences", { digest: { times: ["18:00"] } });
    await byLink(service, key);
    await service.pass(6 * HOUR);
    const [{ text }] = service.mailsTo(player, "digest");
    expect(text).toContain("Your turn: ");
    expect(text).not.toMatch(/turns\+|Option 1/);
  });

  test("brings one mail of a turn if it is accepted before the quiet hours end", async () => {
    const { service, player, key } = await awaitingTurn();
    await service.ok(player, "PUT", "/v1/me/preferences", { quietHours: { from: "11:00", to: "14:00" } });
    await byLink(service, key);
    await service.settle();
    await accept(service, player, player.email);
    await service.pass(3 * HOUR);
    expect(service.mailsTo(player, "turn")).toHaveLength(1);
  });

  test("does not let a stranger stop the mail to the address that takes their place", async () => {
    const { service, player, key } = await awaitingTurn();
    await byLink(service, key);
    await service.settle();
    const [path] = /\/mail\/unsubscribe\/\S+/.exec(service.mailsTo(player, "turn")[0].text);
    expect((await service.request(undefined, "POST", path)).status).toBe(200);

    const email = "right@example.org";
    await service.ok(player, "PUT", "/v1/me/email", { email });
    await service.ok(player, "POST", "/v1/me/email/confirm", {
      code: await lastCode(service, email, "confirm"),
    });
    await service.settle();
    expect(service.mailsTo({ email }, "turn")).toHaveLength(1);
  });

  test("needs no accepting when its key comes with the account's own token", async () => {
    const { service, player, key } = await awaitingTurn();
    const confirm = (by) => service.request(by, "POST", "/v1/me/email/confirm", { code: key });
    expectProblem(await confirm(await service.signUp("Boba")), 422, "wrong-code");
    expect((await confirm(player)).body).toMatchObject({ recoveryEmail: player.email });
    await service.settle();
    expect(service.mailsTo(player, "turn")).toMatchObject([{ text: expect.stringContaining("/mail/move/") }]);
  });

  describe("that a stranger presses for a mistyped new address", () => {
    const typo = "stranger@example.org";
    async function mistyped() {
      const service = startService();
      const player = await service.signUp("Lando", { mail: true });
      await service.ok(player, "PUT", "/v1/me/email", { email: typo });
      const key = await keyFor(service, typo);
      await byLink(service, key);
      return { service, player, key };
    }

    test("leaves the way back with the former address, until the new one is accepted", async () => {
      const { service, player } = await mistyped();
      expect(await recoverAt(service, player.email)).toMatchObject({ id: player.id });
      expect(await recoverAt(service, typo)).not.toHaveProperty("token");
      await accept(service, player, typo);
      expect(await recoverAt(service, player.email)).toBeUndefined();
    });

    test("is undone by dropping the address", async () => {
      const { service, player, key } = await mistyped();
      expect(await service.ok(player, "DELETE", "/v1/me/email/pending")).toMatchObject({
        email: player.email,
        recoveryEmail: player.email,
      });
      expectProblem(await byLink(service, key), 422, "wrong-code");
      expect(await recoverAt(service, typo)).toBeUndefined();
    });

    test("leaves neither address behind when the account is deleted", async () => {
      const { service, player } = await mistyped();
      await service.settle();
      await service.ok(player, "DELETE", "/v1/me");
      expect(await service.storedRecords()).not.toMatch(/mailbox#|example\.org/);
    });
  });

  test.each([
    ["a day has passed", (service) => (service.clock.now += DAY)],
    ["another was sent", (service, player, email) => service.ok(player, "PUT", "/v1/me/email", { email })],
    [
      "the pending address is removed",
      (service, player) => service.ok(player, "DELETE", "/v1/me/email/pending"),
    ],
  ])("is void once %s, and the confirmed address stays", async (_, happen) => {
    const service = startService();
    const player = await service.signUp("Lando", { mail: true });
    const email = "new@example.org";
    await service.ok(player, "PUT", "/v1/me/email", { email });
    const key = await keyFor(service, email);
    await happen(service, player, email);
    expectProblem(await byLink(service, key), 422, "wrong-code");
    expect((await me(service, player)).body.email).toBe(player.email);
  });
});

describe("a confirmed address", () => {
  async function confirm(service, player, email) {
    await service.ok(player, "PUT", "/v1/me/email", { email });
    const code = await lastCode(service, email, "confirm");
    const reply = await service.request(player, "POST", "/v1/me/email/confirm", { code });
    await service.settle();
    return reply;
  }

  test.each([
    ["replaced", (service, player) => confirm(service, player, "new@example.org")],
    ["removed", (service, player) => service.ok(player, "DELETE", "/v1/me/email")],
  ])("is told once that it was %s, and not what took its place", async (change, happen) => {
    const service = startService();
    const player = await service.signUp("Lando", { mail: true });
    await confirm(service, player, player.email);
    await happen(service, player);
    await service.settle();
    const told = service.mailsTo(player, "address-changed");
    expect(told.map(({ subject }) => subject)).toEqual([expect.stringContaining(change)]);
    expect(told[0].text).not.toContain("new@example.org");
  });

  test("that is signed up with again is told of its accounts and the way back, and the caller is not", async () => {
    const service = startService();
    const { email } = await service.signUp("Lando", { mail: true });
    const [known, unknown] = [
      await signUp(service, { name: "Stranger's words", email }),
      await signUp(service, { name: "Stranger's words", email: "fresh@example.org" }),
    ];
    expect([known.status, Object.keys(known.body)]).toEqual([201, Object.keys(unknown.body)]);
    const code = await lastCode(service, email, "confirm");
    const { text, html } = service.mailsTo({ email }, "confirm").at(-1);
    for (const part of [text, html]) {
      expect(part).toContain("Lando");
      expect(part).toContain(`/#/sign-in/${encodeURIComponent(email)}`);
      expect(part).not.toContain("Stranger");
    }
    expect(service.mailsTo({ email: "fresh@example.org" })[0].text).not.toContain("sign-in");
    expect((await service.ok(known.body, "POST", "/v1/me/email/confirm", { code })).email).toBe(email);
  });

  test("that is blocked gets mail again once it is confirmed again", async () => {
    const service = startService();
    const player = await service.signUp("Lando", { mail: true });
    await suppress(service.ports, player.email, "bounce");
    await confirm(service, player, player.email);
    expect(await isSuppressed(service.ports, player.email)).toBe(false);
  });

  test.each([false, true])(
    "of a suspended player goes to no other account (deleted: %s)",
    async (isDeleted) => {
      const service = startService();
      const player = await service.signUp("Lando", { mail: true });
      await setSuspended(service.ports, player.id, true);
      if (isDeleted) {
        await service.ok(player, "DELETE", "/v1/me");
        expect(await service.storedRecords()).not.toContain(player.email);
      }
      const again = await service.signUp("Not Lando");
      for (const email of [player.email, player.email.replace("@", "+new@")])
        expectProblem(await confirm(service, again, email), 403, "suspended");
      await setSuspended(service.ports, player.id, false);
      expect((await confirm(service, again, player.email)).status).toBe(200);
    },
  );
});

describe("recovery", () => {
  const ask = (service, email) => service.request(undefined, "POST", "/v1/recovery", { email });
  const redeem = (service, code, extras?) =>
    service.request(undefined, "POST", "/v1/recovery/confirm", { code }, extras);

  test("gives a new token through a confirmed address, once for each code", async () => {
    const service = startService();
    const player = await service.signUp("Lando", { mail: true });
    await ask(service, player.email.toUpperCase());
    const code = await lastCode(service, player.email, "recovery");
    const { body: login } = await redeem(service, code, { key: "k" });
    expect((await me(service, login)).body.id).toBe(player.id);
    expect((await redeem(service, code, { key: "k" })).status).toBe(200);
    expectProblem(await redeem(service, code), 422, "wrong-code");
  });

  test("names each token apart, by its device or its day", async () => {
    const service = startService();
    const player = await service.signUp("Lando", { mail: true });
    for (const label of [undefined, undefined, "Phone", "Phone"]) {
      await ask(service, player.email);
      const code = await lastCode(service, player.email, "recovery");
      await service.ok(undefined, "POST", "/v1/recovery/confirm", { code, label });
    }
    const { tokens } = await service.ok(player, "GET", "/v1/me/tokens");
    expect(tokens.map(({ label }) => label)).toEqual([
      "Sign-up",
      "Recovered on 2030-01-01",
      "Recovered on 2030-01-01 (2)",
      "Phone",
      "Phone (2)",
    ]);
  });

  test("answers alike for unknown and unconfirmed addresses, and mails neither", async () => {
    const service = startService();
    await signUp(service, { name: "X", email: "pending@example.org" });
    for (const email of ["pending@example.org", "nobody@example.org"]) {
      expect(await ask(service, email)).toMatchObject({ status: 202, body: {} });
      await service.settle();
      expect(service.mailsTo({ email }, "recovery")).toEqual([]);
    }
  });

  test.each([
    ["an hour has passed", (service) => (service.clock.now += HOUR)],
    ["the address is removed", (service, player) => service.ok(player, "DELETE", "/v1/me/email")],
  ])("a code is void once %s", async (_, happen) => {
    const service = startService();
    const player = await service.signUp("Lando", { mail: true });
    await ask(service, player.email);
    const code = await lastCode(service, player.email, "recovery");
    await happen(service, player);
    expectProblem(await redeem(service, code), 422, "wrong-code");
  });
});

describe("deleting an account", () => {
  test.each([true, false])(
    "erases the player and resigns their matches (inbox up to date: %s)",
    async (isSettled) => {
      const service = startService();
      const [leaver, stayer] = [await service.signUp("Willrow Hood", { mail: true }), await service.signUp()];
      const table = await service.startMatch({ players: [leaver, stayer] });
      await service.ok(leaver, "POST", `${table.path}/talk`, { text: "I live at Level 9" });
      if (isSettled) await service.settle();
      await service.ok(leaver, "DELETE", "/v1/me");
      await service.settle();

      expectProblem(await me(service, leaver), 401, "unauthenticated");
      const { status, players, result } = await service.read(stayer, table.id);
      expect([status, players[0].name, result.ranking[0].seat]).toEqual(["finished", "Deleted player", 1]);
      for (const text of ["Willrow", leaver.email, "Level 9", `inbox#${leaver.id}`])
        expect(await service.storedRecords()).not.toContain(text);
      expect(service.mailsTo(leaver, "result")).toEqual([]);
    },
  );

  test("cannot be undone by repeating the sign-up", async () => {
    const service = startService();
    const key = crypto.randomUUID();
    await service.ok((await signUp(service, { name: "X" }, { key })).body, "DELETE", "/v1/me");
    expectProblem(await signUp(service, { name: "X" }, { key }), 401, "unauthenticated", /deleted/);
  });
});

describe("the operator", () => {
  test("can suspend a player and lift it again", async () => {
    const service = startService();
    const player = await service.signUp();
    await setSuspended(service.ports, player.id, true);
    expectProblem(await me(service, player), 403, "suspended");
    await setSuspended(service.ports, player.id, false);
    expect((await me(service, player)).status).toBe(200);
  });

  test("can restore a lost login, and shut out whoever has the old token", async () => {
    const service = startService();
    const player = await service.signUp();
    const { value: login } = await restoreLogin(service.ports, player.id, true);
    expect([(await me(service, login)).body.id, (await me(service, player)).status]).toEqual([
      player.id,
      401,
    ]);
  });

  test("can cap the day's mail, and the rest goes out the next day", async () => {
    const service = startService();
    await changeSettings(service.ports, { dailyMailCap: 8 });
    for (const name of ["a", "b", "c"]) await signUp(service, { name, email: `${name}@example.org` });
    await service.pass(11 * HOUR);
    expect(service.mails).toHaveLength(2);
    await service.pass(2 * HOUR);
    expect(service.mails).toHaveLength(3);
  });
});
