import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";

const SEA = "Tatooine: Dune Sea";

describe("R2-D2", () => {
  test("adds 2 to a starfighter", () => {
    expect(given("Tatooine = Y-wing + R2-D2").values("y-wing", "power", "maneuver", "hyperspeed")).toEqual([
      4, 5, 6,
    ]);
  });

  test.each([2, 5])("is drawn as a %i if his player chooses", (value) => {
    const game = given(
      "Tatooine: Cantina = Luke Skywalker, Stormtrooper \n light reserve = R2-D2 \n turn = light battle",
    );
    expect(
      game.when("battle:tatooine-cantina", "draw-destiny", `destiny:${value}`).last("BattleDestinyTotalled")
        .total,
    ).toBe(value);
  });

  test("at a Scomp link, answers each of the opponent's draws once", () => {
    const drawn = (value, site = "Tatooine: Docking Bay 94") =>
      given(
        `${site} = R2-D2 \n Tatooine: Cantina = Djas Puhr, Rebel Trooper \n dark reserve = ${value} \n turn = dark battle`,
      ).when("battle:tatooine-cantina", "draw-destiny");
    expect(drawn(3).when("use:r2-d2-artoo-detoo:a")).toMatchObject({ asked: "light damage" });
    expect(drawn(3).when("use:r2-d2-artoo-detoo:a").size(LIGHT, "force")).toBe(11);
    expect(drawn(4).when("use:r2-d2-artoo-detoo:b").size(LIGHT, "hand")).toBe(1);
    expect(drawn(4, "Tatooine: Dune Sea").asked).toBe("light damage");
  });
});

describe("the M-HYD 'Binary' Droid", () => {
  const ref = "m-hyd-binary-droid";
  const farm = (turn) =>
    given(
      `Tatooine: Cantina = Leia Organa \n Tatooine: Mos Eisley = Stormtrooper \n ${SEA} = M-HYD 'Binary' Droid, Han Solo, R2-X2 \n turn = ${turn}`,
    );

  test("adds 2 to the forfeit of everyone but droids at its site and the next", () => {
    const game = farm("light deploy");
    expect(
      ["han-solo", "stormtrooper", "leia-organa", "r2-x2-artoo-extoo"].map((one) =>
        game.value(one, "forfeit"),
      ),
    ).toEqual([8, 4, 6, 3]);
  });

  test.each([
    ["light", LIGHT],
    ["dark", DARK],
  ])("is switched off and on by %s, for 1 Force each", (side, seat) => {
    const game = farm(`${side} deploy`).when(`use:${ref}:a`);
    expect([game.value("han-solo", "forfeit"), game.power(LIGHT, "tatooine-dune-sea")]).toEqual([6, 4]);
    expect([game.when(`use:${ref}:b`).value("han-solo", "forfeit"), game.size(seat, "force")]).toEqual([
      8, 8,
    ]);
  });
});

test("RA-7 takes and gives weapons for free, holds four, and fires none", () => {
  const ref = "ra-7-aray-seven";
  const game = given(`${SEA} = RA-7, Han Solo${" + Blaster".repeat(5)}, Stormtrooper`);
  for (const copy of ["", ":2", ":3", ":4"]) game.when(`transfer:blaster${copy}`, `on:${ref}`);
  expect([
    game.size(LIGHT, "force"),
    game.placesOf("transfer:blaster:5"),
    game.costsOf("transfer:blaster"),
  ]).toEqual([10, [], { "on:han-solo": 0 }]);
  expect(game.when("end-deploy", "battle:tatooine-dune-sea").ids).toEqual(["fire:blaster:5", "pass"]);
});

test("R2-D2 makes nothing of a draw between his two ranges", () => {
  const game = given(
    `Tatooine: Docking Bay 94 = R2-D2 \n Tatooine: Cantina = Djas Puhr, Rebel Trooper \n dark reserve = light Brainiac \n turn = dark battle`,
  );
  expect(game.when("battle:tatooine-cantina", "draw-destiny").asked).toBe("light damage");
});

test("R2-D2 does not reach a site's Scomp link from inside a vehicle", () => {
  const game = given(
    "Death Star: War Room = Lift Tube + R2-D2 \n Tatooine: Cantina = Djas Puhr, Rebel Trooper \n dark reserve = 3 \n turn = dark battle",
  );
  expect(game.when("battle:tatooine-cantina", "draw-destiny").asked).toBe("light damage");
});
