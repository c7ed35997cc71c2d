import type { Letter, Summary } from "./letter.ts";

export interface VapidKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

export type Destination = { readonly url: string } & (
  | { readonly kind: "discord" | "slack" }
  | { readonly kind: "webhook"; readonly secret: string }
  | {
      readonly kind: "push";
      readonly keys: { readonly p256dh: string; readonly auth: string };
      readonly vapid: VapidKeys;
    }
);

/** A line of a digest. */
interface DigestEntry {
  readonly kind: string;
  readonly match?: string;
  readonly subject: string;
  readonly deadline?: string;
}

export interface Parcel {
  /** Stays the same when one notice is sent again. Letters, digits and underscores. */
  readonly id: string;
  /** When the thing that it tells of happened, and when this try is made. */
  readonly happenedAt: number;
  readonly sentAt: number;
  readonly player: string;
  /** It can show the player's cards, so only a webhook carries it. */
  readonly letter: Letter;
  readonly entries?: readonly DigestEntry[];
  readonly summary: Summary;
  /** The page to open. */
  readonly link: string;
}

export interface Setback {
  /** For the player. It holds nothing of the URL or of the receiver's reply but its status. */
  readonly detail: string;
  /** The receiver has said that trying again is no use. */
  readonly isFinal?: boolean;
  readonly retryAfterMs?: number;
}

/** Carries notices on every channel but mail. */
export interface Courier {
  /** One try, over within seconds. Undefined if the receiver took the parcel. */
  send(destination: Destination, parcel: Parcel): Promise<Setback | undefined>;
}
