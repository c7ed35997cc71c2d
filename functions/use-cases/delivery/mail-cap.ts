import { accepted, type Outcome, refused } from "../../../domain/engine/outcome.ts";
import { isoTime } from "../../../domain/match/events.ts";
import { DAY_MS } from "../../../domain/match/limits.ts";
import type { Budget } from "../letters/row.ts";
import type { Player } from "../players/player.ts";
import type { Ports } from "../ports/ports.ts";
import { RecordKind } from "../shared/record-kind.ts";
import { readSettings, shareOfCap } from "../shared/settings.ts";
import type { Claim } from "./claims.ts";

/** By day: all mail, each budget but that of matches, and each player's mail about matches. Kept only under a cap. */
const counts = new RecordKind<number>("mail-count", { keptMs: 2 * DAY_MS });

/** Nobody is held to have used up a small cap with so few mails. */
const FAIR_USE = 50;

/** `used-up` is said to the one player who has had most of the day's mail about matches. */
type Allowance = "allowed" | "capped" | "used-up";

/** All mail counts against the operator's cap. The other budgets have only a share each, so that turns keep room. */
export async function countMail(
  ports: Ports,
  claim: Claim,
  budget: Budget,
  reader?: Player,
): Promise<Allowance> {
  const day = isoTime(ports.now()).slice(0, 10);
  // A mail that failed yesterday is counted again, or an outage's backlog would go out on top of today's cap.
  if (claim.countedOn === day) return "allowed";
  const { dailyMailCap: cap } = await readSettings(ports);
  if (cap === null) return "allowed";

  async function take(id: string, limit: number): Promise<boolean> {
    const next = (count = 0): Outcome<number, string> =>
      count < limit ? accepted(count + 1) : refused("full");
    return (await counts.tryUpdate(ports, id, next)).ok;
  }
  // The total is read first, so that mail which waits does not wear its share away each time it is tried.
  const hasShare =
    budget === "matches" ||
    (((await counts.get(ports, day)) ?? 0) < cap && (await take(`${day}.${budget}`, shareOfCap(cap))));
  const own = budget === "matches" && reader && `${day}.${reader.id}`;
  if (hasShare && (await take(day, cap))) {
    claim.countedOn = day;
    if (own) await take(own, Infinity);
    return "allowed";
  }

  ports.logger.warn("The daily mail cap is reached", { dailyMailCap: cap, budget });
  if (!own) return "capped";
  const [theirs = 0, requests = 0, strangers = 0] = await counts.getMany(ports, [
    own,
    `${day}.requests`,
    `${day}.strangers`,
  ]);
  return theirs > Math.max((cap - requests - strangers) * 0.75, FAIR_USE) ? "used-up" : "capped";
}
