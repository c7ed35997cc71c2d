import { DAY_MS } from "../../../domain/match/limits.ts";
import type { Delivery, DeliveryPorts } from "./ports.ts";
import type { Notice } from "../ports/notice.ts";
import type { Ports } from "../ports/ports.ts";
import type { StoredRecord } from "../ports/store.ts";
import { cacheKind } from "../ports/memory.ts";
import { RecordKind } from "../shared/record-kind.ts";

/** A claim while a notice is being sent, a lapsed claim after a failure, and empty once it has been sent. */
interface DeliveryRecord {
  readonly claimedBy?: string;
  readonly until?: number;
  /** The day whose mail cap has counted it. */
  readonly countedOn?: string;
  /** The latest claim that failed, and queued a copy to try again. */
  readonly retriedBy?: number;
}

export type Earlier = StoredRecord<DeliveryRecord> | undefined;

export interface Claim {
  countedOn: string | undefined;
  readonly revision: number;
  settle(delivery: Delivery | undefined): Promise<void>;
}

const deliveries = new RecordKind<DeliveryRecord>("delivery", {
  // Longer than a queue keeps a message.
  keptMs: 30 * DAY_MS,
});

/** Longer than one send can take. */
export const CLAIM_SECONDS = 120;

/** The last write of a send, kept until the store has taken it. */
const unsettled = cacheKind<() => Promise<unknown>>(1000);

async function finishSettling(ports: Ports, id: string): Promise<void> {
  await ports.memory.of(unsettled).get(id)?.();
  ports.memory.of(unsettled).delete(id);
}

/** After an outage of the store, an instance neither waits out its own dead claim nor repeats what it sent. */
export async function findEarlier(ports: Ports, id: string): Promise<Earlier> {
  await finishSettling(ports, id);
  return deliveries.find(ports, id);
}

export function wasSent(earlier: Earlier): boolean {
  return earlier !== undefined && !earlier.value.claimedBy;
}

/** It outranks any claim, so a slow sender's proof stands even if another has taken over and failed. */
export async function recordSent(ports: Ports, id: string): Promise<void> {
  await deliveries.put(ports, id, {}, Number.MAX_SAFE_INTEGER);
}

/** Only the newest copy of a failed mail goes on, or each duplicate would be retried for as long as the outage lasts. */
export function isSuperseded({ overdue }: Notice, earlier: Earlier): boolean {
  const retriedBy = earlier?.value.retriedBy;
  return overdue !== undefined && retriedBy !== undefined && overdue.claim < retriedBy;
}

export function isBeingSent(ports: DeliveryPorts, earlier: Earlier): boolean {
  const { claimedBy, until = 0 } = earlier?.value ?? {};
  return until > ports.now() && (!ports.instance.isOnlyOne || claimedBy === ports.instance.id);
}

/** One write, and one more to settle. Undefined if another copy of the notice got there first. */
export async function claim(ports: DeliveryPorts, id: string, earlier: Earlier): Promise<Claim | undefined> {
  const revision = (earlier?.revision ?? 0) + 1;
  const held = { claimedBy: ports.instance.id, until: ports.now() + CLAIM_SECONDS * 1000 };
  const taken: Claim = {
    countedOn: earlier?.value.countedOn,
    revision,
    settle(delivery) {
      const retriedBy = delivery === "failed" ? revision : undefined;
      const lapsed = { ...held, until: 0, countedOn: taken.countedOn, retriedBy };
      const write = (): Promise<unknown> =>
        delivery === "sent" ? recordSent(ports, id) : deliveries.put(ports, id, lapsed, revision + 1);
      ports.memory.of(unsettled).set(id, write);
      return finishSettling(ports, id);
    },
  };
  const isOurs = await deliveries.put(ports, id, { ...held, countedOn: taken.countedOn }, revision);
  return isOurs ? taken : undefined;
}
