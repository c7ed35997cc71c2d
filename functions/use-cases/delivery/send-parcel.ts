import { digest } from "../../../domain/engine/digest.ts";
import { destinationOf } from "../channels/targets.ts";
import type { Player } from "../players/player.ts";
import type { Delivery, DeliveryPorts } from "./ports.ts";
import type { Notice } from "../ports/notice.ts";
import type { Channel } from "../players/preferences.ts";
import type { Letter } from "../ports/letter.ts";
import type { Parcel } from "../ports/courier.ts";
import type { Ports } from "../ports/ports.ts";
import { summaryOf } from "../letters/summary.ts";
import { noteSetback, noteTest } from "./health.ts";
import { hold } from "../notices/held.ts";

function parcelOf(ports: Ports, notice: Notice, player: Player, letter: Letter): Parcel {
  return {
    id: `msg_${digest(notice.id).slice(0, 32)}`,
    happenedAt: notice.at ?? ports.now(),
    sentAt: ports.now(),
    player: player.id,
    letter,
    entries: letter.digest?.parts.map(({ kind, match, subject, decision }) => ({
      kind,
      match,
      subject,
      deadline: decision?.deadline,
    })),
    link: letter.link?.url ?? `${ports.site.publicUrl}/`,
    summary: summaryOf(ports, notice, player, letter),
  };
}

export async function sendParcel(
  ports: DeliveryPorts,
  notice: Notice,
  letter: Letter,
  player: Player,
  channel: Channel,
): Promise<Delivery> {
  if (!ports.courier) return "dropped";
  const retryAt = channel.trouble?.retryAt ?? 0;
  if (retryAt > ports.now() && notice.kind !== "test") {
    await hold(ports, notice, retryAt);
    return "deferred";
  }

  const destination = await destinationOf(ports, player, channel);
  const setback = await ports.courier.send(destination, parcelOf(ports, notice, player, letter));
  if (!setback) return "sent";
  if (notice.kind !== "test")
    return (await noteSetback(ports, player, channel, notice, setback)) ? "deferred" : "dropped";
  await noteTest(ports, player, channel.id, setback.detail);
  return "dropped";
}
