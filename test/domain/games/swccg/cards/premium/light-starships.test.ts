import { expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";

test.each([
  ["Gold Leader In Gold 1", 4],
  ["Red Leader In Red 1", 5],
])("%s has power %i and always draws battle destiny", (title, power) => {
  const game = given(`Tatooine = ${title}, TIE Fighter \n turn = light battle`).when("battle:tatooine");
  expect([game.power(LIGHT, "tatooine"), game.asked]).toEqual([power, "light battle-destiny"]);
});

test("Red Leader can deploy once Red Leader In Red 1 has been stolen", () => {
  const game = given("Tatooine = Red Leader In Red 1 \n Tatooine: Dune Sea \n light hand = Red Leader, Han");
  expect(game.ids).not.toContain("deploy:red-leader");
  game.apply([{ type: "CardStolen", seat: DARK, ref: "red-leader-in-red-1", to: { at: "tatooine" } }]);
  expect(game.ids).toContain("deploy:red-leader");
});

test("Gold Leader In Gold 1 loses what Dutch gave it once he is gone", () => {
  const game = given(
    "Tatooine = Gold Leader In Gold 1 + Garouf Lafoe, TIE Fighter \n dark hand = Come With Me \n dark reserve = 5 \n turn = dark deploy",
  );
  game.when("deploy:come-with-me", "on:gold-leader-in-gold-1");
  expect([game.value("gold-leader-in-gold-1", "power"), game.when("battle:tatooine").asked]).toEqual([
    3,
    "dark damage",
  ]);
});

test("Dutch can deploy only once he has left Gold Leader In Gold 1", () => {
  const game = given(
    "Tatooine = Gold Leader In Gold 1 \n light hand = Eject! Eject!, Dutch \n light reserve = 5",
  );
  expect(game.ids).not.toContain("deploy:dutch");
  expect(game.when("deploy:eject-eject", "on:gold-leader-in-gold-1").ids).toContain("deploy:dutch");
});
