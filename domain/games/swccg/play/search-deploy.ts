import { required } from "../../../engine/outcome.ts";
import { deploysNormally } from "../cards/format.ts";
import { distinctCards, type PoolCard } from "../cards/pool.ts";
import { isOpenSite } from "../table/geography.ts";
import { canDeploy, type Terms } from "../table/placements.ts";
import { NOWHERE } from "../table/state.ts";
import type { Deployment, Use } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { hasRoomFor } from "../table/uniqueness.ts";
import { shutLostWindow } from "./move-cards.ts";
import { DONE, foundNothing, matching, maySearch, show } from "./pile-operations.ts";
import { type Choice, firstDoing, nothing, type Procedures, type Question } from "./question.ts";
import { type OperationOf, type OperationRules, wholeOf } from "./use.ts";

// The operations that deploy a card outside the usual way.

function askToDeploy(table: Table, use: Use, operation: OperationOf<"deploy-from-reserve">): Question {
  const { seat } = use;
  const terms = operation.here && use.here !== NOWHERE ? { only: use.here } : {};
  const found = matching(table, seat, "reserve", operation.cards)
    .filter((card) => deploysNormally(card) && canDeploy(table, seat, card, terms))
    .map((card): Choice => ({
      id: `deploy:${card.slug}`,
      label: `Deploy ${card.title}`,
      data: { action: "deploy", card: card.id, from: "reserve" },
      act: (play) => play.next({ do: "place", seat, card: card.id, from: "reserve", terms }),
    }));
  const choices = firstDoing(found.length > 0 ? found : [foundNothing(use, "reserve")], (play) => {
    show(play, seat, seat, "reserve");
    play.next({ do: "shuffle", seat });
  });
  return { seat, kind: "search", prompt: "You search your Reserve Deck.", choices, ifAlone: "ask" };
}

function askToDeployFrom(
  table: Table,
  { seat, ref }: Use,
  { pile, cards, free }: OperationOf<"deploy-from">,
): Question {
  const on = pile === "stack" ? ref : undefined;
  const choices = matching(table, seat, pile, cards, on)
    .filter((card) => deploysNormally(card) && canDeploy(table, seat, card, { free }))
    .map((card) => deployChoice(card, { seat, card: card.id, from: pile, on, terms: { free } }));
  return {
    seat,
    kind: "choose",
    prompt: "You may deploy a card.",
    choices: [...choices, DONE],
    fallback: DONE.id,
    ifAlone: "ask",
  };
}

function deployChoice({ slug, title, id }: PoolCard, deployment: Deployment): Choice {
  return {
    id: `deploy:${slug}`,
    label: `Deploy ${title}`,
    data: { action: "deploy", card: id },
    act: (play) => play.next({ do: "place", ...deployment }),
  };
}

function termsOf({ here }: Use, operation: OperationOf<"deploy-this">): Terms {
  return operation.here ? { only: here } : {};
}

const RUSHED = ["character", "starship", "vehicle", "weapon", "device"];

export const searchDeployOperations: OperationRules<
  "deploy-from-reserve" | "deploy-from" | "deploy-this" | "deploy-revealed" | "revive"
> = {
  "deploy-from-reserve": {
    isPossible: (table, use) => table.player(use.seat).reserve.length > 0 && maySearch(table, use),
    perform: askToDeploy,
  },
  "deploy-from": {
    isPossible: (table, { seat, ref }, { pile }) => table.cardsIn(seat, pile, ref).length > 0,
    perform: askToDeployFrom,
  },
  "deploy-this": {
    isPossible: (table, use, operation) =>
      (!operation.here || table.find(use.here) !== undefined) &&
      canDeploy(table, use.seat, table.pool.card(use.card), termsOf(use, operation)),
    perform: (_, use, operation) => (play) =>
      play.next({
        do: "place",
        seat: use.seat,
        card: use.card,
        from: "hand",
        terms: termsOf(use, operation),
      }),
  },
  /** The cards are set aside, so that a destiny which is drawn meanwhile does not take one. */
  "deploy-revealed": {
    isPossible: (table, { seat }) => table.player(seat).reserve.length > 0,
    perform:
      (table, use, { amount }) =>
      (play) => {
        const { seat } = use;
        const cards = table.player(seat).reserve.slice(0, wholeOf(table, use, amount));
        play.emit({ type: "CardsPlaced", seat, from: "reserve", to: "playing", shown: cards });
        play.next({ do: "deploy-aside", seat, cards });
      },
  },
  /** The card comes back as new, but takes no further part in this battle. */
  revive: {
    isPossible(table, { trigger }) {
      const card =
        trigger?.on === "lost" && trigger.card !== undefined ? table.pool.card(trigger.card) : undefined;
      const site = table.find(trigger?.at);
      return (
        card?.type === "character" && site !== undefined && isOpenSite(site.facts) && hasRoomFor(table, card)
      );
    },
    perform:
      (table, { trigger }) =>
      (play) => {
        const { seat, at = NOWHERE, card } = required(trigger, "trigger");
        const facts = table.pool.card(required(card, "card"));
        if (!table.player(seat).lost.includes(facts.id)) return;
        const ref = table.freeRef(facts);
        play.emit({ type: "CardDeployed", seat, card: facts.id, from: "lost", ref, to: { at } });
        play.mark([play.table.piece(ref)], `sat-out:${at}`);
        shutLostWindow(play, facts.id);
      },
  },
};

export const searchDeployProcedures: Procedures<"deploy-aside"> = {
  "deploy-aside"(table, step) {
    const { seat, cards } = step;
    if (cards.length === 0) return nothing;
    const terms: Terms = { free: true, crewFrom: "playing" };
    const choices = distinctCards(table.pool, cards)
      .filter((card) => RUSHED.includes(card.type) && canDeploy(table, seat, card, terms))
      .flatMap((card) =>
        firstDoing([deployChoice(card, { seat, card: card.id, from: "playing", terms })], (play) =>
          play.next({ ...step, cards: cards.toSpliced(cards.indexOf(card.id), 1) }),
        ),
      );
    const rest: Choice = {
      id: "done",
      label: "Lose the rest",
      act: (play) => play.emit({ type: "CardsPlaced", seat, from: "playing", to: "lost", shown: cards }),
    };
    // Even with nothing to deploy, the player sees what they lose.
    return {
      seat,
      kind: "choose",
      prompt: "Deploy any of the revealed cards for free.",
      choices: [...choices, rest],
      ifAlone: "ask",
    };
  },
};
