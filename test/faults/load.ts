import { randomUUID } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Chess } from "chess.js";
import { expect } from "vitest";
import { verifyExport } from "../../contract/audit/verify.ts";
import { BUILT_IN_GAMES } from "../../domain/games/built-in.ts";
import chess from "../../examples/chess.ts";
import sealedBid from "../../examples/sealed-bid.ts";
import { eventually } from "../support/server-process.ts";

export const QUIET = ["--rate-limit", "off", "--log-level", "warn"];
export const GAMES = [...BUILT_IN_GAMES, chess, sealedBid];

/** What to send, and what the log should then hold. A typed move is written another way than the log keeps it. */
function moveIn({ game, version, view, decision }) {
  if (game === sealedBid.id) return { sent: { text: `${version},000` }, logged: version * 1000 };
  if (game !== chess.id) return { sent: { option: decision.default }, logged: decision.default };
  const board = new Chess(view.fen);
  const moves = board.moves();
  const { lan, san } = board.move(moves[(version * 7) % moves.length]);
  return { sent: { text: lan }, logged: san };
}

/** Matches played as fast as a server allows, with a record of every move that it acknowledged. */
export class Load {
  tables = [];
  acknowledged = 0;

  static async start(server, count, { mail = true, game, players } = {}) {
    const load = Object.assign(new Load(), { count, game });
    load.players = players ?? (await Promise.all([0, 1].map(() => server.signUp(undefined, { mail }))));
    await load.fill(server);
    return load;
  }

  get running() {
    return this.tables.filter(({ hasEnded }) => !hasEnded);
  }

  /** Replaces the matches that have ended. */
  async fill(server) {
    const missing = Array.from({ length: this.count - this.running.length });
    const settings = { game: this.game, players: this.players };
    for (const { id } of await Promise.all(missing.map(() => server.startMatch(settings))))
      this.adopt(id, this.players);
  }

  adopt(id, players) {
    if (!this.tables.some((table) => table.id === id)) this.tables.push({ id, players, moves: [] });
  }

  /** Each table plays on until `isEnough` or its first failure. Gives the failures: a reply, or a network error. */
  async play(server, isEnough = () => false) {
    const outcomes = await Promise.all(
      this.running.map(async (table) => {
        while (!table.hasEnded && !isEnough(table)) {
          const failure = await this.#step(server, table).catch((error) => error);
          if (failure) return [failure];
        }
        return [];
      }),
    );
    return outcomes.flat();
  }

  /** A move that got no answer is the first to be sent again, under its key. */
  async #step(server, table) {
    if (!table.unanswered) {
      const seat = table.waitingFor ?? 0;
      const read = await server.request(table.players[seat], "GET", `/v1/matches/${table.id}`);
      if (read.status !== 200) return read;
      const { decision, waitingFor } = read.body;
      if (!waitingFor.includes(seat)) return void (table.waitingFor = waitingFor[0]);
      table.unanswered = { seat, decision: decision.id, key: randomUUID(), ...moveIn(read.body) };
    }
    const { seat, decision, key, sent, logged } = table.unanswered;
    const path = `/v1/matches/${table.id}/actions`;
    const reply = await server.request(table.players[seat], "POST", path, { decision, ...sent }, { key });
    if (reply.status !== 200) return reply;
    const { receipt, waitingFor, status } = reply.body;
    table.moves.push({ decision, logged, receipt });
    Object.assign(table, { unanswered: undefined, waitingFor: waitingFor[0], hasEnded: status !== "active" });
    this.acknowledged++;
    return undefined;
  }

  /** Before anything is sent again: each match's latest receipt holds, and whoever is waited for has one mail. */
  async expectNothingLost(server, data = server.data) {
    const owed = [];
    for (const { id, players, moves } of this.tables.filter(({ isChecked }) => !isChecked)) {
      const { receipt } = moves.at(-1) ?? {};
      if (receipt) {
        const { body } = await server.request(players[0], "GET", `/v1/matches/${id}?at=${receipt.version}`);
        expect(body.receipt, "An acknowledged move is kept").toEqual(receipt);
      }
      for (const player of players.filter(({ email }) => email)) {
        const { decision, result } = await server.read(player, id);
        if (decision) owed.push(`${id}.turn.${decision.id}.`);
        if (result) owed.push(`${id}.result.${player.id}.`);
      }
    }
    for (const table of this.tables) table.isChecked = table.hasEnded;
    await eventually(() => {
      const files = readdirSync(join(data, "mail")).filter((name) => name.endsWith(".eml"));
      expect(owed.filter((id) => files.filter((name) => name.includes(id)).length !== 1)).toEqual([]);
    });
  }

  /** Ends every match, and checks that its export is sound and holds just the acknowledged moves. */
  async expectSoundLogs(server) {
    expect(await this.play(server, (table) => !table.unanswered)).toEqual([]);
    for (const { id, players, moves, hasEnded } of this.tables) {
      if (!hasEnded) await server.ok(players[0], "POST", `/v1/matches/${id}/resignation`);
      const exported = await server.ok(players[0], "GET", `/v1/matches/${id}/export`);
      const answers = exported.commits.filter(({ command }) => command.type === "answer");
      expect(
        answers.map(({ command, hash }) => [command.decision, command.input ?? command.option, hash]),
      ).toEqual(moves.map(({ decision, logged, receipt }) => [decision, logged, receipt.hash]));
      expect(verifyExport(exported, { games: GAMES }).verdict).toBe("sound");
    }
  }
}
