import { expect, test } from "vitest";
import { given } from "../../given.ts";

test.each([
  ["Gold 1 + Han Solo", ["pilot:gold-1", "passenger:gold-1"], ["passenger:gold-1"]],
  ["Gold 1 + Han Solo + Leia Organa", [], []],
  ["Gold 5 + Han Solo", ["pilot:gold-5", "passenger:gold-5"], ["passenger:gold-5"]],
  ["Gold 5 + Han Solo + Leia Organa", [], ["passenger:gold-5"]],
  ["Red 1", ["pilot:red-1"], []],
  ["Red 1 + Han Solo", [], []],
])("%s has seats %j for a pilot and %j for an astromech", (ship, ...seats) => {
  const game = given(`Tatooine = ${ship} \n light hand = Biggs Darklighter, R2-X2`);
  expect(
    ["Biggs Darklighter", "R2-X2"].map((title) => game.placesOf(`deploy:${game.card(title).slug}`)),
  ).toEqual(seats);
});

test("a pilot of Gold 5 flies with Dutch's squadron, and one of a plain Y-wing does not", () => {
  const forfeit = (ship) =>
    given(`Tatooine = Gold 1 + Dutch, ${ship} + Rebel Pilot`).value("rebel-pilot", "forfeit");
  expect(forfeit("Gold 5") - forfeit("Y-wing")).toBe(1);
});
