import type { StoredCommit } from "../../domain/match/commit.ts";
import { dynamoStore } from "../../functions/adapters/dynamodb/store.ts";
import type { Loaded } from "../../functions/use-cases/matches/load.ts";
import { wirePorts } from "../../functions/wiring.ts";
import { playOne, signUpMany, stall, startMatch, USUAL_PARTS } from "../support/club.ts";
import { type Tables, withTables } from "../support/dynamodb.ts";
import { median, milliseconds, ratioRow, type Row, spread } from "../support/figures.ts";

const ROUNDS = 9;
const MOVES_A_ROUND = 32;

async function measure(tables: Tables): Promise<Row[]> {
  const store = dynamoStore({ ...tables, now: Date.now });
  const ports = wirePorts({ ...USUAL_PARTS, ...store, notices: { send: async () => undefined } });
  const players = await signUpMany(ports, 4);

  /** Decided one after another, and written side by side. */
  async function matchAt(version: number): Promise<Loaded> {
    const commits: StoredCommit[] = [];
    const deferring = {
      ...ports,
      log: { ...store.log, append: async (commit: StoredCommit) => commits.push(commit) > 0 },
    };
    let loaded = await startMatch(ports, players, { options: { maxTurns: 10_000 } });
    while (loaded.match.version < version && loaded.match.status === "active")
      loaded = await playOne(deferring, loaded, stall);
    if (loaded.match.status !== "active") return matchAt(version);
    while (commits.length > 0)
      await Promise.all(commits.splice(0, 16).map((commit) => store.log.append(commit)));
    return loaded;
  }

  async function coldMove(loaded: Loaded, times: number[]): Promise<Loaded> {
    ports.memory.clear();
    times.push(await milliseconds(async () => (loaded = await playOne(ports, loaded, stall))));
    return loaded;
  }

  // Each early move gets a match of its own. The long match moves on, through every distance from a snapshot.
  let long = await matchAt(10_000);
  const [early, late]: [number[], number[]] = [[], []];
  for (let round = -2; round < ROUNDS; round++) {
    const [earlyTimes, lateTimes, shorts]: [number[], number[], Loaded[]] = [[], [], []];
    while (shorts.length < MOVES_A_ROUND) shorts.push(await matchAt(10));
    for (const short of shorts) {
      await coldMove(short, earlyTimes);
      long = await coldMove(long, lateTimes);
    }
    if (round < 0) continue;
    early.push(median(earlyTimes));
    late.push(median(lateTimes));
  }
  const row = {
    measure: "A cold move at version 10,000, on DynamoDB Local",
    ours: spread(late, " ms"),
    against: `at version 10: ${spread(early, " ms")}`,
  };
  return [ratioRow(row, late, early, { atMost: 1.2 })];
}

export const measureColdMove = (): Promise<Row[]> => withTables(measure);
