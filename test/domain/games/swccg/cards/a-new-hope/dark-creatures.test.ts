import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";

const PIT = "Death Star: Trash Compactor";

describe("a Dianoga", () => {
  test("can attack before its owner's battles, and then does not attack again", () => {
    const game = given(
      `${PIT} = Dianoga, Rebel Trooper, Rebel Pilot, Stormtrooper \n dark reserve = 6 \n turn = dark battle`,
    );
    game.when("feed:dianoga", "prey:opponent");
    expect([game.size(LIGHT, "lost"), game.asked, game.ids.includes("feed:dianoga")]).toEqual([
      1,
      "dark battle",
      false,
    ]);
    expect(game.when("end-battle").all("AttackStarted")).toHaveLength(1);
  });

  test("is fought with what cards add to total power", () => {
    const game = given(`${PIT} = Dianoga, C-3PO, Rebel Trooper \n turn = light battle`);
    const power = game.power(LIGHT, "death-star-trash-compactor");
    expect([power, game.when("attack:dianoga").last("ContestDecided").total]).toEqual([4, 4]);
  });

  test("is fought with the ability of a driver too", () => {
    const game = given(
      "Tatooine: Dune Sea = Dark Waters, Dianoga, Sandcrawler + driver Luke Skywalker \n turn = light battle",
    );
    expect(
      game
        .when("attack:dianoga")
        .all("DestinyDrawn")
        .map(({ seat }) => seat),
    ).toEqual([DARK, LIGHT]);
  });

  test("can eat a captive who is under escort", () => {
    const game = given(
      `${PIT} = Dianoga, Stormtrooper + captive Rebel Trooper \n dark reserve = 6 \n turn = dark battle`,
    );
    expect(game.when("end-battle", "prey:opponent").pile(LIGHT, "lost")).toEqual(["Rebel Trooper"]);
  });

  test("is put off by a Gamorrean Guard who is inside a vehicle", () => {
    const game = given(
      `Tatooine: Dune Sea = Dark Waters, Dianoga, Jabba, dark Sandcrawler + Gamorrean Guard \n dark reserve = 6 \n turn = dark battle`,
    );
    expect(game.when("end-battle", "use:gamorrean-guard").pile(DARK, "lost")).toEqual(["Gamorrean Guard"]);
  });
});
