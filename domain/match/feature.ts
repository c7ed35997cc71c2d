import type { Game } from "../engine/game.ts";
import type { Seat, Viewer } from "../engine/seats.ts";
import type { Command, CommandOf } from "./commands.ts";
import type { Draft } from "./draft.ts";
import type { Match } from "./match.ts";
import type { Voice } from "./narration.ts";
import type { Refusal } from "./refusal.ts";

// The shape of a feature's rows. `features.ts` gathers them into one table of commands and one of events.

/** Nothing if the command was taken, and its events are in the draft. */
export type Verdict = Refusal | undefined;

export type CommandRule<Given> = {
  /** Follows the name of whoever gave the command, in a transcript. */
  readonly deed: string;
  /** The first commit format that has the command. */
  readonly since?: number;
  /** It is no move, and each seat has a limited number of those. */
  readonly isChore?: true;
  /** It runs none of the game's code, so a broken match takes it. */
  readonly needsNoGame?: true;
} & (
  | {
      readonly by: "seat" | "creator";
      /** Unless this is set, only while the match is being played. */
      readonly when?: "open" | "always";
      decide(draft: Draft, command: Given, seat: Seat): Verdict;
    }
  | { readonly by: "anyone"; decide(draft: Draft, command: Given, player: string): Verdict }
  | { readonly by: "clock" | "operator" | "organiser"; decide(draft: Draft, command: Given): Verdict }
);

export type CommandRules<Type extends Command["type"]> = {
  readonly [Each in Type]: CommandRule<CommandOf<Each>>;
};

export interface EventRule<Event> {
  /** The fields that the event changes. The match's `version` and `at` are already those of its commit. */
  evolve?(match: Match, event: Event): Partial<Match>;
  /** The fields that the viewer may see, or undefined if they do not learn of the event at all. */
  reveal(event: Event, viewer: Exclude<Viewer, "open">, game: Game | undefined): object | undefined;
  /** Called only for viewers who see the event, and may use only the fields that they see. */
  describe?(event: Event, voice: Voice): string | undefined;
}

export type EventRules<Event extends { type: string }> = {
  readonly [Each in Event as Each["type"]]: EventRule<Each>;
};

export const toEveryone = (event: object): object => event;

/** Others learn only whose it was. */
export function toItsSeat(event: { seat: Seat }, viewer: Viewer): object {
  return event.seat === viewer ? event : { seat: event.seat };
}

/** Others do not learn that it happened. */
export function onlyToItsSeat(event: { seat: Seat }, viewer: Viewer): object | undefined {
  return event.seat === viewer ? event : undefined;
}
