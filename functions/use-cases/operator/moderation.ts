import { sortBy } from "es-toolkit";
import { nameField } from "../../../contract/fields.ts";
import { LIMITS } from "../../../contract/limits.ts";
import type { TournamentSummary } from "../../../contract/tournament.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { isoTime } from "../../../domain/match/events.ts";
import { DAY_MS } from "../../../domain/match/limits.ts";
import { quoted } from "../../../domain/match/phrases.ts";
import { setName } from "../accounts/renaming.ts";
import { summariesOf } from "../hosting/tournament-reading.ts";
import { loadMatch } from "../matches/load.ts";
import { reportId, reports } from "../matches/reports.ts";
import { type RemarkRow, remarks } from "../matches/talk.ts";
import { tournaments } from "../matches/tournaments.ts";
import { lookUpNames } from "../players/names.ts";
import { type Player } from "../players/player.ts";
import type { Ports } from "../ports/ports.ts";
import { isMatchId } from "../shared/ids.ts";
import { problem, type Served } from "../shared/problem.ts";
import { everyRecordOf } from "./backup.ts";
import { noSuchMatch } from "./matches.ts";
import { carryOut } from "./operator-acts.ts";
import { livePlayer } from "./players.ts";

interface Person {
  readonly id: string;
  readonly name: string;
}

export interface ShownRemark {
  /** `MATCH.NUMBER`, which the other commands take. */
  readonly remark: string;
  readonly at: string;
  readonly speaker: Person;
  readonly text: string;
}

export interface ShownReport extends ShownRemark {
  readonly reporter: Person;
  readonly reason?: string;
  readonly isPrivate: boolean;
  readonly isRemoved: boolean;
}

/** Oldest first. It reads every record. */
export async function listReports(ports: Ports): Promise<ShownReport[]> {
  const sorted = sortBy(await everyRecordOf(ports, reports), ["at"]);
  const [nameOf, standing] = await Promise.all([
    lookUpNames(
      ports,
      sorted.flatMap(({ speaker, reporter }) => [speaker, reporter]),
    ),
    remarks.getMany(
      ports,
      sorted.map(({ match, number }) => [match, number]),
    ),
  ]);
  return sorted.map(({ at, match, number, speaker, text, reporter, reason, isPrivate }, index) => ({
    remark: `${match}.${number}`,
    at: isoTime(at),
    speaker: { id: speaker, name: nameOf(speaker) },
    text,
    reporter: { id: reporter, name: nameOf(reporter) },
    reason,
    isPrivate,
    isRemoved: standing[index]?.text === undefined,
  }));
}

/** What was said to the whole table. A private remark is shown only in a report. */
export async function listOpenTalk(ports: Ports, match: string): Promise<Served<ShownRemark[]>> {
  if (!isMatchId(match) || !(await loadMatch(ports, match))) return noSuchMatch(match);
  const shown: ShownRemark[] = [];
  for await (const { sort, value } of remarks.walk(ports, match)) {
    const { at, player, text, readers } = value;
    if (text === undefined || readers) continue;
    const speaker = { id: player, name: (await lookUpNames(ports, [player]))(player) };
    shown.push({ remark: `${match}.${sort}`, at: isoTime(at), speaker, text });
  }
  return accepted(shown);
}

async function namedRemark(ports: Ports, named: string): Promise<Served<{ match: string; row: RemarkRow }>> {
  const [, match, number] = /^(m[0-9a-z]{19})\.(\d{5})$/.exec(named) ?? [];
  const row = match && number ? await remarks.find(ports, [match, number]) : undefined;
  return match && row
    ? accepted({ match, row })
    : problem(
        "not-found",
        `There is no remark ${quoted(named)}. Name it as \`operator reports\` and \`operator talk\` do.`,
      );
}

/** Its reports stay, as a record of what was said. */
export async function removeRemark(ports: Ports, named: string): Promise<Served<undefined>> {
  const found = await namedRemark(ports, named);
  if (!found.ok) return found;
  const { match, row } = found.value;
  await carryOut(ports, { event: "remark-removed", match, number: row.sort, nonce: row.value.nonce });
  return accepted(undefined);
}

/** Deletes a remark's reports, and says how many there were. */
export async function dismissReports(ports: Ports, named: string): Promise<Served<number>> {
  const found = await namedRemark(ports, named);
  if (!found.ok) return found;
  const { match, row } = found.value;
  let count = 0;
  for await (const { value: report } of reports.walk(ports, row.value.player)) {
    if (report.match !== match || report.number !== row.sort) continue;
    await reports.delete(ports, reportId(report));
    count++;
  }
  return accepted(count);
}

/** The name stays for a while, or its player would just change it back. */
export async function renamePlayer(ports: Ports, id: string, typed: string): Promise<Served<Player>> {
  const name = nameField.safeParse(typed);
  if (!name.success)
    return problem(
      "invalid-request",
      `That is no name. ${name.error.issues.map(({ message }) => message).join(". ")}.`,
    );
  const found = await livePlayer(ports, id);
  if (!found.ok) return found;
  const nameFixedUntil = ports.now() + LIMITS.nameFixedDays * DAY_MS;
  return setName(ports, id, name.data, (player) => accepted({ ...player, nameFixedUntil }));
}

/** Newest first, private ones too. It reads every record. */
export async function listAllTournaments(ports: Ports): Promise<TournamentSummary[]> {
  return summariesOf(ports, sortBy(await everyRecordOf(ports, tournaments), ["createdAt"]).reverse());
}

/** Gives the title that stands in for it. An organiser cannot change a title, so that one stays. */
export async function removeTitle(ports: Ports, id: string): Promise<Served<string>> {
  await carryOut(ports, { event: "title-removed", tournament: id });
  const tournament = await tournaments.get(ports, id);
  return tournament
    ? accepted(tournament.title)
    : problem("not-found", `No tournament has the id ${quoted(id)}.`);
}
