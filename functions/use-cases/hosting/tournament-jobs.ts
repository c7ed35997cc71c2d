import { asyncNoop, without } from "es-toolkit";
import { required } from "../../../domain/engine/outcome.ts";
import { unborn } from "../../../domain/match/fold.ts";
import { drawOf, type Entry, matchSeedOf } from "../../../domain/tournament/seeds.ts";
import { standingsOf } from "../../../domain/tournament/standings.ts";
import { openingOf } from "../../../domain/tournament/terms.ts";
import { playedIn } from "../../../domain/tournament/tournament.ts";
import { append, decideOn } from "../matches/append.ts";
import { trustedNow } from "../matches/outages.ts";
import { asPlayer } from "../matches/play.ts";
import { rulesFor } from "../matches/rules.ts";
import { deckLists, fieldOf, stagesOf, type StoredStage, type Tournament } from "../matches/tournaments.ts";
import { isLive, players } from "../players/player.ts";
import { channelsOf } from "../players/preferences.ts";
import { cacheKind } from "../ports/memory.ts";
import type { TournamentNews } from "../ports/notice.ts";
import type { Ports } from "../ports/ports.ts";

/** Starts one match, or tells one entrant something. It is safe to repeat. */
type Job = (ports: Ports) => Promise<void>;

/** A large stage takes many steps, each of which would read all its entries and work out the standings again. */
const knownJobs = cacheKind<readonly Job[]>(20);

/** `occasion` names the news within its tournament, so that telling it again sends nothing twice. */
export async function tellEntrants(
  ports: Ports,
  { tournament, occasion }: { tournament: string; occasion: string },
  ids: readonly string[],
  newsFor: (player: string) => TournamentNews,
): Promise<void> {
  const notices = (await players.getMany(ports, ids)).filter(isLive).flatMap((reader) =>
    channelsOf(reader).map((channel) => ({
      ...newsFor(reader.id),
      id: `${tournament}.${occasion}.${reader.id}.${channel}`,
      tournament,
      player: reader.id,
      channel,
      at: ports.now(),
    })),
  );
  if (notices.length > 0) await ports.notices.send(notices);
}

/** What a stage has to do, always in the same order. Without a stage, the tournament was called off. */
export async function jobsOf(
  ports: Ports,
  tournament: Tournament,
  stage: StoredStage | undefined,
): Promise<readonly Job[]> {
  const cache = ports.memory.of(knownJobs);
  // A restore can give a stage's number to other matches.
  const key = [tournament.terms.id, stage?.number, stage?.matches.find((match) => match !== null)].join();
  const jobs = cache.get(key) ?? (await planJobs(ports, tournament, stage));
  cache.set(key, jobs);
  return jobs;
}

async function planJobs(
  ports: Ports,
  tournament: Tournament,
  stage: StoredStage | undefined,
): Promise<Job[]> {
  const { terms, seed } = tournament;
  const entries = await fieldOf(ports, terms.id);
  const about = { tournament: terms.id, occasion: String(stage?.number ?? "off") };
  const telling =
    (player: string, news: TournamentNews): Job =>
    (ports) =>
      tellEntrants(ports, about, [player], () => news);

  if (!stage) return entries.map(({ player }) => telling(player, { kind: "tournament-off" }));
  if (!stage.pairing) {
    const played = playedIn(await stagesOf(ports, terms.id));
    return standingsOf({ system: terms.system, field: drawOf(seed, entries), played }).map(
      ({ player, place, points }) =>
        telling(player, { kind: "standings", place, points, entrants: entries.length }),
    );
  }

  const { round, replay, tables, byes } = stage.pairing;
  const news = { kind: "round", round, replay } as const;
  const entryOf = new Map(entries.map((entry) => [entry.player, entry]));
  const gone = new Set(tournament.withdrawals.map(({ player }) => player));
  const starts = tables.map(({ players: seated }, table): Job => async (ports) => {
    const match = stage.matches[table];
    if (!match) return tellEntrants(ports, about, seated, () => ({ ...news, lot: "walkover" }));
    const entrants = seated.map((player) => required(entryOf.get(player), "entry"));
    await startMatch(ports, tournament, match, { pairing: stage.number, table }, entrants);
    await tellEntrants(ports, about, seated, (player) => ({
      ...news,
      lot: { match, others: without(seated, player) },
    }));
  });
  const rests = byes.map((player) =>
    gone.has(player) ? asyncNoop : telling(player, { ...news, lot: "bye" }),
  );
  return [...starts, ...rests];
}

/** One commit seats everyone and deals, and the log takes it only once. */
async function startMatch(
  ports: Ports,
  { terms, seed }: Tournament,
  id: string,
  place: { pairing: number; table: number },
  entries: readonly Entry[],
): Promise<void> {
  const digests = entries.flatMap(({ decks }) => decks ?? []);
  const lists = await deckLists.getMany(ports, digests);
  const command = openingOf(terms, place, entries, (decks) => lists[digests.indexOf(decks)]);
  const game = required(await rulesFor(ports, terms), "game");
  const before = { ...unborn(id, matchSeedOf(seed, place.pairing, place.table)), game };
  const by = asPlayer({ id: required(entries[0], "entry").player }, "tournament");
  const decided = decideOn(before, { command, by, now: await trustedNow(ports) });
  if (!decided.ok) throw new Error(`A tournament's match was refused: ${decided.problem.code}.`);
  await append(ports, before, decided.value);
}
