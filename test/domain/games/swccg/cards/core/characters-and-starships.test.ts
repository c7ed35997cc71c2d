import { describe, expect, test } from "vitest";
import { DARK, LIGHT, given } from "../../given.ts";

const SITE = "Tatooine: Dune Sea";
const value = (text, ref, stat) => given(text).value(ref, stat);
const costs = (text, id) => Object.values(given(text).costsOf(id));
const battle = (cards, more = "", side = "light") =>
  given(`Tatooine: Mos Eisley = ${cards} \n ${more} \n turn = ${side} battle`).when(
    "battle:tatooine-mos-eisley",
  );

describe("pilots, astromechs and immunity", () => {
  test.each([
    ["Red 3", "Luke Skywalker", 6, 4],
    ["Red 3", "Han Solo", 5, 4],
    ["Millennium Falcon", "Han Solo", 5, 6],
    ["Red 3", "Lando Calrissian", 5, 4],
    ["Millennium Falcon", "Lando Calrissian", 6, 4],
    ["Red 3", "Chewbacca", 5, 4],
    ["Millennium Falcon", "Chewbacca", 5, 5],
    ["Millennium Falcon", "Biggs Darklighter", 5, 4],
    ["Red 3", "Biggs Darklighter", 5, 5],
    ["Red 3", "Rebel Pilot", 5, 4],
    ["Y-wing", "passenger Luke Skywalker", 2, 3],
    ["Black 2", "Darth Vader", 4, 4],
    ["Vader's Custom TIE", "Darth Vader", 6, 6],
    ["Black 2", "Grand Moff Tarkin", 3, 4],
    ["Black 2", "Admiral Motti", 3, 4],
    ["Vader's Custom TIE", "DS-61-2", 5, 3],
    ["Black 2", "DS-61-2", 4, 5],
    ["Black 2", "Boba Fett", 3, 5],
  ])("%s with %s has power %i and maneuver %i", (ship, pilot, ...expected) => {
    const game = given(`Bespin = ${ship} + ${pilot}`);
    expect(game.values(game.card(ship).slug, "power", "maneuver")).toEqual(expected);
  });

  test.each(["Millennium Falcon", "Red 3", "Vader's Custom TIE", "Black 2", "Death Blossom"])(
    "%s is nothing without a pilot",
    (ship) => {
      const game = given(`Bespin = ${ship}`);
      expect(game.values(game.card(ship).slug, "power", "maneuver", "hyperspeed")).toEqual([0, 0, 0]);
    },
  );

  test.each([
    ["Millennium Falcon + Han Solo", "Red 3 + Han Solo", "TIE Fighter", "light"],
    ["Red 3 + Biggs Darklighter", "Millennium Falcon + Biggs Darklighter", "TIE Fighter", "light"],
    ["Black 2 + DS-61-2", "Vader's Custom TIE + DS-61-2", "Y-wing", "dark"],
  ])("%s draws battle destiny whatever its ability, and %s does not", (ace, other, foe, side) => {
    const kind = (ship) =>
      given(`Bespin = ${ship}, ${foe} \n turn = ${side} battle`).when("battle:bespin").decision.kind;
    expect([kind(ace), kind(other)]).toEqual(["battle-destiny", "damage"]);
  });

  test.each([
    ["Luke Skywalker", 3],
    ["Leia Organa", 2],
    ["Obi-Wan Kenobi", 5],
    ["Darth Vader", 5],
    ["Boba Fett", 3],
    ["Jabba", 4],
    ["Millennium Falcon + Han Solo", 5],
    ["Millennium Falcon + Chewbacca", 5],
    ["Millennium Falcon + Lando Calrissian", 5],
    ["Millennium Falcon + Luke Skywalker + passenger Han Solo", 0],
    ["Vader's Custom TIE + Darth Vader", 4],
    ["Vader's Custom TIE + DS-61-2", 0],
    ["Victory-Class Star Destroyer + R1-G4", 3],
  ])("%s is immune to attrition below %i", (cards, below) => {
    const game = given(`${cards.includes("+") ? "Bespin" : SITE} = ${cards}`);
    expect(game.value(game.state.pieces[0].ref, "immunity")).toBe(below);
  });

  test.each([
    ["Y-wing + R2-X2", [3, 4, 5]],
    ["Corellian Corvette + R2-X2", [5, 0, 3]],
    ["TIE Scout + R2-Q2", [2, 2, 6]],
    ["Imperial-Class Star Destroyer + R1-G4", [9, 0, 4]],
  ])("%s has power, maneuver and hyperspeed %j", (cards, expected) => {
    const game = given(`Bespin = ${cards}`);
    expect(game.values(game.state.pieces[0].ref, "power", "maneuver", "hyperspeed")).toEqual(expected);
  });
});

describe("Light", () => {
  test("Luke Skywalker generates 1 away from Tatooine", () => {
    const generation = (site) =>
      given(`${site} = Luke Skywalker \n turn = light activate`).decision.options.find(
        ({ id }) => id === "activate:all",
      ).data.count;
    expect([generation(SITE), generation("Yavin 4: Docking Bay")]).toEqual([2, 3]);
  });

  test("Han Solo redraws one destiny a battle, for 1 Force", () => {
    const game = battle("Han Solo + Blaster, Rebel Trooper, Jabba", "light reserve = 0, 6, 2").when(
      "fire:blaster",
      "use:han-solo",
    );
    expect([game.last("ShotResolved").total, game.size(LIGHT, "force")]).toEqual([6, 7]);
    expect(game.when("draw-destiny").last("BattleDecided").power[LIGHT]).toBe(6);
    const elsewhere = battle("Luke Skywalker, Jabba", `${SITE} = Han Solo`).when("draw-destiny");
    expect(elsewhere.last("BattleDecided")).toBeDefined();
  });

  test("Lando Calrissian gains 1 for each Cloud City location that Light controls", () => {
    const power = (there) =>
      value(
        `${SITE} = Lando Calrissian \n Cloud City: East Platform = ${there}`,
        "lando-calrissian",
        "power",
      );
    expect([power("Han Solo"), power("Han Solo, Jabba")]).toEqual([3, 2]);
  });

  test("Chewbacca is stronger beside Han, and saves hit droids at his site", () => {
    expect([", Han Solo", ""].map((han) => value(`${SITE} = Chewbacca${han}`, "chewbacca", "power"))).toEqual(
      [7, 6],
    );
    const shot = (friend, target) =>
      battle(`${friend}, CZ-3, Rebel Trooper, Stormtrooper + Blaster Rifle`, "dark reserve = 6", "dark")
        .when("fire:blaster-rifle", `at:${target}`)
        .until("dark", "draw");
    expect(shot("Chewbacca", "cz-3-seezee-three").pile(LIGHT, "used")).toEqual(["CZ-3 (Seezee-Three)"]);
    expect(shot("Chewbacca", "rebel-trooper").pile(LIGHT, "lost")).toEqual(["Rebel Trooper"]);
    expect(shot("Rebel Pilot", "cz-3-seezee-three").pile(LIGHT, "lost")).toEqual(["CZ-3 (Seezee-Three)"]);
  });

  test("Obi-Wan Kenobi makes a character of ability 1 move away or be lost", () => {
    const driven = (side) =>
      battle("Obi-Wan Kenobi, Stormtrooper, Jabba, R2-Q2", SITE, side).when("use:obi-wan-kenobi");
    expect(driven("dark").ids).toEqual(["to:tatooine-dune-sea", "lose-card"]);
    const game = driven("light").when("to:tatooine-dune-sea");
    expect([game.where("stormtrooper"), game.size(DARK, "force"), game.size(LIGHT, "force")]).toEqual([
      "tatooine-dune-sea",
      10,
      8,
    ]);
    expect(driven("light").when("lose-card").pile(DARK, "lost")).toEqual(["Stormtrooper"]);
    expect(battle("Obi-Wan Kenobi, Stormtrooper").asked).toBe("light battle-destiny");
  });

  test.each([
    ["light", "Rebel Trooper", "Han Solo", "Chewbacca, Lando Calrissian"],
    ["dark", "Stormtrooper", "Admiral Motti", "DS-61-2, Jabba"],
  ])("the %s %s is free beside %s", (side, trooper, leader, others) => {
    const game = given(
      `Tatooine: Cantina = ${leader} \n ${SITE} = ${others} \n ${side} hand = ${trooper} \n turn = ${side} deploy`,
    );
    expect(Object.values(game.costsOf(game.ids[0]))).toEqual([0, 1]);
  });

  test("Shistavanen Wolfman reacts from one site away only", () => {
    const asked = (between) =>
      battle("Han Solo, Jabba", `${between} \n Tatooine: Cantina = Shistavanen Wolfman`, "dark").asked;
    expect([asked(""), asked("Tatooine: Docking Bay 94")]).toEqual(["light respond", "dark damage"]);
  });

  test.each([
    ["light", "CZ-3", "Chewbacca", "Rebel Trooper", "Jabba", "dark"],
    ["dark", "R2-Q2 + Comlink", "Jabba", "Stormtrooper", "Leia Organa", "light"],
  ])(
    "for %s, %s lets cards deploy as a react at or next to its site",
    (side, caller, helper, friend, foe, other) => {
      const drain = (between) =>
        given(
          `Tatooine: Cantina = ${caller} \n ${between} \n ${SITE} = ${foe} \n ${side} hand = ${helper} \n turn = ${other} control`,
        ).when("drain:tatooine-dune-sea");
      const game = drain("");
      const { slug, deploy } = game.card(helper);
      game.when(`react:${slug}`);
      expect([
        game.where(slug),
        game.size(side === "light" ? LIGHT : DARK, "force"),
        game.last("Cancelled").what,
      ]).toEqual(["tatooine-dune-sea", 10 - deploy, "drain"]);
      expect(drain("Tatooine: Mos Eisley").asked).toBe(`${side} lose-force`);
      expect(battle(`${caller}, ${friend}, ${foe}`, `${side} hand = ${helper}`, other).ids).toContain(
        `react:${slug}`,
      );
    },
  );
});

describe("Dark", () => {
  test("Darth Vader adds 1 to each battle destiny of his battle, and to no other draw", () => {
    const game = battle(
      "Darth Vader + Vader's Lightsaber, Rebel Pilot",
      "dark reserve = 0, 0, 2",
      "dark",
    ).when("fire:vaders-lightsaber", "draw-destiny");
    expect(game.all("DestinyDrawn").map((draw) => draw.value)).toEqual([0, 0, 3]);
    const apart = battle("Jabba, Stormtrooper, Rebel Pilot", `${SITE} = Darth Vader`, "dark").when(
      "draw-destiny",
    );
    expect(apart.last("DestinyDrawn").value).toBe(1);
  });

  test("Grand Moff Tarkin, with Vader, cancels one of the opponent's draws a battle", () => {
    const game = battle("Luke Skywalker + Blaster, Grand Moff Tarkin, Darth Vader", "light reserve = 6, 3");
    game.when("fire:blaster", "at:grand-moff-tarkin", "use:grand-moff-tarkin");
    expect([game.last("ShotResolved").total, game.size(LIGHT, "used")]).toEqual([null, 3]);
    expect(game.when("draw-destiny").state.battle.destiny[LIGHT]).toBe(3);
    expect(
      battle("Luke Skywalker, Grand Moff Tarkin", `${SITE} = Darth Vader`)
        .when("draw-destiny")
        .last("BattleDecided"),
    ).toBeDefined();
  });

  test("Admiral Motti is cheaper with two starships, and weakens Rebel pilots at his system", () => {
    const cost = (ships) =>
      costs(
        `${SITE} \n Bespin = ${ships} \n dark hand = Admiral Motti \n turn = dark deploy`,
        "deploy:admiral-motti",
      );
    expect([cost("TIE Fighter, X-wing"), cost("TIE Fighter, TIE Fighter")]).toEqual([[3], [1]]);
    const game = given(
      `Bespin = Black 2 + Admiral Motti, Millennium Falcon + Han Solo + Lando Calrissian + Leia Organa \n Tatooine = Red 3 + Luke Skywalker`,
    );
    expect(
      ["han-solo", "lando-calrissian", "leia-organa", "luke-skywalker"].map((ref) =>
        game.value(ref, "forfeit"),
      ),
    ).toEqual([5, 6, 6, 7]);
  });

  test("Boba Fett reacts for 1 less to a site with a gangster or smuggler", () => {
    const react = (cards) => battle(cards, "dark hand = Boba Fett");
    const game = react("Chewbacca, Stormtrooper").when("react:boba-fett");
    expect([game.where("boba-fett"), game.size(DARK, "force")]).toEqual(["tatooine-mos-eisley", 6]);
    expect([react("Leia Organa, Jabba").asked, react("Leia Organa, Stormtrooper").asked]).toEqual([
      "dark respond",
      "dark damage",
    ]);
  });

  test("Boba Fett's hits reset forfeit, and he walks three sites", () => {
    const hit = (firer) =>
      battle(`${firer} + Blaster Rifle, Leia Organa, Rebel Trooper`, "dark reserve = 6", "dark")
        .when("fire:blaster-rifle", "at:leia-organa")
        .value("leia-organa", "forfeit");
    expect([hit("Boba Fett"), hit("Jabba")]).toEqual([0, 6]);
    const row = `Tatooine: Cantina = Boba Fett \n Tatooine: Docking Bay 94 \n Tatooine: Mos Eisley \n ${SITE} \n Tatooine: Jabba's Palace \n turn = dark move`;
    expect(given(row).costsOf("move:boba-fett")).toEqual({
      "to:tatooine-docking-bay-94": 1,
      "to:tatooine-mos-eisley": 1,
      "to:tatooine-dune-sea": 1,
    });
  });

  test("Jabba walks dearly, draws aliens cheaply, and in his Chamber raises their forfeit", () => {
    expect(costs(`${SITE} = Jabba \n Tatooine: Mos Eisley \n turn = dark move`, "move:jabba")).toEqual([2]);
    expect(
      costs(
        `${SITE} = Jabba \n Tatooine: Mos Eisley \n dark hand = Boba Fett \n turn = dark deploy`,
        "deploy:boba-fett",
      ),
    ).toEqual([5, 4]);
    const forfeits = (site) =>
      ["tusken-raider", "boba-fett"].map((ref) =>
        value(`${site} = Jabba \n ${SITE} = Tusken Raider, Boba Fett`, ref, "forfeit"),
      );
    expect([forfeits("Jabba's Palace: Audience Chamber"), forfeits("Tatooine: Cantina")]).toEqual([
      [3, 4],
      [1, 4],
    ]);
  });

  test.each(["Gamorrean Guard", "Tusken Raider"])("%s deploys only on Tatooine", (title) => {
    const game = given(
      `${SITE} \n Yavin 4: Docking Bay \n Tatooine = TIE Scout \n dark hand = ${title} \n turn = dark deploy`,
    );
    expect(game.placesOf(game.ids[0])).toEqual(["to:tatooine-dune-sea"]);
  });

  test("Gamorrean Guard is weaker off Tatooine", () => {
    expect(
      [SITE, "Yavin 4: Docking Bay"].map((site) =>
        value(`${site} = Gamorrean Guard`, "gamorrean-guard", "power"),
      ),
    ).toEqual([4, 3]);
  });

  test("Tusken Raiders gain 1 each in company, and 2 in all when four", () => {
    const power = (count) =>
      given(`${SITE} = ${Array(count).fill("Tusken Raider").join(", ")}`).power(DARK, "tatooine-dune-sea");
    expect([1, 2, 3, 4, 5].map(power)).toEqual([1, 4, 6, 10, 12]);
  });

  test("R2-Q2 looks at three cards once in the draw phase, at a Scomp link", () => {
    const draw = (where) => given(`${where} \n dark reserve = Jabba, Comlink, Black 2 \n turn = dark draw`);
    const game = draw("Tatooine: Docking Bay 94 = R2-Q2").when("use:r2-q2-artoo-kyootoo");
    expect([game.last("CardsSeen").cards, game.size(DARK, "force")]).toEqual([
      ["7_182", "1_201", "1_299"],
      9,
    ]);
    const offers = (scene) => scene.ids.includes("use:r2-q2-artoo-kyootoo");
    expect(
      [game, draw(`${SITE} = R2-Q2`), draw("Bespin = Victory-Class Star Destroyer + R2-Q2")].map(offers),
    ).toEqual([false, false, true]);
  });

  test("R1-G4 never deploys to or boards a starfighter", () => {
    expect(
      given(
        `Bespin = TIE Scout, Victory-Class Star Destroyer \n dark hand = R1-G4 \n turn = dark deploy`,
      ).placesOf("deploy:r1-g4-arone-geefour"),
    ).toEqual(["passenger:victory-class-star-destroyer"]);
    expect(given(`${SITE} = TIE Scout, R1-G4, R2-Q2 \n turn = dark move`).ids).toEqual([
      "move:r2-q2-artoo-kyootoo",
      "end-move",
    ]);
  });

  test("TIE Fighter is free at a system with a Dark capital starship", () => {
    const game = given(
      `Bespin = Victory-Class Star Destroyer \n Tatooine = Corellian Corvette \n dark hand = TIE Fighter \n turn = dark deploy`,
    );
    expect(game.costsOf("deploy:tie-fighter")).toMatchObject({ "to:bespin": 0, "to:tatooine": 1 });
  });

  test("Victory-Class Star Destroyer adds 1 at its planet's sites, but not at Cloud City", () => {
    const game = given(
      `Tatooine = Victory-Class Star Destroyer, Victory-Class Star Destroyer, X-wing \n Bespin = Victory-Class Star Destroyer, X-wing \n ${SITE} = Jabba \n Cloud City: East Platform = Admiral Motti`,
    );
    expect([
      game.power(DARK, "tatooine-dune-sea"),
      game.power(DARK, "cloud-city-east-platform-docking-bay"),
    ]).toEqual([3, 3]);
  });
});
