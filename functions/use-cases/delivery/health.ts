import { accepted } from "../../../domain/engine/outcome.ts";
import { DAY_MS } from "../../../domain/match/limits.ts";
import { addressMarkOf } from "../notices/waiting.ts";
import { changePlayer, type Player } from "../players/player.ts";
import type { Notice } from "../ports/notice.ts";
import { type Channel, channelsOf, MAIL, withChannel, withPreferences } from "../players/preferences.ts";
import type { Setback } from "../ports/courier.ts";
import type { Ports } from "../ports/ports.ts";
import { hold } from "../notices/held.ts";
import { MAIL_BLOCKED } from "../channels/list.ts";

/** The last is repeated. */
const BACK_OFF_SECONDS = [5, 30, 120, 600, 1800, 3600, 3 * 3600, 6 * 3600];
const MAX_RETRY_AFTER_MS = DAY_MS;
/** A channel that has taken nothing for this long is dead. */
const PATIENCE_MS = 3 * DAY_MS;
/** Longer than the patience: it ends a notice that alone fails on a working channel. */
const MAX_FAILURES = 20;

const NOUNS = {
  webhook: "webhook",
  discord: "Discord channel",
  slack: "Slack channel",
  push: "push subscription",
};

async function amend(
  ports: Ports,
  player: Player,
  id: string,
  change: (channel: Channel) => Channel,
): Promise<void> {
  await changePlayer(ports, player.id, (current) => accepted(withChannel(current, id, change)));
}

function obituaries(
  ports: Ports,
  player: Player,
  channels: readonly string[],
  { name, dead, detail }: { name: string; dead: string; detail: string },
): Notice[] {
  return channels.map((channel) => ({
    id: `channel-off.${player.id}.${name}.${channel}`,
    kind: "channel-off",
    player: player.id,
    channel,
    dead,
    detail,
    at: ports.now(),
  }));
}

/** The word goes out first: after a crash in between, the next failure repeats both steps. */
async function switchOff(ports: Ports, player: Player, channel: Channel, detail: string): Promise<void> {
  const others = channelsOf(player).filter((id) => id !== channel.id);
  const dead = `${NOUNS[channel.kind]} ${channel.label ? `"${channel.label}" ` : ""}at ${new URL(channel.url).host}`;
  const name = `${channel.id}.${channel.onSince}`;
  // A player who has switched mail off still gets this one, if they would otherwise hear nothing ever again.
  await ports.notices.send(
    obituaries(ports, player, others.length > 0 ? others : [MAIL], { name, dead, detail }),
  );
  await amend(ports, player, channel.id, (current) =>
    current.onSince === channel.onSince
      ? { ...current, off: true, trouble: { since: ports.now(), detail } }
      : current,
  );
  ports.logger.warn("A channel was switched off", { player: player.id, channel: channel.id });
}

export async function noteMailBlocked(ports: Ports, player: Player): Promise<void> {
  const others = channelsOf(player).filter((id) => id !== MAIL);
  const name = `${MAIL}.${addressMarkOf(player)}`;
  if (others.length > 0)
    await ports.notices.send(obituaries(ports, player, others, { name, dead: "mail", detail: MAIL_BLOCKED }));
}

/** Writes nothing for a channel that was well. */
export async function noteSuccess(ports: Ports, player: Player, channel: Channel): Promise<void> {
  if (channel.trouble)
    await amend(ports, player, channel.id, (current) =>
      current.off ? current : { ...current, trouble: undefined },
    );
}

/** Holds the notice for another try, or gives it up. True if it will be tried again. */
export async function noteSetback(
  ports: Ports,
  player: Player,
  channel: Channel,
  notice: Notice,
  { detail, isFinal, retryAfterMs }: Setback,
): Promise<boolean> {
  const now = ports.now();
  const failures = (notice.failures ?? 0) + 1;
  const since = channel.trouble?.since ?? now;
  // Two failures with a long silence between them prove nothing, so this notice must have been retried too.
  if (isFinal || (now - since >= PATIENCE_MS && failures > BACK_OFF_SECONDS.length)) {
    await switchOff(
      ports,
      player,
      channel,
      isFinal ? detail : `It has taken nothing for three days. ${detail}`,
    );
    return false;
  }

  const retryAt = retryAfterMs ? now + Math.min(retryAfterMs, MAX_RETRY_AFTER_MS) : undefined;
  if (retryAt !== undefined || channel.trouble?.detail !== detail) {
    await amend(ports, player, channel.id, (current) => ({
      ...current,
      trouble: { since, retryAt: current.trouble?.retryAt, detail, ...(retryAt && { retryAt }) },
    }));
  }
  return backOff(ports, notice, retryAt);
}

/** Holds a notice that its receiver did not take, for longer each time. False if it is given up instead. */
export async function backOff(ports: Ports, notice: Notice, notBefore = 0): Promise<boolean> {
  const failures = (notice.failures ?? 0) + 1;
  if (failures >= MAX_FAILURES) return false;
  const seconds = Math.max(...BACK_OFF_SECONDS.slice(0, failures));
  await hold(ports, { ...notice, failures }, Math.max(ports.now() + seconds * 1000, notBefore));
  return true;
}

export async function noteTest(
  ports: Ports,
  player: Player,
  channel: string,
  failure?: string,
): Promise<void> {
  const outcome = { at: ports.now(), ok: failure === undefined, detail: failure ?? "It was accepted." };
  await changePlayer(ports, player.id, (current) =>
    accepted(
      channel === MAIL
        ? withPreferences(current, { lastMailTest: outcome })
        : withChannel(current, channel, (tested) => ({ ...tested, lastTest: outcome })),
    ),
  );
}
