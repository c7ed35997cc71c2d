import { RATES } from "../../../contract/limits.ts";
import type { BodyOf } from "../../../contract/route.ts";
import type { Ruling, tournamentRoutes } from "../../../contract/routes/tournaments.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import type { Clock } from "../../../domain/match/commands.ts";
import type { Commit } from "../../../domain/match/commit.ts";
import { isMatchEvent } from "../../../domain/match/events.ts";
import { DAY_SECONDS } from "../../../domain/match/limits.ts";
import { counted } from "../../../domain/match/phrases.ts";
import { systemFor } from "../../../domain/tournament/terms.ts";
import { loadVisible } from "../matches/access.ts";
import { checkNewMatch } from "../matches/create.ts";
import { storeCardSet } from "../matches/rules.ts";
import { submit, type Submitted } from "../matches/submit.ts";
import {
  changeTournament,
  entriesOf,
  memberships,
  PUBLIC,
  reserves,
  substitutions,
  tournaments,
} from "../matches/tournaments.ts";
import type { Ports } from "../ports/ports.ts";
import { type Attempt, planOnce } from "../shared/idempotency.ts";
import { newMatchId } from "../shared/ids.ts";
import { type Problem, problem, type Served } from "../shared/problem.ts";
import { spend } from "../shared/rate-limits.ts";
import { loadAsOrganiser, TOURNAMENT_OVER } from "./tournament-access.ts";
import { tellEntrants } from "./tournament-jobs.ts";
import { tryToAdvance } from "./tournament-rounds.ts";

const USUAL_CLOCK: Clock = { turnSeconds: 3 * DAY_SECONDS, onTimeout: "resign" };

/** Gives the tournament's id. */
export async function createTournament(
  ports: Ports,
  organiser: string,
  request: BodyOf<typeof tournamentRoutes.createTournament>,
  attempt?: Attempt,
): Promise<Served<string>> {
  const { title, format, rounds, clock = USUAL_CLOCK } = request;
  if (rounds !== undefined && format !== "swiss")
    return problem("invalid-setup", `Only a Swiss takes "rounds". A ${format} has as many as it needs.`);
  const checked = checkNewMatch(ports, await ports.games.catalog(), request);
  if (!checked.ok) return checked;
  const { game, rules, cardSet, options, visibility } = checked.value.command;
  const system = systemFor(checked.value.game, options, request);
  if (system.teams?.length === 1)
    return problem(
      "invalid-setup",
      `Nobody has an opponent in ${checked.value.game.title}, so it cannot rank players.`,
    );

  const plan = await planOnce(ports, attempt, async () => {
    const allowed = await spend(ports, [RATES.newMatches, organiser]);
    return allowed.ok ? accepted(`t${newMatchId(ports).slice(1)}`) : allowed;
  });
  if (!plan.ok) return plan;
  const id = plan.value;
  if (checked.value.cardSet) await storeCardSet(ports, checked.value.cardSet);
  // First, so that erasing the organiser always finds the title.
  await memberships.create(ports, [organiser, id], true);
  await tournaments.create(ports, id, {
    terms: { id, organiser, game, rules, cardSet, system, options, clock, visibility },
    title,
    seed: ports.randomHex(32),
    createdAt: ports.now(),
    status: "open",
    withdrawals: [],
  });
  if (visibility === "public") await memberships.create(ports, [PUBLIC, id], true);
  return plan;
}

/** A small round starts at once, and the sweep goes on with a large one. */
export async function startTournament(ports: Ports, id: string, player: string): Promise<Served<unknown>> {
  const tournament = await loadAsOrganiser(ports, id, player);
  if (!tournament.ok) return tournament;
  const { seats } = tournament.value.terms.system;
  const entrants = tournament.value.status === "open" ? (await entriesOf(ports, id)).length : seats;
  if (entrants < seats) {
    const needs = `It needs ${counted(seats - entrants, "more entrant")} to fill one table.`;
    return problem("too-few-entrants", `The tournament cannot start yet. ${needs}`);
  }
  const started = await changeTournament(ports, id, (current) => {
    if (current.isCancelled) return TOURNAMENT_OVER;
    return accepted(current.status === "open" ? { ...current, status: "active" } : current);
  });
  if (started.ok) await tryToAdvance(ports, id);
  return started;
}

export async function cancelTournament(ports: Ports, id: string, player: string): Promise<Served<unknown>> {
  const tournament = await loadAsOrganiser(ports, id, player);
  if (!tournament.ok) return tournament;
  return changeTournament(ports, id, (current) => {
    if (current.isCancelled) return accepted(current);
    if (current.status === "finished") return TOURNAMENT_OVER;
    return accepted({ ...current, status: "finished", isCancelled: true });
  });
}

export async function ruleOnMatch(
  ports: Ports,
  id: string,
  player: string,
  ruling: Ruling,
  attempt?: Attempt,
): Promise<Served<Submitted>> {
  const loaded = await loadVisible(ports, id, player);
  if (!loaded.ok) return loaded;
  const { tournament } = loaded.value.match;
  if (tournament?.organiser !== player)
    return problem("not-the-organiser", "Only the organiser of a tournament can rule on its matches.");

  const guard = async (): Promise<Problem | undefined> =>
    ruling.type !== "substitute" || (await reserves.get(ports, [tournament.id, ruling.player]))
      ? undefined
      : { code: "not-a-reserve", detail: "A substitute must first enter this tournament as a reserve." };
  const ruled = await submit(ports, {
    match: id,
    by: { kind: "organiser" },
    command: ruling,
    guard,
    attempt,
  });
  if (ruled.ok) await noteSubstitution(ports, tournament.id, id, ruled.value.commit);
  return ruled;
}

/** A ruling is in its match's history, which a replaced player and the other tables may be unable to open. */
async function noteSubstitution(
  ports: Ports,
  tournament: string,
  match: string,
  commit: Commit,
): Promise<void> {
  const event = commit.events.filter(isMatchEvent).find((each) => each.type === "match.substituted");
  if (!event) return;
  const { seat, player, former } = event;
  await substitutions.put(ports, [tournament, `${match}.${seat}`], { match, seat, player }, commit.version);
  const news = { kind: "replaced", substitute: player } as const;
  await tellEntrants(ports, { tournament, occasion: match }, [former], () => news);
}
