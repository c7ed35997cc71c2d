import { difference, differenceBy, union, without } from "es-toolkit";
import * as z from "zod";
import { withName } from "../accounts/renaming.ts";
import { isSameMailbox } from "../players/mailboxes.ts";
import { emailsOf, type ErasedPlayer, isLive, type Player } from "../players/player.ts";
import { MAIL, withChannel, withPreferences } from "../players/preferences.ts";

// The changes to an account that shut someone out, and those that take such a change back.

const player = z.string();

export const accountChangeSchema = z.union([
  z.object({ event: z.enum(["erased", "suspended", "reinstated"]), player }),
  z.object({ event: z.literal("revoked"), player, token: z.string() }),
  z.object({ event: z.enum(["blocked", "unblocked"]), player, other: z.string() }),
  z.object({ event: z.enum(["channel-removed", "channel-off", "channel-on"]), player, channel: z.string() }),
  z.object({ event: z.literal("address-removed"), player, since: z.number().optional() }),
  z.object({
    event: z.literal("renamed"),
    player,
    fixedUntil: z.number().optional(),
    name: z.string().optional(),
  }),
]);
export type AccountChange = z.infer<typeof accountChangeSchema>;
export type Account = Player | ErasedPlayer;

/** For a player whom the operator renamed, when only the journal's file tells of it. */
const STAND_IN_NAME = "Player";

export function changesBetween(before: Account, after: Account): AccountChange[] {
  const { id: player } = after;
  const standing: AccountChange[] =
    Boolean(before.suspended) === Boolean(after.suspended)
      ? []
      : [{ event: after.suspended ? "suspended" : "reinstated", player }];
  if (!isLive(before)) return standing;
  if (!isLive(after)) return [...standing, { event: "erased", player }];
  return [...standing, ...changesOfPlayer(before, after)];
}

function channelIds({ preferences }: Player): string[] {
  return (preferences?.channels ?? []).map(({ id }) => id);
}

function switchedOff({ preferences = {} }: Player): string[] {
  const channels = (preferences.channels ?? []).filter(({ off }) => off).map(({ id }) => id);
  return preferences.mailOff ? [MAIL, ...channels] : channels;
}

function* changesOfPlayer(before: Player, after: Player): Iterable<AccountChange> {
  const { id: player, name, nameFixedUntil: fixedUntil } = after;
  for (const { id: token } of differenceBy(before.tokens, after.tokens, ({ id }) => id))
    yield { event: "revoked", player, token };

  const [wasBlocked, isBlocked] = [before.blocked ?? [], after.blocked ?? []];
  for (const other of difference(isBlocked, wasBlocked)) yield { event: "blocked", player, other };
  for (const other of difference(wasBlocked, isBlocked)) yield { event: "unblocked", player, other };

  const removed = difference(channelIds(before), channelIds(after));
  const [wasOff, isOff] = [without(switchedOff(before), ...removed), switchedOff(after)];
  for (const channel of removed) yield { event: "channel-removed", player, channel };
  for (const channel of difference(isOff, wasOff)) yield { event: "channel-off", player, channel };
  for (const channel of difference(wasOff, isOff)) yield { event: "channel-on", player, channel };

  for (const { address, since } of emailsOf(before)) {
    if (!emailsOf(after).some((kept) => isSameMailbox(kept.address, address)))
      yield { event: "address-removed", player, since };
  }
  // A name that `after` has never had was taken after it.
  if (after.formerNames?.includes(before.name) || isLater(fixedUntil, before.nameFixedUntil))
    yield { event: "renamed", player, fixedUntil, name };
}

function isLater(time: number | undefined, than: number | undefined): boolean {
  return time !== undefined && (than === undefined || time > than);
}

/** The changes may begin before the account's own time: applied in order, they end in the latest state. */
export function amended(account: Account, changes: readonly AccountChange[] = []): Account {
  return changes.reduce<Account>((current, change) => {
    if (change.event === "erased") return { id: current.id, erased: true, suspended: current.suspended };
    if (change.event === "suspended" || change.event === "reinstated")
      return { ...current, suspended: change.event === "suspended" };
    return isLive(current) ? withChange(current, change) : current;
  }, account);
}

/** Leaves the account's standing, and whether it exists, as they are. */
export function withChange(current: Player, change: AccountChange): Player {
  switch (change.event) {
    case "erased":
    case "suspended":
    case "reinstated":
      return current;
    case "revoked":
      return { ...current, tokens: current.tokens.filter(({ id }) => id !== change.token) };
    case "blocked":
      return { ...current, blocked: union(current.blocked ?? [], [change.other]) };
    case "unblocked":
      return { ...current, blocked: without(current.blocked ?? [], change.other) };
    case "channel-removed": {
      const channels = current.preferences?.channels?.filter(({ id }) => id !== change.channel);
      return withPreferences(current, { channels });
    }
    case "channel-off":
    case "channel-on": {
      const off = change.event === "channel-off";
      return change.channel === MAIL
        ? withPreferences(current, { mailOff: off })
        : withChannel(current, change.channel, (channel) => ({ ...channel, off }));
    }
    case "address-removed":
      return withoutAddress(current, change.since);
    case "renamed": {
      const isFixed = isLater(change.fixedUntil, current.nameFixedUntil);
      const name = change.name ?? (isFixed ? STAND_IN_NAME : current.name);
      const renamed = name === current.name ? current : withName(current, { name });
      return isFixed ? { ...renamed, nameFixedUntil: change.fixedUntil } : renamed;
    }
  }
}

function withoutAddress(current: Player, since: number | undefined): Player {
  const held = emailsOf(current);
  const kept = held.filter((email) => email.since !== since);
  return kept.length === held.length ? current : { ...current, email: kept[0], unaccepted: undefined };
}

/** The account without what it has gained since a time, which a store that ended then cannot have removed. */
export function asKnownAt(account: Account, time: number): Account {
  if (!isLive(account)) return account;
  const tokens = account.tokens.filter(({ createdAt }) => createdAt <= time);
  const channels = account.preferences?.channels?.filter(({ onSince }) => onSince <= time);
  return emailsOf(account)
    .filter(({ since }) => isLater(since, time))
    .reduce(
      (known, { since }) => withoutAddress(known, since),
      withPreferences({ ...account, tokens }, { channels }),
    );
}
