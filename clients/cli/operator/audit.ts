import type { Command } from "commander";
import { duration, grouped, listed } from "../../../domain/match/phrases.ts";
import type * as Audit from "../../../local/operator/audit.ts";
import type { Target } from "../../../local/operator.ts";
import { collectGarbageEarly } from "../heap.ts";
import { columns, EXIT, Failure, print, progress } from "../terminal.ts";
import { operatorCommand } from "./target.ts";

const audit = (): Promise<typeof Audit> => import("../../../local/operator/audit.ts");

export function addOperatorAuditCommands(operator: Command): void {
  operatorCommand(operator, "verify [match-ids...]", "check every match in the store, or those named").action(
    verifyMatches,
  );

  operatorCommand(
    operator,
    "export-all <folder>",
    "write the export of every ended match, for an auditor",
  ).action(exportAll);

  operatorCommand(operator, "void <match-ids...>", "take the results of finished matches out of the ratings")
    .option("--undo", "let them count again")
    .action(async (matches: string[], flags: Target & { undo?: true }) => {
      for (const match of matches) {
        await (await audit()).voidResult(flags, match, { undo: flags.undo });
        print(`The result of ${match} ${flags.undo ? "counts again" : "no longer counts"}.`);
      }
    });

  operatorCommand(operator, "keys", "list the keys that sign, or have signed, receipts").action(
    async (target: Target) => {
      const rows = (await (await audit()).keys(target)).map(({ key, createdAt, retiredAt, leaked }) => [
        key,
        `since ${createdAt}`,
        retiredAt === null ? "signs now" : `${leaked ? "leaked, " : ""}retired ${retiredAt}`,
      ]);
      print(...columns(rows));
    },
  );

  operatorCommand(operator, "rotate-key", "sign receipts with a new key; the old ones stay published")
    .option("--leaked", "also publish that the key being retired can no longer be trusted")
    .action(async (flags: Target & { leaked?: true }) => {
      const { rotate, KEY_FRESH_MS } = await audit();
      const { key } = await rotate(flags, flags.leaked === true);
      print(`The new key is ${key}.`, `A running server signs with it within ${duration(KEY_FRESH_MS)}.`);
    });
}

async function exportAll(folder: string, target: Target): Promise<void> {
  collectGarbageEarly();
  const commands = await audit();
  const line = progress("Exporting");
  const { exported, running, failed } = await commands
    .exportAll(target, folder, (tally) => line.update(`(${grouped(tally.exported)} so far)`))
    .finally(() => line.done());
  print(
    `Exported to ${folder}: ${grouped(exported)}. Not ended yet: ${grouped(running)}.`,
    "The files show the names and every card of private matches too, and no account's secrets.",
  );
  if (failed.length > 0)
    throw new Failure(`Could not read ${listed(failed)}. \`turnpost operator verify\` says why.`);
}

async function verifyMatches(matches: string[], target: Target): Promise<void> {
  const counts = { sound: 0, unsound: 0, incomplete: 0 };
  const commands = await audit();
  const line = progress("Verifying");
  await commands
    .verify(target, matches, ({ match, verdict, finding }) => {
      counts[verdict]++;
      if (!finding) return line.update(`(${counts.sound} sound so far)`);
      line.done();
      const what = verdict === "unsound" ? "is wrong" : "could not be decided again";
      print(`${match}: version ${finding.version} ${what}: ${finding.reason}.`);
    })
    .finally(() => line.done());
  print(`Sound: ${counts.sound}. Not sound: ${counts.unsound}. Not fully checked: ${counts.incomplete}.`);
  if (counts.unsound + counts.incomplete > 0) process.exitCode = EXIT.failed;
}
