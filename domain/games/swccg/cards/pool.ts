import { compact, groupBy, sortBy, uniq } from "es-toolkit";
import { digest } from "../../../engine/digest.ts";
import { required } from "../../../engine/outcome.ts";
import type { Ref } from "../table/state.ts";
import { type Action, deploysItsCard, type Timing } from "./effects.ts";
import { type Card, type CardId, type CardRule, isPlayedOnce, type Side } from "./format.ts";

const SLUG_LENGTH = 40;

/** No text in a card set can hold a `#`, so no keyword, title or granted tag can pass for a rule. */
export function ruleTag(rule: CardRule | "utinni"): string {
  return `#${rule}`;
}

export const DEJARIK = ruleTag("dejarik");
export const HOLOSITE = ruleTag("holosite");
export const TRENCH = ruleTag("trench");
export const SQUADRON = ruleTag("squadron");
export const PAIR = ruleTag("pair");
export const SEEKER = ruleTag("seeker");
export const UTINNI = ruleTag("utinni");

/** A card with what is worked out from it once. */
export interface PoolCard extends Card {
  readonly tags: ReadonlySet<string>;
  /** The title as it appears in option ids. */
  readonly slug: string;
}

/** An action that is taken from the hand. */
export interface HandAction {
  readonly card: PoolCard;
  readonly index: number;
  readonly action: Action;
}

export interface Pool {
  readonly cards: readonly PoolCard[];
  card(id: CardId): PoolCard;
  find(id: CardId): PoolCard | undefined;
  /** What a side's cards can do from the hand, which decides where windows open (7.4). */
  handActions(side: Side, timing: Timing): readonly HandAction[];
  /** The cards of a side that deploy from the hand as a react by themselves. */
  reactors(side: Side): readonly PoolCard[];
  /** Whether any card has an action for the moment. Where none has, the game does not stop to look. */
  knows(timing: Timing): boolean;
  /** A dejarik as it stands at a holosite. */
  pawn(id: CardId): PoolCard;
  /** "Stormtrooper #2" for the ref `stormtrooper:2`. */
  name(ref: Ref): string;
}

export function slugOf(title: string): string {
  const plain = title
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’\p{M}]/gu, "");
  const words = plain.match(/[a-z0-9]+/g) ?? [];
  const hasOtherScript = /[^\P{L}a-z]/u.test(plain);
  const mark = hasOtherScript || words.length === 0 ? [digest(title).slice(0, 6)] : [];
  return [...mark, ...words].join("-").slice(0, SLUG_LENGTH);
}

function tagsOf(card: Card): Set<string> {
  const isEquipment = card.type === "weapon" || card.type === "device";
  const tags = [
    card.type,
    card.title,
    card.persona,
    card.pilotPersona,
    card.planet,
    card.subtype === "site" && card.planet ? `${card.planet} site` : undefined,
    card.uniqueness === "unique" ? "unique" : "non-unique",
    card.maneuver === undefined ? undefined : "maneuverable",
    card.hyperspeed === undefined ? undefined : "hyperdrive",
    card.permanentPilot === undefined ? undefined : "pilot",
    card.transit === undefined ? undefined : "docking bay",
    isEquipment && ["character", "droid"].some((kind) => card.subtype === kind) ? "portable" : undefined,
    // These subtypes are the names of other types.
    ...(isEquipment || card.type === "vehicle"
      ? [`${card.subtype} ${card.type}`]
      : (card.subtype?.split("/") ?? [])),
    ...(card.icons ?? []),
    ...(card.keywords ?? []),
    ...(card.rules ?? []).flatMap((rule) => [rule, ruleTag(rule)]),
    card.type === "effect" && card.subtype === "utinni" ? UTINNI : undefined,
  ];
  return new Set(compact(tags).map((tag) => tag.toLowerCase()));
}

function reactsFromHand({ effects = [] }: Card): boolean {
  return effects.some((effect) => effect.kind === "deploy-react" && effect.cards === "self");
}

export function handActionsOf(card: PoolCard): HandAction[] {
  return (card.effects ?? []).flatMap((action, index) =>
    action.kind === "action" && (isPlayedOnce(card) || deploysItsCard(action))
      ? [{ card, index, action }]
      : [],
  );
}

/** Rule 9.5: it fights like a character, with its destiny for each number, and has no other trait or effect. */
function asPawn({ id, title, side, slug, uniqueness, destiny }: PoolCard): PoolCard {
  const numbers = { destiny, deploy: destiny, power: destiny, ability: destiny, forfeit: destiny };
  return {
    id,
    title,
    side,
    slug,
    uniqueness,
    type: "character",
    tags: new Set([DEJARIK, "dejarik", title.toLowerCase()]),
    ...numbers,
  };
}

export function poolOf(definitions: readonly Card[]): Pool {
  const cards = definitions.map((card) => ({ ...card, tags: tagsOf(card), slug: slugOf(card.title) }));
  const byId = new Map(cards.map((card) => [card.id, card]));
  const names = new Map(cards.map((card) => [card.slug, card.title]));
  const reactors = groupBy(cards.filter(reactsFromHand), ({ side }): string => side);
  const handActions = groupBy(
    cards.flatMap(handActionsOf).flatMap((one) => one.action.when.map((timing) => ({ ...one, timing }))),
    ({ card, timing }): string => `${card.side} ${timing}`,
  );
  const timings = new Set(
    cards.flatMap(({ effects = [] }) =>
      effects.flatMap((effect) => (effect.kind === "action" ? effect.when : [])),
    ),
  );
  return {
    cards,
    knows: (timing) => timings.has(timing),
    pawn: (id) => asPawn(required(byId.get(id), "card")),
    card: (id) => required(byId.get(id), "card"),
    find: (id) => byId.get(id),
    handActions: (side, timing) => handActions[`${side} ${timing}`] ?? [],
    reactors: (side) => reactors[side] ?? [],
    name(ref) {
      const [slug = ref, copy] = ref.split(":");
      const title = names.get(slug) ?? slug;
      return copy === undefined ? title : `${title} #${copy}`;
    },
  };
}

/** Each different card once, by title: a list that tells nothing of the pile's order. */
export function distinctCards(pool: Pool, ids: readonly CardId[]): PoolCard[] {
  return sortBy(
    uniq(ids).map((id) => pool.card(id)),
    ["slug"],
  );
}
