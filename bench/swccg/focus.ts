// Games that are made for one card to come up.
import { uniq } from "es-toolkit";
import type { Chooser } from "../../domain/engine/kit/playout.ts";
import type { Random } from "../../domain/engine/random.ts";
import { canStart, type Card, otherSide, type Side } from "../../domain/games/swccg/cards/format.ts";
import type { PoolCard } from "../../domain/games/swccg/cards/pool.ts";
import type { Traits } from "../../domain/games/swccg/cards/selection.ts";
import { type Deck, DECK_SIZE } from "../../domain/games/swccg/decks/deck.ts";
import { playerOf, type State } from "../../domain/games/swccg/table/state.ts";
import { chooseEagerly } from "./players.ts";

type Wish = Pick<Traits, "all" | "any" | "minAbility"> & { readonly side?: Side };

/** The kinds of card that a card's selectors ask for. */
function wishesOf(side: Side, data: unknown): Wish[] {
  if (typeof data !== "object" || data === null) return [];
  const { all, any, minAbility, side: party } = data as Traits;
  const whose = party === "own" ? side : party === "opponent" ? otherSide(side) : undefined;
  const own = (all ?? any) ? [{ all, any, minAbility, side: whose }] : [];
  return [...own, ...Object.values(data).flatMap((inner) => wishesOf(side, inner))];
}

/** Cards that a word of the language needs, though no selector names them. */
const ACCOMPLICES: Readonly<Record<string, readonly string[]>> = {
  captive: [
    "we have a prisoner",
    "tractor beam",
    "star destroyer",
    "prison",
    "tatooine",
    "y-wing",
    "rebel pilot",
  ],
  undercover: ["undercover", "garindan", "leia organa"],
  "attack-run": ["attack run", "trench", "proton torpedoes", "x-wing", "tie fighter"],
  "primary-ignition": ["superlaser", "alderaan"],
  "opponent-interrupt": ["the bith shuffle", "ommni box"],
  "weapon-fired": ["blaster rifle", "turbolaser battery"],
  threat: ["look sir, droids"],
  drained: ["presence of the force"],
  "spice mines of kessel": ["we have a prisoner", "kessel", "stormtrooper", "tatooine: cantina"],
  night: ["sunsdown", "tatooine"],
};

/**
 * A pair of decks made for one card to come up: it, the cards that it names, and the cards that those name. The sides get few
 * places to go, so that they meet.
 */
export function decksAround(cards: readonly PoolCard[], focus: PoolCard, random: Random): Deck[] {
  const oneOf = (fits: (card: PoolCard) => boolean): PoolCard[] =>
    random.shuffle(cards.filter(fits)).slice(0, 1);
  const grants = ({ all = [], any, minAbility = 0, side }: Wish): PoolCard[] =>
    oneOf(
      (card) =>
        card.side === (side ?? card.side) &&
        all.every((tag) => card.tags.has(tag)) &&
        (any?.some((tag) => card.tags.has(tag)) ?? true) &&
        (card.ability ?? 0) >= minAbility,
    );
  const company = (card: PoolCard): PoolCard[] => {
    const text = JSON.stringify(card);
    const needs = Object.entries(ACCOMPLICES).flatMap(([word, tags]) =>
      text.includes(`"${word}"`) ? tags : [],
    );
    const helpers = needs.flatMap((tag) =>
      (["light", "dark"] as const).flatMap((side) => grants({ all: [tag], side })),
    );
    return [...wishesOf(card.side, card).flatMap(grants), ...helpers];
  };
  const near = uniq(company(focus));
  const wanted = uniq([focus, ...near, ...random.shuffle(near.flatMap(company)).slice(0, 4)]);
  const isInSpace =
    wanted.filter(({ type, subtype }) => type === "starship" || subtype === "system").length >
    random.below(3);
  const isArena = (card: PoolCard): boolean =>
    canStart(card) &&
    card.subtype === (isInSpace ? "system" : "site") &&
    Math.min(...Object.values(card.forceIcons ?? {})) > 0;
  const isFighter = (card: PoolCard): boolean =>
    (card.deploy ?? 0) <= 4 &&
    !card.deploysTo &&
    (isInSpace ? card.permanentPilot !== undefined && card.type === "starship" : card.tags.has("warrior"));
  return (["light", "dark"] as const).map((side) => {
    const chosen = wanted.filter((card) => card.side === side);
    const some = (count: number, fits: (card: PoolCard) => boolean): PoolCard[] =>
      random.shuffle(cards.filter((card) => card.side === side && fits(card))).slice(0, count);
    const titles = [
      ...chosen,
      ...some(1 + random.below(2), isArena),
      ...some(1 + random.below(3), isFighter),
      ...(focus.side === side ? [focus] : []),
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

/** It plays the one card whenever it can, and otherwise seeks battles and keeps some Force in hand for it. */
export function chooseAround({ id }: Card): Chooser<State> {
  return (decision, state, random) => {
    const { kind, options, seat } = decision;
    const wanted = options.find(
      ({ data }) =>
        (data.card === id && (data.action === "play" || data.action === "deploy")) ||
        data.action === "battle" ||
        data.action === "drain",
    );
    if (wanted && random.below(8) > 0) return wanted.id;
    const { hand, force } = playerOf(state, seat);
    if (kind === "draw" && (hand.length > 9 || force.length < 3)) return decision.default;
    if (kind === "draw")
      return options.find(({ data }) => data.count === Math.min(3, force.length - 2))?.id ?? decision.default;
    if ((kind === "deploy" || kind === "move") && force.length < 3 && random.below(2) === 0)
      return decision.default;
    const kept = options.filter(
      (option) =>
        option.id !== "cancel" && option.data.action !== "pass" && !option.id.startsWith("lose:hand"),
    );
    return chooseEagerly(
      {
        ...decision,
        options: kept.length > 0 ? kept : options,
        default: kept.some((one) => one.id === decision.default)
          ? decision.default
          : ((kept[0] ?? options[0])?.id ?? decision.default),
      },
      state,
      random,
    );
  };
}
