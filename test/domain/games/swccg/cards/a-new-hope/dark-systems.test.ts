import { describe, expect, test } from "vitest";
import { given, LIGHT } from "../../given.ts";
import { costsIn } from "../measures.ts";
import { take } from "../playing.ts";

test("Kashyyyk weakens Wookiees for Dark, and strengthens a ship with one aboard", () => {
  expect(
    given("dark Kashyyyk = TIE Fighter \n Tatooine: Dune Sea = Chewbacca").value("chewbacca", "forfeit"),
  ).toBe(3);
  expect(given("dark Kashyyyk = Y-wing + passenger Chewbacca").values("y-wing", "power", "forfeit")).toEqual([
    4, 4,
  ]);
});

test("exactly two starships at Kiffex add 2 to their total", () => {
  const power = (count) => given(`Kiffex = ${Array(count).fill("Y-wing").join(", ")}`).power(LIGHT, "kiffex");
  expect([1, 2, 3].map(power)).toEqual([2, 6, 6]);
});

test("Kiffex doubles Tonnika Sisters who are undercover", () => {
  const game = given("Kiffex = TIE Fighter, TIE Scout \n Tatooine: Dune Sea = undercover Tonnika Sisters");
  expect(game.value("tonnika-sisters", "power")).toBe(4);
});

describe("the Death Star", () => {
  const toKiffex = (more) =>
    given(
      `Death Star = TIE Fighter${more} \n Death Star: Central Core = R3-T6 \n Kiffex = Corellian Corvette, X-wing, TIE Scout \n turn = dark move`,
    ).when("move:death-star");

  test("moves by its hyperspeed once a turn, and a TIE flies between it and what it orbits", () => {
    const game = toKiffex("");
    expect(game.ids).toEqual(["parsec:1", "parsec:2", "orbit:kiffex", "cancel"]);
    expect(game.when("orbit:kiffex").ids).not.toContain("move:death-star");
    expect(game.costsOf("move:tie-fighter")).toEqual({ "to:kiffex": 1 });
  });

  test("takes the Superlaser only at parsec 0, which fires at capital starships from orbit", () => {
    const game = toKiffex(", Superlaser")
      .when("orbit:kiffex", "end-move")
      .until("dark", "battle")
      .when("battle:kiffex", "fire:superlaser");
    expect([
      game.last("WeaponFired").target,
      game.last("ForceUsed").count,
      game.all("DestinyDrawn").length,
    ]).toEqual(["corellian-corvette", 4, 2]);
    const moved = given("Death Star \n dark hand = Superlaser, Turbolaser Battery \n turn = dark move").when(
      "move:death-star",
      "parsec:1",
    );
    expect(moved.until("dark", "deploy").ids).toEqual(["deploy:turbolaser-battery", "end-deploy"]);
  });
});

test("at Dark's Ralltiir the Devastator and the Tantive IV gain 1, and the Devastator comes and goes for free", () => {
  const game = given("dark Ralltiir = Devastator, Tantive IV, Conquest \n Kiffex \n turn = dark move");
  expect(["devastator", "tantive-iv", "conquest"].map((ref) => game.value(ref, "power"))).toEqual([10, 6, 9]);
  expect([game.costsOf("move:devastator")["to:kiffex"], game.costsOf("move:conquest")["to:kiffex"]]).toEqual([
    0, 1,
  ]);
  const back = given("dark Ralltiir \n Kiffex = Devastator \n Yavin 4 \n turn = dark move");
  expect(back.costsOf("move:devastator")).toEqual({ "to:ralltiir": 0, "to:yavin-4": 1 });
});

test("Revolution does not deploy on the Death Star", () => {
  expect(Object.keys(costsIn("Death Star \n Kiffex", "light", "Revolution"))).toEqual(["on:kiffex"]);
});

test("Kashyyyk takes nothing from a Wookiee who is forfeited from the hand", () => {
  const game = given(`dark Kashyyyk = TIE Fighter \n Tatooine: Dune Sea = Rebel Trooper, Jabba, Stormtrooper
     light side = Mantellian Savrip \n light hand = Chewbacca \n turn = dark battle`).when(
    "battle:tatooine-dune-sea",
  );
  expect(take(game, "forfeit:hand:chewbacca").last("ForfeitedFromHand").value).toBe(6);
});

test("a squadron is one starship at Kiffex", () => {
  const power = (ships) => given(`Kiffex = ${ships}`).power(LIGHT, "kiffex");
  expect(["Y-wing Assault Squadron", "Y-wing Assault Squadron, Y-wing"].map(power)).toEqual([6, 10]);
});
