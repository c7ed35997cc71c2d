import { sumBy } from "es-toolkit";
import {
  CHANNEL_LIMITS,
  CHANNEL_RATES,
  type ChannelChange,
  type ChannelReply,
  type NewChannel,
  type PreferencesReply,
} from "../../../contract/channels.ts";
import { accepted, required } from "../../../domain/engine/outcome.ts";
import { announceWaitingTurns } from "../notices/waiting.ts";
import { changePlayer, type Player } from "../players/player.ts";
import {
  type Channel,
  type ChannelTarget,
  findChannel,
  MAIL,
  withChannel,
  withPreferences,
} from "../players/preferences.ts";
import type { Ports } from "../ports/ports.ts";
import { type Attempt, planOnce } from "../shared/idempotency.ts";
import { problem, type Served } from "../shared/problem.ts";
import { spend } from "../shared/rate-limits.ts";
import { targetOf, webhookSecret } from "./targets.ts";
import { listChannels, preferencesOf, showChannel } from "./list.ts";

const NO_SUCH_CHANNEL = problem("not-found", "You have no such channel. It may have been removed.");

function hasChannel(player: Player, id: string): boolean {
  return (id === MAIL ? player.email : findChannel(player, id)) !== undefined;
}

function channelTo(player: Player, { kind, url }: ChannelTarget): Channel | undefined {
  return player.preferences?.channels?.find((channel) => channel.kind === kind && channel.url === url);
}

function including(player: Player, added: Channel): Served<Player> {
  const twin = channelTo(player, added);
  if (twin) {
    const { id, label, immediate } = twin;
    const renewed = { ...added, id, label: added.label ?? label, immediate: added.immediate ?? immediate };
    return accepted(withChannel(player, id, () => renewed));
  }
  const { channelsPerPlayer, urlCharactersPerPlayer } = CHANNEL_LIMITS;
  const channels = [...(player.preferences?.channels ?? []), added];
  const characters = sumBy(channels, ({ url }) => url.length);
  return channels.length > channelsPerPlayer || characters > urlCharactersPerPlayer
    ? problem(
        "account-limit",
        `You can have ${channelsPerPlayer} channels besides mail, whose URLs have ${urlCharactersPerPlayer} characters in all. Remove one first.`,
      )
    : accepted(withPreferences(player, { channels }));
}

export async function addChannel(
  ports: Ports,
  player: Player & { readonly tokenId: string },
  wanted: NewChannel,
  attempt?: Attempt,
): Promise<Served<ChannelReply & { secret?: string }>> {
  const target = targetOf(ports.site, wanted);
  if (!target.ok) return target;
  const draft = {
    ...target.value,
    // Never one that a repeated request remembers: the secret of a webhook that was removed would come back with it.
    id: `c${ports.randomHex(6)}`,
    token: wanted.kind === "push" ? player.tokenId : undefined,
    label: wanted.label,
    immediate: wanted.immediate,
    onSince: ports.now(),
  };
  const admitted = await planOnce(ports, attempt, async () => {
    const fits = including(player, draft);
    if (!fits.ok) return fits;
    // A web client may send its subscription on every visit.
    if (channelTo(player, draft)) return accepted(true);
    const allowed = await spend(ports, [CHANNEL_RATES.additions, player.id]);
    return allowed.ok ? accepted(true) : allowed;
  });
  if (!admitted.ok) return admitted;

  const changed = await changePlayer(ports, player.id, (current) =>
    current.tokens.some(({ id }) => id === player.tokenId)
      ? including(current, draft)
      : problem("unauthenticated", "This device has just been signed out."),
  );
  if (!changed.ok) return changed;
  const channel = required(channelTo(changed.value, draft), "channel");
  await announceWaitingTurns(ports, changed.value, [channel.id]);
  const secret = channel.kind === "webhook" ? await webhookSecret(ports, player.id, channel.id) : undefined;
  return accepted({ ...showChannel(channel), secret });
}

function withChange(player: Player, id: string, { enabled, immediate }: ChannelChange, now: number): Player {
  if (id === MAIL) {
    return withPreferences(player, {
      ...(enabled !== undefined && { mailOff: !enabled }),
      ...(immediate !== undefined && { mailImmediate: immediate }),
    });
  }
  return withChannel(player, id, (channel) => ({
    ...channel,
    ...(immediate !== undefined && { immediate }),
    ...(enabled === false && { off: true }),
    ...(enabled && channel.off && { off: undefined, trouble: undefined, onSince: now }),
  }));
}

export async function changeChannel(
  ports: Ports,
  player: Player,
  id: string,
  change: ChannelChange,
): Promise<Served<ChannelReply>> {
  const after = await changePlayer(ports, player.id, (current) =>
    hasChannel(current, id) ? accepted(withChange(current, id, change, ports.now())) : NO_SUCH_CHANNEL,
  );
  if (!after.ok) return after;
  await announceWaitingTurns(ports, after.value, [id]);
  const shown = (await listChannels(ports, after.value)).find((channel) => channel.id === id);
  return shown ? accepted(shown) : NO_SUCH_CHANNEL;
}

export async function removeChannel(
  ports: Ports,
  player: Player,
  id: string,
): Promise<Served<{ channels: ChannelReply[] }>> {
  if (id === MAIL)
    return problem(
      "invalid-request",
      "Mail can be switched off here. DELETE /v1/me/email removes the address.",
    );
  const after = await changePlayer(ports, player.id, (current) => {
    const channels = current.preferences?.channels?.filter((channel) => channel.id !== id);
    return hasChannel(current, id) ? accepted(withPreferences(current, { channels })) : NO_SUCH_CHANNEL;
  });
  return after.ok ? accepted({ channels: await listChannels(ports, after.value) }) : after;
}

/** It goes by the queue like any notice, so that it tests the way that they take. */
export async function testChannel(
  ports: Ports,
  player: Player,
  channel: string,
  attempt?: Attempt,
): Promise<Served<Record<string, never>>> {
  if (!hasChannel(player, channel)) return NO_SUCH_CHANNEL;
  const planned = await planOnce(ports, attempt, async () => {
    const allowed = await spend(
      ports,
      [CHANNEL_RATES.tests, player.id],
      ...(channel === MAIL ? [[CHANNEL_RATES.mailTests, player.id] as const] : []),
    );
    return allowed.ok ? accepted(`test.${ports.randomHex(12)}`) : allowed;
  });
  if (!planned.ok) return planned;
  await ports.notices.send([
    { id: planned.value, kind: "test", player: player.id, channel, at: ports.now() },
  ]);
  return accepted({});
}

export async function setPreferences(
  ports: Ports,
  player: Player,
  { mail, timeZone, quietHours, digest }: Partial<PreferencesReply>,
): Promise<Served<PreferencesReply>> {
  const change = {
    ...(mail !== undefined && { mailOff: !mail }),
    ...(timeZone !== undefined && { timeZone }),
    ...(quietHours !== undefined && { quietHours: quietHours ?? undefined }),
    ...(digest !== undefined && { digestTimes: digest ? [...new Set(digest.times)].sort() : undefined }),
  };
  const after = await changePlayer(ports, player.id, (current) => accepted(withPreferences(current, change)));
  if (!after.ok) return after;
  // A turn that waits under the old preferences is judged again under the new.
  await announceWaitingTurns(ports, after.value);
  return accepted(preferencesOf(after.value));
}
