import type { Manner } from "../mail/compose.ts";
import type { Player } from "../players/player.ts";
import type { Letter, Section } from "../ports/letter.ts";
import type { Notice, NoticeOf } from "../ports/notice.ts";
import type { Ports } from "../ports/ports.ts";

/** Mail is counted apart by what causes it, so that neither of the others can use up what matches need. */
export type Budget = "matches" | "requests" | "strangers";

/** All that delivery knows about one kind of notice, apart from its words. */
interface Traits extends Manner {
  readonly budget: Budget;
  /** It waits for the end of quiet hours, or for a digest. */
  readonly mayWait?: true;
  /** What a digest counts it as. Without this it is not kept for the digest, which lists every waiting turn anyway. */
  readonly digestNoun?: string;
  /** It tells that the reader's clock runs, so that clock stands while we cannot mail it. */
  readonly startsClock?: true;
  /** An opponent may read its lead, as they can in a shared chat or on a lock screen. */
  readonly isLeadPublic?: true;
  /** Any reader of its link could take a seat, so a chat gets the home page instead. */
  readonly isLinkSecret?: true;
  /** It goes even to a channel that is switched off. */
  readonly overridesOff?: "mail" | "any";
}

/** The traits of most notices. */
export const NEWS = { budget: "matches", mayWait: true } as const;

/** A letter but for its kind, which is its notice's. */
export type Words = Omit<Letter, "kind" | "sections"> & Partial<Pick<Letter, "sections">>;

export function prose(...lines: readonly string[]): Section[] {
  return lines.length > 0 ? [{ style: "prose", lines }] : [];
}

/** A feature's rows of `NOTICES`. `write` gives undefined once there is nothing left to say. */
export type Rows<Kinds extends Notice["kind"]> = {
  readonly [Kind in Kinds]: Traits & {
    readonly write: (
      ports: Ports,
      notice: NoticeOf<Kind>,
      reader: Kind extends Extract<Notice, { player: string }>["kind"] ? Player : undefined,
    ) => Words | undefined | Promise<Words | undefined>;
  };
};

/** The compiler cannot see that a notice and the row of its kind fit together. */
export async function writeBy<Kinds extends Notice["kind"]>(
  rows: Rows<Kinds>,
  ports: Ports,
  notice: NoticeOf<Kinds>,
  reader: Player | undefined,
): Promise<Letter | undefined> {
  const words = await rows[notice.kind].write(ports, notice, reader as never);
  return words && { kind: notice.kind, sections: [], ...words };
}
