import type { Seat } from "../../../engine/seats.ts";
import type { Timing } from "../cards/effects.ts";
import { distinctCards } from "../cards/pool.ts";
import { hasFlag, hasRule, sideHasFlag } from "../table/flags.ts";
import { valueOf } from "../table/modifiers.ts";
import { fighters, isPresent } from "../table/presence.ts";
import { asPiece } from "../table/selectors.ts";
import { type Debt, hasMark, lifeForce, NOWHERE, opponentOf, type Piece, type Ref } from "../table/state.ts";
import type { StepOf } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { couldInterrupt, interruptChoices, type Opportunity, tableActionChoices } from "./actions.ts";
import { battleOf } from "./battle.ts";
import { fatalLast, lessBy, lossChoices, stillOwed } from "./force-loss.ts";
import { loseCard } from "./leaving.ts";
import type { Play } from "./play.ts";
import { type Choice, firstDoing, nothing, type Procedures } from "./question.ts";

interface Dues extends Debt {
  readonly hit: readonly Piece[];
}

/** Rule 5.5: attrition lapses once every card still present is immune to it. */
export function duesOf(table: Table, seat: Seat): Dues {
  const { at, debts, immune } = battleOf(table);
  const cards = fighters(table, seat, at);
  const isExposed = cards.some((piece) => isPresent(table, piece) && !immune?.includes(piece.ref));
  return {
    damage: debts?.[seat]?.damage ?? 0,
    attrition: isExposed && !hasRule(table, seat, "no-attrition", at) ? (debts?.[seat]?.attrition ?? 0) : 0,
    hit: cards.filter((piece) => hasMark(piece, "hit") || hasFlag(table, piece, "must-be-forfeited")),
  };
}

function isSettled({ damage, attrition, hit }: Dues): boolean {
  return damage + attrition + hit.length === 0;
}

function promptFor(table: Table, { damage, attrition, hit }: Dues): string {
  const hits = hit.length > 0 ? ` You must forfeit ${hit.map(({ ref }) => table.name(ref)).join(", ")}.` : "";
  return `You owe ${damage} battle damage and ${attrition} attrition. A forfeit pays both; lost Force pays only damage.${hits}`;
}

/** What a player can do about a loss instead of paying it. The question then comes again. */
function remedies(
  table: Table,
  step: StepOf<"damage" | "lose-force">,
  timings: readonly Timing[],
  at?: Ref,
): Choice[] {
  if (!table.has("loss-is-one-question")) return [];
  const { seat } = step;
  const here = table.state.battle?.at ?? NOWHERE;
  const opportunity: Opportunity = { seat, timings, here, trigger: { on: "loss", seat, at } };
  const choices = [...tableActionChoices(table, opportunity), ...interruptChoices(table, opportunity)];
  return firstDoing(choices, (play) => play.next(step));
}

function lossPrompt({ state }: Table, seat: Seat, amount: number): string {
  const later = state.steps
    .slice(0, -1)
    .flatMap((step) => (step.do === "lose-force" && step.seat === seat ? step.amount : []));
  const rest = later.length > 0 ? `, then ${later.toReversed().join(", then ")} more,` : "";
  return `You must lose ${amount} Force${rest} of your Life Force of ${lifeForce(state, seat)}. From where?`;
}

function forfeitsFromHand(table: Table, seat: Seat, then: (play: Play) => void): Choice[] {
  return distinctCards(table.pool, table.player(seat).hand)
    .filter(({ forfeit, type }) => forfeit !== undefined && type !== "creature")
    .map((card) => {
      const value = valueOf(table, asPiece(table, card, { at: NOWHERE }, seat), "forfeit");
      return {
        id: `forfeit:hand:${card.slug}`,
        label: `Forfeit ${card.title} from hand for ${value}`,
        data: { action: "forfeit", card: card.id, from: "hand", value, hit: false },
        act(play) {
          play.emit({ type: "ForfeitedFromHand", seat, card: card.id, value });
          then(play);
        },
      };
    });
}

export const damageProcedures: Procedures<"damage" | "lose-force"> = {
  "lose-force"(table, step) {
    const { seat } = step;
    const amount = stillOwed(table, step);
    if (amount <= 0) return nothing;
    const then = (play: Play, lost: number): void => {
      if (step.isDrain) play.emit({ type: "Tallied", seat, tally: "drained", by: lost });
      play.next({ ...step, ...lessBy(table, step, lost) });
    };
    const isBound = step.fromReserve && table.player(seat).reserve.length > 0;
    const allowed = lossChoices(table, { seat, atOnce: amount, then }).filter(
      ({ data }) => !isBound || data?.from === "reserve",
    );
    const losses = fatalLast(table, seat, allowed);
    const prompt = lossPrompt(table, seat, amount);
    return {
      seat,
      kind: "lose-force",
      ifAlone: isBound && table.player(seat).hand.length > 0 ? "ask" : undefined,
      prompt,
      choices: [
        ...losses.map((loss) => ({ ...loss, data: { ...loss.data, amount } })),
        ...remedies(table, step, ["own-loss"]),
      ],
    };
  },

  damage(table, step) {
    const { seat } = step;
    const dues = duesOf(table, seat);
    const otherIsDone = isSettled(duesOf(table, opponentOf(seat)));
    const then = (play: Play): void => play.next({ do: "damage", seat: opponentOf(seat) });
    if (isSettled(dues)) return otherIsDone ? nothing : then;

    const candidates =
      dues.damage + dues.attrition > 0 ? fighters(table, seat, battleOf(table).at) : dues.hit;
    const forfeits = candidates
      .map((piece) => ({
        ref: piece.ref,
        value: valueOf(table, piece, "forfeit"),
        hit: dues.hit.includes(piece),
      }))
      .sort((first, second) => Number(second.hit) - Number(first.hit) || first.value - second.value)
      .map(({ ref, value, hit }): Choice => ({
        id: `forfeit:${ref}`,
        label: `Forfeit ${table.name(ref)} for ${value}${hit ? ` (${hasMark(table.piece(ref), "hit") ? "hit" : "must go"})` : ""}`,
        data: { action: "forfeit", ref, value, hit },
        act(play) {
          const by = Math.max(dues.damage, dues.attrition);
          const stays = !hit && by < value && hasFlag(table, table.piece(ref), "absorbs-losses");
          if (stays) play.emit({ type: "LossAbsorbed", seat, ref, by });
          else loseCard(play, ref, value);
          then(play);
        },
      }));
    // Players take turns, so several Force go at once only when the other has finished.
    const atOnce = otherIsDone ? dues.damage : 1;
    const losses = dues.damage > 0 ? lossChoices(table, { seat, atOnce, inBattle: true, then }) : [];
    const { at, winner } = battleOf(table);
    const mayUseHand =
      winner === opponentOf(seat) &&
      dues.damage + dues.attrition > 0 &&
      sideHasFlag(table, seat, "forfeits-from-hand", at);
    const timings: Timing[] = dues.damage > 0 ? ["damage", "own-loss"] : ["damage"];
    const mustForfeit = dues.attrition + dues.hit.length > 0;
    const choices = [
      ...fatalLast(table, seat, mustForfeit ? [...forfeits, ...losses] : [...losses, ...forfeits]),
      ...(mayUseHand ? forfeitsFromHand(table, seat, then) : []),
      ...remedies(table, step, timings, at),
    ];
    const handMatters = mayUseHand || couldInterrupt(table, { seat, timings: ["damage"], here: at });
    return {
      seat,
      kind: "damage",
      prompt: promptFor(table, dues),
      choices,
      ifAlone: handMatters ? "ask" : undefined,
    };
  },
};
