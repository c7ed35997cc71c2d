import { bearerOf, sitsOut } from "../table/presence.ts";
import type { Piece } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import { landingOf } from "./leaving.ts";
import type { Play } from "./play.ts";

// Whoever rides in a pack is captured or kept out of a battle together with its wearer, and climbs out first.

interface Ride {
  readonly pack: Piece;
  readonly rider: Piece;
  readonly wearer: Piece;
}

function ridesOn(table: Table): Ride[] {
  return table.pieces.flatMap((rider) => {
    const pack = table.find(rider.holder);
    return pack?.facts.carries && rider.role ? { pack, rider, wearer: bearerOf(table, pack) } : [];
  });
}

function climbOut(play: Play, { pack, rider: { owner: seat, ref, at } }: Ride): void {
  play.emit({
    type: "CardMoved",
    seat,
    ref,
    how: "leave",
    to: landingOf(play.table, pack, "lost") ?? { at },
  });
}

/** Parts a character from the one whom it carries or rides on, and returns that one. */
export function partFromCompanion(play: Play, { ref }: Piece): Piece | undefined {
  const ride = ridesOn(play.table).find(({ rider, wearer }) => rider.ref === ref || wearer.ref === ref);
  if (ride === undefined) return undefined;
  climbOut(play, ride);
  return ride.rider.ref === ref ? ride.wearer : ride.rider;
}

/** Says whether it kept anyone out. A battle among chosen cards excludes nobody. */
export function excludeRiders(play: Play): boolean {
  const { table } = play;
  if (table.state.battle === null || table.state.battle.among) return false;
  const ride = table
    .memo(ridesOn)
    .find(({ rider, wearer }) => sitsOut(table, rider) && !table.rules.isAside(table, wearer));
  if (ride === undefined) return false;
  climbOut(play, ride);
  for (const { owner: seat, ref } of [ride.rider, ride.wearer])
    if (!sitsOut(play.table, play.table.piece(ref))) play.emit({ type: "CardExcluded", seat, ref });
  return true;
}
