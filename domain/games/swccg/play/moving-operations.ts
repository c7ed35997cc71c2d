import { partition, sumBy, without } from "es-toolkit";
import { required } from "../../../engine/outcome.ts";
import { operationsIn } from "../cards/program.ts";
import { actionOf } from "../table/effects.ts";
import { hasFlag } from "../table/flags.ts";
import { isOpenSite } from "../table/geography.ts";
import { attachedTo } from "../table/placements.ts";
import { isPresent, isUnit, loadOf } from "../table/presence.ts";
import { entryCost, escapesOf, hasRegularMove, mayEnterPlace, mayMove, walksOf } from "../table/routes.ts";
import type { Route } from "../table/rules.ts";
import { seatsOn } from "../table/seating.ts";
import { placesOf, select } from "../table/selectors.ts";
import type { Location, Piece, Position } from "../table/state.ts";
import { pending, type Use } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { happening } from "./happenings.ts";
import { loseCard } from "./leaving.ts";
import { travel } from "./move.ts";
import { reactChoices } from "./moving-reacts.ts";
import { type Choice, destination, nothing, type Procedures, type Question } from "./question.ts";
import { cardsOf, onEach, type OperationOf, type OperationRules, sourceOf } from "./use.ts";

// The operations that move a card on the table, or put it on another.

function isOnFoot(table: Table, piece: Piece): boolean {
  return piece.facts.type === "character" && isPresent(table, piece);
}

/** A move that has a price is also charged at the door. */
function isCharged(table: Table, use: Use): boolean {
  const action = actionOf(table, use);
  const paysFare = operationsIn(action).some(
    (operation) => operation.op === "move-cards" && operation.from === "force" && operation.to === "used",
  );
  return (Boolean(action.cost) || paysFare) && table.has("whole-card-language");
}

/** `unpaid` is what the action has yet to cost. */
function relocations(
  table: Table,
  use: Use,
  piece: Piece,
  { to, walks }: OperationOf<"relocate">,
  unpaid = 0,
): Route[] {
  if (!isOnFoot(table, piece) || !hasRegularMove(table, piece)) return [];

  return placesOf(table, sourceOf(table, use), to)
    .filter(
      (site) => site.ref !== piece.at && isOpenSite(site.facts) && mayEnterPlace(table, piece, site.ref),
    )
    .filter((site) => !walks || walksOf(table, piece).includes(site))
    .map(({ ref: at }): Route => ({
      how: "relocate",
      to: { at },
      cost: isCharged(table, use) ? entryCost(table, piece, at) : 0,
      regular: true,
    }))
    .filter(({ cost }) => cost === 0 || table.canPay(piece.owner, unpaid + cost));
}

function moveChoice(table: Table, piece: Piece, route: Route): Choice {
  return { ...destination(table, route.to, route.cost), act: (play) => travel(play, piece, route) };
}

function freeWalks(table: Table, piece: Piece, sites: Location[]): Choice[] {
  return sites.map(({ ref }) =>
    moveChoice(table, piece, {
      how: "walk",
      to: { at: ref },
      cost: 0,
      regular: table.has("whole-card-language"),
    }),
  );
}

function askToFlee(table: Table, piece: Piece): Question {
  const name = table.name(piece.ref);
  // Version 1 does not count it as the regular move.
  const isFree = table.has("whole-card-language") ? hasRegularMove : mayMove;
  const canWalk = piece.facts.type === "character" && isFree(table, piece);
  const lose: Choice = { id: "lose-card", label: `Lose ${name}`, act: (play) => loseCard(play, piece.ref) };
  // A rider gets down first.
  const onFoot = isPresent(table, piece) ? { ...piece, holder: undefined } : piece;
  const choices = [...freeWalks(table, piece, canWalk ? walksOf(table, onFoot) : []), lose];
  return { seat: piece.owner, kind: "flee", prompt: `${name} must move away or be lost.`, choices };
}

/** `unpaid` is what the action has yet to cost. */
function reactsOf(table: Table, { target, trigger }: Use, unpaid = 0): Choice[] {
  const piece = table.find(target);
  if (
    piece === undefined ||
    trigger?.at === undefined ||
    piece.at === trigger.at ||
    table.state.battle?.among
  )
    return [];
  return reactChoices(table, piece, trigger.at).filter(({ data }) =>
    table.canPay(piece.owner, unpaid + Number(data?.cost)),
  );
}

function transportOf(
  table: Table,
  use: Use,
  { of, to }: OperationOf<"transport">,
): [Piece[], Location | undefined] {
  const [goal] = placesOf(table, sourceOf(table, use), { named: to }).filter(
    ({ facts }) => facts.subtype !== "site" || isOpenSite(facts),
  );
  const type = goal && !table.is(goal, "site") ? "starship" : "character";
  const canGo = (piece: Piece): boolean =>
    piece.facts.type === type && mayMove(table, piece) && (!goal || mayEnterPlace(table, piece, goal.ref));
  return [cardsOf(table, use, of).filter(canGo), goal];
}

/** Where a card would lie on another: in a seat, in custody, or by one of its attachments. */
function placeOn(table: Table, piece: Piece, host: Piece, way: number | undefined): Position | undefined {
  const { at, ref } = host;
  if (ref === piece.ref || loadOf(piece).includes(host)) return undefined;
  if (piece.captive)
    return host.held.every((held) => !held.captive || held === piece)
      ? { at, holder: ref, captive: true }
      : undefined;
  if (isUnit(piece)) return seatsOn(table, host, piece)[0];
  if (piece.facts.attach === undefined) return undefined;
  if (piece.facts.type === "effect" || way !== undefined)
    return { at, holder: ref, mode: way ?? piece.mode ?? 0 };
  return attachedTo(table, piece.owner, piece.facts, host)[0];
}

function hostOf(table: Table, use: Use, { to }: OperationOf<"attach">): Piece | undefined {
  return select(table, sourceOf(table, use), to).find(({ ref }) => table.find(ref));
}

const attachEach = onEach<OperationOf<"attach">>(
  (play, piece, operation, use) => {
    const host = hostOf(play.table, use, operation);
    const to = host && placeOn(play.table, piece, host, operation.way);
    if (to)
      play.emit({
        type: "CardMoved",
        seat: piece.owner,
        ref: piece.ref,
        how: isUnit(piece) && !piece.captive ? "board" : "attach",
        to,
      });
  },
  (table, piece, operation, use) => {
    const host = hostOf(table, use, operation);
    return host !== undefined && placeOn(table, piece, host, operation.way) !== undefined;
  },
);

/** An interrupt that attaches itself stays on the table, unless another card has grabbed it. */
function isInterruptItself({ ref }: Use, { of }: OperationOf<"attach">): boolean {
  return ref === undefined && of?.is === "self" && of.from === undefined;
}

export const movingOperations: OperationRules<
  "transport" | "relocate" | "react" | "drive-off" | "move-away" | "attach"
> = {
  transport: {
    isPossible(table, use, operation) {
      const [group, site] = transportOf(table, use, operation);
      return group.length > 0 && site !== undefined;
    },
    perform: (table, use, operation) => (play) => {
      const [group, site] = transportOf(table, use, operation);
      if (site === undefined) return;
      const regular = operation.regular ?? false;
      for (const piece of group) {
        const cost = regular || isCharged(table, use) ? entryCost(table, piece, site.ref) : 0;
        // A regular move is a walk, with whatever bars the way.
        if ((regular && !walksOf(table, piece).includes(site)) || !play.table.canPay(piece.owner, cost))
          continue;
        travel(play, piece, { how: regular ? "walk" : "transport", to: { at: site.ref }, cost, regular });
      }
      const subjects = group.map(({ ref }) => ref).filter((ref) => play.table.piece(ref).at === site.ref);
      play.next(
        ...happening(play.table, { on: "transport", seat: use.seat, at: site.ref, subjects, card: use.card }),
      );
    },
  },
  relocate: {
    isPossible(table, use, operation, cost) {
      const target = table.find(use.target);
      return target !== undefined && relocations(table, use, target, operation, cost).length > 0;
    },
    perform(table, use, operation) {
      const target = table.piece(use.target);
      const choices = relocations(table, use, target, operation).map((route) =>
        moveChoice(table, target, route),
      );
      return {
        seat: use.seat,
        kind: "relocate",
        prompt: `Where does ${table.name(target.ref)} go?`,
        choices,
      };
    },
  },
  "drive-off": {
    isPossible: (table, use, { of }) => cardsOf(table, use, of).length > 0,
    perform: (table, use, { of }) => askToFlee(table, required(cardsOf(table, use, of)[0], "card")),
  },
  react: {
    isPossible: (table, use, _, cost) => reactsOf(table, use, cost).length > 0,
    perform: (table, use) => required(reactsOf(table, use)[0], "react").act,
  },
  "move-away": {
    isPossible: (table, use, { of }) => cardsOf(table, use, of).length > 0,
    perform:
      (table, use, { of }) =>
      (play) =>
        play.next({ do: "move-away", refs: cardsOf(table, use, of).map(({ ref }) => ref) }),
  },
  attach: {
    isPossible: (table, use, operation, cost) =>
      isInterruptItself(use, operation)
        ? hostOf(table, use, operation) !== undefined
        : attachEach.isPossible(table, use, operation, cost),
    perform(table, use, operation, index) {
      if (!isInterruptItself(use, operation)) return attachEach.perform(table, use, operation, index);
      const { seat, card } = use;
      const { at, ref: holder } = required(hostOf(table, use, operation), "host");
      if (!table.player(seat).playing.includes(card) || pending(table.state.steps, "discard")?.isGone)
        return nothing;
      return (play) => {
        const ref = table.freeRef(table.pool.card(card));
        play.emit({
          type: "CardDeployed",
          seat,
          card,
          from: "playing",
          ref,
          to: { at, holder, mode: operation.way ?? 0 },
        });
        play.amend("discard", () => ({ isGone: true }));
      };
    },
  },
};

export const movingProcedures: Procedures<"move-away"> = {
  /** The player is asked who goes next only if there may not be Force enough for all. */
  "move-away"(table, { refs }) {
    const able = refs
      .flatMap((ref) => table.find(ref) ?? [])
      .filter((piece) => hasRegularMove(table, piece) && escapesOf(table, piece).length > 0);
    // One who can move only by another's leave goes while that other is still there.
    const runners = partition(able, (piece) => hasFlag(table, piece, "may-move")).flat();
    const [first, second] = runners;
    if (first === undefined) return nothing;
    const seat = first.owner;
    if (second === undefined) {
      const choices = escapesOf(table, first).map((route) => moveChoice(table, first, route));
      return { seat, kind: "flee", prompt: `Where does ${table.name(first.ref)} move away to?`, choices };
    }
    const choices = runners.map(({ ref }): Choice => ({
      id: `pick:${ref}`,
      label: `Pick ${table.name(ref)}`,
      data: { action: "pick", ref },
      act: (play) =>
        play.next({ do: "move-away", refs: [ref] }, { do: "move-away", refs: without(refs, ref) }),
    }));
    const dearest = sumBy(runners, (piece) => Math.max(...escapesOf(table, piece).map(({ cost }) => cost)));
    const prompt = "Who moves away next? You may not have the Force for all.";
    return {
      seat,
      kind: "pick",
      prompt,
      choices: table.canPay(seat, dearest) ? choices.slice(0, 1) : choices,
    };
  },
};
