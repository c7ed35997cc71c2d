import { partition } from "es-toolkit";
import type { Seat } from "../../../engine/seats.ts";
import type { Action } from "../cards/effects.ts";
import { type CardId, deploysNormally } from "../cards/format.ts";
import { distinctCards, slugOf, SQUADRON } from "../cards/pool.ts";
import { operationsIn } from "../cards/program.ts";
import { actionOf } from "../table/effects.ts";
import { type LocationSpot, locationSpots } from "../table/location-spots.ts";
import { canDeploy, crewFor, type Placement, placementsOf } from "../table/placements.ts";
import { isUnit } from "../table/presence.ts";
import { NOWHERE, opponentOf, type Position, type Ref } from "../table/state.ts";
import { type Deployment, windowOn } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { happening, reactSteps } from "./happenings.ts";
import { arrivalSteps } from "./own-steps.ts";
import type { Play } from "./play.ts";
import {
  type Act,
  CANCEL,
  type Choice,
  destination,
  nothing,
  price,
  type Procedures,
  type Question,
} from "./question.ts";

/** Rule 3.3. The card is picked first and its place second, which keeps both lists short. */
export function deployChoices(table: Table, seat: Seat): Choice[] {
  return distinctCards(table.pool, table.player(seat).hand)
    .filter((card) => deploysNormally(card) && canDeploy(table, seat, card))
    .map((card) => ({
      id: `deploy:${card.slug}`,
      label: `Deploy ${card.title}`,
      data: { action: "deploy", card: card.id },
      act: (play) => play.next({ do: "place", seat, card: card.id, from: "hand", optional: true }),
    }));
}

/** Rules 2.2 and 2.3. */
export function deployLocation(play: Play, { seat, card, from }: Deployment, spot: LocationSpot): Ref {
  if ("covers" in spot) {
    const { slug } = play.table.pool.card(card);
    const renamed = slug === play.table.piece(spot.covers).facts.slug ? undefined : slug;
    play.emit({ type: "LocationCovered", seat, card, from, ref: spot.covers, renamed });
    return renamed ?? spot.covers;
  }
  const ref = play.table.freeRef(play.table.pool.card(card));
  play.emit({
    type: "LocationDeployed",
    seat,
    card,
    from,
    ref,
    planet: spot.planet,
    before: spot.before,
    vehicle: spot.vehicle,
  });
  return ref;
}

function spotChoice(table: Table, deployment: Deployment, spot: LocationSpot): Choice {
  const act: Act = (play) => {
    const ref = deployLocation(play, deployment, spot);
    play.next(...arrivalSteps(play.table, ref));
  };
  if ("covers" in spot) {
    const { covers: ref } = spot;
    return { id: `cover:${ref}`, label: `Cover ${table.name(ref)}`, data: { action: "site", ref }, act };
  }
  const { planet, after, before, vehicle } = spot;
  if (vehicle !== undefined)
    return { id: `on:${vehicle}`, label: `Inside ${planet}`, data: { action: "site", ref: vehicle }, act };
  const data = { action: "site", ...spot };
  if (after !== undefined) {
    const words = before === undefined ? "" : `, before ${table.name(before)}`;
    return { id: `after:${after}`, label: `After ${table.name(after)}${words}`, data, act };
  }
  if (before !== undefined)
    return { id: `before:${before}`, label: `Before ${table.name(before)}`, data, act };
  return { id: `at:${slugOf(planet)}`, label: `At ${planet}`, data, act };
}

/** Rule 9.8: an Effect names its target and its choices before it can be cancelled. */
function onlyDeclares(action: Action): boolean {
  return operationsIn(action).every(({ op }) => op === "choose" || op === "pick" || op === "remember");
}

/** Pays for the cards and puts them down: one card, or a ship and then its pilot. */
function deploy(
  play: Play,
  { seat, card, from, on, isReact, terms }: Deployment,
  { to, cost, isShared }: Placement,
  pilot?: CardId,
): void {
  const putDown = (id: CardId, pile: Deployment["from"], position: Position): Ref => {
    const ref = play.table.freeRef(play.table.pool.card(id));
    play.emit({
      type: "CardDeployed",
      seat,
      card: id,
      from: pile,
      on: pile === "stack" ? on : undefined,
      ref,
      to: position,
    });
    if (play.table.has("whole-card-language")) play.mark([play.table.piece(ref)], `deployed:${position.at}`);
    return ref;
  };
  play.useForce(seat, cost);
  if (isShared) play.useForce(opponentOf(seat), cost);
  const ref = putDown(card, from, to);
  const subjects = pilot
    ? [ref, putDown(pilot, terms?.crewFrom ?? "hand", { at: to.at, holder: ref, role: "pilot" })]
    : [ref];
  if (pilot && terms?.crewFrom)
    play.amend("deploy-aside", ({ cards }) => ({ cards: cards.toSpliced(cards.indexOf(pilot), 1) }));
  const { table } = play;
  const piece = table.piece(ref);
  const about = { seat, at: to.at, subjects };
  const isEquipment = piece.facts.type === "weapon" || piece.facts.type === "device";
  const responses = [
    // A squadron replaces starfighters, which is no deployment that can be answered.
    ...(isUnit(piece) && !table.is(piece, SQUADRON) ? [windowOn({ on: "deployment", ...about })] : []),
    ...(piece.facts.type === "effect" ? happening(table, { on: "effect", ...about }) : []),
    ...(isEquipment && from === "hand" ? happening(table, { on: "equipment", ...about }) : []),
  ];
  const arrivals = subjects.flatMap((subject) => arrivalSteps(table, subject));
  // A spy who deploys undercover is out of reach from the start.
  const isAtOnce = piece.facts.effects?.some(({ undercover }) => undercover) === true;
  const [before, after] = partition(
    arrivals,
    ({ use }) => isAtOnce || (piece.facts.type === "effect" && onlyDeclares(actionOf(table, use))),
  );
  play.next(...(isReact ? reactSteps(table, about) : []), ...before, ...responses, ...after);
}

function placementChoice(table: Table, deployment: Deployment, placement: Placement): Choice {
  const { to, cost, needsPilot } = placement;
  const named = destination(table, to, cost);
  if (!needsPilot) return { ...named, act: (play) => deploy(play, deployment, placement) };
  const act: Act = (play) => play.next({ ...deployment, do: "crew", at: to.at, cost });
  return { ...named, label: `${named.label}, with a pilot`, act };
}

export function askToPlace(
  deployment: Deployment,
  kind: Question["kind"],
  prompt: string,
  choices: Choice[],
): Question {
  const { seat, optional, card } = deployment;
  const about = choices.map((choice) => ({ ...choice, data: { card, ...choice.data } }));
  return optional
    ? { seat, kind, prompt, choices: [...about, CANCEL], fallback: CANCEL.id }
    : { seat, kind, prompt, choices: about, ifAlone: kind === "crew" ? "ask" : undefined };
}

export const deployProcedures: Procedures<"place" | "crew"> = {
  place(table, step) {
    const card = table.pool.card(step.card);
    const choices =
      card.type === "location"
        ? locationSpots(table, card).map((spot) => spotChoice(table, step, spot))
        : [...placementsOf(table, step.seat, card, step.terms)].map((one) =>
            placementChoice(table, step, one),
          );
    const [first, second] = choices;
    if (first === undefined) return nothing;
    const hasOwnPlace = card.type === "location" || first.data?.at === NOWHERE;
    return hasOwnPlace && second === undefined
      ? first.act
      : askToPlace(step, "place", `Where does ${card.title} deploy?`, choices);
  },

  /** Rule 4.3. */
  crew(table, step) {
    const ship = table.pool.card(step.card);
    const placement = { to: { at: step.at }, cost: step.cost };
    const choices = crewFor(table, step.seat, ship, placement, step.terms).map(([pilot, cost]): Choice => ({
      id: `with:${pilot.slug}`,
      label: `With ${pilot.title} (${price(cost)})`,
      data: { action: "crew", pilot: pilot.id, cost },
      act: (play) => deploy(play, step, { ...placement, cost: placement.cost + cost }, pilot.id),
    }));
    return askToPlace(step, "crew", `Who pilots ${ship.title}?`, choices);
  },
};
