import * as crypto from "node:crypto";
import { distinctReceipts } from "../../../contract/audit/read-receipts.ts";
import { type AuditedMatch, type Verification, verifyExport } from "../../../contract/audit/verify.ts";
import { type TournamentVerification, verifyTournament } from "../../../contract/audit/verify-tournament.ts";
import { quoted } from "../../../domain/match/phrases.ts";
import { EXIT, Failure, print, printError, printJson, printStyled } from "../terminal.ts";
import { describeAudited } from "../tournaments/display.ts";
import { isFolder } from "./folder.ts";
import { exportIn, gamesWith, keysFrom, receiptsFrom } from "./inputs.ts";
import { oneLine } from "./transcript.ts";
import { verifyFolder } from "./verify-folder.ts";

export interface VerifyFlags {
  readonly key?: string[];
  readonly receipt?: string[];
  readonly entropy?: string[];
  readonly seedHash?: string;
  readonly game: string[];
  readonly json?: true;
}

const EXIT_CODES: Record<Verification["verdict"], number> = {
  sound: 0,
  unsound: EXIT.failed,
  incomplete: EXIT.failed,
  "not-an-export": EXIT.usage,
};

export async function verify(file: string, flags: VerifyFlags): Promise<void> {
  const trustedKeys = flags.key && (await Promise.all(flags.key.map(keysFrom))).flat();
  const receipts = distinctReceipts((await Promise.all((flags.receipt ?? []).map(receiptsFrom))).flat());
  const games = await gamesWith(flags.game);
  const options = {
    games,
    crypto,
    trustedKeys,
    receipts,
    entropy: flags.entropy,
    seedHash: flags.seedHash?.toLowerCase(),
  };
  if (isFolder(file)) return verifyFolder(file, options, flags.json === true);
  const content = await exportIn(file);
  const ofTournament = verifyTournament(content, options);
  if (!ofTournament && flags.seedHash !== undefined)
    throw new Failure("--seed-hash is about a tournament, and this is no tournament's export.", EXIT.usage);
  const result = ofTournament ?? verifyExport(content, options);

  process.exitCode = EXIT_CODES[result.verdict];
  if (flags.json) printJson(result);
  else if (result.verdict === "not-an-export") printError(oneLine(`${file}: ${result.summary}`));
  else report(result, flags);
}

function report(
  { verdict, summary, match, tournament, confirmed, warnings, version }: TournamentVerification,
  flags: VerifyFlags,
): void {
  printStyled(verdict === "sound" ? "green" : "red", oneLine(summary));
  const subject = match ? describeMatch(match) : tournament && describeAudited(tournament);
  if (!subject) return;
  const lines = [
    "",
    ...subject,
    "",
    ...confirmed.map((text) => `Checked: ${text}`),
    ...warnings.map((text) => `Warning: ${text}`),
  ];
  if (!flags.key)
    lines.push("", "To check the origin, save the server's /v1/keys and name that file with --key.");
  if (verdict === "incomplete" && version === 1) {
    lines.push("", "A newer Turnpost may have those rules; name the file of any other game with --game.");
  }
  print(...lines.map(oneLine));
}

function describeMatch({ id, game, rules, status, abandonment, players, ranking }: AuditedMatch): string[] {
  return [
    `Match ${id}: ${game}, rules version ${rules}, ${status}${abandonment ? ` (${abandonment})` : ""}.`,
    ...players.map(({ seat, id: player, name }) => {
      const ranked = ranking?.find((entry) => entry.seat === seat);
      return `  Seat ${seat}: ${quoted(name)}, ${player}${ranked ? `, place ${ranked.place}, score ${ranked.score}` : ""}`;
    }),
  ];
}
