import * as crypto from "node:crypto";
import { text } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { sum } from "es-toolkit";
import { bespinBrag as game } from "../../domain/games/bespin-brag/game.ts";
import { BUILT_IN_GAMES } from "../../domain/games/built-in.ts";
import { readCommit } from "../../domain/match/commit.ts";
import { applyCommits, type HashedCommit, unborn } from "../../domain/match/fold.ts";
import { hasEnded, type Match, type MatchState } from "../../domain/match/match.ts";
import { verifyExport } from "../../contract/audit/verify.ts";
import { openDatabase } from "../../functions/adapters/sqlite/database.ts";
import { exportParts } from "../../functions/use-cases/audit/export.ts";
import { machineOf } from "../../local/machine.ts";
import { headlessPeer } from "../peer/headless.ts";
import { playOne, signUpMany, startMatch, USUAL_PARTS } from "../support/club.ts";
import { inRounds, milliseconds, picker, ratioRow, type Row, spread } from "../support/figures.ts";
import { scratchFolder } from "../support/root.ts";

const SEATS = 4;
const MOVES = 10_000;
/** One pass of ours is over in milliseconds, so it would mostly time the collection of the peer's garbage. */
const PASSES = 20;

interface ParsedLog {
  readonly start: MatchState;
  readonly commits: readonly HashedCommit[];
}

/** Each side replays whole games of random play, and its time is scaled to 10,000 moves. */
export async function measureReplay(): Promise<Row[]> {
  const peer = headlessPeer();
  const peerLogs = peer.play(MOVES, SEATS, picker(0));
  const database = openDatabase(`${scratchFolder()}/turnpost.db`);
  const { ports } = machineOf({ ...USUAL_PARTS, database });
  const [players, pick] = [await signUpMany(ports, SEATS), picker(0)];
  const matches: Match[] = [];
  let moves = 0;
  while (moves < MOVES) {
    let loaded = await startMatch(ports, players);
    for (; !hasEnded(loaded.match); moves++)
      loaded = await playOne(ports, loaded, ({ options }) => pick(options).id);
    matches.push(loaded.match);
  }

  const logs: ParsedLog[] = await Promise.all(
    matches.map(async ({ id, seed, version }) => {
      const stored = await ports.log.read(id, { from: 1, to: version });
      return {
        start: unborn(id, seed),
        commits: stored.map(({ body, hash }) => ({ commit: readCommit(body), hash })),
      };
    }),
  );
  const replay = (): MatchState[] => logs.map(({ start, commits }) => applyCommits(game, start, commits));
  // A fold passes over a game that has thrown, and the peer over a move that it refuses. Both would look quick.
  if (
    replay().some(({ table, broken }) => broken ?? !game.result(table as Parameters<typeof game.result>[0]))
  )
    throw new Error("A replay did not reach the end of its game.");
  if (peerLogs.some((log) => !isDeepStrictEqual(peer.replay(log).G, log.final.G)))
    throw new Error("A replay by the peer did not reach the end of its game.");
  const files = await Promise.all(matches.map((match) => text(exportParts(ports, match))));
  function verify(file: string): void {
    if (verifyExport(file, { games: BUILT_IN_GAMES, crypto }).verdict !== "sound")
      throw new Error("An export did not verify.");
  }

  const scaled = (count: number, work: () => unknown) => async () =>
    ((await milliseconds(work)) * MOVES) / count;
  const repeated = (work: () => unknown): (() => Promise<number>) =>
    scaled(moves * PASSES, () => Array.from({ length: PASSES }, () => void work()));
  const { theirs, ...ours } = await inRounds(
    { rounds: 7, warmUp: 2 },
    {
      theirs: scaled(sum(peerLogs.map(({ actions }) => actions.length)), () =>
        peerLogs.map((log) => peer.replay(log)),
      ),
      match: repeated(replay),
      verify: scaled(moves, () => files.forEach(verify)),
    },
  );
  database.close();
  const row = (measure: string, samples: number[], target: { atLeast: number }): Row =>
    ratioRow(
      { measure, ours: spread(samples, " ms"), against: `peer, in memory: ${spread(theirs, " ms")}` },
      theirs,
      samples,
      target,
    );
  return [
    row("Replaying 10,000 moves in memory, game and match", ours.match, { atLeast: 40 }),
    row("`verify` of 10,000 moves, against a replay that checks nothing", ours.verify, { atLeast: 4 }),
  ];
}
