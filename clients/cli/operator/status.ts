import { type Command, Option } from "commander";
import { TROUBLES } from "../../../contract/routes/service.ts";
import { isoTime } from "../../../domain/match/events.ts";
import { counted, duration, listed } from "../../../domain/match/phrases.ts";
import type { Target } from "../../../local/operator.ts";
import type { MatchLine, Status } from "../../../local/operator/status.ts";
import { columns, EXIT, print, printJson } from "../terminal.ts";
import { operatorCommand } from "./target.ts";

type Broken = Status["broken"][number];

const CAUSES: Record<Broken["cause"], string> = {
  missing: "is not installed. Serve it with --game",
  throws: "throws an error. Mend it and restart",
  loops: "ran for too long and was cut off. Mend it and restart",
};

export function describeBroken({ match, game, cause }: Broken): string {
  return `Match ${match} is broken and its clocks are stopped: its game, ${game}, ${CAUSES[cause]}, or end the match with \`turnpost operator close\`.`;
}

function when(time: number | undefined): string {
  return time === undefined ? "never" : `${isoTime(time)} (${duration(Math.max(0, Date.now() - time))} ago)`;
}

function printStatus(status: Status): void {
  const { problems, aliveAt, queues, mail, blocked, broken, lastReportAt, lastBackupAt } = status;
  const count = (number: number | undefined): string =>
    number?.toString() ?? "unknown: name the queue, or give --outputs";
  const { lastFailure } = mail;
  print(
    ...columns([
      ["Health", problems.length === 0 ? "ok" : problems.map((trouble) => `${TROUBLES[trouble]}.`).join(" ")],
      ["Last sign of life", when(aliveAt)],
      ...(queues.changes === undefined ? [] : [["Moves to follow up", count(queues.changes)]]),
      ["Notices queued", count(queues.notices)],
      ["Notices held for later", count(queues.held)],
      [
        "Notices given up on",
        `${count(queues.deadLetters)}${queues.deadLetters ? " (`turnpost operator redrive` tries them again)" : ""}`,
      ],
      ["Last mail handed over", when(mail.lastSuccessAt)],
      ...(mail.failingSince === undefined ? [] : [["Mail failing since", when(mail.failingSince)]]),
      ...(mail.cappedSince === undefined ? [] : [["Mail cap reached", when(mail.cappedSince)]]),
      ["Last mail failure", lastFailure ? `${when(lastFailure.at)}: ${lastFailure.cause}` : "never"],
      ["Blocked addresses", count(blocked.length)],
      ["Broken matches", count(broken.length)],
      [
        "Last reported remark",
        `${when(lastReportAt)}${lastReportAt ? ". `turnpost operator reports` lists them" : ""}`,
      ],
      ["Last backup", when(lastBackupAt)],
    ]),
    ...blocked.map(
      ({ reason, at, players }) =>
        `An address of ${players.length > 0 ? listed(players) : "no player"} was blocked after a ${reason} at ${isoTime(at)}.`,
    ),
    ...broken.map(describeBroken),
  );
}

async function showStatus(flags: Target & { json?: true }): Promise<void> {
  const status = await (await import("../../../local/operator/status.ts")).status(flags);
  (flags.json ? printJson : printStatus)(status);
  if (status.problems.length + status.broken.length + (status.queues.deadLetters ?? 0) > 0)
    process.exitCode = EXIT.failed;
}

type MatchFlags = Target & { status?: MatchLine["status"] | "broken" | "all"; player?: string; json?: true };

function isWanted(line: MatchLine, { status, player }: MatchFlags): boolean {
  if (player !== undefined && !line.players.some(({ id }) => id === player)) return false;
  if (status === undefined) return line.status === "open" || line.status === "active";
  return status === "all" || status === line.status || (status === "broken" && line.broken !== undefined);
}

async function showMatches(flags: MatchFlags): Promise<void> {
  const all = await (await import("../../../local/operator/status.ts")).matches(flags);
  const lines = all.filter((line) => isWanted(line, flags));
  if (flags.json) return printJson({ matches: lines });
  const rows = lines.map(({ id, game = "?", status, broken, version, updatedAt = "?", players }) => [
    id,
    game,
    broken ? `broken (${broken})` : status,
    String(version),
    updatedAt,
    players.map(({ name, isAwaited }) => (isAwaited ? `${name} (to move)` : name)).join(", "),
  ]);
  const hidden = all.length - lines.length;
  print(
    ...(rows.length > 0
      ? columns([["match", "game", "status", "version", "changed", "players"], ...rows])
      : ["No such match."]),
    ...(hidden > 0 ? [`(${counted(hidden, "other")} not shown. --status all lists every match.)`] : []),
  );
}

export function addStatusCommands(operator: Command): void {
  operatorCommand(
    operator,
    "status",
    "show queues, mail failures, blocked addresses, broken matches and the last backup",
  )
    .option("--json", "print it as JSON")
    .action(showStatus);

  operatorCommand(operator, "matches", "list the open and active matches, newest first")
    .addOption(
      new Option("--status <status>", "list these instead").choices([
        "open",
        "active",
        "finished",
        "abandoned",
        "broken",
        "all",
      ]),
    )
    .option("--player <id>", "only this player's")
    .option("--json", "print them as JSON")
    .action(showMatches);
}
