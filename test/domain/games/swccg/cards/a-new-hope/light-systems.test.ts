import { expect, test } from "vitest";
import { given } from "../../given.ts";
import { battleIn } from "../measures.ts";

test.each([
  ["X-wing", 4],
  ["TIE Fighter", 1],
])("with %s at Clak'dor VII, a Bith is destiny %i", (ship, value) => {
  const game = given(
    `Clak'dor VII = ${ship} \n Tatooine: Cantina = Luke Skywalker, Jabba \n light reserve = Figrin D'an \n turn = light battle`,
  );
  expect(game.when("battle:tatooine-cantina", "draw-destiny").last("DestinyDrawn").value).toBe(value);
});

test.each([
  ["Kashyyyk = Corellian Corvette", "light", "Han Solo", 2],
  ["Kashyyyk = Corellian Corvette", "light", "Chewbacca", 2],
  ["Kashyyyk = Corellian Corvette", "light", "Rebel Trooper", 0],
  ["Ralltiir", "dark", "Devastator", 2],
  ["Ralltiir", "dark", "TIE Scout", 0],
  ["Ralltiir", "light", "Corellian Corvette", 0],
])("at %s, %s deploys %s for %i less", (location, side, title, saving) => {
  const game = given(`${location} \n ${side} hand = ${title} \n turn = ${side} deploy`);
  const { slug, deploy } = game.card(title);
  expect(Object.values(game.costsOf(`deploy:${slug}`))[0]).toBe(deploy - saving);
});

test("Dark needs ability 6 to draw battle destiny at Light's Kashyyyk", () => {
  const draws = (count) =>
    given(`Kashyyyk = ${"TIE Fighter, ".repeat(count)}X-wing \n turn = dark battle`).when("battle:kashyyyk")
      .asked === "dark battle-destiny";
  expect([draws(5), draws(6)]).toEqual([false, true]);
});

test("Light's starships react by moving to Ralltiir", () => {
  const game = given("Ralltiir = TIE Fighter \n Yavin 4 = X-wing \n turn = dark control");
  expect(game.when("drain:ralltiir", "react:move:x-wing").where("x-wing")).toBe("ralltiir");
});

test("the Falcon and corvettes deploy to Corellia as a react", () => {
  const game = given(
    "Corellia = TIE Fighter \n light hand = Millennium Falcon, Han Solo, Corellian Corvette, Tantive IV, X-wing \n turn = dark control",
  );
  expect(game.when("drain:corellia").ids).toEqual([
    "react:corellian-corvette",
    "react:millennium-falcon",
    "react:tantive-iv",
    "pass",
  ]);
});

test("Dark's starships jump 1 further from Corellia, but not to it", () => {
  const jumps = (there, here) =>
    given(`Corellia = ${there} \n Dantooine = ${here} \n turn = dark move`).placesOf("move:devastator");
  expect([jumps("Devastator", ""), jumps("", "Devastator")]).toEqual([["to:dantooine"], []]);
});

test("while Dark controls Clak'dor VII, Ghhhk battles at +2", () => {
  const power = (ship) =>
    battleIn(`Clak'dor VII = ${ship} \n Imperial Holotable = Ghhhk, Grimtaash`, "dark").value(
      "ghhhk",
      "power",
    );
  expect(power("TIE Fighter") - power("")).toBe(2);
});
