import { expect, test } from "vitest";
import { given } from "../../given.ts";
import { battleIn, costsIn } from "../measures.ts";

test("Red 5 is at its best with Luke and R2-D2", () => {
  expect(
    given("Tatooine = Red 5 + Luke Skywalker + R2-D2").values(
      "red-5",
      "power",
      "maneuver",
      "hyperspeed",
      "immunity",
    ),
  ).toEqual([9, 9, 8, 4]);
  expect(given("Tatooine = Red 5 + Rebel Pilot").value("red-5", "immunity")).toBe(0);
});

test("Red 6 seats one pilot, and the Tantive IV needs no icon", () => {
  const game = given("Death Star \n Tatooine = Red 6 \n light hand = Tantive IV, Rebel Pilot");
  expect([game.placesOf("deploy:rebel-pilot"), game.placesOf("deploy:tantive-iv")]).toEqual([
    ["pilot:red-6"],
    ["to:death-star", "to:tatooine"],
  ]);
});

test("Red 2 seats a pilot and an astromech, and Wedge makes it immune to attrition below 3", () => {
  const immunity = (pilot) => given(`Tatooine = Red 2 + ${pilot}`).value("red-2", "immunity");
  expect([immunity("Wedge Antilles"), immunity("Biggs Darklighter")]).toEqual([3, 0]);
  const game = given("Tatooine = Red 2 + Wedge Antilles \n light hand = Han Solo, R2-X2");
  expect([game.placesOf("deploy:han-solo"), game.placesOf(`deploy:${game.card("R2-X2").slug}`)]).toEqual([
    [],
    ["passenger:red-2"],
  ]);
});

test("Red 6 adds 2 to I've Got A Problem Here", () => {
  const survives = (ship) => {
    const game = battleIn(
      `Tatooine = ${ship} + Rebel Pilot, TIE Fighter, TIE Fighter, TIE Fighter \n dark hand = I've Got A Problem Here \n dark reserve = 3, 3, 3`,
      "light",
    );
    while (!game.ids.includes("play:ive-got-a-problem-here")) game.when(game.decision.default);
    return game.when("play:ive-got-a-problem-here").where(game.card(ship).slug) !== undefined;
  };
  expect([survives("Red 6"), survives("Red 1")]).toEqual([false, true]);
});

test("a squadron forms for free despite Astromech Shortage", () => {
  const position = "Tatooine = Y-wing, Y-wing, Y-wing \n dark side = Astromech Shortage";
  expect(
    ["Y-wing", "Y-wing Assault Squadron"].map((ship) => costsIn(position, "light", ship)["to:tatooine"]),
  ).toEqual([2, 0]);
});
