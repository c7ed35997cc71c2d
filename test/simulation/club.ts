import { findOpenDecision, hasEnded, humansOf } from "../../domain/match/match.ts";
import { clientOf } from "./client.ts";
import { insist } from "./violation.ts";
import { answerTo, chore, hurriedMatch, newMatch, thinkingTime } from "./whims.ts";

/** The players. They act only through the API, and note each command that it acknowledged. */
export class Club {
  players = [];
  acknowledged = [];
  /** The answers that may still be sent. At 0 the players go home, whoever's turn it is. */
  movesLeft = 0;
  #world;
  #busy = 0;

  constructor(world) {
    this.#world = world;
    this.request = clientOf(world);
    world.witness.onCommit = (match, { events }) => {
      for (const { type, seat } of events) if (type === "match.asked") this.#visitLater(match, seat);
      if (!hasEnded(match)) return;
      const wantsRematch = humansOf(match).length === match.size && world.dice.chance(0.25);
      this.start(() => (wantsRematch ? this.#rematch(match) : this.#host()));
    };
  }

  get isBusy() {
    return this.#busy > 0;
  }

  /** Some confirm their address at once, and others in the middle of their first match. */
  async signUp(count) {
    const { dice, scheduler, weather, post } = this.#world;
    const signUps = Array.from({ length: count }, async (_, number) => {
      const email = `player${number}@example.org`;
      const { body } = await this.request(undefined, "POST", "/v1/players", {
        name: `Player ${number}`,
        email,
      });
      const player = { ...body, email };
      this.players.push(player);
      if (dice.chance(0.2)) return;
      this.start(async () => {
        do await scheduler.sleep(weather.isDark ? weather.sweepMs : 2000 + dice.span(weather.sweepMs));
        while (!post.codes.has(email) || dice.chance(0.5));
        const reply = await this.request(player, "POST", "/v1/me/email/confirm", {
          code: post.codes.get(email),
        });
        if (reply.isOk) player.confirmedAt = scheduler.now;
      });
    });
    await Promise.all(signUps);
  }

  /** Everyone looks at the matches that wait for them, and new ones are hosted until `tables` are running. */
  open(tables) {
    const running = [...this.#world.witness.matches.values()]
      .map(({ match }) => match)
      .filter(({ status }) => status === "active");
    for (const match of running) for (const { seat } of match.open) this.#visitLater(match, seat);
    for (let table = running.length; table < tables; table++) this.start(() => this.#host());
  }

  /** A match of the test game whose clock runs out soon, for a fault to fall into. */
  hostHurried() {
    this.start(() => this.#host(hurriedMatch(this.#world)));
  }

  /** A storm lasts until every errand is done. */
  start(errand) {
    if (this.movesLeft <= 0) return;
    this.#busy++;
    this.#world.scheduler.spawn(() => errand().finally(() => this.#busy--));
  }

  async #command(player, match, [type, method, path, body]) {
    const reply = await this.request(player, method, `/v1/matches/${match}/${path}`, body);
    if (reply.isOk) this.acknowledged.push({ match, player: player.id, type, ...body });
    return reply;
  }

  async #host(settings = newMatch(this.#world)) {
    const { dice, scheduler } = this.#world;
    const [host, ...guests] = dice.shuffle(this.players);
    if (dice.chance(0.05)) await this.#goAway(host);
    const { id, invite } = (await this.request(host, "POST", "/v1/matches", settings)).body;
    this.acknowledged.push({ match: id, player: host.id, type: "create" });

    const join = (guest) =>
      this.#command(guest, id, ["join", "POST", "seats", { invite, entropy: dice.hex(8) }]);
    const errands = [
      () => this.#command(host, id, ["add-entropy", "POST", "entropy", { entropy: dice.hex(8) }]),
      () => dice.chance(0.15) && this.#command(host, id, ["seat-bot", "POST", "bots"]),
      () => dice.chance(0.08) && this.#command(host, id, ["cancel", "POST", "cancellation"]),
      // One more than there are seats for.
      ...guests.slice(0, settings.seats).map((guest) => async () => {
        const { body } = await join(guest);
        if (body.status === "open" && dice.chance(0.15))
          await this.#command(guest, id, ["resign", "POST", "resignation"]);
      }),
    ];
    await Promise.all(errands.map((errand) => scheduler.sleep(dice.span(3000)).then(errand)));
    // Too many left again.
    if (this.#world.witness.head(id).status === "open") this.start(() => this.#host());
  }

  /** All ask at about the same time. */
  async #rematch(former) {
    const { dice, scheduler } = this.#world;
    const asks = humansOf(former).map(async (id) => {
      await scheduler.sleep(dice.span(3000));
      const player = this.players.find((each) => each.id === id);
      const { isOk, body } = await this.request(player, "POST", `/v1/matches/${former.id}/rematch`);
      insist(isOk, "A rematch can be arranged", () => `${former.id}: ${body.detail}`);
      const [first] = this.#world.witness.matches.get(body.id).commits;
      this.acknowledged.push({
        match: body.id,
        player: id,
        type: first.by.player === id ? "create" : "join",
      });
    });
    await Promise.all(asks);
  }

  async #goAway(player) {
    const { body } = await this.request(player, "POST", "/v1/me/vacation", {
      days: this.#world.dice.below(2),
    });
    for (const { id, granted, detail } of body.matches)
      if (granted || detail.includes("covers you only until"))
        this.acknowledged.push({ match: id, player: player.id, type: "vacation" });
  }

  #visitLater(match, seat) {
    const { dice, scheduler } = this.#world;
    const playerAt = (place) => this.players.find(({ id }) => id === match.seats[place].player);
    const visit = (player, wait, errand) =>
      player &&
      this.start(async () => {
        await scheduler.sleep(wait);
        if (this.movesLeft <= 0) return;
        const { isOk, body } = await this.request(player, "GET", `/v1/matches/${match.id}`);
        if (isOk && body.status === "active") await errand(player, body);
      });

    const { deadline } = match.open.find((open) => open.seat === seat) ?? {};
    visit(playerAt(seat), dice.span(2000), (player, seen) => this.#move(player, seen, deadline));
    if (!dice.chance(0.15)) return;
    visit(playerAt(dice.below(match.size)), thinkingTime(this.#world), (player, seen) =>
      this.#doChore(player, seen),
    );
  }

  async #doChore(player, seen) {
    const wish = chore(this.#world, seen);
    await this.#command(player, seen.id, wish);
    if (!["pause", "offer-draw"].includes(wish[0]) || this.#world.dice.chance(0.5)) return;
    const others = this.players.filter(
      (other) => other !== player && seen.players.some(({ id }) => id === other.id),
    );
    await Promise.all(others.map((other) => this.#command(other, seen.id, wish)));
  }

  /** Long enough for an outage to fall into the pause, and for the deadline to pass after it. */
  async #sitOutPause(player, id) {
    const { dice, scheduler, weather } = this.#world;
    await scheduler.sleep(dice.below(15 * weather.sweepMs));
    await this.#command(player, id, ["resume", "POST", "resumption"]);
    await scheduler.sleep(dice.below(4 * weather.sweepMs));
  }

  async #mistype(player, id, decision) {
    const body = { decision: decision.id, ...this.#world.dice.pick([{ text: "9" }, { input: 9 }]) };
    const { isOk } = await this.#command(player, id, ["answer", "POST", "actions", body]);
    insist(!isOk, "An illegal typed move is refused", () => `${id} took ${JSON.stringify(body)}`);
  }

  async #move(player, { id, decision }, deadline) {
    const { dice, scheduler, witness } = this.#world;
    const isPaused = () => witness.head(id).pausedAt !== undefined;
    await scheduler.sleep(thinkingTime(this.#world, deadline));
    if (isPaused() && dice.chance(0.5)) await this.#sitOutPause(player, id);
    if (!decision || this.movesLeft-- <= 0) return;

    if (decision.input && dice.chance(0.1)) await this.#mistype(player, id, decision);
    const reply = await this.#command(player, id, [
      "answer",
      "POST",
      "actions",
      answerTo(this.#world, decision),
    ]);
    insist(
      reply.isOk || !findOpenDecision(witness.head(id), decision.id),
      "An open decision can be answered",
      () => `${decision.id} of ${id} was refused: ${reply.body.detail}`,
    );
    if (reply.body.decision?.answer && dice.chance(0.5))
      await this.#command(player, id, ["answer", "POST", "actions", answerTo(this.#world, decision)]);
    if (reply.body.canTakeBack && dice.chance(0.15))
      await this.#command(player, id, ["take-back", "POST", "take-back"]);
  }
}
