import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { battleIn, costsIn, valueIn } from "../measures.ts";
import { finish } from "../playing.ts";

const SEA = "Tatooine: Dune Sea";

test.each([
  ["Dutch", "Tiree", "Gold 2", 5],
  ["Red Leader", "Jek Porkins", "Red 5", 5],
])("%s adds 1 to the forfeit of %s, and of whoever flies %s", (leader, member, ship, forfeit) => {
  const game = given(
    `Tatooine = Corellian Corvette + ${leader} + ${member} + Han Solo, ${ship} + Rebel Pilot`,
  );
  expect(
    [leader, member, "Rebel Pilot", "Han Solo"].map((title) => game.value(game.card(title).slug, "forfeit")),
  ).toEqual([5, forfeit, 3, 6]);
});

test.each([
  ["Dutch", "Gold 1", [4, 4]],
  ["Red Leader", "Red 1", [5, 5]],
  ["Pops", "Gold 5", [4, 4]],
])("%s gives %s power and maneuver %j, and a battle destiny", (pilot, ship, values) => {
  const game = battleIn(`Tatooine = ${ship} + ${pilot}, TIE Fighter`, "light");
  expect([game.values(game.card(ship).slug, "power", "maneuver"), game.asked]).toEqual([
    values,
    "light battle-destiny",
  ]);
  const other = battleIn(`Tatooine = Red 3 + ${pilot}, TIE Fighter`, "light");
  expect([other.values("red-3", "power", "maneuver"), other.asked]).toEqual([[5, 4], "dark damage"]);
});

test("Dutch counts a pilot who is a passenger on a Gold Squadron ship", () => {
  const game = given("Tatooine = Gold 1 + Dutch + passenger Rebel Pilot");
  expect(game.value("rebel-pilot", "forfeit")).toBe(3);
});

test.each([
  ["Beru Lars", "forfeit", "Owen Lars", 5],
  ["Beru Lars", "forfeit", "Hydroponics Station", 5],
  ["Beru Lars", "forfeit", "Han Solo", 3],
  ["Owen Lars", "power", "Beru Lars", 3],
  ["Owen Lars", "power", "Vaporator", 3],
  ["Owen Lars", "power", "Han Solo", 1],
])("%s's %s beside %s is %i", (title, stat, other, value) => {
  expect(valueIn(`${SEA} = ${title}, ${other}`, title, stat)).toBe(value);
});

test("Owen Lars deploys free to the farm, where Beru Lars costs 1 less", () => {
  const costs = (title) => Object.values(costsIn(`Tatooine: Lars' Moisture Farm \n ${SEA}`, "light", title));
  expect([costs("Owen Lars"), costs("Beru Lars")]).toEqual([
    [0, 2],
    [0, 1],
  ]);
});

test.each(["Beru Lars", "Owen Lars"])(
  "when %s is lost in Dark's turn, Luke gains 3 until the end of Light's next",
  (title) => {
    const lost = (side) => {
      const game = battleIn(`Yavin 4: Docking Bay = Luke \n ${SEA} = ${title}, Gamorrean Guard`, side);
      return game.when(`forfeit:${game.card(title).slug}`);
    };
    const game = lost("dark");
    expect([
      game.value("luke", "power"),
      game.until("light", "draw").value("luke", "power"),
      game.until("dark", "activate").value("luke", "power"),
    ]).toEqual([5, 5, 2]);
    expect(lost("light").value("luke", "power")).toBe(2);
  },
);

describe("General Dodonna", () => {
  test.each([
    ["Yavin 4: Docking Bay = Rebel Planners", 2],
    [`Yavin 4: Docking Bay = Rebel Planners \n ${SEA} = General Dodonna`, 3],
    ["Yavin 4: Docking Bay = Rebel Planners, General Dodonna", 4],
    ["Yavin 4: Docking Bay = General Dodonna", 0],
  ])("with %j, two starships overhead gain %i", (position, gain) => {
    expect(
      battleIn(`Yavin 4 = Y-wing, Y-wing, TIE Fighter \n ${position}`, "light").last("BattleDecided").power[
        LIGHT
      ],
    ).toBe(4 + gain);
  });

  test("adds 1 to each Rebel with him on Yavin 4, and cancels Wrong Turn for 1 Force", () => {
    const power = (site) =>
      given(`${site} = General Dodonna, Rebel Trooper, Arcona`).power(LIGHT, given("").card(site).slug);
    expect([power("Yavin 4: Docking Bay"), power(SEA)]).toEqual([5, 4]);
    const game = given(`${SEA} = General Dodonna \n dark side = Wrong Turn`).when("use:general-dodonna");
    expect([game.pile(DARK, "lost"), game.size(LIGHT, "force")]).toEqual([["Wrong Turn"], 9]);
  });
});

test("General Dodonna doubles Rebel Planners against a Counter Assault", () => {
  const lostTo = (others) => {
    const game = given(
      `Yavin 4: Docking Bay = Rebel Planners${others} \n Yavin 4 = X-wing, X-wing \n dark hand = Counter Assault \n dark reserve = 1, 1 \n turn = light control`,
    ).when("drain:yavin-4", "play:counter-assault");
    return game.last("ForceOwed").count;
  };
  expect([lostTo(""), lostTo(", General Dodonna")]).toEqual([6, 8]);
});

test("Beru Lars, lost twice in one turn, gives Luke 3 once", () => {
  const game = given(
    "Tatooine: Cantina = Luke \n Tatooine: Dune Sea = Beru Lars, Tarkin \n dark hand = Gravel Storm \n light hand = Old Ben \n dark reserve = 6 \n turn = dark battle",
  );
  game.when("battle:tatooine-dune-sea");
  finish(game, "forfeit:beru-lars", "play:old-ben", "play:gravel-storm");
  expect([game.all("EffectBegan").length, game.value("luke", "power")]).toEqual([2, 5]);
});
