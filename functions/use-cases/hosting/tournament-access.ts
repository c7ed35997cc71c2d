import { accepted } from "../../../domain/engine/outcome.ts";
import { memberships, type Tournament, tournamentInvite, tournaments } from "../matches/tournaments.ts";
import { players } from "../players/player.ts";
import { hasBlocked } from "../players/shunning.ts";
import type { Ports } from "../ports/ports.ts";
import { isSameSecret } from "../shared/keyring.ts";
import { problem, type Served } from "../shared/problem.ts";

const NO_SUCH_TOURNAMENT = problem(
  "not-found",
  "There is no such tournament, or it is private and you have neither entered it nor its invite.",
);

export const TOURNAMENT_OVER = problem("tournament-over", "This tournament is over.");

export async function loadTournament(
  ports: Ports,
  id: string,
  player: string,
  invite?: string,
): Promise<Served<Tournament>> {
  const tournament = /^t[0-9a-z]{19}$/.test(id) ? await tournaments.get(ports, id) : undefined;
  if (!tournament) return NO_SUCH_TOURNAMENT;
  if (await memberships.get(ports, [player, id])) return accepted(tournament);

  const { terms, status } = tournament;
  const isInvited =
    terms.visibility === "public" ||
    (invite !== undefined && isSameSecret(invite.toLowerCase(), tournamentInvite(tournament)));
  // As with an open match, a blocked player is not told that they are.
  const isShutOut = status === "open" && hasBlocked(await players.get(ports, terms.organiser), player);
  return isInvited && !isShutOut ? accepted(tournament) : NO_SUCH_TOURNAMENT;
}

export async function loadAsOrganiser(ports: Ports, id: string, player: string): Promise<Served<Tournament>> {
  const tournament = await loadTournament(ports, id, player);
  return !tournament.ok || tournament.value.terms.organiser === player
    ? tournament
    : problem("not-the-organiser", "Only the tournament's organiser can do that.");
}
