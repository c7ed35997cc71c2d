import { accepted, refused, required } from "../../../domain/engine/outcome.ts";
import type { Seat } from "../../../domain/engine/seats.ts";
import type { Commit } from "../../../domain/match/commit.ts";
import { DAY_MS } from "../../../domain/match/limits.ts";
import { hasEnded, parseDecisionId } from "../../../domain/match/match.ts";
import { findCommit, type Loaded } from "../matches/load.ts";
import { stepsLeft } from "../matches/play.ts";
import { readStanding } from "../matches/steps-left.ts";
import type { Ports } from "../ports/ports.ts";
import { RecordKind } from "../shared/record-kind.ts";

// The note that answers a reply is plain text: a lead, perhaps an item on each line under it, and after an empty line
// the sentences that would part such a lead from its items.

export function partsOf(note: string): { lead: string; items: string[]; after: string[] } {
  const [head = "", ...after] = note.split("\n\n");
  const [lead = "", ...items] = head.split("\n");
  return { lead, items, after };
}

/** A note with further sentences. */
export function joined([note = "", ...more]: readonly (string | undefined)[]): string {
  return [note, ...more].filter(Boolean).join(note.includes("\n") ? "\n\n" : " ");
}

/** What the answer to a reply must tell, and the log does not keep. */
interface ReplyNote {
  /** Of the commit that the reply makes, some time after this version. */
  readonly key: string;
  readonly after: number;
  readonly steps: readonly string[];
  /** The move as it was understood, and the lines that were left out. */
  readonly told?: readonly string[];
  /** A sentence on a sender who is not the player. */
  readonly warning?: string;
  /** The one notice that tells it. */
  readonly toldIn?: string;
}

/** A seat's latest. It is written before the move, since the turn mail that answers may be composed the moment after. */
const notes = new RecordKind<ReplyNote>("reply-note", {
  // Long enough for a mail that is being tried again, and no longer, since a note can hold an address.
  keptMs: 4 * DAY_MS,
});

type Place = { readonly match: string; readonly seat: Seat };

const idOf = ({ match, seat }: Place): string => `${match}.${seat}`;

export async function keepReplyNote(ports: Ports, place: Place, note: ReplyNote): Promise<void> {
  await notes.update(ports, idOf(place), (kept) => (kept?.key === note.key ? kept : note));
}

/** For a notice that tells the same in its own words. A turn mail that waits for quiet hours then leaves it out. */
export async function dropReplyNote(ports: Ports, place: Place, key: string, notice: string): Promise<void> {
  await notes.tryUpdate(ports, idOf(place), (kept) =>
    kept?.key === key ? accepted({ key, after: kept.after, steps: [], toldIn: notice }) : refused("none"),
  );
}

export function eraseReplyNote(ports: Ports, place: Place): Promise<void> {
  return notes.delete(ports, idOf(place));
}

/** False if another notice has told it, or a later reply has replaced it. */
async function claim(ports: Ports, place: Place, key: string, notice: string): Promise<boolean> {
  const claimed = await notes.tryUpdate(ports, idOf(place), (kept) =>
    kept?.key === key && (kept.toldIn ?? notice) === notice
      ? accepted({ ...kept, toldIn: notice })
      : refused("told"),
  );
  return claimed.ok;
}

/** For a turn or result mail, which may be the only answer that a reply gets. One read if there is nothing to tell. */
export async function replyNotes(
  ports: Ports,
  loaded: Loaded,
  seat: Seat,
  notice: string,
): Promise<string[]> {
  const { id: match, version } = loaded.match;
  const note = ports.site.replyAddress ? await notes.get(ports, idOf({ match, seat })) : undefined;
  if (!note || (note.toldIn ?? notice) !== notice || note.after >= version) return [];
  const commit = await findCommit(ports, match, { from: note.after + 1, to: version }, note.key);
  if (!commit || !(await claim(ports, { match, seat }, note.key, notice))) return [];
  const fared = await describeSteps(ports, loaded, commit, note.steps);
  return [...(note.told ?? []), fared, note.warning].flatMap((line) => line ?? []);
}

/** How a reply's steps fared. Undefined if it had only one, or if some still wait. */
export async function describeSteps(
  ports: Ports,
  loaded: Loaded,
  commit: Commit,
  wanted: readonly string[],
): Promise<string | undefined> {
  const { command } = commit;
  if (wanted.length === 0 || command.type !== "answer") return undefined;
  const all = `All ${wanted.length + 1} steps of your reply were taken.`;
  // A note can be older than steps that outlive a hand-off.
  if (command.ahead === undefined) return (await stepsLeft(ports, loaded, commit, wanted)) ?? all;
  if (hasEnded(loaded.match)) return "Any steps of your reply that were left ended with the match.";
  const { seat } = required(parseDecisionId(command.decision), "decision");
  const standing = await readStanding(ports, loaded, seat);
  return standing ? standing.stopped : all;
}
