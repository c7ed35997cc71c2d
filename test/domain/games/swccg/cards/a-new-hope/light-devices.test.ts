import { describe, expect, test } from "vitest";
import { DARK, LIGHT } from "../../given.ts";
import { AT_SEA, finish, lost, position, prices, reaches, SEA, take } from "../playing.ts";

test.each([
  ["Fire Extinguisher", `${SEA} = R2-X2, CZ-3, R1-G4`, { "on:r2-x2-artoo-extoo": 0 }],
  ["Rectenna", "Kessel = X-wing, TIE Fighter", { "on:x-wing": 1 }],
  ["Remote", `${SEA} \n Kessel`, { [`on:${AT_SEA}`]: 1 }],
  ["Sensor Panel", `${SEA} = Incom T-16 Skyhopper, Rogue Bantha`, { "on:incom-t-16-skyhopper": 1 }],
])("%s deploys where it may, at its price", (title, table, costs) => {
  expect(prices("light", title, table)).toEqual(costs);
});

describe("a Fire Extinguisher", () => {
  test("cancels a Program Trap as it explodes", () => {
    const game = position(
      `${SEA} = R2-X2 + Fire Extinguisher, CZ-3 + Program Trap, Han`,
      "dark hand = Gravel Storm",
      "dark reserve = 3",
      "turn = dark deploy",
    );
    finish(game, "play:gravel-storm", "on:han");
    expect([lost(game, "dark"), lost(game, "light")]).toEqual([["Gravel Storm", "Program Trap"], ["Han"]]);
  });

  test.each([
    [" ++ Fire Extinguisher", false],
    ["", true],
  ])("with %j aboard, whether Lateral Damage and ion cannons reach a ship is %s", (device, can) => {
    const game = position(
      `Kessel = Tantive IV + R2-X2${device}, Devastator + Ion Cannon`,
      "dark hand = Lateral Damage",
      "turn = dark deploy",
    );
    expect([
      game.ids.includes("deploy:lateral-damage"),
      reaches(take(game, "battle:kessel"), "fire:ion-cannon"),
    ]).toEqual([can, can]);
  });

  test("cancels a Program Trap though its droid has used another device", () => {
    const game = position(
      `${SEA} = R2-X2 + Fire Extinguisher + Droid Sensorscope, CZ-3 + Program Trap, Han`,
      "dark hand = Gravel Storm",
      "dark reserve = 3",
      "turn = dark control",
    );
    take(game, "use:droid-sensorscope");
    expect(lost(finish(game, "play:gravel-storm", "on:han"), "light")).toEqual(["Han"]);
  });

  test("ends a Lateral Damage that the ship already suffers", () => {
    const game = position(
      "Kessel = Tantive IV + R2-X2",
      "Tatooine",
      "dark hand = Lateral Damage",
      "light hand = Fire Extinguisher",
      "turn = dark deploy",
    );
    finish(game, "deploy:lateral-damage", "on:tatooine").until("light", "deploy");
    expect(lost(game, "dark")).toEqual([]);
    finish(game, "deploy:fire-extinguisher", "on:r2-x2-artoo-extoo");
    expect(lost(game, "dark")).toEqual(["Lateral Damage"]);
  });

  test("is lost to cancel a battle at a site, on R2-D2 only", () => {
    const battle = (droid) =>
      take(
        position(`${SEA} = ${droid} + Fire Extinguisher, Han, Darth Vader`, "turn = dark battle"),
        `battle:${AT_SEA}`,
      );
    const game = finish(battle("R2-D2"), "use:fire-extinguisher");
    expect([lost(game, "light"), game.state.battle, game.all("BattleDecided")]).toEqual([
      ["Fire Extinguisher"],
      null,
      [],
    ]);
    expect(reaches(battle("R2-X2"), "use:fire-extinguisher")).toBe(false);
  });
});

test("a Rectenna lets cards deploy as a react to a battle at its system, and to nothing else", () => {
  const reacts = (start, ship = "X-wing") =>
    reaches(
      take(
        position(
          `Kessel = ${ship} + Rectenna, TIE Fighter`,
          "Yavin 4 = X-wing, TIE Fighter",
          "light hand = Y-wing",
          "turn = dark control",
        ),
        start,
      ),
      "react:y-wing",
    );
  expect([reacts("battle:kessel"), reacts("battle:yavin-4"), reacts("drain:kessel", "Red 5")]).toEqual([
    true,
    false,
    false,
  ]);
});

describe("a Remote", () => {
  const at = (cards) => position(`${SEA} = Remote, ${cards}`, "Tatooine: Cantina", "turn = light control");

  test.each([
    ["use:remote:a", [3, 3]],
    ["use:remote:b", [2, 4]],
  ])("with %s leaves a character's power and forfeit %j for the turn, once", (choice, values) => {
    const game = finish(at("Han"), choice);
    expect([
      game.values("han", "power", "forfeit"),
      reaches(game, "use:remote"),
      game.values("han", "power", "forfeit"),
    ]).toEqual([values, false, [2, 3]]);
  });

  test("cancels a seeker for 2 Force", () => {
    const game = finish(at("Luke Seeker"), "use:remote");
    expect([lost(game, "dark"), game.size(LIGHT, "force")]).toEqual([["Luke Seeker"], 8]);
  });

  test("cancels a seeker with Force that Beggar lends", () => {
    const game = position(`${SEA} = Remote, Luke Seeker, Beggar`, "light force = 0", "turn = light control");
    expect(lost(finish(game, "use:remote:c"), "dark")).toEqual(["Luke Seeker"]);
  });

  test("moves like a character", () => {
    const game = take(at("Han"), "move:remote", "to:tatooine-cantina");
    expect([game.where("remote"), game.size(LIGHT, "force")]).toEqual(["tatooine-cantina", 9]);
  });
});

describe("a Sensor Panel", () => {
  const hopper = "incom-t-16-skyhopper";

  test("adds 1 to power and landspeed", () => {
    const values = (device) =>
      position(`${SEA} = Incom T-16 Skyhopper${device}`).values(hopper, "power", "landspeed");
    expect(values(" + Sensor Panel")).toEqual(values("").map((value) => value + 1));
  });

  test("follows a Radar Scanner by moving an Effect or Interrupt to the Used Pile, for 1 Force, once a turn", () => {
    const game = position(
      `${SEA} = Incom T-16 Skyhopper + Sensor Panel`,
      "light hand = Radar Scanner, Radar Scanner",
      "dark hand = Macroscan, Tarkin, Lateral Damage",
    );
    take(game, "play:radar-scanner", "use:sensor-panel");
    expect(game.ids).toEqual(["take:macroscan"]);
    finish(game, "take:macroscan");
    expect([game.pile(DARK, "used"), game.size(LIGHT, "force")]).toEqual([["Macroscan"], 8]);
    expect(reaches(take(game, "play:radar-scanner"), "use:sensor-panel")).toBe(false);
  });
});
