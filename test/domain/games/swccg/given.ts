import { expect } from "vitest";
import { answerTo, fold } from "../../../../domain/engine/kit/playout.ts";
import { seededRandom } from "../../../../domain/engine/random.ts";
import { assemble } from "../../../../domain/games/swccg/assemble.ts";
import { Titles } from "../../../../domain/games/swccg/decks/titles.ts";
import { firstLibrary, library as shipped } from "../../../../domain/games/swccg/game.ts";
import { Play } from "../../../../domain/games/swccg/play/play.ts";
import { advance } from "../../../../domain/games/swccg/play/run.ts";
import * as modifiers from "../../../../domain/games/swccg/table/modifiers.ts";
import { locationSpots } from "../../../../domain/games/swccg/table/location-spots.ts";
import { attachedTo } from "../../../../domain/games/swccg/table/placements.ts";
import { Table } from "../../../../domain/games/swccg/table/table.ts";

export const LIGHT = 0;
export const DARK = 1;
const SIDES = ["light", "dark"];
const FILLER = ["1_28", "1_194"];
export const CORE = { expansions: [] };

/**
 * A position written as text, one `subject = list` a line. Light has seat 0.
 *
 *   turn = light deploy                     the phase that is about to begin
 *   dark Tatooine = Black 2 + DS-61-2       `+` puts a card aboard or on the first, `++` on the one before
 *   Shipyards @ Bespin = Y-wing + passenger Leia Organa
 *   Tatooine: Cantina = Revolution, undercover Garindan     a card on the location; a spy who is undercover
 *   Tatooine: Dune Sea = Sandcrawler + driver Jawa, Stormtrooper + captive Leia Organa
 *   light hand = Blaster, X-wing            also lost, used, and side for effects
 *   dark reserve = 5, 0, Jabba              on top of 20 cards; a number is a card of that destiny
 *   light force = 3                         10 unless given; `reserve size` sets the 20
 *
 * Leave out a title's own commas. A title that both sides have is its holder's, or else Light's, unless `dark` or `light` comes first. Unnamed cards have destiny 1.
 */
export function given(text, { cards, rules = 2, ...options } = {}) {
  const library = rules === 1 ? firstLibrary : shipped;
  return new Scene(text, cards ? withCards(library, cards) : library, options);
}

function withCards(library, cards) {
  const extended = library.withCardSet({ name: "test", cards });
  if (!extended.ok) throw new Error(extended.problem);
  return extended.value;
}

class Scene {
  events = [];
  random = seededRandom("scene");

  constructor(text, library, options) {
    this.library = library;
    this.game = assemble(library);
    const decks = SIDES.map((side, seat) => ({ side, cards: Array(20).fill(FILLER[seat]) }));
    this.state = this.game.initial({ seats: 2, options: this.game.options.parse(options), decks });
    this.titles = new Titles(this.table.pool);
    FILLER.forEach((card, seat) => this.setPile(seat, "force", Array(10).fill(card)));
    let turn = "light deploy";
    for (const line of text.split("\n").filter((one) => one.trim())) {
      const [subject, list = ""] = line.split("=").map((part) => part.trim());
      const items = list.split(", ").filter(Boolean);
      const [, side, pile] =
        /^(light|dark) (hand|lost|used|force|reserve size|reserve|side)$/.exec(subject) ?? [];
      if (subject === "turn") turn = list;
      else if (pile) this.fill(SIDES.indexOf(side), pile, items);
      else this.populate(this.lay(subject), items);
    }
    const [side, phase] = turn.split(" ");
    this.state = { ...this.state, turn: 1, active: SIDES.indexOf(side), phase, played: [] };
    const play = new Play(this.table, this.random);
    play.next({ do: "phase", phase });
    advance(play);
    this.apply(play.finish()).skip();
  }

  card(name, side) {
    const [, prefix, title] = /^(?:(light|dark) )?(.*)$/.exec(name);
    const found = this.titles.find(title);
    if (found.length === 0) throw new Error(`No card is called ${title}.`);
    return found.find((card) => card.side === (prefix ?? side ?? "light")) ?? found[0];
  }

  setPile(seat, pile, cards) {
    this.state = {
      ...this.state,
      players: this.state.players.with(seat, { ...this.state.players[seat], [pile]: cards }),
    };
  }

  fill(seat, pile, items) {
    if (pile === "side") return this.populate("", items);
    if (pile === "force" || pile === "reserve size") {
      return this.setPile(seat, pile.split(" ")[0], Array(Number(items[0])).fill(FILLER[seat]));
    }
    const ofDestiny = (value) =>
      this.table.pool.cards.find((card) => card.side === SIDES[seat] && (card.destiny ?? 0) === value);
    const ids = items.map(
      (item) => (/^\d$/.test(item) ? ofDestiny(Number(item)) : this.card(item, SIDES[seat])).id,
    );
    return this.setPile(seat, pile, [...ids, ...this.state.players[seat][pile]]);
  }

  put(card, event) {
    const seat = SIDES.indexOf(card.side);
    const ref = this.table.freeRef(card);
    this.setPile(seat, "playing", [card.id]);
    this.state = this.game.evolve(this.state, { seat, card: card.id, from: "playing", ref, ...event });
    return ref;
  }

  lay(subject) {
    const [name, planet] = subject.split(" @ ");
    const card = this.card(name);
    const spot = locationSpots(this.table, card).findLast((one) => one.planet === (planet ?? one.planet));
    return this.put(card, {
      type: "LocationDeployed",
      planet: spot.planet,
      before: spot.before,
      vehicle: spot.vehicle,
    });
  }

  populate(at, items) {
    for (const item of items) {
      const holders = [];
      for (const [, pluses, role, name] of item.matchAll(
        /(\+*) ?(passenger |driver |undercover |captive )?([^+]+)/g,
      )) {
        const holder = holders[pluses.length - 1];
        const card = this.card(name.trim(), SIDES[this.table.find(holder)?.owner]);
        const to = this.position(card, at, holder, role?.trim());
        holders[pluses.length] = this.put(card, { type: "CardDeployed", to });
        if (role === "undercover ")
          this.state = this.game.evolve(this.state, { type: "WentUndercover", ref: holders[0] });
      }
    }
  }

  position(card, at, holder, role) {
    if (holder === undefined) return card.attach ? this.position(card, at, at) : { at };
    if (role === "captive") return { at, holder, captive: true };
    if (card.attach) {
      const [to] = attachedTo(this.table, SIDES.indexOf(card.side), card, this.table.piece(holder));
      if (!to) throw new Error(`${holder} cannot hold ${card.title}.`);
      return to;
    }
    const { type, capacity = {} } = this.table.piece(holder).facts;
    const isFlown = type === "starship" || capacity.pilot > 0;
    return {
      at,
      holder,
      role:
        role ??
        (card.type !== "character" ? "cargo" : card.tags.has("pilot") && isFlown ? "pilot" : "passenger"),
    };
  }

  apply(events) {
    this.events.push(...events);
    this.state = fold(this.game, this.state, events);
    return this;
  }

  answer(id) {
    return this.apply(this.game.decide(this.state, answerTo(this.decision, id), this.random));
  }

  /** As a match does for players with the order `pass-when-nothing`. */
  skip() {
    const isIdle = () =>
      this.decision.skipUnlessStop || this.game.orders["pass-when-nothing"]?.answer(this.decision);
    while (this.decision && isIdle()) this.answer(this.decision.default);
    return this;
  }

  when(...ids) {
    for (const id of ids) {
      expect(this.ids).toContain(id);
      this.answer(id).skip();
    }
    return this;
  }

  /** Takes defaults until the side is asked a decision of the kind. */
  until(side, kind) {
    do this.answer(this.decision.default).skip();
    while (this.asked !== `${side} ${kind}`);
    return this;
  }

  get table() {
    return new Table(this.library.book(this.state.options.expansions), this.state);
  }

  get decision() {
    return this.game.decisions(this.state)[0];
  }

  /** "dark respond" */
  get asked() {
    return `${SIDES[this.decision.seat]} ${this.decision.kind}`;
  }

  /** Without the longer passes, which every window has. */
  get ids() {
    return this.decision.options.filter(({ data }) => data.action !== "pass").map(({ id }) => id);
  }

  /** The Force that each place on offer costs, by option id. */
  get costs() {
    return Object.fromEntries(
      this.decision.options.filter(({ data }) => "cost" in data).map(({ id, data }) => [id, data.cost]),
    );
  }

  /** What an option leads to, without taking it; nothing if it is not on offer. */
  costsOf(id) {
    if (!this.ids.includes(id)) return {};
    const { state, events } = this;
    this.events = [];
    const { costs } = this.when(id);
    Object.assign(this, { state, events });
    return costs;
  }

  placesOf(id) {
    return Object.keys(this.costsOf(id));
  }

  value(ref, stat) {
    const { table } = this;
    const piece = table.piece(ref);
    return stat === "immunity" ? modifiers.immunityOf(table, piece) : modifiers.valueOf(table, piece, stat);
  }

  values(ref, ...stats) {
    return stats.map((stat) => this.value(ref, stat));
  }

  power(seat, at) {
    return modifiers.totalPower(this.table, seat, at);
  }

  /** The holder or else the location; undefined once off the table. */
  where(ref) {
    const piece = this.table.find(ref);
    return piece && (piece.holder ?? piece.at);
  }

  pile(seat, name) {
    return this.state.players[seat][name].map((id) => this.table.pool.card(id).title);
  }

  size(seat, name) {
    return this.state.players[seat][name].length;
  }

  all(type) {
    return this.events.filter((event) => event.type === type);
  }

  last(type) {
    return this.all(type).at(-1);
  }

  row(kind) {
    return this.game
      .view(this.state, "spectator")
      .locations.filter((one) => one.kind === kind)
      .map(({ name }) => name);
  }
}
