import { sortBy } from "es-toolkit";
import { LIMITS } from "../../../contract/limits.ts";
import { type Reminder, reminderId } from "../../../domain/match/clock.ts";
import {
  decisionId,
  type Match,
  type OpenDecision,
  openDecisionOf,
  seatOf,
} from "../../../domain/match/match.ts";
import { inbox, turnIndexOf } from "../listings/inbox.ts";
import type { Listing } from "../listings/listing.ts";
import { loadMatch } from "../matches/load.ts";
import type { Player } from "../players/player.ts";
import { channelsOf, MAIL } from "../players/preferences.ts";
import { hasMuted } from "../players/shunning.ts";
import type { Notice, NoticeOf } from "../ports/notice.ts";
import type { Ports } from "../ports/ports.ts";

/**
 * For the id of a notice that is told once to each address, and once more in full when that is accepted.
 * It is empty for a player who has none.
 */
export function addressMarkOf({ email, unaccepted }: Player): string {
  return email ? email.codeHash.slice(0, 8) + (unaccepted ? "u" : "") : "";
}

/** A new address voids the reply addresses that went to the old one, so it is told afresh. */
function spellChannel(player: Player, channel: string): string {
  return channel === MAIL ? `${MAIL}-${addressMarkOf(player)}` : channel;
}

/** Accepting an address tells every waiting turn again, so one that was queued before would come twice. */
export function isFromBeforeAcceptance(reader: Player, { id }: Notice): boolean {
  return !reader.unaccepted && id.endsWith(spellChannel({ ...reader, unaccepted: {} }, MAIL));
}

/** Of a turn, or of a reminder of it, for each of the player's channels. */
export function decisionNotices(
  match: string,
  open: OpenDecision,
  player: Player,
  reminder?: Reminder,
): NoticeOf<"turn" | "reminder">[] {
  const decision = decisionId(open);
  const kind = reminder ? "reminder" : "turn";
  const occasion = reminder ? reminderId(decision, reminder) : decision;
  const at = reminder?.at ?? open.askedAt;
  return channelsOf(player).map((channel) => {
    const id = `${match}.${kind}.${occasion}.${spellChannel(player, channel)}`;
    return { id, kind, match, decision, player: player.id, channel, at, day: reminder?.day };
  });
}

/** Other news of a match, for each of the reader's channels. It is told once, or once for each `occasion`. */
export function newsNotices<const News extends { kind: Notice["kind"]; match: string; at: number }>(
  reader: Player,
  news: News,
  occasion?: number,
): (News & { id: string; player: string; channel: string })[] {
  const name = [news.match, news.kind, occasion, reader.id].filter((part) => part !== undefined).join(".");
  return channelsOf(reader).map((channel) => ({
    id: `${name}.${channel}`,
    ...news,
    player: reader.id,
    channel,
  }));
}

export function resultNotices(match: Match, reader: Player): NoticeOf<"result">[] {
  return newsNotices(reader, { kind: "result", match: match.id, at: match.at });
}

interface WaitingTurns {
  /** For each of the player's channels, of the most pressing turns. */
  readonly notices: readonly NoticeOf<"turn" | "reminder">[];
  /** How many turns those leave out. */
  readonly more: number;
}

/** The turn whose time runs out first comes first. Those without a deadline follow, the longest waiting first. */
async function mostPressing(ports: Ports, player: Player, rows: Listing[]): Promise<WaitingTurns> {
  const deadlineOf = ({ deadlines, seat }: Listing): number => {
    const deadline = deadlines.find((running) => running.seat === seat);
    return deadline ? Date.parse(deadline.at) : Infinity;
  };
  const heeded = rows.filter(({ id }) => !hasMuted(player, id));
  const first = sortBy(heeded, [deadlineOf, "updatedAt"]).slice(0, LIMITS.pageSize);
  const notices = first.map(async ({ id }) => {
    const match = (await loadMatch(ports, id))?.match;
    const seat = match && seatOf(match, player.id);
    const open = match && seat !== undefined && openDecisionOf(match, seat);
    return open ? decisionNotices(id, open, player) : [];
  });
  return { notices: (await Promise.all(notices)).flat(), more: heeded.length - first.length };
}

/** It reads an index, which may lag. */
export async function waitingTurns(ports: Ports, player: Player): Promise<WaitingTurns> {
  const rows: Listing[] = [];
  for await (const { value } of inbox.walkIndex(ports, turnIndexOf(player.id))) rows.push(value);
  return mostPressing(ports, player, rows);
}

/** For a player who has just become reachable: their turn may have come before that. */
export async function announceWaitingTurns(
  ports: Ports,
  player: Player,
  channels: readonly string[] = channelsOf(player),
): Promise<void> {
  const reached = channelsOf(player).filter((channel) => channels.includes(channel));
  if (reached.length === 0) return;
  // Not from the index: a turn that the stream has just found no channel for must not be missed here too.
  const rows: Listing[] = [];
  for await (const { value, index } of inbox.walk(ports, player.id)) if (index) rows.push(value);
  const { notices, more } = await mostPressing(ports, player, rows);
  const rest = (more > 0 ? reached : []).map((channel): NoticeOf<"more-turns"> => {
    const id = `more-turns.${player.id}.${spellChannel(player, channel)}`;
    return { id, kind: "more-turns", player: player.id, channel, at: ports.now() };
  });
  const owed = [...notices.filter(({ channel }) => reached.includes(channel)), ...rest];
  if (owed.length > 0) await ports.notices.send(owed);
}
