import { clamp } from "es-toolkit";
import type { Outage } from "../../../domain/match/clock.ts";
import { DAY_MS, MATCH_LIMITS } from "../../../domain/match/limits.ts";
import type { Ports } from "../ports/ports.ts";
import { RecordKind } from "../shared/record-kind.ts";

/** The service's sign of life. A gap in it is an outage, which nobody may lose on time for. */
export interface Pulse {
  readonly aliveAt: number;
  /** Oldest first. */
  readonly outages: readonly Outage[];
  /** While the latest outage is being given back: how far each shard of the due index is, or null if done. */
  readonly crediting?: readonly (string | null)[];
  /** While the time is too far ahead of `aliveAt` to be believed: what it said at first. */
  readonly doubtedSince?: number;
  /** While replies by mail cannot be collected. Their senders think that they have moved, so it counts as an outage. */
  readonly deafSince?: number;
}

export const pulses = new RecordKind<Pulse>("pulse");
/** For `Site.outageAfterSeconds`: one machine sweeps every second, and AWS every minute. */
export const OUTAGE_AFTER_SECONDS = { machine: 20, aws: 300 } as const;
const OUTAGES_KEPT = 50;
/** A longer gap is more likely a wrong clock than an outage, until the new time has lasted. */
const DOUBTFUL_GAP_MS = 180 * DAY_MS;
const DOUBT_LASTS_MS = 60_000;

/**
 * Records that the service is alive, and any outage that this ends. Whoever is about to let time run
 * out calls it first, so it does not matter whether the sweep or a late move is the first to come back.
 * After a restart even a short gap is known to be an outage.
 */
export function takePulse(ports: Ports, { isRestart = false } = {}): Promise<Pulse> {
  const tolerance = ports.site.outageAfterSeconds * 1000;
  return pulses.update(ports, "service", (stored) => {
    const now = ports.now();
    if (!stored) return { aliveAt: now, outages: [] };
    const pulse = withoutFuture(stored, now, tolerance);
    const gap = now - pulse.aliveAt;

    if (isDoubtful(ports, pulse, now)) {
      const { doubtedSince = Infinity } = pulse;
      if (now < doubtedSince - tolerance) return { ...pulse, doubtedSince: now };
      if (now < doubtedSince + DOUBT_LASTS_MS) return pulse;
    }
    const alive = { ...pulse, aliveAt: now, doubtedSince: undefined };
    if (gap > (isRestart ? 0 : tolerance)) {
      return {
        ...alive,
        outages: worthKeeping([...pulse.outages, { from: pulse.aliveAt, to: now }], now),
        crediting: [],
      };
    }
    return gap < tolerance / 10 && pulse.doubtedSince === undefined ? pulse : alive;
  });
}

function isDoubtful(ports: Ports, { aliveAt }: Pulse, now: number): boolean {
  return now - aliveAt > Math.max(DOUBTFUL_GAP_MS, ports.site.outageAfterSeconds * 1000);
}

/** After a step back. Times still to come would hide each later outage, and put each later commit ahead. */
function withoutFuture(pulse: Pulse, now: number, tolerance: number): Pulse {
  if (pulse.aliveAt <= now + tolerance && pulse.outages.every(({ to }) => to <= now + tolerance))
    return pulse;
  return {
    ...pulse,
    aliveAt: Math.min(pulse.aliveAt, now),
    outages: pulse.outages
      .filter(({ from }) => from < now)
      .map(({ from, to }) => ({ from, to: Math.min(to, now) })),
  };
}

/** A match without a clock gets an outage back only when it would expire, so the long ones are kept until then. */
function worthKeeping(outages: readonly Outage[], now: number): Outage[] {
  const isLongAndRecent = ({ from, to }: Outage): boolean =>
    to - from >= DAY_MS && now - to < 2 * MATCH_LIMITS.idleDays * DAY_MS;
  return outages.filter((outage, index) => index >= outages.length - OUTAGES_KEPT || isLongAndRecent(outage));
}

/** With the one that still lasts, if the service is deaf. */
export function outagesUntil({ outages, deafSince }: Pulse, now: number): readonly Outage[] {
  return deafSince !== undefined && deafSince < now ? [...outages, { from: deafSince, to: now }] : outages;
}

/** Only the first call counts, until `noteHearing`. */
export async function noteDeaf(ports: Ports, since: number): Promise<void> {
  await pulses.update(ports, "service", (pulse = { aliveAt: ports.now(), outages: [] }) =>
    pulse.deafSince === undefined ? { ...pulse, deafSince: since } : pulse,
  );
}

/** Every reply that was waiting has been taken. One read, unless the service had been deaf. */
export async function noteHearing(ports: Ports): Promise<void> {
  const known = await pulses.get(ports, "service");
  if (known?.deafSince === undefined) return;
  await pulses.update(ports, "service", (pulse = known) => {
    const now = trustedTime(ports, pulse);
    return {
      ...pulse,
      deafSince: undefined,
      outages: worthKeeping(outagesUntil(pulse, now), now),
      crediting: [],
    };
  });
}

/** The time at which something may be committed. While the clock is in doubt, it runs on from the last sign of life. */
export function trustedTime(ports: Ports, pulse: Pulse): number {
  const now = ports.now();
  const { aliveAt, doubtedSince = now } = pulse;
  return isDoubtful(ports, pulse, now) ? aliveAt + clamp(now - doubtedSince, 0, DOUBT_LASTS_MS) : now;
}

/** For a time that is stored outside `settleTime`. One read. */
export async function trustedNow(ports: Ports): Promise<number> {
  const pulse = await pulses.get(ports, "service");
  if (!pulse) return ports.now();
  return trustedTime(ports, isDoubtful(ports, pulse, ports.now()) ? await takePulse(ports) : pulse);
}

/** A time that has surely come. While the clock is in doubt, that is the last sign of life. One read. */
export async function surelyReached(ports: Ports): Promise<number> {
  const pulse = await pulses.get(ports, "service");
  const now = ports.now();
  return pulse && isDoubtful(ports, pulse, now) ? pulse.aliveAt : now;
}

/** Unless another outage has ended since `began` was read: that one has to start from the top. */
export async function noteCrediting(
  ports: Ports,
  began: Pulse,
  places: readonly (string | null)[],
): Promise<void> {
  const crediting = places.every((place) => place === null) ? undefined : places;
  await pulses.update(ports, "service", (pulse = began) =>
    pulse.outages.at(-1)?.to === began.outages.at(-1)?.to ? { ...pulse, crediting } : pulse,
  );
}
