import type { Game } from "../engine/game.ts";
import { required } from "../engine/outcome.ts";
import type { Actor, Command } from "./commands.ts";
import { type Commit, CORRECTIONS, NO_HASH } from "./commit.ts";
import { isMatchEvent, type LoggedEvent } from "./events.ts";
import { commandRule, eventRule } from "./features.ts";
import { type Match, type MatchState, occupantOf, seatOf, withOccupant } from "./match.ts";

type Tables = Pick<MatchState, "table" | "tableBefore">;

/** A match at version 0. Its first commit replaces all but the id and the seed. */
export function unborn(id: string, seed: string): MatchState {
  return {
    match: {
      id,
      seed,
      version: 0,
      hash: NO_HASH,
      at: 0,
      drawn: 0,
      createdAt: 0,
      playedAt: 0,
      game: "",
      rules: 0,
      size: 0,
      options: null,
      clock: null,
      visibility: "private",
      status: "open",
      seats: [],
      open: [],
    },
  };
}

/** What a commit changes before its first event. */
export function beginCommit(
  before: Match,
  format: number,
  at: number,
  by: Actor,
  command: Command,
): Partial<Match> {
  const begun = { version: before.version + 1, at, playedAt: by.kind === "player" ? at : before.playedAt };
  if (before.version === 0 && format >= CORRECTIONS["ratings-are-strict"])
    return { ...begun, hasStrictRating: true };
  const seat = by.kind === "player" && commandRule(command).isChore ? seatOf(before, by.player) : undefined;
  if (seat === undefined) return begun;
  return { ...begun, ...withOccupant(before, seat, { chores: (occupantOf(before, seat).chores ?? 0) + 1 }) };
}

/** The game's side of an event. `match` has had the event already. Throws if the game does. */
export function evolveTables(
  game: Game | undefined,
  match: Match,
  before: Tables,
  event: LoggedEvent,
): Tables {
  const { table, tableBefore } = before;
  if (!isMatchEvent(event)) return { table: required(game, "game").evolve(table, event), tableBefore };
  if (event.type === "match.answered") return { table, tableBefore: match.undo && table };
  if (event.type === "match.taken-back") return { table: tableBefore };
  if (event.type !== "match.started") return { table, tableBefore: match.undo && tableBefore };
  const decks = match.seats.map(({ deck }) => deck ?? null);
  return { table: required(game, "game").initial({ seats: match.size, options: match.options, decks }) };
}

export interface HashedCommit {
  readonly commit: Commit;
  readonly hash: string;
}

/** Never throws for the game's sake: a game that is missing or throws leaves the state `broken`. */
export function applyCommits(
  game: Game | undefined,
  before: MatchState,
  commits: readonly HashedCommit[],
): MatchState {
  // Nobody else sees this copy until it is whole, so every change goes into the one.
  const match = { ...before.match };
  let { broken } = before;
  let tables: Tables = before;
  for (const { commit, hash } of commits) {
    const { format, version, at, by, command, events, drawn } = commit;
    if (version !== match.version + 1) throw new Error("The log has a gap.");
    Object.assign(match, beginCommit(match, format, Date.parse(at), by, command), { hash, drawn });
    for (const event of events) {
      if (isMatchEvent(event)) Object.assign(match, eventRule(event).evolve?.(match, event));
      try {
        if (!broken) tables = evolveTables(game, match, tables, event);
      } catch (cause) {
        broken = { cause };
      }
    }
  }
  return broken ? { match, broken } : { match, table: tables.table, tableBefore: tables.tableBefore };
}

export function applyCommit(
  game: Game | undefined,
  before: MatchState,
  commit: Commit,
  hash: string,
): MatchState {
  return applyCommits(game, before, [{ commit, hash }]);
}
