export const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];

export const YEAR = 365 * 24 * HOUR;

/** How many sweeps must be missed before the service calls it an outage. */
export const OUTAGE_SWEEPS = 5;

/**
 * Which faults a run has, and how often. Each seed has its own mix, with some kinds off: a fault that is
 * always on hides the bugs that need a quiet stretch to show.
 */
export class Weather {
  isStormy = false;
  /** The spans in which no store call got through. */
  blackouts = [];
  /** By fault, the latest span in which the mail provider failed, the test game threw, or the clocks were a year ahead. */
  spells = {};
  counts = {};
  #dice;
  #scheduler;
  #rates;

  constructor(dice, scheduler) {
    this.#dice = dice;
    this.#scheduler = scheduler;
    const rate = (most) => most * dice.pick([0, 0.2, 0.5, 1]);
    this.#rates = {
      crash: rate(0.01),
      throttle: rate(0.02),
      "lost store reply": rate(0.03),
      "late write": rate(0.01),
      stall: rate(0.05),
      "stale index": rate(0.8),
      "late record": rate(0.5),
      "repeated record": rate(0.3),
      "late message": rate(0.5),
      "repeated message": rate(0.3),
      "lost reply": 0.02 + rate(0.2),
      "double click": rate(0.1),
      "dropped socket": rate(0.6),
      "socket error": rate(0.2),
      blackout: rate(0.4),
      "game fault": rate(0.8),
      "clock step": rate(0.02),
    };
    // Games of days are swept by the hour, or a vacation would be thousands of empty sweeps.
    this.sweepMs = dice.pick([MINUTE, MINUTE, HOUR]);
    // Mail is tried again each minute, so an outage of hours would be most of a run's work.
    this.#rates["mail outage"] = this.sweepMs === MINUTE ? rate(0.5) : 0;
    this.skewMs = dice.pick([0, 200, 10 * SECOND]);
  }

  strikes(fault) {
    if (!this.isStormy || !this.#dice.chance(this.#rates[fault])) return false;
    this.counts[fault] = (this.counts[fault] ?? 0) + 1;
    return true;
  }

  /** A short wait or, if the fault strikes, one of up to `most`. */
  delay(fault, most) {
    return 1 + this.#dice.below(10) + (this.strikes(fault) ? this.#dice.span(most) : 0);
  }

  skew() {
    return this.#dice.below(2 * this.skewMs + 1) - this.skewMs;
  }

  get isDark() {
    return this.#scheduler.now < (this.blackouts.at(-1)?.to ?? 0);
  }

  begin(fault, milliseconds) {
    this.spells[fault] = { from: this.#scheduler.now, to: this.#scheduler.now + milliseconds };
  }

  isIn(fault) {
    return this.#scheduler.now < (this.spells[fault]?.to ?? 0);
  }

  get isUnsettled() {
    return this.isDark || Object.keys(this.spells).some((fault) => this.isIn(fault));
  }

  /** Once in a storm at most, as a request or a sweep begins: a step that comes again has as good as lasted. */
  mayStepClocks() {
    if (!this.spells["clock step"] && this.strikes("clock step")) this.begin("clock step", 2 * SECOND);
  }

  blackOut() {
    const from = this.#scheduler.now;
    this.blackouts.push({ from, to: from + (OUTAGE_SWEEPS + 2 + this.#dice.below(4)) * this.sweepMs });
  }
}
