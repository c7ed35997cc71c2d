import { uniqBy } from "es-toolkit";
import { accepted, required } from "../../../domain/engine/outcome.ts";
import { absentees, nextPairing } from "../../../domain/tournament/pairing.ts";
import { drawOf } from "../../../domain/tournament/seeds.ts";
import { playedIn, type Withdrawal } from "../../../domain/tournament/tournament.ts";
import { loadMatch } from "../matches/load.ts";
import { asPlayer } from "../matches/play.ts";
import { submit } from "../matches/submit.ts";
import {
  changeTournament,
  dueAt,
  fieldOf,
  stageId,
  stages,
  stagesOf,
  type StoredStage,
  type Tournament,
  tournaments,
  TOURNAMENTS_DUE,
  withOutcomes,
} from "../matches/tournaments.ts";
import type { Ports } from "../ports/ports.ts";
import { Unavailable } from "../ports/store.ts";
import { newMatchId } from "../shared/ids.ts";
import { timeInKey } from "../shared/record-kind.ts";
import { jobsOf } from "./tournament-jobs.ts";

/**
 * Each new match puts a commit on the stream and notices in the queue, where others' would wait behind them.
 * So a stage with more jobs than this does one at each step.
 */
const JOBS_AT_ONCE = 16;
/** A round of nothing but walkovers is over at once, and many can follow each other. */
const STEPS_AT_ONCE = 12;
const DUE_PER_SWEEP = 100;
const RETRY_MS = 600_000;

/** When a tournament has its next step: at once, after others have had their turn, or when something calls the sweep. */
type Next = "now" | "soon" | "when-called";

/** One step for each tournament that has any, the longest waiting first. True if one has more. */
export async function advanceTournaments(ports: Ports, isOver: () => boolean): Promise<boolean> {
  let hasMore = false;
  for (const { value, index } of await tournaments.listIndex(ports, TOURNAMENTS_DUE, {
    limit: DUE_PER_SWEEP,
  })) {
    if (isOver()) break;
    const wait = timeInKey(required(index, "index key").sort) - ports.now();
    // Only a clock that was wrong can have asked for a longer wait.
    if (wait > 0 && wait <= RETRY_MS) continue;
    if ((await tryToAdvance(ports, value.terms.id)) !== "when-called") hasMore = true;
  }
  return hasMore;
}

/** After a failure the tournament is still due, so the sweep tries again. */
export async function tryToAdvance(ports: Ports, id: string): Promise<Next> {
  try {
    let next: Next = "now";
    for (let step = 0; step < STEPS_AT_ONCE && next === "now"; step++) next = await advance(ports, id);
    return next;
  } catch (error) {
    ports.logger.error("A tournament could not go on", { tournament: id, error });
    const record = error instanceof Unavailable ? undefined : await tournaments.find(ports, id);
    if (record)
      await tournaments.put(ports, id, record.value, record.revision + 1, dueAt(ports.now() + RETRY_MS, id));
    return "when-called";
  }
}

/** One step, which is safe to repeat and to take twice at once. */
async function advance(ports: Ports, id: string): Promise<Next> {
  const record = await tournaments.find(ports, id);
  if (!record?.index) return "when-called";
  const { value: tournament, revision } = record;
  // This loses to whatever has called the sweep since the record was read.
  const rest = async (): Promise<Next> =>
    (await tournaments.put(ports, id, tournament, revision + 1)) ? "when-called" : "now";
  if (tournament.status === "open") return rest();

  if (tournament.isCancelled) return tournament.farewell?.isComplete ? rest() : runSlice(ports, tournament);

  const [latest] = await stages.list(ports, id, { limit: 1, descending: true });
  if (!latest) return pairNext(ports, tournament);
  const { number, pairing } = latest.value;
  if (tournament.progress?.stage !== number || !tournament.progress.isComplete) {
    const next = await runSlice(ports, tournament, latest.value);
    if (next === "soon") await forfeitWithdrawn(ports, tournament, latest.value);
    return next;
  }
  if (!pairing) return rest();

  const stage = await withOutcomes(ports, id, latest.value);
  if (stage.matches.some((match, table) => match !== null && !stage.outcomes[table])) {
    await forfeitWithdrawn(ports, tournament, stage);
    return rest();
  }
  await stages.put(ports, stageId(id, number), stage, 2);
  return pairNext(ports, tournament, number);
}

/** The pairing and the ids of its matches are stored before any of them exists, so each exists once. */
async function pairNext(ports: Ports, { terms, seed, withdrawals }: Tournament, after = 0): Promise<Next> {
  const [entries, stored] = await Promise.all([fieldOf(ports, terms.id), stagesOf(ports, terms.id)]);
  if (stored.length !== after) return "now";
  const played = playedIn(stored);
  const gone = new Set(stored.flatMap(({ withdrawn }) => withdrawn.map(({ player }) => player)));
  const absent = absentees(played).map((player): Withdrawal => ({ player, reason: "absence" }));
  const withdrawn = uniqBy([...withdrawals, ...absent], ({ player }) => player).filter(
    ({ player }) => !gone.has(player),
  );
  for (const { player } of withdrawn) gone.add(player);

  const pairing = nextPairing({ system: terms.system, field: drawOf(seed, entries), played }, gone);
  const matches = pairing?.tables.map(({ isWalkover }) => (isWalkover ? null : newMatchId(ports))) ?? [];
  const number = after + 1;
  await stages.create(ports, stageId(terms.id, number), {
    number,
    withdrawn,
    pairing,
    matches,
    outcomes: [],
  });
  return "now";
}

/** Does the next jobs of a stage or, without one, of a cancellation. */
async function runSlice(ports: Ports, tournament: Tournament, stage?: StoredStage): Promise<Next> {
  const [key, number] = stage ? (["progress", stage.number] as const) : (["farewell", 1] as const);
  const from = tournament[key]?.stage === number ? tournament[key].done : 0;
  const jobs = await jobsOf(ports, tournament, stage);
  const done = jobs.length <= JOBS_AT_ONCE ? jobs.length : Math.min(jobs.length, from + 1);
  // One at a time, so that requests get their turn in between.
  for (const job of jobs.slice(from, done)) await job(ports);

  const isComplete = done === jobs.length;
  await changeTournament(ports, tournament.terms.id, (current) => {
    const known = current[key];
    if (known && (known.stage > number || (known.stage === number && known.done >= done)))
      return accepted(current);
    const status = stage?.pairing ? current.status : "finished";
    return accepted({ ...current, status, [key]: { stage: number, done, isComplete } });
  });
  return isComplete ? "now" : "soon";
}

/** A refusal means that the match has just ended. */
async function forfeitWithdrawn(
  ports: Ports,
  { withdrawals }: Tournament,
  stage: StoredStage,
): Promise<void> {
  const reasons = new Map(withdrawals.map(({ player, reason }) => [player, reason]));
  for (const [table, { players }] of (stage.pairing?.tables ?? []).entries()) {
    const match = stage.matches[table];
    if (!match || stage.outcomes[table]) continue;
    for (const [seat, player] of players.entries()) {
      if (!reasons.has(player)) continue;
      const occupant = (await loadMatch(ports, match))?.match.seats[seat];
      // A substitute plays on.
      if (occupant?.player !== player || occupant.resigned) continue;
      await submit(
        ports,
        reasons.get(player) === "organiser"
          ? { match, by: { kind: "organiser" }, command: { type: "forfeit", seat } }
          : { match, by: asPlayer({ id: player }, "tournament"), command: { type: "withdraw" } },
      );
    }
  }
}
