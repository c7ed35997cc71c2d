import { attempt, countBy } from "es-toolkit";
import { isObject } from "../../domain/audit/difference.ts";
import { isSigned } from "../../domain/audit/signature.ts";
import { digest } from "../../domain/engine/digest.ts";
import { canonicalJson } from "../../domain/engine/json.ts";
import { required } from "../../domain/engine/outcome.ts";
import { seedHashOf } from "../../domain/match/fairness.ts";
import { applyCommits, unborn } from "../../domain/match/fold.ts";
import { counted, listed, quoted } from "../../domain/match/phrases.ts";
import { isSame, nameOfStage, pairingFault } from "../../domain/tournament/audit.ts";
import { drawOf, matchSeedOf } from "../../domain/tournament/seeds.ts";
import { openingOf, systemFor } from "../../domain/tournament/terms.ts";
import { type Outcome, outcomeOf, type Stage } from "../../domain/tournament/tournament.ts";
import type { MatchExport } from "../export.ts";
import { describeIssues } from "../issues.ts";
import { decodeText } from "../json-text.ts";
import { type TournamentExport, tournamentExportSchema, type TournamentRecord } from "../tournament.ts";
import { readPart } from "./read-export.ts";
import { notAnExport, type Verification, verifyExport, type VerifyOptions } from "./verify.ts";

export interface TournamentVerification extends Verification {
  /** Absent if the file is not consistent in itself. */
  readonly tournament?: Pick<TournamentExport, "title" | "players"> &
    Pick<TournamentRecord, "terms" | "standings"> & { readonly seedHash: string };
}

interface TournamentOptions extends VerifyOptions {
  /** As it was shown before anyone entered. */
  readonly seedHash?: string;
}

/** The file is parsed whole, and this bounds the memory that takes. */
const MOST_VALUES = 20_000_000;

/** Thrown by the first check that fails. */
class Unsound extends Error {}

function demand(holds: boolean, otherwise: string): void {
  if (!holds) throw new Unsound(otherwise);
}

/** Undefined if the file does not call itself a tournament's export. It needs no network. */
export function verifyTournament(
  bytes: Uint8Array,
  options: TournamentOptions,
): TournamentVerification | undefined {
  const text = decodeText(bytes);
  if (!text.ok || !/"format"\s*:\s*"turnpost-tournament\//.test(text.value)) return undefined;
  const json = readPart(text.value, MOST_VALUES);
  if (!json.ok) return notAnExport(json.problem);
  const { format } = isObject(json.value.value) ? json.value.value : {};
  if (!tournamentExportSchema.shape.format.safeParse(format).success)
    return notAnExport(`it has the format ${quoted(String(format))}, which this release cannot read`);
  try {
    demand(!json.value.repeatsName, "An object in the file gives the same name twice.");
    const file = tournamentExportSchema.safeParse(json.value.value);
    if (!file.success) throw new Unsound(describeIssues(file.error, "The file"));
    return check(file.data, options);
  } catch (error) {
    if (!(error instanceof Unsound)) throw error;
    const summary = `Not sound. ${error.message}`;
    return { verdict: "unsound", summary, origin: "unchecked", confirmed: [], warnings: [] };
  }
}

function check(file: TournamentExport, options: TournamentOptions): TournamentVerification {
  const { record, receipt, title, players } = file;
  const { terms, seed, entries, stages, standings } = record;
  const seedHash = seedHashOf(seed);
  const isTrusted = options.trustedKeys?.includes(receipt.key) === true;
  demand(
    receipt.match === terms.id &&
      receipt.hash === attempt(() => digest(canonicalJson(record)))[1] &&
      isSigned(receipt),
    "The tournament's record is not the one that was signed.",
  );
  demand(isTrusted || !options.trustedKeys, "No key that you trust has signed the tournament's record.");
  demand((options.seedHash ?? seedHash) === seedHash, "The seed is not the one whose hash you were shown.");
  checkSetup(record, options);

  const field = drawOf(seed, entries);
  const [error, fault] = attempt(() => pairingFault({ system: terms.system, field }, stages, standings));
  if (error || fault) throw new Unsound(fault ?? "The record's results cannot be those of any tournament.");
  const { gaps, checked } = checkMatches(file, options);

  const isWhole = gaps.length === 0;
  const origin = isTrusted
    ? "a key that you trust has signed it"
    : "its origin is unchecked: no trusted key was given";
  return {
    verdict: isWhole ? "sound" : "incomplete",
    summary: isWhole
      ? `Sound. The tournament is consistent, ${isTrusted ? "and" : "but"} ${origin}.`
      : `Not fully checked, at ${counted(gaps.length, "table")}. ${gaps[0]}`,
    origin: isTrusted ? "trusted" : "unchecked",
    tournament: { title, players, terms, standings, seedHash },
    confirmed: [
      `The seed has the hash ${seedHash}${options.seedHash ? ", which you were shown" : ""}.`,
      "The draw follows from the seed and every entry, and each pairing from the results before it.",
      `At ${counted(checked.length, "table")}, the match is sound and has the seed, players, decks and result that the record gives it.`,
      "The standings follow from the results.",
      ...(options.entropy ?? []).map(
        (text) => `The entropy ${quoted(text)} went into the draw and its player's deals.`,
      ),
    ],
    warnings: warningsOf(record, checked, options),
  };
}

function checkSetup(
  { terms, entries, decks }: TournamentRecord,
  { games, entropy = [] }: VerifyOptions,
): void {
  demand(new Set(entries.map(({ player }) => player)).size === entries.length, "A player has entered twice.");
  for (const entry of entries) {
    const list = entry.decks === undefined ? undefined : decks[entry.decks];
    demand(entry.decks === (list && digest(canonicalJson(list))), "An entry's decks are missing or changed.");
  }
  for (const text of entropy)
    demand(
      entries.some((entry) => entry.entropy === digest(text)),
      `No entry has the entropy ${quoted(text)}.`,
    );
  const game = games.find(({ id, rulesVersion }) => id === terms.game && rulesVersion === terms.rules);
  const [, system] = attempt(() => (game ? systemFor(game, terms.options, terms.system) : terms.system));
  demand(isSame(system, terms.system), "The record's teams or table sizes are not those of its game.");
}

function checkMatches(
  { record, matches, receipt }: TournamentExport,
  { games, trustedKeys, crypto, receipts = [] }: VerifyOptions,
): { gaps: string[]; checked: MatchExport[] } {
  const exports = new Map(matches.map((each) => [isObject(each) ? each.match : undefined, each]));
  const ids = record.stages.flatMap((stage) => stage.matches.filter((id) => id !== null));
  const known = new Set<unknown>(ids);
  demand(known.size === ids.length, "One match stands for two tables.");
  demand(
    exports.size === matches.length && [...exports.keys()].every((id) => known.has(id)),
    "The file holds a match twice, or one that is not the tournament's.",
  );
  demand(
    receipts.length === 0 || receipts.some(({ match }) => known.has(match)),
    `None of your receipts is of a match in ${receipt.match}.`,
  );

  const gaps: string[] = [];
  const checked: MatchExport[] = [];
  record.stages.forEach((stage, index) =>
    stage.matches.forEach((id, table) => {
      if (id === null) return;
      const name = `${nameOfStage(stage)} has the match ${quoted(id)}`;
      const exported = exports.get(id);
      if (!exported) return void gaps.push(`${name}, which is not in the file.`);
      const own = receipts.filter(({ match }) => match === id);
      const { verdict, summary } = verifyExport(exported, { games, trustedKeys, crypto, receipts: own });
      demand(verdict === "sound" || verdict === "incomplete", `${name}: ${summary}`);
      const fault = tableFault(record, stage, { pairing: index + 1, table }, exported as MatchExport);
      demand(fault === undefined, `${name}, ${fault}.`);
      if (verdict === "sound") checked.push(exported as MatchExport);
      else gaps.push(`${name}: ${summary}`);
    }),
  );
  return { gaps, checked };
}

/** The match is consistent in itself. This is about whether it is the one that its table was owed. */
function tableFault(
  { terms, seed, entries, decks }: TournamentRecord,
  { pairing, outcomes }: Stage,
  place: { pairing: number; table: number },
  exported: MatchExport,
): string | undefined {
  if (exported.seed !== matchSeedOf(seed, place.pairing, place.table))
    return "whose seed does not derive from the tournament's";
  const { players } = required(pairing?.tables[place.table], "table");
  const seated = players.map((player) =>
    required(
      entries.find((entry) => entry.player === player),
      "entry",
    ),
  );
  const [, opening] = attempt(() => openingOf(terms, place, seated, (key) => decks[key]));
  if (!isSame(exported.commits[0]?.command, opening))
    return "which began with other players, decks, entropy or terms";
  return isSame(attempt(() => outcomeIn(exported))[1], outcomes[place.table])
    ? undefined
    : "which ended otherwise than the record says";
}

/** The match's own events tell, without its game. */
function outcomeIn({ match, seed, commits }: MatchExport): Outcome | undefined {
  const start = { ...unborn(match, seed), broken: { cause: undefined } };
  const hashed = commits.map((commit) => ({ commit, hash: commit.hash }));
  return outcomeOf(applyCommits(undefined, start, hashed).match);
}

function warningsOf(
  { entries, stages }: TournamentRecord,
  matches: MatchExport[],
  { seedHash }: TournamentOptions,
): string[] {
  const rulings = matches.flatMap(({ commits }) =>
    commits.filter(({ by }) => by.kind === "organiser" || by.kind === "operator"),
  );
  const kinds = Object.entries(countBy(rulings, ({ command }) => command.type)).map(
    ([type, count]) => `${type} (${count})`,
  );
  const withdrawn = stages
    .flatMap((stage) => stage.withdrawn)
    .filter(({ reason }) => reason !== "absence").length;
  return [
    seedHash === undefined && "Compare the seed's hash with the one that you were shown when you entered.",
    entries.every(({ entropy }) => !entropy) &&
      "No entrant added entropy, so the server could have foreseen the draw and the deals.",
    kinds.length > 0 && `The matches' logs hold rulings of the organiser or the operator: ${listed(kinds)}.`,
    withdrawn > 0 &&
      `The record has ${counted(withdrawn, "withdrawal")}, for which there is only the server's word.`,
  ].filter((warning) => warning !== false);
}
