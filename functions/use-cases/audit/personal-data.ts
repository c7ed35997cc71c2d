import { compact, mapAsync } from "es-toolkit";
import { AUDIT_LIMITS } from "../../../contract/audit/limits.ts";
import type { MatchSummary } from "../../../contract/match.ts";
import { type OwnMatch, PERSONAL_DATA_FORMAT, type PersonalData } from "../../../contract/routes/archive.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import { isoTime } from "../../../domain/match/events.ts";
import { hasEnded, type Match, seatOf } from "../../../domain/match/match.ts";
import { listBlocks } from "../accounts/blocking.ts";
import { listMutes } from "../accounts/muting.ts";
import { type Caller, listTokens } from "../accounts/tokens.ts";
import { listChannels, preferencesOf } from "../channels/list.ts";
import { summariesOf } from "../hosting/tournament-reading.ts";
import { readInbox } from "../listings/inbox.ts";
import { loadMatch } from "../matches/load.ts";
import { ownReports } from "../matches/reports.ts";
import { ownRemarks, readTalk } from "../matches/talk.ts";
import { deckLists, entries, memberships, tournaments } from "../matches/tournaments.ts";
import { accountOf } from "../players/player.ts";
import type { Ports } from "../ports/ports.ts";
import { ratingsOf } from "../ratings/read.ts";
import type { Served } from "../shared/problem.ts";
import { spend } from "../shared/rate-limits.ts";
import { asDownload, type Download } from "./download.ts";
import { exportParts } from "./export.ts";
import { linksOf } from "./links.ts";

/** Read side by side, since on AWS the whole document has to be written within one request. */
const MATCHES_AT_ONCE = 16;

export async function exportPersonalData(
  ports: Ports,
  caller: Caller,
): Promise<Served<Download<PersonalData>>> {
  const allowed = await spend(ports, [AUDIT_LIMITS.personalExports, caller.id]);
  if (!allowed.ok) return allowed;
  const parts = personalDataParts(ports, caller);
  return accepted(await asDownload(ports, `${caller.id}.json`, parts, AUDIT_LIMITS.wholeExportBytes));
}

/** Built from what the API shows this player, never from the records, so a new secret cannot slip into it. */
async function* personalDataParts(ports: Ports, caller: Caller): AsyncGenerator<string, void> {
  const { id, vacation } = caller;
  const heading: Omit<PersonalData, "matches" | "otherRemarks"> = {
    format: PERSONAL_DATA_FORMAT,
    exportedAt: isoTime(ports.now()),
    account: accountOf(caller, ports.now()),
    vacation: vacation && { from: isoTime(vacation.from), until: isoTime(vacation.until) },
    tokens: listTokens(caller).tokens,
    preferences: preferencesOf(caller),
    channels: await listChannels(ports, caller),
    formerNames: [...(caller.formerNames ?? [])],
    mutes: listMutes(caller).matches,
    blocks: (await listBlocks(ports, caller)).players,
    reports: await ownReports(ports, id),
    ratings: await ratingsOf(ports, caller),
    tournaments: await ownTournaments(ports, id),
  };
  yield `${JSON.stringify(heading).slice(0, -1)},"matches":[`;

  const withTalk = new Set<string>();
  let separator = "\n";
  let after: string | undefined;
  do {
    const page = await readInbox(ports, id, { after, limit: MATCHES_AT_ONCE });
    for (const { entry, ended } of await Promise.all(page.matches.map((row) => gather(ports, id, row)))) {
      yield `${separator}${JSON.stringify(entry).slice(0, -1)}${ended ? ',"export":' : ""}`;
      if (ended) yield* exportParts(ports, ended);
      yield "}";
      separator = ",\n";
      if (entry.talk.length > 0) withTalk.add(entry.summary.id);
    }
    after = page.next ?? undefined;
  } while (after !== undefined);
  yield `\n],"otherRemarks":${JSON.stringify(await ownRemarks(ports, id, withTalk))}}\n`;
}

async function ownTournaments(ports: Ports, player: string): Promise<PersonalData["tournaments"]> {
  const ids: string[] = [];
  for await (const { sort } of memberships.walk(ports, player)) ids.unshift(sort);
  const summaries = await summariesOf(ports, compact(await tournaments.getMany(ports, ids)));
  return mapAsync(summaries, async (summary) => {
    const digest = (await entries.get(ports, [summary.id, player]))?.decks;
    return { summary, decks: digest === undefined ? undefined : await deckLists.get(ports, digest) };
  });
}

async function gather(
  ports: Ports,
  player: string,
  summary: MatchSummary,
): Promise<{ entry: Omit<OwnMatch, "export">; ended?: Match }> {
  const match = (await loadMatch(ports, summary.id))?.match;
  // The row may lag, or only offer a rematch.
  if (!match || seatOf(match, player) === undefined) return { entry: { summary, talk: [], auditLinks: [] } };
  const [talk, links] = await Promise.all([
    readTalk(ports, match.id, player, { limit: Infinity }),
    linksOf(ports, match.id, player),
  ]);
  const auditLinks = links.map(({ id, createdAt }) => ({ id, createdAt: isoTime(createdAt) }));
  return {
    entry: { summary, talk: talk.ok ? talk.value.remarks : [], auditLinks },
    ended: hasEnded(match) ? match : undefined,
  };
}
