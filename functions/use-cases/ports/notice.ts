/**
 * A queued promise to tell someone something. It holds ids, not words: the words are made at delivery,
 * from the match as it is then. The same thing always gets the same id, which is how it is sent once.
 * Kinds and ids are stored. Each kind has a row in `letters/notices.ts`.
 */
export type Notice = {
  readonly id: string;
  /** When the thing that it tells of happened. */
  readonly at?: number;
  /** How often it has been held back, and how often its receiver has failed. */
  readonly holds?: number;
  readonly failures?: number;
  /** Set while it is late for a reason of ours. The clocks of `turns` stand until it has gone. */
  readonly overdue?: {
    readonly turns: readonly Turn[];
    /** The claim under which this copy was queued. */
    readonly claim: number;
    readonly failingSince?: number;
  };
} & (MatchNotice | TournamentNotice | ChannelNotice | ReplyNotice | AccountNotice | InvitationNotice);

export type NoticeOf<Kind extends Notice["kind"]> = Notice & { readonly kind: Kind };

export interface Turn {
  readonly match: string;
  readonly decision: string;
}

type MatchNotice = { readonly match: string; readonly player: string; readonly channel: string } & (
  | {
      readonly kind: "turn" | "reminder" | "resumption";
      readonly decision: string;
      /** Of a reminder in a match without a clock: how many days the decision has been open. */
      readonly day?: number;
    }
  | { readonly kind: "start" | "result" | "pause" | "draw" }
  // `after` is the id of the last remark that the reader has been told of.
  | { readonly kind: "talk"; readonly after: string }
  | { readonly kind: "rematch"; readonly former: string }
);

/** It holds its few facts, since finding them again would read a whole round for each entrant. */
export type TournamentNews =
  | {
      readonly kind: "round";
      readonly round: number;
      readonly replay?: number;
      readonly lot: "bye" | "walkover" | { readonly match: string; readonly others: readonly string[] };
    }
  | { readonly kind: "standings"; readonly place: number; readonly entrants: number; readonly points: number }
  | { readonly kind: "replaced"; readonly substitute: string }
  | { readonly kind: "tournament-off" };

type TournamentNotice = {
  readonly tournament: string;
  readonly player: string;
  readonly channel: string;
} & TournamentNews;

/** What a digest can hold. */
export type NewsKind = MatchNotice["kind"] | TournamentNews["kind"];

type ChannelNotice = { readonly player: string; readonly channel: string } & (
  | { readonly kind: "digest" | "test" | "more-turns" }
  | { readonly kind: "channel-off"; readonly dead: string; readonly detail: string }
);

/** An answer to a mail from a player. It lists the options of their open decision, if they have one. */
interface ReplyNotice {
  readonly kind: "error" | "ack";
  readonly match: string;
  readonly player: string;
  readonly note: string;
  /** It asks whether they mean to resign. */
  readonly mayResign?: true;
}

type AccountNotice = { readonly player: string } & (
  | { readonly kind: "confirm"; readonly code: string; readonly codeHash: string }
  // An address that is not accepted yet gets no code, and is told why.
  | { readonly kind: "recovery"; readonly code?: string }
  // `address` is the former one.
  | { readonly kind: "address-changed"; readonly address: string; readonly change: "replaced" | "removed" }
);

interface InvitationNotice {
  readonly kind: "invitation";
  readonly match: string;
  readonly address: string;
}
