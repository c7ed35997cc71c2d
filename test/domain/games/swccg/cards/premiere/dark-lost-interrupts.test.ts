import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { addedDraws, battle, holding, owed } from "../holding.ts";
import { reaches, take } from "../playing.ts";

test("Limited Resources costs a small hand 4 Force in your turn and 2 in theirs, less 2 for Supply Tanks", () => {
  const loss = (more) =>
    given(`dark hand = Limited Resources \n ${more}`).when("play:limited-resources").last("ForceOwed").count;
  const tanks =
    "Tatooine: Docking Bay 94 \n Tatooine = X-wing + Fusion Generator Supply Tanks \n turn = dark deploy";
  expect([loss("turn = dark deploy"), loss("turn = light control"), loss(tanks)]).toEqual([4, 2, 2]);
  expect(
    given("dark hand = Limited Resources \n light hand = 1, 1, 1 \n turn = dark deploy").ids,
  ).not.toContain("play:limited-resources");
});

test("The Circle Is Now Complete puts the weaker duellist out of play for good", () => {
  const duel = (cards, more = "") =>
    given(
      `Tatooine: Dune Sea = ${cards} \n dark hand = The Circle Is Now Complete \n ${more} \n turn = dark deploy`,
    ).when("play:the-circle-is-now-complete");
  expect(duel("Darth Vader, Obi-Wan Kenobi + Obi-Wan's Lightsaber").pile(DARK, "out")).toEqual([
    "Darth Vader",
  ]);
  expect(duel("Darth Vader, Obi-Wan Kenobi + Sai'torr Kal Fas").all("CardLeft")).toEqual([]);
  const game = duel(
    "Darth Vader + Vader's Lightsaber, Obi-Wan Kenobi + Obi-Wan's Lightsaber",
    "light hand = Obi-Wan Kenobi, Han Solo",
  );
  expect([game.pile(LIGHT, "out"), game.pile(LIGHT, "lost")]).toEqual([
    ["Obi-Wan Kenobi"],
    ["Obi-Wan's Lightsaber"],
  ]);
  expect(game.until("light", "deploy").ids).toEqual(["deploy:han-solo", "end-deploy"]);
});

test.each([
  ["I Have You Now", "Darth Vader, Luke Skywalker", [2]],
  ["I Have You Now", "Darth Vader, Leia Organa", [1]],
  ["I Have You Now", "Darth Vader, Dutch", []],
  ["I Have You Now", "Admiral Motti, Luke Skywalker", []],
  ["Charming To The Last", "Grand Moff Tarkin, Leia Organa", [2]],
  ["Charming To The Last", "Grand Moff Tarkin, Han Solo", [1]],
  ["Charming To The Last", "Grand Moff Tarkin, Leia", []],
  ["Charming To The Last", "Admiral Motti, Leia Organa", []],
  ["Dark Collaboration", "Grand Moff Tarkin, Admiral Motti, Dutch", [2]],
  ["Dark Collaboration", "Tarkin, General Tagge, Dutch", [2]],
  ["Dark Collaboration", "Admiral Motti, General Tagge, Dutch", []],
  ["Your Powers Are Weak Old Man", "Darth Vader, Obi-Wan Kenobi", [1]],
  ["Your Powers Are Weak Old Man", "Darth Vader, Luke Skywalker", []],
])("%s with %s adds %j battle destiny", (title, cards, added) => {
  expect(addedDraws(title, `Tatooine: Cantina = ${cards}`, "dark")).toEqual(added);
});

test.each([
  ["Lone Warrior", "Tatooine: Cantina = Stormtrooper, Dutch", [1]],
  ["Lone Warrior", "Tatooine: Cantina = General Tagge, Dutch", [1, 2]],
  ["Lone Warrior", "Tatooine: Cantina = Wuher, Dutch", []],
  ["Lone Warrior", "Kessel = Black 2 + DS-61-2, X-wing", []],
  ["Moment Of Triumph", "Kessel = Black 2 + Grand Moff Tarkin, X-wing", [2]],
  ["Moment Of Triumph", "Tatooine: Cantina = Wuher, Dutch", [1]],
  ["Moment Of Triumph", "Tatooine: Cantina = Wuher, Tarkin, Dutch", []],
  ["Vader's Eye", "Tatooine: Cantina = Darth Vader, Dutch", [1]],
  ["Vader's Eye", "Tatooine: Cantina = Admiral Motti, Dutch", [1]],
  ["Vader's Eye", "Tatooine: Cantina = DS-61-2, Dutch", []],
  ["Vader's Eye", "Kessel = Black 2 + Darth Vader, X-wing", []],
])("%s defending at %j adds %j battle destiny, and none attacking", (title, position, added) => {
  expect([addedDraws(title, position, "light"), addedDraws(title, position, "dark")]).toEqual([added, []]);
});

test("Vader's Eye adds 1 to Vader's power", () => {
  expect(
    battle("Vader's Eye", "Tatooine: Cantina = Darth Vader, Dutch", "light")
      .play("a")
      .power(DARK, "tatooine-cantina"),
  ).toBe(7);
});

describe.each([
  ["Friendly Fire", "dark", "Dutch", "Stormtrooper", "Blaster Rifle", "Defel", DARK],
  ["Collateral Damage", "light", "Myo", "Rebel Trooper", "Blaster", "Talz", LIGHT],
])("%s", (title, other, friend, trooper, weapon, victim, seat) => {
  const side = other === "dark" ? "light" : "dark";
  const scene = (foes, draw = 1, attacker = other) =>
    battle(title, `Tatooine: Cantina = ${friend}, ${foes} \n ${side} reserve = ${draw}`, attacker);
  const crowd = `${trooper} + ${weapon}, ${victim}`;

  test.each([side, other])(
    "when %s attacks, has them lose a character on a draw below their number",
    (attacker) => {
      const game = scene(crowd, 1, attacker).play();
      expect([game.asked, game.when(`pick:${victim.toLowerCase()}`).pile(seat, "lost")]).toEqual([
        `${other} pick`,
        [victim],
      ]);
      expect(scene(crowd, 2, attacker).play().pile(seat, "lost")).toEqual([]);
    },
  );

  test("needs two characters and a weapon", () => {
    expect([scene(`${trooper}, ${victim}`).offers(), scene(`${trooper} + ${weapon}`).offers()]).toEqual([
      false,
      false,
    ]);
  });
});

describe.each([
  ["Surprise Assault", "light", "dark", LIGHT, "TIE Fighter, TIE Advanced x1, TIE Fighter"],
  ["Counter Assault", "dark", "light", DARK, "Y-wing + CZ-3, Y-wing"],
])("%s", (title, side, other, seat, ships) => {
  const count = seat === LIGHT ? 3 : 2;
  test.each([
    [[3, 3, 0], [[1 - seat, 2]]],
    [[2, 2, 0], []],
    [[1, 0, 0], [[seat, 3]]],
  ])("cancels a drain, and draws %j against a power of 4, one for each card present", (draws, losses) => {
    const game = holding(
      title,
      `Kessel = ${ships} \n ${side} reserve = ${draws.join(", ")} \n turn = ${other} control`,
    )
      .when("drain:kessel")
      .play();
    expect([
      game.last("Cancelled").what,
      game.all("DestinyDrawn").length,
      owed(game),
      game.size(seat, "force"),
    ]).toEqual(["drain", count, losses, 9]);
  });
});

describe.each([
  ["Jedi Presence", "light", "Obi-Wan Kenobi", "Han Solo", "Talz", "Wuher", [5, 6, 2]],
  ["Dark Jedi Presence", "dark", "Darth Vader", "General Tagge", "Wuher", "Talz", [6, 6, 2]],
])("%s", (title, side, jedi, soldier, alien, foe, powers) => {
  const scene = (cards) => battle(title, `Tatooine: Cantina = ${cards.join(", ")}, ${foe}`, side);

  test("doubles the power of the Jedi's comrades until the battle ends", () => {
    const game = scene([jedi, soldier, alien]).play();
    const refs = [jedi, soldier, alien].map((card) => game.card(card).slug);
    expect([
      refs.map((ref) => game.value(ref, "power")),
      game.size(side === "light" ? LIGHT : DARK, "force"),
    ]).toEqual([powers, 8]);
    expect(game.until(side, "draw").value(refs[1], "power")).toBe(3);
  });

  test("needs a Jedi and a comrade", () => {
    expect([scene([soldier, alien]).offers(), scene([jedi, alien]).offers()]).toEqual([false, false]);
  });
});

describe.each([
  [
    "Combined Attack",
    "light",
    "Kessel = X-wing + Proton Torpedoes, Devastator",
    "Y-wing + Proton Torpedoes",
    "proton-torpedoes",
    [7, 7],
    2,
  ],
  [
    "Precise Attack",
    "dark",
    "Tatooine: Cantina = Obi-Wan Kenobi, Stormtrooper + Blaster Rifle",
    "Stormtrooper + Blaster Rifle",
    "blaster-rifle",
    [8, 8],
    4,
  ],
])("%s", (title, side, position, second, weapon, totals, cost) => {
  test("adds up the draws of two weapons, and applies the total for each", () => {
    const game = battle(title, `${position}, ${second} \n ${side} reserve = 3, 4`, side)
      .play()
      .when(`pick:${weapon}`);
    expect(game.all("ShotResolved").map(({ total, hit }) => [total, hit])).toEqual(
      totals.map((total) => [total, true]),
    );
    expect([
      game.size(side === "light" ? LIGHT : DARK, "force"),
      game.ids.includes(`fire:${weapon}`),
    ]).toEqual([9 - cost, false]);
  });

  test("needs two weapons", () => {
    expect(battle(title, position, side).offers()).toBe(false);
    const game = battle(title, `${position}, ${second}, ${second}`, side).play().when(`pick:${weapon}`);
    expect(game.ids).not.toContain("done");
    expect(game.when(`pick:${weapon}:2`).ids).toContain("done");
  });
});

test.each([
  ["Han's Back", "light", "Han Solo", 1],
  ["Leia's Back", "light", "Leia Organa", 1],
  ["Luke's Back", "light", "Luke Skywalker", 1],
  ["Return Of A Jedi", "light", "Obi-Wan Kenobi", 1],
  ...["Darth Vader", "Grand Moff Tarkin", "Admiral Motti", "General Tagge"].map((hero) => [
    "The Empire's Back",
    "dark",
    hero,
    2,
  ]),
])("%s for %s retrieves %s for %i Force, or fetches for 2 more", (title, side, hero, cost) => {
  const seat = side === "light" ? LIGHT : DARK;
  const lost = holding(title, `${side} lost = 4, ${hero}`).play("a");
  const { slug } = lost.card(hero);
  expect(lost.ids).toEqual([`retrieve:${slug}`]);
  expect([lost.when(`retrieve:${slug}`).pile(seat, "used")[0], lost.size(seat, "force")]).toEqual([
    hero,
    10 - cost,
  ]);
  const deck = holding(title, `${side} reserve = ${hero}`).play("b").when(`take:${slug}`);
  expect([deck.pile(seat, "hand"), deck.size(seat, "force"), deck.all("PileShuffled").length]).toEqual([
    [hero],
    8 - cost,
    1,
  ]);
});

test.each([
  ["Don't Underestimate Our Chances", "You Overestimate Their Chances", "dark"],
  ["You Overestimate Their Chances", "Don't Underestimate Our Chances", "light"],
])("%s triples damage but not attrition, and %s triples that", (title, twin, attacker) => {
  const scene = (more) =>
    battle(title, `Yavin 4: Docking Bay = BoShek, Stormtrooper \n ${more}`, attacker).play("a");
  expect(scene("").when("draw-destiny").last("BattleDecided").debts[DARK]).toEqual({
    damage: 6,
    attrition: 1,
  });
  const game = scene(`${attacker} hand = ${twin}`);
  expect(
    game.when(`play:${game.card(twin).slug}:b`, "draw-destiny").last("BattleDecided").debts[DARK],
  ).toEqual({ damage: 18, attrition: 1 });
  expect(battle(twin, "Yavin 4: Docking Bay = BoShek, Stormtrooper", attacker).offers()).toBe(false);
});

test("Dark Collaboration cancels Restricted Deployment and Rebel Barrier", () => {
  expect(
    holding("Dark Collaboration", "light side = Restricted Deployment").play("b").pile(LIGHT, "lost"),
  ).toEqual(["Restricted Deployment"]);
  const game = holding(
    "Dark Collaboration",
    "Tatooine: Cantina \n dark hand = Wuher \n light hand = Rebel Barrier",
  )
    .when("deploy:wuher", "to:tatooine-cantina", "play:rebel-barrier")
    .play("c");
  expect([game.all("CardBarred"), game.pile(LIGHT, "lost")]).toEqual([[], ["Rebel Barrier"]]);
});

test("Dead Jawa loses the Jawas picked on a draw above their number, with two Stormtroopers present", () => {
  const scene = (troopers) =>
    holding("Dead Jawa", `Tatooine: Cantina = Jawa, Jawa, ${troopers} \n dark reserve = 2`);
  const shoot = (...picks) =>
    scene("Stormtrooper, Trooper Davin Felth")
      .play()
      .when(...picks)
      .size(LIGHT, "lost");
  expect([shoot("pick:jawa", "done"), shoot("pick:jawa", "pick:jawa:2")]).toEqual([1, 0]);
  expect(scene("Stormtrooper, Death Star Trooper").offers()).toBe(false);
});

describe("Full Scale Alert", () => {
  const alert = (draw) =>
    holding(
      "Full Scale Alert",
      `Tatooine: Cantina = Han Solo, Dutch \n Tatooine: Dune Sea = Stormtrooper, Stormtrooper \n Kessel = X-wing, Millennium Falcon + Chewbacca \n Tatooine \n dark reserve = ${draw} \n turn = light control`,
    )
      .when("end-control")
      .play();

  test("stops all but smugglers and their ships, on a draw below the number of Stormtroopers", () => {
    const game = alert(1);
    expect([game.ids, game.size(DARK, "force")]).toEqual([
      ["move:han-solo", "move:millennium-falcon", "move:chewbacca", "end-move"],
      8,
    ]);
    expect(alert(2).ids).toEqual(expect.arrayContaining(["move:dutch", "move:x-wing"]));
  });

  test("stops an undercover spy", () => {
    const scene = (draw) =>
      holding(
        "Full Scale Alert",
        `Tatooine: Cantina = undercover Leia Organa \n Tatooine: Dune Sea = Stormtrooper, Stormtrooper \n dark reserve = ${draw}`,
      ).play().asked;
    expect([scene(2), scene(1)]).toEqual(["light respond", "dark move"]);
  });
});

test.each([
  ...["Dune Sea", "Jundland Wastes", "Lars' Moisture Farm", "Jawa Camp", "Mos Eisley"].map((site) => [
    site,
    4,
    ["Han Solo"],
  ]),
  ["Dune Sea", 3, []],
])("Gravel Storm at %s on a draw of %i loses %j", (site, draw, lost) => {
  expect(
    holding("Gravel Storm", `Tatooine: ${site} = Han Solo \n dark reserve = ${draw}`)
      .play()
      .pile(LIGHT, "lost"),
  ).toEqual(lost);
});

test("Gravel Storm strikes neither elsewhere nor inside a vehicle", () => {
  expect(
    holding(
      "Gravel Storm",
      "Tatooine: Cantina = Han Solo \n Tatooine: Dune Sea = Sandcrawler + Dutch",
    ).offers(),
  ).toBe(false);
});

describe("It's Worse", () => {
  test("cancels It Could Be Worse, and raises a drain by the Force used", () => {
    const game = holding(
      "It's Worse",
      "Tatooine: Cantina = Jabba \n light hand = It Could Be Worse \n turn = dark control",
    )
      .when("drain:tatooine-cantina", "play:it-could-be-worse")
      .play("a")
      .when("number:3", "lose:reserve:all");
    expect([game.size(LIGHT, "lost"), game.size(DARK, "force"), game.size(LIGHT, "force")]).toEqual([
      6, 7, 10,
    ]);
  });

  test("raises battle damage in the same way", () => {
    const game = battle("It's Worse", "Kessel = Y-wing, Devastator \n light hand = It Could Be Worse", "dark")
      .when("play:it-could-be-worse")
      .play("a")
      .when("number:2");
    expect(game.state.battle.debts[LIGHT].damage).toBe(9);
  });

  test("adds 1 after Force is lost to a battle, even the last of it, but not after a drain", () => {
    const game = battle("It's Worse", "Kessel = Y-wing, Devastator", "dark")
      .when("lose:reserve:all")
      .play("b");
    expect([game.asked, game.state.battle.debts[LIGHT].damage]).toEqual(["light damage", 1]);
    expect(
      holding("It's Worse", "Kessel = Devastator \n turn = dark control")
        .when("drain:kessel", "lose:reserve")
        .offers(),
    ).toBe(false);
  });
});

describe("I've Got A Problem Here", () => {
  const ended = (more) =>
    battle(
      "I've Got A Problem Here",
      `Kessel = X-wing, TIE Fighter, TIE Advanced x1 \n Tatooine = Y-wing \n ${more}`,
      "dark",
    );

  test.each([
    [5, ["X-wing"]],
    [4, []],
  ])("after a battle in space, on a draw of %i loses %j", (draw, lost) => {
    const game = ended(`dark reserve = ${draw}`).play();
    expect([game.pile(LIGHT, "lost"), game.size(DARK, "force")]).toEqual([lost, 8]);
  });

  test("reaches a starfighter that sat the battle out", () => {
    const game = holding(
      "I've Got A Problem Here",
      "Kessel = X-wing, TIE Advanced x1 \n light hand = Y-wing \n dark hand = Imperial Barrier \n dark reserve = 5, 5, 5, 5 \n turn = light deploy",
    );
    take(
      game,
      "deploy:y-wing",
      "to:kessel",
      "play:imperial-barrier",
      "battle:kessel",
      "play:ive-got-a-problem-here",
    );
    game.when("on:y-wing");
    expect([game.where("y-wing"), game.pile(LIGHT, "lost").includes("Y-wing")]).toEqual([undefined, true]);
  });

  test("can be escaped by A Few Maneuvers after the draw", () => {
    const game = ended("dark reserve = 5 \n light hand = A Few Maneuvers")
      .when("pass")
      .play()
      .when("play:a-few-maneuvers");
    expect([game.last("DestinyDrawn").value, game.where("x-wing")]).toEqual([5, "kessel"]);
  });
});

test("Kintan Strider takes back your topmost lost character when one of theirs is lost", () => {
  const scene = (cards) => battle("Kintan Strider", `${cards} \n dark lost = Comlink, Wuher, Jabba`, "dark");
  const game = scene("Tatooine: Cantina = Rebel Trooper, Myo").when("forfeit:rebel-trooper").play();
  expect([game.pile(DARK, "hand"), game.size(DARK, "force")]).toEqual([["Wuher"], 8]);
  expect(scene("Kessel = Y-wing, Devastator").when("forfeit:y-wing").offers()).toBe(false);
});

describe("Local Trouble", () => {
  const scene = (troopers, more = "") =>
    holding(
      "Local Trouble",
      `Tatooine: Cantina = ${troopers}, Darth Vader, Han Solo, Dutch \n ${more} \n turn = dark battle`,
    );

  test("sets two Stormtroopers on one character, with an added destiny, and is the Cantina's only battle", () => {
    const game = scene("Stormtrooper, Stormtrooper", "dark reserve = 3")
      .play()
      .when("on:dutch", "draw-destiny");
    expect([game.last("BattleDecided").power, game.size(DARK, "force")]).toEqual([[2, 5], 9]);
    expect(game.ids.filter((id) => id.startsWith("forfeit"))).toEqual(["forfeit:dutch"]);
    expect(game.when("forfeit:dutch").ids).not.toContain("battle:tatooine-cantina");
  });

  test("cannot pick on an undercover spy", () => {
    const game = scene("Stormtrooper, Stormtrooper, undercover Leia Organa").play();
    expect(game.ids).toEqual(["on:han-solo", "on:dutch"]);
  });

  test("needs two Stormtroopers, and comes before any other battle", () => {
    expect(scene("Stormtrooper").offers()).toBe(false);
    expect(
      scene("Stormtrooper, Stormtrooper", "Kessel = Y-wing, TIE Advanced x1").when("battle:kessel").offers(),
    ).toBe(false);
  });
});

test("Look Sir, Droids loses the droids in their Used Pile for 1 Force, or one on the table for its cost", () => {
  const used = holding("Look Sir Droids", "light used = CZ-3, Han Solo, C-3PO").play("a");
  expect([used.pile(LIGHT, "used"), used.size(LIGHT, "lost"), used.size(DARK, "force")]).toEqual([
    ["Han Solo"],
    2,
    9,
  ]);
  const scene = (force) =>
    holding("Look Sir Droids", `Tatooine: Cantina = C-3PO, Han Solo \n dark force = ${force}`);
  const game = scene(3).play("b");
  expect([game.size(LIGHT, "lost"), game.size(DARK, "force"), scene(2).offers()]).toEqual([1, 0, false]);
});

test.each([
  ["Leia Organa", 3, 1],
  ["Leia Organa", 2, 0],
  ["undercover Leia Organa", 1, 1],
  ["undercover Leia Organa", 0, 0],
])("Nevar Yalnal against %s on a draw of %i loses %i", (spy, draw, lost) => {
  expect(
    holding("Nevar Yalnal", `Tatooine: Cantina = undercover Garindan, ${spy} \n dark reserve = ${draw}`)
      .play()
      .size(LIGHT, "lost"),
  ).toBe(lost);
});

test("Nevar Yalnal needs your own spy there", () => {
  expect(
    holding(
      "Nevar Yalnal",
      "Tatooine: Cantina = Leia Organa, Wuher \n Tatooine: Dune Sea = Garindan",
    ).offers(),
  ).toBe(false);
});

test.each([
  ["Tatooine: Cantina = Han Solo + Blaster", 3, []],
  ["Tatooine: Cantina = Han Solo + Blaster", 2, ["Blaster"]],
  ["Tatooine: Cantina = Han Solo + Blaster", 0, ["Han Solo", "Blaster"]],
  ["Kessel = X-wing + Proton Torpedoes", 0, ["X-wing", "Proton Torpedoes"]],
])("Overload at %j on a draw of %i loses %j", (position, draw, lost) => {
  expect(holding("Overload", `${position} \n dark reserve = ${draw}`).play().pile(LIGHT, "lost")).toEqual(
    lost,
  );
});

test("Overload spares a Gaderffii Stick", () => {
  expect(holding("Overload", "Tatooine: Cantina = Tusken Raider + Gaderffii Stick").offers()).toBe(false);
});

describe("Physical Choke", () => {
  test.each(["Rebel Trooper", "Rebel Squad Leader"])("loses a %s", (trooper) => {
    expect(
      holding("Physical Choke", `Tatooine: Cantina = ${trooper}, Dutch`).play("a").pile(LIGHT, "lost"),
    ).toEqual([trooper]);
  });

  const fought = (cards, draw) =>
    battle("Physical Choke", `Tatooine: Cantina = ${cards} \n dark reserve = ${draw}`, "dark").when(
      "no-destiny",
    );

  test.each([
    [4, ["Han Solo"]],
    [3, []],
  ])("after a Dark Jedi's victory, on a draw of %i loses %j", (draw, lost) => {
    const game = fought("Darth Vader, Han Solo", draw).play("b");
    expect([game.pile(LIGHT, "lost"), game.size(DARK, "force")]).toEqual([lost, 8]);
  });

  test("needs both the Dark Jedi and the victory", () => {
    expect([
      fought("Grand Moff Tarkin, Stormtrooper, Han Solo", 4).offers(),
      fought("Darth Vader, Chewbacca, Talz", 4).offers(),
    ]).toEqual([false, false]);
  });
});

test("Takeel switches the two battle destinies, for power and attrition, if each side drew one", () => {
  const drawn = (second) =>
    battle(
      "Takeel",
      "Tatooine: Cantina = DS-61-2, Imperial Pilot, Dutch, Pops \n dark reserve = 1 \n light reserve = 5",
      "dark",
    ).when("draw-destiny", second);
  const game = drawn("draw-destiny").play();
  expect(game.last("BattleDecided")).toMatchObject({
    power: [5, 7],
    debts: [{ attrition: 5 }, { attrition: 1 }],
  });
  expect([game.size(DARK, "force"), drawn("no-destiny").offers()]).toEqual([8, false]);
});

test.each([
  ["Stormtrooper", 3],
  ["Death Star Trooper", 5],
])("Trooper Charge gives a %s power %i, but he must be forfeited even in victory", (trooper, power) => {
  const game = battle(
    "Trooper Charge",
    `Death Star: Central Core = ${trooper}, Rebel Trooper`,
    "dark",
  ).play();
  expect([game.last("BattleDecided").power[DARK], game.pile(DARK, "lost")]).toEqual([
    power,
    [trooper, "Trooper Charge"],
  ]);
});

test("Tusken Scavengers loses their used vehicles, weapons and devices on a draw below the number of Raiders", () => {
  const scene = (draw) =>
    holding(
      "Tusken Scavengers",
      `Tatooine: Dune Sea = Tusken Raider, URoRRuR'R'R \n light used = Blaster, X-wing, Sandcrawler, Targeting Computer \n dark reserve = ${draw}`,
    ).play();
  const game = scene(1).when("choose:1");
  expect([game.pile(LIGHT, "used"), game.size(LIGHT, "lost"), game.size(DARK, "force")]).toEqual([
    ["X-wing"],
    3,
    9,
  ]);
  expect([scene(2).size(LIGHT, "used"), scene(2).decision.kind]).toEqual([4, "draw"]);
});

test("We're All Gonna Be A Lot Thinner! loses every card of both sides in the Trash Compactor", () => {
  const game = holding(
    "We're All Gonna Be A Lot Thinner!",
    "Death Star: Trash Compactor = Han Solo + Blaster, undercover Leia Organa, Stormtrooper + captive Dutch, Dianoga \n Death Star: War Room = Pops",
  ).play();
  expect([
    game.table.pieces.map(({ ref }) => ref),
    game.size(LIGHT, "lost"),
    game.size(DARK, "lost"),
  ]).toEqual([["pops"], 4, 3]);
});

describe("Your Powers Are Weak, Old Man", () => {
  const title = "Your Powers Are Weak Old Man";
  test.each([
    ["Return Of A Jedi", "turn = light deploy", ["play:return-of-a-jedi:b"]],
    [
      "Jedi Presence",
      "Tatooine: Cantina = Obi-Wan Kenobi, Dutch, Wuher \n turn = light battle",
      ["battle:tatooine-cantina", "play:jedi-presence"],
    ],
    [
      "Old Ben",
      "Tatooine: Cantina = Dutch, Myo \n turn = light battle",
      ["battle:tatooine-cantina", "forfeit:dutch", "play:old-ben"],
    ],
  ])("cancels %s", (victim, position, moves) => {
    expect(
      holding(title, `light hand = ${victim} \n ${position}`)
        .when(...moves)
        .play("b")
        .last("Cancelled").what,
    ).toBe("interrupt");
  });

  test("destroys a Jedi Lightsaber, and no other", () => {
    expect(
      holding(title, "Tatooine: Cantina = Han Solo + Jedi Lightsaber, Obi-Wan Kenobi + Obi-Wan's Lightsaber")
        .play("c")
        .pile(LIGHT, "lost"),
    ).toEqual(["Jedi Lightsaber"]);
  });
});

test("Gravel Storm strikes an undercover spy, but not during a battle", () => {
  const spy = "Tatooine: Dune Sea = undercover Leia Organa";
  expect(holding("Gravel Storm", `${spy} \n dark reserve = 5`).play().pile(LIGHT, "lost")).toEqual([
    "Leia Organa",
  ]);
  const game = battle("Gravel Storm", `${spy} \n Kessel = X-wing + Proton Torpedoes, TIE Fighter`, "light");
  expect(game.when("pass").ids).not.toContain("play:gravel-storm");
});

test("a Laser Projector joins a Precise Attack", () => {
  const game = battle(
    "Precise Attack",
    "Tatooine: Cantina = Laser Projector, Obi-Wan Kenobi, Stormtrooper + Blaster Rifle \n dark reserve = 3, 4",
    "dark",
  );
  game.play().when("pick:laser-projector");
  expect(game.all("ShotResolved").map(({ total }) => total)).toEqual([6, 8]);
});

test.each([
  [0, true],
  [5, false],
])("after Dark Hours draws %i against Luke, whether I Have You Now is offered is %s", (draw, can) => {
  const game = holding(
    "I Have You Now",
    `Tatooine = Sunsdown \n Tatooine: Dune Sea = Luke Skywalker, Darth Vader, Dutch \n dark hand = Dark Hours \n dark reserve = ${draw}, 0, 0`,
  );
  game
    .when("deploy:dark-hours", "on:tatooine-dune-sea")
    .until("dark", "battle")
    .when("battle:tatooine-dune-sea");
  expect(game.offers()).toBe(can);
});

test("Kintan Strider answers a forfeit in a Local Trouble battle", () => {
  const game = given(
    "Tatooine: Cantina = Stormtrooper, Stormtrooper, Dutch \n dark hand = Local Trouble, Kintan Strider \n dark lost = Jabba \n dark reserve = 3 \n turn = dark battle",
  );
  take(game, "play:local-trouble", "forfeit:dutch", "play:kintan-strider");
  expect(game.pile(DARK, "hand")).toEqual(["Jabba"]);
});

test("Local Trouble does not count a Stormtrooper who is barred from battling", () => {
  const offers = (answer) => {
    const game = given(
      "Tatooine: Cantina = Stormtrooper, Dutch \n dark hand = Local Trouble, Stormtrooper \n light hand = Rebel Barrier \n turn = dark deploy",
    );
    take(game, "deploy:stormtrooper", "to:tatooine-cantina", answer);
    return reaches(game, "play:local-trouble");
  };
  expect([offers("pass"), offers("play:rebel-barrier")]).toEqual([true, false]);
});

test("I've Got A Problem Here meets the full maneuver of a ship whose pilot sat the battle out", () => {
  const game = given(
    "Kessel = X-wing, TIE Advanced x1 \n light hand = Red 1, Rebel Pilot \n dark hand = Imperial Barrier, I've Got A Problem Here \n dark reserve = 2, 2 \n turn = light deploy",
  );
  take(
    game,
    "deploy:red-1",
    "to:kessel",
    "with:rebel-pilot",
    "play:imperial-barrier",
    "battle:kessel",
    "play:ive-got-a-problem-here",
    "on:red-1",
  );
  expect([game.last("DestinyDrawn").value, game.where("red-1")]).toEqual([2, "kessel"]);
});

test("a second It's Worse adds nothing to the same battle", () => {
  const game = battle("It's Worse", "Kessel = Y-wing, Devastator \n dark hand = It's Worse", "dark")
    .when("lose:reserve:all")
    .play("b");
  expect([game.asked, reaches(game.when("lose:reserve"), "play:its-worse")]).toEqual(["light damage", false]);
});

test("Nevar Yalnal reaches an undercover spy during a battle too", () => {
  const game = battle(
    "Nevar Yalnal",
    "Tatooine: Cantina = Garindan, Han Solo, undercover Leia Organa \n dark reserve = 1",
    "dark",
  ).play();
  expect(game.pile(LIGHT, "lost")).toEqual(["Leia Organa"]);
});

test("Your Powers Are Weak, Old Man cancels a Jedi Lightsaber as it deploys, and no other weapon", () => {
  const armed = (weapon) =>
    holding(
      "Your Powers Are Weak Old Man",
      `Tatooine: Cantina = Obi-Wan Kenobi \n light hand = Jedi Lightsaber, Blaster \n turn = light deploy`,
    ).when(`deploy:${weapon}`, "on:obi-wan-kenobi");
  expect(armed("blaster").offers()).toBe(false);
  expect(armed("jedi-lightsaber").play("c").pile(LIGHT, "lost")).toEqual(["Jedi Lightsaber"]);
});

test("nobody who is crushed in the Trash Compactor can be taken prisoner", () => {
  const game = battle(
    "We're All Gonna Be A Lot Thinner!",
    "Death Star: Trash Compactor = Han Solo, Stormtrooper \n dark hand = We Have A Prisoner",
    "dark",
  ).play();
  expect(game.pile(LIGHT, "lost")).toEqual(["Han Solo"]);
});

test("Dead Jawa finds a Jawa who is undercover", () => {
  const game = holding(
    "Dead Jawa",
    "Tatooine: Cantina = Stormtrooper, Stormtrooper, undercover Het Nkik \n dark reserve = 2",
  ).play();
  expect(game.pile(LIGHT, "lost")).toEqual(["Het Nkik"]);
});
