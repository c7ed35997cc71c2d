import { partition } from "es-toolkit";
import type { Seat } from "../../../engine/seats.ts";
import { UTINNI } from "../cards/pool.ts";
import type { Fate } from "../table/events.ts";
import { hasFlag } from "../table/flags.ts";
import { isOpenSite } from "../table/geography.ts";
import { bearerOf, isHeld, isUnit } from "../table/presence.ts";
import { soughtBy } from "../table/selectors.ts";
import { hasMark, type Piece, type Position, type Ref, SEATS } from "../table/state.ts";
import type { Trigger } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { happening } from "./happenings.ts";
import { ownSteps } from "./own-steps.ts";
import { Play } from "./play.ts";
import type { Procedures } from "./question.ts";

// How cards leave the table.

/** Rule 7.8: before a character, starship or vehicle is lost, a card may put something else in its place. */
export function loseCard(play: Play, ref: Ref, forfeitedFor?: number): void {
  const { table } = play;
  const piece = table.piece(ref);
  const window = isUnit(piece)
    ? happening(table, { on: "leaving", seat: piece.owner, at: piece.at, subjects: [ref] })
    : [];
  if (window.length === 0) removeCard(play, ref, "lost", { forfeitedFor });
  else play.setOff.push(...window, { do: "leave", ref, forfeitedFor });
}

interface Departure {
  readonly forfeitedFor?: number;
  /** The card that it is stacked on. */
  readonly on?: Ref;
  /** Who gets it, if not its owner. */
  readonly seat?: Seat;
  /** Nobody jumps clear. */
  readonly withAll?: boolean;
  /** It goes because its holder does. */
  readonly isDragged?: boolean;
}

/** Rule 9.6: where riders jump to from a beast that is lost, or from a pack that leaves the table in any way. */
export function landingOf(table: Table, piece: Piece, fate: Fate): Position | undefined {
  const { at, facts } = piece;
  if (facts.carries === undefined)
    return fate === "lost" && table.is(piece, "creature vehicle") && piece.holder === undefined
      ? { at }
      : undefined;
  const { holder, role } = bearerOf(table, piece);
  if (role !== undefined) return { at, holder, role: "passenger" };
  return isOpenSite(table.piece(at).facts) ? { at } : undefined;
}

/** Rule 5.5: what it carries is lost or returns to hand with it, each card to its own owner. */
export function removeCard(
  play: Play,
  ref: Ref,
  fate: Fate,
  { forfeitedFor, on, seat, withAll, isDragged }: Departure = {},
): void {
  const { table } = play;
  const piece = table.find(ref);
  if (piece === undefined) return;
  const { owner, at, card } = piece;
  const isSalvaged = fate === "lost" && hasMark(piece, "hit") && hasFlag(table, piece, "salvaged-when-hit");
  const isLost = fate === "lost" && !isSalvaged;
  const trigger: Trigger = {
    on: "lost",
    seat: owner,
    at,
    card,
    isForfeit: forfeitedFor === undefined ? undefined : true,
  };
  const lastWords = isLost && !isHeld(table, piece) ? ownSteps(table, piece, "lost", { trigger }) : [];
  const landing = withAll ? undefined : landingOf(table, piece, fate);
  // Looked up afresh, since a rider can drop out of a pack into this very card.
  const nextHeld = (): Piece | undefined => play.table.find(ref)?.held[0];
  for (let held = nextHeld(); held; held = nextHeld()) {
    if (held.captive && !withAll) release(play, held);
    else if (landing && held.role)
      play.emit({ type: "CardMoved", seat: held.owner, ref: held.ref, how: "leave", to: landing });
    else removeCard(play, held.ref, fate === "hand" ? fate : "lost", { withAll, isDragged: true });
  }
  for (const site of table.locations) if (site.vehicle === ref) loseLocation(play, site.ref);
  cutTies(play, ref, isDragged ? undefined : piece.facts.stack?.goesTo);
  play.emit({ type: "CardLeft", seat: seat ?? owner, ref, to: isSalvaged ? "used" : fate, on, forfeitedFor });
  if (isLost) play.raise(trigger);
  play.setOff.push(...lastWords);
}

/** What is stacked on a card goes with it, and so does an Utinni Effect that has sent for it (9.8). */
function cutTies(play: Play, ref: Ref, to: "used" | "lost" = "lost"): void {
  const { table } = play;
  const { stack = [] } = table.piece(ref);
  for (const seat of SEATS) {
    const cards = stack.filter((stacked) => stacked.seat === seat).map(({ card }) => card);
    if (cards.length === 0) continue;
    if (to === "used") play.emitSecret({ type: "CardsShifted", seat, pile: "stack", to, on: ref, cards });
    else play.emit({ type: "CardsPlaced", seat, from: "stack", to, on: ref, shown: cards });
  }
  for (const errand of table.pieces) {
    if (
      errand.ref !== ref &&
      table.is(errand, UTINNI) &&
      soughtBy(table, errand).some((sought) => sought.ref === ref)
    )
      removeCard(play, errand.ref, "lost");
  }
}

export function loseLocation(play: Play, ref: Ref): void {
  const location = play.table.find(ref);
  if (location === undefined) return;
  for (const piece of play.table.at(ref)) removeCard(play, piece.ref, "lost", { withAll: true });
  cutTies(play, ref);
  play.emit({ type: "LocationLost", seat: location.owner, ref });
}

/** Rule 9.3: a captive whose holder leaves goes free. It waits at the location while its owner decides. */
export function release(play: Play, { ref, at, owner }: Piece): void {
  play.emit({ type: "CardMoved", seat: owner, ref, how: "release", to: { at, captive: true } });
  play.setOff.push({ do: "release", ref });
}

export function loseHitCards(play: Play): void {
  const { table } = play;
  const hit = table.pieces.filter((piece) => hasMark(piece, "hit"));
  // They go together, so a card is salvaged even if its salvager is hit too.
  const isFirst = (piece: Piece): boolean =>
    table.has("whole-card-language") && hasFlag(table, piece, "salvaged-when-hit");
  for (const { ref } of partition(hit, isFirst).flat()) if (play.table.find(ref)) loseCard(play, ref);
}

export const leavingProcedures: Procedures<"leave" | "lose-hit"> = {
  "lose-hit": () => loseHitCards,

  leave:
    (table, { ref, forfeitedFor, isReplaced }) =>
    (play) => {
      if (!isReplaced) removeCard(play, ref, "lost", { forfeitedFor });
    },
};
