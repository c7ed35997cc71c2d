// Decks and players for the Star Wars CCG's benchmarks and random tests.
import type { Decision } from "../../domain/engine/decision.ts";
import type { Chooser } from "../../domain/engine/kit/playout.ts";
import type { Random } from "../../domain/engine/random.ts";
import type { Swccg } from "../../domain/games/swccg/assemble.ts";
import type { Card, Side } from "../../domain/games/swccg/cards/format.ts";
import { DECK_SIZE } from "../../domain/games/swccg/decks/deck.ts";
import type { Deck } from "../../domain/games/swccg/decks/deck.ts";
import { canStart } from "../../domain/games/swccg/cards/format.ts";
import type { State } from "../../domain/games/swccg/table/state.ts";

export function builtInDeck(game: Swccg, name: string): Deck {
  const deck = game.decks.read(name, game.options.parse({}), []);
  if (!deck.ok) throw new Error(deck.problem);
  return deck.value as Deck;
}

/** Few titles in several copies, so that rare combinations come up. A third are drawn from `favoured`. */
export function randomDeck(
  cards: readonly Card[],
  side: Side,
  random: Random,
  favoured: (card: Card) => boolean,
): Deck {
  const own = cards.filter((card) => card.side === side);
  const some = (count: number, fits: (card: Card) => boolean): Card[] =>
    random.shuffle(own.filter(fits)).slice(0, count);
  const titles = [...some(3, canStart), ...some(10, favoured), ...some(17, () => true)];
  const ids = Array.from({ length: DECK_SIZE }, (_, index) => (titles[index % titles.length] as Card).id);
  return { side, cards: ids.sort() };
}

export function botOf(game: Swccg): Chooser<State> {
  return (decision, state, random) => game.bot(decision, game.view(state, decision.seat), random);
}

/** Any option can come up, but it leans toward acting and away from drawing its Life Force dry. */
export function chooseEagerly(decision: Decision, _: State, random: Random): string {
  const { kind, options } = decision;
  if (random.below(8) === 0) return random.pick(options).id;
  if (kind === "activate") return decision.default;
  if (kind === "draw")
    return random.pick([...options.slice(0, 4), ...options.slice(-2), ...options.slice(-1)]).id;
  const active = options.filter(({ id }) => id !== decision.default);
  const isTired = (kind === "move" || kind === "recycle" || kind === "docked") && random.below(3) === 0;
  return active.length === 0 || isTired
    ? decision.default
    : random.pick(options.length > 2 ? active : options).id;
}
