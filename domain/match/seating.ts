import { omit, pick } from "es-toolkit";
import type { Game } from "../engine/game.ts";
import type { Json } from "../engine/json.ts";
import { isEachSeatOnce, type Seat } from "../engine/seats.ts";
import type { Clock, CommandOf } from "./commands.ts";
import type { Draft } from "./draft.ts";
import { seedHashOf } from "./fairness.ts";
import { type CommandRules, type EventRules, toEveryone, toItsSeat, type Verdict } from "./feature.ts";
import { MATCH_LIMITS } from "./limits.ts";
import { BOT, type Match, occupantOf, type RulesPin, seatingPlan, seatOf, withOccupant } from "./match.ts";
import { listed } from "./phrases.ts";
import { OUT_OF_ORDER, refusal } from "./refusal.ts";
import { settle } from "./settle.ts";

export const CREATOR: Seat = 0;

export type SeatingEvent =
  | (RulesPin & {
      type: "match.created";
      seats: number;
      options: Json;
      clock: Clock | null;
      visibility: Match["visibility"];
      rated?: false;
      tournament?: Match["tournament"];
      seedHash: string;
    })
  | { type: "match.joined"; seat: Seat; player: string; deck?: Json; wants?: Seat }
  | { type: "match.left"; seat: Seat; player: string }
  | { type: "match.entropy-added"; seat: Seat; entropy: string }
  /** For each seat, the place of its occupant in the order of arrival. */
  | { type: "match.seated"; arrivals: readonly number[] }
  | { type: "match.started"; teams?: Match["teams"] };

export const seatingCommands: CommandRules<"create" | "join" | "seat-bot" | "add-entropy" | "cancel"> = {
  create: {
    deed: "created the match",
    by: "anyone",
    decide(draft, command, player) {
      const { tournament } = command;
      const refused = seatsRefusal(draft.game, command.seats);
      if (refused) return refused;
      draft.emit({
        type: "match.created",
        ...pick(command, ["game", "rules", "seats", "options", "clock", "visibility", "rated", "cardSet"]),
        seedHash: seedHashOf(draft.match.seed),
        tournament: tournament && omit(tournament, ["entrants"]),
      });
      if (tournament) return seatEntrants(draft, tournament.entrants);
      return takeSeat(draft, player, command);
    },
  },
  join: {
    deed: "joined",
    by: "anyone",
    decide(draft, command, player) {
      if (seatOf(draft.match, player) !== undefined) {
        return refusal("already-seated", "You already have a seat in this match.");
      }
      if (draft.match.status !== "open") return refusal("match-full", "This match is full and has started.");
      return tooManyCommits(draft) ?? takeSeat(draft, player, command);
    },
  },
  "seat-bot": {
    deed: "seated a bot",
    by: "creator",
    when: "open",
    decide: (draft, command) => takeSeat(draft, BOT, command),
  },
  "add-entropy": {
    deed: "added entropy",
    by: "seat",
    when: "open",
    decide: (draft, { entropy }, seat) =>
      tooManyCommits(draft) ?? draft.emit({ type: "match.entropy-added", seat, entropy }),
  },
  cancel: {
    deed: "cancelled the match",
    by: "creator",
    when: "open",
    decide: (draft, _, seat) => leave(draft, seat),
  },
};

// Seats shift until the start, so a sentence that named one before it could name the wrong player.
export const seatingEvents: EventRules<SeatingEvent> = {
  "match.created": {
    evolve: (match, { game, rules, cardSet, seats, options, clock, visibility, rated, tournament }) => ({
      game,
      rules,
      cardSet,
      size: seats,
      options,
      clock,
      visibility,
      isUnrated: rated === false || undefined,
      tournament,
      createdAt: match.at,
    }),
    reveal: toEveryone,
  },
  "match.joined": {
    evolve: (match, { player, deck, wants }) => ({
      seats: [...match.seats, { player, deck, wants, actedAt: match.version }],
    }),
    reveal: ({ seat, player, deck }, _, game) => ({
      seat,
      player,
      deck: deck === undefined ? undefined : game?.decks?.describe(deck),
    }),
  },
  "match.left": {
    evolve: (match, { seat, player }) => ({
      seats: match.seats.toSpliced(seat, 1),
      departed: [...new Set([...(match.departed ?? []), player])],
    }),
    reveal: toEveryone,
  },
  "match.entropy-added": {
    evolve: (match, { seat, entropy }) => withOccupant(match, seat, { entropy }),
    reveal: toItsSeat,
  },
  "match.seated": {
    evolve: (match, { arrivals }) => ({
      seats: arrivals.map((arrival) => occupantOf(match, arrival)),
    }),
    reveal: toEveryone,
  },
  "match.started": {
    evolve: (match, { teams }) => ({
      status: "active",
      teams,
      yetToMove: match.hasStrictRating && [...match.seats.keys()],
    }),
    reveal: toEveryone,
    describe: () => "The match started.",
  },
};

export function seatsRefusal({ title, seats: { min, max } }: Game, seats: number): Verdict {
  if (seats >= min && seats <= max) return undefined;
  const range = min === max ? `${min}` : `${min} to ${max}`;
  return refusal("invalid-setup", `${title} is for ${range} players, so "seats" cannot be ${seats}.`);
}

export function noSuchSeat(seats: number, seat: Seat | undefined): Verdict {
  return seat !== undefined && seat >= seats
    ? refusal("invalid-setup", `This match has seats 0 to ${seats - 1}.`)
    : undefined;
}

function takeSeat(
  draft: Draft,
  player: string,
  { deck, entropy, seat: wants }: { deck?: Json; entropy?: string; seat?: Seat },
): Verdict {
  const { size, seats } = draft.match;
  const unknown = noSuchSeat(size, wants);
  if (unknown) return unknown;
  if (wants !== undefined && seatingPlan(draft.match).includes(wants)) {
    const free = [...Array(size).keys()].filter((seat) => !seatingPlan(draft.match).includes(seat));
    return refusal("seat-taken", `Someone else has seat ${wants}. Still free: ${listed(free.map(String))}.`);
  }
  const seat = seats.length;
  draft.emit({ type: "match.joined", seat, player, deck, wants });
  if (entropy !== undefined) draft.emit({ type: "match.entropy-added", seat, entropy });
  return draft.match.seats.length < size ? undefined : start(draft);
}

/** All at once, so that a tournament's match is never open, and nobody can cancel it or take a seat. */
function seatEntrants(
  draft: Draft,
  entrants: NonNullable<CommandOf<"create">["tournament"]>["entrants"],
): Verdict {
  const players = new Set(entrants.map(({ player }) => player).filter((player) => player !== BOT));
  if (draft.format < 2 || entrants.length !== draft.match.size || players.size !== entrants.length)
    return OUT_OF_ORDER;
  for (const entrant of entrants) takeSeat(draft, entrant.player, entrant);
  return undefined;
}

function start(draft: Draft): undefined {
  const plan = seatingPlan(draft.match);
  if (plan.some((seat, arrival) => seat !== arrival)) {
    draft.emit({ type: "match.seated", arrivals: plan.map((_, seat) => plan.indexOf(seat)) });
  }
  const { size, options } = draft.match;
  const teams = draft.game.teams?.({ seats: size, options });
  if (teams && !isEachSeatOnce(teams.flat(), size))
    throw new Error("The game's teams do not hold each seat once.");
  draft.emit({ type: "match.started", teams });
  draft.play(draft.game.start(draft.table, draft.random));
  settle(draft);
}

/** Those who joined later move up a seat. If the creator leaves, the match is off. */
export function leave(draft: Draft, seat: Seat): undefined {
  if (seat === CREATOR) draft.emit({ type: "match.abandoned", reason: "cancelled" });
  else draft.emit({ type: "match.left", seat, player: occupantOf(draft.match, seat).player });
}

function tooManyCommits({ match }: Draft): Verdict {
  if (match.version <= MATCH_LIMITS.commitsWhileOpen) return undefined;
  return refusal(
    "match-limit",
    `This match has changed ${MATCH_LIMITS.commitsWhileOpen} times without starting. Cancel it and create another.`,
  );
}
