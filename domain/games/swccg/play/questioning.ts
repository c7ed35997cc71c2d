import { sortBy } from "es-toolkit";
import { withArticle } from "../cards/text/english.ts";
import { slugOf } from "../cards/pool.ts";
import { opponentOf } from "../table/state.ts";
import type { Use } from "../table/steps.ts";
import { Table } from "../table/table.ts";
import { loseForce } from "./force-loss.ts";
import type { Act, Choice, Procedures, Question } from "./question.ts";
import type { OperationRules } from "./use.ts";

// Guesses and questions about the other player's hand.

const KINDS = [
  "rebel",
  "imperial",
  "alien",
  "droid",
  "starship",
  "vehicle",
  "creature",
  "location",
  "weapon",
  "device",
  "effect",
  "interrupt",
  "epic event",
];

function askForGuess(table: Table, { seat, card }: Use): Question {
  const owner = opponentOf(seat);
  const choices = KINDS.map((tag): Choice => {
    const label = `Guess ${withArticle(tag)}`;
    return {
      id: `guess:${slugOf(tag)}`,
      label,
      data: { action: "choose", card },
      act(play) {
        const shown = play.random.pick(table.player(owner).hand);
        play.emit({ type: "OptionChosen", seat, card, label });
        play.emit({ type: "CardShown", seat: owner, card: shown });
        if (table.pool.card(shown).tags.has(tag))
          play.emit({ type: "CardsPlaced", seat: owner, from: "hand", to: "lost", shown: [shown] });
      },
    };
  });
  return {
    seat,
    kind: "choose",
    prompt: "Guess the type of a random card in your opponent's hand.",
    choices,
  };
}

const opponentHasHand = (table: Table, { seat }: Use): boolean =>
  table.player(opponentOf(seat)).hand.length > 0;

export const questioningOperations: OperationRules<"guess-card" | "ask-about-hand"> = {
  "guess-card": { isPossible: opponentHasHand, perform: askForGuess },
  "ask-about-hand": {
    isPossible: opponentHasHand,
    perform(_, use) {
      const choices = KINDS.map((tag): Choice => ({
        id: `ask:${slugOf(tag)}`,
        label: `Ask about ${withArticle(tag)}`,
        act: (play) => play.next({ do: "ask-title", use, tag }),
      }));
      return {
        seat: use.seat,
        kind: "choose",
        prompt: "You may ask whether your opponent holds a card. Of which type?",
        choices,
      };
    },
  },
};

export const questioningProcedures: Procedures<"ask-title" | "answer-question"> = {
  "ask-title"(table, { use, tag }) {
    const { seat, card } = use;
    const { side } = table.player(opponentOf(seat));
    const ask = (id: string, thing: string, asked: string): Choice => {
      const label = `Do you hold ${thing}?`;
      const act: Act = (play) => {
        play.emit({ type: "OptionChosen", seat, card, label });
        play.next({ do: "answer-question", use, label, tag: asked });
      };
      return { id, label, act };
    };
    const titles = sortBy(
      table.pool.cards.filter((other) => other.side === side && other.tags.has(tag)),
      ["slug"],
    );
    const choices = [
      ask("ask:any", `any ${tag}`, tag),
      ...titles.map(({ slug, title }) => ask(`ask:${slug}`, title, title.toLowerCase())),
    ];
    return { seat, kind: "choose", prompt: "What do you ask?", choices };
  },

  /** The game gives the answer, so it is true. */
  "answer-question"(table, { use: { card, seat: asker }, label, tag }) {
    const seat = opponentOf(asker);
    const answer = table.player(seat).hand.some((id) => table.pool.card(id).tags.has(tag)) ? "Yes" : "No";
    const choices: Choice[] = [
      {
        id: "answer",
        label: `Answer "${answer}"`,
        act: (play) => play.emit({ type: "OptionChosen", seat, card, label: answer }),
      },
      { id: "refuse", label: "Refuse, and lose 1 Force", act: (play) => loseForce(play, seat, 1) },
    ];
    return { seat, kind: "choose", prompt: `You are asked: ${label}`, choices };
  },
};
