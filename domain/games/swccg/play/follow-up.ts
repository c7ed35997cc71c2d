import { hasRule, isImmuneTo } from "../table/flags.ts";
import { seatsOn, unseated } from "../table/seating.ts";
import { NOWHERE, opponentOf, type Piece, SEATS } from "../table/state.ts";
import { arrivingEffects, type StepName } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { triggeredUse } from "./actions.ts";
import { settleCapturedShips } from "./captives.ts";
import { startCreatureFight } from "./creatures.ts";
import { happening } from "./happenings.ts";
import { surfaceInserts } from "./inserts.ts";
import { removeCard } from "./leaving.ts";
import { excludeRiders } from "./packs.ts";
import { Play } from "./play.ts";

// What the rules and the cards do by themselves between two steps.

/** Between these, no step is halfway through with a card, so cards may leave the table. */
const RESTS: readonly (StepName | undefined)[] = [
  "act",
  "window",
  "phase",
  "power",
  "damage",
  "end-battle",
  "end-turn",
];
/** As with windows, so that no card set can make the state grow without end. */
const MOST_HAPPENINGS = 20;

/** Rule 4.7: a card that has lost its seat takes another, or else goes to the Used Pile. */
function reseat(play: Play): boolean {
  const { table } = play;
  const piece = table.memo(unseated);
  if (piece === undefined) return false;
  const [to] = seatsOn(table, table.piece(piece.holder), piece);
  if (to) play.emit({ type: "CardMoved", seat: piece.owner, ref: piece.ref, how: "change-seat", to });
  else removeCard(play, piece.ref, "used");
  return true;
}

function firstUnwelcome(table: Table): Piece | undefined {
  return table.pieces.find(
    ({ facts, holder }) =>
      facts.type === "effect" && holder !== undefined && isImmuneTo(table, table.piece(holder), facts),
  );
}

/** An Effect is lost when its host becomes immune to it. */
function shedEffect(play: Play): boolean {
  const effect = play.table.memo(firstUnwelcome);
  if (effect) removeCard(play, effect.ref, "lost");
  return effect !== undefined;
}

function turnLostPiles(play: Play): void {
  for (const seat of SEATS) {
    const isFaceDown = hasRule(play.table, seat, "lost-pile-face-down");
    if (isFaceDown !== (play.table.player(seat).isLostFaceDown ?? false))
      play.emit({ type: "LostPileTurned", seat, isFaceDown });
  }
}

function watch(play: Play): void {
  const { table } = play;
  // Until a threat has been carried out and its victim has left, it would be set off again.
  if (table.state.steps.some((step) => step.do === "attempt" || step.do === "leave")) return;
  const { active } = table.state;
  const [use] = [active, opponentOf(active)].flatMap(
    (seat) => triggeredUse(table, { seat, timings: ["always"], here: NOWHERE }) ?? [],
  );
  if (use) play.next({ do: "target", use });
}

/** Puts what follows from the last step ahead of all else. */
export function followUp(play: Play): void {
  const { table } = play;
  if (!table.has("whole-card-language")) return;
  surfaceInserts(play);
  const windows = play.happened.splice(0).flatMap((trigger) => happening(play.table, trigger));
  const steps = [...play.setOff.splice(0), ...windows.slice(-MOST_HAPPENINGS)];
  if (steps.length > 0) play.next(...steps);
  if (!RESTS.includes(play.state.steps.at(-1)?.do) || arrivingEffects(play.state.steps).length > 0) return;
  turnLostPiles(play);
  if (reseat(play) || shedEffect(play) || settleCapturedShips(play) || excludeRiders(play)) followUp(play);
  else if (!startCreatureFight(play)) watch(play);
}
