import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { run } from "../clients/cli/command-line.ts";
import { ROOT, scratchFolder, spawnServer } from "../support/server-process.ts";
import { typeErrors } from "../support/type-check.ts";

const INSTALL_MS = 900_000;
const NPM = {
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_update_notifier: "false",
};

const USES_CLIENT = `
  import { type BragView, createClient, ProblemError } from "turnpost/client";
  const client = createClient({ url: "" });
  const match = await client.act("id", { decision: "d", option: "o" });
  export const held: number = (match.view as unknown as BragView).hand.length + new ProblemError(null!).status;
  // @ts-expect-error An action needs its decision.
  await client.act("id", { option: "o" });
  // @ts-expect-error A version is a number.
  match.version satisfies string;`;
const EXAMPLES = {
  chess: "chess.ts",
  "sealed-bid": "sealed-bid.ts",
  whist: "whist.ts",
  diplomacy: "diplomacy/game.ts",
};
const GAME_FILES = [
  "./goofspiel.ts",
  ...Object.values(EXAMPLES).map((file) => `./node_modules/turnpost/examples/${file}`),
];
const USES_CDK = `
  import { App, Stack } from "aws-cdk-lib/core";
  import { Turnpost, type TurnpostProps } from "turnpost/cdk";
  const app = new App({ outdir: "cdk.out" });
  new Turnpost(new Stack(app, "Club"), "Turnpost", { games: ${JSON.stringify(GAME_FILES)} });
  app.synth();`;

async function succeed(cwd, program, ...args) {
  const { code, stdout, stderr } = await run(program, args, { cwd, env: NPM });
  expect(code, `${program} ${args.join(" ")}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

/** The sources as a clone would have them, so that nothing already built can stand in. */
async function copyOfCheckout() {
  const folder = scratchFolder();
  const listing = await succeed(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of listing.split("\0")) {
    if (file && !file.startsWith("test/") && existsSync(join(ROOT, file)))
      cpSync(join(ROOT, file), join(folder, file));
  }
  return folder;
}

async function projectWith(specifier) {
  const project = scratchFolder();
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  await succeed(project, "npm", "install", specifier);
  for (const name of ["goofspiel.ts", "bot.js"])
    cpSync(join(project, "node_modules/turnpost/examples", name), join(project, name));
  return project;
}

async function expectItWorks(project) {
  const installed = readdirSync(join(project, "node_modules"));
  expect(installed.filter((name) => /cdk|constructs|typescript|preact/.test(name))).toEqual([]);

  const command = [join(project, "node_modules/.bin/turnpost"), "serve"];
  const server = await spawnServer({
    command,
    flags: GAME_FILES.flatMap((file) => ["--game", join(project, file)]),
  });
  const host = await server.signUp();
  const { games } = await server.ok(host, "GET", "/v1/games");
  for (const game of Object.keys(EXAMPLES)) {
    const table = await server.startMatch({ game, players: games.find(({ id }) => id === game).seats.min });
    expect((await table.step()).status).toBe("active");
  }
  const { id, invite } = await server.ok(host, "POST", "/v1/matches", { game: "goofspiel", seats: 3 });
  await server.ok(host, "POST", `/v1/matches/${id}/bots`);
  const bot = succeed(project, process.execPath, "bot.js", `${server.url}/#/join/${id}/${invite}`);
  const env = { TURNPOST_SERVER: server.url, TURNPOST_TOKEN: host.token, TURNPOST_CONFIG: project };
  expect((await run(command[0], ["play", id], { env, input: "1\n".repeat(5) })).stdout).toContain(
    "What do you bid",
  );
  expect(JSON.parse(await bot).ranking).toHaveLength(3);

  const [, script] = /src="(assets\/[^"]+)"/.exec(await (await fetch(server.url)).text());
  expect((await fetch(`${server.url}/${script}`)).status).toBe(200);
  expect((await server.ok(undefined, "GET", "/openapi.json")).components.schemas).toHaveProperty(
    "BespinBragView",
  );

  // Only now, and lent from the checkout: the server and the client have done without.
  for (const name of ["aws-cdk-lib", "constructs"])
    symlinkSync(join(ROOT, "node_modules", name), join(project, "node_modules", name));
  const stack = `${USES_CDK}\n// @ts-expect-error Games are paths.\nexport const wrong: TurnpostProps = { games: 1 };`;
  const game = readFileSync(join(project, "goofspiel.ts"), "utf8");
  expect(typeErrors(project, { "client.ts": USES_CLIENT, "goofspiel.ts": game, "stack.ts": stack })).toEqual(
    [],
  );
}

test(
  "installed from npm pack, it serves, plays, has types and writes a stack",
  { timeout: INSTALL_MS },
  async () => {
    const checkout = await copyOfCheckout();
    symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"));
    // Were the lock file ahead of what is installed, set-up would reinstall through the link.
    cpSync(join(ROOT, "node_modules/.package-lock.json"), join(checkout, "package-lock.json"));
    const [{ filename }] = JSON.parse(await succeed(checkout, "npm", "pack", "--json"));
    const project = await projectWith(join(checkout, filename));
    rmSync(checkout, { recursive: true });
    await expectItWorks(project);

    mkdirSync(join(project, "cdk.out"));
    writeFileSync(join(project, "stack.js"), USES_CDK.replace(", type TurnpostProps", ""));
    await succeed(project, process.execPath, "stack.js");
    expect(readFileSync(join(project, "cdk.out/Club.template.json"), "utf8")).toContain(
      "AWS::Lambda::Function",
    );
  },
);

test("installed from a git URL, it serves, plays and has types", { timeout: INSTALL_MS }, async () => {
  const checkout = await copyOfCheckout();
  const git = (...args) =>
    succeed(checkout, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", ...args);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "--no-verify", "-m", "Copy the sources");
  await expectItWorks(await projectWith(`git+${pathToFileURL(checkout).href}`));
});
