import { DUE_SHARDS, dueIndexOf, progress } from "../listings/progress.ts";
import { checkGame } from "../matches/breakdowns.ts";
import { loadMatch, readCommits } from "../matches/load.ts";
import { trustedNow } from "../matches/outages.ts";
import { type Breakdown, REVIEWS, stoppages } from "../matches/stoppages.ts";
import type { Ports } from "../ports/ports.ts";
import { Unavailable } from "../ports/store.ts";

export type BrokenMatch = Pick<Breakdown, "match" | "game" | "cause" | "since">;

/** The running matches that cannot be played, oldest breakdown first. It only reads, and needs no game's code. */
export async function brokenMatches(ports: Ports): Promise<BrokenMatch[]> {
  const broken: BrokenMatch[] = [];
  for await (const { value } of stoppages.walkIndex(ports, REVIEWS)) {
    if (value.kind !== "breakdown" || value.until !== undefined) continue;
    const { match, game, cause, since } = value;
    const status = (await progress.get(ports, match))?.status;
    if (status !== "finished" && status !== "abandoned") broken.push({ match, game, cause, since });
  }
  return broken.sort((one, other) => one.since - other.since);
}

/**
 * For start-up, when the games may have changed: stops the matches whose game is missing, and tries the broken
 * ones again, except where the same code is known to loop. It reads the first commit of each running match.
 */
export async function checkGames(ports: Ports): Promise<BrokenMatch[]> {
  const suspects = new Set((await brokenMatches(ports)).map(({ match }) => match));
  for (let shard = 0; shard < DUE_SHARDS; shard++) {
    for await (const { value } of progress.walkIndex(ports, dueIndexOf(shard))) {
      const { match } = value;
      if (await orSkip(ports, match, () => lacksGame(ports, match))) suspects.add(match);
    }
  }
  for (const id of suspects) {
    await orSkip(ports, id, async () => {
      const head = await loadMatch(ports, id);
      return head && checkGame(ports, head, await trustedNow(ports));
    });
  }
  return brokenMatches(ports);
}

/** One damaged log must not keep the server from starting. */
function orSkip<Value>(ports: Ports, match: string, check: () => Promise<Value>): Promise<Value | undefined> {
  return check().catch((error: unknown) => {
    if (error instanceof Unavailable) throw error;
    ports.logger.error("A match cannot be read", { match, error });
    return undefined;
  });
}

async function lacksGame(ports: Ports, id: string): Promise<boolean> {
  const command = (await readCommits(ports, id, { from: 1, to: 1 })).at(0)?.command;
  return command?.type === "create" && !(await ports.games.find(command.game, command.rules));
}
