import { describe, expect, test } from "vitest";
import { pulses } from "../../../functions/use-cases/matches/outages.ts";
import { noteTold, noteUntold } from "../../../functions/use-cases/matches/stoppages.ts";
import { steadyClock } from "../../../local/steady-clock.ts";
import { relayGame } from "../../support/relay-game.ts";
import { relayTable } from "../../support/relay-table.ts";
import { DAY, HOUR, MINUTE, SECOND, startService } from "../../support/service.ts";

const YEAR = 365 * DAY;
const clock = { turnSeconds: 86_400, onTimeout: "resign" };
const timeLeftIn = async (service, { id, players }) =>
  (await service.read(players[0], id)).deadlines.map(({ at }) => Date.parse(at) - service.clock.now);

describe("a turn notice that could not be sent", () => {
  async function untold(turnSeconds = 86_400) {
    const table = await relayTable({ clock: { ...clock, turnSeconds } });
    await noteUntold(table.service.ports, table.id, "2-0", table.service.clock.now);
    return table;
  }

  test("leaves its player their full time from when it goes out, and no more", async () => {
    const { service, id, timeLeft, see } = await untold();
    for (const hours of [24, 24, 5]) await service.pass(hours * HOUR);
    await noteTold(service.ports, id, "2-0");
    await service.pass(MINUTE);
    expect(await timeLeft()).toEqual([DAY - MINUTE]);

    await noteUntold(service.ports, id, "2-0", service.clock.now);
    await service.pass(DAY);
    expect((await see()).status).toBe("finished");
  });

  test("does not give back the time for which its player had held it", async () => {
    const { service, id, timeLeft } = await relayTable({ clock });
    await service.pass(8 * HOUR + 10 * MINUTE);
    await noteUntold(service.ports, id, "2-0", service.clock.now);
    await service.pass(5 * HOUR);
    await noteTold(service.ports, id, "2-0");
    await service.pass(0);
    expect(await timeLeft()).toEqual([16 * HOUR]);
  });

  test("lets its player move after the deadline, before any sweep", async () => {
    const { service, play } = await untold();
    service.clock.now += 2 * DAY;
    expect((await play("win")).result.ranking[0].seat).toBe(0);
  });

  test("does not fill the log of a match whose clock is short", async () => {
    const { service, see } = await untold(2);
    for (let sweeps = 0; sweeps < 100; sweeps++) await service.pass(2 * SECOND);
    const { status, version } = await see();
    expect([status, version < 30]).toEqual(["active", true]);
  });
});

describe("a move that comes before the sweep is not charged to its reserve", () => {
  const bankSeconds = 3 * 86_400;
  const reserveOf = ({ timekeeping }) => timekeeping.seats[0].bankSeconds * SECOND;
  async function withReserve(site = {}) {
    const table = await relayTable({ clock: { ...clock, bankSeconds } }, { site });
    await table.service.pass(0);
    return table;
  }

  test("for an outage", async () => {
    const { service, step } = await withReserve({ outageAfterSeconds: 300 });
    service.clock.now += 2 * DAY;
    expect(reserveOf(await step())).toBe(3 * DAY);
  });

  test.each([true, false])("for a notice that was late (sent by now: %s)", async (isSent) => {
    const { service, id, step } = await withReserve();
    await noteUntold(service.ports, id, "2-0", service.clock.now);
    await service.pass(2 * DAY);
    if (isSent) await noteTold(service.ports, id, "2-0");
    expect(reserveOf(await step())).toBe(3 * DAY);
  });

  test("but is charged for the time that its player took before an outage", async () => {
    const { service, step } = await withReserve({ outageAfterSeconds: 86_400 });
    for (const hours of [18, 18]) await service.pass(hours * HOUR);
    service.clock.now += 2 * DAY;
    expect(reserveOf(await step())).toBe(2 * DAY + 12 * HOUR);
  });
});

describe("a match that starts during a vacation", () => {
  async function away() {
    const service = startService({ extraGames: [relayGame()] });
    const players = [await service.signUp(), await service.signUp()];
    const { awayUntil } = await service.ok(players[0], "POST", "/v1/me/vacation", { days: 5 });
    expect([awayUntil, (await service.ok(players[0], "GET", "/v1/me")).awayUntil]).toEqual(
      Array(2).fill("2030-01-06T12:00:00.000Z"),
    );
    service.clock.now += DAY;
    return { service, table: await service.startMatch({ game: "relay", players, clock }) };
  }

  test("is covered, and gets the rest back when its player returns early", async () => {
    const { service, table } = await away();
    await service.settle();
    expect(await timeLeftIn(service, table)).toEqual([5 * DAY]);
    await service.pass(DAY);
    await service.ok(table.players[0], "POST", "/v1/me/vacation", { days: 0 });
    await service.settle();
    expect(await timeLeftIn(service, table)).toEqual([DAY]);
    expect((await service.ok(table.players[0], "GET", "/v1/me")).awayUntil).toBeNull();
  });

  test("is covered although the deadline comes before the stream", async () => {
    const { service, table } = await away();
    service.clock.now += 2 * DAY;
    await service.ok(table.players[1], "POST", `${table.path}/pause`);
    expect(await timeLeftIn(service, table)).toEqual([3 * DAY]);
  });
});

test.each([0, 3])(
  "a vacation beyond a match's allowance takes all of it at once, and says so (after %i days)",
  async (days) => {
    const { service, players, id, timeLeft } = await relayTable({ clock });
    await service.settle();
    if (days > 0) await service.ok(players[0], "POST", "/v1/me/vacation", { days });
    expect((await service.ok(players[0], "POST", "/v1/me/vacation", { days: 20 })).matches).toEqual([
      { id, granted: false, detail: "Your allowance there covers you only until 2030-01-15." },
    ]);
    expect(await timeLeft()).toEqual([15 * DAY]);
  },
);

describe("a clock that steps", () => {
  async function running() {
    const service = startService({ extraGames: [relayGame()], site: { outageAfterSeconds: 300 } });
    const clocked = await service.startMatch({ game: "relay", clock });
    const unclocked = await service.startMatch({ game: "relay" });
    await service.pass(0);
    return { service, clocked, unclocked };
  }

  test("a year ahead and back harms no match, be it older, moved in, made meanwhile or made later", async () => {
    const { service, clocked, unclocked } = await running();
    const moved = await service.startMatch({ game: "relay", clock });
    await service.pass(YEAR);
    await moved.step();
    const meanwhile = await service.startMatch({ game: "relay", clock });
    await service.pass(2 * SECOND);
    await service.pass(-YEAR);
    const later = await service.startMatch({ game: "relay", clock });

    for (const table of [clocked, moved, meanwhile])
      expect(await timeLeftIn(service, table)).toEqual([DAY - 2 * SECOND]);
    expect(await timeLeftIn(service, later)).toEqual([DAY]);
    expect(await service.read(unclocked.players[0], unclocked.id)).toMatchObject({ version: 2 });
  });

  test.each([100 * DAY, YEAR])("for good is an outage, which abandons no match (%i ms)", async (gap) => {
    const { service, clocked, unclocked } = await running();
    await service.pass(gap);
    await service.pass(MINUTE);
    expect((await timeLeftIn(service, clocked))[0]).toBeGreaterThanOrEqual(DAY - MINUTE);
    expect((await timeLeftIn(service, clocked))[0]).toBeLessThanOrEqual(DAY);
    expect((await service.read(unclocked.players[0], unclocked.id)).status).toBe("active");
  });

  test("back leaves a pulse from the future, which is mended, so that outages are credited again", async () => {
    const { service, clocked } = await running();
    const { now } = service.clock;
    await pulses.update(service.ports, "service", () => ({
      aliveAt: now + YEAR,
      outages: [{ from: now, to: now + YEAR }],
    }));
    await service.pass(0);
    await service.pass(3 * DAY);
    expect(await timeLeftIn(service, clocked)).toEqual([DAY]);
  });
});

describe("the steady clock of one machine", () => {
  function machine() {
    const time = { elapsed: 0, error: 0 };
    const start = Date.parse("2030-01-01T12:00:00Z");
    const steady = steadyClock(
      () => start + time.elapsed + time.error,
      () => time.elapsed,
    );
    /** How far the clock is from the true time, once the system time has been off by `error` for a while. */
    function offAfter(milliseconds, error) {
      time.error = error;
      steady.now();
      time.elapsed += milliseconds;
      return steady.now() - start - time.elapsed;
    }
    return { steady, start, offAfter };
  }

  test("ignores a step that does not last, either way, and follows one that does", () => {
    const { offAfter } = machine();
    expect([offAfter(2000, YEAR), offAfter(9000, 0), offAfter(9000, -DAY), offAfter(9000, YEAR)]).toEqual([
      0, 0, 0, 0,
    ]);
    expect([offAfter(1000, YEAR), offAfter(1, YEAR + 500)]).toEqual([YEAR, YEAR + 500]);
  });

  test("at start-up believes a short downtime at once, and a long one when the time has lasted", () => {
    const [short, long] = [machine(), machine()];
    short.steady.resumeFrom(short.start - DAY);
    long.steady.resumeFrom(long.start - 30 * DAY);
    expect([short.offAfter(0, 0), long.offAfter(2000, 0), long.offAfter(8000, 0)]).toEqual([0, -30 * DAY, 0]);
  });
});
