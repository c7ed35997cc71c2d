import { required } from "../../../engine/outcome.ts";
import type { Seat } from "../../../engine/seats.ts";
import { canStart, type CardId } from "../cards/format.ts";
import { distinctCards, ruleTag } from "../cards/pool.ts";
import { locationSpots } from "../table/location-spots.ts";
import { opponentOf, seatOf, SEATS } from "../table/state.ts";
import { NO_LOCATION, type StepOf } from "../table/steps.ts";
import type { Table } from "../table/table.ts";
import { deployLocation } from "./deploy.ts";
import type { Play } from "./play.ts";
import type { Choice, Procedures, Question } from "./question.ts";

const OPENING_HAND = 8;

export function openingStep(barred: readonly string[] = []): StepOf<"start"> {
  return { do: "start", picks: [null, null], barred };
}

function askToPick(table: Table, step: StepOf<"start">, seat: Seat): Question {
  const pick = (card: CardId) => (play: Play) => {
    play.emit({ type: "LocationChosen", seat });
    play.next({ ...step, picks: step.picks.with(seat, card) });
  };
  const choices = distinctCards(table.pool, table.player(seat).reserve)
    .filter((card) => canStart(card) && !step.barred.includes(card.slug))
    .map((card): Choice => ({
      id: `start:${card.slug}`,
      label: `Start at ${card.title}`,
      data: { card: card.id },
      act: pick(card.id),
    }));
  const none = { id: "start:none", label: "Start without a location", act: pick(NO_LOCATION) };
  const prompt = "Pick your starting location. Both are revealed together.";
  return { seat, kind: "start", prompt, choices: choices.length > 0 ? choices : [none], ifAlone: "ask" };
}

/** Puts the locations down, the first player's first, then deals. */
function begin(play: Play, picks: readonly CardId[], first: Seat): void {
  for (const seat of [first, opponentOf(first)]) {
    const card = play.table.pool.find(picks[seat] ?? NO_LOCATION);
    const spot = card && locationSpots(play.table, card).at(-1);
    if (card && spot) deployLocation(play, { seat, card: card.id, from: "reserve" }, spot);
  }
  for (const seat of SEATS) {
    play.shuffle(seat, "reserve");
    const cards = play.table.player(seat).reserve.slice(0, OPENING_HAND);
    play.emitSecret({ type: "CardsDrawn", seat, pile: "reserve", cards });
  }
  const isLightFirst = play.table.locations.some((start) =>
    play.table.is(start, ruleTag("light goes first")),
  );
  play.emit({ type: "TurnBegan", seat: seatOf(play.state, isLightFirst ? "light" : "dark"), turn: 1 });
  play.next({ do: "phase", phase: "activate" });
}

/** Rule 1.2. */
export const setupProcedures: Procedures<"start" | "contest"> = {
  start(table, step) {
    const undecided = SEATS.filter((seat) => step.picks[seat] === null);
    if (undecided.length > 0) return undecided.map((seat) => askToPick(table, step, seat));
    const picks = step.picks.map((pick) => pick ?? NO_LOCATION);
    const [first, second] = picks.map((pick) => table.pool.find(pick));
    const dark = seatOf(table.state, "dark");
    if (first?.uniqueness !== "unique" || first.slug !== second?.slug)
      return (play) => begin(play, picks, dark);
    return (play) => {
      play.emit({ type: "LocationsClashed", card: first.id });
      play.next({ do: "contest", picks, barred: step.barred, seat: dark });
    };
  },

  contest(table, step) {
    const { seat, picks, barred } = step;
    const { title, slug } = table.pool.card(required(picks[seat], "pick"));
    const isLast = table.player(seat).side === "light";
    const refuse = (play: Play): void => {
      play.emit({ type: "CoverRefused", seat });
      play.next(isLast ? openingStep([...barred, slug]) : { ...step, seat: opponentOf(seat) });
    };
    return {
      seat,
      kind: "contest",
      prompt: `You both picked ${title}. If neither lets theirs be covered, you both pick another.`,
      choices: [
        { id: "agree", label: "Let mine be covered", act: (play) => begin(play, picks, seat) },
        { id: "refuse", label: "Refuse", act: refuse },
      ],
    };
  },
};
