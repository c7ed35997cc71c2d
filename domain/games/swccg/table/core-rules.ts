import type { Effect, SideStat } from "../cards/effects.ts";
import { lastingEffectOf, writtenEffects } from "./effects.ts";
import { hasRule } from "./flags.ts";
import { flights, isOpenSite, neighbours, rank } from "./geography.ts";
import { adjustment } from "./modifiers.ts";
import { isHeld } from "./presence.ts";
import { hasRegularMove, mayMove, walksOf } from "./routes.ts";
import type { Rules } from "./rules.ts";
import { opponentOf, suffers } from "./state.ts";
import { Table } from "./table.ts";

const PRESENCE_STATS: readonly SideStat[] = ["total-ability", "control-ability"];

/** The table without changes to presence, if any card on it or any lasting effect could make one. */
function plainIfNeeded(table: Table): Table | undefined {
  const changesPresence = (effect: Effect): boolean =>
    effect.kind === "adjust" && PRESENCE_STATS.includes(effect.stat);
  const isNeeded =
    [...table.locations, ...table.pieces].some((piece) =>
      writtenEffects(table, piece).some(changesPresence),
    ) || table.state.lasting.some((lasting) => changesPresence(lastingEffectOf(table, lasting)));
  return isNeeded && !table.isPlain ? table.plain() : undefined;
}

export const coreRules: Rules = {
  rank,
  walks: neighbours,
  flights,
  extraRoutes: () => [],
  takesCharacters: isOpenSite,
  takesEmptyShips: () => false,
  isAside: (table, piece) => piece.undercover === true || suffers(piece, "off") || isHeld(table, piece),
  holdsRegardless: () => false,
  notes: () => [],
  usesAnyNumber: (holder) => holder.subtype === "capital" || holder.type === "location",
  mayMove,
  regularWalks: (table, piece) => (hasRegularMove(table, piece) ? walksOf(table, piece) : []),
  abilityShift(table, seat, stat, at) {
    const plain = table.memo(plainIfNeeded);
    return plain ? adjustment(plain, seat, stat, at) : 0;
  },
  forceOnLoan: (table, seat) =>
    table.state.active === seat && hasRule(table, seat, "borrows-force")
      ? table.player(opponentOf(seat)).force.length
      : 0,
};
