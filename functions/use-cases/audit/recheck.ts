import * as crypto from "node:crypto";
import { AUDIT_LIMITS } from "../../../contract/audit/limits.ts";
import type { Recheck } from "../../../contract/routes/audit.ts";
import { Auditor } from "../../../domain/audit/auditor.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { hasEnded, type Match } from "../../../domain/match/match.ts";
import { loadVisible } from "../matches/access.ts";
import { readCardSet } from "../matches/rules.ts";
import type { Ports } from "../ports/ports.ts";
import { problem, type Served } from "../shared/problem.ts";
import { spend } from "../shared/rate-limits.ts";

/** Few, since other requests get their turn only between reads. */
const COMMITS_PER_READ = 100;

/** For a client that lacks the game's code. The reply names the last hash, which ties it to one export. */
export async function recheckMatch(ports: Ports, id: string, player: string): Promise<Served<Recheck>> {
  const loaded = await loadVisible(ports, id, player);
  if (!loaded.ok) return loaded;
  const { match } = loaded.value;
  if (!hasEnded(match)) return problem("match-not-over", "A match can be checked once it has ended.");
  const allowed = await spend(ports, [AUDIT_LIMITS.rechecks, player]);
  return allowed.ok ? accepted({ hash: match.hash, ...(await decideAgain(ports, match)) }) : allowed;
}

async function decideAgain(ports: Ports, match: Match): Promise<Omit<Recheck, "hash">> {
  const stopsAt = ports.now() + AUDIT_LIMITS.recheckSeconds * 1000;
  const cardSet = match.cardSet === undefined ? undefined : await readCardSet(ports, match.cardSet);
  const auditor = new Auditor(
    { match: match.id, seed: match.seed, cardSet },
    await ports.games.catalog(),
    crypto,
  );

  for (let from = 1; from <= match.version; from += COMMITS_PER_READ) {
    if (ports.now() > stopsAt) {
      const summary = `The server stopped before version ${from}, as the match is too long to check in one request.`;
      return { verdict: "incomplete", summary };
    }
    const to = Math.min(match.version, from + COMMITS_PER_READ - 1);
    for (const { body, hash } of await ports.log.read(match.id, { from, to })) {
      auditor.check(JSON.parse(body), hash);
    }
    const { fault, gap } = auditor;
    if (fault) {
      return {
        verdict: "unsound",
        summary: `The server finds version ${fault.version} wrong: ${fault.reason}.`,
      };
    }
    if (gap) {
      const summary = `The server could not decide version ${gap.version} again: ${gap.reason}.`;
      return { verdict: "incomplete", summary };
    }
  }
  return {
    verdict: "sound",
    summary: "The server decided every move again with its own copy of the game, and got the same events.",
  };
}
