import type { MatchReply } from "../../contract/match.ts";
import type { Clock } from "../../domain/match/commands.ts";
import { hasEnded } from "../../domain/match/match.ts";
import { accepted, required } from "../../domain/engine/outcome.ts";
import { openDatabase } from "../../functions/adapters/sqlite/database.ts";
import { sqliteStore } from "../../functions/adapters/sqlite/store.ts";
import { apiHandler } from "../../functions/api/handler.ts";
import { deadlinesHandler } from "../../functions/deadlines/handler.ts";
import { changePlayer } from "../../functions/use-cases/players/player.ts";
import { loadMatch } from "../../functions/use-cases/matches/load.ts";
import { deliver } from "../../functions/use-cases/delivery/deliver.ts";
import type { Notice } from "../../functions/use-cases/ports/notice.ts";
import type { Ports } from "../../functions/use-cases/ports/ports.ts";
import { catchUp } from "../../functions/use-cases/reactions/catch-up.ts";
import { readInbox } from "../../functions/use-cases/listings/inbox.ts";
import { wirePorts } from "../../functions/wiring.ts";
import { httpEventOf } from "../../local/gateway.ts";
import { seededHex } from "../../test/support/seeded-hex.ts";
import { nextMove, signUpMany, startMatch, USUAL_PARTS } from "../support/club.ts";
import { figure, picker, type Row } from "../support/figures.ts";
import { metered, noUsage, type Usage } from "../support/meter.ts";

const CLOCK: Clock = { turnSeconds: 86_400, onTimeout: "default" };
const GAMES = 10;

function meteredService(now: () => number = Date.now): {
  ports: Ports;
  queued: Notice[];
  instance: (usage: Usage) => Ports;
} {
  const store = sqliteStore(openDatabase(":memory:"), now);
  const queued: Notice[] = [];
  const parts = {
    ...USUAL_PARTS,
    now,
    notices: { send: async (notices: readonly Notice[]) => void queued.push(...notices) },
  };
  const ports = wirePorts({ ...parts, ...store });
  /** A function instance with cold caches, whose use of the store is added to `usage`. */
  const instance = (usage: Usage): Ports => wirePorts({ ...parts, ...metered(store, () => usage) });
  return { ports, queued, instance };
}

export interface MoveUsage extends Usage {
  readonly mails: number;
}

/** The average for one move of whole games, from request to mail. Moves are days apart, so no cache helps. */
export async function usageOfAMove(seats: number, { mail }: { mail: boolean }): Promise<MoveUsage> {
  const { ports, queued, instance } = meteredService();
  const [players, pick, usage] = [await signUpMany(ports, seats), picker(seats), noUsage()];
  for (const { id } of mail ? players : []) {
    await changePlayer(ports, id, (player) =>
      accepted({ ...player, email: { address: `${id}@example.org`, codeHash: ports.randomHex(32) } }),
    );
  }
  let [moves, mails] = [0, 0];
  const post = {
    mailer: { send: async () => void mails++ },
    instance: { id: ports.randomHex(16), isOnlyOne: false },
  };

  for (let game = 0; game < GAMES; game++) {
    let loaded = await startMatch(ports, players, { clock: CLOCK });
    const { id } = loaded.match;
    await catchUp(ports, id);
    for (queued.length = 0; !hasEnded(loaded.match); moves++) {
      const { player, ...answer } = nextMove(loaded, ({ options }) => pick(options).id);
      const headers = {
        authorization: `Bearer ${players.find((login) => login.id === player)?.token ?? ""}`,
        "idempotency-key": ports.randomHex(16),
      };
      const request = {
        method: "POST",
        target: `/v1/matches/${id}/actions`,
        headers,
        body: Buffer.from(JSON.stringify(answer)),
        sourceIp: "",
      };
      const { statusCode, body } = await apiHandler(instance(usage))(httpEventOf(request));
      if (statusCode !== 200) throw new Error(body);
      await catchUp(instance(usage), id, { wokenAt: (JSON.parse(body) as MatchReply).version });
      for (const notice of queued.splice(0)) await deliver({ ...instance(usage), ...post }, notice);
      loaded = required(await loadMatch(ports, id), "match");
    }
  }
  const totals = Object.entries({ ...usage, mails });
  return Object.fromEntries(totals.map(([name, total]) => [name, total / moves])) as unknown as MoveUsage;
}

export async function measureWriteUnits(): Promise<Row[]> {
  const bySeats: MoveUsage[] = [];
  for (const seats of [2, 3, 4, 5]) bySeats.push(await usageOfAMove(seats, { mail: seats === 2 }));
  const onLog = bySeats.map(({ logWriteUnits }) => logWriteUnits);
  const { logWriteUnits, recordWriteUnits } = required(bySeats[0], "usage");
  return [
    {
      measure: "Write units on the log for a Bespin Brag move with a clock, 2 to 5 players",
      ours: onLog.map(figure).join(", "),
      target: "at most 1.25",
      isMet: Math.max(...onLog) <= 1.25,
    },
    {
      measure: "All write units for a two-player move with a clock and a notice",
      ours: figure(logWriteUnits + recordWriteUnits),
      target: "at most 12",
      isMet: logWriteUnits + recordWriteUnits <= 12,
    },
  ];
}

/** One player's first page of turns, and a sweep with ten deadlines due, among that many matches of that player. */
async function readsAmong(matches: number): Promise<Usage[]> {
  let now = Date.UTC(2030, 0);
  const { ports: service, instance } = meteredService(() => now);
  // Ids decide shards and the order of work, so both runs get the same ones and differ only in size.
  const ports = { ...service, randomHex: seededHex(0) };
  const players = await signUpMany(ports, 2);
  for (let count = 0; count < matches; count++) {
    const { match } = await startMatch(ports, players, {
      clock: count < 10 ? { turnSeconds: 60, onTimeout: "resign" } : CLOCK,
    });
    await catchUp(ports, match.id);
  }
  const [inbox, sweep] = [noUsage(), noUsage()];
  await readInbox(instance(inbox), required(players[0], "player").id, { turn: "mine", limit: 100 });
  now += 60_000;
  if ((await deadlinesHandler(instance(sweep))()).attended !== 10)
    throw new Error("The sweep missed a deadline.");
  return [inbox, sweep];
}

export async function measureReads(): Promise<Row[]> {
  const [few, many] = [await readsAmong(1000), await readsAmong(10_000)];
  const text = ({ requests, rowsRead }: Usage): string => `${requests} requests, ${rowsRead} rows`;
  return ["A page of the inbox", "A sweep with ten deadlines due"].map((what, index) => {
    const [before, after] = [required(few[index], "usage"), required(many[index], "usage")];
    return {
      measure: `${what}, among 10,000 matches`,
      ours: text(after),
      against: `among 1,000: ${text(before)}`,
      target: "no more",
      isMet: after.requests <= before.requests && after.rowsRead <= before.rowsRead,
    };
  });
}
