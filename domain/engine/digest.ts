import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

interface Hasher {
  update(text: string): { digest(encoding: "hex"): string };
}

/** A platform's own hashing, which is several times as quick as a script's. `node:crypto` is one. Browsers have none that is synchronous. */
export interface PlatformCrypto {
  hash(algorithm: "sha256", text: string): string;
  createHmac(algorithm: "sha256", key: string, options: { encoding: "hex" }): Hasher;
}

/** SHA-256 of the UTF-8 text, in lower-case hex. */
export function digest(text: string, crypto?: PlatformCrypto): string {
  if (crypto) return crypto.hash("sha256", text);
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** HMAC-SHA-256 of the UTF-8 label under a hex secret, in lower-case hex. */
export function derive(secret: string, label: string, crypto?: PlatformCrypto): string {
  if (crypto) return crypto.createHmac("sha256", secret, { encoding: "hex" }).update(label).digest("hex");
  return bytesToHex(hmac(sha256, hexToBytes(secret), utf8ToBytes(label)));
}
