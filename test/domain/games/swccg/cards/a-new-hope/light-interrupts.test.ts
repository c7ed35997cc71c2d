import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { addedDraws, battle, holding } from "../holding.ts";

describe("Double Agent", () => {
  test.each([
    ["Garindan", 3, 1],
    ["Garindan", 2, 0],
    ["undercover Garindan", 1, 1],
    ["undercover Garindan", 0, 0],
  ])("against %s on a draw of %i loses %i", (spy, draw, lost) => {
    const game = given(
      `Tatooine: Cantina = Leia Organa, ${spy} \n light hand = Double Agent \n light reserve = ${draw}`,
    );
    expect(game.when("play:double-agent:a").size(DARK, "lost")).toBe(lost);
  });

  test("brings the Tonnika Sisters over, with what they carry", () => {
    const game = given("Tatooine: Cantina = Tonnika Sisters + Comlink \n light hand = Double Agent").when(
      "play:double-agent:b",
    );
    expect(game.table.pieces.map(({ owner }) => owner)).toEqual([LIGHT, LIGHT]);
  });
});

const CAUGHT = "Kessel = Devastator + Tractor Beam + captive Millennium Falcon ++ Han Solo";

describe("Advance Preparation", () => {
  test.each(["Attack Run", "You're All Clear Kid!", "Death Star: Trench", "Rebel Tech"])(
    "used, puts %s out of play to retrieve 1 Force",
    (card) => {
      const game = holding("Advance Preparation", `light hand = ${card} \n light lost = Blaster, Dutch`).play(
        "a",
      );
      game.when(`take:${game.card(card).slug}`);
      expect([game.pile(LIGHT, "out"), game.pile(LIGHT, "used")]).toEqual([
        [card],
        ["Advance Preparation", "Blaster"],
      ]);
    },
  );

  test("used, needs one of them in the hand", () => {
    expect(holding("Advance Preparation", "light hand = Dutch \n light lost = Blaster").offers("a")).toBe(
      false,
    );
  });

  test("lost, retrieves Attack Run for 3 Force", () => {
    const game = holding("Advance Preparation", "light lost = Blaster, Attack Run")
      .play("b")
      .when("retrieve:attack-run");
    expect([game.pile(LIGHT, "lost"), game.size(LIGHT, "force")]).toEqual([
      ["Advance Preparation", "Blaster"],
      7,
    ]);
  });
});

describe("Alternatives To Fighting", () => {
  const title = "Alternatives To Fighting";
  test("cancels a battle in space for 3 Force", () => {
    const game = battle(title, "Kessel = X-wing, Devastator", "dark").play("a");
    expect([
      game.all("BattleDecided"),
      game.size(LIGHT, "force"),
      game.ids.includes("battle:kessel"),
    ]).toEqual([[], 7, false]);
    expect(battle(title, "Tatooine: Cantina = Dutch, Myo", "dark").offers()).toBe(false);
  });

  test("cancels Besieged", () => {
    expect(holding(title, `${CAUGHT} ++ Besieged`).play("b").pile(DARK, "lost")).toEqual(["Besieged"]);
  });

  test("frees the crew of a captured ship to a docking bay", () => {
    const game = holding(title, `${CAUGHT} \n Tatooine: Cantina \n Yavin 4: Docking Bay`).play("c");
    expect([game.where("han-solo"), game.size(LIGHT, "force")]).toEqual(["yavin-4-docking-bay", 10]);
  });
});

describe("Blue Milk", () => {
  test.each([
    ["a", [11, 10]],
    ["b", [10, 11]],
  ])("used in mode %s, activates 1 Force for a player", (mode, force) => {
    const game = holding("Blue Milk").play(mode);
    expect([[game.size(LIGHT, "force"), game.size(DARK, "force")], game.pile(LIGHT, "used")]).toEqual([
      force,
      ["Blue Milk"],
    ]);
  });

  test.each([
    ["Talz", "Juri Juice", "c"],
    ["IT-O", "Hypo", "d"],
  ])("lost, takes from %s %s", (host, card, mode) => {
    const game = holding("Blue Milk", `Tatooine: Cantina = ${host} + ${card}`).play(mode);
    expect([game.pile(DARK, "lost"), game.pile(LIGHT, "lost")]).toEqual([[card], ["Blue Milk"]]);
  });
});

describe("Corellian Slip", () => {
  test.each([
    [4, [], []],
    [5, ["X-wing"], []],
    [3, [], ["TIE Fighter"]],
  ])("adds maneuver and ability to a Tallon Roll, once: against %i", (draw, light, dark) => {
    const game = holding(
      "Corellian Slip",
      `Kessel = X-wing, TIE Fighter \n light hand = Corellian Slip \n dark hand = Tallon Roll \n light reserve = 0 \n dark reserve = ${draw} \n turn = dark deploy`,
    )
      .when("play:tallon-roll")
      .play("a");
    expect([game.pile(LIGHT, "lost"), game.pile(DARK, "lost")]).toEqual([light, dark]);
  });

  test("takes 1 from an opposing starfighter's maneuver for the turn", () => {
    const game = holding("Corellian Slip", "Kessel = X-wing, TIE Fighter, Devastator").play("b");
    expect([
      game.value("tie-fighter", "maneuver"),
      game.until("dark", "activate").value("tie-fighter", "maneuver"),
    ]).toEqual([2, 3]);
  });
});

test.each(["dark side = Molator", "Imperial Holotable = Molator"])(
  "Grimtaash, lost, cancels Molator from %j",
  (position) => {
    const game = holding("Grimtaash", position).play("c");
    expect([game.pile(DARK, "lost"), game.pile(LIGHT, "lost")]).toEqual([["Molator"], ["Grimtaash"]]);
  },
);

describe("I'm Here To Rescue You", () => {
  const title = "I'm Here To Rescue You";
  const scene = (spy, draw, site = "Detention Block Corridor") =>
    holding(
      title,
      `Death Star: ${site} = ${spy}, Myo, Stormtrooper + captive Luke Skywalker \n light reserve = ${draw}`,
    );

  test("releases a captive if the draw and the spy's ability beat the captive's, and otherwise the spy is captured", () => {
    expect(scene("Leia Organa", 2).play("a").when("rally").where("luke-skywalker")).toBe(
      "death-star-detention-block-corridor",
    );
    const game = scene("Leia Organa", 1).play("a").when("hold:myo");
    expect([game.where("leia-organa"), game.where("luke-skywalker")]).toEqual(["myo", "stormtrooper"]);
  });

  test("needs a spy at the Detention Block Corridor", () => {
    expect([scene("Han Solo", 2).offers(), scene("Leia Organa", 2, "War Room").offers()]).toEqual([
      false,
      false,
    ]);
  });

  test("cancels Spice Mines Of Kessel, and releases its captive", () => {
    const game = holding(
      title,
      "Kessel \n Tatooine: Cantina = Stormtrooper + captive Han Solo \n dark hand = Spice Mines Of Kessel \n turn = dark deploy",
    ).when("deploy:spice-mines-of-kessel", "on:kessel", "pass");
    game.until("light", "deploy").play("b").when("rally");
    expect([game.where("han-solo"), game.pile(DARK, "lost")]).toEqual([
      "tatooine-cantina",
      ["Spice Mines Of Kessel"],
    ]);
  });
});

describe("Let The Wookiee Win", () => {
  const title = "Let The Wookiee Win";
  test("adds a battle destiny at a holosite", () => {
    expect(addedDraws(title, "Dejarik Hologameboard = K'lor'slug, Molator", "light")).toEqual([1]);
    expect(addedDraws(title, "Tatooine: Cantina = Chewbacca, Myo", "light")).toEqual([]);
  });

  const scene = (cards, more = "") => battle(title, `Tatooine: Cantina = ${cards} \n ${more}`, "light");

  test("disarms a character for good after your Wookiee's defeat, and stays on them", () => {
    const game = scene(
      "Chewbacca, Kitik Keed'kak, Myo + Blaster Rifle",
      "dark hand = Blaster Rifle, Stormtrooper",
    )
      .when("pass")
      .play("b")
      .when("on:myo");
    expect([game.where("let-the-wookiee-win"), game.pile(DARK, "lost"), game.value("myo", "power")]).toEqual([
      "myo",
      ["Blaster Rifle"],
      2,
    ]);

    expect(game.until("dark", "deploy").ids).toEqual(["deploy:stormtrooper", "end-deploy"]);
  });

  test("disarms nobody if it has been grabbed", () => {
    const game = scene("Chewbacca, Kitik Keed'kak, Myo + Blaster Rifle", "dark hand = Tentacle")
      .when("pass")
      .play("b")
      .when("on:myo");
    game.when(game.ids.find((id) => id.includes("tentacle")));
    expect([
      game.table.piece("tentacle").stack.length,
      game.where("blaster-rifle"),
      game.value("myo", "power"),
    ]).toEqual([1, "myo", 3]);
  });

  test("needs a Wookiee, a defeat and ability below 5", () => {
    const games = [
      scene("Han Solo, Kitik Keed'kak"),
      scene("Chewbacca, Myo"),
      scene("Chewbacca, Darth Vader").when("draw-destiny"),
    ];
    expect(games.map((game) => game.offers())).toEqual([false, false, false]);
  });
});

describe("Out Of Commission", () => {
  const title = "Out Of Commission";

  test("releases a ship from a Tractor Beam for 2 Force in your control phase", () => {
    const game = holding(title, `${CAUGHT} \n Death Star: Central Core \n turn = light control`)
      .play("a")
      .when("rally");
    expect([game.where("millennium-falcon"), game.size(LIGHT, "force")]).toEqual(["kessel", 8]);
    expect(holding(title, CAUGHT).offers("a")).toBe(false);
  });

  test.each([
    ["", true],
    ["Death Star: Central Core", false],
  ])("with %j works on the Death Star's beam: %s", (core, works) => {
    const game = battle(
      title,
      `${core} \n Death Star = Y-wing + CZ-3, TIE Advanced x1 \n Death Star: Docking Bay 327 = Death Star Tractor Beam \n dark reserve = 3, 3`,
      "dark",
    ).when("use:death-star-tractor-beam");
    game.until("light", "activate").when("activate:all");
    expect([game.where("y-wing"), game.offers("a")]).toEqual(["death-star-docking-bay-327", works]);
  });

  test("puts a random card of their Lost Pile or Blaster Rack out of play", () => {
    const lost = holding(title, "dark lost = Jabba, Wuher").play("b");
    expect([lost.size(DARK, "out"), lost.size(DARK, "lost")]).toEqual([1, 1]);
    const rack = holding(
      title,
      "Tatooine: Cantina = Myo + Blaster Rifle \n dark side = Blaster Rack, Blaster Rack \n turn = dark deploy",
    ).when("use:blaster-rack:2:a");
    expect(rack.until("light", "deploy").play("c").pile(DARK, "out")).toEqual(["Blaster Rifle"]);
  });
});

describe("Quite A Mercenary", () => {
  test("loses Elis Helrot and all whom he transported, and is immune to Sense", () => {
    const game = holding(
      "Quite A Mercenary",
      "Tatooine: Cantina = Darth Vader, Wuher \n Yavin 4: Jungle \n dark hand = Elis Helrot, Sense \n turn = dark deploy",
    )
      .when("play:elis-helrot", "pick:darth-vader", "pick:wuher", "choose:1")
      .play("a");
    expect([game.pile(DARK, "lost").toSorted(), game.size(LIGHT, "force")]).toEqual([
      ["Darth Vader", "Elis Helrot", "Wuher"],
      8,
    ]);
  });

  test("keeps a smuggler who has just deployed from moving this turn", () => {
    const scene = (card) =>
      holding(
        "Quite A Mercenary",
        `Tatooine: Cantina = Myo \n Tatooine: Dune Sea \n dark hand = ${card} \n turn = dark deploy`,
      );
    expect(scene("Ponda Baba").when("deploy:ponda-baba", "to:tatooine-cantina").play("b").ids).toEqual([
      "move:myo",
      "end-move",
    ]);
    expect(scene("Wuher").when("deploy:wuher", "to:tatooine-cantina").offers()).toBe(false);
  });
});

describe("Sabotage", () => {
  const scene = (cards, draw, phase = "control") =>
    holding("Sabotage", `Tatooine: Dune Sea = ${cards} \n light reserve = ${draw} \n turn = light ${phase}`);

  test.each([
    ["Stormtrooper + Blaster Rifle", 3, ["Blaster Rifle"]],
    ["Stormtrooper + Blaster Rifle", 2, []],
    ["Stormtrooper + Comlink", 2, ["Comlink"]],
    ["dark Sandcrawler", 4, ["Sandcrawler"]],
  ])("at %s on a draw of %i loses %j", (cards, draw, lost) => {
    expect(scene(`undercover Leia Organa, ${cards}`, draw).play("a").pile(DARK, "lost")).toEqual(lost);
  });

  test("may steal instead if the spy is a thief", () => {
    const game = scene("undercover Kabe, Stormtrooper + Blaster Rifle", 3).play("a").when("choose:2");
    expect([game.where("blaster-rifle"), game.table.piece("blaster-rifle").owner]).toEqual(["kabe", LIGHT]);
  });

  test("cannot steal a vehicle with someone aboard", () => {
    expect(scene("undercover Kabe, dark Sandcrawler + Stormtrooper", 4).play("a").pile(DARK, "lost")).toEqual(
      ["Sandcrawler", "Stormtrooper"],
    );
  });

  test("needs your control phase and your undercover spy there", () => {
    expect([
      scene("Leia Organa, Stormtrooper + Comlink", 3).offers(),
      scene("undercover Leia Organa, Stormtrooper + Comlink", 3, "deploy").offers(),
    ]).toEqual([false, false]);
  });

  test("cancels Informant", () => {
    const game = battle(
      "Sabotage",
      "Tatooine: Cantina = Han Solo, Wuher, undercover Garindan \n Tatooine: Dune Sea = Myo \n dark hand = Informant",
      "light",
    )
      .when("play:informant:a")
      .play("b");
    expect([game.pile(DARK, "lost"), game.asked]).toEqual([["Informant"], "dark damage"]);
  });
});

describe("Wookiee Roar", () => {
  test("adds two battle destiny for Chewie defending alone at a site", () => {
    const added = (position, attacker = "dark") => addedDraws("Wookiee Roar", position, attacker);
    expect([
      added("Tatooine: Cantina = Chewbacca, Myo"),
      added("Tatooine: Cantina = Chewbacca, Myo", "light"),
      added("Tatooine: Cantina = Chewbacca, Dutch, Myo"),
      added("Kessel = Red 3 + Chewbacca, TIE Fighter"),
    ]).toEqual([[2], [], [], []]);
  });

  test("fetches Chewie for 3 Force, or scares off a mouse droid", () => {
    const game = holding("Wookiee Roar", "light reserve = Chewbacca").play("b").when("take:chewbacca");
    expect([game.pile(LIGHT, "hand"), game.size(LIGHT, "force")]).toEqual([["Chewbacca"], 7]);
    expect(
      holding("Wookiee Roar", "Tatooine: Cantina = MSE-6 'Mouse' Droid, R2-Q2").play("c").pile(DARK, "lost"),
    ).toEqual(["MSE-6 'Mouse' Droid"]);
  });
});

test("an undercover spy can play I'm Here To Rescue You", () => {
  const game = holding(
    "I'm Here To Rescue You",
    "Death Star: Detention Block Corridor = undercover Leia Organa, Stormtrooper + captive Han Solo \n light reserve = 2",
  );
  expect(game.play("a").when("rally").where("han-solo")).toBe("death-star-detention-block-corridor");
});

test("Double Agent brings the Tonnika Sisters over from under cover, or with a captive, who goes free", () => {
  const spy = holding("Double Agent", "Tatooine: Cantina = undercover Tonnika Sisters").play("b");
  expect(spy.table.piece("tonnika-sisters")).toMatchObject({ owner: LIGHT, undercover: false });
  const escort = holding("Double Agent", "Tatooine: Cantina = Tonnika Sisters + captive Dutch")
    .play("b")
    .when("rally");
  expect([escort.table.piece("tonnika-sisters").owner, escort.where("dutch")]).toEqual([
    LIGHT,
    "tatooine-cantina",
  ]);
});

test("Sabotage offers no theft of a weapon that cannot be stolen", () => {
  const game = holding(
    "Sabotage",
    "Tatooine: Dune Sea = undercover Kabe, Stormtrooper + Blaster Rifle ++ Swilla Corey \n light reserve = 3 \n turn = light control",
  );
  expect(game.play("a").pile(DARK, "lost")).toContain("Blaster Rifle");
});

test("Alternatives To Fighting frees the crew in the middle of a siege", () => {
  const game = holding(
    "Alternatives To Fighting",
    "Kessel = Devastator + Myo + Tractor Beam + captive Millennium Falcon ++ Han Solo ++ Besieged \n Yavin 4: Docking Bay \n light force = 0 \n turn = dark battle",
  )
    .when("use:besieged:a")
    .play("c");
  expect([game.where("han-solo"), game.all("BattleDecided")]).toEqual(["yavin-4-docking-bay", []]);
});

test("Advance Preparation can be used after a copy has searched in vain", () => {
  const game = holding(
    "Advance Preparation",
    "light hand = Advance Preparation, Rebel Tech \n light lost = Dutch",
  );
  expect(game.play("b").when("nothing-found").offers("a")).toBe(true);
});

test("Advance Preparation must retrieve an Attack Run that it finds", () => {
  expect(holding("Advance Preparation", "light lost = Attack Run").play("b").ids).toEqual([
    "retrieve:attack-run",
  ]);
});
