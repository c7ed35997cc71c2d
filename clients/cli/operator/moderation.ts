import type { Command } from "commander";
import { LIMITS } from "../../../contract/limits.ts";
import { counted, quoted } from "../../../domain/match/phrases.ts";
import { stateInWords } from "../../../domain/tournament/words.ts";
import type { Target } from "../../../local/operator.ts";
import type * as Moderation from "../../../local/operator/moderation.ts";
import { columns, print, printJson } from "../terminal.ts";
import { operatorCommand } from "./target.ts";

const moderation = (): Promise<typeof Moderation> => import("../../../local/operator/moderation.ts");

/** Ids come before names, and each line of a remark has a bar, so that no player's text can pass for ours. */
function remarkLines({ remark, at, speaker, text }: Moderation.ShownRemark, ...notes: string[]): string[] {
  return [
    [remark, at, ...notes].join("  "),
    `  said by ${speaker.id} ${speaker.name}`,
    ...text.split("\n").map((line) => `  | ${line}`),
  ];
}

function reportLines(report: Moderation.ShownReport): string[] {
  const { reporter, reason, isPrivate, isRemoved } = report;
  return [
    ...remarkLines(report, ...(isPrivate ? ["private"] : []), ...(isRemoved ? ["removed"] : [])),
    `  reported by ${reporter.id} ${reporter.name}`,
    ...(reason === undefined ? [] : [`  | ${reason}`]),
  ];
}

export function addModerationCommands(operator: Command): void {
  operatorCommand(operator, "reports", "list the remarks that players have reported")
    .option("--json", "print JSON")
    .action(async (flags: Target & { json?: true }) => {
      const reports = await (await moderation()).reports(flags);
      if (flags.json) printJson({ reports });
      else print(reports.flatMap(reportLines).join("\n") || "Nothing has been reported.");
    });

  operatorCommand(operator, "talk <match-id>", "list a match's remarks, but for the private ones").action(
    async (match: string, target: Target) => {
      const remarks = await (await moderation()).talk(target, match);
      print(remarks.flatMap((remark) => remarkLines(remark)).join("\n") || "Nothing was said to the table.");
    },
  );

  operatorCommand(operator, "remove-remark <remark>", "take a remark out of its table talk, for good").action(
    async (remark: string, target: Target) => {
      await (await moderation()).remove(target, remark);
      print("The remark is removed.");
    },
  );

  operatorCommand(operator, "dismiss-reports <remark>", "delete the reports of a remark").action(
    async (remark: string, target: Target) =>
      print(`Dismissed ${counted(await (await moderation()).dismiss(target, remark), "report")}.`),
  );

  operatorCommand(operator, "tournaments", "list every tournament, with its organiser and title")
    .option("--json", "print JSON")
    .action(async (flags: Target & { json?: true }) => {
      const tournaments = await (await moderation()).tournaments(flags);
      const rows = tournaments.map((each) => [
        each.id,
        each.visibility,
        stateInWords(each),
        each.organiser.id,
        each.title,
      ]);
      if (flags.json) printJson({ tournaments });
      else print(...columns([["tournament", "visibility", "state", "organiser", "title"], ...rows]));
    });

  operatorCommand(
    operator,
    "remove-title <tournament-id>",
    "take a tournament's title away, for good",
  ).action(async (id: string, target: Target) =>
    print(`It is now called ${quoted(await (await moderation()).untitle(target, id))}.`),
  );

  operatorCommand(operator, "rename <player-id> <name...>", "give a player another name").action(
    async (id: string, words: string[], target: Target) => {
      const { name } = await (await moderation()).rename(target, id, words.join(" "));
      print(`${id} is now called ${name}, and cannot change that for ${LIMITS.nameFixedDays} days.`);
    },
  );
}
