import { execFile } from "node:child_process";
import { expect } from "vitest";
import { CLI, scratchFolder, seededEnvironment, spawnServer } from "../../support/server-process.ts";

/** None of the developer's own settings. */
const cleanEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(TURNPOST_|NO_COLOR|npm_(?!config_))/.test(name)),
);

export function run(program, args, { input = "", env, cwd } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...cleanEnvironment, ...env }, maxBuffer: 2 ** 26 };
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
    child.stdin.on("error", () => undefined).end(input);
  });
}

/** One person's machine. A last argument that is an object holds the options of `run`. */
export function machine(env = {}) {
  const folder = scratchFolder();
  function turnpost(...args) {
    const options = typeof args.at(-1) === "object" ? args.pop() : {};
    const settings = { TURNPOST_CONFIG: folder, ...seededEnvironment(), ...env, ...options.env };
    return run(process.execPath, [CLI, ...args], { cwd: folder, ...options, env: settings });
  }
  async function ok(...args) {
    const { code, stdout, stderr } = await turnpost(...args);
    expect({ code, stderr }, args.join(" ")).toEqual({ code: 0, stderr: "" });
    return stdout;
  }
  return { folder, turnpost, ok, json: async (...args) => JSON.parse(await ok(...args, "--json")) };
}

export async function club(flags = [], data?) {
  const server = await spawnServer({ data, flags: ["--rate-limit", "off", ...flags] });
  /** Signed up through the API, which is quicker. */
  async function member(name) {
    const player = await server.signUp(name);
    return { ...player, ...machine({ TURNPOST_SERVER: server.url, TURNPOST_TOKEN: player.token }) };
  }
  return { server, member };
}

export const failure = (code, words) => ({ code, stderr: expect.stringContaining(words) });
