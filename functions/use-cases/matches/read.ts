import { LIMITS } from "../../../contract/limits.ts";
import type { MatchReply } from "../../../contract/match.ts";
import type { Game } from "../../../domain/engine/game.ts";
import type { JsonObject } from "../../../domain/engine/json.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { type Viewer, withNames } from "../../../domain/engine/seats.ts";
import { historyOf, namesEarlierOrders, type SeenEvent } from "../../../domain/match/history.ts";
import { hasEnded, type Match, seatOf } from "../../../domain/match/match.ts";
import { seatNames } from "../players/names.ts";
import type { Ports } from "../ports/ports.ts";
import { problem, type Served } from "../shared/problem.ts";
import { allowedViewer, isVisibleTo, loadVisible } from "./access.ts";
import { isBroken, orNothing, tryGame } from "./breakdowns.ts";
import { cardsOf } from "./games.ts";
import { type Loaded, loadMatch, loadVersion, type Range, readCommits } from "./load.ts";
import { asStopped, presentMatch } from "./present.ts";
import { neverStarted, rematches, reservationOf } from "./reservations.ts";

export async function readMatch(
  ports: Ports,
  id: string,
  player: string,
  query: { invite?: string; at?: number; as?: Viewer },
): Promise<Served<MatchReply>> {
  const head = await loadVisible(ports, id, player, query.invite);
  if (!head.ok) return head;
  const { match } = head.value;
  const viewer = await allowedViewer(ports, match, player, query.as);
  if (!viewer.ok) return viewer;

  const { at = match.version } = query;
  if (at > match.version) return problem("not-found", `This match has versions 1 to ${match.version}.`);
  const isStopped = at === match.version && (await isBroken(ports, head.value));
  const loaded = at === match.version ? head.value : await loadVersion(ports, id, at);
  // Seats shift until the start, so the caller's own is looked up again at that version.
  const shown = await presentMatch(ports, loaded, player, query.as === undefined ? undefined : viewer.value);
  return accepted(
    Object.assign(isStopped ? asStopped(shown) : shown, {
      invite: match.status === "open" ? shown.invite : undefined,
      rematch: await rematchAfter(ports, match, player),
      rematchOf: (await reservationOf(ports, match))?.former,
    }),
  );
}

async function rematchAfter(ports: Ports, match: Match, player: string): Promise<MatchReply["rematch"]> {
  if (!hasEnded(match) || seatOf(match, player) === undefined) return undefined;
  const id = await rematches.get(ports, match.id);
  const next = id === undefined ? undefined : (await loadMatch(ports, id))?.match;
  if (!next || neverStarted(next) || (next.status !== "open" && !isVisibleTo(next, player))) return undefined;
  return { id: next.id, status: next.status, seated: seatOf(next, player) !== undefined };
}

export async function readCards(
  ports: Ports,
  id: string,
  player: string,
  invite?: string,
): Promise<Served<{ cards: JsonObject[] }>> {
  const loaded = await loadVisible(ports, id, player, invite);
  return loaded.ok ? cardsOf(ports, loaded.value.game) : loaded;
}

export interface EventPage {
  readonly events: (SeenEvent & Record<string, unknown>)[];
  readonly version: number;
  readonly next: number | null;
}

export async function readEvents(
  ports: Ports,
  id: string,
  player: string,
  query: { after: number; limit: number; as?: Viewer },
): Promise<Served<EventPage>> {
  const head = await loadVisible(ports, id, player);
  if (!head.ok) return head;
  const { version } = head.value.match;
  const viewer = await allowedViewer(ports, head.value.match, player, query.as);
  if (!viewer.ok) return viewer;

  const range = { from: query.after + 1, to: Math.min(version, query.after + query.limit) };
  const events: EventPage["events"] = [];
  let last = query.after;
  for (const commit of await eventsByCommit(ports, head.value, viewer.value, range)) {
    if (events.length >= LIMITS.eventsPerPage) break;
    events.push(...commit.map((event) => ({ ...event })));
    last++;
  }
  return accepted({ events, version, next: last < version ? last : null });
}

/** What the viewer saw of each commit in the range, with names in the sentences. */
export async function eventsByCommit(
  ports: Ports,
  loaded: Loaded,
  viewer: Viewer,
  range: Range,
): Promise<SeenEvent[][]> {
  if (range.from > range.to) return [];
  const { game, match, broken } = loaded;
  const [commits, names] = await Promise.all([readCommits(ports, match.id, range), seatNames(ports, match)]);
  const isBeforeNeeded = range.from > 1 && namesEarlierOrders(commits, viewer);
  const before = isBeforeNeeded ? (await loadVersion(ports, match.id, range.from - 1)).match : undefined;

  const tellWith = (teller: Game | undefined): SeenEvent[][] =>
    historyOf(teller, commits, viewer, { match, before });
  const told =
    broken || !game
      ? undefined
      : await tryGame(ports, loaded, () => tellWith(forgiving(ports, game)), { told: range });
  return (told?.ok ? told.value : tellWith(undefined)).map((events) =>
    events.map((event) =>
      event.text === undefined ? event : { ...event, text: withNames(event.text, names) },
    ),
  );
}

/** A match can be played on although one of its events cannot be told, so that event is left out or left wordless. */
function forgiving(ports: Ports, game: Game): Game {
  return {
    ...game,
    reveal: (event, viewer) => orNothing(ports, game, "an event", () => game.reveal(event, viewer)),
    describeEvent: (event, viewer) =>
      orNothing(ports, game, "an event", () => game.describeEvent(event, viewer)),
  };
}
