import { compact, upperFirst } from "es-toolkit";
import type { MatchReply } from "../../../contract/match.ts";
import type { RemarkReply } from "../../../contract/routes/talk.ts";
import type { Seat } from "../../../domain/engine/seats.ts";
import { DAY_SECONDS } from "../../../domain/match/limits.ts";
import { findOpenDecision, parseDecisionId, seatOf } from "../../../domain/match/match.ts";
import { type Company, nameWithSeat, speakerOf } from "../../../domain/match/addressees.ts";
import { listed } from "../../../domain/match/phrases.ts";
import { type Loaded, loadMatch } from "../matches/load.ts";
import { presentMatch } from "../matches/present.ts";
import type { Ports } from "../ports/ports.ts";
import type { Words } from "./row.ts";
import { webLink } from "../mail/links.ts";
import type { Notice, NoticeOf } from "../ports/notice.ts";

// What all letters about a match have in common.

type AboutMatch = Extract<Notice, { match: string; player: string }>["kind"];

/** A match as one of its players sees it now. */
export interface Scene {
  readonly ports: Ports;
  readonly loaded: Loaded;
  readonly seat: Seat;
  readonly shown: MatchReply;
  /** The game and the opponents. */
  readonly title: string;
  readonly deadline?: string;
}

/**
 * Adds what every letter about a match has. There is none once the notice has been overtaken: its decision is
 * answered, or its reader has left.
 */
export function about<Of extends AboutMatch>(
  say: (scene: Scene, notice: NoticeOf<Of>) => Words | undefined | Promise<Words | undefined>,
): (ports: Ports, notice: NoticeOf<Of>) => Promise<Words | undefined> {
  return async (ports, notice) => {
    const told: NoticeOf<AboutMatch> = notice;
    const asked = "decision" in told ? parseDecisionId(told.decision) : undefined;
    const loaded = await loadMatch(ports, told.match, asked?.since);
    const seat = loaded && seatOf(loaded.match, told.player);
    if (!loaded || seat === undefined) return undefined;
    if ("decision" in told && findOpenDecision(loaded.match, told.decision)?.seat !== seat) return undefined;
    const shown = await presentMatch(ports, loaded, told.player);
    // A game that does not work asks nothing.
    if (asked && !shown.decision) return undefined;

    const others = shown.players.filter((player) => player.seat !== seat).map(({ name }) => name);
    const title = `${loaded.game?.title ?? "Your match"}${others.length > 0 ? ` with ${listed(others)}` : ""}`;
    const deadline = shown.deadlines.find((running) => running.seat === seat)?.at;
    const words = await say({ ports, loaded, seat, shown, title, deadline }, notice);
    return (
      words && {
        match: shown.id,
        seat,
        topic: `${title} (${shown.id.slice(-5)})`,
        link: webLink(ports, "Open the match", `matches/${shown.id}`),
        receipt: shown.receipt,
        replyHint: hintFor(shown, seat),
        mayResign: "note" in told ? told.mayResign : undefined,
        decision: shown.decision
          ? { ...shown.decision, seat, deadline, onTimeout: shown.clock?.onTimeout }
          : undefined,
        ...words,
      }
    );
  };
}

/** For a mail's small print: only the commands that would work now. */
function hintFor(
  { status, players, timekeeping, canTakeBack, allowsDraws, takesLines }: MatchReply,
  seat: Seat,
): string | undefined {
  if (status === "finished") return 'To play again, reply "rematch".';
  if (status !== "active" || players[seat]?.resigned) return undefined;
  const commands = [
    '"say" and a message',
    ...(players.length > 2 ? ['"say to NAME:" and a private one'] : []),
    ...(allowsDraws ? ['"offer draw"'] : []),
    ...(takesLines ? ['"if MOVE then MOVE"'] : []),
    ...(canTakeBack ? ['"take back"'] : []),
    ...(timekeeping ? [timekeeping.pausedAt === null ? '"pause"' : '"resume"'] : []),
    ...((timekeeping?.seats[seat]?.vacationSeconds ?? 0) >= DAY_SECONDS ? ['"vacation 1"'] : []),
  ];
  return `You can also reply ${commands.join(", ")} or "resign". Reply "help" to learn how standing orders and several steps in one reply save you mail.`;
}

/** " You play France, together with Bob (Russia)." */
export function roleOf({ shown, seat }: Scene): string {
  const partners = shown.teams?.find((team) => team.includes(seat))?.filter((other) => other !== seat) ?? [];
  const together = listed(partners.map((other) => nameWithSeat(companyOf(shown), other)));
  const name = shown.seatNames?.[seat];
  const role = compact([name && upperFirst(name), together && `together with ${together}`]).join(", ");
  return role && ` You play ${role}.`;
}

export function awaited(shown: MatchReply, seat: Seat): string[] {
  const others = shown.waitingFor.filter((other) => other !== seat);
  if (others.length === 0) return [];
  const names = others.map((other) => nameWithSeat(companyOf(shown), other));
  return [`The match waits for ${listed(shown.waitingFor.includes(seat) ? ["you", ...names] : names)}.`];
}

export function namesIn({ players }: MatchReply): string[] {
  return players.map(({ name }) => name);
}

export function companyOf(shown: MatchReply): Company {
  return { names: namesIn(shown), seatNames: shown.seatNames };
}

export function talkLines(remarks: readonly RemarkReply[], shown: MatchReply): string[] {
  return remarks.map((remark) => `${speakerOf(remark, shown)}: ${remark.text.replaceAll("\n", " ")}`);
}
