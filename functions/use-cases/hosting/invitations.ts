import { accepted } from "../../../domain/engine/outcome.ts";
import { DAY_MS, MATCH_LIMITS } from "../../../domain/match/limits.ts";
import { seatOf } from "../../../domain/match/match.ts";
import { CREATOR } from "../../../domain/match/seating.ts";
import { MAIL_OFF } from "../accounts/email.ts";
import { findEarlier } from "../delivery/claims.ts";
import { spendOnStranger } from "../mail/strangers.ts";
import { loadAsPlayer } from "../matches/access.ts";
import { mailboxOf } from "../players/mailboxes.ts";
import type { Player } from "../players/player.ts";
import type { Ports } from "../ports/ports.ts";
import { type Attempt, planOnce } from "../shared/idempotency.ts";
import { problem, type Served } from "../shared/problem.ts";
import { RecordKind } from "../shared/record-kind.ts";

/** The invitations that have been queued, by their notices' ids. */
const queued = new RecordKind<true>("invitation", { keptMs: MATCH_LIMITS.unfilledDays * DAY_MS });

/** An address gets one invitation to a match, however often it is asked for. */
export async function inviteByMail(
  ports: Ports,
  match: string,
  host: Player,
  { address, source }: { address: string; source: string },
  attempt?: Attempt,
): Promise<Served<{ alreadyInvited: boolean }>> {
  const id = `${match}.invitation.${mailboxOf(address)}`;
  const plan = await planOnce(ports, attempt, async () => {
    const loaded = await loadAsPlayer(ports, match, host.id);
    if (!loaded.ok) return loaded;
    if (seatOf(loaded.value.match, host.id) !== CREATOR)
      return problem("not-the-creator", "Only the player who created the match can invite others.");
    if (loaded.value.match.status !== "open")
      return problem("match-full", "This match has no seat left to offer.");
    if (!ports.site.sendsMail) return MAIL_OFF;
    if (!host.email) {
      return problem(
        "address-required",
        "Confirm your own mail address before you invite anyone by mail. Until then you can pass on the match's link yourself.",
      );
    }
    const allowed = await spendOnStranger(ports, "invitation", { address, source, player: host.id });
    if (!allowed.ok) return allowed;
    return accepted({
      alreadyInvited: ((await queued.get(ports, id)) ?? (await findEarlier(ports, id))) !== undefined,
    });
  });
  if (!plan.ok) return plan;
  // A plan that was stored before plans had this field is `true`.
  const { alreadyInvited = false } = plan.value;
  if (!alreadyInvited) {
    await ports.notices.send([{ id, kind: "invitation", match, address }]);
    await queued.create(ports, id, true);
  }
  return accepted({ alreadyInvited });
}
