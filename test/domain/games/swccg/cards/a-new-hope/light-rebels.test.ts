import { expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { valueIn } from "../measures.ts";

const SEA = "Tatooine: Dune Sea";

test("Tiree handles Gold 2 better, which has a second seat", () => {
  const game = given("Tatooine = Gold 2 + Tiree \n light hand = Leia Organa");
  expect([game.values("gold-2", "power", "maneuver"), game.placesOf("deploy:leia-organa")]).toEqual([
    [4, 5],
    ["passenger:gold-2"],
  ]);
});

test("Wedge Antilles searches for 1 Force, and only once in vain", () => {
  const game = given("Tatooine: Cantina = Wedge Antilles").when("use:wedge-antilles", "nothing-found");
  expect([game.size(LIGHT, "force"), game.ids.includes("use:wedge-antilles")]).toEqual([9, false]);
});

test("Commander Evram Lajaie on Yavin 4 lets starships react to its system", () => {
  const reacts = (site) =>
    given(
      `Yavin 4 = TIE Fighter \n Tatooine = X-wing \n ${site} = Commander Evram Lajaie \n turn = dark control`,
    )
      .when("drain:yavin-4")
      .ids.includes("react:move:x-wing");
  expect([reacts("Yavin 4: Jungle"), reacts(SEA)]).toEqual([true, false]);
});

test("Commander Vanden Willard in a war room that Light controls adds 1 to each starship overhead", () => {
  const power = (site, others = "") =>
    valueIn(`Yavin 4 = X-wing \n ${site} = Commander Vanden Willard${others}`, "X-wing", "power");
  expect([
    power("Yavin 4: Massassi War Room"),
    power("Yavin 4: Massassi War Room", ", Jabba"),
    power("Yavin 4: Jungle"),
  ]).toEqual([4, 3, 3]);
});

test("Commander Vanden Willard cancels Astromech Shortage for 1 Force", () => {
  const game = given(`${SEA} = Commander Vanden Willard \n dark side = Astromech Shortage`).when(
    "use:commander-vanden-willard",
  );
  expect([game.pile(DARK, "lost"), game.size(LIGHT, "force")]).toEqual([["Astromech Shortage"], 9]);
});

test("Wedge Antilles is an ace in Red 2, and fetches Corellian Slip", () => {
  const game = given(
    "Tatooine = Red 2 + Wedge Antilles, TIE Fighter \n light reserve = Corellian Slip \n turn = light battle",
  );
  expect(game.values("red-2", "power", "maneuver")).toEqual([6, 6]);
  expect(game.when("use:wedge-antilles", "take:corellian-slip").pile(LIGHT, "hand")).toEqual([
    "Corellian Slip",
  ]);
  expect(game.when("battle:tatooine").until("light", "battle-destiny").state.turn).toBe(1);
});

test("Commander Evram Lajaie lets a landed starfighter take off as a react", () => {
  const game = given(
    "Yavin 4 = TIE Fighter \n Yavin 4: Jungle = Commander Evram Lajaie, X-wing \n turn = dark control",
  ).when("drain:yavin-4", "react:move:x-wing");
  expect([game.where("x-wing"), game.size(LIGHT, "force"), game.last("Cancelled").what]).toEqual([
    "yavin-4",
    9,
    "drain",
  ]);
});
