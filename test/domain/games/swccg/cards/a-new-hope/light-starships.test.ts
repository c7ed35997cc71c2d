import { describe, expect, test } from "vitest";
import { given, LIGHT } from "../../given.ts";
import { battleIn, costsIn } from "../measures.ts";
import { finish } from "../playing.ts";

test("Red 5 is at its best with Luke and R2-D2", () => {
  expect(
    given("Tatooine = Red 5 + Luke Skywalker + R2-D2").values(
      "red-5",
      "power",
      "maneuver",
      "hyperspeed",
      "immunity",
    ),
  ).toEqual([9, 9, 8, 4]);
  expect(given("Tatooine = Red 5 + Rebel Pilot").value("red-5", "immunity")).toBe(0);
});

test("Red 6 seats one pilot, and the Tantive IV needs no icon", () => {
  const game = given("Death Star \n Tatooine = Red 6 \n light hand = Tantive IV, Rebel Pilot");
  expect([game.placesOf("deploy:rebel-pilot"), game.placesOf("deploy:tantive-iv")]).toEqual([
    ["pilot:red-6"],
    ["to:death-star", "to:tatooine"],
  ]);
});

test("Red 2 seats a pilot and an astromech, and Wedge makes it immune to attrition below 3", () => {
  const immunity = (pilot) => given(`Tatooine = Red 2 + ${pilot}`).value("red-2", "immunity");
  expect([immunity("Wedge Antilles"), immunity("Biggs Darklighter")]).toEqual([3, 0]);
  const game = given("Tatooine = Red 2 + Wedge Antilles \n light hand = Han Solo, R2-X2");
  expect([game.placesOf("deploy:han-solo"), game.placesOf(`deploy:${game.card("R2-X2").slug}`)]).toEqual([
    [],
    ["passenger:red-2"],
  ]);
});

test("Red 6 adds 2 to I've Got A Problem Here", () => {
  const survives = (ship) => {
    const game = battleIn(
      `Tatooine = ${ship} + Rebel Pilot, TIE Fighter, TIE Fighter, TIE Fighter \n dark hand = I've Got A Problem Here \n dark reserve = 3, 3, 3`,
      "light",
    );
    while (!game.ids.includes("play:ive-got-a-problem-here")) game.when(game.decision.default);
    return game.when("play:ive-got-a-problem-here").where(game.card(ship).slug) !== undefined;
  };
  expect([survives("Red 6"), survives("Red 1")]).toEqual([false, true]);
});

test("a squadron forms for free despite Astromech Shortage", () => {
  const position = "Tatooine = Y-wing, Y-wing, Y-wing \n dark side = Astromech Shortage";
  expect(
    ["Y-wing", "Y-wing Assault Squadron"].map((ship) => costsIn(position, "light", ship)["to:tatooine"]),
  ).toEqual([2, 0]);
});

test("Gold 2 restores an ionized starfighter fully", () => {
  const game = given(`Death Star = X-wing + Proton Torpedoes, Y-wing, Gold 2 + Pops
    Death Star: Trench = Attack Run, Turbolaser Battery \n dark reserve = 4, 4 \n turn = light move`);
  game.apply([{ type: "CardAfflicted", seat: LIGHT, ref: "y-wing", what: "ionized" }]);
  game.when(
    "use:attack-run",
    "add:y-wing",
    "add:gold-2",
    "fire:turbolaser-battery",
    "at:y-wing",
    "use:gold-2",
  );
  expect(game.values("y-wing", "maneuver", "hyperspeed")).toEqual([3, 4]);
});

describe("a Y-wing Assault Squadron", () => {
  const SQUADRON = "y-wing-assault-squadron";
  const forming = (ships, more = "") =>
    given(`Tatooine = ${ships} \n light hand = Y-wing Assault Squadron, Y-wing \n ${more}`);

  test("takes the crew that its owner picks, and the others and the ships' Effects go to the Used Pile", () => {
    const game = forming(
      "Gold 1 + Dutch + Pops ++ Blaster, Gold 2 + Tiree + Han, Y-wing + Special Modifications",
    );
    finish(game, `deploy:${SQUADRON}`, "to:tatooine", "pick:han", "pick:tiree", "pick:dutch");
    expect(game.table.piece(SQUADRON).held.map(({ ref }) => ref)).toEqual(["dutch", "tiree", "han"]);
    expect([game.pile(LIGHT, "used").toSorted(), game.pile(LIGHT, "lost")]).toEqual([
      ["Blaster", "Gold 1", "Gold 2", "Pops", "Special Modifications", "Y-wing"],
      [],
    ]);
  });

  test("is barred if one of its ships was", () => {
    const game = forming("Y-wing, Y-wing", "Yavin 4 \n dark hand = Imperial Barrier");
    finish(
      game,
      "deploy:y-wing",
      "to:tatooine",
      "play:imperial-barrier",
      `deploy:${SQUADRON}`,
      "to:tatooine",
    );
    expect(game.table.piece(SQUADRON).marks).toContain("barred");
  });
});

test("a squadron forms where its ships have landed, and Imperial Barrier cannot answer it", () => {
  const game = given(
    `Tatooine: Dune Sea = Y-wing, Y-wing, Y-wing \n light hand = Y-wing Assault Squadron, Han \n dark hand = Imperial Barrier`,
  ).when("deploy:y-wing-assault-squadron", "to:tatooine-dune-sea");
  expect([game.where("y-wing-assault-squadron"), game.asked]).toEqual(["tatooine-dune-sea", "light deploy"]);
});
