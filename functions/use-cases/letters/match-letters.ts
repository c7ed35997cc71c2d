import { compact, uniq, uniqBy } from "es-toolkit";
import type { MatchReply } from "../../../contract/match.ts";
import { nameOf, type Seat, withNames } from "../../../domain/engine/seats.ts";
import { holdsUpPause, type Match, occupantOf, parseDecisionId } from "../../../domain/match/match.ts";
import { LAST_REMINDER_DAY } from "../../../domain/match/clock.ts";
import { MATCH_LIMITS } from "../../../domain/match/limits.ts";
import { ABANDONMENTS, describeWinners } from "../../../domain/match/narration.ts";
import { nameWithSeat, sidesOf } from "../../../domain/match/addressees.ts";
import { grouped, listed, quoted } from "../../../domain/match/phrases.ts";
import { latestCommitBy, type Loaded } from "../matches/load.ts";
import { talkSince } from "../matches/talk.ts";
import { eventsByCommit } from "../matches/read.ts";
import { MAIL } from "../players/preferences.ts";
import type { Ports } from "../ports/ports.ts";
import { NEWS, prose, type Rows, type Words } from "./row.ts";
import { about, awaited, companyOf, namesIn, roleOf, type Scene, talkLines } from "./scene.ts";
import { partsOf, replyNotes } from "./steps.ts";
import type { Letter, Section } from "../ports/letter.ts";
import type { NoticeOf } from "../ports/notice.ts";

const COMMITS_TOLD = 200;
const SENTENCES_TOLD = 150;

type Kind = "turn" | "reminder" | "resumption" | "pause" | "result" | "error" | "ack";

export const MATCH_NOTICES: Rows<Kind> = {
  turn: {
    ...NEWS,
    startsClock: true,
    write: about<"turn">(async (scene, notice) => ({
      subject: `Your turn: ${scene.title}`,
      lead: `It is your turn in ${scene.title}.${roleOf(scene)}`,
      ...(await story(scene, notice)),
    })),
  },
  reminder: {
    ...NEWS,
    write: about<"reminder">(async (scene, { day }) => ({
      subject: `Reminder: ${scene.title}`,
      lead: `It is still your turn in ${scene.title}.${warningOfClaim(day)}`,
      ...(await situation(scene)),
    })),
  },
  result: {
    ...NEWS,
    digestNoun: "result",
    isLeadPublic: true,
    write: about<"result">(async (scene, notice) => {
      const told = await story(scene, notice);
      return {
        subject: `Result: ${scene.title}`,
        lead: verdict(scene.shown, scene.seat),
        ...told,
        sections: [...standings(scene.shown), ...told.sections],
      };
    }),
  },
  pause: {
    ...NEWS,
    digestNoun: "pause request",
    isLeadPublic: true,
    write: about(({ loaded, seat, shown, title }) => {
      const lead = wishForPause(loaded.match, seat, shown);
      if (lead === undefined) return undefined;
      const replyHint = 'Reply "pause" to agree.';
      // Without the decision: its own notice has asked it, and a digest would list it twice.
      return { subject: `Pause? ${title}`, lead, replyHint, decision: undefined };
    }),
  },
  resumption: {
    ...NEWS,
    startsClock: true,
    write: about(async (scene) => {
      if (scene.deadline === undefined) return undefined;
      return {
        subject: `Your clock runs again: ${scene.title}`,
        lead: `The pause is over, and it is your turn in ${scene.title}.`,
        ...(await situation(scene)),
      };
    }),
  },
  error: {
    budget: "requests",
    isAnswer: true,
    write: about<"error">((scene, { note }) => ({
      ...answer(scene, `No move was made: ${scene.title}`, note),
      reference: standingAnswer(scene.shown),
    })),
  },
  ack: {
    budget: "requests",
    isAnswer: true,
    write: about<"ack">(async (scene, { note }) => ({
      ...(await situation(scene)),
      ...answer(scene, `Done: ${scene.title}`, note),
    })),
  },
};

function answer({ shown, seat }: Scene, subject: string, note: string): Words {
  const { lead, items, after } = partsOf(note);
  const list = items.length > 0 ? [{ style: "list", lines: items } as const] : [];
  return {
    subject,
    lead,
    sections: [...list, ...prose(...after, ...stepsWaiting(shown), ...awaited(shown, seat))],
  };
}

type Situation = Pick<Letter, "sections" | "news" | "reference">;

async function situation({ ports, loaded, seat, shown }: Scene): Promise<Situation> {
  const [news, talk] = await Promise.all([newsFor(ports, loaded, seat), talkFor(ports, loaded, seat, shown)]);
  const orders = shown.orders.map(({ text }) => text);
  return {
    sections: prose(...drawOffers(shown, seat)),
    news,
    reference: [
      ...section("Table talk", "list", talk),
      ...standingAnswer(shown),
      ...section("Your orders", "list", shown.status === "active" ? orders : []),
      ...section("The table", "verbatim", shown.viewText?.split("\n")),
    ],
  };
}

/** For a letter that may be the only answer that a reply gets. */
async function story(scene: Scene, { id, channel }: NoticeOf<"turn" | "result">): Promise<Situation> {
  const lines = channel === MAIL ? await replyNotes(scene.ports, scene.loaded, scene.seat, id) : [];
  const told = await situation(scene);
  const stopped = scene.shown.ahead?.stopped;
  return { ...told, sections: [...prose(...uniq(compact([...lines, stopped]))), ...told.sections] };
}

/** A reminder has a `day` only in a match without a clock. */
function warningOfClaim(day: number | undefined): string {
  if (day === undefined) return "";
  const rule = `After ${MATCH_LIMITS.claimDays} days without a move, your opponents can claim the win.`;
  return day === LAST_REMINDER_DAY
    ? ` This is the last reminder, and you have at least ${MATCH_LIMITS.claimDays - day} more days. ${rule}`
    : ` ${rule}`;
}

function stepsWaiting({ ahead }: MatchReply): string[] {
  if (!ahead || ahead.stopped) return [];
  const steps = listed(ahead.steps.map((step) => quoted(step)));
  return [`Written ahead, for when you are asked again: ${steps}. Reply "stop steps" to withdraw that.`];
}

function standingAnswer({ decision }: MatchReply): Section[] {
  return section("Your answer as it stands", "list", decision?.answer?.text.split("\n"));
}

function drawOffers(shown: MatchReply, seat: Seat): string[] {
  const wishers = shown.players.filter((player) => player.wishesDraw && shown.status === "active");
  if (wishers.length === 0 || wishers.some((player) => player.seat === seat)) return [];
  const names = listed(wishers.map((player) => nameWithSeat(companyOf(shown), player.seat)));
  return [
    `${names} ${wishers.length === 1 ? "offers" : "offer"} a draw. "accept draw" agrees to it, and a move declines it.`,
  ];
}

/** Undefined once nobody is waiting for this seat to agree. */
function wishForPause(match: Match, seat: Seat, shown: MatchReply): string | undefined {
  const wishers = match.seats.flatMap(({ wishesPause, resigned }, other) =>
    wishesPause && !resigned ? [nameOf(other)] : [],
  );
  const isAwaited =
    match.status === "active" && match.pausedAt === undefined && holdsUpPause(occupantOf(match, seat));
  if (!isAwaited || wishers.length === 0) return undefined;
  return withNames(
    `${listed(wishers)} asked for a pause. The clocks run until everyone has agreed.`,
    namesIn(shown),
  );
}

function section(heading: string, style: Section["style"], lines: readonly string[] = []): Section[] {
  return lines.length > 0 ? [{ heading, style, lines }] : [];
}

/** From the player's own last move on, since a reader of mail has not seen how that move turned out. */
async function newsFor(ports: Ports, loaded: Loaded, seat: Seat): Promise<string[]> {
  const { version } = loaded.match;
  const { actedAt } = occupantOf(loaded.match, seat);
  const from = Math.max(actedAt, version - COMMITS_TOLD + 1);
  const commits = await eventsByCommit(ports, loaded, seat, { from, to: version });
  // That a bot stands in for someone is said once, and not at each of its moves.
  const events = uniqBy(commits.flat(), (event) =>
    event.type === "match.answered" && "by" in event && event.by === "bot" ? event.text : event,
  );
  const sentences = events.flatMap(({ text }) => text?.split("\n").filter(Boolean) ?? []);
  const isCut = from > actedAt || sentences.length > SENTENCES_TOLD;
  return [
    ...(isCut ? ["(Earlier events are in the match's history.)"] : []),
    ...sentences.slice(-SENTENCES_TOLD),
  ];
}

async function talkFor(ports: Ports, { match }: Loaded, seat: Seat, shown: MatchReply): Promise<string[]> {
  const talk = await talkSince(
    ports,
    match.id,
    () => lastAskedAt(ports, match, seat),
    occupantOf(match, seat).player,
  );
  return talkLines(talk, shown);
}

/** When the decision that the player last answered was opened. Its mail could not hold what was said after that. */
async function lastAskedAt(ports: Ports, match: Match, seat: Seat): Promise<number> {
  const command = (await latestCommitBy(ports, match, seat))?.command;
  return (command?.type === "answer" ? parseDecisionId(command.decision)?.since : undefined) ?? 0;
}

function verdict(shown: MatchReply, seat: Seat): string {
  const { result, teams, abandonment = "closed" } = shown;
  if (!result) return ABANDONMENTS[abandonment];
  const winners = withNames(describeWinners(result.ranking, seat, teams), namesIn(shown));
  return result.agreed ? `A draw was agreed. ${winners}` : winners;
}

function standings(shown: MatchReply): Section[] {
  const lines = sidesOf(shown.result?.ranking ?? [], shown.teams).map(({ seats, place, score }) => {
    const names = listed(seats.map((seat) => nameWithSeat(companyOf(shown), seat)));
    return `Place ${place}: ${names}${shown.result?.agreed ? "" : `, score ${grouped(score)}`}`;
  });
  return section("Standings", "list", lines);
}
