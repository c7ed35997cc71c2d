import { difference, uniq } from "es-toolkit";
import { cameIntoPlay, SUPPLEMENT_RULES } from "../../../bench/swccg/coverage.ts";
import { decisionFor } from "../../../domain/match/decisions.ts";

const named = (prefix, words) => words.match(/\S+/g).map((word) => `${prefix} ${word}`);

/** What the matches of each edition must reach between them. */
const WANTED = [
  named(
    "command",
    `create join seat-bot add-entropy cancel answer resign take-back set-orders set-stand-in pause resume vacation
    time-out credit-outage expire close`,
  ),
  named(
    "match",
    `created joined left entropy-added started asked answered withdrawn taken-back resigned orders-set order-ended
    stand-in-set bank-used pause-wished paused resumed vacation-set outage-credited deadline-moved finished abandoned`,
  ),
  named("via", "mail erasure"),
  named("order-ended", "spent expired affected"),
  named("abandoned", "cancelled unfilled idle closed"),
  ...["bespin-brag", "swccg", "goofspiel"].map((game) => [
    ...named(`${game} answered by`, "player order timeout bot"),
    ...named(`${game} has`, "resignation forfeit conditional-move tied-forfeit tied-default"),
  ]),
  ...["bespin-brag", "swccg"].map((game) =>
    named(`${game} has`, "then take-back move-that-waited move-that-outlived-a-take-back"),
  ),
  named("has", "key early-return longest-commit"),
  named("goofspiel event", "Shuffled PrizeShown BidMade BidsShown kit.conceded"),
  named(
    "bespin-brag event",
    `StackShuffled DealerChosen HandDealt TurnBegan TurnMissed CardDrawn LimitExceeded CardDiscarded SaleOpened
    BidMade BidderPassed SaleFailed CardsTraded GasSwapped BuilderTakenOver FlarePlayed MinerTakenOver
    TakeoverLapsed RefineryCompleted PlayerResigned GameEnded`,
  ),
  named("bespin-brag ending", "five-gas last-player turn-limit"),
  named("bespin-brag order", "pass-on-sales draw-until-choice"),
  named(
    "swccg event",
    `LocationChosen LocationsClashed CoverRefused TurnBegan PhaseBegan UsedPilesRecirculated ForceActivated ForceUsed
    ForceOwed ForceLost LossReduced LocationDeployed LocationCovered CardDeployed CardMoved ShipsDocked CardLeft
    DrainStarted BattleStarted Reacted DrainRaised Cancelled DestinyDrawn DestinyFailed AsteroidsFaced CardBarred
    WeaponFired ShotResolved BattleDestinyTotalled BattleDecided BattleEnded InterruptPlayed InterruptSpent
    ActionTaken CardBoosted BattleBoosted CardRetrieved SearchFailed GameEnded PileShuffled CardsDrawn CardsRecycled
    CardsSeen CardsMarked StepsChanged`,
  ),
  named(
    "swccg step",
    `start contest phase activate act end-turn drain lose-force asteroids asteroid-result place crew transfer route
    transit docked aim shot power battle-destiny battle-destiny-result outcome damage end-battle destiny window
    target interrupt resolve operation destiny-result retrieve recycle shuffle discard`,
  ),
  named(
    "swccg operation",
    `boost bar drive-off return-to-hand lose-card relocate test-ability add-draws multiply-damage add-to-drain cancel
    redraw reduce-loss lose-force retrieve deploy-from-reserve peek shuffle-a-pile recycle-hand`,
  ),
  named(
    "swccg move",
    "walk jump fly shuttle land take-off transit board leave change-seat cross transfer relocate",
  ),
  named("swccg cancelled", "drain destiny interrupt"),
  named("swccg ending", "life-force turn-limit resignation"),
  named("swccg stop", "phase control deployment drain battle weapons destiny loss interrupt"),
  named("swccg fan", "location character starship weapon device effect interrupt"),
  named("swccg rule", Object.keys(SUPPLEMENT_RULES).join(" ")),
  ["swccg answered by skip"],
].flat();

/** What commit format 2 and version 2 of the card game add to that, and what they no longer have. */
const SECOND = {
  added: [
    named(
      "command",
      `take-steps withdraw-steps resign-broken settle-resignations offer-draw withdraw-draw claim-win credit-delay
      postpone-expiry cover-vacation withdraw forfeit add-time substitute void`,
    ),
    named(
      "match",
      `seated revised unsealed line-followed draw-wished draw-agreed win-claimed delay-credited expiry-postponed
      resignation-settled steps-written steps-stopped steps-withdrawn time-added substituted`,
    ),
    named("via", "ahead tournament"),
    ["abandoned void", "adding has input", "sealed-adding has input", "sealed-adding answered by timeout"],
  ].flat(),
  // A player is now asked there whatever they hold, so there is nothing to skip.
  retired: named("swccg stop", "phase loss"),
};

export const actionSign = (card, operations) => `swccg action ${card} ${operations.join("+")}`;

/** A release that changes the rules adds its changes here. */
export function ruleSigns({ rules, orders }) {
  const kept = rules === 1 ? WANTED : [...difference(WANTED, SECOND.retired), ...SECOND.added];
  return [...kept, ...orders.map((name) => `swccg order ${name}`)];
}

/** Each card in play, a core card both with the supplement and without it, and each action that a player can take. */
export function cardSigns({ cards }) {
  const signs = cards.flatMap(({ id, set, effects = [] }) => [
    `swccg card ${id}`,
    ...(set === "core" ? [`swccg core card ${id}`] : []),
    ...effects
      .filter(({ kind, when }) => kind === "action" && !when.includes("deployed"))
      .map((action) =>
        actionSign(
          id,
          action.do.map(({ op }) => op),
        ),
      ),
  ]);
  return uniq(signs);
}

/** Notes what one match reaches. */
export class Watcher {
  signs = new Set();
  /** The conditional moves in force, as seat and id, with what each has been through. */
  #pasts = new Map();

  constructor({ cardSet }) {
    this.fanCards = cardSet?.cards;
  }

  /** Only the game sees each answer of a commit with the table that it was given at. */
  spyOn(game) {
    if (game.id !== "swccg") return game;
    const decide = (before, answer, random) => {
      const events = game.decide(before, answer, random);
      const { card, does = [] } = answer.option.data;
      if (does.length > 0) this.signs.add(actionSign(card, does));
      for (const operation of does) this.signs.add(`swccg operation ${operation}`);
      if (!this.fanCards) this.#seeCards(before, events);
      return events;
    };
    return { ...game, decide };
  }

  #seeCards(before, events) {
    const noun = before.options.expansions.length > 0 ? "card" : "core card";
    for (const name of cameIntoPlay({ before, events }))
      this.signs.add(`swccg ${name in SUPPLEMENT_RULES ? "rule" : noun} ${name}`);
  }

  see(game, before, commit, after) {
    const { command, by, key, events } = commit;
    const has = (what) => this.signs.add(`${game.id} has ${what}`);
    this.signs.add(`command ${command.type}`);
    if (by.via) this.signs.add(`via ${by.via}`);
    if (key) this.signs.add("has key");
    if (command.then) has("then");
    if (command.input !== undefined) has("input");
    if (command.type === "take-back") has("take-back");
    if (events.length > 50 && JSON.stringify(events).length > 20_000) this.signs.add("has longest-commit");
    if (command.type === "vacation" && command.days === 0) {
      if (before.match.seats[events[0].seat].awayUntil > after.match.at) this.signs.add("has early-return");
    }
    if (command.type === "time-out") {
      const tied = before.match.open.filter(({ deadline }) => deadline <= after.match.at);
      const isTied = tied.length > 1 && tied.every(({ deadline }) => deadline === tied[0].deadline);
      if (isTied) has(events[0].type === "match.resigned" ? "tied-forfeit" : "tied-default");
    }

    const orders = before.match.seats.map((occupant) => occupant.orders);
    for (const event of events) {
      if (event.type === "match.orders-set") orders[event.seat] = event.orders;
      if (event.type.startsWith("match.")) this.#seeMatchEvent(game, event, orders);
      else this.#seeGameEvent(game, event);
    }
    for (const { seat } of after.match.open) {
      const { kind, skipUnlessStop } = decisionFor(game, after, seat);
      if (skipUnlessStop) this.signs.add(`${game.id} stop ${skipUnlessStop}`);
      for (const { id, order } of after.match.seats[seat].orders ?? []) {
        if (order.ifAsked === kind) this.#pasts.get(`${seat} ${id}`).add("move-that-waited");
      }
    }
  }

  #seeMatchEvent(game, event, orders) {
    const type = event.type.replace("match.", "");
    this.signs.add(`match ${type}`);
    if (event.reason) this.signs.add(`${type} ${event.reason}`);
    if (type === "resigned") this.signs.add(`${game.id} has ${event.timedOut ? "forfeit" : "resignation"}`);
    if (type === "orders-set")
      for (const { id } of event.orders) this.#pasts.set(`${event.seat} ${id}`, new Set());
    if (type === "taken-back")
      for (const past of this.#pasts.values()) past.add("move-that-outlived-a-take-back");
    if (type !== "answered") return;

    this.signs.add(`${game.id} answered by ${event.by}`);
    if (event.by !== "order") return;
    const { name, line } = orders[event.seat].find(({ id }) => id === event.order).order;
    if (line) return;
    const past = this.#pasts.get(`${event.seat} ${event.order}`);
    const signs = name ? [`order ${name}`] : ["conditional-move", ...past].map((what) => `has ${what}`);
    for (const sign of signs) this.signs.add(`${game.id} ${sign}`);
  }

  #seeGameEvent(game, { type, added = [], how, what, why, reason, card }) {
    const note = (noun, name) => name && this.signs.add(`${game.id} ${noun} ${name}`);
    note("event", type);
    note("move", how);
    note("cancelled", what);
    note("ending", why ?? reason);
    for (const step of added) for (const one of [step, step.then]) note("step", one?.do);
    if (/Deployed|Played/.test(type)) note("fan", this.fanCards?.find(({ id }) => id === card)?.type);
  }
}
