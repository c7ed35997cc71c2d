import { compact, groupBy, sumBy, uniq } from "es-toolkit";
import type { Seat } from "../../../engine/seats.ts";
import { ABILITY_FOR_DESTINY, adjustment, defenseOf, valueOf } from "../table/modifiers.ts";
import { hullOf, isPiloted, isPresent, pilotsOf, unitsAt } from "../table/presence.ts";
import { hasMark, opponentOf, type Piece, type Ref, tidy } from "../table/state.ts";
import { pending, type Step, type StepOf, windowOn } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { destinyFor, totalOf } from "./destiny.ts";
import { loseCard, loseHitCards } from "./leaving.ts";
import { Play } from "./play.ts";
import { type Act, type Choice, nothing, type Procedures } from "./question.ts";

// Rule 9.13.

const MEAL = "meal";

function isCreature({ facts }: Piece): boolean {
  return facts.type === "creature";
}

/** Before its draw: the power or ferocity of what it last ate. */
export function ferocityOf({ memory, facts }: Piece): number {
  const meal = memory?.[MEAL];
  return typeof meal === "number" ? meal : (facts.power ?? 0);
}

function presentUnits(table: Table, seat: Seat, at: Ref): Piece[] {
  return unitsAt(table, seat, at).filter((piece) => isPresent(table, piece) && !hasMark(piece, "barred"));
}

/** It eats either side's characters, even spies and escorted captives, and beasts that are ridden, but nobody who is aboard a vehicle. */
function preyOf(table: Table, creature: Piece): Piece[] {
  const isEdible = (piece: Piece): boolean =>
    (piece.facts.type === "character" && !table.is(piece, "droid")) || table.is(piece, "creature vehicle");
  const isRiding = ({ holder }: Piece): boolean => {
    const carrier = table.find(holder);
    return carrier !== undefined && (carrier.facts.type === "vehicle" || isRiding(carrier));
  };
  const isExposed = (piece: Piece): boolean =>
    hullOf(table, piece) === undefined && piece.holder !== piece.at && !isRiding(piece);
  return table.at(creature.at).filter((piece) => isEdible(piece) && isExposed(piece));
}

function startAttack(play: Play, creature: Piece, seat: Seat, prey?: Ref): void {
  const { ref, at } = creature;
  play.emit({ type: "AttackStarted", seat, creature: ref, prey });
  play.next(windowOn({ on: "attack", seat, at, subjects: [ref], victim: prey }, seat), {
    do: "attack",
    creature: ref,
    seat,
    prey,
    draws: [],
  });
}

export function huntChoices(table: Table, seat: Seat): Choice[] {
  return table.pieces
    .filter(
      (creature) =>
        isCreature(creature) &&
        !hasMark(creature, "hunted") &&
        presentUnits(table, seat, creature.at).length > 0,
    )
    .map((creature) => ({
      id: `attack:${creature.ref}`,
      label: `Attack ${table.name(creature.ref)} (free)`,
      data: { action: "attack", ref: creature.ref, at: creature.at },
      act(play) {
        play.mark([creature], "hunted");
        startAttack(play, creature, seat);
      },
    }));
}

function yetToAttack(table: Table, seat: Seat): Piece[] {
  return table.pieces.filter(
    (piece) => isCreature(piece) && piece.owner === seat && !hasMark(piece, "has-attacked"),
  );
}

export function earlyAttackChoices(table: Table, seat: Seat): Choice[] {
  return yetToAttack(table, seat)
    .filter((creature) => preyOf(table, creature).length > 0)
    .map(({ ref, at }) => ({
      id: `feed:${ref}`,
      label: `Attack with ${table.name(ref)} now`,
      data: { action: "feed", ref, at },
      act: (play) => play.next({ do: "creatures-attack", only: ref }),
    }));
}

function firstRivals(table: Table): Piece[] | undefined {
  return Object.values(groupBy(table.pieces.filter(isCreature), ({ at }) => at)).find(
    (rivals) => rivals.length > 1,
  );
}

/** Two creatures that meet fight at once. Says whether any did. */
export function startCreatureFight(play: Play): boolean {
  const { table, state } = play;
  const [creature, rival] = table.memo(firstRivals) ?? [];
  if (!creature || !rival || state.battle || pending(state.steps, "attack")) return false;
  const { ref, owner: seat } = rival;
  play.emit({ type: "AttackStarted", seat, creature: creature.ref, prey: ref });
  play.next({ do: "attack", creature: creature.ref, seat, prey: ref, draws: [] });
  return true;
}

export function creatureSteps(table: Table): Step[] {
  return table.pieces.some(isCreature) ? [{ do: "creatures-attack" }] : [];
}

function eat(play: Play, eater: Piece, eaten: Piece, meal: number): void {
  // A beast is a vehicle, and only a character or a creature sets the ferocity.
  if (eaten.facts.type !== "vehicle")
    play.emit({ type: "Remembered", ref: eater.ref, names: { [MEAL]: meal } });
  loseCard(play, eaten.ref);
}

/** As in a battle, whoever drives an enclosed vehicle counts too. */
function attackAbility(table: Table, seat: Seat, at: Ref, cards: readonly Piece[]): number {
  const crews = cards.flatMap((card) => (isPiloted(table, card) ? pilotsOf(table, card) : []));
  const ability = sumBy(uniq([...cards, ...crews]), (piece) => valueOf(table, piece, "ability"));
  return ability + adjustment(table, seat, "total-ability", at);
}

function decideAttack(
  play: Play,
  creature: Piece,
  others: readonly Piece[],
  { prey, seat, draws }: StepOf<"attack">,
): void {
  const { table } = play;
  const [own = 0, theirs = 0] = draws;
  const ferocity = tidy(ferocityOf(creature) + own);
  const strengthOf = (piece: Piece): number =>
    isCreature(piece) ? ferocityOf(piece) : valueOf(table, piece, "power");
  const support = others.some(isCreature) ? 0 : adjustment(table, seat, "total-power", creature.at);
  const strength = tidy(Math.max(0, sumBy(others, strengthOf) + support) + theirs);
  const victim = table.find(prey);
  const beats = (winner: Seat, total: number, against: number): boolean => {
    play.emit({ type: "ContestDecided", seat: winner, card: creature.card, total, against });
    return total > against;
  };
  if (victim === undefined) {
    if (beats(seat, strength, ferocity + defenseOf(table, creature))) loseCard(play, creature.ref);
  } else if (beats(creature.owner, ferocity, strength))
    eat(play, creature, victim, isCreature(victim) ? strength : strengthOf(victim));
  else if (isCreature(victim)) {
    if (beats(seat, strength, ferocity)) eat(play, victim, creature, ferocity);
    else for (const { ref } of [creature, victim]) loseCard(play, ref);
  }
}

export const creatureProcedures: Procedures<"creatures-attack" | "attack" | "attack-draw"> = {
  "creatures-attack"(table, step) {
    const seat = table.state.active;
    const creature = yetToAttack(table, seat).find(({ ref }) => ref === (step.only ?? ref));
    if (creature === undefined) return nothing;
    const prey = preyOf(table, creature);
    const attack =
      (owner?: Seat): Act =>
      (play) => {
        play.mark([creature], "has-attacked");
        play.next(step);
        if (owner !== undefined)
          startAttack(
            play,
            creature,
            owner,
            play.random.pick(prey.filter((piece) => piece.owner === owner)).ref,
          );
      };
    const choices = [opponentOf(seat), seat]
      .filter((owner) => prey.some((piece) => piece.owner === owner))
      .map((owner): Choice => ({
        id: `prey:${owner === seat ? "own" : "opponent"}`,
        label: `Attack one of ${owner === seat ? "your own" : "your opponent's"} cards, at random`,
        act: attack(owner),
      }));
    return choices.length === 0
      ? attack()
      : { seat, kind: "choose", prompt: `${table.name(creature.ref)} must attack.`, choices };
  },

  attack(table, step) {
    const { seat, prey, draws, cancelled } = step;
    const creature = table.find(step.creature);
    if (cancelled || creature === undefined) return loseHitCards;
    const others = prey === undefined ? presentUnits(table, seat, creature.at) : compact([table.find(prey)]);
    if (others.length === 0) return loseHitCards;
    const mayDraw =
      others.some(isCreature) || attackAbility(table, seat, creature.at, others) >= ABILITY_FOR_DESTINY;
    const drawer = draws.length === 0 ? creature.owner : draws.length === 1 && mayDraw ? seat : undefined;
    if (drawer !== undefined) return (play) => play.next(destinyFor(drawer, 1, { do: "attack-draw" }), step);
    return (play) => {
      decideAttack(play, creature, others, step);
      play.next({ do: "lose-hit" });
    };
  },

  "attack-draw":
    (_, { draws = [] }) =>
    (play) =>
      play.amend("attack", (attack) => ({ draws: [...attack.draws, totalOf(draws) ?? 0] })),
};
