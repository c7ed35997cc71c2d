#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { isProblem } from "../api/client.ts";
import { withExamples } from "./arguments.ts";
import { addAuditCommands } from "./audit/commands.ts";
import { addDemoCommand } from "./demo.ts";
import { addDoctorCommand } from "./doctor.ts";
import { asFailure } from "./failures.ts";
import { addKitCommands } from "./kit/commands.ts";
import { addOperatorCommands } from "./operator/commands.ts";
import { addPlayerCommands } from "./player/commands.ts";
import { addServeCommand } from "./serve.ts";
import { addSmokeCommand } from "./smoke.ts";
import { EXIT, harmless, printError, printJson } from "./terminal.ts";
import { addTournamentCommands } from "./tournaments/commands.ts";

const program = new Command("turnpost")
  .description("Turn-based games played over days.")
  .version(manifest.version)
  // Otherwise --version after a command would be taken for ours.
  .enablePositionalOptions()
  .showHelpAfterError("(--help lists what it takes)")
  .configureOutput({ outputError: (text, write) => write(harmless(text)) })
  .configureHelp({
    subcommandTerm: (command) => `${command.name()} ${command.usage().replace("[options]", "").trim()}`,
  })
  .exitOverride();

addDemoCommand(program.commandsGroup("Getting started:"));
addServeCommand(program, fileURLToPath(new URL("web", import.meta.url)));
addPlayerCommands(program);
addAuditCommands(program.commandsGroup("Checking matches:"));
addTournamentCommands(program.commandsGroup("Running a club:"));
addKitCommands(program.commandsGroup("Writing a game:"));
addDoctorCommand(program.commandsGroup("Running a service:"));
addSmokeCommand(program);
addOperatorCommands(program);
withExamples(program.commandsGroup("Help:").helpCommand(true), [
  "demo",
  "signup Lando --server https://games.example.org",
  "new bespin-brag --bots 2",
  "play",
  "new --help",
]);

program.addHelpText(
  "after",
  `
Exit codes of the players' commands:
  0  done
  ${EXIT.failed}  refused, or failed
  ${EXIT.usage}  a wrong flag or argument, or a file that cannot be read
  ${EXIT.signedOut}  not signed in, or the token is not valid
  ${EXIT.notNow}  not now: it is not your turn, or the match is not in that state
  ${EXIT.tryLater}  try later: the server is unreachable, unavailable or limiting you

Environment:
  TURNPOST_SERVER   the server, as for --server
  TURNPOST_PROFILE  the player, as for --profile
  TURNPOST_TOKEN    a token to use in place of the stored one
  TURNPOST_CONFIG   the folder of tokens and receipts; by default "turnpost" in
                    $XDG_CONFIG_HOME, %APPDATA% or ~/.config
  NO_COLOR          print no colour or bold`,
);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  } else {
    const { message, exitCode } = asFailure(error);
    if (isProblem(error) && process.argv.includes("--json")) printJson(error.problem);
    printError(message);
    process.exitCode = exitCode;
  }
}
