import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../clients/cli/command-line.ts";
import { ensureProgram } from "../support/programs.ts";
import { CLI, ROOT, scratchFolder, seededEnvironment, spawnServer } from "../support/server-process.ts";

const commandsOn = (page) =>
  [...readFileSync(join(ROOT, "docs", page), "utf8").matchAll(/^```sh\n([^]*?)^```/gm)].map(
    ([, commands]) => commands,
  );

/** A shell in an empty folder, with `turnpost`, `curl` and `jq`. It stops at the first failure. */
async function shellFor(server) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "turnpost"), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, {
    mode: 0o755,
  });
  const folders = [cwd];
  for (const command of ["curl", "jq"]) {
    const probe = { args: ["--version"], output: new RegExp(`^${command}`) };
    folders.push(dirname(await ensureProgram({ command, probe, condaForge: command, debian: command })));
  }
  const env = {
    ...seededEnvironment(),
    PATH: [...folders, process.env.PATH].join(delimiter),
    SERVER: server.url,
    TURNPOST_SERVER: server.url,
    TURNPOST_CONFIG: cwd,
    TURNPOST_DATA: server.data,
  };
  async function shell(script, player) {
    const { code, stdout, stderr } = await run("sh", ["-ec", script], {
      cwd,
      env: { ...env, TURNPOST_TOKEN: player?.token },
    });
    expect(code, script + stdout + stderr).toBe(0);
    return stdout;
  }
  return { shell, cwd };
}

test("the client author's walk-through makes a move with curl", async () => {
  const { shell } = await shellFor(await spawnServer());
  const printed = await shell(
    commandsOn("api.md")
      .join("")
      .replace(/^SERVER=.*/, ""),
  );
  expect(printed).toMatch(/The stack has \d+ cards[^]+"options": \[[^]+\n}\n(?!null)\w.+\n$/);
});

test("the organiser's walk-through runs a league, and the auditor's checks it", async () => {
  const server = await spawnServer();
  const { shell, cwd } = await shellFor(server);
  const [ann, bob] = [await server.signUp("Ann"), await server.signUp("Bob")];
  const [create, enter, start] = commandsOn("tournaments.md");
  const [checkMatch, checkTournament, checkClub] = commandsOn("auditing.md");

  const [link] = /http\S+\/tournaments\/[\w/]+/.exec(await shell(create, ann));
  for (const player of [ann, bob]) await shell(enter.replace("LINK", `'${link}'`), player);
  const [match] = /\bm0\w+/.exec(await shell(start, ann));
  await shell(`turnpost resign ${match} --yes`, bob);

  expect(await shell(checkMatch.replace("MATCH", match), ann)).toMatch(/Sound\.[^]+Bob resigned/);
  await expect
    .poll(() => shell('turnpost tournament show "Winter League" --json | jq -r .status', ann), {
      timeout: 60_000,
    })
    .toBe("finished\n");
  expect(await shell(checkTournament, ann)).toContain("Sound.");
  await shell(checkClub);
  expect(existsSync(join(cwd, "audit.html"))).toBe(true);
});
