import type { Decision } from "../engine/decision.ts";
import type { PlatformCrypto } from "../engine/digest.ts";
import type { Game, GameEvent } from "../engine/game.ts";
import { canonicalJson } from "../engine/json.ts";
import { required } from "../engine/outcome.ts";
import type { CountedRandom } from "../engine/random.ts";
import type { Actor, Command } from "./commands.ts";
import { CORRECTIONS } from "./commit.ts";
import { decisionsAt } from "./decisions.ts";
import { isMatchEvent, type LoggedEvent, type MatchEvent } from "./events.ts";
import { randomOf } from "./fairness.ts";
import { eventRule } from "./features.ts";
import { beginCommit, evolveTables } from "./fold.ts";
import type { Match, MatchState } from "./match.ts";
import type { Steps } from "./steps.ts";

export type StepSource = Pick<Steps, "next" | "taken">;

interface Occasion {
  readonly format: number;
  readonly at: number;
  readonly by: Actor;
  readonly command: Command;
  readonly steps: StepSource;
  readonly crypto?: PlatformCrypto;
}

/** A commit in the making. Each event is folded as it is added, so one that cannot be is never stored. */
export class Draft {
  readonly events: LoggedEvent[] = [];
  /** Of the events so far, as JSON. */
  characters = 0;
  readonly before: MatchState;
  readonly format: number;
  readonly by: Actor;
  readonly steps: StepSource;
  readonly #game: Game | undefined;
  readonly #crypto: PlatformCrypto | undefined;
  #state: MatchState;
  #random: CountedRandom | undefined;

  constructor(game: Game | undefined, before: MatchState, occasion: Occasion) {
    const { format, at, by, command, steps, crypto } = occasion;
    this.#game = game;
    this.#crypto = crypto;
    this.before = before;
    this.format = format;
    this.by = by;
    this.steps = steps;
    const { table, tableBefore, broken } = before;
    const match = { ...before.match, ...beginCommit(before.match, format, at, by, command) };
    this.#state = { match, table, tableBefore, broken };
  }

  has(correction: keyof typeof CORRECTIONS): boolean {
    return this.format >= CORRECTIONS[correction];
  }

  get game(): Game {
    return required(this.#game, "game");
  }

  /** After the events so far. */
  get state(): MatchState {
    return this.#state;
  }

  get match(): Match {
    return this.#state.match;
  }

  get table(): unknown {
    return this.#state.table;
  }

  /** Made at first use, by which time the last joiner's entropy is in. */
  get random(): CountedRandom {
    return (this.#random ??= randomOf(this.match, this.#crypto));
  }

  get drawn(): number {
    return this.#random?.drawn() ?? this.match.drawn;
  }

  get decisions(): readonly Decision[] {
    return decisionsAt(this.game, this.table);
  }

  emit(event: MatchEvent): undefined {
    this.#add(event);
  }

  play(events: readonly GameEvent[]): void {
    for (const event of events) {
      if (isMatchEvent(event)) throw new Error(`A game may not emit ${event.type}.`);
      this.#add(event);
    }
  }

  #add(event: LoggedEvent): void {
    const text = canonicalJson(event);
    this.characters += text.length;
    // As the log will give it back, so that a warm state and a reloaded one agree even in the order of their keys.
    const stored = JSON.parse(text) as LoggedEvent;
    const { match: before, broken } = this.#state;
    const match = isMatchEvent(stored)
      ? { ...before, ...eventRule(stored).evolve?.(before, stored) }
      : before;
    this.#state = broken
      ? { match, broken }
      : { match, ...evolveTables(this.#game, match, this.#state, stored) };
    this.events.push(stored);
  }
}
