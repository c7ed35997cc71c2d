import { expect, test } from "vitest";
import { AT_SEA, position, SEA, take } from "../cards/playing.ts";
import { LIGHT } from "../given.ts";

const LOADED = "Leia + Luke's Backpack ++ Kabe";

test.each(["leia", "kabe"])("when %s is captured, so is the other, and the rider climbs out", (ref) => {
  const game = position(
    `${SEA} = ${LOADED}, Darth Vader, Stormtrooper`,
    "dark hand = We Have A Prisoner",
    "turn = dark battle",
  );
  take(
    game,
    `battle:${AT_SEA}`,
    `forfeit:${ref}`,
    "play:we-have-a-prisoner",
    "hold:darth-vader",
    "hold:stormtrooper",
  );
  expect(["leia", "kabe"].map((one) => game.where(one))).toEqual(
    ref === "leia" ? ["darth-vader", "stormtrooper"] : ["stormtrooper", "darth-vader"],
  );
});

test.each(["leia", "kabe"])(
  "when %s sits out a battle, so does the other, and the rider climbs out",
  (ref) => {
    const game = position(`${SEA} = ${LOADED}, Han, Tarkin`, "turn = dark battle");
    game.apply([{ type: "CardBarred", seat: LIGHT, ref }]).when(`battle:${AT_SEA}`);
    expect([game.last("BattleDecided").power, game.where("kabe")]).toEqual([[2, 2], AT_SEA]);
  },
);

test("one who is hit, and captured along with the other, is no longer hit", () => {
  const game = position(
    `${SEA} = ${LOADED}, Darth Vader, Stormtrooper`,
    "dark hand = We Have A Prisoner",
    "turn = dark battle",
  );
  game.apply([{ type: "CardHit", seat: LIGHT, ref: "kabe" }]);
  take(
    game,
    `battle:${AT_SEA}`,
    "forfeit:leia",
    "play:we-have-a-prisoner",
    "hold:darth-vader",
    "hold:stormtrooper",
  );
  expect(game.until("dark", "draw").where("kabe")).toBe("stormtrooper");
});
