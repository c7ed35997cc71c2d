import type { Game } from "../engine/game.ts";
import type { Seat } from "../engine/seats.ts";
import type { Draft } from "./draft.ts";
import { type CommandRules, type EventRules, toEveryone } from "./feature.ts";
import { type MatchState, occupantOf, seatsInPlay, withOccupant } from "./match.ts";
import { rankedWith } from "./ranking.ts";
import { refusal } from "./refusal.ts";

export type DrawEvent =
  { type: "match.draw-wished"; seat: Seat; wished: boolean } | { type: "match.draw-agreed" };

export const drawCommands: CommandRules<"offer-draw" | "withdraw-draw"> = {
  "offer-draw": {
    deed: "offered a draw",
    by: "seat",
    since: 2,
    isChore: true,
    decide(draft, _, seat) {
      const { game } = draft;
      if (!game.allowsDraws) return refusal("no-draws", `${game.title} cannot end in a draw by agreement.`);
      if (!stillPlaying(draft).includes(seat)) {
        return refusal("no-draws", "You are out of this game, so a draw is for the others to agree.");
      }
      if (!occupantOf(draft.match, seat).wishesDraw)
        draft.emit({ type: "match.draw-wished", seat, wished: true });
      return drawIfAgreed(draft);
    },
  },
  "withdraw-draw": {
    deed: "withdrew the offer of a draw",
    by: "seat",
    since: 2,
    isChore: true,
    // The wish may have lapsed a moment ago, and then its player has what they want.
    decide: (draft, _, seat) =>
      occupantOf(draft.match, seat).wishesDraw &&
      draft.emit({ type: "match.draw-wished", seat, wished: false }),
  },
};

export const drawEvents: EventRules<DrawEvent> = {
  "match.draw-wished": {
    evolve: (match, { seat, wished }) => withOccupant(match, seat, { wishesDraw: wished || undefined }),
    reveal: toEveryone,
    describe: ({ seat, wished }, { who }) =>
      `${who(seat)} ${wished ? "offered" : "withdrew the offer of"} a draw.`,
  },
  "match.draw-agreed": {
    evolve: () => ({ isDrawAgreed: true }),
    reveal: toEveryone,
    describe: () => "Everyone who was still playing agreed to a draw.",
  },
};

/** Those who have yet to agree to a draw that someone wishes. */
export function awaitedForDraw(game: Game, { match, table }: MatchState): Seat[] {
  const playing = match.status === "active" ? stillPlaying({ game, table, match }) : [];
  const awaited = playing.filter((seat) => !occupantOf(match, seat).wishesDraw);
  return awaited.length < playing.length ? awaited : [];
}

export function stillPlaying({ game, table, match }: Pick<Draft, "game" | "table" | "match">): Seat[] {
  return seatsInPlay(match).filter((seat) => !game.isOut?.(table, seat));
}

/** Agreement can also come of the last player who did not wish it leaving. A bot never wishes it. */
export function drawIfAgreed(draft: Draft): undefined {
  const { match } = draft;
  if (match.status !== "active" || !match.seats.some(({ wishesDraw }) => wishesDraw)) return;
  const playing = stillPlaying(draft);
  if (playing.length === 0 || !playing.every((seat) => occupantOf(match, seat).wishesDraw)) return;
  draft.emit({ type: "match.draw-agreed" });
  draft.emit({ type: "match.finished", ranking: rankedWith(match, playing) });
}
