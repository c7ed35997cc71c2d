import { expect, test } from "vitest";
import { z } from "zod";
import { schemasOf } from "../../../../contract/games/built-in.ts";
import { trial } from "../../../../domain/engine/kit/trial.ts";
import { bespinBrag } from "../../../../domain/games/bespin-brag/game.ts";
import { BUILT_IN_GAMES } from "../../../../domain/games/built-in.ts";
import game from "../../../../examples/goofspiel.ts";

const settings = { maxMoves: 2000 };

function firstFault(faulty, games = 40) {
  for (let seed = 1; seed <= games; seed++) {
    const played = trial(faulty, seed, settings);
    if (played.finding) return played;
  }
  return undefined;
}

const viewing = (rules, extra) => ({
  view: (state, viewer) => ({ ...rules.view(state, viewer), extra: extra(state.table ?? state, viewer) }),
});
const asking = (change) => ({
  decisions: (state) => game.decisions(state).flatMap((decision) => change(decision, state.table)),
});
const revealing = (type, extra) => ({
  reveal: (event, viewer) =>
    event.type === type ? { type, extra: extra(event) } : game.reveal(event, viewer),
});
let calls = 0;

test("a sound game passes", () => {
  expect(firstFault(game)).toBeUndefined();
});

test.each([
  ["crash", "TypeError", viewing(game, ({ scores }) => scores[0] > 8 && scores.top.first)],
  ["crash", "no farewell", { resign: () => expect.fail("no farewell") }],
  ["dead-end", "no open decision", asking((decision, { prizes }) => (prizes.length === 2 ? [] : decision))],
  ["dead-end", "not ended after 2000 moves", { decide: () => [{ type: "PrizeShown", prize: 1 }] }],
  [
    "non-determinism",
    "two different games",
    { start: () => [{ type: "Shuffled", prizes: [++calls, 2, 3, 4, 5] }] },
  ],
  ["non-determinism", "two views", viewing(game, () => ++calls)],
  ["leak", "view.extra", viewing(game, ({ bids }) => bids)],
  ["leak", "one random draw", viewing(game, ({ prizes }) => prizes[1])],
  [
    "leak",
    "moves later",
    viewing(game, ({ prizes }, viewer) => viewer === 1 && prizes.length === 4 && prizes[2]),
  ],
  [
    "leak",
    "decision.prompt",
    asking((decision, { bids }) => ({ ...decision, prompt: `Beat ${bids.join()}` })),
  ],
  [
    "leak",
    "waitingFor",
    asking((decision, { bids }) =>
      decision.seat === 2 && bids[0] === 1 && bids[1] === null ? [] : decision,
    ),
  ],
  ["leak", 'card in "BidMade"', revealing("BidMade", ({ card }) => card > 3)],
  ["leak", 'prizes in "Shuffled"', revealing("Shuffled", ({ prizes }) => prizes.at(-1))],
  ["leak", "lets a move be taken back", { showsNothingNew: () => true }],
  ["contract", "not offered", { bot: () => "bid:9" }],
  ["contract", 'order "high" chose "bid:5"', { orders: { high: { answer: () => "bid:5" } } }],
  ["contract", "not a plain JSON object", viewing(game, () => new Map())],
  ["contract", "does not describe view.prize", { schemas: { view: z.object({ yourBid: z.unknown() }) } }],
])("a planted fault is found, and its seed repeats it: %s, %s", (kind, words, fault) => {
  const faulty = { ...game, ...fault };
  const { seed, finding } = firstFault(faulty);
  expect(finding).toMatchObject({ kind, message: expect.stringContaining(words) });
  expect(trial(faulty, seed, settings).finding).toMatchObject({ kind, moves: finding.moves });
});

test("a move with a second step, of which others see only that it goes on, is no leak", () => {
  const ponder = { id: "ponder", label: "Think again", data: {} };
  const pondering = {
    ...asking((decision) => ({ ...decision, options: [...decision.options, ponder] })),
    decide: (state, answer) =>
      answer.option.id === "ponder" ? [{ type: "Pondered" }] : game.decide(state, answer),
    evolve: (state, event) => (event.type === "Pondered" ? state : game.evolve(state, event)),
    reveal: (event, viewer) =>
      ["Pondered", "BidMade"].includes(event.type) ? undefined : game.reveal(event, viewer),
  };
  expect(firstFault({ ...game, ...pondering }, 8)).toBeUndefined();
});

test("a leak of the stack to the seats alone is found in a real game", () => {
  const peeking = viewing(bespinBrag, ({ stack }, viewer) => viewer !== "spectator" && stack[0]);
  expect(firstFault({ ...bespinBrag, ...peeking }, 5).finding.kind).toBe("leak");
});

test("what the check cannot find: a leak in `reveal`, where the game declares no secrets", () => {
  const undeclared = { ...game, reveal: (event) => event, secretFields: undefined };
  expect(firstFault(undeclared, 8)).toBeUndefined();
});

test.each(BUILT_IN_GAMES)("$id passes, held to its schemas in the OpenAPI document", (builtIn) => {
  const documented = { ...builtIn, schemas: schemasOf(builtIn) };
  const trials = [0, 1, 2, 3].map((seed) =>
    trial(documented, seed, { ...settings, options: { maxTurns: 24 } }),
  );
  expect(trials.flatMap(({ seed, finding }) => (finding ? `seed ${seed}: ${finding.message}` : []))).toEqual(
    [],
  );
  expect(trials.reduce((sum, { comparisons }) => sum + comparisons, 0)).toBeGreaterThan(100);
});
