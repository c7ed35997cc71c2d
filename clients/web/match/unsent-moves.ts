import { type Input, isTransient } from "../../api/client.ts";
import { api, ownKey } from "../session.ts";
import { keysWith, recall, remember } from "../storage.ts";
import { usePoll } from "../ui/use-poll.ts";

/** The body of an action, and what to call it. */
export type Move = Input<"act"> & { readonly label: string };
export type UnsentMove = Move & { readonly idempotencyKey: string };

export const RESEND_PACE = { minMs: 1000, maxMs: 15_000 };

export function moveKey(match: string): string {
  return ownKey(`move:${match}`);
}

/** With no signal: leaving the page does not call a move off. */
export function sendMove(
  match: string,
  { idempotencyKey, label: _, ...body }: UnsentMove,
): ReturnType<typeof api.act> {
  return api.act(match, body, { idempotencyKey });
}

/**
 * Goes on sending the moves of matches whose pages were left, which would otherwise wait until their time ran
 * out. One that is refused stays stored, so that its match's page can say why.
 */
export function useUnsentMoves(except: string | undefined): void {
  usePoll(async () => {
    for (const key of keysWith(moveKey(""))) {
      const [match, move] = [key.slice(moveKey("").length), recall(key) as UnsentMove];
      if (match === except) continue;
      try {
        await sendMove(match, move);
        if ((recall(key) as UnsentMove | undefined)?.idempotencyKey === move.idempotencyKey)
          remember(key, undefined);
      } catch (error) {
        if (isTransient(error)) throw error;
      }
    }
    return "done";
  }, RESEND_PACE);
}
