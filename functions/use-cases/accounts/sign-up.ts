import { LIMITS, RATES } from "../../../contract/limits.ts";
import type { Login } from "../../../contract/routes/accounts.ts";
import { digest } from "../../../domain/engine/digest.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { DAY_MS } from "../../../domain/match/limits.ts";
import { readSettings } from "../shared/settings.ts";
import type { Ports } from "../ports/ports.ts";
import { type Attempt, planOnce } from "../shared/idempotency.ts";
import { newCode, newPlayerId, plainCode } from "../shared/ids.ts";
import { problem, type Served } from "../shared/problem.ts";
import { spend } from "../shared/rate-limits.ts";
import { RecordKind } from "../shared/record-kind.ts";
import { newConfirmationCode, pendingEmail, sendConfirmation } from "./email.ts";
import { spendOnStranger } from "../mail/strangers.ts";
import { skeletonOf } from "../players/look-alikes.ts";
import { players } from "../players/player.ts";
import { logIn } from "./tokens.ts";

interface SignUp {
  readonly name: string;
  readonly email?: string;
  readonly invitation?: string;
  readonly label?: string;
}

interface Plan {
  readonly id: string;
  readonly code: string;
  readonly needsInvitation: boolean;
}

const invitations = new RecordKind<{ usedBy?: string }>("sign-up-invitation", {
  keptMs: LIMITS.signUpInvitationDays * DAY_MS,
});

const NO_INVITATION = problem(
  "invitation-required",
  "Signing up here needs an unused invitation code from the operator.",
);

/** Good for one sign-up. */
export async function issueSignUpInvitation(ports: Ports): Promise<string> {
  const code = newCode(ports, 16);
  await invitations.create(ports, digest(code), {});
  return code;
}

export async function signUp(
  ports: Ports,
  request: SignUp,
  source: string,
  attempt?: Attempt,
): Promise<Served<Login>> {
  const { name } = request;
  const email = ports.site.sendsMail ? request.email : undefined;
  const invitation = request.invitation && digest(plainCode(request.invitation));

  const plan = await planOnce(ports, attempt, () => admit(ports, source, email, invitation));
  if (!plan.ok) return plan;
  const { id, code, needsInvitation } = plan.value;

  if (needsInvitation) {
    if (!invitation) return NO_INVITATION;
    const used = await invitations.tryUpdate(ports, invitation, (current) =>
      current && (current.usedBy ?? id) === id ? accepted({ usedBy: id }) : NO_INVITATION,
    );
    if (!used.ok) return used;
  }
  const pending = email === undefined ? undefined : pendingEmail(ports, id, email, code);
  const skeleton = await skeletonOf(name);
  await players.create(ports, id, {
    id,
    name,
    skeleton,
    createdAt: ports.now(),
    tokens: [],
    pendingEmail: pending,
  });
  if (pending) await sendConfirmation(ports, id, code);
  return logIn(ports, id, request.label ?? "Sign-up");
}

async function admit(
  ports: Ports,
  source: string,
  email: string | undefined,
  invitation: string | undefined,
): Promise<Served<Plan>> {
  const allowed = await spend(ports, [RATES.signUps, source]);
  if (!allowed.ok) return allowed;

  const needsInvitation = (await readSettings(ports)).signUp === "invitation";
  if (needsInvitation) {
    const found = invitation && (await invitations.get(ports, invitation));
    if (!found || found.usedBy) return NO_INVITATION;
  }
  const mailed =
    email === undefined ? allowed : await spendOnStranger(ports, "confirmation", { address: email, source });
  return mailed.ok
    ? accepted({ id: newPlayerId(ports), code: newConfirmationCode(ports), needsInvitation })
    : mailed;
}
