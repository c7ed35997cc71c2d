import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import PostalMime from "postal-mime";
import { expect, onTestFinished, vi } from "vitest";
import { apiOver, sendOverHttp } from "./api.ts";
import { nextCount } from "./counts.ts";
import { heldToOpenApi } from "./openapi.ts";

export const ROOT = join(import.meta.dirname, "../..");
export const CLI = join(ROOT, "dist/cli.js");

/** Patient, since other tests share the machine. */
export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

/** A seed that is the same at each run of a test, and another for each process that it starts. */
function nextDeals() {
  const { currentTestName } = expect.getState();
  return `${process.env.SEED ?? 0} ${currentTestName} ${nextCount(`process of ${currentTestName}`)}`;
}

/** The variables under which a child process draws its deals and its entropy from `deals`. */
export function seededEnvironment(deals = nextDeals()) {
  const preload = `--import=${new URL("seeded-deals.js", import.meta.url).href}`;
  return { NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} ${preload}`, TEST_DEALS: deals };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "turnpost-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function turnpost(...args) {
  return new Promise((resolve) =>
    execFile(process.execPath, [CLI, ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

export async function mailsIn(data) {
  const folder = join(data, "mail");
  const names = readdirSync(folder)
    .filter((name) => name.endsWith(".eml"))
    .sort();
  return Promise.all(names.map((name) => PostalMime.parse(readFileSync(join(folder, name)))));
}

export const isMail = (player, kind) => (mail) =>
  mail.to[0].address === player.email &&
  mail.headers.some(({ key, value }) => key === "x-turnpost-kind" && value === kind);

/** The built server as a child process, which is killed when the test ends. `mails` says where its mail arrives. */
export async function spawnServer({
  data = scratchFolder(),
  flags = [],
  command = [process.execPath, CLI, "serve"],
  mails = () => mailsIn(data),
  deals = nextDeals(),
} = {}) {
  const [program, ...args] = command;
  const env = { ...process.env, ...seededEnvironment(deals) };
  const child = spawn(program, [...args, "--port", "0", "--data", data, ...flags], { cwd: ROOT, env });
  const exited = once(child, "exit");
  const stop = (signal) => (child.kill(signal), exited);
  onTestFinished(() => stop("SIGKILL"));

  let output = "";
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        output += text;
        const found = /listening on (http:[^\s,]+)/.exec(output.slice(0, 2000));
        if (found) resolve(found[1]);
      });
    }
    void exited.then(() => reject(new Error(`The server ended: ${output}`)));
  });

  const awaitMail = (player, kind) =>
    eventually(
      async () =>
        (await mails()).findLast(isMail(player, kind)) ?? Promise.reject(new Error(`No ${kind} mail.`)),
    );
  const confirmationCode = async (player) =>
    /^Code: (\S+)/m.exec((await awaitMail(player, "confirm")).text)[1];
  return {
    ...apiOver(heldToOpenApi(sendOverHttp(url)), confirmationCode),
    url,
    data,
    child,
    stop,
    awaitMail,
    mails,
    output: () => output,
  };
}
