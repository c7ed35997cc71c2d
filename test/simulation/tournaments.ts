import { verifyTournament } from "../../contract/audit/verify-tournament.ts";
import { FORMATS } from "../../domain/tournament/tournament.ts";
import { insist } from "./violation.ts";
import { newMatch } from "./whims.ts";

const LAST_ROUNDS = 60;

/** One tournament among the club's other matches. Its players move as they do anywhere, and its organiser is impatient. */
export class Cup {
  #world;
  #club;
  #organiser;
  #id;

  constructor(world, club) {
    this.#world = world;
    this.#club = club;
  }

  #request(player, path, body) {
    return this.#club.request(player, body ? "POST" : "GET", `/v1/tournaments/${this.#id}${path}`, body);
  }

  async #running() {
    const { body } = await this.#request(this.#organiser, "");
    return body.status === "finished" ? undefined : body.matches.filter(({ status }) => status === "active");
  }

  #rule({ id }, ruling) {
    return this.#club.request(this.#organiser, "POST", `/v1/matches/${id}/rulings`, ruling);
  }

  /** Under faults. */
  async run() {
    const { dice, scheduler, weather } = this.#world;
    const [organiser, ...entrants] = dice.shuffle(this.#club.players);
    const { game, options, clock, seats } = newMatch(this.#world);
    const settings = {
      title: "Cup",
      game,
      options,
      clock: clock ?? undefined,
      seats,
      format: dice.pick(FORMATS),
    };
    const { body: created } = await this.#club.request(organiser, "POST", "/v1/tournaments", settings);
    insist(created.id, "A tournament can be created", () => created.detail);
    [this.#organiser, this.#id] = [organiser, created.id];

    const enter = (player) =>
      this.#request(player, "/entries", { invite: created.invite, entropy: dice.hex(8) });
    const [late, ...early] = [organiser, ...entrants];
    await Promise.all(early.map(enter));
    const [entered, started] = await Promise.all([
      scheduler.sleep(dice.below(30)).then(() => enter(late)),
      this.#request(organiser, "/start", {}),
    ]);
    insist(started.isOk, "A tournament can be started", () => started.body.detail);
    const { body } = await this.#request(organiser, "");
    insist(
      body.entrants.length === early.length + Number(entered.isOk),
      "Exactly those who were told so are in a tournament",
      () => this.#id,
    );

    for (let running; this.#club.movesLeft > 0 && (running = await this.#running());) {
      if (dice.chance(0.3)) await this.#leave(dice.pick(early));
      for (const match of running.filter(() => dice.chance(0.6))) {
        const seat = dice.below(match.players.length);
        const rulings = [{ type: "void" }, { type: "add-time", seat, seconds: 60 }];
        await this.#rule(match, dice.chance(0.4) ? { type: "forfeit", seat } : dice.pick(rulings));
      }
      await scheduler.sleep(weather.sweepMs);
      if (dice.chance(0.1)) return;
    }
  }

  #leave(player) {
    return this.#request(player, "/withdrawals", { player: player.id });
  }

  /** In the calm, the organiser decides what is left. The tournament must then end, and be sound. */
  async finish() {
    const { scheduler, weather, sweep, witness, games } = this.#world;
    for (let round = 0, running; (running = await scheduler.run(() => this.#running())); round++) {
      insist(round < LAST_ROUNDS, "A tournament ends", () => this.#id);
      await scheduler.run(async () => {
        for (const match of running)
          for (const seat of match.players.keys()) await this.#rule(match, { type: "forfeit", seat });
        await scheduler.sleep(weather.sweepMs);
      });
      await scheduler.run(sweep);
    }

    const { body } = await scheduler.run(() => this.#request(this.#organiser, "/export"));
    const logged = [...witness.matches.values()].filter(({ match }) => match.tournament?.id === this.#id);
    insist(logged.length === body.matches.length, "Each match of a tournament exists once", () => this.#id);
    const { verdict, summary } = verifyTournament(Buffer.from(JSON.stringify(body)), { games });
    insist(verdict === "sound", "Every tournament verifies", () => `${this.#id}: ${summary}`);
  }
}
