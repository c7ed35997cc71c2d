import { mapValues } from "es-toolkit";
import type { Seat } from "../../../engine/seats.ts";
import { distinctCards, type PoolCard } from "../cards/pool.ts";
import { isAllowedAt } from "../table/placements.ts";
import { soughtBy } from "../table/selectors.ts";
import type { Piece } from "../table/state.ts";
import { Table } from "../table/table.ts";
import { hasRoomFor, mayPlayAgain } from "../table/uniqueness.ts";
import { Play } from "./play.ts";
import type { Choice } from "./question.ts";

// Rule 4.8: one version of a character takes the place of another.

function canReplace(table: Table, card: PoolCard, old: Piece): boolean {
  const { persona, title, power = 0, ability = 0 } = old.facts;
  const { owner, at, holder, role } = old;
  const isNoWeaker = (card.power ?? 0) >= power && (card.ability ?? 0) >= ability;
  if (
    persona !== card.persona ||
    title === card.title ||
    !isNoWeaker ||
    (table.rules.isAside(table, old) && !old.undercover)
  )
    return false;
  return (
    mayPlayAgain(table, card) &&
    hasRoomFor(table, card, old) &&
    isAllowedAt(table, owner, card, { at, holder, role })
  );
}

/** The new card takes over what has happened to the old one this turn, what it carries, and whatever has sent for it. */
function replace(play: Play, card: PoolCard, old: Piece): void {
  const { owner: seat, at, holder, role } = old;
  const ref = play.table.freeRef(card);
  play.emit({ type: "CardDeployed", seat, card: card.id, from: "hand", ref, to: { at, holder, role } });
  if (old.undercover) play.emit({ type: "WentUndercover", seat, ref });
  for (const mark of old.marks ?? []) play.mark([play.table.piece(ref)], mark);
  for (const affliction of old.afflictions ?? [])
    play.emit({ type: "CardAfflicted", seat, ref, ...affliction });
  for (const boost of old.boosts ?? []) play.emit({ type: "CardBoosted", ref, boost });
  for (const held of old.held) {
    const { mode, idle, captive } = held;
    play.emit({
      type: "CardMoved",
      seat: held.owner,
      ref: held.ref,
      how: "attach",
      to: { at, holder: ref, mode, idle, captive },
    });
  }
  // What it carries has not moved, so nothing answers that.
  play.happened.splice(0);
  for (const seeker of play.table.pieces.filter((piece) =>
    soughtBy(play.table, piece).some((sought) => sought.ref === old.ref),
  )) {
    const names = mapValues(seeker.memory ?? {}, (refs) =>
      typeof refs === "object" && refs ? refs.map((one) => (one === old.ref ? ref : one)) : refs,
    );
    play.emit({ type: "Remembered", ref: seeker.ref, names });
  }
  play.emit({ type: "CardLeft", seat, ref: old.ref, to: "lost" });
}

export function replacementChoices(table: Table, seat: Seat): Choice[] {
  if (!table.has("persona-replacement")) return [];
  return distinctCards(table.pool, table.player(seat).hand)
    .filter(({ type, persona }) => type === "character" && persona !== undefined)
    .flatMap((card) =>
      table.pieces
        .filter((old) => old.owner === seat && old.facts.type === "character" && canReplace(table, card, old))
        .map((old): Choice => ({
          id: `replace:${card.slug}`,
          label: `Replace ${table.name(old.ref)} with ${card.title} (free)`,
          data: { action: "replace", card: card.id, ref: old.ref },
          act: (play) => replace(play, card, old),
        })),
    );
}
