import { groupBy } from "es-toolkit";
import type { TournamentPage, TournamentReply, TournamentSummary } from "../../../contract/tournament.ts";
import type { JsonObject } from "../../../domain/engine/json.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { isoTime } from "../../../domain/match/events.ts";
import { seedHashOf } from "../../../domain/match/fairness.ts";
import { drawOf } from "../../../domain/tournament/seeds.ts";
import { standingsOf, TIE_BREAKS, TIE_BREAKS_OF } from "../../../domain/tournament/standings.ts";
import { meetingsOf, playedIn, swissRounds } from "../../../domain/tournament/tournament.ts";
import {
  entriesOf,
  fieldOf,
  memberships,
  PUBLIC,
  reservesOf,
  stagesOf,
  type StoredStage,
  substitutionsOf,
  type Tournament,
  tournamentInvite,
  tournaments,
} from "../matches/tournaments.ts";
import { lookUpNames } from "../players/names.ts";
import { shunnedHosts } from "../players/shunning.ts";
import type { Ports } from "../ports/ports.ts";
import type { Served } from "../shared/problem.ts";
import { loadTournament } from "./tournament-access.ts";

function summaryOf(tournament: Tournament, nameOf: (id: string) => string): TournamentSummary {
  const { terms, title, status, isCancelled, createdAt } = tournament;
  return {
    id: terms.id,
    title,
    game: terms.game,
    format: terms.system.format,
    seats: terms.system.seats,
    status,
    cancelled: isCancelled,
    visibility: terms.visibility,
    organiser: { id: terms.organiser, name: nameOf(terms.organiser) },
    createdAt: isoTime(createdAt),
  };
}

const organiserOf = ({ terms }: Tournament): string => terms.organiser;

export async function summariesOf(ports: Ports, listed: readonly Tournament[]): Promise<TournamentSummary[]> {
  const nameOf = await lookUpNames(ports, listed.map(organiserOf));
  return listed.map((tournament) => summaryOf(tournament, nameOf));
}

/** As in the lobby, nobody is offered the open tournament of an organiser who is suspended, or across a block. */
export async function listTournaments(
  ports: Ports,
  player: string,
  { scope, after, limit }: { scope: "mine" | "public"; after?: string; limit: number },
): Promise<TournamentPage> {
  const page = { after, limit: limit + 1, descending: true };
  const rows = await memberships.list(ports, scope === "mine" ? player : PUBLIC, page);
  const ids = rows.slice(0, limit).map(({ sort }) => sort);
  const found = (await tournaments.getMany(ports, ids)).filter((each) => each !== undefined);
  const shunned = await shunnedHosts(ports, player, scope === "public" ? found.map(organiserOf) : []);
  const shown = found.filter((each) => each.status !== "open" || !shunned.has(organiserOf(each)));
  return {
    tournaments: await summariesOf(ports, shown),
    next: rows.length > limit ? (ids.at(-1) ?? null) : null,
  };
}

export async function readTournament(
  ports: Ports,
  id: string,
  player: string,
  invite?: string,
): Promise<Served<TournamentReply>> {
  const loaded = await loadTournament(ports, id, player, invite);
  if (!loaded.ok) return loaded;
  const tournament = loaded.value;
  const { terms, seed, status } = tournament;
  const { system } = terms;
  const isOpen = status === "open";
  const [entries, reserves, stages, substitutions] = await Promise.all([
    isOpen ? entriesOf(ports, id) : fieldOf(ports, id),
    reservesOf(ports, id),
    isOpen ? [] : stagesOf(ports, id),
    isOpen ? [] : substitutionsOf(ports, id),
  ]);
  const entrants = entries.map((entry) => entry.player);
  const substitutes = substitutions.map((substitution) => substitution.player);
  const nameOf = await lookUpNames(ports, [terms.organiser, ...entrants, ...reserves, ...substitutes]);
  const seatedIn = groupBy(substitutions, ({ match }) => match);
  // Shown any sooner, the draw would let an entrant try entropy until it suited them.
  const field = isOpen ? entrants : drawOf(seed, entries);
  const played = playedIn(stages);
  const withdrawals = [...tournament.withdrawals, ...stages.flatMap(({ withdrawn }) => withdrawn)];
  const reasons = new Map(withdrawals.map((withdrawal) => [withdrawal.player, withdrawal.reason]));

  return accepted({
    ...summaryOf(tournament, nameOf),
    options: terms.options as JsonObject,
    clock: terms.clock,
    seedHash: seedHashOf(seed),
    invite: player === terms.organiser && status !== "finished" ? tournamentInvite(tournament) : undefined,
    round: played.at(-1)?.round,
    rounds: system.format === "swiss" && !isOpen ? swissRounds({ system, field }) : system.rounds,
    entrants: field.map((entrant) => ({
      id: entrant,
      name: nameOf(entrant),
      withdrawn: reasons.get(entrant),
    })),
    reserves: reserves.map((reserve) => ({ id: reserve, name: nameOf(reserve) })),
    matches: stages
      .flatMap((stage) => matchesOf(tournament, stage))
      .map((match) => ({
        ...match,
        substitutes: seatedIn[match.id]?.map(({ seat, player: id }) => ({ seat, id, name: nameOf(id) })),
      })),
    byes: played.flatMap(({ round, byes }) => byes.map((bye) => ({ round, player: bye }))),
    walkovers: meetingsOf(played).flatMap(({ round, table: { players, missing = [], isWalkover } }) =>
      isWalkover ? [{ round, players, forfeited: missing }] : [],
    ),
    tieBreaks: TIE_BREAKS_OF[system.format].map((name) => ({ name, description: TIE_BREAKS[name] })),
    standings: standingsOf({ system, field, played }),
  });
}

/** Only those that are known to exist. */
function matchesOf({ progress }: Tournament, stage: StoredStage): TournamentReply["matches"] {
  const { number, pairing, matches, outcomes } = stage;
  if (!pairing) return [];
  const hasStarted = (table: number): boolean =>
    progress !== undefined &&
    (progress.stage > number || (progress.stage === number && table < progress.done));
  return pairing.tables.flatMap(({ players }, table) => {
    const [id, outcome] = [matches[table], outcomes[table]];
    if (!id || !(outcome || hasStarted(table))) return [];
    const forfeited = players.filter((_, seat) => outcome?.forfeits.includes(seat));
    return {
      id,
      round: pairing.round,
      replay: pairing.replay,
      status: outcome ? (outcome.ending === "finished" ? "finished" : "abandoned") : "active",
      players,
      places: outcome?.places,
      forfeited: forfeited.length > 0 ? forfeited : undefined,
      void: outcome?.ending === "void" || undefined,
    };
  });
}
