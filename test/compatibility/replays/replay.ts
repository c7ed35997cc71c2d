import { createHash } from "node:crypto";
import { catalogOf } from "../../../domain/engine/catalog.ts";
import { BUILT_IN_GAMES } from "../../../domain/games/built-in.ts";
import { decide } from "../../../domain/match/decide.ts";
import { decisionFor } from "../../../domain/match/decisions.ts";
import { unborn } from "../../../domain/match/fold.ts";
import { addingGame } from "../../domain/match/games.ts";
import goofspiel from "./goofspiel.ts";

/** No built-in game has typed moves, sealed answers, lines or draws. */
const TYPED_GAMES = [
  addingGame({ rounds: 12, allowsDraws: true, hasNoSecrets: true }),
  addingGame({ id: "sealed-adding", rounds: 8, allowsDraws: true, sealed: true }),
];

export const catalog = catalogOf([...BUILT_IN_GAMES, goofspiel, ...TYPED_GAMES]);

export function gameOf({ game, rules, cardSet }) {
  const plain = catalog.find(game, rules);
  if (!cardSet) return plain;
  const extended = plain.withCardSet(cardSet);
  if (!extended.ok) throw new Error(extended.problem);
  return extended.value;
}

/**
 * A match that takes requests. Each commit leaves a mark, made of its hash and of what it offers the players,
 * which no hash covers: the options in their order, and the default.
 */
export class Replay {
  marks = "";
  #offers = createHash("sha256");

  constructor(game, { id, seed, format }, watcher?) {
    Object.assign(this, { game: watcher?.spyOn(game) ?? game, state: unborn(id, seed), format, watcher });
  }

  give(request) {
    const before = this.state;
    const outcome = decide(this.game, before, { ...request, format: this.format });
    if (!outcome.ok) return outcome;
    const { commit, state } = outcome.value;
    this.state = state;
    const offers = state.match.open.map(({ seat }) => {
      const { kind, options, default: usual } = decisionFor(this.game, state, seat);
      return `${kind} ${usual} ${options.map(({ id }) => id).join()}`;
    });
    this.#offers.update(offers.join(";"));
    this.marks += state.match.hash[0] + this.offers[0];
    this.watcher?.see(this.game, before, commit, state);
    return outcome;
  }

  get offers() {
    return this.#offers.copy().digest("hex");
  }
}

/** Decides a kept match again, and says where it first goes another way. */
export function mismatchOf(kept, watcher?) {
  const replay = new Replay(gameOf(kept), kept, watcher);
  let now = 0;
  for (const [index, [wait, by, command, key]] of kept.requests.entries()) {
    const outcome = replay.give({ now: (now += wait), by, command, key });
    const where = `${kept.name}, version ${index + 1}`;
    if (!outcome.ok) return `${where} is refused: ${JSON.stringify([outcome.problem, command])}`;
    // A mark is short, so about one difference in 16 shows only in a later commit.
    const [hashMark, offersMark] = kept.marks.slice(index * 2, index * 2 + 2);
    if (replay.marks.at(-2) !== hashMark) return `${where} or one just before differs: ${outcome.value.body}`;
    if (replay.marks.at(-1) !== offersMark) return `${where} or one just before offers other options.`;
  }
  if (replay.state.match.hash !== kept.hash) return `${kept.name} ends with another hash.`;
  return replay.offers === kept.offers ? undefined : `${kept.name} offers other options.`;
}
