import { range } from "es-toolkit";
import { planFor } from "../../../bench/swccg/batch.ts";
import { chooseEagerly, randomDeck } from "../../../bench/swccg/players.ts";
import { digest } from "../../../domain/engine/digest.ts";
import { canonicalJson } from "../../../domain/engine/json.ts";
import { seededRandom } from "../../../domain/engine/random.ts";
import { botsDecision, botsMove } from "../../../domain/match/bots.ts";
import { nextLapse } from "../../../domain/match/clock.ts";
import { RANDOMNESS_SCHEME } from "../../../domain/match/commands.ts";
import { COMMIT_FORMAT } from "../../../domain/match/commit.ts";
import { decide } from "../../../domain/match/decide.ts";
import { decisionFor } from "../../../domain/match/decisions.ts";
import { isoTime } from "../../../domain/match/events.ts";
import { decisionId, hasEnded } from "../../../domain/match/match.ts";
import { TYPED } from "../../../domain/match/typed-moves.ts";
import { randomCard } from "../../domain/games/swccg/random-cards.ts";
import { actionSign, cardSigns, ruleSigns, Watcher } from "../replays/coverage.ts";
import { catalog, gameOf, Replay } from "../replays/replay.ts";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const START = Date.parse("2030-01-01T12:00Z");
const MOST_COMMITS = 500;
/** `usual` matches are kept whatever they reach, and after them any that reaches something new within `patience` tries. */
const SEARCHES = {
  adding: { usual: 60, patience: 500 },
  "sealed-adding": { usual: 40, patience: 500 },
  goofspiel: { usual: 30, patience: 500 },
  "bespin-brag": { usual: 70, patience: 500 },
  swccg: { usual: 50, patience: Number(process.env.CORPUS_PATIENCE ?? 30) },
};

/** For a rule, which must be reached. */
const MOST_TRIES = 500;

const CLOCKS = [
  null,
  { turnSeconds: 86_400, onTimeout: "default" },
  { turnSeconds: 86_400, onTimeout: "resign" },
  { turnSeconds: 3600, onTimeout: "default", bankSeconds: 7200, vacationDays: 3 },
  { turnSeconds: 259_200, onTimeout: "resign", bankSeconds: 86_400 },
];

/** No built-in card can be played from the hand at this moment, so nothing else reaches its stop. */
const EARLY_LOOK = {
  id: "odd_look",
  title: "Early Look",
  side: "dark",
  type: "interrupt",
  subtype: "used",
  destiny: 4,
  effects: [{ kind: "action", when: ["opponent-control"], do: [{ op: "peek", whose: "own", amount: 1 }] }],
};

/** Cards that have to meet in one battle, which wider decks seldom bring about. */
const MEETINGS = [
  /^(Tatooine|Death Blossom|Norman Nelson|Special Modifications|Proton Torpedoes|Quad Laser Cannon|TIE Fighter)$/,
  /^(Tatooine: Cantina|Joshua Garcia|Blaster|Anakin's Lightsaber|Darth Vader|Grand Moff Tarkin)$/,
  /^(Tatooine|.*Shipyards|Death Blossom|Norman Nelson|Joshua Garcia|Proton Torpedoes|Tatooine: Cantina|TIE Fighter)$/,
  /^(Tatooine|Death Blossom|Norman Nelson|Special Modifications|TIE Fighter)$/,
  /^(Tatooine|.*Shipyards|Asteroid Field|Big One|X-wing|TIE Fighter)$/,
  /^(Tatooine: Cantina|Sense|Luke Skywalker|Darth Vader|Grand Moff Tarkin|Rebel Barrier|Imperial Barrier)$/,
];

function fanSet(game, random) {
  const cards = [EARLY_LOOK];
  for (let number = 0; cards.length < 16; number++) {
    const card = randomCard(random, number);
    if (game.withCardSet({ name: "Odd", cards: [card] }).ok) cards.push(card);
  }
  return { name: "Odd", cards };
}

/** Later tries deal the cards that no match has reached yet. */
function swccgSetup(game, number, random, missing) {
  const isUsual = number < SEARCHES.swccg.usual;
  const cardSet = number % 5 === 3 ? fanSet(game, random) : undefined;
  if (!cardSet && isUsual) return planFor(number);
  const lacksRule = [...missing].some((sign) => /^swccg (rule|order)/.test(sign));
  if (lacksRule && number % 5 !== 3 && number % 2 === 0) {
    const titles = random.pick(MEETINGS);
    const cards = game.cards().filter(({ title }) => titles.test(title));
    return { decks: ["light", "dark"].map((side) => randomDeck(cards, side, random, () => true)) };
  }

  const lacking = [...missing].join(" ") + " ";
  const isCore = random.below(lacking.includes("core card") ? 2 : 4) === 0;
  const cards = gameOf({ game: game.id, rules: game.rulesVersion, cardSet })
    .cards()
    .filter(({ set }) => !isCore || set === "core" || set === "Odd");
  const isFavoured = ({ id, set }) => (cardSet ? set === "Odd" : lacking.includes(` ${id} `));
  const decks = ["light", "dark"].map((side) => randomDeck(cards, side, random, isFavoured));
  return {
    cardSet,
    decks: random.shuffle(decks),
    options: { maxTurns: 20, ...(isCore && { expansions: [] }) },
  };
}

function setupOf(game, number, random, missing) {
  if (game.id === "swccg") return swccgSetup(game, number, random, missing);
  if (game.id !== "bespin-brag") return {};
  const gasSheet = random.pick([undefined, undefined, [1, 1, 2, 3, 5, 8, 1000, 1e15]]);
  const maxTurns = random.pick([10, 60, 1000, 1000]);
  return { options: { gasSheet, maxTurns, freshTakeoversHitMiners: random.below(2) === 0 } };
}

/** One match, with players who also do everything else that a match allows. Refused requests leave no trace. */
function playMatch(plain, number, missing) {
  const name = `${plain.id} ${number}`;
  const random = seededRandom(name);
  const oneIn = (count) => random.below(count) === 0;
  const { options = {}, decks = [], cardSet } = setupOf(plain, number, random, missing);
  const kept = {
    name,
    game: plain.id,
    rules: plain.rulesVersion,
    format: COMMIT_FORMAT,
    cardSet,
    id: `m${digest(name).slice(0, 19)}`,
    seed: digest(`${name} seed`),
    requests: [],
  };
  const game = gameOf(kept);
  const watcher = new Watcher(kept);
  const replay = new Replay(game, kept, watcher);
  const match = () => replay.state.match;
  let now = START;

  function give(by, command) {
    const key = by.kind === "player" && oneIn(30) ? `${hex().slice(0, 24)}.${hex().slice(0, 12)}` : undefined;
    const { at } = match();
    const outcome = replay.give({ by, command, now, key });
    if (outcome.ok) kept.requests.push([now - at, by, outcome.value.commit.command, ...(key ? [key] : [])]);
  }
  const byClock = (command) => give({ kind: "clock" }, command);
  const hex = () => digest(`${name} ${random.below(2 ** 32)}`);
  const person = (index) => ({ kind: "player", player: `p${String(index).repeat(16)}` });
  const occupant = (seat) => ({ kind: "player", player: match().seats[seat].player });
  const people = () => [...match().seats.keys()].map(occupant).filter(({ player }) => player !== "bot");
  const anyone = () => random.pick(people());

  function pass(time) {
    now += time;
    for (let lapse; (lapse = nextLapse(match()))?.at <= now;) byClock(lapse.command);
  }

  function fillSeats() {
    const seats = game.seats.min + random.below(game.seats.max - game.seats.min + 1);
    const seat = () => (oneIn(4) ? random.below(seats) : undefined);
    const entrants = range(seats).map((index) => ({
      player: person(index).player,
      entropy: hex(),
      deck: decks[index],
    }));
    const table = { id: "t1", organiser: "organiser", pairing: 1, table: 0, entrants };
    const isInCup = oneIn(5);
    give(
      { ...person(0), via: isInCup ? "tournament" : undefined },
      {
        type: "create",
        game: game.id,
        rules: game.rulesVersion,
        seats,
        options: game.options.parse(options),
        clock: random.pick(CLOCKS),
        visibility: random.pick(["private", "public"]),
        randomness: RANDOMNESS_SCHEME,
        cardSet: cardSet && digest(canonicalJson(cardSet)),
        rated: oneIn(8) ? false : undefined,
        ...(isInCup ? { tournament: table } : { deck: decks[0], seat: seat() }),
      },
    );
    for (let next = 1; match().status === "open"; next++) {
      const deck = decks[1];
      if (oneIn(2)) give(anyone(), { type: "add-entropy", entropy: hex() });
      if (oneIn(50)) give(person(0), { type: "cancel" });
      else if (oneIn(40)) pass(31 * DAY);
      else if (match().seats.length > 1 && oneIn(8)) give(people().at(-1), { type: "resign" });
      else if (oneIn(7)) give(person(0), { type: "seat-bot", deck, seat: seat() });
      else
        give(person(next % 10), { type: "join", deck, seat: seat(), entropy: oneIn(2) ? hex() : undefined });
    }
  }

  /** Each seat's past questions, from which its conditional moves are made. */
  const asked = new Map();
  const someOf = (names, chance) => Object.keys(names ?? {}).filter(() => oneIn(chance));
  const stopsOneIn = random.pick([1, 2, 5, 1000]);

  function setOrders(seat) {
    const end = () =>
      random.pick([{}, {}, { times: 3 }, { rounds: 2 }, { times: 9, stopWhenAffected: true }]);
    const conditional = random.shuffle(asked.get(seat)?.slice(-12) ?? []).slice(0, random.below(4));
    const orders = [
      ...conditional.map(({ kind, options }) => ({
        ifAsked: kind,
        answer: random.pick(options).id,
        ...end(),
      })),
      ...someOf(game.orders, 4).map((order) => ({ name: order, ...end() })),
    ];
    give(occupant(seat), { type: "set-orders", orders, stops: someOf(game.stops, stopsOneIn) });
  }

  /** Everyone leaves orders for all that they have been asked, so that one commit reaches its bound. */
  function leaveItToOrders() {
    for (const [seat, decisions] of asked) {
      const usual = new Map(decisions.map((decision) => [decision.kind, decision.default]));
      const orders = [
        ...someOf(game.orders, 1).map((order) => ({ name: order })),
        ...[...usual].map(([ifAsked, answer]) => ({ ifAsked, answer, times: 60 })),
      ];
      give(occupant(seat), { type: "set-orders", orders: orders.slice(0, 20), stops: [] });
    }
  }

  function creditOutage() {
    const from = new Date(now).toISOString();
    now += random.pick([MINUTE, 2 * DAY]);
    byClock({ type: "credit-outage", from, to: new Date(now).toISOString() });
  }

  function leaveLine() {
    const line = range(2 + 2 * random.below(2)).map(() => ({ option: TYPED, input: 1 + random.below(2) }));
    give(anyone(), { type: "set-orders", orders: [{ line }], stops: [] });
  }

  function claimWin() {
    pass(15 * DAY);
    give(anyone(), { type: "claim-win", decisions: match().open.map(decisionId) });
  }

  function postponeExpiry() {
    const from = isoTime(now);
    now += 100 * DAY;
    byClock({ type: "postpone-expiry", from, to: isoTime(now) });
  }

  function rule() {
    const seat = random.below(match().size);
    const rulings = [
      { type: "add-time", seat, seconds: 600 },
      { type: "substitute", seat, player: `p${hex().slice(0, 16)}` },
    ];
    if (oneIn(12)) give({ ...anyone(), via: "tournament" }, { type: "withdraw" });
    else
      give(
        { kind: "organiser" },
        random.pick(oneIn(6) ? [{ type: "forfeit", seat }, { type: "void" }] : rulings),
      );
  }

  function resignWhileBroken() {
    give(anyone(), { type: "resign-broken" });
    byClock({ type: "settle-resignations" });
  }

  const isTicking = () => match().clock && match().status === "active" && match().pausedAt === undefined;
  const timeOut = () => isTicking() && pass(nextLapse(match()).at - now);
  const rarely = (act) => () => oneIn(6) && act();
  const whims = [
    ...Array(6).fill(() => setOrders(random.below(match().seats.length))),
    () => give(anyone(), { type: "set-stand-in", bot: oneIn(4) }),
    () => give(anyone(), { type: "pause" }),
    () => people().forEach((player) => give(player, { type: "pause" })),
    ...Array(3).fill(() => give(anyone(), { type: "resume" })),
    ...Array(2).fill(() => give(anyone(), { type: "vacation", days: random.pick([0, 0, 1, 2, 9]) })),
    creditOutage,
    () => pass(random.pick([70 * MINUTE, 20 * HOUR])),
    () => (match().clock?.onTimeout === "default" || oneIn(4)) && timeOut(),
    rarely(() => give({ ...anyone(), via: random.pick([undefined, "erasure"]) }, { type: "resign" })),
    rarely(() => oneIn(2) && give({ kind: "operator" }, { type: "close" })),
    rarely(leaveItToOrders),
    ...Array(3).fill(() => game.hasNoSecrets && leaveLine()),
    ...Array(2).fill(() => match().tournament && rule()),
    () => give(anyone(), { type: random.pick(["offer-draw", "withdraw-draw", "withdraw-steps"]) }),
    rarely(() => people().forEach((player) => give(player, { type: "offer-draw" }))),
    () => byClock({ type: "credit-delay", decision: decisionId(match().open[0]), from: isoTime(now) }),
    () => byClock({ type: "cover-vacation", seat: 0, from: isoTime(now), until: isoTime(now + DAY) }),
    ...[claimWin, postponeExpiry, () => pass(91 * DAY)].map((act) => () => !match().clock && act()),
    rarely(resignWhileBroken),
  ];

  function choose(decision) {
    if (game.id !== "swccg") return oneIn(3) ? random.pick(decision.options).id : decision.default;
    const wanted = decision.options.find(
      ({ data }) => data.does && missing.has(actionSign(data.card, data.does)),
    );
    return wanted?.id ?? chooseEagerly(decision, undefined, random);
  }

  function move() {
    const bots = botsDecision(match());
    if (bots) {
      const { option, input } = botsMove(game, replay.state, bots);
      return give({ kind: "bot" }, { type: "answer", decision: decisionId(bots), option, input });
    }
    const open = random.pick(match().open);
    const decision = decisionFor(game, replay.state, open.seat);
    asked.set(open.seat, [...(asked.get(open.seat) ?? []), decision]);
    const by = { ...occupant(open.seat), via: oneIn(10) ? "mail" : undefined };
    const ahead = hex().slice(0, 16);
    if (match().seats[open.seat].ahead && !oneIn(4))
      give({ ...by, via: "ahead" }, { type: "take-steps", then: [choose(decision)], ahead });
    if (!match().open.includes(open)) return;

    const typed = () => ({ option: TYPED, input: 1 + random.below(2) });
    const chosen = decision.input && !oneIn(4) ? typed() : { option: choose(decision) };
    const command = { type: "answer", decision: decisionId(open), ...chosen, then: [] };
    while (oneIn(4)) {
      const next = decisionFor(game, decide(game, replay.state, { by, command, now }).value.state, open.seat);
      if (next) command.then.push(choose(next));
    }
    give(by, oneIn(20) ? { ...command, ahead } : command);
    if (decision.sealed && oneIn(4)) give(by, { ...command, ...typed(), then: [] });
    if (match().undo && oneIn(whimOneIn)) give(by, { type: "take-back" });
  }

  const whimOneIn = random.pick(game.id === "swccg" ? [10, 30, 100] : [3, 8, 25]);
  fillSeats();
  if (oneIn(game.id === "swccg" ? 15 : 8)) timeOut();
  if (game.stops)
    for (const player of people())
      give(player, { type: "set-orders", orders: [], stops: someOf(game.stops, stopsOneIn) });
  while (!hasEnded(match()) && match().version < MOST_COMMITS) {
    if (oneIn(whimOneIn)) random.pick(whims)();
    else move();
    if (oneIn(4)) pass(MINUTE);
  }
  return {
    signs: watcher.signs,
    kept: { ...kept, marks: replay.marks, offers: replay.offers, hash: match().hash },
  };
}

/**
 * Seeded matches of the latest rules of each game, until they reach nothing new. They must reach every rule. The cards
 * and actions that need a rarer meeting than chance brings about are given as `unreached`.
 */
export function makeReplays() {
  const latest = catalog.latest.find(({ id }) => id === "swccg");
  const cards = latest.cards().map(({ text: _, ...card }) => card);
  const swccg = { rules: latest.rulesVersion, cards, orders: Object.keys(latest.orders) };
  const missing = new Set([...ruleSigns(swccg), ...cardSigns(swccg)]);
  const matches = [];
  for (const [id, { usual, patience }] of Object.entries(SEARCHES)) {
    const game = catalog.latest.find((other) => other.id === id);
    const lacksAny = () => [...missing].some((sign) => sign.startsWith(id));
    const lacksRule = () => ruleSigns(swccg).some((sign) => sign.startsWith(id) && missing.has(sign));
    const isWorthMore = (fruitless) =>
      lacksRule() ? fruitless < MOST_TRIES : lacksAny() && fruitless < patience;
    for (let number = 0, last = usual; number < usual || isWorthMore(number - last); number++) {
      const { signs, kept } = playMatch(game, number, missing);
      const fresh = [...signs].filter((sign) => missing.delete(sign));
      if (number >= usual && fresh.length === 0) continue;
      matches.push(kept);
      last = Math.max(last, number);
    }
  }
  const rules = ruleSigns(swccg).filter((sign) => missing.has(sign));
  if (rules.length > 0) throw new Error(`No match reached: ${rules.join(", ")}.`);
  return { swccg, matches, unreached: [...missing] };
}
