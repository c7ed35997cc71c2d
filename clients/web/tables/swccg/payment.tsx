import { round, sumBy } from "es-toolkit";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../../../domain/games/swccg/present/view.ts";
import { MATCH_LIMITS } from "../../../../domain/match/limits.ts";
import { counted } from "../../../../domain/match/phrases.ts";
import { Counter } from "../../ui/counter.tsx";
import type { ComposerProps, Option } from "../table.ts";
import type { Pile } from "./detail.tsx";
import { emptiesLifeForce, LAST_LIFE_FORCE } from "./options.ts";

const isForfeit = ({ data }: Option): boolean => data.action === "forfeit";
const isSingleLoss = ({ data }: Option): boolean => data.action === "lose" && data.count === 1;

/** Picks several cards for battle damage or a loss of Force, to go in one answer. */
export function Payment({ scene, decision, answer, isReady }: ComposerProps): VNode | null {
  // In the order of picking, so that each is still owed when its turn comes.
  const [picked, setPicked] = useState<readonly Option[]>([]);
  const { players, hand, battle } = scene.view as View;
  const { seat } = scene;
  const ways = decision.options.filter((option) => isForfeit(option) || isSingleLoss(option));
  if (seat === null || ways.length === 0) return null;

  const debt = decision.kind === "damage" ? battle?.owed?.[seat] : undefined;
  const owed = debt ?? { damage: Number(ways[0]?.data.amount), attrition: 0 };
  const hit = ways.filter(({ data }) => data.hit);
  if (!(Math.max(owed.damage, owed.attrition) + hit.length > 1)) return null;

  const forfeited = sumBy(picked.filter(isForfeit), ({ data }) => Number(data.value));
  const losses = picked.filter(isSingleLoss);
  const damage = Math.max(0, round(owed.damage - forfeited - losses.length, 2));
  const attrition = Math.max(0, round(owed.attrition - forfeited, 2));
  const unpaid = [
    damage > 0 && `${damage} ${debt ? "damage" : "Force"}`,
    attrition > 0 && `${attrition} attrition`,
    hit.some((option) => !picked.some(({ id }) => id === option.id)) && "the cards that are hit",
  ].filter(Boolean);
  const isFatal = emptiesLifeForce(scene, losses.filter(({ data }) => data.from !== "hand").length);

  const countOf = (option: Option): number => picked.filter(({ id }) => id === option.id).length;
  function canAdd(option: Option): boolean {
    const { from, card, hit: isHit } = option.data;
    if (picked.length > MATCH_LIMITS.stepsPerMove) return false;
    if (isForfeit(option)) return countOf(option) === 0 && (isHit === true || damage + attrition > 0);
    const held =
      from === "hand" ? hand.filter((one) => one.card === card).length : players[seat ?? 0]?.[from as Pile];
    return damage > 0 && countOf(option) < (held ?? 0);
  }
  function change(option: Option, count: number): void {
    const last = picked.findLastIndex(({ id }) => id === option.id);
    setPicked(count > countOf(option) ? [...picked, option] : picked.toSpliced(last, 1));
  }
  const [first, ...rest] = picked;
  return (
    <details class="payment">
      <summary>Pay with several cards</summary>
      <ul class="tally">
        {ways.map((option) => (
          <li key={option.id}>
            {option.label}
            <Counter
              of={option.label}
              count={countOf(option)}
              canAdd={canAdd(option)}
              onChange={(count) => change(option, count)}
            />
          </li>
        ))}
      </ul>
      <div class="row spread">
        <span class="small" role="status">
          {isFatal
            ? LAST_LIFE_FORCE
            : unpaid.length > 0
              ? `Still to pay: ${unpaid.join(", ")}.`
              : "That pays it all."}
        </span>
        <button
          type="button"
          class={isFatal ? "button danger" : "button primary"}
          aria-disabled={!first || !isReady}
          onClick={() => first && (!isFatal || confirm(LAST_LIFE_FORCE)) && answer(first, rest)}
        >
          Pay with {counted(picked.length, "card")}
        </button>
      </div>
    </details>
  );
}
