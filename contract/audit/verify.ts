import { Auditor } from "../../domain/audit/auditor.ts";
import { isObject } from "../../domain/audit/difference.ts";
import { isSigned } from "../../domain/audit/signature.ts";
import { catalogOf } from "../../domain/engine/catalog.ts";
import type { PlatformCrypto } from "../../domain/engine/digest.ts";
import type { Game } from "../../domain/engine/game.ts";
import { digestSchema } from "../../domain/match/commands.ts";
import type { Commit } from "../../domain/match/commit.ts";
import { seedHashOf } from "../../domain/match/fairness.ts";
import { BOT, hasEnded, type Match } from "../../domain/match/match.ts";
import { counted, listed } from "../../domain/match/phrases.ts";
import { exportSchema, type MatchExport } from "../export.ts";
import { type Receipt, receiptSchema } from "../receipt.ts";
import { compareEntropy, compareReceipt } from "./evidence.ts";
import { type ClaimedExport, readExport } from "./read-export.ts";

export interface VerifyOptions {
  readonly games: readonly Game[];
  /** The server's public keys, in hex, from a source that the auditor trusts. */
  readonly trustedKeys?: readonly string[];
  /** Receipts that a player was given during the match. */
  readonly receipts?: readonly Receipt[];
  /** Entropy that a player sent, as they sent it. */
  readonly entropy?: readonly string[];
  /** On Node.js, `node:crypto` makes the check quicker. */
  readonly crypto?: PlatformCrypto;
  /** Hears of each commit that has been decided again. */
  readonly onCommit?: (commit: Commit, auditor: Auditor) => void;
}

export interface AuditedMatch extends Pick<
  Match,
  "id" | "game" | "rules" | "status" | "ranking" | "abandonment"
> {
  readonly commits: number;
  readonly seedHash: string;
  readonly players: MatchExport["players"];
  /** The key that signed the export. */
  readonly key: string;
  readonly voidedAt?: string;
}

/** Every text is whole sentences for a person. They may quote the file, so show them as text. */
export interface Verification {
  /** `incomplete`: nothing is wrong as far as it could be checked, but some commands could not be decided again. */
  readonly verdict: "sound" | "unsound" | "incomplete" | "not-an-export";
  readonly summary: string;
  /** The first version that is wrong, or that could not be decided again. */
  readonly version?: number;
  readonly origin: "trusted" | "unchecked";
  /** Absent if the file is not consistent in itself. */
  readonly match?: AuditedMatch;
  /** What was checked and holds. */
  readonly confirmed: readonly string[];
  readonly warnings: readonly string[];
}

const NAME_TWICE = "An object in the file gives the same name twice.";
const BLANK = { origin: "unchecked", confirmed: [], warnings: [] } as const;

function unsound(reason: string, version?: number): Verification {
  return { ...BLANK, verdict: "unsound", summary: `Not sound. ${reason}`, version };
}

export function notAnExport(reason: string): Verification {
  return { ...BLANK, verdict: "not-an-export", summary: `This is no Turnpost export: ${reason}.` };
}

/** Takes a file's bytes, its text or its parsed JSON. It needs no network, and time in proportion to the file. */
export function verifyExport(input: unknown, options: VerifyOptions): Verification {
  const claimed = readExport(input);
  return claimed.ok ? verifyClaimed(claimed.value, options) : notAnExport(claimed.problem);
}

export function verifyClaimed(claimed: ClaimedExport, options: VerifyOptions): Verification {
  const { match: id, seed, cardSet } = claimed.fields;
  if (typeof id !== "string") return unsound('The file does not name its "match".');
  const checkedSeed = digestSchema.safeParse(seed);
  if (!checkedSeed.success) return unsound('The file has no "seed" of 64 hex digits.');
  if (claimed.repeatsName) return unsound(NAME_TWICE);

  const auditor = new Auditor(
    { match: id, seed: checkedSeed.data, cardSet },
    catalogOf(options.games),
    options.crypto,
  );
  const hashes: string[] = [];
  for (let index = 0; index < claimed.commitCount; index++) {
    const read = claimed.commitAt(index);
    if (!read.ok) return notAnExport(read.problem);
    const { value: exported, repeatsName } = read.value;
    if (repeatsName) return unsound(NAME_TWICE, index + 1);
    const { hash, ...commit } = isObject(exported) ? exported : {};
    auditor.check(isObject(exported) ? commit : exported, hash);
    if (auditor.fault) {
      const { version, reason } = auditor.fault;
      return unsound(`Version ${version} is wrong: ${reason}.`, version);
    }
    hashes.push(auditor.head.hash);
    if (!auditor.gap) options.onCommit?.(commit as unknown as Commit, auditor);
  }
  return endingFault(claimed, auditor) ?? conclude(claimed, auditor, hashes, options);
}

/** The chain holds; this is about where it stops, and what stands beside it. */
function endingFault({ fields }: ClaimedExport, { match, head }: Auditor): Verification | undefined {
  const isFollowed = match.version === head.version;
  if (isFollowed && !hasEnded(match)) {
    const missing = head.version + 1;
    return unsound(`Version ${missing} is missing: the file stops before the match has ended.`, missing);
  }
  const receipt = receiptSchema.safeParse(fields.receipt).data;
  if (!receipt) return unsound('The file has no whole final "receipt".');
  if (receipt.match !== match.id || receipt.version !== head.version || receipt.hash !== head.hash) {
    return unsound("The file's receipt is not for its last commit, so it was signed for another history.");
  }
  if (!isSigned(receipt)) return unsound("The signature on the file's receipt does not fit it.");

  if (!exportSchema.shape.voidedAt.safeParse(fields.voidedAt).success)
    return unsound('The file\'s "voidedAt" is no time.');

  const players = exportSchema.shape.players.safeParse(fields.players).data;
  if (!players) return unsound('The file\'s "players" do not each have a seat, an id and a name.');
  const areSeated =
    players.length === match.seats.length &&
    players.every(({ seat, id }, index) => seat === index && id === match.seats[index]?.player);
  return areSeated || !isFollowed
    ? undefined
    : unsound('The file\'s "players" are not those whom its commits seat.');
}

function conclude(
  { fields }: ClaimedExport,
  auditor: Auditor,
  hashes: readonly string[],
  { trustedKeys, receipts = [], entropy = [] }: VerifyOptions,
): Verification {
  const { match, gap } = auditor;
  const { id, game, rules, status, abandonment } = match;
  // A result that was not decided again is only the file's word.
  const audited = { id, game, rules, status, ranking: gap ? undefined : match.ranking, abandonment };
  const { receipt, players, voidedAt } = fields as MatchExport;
  const { key } = receipt;
  const seedHash = seedHashOf(match.seed);
  const isTrusted = trustedKeys?.includes(key) === true;
  // A mailbox holds the receipts of other matches too. Alone, they would pass for a check that was never made.
  const relevant = receipts.some((kept) => kept.match === id)
    ? receipts.filter((kept) => kept.match === id)
    : receipts;
  const others = receipts.length - relevant.length;
  const comparisons = [
    ...relevant.map((kept) => compareReceipt(kept, { match: id, hashes, key, trustedKeys })),
    ...entropy.map((text) => compareEntropy(text, match)),
  ];
  const decided = gap ? gap.version - 1 : hashes.length;
  const facts = {
    origin: isTrusted ? "trusted" : "unchecked",
    match: { ...audited, commits: hashes.length, seedHash, players, key, voidedAt },
    confirmed: [
      `The seed fits the hash that was published at the start, ${seedHash}.`,
      `The hash chain is whole, over ${counted(hashes.length, "commit")}.`,
      ...(decided > 0 ? [`Deciding versions 1 to ${decided} again gives the same events.`] : []),
      `The last hash is signed by ${isTrusted ? "the trusted" : "the"} key ${key}.`,
      ...comparisons.filter(({ holds }) => holds).map(({ text }) => text),
    ],
    warnings: [
      ...warningsOf(auditor),
      ...(voidedAt
        ? [`The file says that the operator took its result out of the ratings at ${voidedAt}.`]
        : []),
      ...(others > 0 ? [`Left out ${counted(others, "receipt")} of other matches.`] : []),
    ],
  } as const;

  if (trustedKeys && !isTrusted) {
    return { ...unsound("The file is consistent, but no key that you trust has signed it."), ...facts };
  }
  const failures = comparisons.filter(({ holds }) => !holds).map(({ text }) => text);
  if (failures.length > 0) return { ...unsound(failures.join(" ")), ...facts };
  if (gap) {
    const summary = `Not fully checked. Version ${gap.version} and what follows could not be decided again: ${gap.reason}.`;
    return { verdict: "incomplete", summary, version: gap.version, ...facts };
  }
  const summary = isTrusted
    ? "Sound. The file is consistent, and a key that you trust has signed it."
    : "Sound. The file is consistent, but its origin is unchecked: no trusted key was given.";
  return { verdict: "sound", summary, ...facts };
}

function warningsOf({ match, game, strayBotMove }: Auditor): string[] {
  const warnings: string[] = [];
  const people = match.seats.flatMap(({ player, entropy }, seat) =>
    player === BOT ? [] : [{ seat, entropy }],
  );
  const without = people.filter(({ entropy }) => entropy === undefined).map(({ seat }) => `seat ${seat}`);
  if (match.drawn > 0 && without.length === people.length) {
    warnings.push(
      "No player added entropy, so the server could have picked a seed for the deal that it gives.",
    );
  } else if (match.drawn > 0 && without.length > 0) {
    warnings.push(`No entropy came from ${listed(without)}, which relied on the others for a fair deal.`);
  }
  if (match.abandonment === "closed") warnings.push("The operator closed this match before it had a result.");
  if (game?.decks && !game.decks.write)
    warnings.push("This game gives no way to check that the decks were legal.");
  if (strayBotMove !== undefined) {
    warnings.push(
      `The bot's move at version ${strayBotMove} is legal, but this release's bot makes another.`,
    );
  }
  return warnings;
}
