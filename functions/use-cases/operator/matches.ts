import { sortBy } from "es-toolkit";
import { ratedResultOf } from "../../../domain/audit/standing.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { hasEnded } from "../../../domain/match/match.ts";
import { quoted } from "../../../domain/match/phrases.ts";
import { inbox } from "../listings/inbox.ts";
import type { Listing } from "../listings/listing.ts";
import { type Progress, progress } from "../listings/progress.ts";
import { loadMatch } from "../matches/load.ts";
import { submit } from "../matches/submit.ts";
import { lookUpNames } from "../players/names.ts";
import type { Ports } from "../ports/ports.ts";
import { countResult } from "../ratings/project.ts";
import { rulings, withRuling } from "../ratings/rulings.ts";
import { type BrokenMatch, brokenMatches } from "../reactions/broken.ts";
import { problem, type Served } from "../shared/problem.ts";
import { kindAndIdOf } from "./backup.ts";

export const noSuchMatch = (id: string): Served<never> =>
  problem("not-found", `No match has the id ${quoted(id)}.`);

/** Ends a match without a result, even one whose game throws or is not installed. Gives its last version. */
export async function closeMatch(ports: Ports, match: string): Promise<Served<number>> {
  const closed = await submit(ports, { match, by: { kind: "operator" }, command: { type: "close" } });
  if (closed.ok) return accepted(closed.value.commit.version);
  return closed.problem.code === "not-found" ? noSuchMatch(match) : closed;
}

/** Takes a result out of the ratings, or puts it back, and works out all that followed. Safe to repeat. */
export async function voidMatch(
  ports: Ports,
  id: string,
  { undo = false }: { undo?: boolean },
): Promise<Served<undefined>> {
  const match = (await loadMatch(ports, id))?.match;
  if (!match) return noSuchMatch(id);
  if (!hasEnded(match))
    return problem("match-not-over", `${id} has no result yet. Closing it ends it without one.`);
  const result = ratedResultOf(match);
  if (!result) return problem("out-of-order", `${id} does not count for the ratings as it is.`);

  await rulings.update(ports, id, (ruling) => {
    if (ruling && (ruling.voidedAt === undefined) === undo) return ruling;
    return undo ? {} : { voidedAt: ports.now() };
  });
  await countResult(ports, await withRuling(ports, id, result));
  return accepted(undefined);
}

/** A match all of whose players have been erased has only an id, a status and a version. */
export interface MatchLine extends Pick<Progress, "status" | "version"> {
  readonly id: string;
  readonly game?: string;
  readonly updatedAt?: string;
  readonly players: readonly { id: string; name: string; isAwaited: boolean }[];
  readonly broken?: BrokenMatch["cause"];
}

/** Newest first. It scans the records and opens no log, so it needs no game's code and shows no card. */
export async function listMatches(ports: Ports): Promise<MatchLine[]> {
  const checkpoints: Progress[] = [];
  const listings = new Map<string, Listing>();
  for await (const record of ports.records.all()) {
    const [kind] = kindAndIdOf(record);
    if (kind === progress.name) checkpoints.push(record.value as Progress);
    if (kind !== inbox.name) continue;
    const listing = record.value as Listing;
    if (listing.seat !== null) listings.set(listing.id, listing);
  }
  const nameOf = await lookUpNames(
    ports,
    [...listings.values()].flatMap(({ players }) => players.map(({ id }) => id)),
  );
  const causes = new Map((await brokenMatches(ports)).map(({ match, cause }) => [match, cause]));

  return sortBy(checkpoints, ["match"])
    .reverse()
    .map(({ match: id, status, version }) => {
      const { game, updatedAt, players = [], waitingFor = [] }: Partial<Listing> = listings.get(id) ?? {};
      const seated = players.map((player, seat) => ({
        id: player.id,
        name: nameOf(player.id),
        isAwaited: waitingFor.includes(seat),
      }));
      return { id, status, version, game, updatedAt, players: seated, broken: causes.get(id) };
    });
}
