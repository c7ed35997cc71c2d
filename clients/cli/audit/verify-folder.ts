import { readExport } from "../../../contract/audit/read-export.ts";
import {
  notAnExport,
  type Verification,
  verifyClaimed,
  type VerifyOptions,
} from "../../../contract/audit/verify.ts";
import { verifyTournament } from "../../../contract/audit/verify-tournament.ts";
import { grouped } from "../../../domain/match/phrases.ts";
import { EXIT, Failure, print, printJson, printStyled } from "../terminal.ts";
import { readEachFile } from "./folder.ts";
import { oneLine } from "./transcript.ts";

interface Finding extends Pick<Verification, "verdict" | "summary"> {
  readonly file: string;
}

/** Each match is held against its own receipts. A tournament's export that is sound has no `match`. */
export function verifyFile(content: Buffer | Failure, options: VerifyOptions): Verification {
  if (content instanceof Failure) return { ...notAnExport("it cannot be read"), summary: content.message };
  const claimed = readExport(content);
  if (!claimed.ok) {
    const { games, trustedKeys, crypto } = options;
    return verifyTournament(content, { games, trustedKeys, crypto }) ?? notAnExport(claimed.problem);
  }
  const receipts = options.receipts?.filter(({ match }) => match === claimed.value.fields.match);
  return verifyClaimed(claimed.value, { ...options, receipts });
}

export async function verifyFolder(
  folder: string,
  options: VerifyOptions & { seedHash?: string },
  asJson: boolean,
): Promise<void> {
  if (options.entropy) throw new Failure("--entropy is about one match. Name its file.", EXIT.usage);
  if (options.seedHash !== undefined)
    throw new Failure("--seed-hash is about one tournament. Name its file.", EXIT.usage);
  const findings: Finding[] = [];
  const unmatched = new Set(options.receipts?.map(({ match }) => match));
  let [sound, warned] = [0, 0];
  await readEachFile(folder, "Verifying", (file, content) => {
    const { verdict, summary, warnings, match } = verifyFile(content, options);
    if (match) unmatched.delete(match.id);
    if (verdict !== "sound") return void findings.push({ file, verdict, summary });
    sound++;
    if (warnings.length > 0) warned++;
  });

  const count = (wanted: Finding["verdict"]): number =>
    findings.filter(({ verdict }) => verdict === wanted).length;
  const counts = {
    sound,
    unsound: count("unsound"),
    incomplete: count("incomplete"),
    notExports: count("not-an-export"),
  };
  if (findings.length > 0) process.exitCode = EXIT.failed;
  const origin = options.trustedKeys ? "trusted" : "unchecked";
  if (asJson)
    return printJson({ ...counts, warned, origin, findings, receiptsWithoutExport: [...unmatched] });

  for (const { file, summary } of findings) print(oneLine(`${file}: ${summary}`));
  printStyled(
    findings.length === 0 ? "green" : "red",
    `Sound: ${grouped(sound)}. Not sound: ${grouped(counts.unsound)}. Not fully checked: ${grouped(counts.incomplete)}. No export: ${grouped(counts.notExports)}.`,
  );
  for (const match of unmatched)
    print(oneLine(`Warning: you have a receipt of ${match}, and no export here fits it.`));
  if (warned > 0) print(`Sound, but with a warning: ${grouped(warned)}. Name one file to read its warnings.`);
  if (!options.trustedKeys)
    print("To check the origin, save the server's /v1/keys and name that file with --key.");
}
