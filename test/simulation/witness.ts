import { timeLeft } from "../../domain/match/clock.ts";
import { applyCommit, unborn } from "../../domain/match/fold.ts";
import { decisionId, findOpenDecision, hasEnded } from "../../domain/match/match.ts";
import { insist } from "./violation.ts";
import { HOUR, MINUTE, SECOND } from "./weather.ts";

/** For skewed clocks and stalled calls. */
const SLACK = 40 * SECOND;

/** Follows the log as it is written, and checks what must hold at every commit. */
export class Witness {
  /** By id: `match` at the head, every commit, the state after each, and the spans in which it was paused. */
  matches = new Map();
  onCommit = () => undefined;
  #scheduler;
  #weather;

  #post;
  /** By match and decision: the time that its player had left when a reply said that the match was broken. */
  #frozen = new Map();

  constructor(scheduler, weather, post) {
    this.#post = post;
    this.#scheduler = scheduler;
    this.#weather = weather;
  }

  head(id) {
    return this.matches.get(id)?.match;
  }

  sawBroken(id, version) {
    const match = this.head(id);
    const { now } = this.#scheduler;
    if (match.version !== version || match.pausedAt !== undefined || !this.#weather.isIn("game fault"))
      return;
    const mendedAt = this.#weather.spells["game fault"].to;
    for (const open of match.open) {
      const left = timeLeft(match, open, now);
      if (left > SLACK) this.#frozen.set(`${id} ${decisionId(open)}`, mendedAt + left);
    }
  }

  see({ match: id, body, hash, seed }) {
    try {
      if (seed)
        this.matches.set(id, {
          match: unborn(id, seed).match,
          commits: [],
          states: [],
          pauses: [],
          typed: new Map(),
        });
      const seen = this.matches.get(id);
      const commit = { ...JSON.parse(body), hash };
      const before = seen.match;
      // Marked as broken, a fold leaves the game's events out.
      seen.match = applyCommit(undefined, { match: before, broken: {} }, commit, hash).match;
      seen.commits.push(commit);
      seen.states.push(seen.match);
      // By the true time, which no instance's clock shows.
      if (hasEnded(seen.match)) seen.endedAt ??= this.#scheduler.now;
      if (before.pausedAt !== undefined && seen.match.pausedAt === undefined)
        seen.pauses.push({ from: before.pausedAt, to: seen.match.at });

      insist(
        seen.match.at < this.#scheduler.now + HOUR,
        "Nothing is committed at a wrong time",
        () => `${id} is at ${commit.at}`,
      );
      if (commit.command.type === "time-out") {
        this.#checkTimeout(before, commit);
        this.#checkStoppages(before, commit);
      }
      if (seen.pauses.length === 0 && before.pausedAt === undefined) this.#checkBanks(before, commit);
      if (commit.command.type === "credit-outage") checkCredit(seen, commit);
      if (seen.match.game.endsWith("adding")) checkTyped(seen, commit);
      this.onCommit(seen.match, commit);
    } catch (error) {
      this.#scheduler.fail(error);
    }
  }

  #checkStoppages(before, { command, version }) {
    const turn = `${before.id} ${command.decision}`;
    const { seat, askedAt, deadline } = findOpenDecision(before, command.decision);
    const now = this.#scheduler.now + SLACK;
    const describe = () => `${before.id} timed out at version ${version}`;
    insist(now >= (this.#frozen.get(turn) ?? 0), "Nobody loses on time to a broken match", describe);

    const { refusedAt = Infinity, sentAt = Infinity } = this.#post.delays.get(turn) ?? {};
    // The notice of a seat that went to a stand-in is dropped.
    if (refusedAt > deadline - SLACK || before.seats[seat].standIn !== undefined) return;
    // The service takes a long wait before the first try for the player's own.
    const share = refusedAt - askedAt < 9 * MINUTE ? 1 : 0.5;
    insist(
      now >= sentAt + before.clock.turnSeconds * SECOND * share,
      "Nobody loses on time to a mail outage",
      describe,
    );
  }

  #checkBanks(before, { events, at, version }) {
    const { blackouts, skewMs } = this.#weather;
    for (const { seat, askedAt, deadline } of before.open) {
      if (!events.some((event) => event.type === "match.bank-used" && event.seat === seat)) continue;
      const owedFrom = Math.max(askedAt, before.creditedUntil ?? 0, before.seats[seat].awayUntil ?? 0);
      insist(
        !blackouts.some(
          ({ from, to }) =>
            owedFrom < from - skewMs && deadline > from + skewMs && to + skewMs < Date.parse(at),
        ),
        "No bank is charged for an outage",
        () => `${before.id} charged seat ${seat} at version ${version}`,
      );
    }
  }

  #checkTimeout(before, { command, version }) {
    const { askedAt, deadline } = before.open.find(
      ({ since, seat }) => `${since}-${seat}` === command.decision,
    );
    const { blackouts, skewMs } = this.#weather;
    // The service knows a blackout's ends only as well as its clocks agree.
    const isDark = blackouts.some(
      ({ from, to }) => askedAt < from - skewMs && deadline > from + skewMs && deadline < to - 2 * skewMs,
    );
    insist(
      !isDark,
      "Nobody loses on time to an outage",
      () => `${before.id} timed out at version ${version}`,
    );
  }
}

/** `typed` has, by seat, the number of its latest answer that the game has yet to get. A pass adds none. */
function checkTyped({ typed }, { match, version, command, events }) {
  if (command.type === "answer") typed.set(Number(command.decision.split("-")[1]), command.input);
  for (const { type, seat, input } of events) {
    if (type === "Added" && typed.has(seat))
      insist(
        input === (typed.get(seat) ?? 0),
        "The game gets the move that was typed last",
        () => `${match} added ${input} for ${typed.get(seat)} at version ${version}`,
      );
    if (type === "Added" || type === "match.withdrawn") typed.delete(seat);
  }
  if (command.type === "take-back") typed.clear();
}

function checkCredit({ match, pauses }, { command, version }) {
  const [from, to] = [Date.parse(command.from), Date.parse(command.to)];
  insist(
    !pauses.some((pause) => pause.from <= from && to <= pause.to),
    "A paused clock gains no time",
    () => `${match.id} was credited an outage at version ${version}`,
  );
}
