import type { Card } from "../format.ts";
import type { CardPile, Count, Party, Value } from "../selection.ts";
import type { Clause } from "./english.ts";
import type { Lexicon } from "./lexicon.ts";

/** What the text calls something that the data has named. */
export interface Referent {
  readonly text: string;
  readonly isPlace?: boolean;
  readonly isPlural?: boolean;
  readonly isDraw?: boolean;
  /** For a fact, or a number that only says yes or no: what it means that it is so, and that it is not. */
  readonly truth?: readonly [Clause, Clause];
}

/** What a piece of text is written within. */
export interface Scope {
  readonly lexicon: Lexicon;
  /** An option's label is written without its card. */
  readonly card?: Card;
  readonly names: ReadonlyMap<string, Referent>;
  /** What an action would cancel, the total that its bonus would sway, and the interrupt that it would spend. */
  readonly occasion?: Readonly<Partial<Record<"answered" | "swayed" | "spent", string>>>;
  /** What the action's conditions say that there is none of. */
  readonly absent?: readonly Count[];
  /** The two numbers that the enclosing `if` has compared. */
  readonly compared?: readonly Value[];
}

const PILES: Record<CardPile, string> = {
  reserve: "Reserve Deck",
  force: "Force Pile",
  used: "Used Pile",
  lost: "Lost Pile",
  hand: "hand",
};

export const PLAYERS: Record<Party, string> = { own: "you", opponent: "your opponent" };

export function possessive(party: Party): string {
  return party === "own" ? "your" : "your opponent's";
}

export function pilePhrase(owner: string, pile: CardPile): string {
  return `${owner} ${PILES[pile]}`;
}

/** A name as it stands. A single letter stands for itself. */
export function namePhrase(name: string): string {
  return name === "subject" ? "that card" : name.length === 1 ? name.toUpperCase() : `the ${name}`;
}

export function referentOf({ names }: Scope, name: string): Referent {
  return names.get(name) ?? { text: namePhrase(name) };
}

export function naming(scope: Scope, names: Iterable<readonly [string, Referent]>): Scope {
  return { ...scope, names: new Map([...scope.names, ...names]) };
}
