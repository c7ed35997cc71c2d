import { DAY_MS } from "../../../domain/match/limits.ts";
import { MAIL_LIMITS } from "../mail/limits.ts";
import { sealedAnswers } from "../matches/late-answer.ts";
import { commitKey, type Submission } from "../matches/submit.ts";
import type { Problem } from "../shared/problem.ts";
import { RecordKind } from "../shared/record-kind.ts";
import type { Reply } from "./commands.ts";

// Mail can overtake mail, so of two sealed answers the one that was written later stands, whichever came first.

/** When the mail was written whose commit has this key. */
const writings = new RecordKind<number>("reply-written", { keptMs: MAIL_LIMITS.memoryDays * DAY_MS });

/** A mail's date comes from the player's clock, and the time of an answer on the web from ours. */
const CLOCKS_DIFFER_MS = 60_000;

const OVERTAKEN: Problem = {
  code: "out-of-order",
  detail:
    "By its date, this mail was written before the answer that you have given since, so that answer stands. To change it, reply again.",
};

/** Notes when the reply was written, and gives the check that it is still the seat's last word. */
export async function guardAgainstOlder(
  { ports, holder, attempt, writtenAt }: Reply,
  decision: string,
): Promise<Submission["guard"]> {
  if (writtenAt === undefined) return undefined;
  await writings.create(ports, commitKey(attempt), writtenAt);
  return async ({ match }) => {
    const standing = (await sealedAnswers(ports, match, { player: holder.player.id, decision })).at(-1);
    if (!standing) return undefined;
    const mailedAt = standing.key === undefined ? undefined : await writings.get(ports, standing.key);
    return writtenAt < (mailedAt ?? Date.parse(standing.at) - CLOCKS_DIFFER_MS) ? OVERTAKEN : undefined;
  };
}
