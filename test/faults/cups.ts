import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { verifyTournament } from "../../contract/audit/verify-tournament.ts";
import { FORMATS } from "../../domain/tournament/tournament.ts";
import { GAMES, Load } from "./load.ts";

/** One tournament of sealed bids after another. Whatever a kill cuts off is sent again, under its key. */
export class Cups {
  load = new Load();
  ids = [];
  /** The requests that will open the next one. */
  #errands = [];
  #invite;
  #entrants;

  constructor(entrants) {
    this.#entrants = entrants;
  }

  /** Until the server is gone, and then gives the failures as `Load.play` does. */
  async play(server) {
    try {
      for (;;) if (!(await this.#goOn(server))) this.#plan();
    } catch (error) {
      return [error];
    }
  }

  #plan() {
    const [organiser] = this.#entrants;
    const errand = (player, path, body) => ({ player, path, body, key: randomUUID() });
    const terms = {
      title: "Cup",
      game: "sealed-bid",
      seats: 2,
      format: FORMATS[this.ids.length % FORMATS.length],
    };
    const latest = (suffix) => () => `/v1/tournaments/${this.ids.at(-1)}/${suffix}`;
    this.#errands = [
      errand(
        organiser,
        () => "/v1/tournaments",
        () => terms,
      ),
      ...this.#entrants.map((player) => errand(player, latest("entries"), () => ({ invite: this.#invite }))),
      errand(organiser, latest("start"), () => ({})),
    ];
  }

  /** False once no tournament is under way. */
  async #goOn(server) {
    for (; this.#errands.length > 0; this.#errands.shift()) {
      const [{ player, path, body, key }] = this.#errands;
      const { id, invite } = await server.ok(player, "POST", path(), body(), { key });
      if (this.ids.includes(id)) continue;
      this.ids.push(id);
      this.#invite = invite;
    }
    if (this.ids.length === 0) return false;

    const { status, matches } = await server.ok(
      this.#entrants[0],
      "GET",
      `/v1/tournaments/${this.ids.at(-1)}`,
    );
    for (const { id, players } of matches.filter((match) => match.status === "active"))
      this.load.adopt(
        id,
        players.map((seated) => this.#entrants.find((player) => player.id === seated)),
      );
    if (this.load.running.length === 0) await sleep(50);
    const [failure] = await this.load.play(server);
    if (failure) throw failure;
    return status !== "finished";
  }

  /** Plays the last one out. Each must then verify, with all its entrants and no match but its own. */
  async expectSound(server) {
    while (await this.#goOn(server));
    const [organiser] = this.#entrants;
    const exported = [];
    for (const id of this.ids) {
      const { text, body } = await server.request(organiser, "GET", `/v1/tournaments/${id}/export`);
      expect(verifyTournament(Buffer.from(text), { games: GAMES }), id).toMatchObject({ verdict: "sound" });
      expect(body.record.entries, "Every entry is kept").toHaveLength(this.#entrants.length);
      exported.push(...body.matches.map(({ match }) => match));
    }
    const listed = new Set();
    for (const player of this.#entrants) {
      for (let after = ""; after !== undefined;) {
        const { matches, next } = await server.ok(player, "GET", `/v1/me/matches?limit=100${after}`);
        for (const { id, game } of matches) if (game === "sealed-bid") listed.add(id);
        after = next ? `&after=${encodeURIComponent(next)}` : undefined;
      }
    }
    expect([...listed].sort(), "Each match of a tournament exists once").toEqual(exported.sort());
    await this.load.expectSoundLogs(server);
  }
}
