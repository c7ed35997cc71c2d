import type { Commit } from "../../../domain/match/commit.ts";
import { hasEnded, humansOf, type Match } from "../../../domain/match/match.ts";
import { projectArchive } from "../listings/archive.ts";
import { inbox, projectInbox } from "../listings/inbox.ts";
import { projectLobby } from "../listings/lobby.ts";
import { type Progress, progress, saveProgress } from "../listings/progress.ts";
import type { Round } from "../matches/bots.ts";
import { isBroken, isOverdue } from "../matches/breakdowns.ts";
import { owedVacation, settleTime } from "../matches/lapses.ts";
import { type Loaded, loadMatch, readCommits } from "../matches/load.ts";
import { trustedNow } from "../matches/outages.ts";
import { withdrawErased } from "../matches/play.ts";
import { reservations } from "../matches/reservations.ts";
import { playOn } from "../matches/steps-ahead.ts";
import { eraseSteps } from "../matches/steps-left.ts";
import { pushChange, queueAfterGrace } from "../notices/live.ts";
import { projectOutcome } from "../matches/tournaments.ts";
import { nextDue, noticesOwed, type People, progressAt, type Step } from "../notices/owed.ts";
import { isLive, players } from "../players/player.ts";
import type { Ports } from "../ports/ports.ts";
import { Unavailable } from "../ports/store.ts";
import { projectRatings } from "../ratings/project.ts";
import { MAX_RACES } from "../shared/record-kind.ts";

/** A match whose clocks stand is looked at this seldom, so that it cannot crowd out the others. */
export const STOPPED_RETRY_MS = 3_600_000;

/** A pause or a resumption that is further behind the head than this is no longer news. */
const RECENT_COMMITS = 200;

interface LoadedStep extends Step {
  readonly loaded: Loaded;
  /** Whoever may have a row for it. */
  readonly concerned: readonly string[];
}

/**
 * Brings everything that follows from a match's log up to its head. A stream record is only a wake-up,
 * so it does not matter how often or in what order they come. The checkpoint moves last: a crash
 * before it repeats work that is safe to repeat.
 */
export async function catchUp(
  ports: Ports,
  id: string,
  { wokenAt, round }: { wokenAt?: number; round?: Round } = {},
): Promise<void> {
  for (let race = 0; race < MAX_RACES; race++) {
    const checkpoint = await progress.find(ports, id);
    const before = checkpoint?.value;
    if (before && before.version >= (wokenAt ?? Infinity) && !before.awaitsBot) return;
    const head = await loadMatch(ports, id, wokenAt ?? before?.version);
    if (!head) return;

    const { loaded, isStopped } = await act(ports, head, round);
    const step = await stepTo(ports, loaded, before);
    const people = await project(ports, step);
    // Projecting has found the players' accounts, which may call for acting once more.
    if (await actForAccounts(ports, loaded, people)) continue;
    const now = await timeFor(ports, loaded.match);
    const after = await announce(ports, step, people, now);
    const dueAt = isStopped ? now + STOPPED_RETRY_MS : nextDue(loaded.match, after);
    if (await saveProgress(ports, checkpoint, after, dueAt)) return;
  }
  throw new Unavailable("This match is too busy just now. Try again in a moment.");
}

/** Rewrites a match's listings from its log, and sends nothing. Notices still owed stay owed. */
export async function rebuildMatch(ports: Ports, id: string): Promise<void> {
  const before = await progress.find(ports, id);
  const head = await loadMatch(ports, id);
  if (!head) return;
  const { match } = head;

  await project(ports, await stepTo(ports, head, undefined), LISTINGS);
  const kept =
    before && before.value.version <= match.version ? before.value : progressAt(match, ports.now());
  await saveProgress(ports, before, kept, kept.version < match.version ? ports.now() : nextDue(match, kept));
  // A rebuild may write over any row, so also over that of a move which came meanwhile.
  if ((await loadMatch(ports, id))?.match.version !== match.version) await rebuildMatch(ports, id);
}

/** Lets bots and written steps move. `isStopped` says that the match's game does not work. */
async function act(
  ports: Ports,
  head: Loaded,
  round: Round | undefined,
): Promise<{ loaded: Loaded; isStopped: boolean }> {
  if (await isBroken(ports, head)) return { loaded: head, isStopped: true };
  const loaded = await playOn(ports, head, round);
  return { loaded, isStopped: loaded.broken !== undefined && !hasEnded(loaded.match) };
}

/** A time far enough ahead to be in doubt makes any match overdue, so only then is it checked. */
async function timeFor(ports: Ports, match: Match): Promise<number> {
  const now = ports.now();
  return isOverdue(match, now) ? trustedNow(ports) : now;
}

function isMidGame({ match, before }: Pick<Step, "match" | "before">): boolean {
  return match.status === "active" && before?.status === "active";
}

/** Only an organiser's substitution changes who plays once a match has started. */
function replacedIn({ tournament, departed = [] }: Match): readonly string[] {
  return tournament ? departed : [];
}

async function stepTo(ports: Ports, loaded: Loaded, before: Progress | undefined): Promise<LoadedStep> {
  const { match } = loaded;
  if (isMidGame({ match, before })) {
    return {
      loaded,
      match,
      before,
      reservation: undefined,
      concerned: [...humansOf(match), ...replacedIn(match)],
    };
  }
  const reservation = await reservations.get(ports, match.id);
  const concerned = new Set([...humansOf(match), ...(match.departed ?? []), ...(reservation?.players ?? [])]);
  return { loaded, match, before, reservation, concerned: [...concerned] };
}

type Projection = (ports: Ports, step: LoadedStep) => Promise<unknown>;

/** Each is safe to repeat and to run late. */
const LISTINGS: readonly Projection[] = [
  (ports, { loaded, concerned, reservation }) =>
    Promise.all(concerned.map((player) => projectInbox(ports, loaded, player, reservation))),
  async (ports, step) =>
    (isMidGame(step) && replacedIn(step.match).length === 0) ||
    projectLobby(ports, step.loaded, step.reservation),
  (ports, { loaded }) => projectArchive(ports, loaded),
  (ports, { match }) => projectOutcome(ports, match),
];

/** Ratings depend on the order of all matches, so they have a rebuild of their own. */
const PROJECTIONS: readonly Projection[] = [
  ...LISTINGS,
  async (ports, { match, before }) => before?.status === "finished" || projectRatings(ports, match),
  async (ports, { match }) => hasEnded(match) && eraseSteps(ports, match.id),
];

/**
 * Returns the players who still have an account. They are read only after the writes: whoever confirms an
 * address, goes on vacation or deletes an account writes first and reads the inbox second, so one of the
 * two always sees the other.
 */
async function project(ports: Ports, step: LoadedStep, projections = PROJECTIONS): Promise<People> {
  const { match, before, concerned } = step;
  if (before?.version !== match.version) for (const projection of projections) await projection(ports, step);
  const found = (await players.getMany(ports, concerned)).filter(isLive);
  const people = new Map(found.map((player) => [player.id, player]));
  await Promise.all(
    concerned.filter((id) => !people.has(id)).map((id) => inbox.delete(ports, [id, match.id])),
  );
  return people;
}

/** Resigns for an erased player, or lets a vacation cover the match. True if the log may have moved on. */
async function actForAccounts(ports: Ports, loaded: Loaded, people: People): Promise<boolean> {
  const { match } = loaded;
  if (hasEnded(match)) return false;
  const humans = humansOf(match);
  const erased = match.seats.find(
    ({ player, resigned }) => humans.includes(player) && !people.has(player) && !resigned,
  );
  if (erased) {
    await withdrawErased(ports, match.id, erased.player);
    return true;
  }
  if (!owedVacation(match, people.values(), ports.now())) return false;
  return (await settleTime(ports, loaded))?.loaded.match.version !== match.version;
}

/** Tells open sockets and queues notices. It gives the checkpoint that says so. */
async function announce(ports: Ports, step: Step, people: People, now: number): Promise<Progress> {
  const { match, before } = step;
  const heard = before?.version === match.version ? [] : await pushChange(ports, match, people.values());
  const after = progressAt(match, now);
  const notices = noticesOwed(step, people, after, await choresSince(ports, step, after));
  await queueAfterGrace(ports, match, notices, heard);
  return after;
}

/** A run of plain moves tells nothing that the two checkpoints do not, so it costs no read. */
async function choresSince(ports: Ports, { match, before }: Step, after: Progress): Promise<Commit[]> {
  const from = Math.max(before?.version ?? 0, match.version - RECENT_COMMITS) + 1;
  if (match.status !== "active" || !match.clock || before?.chores === after.chores || from > match.version)
    return [];
  return readCommits(ports, match.id, { from, to: match.version });
}
