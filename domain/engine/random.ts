import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { hexToBytes } from "@noble/hashes/utils.js";
import { digest } from "./digest.ts";

/** A game's only source of chance. */
export interface Random {
  /** A uniform whole number from 0 to `bound - 1`. */
  below(bound: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** A uniformly shuffled copy. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

export interface CountedRandom extends Random {
  /** How many 32-bit words of the stream have been used, from its very start. */
  drawn(): number;
}

const WORD_RANGE = 2 ** 32;
const WORDS_PER_BLOCK = 8;

/** Builds every kind of draw from a stream of uniform 32-bit words. */
export function randomFromWords(nextWord: () => number): Random {
  function below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD_RANGE) {
      throw new RangeError("A random draw needs from 1 to 2^32 things to choose from.");
    }
    // Words past the last whole multiple of the bound would favour small results.
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return word % bound;
  }

  return {
    below,
    pick: <Item>(items: readonly Item[]): Item => items[below(items.length)] as Item,
    shuffle<Item>(items: readonly Item[]): Item[] {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [shuffled[last], shuffled[other]] = [shuffled[other] as Item, shuffled[last] as Item];
      }
      return shuffled;
    },
  };
}

/**
 * Block n of the stream is HMAC-SHA-256(key, n as 8 big-endian bytes), read as eight big-endian words.
 * The hex key is asked for only at the first draw, since most moves draw nothing.
 */
export function keyedRandom(key: () => string, alreadyDrawn = 0): CountedRandom {
  let drawn = alreadyDrawn;
  let keyed: ReturnType<typeof hmac.create> | undefined;
  let block: DataView | undefined;

  function nextWord(): number {
    if (block === undefined || drawn % WORDS_PER_BLOCK === 0) {
      keyed ??= hmac.create(sha256, hexToBytes(key()));
      const counter = new Uint8Array(8);
      new DataView(counter.buffer).setBigUint64(0, BigInt(Math.floor(drawn / WORDS_PER_BLOCK)));
      const bytes = keyed.clone().update(counter).digest();
      block = new DataView(bytes.buffer, bytes.byteOffset);
    }
    return block.getUint32((drawn++ % WORDS_PER_BLOCK) * 4);
  }

  return { drawn: () => drawn, ...randomFromWords(nextWord) };
}

/** A repeatable stream from any text, for tests, benchmarks and bots. */
export function seededRandom(seed: string | number): CountedRandom {
  return keyedRandom(() => digest(String(seed)));
}
