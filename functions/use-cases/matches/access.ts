import { accepted } from "../../../domain/engine/outcome.ts";
import type { Viewer } from "../../../domain/engine/seats.ts";
import { inviteOf } from "../../../domain/match/fairness.ts";
import {
  hasEnded,
  isBotPlayed,
  type Match,
  occupantOf,
  openDecisionOf,
  seatOf,
} from "../../../domain/match/match.ts";
import { CREATOR } from "../../../domain/match/seating.ts";
import { findPlayer } from "../players/player.ts";
import { hasBlocked } from "../players/shunning.ts";
import type { Ports } from "../ports/ports.ts";
import { isSameSecret } from "../shared/keyring.ts";
import { problem, type Served } from "../shared/problem.ts";
import { type Loaded, loadMatch } from "./load.ts";
import { reservationOf } from "./reservations.ts";
import { tournaments } from "./tournaments.ts";

/** The same for a match that does not exist and one that is someone else's. */
export const NO_SUCH_MATCH = problem(
  "not-found",
  "There is no such match, or it is private and you have neither a seat in it nor its invite.",
);

export function holdsInvite(match: Match, invite: string | undefined): boolean {
  return invite !== undefined && isSameSecret(invite.toLowerCase(), inviteOf(match));
}

/** A tournament's organiser watches its matches as any spectator would. */
export function isVisibleTo(match: Match, player: string): boolean {
  return (
    match.visibility === "public" ||
    seatOf(match, player) !== undefined ||
    match.tournament?.organiser === player
  );
}

/** Someone without a seat who has left an open match, or stayed away until it started, may no longer know of it. */
export function isStillOffered({ status, departed }: Match, player: string): boolean {
  return status === "open" && !departed?.includes(player);
}

/** Whether the match waits for the player in person, and not for a bot in their seat. */
export function isTurnOf(match: Match, player: string): boolean {
  const seat = seatOf(match, player);
  return (
    seat !== undefined && openDecisionOf(match, seat) !== undefined && !isBotPlayed(occupantOf(match, seat))
  );
}

/** To a player whom its host has blocked, an open match is like a private one to which they have no invite. */
async function isShutTo(ports: Ports, match: Match, player: string): Promise<boolean> {
  if (match.status !== "open" || match.tournament || seatOf(match, player) !== undefined) return false;
  return hasBlocked(await findPlayer(ports, occupantOf(match, CREATOR).player), player);
}

export async function loadVisible(
  ports: Ports,
  id: string,
  player: string,
  invite?: string,
): Promise<Served<Loaded>> {
  const loaded = await loadMatch(ports, id);
  if (!loaded || (await isShutTo(ports, loaded.match, player))) return NO_SUCH_MATCH;
  if (isVisibleTo(loaded.match, player)) return accepted(loaded);
  if (!holdsInvite(loaded.match, invite)) {
    const reservation = await reservationOf(ports, loaded.match);
    return reservation?.players.includes(player) ? accepted(loaded) : NO_SUCH_MATCH;
  }
  if (loaded.match.status === "open") return accepted(loaded);
  return problem("not-a-player", "That invite is no longer good: the match has started or was cancelled.");
}

export async function loadAsPlayer(ports: Ports, id: string, player: string): Promise<Served<Loaded>> {
  const loaded = await loadVisible(ports, id, player);
  if (!loaded.ok || seatOf(loaded.value.match, player) !== undefined) return loaded;
  return problem("not-a-player", "Only the players of a match can do that.");
}

export function ownViewer(match: Match, player: string): Viewer {
  return seatOf(match, player) ?? "spectator";
}

/** Entrants keep their decks from round to round, and in a private tournament only its organiser can watch them all. */
export async function admitToSecrets(ports: Ports, ended: Match, player: string): Promise<Served<undefined>> {
  const isWatching = ended.visibility === "private" && seatOf(ended, player) === undefined;
  const tournament =
    isWatching && ended.tournament ? await tournaments.get(ports, ended.tournament.id) : undefined;
  return tournament?.status === "active"
    ? problem(
        "tournament-not-over",
        "An organiser sees the cards of others' matches once the tournament has ended.",
      )
    : accepted(undefined);
}

/** `head` decides what is allowed, even when an earlier version is being read. */
export async function allowedViewer(
  ports: Ports,
  head: Match,
  player: string,
  wanted: Viewer | undefined,
): Promise<Served<Viewer>> {
  const own = ownViewer(head, player);
  if (wanted === undefined || wanted === own || wanted === "spectator") return accepted(wanted ?? own);
  if (!hasEnded(head))
    return problem("match-not-over", "Other points of view open once the match has ended.");
  const admitted = await admitToSecrets(ports, head, player);
  if (!admitted.ok) return admitted;
  if (wanted === "open" || wanted < head.seats.length) return accepted(wanted);
  return problem("not-found", `This match has seats 0 to ${head.seats.length - 1}.`);
}
