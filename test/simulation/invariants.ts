import { isDeepStrictEqual } from "node:util";
import { verifyExport } from "../../contract/audit/verify.ts";
import { nextLapse } from "../../domain/match/clock.ts";
import { decisionId, hasEnded, isBotPlayed } from "../../domain/match/match.ts";
import { verifyStoredMatch } from "../../functions/use-cases/operator/verify-store.ts";
import { loadMatch } from "../../functions/use-cases/matches/load.ts";
import { presentMatch } from "../../functions/use-cases/matches/present.ts";
import { reservations } from "../../functions/use-cases/matches/reservations.ts";
import { players } from "../../functions/use-cases/players/player.ts";
import { rebuildMatch } from "../../functions/use-cases/reactions/catch-up.ts";
import { rebuildRatings } from "../../functions/use-cases/ratings/rebuild.ts";
import { Memory } from "../../functions/use-cases/ports/memory.ts";
import { memoryRecords } from "./memory-store.ts";
import { topicOf } from "./post.ts";
import { insist } from "./violation.ts";

const headsOf = ({ witness }) => [...witness.matches.values()].map(({ match }) => match);

/** Both ways: so a command that was refused, or that nobody sent, is not in the log either. */
export function checkExactlyOnce({ witness }, { acknowledged }) {
  const balance = new Map();
  const count = (change, match, player, { type, decision = "", option = "", text, input }) => {
    // A DELETE has no key, and is safe to repeat.
    if (type === "withdraw-draw") return;
    const name = `${type} ${decision} ${text?.trim() ?? input ?? option} by ${player} in ${match}`;
    balance.set(name, (balance.get(name) ?? 0) + change);
  };
  for (const command of acknowledged) count(-1, command.match, command.player, command);
  for (const { commits } of witness.matches.values()) {
    for (const { match, by, command } of commits)
      if (by.kind === "player" && by.via !== "ahead" && by.via !== "tournament")
        count(1, match, by.player, command);
  }
  for (const [name, surplus] of balance) {
    const describe = () => `${name} is there ${surplus > 0 ? "more" : "less"} often than it was acknowledged`;
    insist(surplus === 0, "Each acknowledged command is in the log exactly once", describe);
  }
}

/** What the Star Wars CCG answers unwritten, to reach a step that is meant for later. */
const ON_THE_WAY = /^(pass|end-\w+)$/;

/** Nobody writes more than two steps ahead. And none may be left waiting that could go on. */
export async function checkStepsAhead({ witness, plainPorts }) {
  for (const [id, { match, commits }] of witness.matches) {
    const taken = new Map();
    for (const { by, command, version } of commits) {
      if (!command.ahead) continue;
      const before = command.type === "take-steps" ? taken.get(by.player) : 0;
      const written = (command.then ?? []).filter((step) => match.game !== "swccg" || !ON_THE_WAY.test(step));
      taken.set(by.player, before + written.length);
      insist(taken.get(by.player) <= 2, "No step is taken twice", () => `${id} at version ${version}`);
    }
    for (const { seat } of match.open.filter((open) => match.seats[open.seat].ahead)) {
      const { ahead } = await presentMatch(
        plainPorts,
        await loadMatch(plainPorts, id),
        match.seats[seat].player,
      );
      insist(!ahead || ahead.stopped, "Steps written ahead go on", () => `${id} waits for seat ${seat}`);
    }
  }
}

export function checkNotices(world, club) {
  const { copies } = world.post;
  const expectMail = (player, ...about) => {
    const topic = topicOf(player?.email, ...about);
    insist(
      player?.confirmedAt === undefined || copies.has(topic),
      "Every player is told",
      () => `there is no ${topic}`,
    );
  };
  for (const match of headsOf(world)) {
    const seated = match.seats.map(({ player }) => club.players.find(({ id }) => id === player));
    for (const open of match.open) {
      const about = [match.id, decisionId(open)];
      insist(!isBotPlayed(match.seats[open.seat]), "Bots move", () => `${about.join(" ")} waits for one`);
      expectMail(seated[open.seat], "turn", ...about);
    }
    if (hasEnded(match)) {
      const { endedAt } = world.witness.matches.get(match.id);
      for (const player of seated) if (player?.confirmedAt < endedAt) expectMail(player, "result", match.id);
    }
  }
  for (const [topic, sent] of copies) {
    const recorded = sent.filter(({ isUnrecorded }) => !isUnrecorded).length;
    insist(recorded <= 1, "Only a fault between sending and recording doubles a notice", () => topic);
  }
}

/** `sweptAt` is when the last sweep began, by the slowest clock. */
export function checkDeadlines(world, sweptAt) {
  for (const match of headsOf(world)) {
    const due = nextLapse(match)?.at ?? Infinity;
    insist(due > sweptAt, "Every deadline fires", () => `${match.id} is ${sweptAt - due} ms overdue`);
  }
}

/** What of each projection follows from the log alone. */
const PROJECTIONS = {
  // The row of someone who left before the start only keeps late writes out.
  inbox: ({ value, index }) => (value.seat === null && !value.rematchOf ? null : { value, index }),
  // A move does not write to the lobby, so a running match is listed as it was at about its start.
  lobby: ({ value, index }) => ({
    index,
    value: value.status === "active" ? value.players.map(({ id }) => id) : value,
  }),
  // Which reminders have gone, and so when a match is next due, depends on when it was last looked at.
  progress: ({ value: { reminded, ...value }, index }) => ({ value, shard: index?.partition }),
  archive: ({ value, index }) => ({ value, index }),
  "rated-result": ({ value }) => value,
  "rating-history": ({ value }) => value,
  rating: ({ value, index }) => ({ value, index }),
};

async function projectionsIn(records) {
  const rows = new Map();
  for await (const stored of records.all()) {
    // A rebuild of the ratings gives their records a new name.
    const record = JSON.parse(JSON.stringify(stored).replace(/@[0-9a-f]{8}#/g, "#"));
    const essence = PROJECTIONS[record.partition.split("#")[0]];
    if (essence) rows.set(`${record.partition} ${record.sort}`, essence(record));
  }
  return rows;
}

/** Rebuilds from the log, the accounts and the seats kept for rematches, with cold caches. */
export async function checkProjections({ plainPorts, records, witness }, club) {
  const fresh = { ...plainPorts, records: memoryRecords(plainPorts.now), memory: new Memory() };
  for (const { id } of club.players) await fresh.records.put(await players.find(plainPorts, id));
  for (const id of witness.matches.keys()) {
    const reservation = await reservations.find(plainPorts, id);
    if (reservation) await fresh.records.put(reservation);
    await rebuildMatch(fresh, id);
  }
  await rebuildRatings(fresh);

  const [kept, rebuilt] = [await projectionsIn(records), await projectionsIn(fresh.records)];
  for (const key of new Set([...kept.keys(), ...rebuilt.keys()])) {
    const [is, should] = [kept.get(key), rebuilt.get(key)];
    const describe = () => `${key} is ${JSON.stringify(is)}, not ${JSON.stringify(should)}`;
    insist(isDeepStrictEqual(is, should), "The projections equal a rebuild", describe);
  }
}

/** An ended match as its creator would check it; a running one as the operator would. */
export async function checkAudits(world, club) {
  for (const match of headsOf(world)) {
    const creator = club.players.find(({ id }) => id === match.seats[0].player);
    const exported =
      hasEnded(match) && (await club.request(creator, "GET", `/v1/matches/${match.id}/export`));
    const found = exported
      ? verifyExport(exported.body, { games: world.games })
      : await verifyStoredMatch(world.plainPorts, match.id);
    insist(found.verdict === "sound", "Every match verifies", () => `${match.id}: ${JSON.stringify(found)}`);
  }
}
