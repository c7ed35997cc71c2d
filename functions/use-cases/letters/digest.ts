import { compact, countBy } from "es-toolkit";
import { LIMITS } from "../../../contract/limits.ts";
import { Menu } from "../../../domain/match/choice.ts";
import { counted, listed } from "../../../domain/match/phrases.ts";
import { DO_NOT_FORWARD, replyAddressOf } from "../mail/compose.ts";
import { webLink } from "../mail/links.ts";
import { waitingTurns } from "../notices/waiting.ts";
import { digestItems } from "../notices/held.ts";
import type { Player } from "../players/player.ts";
import { channelOf, MAIL } from "../players/preferences.ts";
import { isMuted } from "../players/shunning.ts";
import type { Letter, Section } from "../ports/letter.ts";
import type { NewsKind, NoticeOf } from "../ports/notice.ts";
import type { Ports } from "../ports/ports.ts";
import { localTime } from "../shared/local-time.ts";
import { INVITATION_NOTICES } from "./invitation-letters.ts";
import { MATCH_NOTICES } from "./match-letters.ts";
import { NEWS, type Rows, type Words, writeBy } from "./row.ts";
import { TABLE_NOTICES } from "./table-letters.ts";
import { TOURNAMENT_NOTICES } from "./tournament-letters.ts";

export const DIGEST_NOTICES: Rows<"digest" | "more-turns"> = {
  digest: { budget: "matches", write: digestLetter },
  "more-turns": { ...NEWS, isLeadPublic: true, write: moreTurnsLetter },
};

const PARTS: Rows<NewsKind> = {
  ...MATCH_NOTICES,
  ...TABLE_NOTICES,
  ...INVITATION_NOTICES,
  ...TOURNAMENT_NOTICES,
};
const OPTIONS_SHOWN = 12;

function moreTurns(count: number): string {
  return `${counted(count, "more turn")} ${count === 1 ? "waits" : "wait"}`;
}

async function moreTurnsLetter(
  ports: Ports,
  _: NoticeOf<"more-turns">,
  reader: Player,
): Promise<Words | undefined> {
  const { more } = await waitingTurns(ports, reader);
  if (more === 0) return undefined;
  return {
    subject: `${moreTurns(more)} for you on Turnpost`,
    lead: `You have been told of your ${LIMITS.pageSize} most pressing turns, and ${moreTurns(more)}.`,
    link: webLink(ports, "Open your matches", ""),
  };
}

/** The turns that wait, the most pressing first, and then the news since the last digest. */
async function digestLetter(
  ports: Ports,
  { channel }: NoticeOf<"digest">,
  reader: Player,
): Promise<Words | undefined> {
  const { notices, more } = await waitingTurns(ports, reader);
  const news = await digestItems.list(ports, `${reader.id}.${channel}`, { limit: LIMITS.pageSize });
  const told = [
    ...notices.filter((turn) => channelOf(turn) === channel),
    ...news.map(({ value }) => value).filter((notice) => !isMuted(reader, notice)),
  ];
  const written = await Promise.all(told.map((notice) => writeBy(PARTS, ports, notice, reader)));
  const parts = compact(written);
  if (parts.length === 0) return undefined;

  const counts = Object.entries(
    countBy(
      told.filter((_, index) => written[index]),
      ({ kind }) => PARTS[kind].digestNoun ?? "turn",
    ),
  );
  const summary = listed(counts.map(([noun, count]) => counted(count, noun)));
  const takesReplies = channel === MAIL && ports.site.replyAddress !== undefined;
  const sections = parts.map(async (part): Promise<Section> => ({
    heading: part.subject,
    style: "list",
    lines: [
      part.decision?.prompt ?? part.lead,
      ...(part.kind === "talk" ? part.sections.flatMap(({ lines }) => lines) : []),
      ...deadlineLines(part, reader),
      ...(takesReplies ? await replyLines(ports, part, reader) : []),
      ...(part.link ? [part.link.url] : []),
    ],
  }));
  return {
    subject: `Your Turnpost digest: ${summary}${more > 0 ? `, and ${moreTurns(more)}` : ""}`,
    lead: `Waiting for you: ${summary}.${more > 0 ? ` These are the most pressing, and ${moreTurns(more)}.` : ""}`,
    sections: [...(await Promise.all(sections)), ...(takesReplies ? [DO_NOT_FORWARD] : [])],
    link: webLink(ports, "Open your matches", ""),
    digest: { parts, told },
  };
}

export function deadlineLines({ decision }: Letter, player: Player): string[] {
  return decision?.deadline
    ? [`Answer by ${localTime(decision.deadline, player.preferences?.timeZone)}.`]
    : [];
}

/** A digest has no one decision to reply to, so each turn in it gets an address of its own. */
async function replyLines(ports: Ports, part: Letter, player: Player): Promise<string[]> {
  if (part.kind === "start" || part.kind === "talk") return [];
  const address = await replyAddressOf(ports, part, player);
  if (!address || part.kind === "result") return [];
  if (part.kind === "draw") return [`To agree, mail the words "accept draw" to ${address}`];
  if (!part.decision) return [`To agree, mail the word ${part.kind} to ${address}`];
  const { options, input } = part.decision;
  if (input) {
    const words = options.slice(0, OPTIONS_SHOWN).map(({ label }) => `Or by its words: ${label}`);
    return [input.hint, ...words, `To move, mail your move to ${address}`];
  }
  const menu = new Menu(options);
  const lines = menu.hasRivalNumbers
    ? menu.lines()
    : options.map(({ label }, index) => `Option ${index + 1}: ${label}`);
  const what = menu.hasRivalNumbers ? "an option as it is written" : "an option's number";
  const rest = options.length > OPTIONS_SHOWN ? [`There are ${options.length} options in all.`] : [];
  return [...lines.slice(0, OPTIONS_SHOWN), ...rest, `To move, mail ${what} to ${address}`];
}
