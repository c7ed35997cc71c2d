// Seeded random games of the Star Wars CCG, with every invariant checked.
import { minBy } from "es-toolkit";
import { chooseAtRandom } from "../../domain/engine/kit/playout.ts";
import type { Plan } from "../../domain/engine/kit/playout.ts";
import { required } from "../../domain/engine/outcome.ts";
import { seededRandom } from "../../domain/engine/random.ts";
import type { Card } from "../../domain/games/swccg/cards/format.ts";
import { type Deck, DECK_SIZE } from "../../domain/games/swccg/decks/deck.ts";
import { library, swccg } from "../../domain/games/swccg/game.ts";
import type { SwccgEvent } from "../../domain/games/swccg/table/events.ts";
import type { State } from "../../domain/games/swccg/table/state.ts";
import { cameIntoPlay } from "./coverage.ts";
import { chooseAround, decksAround } from "./focus.ts";
import { checkReplay, checkSecrecy, checkTable } from "./invariants.ts";
import type { Move } from "./invariants.ts";
import { playAndVerify } from "./match.ts";
import { builtInDeck, chooseEagerly, randomDeck } from "./players.ts";

export interface Tally {
  moves: number;
  largestState: number;
  largestMove: number;
  largestItem: number;
  /** In how many games each card and supplement rule came into play. */
  readonly seen: Map<string, number>;
}

const STARTERS = ["light-starter", "dark-starter"].map((name) => builtInDeck(swccg, name));
const CORE_DECKS = ["light-core", "dark-core"].map((name) => builtInDeck(swccg, name));
const PUBLIC_DECKS = ["1996", "new-hope"].map((name) =>
  ["light", "dark"].map((side) => builtInDeck(swccg, `${side}-${name}`)),
);
const THEMES: ((card: Card) => boolean)[] = [
  (card) => card.id.startsWith("nelson_") || card.type === "weapon",
  (card) => card.type === "effect" || card.type === "interrupt" || card.keywords?.includes("spy") === true,
  (card) => card.subtype === "sector" || card.subtype === "system" || card.type === "starship",
  (card) =>
    /^(Tatooine|Death Blossom|Norman Nelson|Joshua Garcia|Special Modifications)$/.test(card.title) ||
    card.subtype === "starship" ||
    (card.type === "starship" && card.side === "dark"),
];

const SHORT_GAME = 14;

/** Four particular cards have to meet in one battle for rule N7.1, which wider decks never bring about. */
const DOGFIGHT = (["light", "dark"] as const).map((side): Deck => {
  const wanted = /^(Tatooine|Death Blossom|Norman Nelson|Joshua Garcia|Special Modifications|TIE Fighter)$/;
  const ids = library.pool.cards
    .filter((card) => card.side === side && wanted.test(card.title))
    .map(({ id }) => id);
  return {
    side,
    cards: Array.from({ length: DECK_SIZE }, (_, index) => ids[index % ids.length] as string).sort(),
  };
});

/**
 * Of eight games, one has the starters, one the core game, two the public lists, one random decks, and three decks made around
 * one of the cards that have been `seen` least. Six in seven have a short turn limit, and the rest the usual one.
 */
export function planFor(
  seed: number,
  seen: ReadonlyMap<string, number> = new Map(),
): Plan<State, SwccgEvent> {
  const random = seededRandom(`${seed} decks`);
  const { cards } = library.pool;
  const theme = random.pick(THEMES);
  const randomDecks = (): Deck[] =>
    (["light", "dark"] as const).map((side) => randomDeck(cards, side, random, theme));
  const focus = required(
    minBy(random.shuffle(cards), ({ id }) => seen.get(id) ?? 0),
    "card",
  );
  const isFocused = seed % 8 > 4;
  const decks =
    [STARTERS, CORE_DECKS, ...PUBLIC_DECKS][seed % 8] ??
    (isFocused ? decksAround(cards, focus, random) : seed % 40 === 4 ? DOGFIGHT : randomDecks());
  return {
    seed,
    seats: 2,
    options: {
      ...(decks === CORE_DECKS && { expansions: [] }),
      ...(seed % 7 > 0 && { maxTurns: SHORT_GAME }),
    },
    decks: random.shuffle(decks),
    choose: isFocused ? chooseAround(focus) : seed % 5 === 0 ? chooseAtRandom : chooseEagerly,
  };
}

/** Secrecy and the state's size are checked on one move in `sampleOneIn`; all else on every move. */
export async function playBatch(
  seeds: readonly number[],
  sampleOneIn: number,
  onGame?: (seed: number, tally: Tally) => void,
): Promise<Tally> {
  const tally: Tally = { moves: 0, largestState: 0, largestMove: 0, largestItem: 0, seen: new Map() };
  for (const seed of seeds) {
    const random = seededRandom(`${seed} twins`);
    const seen = new Set<string>();
    function onStep(move: Move): void {
      checkTable(move);
      for (const name of cameIntoPlay(move)) seen.add(name);
      tally.largestMove = Math.max(tally.largestMove, JSON.stringify(move.events).length);
      if (tally.moves++ % sampleOneIn !== 0) return;
      tally.largestState = Math.max(tally.largestState, JSON.stringify(move.after).length);
      checkSecrecy(swccg, move, library.book(move.before.options.expansions).pool.cards, random);
    }
    try {
      const played = await playAndVerify({ ...planFor(seed, tally.seen), onStep });
      checkReplay(swccg, played);
      tally.largestItem = Math.max(tally.largestItem, played.largestItem);
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${(cause as Error).message}`, { cause });
    }
    for (const name of seen) tally.seen.set(name, (tally.seen.get(name) ?? 0) + 1);
    onGame?.(seed, tally);
  }
  return tally;
}
