import type { MatchPage } from "../../../contract/match.ts";
import { seatOf } from "../../../domain/match/match.ts";
import { isStillOffered, isTurnOf } from "../matches/access.ts";
import type { Loaded } from "../matches/load.ts";
import type { Reservation } from "../matches/reservations.ts";
import type { Ports } from "../ports/ports.ts";
import { RecordKind } from "../shared/record-kind.ts";
import { type Listing, listingOf, pageOf } from "./listing.ts";

/** A player's matches by id. A row's revision is its match's version, so a late write cannot undo a newer one. */
export const inbox = new RecordKind<Listing>("inbox");

/** The index holds only the rows that wait for their player, so reading them costs nothing for the rest. */
export function turnIndexOf(player: string): string {
  return `turn#${player}`;
}

/**
 * A row without a seat offers a rematch. Otherwise it is hidden: its player has left or stayed away, and it
 * is there to keep older writes out.
 */
export async function projectInbox(
  ports: Ports,
  loaded: Loaded,
  player: string,
  reservation: Reservation | undefined,
): Promise<void> {
  const { match } = loaded;
  const index = isTurnOf(match, player) ? { partition: turnIndexOf(player), sort: match.id } : undefined;
  const rematchOf = isStillOffered(match, player) ? reservation?.former : undefined;
  const row = { ...listingOf(loaded, seatOf(match, player)), rematchOf };
  await inbox.put(ports, [player, match.id], row, match.version, { index });
}

export async function readInbox(
  ports: Ports,
  player: string,
  { turn, after, limit }: { turn?: "mine"; after?: string; limit: number },
): Promise<MatchPage> {
  const page = { after, limit: limit + 1, descending: true };
  const rows = await (turn
    ? inbox.listIndex(ports, turnIndexOf(player), page)
    : inbox.list(ports, player, page));
  return pageOf(
    ports,
    rows,
    limit,
    player,
    ({ seat, rematchOf }) => seat !== null || rematchOf !== undefined,
  );
}
