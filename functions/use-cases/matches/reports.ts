import { LIMITS, RATES } from "../../../contract/limits.ts";
import type { ReportReply } from "../../../contract/routes/moderation.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { isoTime } from "../../../domain/match/events.ts";
import { DAY_MS } from "../../../domain/match/limits.ts";
import type { Ports } from "../ports/ports.ts";
import { problem, type Served } from "../shared/problem.ts";
import { spend } from "../shared/rate-limits.ts";
import { type RecordId, RecordKind } from "../shared/record-kind.ts";
import { loadAsPlayer } from "./access.ts";
import { findRemark, remarks } from "./talk.ts";

export interface Report {
  readonly at: number;
  readonly reporter: string;
  readonly reason?: string;
  readonly match: string;
  /** The remark's place among all of the match's, which is not the id that a reader knows. */
  readonly number: string;
  readonly speaker: string;
  readonly text: string;
  readonly isPrivate: boolean;
}

/** By speaker, and in the index by reporter, so that erasing either finds it. */
export const reports = new RecordKind<Report>("report");

/** When the latest was made, so that the operator's status can show it without reading them all. */
export const lastReports = new RecordKind<number>("last-report");

export function reportId({ speaker, match, number, reporter }: Report): RecordId {
  return [speaker, `${match}.${number}.${reporter}`];
}

const indexOf = (reporter: string): string => `${reports.name}#${reporter}`;

const NO_SUCH_REMARK = problem("not-found", "There is no remark with that id. It may have been removed.");

function presentReport({ at, match, speaker, text, reason }: Report): ReportReply {
  return { at: isoTime(at), match, player: speaker, text, reason };
}

/** A player's second report of one remark changes nothing, and does not count against their rate. */
export async function reportRemark(
  ports: Ports,
  match: string,
  reporter: string,
  { remark, reason }: { remark: string; reason?: string },
): Promise<Served<ReportReply>> {
  const loaded = await loadAsPlayer(ports, match, reporter);
  if (!loaded.ok) return loaded;
  const row = await findRemark(ports, match, reporter, Number(remark));
  if (row?.value.text === undefined) return NO_SUCH_REMARK;
  const { player: speaker, text, readers } = row.value;
  if (speaker === reporter) return problem("invalid-request", "That remark is your own.");

  const at = ports.now();
  const report = { at, reporter, reason, match, number: row.sort, speaker, text, isPrivate: !!readers };
  const id = reportId(report);
  const earlier = await reports.get(ports, id);
  if (earlier) return accepted(presentReport(earlier));
  const allowed = await spend(ports, [RATES.reports, reporter]);
  if (!allowed.ok) return allowed;

  await reports.create(ports, id, report, {
    expiresAt: at + LIMITS.reportDays * DAY_MS,
    index: { partition: indexOf(reporter), sort: `${match}.${row.sort}` },
  });
  await lastReports.put(ports, "service", at, at);
  // Erasure blanks the remarks first and the reports second, so one of the two always sees the other.
  if ((await remarks.get(ports, [match, row.sort]))?.text !== undefined)
    return accepted(presentReport(report));
  await reports.delete(ports, id);
  return NO_SUCH_REMARK;
}

async function madeBy(ports: Ports, reporter: string): Promise<Report[]> {
  const found: Report[] = [];
  for await (const { value } of reports.walkIndex(ports, indexOf(reporter))) found.push(value);
  return found;
}

/** Never those about the player: in a match of two, they would name the reporter. */
export async function ownReports(ports: Ports, reporter: string): Promise<ReportReply[]> {
  return (await madeBy(ports, reporter)).map(presentReport);
}

/** Those about the player and those by them. Their talk must have been erased before. */
export async function eraseReportsOf(ports: Ports, player: string): Promise<void> {
  for await (const { value } of reports.walk(ports, player)) await reports.delete(ports, reportId(value));
  for (const report of await madeBy(ports, player)) await reports.delete(ports, reportId(report));
}
