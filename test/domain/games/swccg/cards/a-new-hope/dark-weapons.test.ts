import { describe, expect, test } from "vitest";
import { DARK } from "../../given.ts";
import { finish, fires, lost, position, prices, reaches, SEA, SEAT, take } from "../playing.ts";

describe("a Jawa Blaster", () => {
  const shot = (draw) =>
    finish(fires("dark", "Jawa Blaster", draw, `${SEA} = Han, Tarkin, dark Jawa + Jawa Blaster`));

  test("deploys free on a Jawa, and fires free at -1", () => {
    expect(prices("dark", "Jawa Blaster", `${SEA} = Dathcha, Stormtrooper`)).toEqual({ "on:dathcha": 0 });
    const game = shot("4");
    expect([game.last("ShotResolved"), game.size(DARK, "force")]).toMatchObject([{ total: 3, hit: true }, 9]);
  });

  test("explodes on a 0, and not on a 1", () => {
    expect([lost(shot("0"), "dark"), lost(shot("1"), "dark")]).toEqual([["Jawa", "Jawa Blaster"], []]);
  });

  test("explodes when there is no card to draw", () => {
    const game = position(
      `${SEA} = Han, Tarkin, dark Jawa + Jawa Blaster`,
      "dark reserve size = 0",
      "turn = dark battle",
    );
    expect(lost(finish(game, game.ids[0], "fire:jawa-blaster"), "dark")).toEqual(["Jawa", "Jawa Blaster"]);
  });
});

describe.each([
  ["light", "Luke's Hunting Rifle", ["Luke Skywalker", "Owen Lars", "Rebel Pilot", "C-3PO"], "Jabba"],
  [
    "dark",
    "URoRRuR'R'R's Hunting Rifle",
    ["URoRRuR'R'R", "Chief Bast", "Tusken Raider", "EG-6"],
    "Leia Organa",
  ],
])("%s's %s", (side, rifle, holders, prey) => {
  test("costs its two owners 1, and anyone else but a droid 3", () => {
    expect(Object.values(prices(side, rifle, `${SEA} = ${holders.join(", ")}`))).toEqual([1, 1, 3]);
  });

  test("fires for 1 Force, at -1 against a character and +2 against a creature", () => {
    const game = finish(fires(side, rifle, "4", `${SEA} = ${holders[2]} + ${rifle}, ${prey}`));
    expect([game.last("ShotResolved").total, game.size(SEAT[side], "force")]).toEqual([3, 8]);
    const hunt = fires(side, rifle, "4", `Death Star: Trash Compactor = Dianoga, ${holders[2]} + ${rifle}`);
    expect(finish(hunt).last("ShotResolved").total).toBe(6);
  });
});

describe("the Superlaser", () => {
  const moved = (game, to) => take(game, "move:death-star", to);

  test("deploys free on the Death Star, at parsec 0 only", () => {
    expect(prices("dark", "Superlaser", "Death Star", "Kessel = Devastator")).toEqual({ "on:death-star": 0 });
    const game = moved(position("Death Star", "dark hand = Superlaser", "turn = dark move"), "parsec:1");
    expect(reaches(game.until("dark", "activate"), "deploy:superlaser")).toBe(false);
  });

  test("fires two draws at a capital ship for 4 Force", () => {
    const game = finish(
      fires("dark", "Superlaser", "3, 2", "Death Star = Superlaser, TIE Fighter, X-wing, Tantive IV"),
    );
    expect([game.last("ShotResolved"), game.size(DARK, "force")]).toMatchObject([
      { target: "tantive-iv", total: 5, hit: true },
      5,
    ]);
  });

  test.each([
    ["orbit:corellia", true],
    ["parsec:1", false],
  ])("after the move %s, whether it fires into a battle at Corellia is %s", (to, can) => {
    const game = moved(
      position("Death Star = Superlaser", "Corellia = TIE Fighter, Tantive IV", "turn = dark move"),
      to,
    );
    expect(reaches(take(game.until("light", "activate"), "battle:corellia"), "fire:superlaser")).toBe(can);
  });
});

test("the Superlaser fires once into each of a turn's battles", () => {
  const game = position(
    "Death Star = Superlaser, TIE Fighter, Tantive IV",
    "Corellia = TIE Scout, Corellian Corvette",
    "dark force = 12",
    "turn = dark battle",
  );
  game.apply([{ type: "SystemMoved", seat: DARK, ref: "death-star", parsec: 1, orbits: "corellia" }]);
  take(game, "battle:corellia", "fire:superlaser", "battle:death-star", "fire:superlaser");
  expect(game.all("WeaponFired").map(({ target }) => target)).toEqual(["corellian-corvette", "tantive-iv"]);
});
