import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { addedDraws, battle, holding } from "../holding.ts";
import { reaches, take } from "../playing.ts";

test("Don't Get Cocky makes a TIE/ln lost when the opponent starts a battle", () => {
  const game = given(
    "Tatooine = X-wing, TIE Fighter, TIE Scout \n light hand = Don't Get Cocky \n turn = dark battle",
  );
  expect(game.when("battle:tatooine", "play:dont-get-cocky:b").pile(DARK, "lost")).toEqual(["TIE Fighter"]);
});

test("Gift Of The Mentor fetches a lightsaber, shows it and shuffles", () => {
  const game = given("light hand = Gift Of The Mentor \n light reserve = Blaster, Obi-Wan's Lightsaber").when(
    "play:gift-of-the-mentor:b",
  );
  expect(game.ids).toEqual(["take:obi-wans-lightsaber"]);
  expect(game.when("take:obi-wans-lightsaber").pile(LIGHT, "hand")).toEqual(["Obi-Wan's Lightsaber"]);
  expect([game.last("CardsPlaced").shown, game.all("PileShuffled").length]).toEqual([["1_157"], 1]);
});

test("Skywalkers cancels Imperial Barrier", () => {
  const game = given(
    "Tatooine: Cantina \n light hand = Han Solo, Skywalkers \n dark hand = Imperial Barrier",
  );
  game.when("deploy:han-solo", "to:tatooine-cantina", "play:imperial-barrier", "play:skywalkers:b");
  expect([game.all("CardBarred"), game.pile(DARK, "lost")]).toEqual([[], ["Imperial Barrier"]]);
});

test.each([
  ["Don't Get Cocky", "Luke Skywalker, Han Solo, Stormtrooper", [2]],
  ["Don't Get Cocky", "Luke Skywalker, Stormtrooper", []],
  ["Gift Of The Mentor", "Luke Skywalker, Obi-Wan Kenobi, Jabba", [2]],
  ["Gift Of The Mentor", "Han Solo, Obi-Wan Kenobi, Jabba", []],
  ["Skywalkers", "Luke Skywalker, Leia Organa, Stormtrooper", [2]],
  ["Skywalkers", "Han Solo, Leia Organa, Stormtrooper", []],
  ["The Force Is Strong With This One", "Luke Skywalker, Darth Vader", [2]],
  ["The Force Is Strong With This One", "Luke Skywalker, Admiral Motti", [1]],
  ["The Force Is Strong With This One", "Luke Skywalker, DS-61-2", []],
  ["The Force Is Strong With This One", "Han Solo, Darth Vader", []],
])("%s with %s adds %j battle destiny", (title, cards, added) => {
  expect(addedDraws(title, `Tatooine: Cantina = ${cards}`, "light")).toEqual(added);
});

test.each([
  ["Full Throttle", "Kessel = X-wing, TIE Fighter", [1]],
  ["Full Throttle", "Kessel = Red 5 + Luke Skywalker, TIE Fighter", [1, 1]],
  ["Full Throttle", "Kessel = X-wing, X-wing, TIE Fighter", []],
  ["Full Throttle", "Tatooine: Cantina = Luke Skywalker, Stormtrooper", []],
  ["Krayt Dragon Howl", "Tatooine: Cantina = Obi-Wan Kenobi, Stormtrooper", [1]],
  ["Krayt Dragon Howl", "Tatooine: Cantina = Han Solo, Stormtrooper", [1]],
  ["Krayt Dragon Howl", "Tatooine: Cantina = Dutch, Stormtrooper", []],
  ["Krayt Dragon Howl", "Kessel = Red 5 + Luke Skywalker, TIE Fighter", []],
  ["Solo Han", "Tatooine: Cantina = Han Solo, Stormtrooper", [2]],
  ["Solo Han", "Tatooine: Cantina = Talz, Stormtrooper", [1]],
  ["Solo Han", "Tatooine: Cantina = Han Solo, Talz, Stormtrooper", []],
  ["Solo Han", "Kessel = Red 5 + Han Solo, TIE Fighter", []],
])("%s defending at %j adds %j battle destiny, and none attacking", (title, position, added) => {
  expect([addedDraws(title, position, "dark"), addedDraws(title, position, "light")]).toEqual([added, []]);
});

test.each([
  ["Full Throttle", "Kessel = Red 5 + Luke Skywalker, Devastator", "b", 1],
  ["Full Throttle", "Kessel = Red 5 + Luke Skywalker, Devastator", "a", 0],
  ["Krayt Dragon Howl", "Tatooine: Cantina = Obi-Wan Kenobi, Stormtrooper", "a", 1],
  ["Krayt Dragon Howl", "Tatooine: Cantina = Han Solo, Stormtrooper", "b", 0],
])("%s at %j in mode %s adds %i to power", (title, position, mode, added) => {
  const game = battle(title, position, "dark");
  const { at } = game.state.battle;
  const before = game.power(LIGHT, at);
  expect(game.play(mode).power(LIGHT, at) - before).toBe(added);
});

test("Skywalkers cancels Wrong Turn and Retract The Bridge", () => {
  expect(holding("Skywalkers", "dark side = Wrong Turn").play("c").pile(DARK, "lost")).toEqual([
    "Wrong Turn",
  ]);
  const game = holding(
    "Skywalkers",
    "Death Star: War Room \n Death Star: Central Core \n dark hand = Retract The Bridge \n turn = dark deploy",
  );
  expect(game.when("play:retract-the-bridge:a").play("b").last("Cancelled").what).toBe("interrupt");
});

describe("Beru Stew", () => {
  const force = (game) => [game.size(LIGHT, "force"), game.size(DARK, "force")];

  test("activates 2 for both, and may activate 1 more for each of Beru, Owen and Hydroponics Station", () => {
    expect(force(holding("Beru Stew").play())).toEqual([12, 12]);
    const game = holding(
      "Beru Stew",
      "Tatooine: Dune Sea = Beru Lars, Owen Lars, Hydroponics Station",
    ).play();
    expect(game.ids).toEqual(["number:1", "number:2", "number:3", "number:0"]);
    expect(force(game.when("number:3"))).toEqual([15, 12]);
  });

  test.each(["light", "dark"])("needs a card in %s's Reserve Deck", (side) => {
    expect([0, 1].map((size) => holding("Beru Stew", `${side} reserve size = ${size}`).offers())).toEqual([
      false,
      true,
    ]);
  });
});

test("Cantina Brawl loses everyone there whose ability is either draw, even undercover or captive", () => {
  const game = holding(
    "Cantina Brawl",
    "Tatooine: Cantina = Han Solo, Dutch, undercover Garindan, Darth Vader, Stormtrooper + captive Talz \n Tatooine: Dune Sea = Leia Organa \n light reserve = 3 \n dark reserve = 1",
  ).play();
  expect([game.table.pieces.map(({ ref }) => ref), game.size(LIGHT, "force")]).toEqual([
    ["dutch", "darth-vader", "leia-organa"],
    8,
  ]);
  expect(holding("Cantina Brawl", "Tatooine: Cantina \n Tatooine: Dune Sea = Jabba").offers()).toBe(false);
});

test("Cantina Brawl counts a droid's ability as 0, which a failed draw does not match", () => {
  const brawl = (more) =>
    holding("Cantina Brawl", `Tatooine: Cantina = R2-Q2, Han Solo \n ${more}`).play().all("CardLeft").length;
  expect([brawl("dark reserve = 0"), brawl("dark reserve size = 0")]).toEqual([1, 0]);
});

test("Collision! has them lose a ship of their choice on a draw below the number present", () => {
  const scene = (ships, draw) =>
    holding("Collision!", `Kessel = ${ships} \n Tatooine = TIE Scout \n light reserve = ${draw}`);
  const game = scene("TIE Fighter, Devastator", 1).play();
  expect([game.asked, game.when("pick:tie-fighter").pile(DARK, "lost"), game.size(LIGHT, "force")]).toEqual([
    "dark pick",
    ["TIE Fighter"],
    9,
  ]);
  expect(scene("TIE Fighter, Devastator", 2).play().pile(DARK, "lost")).toEqual([]);
  expect(scene("Devastator + TIE Fighter, X-wing", 1).offers()).toBe(false);
});

describe("Noble Sacrifice", () => {
  const scene = (cards, more = "") =>
    holding(
      "Noble Sacrifice",
      `Tatooine: Cantina = ${cards} \n light lost = 1, 1, 1, 1, 1, 1, 1 \n dark hand = Admiral Motti \n ${more} \n turn = dark deploy`,
    ).when("deploy:admiral-motti", "to:tatooine-cantina");

  test.each([
    ["Han Solo, Dutch", "a"],
    ["Stormtrooper + captive Han Solo", "b"],
  ])("of %s puts the one of equal power out of play, to retrieve its forfeit", (cards, mode) => {
    const game = scene(cards).play(mode).when("choose:1");
    expect([game.pile(LIGHT, "out"), game.all("CardRetrieved").length]).toEqual([["Han Solo"], 6]);
  });

  test("needs equal power, and the sacrifice stands if it is cancelled", () => {
    expect(scene("Dutch").offers()).toBe(false);
    const game = scene("Han Solo", "dark hand = Sense").play("a").when("play:sense:b");
    expect([game.pile(LIGHT, "out"), game.all("CardRetrieved")]).toEqual([["Han Solo"], []]);
  });
});

test("Old Ben brings a character forfeited on Tatooine back, to sit out the rest of the battle", () => {
  const forfeited = (site, hero) => {
    const game = battle(
      "Old Ben",
      `${site} = ${hero} + Tatooine Utility Belt, Kitik Keed'kak, Kitik Keed'kak, Stormtrooper, Myo, Myo`,
      "dark",
    );
    while (game.asked !== "light damage") game.when("no-destiny");
    return game.when(`forfeit:${game.card(hero).slug}`);
  };
  const game = forfeited("Tatooine: Cantina", "Han Solo").play();
  expect([game.where("han-solo"), game.size(LIGHT, "force"), game.pile(LIGHT, "lost")]).toEqual([
    "tatooine-cantina",
    9,
    ["Old Ben", "Tatooine Utility Belt"],
  ]);
  expect([game.asked, game.ids.includes("forfeit:han-solo")]).toEqual(["light damage", false]);
  expect([
    forfeited("Yavin 4: Jungle", "Han Solo").offers(),
    forfeited("Tatooine: Cantina", "Obi-Wan Kenobi").offers(),
  ]).toEqual([false, false]);
});

test("On The Edge retrieves the number chosen on a higher draw, and otherwise loses the Rebel", () => {
  const scene = (hero) =>
    holding("On The Edge", `Tatooine: Cantina = ${hero} \n light lost = 1, 1, 1, 1 \n light reserve = 4`);
  const game = scene("Han Solo").play().when("number:3", "choose:1");
  expect([game.all("CardRetrieved").length, game.size(LIGHT, "force"), game.where("han-solo")]).toEqual([
    3,
    9,
    "tatooine-cantina",
  ]);
  expect(scene("Han Solo").play().when("number:4").where("han-solo")).toBeUndefined();
  expect(scene("Dutch, BoShek").offers()).toBe(false);
});

test("Thank The Maker retrieves a destiny's worth at random after drains of 5, with a droid", () => {
  const drained = (droid, ...places) => {
    const game = holding(
      "Thank The Maker",
      `Tatooine: Cantina = Jabba \n Tatooine = TIE Fighter \n Kessel = TIE Fighter \n Yavin 4: Jungle = ${droid} \n light reserve = 1, 1, 1, 1, 1, 3 \n turn = dark control`,
    );
    game.when(...places.map((at) => `drain:${at}`));
    while (["control", "lose-force"].includes(game.decision.kind)) game.when(game.decision.default);
    return game;
  };
  const game = drained("CZ-3", "tatooine-cantina", "tatooine", "kessel").play();
  expect([game.size(LIGHT, "lost"), game.size(LIGHT, "force")]).toEqual([3, 9]);
  expect([
    drained("CZ-3", "tatooine-cantina", "tatooine").offers(),
    drained("Han Solo", "tatooine-cantina", "tatooine", "kessel").offers(),
  ]).toEqual([false, false]);
});

test.each([
  ["X-wing + Proton Torpedoes, Y-wing + Proton Torpedoes", 3, true],
  ["X-wing + Proton Torpedoes, Y-wing + Proton Torpedoes", 2, false],
  ["Y-wing + Proton Torpedoes + SW-4 Ion Cannon", 9, false],
  ["X-wing + Proton Torpedoes, Red 3 + Proton Torpedoes", 9, false],
  ["Corellian Corvette + Quad Laser Cannon + Quad Laser Cannon", 9, true],
])(
  "Combined Attack needs two weapons that can fire together: %s with %i Force is %s",
  (ships, force, can) => {
    expect(
      battle("Combined Attack", `Kessel = ${ships}, Devastator \n light force = ${force}`, "light").offers(),
    ).toBe(can);
  },
);

test("Combined Attack takes one weapon of each starfighter, and applies the total in the order picked", () => {
  const game = battle(
    "Combined Attack",
    "Kessel = Y-wing + Proton Torpedoes + SW-4 Ion Cannon, X-wing + Proton Torpedoes, Devastator \n light reserve = 4, 4",
    "light",
  )
    .play()
    .when("pick:sw-4-ion-cannon");
  expect(game.all("WeaponFired").map(({ ref }) => ref)).toEqual(["sw-4-ion-cannon", "proton-torpedoes:2"]);
  expect(game.last("ShotResolved")).toMatchObject({ total: 8, defense: 0 });
});

test("We Have A Prisoner takes nobody whom a Cantina Brawl loses in a battle", () => {
  const game = battle(
    "Cantina Brawl",
    "Tatooine: Cantina = Leia Organa, Stormtrooper \n light reserve = 3 \n dark reserve = 5 \n dark hand = We Have A Prisoner",
    "light",
  ).play();
  expect([game.where("leia-organa"), game.ids.some((id) => id.includes("prisoner"))]).toEqual([
    undefined,
    false,
  ]);
});

test("Noble Sacrifice takes no droid that is switched off", () => {
  const offers = (...events) =>
    holding("Noble Sacrifice", "Tatooine: Cantina = R2-X2 \n dark hand = Stormtrooper \n turn = dark deploy")
      .apply(events)
      .when("deploy:stormtrooper", "to:tatooine-cantina")
      .offers();
  const off = { type: "CardAfflicted", seat: LIGHT, ref: "r2-x2-artoo-extoo", what: "off" };
  expect([offers(), offers(off)]).toEqual([true, false]);
});

test("Noble Sacrifice takes nobody who sits out the battle", () => {
  const offers = (...events) => {
    const game = holding(
      "Noble Sacrifice",
      "Tatooine: Cantina = Han Solo, Dutch, Stormtrooper + Comlink \n dark hand = Admiral Motti \n turn = light battle",
    ).apply(events);
    return reaches(take(game, "battle:tatooine-cantina", "react:admiral-motti"), "play:noble-sacrifice");
  };
  expect([offers(), offers({ type: "CardBarred", seat: LIGHT, ref: "han-solo" })]).toEqual([true, false]);
});

test("Old Ben answers a forfeit in a Local Trouble battle", () => {
  const game = holding(
    "Old Ben",
    "Tatooine: Cantina = Stormtrooper, Stormtrooper, Dutch \n dark hand = Local Trouble \n dark reserve = 3 \n turn = dark battle",
  );
  take(game, "play:local-trouble", "forfeit:dutch", "play:old-ben");
  expect([game.where("dutch"), game.pile(LIGHT, "lost")]).toEqual(["tatooine-cantina", ["Old Ben"]]);
});
