import { expect, test } from "vitest";
import { simulator } from "./run.ts";

const FAULTS = [
  ...["crash", "throttle", "lost store reply", "late write", "stall", "stale index", "blackout"],
  ...["late record", "repeated record", "late message", "repeated message", "lost reply", "double click"],
  ...["mail outage", "game fault", "clock step", "dropped socket", "socket error"],
];
const COMMANDS = [
  ...["create", "join", "add-entropy", "seat-bot", "cancel", "answer", "bot's answer", "resign", "take-back"],
  ...["set-orders", "set-stand-in", "pause", "resume", "vacation", "time-out", "credit-outage"],
  ...["credit-delay", "cover-vacation", "offer-draw", "withdraw-draw", "take-steps"],
  ...["withdraw", "forfeit", "add-time", "void"],
];

test(
  "the invariants hold for 200 seeds, which meet every fault and command",
  { timeout: 600_000 },
  async () => {
    const simulate = await simulator();
    const { failure, report } = await simulate({ seeds: 200, storms: 1 });
    expect(failure).toBeUndefined();
    expect(report.seeds).toBe(200);
    expect(Object.keys(report.faults).sort()).toEqual(FAULTS.sort());
    expect(Object.keys(report.commands)).toEqual(expect.arrayContaining(COMMANDS));
    expect(report.totals.finished).toBeGreaterThan(20);
    expect(report.totals.typedMoves).toBeGreaterThan(200);
    expect(report.totals.tournaments).toBeGreaterThan(30);
    expect(report.totals.socketMessages).toBeGreaterThan(1000);
  },
);

test("a seed repeats exactly, whatever ran before it, and other seeds differ", async () => {
  const simulate = await simulator();
  const [alone, afterAnother, other] = [
    await simulate({ seed: 1002, storms: 4 }),
    await simulate({ seed: 1001, seeds: 2, storms: 4 }),
    await simulate({ seed: 1001, storms: 4 }),
  ];
  expect([alone.failure, afterAnother.failure]).toEqual([undefined, undefined]);
  expect(afterAnother.report.lastFingerprint).toBe(alone.report.lastFingerprint);
  expect(other.report.lastFingerprint).not.toBe(alone.report.lastFingerprint);
});
