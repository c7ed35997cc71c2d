import { partition, range } from "es-toolkit";
import { required } from "../engine/outcome.ts";
import { advancing, isFinal } from "./advancing.ts";
import type { Plan } from "./round-robin.ts";
import { seated } from "./seating.ts";
import { standingsOf } from "./standings.ts";
import { tallyOf } from "./tally.ts";
import type { History, System } from "./tournament.ts";

export function knockoutPlan(
  history: History,
  round: number,
  withdrawn: ReadonlySet<string>,
): Plan | undefined {
  const { system, field, played } = history;
  if (played.some(isFinal)) return undefined;
  const through = round === 1 ? new Set(field) : advancing(history, round - 1);
  const [gone, alive] = partition(
    field.filter((player) => through.has(player)),
    (player) => withdrawn.has(player),
  );
  if (alive.length === 0) return undefined;
  const tally = tallyOf(history);

  if (alive.length <= system.seats) {
    const losers = standingsOf(history)
      .map(({ player }) => player)
      .filter((player) => !through.has(player) && !withdrawn.has(player));
    const finalists = [...alive, ...losers].slice(0, system.seats);
    if (alive.length > 1 && finalists.length >= system.fewestSeats)
      return { tables: [seated(system, tally, finalists)], byes: [] };
    // The final is a walkover. Without one, whoever got as far and then withdrew would share first place.
    return gone.length > 0 ? { tables: [[...alive, ...gone].slice(0, system.seats)], byes: [] } : undefined;
  }

  const count = tableCount(system, alive.length);
  const order = alive.toSorted((one, other) => tally.byes.of(one) - tally.byes.of(other));
  const byes = order.splice(0, alive.length - count * system.seats);
  // Dealt to and fro, so that the first in the draw meets the last.
  const tables = range(count).map((): string[] => []);
  order.forEach((player, index) => {
    const column = index % count;
    const table = Math.floor(index / count) % 2 === 0 ? column : count - 1 - column;
    required(tables[table], "table").push(player);
  });
  return { tables: tables.map((table) => seated(system, tally, table)), byes };
}

/** Just enough that the rounds after this one need no byes. */
function tableCount({ seats, teams }: System, players: number): number {
  const winners = Math.max(1, ...(teams ?? []).map((team) => team.length));
  let next = seats;
  while ((next * seats) / winners < players) next = (next * seats) / winners;
  return Math.min(Math.floor(players / seats), Math.ceil((players - next) / (seats - winners)));
}
