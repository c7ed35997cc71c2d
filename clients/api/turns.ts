import type { DecisionReply, MatchReply } from "../../contract/match.ts";
import { Bell } from "./bell.ts";
import { isProblem } from "./errors.ts";
import { type Live, LIVE_LOOK_MS } from "./live.ts";
import type { Operations } from "./operations.ts";
import type { Paging } from "./pages.ts";
import { jittered } from "./timing.ts";
import { isMyTurn, outlast, USUAL_PACE, type WaitOptions } from "./waiting.ts";

type Turn = MatchReply & { decision: DecisionReply };

export interface Turns {
  /** Each turn that waits for you, in any of your matches, once: those that wait now, and then each as it comes. */
  turns(options?: WaitOptions): AsyncGenerator<Turn, void>;
}

/** The list of turns may lag, and so lack one that came just before the socket opened. */
const SECOND_LOOK_MS = 3000;

/** What a loop knows of one match. */
interface Known {
  /** The version at which it is said to wait for the player, and the one at which its turn was last read. */
  waitsAt: number;
  readAt: number;
  /** The id of the last decision that was given out. */
  given?: string;
  /** The reply to a move that kept the turn, which need not be read again. */
  reply?: MatchReply;
}

export function turnsOver(
  { act, getMatch }: Operations,
  paging: Paging,
  live: Live,
): Turns & Pick<Operations, "act"> {
  const loops = new Set<Map<string, Known>>();

  async function* turns(options: WaitOptions = {}): AsyncGenerator<Turn, void> {
    const { signal, minIntervalMs = USUAL_PACE.minMs, maxIntervalMs = USUAL_PACE.maxMs } = options;
    const matches = new Map<string, Known>();
    const bell = new Bell();
    let [intervalMs, listAt, hasListed, owesSecondLook] = [minIntervalMs, 0, false, false];

    function note(id: string, version: number): void {
      const known = matches.get(id) ?? { waitsAt: 0, readAt: 0 };
      known.waitsAt = Math.max(known.waitsAt, version);
      matches.set(id, known);
    }

    function forget(id: string, version: number): void {
      const known = matches.get(id);
      if (known && version > Math.max(known.waitsAt, known.readAt)) matches.delete(id);
    }

    function listSoon(): void {
      listAt = Math.min(listAt, Date.now() + jittered(Math.min(intervalMs, maxIntervalMs)));
    }

    async function list(): Promise<void> {
      listAt = Date.now() + (owesSecondLook ? SECOND_LOOK_MS : LIVE_LOOK_MS);
      owesSecondLook = false;
      try {
        for (const { id, version } of await paging.all("listMyMatches", { turn: "mine" }, { signal }))
          note(id, version);
        hasListed = true;
        if (!live.isLive()) listSoon();
      } catch (error) {
        // A wrong address should not look like a quiet day.
        if (!hasListed) throw error;
        await outlast(error, signal);
        listSoon();
      }
      intervalMs *= 1.5;
    }

    async function turnIn(id: string, known: Known): Promise<Turn | undefined> {
      const { reply, waitsAt } = known;
      known.waitsAt = known.readAt;
      try {
        const match = reply && reply.version >= waitsAt ? reply : await getMatch(id, {}, { signal });
        if (!match.decision || !isMyTurn(match)) return undefined;
        const isNew = match.decision.id !== known.given;
        [known.readAt, known.given] = [match.version, match.decision.id];
        return isNew ? { ...match, decision: match.decision } : undefined;
      } catch (error) {
        if (!isProblem(error, "not-found")) await outlast(error, signal);
        listSoon();
        return undefined;
      }
    }

    const stopListening = live.listen((news) => {
      if (!news) [listAt, owesSecondLook] = [0, live.isLive()];
      else if (news.yourTurn) note(news.match, news.version);
      else forget(news.match, news.version);
      bell.ring();
    });
    loops.add(matches);
    try {
      for (;;) {
        if (listAt <= Date.now()) await list();
        for (const [id, known] of [...matches]) {
          const turn = known.waitsAt > known.readAt ? await turnIn(id, known) : undefined;
          if (!turn) continue;
          yield turn;
          intervalMs = minIntervalMs;
          if (!live.isLive()) listSoon();
        }
        await bell.pause(listAt - Date.now(), signal);
      }
    } finally {
      loops.delete(matches);
      stopListening();
    }
  }

  return {
    turns,
    async act(...given) {
      const match = await act(...given);
      for (const matches of loops) {
        const known = matches.get(match.id);
        if (known) known.reply = isMyTurn(match) ? match : undefined;
      }
      return match;
    },
  };
}
