import { type Command, InvalidArgumentError, Option } from "commander";
import type { Viewer } from "../../../domain/engine/seats.ts";
import { gameOption, repeated, wholeNumber, withExamples } from "../arguments.ts";
import { collectGarbageEarly } from "../heap.ts";
import type { ReplayFlags } from "./replay.ts";
import type { StatsFlags } from "./stats/stats.ts";
import type { VerifyFlags } from "./verify.ts";

const version = wholeNumber(1, 999_999_999);

function viewer(text: string): Viewer {
  if (text === "open" || text === "spectator") return text;
  if (/^\d{1,2}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give the number of a seat, "spectator" or "open".');
}

export function addAuditCommands(program: Command): void {
  const verify = program
    .command("verify")
    .summary("check an export, or a folder of them, offline")
    .description(
      "Check an export offline. Exits 0 if it is sound, 1 if not, 2 if it is no export. For a folder, exits 0 only if all are sound.",
    )
    .argument("<file>", "an export, a folder of them, or - for standard input")
    .option("--key <hex|file>", "trust this key, or those in a saved /v1/keys; may be repeated", repeated)
    .option(
      "--receipt <text|file>",
      "a receipt's line, or a saved reply of the API; may be repeated",
      repeated,
    )
    .option("--entropy <text>", "check that the shuffles used your entropy; may be repeated", repeated)
    .option("--seed-hash <hex>", "of a tournament, as you were shown it before it started")
    .addOption(gameOption())
    .option("--json", "print the findings as JSON")
    .hook("preAction", collectGarbageEarly)
    .action(async (file: string, flags: VerifyFlags) => (await import("./verify.ts")).verify(file, flags));
  withExamples(verify, [
    "verify match.json",
    "verify match.json --key keys.json --receipt your-turn.eml",
    "verify ./exports",
  ]);

  const stats = program
    .command("stats")
    .description(
      "audit a folder of exports: seats, lengths, timeouts, shuffles, suspicious pairs and ratings",
    )
    .argument("<folder>", "from `operator export-all` or `download`")
    .option("--json", "print the figures as JSON")
    .option("--html [file]", "write a page with plots, by default to standard output")
    .option("--key <hex|file>", "count only what this key, or one in a saved /v1/keys, has signed", repeated)
    .addOption(gameOption())
    .hook("preAction", collectGarbageEarly)
    .action(async (folder: string, flags: StatsFlags) =>
      (await import("./stats/stats.ts")).stats(folder, flags),
    );
  withExamples(stats, ["stats ./exports", "stats ./exports --html audit.html"]);

  const replay = program
    .command("replay")
    .description("read an export move by move")
    .argument("<file>", "an export, or - for standard input")
    .option("--as <seat|spectator|open>", "show only what that viewer knew", viewer, "open")
    .option("--from <version>", "start at this version", version)
    .option("--to <version>", "stop after this version", version)
    .addOption(
      new Option("--at <version>", "show one version, with the table after it")
        .argParser(version)
        .conflicts(["from", "to", "csv", "step"]),
    )
    .addOption(new Option("--step", "show the table and wait after each version").conflicts("csv"))
    .option("--csv", "print one row for each event, for a spreadsheet")
    .addOption(gameOption())
    .action(async (file: string, flags: ReplayFlags) => (await import("./replay.ts")).replay(file, flags));
  withExamples(replay, [
    "replay match.json",
    "replay match.json --as 1 --at 40",
    "replay match.json --csv > match.csv",
  ]);
}
