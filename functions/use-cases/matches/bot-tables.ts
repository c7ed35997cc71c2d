import { LIMITS } from "../../../contract/limits.ts";
import { accepted } from "../../../domain/engine/outcome.ts";
import type { Decided } from "../../../domain/match/decide.ts";
import { DAY_MS, MATCH_LIMITS } from "../../../domain/match/limits.ts";
import { isBotPlayed, type Match, type Occupant } from "../../../domain/match/match.ts";
import type { Ports } from "../ports/ports.ts";
import { problem, type Served } from "../shared/problem.ts";
import { RecordKind } from "../shared/record-kind.ts";
import { loadMatch } from "./load.ts";

/** By player: the matches that they left to the bots, each with the version that did so. */
const botTables = new RecordKind<Readonly<Record<string, number>>>("bot-tables", {
  keptMs: MATCH_LIMITS.idleDays * DAY_MS,
});

const TOO_MANY = problem(
  "account-limit",
  `You already have ${LIMITS.botTablesPerPlayer} matches in which only bots are playing. Wait for one to end, or take your seat back in one.`,
);

export function peopleAt({ seats }: Match): Occupant[] {
  return seats.filter((occupant) => !occupant.resigned && !isBotPlayed(occupant));
}

function isBotTable(match: Match): boolean {
  return match.status === "active" && peopleAt(match).length === 0;
}

/**
 * Limits the matches that a player leaves to the bots alone. Nobody can be kept from resigning, so whoever
 * has passed the limit that way cannot seat another bot. Any other command costs nothing here.
 */
export async function admitBotTable(ports: Ports, before: Match, decided: Decided): Promise<Served<Decided>> {
  const { by, command, version } = decided.commit;
  const isLeftToBots = isBotTable(decided.state.match) && !isBotTable(before);
  if (!ports.site.isRateLimited || by.kind !== "player" || !(isLeftToBots || command.type === "seat-bot"))
    return accepted(decided);

  const over = await tablesOver(ports, (await botTables.get(ports, by.player)) ?? {});
  const admitted = await botTables.tryUpdate(ports, by.player, (tables = {}) => {
    const others = Object.entries(tables).filter(([id]) => id !== before.id && !over.includes(id));
    const all = isLeftToBots ? [...others, [before.id, version] as const] : others;
    const isRefusable = command.type === "seat-bot" || command.type === "set-stand-in";
    if (isRefusable && all.length > LIMITS.botTablesPerPlayer) return TOO_MANY;
    return accepted(Object.fromEntries(all.slice(-2 * LIMITS.botTablesPerPlayer)));
  });
  return admitted.ok ? accepted(decided) : admitted;
}

/** A match that is still short of its noted version has the commit on its way. */
async function tablesOver(ports: Ports, tables: Readonly<Record<string, number>>): Promise<string[]> {
  const over = Object.entries(tables).map(async ([id, version]) => {
    const match = (await loadMatch(ports, id))?.match;
    return match && (match.version < version || isBotTable(match)) ? [] : [id];
  });
  return (await Promise.all(over)).flat();
}
