import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Receipt } from "../../../contract/receipt.ts";
import type { Match } from "../../api/client.ts";
import { printError } from "../terminal.ts";

/** What a player has sent and seen: their entropy and receipts for `turnpost verify`, and their last question. */
export class Evidence {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  keepEntropy(match: string, entropy: string, before?: Receipt): void {
    this.#write(this.#file(match, "entropy"), entropy);
    if (before) this.#write(this.#file(match, "seed-receipt"), JSON.stringify(before));
  }

  /** A tournament's, as it was shown before the player entered. */
  keepSeedHash(tournament: string, hash: string): void {
    this.#write(this.#file(tournament, "seed-hash"), hash);
  }

  keepReceipt({ id, receipt }: Match): void {
    this.#write(this.#file(id, "receipt"), JSON.stringify(receipt));
  }

  keepQuestion(match: Match): void {
    const question = match.decision?.id;
    if (question !== this.lastQuestionOf(match)) this.#write(this.#questionFile(match), question ?? "");
  }

  /** The decision that was open when this seat's match was last shown here, if any was. */
  lastQuestionOf(match: Match): string | undefined {
    const file = this.#questionFile(match);
    return (existsSync(file) && readFileSync(file, "utf8")) || undefined;
  }

  /** As the flags of `verify` take them: the entropy's text and the receipts' files. */
  of(match: string): { entropy?: string; receipt?: string; "seed-hash"?: string; "seed-receipt"?: string } {
    const [seedHash, seedReceipt] = [this.#file(match, "seed-hash"), this.#file(match, "seed-receipt")];
    const [entropy, receipt] = [this.#file(match, "entropy"), this.#file(match, "receipt")];
    return {
      ...(existsSync(entropy) && { entropy: readFileSync(entropy, "utf8") }),
      ...(existsSync(seedHash) && { "seed-hash": readFileSync(seedHash, "utf8") }),
      ...(existsSync(seedReceipt) && { "seed-receipt": seedReceipt }),
      ...(existsSync(receipt) && { receipt }),
    };
  }

  #questionFile({ id, seat }: Match): string {
    return this.#file(id, `question-${Number(seat)}`);
  }

  #file(match: string, ending: string): string {
    return join(this.#folder, `${encodeURIComponent(match)}.${ending}`);
  }

  /** The move has been made by now, so a full disk is no reason to report a failure. */
  #write(file: string, text: string): void {
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      writeFileSync(file, text, { mode: 0o600 });
    } catch (error) {
      printError(`Warning: cannot keep ${file} (${(error as Error).message}).`);
    }
  }
}

export function verifyFlagsOf(kept: ReturnType<Evidence["of"]>): string[] {
  return Object.entries(kept).flatMap(([name, value]) => [
    name === "seed-receipt" ? "--receipt" : `--${name}`,
    value,
  ]);
}
