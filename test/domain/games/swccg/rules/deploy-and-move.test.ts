import { describe, expect, test } from "vitest";
import { CORE, DARK, LIGHT, given } from "../given.ts";

const core = (text) => given(text, CORE);
const moving = (text, side = "light") => core(`${text} \n turn = ${side} move`);

describe("deploying", () => {
  test("4.1: a character needs an icon or presence, unless a spy", () => {
    const cavern = (there) =>
      core(`dark Jabba's Palace: Entrance Cavern = ${there} \n light hand = Han Solo, Leia Organa`).ids;
    expect(cavern("")).toEqual(["deploy:leia-organa", "end-deploy"]);
    expect(cavern("Rebel Pilot")).toContain("deploy:han-solo");
  });

  test("4.2: a character goes to a site, or to a seat on their owner's ship", () => {
    const game = core(
      `Tatooine: Cantina \n Tatooine = Y-wing, X-wing, TIE Scout \n light hand = Han Solo, Chewbacca`,
    );
    expect(game.placesOf("deploy:han-solo")).toEqual([
      "to:tatooine-cantina",
      "pilot:y-wing",
      "passenger:y-wing",
    ]);
    expect(game.when("deploy:han-solo", "pilot:y-wing").placesOf("deploy:chewbacca")).toEqual([
      "to:tatooine-cantina",
    ]);
  });

  test("4.3: a ship goes to space only with a pilot, but empty to a docking bay", () => {
    const hand = (cards) =>
      core(`Tatooine \n Tatooine: Docking Bay 94 \n Tatooine: Dune Sea \n light hand = ${cards}`);
    expect(hand("Red 3, Leia Organa").placesOf("deploy:red-3")).toEqual(["to:tatooine-docking-bay-94"]);
    expect(hand("Corellian Corvette").placesOf("deploy:corellian-corvette")).toEqual(["to:tatooine"]);
    const game = hand("Red 3, Han Solo").when("deploy:red-3", "to:tatooine", "with:han-solo");
    expect([game.where("han-solo"), game.size(LIGHT, "force")]).toEqual(["red-3", 5]);
  });

  test("4.3: a cargo bay takes starfighters while it has room", () => {
    const bay = (load) =>
      core(
        `Bespin = Victory-Class Star Destroyer ${load} \n dark hand = Black 2 \n turn = dark deploy`,
      ).placesOf("deploy:black-2");
    expect(bay("+ TIE Fighter + TIE Fighter")).toEqual(["cargo:victory-class-star-destroyer"]);
    expect(bay("+ TIE Fighter + TIE Fighter + TIE Scout")).toEqual([]);
  });

  test("4.7: a vehicle cannot board one that it carries", () => {
    const barge = { id: "barge", title: "Barge", side: "dark", type: "vehicle", subtype: "shuttle" };
    const values = { destiny: 3, deploy: 0, power: 1, forfeit: 1, landspeed: 1, permanentPilot: 1 };
    const game = given("Tatooine: Dune Sea = Barge + Barge, Barge \n turn = dark move", {
      cards: [{ ...barge, ...values, capacity: { vehicle: 2 } }],
    });
    expect(game.placesOf("move:barge")).toEqual(["cargo:barge:3"]);
  });

  test("4.4: a weapon passes to an eligible holder at the same place, for its cost", () => {
    const game = core(
      `Tatooine: Cantina = Han Solo + Blaster, Leia Organa, Rebel Pilot \n Tatooine: Dune Sea = Chewbacca`,
    );
    expect(game.costsOf("transfer:blaster")).toEqual({ "on:leia-organa": 1 });
    game.when("transfer:blaster", "on:leia-organa");
    expect([game.where("blaster"), game.size(LIGHT, "force")]).toEqual(["leia-organa", 9]);
  });

  test("4.5: unique and limit 3 titles, on the table", () => {
    const wolves = (count) => Array(count).fill("Shistavanen Wolfman").join(", ");
    const offered = (there) =>
      core(`Tatooine: Cantina = ${there} \n light hand = Han Solo, Shistavanen Wolfman`).ids;
    expect(offered(`Han Solo, ${wolves(2)}`)).toEqual(["deploy:shistavanen-wolfman", "end-deploy"]);
    expect(offered(wolves(3))).toEqual(["deploy:han-solo", "end-deploy"]);
  });

  test("4.5: a unique title is played once a turn", () => {
    const game = core(
      `Tatooine: Cantina = Han Solo, Jabba \n light hand = Warrior's Courage, Warrior's Courage \n turn = dark battle`,
    );
    expect(game.when("battle:tatooine-cantina", "play:warriors-courage:a").asked).toBe(
      "light battle-destiny",
    );
  });

  test("4.5: limit 3 per system counts both sides, each system apart, and not by turn", () => {
    const game = core(
      `Tatooine \n dark Asteroid Field \n Bespin \n light hand = ${Array(5).fill("Asteroid Field").join(", ")}`,
    );
    game.when(
      "deploy:asteroid-field",
      "after:asteroid-field",
      "deploy:asteroid-field",
      "before:asteroid-field",
    );
    expect(game.when("deploy:asteroid-field").ids).toEqual(["at:bespin", "cover:asteroid-field", "cancel"]);
    game.when("at:bespin", "deploy:asteroid-field");
    expect(game.ids).toEqual([
      "before:asteroid-field:4",
      "after:asteroid-field:4",
      "cover:asteroid-field",
      "cancel",
    ]);
  });

  test("4.5: a player has one card of a persona on the table", () => {
    const twin = {
      id: "t1",
      title: "General Solo",
      side: "light",
      type: "character",
      subtype: "rebel",
      persona: "han",
      destiny: 1,
      deploy: 1,
      power: 1,
      ability: 1,
      forfeit: 1,
    };
    const offered = (there) =>
      given(`Tatooine: Cantina = ${there} \n light hand = General Solo`, { cards: [twin] }).ids;
    expect(offered("Leia Organa")).toContain("deploy:general-solo");
    expect(offered("Han Solo")).not.toContain("deploy:general-solo");
  });

  test("4.6: a landed or pilotless ship has no power or maneuver, and cannot move without a pilot", () => {
    const game = moving(`Tatooine = Red 3 \n Bespin \n Tatooine: Docking Bay 94 = X-wing, Millennium Falcon`);
    for (const ship of ["red-3", "x-wing"])
      expect(game.values(ship, "power", "maneuver", "armor")).toEqual([0, 0, 0]);
    expect(game.ids).toEqual(["move:x-wing", "end-move"]);
  });

  test("4.6: an unpiloted ship has armor 2, uses no weapon, and those aboard add no ability", () => {
    const hulk = {
      id: "t1",
      title: "Hulk",
      side: "light",
      type: "starship",
      subtype: "capital",
      keywords: ["x-wing"],
      destiny: 1,
      deploy: 1,
      power: 5,
      armor: 6,
      forfeit: 1,
      capacity: { pilot: 1, passenger: 1 },
    };
    const game = given(
      `Tatooine = Hulk + Proton Torpedoes + passenger Luke Skywalker, TIE Fighter \n turn = light battle`,
      { cards: [hulk] },
    );
    expect(game.value("hulk", "armor")).toBe(2);
    expect(game.when("battle:tatooine").asked).toBe("light damage");
    const landed = core(
      `Tatooine: Docking Bay 94 = Millennium Falcon + Luke Skywalker + Han Solo, Stormtrooper \n turn = light battle`,
    );
    expect(landed.value("millennium-falcon", "immunity")).toBe(0);
    expect(landed.when("battle:tatooine-docking-bay-94").asked).toBe("light damage");
  });

  test("4.7: those aboard add no power, and only pilots add ability", () => {
    const battle = (seat) =>
      core(`Tatooine = Y-wing + ${seat}Luke Skywalker, TIE Fighter \n turn = light battle`).when(
        "battle:tatooine",
      );
    expect(battle("").asked).toBe("light battle-destiny");
    expect(battle("passenger ").last("BattleDecided").power).toEqual([2, 1]);
  });

  test("4.7: pilots' seats need the icon, and astromechs' seats an astromech", () => {
    const game = core(`Tatooine = Red 3 \n light hand = Leia Organa, CZ-3, R2-X2, Han Solo`);
    expect(game.ids).toEqual(["deploy:han-solo", "deploy:r2-x2-artoo-extoo", "end-deploy"]);
    expect(game.placesOf("deploy:han-solo")).toEqual(["pilot:red-3"]);
  });
});

describe("moving", () => {
  test("6.1: a character walks to an adjacent site for 1, once a turn", () => {
    const game = moving(
      `Tatooine: Cantina \n Tatooine: Mos Eisley = Han Solo \n Tatooine: Dune Sea \n Tatooine: Jabba's Palace`,
    );
    expect(game.costsOf("move:han-solo")).toEqual({ "to:tatooine-cantina": 1, "to:tatooine-dune-sea": 1 });
    game.when("move:han-solo", "to:tatooine-dune-sea");
    expect([game.where("han-solo"), game.size(LIGHT, "force"), game.asked]).toEqual([
      "tatooine-dune-sea",
      9,
      "light draw",
    ]);
  });

  test("6.2: a ship jumps as far as its hyperspeed, and being carried is no move", () => {
    const game = moving(
      `Tatooine = Vader's Custom TIE + Darth Vader, TIE Fighter, TIE Scout + Jabba \n Bespin \n Yavin 4`,
      "dark",
    );
    expect(game.costsOf("move:vaders-custom-tie")).toEqual({ "to:bespin": 1 });
    expect(game.ids).not.toContain("move:tie-fighter");
    game.when("move:tie-scout", "to:yavin-4");
    expect(game.state.pieces.find(({ ref }) => ref === "jabba")).toEqual({
      ref: "jabba",
      card: "7_182",
      owner: DARK,
      at: "yavin-4",
      holder: "tie-scout",
      role: "passenger",
    });
  });

  test("6.2: without a nav computer it takes an astromech", () => {
    const cards = [
      {
        id: "t1",
        title: "Skiff",
        side: "light",
        type: "starship",
        subtype: "starfighter",
        destiny: 1,
        deploy: 1,
        power: 1,
        forfeit: 1,
        hyperspeed: 3,
        permanentPilot: 1,
        capacity: { astromech: 1 },
      },
    ];
    const jumps = (ship) =>
      given(`Tatooine = ${ship} \n Bespin \n turn = light move`, { cards }).placesOf("move:skiff");
    expect([jumps("Skiff"), jumps("Skiff + R2-X2")]).toEqual([[], ["to:bespin"]]);
  });

  test("6.3: shuttling joins an exterior site and a capital starship at its system", () => {
    const game = moving(
      `Tatooine = Corellian Corvette + Chewbacca, Y-wing \n Tatooine: Cantina = Han Solo \n Tatooine: Dune Sea = Leia Organa \n Yavin 4: Docking Bay`,
    );
    expect(game.costsOf("move:leia-organa")).toEqual({
      "to:tatooine-cantina": 1,
      "passenger:corellian-corvette": 1,
    });
    expect(game.placesOf("move:han-solo")).toEqual(["to:tatooine-dune-sea"]);
    expect(game.costsOf("move:chewbacca")).toEqual({
      "to:tatooine-dune-sea": 1,
      "passenger:corellian-corvette": 0,
    });
  });

  test("6.4: landing and taking off cost 1, or nothing at a docking bay, where alone TIEs land", () => {
    const table = `Tatooine = X-wing, TIE Fighter \n Tatooine: Cantina \n Tatooine: Docking Bay 94 = Y-wing \n Tatooine: Dune Sea = Y-wing`;
    const game = moving(table);
    expect(game.costsOf("move:x-wing")).toEqual({
      "to:tatooine-docking-bay-94": 0,
      "to:tatooine-dune-sea": 1,
    });
    expect([game.costsOf("move:y-wing"), game.costsOf("move:y-wing:2")]).toEqual([
      { "to:tatooine": 0 },
      { "to:tatooine": 1 },
    ]);
    expect(moving(table, "dark").placesOf("move:tie-fighter")).toEqual(["to:tatooine-docking-bay-94"]);
  });

  test("6.5: a group goes between docking bays for one fare, as each one's regular move", () => {
    const game = moving(
      `Tatooine: Docking Bay 94 = Han Solo, Chewbacca, Leia Organa \n Yavin 4: Docking Bay`,
    );
    game.when("move:han-solo", "transit:yavin-4-docking-bay", "add:chewbacca", "go");
    expect([game.where("han-solo"), game.where("chewbacca"), game.size(LIGHT, "force")]).toEqual([
      "yavin-4-docking-bay",
      "yavin-4-docking-bay",
      9,
    ]);
    expect(game.ids).toEqual(["move:leia-organa", "end-move"]);
  });

  test("6.6: boarding, changing seats and leaving are free and unlimited", () => {
    const game = moving(`Tatooine: Docking Bay 94 = Han Solo, Millennium Falcon`);
    game.when(
      "move:han-solo",
      "pilot:millennium-falcon",
      "move:han-solo",
      "passenger:millennium-falcon",
      "move:han-solo",
      "to:tatooine-docking-bay-94",
    );
    expect([game.size(LIGHT, "force"), game.ids]).toEqual([10, ["move:han-solo", "end-move"]]);
  });

  test("6.6: so is a cargo bay, which an empty starfighter may enter but not leave", () => {
    const game = moving(`Bespin = Victory-Class Star Destroyer + DS-61-2, Black 2`, "dark");
    game.when("move:black-2", "cargo:victory-class-star-destroyer");
    expect(game.ids).not.toContain("move:black-2");
    game.when("move:ds-61-2", "pilot:black-2", "move:black-2", "to:bespin");
    expect([game.where("black-2"), game.where("ds-61-2"), game.size(DARK, "force")]).toEqual([
      "bespin",
      "black-2",
      10,
    ]);
  });

  test("6.7: a system leads to its nearest sector; among sectors a capital goes one and a starfighter two", () => {
    const game = moving(
      `Bespin = Y-wing \n Asteroid Field = X-wing, Corellian Corvette \n Asteroid Field \n Asteroid Field = X-wing`,
    );
    expect(game.costsOf("move:y-wing")).toEqual({ "to:asteroid-field": 1 });
    expect(game.placesOf("move:corellian-corvette")).toEqual(["to:bespin", "to:asteroid-field:2"]);
    expect(game.placesOf("move:x-wing")).toEqual(["to:bespin", "to:asteroid-field:2", "to:asteroid-field:3"]);
    expect(game.placesOf("move:x-wing:2")).toEqual(["to:asteroid-field", "to:asteroid-field:2"]);
  });

  test.each([
    ["4 against maneuver 4", "X-wing", "dark reserve = 4", true],
    ["5 against maneuver 4", "X-wing", "dark reserve = 5", false],
    ["4 and another sector", "X-wing \n Asteroid Field", "dark reserve = 4", false],
    ["4 against armor 4", "Corellian Corvette", "dark reserve = 4", true],
    ["an asteroid sector", "Corellian Corvette", "dark reserve = Asteroid Field", false],
    ["no draw", "Red 3", "dark reserve size = 0", true],
  ])("6.8: asteroids, with %s", (_, ship, piles, survives) => {
    const game = core(`Bespin \n Asteroid Field = ${ship} \n ${piles} \n turn = light control`);
    expect(game.size(LIGHT, "lost")).toBe(survives ? 0 : 1);
  });

  test("6.8: only the active player's ships that are present face them, once each", () => {
    const game = core(
      `Bespin \n dark Asteroid Field = X-wing, Victory-Class Star Destroyer + TIE Fighter, TIE Scout \n turn = dark control`,
    );
    expect(game.all("AsteroidsFaced").map(({ ref }) => ref)).toEqual([
      "victory-class-star-destroyer",
      "tie-scout",
    ]);
    expect(game.size(LIGHT, "used")).toBe(2);
  });

  test("6.9: ships dock for 1 if one can, and characters cross", () => {
    const game = moving(`Bespin = Corellian Corvette + Han Solo, Red 3, Y-wing + Leia Organa`);
    expect(game.placesOf("move:y-wing")).toEqual(["dock:corellian-corvette"]);
    game.when("move:corellian-corvette", "dock:red-3", "pilot:han-solo", "undock");
    expect([game.where("han-solo"), game.size(LIGHT, "force")]).toEqual(["red-3", 9]);
  });
});
