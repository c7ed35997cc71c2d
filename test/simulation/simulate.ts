import { digest } from "../../domain/engine/digest.ts";
import { Club } from "./club.ts";
import {
  checkAudits,
  checkDeadlines,
  checkExactlyOnce,
  checkNotices,
  checkProjections,
  checkStepsAhead,
} from "./invariants.ts";
import { Cup } from "./tournaments.ts";
import { worldOf } from "./world.ts";

const MOVES_PER_STORM = 25;
const SEEDS_PER_TOURNAMENT = 5;
const CALM_SWEEPS = 100;

/** One run: storms of play under faults, each followed by a calm in which the invariants must hold. */
export async function simulate(seed, storms) {
  const world = worldOf(seed);
  const { scheduler, weather, dice } = world;
  const club = new Club(world);
  const tables = 2 + dice.below(4);
  const cup = seed % SEEDS_PER_TOURNAMENT === 0 ? new Cup(world, club) : undefined;
  // An outage is a gap between two sweeps, so a service that has never swept cannot have one.
  await scheduler.run(world.sweep);

  for (let storm = 0; storm < storms; storm++) {
    weather.isStormy = true;
    weather.spells = {};
    club.movesLeft = MOVES_PER_STORM;
    await scheduler.run(async () => {
      if (storm === 0) await club.signUp(5 + dice.below(3));
      club.open(tables);
      world.sockets.invite(club);
      if (storm === 0 && cup) club.start(() => cup.run());
      await keepSweeping(world, club);
    });
    weather.isStormy = false;
    club.movesLeft = 0;
    if (storm === storms - 1) await cup?.finish();
    const sweptAt = await calmDown(world);

    checkExactlyOnce(world, club);
    checkNotices(world, club);
    world.sockets.check();
    checkDeadlines(world, sweptAt);
    await scheduler.run(() => checkStepsAhead(world));
    await scheduler.run(() => checkProjections(world, club));
  }
  await scheduler.run(() => checkAudits(world, club));
  return reportOf(world, club);
}

async function keepSweeping({ scheduler, weather, dice, sweep }, club) {
  if (weather.strikes("blackout")) {
    // Only while players are busy, which keeps the sweeps coming until it is over.
    scheduler.after(dice.span(3 * weather.sweepMs), () => club.isBusy && weather.blackOut());
  }
  for (const fault of ["mail outage", "game fault"]) {
    if (!weather.strikes(fault)) continue;
    club.hostHurried();
    const lasts = (1 + dice.below(10)) * weather.sweepMs;
    scheduler.after(dice.span(3 * weather.sweepMs), () => club.isBusy && weather.begin(fault, lasts));
  }
  while (club.isBusy || weather.isUnsettled) {
    await scheduler.sleep(weather.sweepMs);
    scheduler.spawn(sweep);
  }
}

/** Sweeps until nothing is left that waits for a sweep, and returns when the last began, by the slowest clock. */
async function calmDown({ scheduler, weather, records, sweep }) {
  const waits = ({ partition, index, value }) =>
    partition.startsWith("held#") ||
    index?.partition === "stoppages" ||
    index?.partition === "tournaments-due" ||
    value.awaitsBot;
  for (let sweeps = 1; ; sweeps++) {
    const sweptAt = scheduler.now - weather.skewMs;
    await scheduler.run(sweep);
    let isWaiting = false;
    for await (const record of records.all()) isWaiting ||= waits(record);
    if (!isWaiting || sweeps === CALM_SWEEPS) return sweptAt;
    await scheduler.run(() => scheduler.sleep(weather.sweepMs));
  }
}

function reportOf({ witness, weather, post, scheduler, sockets }, club) {
  const matches = [...witness.matches.values()];
  const commands = {};
  for (const { by, command } of matches.flatMap(({ commits }) => commits)) {
    const name = by.kind === "bot" ? "bot's answer" : command.type;
    commands[name] = (commands[name] ?? 0) + 1;
  }
  return {
    totals: {
      moves: club.acknowledged.filter(({ type }) => type === "answer").length,
      typedMoves: club.acknowledged.filter(({ text, input }) => text ?? input).length,
      matches: matches.length,
      tournaments: new Set(matches.flatMap(({ match }) => match.tournament?.id ?? [])).size,
      socketMessages: sockets.messages,
      finished: matches.filter(({ match }) => match.status === "finished").length,
      notices: post.copies.size,
      doubled: [...post.copies.values()].filter((copies) => copies.length > 1).length,
    },
    commands,
    faults: weather.counts,
    fingerprint: digest(
      JSON.stringify([scheduler.steps, matches.map(({ match }) => match.hash), [...post.copies.keys()]]),
    ),
  };
}
