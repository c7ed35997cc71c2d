// Decks and players for the Star Wars CCG's benchmarks and random tests.
import { uniq } from "es-toolkit";
import type { Decision } from "../../domain/engine/decision.ts";
import type { Chooser } from "../../domain/engine/kit/playout.ts";
import type { Random } from "../../domain/engine/random.ts";
import type { Swccg } from "../../domain/games/swccg/assemble.ts";
import type { Card, Side } from "../../domain/games/swccg/cards/format.ts";
import type { PoolCard } from "../../domain/games/swccg/cards/pool.ts";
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

function tagsNamedBy(card: PoolCard): string[] {
  const lists = JSON.stringify(card).match(/"(?:all|any)":\[.*?\]/g) ?? [];
  return uniq(lists.flatMap((list) => JSON.parse(list.slice(list.indexOf("["))) as string[]));
}

/** Cards that the rules of these need, though no selector of theirs names them. */
const ACCOMPLICES: Readonly<Record<string, readonly string[]>> = {
  captive: ["we have a prisoner", "tractor beam", "star destroyer", "prison"],
  undercover: ["undercover", "spy"],
  "attack-run": ["attack run", "trench", "death star", "proton torpedoes", "x-wing", "tie"],
  "primary-ignition": ["death star", "superlaser", "alderaan"],
};

/** A pair of decks made for one card to come up: it, the cards that it names, and the cards that those name. */
export function decksAround(cards: readonly PoolCard[], focus: PoolCard, random: Random): Deck[] {
  const company = (card: PoolCard): PoolCard[] => {
    const text = JSON.stringify(card);
    const tags = [
      ...tagsNamedBy(card),
      ...Object.entries(ACCOMPLICES).flatMap(([sign, needs]) => (text.includes(`"${sign}"`) ? needs : [])),
    ];
    return tags.flatMap((tag) =>
      (["light", "dark"] as const).flatMap((side) =>
        random.shuffle(cards.filter((other) => other.side === side && other.tags.has(tag))).slice(0, 1),
      ),
    );
  };
  const near = uniq(company(focus));
  const wanted = uniq([focus, ...near, ...random.shuffle(near.flatMap(company)).slice(0, 6)]);
  return (["light", "dark"] as const).map((side) => {
    const own = cards.filter((card) => card.side === side);
    const chosen = wanted.filter((card) => card.side === side);
    const lack = (fits: (card: PoolCard) => boolean, least: number): PoolCard[] =>
      random.shuffle(own.filter(fits)).slice(0, Math.max(0, least - chosen.filter(fits).length));
    const titles = [
      ...chosen,
      ...lack(canStart, 2),
      ...lack(({ type }) => type === "character", 4),
      ...(focus.side === side ? [focus, focus] : []),
    ];
    return {
      side,
      cards: Array.from(
        { length: DECK_SIZE },
        (_, index) => (titles[index % titles.length] as Card).id,
      ).sort(),
    };
  });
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
