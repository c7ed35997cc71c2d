import { LIMITS } from "../../../contract/limits.ts";
import type { RemarkReply } from "../../../contract/routes/talk.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { DAY_MS } from "../../../domain/match/limits.ts";
import { addRemark, type Saying } from "../matches/talk.ts";
import { isLive, type Player, players } from "../players/player.ts";
import { channelsOf } from "../players/preferences.ts";
import { hasBlocked } from "../players/shunning.ts";
import type { Ports } from "../ports/ports.ts";
import type { Attempt } from "../shared/idempotency.ts";
import type { Served } from "../shared/problem.ts";
import { RecordKind } from "../shared/record-kind.ts";
import { hold } from "./held.ts";
import { pushRemark } from "./live.ts";
import { newsNotices } from "./waiting.ts";

/** A reader's latest notice of a match's talk. It tells of the remarks that they count from `after` to `last`. */
interface Telling {
  readonly at: number;
  readonly after: number;
  readonly last: number;
}

const tellings = new RecordKind<Telling>("talk-told", { keptMs: DAY_MS });

const INTERVAL_MS = LIMITS.talkNoticeMinutes * 60_000;

/** Keeps a remark and tells its readers. A retry finishes what a crash left, and tells nobody twice. */
export async function say(
  ports: Ports,
  match: string,
  player: string,
  saying: Saying,
  attempt?: Attempt,
): Promise<Served<RemarkReply>> {
  const said = await addRemark(ports, match, player, saying, attempt);
  if (!said.ok) return said;
  const { remark, heardAs } = said.value;
  const readers = (await players.getMany(ports, [player, ...heardAs.keys()]))
    .filter(isLive)
    .filter((reader) => !hasBlocked(reader, player));
  // The speaker's other devices are woken too.
  await pushRemark(ports, match, readers);
  const hearers = readers.filter(({ id }) => id !== player);
  await Promise.all(hearers.map((reader) => tell(ports, match, reader, Number(heardAs.get(reader.id)))));
  return accepted(remark);
}

/** The first remark is told at once. Those that follow it closely are told together, when the interval is over. */
async function tell(ports: Ports, match: string, reader: Player, number: number): Promise<void> {
  if (channelsOf(reader).length === 0) return;
  const now = ports.now();
  const { at, after } = await tellings.update(ports, [match, reader.id], (latest) => {
    if (!latest) return { at: now, after: number - 1, last: number };
    if (number <= latest.last) return latest;
    if (latest.at > now) return { ...latest, last: number };
    return { at: Math.max(now, latest.at + INTERVAL_MS), after: latest.last, last: number };
  });
  const notices = newsNotices(reader, { kind: "talk", match, after: String(after), at }, after);
  await (at > now
    ? Promise.all(notices.map((notice) => hold(ports, notice, at)))
    : ports.notices.send(notices));
}
