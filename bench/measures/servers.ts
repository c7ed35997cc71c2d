import { join } from "node:path";
import { seatPeerPlayers } from "../peer/players.ts";
import { startPostgres } from "../peer/postgres.ts";
import { type Child, startChild } from "../support/child.ts";
import { inRounds, picker, ratioRow, type Row, spread } from "../support/figures.ts";
import { type Load, runLoad } from "../support/load.ts";
import { call, seatNewPlayers, startLocalServer } from "../support/local-server.ts";
import { BUNDLES, scratchFolder } from "../support/root.ts";

const LOAD = { tables: 200, warmUpSeconds: 3, seconds: 6 };

async function against(server: Child, seat: typeof seatNewPlayers): Promise<Load> {
  const pick = picker(0);
  return runLoad(() => seat(server.announced, pick), LOAD).finally(() => server.stop());
}

/**
 * The connections are opened before the load, as the peer's sockets are. Node accepts only one in each turn of its
 * event loop, so on a slow machine the last would still be waiting when the warm-up is over.
 */
async function againstOurs(): Promise<Load> {
  const server = await startLocalServer(scratchFolder());
  await Promise.all(Array.from({ length: LOAD.tables }, () => call(`${server.announced}/v1/service`, "")));
  return against(server, seatNewPlayers);
}

async function againstPeer(...store: string[]): Promise<Load> {
  const server = await startChild(
    process.execPath,
    [join(BUNDLES, "peer-server.js"), ...store],
    /listening on (http\S+)/,
  );
  return against(server, seatPeerPlayers);
}

export async function measureServers(): Promise<Row[]> {
  const { ours, postgres, memory } = await inRounds(
    { rounds: 3 },
    {
      ours: againstOurs,
      async postgres() {
        const server = await startPostgres();
        return againstPeer("postgres", server.announced).finally(() => server.stop());
      },
      memory: () => againstPeer("memory"),
    },
  );

  function row(
    measure: string,
    field: keyof Load,
    peer: string,
    theirs: Load[],
    target: Parameters<typeof ratioRow>[3],
  ): Row {
    const unit = field === "p99" ? " ms" : "";
    const [our, their] = [ours.map((load) => load[field]), theirs.map((load) => load[field])];
    return ratioRow(
      { measure, ours: spread(our, unit), against: `peer ${peer}: ${spread(their, unit)}` },
      our,
      their,
      target,
    );
  }
  return [
    row(
      "Acknowledged moves a second, 200 matches at once, synced",
      "movesPerSecond",
      "on PostgreSQL",
      postgres,
      { atLeast: 10 },
    ),
    row("… their p99", "p99", "on PostgreSQL", postgres, { atMost: 1 }),
    row("… against no store at all", "movesPerSecond", "in memory", memory, { atLeast: 1 }),
  ];
}
