import { attempt } from "es-toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { preferencesSchema } from "../../../contract/channels.ts";
import { localTime, nextTimeOfDay } from "../../../functions/use-cases/shared/local-time.ts";
import { GUARDED, readSettings } from "../../../infra/settings.ts";
import { HOUR } from "../../support/service.ts";
import { forAll, wordingOf } from "./arbitraries.ts";

test("in any time zone that is taken, each time of day comes within a day and a bit, and can be written", () => {
  const aliases = [
    "UTC",
    "utc",
    "GMT+0",
    "Etc/GMT-14",
    "EST5EDT",
    "PST",
    "local",
    "system",
    "UTC+3",
    "+01:00",
  ];
  const zone = fc.oneof(fc.constantFrom(...Intl.supportedValuesOf("timeZone")), wordingOf(aliases, 64));
  const time = fc.tuple(fc.nat(23), fc.nat(59)).map((parts) => parts.map((n) => `0${n}`.slice(-2)).join(":"));
  // Hours around the weekends on which most clocks change.
  const instant = fc
    .tuple(fc.constantFrom("03-09", "03-30", "04-06", "09-07", "10-05", "10-26", "11-02"), fc.nat(48 * 60))
    .map(([day, minutes]) => Date.parse(`2030-${day}T00:00Z`) + minutes * 60_000);
  return forAll([zone, time, instant], 300, async (given, wanted, from) => {
    const { data: timeZone } = preferencesSchema.shape.timeZone.safeParse(given);
    if (timeZone === undefined) return;
    const at = nextTimeOfDay(wanted, timeZone, from);
    expect(at).toBeGreaterThan(from);
    expect(at - from).toBeLessThanOrEqual(26 * HOUR);
    const clock = new Intl.DateTimeFormat("en-GB", { timeZone, timeStyle: "short" });
    expect(localTime(new Date(at).toISOString(), timeZone)).toContain(clock.format(at));
    // Unless the clock has just jumped over it.
    if (clock.format(at - 60_000).slice(3) !== "59" && clock.format(at - 60_000).slice(3) !== "44")
      expect(clock.format(at)).toBe(wanted);
  });
});

test("any settings of a stack are read, or the error names one that is wrong", () => {
  const names = [...GUARDED, "drop", "requestsPerSecond", "monthlyBudget", "tracing", "restart", "__proto__"];
  const good = [
    "games.example.org",
    "true",
    "25",
    "invitation",
    "a@example.org",
    "a.ts,b.ts",
    "domain,games",
  ];
  const value = fc.oneof(wordingOf(good, 300), fc.jsonValue({ maxDepth: 2 }));
  return forAll([fc.dictionary(fc.constantFrom(...names), value, { maxKeys: 3 })], 500, async (given) => {
    const [error] = attempt(() => readSettings(given));
    if (!error) return;
    expect(error.message).toMatch(/^Turnpost's settings are wrong:\n- /);
    expect(error.message).toMatch(new RegExp(Object.keys(given).join("|")));
  });
});
