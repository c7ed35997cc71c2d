import { required } from "../../domain/engine/outcome.ts";
import { openDatabase } from "../../functions/adapters/sqlite/database.ts";
import { sqliteStore } from "../../functions/adapters/sqlite/store.ts";
import { deadlinesHandler } from "../../functions/deadlines/handler.ts";
import type { Ports } from "../../functions/use-cases/ports/ports.ts";
import { catchUp } from "../../functions/use-cases/reactions/catch-up.ts";
import { readInbox } from "../../functions/use-cases/listings/inbox.ts";
import { wirePorts } from "../../functions/wiring.ts";
import { seededHex } from "../../test/support/seeded-hex.ts";
import { signUpMany, startMatch, USUAL_PARTS } from "../support/club.ts";
import { figure, type Row } from "../support/figures.ts";
import { metered, noUsage, type Usage } from "../support/meter.ts";
import { CLOCK, usageOfAMove } from "../support/moves.ts";

export async function measureUnits(): Promise<Row[]> {
  const { readUnits, logWriteUnits, recordWriteUnits } = await usageOfAMove("mailed");
  const row = (measure: string, units: number, most: number): Row => ({
    measure,
    ours: figure(units),
    target: `at most ${most}`,
    isMet: units <= most,
  });
  return [
    row("Read units for a move with its mail, with cold caches", readUnits, 15),
    row("All write units for a move with a clock and a notice", logWriteUnits + recordWriteUnits, 8),
  ];
}

/** One player's first page of turns, and a sweep with ten deadlines due, among that many matches of that player. */
async function readsAmong(matches: number): Promise<Usage[]> {
  let now = Date.UTC(2030, 0);
  const store = sqliteStore(openDatabase(":memory:"), () => now);
  const parts = { ...USUAL_PARTS, now: () => now, notices: { send: async () => undefined } };
  const instance = (usage: Usage): Ports => wirePorts({ ...parts, ...metered(store, () => usage) });
  // Ids decide shards and the order of work, so both runs get the same ones and differ only in size.
  const ports = { ...wirePorts({ ...parts, ...store }), randomHex: seededHex(0) };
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
