import { timingSafeEqual } from "node:crypto";
import { derive } from "../../../domain/engine/digest.ts";
import type { Ports } from "../ports/ports.ts";
import { cacheKind } from "../ports/memory.ts";
import { RecordKind } from "./record-kind.ts";

interface Keyring {
  readonly root: string;
}

const keyrings = new RecordKind<Keyring>("keyring");
const known = cacheKind<Keyring>(1);

/**
 * A hex secret of this installation for one purpose. The root is drawn at first use and lives among the
 * records, so it is in no template or setting, and it moves with the data.
 */
export async function secretFor(ports: Ports, purpose: string): Promise<string> {
  const cache = ports.memory.of(known);
  const keyring =
    cache.get("root") ??
    (await keyrings.update(ports, "root", (stored) => stored ?? { root: ports.randomHex(32) }));
  cache.set("root", keyring);
  return derive(keyring.root, purpose);
}

/** Takes the same time wherever the texts differ. */
export function isSameSecret(given: string, expected: string): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(expected)];
  return one.length === other.length && timingSafeEqual(one, other);
}
