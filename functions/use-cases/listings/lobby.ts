import type { MatchPage } from "../../../contract/match.ts";
import { hasEnded } from "../../../domain/match/match.ts";
import type { Loaded } from "../matches/load.ts";
import type { Reservation } from "../matches/reservations.ts";
import type { Ports } from "../ports/ports.ts";
import { RecordKind } from "../shared/record-kind.ts";
import { type Listing, listingOf, pageOf } from "./listing.ts";

export const lobby = new RecordKind<Listing>("lobby");

/** Not called for a move unless a player has been replaced, since the lobby is one partition of the index. */
export async function projectLobby(
  ports: Ports,
  loaded: Loaded,
  reservation: Reservation | undefined,
): Promise<void> {
  const { match } = loaded;
  if (match.visibility !== "public") return;
  const isListed = match.status === "open" ? !reservation : !hasEnded(match);
  const index = isListed ? { partition: `lobby#${match.status}`, sort: match.id } : undefined;
  const listing = { ...listingOf(loaded, undefined), waitingFor: [], deadlines: [] };
  await lobby.put(ports, match.id, listing, match.version, { index });
}

export async function readLobby(
  ports: Ports,
  reader: string,
  { status, after, limit }: { status: "open" | "active"; after?: string; limit: number },
): Promise<MatchPage> {
  const rows = await lobby.listIndex(ports, `lobby#${status}`, { after, limit: limit + 1, descending: true });
  return pageOf(ports, rows, limit, reader, () => true);
}
