import { useEffect, useRef, useState } from "preact/hooks";
import { isTransient, newIdempotencyKey } from "../../api/client.ts";
import { api } from "../session.ts";
import { recall, remember } from "../storage.ts";
import { usePoll } from "../ui/use-poll.ts";
import { type Move, moveKey, RESEND_PACE, sendMove, type UnsentMove } from "./unsent-moves.ts";
import { type LiveMatch, turnOf } from "./use-match.ts";

export interface Outbox {
  readonly unsent: UnsentMove | undefined;
  /** Whether a try has failed, and another is to come. */
  readonly isDelayed: boolean;
  readonly refusal: unknown;
  /** How the game read the last move, if that was typed. */
  readonly understood: string | undefined;
  readonly send: (move: Move) => void;
}

/**
 * A move is stored with its key before it is sent, and sent until the server has answered. So neither a
 * lost connection nor a reload loses it, and the key makes sure that it counts once.
 */
export function useOutbox(id: string, live: LiveMatch, onTaken: (text: string | undefined) => void): Outbox {
  const [key] = useState(() => moveKey(id));
  const [unsent, setUnsent] = useState(() => recall(key) as UnsentMove | undefined);
  const [refusal, setRefusal] = useState<{ error: unknown; turn: string | undefined }>();
  const [understood, setUnderstood] = useState<string>();
  const held = useRef(unsent);

  const turn = live.value && turnOf(live.value);
  useEffect(() => setRefusal((last) => (last?.turn === turn ? last : undefined)), [turn]);

  function hold(move: UnsentMove | undefined): void {
    remember(key, move);
    setUnsent((held.current = move));
  }

  const sender = usePoll(async () => {
    const move = held.current;
    if (!move) return "done";
    try {
      const reply = await sendMove(id, move);
      live.accept(reply);
      onTaken(move.text);
      if (move.text !== undefined) setUnderstood(reply.understood);
    } catch (error) {
      if (isTransient(error)) throw error;
      // The refusal belongs to the table as it is now, and goes with it.
      const now = await api.getMatch(id).catch(() => live.value);
      if (now) live.accept(now);
      setRefusal({ error, turn: now && turnOf(now) });
    }
    hold(undefined);
    return "done";
  }, RESEND_PACE);

  useEffect(() => {
    if (!unsent || sender.error === undefined) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [unsent, sender.error]);

  function send(move: Move): void {
    if (held.current) return;
    setRefusal(undefined);
    setUnderstood(undefined);
    hold({ ...move, idempotencyKey: newIdempotencyKey() });
    sender.wake();
  }
  return { unsent, isDelayed: sender.error !== undefined, refusal: refusal?.error, understood, send };
}
