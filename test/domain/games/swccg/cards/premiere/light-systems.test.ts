import { expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";

test("Light's Alderaan takes 1 from Dark's battle destiny, and not from Light's", () => {
  const game = given(
    "Alderaan = TIE Fighter, TIE Fighter, TIE Fighter, TIE Fighter, Red 3 + Luke Skywalker \n dark reserve = 3 \n light reserve = 3 \n turn = dark battle",
  ).when("battle:alderaan", "draw-destiny", "draw-destiny");
  expect(game.all("BattleDestinyTotalled").map(({ seat, total }) => [seat, total])).toEqual([
    [DARK, 2],
    [LIGHT, 3],
  ]);
});
