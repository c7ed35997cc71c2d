import { DECISION_LIMITS } from "../engine/decision.ts";

export const SECOND_MS = 1000;
export const DAY_SECONDS = 86_400;
export const DAY_MS = DAY_SECONDS * SECOND_MS;

/** Commits are decided again when audited, so a change to any of these needs a new commit format. */
export const MATCH_LIMITS = {
  unfilledDays: 30,
  idleDays: 90,
  /** Without a clock, a player who has not answered for this long can be made to forfeit. */
  claimDays: 14,
  /** A shorter outage does not put off the end of an unfilled or idle match. */
  shortestReprieveSeconds: 3600,
  /** More than any match of the built-in games needs. It keeps every history small enough to export. */
  commits: 100_000,
  commitsWhileOpen: 200,
  /** Commits that are no move: orders, pauses, vacations, stand-ins and take-backs. */
  choresPerSeat: 1000,
  ordersPerSeat: 20,
  orderRounds: 1000,
  stepsPerMove: 50,
  ...DECISION_LIMITS,
  revisionsPerAnswer: 100,
  /** Both players' moves count. */
  movesPerLine: 40,
  /** A commit takes no further automatic answer once its events have this many characters of JSON. */
  automaticCharacters: 20_000,
  minTurnSeconds: 2,
  maxTurnSeconds: 30 * DAY_SECONDS,
  maxBankSeconds: 30 * DAY_SECONDS,
  maxVacationDays: 60,
  usualVacationDays: 14,
} as const;
