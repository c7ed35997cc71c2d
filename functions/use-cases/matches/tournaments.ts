import { derive } from "../../../domain/engine/digest.ts";
import type { Json } from "../../../domain/engine/json.ts";
import { accepted, required } from "../../../domain/engine/outcome.ts";
import type { Match } from "../../../domain/match/match.ts";
import type { Entry } from "../../../domain/tournament/seeds.ts";
import type { Terms } from "../../../domain/tournament/terms.ts";
import {
  type Outcome,
  outcomeOf,
  type Stage,
  type Withdrawal,
} from "../../../domain/tournament/tournament.ts";
import type { Ports } from "../ports/ports.ts";
import { type RecordKey, Unavailable } from "../ports/store.ts";
import type { Served } from "../shared/problem.ts";
import { dueKey, MAX_RACES, RecordKind } from "../shared/record-kind.ts";

// How a tournament is stored. No record grows with both its entrants and its rounds, so each fits one item.

interface Progress {
  readonly stage: number;
  readonly done: number;
  readonly isComplete: boolean;
}

export interface Tournament {
  readonly terms: Terms;
  readonly title: string;
  readonly seed: string;
  readonly createdAt: number;
  readonly status: "open" | "active" | "finished";
  readonly isCancelled?: true;
  /** Asked for since the start. Each takes effect in the next stage that is paired. */
  readonly withdrawals: readonly Withdrawal[];
  /** Through the tables and byes of the latest stage, which are started and announced one by one. */
  readonly progress?: Progress;
  /** Through the entrants who are told of a cancellation. */
  readonly farewell?: Progress;
}

export interface Substitution {
  readonly match: string;
  readonly seat: number;
  readonly player: string;
}

export interface StoredStage extends Stage {
  readonly number: number;
}

/** In the index `TOURNAMENTS_DUE` for as long as the sweep has something to do for it. */
export const tournaments = new RecordKind<Tournament>("tournament");
/** By tournament and player, so that entrants never race for one record. */
export const entries = new RecordKind<Entry>("tournament-entry");
export const reserves = new RecordKind<true>("tournament-reserve");
/** The entries as they stood at the start, written once. */
const fields = new RecordKind<readonly Entry[]>("tournament-field");
/** Decks by seat, under their digest. */
export const deckLists = new RecordKind<readonly Json[]>("tournament-decks");
/** Written before any of its matches exists, and once more, with the outcomes, when all have ended. */
export const stages = new RecordKind<StoredStage>("tournament-stage");
/** By stage and table, as they come in. */
const outcomes = new RecordKind<Outcome>("tournament-outcome");
/** By tournament, and by match and seat. Only for showing: the match's log has the ruling. */
export const substitutions = new RecordKind<Substitution>("tournament-substitution");
/** A player's tournaments by id, and under `PUBLIC` those that anyone may see. */
export const memberships = new RecordKind<true>("tournament-member");

export const PUBLIC = "public";
export const TOURNAMENTS_DUE = "tournaments-due";
/** A match's first commit rests on these. */
export const TOURNAMENT_KINDS = [tournaments, fields, deckLists, stages].map(({ name }) => name);
/** More than any collection here can hold. */
const WHOLE = { limit: 4096 };

export function stageId(tournament: string, number: number): readonly [string, string] {
  return [tournament, String(number).padStart(4, "0")];
}

export function dueAt(time: number, tournament: string): { index: RecordKey } {
  return { index: dueKey(TOURNAMENTS_DUE, time, tournament) };
}

export function tournamentInvite({ seed }: Tournament): string {
  return derive(seed, "invite").slice(0, 24);
}

/** The same write calls the sweep, so no crash can leave a change without what follows from it. */
export function changeTournament(
  ports: Ports,
  id: string,
  change: (current: Tournament) => Served<Tournament>,
): Promise<Served<Tournament>> {
  return tournaments.tryUpdate(
    ports,
    id,
    (current) => change(required(current, "tournament")),
    dueAt(ports.now(), id),
  );
}

export async function entriesOf(ports: Ports, id: string): Promise<Entry[]> {
  return (await entries.list(ports, id, WHOLE)).map(({ value }) => value);
}

export async function reservesOf(ports: Ports, id: string): Promise<string[]> {
  return (await reserves.list(ports, id, WHOLE)).map(({ sort }) => sort);
}

export async function substitutionsOf(ports: Ports, id: string): Promise<Substitution[]> {
  return (await substitutions.list(ports, id, WHOLE)).map(({ value }) => value);
}

/**
 * Only once the tournament is no longer open. An entrant writes first and reads its status second, and the
 * start does the reverse, so whoever was told that they are in is in.
 */
export async function fieldOf(ports: Ports, id: string): Promise<readonly Entry[]> {
  const fixed = await fields.get(ports, id);
  if (fixed) return fixed;
  await fields.create(ports, id, await entriesOf(ports, id));
  return required(await fields.get(ports, id), "field");
}

/** With the outcomes that have come in. */
export async function withOutcomes(ports: Ports, id: string, stage: StoredStage): Promise<StoredStage> {
  if (stage.outcomes.length === stage.matches.length) return stage;
  const found = await outcomes.list(ports, `${id}.${stage.number}`, WHOLE);
  const byTable = new Map(found.map(({ sort, value }) => [Number(sort), value]));
  return { ...stage, outcomes: stage.matches.map((_, table) => byTable.get(table) ?? null) };
}

export async function stagesOf(ports: Ports, id: string): Promise<StoredStage[]> {
  const stored = await stages.list(ports, id, WHOLE);
  return Promise.all(stored.map(({ value }) => withOutcomes(ports, id, value)));
}

/** Notes how a tournament's match ended, and calls the sweep. It is safe to repeat. */
export async function projectOutcome(ports: Ports, match: Match): Promise<void> {
  const outcome = match.tournament && outcomeOf(match);
  if (!match.tournament || !outcome) return;
  const { id, pairing, table } = match.tournament;
  await outcomes.create(ports, [`${id}.${pairing}`, String(table)], outcome);

  let first: number | undefined;
  for (let race = 0; race < MAX_RACES; race++) {
    const record = await tournaments.find(ports, id);
    if (record?.value.status !== "active") return;
    // A call that was made after this outcome was written does as well as its own.
    if (record.index && record.revision > (first ??= record.revision)) return;
    if (await tournaments.put(ports, id, record.value, record.revision + 1, dueAt(ports.now(), id))) return;
    first ??= record.revision;
  }
  throw new Unavailable("This tournament is too busy just now. Try again in a moment.");
}

/** Before the start an entry just goes. After it, the sweep forfeits the player's match. */
export async function takeOut(ports: Ports, id: string, withdrawal: Withdrawal): Promise<void> {
  const { player } = withdrawal;
  await reserves.delete(ports, [id, player]);
  if ((await tournaments.get(ports, id))?.status === "open") await entries.delete(ports, [id, player]);
  if ((await tournaments.get(ports, id))?.status !== "active") return;
  if (!(await fieldOf(ports, id)).some((entry) => entry.player === player)) return;
  await changeTournament(ports, id, (current) =>
    accepted(
      current.status !== "active" || current.withdrawals.some((earlier) => earlier.player === player)
        ? current
        : { ...current, withdrawals: [...current.withdrawals, withdrawal] },
    ),
  );
}
