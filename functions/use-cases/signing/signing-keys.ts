import { createPrivateKey, createPublicKey, sign } from "node:crypto";
import type { PublishedKey } from "../../../contract/audit/keys.ts";
import { required } from "../../../domain/engine/outcome.ts";
import { isoTime } from "../../../domain/match/events.ts";
import type { Ports } from "../ports/ports.ts";
import { Unavailable } from "../ports/store.ts";
import { cacheKind } from "../ports/memory.ts";
import { RecordKind } from "../shared/record-kind.ts";

export interface Signer {
  /** The public key, in hex. */
  readonly key: string;
  /** In hex. Ed25519 draws nothing, so one text has one signature, and ETags hold. */
  sign(text: string): string;
}

// What PKCS #8 puts before the 32 secret bytes of an Ed25519 key (RFC 8410).
const PKCS8_PREFIX = "302e020100300506032b657004220420";

export function publicKeyOf(secret: string): string {
  const der = Buffer.from(PKCS8_PREFIX + secret, "hex");
  const publicKey = createPublicKey(createPrivateKey({ key: der, format: "der", type: "pkcs8" }));
  return publicKey.export({ format: "der", type: "spki" }).subarray(-32).toString("hex");
}

/** Node's own signer, since every reply with a match needs it and JavaScript's is many times slower. */
export function signerOf(secret: string, key: string): Signer {
  // A JWK skips OpenSSL's decoders, which are slow to start.
  const [d, x] = [secret, key].map((hex) => Buffer.from(hex, "hex").toString("base64url"));
  const privateKey = createPrivateKey({ key: { kty: "OKP", crv: "Ed25519", d, x }, format: "jwk" });
  return { key, sign: (text) => sign(null, Buffer.from(text), privateKey).toString("hex") };
}

interface SigningKeys {
  /** Of the first key. A retired key's secret is gone for good. */
  readonly secret: string;
  readonly keys: readonly PublishedKey[];
}

const signingKeys = new RecordKind<SigningKeys>("signing-keys");
const ID = "receipts";

/** Another instance may go on signing with a retired key for this long. */
export const KEY_FRESH_MS = 10 * 60_000;
const signers = cacheKind<{ signer: Signer; readAt: number }>(1);

function newKey(ports: Ports): SigningKeys {
  const secret = ports.randomHex(32);
  const key = publicKeyOf(secret);
  return { secret, keys: [{ key, createdAt: isoTime(ports.now()), retiredAt: null, leaked: false }] };
}

/** The first key is drawn at first use and lives among the records, so it moves with the data. */
function storedKeys(ports: Ports): Promise<SigningKeys> {
  return signingKeys.update(ports, ID, (stored) => stored ?? newKey(ports));
}

export async function currentSigner(ports: Ports): Promise<Signer> {
  const cache = ports.memory.of(signers);
  const known = cache.get(ID);
  if (known && ports.now() - known.readAt < KEY_FRESH_MS) return known.signer;
  try {
    const { secret, keys } = await storedKeys(ports);
    const signer = signerOf(secret, required(keys[0], "key").key);
    cache.set(ID, { signer, readAt: ports.now() });
    return signer;
  } catch (error) {
    // The move is in the log by now, so it is better acknowledged under the last known key than not at all.
    if (known && error instanceof Unavailable) return known.signer;
    throw error;
  }
}

/** Newest first. */
export async function publishedKeys(ports: Ports): Promise<PublishedKey[]> {
  return [...(await storedKeys(ports)).keys];
}

/** Retires the key that signs, and returns its successor. */
export async function rotateKey(ports: Ports, { leaked = false } = {}): Promise<PublishedKey> {
  const { secret, keys: fresh } = newKey(ports);
  const successor = required(fresh[0], "key");
  await signingKeys.update(ports, ID, (current) => {
    const older = (current?.keys ?? []).map((key) =>
      key.retiredAt === null ? { ...key, retiredAt: successor.createdAt, leaked } : key,
    );
    return { secret, keys: [successor, ...older] };
  });
  ports.memory.of(signers).delete(ID);
  return successor;
}
