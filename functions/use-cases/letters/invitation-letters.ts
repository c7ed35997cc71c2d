import { tagOf } from "../../../contract/tags.ts";
import type { Game } from "../../../domain/engine/game.ts";
import { inviteOf } from "../../../domain/match/fairness.ts";
import { type Match, occupantOf, seatOf } from "../../../domain/match/match.ts";
import { counted } from "../../../domain/match/phrases.ts";
import { CREATOR } from "../../../domain/match/seating.ts";
import { curlSection, FRESH_ENTROPY, webLink } from "../mail/links.ts";
import { refusesInvitations } from "../mail/unsubscribe.ts";
import { loadMatch } from "../matches/load.ts";
import { playersAt } from "../players/mailboxes.ts";
import { findPlayer, type Player } from "../players/player.ts";
import { hasBlocked } from "../players/shunning.ts";
import type { Letter, Section } from "../ports/letter.ts";
import type { NoticeOf } from "../ports/notice.ts";
import type { Ports } from "../ports/ports.ts";
import { receiptFor } from "../signing/receipts.ts";
import { NEWS, prose, type Rows, type Words } from "./row.ts";

export const INVITATION_NOTICES: Rows<"invitation" | "rematch"> = {
  invitation: { budget: "strangers", write: invitationLetter },
  rematch: {
    ...NEWS,
    digestNoun: "invitation",
    isLinkSecret: true,
    write: rematchLetter,
  },
};

interface Offer {
  readonly match: Match;
  readonly game: Game;
  readonly host: Player;
}

/** Undefined once there is no seat to offer, or nobody to offer it. */
async function offerOf(ports: Ports, id: string): Promise<Offer | undefined> {
  const { match, game } = (await loadMatch(ports, id)) ?? {};
  if (match?.status !== "open" || !game) return undefined;
  const host = await findPlayer(ports, occupantOf(match, CREATOR).player);
  return host && !host.suspended ? { match, game, host } : undefined;
}

function waysToJoin(ports: Ports, match: Match, first: Section[] = []): Pick<Letter, "link" | "forPrograms"> {
  const invite = inviteOf(match);
  return {
    link: webLink(ports, "See the match and join", `join/${match.id}/${invite}`),
    forPrograms: [
      ...first,
      curlSection(ports, "To join", `/v1/matches/${match.id}/seats`, { invite, entropy: FRESH_ENTROPY }),
    ],
  };
}

/** A few words, with nothing that a mail program would make a link of, and no number to ring. */
function isPlainName(name: string): boolean {
  const seen = name.normalize("NFKC");
  return (
    /^([\p{L}\p{M}\p{N}\p{Extended_Pictographic} '’_-]|\.(?= |$)){1,40}$/u.test(seen) &&
    seen.split(/[ _-]+/).length <= 4 &&
    seen.replace(/\P{N}/gu, "").length <= 4
  );
}

/** Anyone can take a friend's name, and nobody else is in this mail to be compared with. */
function tagSection({ id }: Player): Section[] {
  return prose(`Several players can have one name. This one has the tag ${tagOf(id)}.`);
}

/** It goes to a stranger, so its subject is ours alone, and the host's name is in it only if that is just a name. */
async function invitationLetter(ports: Ports, notice: NoticeOf<"invitation">): Promise<Words | undefined> {
  const offer = await offerOf(ports, notice.match);
  if (!offer || (await refusesInvitations(ports, notice.address))) return undefined;
  const { match, game, host } = offer;
  if ((await playersAt(ports, notice.address)).some((reader) => hasBlocked(reader, host.id)))
    return undefined;
  const who = isPlainName(host.name) ? `A player named "${host.name}"` : "A player";
  const signUp = { name: "Your name" };
  return {
    to: notice.address,
    match: match.id,
    subject: `An invitation to play ${game.title} on Turnpost`,
    lead: `${who} invites you to play ${game.title} on Turnpost, with ${counted(match.size, "player")}. ${game.summary}`,
    sections: tagSection(host),
    ...waysToJoin(ports, match, [
      curlSection(ports, "If you have no token yet, sign up", "/v1/players", signUp, false),
    ]),
  };
}

/** A reply goes to the former match, where its reader has a seat. Undefined once they have one in the new match. */
async function rematchLetter(
  ports: Ports,
  notice: NoticeOf<"rematch">,
  reader: Player,
): Promise<Words | undefined> {
  const offer = await offerOf(ports, notice.match);
  if (!offer || seatOf(offer.match, notice.player) !== undefined) return undefined;
  const { match, game, host } = offer;
  if (hasBlocked(reader, host.id) || hasBlocked(host, reader.id)) return undefined;
  const subject = `${host.name} invites you to a rematch of ${game.title}`;
  const letter = {
    match: match.id,
    subject,
    lead: `${subject} on Turnpost, with ${counted(match.size, "player")}. ${game.summary}`,
    sections: tagSection(host),
    // It binds us to the seed before the reader adds entropy.
    receipt: await receiptFor(ports, match),
    ...waysToJoin(ports, match),
  };
  const former = (await loadMatch(ports, notice.former))?.match;
  const seat = former && seatOf(former, notice.player);
  if (!former || seat === undefined) return letter;
  return {
    ...letter,
    replyHint: 'Or reply "rematch" to join.',
    replyTicket: { match: former.id, seat, version: former.version, hasDecision: false },
  };
}
