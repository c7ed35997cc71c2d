import { counted, grouped, quoted } from "../../../domain/match/phrases.ts";
import { webLink } from "../mail/links.ts";
import { tournaments } from "../matches/tournaments.ts";
import { lookUpNames } from "../players/names.ts";
import type { NoticeOf } from "../ports/notice.ts";
import type { Ports } from "../ports/ports.ts";
import { NEWS, type Rows, type Words } from "./row.ts";

const TRAITS = { ...NEWS, isLeadPublic: true } as const;

export const TOURNAMENT_NOTICES: Rows<"round" | "replaced" | "standings" | "tournament-off"> = {
  round: { ...TRAITS, digestNoun: "new round", write: roundLetter },
  replaced: { ...TRAITS, digestNoun: "substitution", write: substitutionLetter },
  standings: { ...TRAITS, digestNoun: "tournament result", write: standingsLetter },
  "tournament-off": { ...TRAITS, digestNoun: "cancelled tournament", write: cancellationLetter },
};

async function letterOf(
  ports: Ports,
  { tournament: id }: NoticeOf<keyof typeof TOURNAMENT_NOTICES>,
  news: string,
  detail: string,
): Promise<Words | undefined> {
  const tournament = await tournaments.get(ports, id);
  if (!tournament) return undefined;
  const title = quoted(tournament.title);
  return {
    subject: `Tournament ${title} ${news}`,
    lead: `The tournament ${title} ${news}. ${detail}`,
    link: webLink(ports, "See the pairings and standings", `tournaments/${id}`),
  };
}

async function roundLetter(ports: Ports, notice: NoticeOf<"round">): Promise<Words | undefined> {
  const { round, replay, lot } = notice;
  const news = replay ? `replays your match of round ${round}` : `has begun round ${round}`;
  if (lot === "bye") return letterOf(ports, notice, news, "You have a bye, so you sit this round out.");
  if (lot === "walkover")
    return letterOf(ports, notice, news, "You win it without a match, because of a withdrawal.");
  const names = lot.others.map(await lookUpNames(ports, lot.others));
  const detail = `At your table: ${names.join(", ")}. You will be told when it is your turn.`;
  const letter = await letterOf(ports, notice, news, detail);
  return letter && { ...letter, link: webLink(ports, "Open your match", `matches/${lot.match}`) };
}

async function substitutionLetter(ports: Ports, notice: NoticeOf<"replaced">): Promise<Words | undefined> {
  const nameOf = await lookUpNames(ports, [notice.substitute]);
  const detail = `By the organiser's ruling, ${nameOf(notice.substitute)} plays the rest of that match for you. Its points go to you.`;
  return letterOf(ports, notice, "has given your seat to a substitute", detail);
}

function standingsLetter(ports: Ports, notice: NoticeOf<"standings">): Promise<Words | undefined> {
  const { place, entrants, points } = notice;
  const detail = `Your place is ${grouped(place)} of ${grouped(entrants)}, with ${counted(points, "point")}.`;
  return letterOf(ports, notice, "is over", detail);
}

function cancellationLetter(ports: Ports, notice: NoticeOf<"tournament-off">): Promise<Words | undefined> {
  return letterOf(ports, notice, "was called off", "No further match will start.");
}
