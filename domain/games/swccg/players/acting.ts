import { isEqual, sumBy } from "es-toolkit";
import type { Option } from "../../../engine/decision.ts";
import type { Operation } from "../cards/operations.ts";
import { operationsIn } from "../cards/program.ts";
import { locationOf } from "../present/pieces.ts";
import { opponentOf } from "../table/state.ts";
import { actionsOf, operationBias, profitOf, targetBias } from "./appraisal.ts";
import { ownSide } from "./orders.ts";
import { appeal, findCard, findLocation, findPiece, isRightSide, lead, NEVER, type Sight } from "./sight.ts";

// When the bot plays an interrupt or uses a card, and on what.

const WORTHWHILE: readonly Operation["op"][] = [
  "add-to-drain",
  "add-draws",
  "reduce-loss",
  "raise-loss",
  "deploy-from-reserve",
  "cancel-damage",
  "fire",
];
/** Worth a little, once the turn's real work has been paid for. */
const MINOR: readonly Operation["op"][] = ["guess-card", "set-battle-destiny", "add-to-destiny"];
/** With less Life Force than this, it gives up no card for a chance. */
const COMFORTABLE = 15;

/** Whether the window is about something that the bot itself has begun. */
function isOwnDoing({ decision, view }: Sight): boolean {
  const on = decision.options.find(({ id }) => id === "pass")?.data.on;
  if (on === "interrupt") return view.players[opponentOf(decision.seat)]?.playing.length === 0;
  return (on === "drain" || on === "battle") && view.active === decision.seat;
}

function isFighting({ view }: Sight, ref: string): boolean {
  return view.battle !== null && locationOf(view, ref)?.ref === view.battle.at;
}

export function actionScore(sight: Sight, { data }: Option): number {
  const { view, decision } = sight;
  const card = findCard(sight, data.card);
  const operations = (card ? actionsOf(card) : []).map(operationsIn).find((all) =>
    isEqual(
      all.map(({ op }) => op),
      data.does,
    ),
  );
  if (operations === undefined) return NEVER;
  const has = (...names: readonly Operation["op"][]): boolean =>
    operations.some(({ op }) => names.includes(op));
  const { force, lifeForce, lost } = ownSide(decision, view);
  const advantage = lead(sight, findLocation(sight, view.battle?.at));

  if (card?.type === "epic event") return 6;
  if (has("multiply-damage")) return advantage > 3 ? 5 : NEVER;
  if (has("cancel-battle")) return advantage < -2 ? 5 : NEVER;
  if (has("cancel")) return isOwnDoing(sight) ? NEVER : 3;
  if (has("retrieve")) return lost > 10 ? 1 : NEVER;
  if (has(...WORTHWHILE)) return 4;

  const bias = sumBy(operations, operationBias);
  const victims = data.victims as readonly string[];
  if (bias !== 0 && victims.length > 0) {
    const isForBattle = bias > 0 && has("boost", "lasting");
    const isWorthIt = (ref: string): boolean =>
      isRightSide(sight, ref, bias) && (!isForBattle || isFighting(sight, ref));
    return victims.some(isWorthIt) ? 4 : NEVER;
  }
  const profits = operations.map(profitOf);
  if (profits.includes(-1)) return NEVER;
  const hasForceToSpare = decision.kind === "draw" && force > 4 && lifeForce > COMFORTABLE;
  if (has("transport")) return hasForceToSpare ? 0.5 : NEVER;
  const isDrawingDry =
    lifeForce <= COMFORTABLE && operations.some((one) => one.op === "move-cards" && one.to === "hand");
  const isGain = (profits.includes(1) || has(...MINOR)) && !isDrawingDry;
  return isGain && (hasForceToSpare || data.cost === 0) ? 0.5 : NEVER;
}

/** The strongest card of the right side, in the battle if there is one, or else the one that matters least. */
export function pickScore(sight: Sight, { data }: Option): number {
  const location = findLocation(sight, data.ref);
  if (location) return appeal(sight, location, 4);
  const card = findCard(sight, data.card);
  const isOwnCard = card?.side === ownSide(sight.decision, sight.view).side;
  const power = findPiece(sight, data.ref)?.values?.power ?? 0;
  return isRightSide(sight, data.ref, isOwnCard ? targetBias(card) : -1)
    ? (isFighting(sight, data.ref as string) ? 25 : 5) + power
    : NEVER - power / 100;
}
