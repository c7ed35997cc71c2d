import { uniq } from "es-toolkit";
import type { View } from "../../../../domain/games/swccg/present/view.ts";
import type { Option, Scene } from "../table.ts";

/** In these questions a card comes from a pile, even if the hand has a copy. */
const FROM_A_PILE = ["start", "search"];
const FROM_THE_HAND = ["deploy", "play", "react", "lose", "recycle", "forfeit"];

type Data = Partial<Record<string, string>>;

/** The cards on offer that lie neither on the table nor in the hand. */
export function cardsOnOffer({ decision }: Scene): string[] {
  if (!decision || !FROM_A_PILE.includes(decision.kind)) return [];
  return uniq(decision.options.flatMap(({ data }) => (data as Data).card ?? []));
}

/** The thing that a player would point at: the card that acts, or in a second step the place or target. */
export function handlesOf({ data }: Option, scene: Scene): string[] {
  const { action, card, ref, at, holder, from, pile, seat, with: partner, pilot } = data as Data;
  const ownPile = (name: string): string[] => [`pile:${scene.seat}:${name}`];
  if (card && cardsOnOffer(scene).includes(card)) return [`offer:${card}`];
  if (action === "draw") return ownPile("force");
  if (action === "activate") return ownPile("reserve");
  if (action === "lose" && from && from !== "hand") return ownPile(from);
  if (action === "shuffle") return pile === "lost" ? [] : [`pile:${seat}:${pile}`];
  if (action === "dock") return [`ref:${partner}`];
  if (action === "bluff") return [`card:${card}`];
  if (action === "replace") return [`card:${card}`, `ref:${ref}`];
  if (action === "crew") return [`card:${pilot}`];

  const isAboutPlace = action === "place" || action === "hold" || action === "steer";
  const target = isAboutPlace ? (holder ?? at ?? ref) : (ref ?? at);
  const { hand, locations } = scene.view as View;
  if (action === "place" && !holder && !locations.some((location) => location.ref === at)) return [];
  if (target) return [`ref:${target}`];
  const isFromHand = FROM_THE_HAND.some((one) => one === action);
  return isFromHand && hand.some((held) => held.card === card) ? [`card:${card}`] : [];
}

/** Whether taking so many cards off the viewer's piles would lose them the game. */
export function emptiesLifeForce({ view, seat }: Scene, count: number): boolean {
  const own = (view as View).players.find((_, index) => index === seat);
  return own !== undefined && count >= own.lifeForce;
}

export const LAST_LIFE_FORCE = "This takes your last card of Life Force, so you lose the game.";

export function warningOf({ data: { action, from, count } }: Option, scene: Scene): string | undefined {
  const takesLifeForce = action === "draw" || (action === "lose" && from !== "hand");
  return takesLifeForce && emptiesLifeForce(scene, Number(count)) ? LAST_LIFE_FORCE : undefined;
}
