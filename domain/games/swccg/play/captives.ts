import { compact } from "es-toolkit";
import type { Seat } from "../../../engine/seats.ts";
import { ruleTag } from "../cards/pool.ts";
import { isOpenSite, systemOf } from "../table/geography.ts";
import { bearerOf, charactersIn, controls, isCraft, isHeld, isPresent, loadOf } from "../table/presence.ts";
import { freeSeats } from "../table/seating.ts";
import { placesOf } from "../table/selectors.ts";
import {
  hasMark,
  type Location,
  opponentOf,
  partySeat,
  type Piece,
  type Position,
  type Ref,
} from "../table/state.ts";
import type { Use } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { release, removeCard } from "./leaving.ts";
import { partFromCompanion } from "./packs.ts";
import type { Play } from "./play.ts";
import { type Act, type Choice, nothing, type Procedures } from "./question.ts";
import { takeOver } from "./stealing.ts";
import { onEach, type OperationOf, type OperationRules, ownPiece, sourceOf } from "./use.ts";

// Rule 9.3.

function hasRoomForCaptive(table: Table, escort: Piece): boolean {
  return freeSeats(table.piece(escort.holder)) > 0;
}

function escortsAt(table: Table, seat: Seat, { at }: Piece): Piece[] {
  return table
    .at(at)
    .filter(
      (piece) =>
        piece.owner === seat && piece.facts.type === "character" && !table.rules.isAside(table, piece),
    )
    .filter((piece) => piece.holder === undefined || hasRoomForCaptive(table, piece))
    .filter(
      (piece) =>
        (table.is(piece, "warrior") || table.is(piece, "bounty hunter")) &&
        !piece.held.some(({ captive }) => captive),
    );
}

function holdings(table: Table, seat: Seat, piece: Piece): Piece[] {
  const site = table.piece(piece.at);
  // Nothing can be held by a card that it carries.
  const escorts = escortsAt(table, seat, piece).filter((escort) => !loadOf(piece).includes(escort));
  return [...escorts, ...(table.is(site, ruleTag("prison")) ? [site] : [])];
}

function heldBy({ at, ref }: Piece): Position {
  return { at, holder: ref, captive: true };
}

function handOver(play: Play, piece: Piece, holder: Piece): void {
  if (piece.undercover) play.emit({ type: "CoverBroken", seat: piece.owner, ref: piece.ref });
  if (hasMark(piece, "hit")) play.emit({ type: "CardRestored", seat: piece.owner, ref: piece.ref });
  play.emit({
    type: "CardMoved",
    seat: opponentOf(piece.owner),
    ref: piece.ref,
    how: "capture",
    to: heldBy(holder),
  });
}

/** In their move phase a captor may deliver a captive to a prison or take one out, and its owner may free one. */
export function captiveChoices(table: Table, seat: Seat): Choice[] {
  return table.pieces
    .filter(({ captive, holder, facts }) => captive && holder !== undefined && facts.type === "character")
    .flatMap((piece): Choice[] => {
      const { ref } = piece;
      const isImprisoned = piece.holder === piece.at;
      if (piece.owner === seat) {
        if (!isImprisoned || !controls(table, seat, piece.at)) return [];
        return [
          {
            id: `release:${ref}`,
            label: `Release ${table.name(ref)}`,
            data: { action: "release", ref },
            act: (play) => play.next({ do: "release", ref }),
          },
        ];
      }
      if (!isImprisoned && !isPresent(table, table.piece(piece.holder))) return [];
      return holdings(table, seat, piece)
        .filter((holder) => (holder.ref === piece.at) !== isImprisoned)
        .map((holder) => ({
          id: `hold:${holder.ref}`,
          label: `Hand ${table.name(ref)} to ${table.name(holder.ref)}`,
          data: { action: "hold", ref, holder: holder.ref },
          act: (play) => handOver(play, piece, holder),
        }));
    });
}

function escape(piece: Piece, label: string): Choice {
  const act: Act = (play) => {
    // A starship that escapes takes its crew to the Used Pile too.
    if (isCraft(piece))
      for (const { ref, owner } of loadOf(piece).toReversed())
        removeCard(play, ref, owner === piece.owner ? "used" : "lost");
    removeCard(play, piece.ref, "used");
  };
  return { id: "escape", label, act };
}

/** Where a ship goes that is let out of a tractor beam: the system or sector, or that of the docking bay. */
function launchPlace(table: Table, { at }: Piece): Ref {
  const here = table.location(at);
  return table.is(here, "site") ? (systemOf(table, here.planet)?.ref ?? at) : at;
}

function firstLooseShip(table: Table): Piece | undefined {
  return table.pieces.find((ship) => {
    const holder = ship.captive && isCraft(ship) ? table.find(ship.holder) : undefined;
    return (
      holder &&
      (charactersIn(ship).length === 0 || !holder.held.some((held) => table.is(held, "tractor beam")))
    );
  });
}

/** A captured ship is stolen once nobody is aboard, and goes free when the beam is gone. Says whether it did either. */
export function settleCapturedShips(play: Play): boolean {
  const ship = play.table.memo(firstLooseShip);
  if (ship === undefined) return false;
  if (charactersIn(ship).length > 0) release(play, ship);
  else takeOver(play, ship, opponentOf(ship.owner), { at: launchPlace(play.table, ship) });
  return true;
}

function releasePlace(table: Table, use: Use, to: string | undefined): Location | undefined {
  return to === undefined
    ? undefined
    : placesOf(table, sourceOf(table, use), { named: to }).find(({ facts }) => isOpenSite(facts));
}

export const captiveOperations: OperationRules<"capture" | "release"> = {
  capture: onEach<OperationOf<"capture">>(
    (play, piece, { by = "own" }, use) => {
      if (isCraft(piece)) handOver(play, piece, bearerOf(play.table, play.table.piece(use.ref)));
      else
        for (const { ref } of compact([piece, partFromCompanion(play, piece)]))
          play.setOff.push({ do: "capture", seat: partySeat(use.seat, by), ref });
    },
    (table, piece, { by = "own" }, use) => {
      if (piece.owner === partySeat(use.seat, by) || piece.captive) return false;
      const beam = ownPiece(table, use);
      return (
        piece.facts.type === "character" ||
        (piece.facts.type === "starship" &&
          beam?.mode !== undefined &&
          table.is(beam, "tractor beam") &&
          !loadOf(piece).includes(beam))
      );
    },
  ),
  release: onEach<OperationOf<"release">>(
    (play, piece, { to }, use) => {
      const site = releasePlace(play.table, use, to);
      if (site)
        play.emit({
          type: "CardMoved",
          seat: piece.owner,
          ref: piece.ref,
          how: "release",
          to: { at: site.ref },
        });
      else release(play, piece);
    },
    (table, piece, { to }) =>
      to === undefined
        ? piece.captive === true && piece.holder !== undefined
        : // Those who fight in a siege are still aboard a captured ship.
          piece.facts.type === "character" &&
          [piece, table.find(piece.holder)].some((one) => one && isHeld(table, one)),
  ),
};

export const captiveProcedures: Procedures<"capture" | "release"> = {
  capture(table, { seat, ref }) {
    const piece = table.find(ref);
    if (piece === undefined || piece.captive) return nothing;
    const choices = holdings(table, seat, piece).map((holder): Choice => ({
      id: `hold:${holder.ref}`,
      label: holder.ref === piece.at ? "Imprison them here" : `Seize them with ${table.name(holder.ref)}`,
      data: { action: "hold", ref, holder: holder.ref },
      act: (play) => handOver(play, piece, holder),
    }));
    const prompt = `You have captured ${table.name(ref)}.`;
    return {
      seat,
      kind: "choose",
      prompt,
      choices: [...choices, escape(piece, "Let them escape to the Used Pile")],
    };
  },

  release(table, { ref }) {
    const piece = table.find(ref);
    if (piece === undefined) return nothing;
    const seat = piece.owner;
    const at = isCraft(piece) ? launchPlace(table, piece) : piece.at;
    const rally: Choice = {
      id: "rally",
      label: `${isCraft(piece) ? "Launch to" : "Rally at"} ${table.name(at)}`,
      act: (play) => play.emit({ type: "CardMoved", seat, ref, how: "release", to: { at } }),
    };
    const canStay = isCraft(piece) || isOpenSite(table.piece(at).facts);
    return {
      seat,
      kind: "choose",
      prompt: `${table.name(ref)} is free.`,
      choices: [...(canStay ? [rally] : []), escape(piece, "Escape to the Used Pile")],
    };
  },
};
