import { describe, expect, test } from "vitest";
import { DARK, LIGHT } from "../../given.ts";
import { holding, owed } from "../holding.ts";

test.each([
  [1, "kessel"],
  [3, "tatooine"],
  [2, undefined],
])("Gravity Shadow with a draw of %i leaves a ship whose best pilot has ability 2 at %s", (draw, where) => {
  const game = holding(
    "Gravity Shadow",
    `Tatooine = Y-wing + Rebel Pilot \n Kessel \n dark reserve = ${draw} \n turn = light move`,
  );
  expect([game.when("move:y-wing", "to:kessel").play().where("y-wing"), game.size(LIGHT, "force")]).toEqual([
    where,
    9,
  ]);
});

test("Gravity Shadow does not answer a landing", () => {
  const game = holding("Gravity Shadow", "Tatooine = Y-wing \n Tatooine: Dune Sea \n turn = light move");
  expect(game.when("move:y-wing", "to:tatooine-dune-sea").offers()).toBe(false);
});

describe("Vader's Obsession", () => {
  const arrive = (more, who = "Darth Vader", hero = "Luke Skywalker") => {
    const game = holding(
      "Vader's Obsession",
      `Tatooine: Cantina = ${who} \n Tatooine: Dune Sea = ${hero} \n light lost = 1, 1, 1, 1 \n dark lost = 1, 1, 1, 1 \n ${more} \n turn = dark move`,
    );
    return game.when(`move:${game.card(who).slug}`, "to:tatooine-dune-sea");
  };

  test.each([
    ["1, 1", LIGHT, 3, "luke-skywalker"],
    ["3, 4", DARK, 2, "darth-vader"],
  ])(
    "with Luke drawing %s, the loser loses the difference and the character, and the winner retrieves it",
    (draws, loser, gap, ref) => {
      const game = arrive(`light reserve = ${draws}`).play().when("lose:reserve:all");
      expect([
        owed(game),
        game.all("CardRetrieved").map(({ seat }) => seat),
        game.all("CardLeft").map((left) => left.ref),
      ]).toEqual([[[loser, gap]], Array(gap).fill(1 - loser), [ref]]);
    },
  );

  test("does nothing on a tie", () => {
    const game = arrive("light reserve = 2, 3").play();
    expect([owed(game), game.all("CardLeft"), game.all("DestinyDrawn").length]).toEqual([[], [], 4]);
  });

  test("needs Vader to come from next door to a Luke who is free", () => {
    expect([
      arrive("", "Myo").offers(),
      arrive("", "Darth Vader", "Han Solo").offers(),
      arrive("", "Darth Vader", "Myo + captive Luke Skywalker").offers(),
    ]).toEqual([false, false, false]);
    const game = holding(
      "Vader's Obsession",
      "Tatooine = Devastator + Darth Vader \n Tatooine: Dune Sea = Luke Skywalker \n turn = dark move",
    );
    expect(game.when("move:darth-vader", "to:tatooine-dune-sea").offers()).toBe(false);
  });

  test("is cancelled by Run Luke, Run!", () => {
    const game = arrive("light hand = Run Luke Run").play().when("play:run-luke-run:b");
    expect([game.last("Cancelled").what, game.all("DestinyDrawn")]).toEqual(["interrupt", []]);
  });
});
