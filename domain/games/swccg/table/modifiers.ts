import { maxBy, partition, sortBy, sum, sumBy } from "es-toolkit";
import type { Seat } from "../../../engine/seats.ts";
import {
  type Adjust,
  type CardStat,
  changesCostsAlone,
  type Grant,
  type Modify,
  type SideStat,
} from "../cards/effects.ts";
import type { CardId } from "../cards/format.ts";
import type { Affliction } from "../cards/operations.ts";
import type { Reading } from "../cards/selection.ts";
import { ruleTag } from "../cards/pool.ts";
import { type ActiveEffect, activeEffects, effectsOf } from "./effects.ts";
import { applies, bearsOn, hasFlag, hasOwnFlag, hasRule } from "./flags.ts";
import { abilityOf, fighters, iconsAt, isPiloted, isPresent, isUnpiloted } from "./presence.ts";
import { asPiece, namesOneCard, select } from "./selectors.ts";
import {
  type Battle,
  type BattleBoost,
  type Boost,
  hasMark,
  NOWHERE,
  opponentOf,
  type Piece,
  type Ref,
  seatOf,
  tidy,
} from "./state.ts";
import type { Table } from "./table.ts";
import { quantityOf } from "./values.ts";

// Every value that a card can change is worked out here, and nowhere else.

export const ABILITY_FOR_DESTINY = 4;

const ZEROED: Readonly<Record<Affliction, readonly CardStat[]>> = {
  asleep: ["power", "forfeit", "ability"],
  ionized: ["armor", "maneuver", "hyperspeed"],
  off: [],
};

/** Rule 4.6. */
function whileUnpiloted(stat: CardStat): number | undefined {
  if (stat === "armor") return 2;
  return stat === "power" || stat === "maneuver" || stat === "hyperspeed" || stat === "landspeed"
    ? 0
    : undefined;
}

/** Those that name the card come first, then those of its location. Of two copies' equally strong modifiers, the first counts. */
function modifiersOn(table: Table, piece: Piece): ActiveEffect<Modify>[] {
  const reach = ({ effect: { of } }: ActiveEffect<Modify>): number =>
    namesOneCard(of) ? 0 : of.at?.is === "here" ? 1 : 2;
  return sortBy(
    activeEffects(table).modify.filter((active) => applies(table, active, piece)),
    [reach],
  );
}

function timesOf(table: Table, active: ActiveEffect<Modify | Adjust>): number {
  const { effect } = active;
  if (effect.per === undefined) return 1;
  // No value rests on a cost, so a cost may rest on any value.
  const read = (reading: Reading): number | null =>
    "stat" in reading
      ? sumBy(select(table, active, reading.of), (piece) =>
          valueOf(table, piece, reading.stat === "power" ? "power" : "ability"),
        )
      : null;
  return quantityOf(
    table,
    effect.kind === "modify" && changesCostsAlone(effect) && table.has("whole-card-language")
      ? { ...active, read }
      : active,
    effect.per,
  );
}

/** What effects add to a value. Section 8: copies of one title do not stack the same modifier on the same thing. */
function stacked(table: Table, effects: readonly ActiveEffect<Modify | Adjust>[], stat?: CardStat): number {
  const strongest = new Map<unknown, number>();
  for (const active of effects) {
    const { piece, index, seat, effect } = active;
    const each = typeof effect.by === "number" ? effect.by : stat && effect.by[stat];
    if (!each) continue;
    const amount = each * table.memo(timesOf, active);
    // A unique card has no copy on the table (4.5), though it may have left a lasting effect twice.
    const standsAlone =
      (piece.facts.uniqueness === "unique" && index >= 0) || ("cumulative" in effect && effect.cumulative);
    // Both players' copies count as one, but a location's two sides are apart.
    const way = !table.has("whole-card-language")
      ? `${piece.mode} ${seat}`
      : piece.facts.type === "location" && seat;
    const origin = standsAlone ? active : `${piece.facts.slug} ${index} ${way}`;
    if (Math.abs(amount) > Math.abs(strongest.get(origin) ?? 0)) strongest.set(origin, amount);
  }
  return sum([...strongest.values()]);
}

/** What interrupts and actions have added. */
export function boostsOf<Stat>(boosts: readonly Boost<Stat>[], stat: Stat): number[] {
  return boosts.filter((boost) => boost.stat === stat).map(({ by }) => by);
}

export function boostsFor({ boosts }: Battle, seat: Seat, stat: BattleBoost["stat"]): number[] {
  return boostsOf(
    boosts.filter((boost) => boost.seat === seat),
    stat,
  );
}

function printedValue(
  table: Table,
  piece: Piece,
  stat: Exclude<CardStat, "deploy-cost">,
): number | undefined {
  const { facts, wear = 0 } = piece;
  if (stat === "landspeed") return facts.landspeed ?? 1;
  if (stat === "walk-cost") return 1;
  if (stat === "weapon-destiny") return 0;
  if (stat === "fire-cost") return facts.fire?.cost;
  if (stat === "defense") {
    if (facts.defense !== undefined) return facts.defense;
    const ability = facts.type !== "character" ? 0 : valueOf(table, piece, "ability");
    return Math.max(ability, valueOf(table, piece, "armor"), valueOf(table, piece, "maneuver"));
  }
  if ((stat === "power" || stat === "forfeit") && hasOwnFlag(table, piece, "counts-hands"))
    return byTheHands(table, stat);
  // A droid has no ability to add to.
  const printed = stat === "ability" ? abilityOf(piece) || undefined : facts[stat];
  return printed && doubled(table, piece, printed) - (stat === "forfeit" ? wear : 0);
}

/** The numbers of a card that counts hands. */
function byTheHands(table: Table, stat: "power" | "forfeit" | "deploy-cost"): number {
  const [light, dark] = [seatOf(table.state, "light"), seatOf(table.state, "dark")];
  const hand = (seat: Seat): number => table.player(seat).hand.length;
  if (stat !== "power") return hand(stat === "forfeit" ? dark : light);
  const iconLead = sumBy(
    table.locations,
    (location) => iconsAt(table, dark, location) - iconsAt(table, light, location),
  );
  return tidy(Math.sqrt(Math.max(1, 3 * (hand(dark) - hand(light)) + 2 * iconLead + Math.PI)));
}

/** Whether a card is on the table, and none of its effects works. */
function isMute(table: Table, { ref }: Piece): boolean {
  const working: ActiveEffect[] = Object.values(activeEffects(table)).flat();
  return table.find(ref) !== undefined && !working.some(({ piece }) => piece.ref === ref);
}

/** What a value is fixed at, if anything fixes it. Of several, the lowest counts. */
function fixedValue(table: Table, piece: Piece, stat: CardStat): number | undefined {
  if (stat === "forfeit" && hasMark(piece, "forfeit-reset")) return 0;
  if (piece.afflictions?.some(({ what }) => ZEROED[what].includes(stat))) return 0;
  if (piece.facts.definesOwn === stat && isMute(table, piece)) return 0;
  const resets = activeEffects(table).reset.filter(
    (active) => active.effect.stats.includes(stat) && applies(table, active, piece),
  );
  return resets.length > 0
    ? Math.min(...resets.map((active) => quantityOf(table, active, active.effect.to)))
    : undefined;
}

function doubled(table: Table, piece: Piece, printed: number): number {
  return hasFlag(table, piece, "doubled") ? 2 * printed : printed;
}

/** What a card that has been drawn counts for. Only effects that name no place reach it. */
export function destinyOf(table: Table, card: CardId): number {
  return valueOf(table, asPiece(table, table.pool.card(card)), "destiny");
}

/** Rules 4.6 and 4.7: those inside as passengers, and everyone inside an unpiloted craft, add nothing. */
export function battleAbility(table: Table, seat: Seat, at: Ref): number {
  const counts = (piece: Piece): boolean =>
    isPresent(table, piece)
      ? !isUnpiloted(table, piece)
      : (piece.role === "pilot" || piece.role === "driver") && isPiloted(table, table.piece(piece.holder));
  const able = fighters(table, seat, at).filter(
    (piece) => counts(piece) && !hasFlag(table, piece, "no-battle-ability"),
  );
  const added = adjustment(table, seat, "total-ability", at) + adjustment(table, seat, "battle-ability", at);
  return sumBy(able, (piece) => valueOf(table, piece, "ability")) + added;
}

/** A card's current value, never below 0. A card gains no armor, maneuver or hyperspeed that it lacks, unless it is fixed. */
export function valueOf(table: Table, piece: Piece, stat: Exclude<CardStat, "deploy-cost">): number {
  const fixed = fixedValue(table, piece, stat);
  if (fixed !== undefined) return fixed;
  const printed = printedValue(table, piece, stat);
  if (printed === undefined) return 0;
  const reset = whileUnpiloted(stat);
  if (reset !== undefined && isUnpiloted(table, piece)) return reset;
  const boosted = sum(boostsOf(piece.boosts ?? [], stat));
  const value = tidy(Math.max(0, printed + boosted + stacked(table, table.memo(modifiersOn, piece), stat)));
  return stat === "power" && hasFlag(table, piece, "double-power") ? 2 * value : value;
}

/** The cost of a card that is about to deploy, at its position. What it says of itself already counts. */
export function deployCost(table: Table, piece: Piece): number {
  const own = effectsOf(table, piece).filter((active): active is ActiveEffect<Modify | Grant> => {
    const { effect } = active;
    return (effect.kind === "modify" || effect.kind === "flag") && effect.of.is === "self";
  });
  const { modify, flag } = activeEffects(table);
  // A weapon, device or Effect with no cost is free, and no other card changes that.
  const isCostless =
    piece.facts.attach !== undefined && piece.facts.deploy === 0 && table.has("whole-card-language");
  const held = [...own, ...(isCostless ? [] : modify), ...flag].filter(
    (active) => isOnCost(active.effect) && applies(table, active, piece),
  );
  const modifiers = held.filter((active): active is ActiveEffect<Modify> => active.effect.kind === "modify");
  const isFree = modifiers.length < held.length;
  const printed = hasOwnFlag(table, piece, "counts-hands")
    ? byTheHands(table, "deploy-cost")
    : doubled(table, piece, piece.facts.deploy ?? 0);
  return isFree ? 0 : Math.max(0, Math.round(printed + stacked(table, modifiers, "deploy-cost")));
}

export function fireCost(table: Table, weapon: Piece): number {
  return hasFlag(table, weapon, "fires-free") ? 0 : Math.round(valueOf(table, weapon, "fire-cost"));
}

function isOnCost(effect: Modify | Grant): boolean {
  return effect.kind === "flag" ? effect.flag === "deploys-free" : effect.by["deploy-cost"] !== undefined;
}

/** Rule 5.5: the card is immune to attrition below this. */
export function immunityOf(table: Table, piece: Piece): number {
  const held = activeEffects(table).immunity.filter((active) => applies(table, active, piece));
  return Math.max(
    0,
    ...held.map(({ effect }) => effect.below ?? (effect.exactly === undefined ? Infinity : 0)),
  );
}

export function isImmuneToAttrition(table: Table, piece: Piece, amount: number): boolean {
  return (
    amount < immunityOf(table, piece) ||
    activeEffects(table).immunity.some(
      (active) => active.effect.exactly === amount && applies(table, active, piece),
    )
  );
}

/** Rule 5.2. */
export function defenseOf(table: Table, piece: Piece): number {
  return valueOf(table, piece, "defense");
}

/** What the table adds to one of a player's own values at a location. */
export function adjustment(table: Table, seat: Seat, stat: SideStat, at: Ref): number {
  const effects = activeEffects(table).adjust.filter(
    (active) => active.effect.stat === stat && bearsOn(table, active, seat, at),
  );
  if (stat === "ability-needed" && table.has("whole-card-language")) {
    // A location names the ability that is needed, so two that reach one site do not add up.
    const [places, others] = partition(effects, ({ piece }) => piece.facts.type === "location");
    const demands = places.map((place) => stacked(table, [place]));
    return (maxBy(demands, Math.abs) ?? 0) + stacked(table, others);
  }
  if (stat !== "minimum-draws") return stacked(table, effects);
  return Math.max(0, ...effects.map((active) => active.effect.by * table.memo(timesOf, active)));
}

/** Rule 3.1. */
export function generationOf(table: Table, seat: Seat): number {
  const icons = sumBy(table.locations, (location) =>
    hasRule(table, seat, "no-generation", location.ref) ? 0 : iconsAt(table, seat, location),
  );
  return Math.max(0, 1 + icons + adjustment(table, seat, "generation", NOWHERE));
}

/** Rule 9.11: the cards that a player has put under a site where one bluffs. */
export function bluffsAt(table: Table, seat: Seat, at: Ref): readonly CardId[] {
  return table.is(table.piece(at), ruleTag("bluff rules")) ? table.cardsIn(seat, "stack", at) : [];
}

/** Rule 3.2. */
export function drainAt(table: Table, seat: Seat, at: Ref): number {
  return Math.max(
    0,
    iconsAt(table, opponentOf(seat), table.location(at)) +
      adjustment(table, seat, "force-drain", at) +
      bluffsAt(table, seat, at).length,
  );
}

/** Rules 4.7 and 5.3, before destiny. */
export function totalPower(table: Table, seat: Seat, at: Ref, isForBattle = true): number {
  const present = fighters(table, seat, at).filter((piece) => isPresent(table, piece));
  const power = sumBy(present, (piece) => valueOf(table, piece, "power"));
  const support = isForBattle ? adjustment(table, seat, "battle-power", at) : 0;
  const total = tidy(Math.max(0, power + support + adjustment(table, seat, "total-power", at)));
  return hasRule(table, seat, "power-doubled", at) ? 2 * total : total;
}
