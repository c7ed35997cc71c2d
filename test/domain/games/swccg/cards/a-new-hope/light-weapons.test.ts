import { describe, expect, test } from "vitest";
import { DARK, LIGHT } from "../../given.ts";
import { finish, fires, lost, prices, SEA } from "../playing.ts";

describe("a Bowcaster", () => {
  test("costs 7 less its warrior's power, and at least 1", () => {
    expect(prices("light", "Bowcaster", `${SEA} = Chewbacca + Sai'torr Kal Fas, Han Solo, Leia`)).toEqual({
      "on:chewbacca": 1,
      "on:han-solo": 4,
    });
  });

  test("fires for as much, at +1 against a character and +2 against a creature", () => {
    const game = finish(fires("light", "Bowcaster", "3", `${SEA} = Han Solo + Bowcaster, Tarkin`));
    expect([game.last("ShotResolved").total, game.size(LIGHT, "force")]).toEqual([4, 5]);
    const hunt = fires(
      "light",
      "Bowcaster",
      "3",
      "Death Star: Trash Compactor = Dianoga, Chewbacca + Bowcaster",
    );
    expect(finish(hunt).last("ShotResolved").total).toBe(5);
  });
});

describe("a Jawa Ion Gun", () => {
  const shot = (draw, target) =>
    finish(
      fires("light", "Jawa Ion Gun", draw, `${SEA} = Jawa + Jawa Ion Gun, Tarkin, Motti, EG-6`),
      `at:${target}`,
    );

  test("costs a Jawa 1 and a warrior 3", () => {
    expect(prices("light", "Jawa Ion Gun", `${SEA} = Jawa, Het Nkik, Han Solo, Leia`)).toEqual({
      "on:jawa": 1,
      "on:het-nkik": 1,
      "on:han-solo": 3,
    });
  });

  test("steals a droid if destiny + 1 beats its forfeit", () => {
    const droid = "eg-6-eegee-six";
    expect(["3", "2"].map((draw) => shot(draw, droid).table.piece(droid).owner)).toEqual([LIGHT, DARK]);
  });

  test("excludes anyone else if destiny equals their defense", () => {
    expect(["1", "2", "3"].map((draw) => shot(draw, "tarkin").all("CardExcluded").length)).toEqual([0, 1, 0]);
  });
});

describe("an SW-4 Ion Cannon", () => {
  const ships =
    "Kessel = Y-wing + SW-4 Ion Cannon, Victory-Class Star Destroyer + Turbolaser Battery + TIE Fighter ++ Enhanced TIE Laser Cannon";

  test("deploys on a Y-wing for 1 Force", () => {
    expect(prices("light", "SW-4 Ion Cannon", "Kessel = Y-wing, Gold 1, X-wing")).toEqual({
      "on:y-wing": 1,
      "on:gold-1": 1,
    });
  });

  test.each([
    ["6", [0, 0], ["Turbolaser Battery"]],
    ["5", [5, 4], []],
  ])(
    "on a %s leaves armor and hyperspeed %j, and takes %j but no weapon in the cargo bay",
    (draw, values, weapons) => {
      const game = finish(fires("light", "SW-4 Ion Cannon", draw, ships));
      expect([
        game.values("victory-class-star-destroyer", "armor", "hyperspeed"),
        lost(game, "dark"),
      ]).toEqual([values, weapons]);
    },
  );
});
