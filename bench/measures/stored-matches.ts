import { readFileSync } from "node:fs";
import type { MatchReply } from "../../contract/match.ts";
import { required } from "../../domain/engine/outcome.ts";
import { openDatabase } from "../../functions/adapters/sqlite/database.ts";
import { catchUp } from "../../functions/use-cases/reactions/catch-up.ts";
import { databaseFile } from "../../local/data-folder.ts";
import { machineOf } from "../../local/machine.ts";
import { signUpMany, startMatch, USUAL_PARTS } from "../support/club.ts";
import { inRounds, median, picker, ratioRow, type Row, spread } from "../support/figures.ts";
import { runLoad, type Seated } from "../support/load.ts";
import { call, playersOf, startLocalServer } from "../support/local-server.ts";
import { scratchFolder } from "../support/root.ts";

const MATCHES_A_PAIR = 20;
const LOAD = { tables: 20, warmUpSeconds: 3, seconds: 6 };

interface Club {
  readonly data: string;
  readonly matches: { id: string; host: string }[];
  readonly tokens: Map<string, string>;
}

/** Running two-player matches, each with its inbox rows and its row in the due index. */
async function fill(count: number): Promise<Club> {
  const club: Club = { data: scratchFolder(), matches: [], tokens: new Map() };
  const database = openDatabase(databaseFile(club.data));
  const { ports, changes } = machineOf({ ...USUAL_PARTS, database });
  async function addPair(): Promise<void> {
    const players = await signUpMany(ports, 2);
    for (const { id, token } of players) club.tokens.set(id, token);
    await Promise.all(
      Array.from({ length: MATCHES_A_PAIR }, async () => {
        const { id } = (await startMatch(ports, players)).match;
        await catchUp(ports, id);
        club.matches.push({ id, host: required(players[0], "host").token });
      }),
    );
  }
  while (club.matches.length < count) {
    await Promise.all(Array.from({ length: 10 }, addPair));
    changes.acknowledge(...changes.receive(count, 60).map(({ id }) => id));
  }
  database.close();
  return club;
}

/** Every move is in another match, picked at random from all, so hardly any is in the server's cache. */
async function visit(
  { data, matches, tokens }: Club,
  round: number,
): Promise<{ p99: number; megabytes: number }> {
  const server = await startLocalServer(data);
  const [url, pick] = [server.announced, picker(round)];
  const wanderer = async (table: number): Promise<Seated> => {
    const own = matches.filter((_, index) => index % LOAD.tables === table);
    return {
      async move() {
        const { id, host } = pick(own);
        const match = await call<MatchReply>(`${url}/v1/matches/${id}`, host);
        return playersOf(url, match, (player) => required(tokens.get(player), "token"), pick).move();
      },
      leave: () => undefined,
    };
  };
  try {
    const { p99 } = await runLoad(wanderer, LOAD);
    const peak = /VmHWM:\s*(\d+) kB/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1];
    return { p99, megabytes: (Number(peak) * 1024) / 1e6 };
  } finally {
    await server.stop();
  }
}

export async function measureStoredMatches(): Promise<Row[]> {
  const [small, large] = [await fill(10_000), await fill(100_000)];
  const samples = await inRounds(
    { rounds: 5 },
    { few: (round) => visit(small, round), many: (round) => visit(large, round) },
  );
  const column = (field: "p99" | "megabytes"): [number[], number[]] => [
    samples.many.map((run) => run[field]),
    samples.few.map((run) => run[field]),
  ];
  const [[p99, smallP99], [memory, smallMemory]] = [column("p99"), column("megabytes")];
  return [
    ratioRow(
      {
        measure: "p99 of a move on the local server, with 100,000 stored matches",
        ours: spread(p99, " ms"),
        against: `with 10,000: ${spread(smallP99, " ms")}`,
      },
      p99,
      smallP99,
      { atMost: 1.3 },
    ),
    {
      measure: "… its peak resident memory",
      ours: spread(memory, " MB"),
      against: `with 10,000: ${spread(smallMemory, " MB")}`,
      target: "under 200 MB",
      isMet: median(memory) < 200,
    },
  ];
}
