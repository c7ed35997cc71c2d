import type { Seat } from "../../../engine/seats.ts";
import type { AttackView, LastingView } from "./view.ts";

// Sentences that the text view and the web table share. Like `pieces.ts`, it loads no rules.

/** Follows the card's title. */
export function lastingText({ lastTurn, on }: LastingView, name: (ref: string) => string): string {
  const until = lastTurn === undefined ? "the battle" : `turn ${lastTurn}`;
  return `is in force${on.length > 0 ? ` on ${on.map(name).join(" and ")}` : ""} until ${until} ends.`;
}

export function attackText(
  { creature, seat, prey, draws: [own, theirs] }: AttackView,
  name: (ref: string) => string,
  who: (seat: Seat) => string,
): string {
  return [
    prey === undefined
      ? `${who(seat)} attacks ${name(creature)}.`
      : `${name(creature)} attacks ${name(prey)}.`,
    ...(own === undefined ? [] : [`It adds destiny ${own} to its ferocity.`]),
    ...(theirs === undefined ? [] : [`The other side adds destiny ${theirs}.`]),
  ].join(" ");
}
