import { type Command, Option } from "commander";
import { isoTime } from "../../../domain/match/events.ts";
import { counted, listed } from "../../../domain/match/phrases.ts";
import type { Contents } from "../../../local/backup/tally.ts";
import type * as Data from "../../../local/operator/data.ts";
import type { Target } from "../../../local/operator.ts";
import { Failure, print, progress } from "../terminal.ts";
import { operatorCommand } from "./target.ts";

async function working<Value>(
  label: string,
  work: (data: typeof Data, onProgress: (text: string) => void) => Promise<Value>,
): Promise<Value> {
  const data = await import("../../../local/operator/data.ts");
  const line = progress(label);
  return work(data, (text) => line.update(text)).finally(() => line.done());
}

const matchCount = (count: number): string => counted(count, "match").replace(/s$/, "es");

function contents({ matches, commits, records, notices }: Contents): string {
  return listed([
    matchCount(matches),
    counted(commits, "commit"),
    counted(records, "record"),
    counted(notices, "queued notice"),
  ]);
}

/** The work is done, but a script that runs it every night should be noticed. */
function failOnGaps({ gaps }: Contents): void {
  if (gaps.length === 0) return;
  throw new Failure(
    `Commits are missing from ${listed(gaps)}; all that is left was copied. \`turnpost operator verify\` says which.`,
  );
}

function withNewerOptions(command: Command): Command {
  return command
    .option(
      "--newer <path>",
      "a data folder or backup that knows of later erasures, revocations, blocks and removals",
    )
    .addOption(
      new Option("--newer-table <name>", "a records table on AWS that knows of them").conflicts("newer"),
    );
}

type Applied = NonNullable<Data.ImportReport["applied"]>;

const REPEATED: Record<keyof Applied, readonly [thing: string, how: string]> = {
  erased: ["account", "erased"],
  suspended: ["player", "suspended"],
  reinstated: ["player", "reinstated"],
  renamed: ["player", "renamed"],
  revoked: ["token", "revoked"],
  blocked: ["block", "made"],
  unblocked: ["block", "lifted"],
  "address-removed": ["mail recipient", "removed"],
  "channel-removed": ["channel", "removed"],
  "channel-off": ["channel", "switched off"],
  "channel-on": ["channel", "switched on"],
  "remark-removed": ["remark", "removed"],
  "title-removed": ["title", "removed"],
  voided: ["result", "voided"],
  unvoided: ["result", "counted again"],
  "key-leaked": ["leaked key", "retired"],
};

function printApplied({ applied, unreadable }: Pick<Data.ImportReport, "applied" | "unreadable">): void {
  if (!applied) return;
  const done = Object.entries(REPEATED).flatMap(([event, [thing, how]]) => {
    const count = applied[event as keyof Applied];
    return count ? `${counted(count, thing)} ${how}` : [];
  });
  if (unreadable !== undefined) print(unreadable, "So only that folder's journal.jsonl was used.");
  print(done.length > 0 ? `From the newer store: ${listed(done)}.` : "The newer store has nothing to add.");
}

function warnOfRevivals(takenAt: number): void {
  print(
    `If the service ran on after ${isoTime(takenAt)}, then what was taken away since is back: deleted accounts, revoked tokens, removed addresses, channels, names and remarks. Later suspensions and blocks are gone.`,
    "To put that right, name what is left of the old store, even if its database is damaged: `turnpost operator apply-journal --newer FOLDER`.",
  );
}

async function importFile(file: string, flags: Target & Data.ImportOptions): Promise<void> {
  const { keysOnly, loseMoves, newer, newerTable } = flags;
  const { outcome, ...counts } = await working("Importing", (data, onProgress) =>
    data.importFile(flags, file, { keysOnly, loseMoves, newer, newerTable, onProgress }),
  );
  print(
    {
      imported: `Imported ${contents(counts)}.`,
      resumed: `Finished the import of ${contents(counts)}.`,
      "already-imported": "This backup has been imported here before, and was not imported again.",
      "keys-replaced":
        "The backup's keys are in place. Restart the functions, then import without --keys-only.",
    }[outcome],
  );
  printApplied(counts);
  if (!counts.applied && (outcome === "imported" || outcome === "resumed")) warnOfRevivals(counts.takenAt);
  failOnGaps(counts);
}

export function addDataCommands(operator: Command): void {
  operatorCommand(operator, "backup <file>", "copy all data to one file, compressed if it ends in .gz")
    .option("--force", "replace the file if it is an older backup")
    .action(async (file: string, flags: Target & { force?: true }) => {
      const counts = await working("Copying", (data, onProgress) =>
        data.backUp(flags, file, { force: flags.force, onProgress }),
      );
      print(
        `Wrote ${contents(counts)} to ${file}.`,
        "It holds every secret of the service: keep it private.",
      );
      failOnGaps(counts);
    });

  withNewerOptions(
    operatorCommand(
      operator,
      "import <file>",
      "load a backup into a new folder or deployment; run it again to resume",
    ),
  )
    .option("--keys-only", "only replace the keys that a deployment has drawn for itself")
    .option("--lose-moves", "go on although the newer store has moves that the backup lacks")
    .action(importFile);

  withNewerOptions(
    operatorCommand(
      operator,
      "apply-journal",
      "after a restore, repeat the erasures, revocations, blocks and removals that it undid",
    ),
  ).action(async (flags: Target & Data.Newer) =>
    printApplied(await working("Applying", (data) => data.applyJournalOf(flags, flags))),
  );

  operatorCommand(
    operator,
    "rebuild [match-ids...]",
    "work out inboxes, lobby, deadlines and ratings again from the log",
  ).action(async (ids: string[], target: Target) => {
    const { matches, failed, shortened } = await working("Rebuilding", (data, onProgress) =>
      data.rebuild(target, ids, onProgress),
    );
    print(`Rebuilt ${matchCount(matches)}.`);
    for (const { match, reached } of shortened)
      print(`${match} has lost moves: it had reached version ${reached}, which its history now lacks.`);
    if (failed.length > 0) throw new Failure(`Could not rebuild ${listed(failed)}.`);
  });

  operatorCommand(operator, "redrive", "try the notices that were given up on again").action(
    async (target: Target) =>
      print(`Queued ${counted(await working("Redriving", (data) => data.redrive(target)), "notice")} again.`),
  );

  operatorCommand(operator, "close <match-id>", "end a match for good, without a result").action(
    async (id: string, target: Target) =>
      print(`Closed ${id} at version ${await working("Closing", (data) => data.close(target, id))}.`),
  );
}
