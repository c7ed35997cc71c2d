import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { battle, holding } from "../holding.ts";

describe.each([
  ["light", "Grimtaash", "dark", DARK],
  ["dark", "Monnok", "light", LIGHT],
])("%s's %s", (side, title, other, victim) => {
  const scene = (hand) =>
    given(`${side} hand = ${title} \n ${other} hand = ${hand} \n turn = ${side} deploy`);
  const id = `play:${title.toLowerCase()}`;

  test("used, cuts a hand of 13 to 8 without showing it", () => {
    expect(scene(Array(12).fill(1).join(", ")).ids).not.toContain(`${id}:a`);
    const game = scene(Array(13).fill(1).join(", ")).when(`${id}:a`);
    expect([game.size(victim, "hand"), game.size(victim, "used"), game.pile(1 - victim, "used")]).toEqual([
      8,
      5,
      [title],
    ]);
    expect(game.game.reveal(game.last("CardsShifted"), 1 - victim).cards).toBeUndefined();
  });

  test("lost, shows the hand and takes its duplicates for 4 Force", () => {
    const game = scene("2, 2, 3").when(`${id}:b`);
    expect([
      game.size(victim, "lost"),
      game.last("CardsSeen").count,
      game.size(1 - victim, "force"),
      game.pile(1 - victim, "lost"),
    ]).toEqual([2, 3, 6, [title]]);
  });
});

describe("Evader", () => {
  test("used, cancels every Revolution at 1 Force each", () => {
    const game = given(
      "Tatooine = Revolution \n Kessel = Revolution \n dark hand = Evader \n turn = dark deploy",
    ).when("play:evader:a");
    expect([game.pile(LIGHT, "lost"), game.last("ForceOwed").count]).toEqual([
      ["Revolution", "Revolution"],
      2,
    ]);
  });

  test.each([
    ["Tatooine: Dune Sea", "Darth Vader", "b"],
    ["Death Star: Central Core", "Stormtrooper", "c"],
  ])("lost, saves from %s %s", (site, title, mode) => {
    const game = given(
      `${site} = ${title}, Chewbacca, Rebel Trooper \n dark hand = Evader \n dark reserve size = 0 \n turn = light battle`,
    );
    game.when(game.ids[0], `forfeit:${game.card(title).slug}`, `play:evader:${mode}`);
    expect([game.pile(DARK, "used"), game.pile(DARK, "lost")]).toEqual([[title], ["Evader"]]);
  });
});

describe("Oo-ta Goo-ta, Solo?", () => {
  test("captures the Rebels whom Nabrun Leids has transported, and loses him", () => {
    const game = given(
      "Tatooine: Cantina = Han Solo, BoShek \n Yavin 4: Jungle = Stormtrooper \n light hand = Nabrun Leids, Sense \n dark hand = Oo-ta Goo-ta Solo",
    );
    game.when(
      "play:nabrun-leids",
      "pick:han-solo",
      "pick:boshek",
      "choose:1",
      "play:oo-ta-goo-ta-solo:a",
      "hold:stormtrooper",
    );
    expect([game.where("han-solo"), game.where("boshek"), game.pile(LIGHT, "lost")]).toEqual([
      "stormtrooper",
      "yavin-4-jungle",
      ["Nabrun Leids"],
    ]);
  });

  test("keeps a smuggler who has just deployed from moving this turn", () => {
    const game = given(
      "Tatooine: Cantina = Leia Organa \n Tatooine: Dune Sea \n light hand = Han Solo \n dark hand = Oo-ta Goo-ta Solo",
    );
    expect(game.when("deploy:han-solo", "to:tatooine-cantina", "play:oo-ta-goo-ta-solo:b").ids).toEqual([
      "move:leia-organa",
      "end-move",
    ]);
    expect(game.until("light", "move").ids).toContain("move:han-solo");
  });
});

test("Evader saves Vader's Custom TIE, but no other Imperial lost away from the Death Star", () => {
  const game = battle("Evader", "Kessel = Vader's Custom TIE + Imperial Pilot, Corellian Corvette", "light")
    .when("forfeit:vaders-custom-tie")
    .play("b");
  expect(game.pile(DARK, "used")).toEqual(["Vader's Custom TIE"]);
  expect(
    battle("Evader", "Tatooine: Cantina = Stormtrooper, Han Solo", "light")
      .when("forfeit:stormtrooper")
      .offers(),
  ).toBe(false);
});

test("Oo-ta Goo-ta, Solo? cancels a Kessel Run", () => {
  expect(holding("Oo-ta Goo-ta Solo", "Kessel = Kessel Run").play("c").pile(LIGHT, "lost")).toEqual([
    "Kessel Run",
  ]);
});

describe.each([
  ["Houjix", "dark", "Rebel Trooper", "Kitik Keed'kak", "Sunsdown", LIGHT],
  ["Ghhhk", "light", "Stormtrooper", "Chewbacca", "Nightfall", DARK],
])("%s", (title, other, trooper, foe, effect, seat) => {
  test("cancels battle damage once nothing is left to forfeit, and is immune to Sense", () => {
    const game = battle(title, `Tatooine: Dune Sea = ${trooper}, ${foe} \n ${other} hand = Sense`, other);
    expect(game.offers()).toBe(false);
    game.when(`forfeit:${game.card(trooper).slug}`).play("a");
    expect([game.state.battle, game.pile(seat, "lost")]).toEqual([null, [title, trooper]]);
  });

  test(`cancels ${effect}`, () => {
    expect(
      holding(title, `Tatooine = ${effect}`)
        .play("b")
        .pile(1 - seat, "lost"),
    ).toEqual([effect]);
  });
});

test("I'm On The Leader adds 1 to a starfighter's weapon destiny draws for the turn", () => {
  const game = holding(
    "I'm On The Leader",
    "Kessel = TIE Fighter + Enhanced TIE Laser Cannon, Corellian Corvette \n dark reserve = 4",
  ).play("b");
  expect(game.when("battle:kessel", "fire:enhanced-tie-laser-cannon").last("DestinyDrawn").value).toBe(5);
  expect(game.until("light", "activate").value("tie-fighter", "weapon-destiny")).toBe(0);
});

test("Informant lets your neighbours react for free to a battle where your spy is undercover", () => {
  const scene = (spy) =>
    battle(
      "Informant",
      `Tatooine: Cantina = Han Solo, Wuher, ${spy} \n Tatooine: Dune Sea = Darth Vader, Stormtrooper`,
      "light",
    );
  const game = scene("undercover Garindan")
    .play("a")
    .when("react:move:darth-vader", "react:move:stormtrooper");
  expect([game.where("darth-vader"), game.where("stormtrooper"), game.size(DARK, "force")]).toEqual([
    "tatooine-cantina",
    "tatooine-cantina",
    10,
  ]);
  expect(scene("Garindan").offers()).toBe(false);
});

test("Informant cancels Sabotage", () => {
  const game = holding(
    "Informant",
    "Tatooine: Cantina = undercover Leia Organa, Stormtrooper + Comlink \n light hand = Sabotage \n turn = light control",
  );
  expect(game.when("play:sabotage:a").play("b").pile(LIGHT, "lost")).toEqual(["Sabotage"]);
});

describe.each([
  [
    "I Have A Very Bad Feeling About This",
    "light",
    "dark",
    "Rebel Trooper",
    "Stormtrooper",
    "Stormtrooper + Comlink",
  ],
  ["Ng'ok", "dark", "light", "Stormtrooper", "Rebel Trooper", "Rebel Trooper, CZ-3"],
])("%s", (title, side, other, friend, foe, callers) => {
  const slug = foe.toLowerCase().replace(" ", "-");
  const deploy = [`deploy:${slug}`, "to:tatooine-cantina"];

  test("keeps four characters who deployed to one location from battling this turn", () => {
    const game = holding(
      title,
      `Tatooine: Cantina = ${friend} \n ${other} hand = ${Array(4).fill(foe).join(", ")} \n turn = ${other} deploy`,
    ).when(...deploy, ...deploy, ...deploy);
    expect(game.asked).toBe(`${other} deploy`);
    expect(game.when(...deploy).play("a").asked).toBe(`${other} draw`);
  });

  test("cancels a battle to which they react", () => {
    const game = battle(title, `Tatooine: Cantina = ${friend}, ${callers} \n ${other} hand = ${foe}`, side)
      .when(`react:${slug}`)
      .play("b");
    expect([game.last("Cancelled").what, game.all("BattleDecided"), game.where(`${slug}:2`)]).toEqual([
      "battle",
      [],
      "tatooine-cantina",
    ]);
  });
});

describe("Retract The Bridge", () => {
  const scene = (core = "") =>
    holding(
      "Retract The Bridge",
      `Death Star: War Room = Han Solo \n Death Star: Central Core = ${core} \n Death Star: Conference Room \n Death Star: Docking Bay 327`,
    );

  test("rearranges the interior sites with all that is at them, for 1 Force each", () => {
    const game = scene().play("a").when("pick:death-star-conference-room", "pick:death-star-war-room");
    expect(game.row("site")).toEqual(
      ["Conference Room", "War Room", "Central Core", "Docking Bay 327"].map((site) => `Death Star: ${site}`),
    );
    expect([game.where("han-solo"), game.size(DARK, "force")]).toEqual(["death-star-war-room", 6]);
  });

  test("is free while you control the Central Core, unless that is turned", () => {
    const cores = ["Stormtrooper", "Stormtrooper, Revolution", "Stormtrooper, Revolution, Revolution"];
    expect(cores.map((core) => scene(core).play("a").size(DARK, "force"))).toEqual([10, 6, 10]);
  });

  test("cancels On The Edge", () => {
    const game = holding(
      "Retract The Bridge",
      "Tatooine: Cantina = Han Solo \n light hand = On The Edge \n turn = light deploy",
    )
      .when("play:on-the-edge", "number:6")
      .play("b");
    expect(game.pile(LIGHT, "lost")).toEqual(["On The Edge"]);
  });
});

describe.each([
  ["Sorry About The Mess", "light", "Han Solo + Blaster", "Dutch + Blaster", "Defel", 1, "Han Seeker"],
  [
    "Sniper",
    "dark",
    "URoRRuR'R'R + URoRRuR'R'R's Hunting Rifle",
    "Defel + URoRRuR'R'R's Hunting Rifle",
    "Talz",
    2,
    "Tagge Seeker",
  ],
])("%s", (title, side, marksman, other, prey, bonus, seeker) => {
  const scene = (cards, draw = 3, phase = "control") =>
    holding(title, `Tatooine: Dune Sea = ${cards} \n ${side} reserve = ${draw} \n turn = ${side} ${phase}`);

  test("fires in your control phase, better for its marksman, and what is hit is lost at once", () => {
    const games = [scene(`${other}, ${prey}`).play("a"), scene(`${marksman}, ${prey}`).play("b")];
    expect(games.map((game) => [game.last("DestinyDrawn").value, game.where(prey.toLowerCase())])).toEqual([
      [3, undefined],
      [3 + bonus, undefined],
    ]);
    expect(scene(`${other}, ${prey}`, 3, "deploy").offers()).toBe(false);
  });

  test("can shoot an undercover spy, and leaves the weapon free to fire in a battle", () => {
    const spy = side === "light" ? "Garindan" : "Momaw Nadon";
    const game = scene(`${other}, undercover ${spy}, ${prey}`, 5).play("a");
    const { slug } = game.card(spy);
    expect(game.when(`at:${slug}`).where(slug)).toBeUndefined();
    expect(game.when("battle:tatooine-dune-sea").ids[0]).toMatch(/^fire:/);
  });

  test("can shoot a seeker, at defense 4", () => {
    const game = scene(`${other}, ${seeker}`, 6).play("a");
    expect([game.last("ShotResolved").defense, game.pile(side === "light" ? DARK : LIGHT, "lost")]).toEqual([
      4,
      [seeker],
    ]);
  });
});

describe.each([
  ["Blast The Door Kid", "light", LIGHT],
  ["Stunning Leader", "dark", DARK],
])("%s", (title, side, seat) => {
  const scene = (position, attacker = side) => battle(title, position, attacker);

  test.each(["light", "dark"])(
    "shuts both sides' leaders and able out when %s attacks indoors",
    (attacker) => {
      const game = scene(
        "Tatooine: Cantina = Han Solo, Dutch, Pops, Darth Vader, Imperial Commander, Stormtrooper",
        attacker,
      ).play();
      expect([game.last("BattleDecided").power, game.size(seat, "force")]).toEqual([
        [2, 1],
        attacker === side ? 8 : 9,
      ]);
    },
  );

  test("ends the battle if a side has nobody left", () => {
    expect(scene("Tatooine: Cantina = Han Solo, Stormtrooper").play().all("BattleDecided")).toEqual([]);
  });

  test("needs an interior site, and someone to shut out", () => {
    expect([
      scene("Tatooine: Dune Sea = Han Solo, Stormtrooper").offers(),
      scene("Tatooine: Cantina = Pops, Stormtrooper").offers(),
    ]).toEqual([false, false]);
  });
});

test("Stunning Leader shuts out those who arrive later too", () => {
  const game = battle(
    "Stunning Leader",
    "Tatooine: Cantina = Dutch, Pops, CZ-3, Stormtrooper \n light hand = Han Solo",
    "dark",
  )
    .when("pass")
    .play()
    .when("react:han-solo");
  expect([game.where("han-solo"), game.last("BattleDecided").power]).toEqual(["tatooine-cantina", [3, 1]]);
});

describe("This Is Some Rescue!", () => {
  test.each([
    [
      "I'm Here To Rescue You",
      "Death Star: Detention Block Corridor = Leia Organa, Stormtrooper + captive Han Solo",
      ["play:im-here-to-rescue-you:a"],
    ],
    ["Out Of Commission", "dark lost = Jabba", ["play:out-of-commission:b"]],
    [
      "Alternatives To Fighting",
      "Kessel = X-wing, TIE Fighter \n turn = light battle",
      ["battle:kessel", "play:alternatives-to-fighting:a"],
    ],
  ])("cancels %s", (victim, position, moves) => {
    expect(
      holding("This Is Some Rescue!", `light hand = ${victim} \n turn = light deploy \n ${position}`)
        .when(...moves)
        .play("a")
        .last("Cancelled").what,
    ).toBe("interrupt");
  });

  test.each(["Plastoid Armor", "Cell 2187"])("cancels %s", (victim) => {
    expect(
      holding("This Is Some Rescue!", `Death Star: War Room = ${victim}`).play("b").pile(LIGHT, "lost"),
    ).toEqual([victim]);
  });
});

describe("We Have A Prisoner", () => {
  test("captures a character who is being forfeited, who still pays and is no longer hit", () => {
    const game = battle(
      "We Have A Prisoner",
      "Tatooine: Cantina = Han Solo + Blaster, Myo + Blaster Rifle, Stormtrooper \n dark reserve = 5",
      "dark",
    )
      .when("fire:blaster-rifle", "pass", "forfeit:han-solo")
      .play("a")
      .when("hold:stormtrooper");
    expect([
      game.where("han-solo"),
      game.state.battle,
      game.pile(LIGHT, "lost"),
      game.size(DARK, "force"),
    ]).toEqual(["stormtrooper", null, [], 6]);
    expect(game.table.piece("han-solo").marks).not.toContain("hit");
  });

  test("does not capture one who is lost outside a battle", () => {
    expect(
      holding("We Have A Prisoner", "Tatooine: Cantina = Rebel Trooper, Myo \n dark hand = Physical Choke")
        .when("play:physical-choke:a")
        .pile(LIGHT, "lost"),
    ).toEqual(["Rebel Trooper"]);
  });

  test("captures the crew of a captured ship for 2 Force each, and the empty ship is stolen", () => {
    const game = holding(
      "We Have A Prisoner",
      "Kessel = Devastator + Tractor Beam + Stormtrooper + captive Millennium Falcon ++ Han Solo ++ CZ-3",
    )
      .play("b")
      .when("hold:stormtrooper");
    expect([
      game.where("han-solo"),
      game.pile(LIGHT, "used"),
      game.size(DARK, "force"),
      game.table.piece("millennium-falcon").owner,
    ]).toEqual(["stormtrooper", ["CZ-3 (Seezee-Three)"], 6, DARK]);
  });
});

test("Ng'ok counts and stops a newcomer who has since been carried off", () => {
  const deploy = ["deploy:rebel-trooper", "to:tatooine-cantina"];
  const game = holding(
    "Ng'ok",
    "Tatooine: Cantina \n Yavin 4: Jungle = Stormtrooper \n light hand = Nabrun Leids, Rebel Trooper, Rebel Trooper, Rebel Trooper, Rebel Trooper \n turn = light deploy",
  );
  game.when(...deploy, "play:nabrun-leids", "choose:1", ...deploy, ...deploy, ...deploy).play("a");
  expect([game.where("rebel-trooper"), game.asked]).toEqual(["yavin-4-jungle", "light draw"]);
});

test("an undercover spy fires for Sorry About The Mess, at the weapon's usual cost", () => {
  const game = holding(
    "Sorry About The Mess",
    "Tatooine: Cantina = undercover Leia Organa + Jedi Lightsaber, Stormtrooper \n light reserve = 3, 3 \n turn = light control",
  ).play("a");
  expect([game.pile(DARK, "lost"), game.size(LIGHT, "force")]).toEqual([["Stormtrooper"], 6]);
});

test("Informant calls a character out of a Sandcrawler's site", () => {
  const game = battle(
    "Informant",
    "Tatooine: Dune Sea = dark Sandcrawler, Stormtrooper, Han Solo, undercover Garindan \n Sandcrawler: Droid Junkheap = Jabba",
    "light",
  ).play("a");
  expect(game.when("react:move:jabba").where("jabba")).toBe("tatooine-dune-sea");
});
