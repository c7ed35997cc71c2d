import { createECDH, ECDH } from "node:crypto";
import { CHANNEL_LIMITS, type NewChannel } from "../../../contract/channels.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import type { Player } from "../players/player.ts";
import type { Channel, ChannelTarget } from "../players/preferences.ts";
import type { Destination, VapidKeys } from "../ports/courier.ts";
import type { Ports, Site } from "../ports/ports.ts";
import { secretFor } from "../shared/keyring.ts";
import { problem, type Served } from "../shared/problem.ts";

/** An IP address in the form that `URL` gives it, a name without a dot, or one that is kept for private use. */
const NO_PUBLIC_NAME = /^\[|^[\d.]+$|^[^.]*\.?$|\.(localhost|local|internal|home\.arpa)\.?$/;

export function isPublicName(hostname: string): boolean {
  return !NO_PUBLIC_NAME.test(hostname);
}

const CURVE = "prime256v1";
const illegal = (detail: string): Served<never> => problem("illegal-target", detail);

/** Only for a quick, clear refusal: the guard that counts is the courier's, on each connection. */
function plainUrl(site: Site, text: string): Served<string> {
  const url = !/\s/.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) return illegal("Give a whole URL, starting with https://.");
  if (url.username || url.password) return illegal("The URL cannot hold a user name or password.");
  if (!site.allowsPrivateTargets) {
    if (url.protocol !== "https:") return illegal("The URL must start with https://.");
    if (!isPublicName(url.hostname))
      return illegal("The URL must have a public host name, not an IP address or a local name.");
  }
  url.hash = "";
  return url.href.length > CHANNEL_LIMITS.urlCharacters
    ? illegal(`Once encoded, the URL can have at most ${CHANNEL_LIMITS.urlCharacters} characters.`)
    : accepted(url.href);
}

export function targetOf(site: Site, wanted: NewChannel): Served<ChannelTarget> {
  const url = plainUrl(site, wanted.kind === "push" ? wanted.subscription.endpoint : wanted.url);
  if (!url.ok) return url;
  if (wanted.kind !== "push") return accepted({ kind: wanted.kind, url: url.value });
  const keys = plainPushKeys(wanted.subscription.keys);
  return keys
    ? accepted({ kind: wanted.kind, url: url.value, keys })
    : illegal("The subscription's p256dh must be a P-256 point of 65 bytes, and its auth 16 bytes.");
}

export async function destinationOf(ports: Ports, player: Player, channel: Channel): Promise<Destination> {
  const { kind, url } = channel;
  if (kind === "push") return { kind, url, keys: channel.keys, vapid: await vapidKeys(ports) };
  if (kind === "webhook") return { kind, url, secret: await webhookSecret(ports, player.id, channel.id) };
  return { kind, url };
}

/** Derived, so that it is stored nowhere. In the form that Standard Webhooks' libraries take. */
export async function webhookSecret(ports: Ports, player: string, channel: string): Promise<string> {
  return `whsec_${Buffer.from(await secretFor(ports, `webhook:${player}:${channel}`), "hex").toString("base64")}`;
}

export async function vapidKeys(ports: Ports): Promise<VapidKeys> {
  const secret = Buffer.from(await secretFor(ports, "vapid"), "hex");
  const pair = createECDH(CURVE);
  pair.setPrivateKey(secret);
  return { publicKey: pair.getPublicKey("base64url"), privateKey: secret.toString("base64url") };
}

/** A browser's keys in base64url, or undefined if nothing could be encrypted to them (RFC 8291). */
function plainPushKeys(keys: { p256dh: string; auth: string }): typeof keys | undefined {
  const [point, auth] = [Buffer.from(keys.p256dh, "base64"), Buffer.from(keys.auth, "base64")];
  if (point.length !== 65 || point[0] !== 4 || auth.length !== 16) return undefined;
  try {
    ECDH.convertKey(point, CURVE);
  } catch {
    return undefined;
  }
  return { p256dh: point.toString("base64url"), auth: auth.toString("base64url") };
}
