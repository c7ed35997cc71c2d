// `RELEASE=FOLDER npm run upgrade-trial` upgrades a club from the built checkout of an earlier release, as an operator would.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { createTransport } from "nodemailer";
import { expect, onTestFinished, test, vi } from "vitest";
import { seededRandom } from "../../../domain/engine/random.ts";
import { run } from "../../clients/cli/command-line.ts";
import { apiOver, sendOverHttp } from "../../support/api.ts";
import { CLI, eventually, scratchFolder, spawnServer } from "../../support/server-process.ts";
import { startSmtpServer } from "../../support/smtp.ts";
import { lastingPart } from "../corpus.ts";
import { foundClub, headerOf, PUBLIC_URL, replyTo, SENDER } from "./club.ts";

if (!process.env.RELEASE)
  throw new Error("Set RELEASE to the folder of a built checkout of the last release.");
const OLD_CLI = resolve(process.env.RELEASE, "dist/cli.js");

async function turnpost(cli, ...words) {
  const { code, stdout, stderr } = await run(process.execPath, [cli, ...words]);
  expect(code, `${words.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** A server with an SMTP provider of its own, which refuses all mail while `provider.isDown`. */
async function serve(cli, data, known = []) {
  const provider = { isDown: false, refused: [] };
  const smtp = await startSmtpServer({
    refuse(step, address) {
      if (!provider.isDown || step !== "DATA") return undefined;
      provider.refused.push(address);
      return "451 Try again later";
    },
  });
  onTestFinished(() => smtp.close());
  const mails = () => [...known, ...smtp.received.map(({ parsed }) => parsed)];
  const flags = [
    "--smtp-url",
    smtp.url,
    "--mail-from",
    SENDER,
    "--smtp-port",
    "0",
    "--public-url",
    PUBLIC_URL,
  ];
  const command = [process.execPath, cli, "serve", "--rate-limit", "off"];
  const server = await spawnServer({ command, data, flags, mails });
  const port = await eventually(() => Number(/received on port (\d+)/.exec(server.output())[1]));
  const send = (mail) => createTransport({ host: "127.0.0.1", port }).sendMail(mail);
  const codeOf = async (player) => /^Code: (\S+)/m.exec((await server.awaitMail(player, "confirm")).text)[1];
  // An older release is not held to today's OpenAPI document.
  const api = cli === CLI ? {} : apiOver(sendOverHttp(server.url), codeOf);
  return { ...server, ...api, provider, send };
}

async function expectAsLeft(server, { matches }) {
  for (const { id, name, players, replies } of matches) {
    for (const [seat, player] of players.entries()) {
      // An outage that is given back moves the deadlines.
      const { status, view, orders, decision } = lastingPart(await server.read(player, id));
      const left = replies[seat];
      expect({ status, view, orders, decision }, name).toMatchObject({
        status: left.status,
        view: left.view,
        orders: left.orders,
        decision: left.decision,
      });
    }
  }
}

/** The queued mails must come, once. Then each waiting player answers their mail, whichever release sent it. */
async function answerMails(server, { matches, owed }) {
  const copiesOf = ({ to, kind, match }) =>
    server
      .mails()
      .filter((mail) => mail.to[0].address === to && headerOf(mail, "kind") === kind)
      .filter((mail) => !match || headerOf(mail, "match") === match);
  await vi.waitFor(() => expect(owed.filter((one) => copiesOf(one).length <= one.earlier)).toEqual([]), {
    timeout: 300_000,
    interval: 200,
  });
  expect(owed.filter((one) => copiesOf(one).length !== one.earlier + 1)).toEqual([]);

  for (const { id, name, players, replies } of matches) {
    const seat = replies.findIndex(({ decision }) => decision);
    if (seat < 0) continue;
    const mail = copiesOf({ to: players[seat].email, kind: "turn", match: id }).at(-1);
    await server.send(replyTo(mail));
    expect((await server.read(players[seat], id)).decision?.id, name).not.toBe(replies[seat].decision.id);
  }
}

async function finishAll(server, { matches, players: [, , , stranger] }) {
  for (const { id, name, players } of matches) {
    const { status, invite, timekeeping } = await server.read(players[0], id);
    const table = server.tableOf(id, status === "open" ? [...players, stranger] : players);
    if (status === "open") await server.ok(stranger, "POST", `${table.path}/seats`, { invite });
    if (timekeeping?.pausedAt) await server.ok(players[0], "POST", `${table.path}/resumption`);
    const random = seededRandom(name);
    for (let match; (match = await server.read(players[0], id)).status === "active";) {
      // The others are bots.
      const player = table.players[match.waitingFor[0]];
      const { decision } = player ? await server.read(player, id) : {};
      if (decision) await server.act(player, id, decision.id, random.pick(decision.options).id);
    }
    expect((await server.read(players[0], id)).status, name).toBe("finished");
  }
}

/** With the keys and the receipts that the players kept from before the upgrade. */
async function verifyAll(server, { matches, keys }) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "keys"), JSON.stringify(keys));
  for (const { id, players, replies } of matches) {
    const [file, receipt] = [join(folder, `${id}.json`), join(folder, "receipt")];
    writeFileSync(file, (await server.request(players[0], "GET", `/v1/matches/${id}/export`)).text);
    writeFileSync(receipt, JSON.stringify(replies[0].receipt));
    await turnpost(CLI, "verify", file, "--key", join(folder, "keys"), "--receipt", receipt);
  }
  await turnpost(CLI, "operator", "verify", "--data", server.data);
  expect(server.output()).not.toMatch(/"level":"error"/i);
  return folder;
}

test("a club is upgraded, and its old backup restored", { timeout: 1_200_000 }, async () => {
  const [data, backup] = [scratchFolder(), join(scratchFolder(), "club.jsonl.gz")];
  const old = await serve(OLD_CLI, data);
  const club = await foundClub(old);
  await turnpost(OLD_CLI, "operator", "backup", backup, "--data", data);
  await old.stop("SIGTERM");
  const sent = old.mails();
  if (process.env.KEEP_IN) {
    mkdirSync(process.env.KEEP_IN, { recursive: true });
    cpSync(backup, join(process.env.KEEP_IN, "backup.jsonl.gz"));
    const mails = sent.map(({ to, replyTo, headers, text }) => ({ to, replyTo, headers, text }));
    const kept = { ...club, now: Date.now(), mails };
    writeFileSync(join(process.env.KEEP_IN, "club.json.gz"), gzipSync(JSON.stringify(kept)));
  }

  async function carryOn(folder) {
    const server = await serve(CLI, folder, sent);
    await expectAsLeft(server, club);
    await answerMails(server, club);
    await finishAll(server, club);
    const exports = await verifyAll(server, club);
    await turnpost(CLI, "operator", "status", "--data", folder);
    return { server, exports };
  }
  const { server, exports } = await carryOn(data);

  // Players may keep their old command line, but its verifier cannot vouch for the new commits.
  const env = {
    TURNPOST_SERVER: server.url,
    TURNPOST_TOKEN: club.players[0].token,
    TURNPOST_CONFIG: scratchFolder(),
  };
  expect(await run(process.execPath, [OLD_CLI, "show", club.matches[0].id], { env })).toMatchObject({
    code: 0,
  });
  for (const name of readdirSync(exports).filter((file) => file.endsWith(".json"))) {
    const { stdout } = await run(process.execPath, [OLD_CLI, "verify", join(exports, name), "--json"]);
    const hasNewCommits = JSON.parse(readFileSync(join(exports, name), "utf8")).commits.some(
      ({ format }) => format > 1,
    );
    expect(JSON.parse(stdout).verdict, stdout).toBe(hasNewCommits ? "incomplete" : "sound");
  }
  await server.stop("SIGTERM");

  const restored = scratchFolder();
  await turnpost(CLI, "operator", "import", backup, "--data", restored, "--newer", data, "--lose-moves");
  await carryOn(restored);

  const wentBack = scratchFolder();
  await turnpost(OLD_CLI, "operator", "import", backup, "--data", wentBack);
  await expectAsLeft(await serve(OLD_CLI, wentBack), club);
});
