import type { Decision } from "../../../engine/decision.ts";
import type { Pool, PoolCard } from "../cards/pool.ts";
import { piecesIn } from "../present/pieces.ts";
import type { LocationView, PieceView, View } from "../present/view.ts";
import { opponentOf } from "../table/state.ts";

/** All that the bot knows. */
export interface Sight {
  readonly decision: Decision;
  readonly view: View;
  readonly pool: Pool;
}

/** Scores less than the default does. */
export const NEVER = -1;

export function findPiece({ view }: Sight, ref: unknown): PieceView | undefined {
  return piecesIn(view).find((piece) => piece.ref === ref);
}

export function findLocation({ view }: Sight, ref: unknown): LocationView | undefined {
  return view.locations.find((location) => location.ref === ref);
}

export function findCard({ pool }: Sight, id: unknown): PoolCard | undefined {
  return typeof id === "string" ? pool.find(id) : undefined;
}

/** Whether the card is on the table, and the bot's own if the bias is to help or its opponent's if it is to hurt. */
export function isRightSide(sight: Sight, ref: unknown, bias: number): boolean {
  const { seat } = sight.decision;
  return findPiece(sight, ref)?.seat === (bias > 0 ? seat : opponentOf(seat));
}

export function lead({ decision: { seat } }: Sight, location: LocationView | undefined): number {
  return (location?.power[seat] ?? 0) - (location?.power[opponentOf(seat)] ?? 0);
}

/** What it is worth to bring so much power to a location. */
export function appeal(sight: Sight, location: LocationView | undefined, power: number): number {
  if (location === undefined) return 1;
  const { seat } = sight.decision;
  const drain = location.icons[opponentOf(seat)] ?? 0;
  const hazard = sight.pool.card(location.card).tags.has("asteroid") ? 5 : 0;
  if (location.presence[opponentOf(seat)]) return (lead(sight, location) + power > 0 ? 9 : 2) - hazard;
  return (location.presence[seat] ? 3 : 4 + 2 * drain) - hazard;
}
