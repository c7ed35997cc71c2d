import type { NotationReply } from "../../../contract/routes/audit.ts";
import type { GameRecord } from "../../../domain/engine/notation.ts";
import { accepted, refused } from "../../../domain/engine/outcome.ts";
import { isMatchEvent } from "../../../domain/match/events.ts";
import { hasEnded, type Match } from "../../../domain/match/match.ts";
import { BROKEN } from "../../../domain/match/refusal.ts";
import { admitToSecrets, loadVisible, ownViewer } from "../matches/access.ts";
import { orNothing } from "../matches/breakdowns.ts";
import { readCommits, walkCommits } from "../matches/load.ts";
import { seatNames } from "../players/names.ts";
import { inTime } from "../ports/hosted-game.ts";
import type { Ports } from "../ports/ports.ts";
import { problem, type Served } from "../shared/problem.ts";

/** The match in its game's own notation, written from what the caller may know. */
export async function readNotation(ports: Ports, id: string, player: string): Promise<Served<NotationReply>> {
  const loaded = await loadVisible(ports, id, player);
  if (!loaded.ok) return loaded;
  const { game, match, table, broken } = loaded.value;
  if (broken || !game) return refused(BROKEN);
  const { notation } = game;
  if (!notation) return problem("not-found", `${game.title} has no notation of its own.`);
  if (table === undefined) return problem("match-not-started", "Nothing has been played in this match.");

  const [names, date, ending] = await Promise.all([
    seatNames(ports, match),
    startingDay(ports, match),
    endingOf(ports, match),
  ]);
  const isOpen = hasEnded(match) && (await admitToSecrets(ports, match, player)).ok;
  const viewer = isOpen ? "open" : ownViewer(match, player);
  const result = match.ranking && { ranking: match.ranking };
  const text = orNothing(ports, game, "its notation", () =>
    inTime(game, () => notation.write({ view: game.view(table, viewer), names, date, result, ending })),
  );
  return text === undefined
    ? problem(
        "match-broken",
        "The record cannot be written, because the game's code failed. Tell the operator.",
      )
    : accepted({ name: notation.name, filename: `${game.id}-${id}.${notation.extension}`, text });
}

async function startingDay(ports: Ports, { id, version }: Match): Promise<string> {
  for await (const { at, events } of walkCommits(ports, id, { from: 1, to: version }))
    if (events.some(({ type }) => type === "match.started")) return at.slice(0, "2030-01-31".length);
  throw new Error("A match that has a table has no start.");
}

async function endingOf(ports: Ports, match: Match): Promise<GameRecord["ending"]> {
  if (!hasEnded(match)) return undefined;
  if (match.status === "abandoned") return "abandonment";
  if (match.isDrawAgreed) return "agreement";
  const last = await readCommits(ports, match.id, { from: match.version, to: match.version });
  for (const event of last.flatMap(({ events }) => events).filter(isMatchEvent)) {
    if (event.type === "match.resigned") return event.timedOut ? "timeout" : "resignation";
    if (event.type === "match.resignation-settled") return "resignation";
  }
  return "rules";
}
