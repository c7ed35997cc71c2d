import { compact } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import { DEJARIK, ruleTag, SEEKER, TRENCH } from "../cards/pool.ts";
import { mayUse } from "./equipment.ts";
import { hasFlag, isImmuneTo } from "./flags.ts";
import { adjacentSites } from "./geography.ts";
import { defenseOf, fireCost } from "./modifiers.ts";
import { bearerOf, isInBattle, isPresent, isUnit, isUnpiloted, sitsOut } from "./presence.ts";
import { soughtBy } from "./selectors.ts";
import { hasMark, type Location, type Mark, type Piece, type Ref, suffers } from "./state.ts";
import { pending, type StepOf } from "./steps.ts";
import { Table } from "./table.ts";
import { hasTraits } from "./traits.ts";

// Rule 5.2: what a weapon can fire at.

/** The attack on or by a creature that is being fought, if any. */
function attackOf({ state }: Table): StepOf<"attack"> | undefined {
  return pending(state.steps, "attack");
}

export function trenchOf(table: Table): Location | undefined {
  return table.locations.find((location) => table.is(location, TRENCH));
}

/** Rule 9.12: the starfighters in the trench, which are there only during an Attack Run. */
export function shipsInTrench(table: Table): Piece[] {
  const trench = trenchOf(table);
  return trench ? table.at(trench.ref).filter(({ facts }) => facts.type === "starship") : [];
}

/** Where it can hit: its own location, and others that it reaches. */
function rangeOf(table: Table, weapon: Piece): Ref[] {
  const here = table.location(weapon.at);
  const adjacent = hasFlag(table, weapon, "fires-adjacent")
    ? adjacentSites(table, here).map(({ ref }) => ref)
    : [];
  const orbited =
    weapon.holder === weapon.at && table.is(weapon, ruleTag("fires from orbit"))
      ? compact([here.orbits])
      : [];
  return [weapon.at, ...adjacent, ...orbited];
}

/** Dark's weapons in the trench fire at the wingmen, and at the leader only when those are gone. */
function targetsInRun(table: Table, weapon: Piece, ships: readonly Piece[]): Piece[] {
  const theirs = ships.filter(({ owner }) => owner !== weapon.owner);

  if (!theirs.some((ship) => hasMark(ship, "leading")) || weapon.at !== theirs[0]?.at) return [];
  const wingmen = theirs.filter((ship) => !hasMark(ship, "leading"));
  return wingmen.length > 0 ? wingmen : theirs;
}

function exposedTo(table: Table, weapon: Piece): Piece[] {
  const attack = attackOf(table);
  if (attack) {
    const mayFire =
      attack.seat === weapon.owner && (attack.prey === undefined || weapon.holder === attack.prey);
    return mayFire ? table.at(weapon.at).filter(({ ref }) => ref === attack.creature) : [];
  }
  const ships = shipsInTrench(table);
  if (ships.length > 0) return targetsInRun(table, weapon, ships);
  const { battle } = table.state;
  const range = rangeOf(table, weapon).filter((at) => at === (battle?.at ?? at));
  // Rule 9.9: a gate can be shot from either side.
  const isInRange = (piece: Piece): boolean =>
    [piece, ...(table.is(piece, ruleTag("gate")) ? soughtBy(table, piece) : [])].some(({ at }) =>
      range.includes(at),
    );
  // Rule 9.2: outside a battle, an undercover spy can be shot too.
  const isExposed = (piece: Piece): boolean =>
    battle
      ? isPresent(table, piece) &&
        piece.facts.type !== "creature" &&
        (!isUnit(piece) || isInBattle(table, piece))
      : piece.undercover === true || isPresent(table, piece);
  return table.pieces.filter(
    (piece) =>
      (piece.owner !== weapon.owner || piece.facts.type === "creature") &&
      isInRange(piece) &&
      isExposed(piece),
  );
}

/** `seekers` is the defense value at which a seeker counts as a target. */
export function targetsOf(table: Table, weapon: Piece, seekers?: number): Piece[] {
  const shot = required(weapon.facts.fire, "shot");
  const { only = {}, at = [weapon.facts.subtype === "starship" ? "starship" : "character"] } = shot;
  const isPrey = ({ facts: { type, defense, tags } }: Piece): boolean => {
    if (tags.has(SEEKER))
      return (shot.seekers ?? (weapon.facts.subtype === "character" ? seekers : undefined)) !== undefined;
    const isFixture = defense !== undefined && type !== "creature";
    return isFixture
      ? at.includes("character") && !shot.harmless
      : at.includes(type) && !(tags.has(DEJARIK) && type === "character");
  };
  return exposedTo(table, weapon).filter(
    (piece) =>
      isPrey(piece) &&
      hasTraits(table, weapon.owner, piece, only) &&
      !isImmuneTo(table, piece, weapon.facts) &&
      !hasFlag(table, piece, "sheltered"),
  );
}

export function canAimAt(table: Table, weapon: Piece, target: Ref | undefined, seekers?: number): boolean {
  return targetsOf(table, weapon, seekers).some(({ ref }) => ref === target);
}

export function defenseAgainst(table: Table, weapon: Piece, target: Piece, seekers?: number): number {
  return table.is(target, SEEKER) ? (weapon.facts.fire?.seekers ?? seekers ?? 0) : defenseOf(table, target);
}

export function firedMark(table: Table, weapon: Piece): Mark | undefined {
  if (shipsInTrench(table).length > 0) return "fired-in-run";
  const attack = attackOf(table);
  if (attack) return `noted:fired at ${attack.creature} for ${attack.prey ?? "the hunt"}`;
  const { battle } = table.state;
  if (battle === null) return undefined;
  // A weapon that reaches other locations fires once into each battle.
  return battle.at === weapon.at ? "fired" : `noted:fired into ${battle.at}`;
}

/** Whether it could be fired, were it not for its cost and for having fired. */
export function isReady(table: Table, weapon: Piece, seekers?: number): boolean {
  const { fire } = weapon.facts;
  // Rule 9.2: an undercover spy can fire, but not into a battle.
  const isSniping = table.state.battle === null && bearerOf(table, weapon).undercover === true;
  if (
    fire === undefined ||
    weapon.idle ||
    !(isPresent(table, weapon) || isSniping) ||
    sitsOut(table, weapon) ||
    !mayUse(table, weapon)
  )
    return false;
  const holder = table.piece(weapon.holder);
  if (isUnpiloted(table, holder) || suffers(holder, "asleep") || hasFlag(table, holder, "cannot-use-weapons"))
    return false;
  return !hasFlag(table, weapon, "cannot-use-weapons") && targetsOf(table, weapon, seekers).length > 0;
}

export function canFire(table: Table, weapon: Piece, seekers?: number): boolean {
  if (weapon.facts.fire === undefined) return false;
  return (
    !hasMark(weapon, firedMark(table, weapon) ?? "fired") &&
    isReady(table, weapon, seekers) &&
    table.canPay(weapon.owner, fireCost(table, weapon))
  );
}
