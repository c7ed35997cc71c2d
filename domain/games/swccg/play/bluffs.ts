import type { Seat } from "../../../engine/seats.ts";
import { distinctCards, ruleTag } from "../cards/pool.ts";
import { bluffsAt } from "../table/modifiers.ts";
import { canDeploy } from "../table/placements.ts";
import { hasMark, type Location, opponentOf } from "../table/state.ts";
import { type Step, windowOn } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { loseForce } from "./force-loss.ts";
import type { Choice, Procedures } from "./question.ts";

// Rule 9.11.

const PENALTY = 2;

/** Only the side whose card the site is may bluff, whichever way it is turned. */
function bluffSites(table: Table, seat: Seat): Location[] {
  return table.locations.filter((site) => site.owner === seat && table.is(site, ruleTag("bluff rules")));
}

export function bluffChoices(table: Table, seat: Seat): Choice[] {
  const [site] = bluffSites(table, seat).filter((one) => !hasMark(one, "noted:bluffed"));
  if (site === undefined) return [];
  return distinctCards(table.pool, table.player(seat).hand).map((card) => ({
    id: `bluff:${card.slug}`,
    label: `Bluff with ${card.title}`,
    data: { action: "bluff", card: card.id, at: site.ref },
    act(play) {
      play.mark([site], "noted:bluffed");
      play.emitSecret({
        type: "CardsShifted",
        seat,
        pile: "hand",
        to: "stack",
        on: site.ref,
        cards: [card.id],
      });
    },
  }));
}

export function bluffWindow(table: Table): Step[] {
  const seat = table.state.active;
  return bluffSites(table, seat).length > 0 ? [windowOn({ on: "deploy-end", seat })] : [];
}

export function bluffCalls(table: Table, seat: Seat): Choice[] {
  const bluffer = opponentOf(seat);
  return bluffSites(table, bluffer).flatMap(({ ref }) =>
    bluffsAt(table, bluffer, ref)
      .toReversed()
      .map((card, index): Choice => ({
        id: `call:${index + 1}`,
        label: `Call bluff ${index + 1}, counting from the oldest`,
        data: { action: "call", at: ref },
        act(play) {
          play.emit({
            type: "CardsPlaced",
            seat: bluffer,
            from: "stack",
            to: "playing",
            on: ref,
            shown: [card],
          });
          play.next({ do: "bluff-called", site: ref, card });
        },
      })),
  );
}

export const bluffProcedures: Procedures<"bluff-called"> = {
  "bluff-called"(table, { site, card: id }) {
    const { owner: seat } = table.piece(site);
    const card = table.pool.card(id);
    const terms = { only: site, free: true };
    const makeGood: Choice = {
      id: `deploy:${card.slug}`,
      label: `Deploy ${card.title} there for free`,
      data: { action: "deploy", card: id },
      act: (play) => play.next({ do: "place", seat, card: id, from: "playing", terms }),
    };
    const giveUp: Choice = {
      id: "lose-card",
      label: `Lose it and ${PENALTY} Force`,
      act(play) {
        play.emit({ type: "CardsPlaced", seat, from: "playing", to: "lost", shown: [id] });
        loseForce(play, seat, PENALTY);
      },
    };
    const isReal =
      (card.type === "character" || card.type === "vehicle") && canDeploy(table, seat, card, terms);
    return {
      seat,
      kind: "choose",
      prompt: `Your bluff is called: it is ${card.title}.`,
      choices: isReal ? [makeGood, giveUp] : [giveUp],
    };
  },
};
