import type { Game } from "../../domain/engine/game.ts";
import type { Json } from "../../domain/engine/json.ts";
import { throughJson } from "../../domain/engine/kit/plain-data.ts";
import { carryOut, playout, type Step } from "../../domain/engine/kit/playout.ts";
import { required } from "../../domain/engine/outcome.ts";
import { seededRandom } from "../../domain/engine/random.ts";
import { swccg } from "../../domain/games/swccg/game.ts";
import type { State } from "../../domain/games/swccg/table/state.ts";
import { inRounds, median, type Row, spread } from "../support/figures.ts";
import { builtInDeck } from "../swccg/players.ts";

const POSITIONS = 2000;
const FULL_TABLE_CARDS = 30;
const MOST_MICROSECONDS = 2000;

type Position = Pick<Step<unknown, unknown>, "before" | "command"> & { readonly isFresh?: true };

function positionsBetweenBots(
  game: Game,
  decks: Json[] | undefined,
  isWanted: (state: unknown) => boolean,
): Position[] {
  const steps: Position[] = [];
  for (let seed = 0; steps.length < POSITIONS; seed++) {
    playout(game, {
      seed,
      seats: 2,
      decks,
      choose: (decision, state, random) =>
        required(game.bot?.(decision, game.view(state, decision.seat), random), "bot"),
      onStep: (step) => void (step.command.type === "answer" && isWanted(step.before) && steps.push(step)),
    });
  }
  return steps;
}

/** As a snapshot gives them back, so that nothing is known of them yet. */
function reloaded(positions: readonly Position[]): Position[] {
  return positions.map(({ before, command }) => ({
    before: throughJson(before),
    command,
    isFresh: true,
  }));
}

/** The median processor time, in microseconds, of one move with the next options and the mover's view. */
function timeMoves(game: Game, positions: readonly Position[]): number {
  const random = seededRandom("moves");
  function moveOnce({ before, command, isFresh }: Position): number {
    const start = process.cpuUsage();
    // The service checks an answer against the options, which it has not yet listed for a state just loaded.
    if (isFresh) game.decisions(before);
    const { after } = carryOut(game, before, command, random);
    game.decisions(after);
    game.view(after, command.type === "answer" ? command.answer.seat : 0);
    const { user, system } = process.cpuUsage(start);
    return user + system;
  }
  return median(positions.map(moveOnce));
}

export async function measureGames(): Promise<Row[]> {
  const decks = ["light-new-hope", "dark-new-hope"].map((name) => builtInDeck(swccg, name));
  const isFull = (state: unknown): boolean =>
    (state as State).pieces.length + (state as State).locations.length >= FULL_TABLE_CARDS;
  const ccgPositions = positionsBetweenBots(swccg, decks, isFull);
  async function row(measure: string, prepare: (positions: Position[]) => Position[]): Promise<Row> {
    const { ccg } = await inRounds(
      { rounds: 5, warmUp: 1 },
      { ccg: () => timeMoves(swccg, prepare(ccgPositions)) },
    );
    return {
      measure,
      ours: spread(ccg, " µs"),
      target: "under 2 ms",
      isMet: median(ccg) < MOST_MICROSECONDS,
    };
  }
  return [
    await row("A Star Wars CCG move on a full table, with view and options", (positions) => positions),
    await row("… from a state that has just been loaded", reloaded),
  ];
}
