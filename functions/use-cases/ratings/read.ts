import type { PlayerRecord } from "../../../contract/routes/archive.ts";
import type { RatingReply } from "../../../contract/routes/audit.ts";
import { ratingFigures } from "../../../domain/audit/standing.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { quoted } from "../../../domain/match/phrases.ts";
import { findByGivenId, isLive, type Player, players } from "../players/player.ts";
import type { Ports } from "../ports/ports.ts";
import { problem, type Served } from "../shared/problem.ts";
import { leaderboardOf, ledgerNamed, withLedgers } from "./records.ts";

/** An erased player's results go on counting for the others, but they are not listed. */
export async function readLeaderboard(
  ports: Ports,
  game: string,
  { after, limit }: { after?: string; limit: number },
): Promise<Served<{ ratings: RatingReply[]; next: string | null }>> {
  if (!(await ports.games.catalog()).latest.some(({ id }) => id === game)) {
    return problem("not-found", `There is no game ${quoted(game)}. GET /v1/games lists them.`);
  }
  const rows = await withLedgers(ports, ({ shown }) => {
    const ledger = ledgerNamed(shown);
    return ledger.standings.listIndex(ports, leaderboardOf(ledger, game), {
      limit: limit + 1,
      after,
      descending: true,
    });
  });
  const page = rows.slice(0, limit);
  const accounts = await players.getMany(
    ports,
    page.map(({ value }) => value.player),
  );
  return accepted({
    ratings: page.flatMap(({ value }, index) => {
      const account = accounts[index];
      return isLive(account) ? [{ ...ratingFigures(value), name: account.name }] : [];
    }),
    next: rows.length > limit ? (page.at(-1)?.index?.sort ?? null) : null,
  });
}

export function ratingsOf(ports: Ports, { id, name }: Player): Promise<RatingReply[]> {
  return withLedgers(ports, async ({ shown }) => {
    const ratings: RatingReply[] = [];
    for await (const { value } of ledgerNamed(shown).standings.walk(ports, id))
      if (value.played > 0) ratings.push({ ...ratingFigures(value), name });
    return ratings;
  });
}

export async function readPlayerRecord(ports: Ports, id: string): Promise<Served<PlayerRecord>> {
  const player = await findByGivenId(ports, id);
  if (!player) return problem("not-found", "There is no player with that id.");
  return accepted({ id, name: player.name, ratings: await ratingsOf(ports, player) });
}

export async function readPlayerRatings(
  ports: Ports,
  id: string,
): Promise<Served<{ ratings: RatingReply[] }>> {
  const record = await readPlayerRecord(ports, id);
  return record.ok ? accepted({ ratings: record.value.ratings }) : record;
}
