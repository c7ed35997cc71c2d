import { attempt } from "es-toolkit";
import type { MatchPage, MatchSummary } from "../../../contract/match.ts";
import { tagOf } from "../../../contract/tags.ts";
import { isoTime } from "../../../domain/match/events.ts";
import { BOT, hasEnded, isBotPlayed, shownSeats } from "../../../domain/match/match.ts";
import { CREATOR } from "../../../domain/match/seating.ts";
import { lookUpTags } from "../players/names.ts";
import { shunnedHosts } from "../players/shunning.ts";
import type { Loaded } from "../matches/load.ts";
import { publicFacts, sidesOf } from "../matches/present.ts";
import { brokenAmong } from "../matches/stoppages.ts";
import { inTime } from "../ports/hosted-game.ts";
import type { Ports } from "../ports/ports.ts";
import type { StoredRecord } from "../ports/store.ts";

/** A match's line in a list. It holds no names, so that erasing a player need not find it. */
export interface Listing extends Omit<MatchSummary, "players" | "paused" | "broken"> {
  /** `seat` is set only where it differs from the place in this list. */
  readonly players: readonly {
    id: string;
    seat?: number;
    bot?: boolean;
    resigned?: boolean;
    wishesDraw?: boolean;
  }[];
}

export function listingOf({ game, match }: Loaded, seat: number | undefined): Listing {
  const seats = shownSeats(match);
  // A match whose game fails must still be listed.
  const [, sides] = attempt(() => inTime(game, () => sidesOf(game, match)));
  return Object.assign(publicFacts(match), sides ?? sidesOf(undefined, match), {
    seat: seat ?? null,
    players: match.seats.map((occupant, index) => ({
      id: occupant.player,
      seat: seats[index] === index ? undefined : seats[index],
      wishesDraw: hasEnded(match) ? undefined : occupant.wishesDraw,
      bot: isBotPlayed(occupant) || undefined,
      resigned: occupant.resigned,
    })),
    abandonment: match.abandonment,
    updatedAt: isoTime(match.at),
  });
}

/** `rows` were read with a limit of one more than `limit`, which tells whether a page follows. */
export async function pageOf(
  ports: Ports,
  rows: readonly StoredRecord<Listing>[],
  limit: number,
  reader: string,
  isShown: (listing: Listing) => boolean,
): Promise<MatchPage> {
  const page = rows.slice(0, limit).map(({ value }) => value);
  const shown = await withoutShunned(ports, page.filter(isShown), reader);
  const called = await lookUpTags(
    ports,
    shown.flatMap(({ players }) => players.map(({ id }) => id)),
  );
  const broken = await brokenAmong(
    ports,
    shown.filter((listing) => isOverdue(ports, listing)).map(({ id }) => id),
  );
  return {
    matches: shown.map((listing) => {
      const players = listing.players.map((player, index) => ({
        ...player,
        seat: player.seat ?? index,
        ...called(player.id),
        // Whoever joins goes by the name, and its true owner may be nowhere on the page.
        ...(isOffer(listing) && player.id !== BOT && player.id !== reader && { tag: tagOf(player.id) }),
      }));
      return {
        ...listing,
        ...(broken.has(listing.id) && { broken: true, deadlines: [] }),
        players,
        seat: players.find(({ id }) => id === reader)?.seat ?? null,
        paused: isPaused(listing) || undefined,
      };
    }),
    next: rows.length > limit ? (page.at(-1)?.id ?? null) : null,
  };
}

/** A row of the lobby, or a rematch that the reader has not joined. */
function isOffer({ status, seat }: Listing): boolean {
  return status === "open" && seat === null;
}

/** Suspensions and blocks are looked up and not projected, so they hold at once, and lifting one brings the match back. */
async function withoutShunned(ports: Ports, listings: Listing[], reader: string): Promise<Listing[]> {
  const hostOf = (listing: Listing): string[] =>
    isOffer(listing) ? listing.players.slice(CREATOR, CREATOR + 1).map(({ id }) => id) : [];
  const shunned = await shunnedHosts(ports, reader, listings.flatMap(hostOf));
  return listings.filter((listing) => !hostOf(listing).some((id) => shunned.has(id)));
}

/** Only a pause leaves a decision on the clock without a deadline. */
function isPaused({ clock, waitingFor, deadlines }: Listing): boolean {
  return clock !== null && waitingFor.length > 0 && deadlines.length === 0;
}

/** A breakdown is no commit, so no row knows of it. It is looked up where it would otherwise mislead. */
function isOverdue(ports: Ports, { deadlines }: Listing): boolean {
  return deadlines.some(({ at }) => Date.parse(at) <= ports.now());
}
