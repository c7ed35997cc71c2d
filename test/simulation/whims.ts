import { HOUR, SECOND } from "./weather.ts";

const GAMES = [
  "bespin-brag",
  "bespin-brag",
  "bespin-brag",
  "bespin-brag",
  "relay",
  "relay",
  "swccg",
  "adding",
  "sealed-adding",
];

/** The body of a new match. */
export function newMatch({ dice, weather, games }) {
  const game = dice.pick(GAMES.flatMap((name) => games.filter(({ id }) => id === name)));
  const turnSeconds = (dice.pick([1, 2, 4, 8, 24]) * weather.sweepMs) / SECOND;
  const clock = {
    turnSeconds,
    onTimeout: dice.pick(["default", "default", "resign"]),
    // The last outlasts a blackout, so that a move can come in its bank before the sweep has given the time back.
    bankSeconds: dice.pick([0, turnSeconds, (20 * weather.sweepMs) / SECOND]),
    vacationDays: 3,
  };
  return {
    game: game.id,
    seats: Math.min(game.seats.max, dice.pick([2, 2, 3, 4])),
    visibility: dice.pick(["private", "public"]),
    clock: dice.chance(0.6) ? clock : null,
  };
}

export function hurriedMatch({ dice, weather }) {
  const turnSeconds = (dice.pick([2, 3]) * weather.sweepMs) / SECOND;
  return { game: "relay", seats: 2, clock: { turnSeconds, onTimeout: dice.pick(["default", "resign"]) } };
}

/** Mostly at once; now and then too late, or on the very deadline. */
export function thinkingTime({ dice, weather, scheduler }, deadline) {
  const left = deadline - scheduler.now;
  if (left > 0 && left < 10 * weather.sweepMs && dice.chance(0.08))
    return Math.max(0, left + dice.pick([-1, 1]) * dice.span(weather.sweepMs) - 30);
  return dice.span(Math.min(weather.sweepMs, HOUR / 4));
}

export function answerTo({ dice }, { id, options, input, default: usual }) {
  if (input && dice.chance(0.8)) {
    const number = 1 + dice.below(8);
    return { decision: id, ...(dice.chance(0.5) ? { text: ` ${number}` } : { input: number }) };
  }
  const any = () => dice.pick(options).id;
  return {
    decision: id,
    option: dice.chance(0.5) ? usual : any(),
    [dice.pick(["then", "ahead", "ahead"])]: dice.chance(0.15) ? [usual, any()] : undefined,
  };
}

/** Something other than a move: the command that it should log, and its request. */
export function chore({ dice, games }, match) {
  const game = games.find(({ id }) => id === match.game);
  const orders = [
    ...Object.keys(game.orders ?? {}).map((name) => ({ name, times: 1 + dice.below(3) })),
    ...(match.decision ? [{ ifAsked: match.decision.kind, answer: match.decision.default }] : []),
  ];
  const isPaused = Boolean(match.timekeeping?.pausedAt);
  const hasStandIn = match.players[match.seat].bot === true;
  return dice.pick([
    ["set-orders", "PUT", "orders", { orders: dice.shuffle(orders).slice(0, dice.below(3)) }],
    ["set-stand-in", "PUT", "stand-in", { bot: !hasStandIn && dice.chance(0.4) }],
    isPaused || dice.chance(0.1) ? ["resume", "POST", "resumption"] : ["pause", "POST", "pause"],
    isPaused ? ["resume", "POST", "resumption"] : ["pause", "POST", "pause"],
    ["vacation", "POST", "vacation", { days: dice.below(3) }],
    ["take-back", "POST", "take-back"],
    dice.chance(0.8) ? ["offer-draw", "POST", "draw"] : ["withdraw-draw", "DELETE", "draw"],
    dice.chance(0.3) ? ["resign", "POST", "resignation"] : ["pause", "POST", "pause"],
  ]);
}
