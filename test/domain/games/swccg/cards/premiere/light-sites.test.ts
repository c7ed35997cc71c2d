import { expect, test } from "vitest";
import { given } from "../../given.ts";
import { costsIn, drainIn } from "../measures.ts";

test("in the Jungle a lone Rebel battles at +2 and is immune to attrition", () => {
  const battle = (cards) =>
    given(`Yavin 4: Jungle = ${cards}, Admiral Motti, Jabba \n turn = dark battle`)
      .when("battle:yavin-4-jungle")
      .values("rebel-trooper", "power", "immunity");
  expect([battle("Rebel Trooper"), battle("Rebel Trooper, CZ-3")]).toEqual([
    [3, Infinity],
    [1, 0],
  ]);
});

test.each(["Yavin 4: Massassi Throne Room", "Death Star"])(
  "Light goes first if %s starts the game",
  (title) => {
    const game = given("");
    const sides = ["light", "dark"].map((side) => {
      const start = game.card(title).side === side ? game.card(title) : game.card("Tatooine: Cantina", side);
      return { side, cards: Array(20).fill(start.id) };
    });
    game.state = game.game.initial({ seats: 2, options: game.state.options, decks: sides });
    game.apply(game.game.start(game.state, game.random));
    expect(game.answer(game.decision.default).answer(game.decision.default).asked).toBe("light activate");
  },
);

test("control of the Detention Block Control Room drains 1 more, and frees the Death Star's prisoners", () => {
  expect(drainIn("Death Star: Detention Block Control Room = Han Solo", "light")).toBe(2);
  const game = given(
    "Death Star: Detention Block Corridor = Stormtrooper + captive Leia Organa \n Death Star: Detention Block Control Room = Jabba, Han Solo \n Death Star: Docking Bay 327 \n turn = dark move",
  );
  game.when("hold:death-star-detention-block-corridor");
  expect(game.table.piece("leia-organa").captive).toBe(true);
  game.when("move:jabba", "to:death-star-docking-bay-327", "rally");
  expect(game.table.piece("leia-organa").captive).toBeUndefined();
});

test("Light deploys to the Trash Compactor without presence, and drains 1 more there", () => {
  const pit = "Death Star: Trash Compactor";
  expect([
    costsIn(pit, "light", "Han Solo"),
    costsIn(pit, "dark", "Jabba"),
    drainIn(`${pit} = Han Solo`, "light"),
  ]).toEqual([{ "to:death-star-trash-compactor": 3 }, {}, 1]);
});

test("Light's Jawas deploy free to their Jawa Camp while a Sandcrawler is there", () => {
  const game = given("Tatooine: Jawa Camp = dark Sandcrawler \n light hand = Het Nkik").when(
    "deploy:het-nkik",
    "to:tatooine-jawa-camp",
  );
  expect(game.all("ForceUsed")).toEqual([]);
});
