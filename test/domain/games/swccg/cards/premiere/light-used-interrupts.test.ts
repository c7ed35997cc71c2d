import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { battle, holding } from "../holding.ts";
import { take } from "../playing.ts";

test("How Did We Get Into This Mess? swaps the hand, with one more for C-3PO or R2-D2", () => {
  const scene = (where) => given(`${where} \n light hand = How Did We Get Into This Mess?, Blaster, Blaster`);
  const id = "play:how-did-we-get-into-this-mess";
  expect(scene("Tatooine: Dune Sea = CZ-3").when(`${id}:b`).pile(LIGHT, "hand")).toEqual([
    "Rebel Trooper",
    "Rebel Trooper",
  ]);
  expect(scene("Tatooine = Y-wing + C-3PO").when(`${id}:a`).size(LIGHT, "hand")).toBe(3);
  expect(scene("Tatooine: Cantina = C-3PO").all("InterruptPlayed")).toEqual([]);
  expect(scene("Tatooine: Cantina = C-3PO").ids).not.toContain(`${id}:a`);
});

test("The Bith Shuffle shuffles a pile", () => {
  expect(
    given("light hand = The Bith Shuffle")
      .when("play:the-bith-shuffle", "shuffle:opponent:reserve")
      .last("PileShuffled").seat,
  ).toBe(DARK);
});

describe("Droid Shutdown", () => {
  test("cancels a shot at your droid, which cannot be aimed at again this turn", () => {
    const game = battle(
      "Droid Shutdown",
      "Tatooine: Cantina = CZ-3, Han Solo, Stormtrooper + Blaster Rifle, Jabba + dark Blaster Rifle",
      "dark",
    );
    game.when("fire:blaster-rifle", "at:cz-3-seezee-three").play().when("fire:blaster-rifle:2");
    expect(game.all("ShotResolved").map(({ target }) => target)).toEqual(["han-solo"]);
  });

  test("cancels an interrupt that would lose it, and keeps off the next until the turn ends", () => {
    const game = holding(
      "Droid Shutdown",
      "Tatooine: Cantina = CZ-3 \n dark hand = Look Sir Droids, Look Sir Droids \n turn = dark deploy",
    )
      .when("play:look-sir-droids:b")
      .play();
    expect([game.where("cz-3-seezee-three"), game.ids.includes("play:look-sir-droids:b")]).toEqual([
      "tatooine-cantina",
      false,
    ]);
    expect(game.until("dark", "activate").until("dark", "deploy").ids).toContain("play:look-sir-droids:b");
  });

  test("cancels a theft by a card on the table", () => {
    const game = holding(
      "Droid Shutdown",
      "Tatooine: Cantina = CZ-3 + dark Restraining Bolt, dark Jawa + Caller \n turn = dark control",
    );
    expect(game.when("use:caller").play().table.piece("cz-3-seezee-three").owner).toBe(LIGHT);
  });

  test("does not answer a shot at anyone else", () => {
    expect(
      battle("Droid Shutdown", "Tatooine: Cantina = CZ-3, Han Solo, Stormtrooper + Blaster Rifle", "dark")
        .when("fire:blaster-rifle", "at:han-solo")
        .offers(),
    ).toBe(false);
  });
});

test("Escape Pod takes the crew of a capital ship that is about to be lost to a planet site", () => {
  const sunk = (ship) => {
    const game = battle(
      "Escape Pod",
      `Kessel = Devastator, ${ship} + Leia Organa + CZ-3 \n Death Star: War Room \n Yavin 4: Jungle`,
      "dark",
    );
    return game.when(`forfeit:${game.card(ship).slug}`);
  };
  const game = sunk("Corellian Corvette").play();
  expect([game.where("leia-organa"), game.where("cz-3-seezee-three"), game.pile(LIGHT, "lost")]).toEqual([
    "yavin-4-jungle",
    "yavin-4-jungle",
    ["Corellian Corvette"],
  ]);
  expect(sunk("Y-wing").offers()).toBe(false);
});

test("Han's Dice draws battle destiny again for 1 Force, with a character of ability above 2", () => {
  const drawn = (cards) =>
    battle("Han's Dice", `Tatooine: Cantina = ${cards}, Stormtrooper \n light reserve = 1, 5`, "light").when(
      "draw-destiny",
    );
  const game = drawn("Leia Organa, Rebel Trooper").play();
  expect([game.last("BattleDestinyTotalled").total, game.size(LIGHT, "force")]).toEqual([5, 8]);
  expect(drawn("Dutch, Pops").offers()).toBe(false);
  expect(
    battle("Han's Dice", "Tatooine: Cantina = Han Solo + Blaster, Stormtrooper", "light")
      .when("fire:blaster")
      .offers(),
  ).toBe(false);
});

test("Hear Me Baby, Hold Together takes 2 from each draw of a starship weapon, and copies do not add up", () => {
  const title = "Hear Me Baby Hold Together";
  const game = battle(
    title,
    `Kessel = Corellian Corvette, Devastator + Turbolaser Battery \n light hand = ${title} \n dark reserve = 5, 5`,
    "dark",
  );
  expect(game.when("fire:turbolaser-battery").play().last("ShotResolved")).toMatchObject({
    total: 4,
    hit: false,
  });
  expect(
    battle(title, "Tatooine: Cantina = Han Solo, Stormtrooper + Blaster Rifle", "dark")
      .when("fire:blaster-rifle")
      .offers(),
  ).toBe(false);
});

describe("Help Me Obi-Wan Kenobi", () => {
  const title = "Help Me Obi-Wan Kenobi";
  test("lends ability toward battle destiny from a site that you control, until the turn ends", () => {
    const scene = (more) =>
      battle(title, `Kessel = X-wing, TIE Fighter \n Tatooine: Dune Sea = Obi-Wan Kenobi${more}`, "light");
    const game = scene("").play("a").when("number:3");
    expect([game.asked, game.value("obi-wan-kenobi", "ability")]).toEqual(["light battle-destiny", 3]);
    expect(game.until("dark", "activate").value("obi-wan-kenobi", "ability")).toBe(6);
    expect(scene("").play("a").when("number:2").asked).toBe("dark damage");
    expect(scene(", Stormtrooper").offers()).toBe(false);
  });

  test("lets one Rebel react from next door, at the usual cost", () => {
    const scene = (friend) =>
      battle(
        title,
        `Tatooine: Cantina = Rebel Trooper, Darth Vader \n Tatooine: Dune Sea = ${friend}`,
        "dark",
      );
    const game = scene("Han Solo").play("b");
    expect([game.where("han-solo"), game.size(LIGHT, "force")]).toEqual(["tatooine-cantina", 9]);
    expect(scene("BoShek").offers()).toBe(false);
  });

  test.each([
    ["Han Solo \n light force = 1", true],
    ["Han Solo \n light force = 0", false],
    ["Rebel Guard", false],
    ["Sandcrawler + driver Han Solo", true],
  ])("with %j next door, whether a Rebel can react is %s", (friend, can) => {
    expect(
      battle(
        title,
        `Tatooine: Cantina = Rebel Trooper, Darth Vader \n Tatooine: Dune Sea = ${friend}`,
        "dark",
      ).offers("b"),
    ).toBe(can);
  });

  test("lends no ability twice in a turn, with a second copy", () => {
    const game = holding(
      title,
      `Kessel = X-wing, TIE Fighter \n Tatooine = Y-wing, TIE Fighter \n Yavin 4: Jungle = Obi-Wan Kenobi \n light hand = ${title} \n turn = light battle`,
    );
    game.when("battle:kessel").play("a").when("number:3").until("light", "battle");
    game.when("battle:tatooine").play("a").when("number:3");
    expect(game.value("obi-wan-kenobi", "ability")).toBe(0);
  });
});

describe("Hyper Escape", () => {
  const scene = (more = "", attacker = "dark") =>
    battle("Hyper Escape", `Kessel = X-wing, Y-wing, Devastator \n Tatooine \n ${more}`, attacker);

  test.each(["light", "dark"])("moves every ship away at its cost when %s starts a battle", (attacker) => {
    const game = scene("", attacker).play();
    expect([game.where("x-wing"), game.where("y-wing"), game.all("BattleDecided")]).toEqual([
      "tatooine",
      "tatooine",
      [],
    ]);
    expect(game.size(LIGHT, "force")).toBe(attacker === "light" ? 7 : 8);
  });

  test("leaves behind what cannot pay, or meets Gravity Shadow", () => {
    const poor = scene("light force = 1").play().when("pick:y-wing");
    expect([poor.where("x-wing"), poor.where("y-wing")]).toEqual(["kessel", "tatooine"]);
    expect(scene("light force = 0").play().pile(LIGHT, "used")).toEqual(["Hyper Escape"]);
    const game = scene("dark hand = Gravity Shadow \n dark reserve = 4").play().when("play:gravity-shadow");
    expect([game.where("x-wing"), game.where("y-wing")]).toEqual(["kessel", "tatooine"]);
  });

  test("is not played at a site", () => {
    expect(
      battle("Hyper Escape", "Tatooine: Docking Bay 94 = X-wing, Darth Vader \n Tatooine", "dark").offers(),
    ).toBe(false);
  });
});

describe("Into The Garbage Chute, Flyboy", () => {
  const scene = (site, more = "Death Star: Trash Compactor") =>
    battle("Into The Garbage Chute Flyboy", `${more} \n ${site}, Darth Vader`, "dark");

  test("cancels a battle by moving your characters to the Trash Compactor for free", () => {
    const game = scene("Death Star: War Room = Han Solo, CZ-3").play();
    expect([
      game.where("han-solo"),
      game.where("cz-3-seezee-three"),
      game.last("Cancelled").what,
      game.size(LIGHT, "force"),
    ]).toEqual(["death-star-trash-compactor", "death-star-trash-compactor", "battle", 10]);
  });

  test("leaves one who cannot move to fight on", () => {
    expect(scene("Death Star: War Room = Han Solo, Rebel Guard").play().asked).toBe("dark battle-destiny");
  });

  test("needs the Trash Compactor, and a battle at another Death Star site", () => {
    const games = [
      scene("Death Star: War Room = Han Solo", ""),
      scene("Tatooine: Cantina = Han Solo"),
      scene("Death Star: Trash Compactor = Han Solo", ""),
    ];
    expect(games.map((game) => game.offers())).toEqual([false, false, false]);
  });
});

describe("I've Got A Bad Feeling About This", () => {
  const scene = (cards, attacker = "light") =>
    battle(
      "I've Got A Bad Feeling About This",
      `Tatooine: Cantina = ${cards} \n light reserve = 6`,
      attacker,
    );
  const damage = (game) => game.last("BattleDecided").debts.map((debt) => debt.damage);

  test.each([
    ["Leia Organa", 4],
    ["Han Solo", 6],
  ])("with %s makes their 2 damage %i", (hero, theirs) => {
    expect(damage(scene(`${hero}, Rebel Trooper, Kitik Keed'kak`).play().until("dark", "damage"))).toEqual([
      0,
      theirs,
    ]);
  });

  test("leaves your own damage alone, and needs you to attack with less power", () => {
    expect(damage(scene("Han Solo, Kitik Keed'kak").play())).toEqual([5, 0]);
    expect([scene("Han Solo, Myo").offers(), scene("Han Solo, Kitik Keed'kak", "dark").offers()]).toEqual([
      false,
      false,
    ]);
  });
});

describe("Move Along...", () => {
  const scene = (more, hero = "Obi-Wan Kenobi") =>
    battle(
      "Move Along...",
      `Tatooine: Cantina = ${hero}, Stormtrooper, Stormtrooper, DS-61-2 \n ${more}`,
      "dark",
    );

  test("sends a destiny's worth of ability 1 away for free", () => {
    const game = scene("Tatooine: Dune Sea").play();
    expect(game.ids).toEqual(["pick:stormtrooper", "pick:stormtrooper:2"]);
    game.when("pick:stormtrooper:2", "to:tatooine-dune-sea");
    expect([
      game.where("stormtrooper"),
      game.where("stormtrooper:2"),
      game.size(LIGHT, "force"),
      game.size(DARK, "force"),
    ]).toEqual(["tatooine-cantina", "tatooine-dune-sea", 9, 9]);
  });

  test("loses those who have nowhere to go, and needs a Jedi", () => {
    expect(scene("light reserve = 5").play().pile(DARK, "lost")).toEqual(["Stormtrooper", "Stormtrooper"]);
    expect(scene("light reserve = 0").play().pile(DARK, "lost")).toEqual([]);
    expect(scene("", "Luke Skywalker").offers()).toBe(false);
  });
});

test("Narrow Escape walks your cards with ability out of an attack, if a Rebel of ability above 2 is there", () => {
  const scene = (hero, attacker = "dark") =>
    battle(
      "Narrow Escape",
      `Tatooine: Cantina = ${hero}, Rebel Trooper, CZ-3, Darth Vader \n Tatooine: Dune Sea`,
      attacker,
    );
  const game = scene("Han Solo").play();
  expect([
    ...["han-solo", "rebel-trooper", "cz-3-seezee-three"].map((ref) => game.where(ref)),
    game.size(LIGHT, "force"),
    game.all("BattleDecided"),
  ]).toEqual(["tatooine-dune-sea", "tatooine-dune-sea", "tatooine-cantina", 8, []]);
  expect([scene("BoShek").offers(), scene("Dutch").offers(), scene("Han Solo", "light").offers()]).toEqual([
    false,
    false,
    false,
  ]);
});

test("Out Of Nowhere adds a battle destiny for 1 Force when a ship of maneuver above 3 is attacked", () => {
  const scene = (ship, attacker = "dark") =>
    battle("Out Of Nowhere", `Kessel = ${ship}, TIE Fighter`, attacker);
  const game = scene("X-wing").play().when("draw-destiny");
  expect([game.last("BattleDestinyTotalled").draws, game.size(LIGHT, "force")]).toEqual([1, 9]);
  expect([scene("Y-wing").offers(), scene("X-wing", "light").offers()]).toEqual([false, false]);
});

test("Radar Scanner shows the hand, and may put its Jawas and Tusken Raiders, but not Dathcha, on the Used Pile", () => {
  const scene = (cards) =>
    holding(
      "Radar Scanner",
      `Tatooine: Docking Bay 94 = ${cards} \n dark hand = Jawa, Dathcha, Tusken Raider, Jawa Pack`,
    );
  const game = scene("Sandcrawler").play();
  expect(game.last("CardsSeen").count).toBe(4);
  expect([
    game.when("choose:1").pile(DARK, "hand"),
    game.size(DARK, "used"),
    game.size(LIGHT, "force"),
  ]).toEqual([["Dathcha", "Jawa Pack"], 2, 9]);
  expect(scene("X-wing").play().when("choose:2").size(DARK, "hand")).toBe(4);
  expect(scene("Han Solo").offers()).toBe(false);
});

test.each([
  ["Tatooine: Mos Eisley = CZ-3", "a", 5],
  ["Tatooine: Mos Eisley = Luke's X-34 Landspeeder", "a", 9],
  ["Tatooine: Dune Sea = Wioslea, Sandcrawler", "b", 5],
])("Spaceport Speeders at %j sells in mode %s for %i Force", (position, mode, offer) => {
  const game = holding("Spaceport Speeders", `${position} \n light reserve = 2, 3, 4`).play(mode);
  expect([game.size(LIGHT, "force"), game.size(LIGHT, "lost")]).toEqual([10 + offer, 1]);
});

test("Spaceport Speeders sells nothing elsewhere, and nothing of theirs", () => {
  expect(
    holding(
      "Spaceport Speeders",
      "Tatooine: Dune Sea = CZ-3 \n Tatooine: Mos Eisley = R2-Q2, Han Solo",
    ).offers(),
  ).toBe(false);
});

describe("This Is All Your Fault", () => {
  const title = "This Is All Your Fault";
  test("loses a droid to cancel the attrition at its site", () => {
    const game = battle(
      title,
      "Tatooine: Cantina = Chewbacca, Rebel Trooper, CZ-3, DS-61-2, Imperial Pilot \n dark reserve = 5",
      "dark",
    )
      .when("pass", "draw-destiny")
      .until("light", "damage")
      .play("a");
    expect(game.last("BattleDecided").debts[LIGHT].attrition).toBe(5);
    expect([game.until("dark", "draw").pile(LIGHT, "lost"), game.state.battle]).toEqual([
      ["CZ-3 (Seezee-Three)"],
      null,
    ]);
  });

  test("turns a shot at a vehicle too", () => {
    const game = battle(
      title,
      "Tatooine: Dune Sea = Sandcrawler + driver Dutch, CZ-3, Stormtrooper + Blaster Rifle",
      "dark",
    )
      .when("fire:blaster-rifle", "at:sandcrawler")
      .play("b");
    expect(game.last("ShotResolved").target).toBe("cz-3-seezee-three");
  });

  test("turns a shot on a droid, which if hit is forfeited for what the first target is worth", () => {
    const game = battle(title, "Tatooine: Cantina = Han Solo, CZ-3, Stormtrooper + Blaster Rifle", "dark")
      .when("fire:blaster-rifle", "at:han-solo")
      .play("b");
    expect(game.last("ShotResolved")).toMatchObject({ target: "cz-3-seezee-three", hit: true });
    expect(game.value("cz-3-seezee-three", "forfeit")).toBe(6);
  });
});

describe("We're Doomed", () => {
  const drained = (more) =>
    holding(
      "We're Doomed",
      `Tatooine: Cantina = Darth Vader + Vader's Lightsaber \n light force = 0 \n light reserve size = 14 \n ${more} \n turn = dark control`,
    ).when("drain:tatooine-cantina", "use:vaders-lightsaber");

  test.each([
    ["", 2],
    ["Yavin 4: Jungle = C-3PO", 1],
    ["Yavin 4: Jungle = R2-D2", 1],
  ])("with %j halves a loss of 3 to %i", (more, lost) => {
    expect(drained(more).play().until("dark", "draw").size(LIGHT, "lost")).toBe(lost);
  });

  test("halves battle damage later in that turn", () => {
    const game = holding(
      "We're Doomed",
      "Kessel = Y-wing, Devastator \n light force = 0 \n light reserve size = 14 \n turn = dark control",
    )
      .play()
      .when("battle:kessel");
    expect(game.last("BattleDecided").debts[LIGHT].damage).toBe(4);
  });

  test("does not halve a loss of which some has been paid", () => {
    const game = drained("light reserve size = 15").when("lose:reserve").play();
    expect(game.until("dark", "draw").size(LIGHT, "lost")).toBe(3);
  });

  test("halves battle damage before it is tripled", () => {
    const game = holding(
      "We're Doomed",
      "Kessel = Y-wing, Devastator \n light force = 0 \n light reserve size = 13 \n light hand = Don't Underestimate Our Chances \n turn = dark control",
    )
      .play()
      .when("battle:kessel", "play:dont-underestimate-our-chances:a");
    expect(game.last("BattleDecided").debts[LIGHT].damage).toBe(12);
  });

  test("needs less than 15 Life Force and their control phase", () => {
    expect(drained("light force = 1").offers()).toBe(false);
    expect(
      battle(
        "We're Doomed",
        "Kessel = Y-wing, Devastator \n light force = 0 \n light reserve size = 14",
        "dark",
      ).offers(),
    ).toBe(false);
  });
});

test("Droid Shutdown does not stop a Magnetic Suction Tube, which loses nobody", () => {
  const game = holding(
    "Droid Shutdown",
    "Tatooine: Dune Sea = CZ-3, dark Sandcrawler + driver Stormtrooper + Magnetic Suction Tube \n turn = dark control",
  );
  expect(game.when("use:magnetic-suction-tube").pile(LIGHT, "used")).toEqual(["CZ-3 (Seezee-Three)"]);
});

test("Hyper Escape takes a vehicle out of the clouds' battle too", () => {
  const game = battle(
    "Hyper Escape",
    "Tatooine \n Clouds @ Tatooine = Incom T-16 Skyhopper + Dutch, TIE Fighter \n Clouds @ Tatooine",
    "dark",
  );
  expect(game.play().where("incom-t-16-skyhopper")).toBe("clouds:2");
});

describe("against a Precise Attack", () => {
  const volley = (title, target) =>
    battle(
      title,
      "Tatooine: Cantina = CZ-3, Han Solo, Stormtrooper + Blaster Rifle, Stormtrooper + Blaster Rifle \n dark hand = Precise Attack \n dark reserve = 1, 4",
      "dark",
    ).when("play:precise-attack", `on:${target}`, "pick:blaster-rifle");
  const shots = (game) => game.all("ShotResolved").map(({ target, total }) => [target, total]);

  test("Droid Shutdown stops the first shot, and the second is not fired", () => {
    const game = volley("Droid Shutdown", "cz-3-seezee-three").play();
    expect([game.all("WeaponFired").length, shots(game)]).toEqual([1, []]);
  });

  test("This Is All Your Fault turns one shot, which leaves the total", () => {
    expect(shots(volley("This Is All Your Fault", "han-solo").play("b"))).toEqual([
      ["cz-3-seezee-three", 2],
      ["han-solo", 5],
    ]);
  });
});

test("Droid Shutdown does not answer a Gaderffii Stick, which hits nobody", () => {
  const game = battle(
    "Droid Shutdown",
    "Tatooine: Cantina = CZ-3, Han Solo, Tusken Raider + Gaderffii Stick",
    "dark",
  );
  expect(game.when("fire:gaderffii-stick", "at:cz-3-seezee-three").offers()).toBe(false);
});

test("This Is All Your Fault leaves the droid its own forfeit if only a later shot hits it", () => {
  const game = battle(
    "This Is All Your Fault",
    "Tatooine: Cantina = Han Solo, CZ-3, Stormtrooper + Imperial Blaster, Stormtrooper + Blaster Rifle \n dark reserve = 0, 3",
    "dark",
  )
    .when("fire:imperial-blaster", "at:han-solo")
    .play("b")
    .when("fire:blaster-rifle", "at:cz-3-seezee-three");
  expect([
    game.all("ShotResolved").map(({ hit }) => hit),
    game.value("cz-3-seezee-three", "forfeit"),
  ]).toEqual([[false, true], game.card("CZ-3").forfeit]);
});

test("Escape Pod needs someone who can leave, and takes nobody from a vehicle in the hold", () => {
  const sunk = (crew) =>
    battle("Escape Pod", `Kessel = Devastator, Corellian Corvette + ${crew} \n Yavin 4: Jungle`, "dark").when(
      "forfeit:corellian-corvette",
    );
  const game = sunk("Leia Organa + Sandcrawler ++ CZ-3").play();
  expect([game.where("leia-organa"), game.where("cz-3-seezee-three")]).toEqual(["yavin-4-jungle", undefined]);
  expect(sunk("Rebel Guard").offers()).toBe(false);
});

describe("Narrow Escape", () => {
  const escape = (cards, more = "") =>
    battle(
      "Narrow Escape",
      `Tatooine: Mos Eisley = ${cards}, Darth Vader \n Tatooine: Dune Sea \n ${more}`,
      "dark",
    ).play();
  const gone = (game) => game.table.at("tatooine-dune-sea").map(({ ref }) => ref);

  test("lets you choose who goes, if you lack the Force for all", () => {
    expect(gone(escape("Rebel Trooper, Han Solo", "light force = 1").when("pick:han-solo"))).toEqual([
      "han-solo",
    ]);
  });

  test("moves a beast, but no vehicle for its permanent pilot", () => {
    expect(gone(escape("Han Solo, Rogue Bantha, Incom T-16 Skyhopper"))).toEqual([
      "han-solo",
      "rogue-bantha",
    ]);
  });

  test("moves a guard while his squad leader is there to let him", () => {
    expect(gone(escape("Han Solo, Rebel Squad Leader, Rebel Guard"))).toContain("rebel-guard");
  });
});

test("Move Along... can be played with nobody to send away", () => {
  expect(battle("Move Along...", "Tatooine: Cantina = Obi-Wan Kenobi, Darth Vader", "dark").offers()).toBe(
    true,
  );
});

test("Radar Scanner saves no Jawa from Scanner Techs", () => {
  const game = holding(
    "Radar Scanner",
    `Kessel = X-wing \n light side = Scanner Techs \n dark hand = Jawa${", Myo".repeat(13)}`,
  ).play();
  expect([game.all("OptionChosen"), game.pile(DARK, "lost")]).toEqual([[], ["Jawa"]]);
});

test("Help Me Obi-Wan Kenobi is a hologram, so it deploys to a holosite", () => {
  expect(
    holding("Help Me Obi-Wan Kenobi", "Dejarik Hologameboard").costsOf("deploy:help-me-obi-wan-kenobi"),
  ).toEqual({ "to:dejarik-hologameboard": 3 });
});

test("moving away is a card's regular move", () => {
  const fled = battle("Hyper Escape", "Kessel = X-wing, Devastator \n Tatooine = Y-wing", "light").play();
  expect([fled.where("x-wing"), fled.ids]).toEqual(["tatooine", ["move:y-wing", "end-move"]]);
  const sent = battle(
    "Move Along...",
    "Tatooine: Cantina = Obi-Wan Kenobi, Stormtrooper \n Tatooine: Dune Sea = Myo",
    "dark",
  )
    .play()
    .when("to:tatooine-dune-sea");
  expect(sent.ids).toEqual(["move:myo", "end-move"]);
});

test("We Have A Prisoner does not take the droid that pays for This Is All Your Fault", () => {
  const game = battle(
    "This Is All Your Fault",
    "Tatooine: Cantina = Leia Organa, CZ-3, Stormtrooper \n dark hand = We Have A Prisoner",
    "light",
  ).play("a");
  expect(game.pile(LIGHT, "lost")).toEqual(["CZ-3 (Seezee-Three)"]);
});

test("We're Doomed does not halve what It's Worse adds", () => {
  const game = holding(
    "We're Doomed",
    "Tatooine: Cantina = Jabba \n light hand = It Could Be Worse \n dark hand = It's Worse \n light force = 2 \n light reserve size = 12 \n turn = dark control",
  );
  take(
    game,
    "drain:tatooine-cantina",
    "play:were-doomed",
    "play:it-could-be-worse",
    "play:its-worse:a",
    "number:4",
  );
  const lost = game.until("dark", "draw").pile(LIGHT, "lost");
  expect(lost.filter((title) => title === "Rebel Trooper")).toHaveLength(2 / 2 + 4);
});
