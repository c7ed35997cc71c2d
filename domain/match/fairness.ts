import { derive, digest, type PlatformCrypto } from "../engine/digest.ts";
import { type CountedRandom, keyedRandom, type Random } from "../engine/random.ts";
import type { Match } from "./match.ts";

// Everything secret about a match derives from its seed, each use under a label of its own.

/** The commitment: published at creation, checked when the seed is revealed. */
export function seedHashOf(seed: string, crypto?: PlatformCrypto): string {
  return digest(seed, crypto);
}

/** The salt keeps anyone from guessing hidden cards and checking the guess against a hash. */
export function commitHash(
  seed: string,
  version: number,
  previousHash: string,
  body: string,
  crypto?: PlatformCrypto,
): string {
  return digest(`${previousHash}\n${derive(seed, `salt:${version}`, crypto)}\n${body}`, crypto);
}

/** Goes on from the last draw, so that no extra commit can reroll anything. */
export function randomOf(match: Match, crypto?: PlatformCrypto): CountedRandom {
  const entropy = (): string => match.seats.map((occupant) => occupant.entropy).join(",");
  return keyedRandom(() => derive(match.seed, `random:${entropy()}`, crypto), match.drawn);
}

/** Apart from the game's stream, so that what a bot ponders never moves a shuffle. */
export function botRandomOf(match: Match, decision: string): Random {
  return keyedRandom(() => derive(match.seed, `bot:${decision}`));
}

/** Derived, so that the creator can be shown it again although the log never holds it. */
export function inviteOf(match: Match): string {
  return derive(match.seed, "invite").slice(0, 24);
}
