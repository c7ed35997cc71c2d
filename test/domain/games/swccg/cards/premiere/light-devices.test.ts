import { describe, expect, test } from "vitest";
import { DARK, LIGHT } from "../../given.ts";
import { AT_SEA, bring, finish, position, prices, reaches, SEA, take, willDraw } from "../playing.ts";

const FARM = "Tatooine: Cantina \n Tatooine: Dune Sea \n Yavin 4: Jungle";

test.each([
  ["Caller", `${SEA} = Leia, Jawa, Talz, Tarkin`, { "on:leia": 0, "on:jawa": 0 }],
  ["Electrobinoculars", `${SEA} = Rebel Trooper, CZ-3`, { "on:rebel-trooper": 1 }],
  ["Hydroponics Station", FARM, { [`on:${AT_SEA}`]: 1 }],
  ["Vaporator", FARM, { "on:tatooine-cantina": 1, [`on:${AT_SEA}`]: 1 }],
  [
    "Restraining Bolt",
    `${SEA} = EG-6, undercover U-3PO, Leia \n Kessel = Tantive IV + CZ-3`,
    { "on:eg-6-eegee-six": 0 },
  ],
  ["Targeting Computer", "Kessel = X-wing, TIE Fighter", { "on:x-wing": 2 }],
  ["Tatooine Utility Belt", `${SEA} = Leia, Talz, CZ-3`, { "on:leia": 1, "on:talz": 1 }],
])("%s deploys where it may, at its price", (title, table, costs) => {
  expect(prices("light", title, table)).toEqual(costs);
});

describe("Electrobinoculars", () => {
  const watch = (...lines) =>
    position(`${SEA} = Rebel Trooper + Electrobinoculars`, "light reserve = X-wing, Y-wing", ...lines);

  test("show the top card for 2 Force, and can put it on the Force Pile", () => {
    const game = finish(watch(), "use:electrobinoculars", "choose:1");
    expect([game.pile(LIGHT, "force")[0], game.size(LIGHT, "force")]).toEqual(["X-wing", 9]);
    finish(game, "use:electrobinoculars", "choose:2");
    expect([game.last("CardsSeen").cards, game.pile(LIGHT, "reserve")[0]]).toEqual([["1_147"], "Y-wing"]);
  });

  test("can be used again and again in a weapons step", () => {
    const game = position(`${SEA} = Rebel Trooper + Electrobinoculars, Tarkin`, "turn = dark battle");
    game.when(`battle:${AT_SEA}`, "use:electrobinoculars", "choose:1", "use:electrobinoculars", "choose:1");
    expect(game.size(LIGHT, "force")).toBe(8);
  });

  test("do not activate the card that they move", () => {
    expect(finish(watch(), "use:electrobinoculars", "choose:1").all("ForceActivated")).toEqual([]);
  });
});

describe("a Hydroponics Station", () => {
  const turn = (cards) =>
    position(`${SEA} = ${cards}`, "light reserve = X-wing, Y-wing", "turn = dark draw").when("end-turn");
  const most = (game) => Math.max(...game.decision.options.map(({ data }) => data.count));

  test("draws the first Force of the turn into the hand, however many stations there are", () => {
    const game = finish(turn("Hydroponics Station, Hydroponics Station").when("use:hydroponics-station:a"));
    expect([game.pile(LIGHT, "hand"), game.size(LIGHT, "force"), game.asked, most(game)]).toEqual([
      ["X-wing"],
      10,
      "light activate",
      1,
    ]);
    expect(game.all("ActionTaken")).toHaveLength(1);
  });

  test("works with an empty Force Pile", () => {
    const game = position(
      `${SEA} = Hydroponics Station`,
      "light force = 0",
      "light reserve = X-wing",
      "turn = dark draw",
    );
    expect(game.when("end-turn", "use:hydroponics-station:a").pile(LIGHT, "hand")).toEqual(["X-wing"]);
  });

  test("draws the second too with a Vaporator on the table", () => {
    const game = turn("Hydroponics Station, Vaporator").when(
      "use:hydroponics-station:a",
      "use:hydroponics-station:b",
    );
    expect([game.pile(LIGHT, "hand").toSorted(), game.size(LIGHT, "force")]).toEqual([
      ["X-wing", "Y-wing"],
      10,
    ]);
    expect(game.asked).not.toBe("light activate");
  });
});

test("Light's Restraining Bolt stops and silences a droid, and passes free to another", () => {
  const game = position(`${SEA} = C-3PO + light Restraining Bolt, Rebel Trooper, R1-G4`, "Tatooine: Cantina");
  expect([game.power(LIGHT, AT_SEA), game.costsOf("transfer:restraining-bolt")]).toEqual([
    2,
    { "on:r1-g4-arone-geefour": 0 },
  ]);
  expect(game.when("end-deploy").ids).toEqual(["move:rebel-trooper", "end-move"]);
});

describe("a Targeting Computer", () => {
  const battle = () =>
    take(
      position(
        "Kessel = X-wing + Targeting Computer + Proton Torpedoes, Victory-Class Star Destroyer",
        "light reserve = 4, 5",
        "turn = light battle",
      ),
      "battle:kessel",
    );
  const totals = (game) => game.all("ShotResolved").map(({ total }) => total);

  test("adds 1 to maneuver", () => {
    expect(battle().value("x-wing", "maneuver")).toBe(5);
  });

  test("fires a weapon twice at -1 a draw, apart or together", () => {
    const apart = finish(battle(), "fire:proton-torpedoes:apart", "fire:proton-torpedoes");
    const together = finish(battle(), "fire:proton-torpedoes:together");
    expect([totals(apart), totals(together), together.size(LIGHT, "force")]).toEqual([[3, 4], [7], 7]);
  });
});

test.each([
  ["Tatooine: Cantina", false],
  ["Tatooine: Jabba's Palace", true],
])("with a Vaporator at %s, whether a Gravel Storm can strike Mos Eisley is %s", (site, can) => {
  const game = position(
    "Tatooine: Mos Eisley = Han",
    SEA,
    `${site} = Vaporator`,
    "dark hand = Gravel Storm",
    "turn = dark deploy",
  );
  expect(reaches(game, "play:gravel-storm")).toBe(can);
});

test("Luke's Backpack carries Kabe or one Jawa, who steps off if its wearer is lost", () => {
  const game = position(
    `${SEA} = Han + Luke's Backpack, Jawa, Kabe, Talz`,
    "Tatooine: Cantina",
    "turn = light move",
  );
  const seat = "passenger:lukes-backpack";
  expect(["jawa", "kabe", "talz"].map((ref) => game.placesOf(`move:${ref}`).includes(seat))).toEqual([
    true,
    true,
    false,
  ]);
  expect(take(game, "move:jawa", seat).placesOf("move:kabe")).not.toContain(seat);
  expect(take(game, "move:han", "to:tatooine-cantina").table.piece("jawa").at).toBe("tatooine-cantina");
  game.fill(DARK, "hand", ["Gravel Storm"]);
  bring(game, "han", AT_SEA).until("dark", "deploy");
  finish(willDraw(game, "dark", 6), "play:gravel-storm", "on:han");
  expect([game.where("han"), game.where("jawa")]).toEqual([undefined, AT_SEA]);
});

test("a Vaporator shelters an undercover spy too", () => {
  const strikes = (more) =>
    reaches(
      position(`${SEA} = undercover Leia Organa${more}`, "dark hand = Gravel Storm", "turn = dark deploy"),
      "play:gravel-storm",
    );
  expect(["", ", Vaporator"].map(strikes)).toEqual([true, false]);
});
