import type { ZodType } from "zod";
import type { Json, JsonObject } from "./json.ts";
import type { Seat } from "./seats.ts";

/** What a match allows of any game's decisions. `turnpost check` holds a game to them beforehand. */
export const DECISION_LIMITS = {
  /** A game that lists more breaks its match. It should take a typed move instead. */
  optionsPerDecision: 2000,
  typedLines: 500,
  typedCharacters: 20_000,
  /** Of a typed move's value, as JSON. */
  inputCharacters: 8000,
} as const;

export interface Option {
  /** Unique in its decision, at most 64 of `a-z 0-9 : _ -`. It goes into the log. */
  readonly id: string;
  /** For people: a short sentence, unique in its decision whatever the case. */
  readonly label: string;
  /** For programs. */
  readonly data: JsonObject;
}

/** A question to one seat. It stays the same decision while its kind, options and schema stay the same. */
export interface Decision {
  readonly seat: Seat;
  readonly kind: string;
  readonly prompt: string;
  readonly options: readonly Option[];
  /** The option that a timeout takes. Taking defaults for ever must end the game. */
  readonly default: string;
  /**
   * Set when the default is all that the player can do or has asked to do, for reasons that others cannot see.
   * It is then taken without asking, unless the player has set the stop named here.
   */
  readonly skipUnlessStop?: string;
  /** Lets the seat type a move, which `Game.typed` reads. The options still hold the default. */
  readonly input?: {
    /** What to type, with an example. */
    readonly hint: string;
    /** Of the value that the log keeps. Each string in it needs an enum or a pattern, since the log cannot be erased. */
    readonly schema: ZodType;
  };
  /**
   * Set on all the decisions of a simultaneous phase, or on none. The match keeps each answer secret, lets its
   * seat change it, and gives them all to `Game.resolve` when the last has come.
   */
  readonly sealed?: boolean;
  /** It interrupts a turn, as a response or a payment does. A plain answer by mail then gets no acknowledgement. */
  readonly isAside?: boolean;
  /** Helps to read steps that a player has written ahead in plain words. */
  readonly planning?: {
    /** The question comes again until something is paid, so "1, 6, 10" picks those options one after another. */
    readonly takesSeveral?: boolean;
    /** Labels of options that there is no more need for, such as "End control phase" in a later phase. Such a step is passed over. */
    readonly done?: readonly string[];
    /** A step that fits no option and starts with one of these words belongs further on, so `option` (an id) is taken first. */
    readonly leave?: { readonly option: string; readonly before: readonly string[] };
  };
}

/** Always legal for the seat's open decision: the match has checked. */
export interface Answer<Input = Json> {
  readonly seat: Seat;
  readonly kind: string;
  /** For a typed move, the id is `input` and the label is the move as `typed.write` gives it. */
  readonly option: Option;
  /** What `typed.read` made of a typed move. Absent if a listed option was chosen. */
  readonly input?: Input;
}

/** An answer as the log keeps it. */
export interface Move {
  readonly option: string;
  readonly input?: Json;
}
