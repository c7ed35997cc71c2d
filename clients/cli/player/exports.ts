import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { hasEnded, isProblem, type MatchExport } from "../../api/client.ts";
import { commandLine, withExamples } from "../arguments.ts";
import { EXIT, Failure, harmlessJson, printError, progress } from "../terminal.ts";
import { verifyFlagsOf } from "./evidence.ts";
import { namedMatch } from "./match-names.ts";
import { playerCommand, type PlayerFlags, Session } from "./session.ts";

const textOf = (exported: MatchExport): string => `${harmlessJson(exported)}\n`;

type ExportFlags = PlayerFlags & { readonly output?: string; readonly notation?: true };

async function exportNotation(name: string, flags: ExportFlags): Promise<void> {
  const { session, client, id } = await namedMatch(name, flags);
  const record = await client.getNotation(id);
  const { output: file } = flags;
  if (file === undefined) return session.report(record, record.text.trimEnd());
  writeFileSync(file, record.text);
  session.report({ match: id, file }, `Saved the ${record.name} in ${file}.`);
}

async function exportOne(name: string, flags: ExportFlags): Promise<void> {
  if (flags.notation) return exportNotation(name, flags);
  const { session, client, id } = await namedMatch(name, flags);
  const fetching = progress("Downloading…");
  const text = textOf(await client.exportMatch(id).finally(() => fetching.done()));
  const { output: file } = flags;
  if (file === undefined) return void process.stdout.write(text);
  writeFileSync(file, text);
  const kept = session.evidence.of(id);
  const proofs = verifyFlagsOf(kept);
  const { game } = await client.getMatch(id);
  const { BUILT_IN_GAMES } = await import("../../../domain/games/built-in.ts");
  const isBuiltIn = BUILT_IN_GAMES.some((known) => known.id === game);
  const rules = isBuiltIn ? [] : ["--game", `./${game}.ts`];
  const lead = isBuiltIn
    ? "To check it, run:"
    : "To check it, run this with the path of the game's own file:";
  session.report(
    { match: id, file, ...kept },
    `Saved. ${lead}\n  ${commandLine("verify", file, ...rules, ...proofs)}`,
  );
}

async function downloadAll(folder: string, flags: PlayerFlags): Promise<void> {
  const session = new Session(flags);
  const client = session.signedIn();
  const matches = await client.all("listMyMatches");
  // The ids become file names, and the server chose them.
  const ended = matches.filter((match) => hasEnded(match) && /^\w+$/.test(match.id));
  const tally = { saved: 0, kept: 0, failed: 0, running: matches.length - ended.length };
  mkdirSync(folder, { recursive: true });

  const fetching = progress("Downloading");
  for (const [index, { id }] of ended.entries()) {
    fetching.update(`${index + 1} of ${ended.length}`);
    const file = join(folder, `${id}.json`);
    if (existsSync(file)) {
      tally.kept++;
      continue;
    }
    try {
      // Whole or not at all, since the next run trusts what it finds.
      writeFileSync(`${file}.part`, textOf(await client.exportMatch(id)));
      renameSync(`${file}.part`, file);
      tally.saved++;
    } catch (error) {
      fetching.done();
      if (!isProblem(error)) throw error;
      printError(`${id}: ${error.message}`);
      tally.failed++;
    }
  }
  fetching.done();
  const { saved, kept, failed, running } = tally;
  session.report(
    { folder, ...tally },
    `Saved ${saved} in ${folder}; ${kept} there already; ${running} not ended yet.`,
  );
  if (failed > 0)
    throw new Failure(`${failed} could not be downloaded. Run this again to fetch them.`, EXIT.failed);
}

async function share(name: string, flags: PlayerFlags & { list?: true; revoke?: string }): Promise<void> {
  const { session, client, id } = await namedMatch(name, flags);
  if (!flags.list && flags.revoke === undefined) {
    const link = await client.createAuditLink(id);
    return session.report(link, link.url);
  }
  const reply = await (flags.revoke === undefined
    ? client.listAuditLinks(id)
    : client.revokeAuditLink(id, flags.revoke));
  const lines = reply.links.map((link) => `${link.id}  ${link.url}`);
  session.report(reply, lines.join("\n") || "You have no links to this match.");
}

export function addExportCommands(program: Command): void {
  const one = playerCommand(program, "export <match>", "download the whole history of an ended match")
    .option("-o, --output <file>", "by default, standard output")
    .option("--notation", "the game's own record instead, such as PGN; also while the match runs")
    .action(exportOne);
  withExamples(one, ["export 3f9a -o match.json", "export 3f9a --notation -o game.pgn"]);

  const all = playerCommand(
    program,
    "download <folder>",
    "export all your ended matches, skipping those already there",
  );
  withExamples(all.action(downloadAll), ["download ./my-matches"]);

  playerCommand(program, "share <match>", "make a link to an ended match's export, for an auditor")
    .option("--list", "list your links instead")
    .option("--revoke <link-id>", "revoke one")
    .action(share);
}
