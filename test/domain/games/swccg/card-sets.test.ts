import { readFileSync } from "node:fs";
import { chunk, escapeRegExp, partition, range, uniq } from "es-toolkit";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { checkReplay, checkSecrecy, checkTable } from "../../../../bench/swccg/invariants.ts";
import { botOf, chooseEagerly, randomDeck } from "../../../../bench/swccg/players.ts";
import { checkDecision } from "../../../../domain/engine/kit/checks.ts";
import { chooseDefault, playout } from "../../../../domain/engine/kit/playout.ts";
import { seededRandom } from "../../../../domain/engine/random.ts";
import { readCardSet } from "../../../../domain/games/swccg/cards/reading/card-set.ts";
import { partsOf } from "../../../../domain/games/swccg/cards/reading/mentions.ts";
import { cardSchema } from "../../../../domain/games/swccg/cards/reading/card-schema.ts";
import {
  CARD_STATS,
  FLAGS,
  SIDE_RULES,
  SIDE_STATS,
  TIMINGS,
} from "../../../../domain/games/swccg/cards/effects.ts";
import { STATES } from "../../../../domain/games/swccg/cards/selection.ts";
import { firstLibrary, library, swccg } from "../../../../domain/games/swccg/game.ts";
import { DARK, LIGHT, given } from "./given.ts";
import { randomSet } from "./random-cards.ts";

const FUZZED_SETS = Number(process.env.SWCCG_FUZZED_SETS ?? 9);
const fixture = JSON.parse(readFileSync(new URL("fixtures/card-set.json", import.meta.url), "utf8"));
const [zoe] = fixture.cards;
const problemsOf = (...cards) => swccg.withCardSet({ name: "Set", cards }).problem;

const SCHEMA_PARTS = partsOf(z.toJSONSchema(cardSchema(), { io: "input", reused: "ref" }));
/** Every field name and fixed word that the schema accepts. */
const VOCABULARY = uniq(
  SCHEMA_PARTS.flatMap((part) => [
    ...[part.enum, part.const].flat().filter((word) => typeof word === "string"),
    ...Object.keys(part.properties ?? {}),
  ]),
);
/** The manual's example shows the first two, and fans cannot use the last. */
const UNWRITTEN = ["kind", "op", "rearrange-sites"];

describe("the format", () => {
  test("our own cards are a valid set, and read back unchanged", () => {
    const [special, definitions] = partition(library.definitions, (card) =>
      JSON.stringify(card).includes('"op":"procedure"'),
    );
    expect(special.length).toBeLessThanOrEqual(5);
    for (const card of special)
      expect(problemsOf(card)).toContain('only a built-in card can use "procedure"');
    for (const [index, cards] of chunk(definitions, 60).entries()) {
      const read = readCardSet({ name: "Ours", cards }, definitions.slice(0, index * 60));
      expect(read.problem).toBeUndefined();
      expect(read.value.cards).toEqual(cards);
    }
    expect(firstLibrary.definitions).toHaveLength(106);
  });

  test("a fan's card takes the place of a later built-in card of its title", () => {
    const game = swccg.withCardSet({ name: "Set", cards: [{ ...zoe, title: "BoShek" }] }).value;
    expect(game.cards().filter(({ title }) => title === "BoShek")).toMatchObject([
      { id: zoe.id, fanMade: true },
    ]);
  });

  test("a fan's card gets its rules text from its data", () => {
    const cards = swccg.withCardSet(fixture).value.cards();
    expect(cards.find(({ id }) => id === zoe.id).text).toEqual([
      "The ship that this card pilots has power +2 and maneuver +1.",
    ]);
  });

  test("a set's cards go into decks, and leave the plain game as it was", () => {
    const deck = (game) => game.decks.read("Tatooine\n59 zoe starling", game.options.parse({}), []);
    expect(deck(swccg.withCardSet(fixture).value).value.cards).toContain("racers_1");
    expect(deck(swccg).ok).toBe(false);
  });

  test("a keyword or title that is also the name of a rule brings no rule", () => {
    const site = { id: "ditch", side: "light", type: "location", subtype: "site", planet: "Tatooine" };
    const ditch = { ...site, title: "Trench", icons: ["exterior"], forceIcons: { light: 1, dark: 1 } };
    const deploysThere = (fields) =>
      given("Trench \n light hand = Zoe Starling \n light force = 3", {
        cards: [zoe, { ...ditch, ...fields }],
      }).ids.includes("deploy:zoe-starling");
    expect(deploysThere({ keywords: ["trench", "holosite"] })).toBe(true);
    expect(deploysThere({ rules: ["trench"] })).toBe(false);
  });

  test("case, spacing, numbers in quotes and decomposed accents change nothing", () => {
    const typed = { ...zoe, title: " Zoe\u0308\u00A0Starling", side: "Light ", power: "2", icons: ["Pilot"] };
    expect(swccg.withCardSet({ ...fixture, cards: [typed] }).value.cards()).toEqual(
      swccg.withCardSet(fixture).value.cards(),
    );
  });
});

describe("the manual", () => {
  const manual = readFileSync(new URL("../../../../docs/swccg-card-sets.md", import.meta.url), "utf8");

  test("has an example that loads, reads as it says, and plays", () => {
    const set = JSON.parse(/```json\n(.*?)```/s.exec(manual)[1]);
    const { text } = swccg
      .withCardSet(set)
      .value.cards()
      .find(({ title }) => title === "Rockslide");
    expect(manual).toContain(`> ${text.join(" ")}\n`);
    const game = given(
      `Tatooine: Cantina = Zoe Starling, Stormtrooper \n light hand = Rockslide \n light reserve = 2 \n light lost = Blaster, X-wing`,
      { cards: set.cards },
    );
    game.when("play:rockslide");
    expect([game.pile(DARK, "lost"), game.pile(LIGHT, "lost")]).toEqual([
      ["Stormtrooper"],
      ["Rockslide", "X-wing"],
    ]);
  });

  test("names every field and word of the format", () => {
    const code = manual.match(/`[^`\n]+`/g).join(" ");
    const isNamed = (word) => new RegExp(`(?<![\\w-])${escapeRegExp(word)}(?![\\w-])`).test(code);
    expect(VOCABULARY.length).toBeGreaterThan(400);
    expect(VOCABULARY.filter((word) => !isNamed(word) && !UNWRITTEN.includes(word))).toEqual([]);
  });
});

describe("refusals", () => {
  test("every problem comes at once, each with its card and field", () => {
    const effects = [
      {
        kind: "modify",
        of: { colour: "red" },
        by: { power: 99 },
        while: [{ some: { cards: { is: "me" } } }],
      },
    ];
    expect(
      problemsOf({ ...zoe, power: -1, effects }, { ...zoe, id: "1_11", title: "han  solo" }).split("\n"),
    ).toEqual([
      "This card set cannot be used:",
      expect.stringMatching(
        /^- Card 1, "Zoë Starling": effects\[0\].while\[0\].some.cards.is must be "self", "other", /,
      ),
      '- Card 1, "Zoë Starling": effects[0].of: Unknown field "colour".',
      expect.stringMatching(/effects\[0\].by.power must be at most 20/),
      expect.stringMatching(/: power must be at least 0/),
      '- Card 2, "han  solo": the id is already that of Han Solo.',
    ]);
  });

  const nested = (depth) =>
    depth === 0
      ? { op: "guess-card" }
      : { op: "if", while: [{ during: "battle" }], then: [nested(depth - 1)] };
  const action = (fields) => ({ effects: [{ kind: "action", when: ["any-time"], ...fields }] });
  const standing = (fields) => ({ effects: [{ ...zoe.effects[0], ...fields }] });
  test.each([
    [{ title: "Han Solo" }, "its side already has a card of this title"],
    [{ title: "HAN-SOLO" }, "too like Han Solo"],
    [{ title: "Black 2" }, "its type differs"],
    [{ title: "A\u001B[2JB" }, "control characters"],
    [{ title: "Left\u202Eright" }, "control characters"],
    [{ title: "{seat:1}" }, "control characters"],
    [{ title: "x".repeat(61) }, "title must have at most 60 characters"],
    [{ keywords: ["site"] }, "names a kind of card"],
    [{ subtype: "droid" }, "a droid has ability 0"],
    [{ effects: Array(9).fill(zoe.effects[0]) }, "effects must have at most 8 entries"],
    [action({ do: [{ op: "bar" }] }), '"bar" needs a target'],
    [action({ do: [{ op: "redraw" }] }), '"redraw" works only at own-destiny'],
    [action({ do: [{ op: "lose-force", who: "own", amount: "x" }] }), 'nothing is named "x"'],
    [action({ mandatory: true, do: [{ op: "guess-card" }] }), "nothing can be mandatory at any-time"],
    [action({ do: [nested(4)] }), "do[0].then[0].then[0].then[0].op"],
    [action({ do: Array(8).fill(nested(3)) }), "at most 24 operations in all"],
    [
      { effects: [{ ...zoe.effects[0], per: { size: "hand", whose: "own" } }] },
      "only an action can read a pile",
    ],
    [standing({ of: { state: ["mobile"] } }), 'only an action can read the state "mobile"'],
    [standing({ of: { state: ["arriving"] } }), 'only an action can read the state "arriving"'],
    [standing({ while: [{ during: "own-turn" }] }), 'in a standing effect, "during" is one of'],
    [standing({ per: { stat: "power", of: {} } }), "a standing effect reads no value but total ability"],
    [
      { effects: [{ kind: "reset", of: {}, stats: ["power"], to: { stat: "forfeit", of: {} } }] },
      "a standing effect reads no value but total ability",
    ],
    [standing({ while: [{ fact: "it is late" }] }), 'nothing is named "it is late"'],
    [action({ do: [{ op: "bar", of: { from: "spy", is: "beside" } }] }), 'nothing is named "spy"'],
    [
      action({
        do: [
          { op: "let", as: "x", value: 1 },
          { op: "bar", of: { named: "x" } },
        ],
      }),
      '"x" names a number, where cards are needed',
    ],
    [action({ do: [{ op: "let", as: "target", value: 1 }] }), '"target" has a meaning already'],
    [action({ do: [{ op: "procedure", name: "attack-run" }] }), 'only a built-in card can use "procedure"'],
    [action({ do: [{ op: "instead" }] }), '"instead" works only at card-leaving'],
    [action({ do: [{ op: "peek", amount: 1 }] }), '"peek" without "whose" works only at interrupt-resolved'],
    [action({ do: [{ op: "guess-card" }, { op: "deploy-this" }] }), '"deploy-this" comes first'],
    [action({ do: [{ op: "attach", of: { is: "self" }, to: {}, way: 1 }] }), '"way" counts from 0'],
    [action({ when: ["lost"], cost: 1, do: [{ op: "guess-card" }] }), 'at "lost" has no target, cost'],
    [action({ when: ["always"], times: 9, do: [{ op: "guess-card" }] }), 'with "times" is not mandatory'],
    [{ rules: ["trench"] }, 'the rule "trench" is only for these cards: site'],
    [JSON.parse('{"__proto__": {"power": 1}}'), 'Unknown field "__proto__"'],
  ])("%j", (change, problem) => {
    expect(problemsOf({ ...zoe, ...change })).toContain(problem);
  });

  test("counts, length and nesting are bounded", () => {
    expect(problemsOf(...Array(101).fill(zoe))).toContain("cards must have at most 100 entries");
    expect(problemsOf({ ...zoe, title: "x".repeat(110_000) })).toContain("longer than 100 KB");
    expect(problemsOf(JSON.parse("[".repeat(5000) + "]".repeat(5000)))).toContain("nested more than 24 deep");
    for (const json of [null, 3, "text", [], {}, { name: "Set", cards: [null] }])
      expect(swccg.withCardSet(json).ok).toBe(false);
  });
});

describe("no valid set crashes or hangs the game", () => {
  test("a card that keeps coming back stops at the limit on plays", () => {
    const yoYo = {
      ...zoe,
      uniqueness: undefined,
      deploy: 0,
      effects: [
        { kind: "action", when: ["deployed"], target: { is: "self" }, do: [{ op: "return-to-hand" }] },
      ],
    };
    const game = given("Tatooine: Cantina \n light hand = Zoe Starling", { cards: [yoYo] });
    while (game.asked === "light deploy") game.when("deploy:zoe-starling", "to:tatooine-cantina");
    expect(game.all("CardDeployed")).toHaveLength(120);
  });

  test("a tractor beam cannot capture the ship that it is on", () => {
    const beam = {
      id: "beam",
      title: "Odd Beam",
      side: "light",
      type: "device",
      subtype: "starship",
      destiny: 1,
      deploy: 0,
    };
    const effects = [{ kind: "action", when: ["deployed"], do: [{ op: "capture", of: { is: "host" } }] }];
    const game = given("Tatooine = TIE Fighter \n light hand = Odd Beam", {
      cards: [{ ...beam, keywords: ["tractor beam"], attach: [{ to: { side: "opponent" } }], effects }],
    });
    game.when("deploy:odd-beam", "on:tie-fighter");
    expect(game.table.piece("odd-beam").holder).toBe("tie-fighter");
    expect(game.table.piece("tie-fighter").holder).toBeUndefined();
  });

  test("cards that set each other off leave the move and the state small", () => {
    const lasting = { op: "lasting", until: "turn", effect: zoe.effects[0] };
    const boost = { op: "boost", stat: "power", by: 1, of: { named: "card" } };
    const everyCard = { op: "each", as: "card", of: {}, do: [...Array(7).fill(lasting), boost] };
    const effects = [{ kind: "action", when: ["always"], limit: "each-time", do: [everyCard] }];
    const game = given(
      `Tatooine: Cantina = ${Array(9).fill("Rebel Trooper").join(", ")} \n light hand = Zoe Starling`,
      {
        cards: [{ ...zoe, deploy: 0, effects }],
      },
    );
    game.when("deploy:zoe-starling", "to:tatooine-cantina");
    expect(game.all("EffectBegan")).toHaveLength(40);
    expect(game.all("CardBoosted").length).toBeLessThan(300);
  });

  test("the random sets use every operation, moment, flag, state and stat", () => {
    const sets = JSON.stringify(range(60).map((seed) => randomSet(seededRandom(`set ${seed}`))));
    const operations = SCHEMA_PARTS.flatMap(({ properties }) =>
      properties?.op ? (properties.op.enum ?? properties.op.const) : [],
    );
    const words = uniq([
      ...operations,
      ...TIMINGS,
      ...FLAGS,
      ...STATES,
      ...CARD_STATS,
      ...SIDE_STATS,
      ...SIDE_RULES,
    ]);
    expect(words.filter((word) => !sets.includes(`"${word}"`))).toEqual(["procedure"]);
  });

  test.each(range(FUZZED_SETS))("random set %i", (seed) => {
    const random = seededRandom(`set ${seed}`);
    const game = swccg.withCardSet(randomSet(random)).value;
    const pool = game.cards();
    expect(pool.flatMap(({ text }) => text).join()).not.toMatch(/undefined|NaN|\[object/);
    const decks = ["light", "dark"].map((side) =>
      randomDeck(pool, side, random, ({ id }) => id.startsWith("odd")),
    );
    function onStep(move) {
      checkTable(move);
      for (const decision of game.decisions(move.after)) checkDecision(decision, 2);
      if (random.below(4) > 0) return;
      checkSecrecy(game, move, pool, random);
      const told = move.events
        .flatMap((event) => game.reveal(event, 0) ?? [])
        .map((event) => game.describeEvent(event, 0));
      expect(told.join() + game.describeView(game.view(move.after, 0), 0)).not.toMatch(/undefined|NaN/);
      expect(JSON.stringify([move.after, move.events]).length).toBeLessThan(30_000);
    }
    const timedOut = (decision, state) =>
      state.turn > 12 ? chooseDefault(decision) : chooseEagerly(decision, state, random);
    const choose = [chooseEagerly, timedOut, botOf(game)][seed % 3];
    checkReplay(
      game,
      playout(game, { seed, seats: 2, options: { maxTurns: 20 }, decks, choose, onStep, maxMoves: 10_000 }),
    );
  });
});
