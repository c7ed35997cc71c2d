import { DAY_MS } from "../../../domain/match/limits.ts";
import type { Ports } from "../ports/ports.ts";
import { RecordKind } from "../shared/record-kind.ts";

export interface MailStatus {
  /** Set from a failure that is not the recipient's until the next mail gets through. */
  readonly failingSince?: number;
  /** Set while the daily cap holds back mail about matches. */
  readonly cappedSince?: number;
  /** `cause` holds no address. `isTotal` means that no other mail could have got through either. */
  readonly lastFailure?: { readonly at: number; readonly cause: string; readonly isTotal: boolean };
  /** Up to a minute old, so that few mails cost a write. */
  readonly lastSuccessAt?: number;
}

const statuses = new RecordKind<MailStatus>("mail-status");
const ID = "service";
const LONGEST_REST_MS = 15_000;

const dayOf = (time: number): number => Math.floor(time / DAY_MS);

/** One read. */
export async function readMailStatus(ports: Ports): Promise<MailStatus> {
  const { cappedSince, ...status } = (await statuses.get(ports, ID)) ?? {};
  const isCapped = cappedSince !== undefined && dayOf(cappedSince) === dayOf(ports.now());
  return isCapped ? { ...status, cappedSince } : status;
}

/** A provider that keeps failing is left alone for a moment, or a backlog would try a refused login without end. */
export function isResting({ failingSince, lastFailure }: MailStatus, now: number): boolean {
  if (failingSince === undefined || !lastFailure?.isTotal || now < lastFailure.at) return false;
  return now < lastFailure.at + Math.min(lastFailure.at - failingSince, LONGEST_REST_MS);
}

export async function noteMailFailed(ports: Ports, cause: string, isTotal: boolean): Promise<void> {
  const at = ports.now();
  await statuses.update(ports, ID, (status = {}) =>
    status.failingSince !== undefined && Math.abs(at - (status.lastFailure?.at ?? 0)) < 1000
      ? status
      : { ...status, failingSince: status.failingSince ?? at, lastFailure: { at, cause, isTotal } },
  );
}

export async function noteMailCapped(ports: Ports): Promise<void> {
  const now = ports.now();
  await statuses.update(ports, ID, (status = {}) =>
    dayOf(status.cappedSince ?? 0) === dayOf(now) ? status : { ...status, cappedSince: now },
  );
}

/** It reads nothing unless the mail is news by the status `before` it, which few are. */
export async function noteMailSent(ports: Ports, before: MailStatus, startedAt: number): Promise<void> {
  const now = ports.now();
  function isNews({ failingSince, cappedSince, lastSuccessAt = 0 }: MailStatus): boolean {
    const troubleSince = failingSince ?? cappedSince;
    if (troubleSince === undefined) return Math.abs(now - lastSuccessAt) >= 60_000;
    // A mail that was already on its way when the failures began does not show that they are over.
    return troubleSince <= startedAt || troubleSince > now;
  }
  if (!isNews(before)) return;
  await statuses.update(ports, ID, (status = {}) =>
    isNews(status) ? { lastFailure: status.lastFailure, lastSuccessAt: now } : status,
  );
}
