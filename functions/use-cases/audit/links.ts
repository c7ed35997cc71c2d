import { sortBy } from "es-toolkit";
import { AUDIT_LIMITS } from "../../../contract/audit/limits.ts";
import { LIMITS } from "../../../contract/limits.ts";
import type { AuditLink } from "../../../contract/routes/audit.ts";
import { derive } from "../../../domain/engine/digest.ts";
import { accepted, required } from "../../../domain/engine/outcome.ts";
import { isoTime } from "../../../domain/match/events.ts";
import { hasEnded } from "../../../domain/match/match.ts";
import { findPlayer } from "../players/player.ts";
import { loadAsPlayer } from "../matches/access.ts";
import { loadMatch } from "../matches/load.ts";
import type { Ports } from "../ports/ports.ts";
import { type Attempt, planOnce } from "../shared/idempotency.ts";
import { isSameSecret, secretFor } from "../shared/keyring.ts";
import { problem, type Served } from "../shared/problem.ts";
import { spend } from "../shared/rate-limits.ts";
import { RecordKind } from "../shared/record-kind.ts";
import { type Exported, exportFor, NOT_OVER } from "./export.ts";

interface Link {
  readonly id: string;
  readonly player: string;
  readonly createdAt: number;
  readonly revoked?: true;
}

/** By match and link id. A token is derived from those two, so no record holds one. */
const links = new RecordKind<Link>("audit-link");

const TOKEN = /^(m[0-9a-z]{19})-([0-9a-f]{12})-[0-9a-f]{32}$/;
const NO_SUCH_LINK = problem("not-found", "There is no such link: it is mistyped, or has been revoked.");

async function tokenOf(ports: Ports, match: string, id: string): Promise<string> {
  const subject = `${match}-${id}`;
  return `${subject}-${derive(await secretFor(ports, "audit-link"), subject).slice(0, 32)}`;
}

async function present(ports: Ports, match: string, { id, createdAt }: Link): Promise<AuditLink> {
  const url = `${ports.site.publicUrl}/v1/audits/${await tokenOf(ports, match, id)}`;
  return { id, url, createdAt: isoTime(createdAt) };
}

export async function linksOf(ports: Ports, match: string, player: string): Promise<Link[]> {
  const own: Link[] = [];
  for await (const { value } of links.walk(ports, match)) {
    if (value.player === player && !value.revoked) own.push(value);
  }
  return sortBy(own, ["createdAt"]);
}

export async function createLink(
  ports: Ports,
  match: string,
  player: string,
  attempt?: Attempt,
): Promise<Served<AuditLink>> {
  const loaded = await loadAsPlayer(ports, match, player);
  if (!loaded.ok) return loaded;
  if (!hasEnded(loaded.value.match)) return NOT_OVER;

  const link = await planOnce<Link>(ports, attempt, async () => {
    const most = AUDIT_LIMITS.linksPerPlayerAndMatch;
    if ((await linksOf(ports, match, player)).length >= most) {
      return problem(
        "match-limit",
        `You have ${most} links to this match, the most allowed. Revoke one first.`,
      );
    }
    return accepted({ id: ports.randomHex(6), player, createdAt: ports.now() });
  });
  if (!link.ok) return link;
  await links.create(ports, [match, link.value.id], link.value);
  return accepted(await present(ports, match, link.value));
}

export async function listLinks(
  ports: Ports,
  match: string,
  player: string,
): Promise<Served<{ links: AuditLink[] }>> {
  const loaded = await loadAsPlayer(ports, match, player);
  if (!loaded.ok) return loaded;
  const own = await linksOf(ports, match, player);
  return accepted({ links: await Promise.all(own.map((link) => present(ports, match, link))) });
}

export async function revokeLink(
  ports: Ports,
  match: string,
  player: string,
  id: string,
): Promise<Served<{ links: AuditLink[] }>> {
  const loaded = await loadAsPlayer(ports, match, player);
  if (!loaded.ok) return loaded;
  const link = /^[0-9a-f]{12}$/.test(id) ? await links.get(ports, [match, id]) : undefined;
  if (link?.player !== player)
    return problem("not-found", "You have made no link with that id to this match.");

  // The record outlasts the idempotency key of its creation, whose repeat would otherwise bring it back.
  const expiresAt = ports.now() + 2 * LIMITS.idempotencyHours * 3_600_000;
  await links.put(ports, [match, id], { ...link, revoked: true }, 2, { expiresAt });
  return listLinks(ports, match, player);
}

/** A link is its maker's consent, so it ends with their account. */
export async function followLink(ports: Ports, token: string): Promise<Served<Exported>> {
  const [, match, id] = TOKEN.exec(token) ?? [];
  if (!match || !id || !isSameSecret(token, await tokenOf(ports, match, id))) return NO_SUCH_LINK;
  const link = await links.get(ports, [match, id]);
  if (!link || link.revoked || !(await findPlayer(ports, link.player))) return NO_SUCH_LINK;

  const allowed = await spend(ports, [AUDIT_LIMITS.linkDownloads, token]);
  if (!allowed.ok) return allowed;
  return exportFor(ports, required(await loadMatch(ports, match), "match").match, link.player);
}
