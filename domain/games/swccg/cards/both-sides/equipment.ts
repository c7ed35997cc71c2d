import type { Action } from "../effects.ts";
import type { Card } from "../format.ts";
import type { Condition, Selector } from "../selection.ts";
import {
  asSoonAs,
  CHARACTERS,
  compare,
  drawing,
  hereIs,
  lose,
  modify,
  opposing,
  own,
  PRESENT,
  presentHere,
  SELF,
  SITE,
  some,
  statOf,
  TARGET,
  when,
} from "../shorthand.ts";

export function rifleOf(...owners: string[]): Pick<Card, "attach" | "effects" | "fire"> {
  return {
    attach: [{ to: { ...own("character"), none: ["droid"] } }],
    effects: [modify(SELF, { "deploy-cost": -2 }, some({ is: "host", any: owners }))],
    fire: {
      cost: 1,
      draws: 1,
      at: CHARACTERS,
      add: [
        { by: -1, against: { all: ["character"] } },
        { by: 2, against: { all: ["creature"] } },
      ],
    },
  };
}

/** A site's link is out of reach from inside a hull. */
export const AT_A_SCOMP_LINK: Condition = {
  either: [
    { cards: { is: "self", at: { all: ["scomp link"] }, state: ["present"] } },
    { cards: { is: "carrier", all: ["scomp link"] } },
  ],
};

export function caller(ally: string): Partial<Card> {
  return {
    subtype: "character",
    attach: [{ to: { side: "own", any: [ally, "jawa"] } }],
    effects: [
      {
        kind: "action",
        name: "call a droid away",
        when: ["own-control"],
        target: { ...opposing("droid"), at: SITE, carrying: { all: ["restraining bolt"] } },
        do: [
          // The bolt goes first, or it would change sides with the droid.
          { op: "return-to-hand", of: { is: "aboard", from: "target", all: ["restraining bolt"] } },
          { op: "steal" },
        ],
      },
    ],
  };
}

export const SUCTION_TUBE: Partial<Card> = {
  subtype: "vehicle",
  attach: [{ to: own("vehicle", "sandcrawler") }],
  effects: [
    {
      kind: "action",
      name: "try to suck up",
      when: ["own-control"],
      target: presentHere({ all: ["character"] }),
      do: drawing(">", statOf("ability"), {
        op: "choose",
        options: [
          { label: "Send them to the Used Pile", do: [{ op: "lose-card", to: "used" }] },
          {
            label: "Take them inside",
            while: [{ some: { locations: { is: "inside" } } }, some({ ...TARGET, state: ["mobile"] })],
            do: [
              { op: "pick", as: "site", from: { locations: { is: "inside" } } },
              { op: "transport", to: "site" },
            ],
          },
        ],
      }),
    },
  ],
};

export function seeker(prey: Selector, ...conditions: Condition[]): Partial<Card> {
  return {
    deploy: 1,
    attach: [{ to: { all: ["site"] } }],
    deployIf: [hereIs({ unoccupiedBy: "own" }), hereIs({ unoccupiedBy: "opponent" })],
    effects: [
      {
        ...asSoonAs([PRESENT, ...conditions], { op: "lose-card", outright: true }, lose(SELF)),
        target: presentHere(prey),
      },
    ],
  };
}

export function weak(...any: string[]): Selector {
  return { all: ["character"], any, maxAbility: 2 };
}

export const TIMER_MINE: Partial<Card> = {
  attach: [{ to: { all: ["site"], at: { holds: own("mining droid") } } }],
  effects: [
    {
      kind: "action",
      mandatory: true,
      when: ["own-turn-start"],
      do: [
        { op: "draw-destiny", as: "draw" },
        {
          op: "pick",
          as: "casualties",
          who: "opponent",
          from: { cards: { ...presentHere(opposing("character")), inactive: true } },
          count: "draw",
        },
        lose({ named: "casualties" }),
        lose(SELF),
      ],
    },
  ],
};

export const IONIZES: Action = {
  kind: "action",
  when: ["shot"],
  while: [compare("total", ">", statOf("defense"))],
  do: [
    { op: "afflict", what: "ionized" },
    // The ships in its cargo bay keep theirs.
    {
      op: "each",
      as: "gun",
      of: { is: "aboard", from: "target", all: ["starship weapon"] },
      do: [when(some({ ...TARGET, is: "host", from: "gun" }), lose({ named: "gun" }))],
    },
  ],
};
