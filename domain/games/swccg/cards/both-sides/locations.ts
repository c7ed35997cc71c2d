import type { Action, Adjust, Effect } from "../effects.ts";
import type { Card, Side } from "../format.ts";
import type { Selector } from "../selection.ts";
import { asSoonAs, flag, forSide, HERE, IN_CONTROL, lose, modify, own, ownHere, some } from "../shorthand.ts";

/** A site within a vehicle is related to the planet, but is not one of its own sites. */
export const AIR_COVER: Adjust = {
  kind: "adjust",
  stat: "battle-power",
  by: 1,
  at: { is: "same-planet", all: ["planet", "site"] },
  per: { cards: ownHere("starship") },
  while: [IN_CONTROL],
};

export const STOPS_KESSEL_RUN: Action = {
  ...asSoonAs([IN_CONTROL], lose({ all: ["kessel run"] })),
  for: "dark",
  limit: "each-time",
};

export const CAMP_RATE = flag(ownHere("jawa"), "deploys-for-one");

/** A war room weakens the other side's rank and file, but helps them when they attack it. */
export function warRoom(side: Card["side"], troopers: string[], ship: string): Effect[] {
  const weakens = (cards: Selector, forfeit: number): Effect =>
    forSide(side, modify({ ...cards, at: {} }, { forfeit }, IN_CONTROL, some(ownHere("leader"))));
  return [
    weakens({ all: troopers }, -1),
    weakens({ all: [ship], none: ["squadron"] }, -1),
    weakens({ all: [ship, "squadron"] }, -3),
    {
      kind: "action",
      for: side === "light" ? "dark" : "light",
      mandatory: true,
      when: ["own-battle"],
      where: HERE,
      do: [{ op: "add-draws", by: 1 }],
    },
  ];
}

export const DEJARIK_RULES: Action = {
  kind: "action",
  when: ["any-time"],
  limit: "each-time",
  while: [IN_CONTROL, { during: "no-battle" }],
  target: ownHere("dejarik"),
  do: [{ op: "return-to-hand" }],
};

export function hold(side: Side): Partial<Card> {
  return {
    inside: own("sandcrawler"),
    effects: [forSide(side, modify({ all: ["jawa"], at: HERE }, { forfeit: 2 }))],
  };
}
