import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { wholeNumber, withExamples } from "./arguments.ts";
import { gameSetting } from "./player/settings.ts";
import { EXIT, Failure, print } from "./terminal.ts";

interface DemoFlags {
  readonly game: string;
  readonly seats?: number;
  readonly option?: Record<string, unknown>;
  readonly pace: number;
  readonly output?: string;
}

const INTERRUPTED = 130;

async function demo(flags: DemoFlags): Promise<void> {
  const [{ startServer }, { namedGame }, { tellingErrors }, { playExhibition }] = await Promise.all([
    import("../../local/server.ts"),
    import("./kit/load-game.ts"),
    import("./kit/author-errors.ts"),
    import("./kit/exhibition.ts"),
  ]);
  const { game, isBuiltIn } = await namedGame(flags.game);
  const { min, max } = game.seats;
  const seats = flags.seats ?? Math.min(max, Math.max(min, 3));
  if (seats < min || seats > max) throw new Failure(`${game.title} seats ${min} to ${max}.`, EXIT.usage);

  const data = mkdtempSync(join(tmpdir(), "turnpost-demo-"));
  process.once("exit", () => rmSync(data, { recursive: true, force: true, maxRetries: 3 }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(INTERRUPTED));
  const server = await startServer({
    port: 0,
    host: "127.0.0.1",
    data,
    rateLimit: "off",
    logLevel: "silent",
    extraGames: isBuiltIn ? [] : [tellingErrors(game)],
  });
  try {
    print(`A throw-away server is listening on ${server.url}. Bots will play through its API.`, "");
    await playExhibition(server.url, game, { ...flags, seats });
    print(
      "",
      "To play yourself, start a server (`npm start`, or `turnpost serve`) and open the address that it prints.",
    );
  } finally {
    await server.close();
  }
}

export function addDemoCommand(program: Command): void {
  const command = program
    .command("demo")
    .description("watch bots play a match on a throw-away server")
    .option("--game <id-or-file>", "a built-in game, or one of your own", "bespin-brag")
    .option("--seats <n>", "how many play", wholeNumber(1, 100))
    .option("--option <name=value>", "one of the game's options; may be repeated", gameSetting)
    .option("--pace <ms>", "the pause after each move", wholeNumber(0, 60_000), 0)
    .option("-o, --output <file>", "save the match's export")
    .action(demo);
  withExamples(command, ["demo", "demo --game swccg --pace 500", "demo --game ./my-game.ts -o match.json"]);
}
