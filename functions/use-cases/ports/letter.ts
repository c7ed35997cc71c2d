import type { DecisionReply } from "../../../contract/match.ts";
import type { Receipt } from "../../../contract/receipt.ts";
import type { Seat } from "../../../domain/engine/seats.ts";
import type { Notice } from "./notice.ts";

/** What a notice says, for any channel. Every string is plain text, which each channel must keep as text. */
export interface Letter {
  readonly kind: string;
  /** Another address than the reader's confirmed one. It may be a stranger's, so the mail names no reader. */
  readonly to?: string;
  readonly subject: string;
  /** A subject that stays the same for a whole match, since many mail programs thread by it. */
  readonly topic?: string;
  readonly lead: string;
  /** For the reader to type in somewhere. */
  readonly code?: string;
  readonly sections: readonly Section[];
  /** What has happened, a sentence a line. A mail puts as much before its question as leaves room for that. */
  readonly news?: readonly string[];
  /** For looking up, after the question: the table and the like. */
  readonly reference?: readonly Section[];
  /** Into the web client. */
  readonly link?: Link;
  /** How to do the same from a terminal. */
  readonly forPrograms?: readonly Section[];
  readonly match?: string;
  /** The reader's. */
  readonly seat?: number;
  /** The question that the reader can answer, and the seat that it is put to. */
  readonly decision?: DecisionReply & {
    readonly seat: number;
    readonly deadline?: string;
    readonly onTimeout?: "default" | "resign";
  };
  readonly receipt?: Receipt;
  /** What a reply can say besides a move, for the small print. */
  readonly replyHint?: string;
  /** A reply to it can confirm a resignation. */
  readonly mayResign?: true;
  /** Where a reply is about another match than the letter is. */
  readonly replyTicket?: Ticket;
  /** What a digest is made of, and the notices that it stands for. */
  readonly digest?: { readonly parts: readonly Letter[]; readonly told: readonly Notice[] };
}

/** What an opponent may read of a letter, as they can in a shared chat or on a lock screen. */
export interface Summary {
  readonly title: string;
  readonly lines: readonly string[];
  readonly link: string;
}

export interface Link {
  readonly label: string;
  readonly url: string;
}

export interface Section {
  readonly heading?: string;
  /** `list` has an item a line; `verbatim` keeps its layout. */
  readonly style: "prose" | "list" | "verbatim";
  readonly lines: readonly string[];
  readonly link?: Link;
}

/** What a mail entitles its holder to. Nothing is stored: the token spells it out, and is signed. */
export interface Ticket {
  readonly match: string;
  readonly seat: Seat;
  /** The version that opened the decision or, in a mail that asks nothing, the version that it was written at. */
  readonly version: number;
  readonly hasDecision: boolean;
  /** Only the mail that asks for confirmation has it. It shows in the signature alone. */
  readonly mayResign?: true;
}
