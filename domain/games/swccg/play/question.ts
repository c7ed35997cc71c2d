import { range } from "es-toolkit";
import type { JsonObject } from "../../../engine/json.ts";
import type { Seat } from "../../../engine/seats.ts";
import { NOWHERE, type Piece, type Position } from "../table/state.ts";
import type { StepName, StepOf } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import type { Play } from "./play.ts";

/** Carries a step out. The step has already left the stack, so one that is not over puts itself back. */
export type Act = (play: Play) => void;

/** An option together with what it does, so that whatever is offered is legal by construction. */
export interface Choice {
  readonly id: string;
  readonly label: string;
  readonly data?: JsonObject;
  readonly act: Act;
}

export const STOPS = {
  phase: "A phase of your turn in which only a card from your hand could act.",
  control: "Your opponent's control phase.",
  deployment: "Your opponent has deployed a character or starship.",
  drain: "A Force drain has started.",
  battle: "A battle has started.",
  weapons: "The weapons step of a battle.",
  destiny: "Destiny has been drawn.",
  loss: "You are about to lose Force.",
  interrupt: "Your opponent has played an interrupt.",
  other: "Anything else that a card can answer, such as a hit, a react or an Effect.",
} as const;

export const QUESTION_KINDS = [
  "start",
  "contest",
  "activate",
  "control",
  "deploy",
  "battle",
  "move",
  "draw",
  "place",
  "transfer",
  "route",
  "crew",
  "transit",
  "docked",
  "riders",
  "respond",
  "weapons",
  "aim",
  "target",
  "battle-destiny",
  "lose-force",
  "damage",
  "search",
  "recycle",
  "shuffle",
  "reduce",
  "flee",
  "relocate",
  "choose",
  "pick",
] as const;

export interface Question {
  readonly seat: Seat;
  readonly kind: (typeof QUESTION_KINDS)[number];
  readonly prompt: string;
  readonly choices: readonly Choice[];
  /** The id of the default; without it, the first choice. */
  readonly fallback?: string;
  /**
   * A lone choice is normally taken unasked. When hidden cards are the reason that it is alone, that
   * would give them away, so it is put to the player (7.4). Version 1 does that only if they have set this stop.
   */
  readonly ifAlone?: "ask" | keyof typeof STOPS;
  /** The player has said that they will pass, so they are asked only if they have set this stop. */
  readonly stop?: keyof typeof STOPS;
}

/** Reads the table and says what a step comes to: an act, or questions. It changes nothing. */
export type Procedure<Name extends StepName> = (
  table: Table,
  step: StepOf<Name>,
) => Act | Question | Question[];
export type Procedures<Names extends StepName> = { readonly [Name in Names]: Procedure<Name> };

export const nothing: Act = () => undefined;
export const CANCEL: Choice = { id: "cancel", label: "Cancel", act: nothing };

export function price(cost: number): string {
  return cost === 0 ? "free" : `${cost} Force`;
}

/** 1 to `most`. Amounts are offered in this order, so that an option's number in a mail is its amount. */
export function upTo(most: number): number[] {
  return range(1, most + 1);
}

/** The same choices, with something done before each. */
export function firstDoing(choices: readonly Choice[], first: Act): Choice[] {
  return choices.map((choice) => ({
    ...choice,
    act(play) {
      first(play);
      choice.act(play);
    },
  }));
}

/** "their Stormtrooper #2 at Tatooine: Cantina", or a location's name. */
export function whereabouts(table: Table, { ref, at, owner }: Piece, seat: Seat): string {
  if (ref === at) return table.name(ref);
  return `${owner === seat ? "your" : "their"} ${table.name(ref)}${at === NOWHERE ? "" : ` at ${table.name(at)}`}`;
}

/** A place has the same id and label whether a card deploys or moves there. */
export function destination(table: Table, { at, holder, role }: Position, cost: number): Omit<Choice, "act"> {
  const data = { action: "place", at, holder, role, cost };
  const named = (id: string, words: string): Omit<Choice, "act"> => ({
    id,
    label: `${words} (${price(cost)})`,
    data,
  });
  if (at === NOWHERE) return named("to:table", "To your side of the table");
  if (holder === undefined) return named(`to:${at}`, `To ${table.name(at)}`);
  const host = holder === at ? table.name(at) : `${table.name(holder)} at ${table.name(at)}`;
  return role ? named(`${role}:${holder}`, `As ${role} of ${host}`) : named(`on:${holder}`, `On ${host}`);
}
