import { databaseFile } from "../../local/data-folder.ts";
import { DAY, startService } from "../support/service.ts";

/** Moves until each player has made one, which is what lets a result count. */
export async function everyoneMoves(table, times = 1) {
  const moves = table.players.map(() => 0);
  while (moves.some((count) => count < times)) {
    const { seat } = await table.onTurn();
    await table.step();
    moves[seat]++;
  }
}

export async function club(options?, names = ["Ana", "Ben", "Cy"]) {
  const service = startService(options);
  const [ana, ben, cy] = [
    await service.signUp(names[0]),
    await service.signUp(names[1]),
    await service.signUp(names[2]),
  ];
  async function beats(winner, loser, { moves = 1, ...settings } = {}) {
    const table = await service.startMatch({ players: [winner, loser], ...settings });
    await everyoneMoves(table, moves);
    service.clock.now += 1;
    await service.ok(loser, "POST", `${table.path}/resignation`);
    return table;
  }
  const board = async () => (await service.ok(ana, "GET", "/v1/games/bespin-brag/ratings")).ratings;
  return { service, ana, ben, cy, beats, board };
}

/** Puts a match without a clock into a data folder, in which a player has waited 15 days for a move. */
export async function leftWaiting(data) {
  const past = startService({ file: databaseFile(data) });
  past.clock.now = Date.now() - 15 * DAY;
  const { id, players, onTurn } = await past.startMatch();
  const { seat } = await onTurn();
  past.database.close();
  return { id, waiting: players[1 - seat] };
}
