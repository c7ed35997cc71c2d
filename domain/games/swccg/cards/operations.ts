import type { CardStat, StandingEffect } from "./effects.ts";
import type { CardPile, Condition, Count, Party, Place, Selector, Sway, Traits, Value } from "./selection.ts";

// What an action can do.

/** The cards that an operation works on. Without `of`, that is the action's target. */
interface OnCards {
  readonly of?: Selector;
}

export interface Branch {
  /** Without it, the option is described by what it does. */
  readonly label?: string;
  readonly while?: readonly Condition[];
  readonly do: readonly Operation[];
}

export const PICKINGS = ["top", "random", "all", "duplicates", "chosen", "subject"] as const;
export const DURATIONS = ["battle", "turn", "next-turn"] as const;
export type Duration = (typeof DURATIONS)[number];

/** Sleep ends when the card that caused it leaves the table. The others last until they are cured. */
export const AFFLICTIONS = ["asleep", "ionized", "off"] as const;
export type Affliction = (typeof AFFLICTIONS)[number];

/** The few cards that are no sequence of operations. A fan's set cannot name them. */
export const SET_PIECES = ["attack-run", "primary-ignition", "rearrange-sites"] as const;

type CardOperation = OnCards &
  (
    | { readonly op: "boost"; readonly stat: CardStat; readonly by: number }
    | { readonly op: "bar" | "return-to-hand" | "exclude" | "bench" | "hit" | "restore" | "forfeit" }
    | { readonly op: "go-undercover" | "break-cover" | "disarm" | "drive-off" | "move-away" }
    | { readonly op: "afflict" | "cure"; readonly what: Affliction }
    /** `stack` is this card's. No card can step in before a loss that is `outright`. */
    | { readonly op: "lose-card"; readonly to?: "used" | "out" | "stack"; readonly outright?: boolean }
    /** Without `thief`, that is this card or its host. */
    | { readonly op: "steal"; readonly by?: Party; readonly thief?: string; readonly toHand?: boolean }
    | { readonly op: "capture"; readonly by?: Party }
    | { readonly op: "release"; readonly to?: string }
    | { readonly op: "transport"; readonly to: string; readonly regular?: boolean }
    /** Puts cards aboard or on another. `way` counts the card's attachments from 0. */
    | { readonly op: "attach"; readonly to: Selector; readonly way?: number }
    | { readonly op: "fire-together"; readonly of: Selector }
  );

type PileOperation =
  /** The amount may also be `destiny`, to draw for it. */
  | {
      readonly op: "retrieve";
      readonly who?: Party;
      readonly amount: Value;
      readonly cards?: Traits;
      readonly mandatory?: boolean;
    }
  | { readonly op: "deploy-from-reserve"; readonly cards: Traits; readonly here?: boolean }
  | {
      readonly op: "deploy-from";
      readonly pile: "hand" | "stack";
      readonly cards: Traits;
      readonly free?: boolean;
    }
  /** An action with this operation is taken from the hand, and is the only way to deploy its card. */
  | { readonly op: "deploy-this"; readonly here?: boolean }
  | { readonly op: "deploy-revealed"; readonly amount: Value }
  /** Without `whose`, these two mean the pile that the interrupt just shuffled. */
  | { readonly op: "peek"; readonly whose?: Party; readonly amount: Value }
  | { readonly op: "shuffle"; readonly whose?: Party; readonly pile?: CardPile }
  | { readonly op: "look"; readonly whose: Party; readonly pile: CardPile }
  /** Shows the top of your Reserve Deck, and names 1 if it fits and 0 if not. */
  | { readonly op: "reveal"; readonly cards: Traits; readonly as: string }
  | { readonly op: "shuffle-a-pile" | "recycle-hand" | "guess-card" | "ask-about-hand" | "insert" | "revive" }
  | {
      readonly op: "move-cards";
      readonly whose: Party;
      readonly from: CardPile | "stack";
      readonly to: CardPile | "stack" | "out";
      /** The card whose stack is meant, if not this one. */
      readonly on?: Selector;
      /** Whose pile they go to, if not their owner's. */
      readonly into?: Party;
      readonly which: (typeof PICKINGS)[number];
      readonly amount?: Value;
      readonly cards?: Traits;
      readonly destiny?: Value;
      readonly optional?: boolean;
      /** A card that goes from the Reserve Deck to the Force Pile does not count as activated. */
      readonly notActivated?: boolean;
      /** Names how many were moved. */
      readonly as?: string;
    };

/** These change something that is under way: a battle, a drain, a draw, a shot, a loss or an interrupt. */
type ResponseOperation =
  | { readonly op: "add-draws" | "add-to-drain" | "add-to-destiny" | "add-to-shot"; readonly by: number }
  | { readonly op: "multiply-damage"; readonly by: Value; readonly onlyOpponents?: boolean }
  | { readonly op: "set-battle-destiny"; readonly whose: Party; readonly to: Value }
  | { readonly op: "close-battle"; readonly to: Traits }
  | {
      readonly op:
        "cancel" | "redraw" | "reduce-loss" | "cancel-damage" | "cancel-battle" | "retarget" | "grab";
    }
  /** The card that is about to be lost stays. The operations that follow say what becomes of it. */
  | { readonly op: "instead" }
  | { readonly op: "raise-loss"; readonly by: Value }
  | { readonly op: "sway"; readonly how: Sway; readonly by: Value }
  /** The interrupt's selectors can leave these cards out, as `overlooked`. */
  | { readonly op: "overlook"; readonly of: Selector }
  | { readonly op: "spend-interrupt"; readonly to: "used" | "lost" };

type FlowOperation =
  | {
      readonly op: "draw-destiny";
      readonly as: string;
      readonly who?: Party;
      readonly count?: Value;
      /** Names how many of the draws equal this, and not their total. */
      readonly matching?: Value;
      readonly ifFailed?: number;
      /** The card whose numbers the draw is compared with, so that it can be helped after the draw. */
      readonly against?: Selector;
    }
  | { readonly op: "let"; readonly as: string; readonly value: Value }
  | { readonly op: "number"; readonly as: string; readonly least: number; readonly most: Value }
  | {
      readonly op: "pick";
      readonly as: string;
      readonly from: Count;
      /** What must hold with a card under that name. */
      readonly while?: readonly Condition[];
      readonly who?: Party;
      readonly upTo?: Value;
      /** How many must be picked before the player may stop. */
      readonly atLeast?: number;
      /** So many, or all if there are fewer. */
      readonly count?: Value;
    }
  /** Gives this card a name for as long as it stays, or for the game. With neither `of` nor `value`, it is a fact. */
  | {
      readonly op: "remember";
      readonly as: string;
      readonly of?: Count;
      readonly value?: Value;
      readonly forGame?: boolean;
    }
  | {
      readonly op: "if";
      readonly while: readonly Condition[];
      readonly then: readonly Operation[];
      readonly else?: readonly Operation[];
    }
  | { readonly op: "choose"; readonly who?: Party; readonly options: readonly Branch[] }
  | { readonly op: "each"; readonly as: string; readonly of: Selector; readonly do: readonly Operation[] }
  | { readonly op: "lasting"; readonly until: Duration; readonly effect: StandingEffect }
  | { readonly op: "note"; readonly text: string }
  | { readonly op: "await-responses" };

/** One thing that an action does. */
export type Operation =
  | CardOperation
  | PileOperation
  | ResponseOperation
  | FlowOperation
  | { readonly op: "test-ability" | "react" }
  /** `seekers` is the defense value at which a seeker can be its target. */
  | { readonly op: "fire"; readonly adding?: number; readonly seekers?: number }
  | { readonly op: "relocate"; readonly to: Place; readonly walks?: boolean }
  | { readonly op: "lose-force"; readonly who: Party; readonly amount: Value; readonly per?: Count }
  | { readonly op: "borrow"; readonly amount: Value }
  | { readonly op: "start-battle"; readonly among: readonly Selector[]; readonly draws?: number }
  | { readonly op: "procedure"; readonly name: (typeof SET_PIECES)[number] };
