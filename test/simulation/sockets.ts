import { insist } from "./violation.ts";
import { SECOND } from "./weather.ts";

/** The WebSocket API, and the players who listen on it. Each message is checked against the log as it arrives. */
export class Sockets {
  messages = 0;
  /** The open ones, by id. */
  #open = new Map();
  #listeners = new Set();
  #world;

  /** As the functions see it. */
  port = {
    send: async (id, news) => {
      const socket = this.#open.get(id);
      // Apart from the call, since the service would take a broken invariant for a socket's failure.
      if (socket) this.#world.scheduler.spawn(async () => this.#hear(socket, news));
      return socket !== undefined;
    },
    isOpen: async (id) => this.#open.has(id),
    close: async (id) => this.#end(id),
  };

  constructor(world) {
    this.#world = world;
  }

  /** A socket that could be neither told nor closed is left to its client, who looks now and then. */
  excuse(id) {
    if (this.#open.has(id)) this.#open.get(id).isExcused = true;
  }

  /** As a storm begins, some players open a socket. A few use a token of its own, which they soon revoke. */
  invite(club) {
    const { dice } = this.#world;
    for (const player of club.players.filter((each) => !this.#listeners.has(each) && dice.chance(0.3)))
      club.start(() => (dice.chance(0.3) ? this.#visit(club, player) : this.#listen(club, player)));
  }

  /** Connects again whenever the socket ends. */
  async #listen(club, player) {
    this.#listeners.add(player);
    const onEnd = () => {
      this.#listeners.delete(player);
      club.start(() => this.#listen(club, player));
    };
    if (!(await this.#connect(club, player, onEnd))) onEnd();
  }

  async #visit(club, player) {
    const { dice, scheduler, weather } = this.#world;
    const { body } = await club.request(player, "POST", "/v1/me/tokens", { label: "Visit" });
    const socket = await this.#connect(club, { ...player, token: body.token });
    await scheduler.sleep(dice.span(2 * weather.sweepMs));
    await club.request(player, "DELETE", `/v1/me/tokens/${body.id}`);
    if (socket) socket.revokedAt = this.#versions();
  }

  async #connect(club, player, onEnd?) {
    const { dice, scheduler, weather, handshake } = this.#world;
    const { body } = await club.request(player, "POST", "/v1/me/live");
    const id = dice.hex(8);
    if (!(await handshake(id, new URL(body.url).searchParams.get("key")))) return undefined;
    await scheduler.sleep(dice.below(3 * SECOND));

    // A client reads everything again once it is connected.
    const socket = { player: player.id, known: this.#versions(), onEnd };
    this.#open.set(id, socket);
    if (weather.strikes("dropped socket")) scheduler.after(dice.span(weather.sweepMs), () => this.#end(id));
    return socket;
  }

  #end(id) {
    const socket = this.#open.get(id);
    this.#open.delete(id);
    socket?.onEnd?.();
    return socket !== undefined;
  }

  #versions() {
    return new Map([...this.#world.witness.matches].map(([id, { match }]) => [id, match.version]));
  }

  #hear({ player, known, revokedAt }, { match: id, version, yourTurn }) {
    const match = this.#world.witness.matches.get(id)?.states[version - 1];
    const describe = () => `${player} heard of version ${version} of ${id}, with yourTurn ${yourTurn}`;
    insist(match && yourTurn === waitsFor(match, player), "A socket is told the truth", describe);
    const isConcerned =
      seatsOf(match, player).length > 0 || (match.status === "open" && !match.departed?.includes(player));
    insist(isConcerned, "A socket hears only of its player's matches", describe);
    insist(!revokedAt || version <= revokedAt.get(id), "A revoked token's socket hears no more", describe);
    known.set(id, Math.max(version, known.get(id) ?? 0));
    this.messages++;
  }

  /** In the calm. */
  check() {
    for (const { player, known, revokedAt, isExcused } of this.#open.values()) {
      if (revokedAt || isExcused) continue;
      for (const [id, { match }] of this.#world.witness.matches)
        insist(
          seatsOf(match, player).length === 0 || known.get(id) === match.version,
          "An open socket hears of the latest version",
          () => `${player} knows version ${known.get(id)} of ${id}, and not ${match.version}`,
        );
    }
  }
}

const seatsOf = ({ seats }, player) => [...seats.keys()].filter((seat) => seats[seat].player === player);

const waitsFor = (match, player) =>
  match.open.some(({ seat }) => match.seats[seat].player === player && !match.seats[seat].standIn);
