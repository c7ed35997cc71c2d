import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { AT_SEA, finish, lost, position, prices, reaches, SEA, take } from "../playing.ts";

const icons = (game) => game.game.view(game.state, LIGHT).locations[0].icons;

test("Revolution swaps a location's icons and effects until it is cancelled", () => {
  const game = given(
    "Death Star: Central Core = Darth Vader \n Death Star \n light hand = Revolution \n dark hand = Alter",
  );
  expect(game.costsOf("deploy:revolution")).toEqual({ "on:death-star-central-core": 3 });
  game.when("deploy:revolution", "on:death-star-central-core", "pass");
  expect(icons(game)).toEqual([1, 0]);
  expect(game.until("dark", "control").ids).toContain("drain:death-star-central-core");
  expect(game.decision.options[0].data.amount).toBe(2);
  expect(icons(game.when("play:alter:b"))).toEqual([0, 1]);
  expect(icons(given("Death Star: Central Core = Revolution, Revolution"))).toEqual([0, 1]);
});

test("Lightsaber Proficiency adds 3 in battle and 1 to a drain, and goes with the lightsaber", () => {
  const luke = "Tatooine: Dune Sea = Luke Skywalker + Anakin's Lightsaber + Lightsaber Proficiency";
  const battle = given(`${luke}, Jabba \n turn = light battle`);
  expect([
    battle.value("luke-skywalker", "power"),
    battle.when("battle:tatooine-dune-sea").value("luke-skywalker", "power"),
  ]).toEqual([3, 6]);
  expect(
    given(`${luke} \n turn = light control`)
      .when("drain:tatooine-dune-sea", "use:lightsaber-proficiency:a", "pass")
      .last("ForceOwed").count,
  ).toBe(2);
  const game = given(`${luke}, Joshua Garcia`).when("transfer:anakins-lightsaber", "on:joshua-garcia");
  expect(game.pile(LIGHT, "lost")).toEqual(["Lightsaber Proficiency"]);
});

test("Mantellian Savrip is free with C-3PO, and lets the loser forfeit from hand", () => {
  const left = (cards) =>
    given(`Tatooine: Cantina = ${cards} \n light hand = Mantellian Savrip`)
      .when("deploy:mantellian-savrip")
      .size(LIGHT, "force");
  expect([left("C-3PO"), left("CZ-3")]).toEqual([10, 7]);
  const game = given(
    "Tatooine: Dune Sea = Rebel Trooper, Gamorrean Guard \n light side = Mantellian Savrip \n light hand = X-wing, Blaster \n turn = dark battle",
  );
  game.when("battle:tatooine-dune-sea", "forfeit:hand:x-wing");
  expect([game.pile(LIGHT, "lost"), game.where("rebel-trooper"), game.state.battle]).toEqual([
    ["X-wing"],
    "tatooine-dune-sea",
    null,
  ]);
});

test("a trooper forfeited from hand keeps its whole value under the Death Star's War Room", () => {
  const game = given(
    "Tatooine: Dune Sea = Rebel Trooper, Darth Vader \n Death Star: War Room = Tarkin \n light side = Mantellian Savrip \n light hand = Rebel Trooper \n turn = dark battle",
  );
  expect(game.value("rebel-trooper", "forfeit")).toBe(1);
  game.when("battle:tatooine-dune-sea", "draw-destiny");
  expect(game.when("forfeit:hand:rebel-trooper").last("ForfeitedFromHand").value).toBe(2);
});

test("Demotion takes 2 power and all effects from an Imperial, other than Vader or a stormtrooper", () => {
  const game = given(
    "Tatooine: Cantina = Darth Vader, Stormtrooper, Jabba \n Tatooine = Black 3 + DS-61-2 \n light hand = Demotion",
  );
  expect(game.costsOf("deploy:demotion")).toEqual({ "on:ds-61-2": 2 });
  game.when("deploy:demotion", "on:ds-61-2");
  expect([game.value("ds-61-2", "power"), game.value("black-3", "power")]).toEqual([0, 1]);
});

test("Ellorrs Madak makes a pilot who adds 2, or adds 1 to a pilot", () => {
  const power = (pilot) => given(`Tatooine = Red 1 + ${pilot} ++ Ellorrs Madak`).value("red-1", "power");
  expect(power("Han")).toBe(4);
  const game = given("Tatooine = Gold 1 + Leia ++ Ellorrs Madak + CZ-3 \n light hand = Ellorrs Madak");
  expect(game.placesOf("deploy:ellorrs-madak")).toEqual(["on:leia"]);
  game.when("end-deploy", "move:leia", "pilot:gold-1");
  expect(game.value("gold-1", "power")).toBe(4);
});

test("Rycar Ryjerd makes a smuggler, or adds 1 to a smuggler's power", () => {
  const game = given("Tatooine: Dune Sea = Leia + Rycar Ryjerd, Han Solo + Rycar Ryjerd");
  expect([
    game.table.is(game.table.piece("leia"), "smuggler"),
    game.value("leia", "power"),
    game.value("han-solo", "power"),
  ]).toEqual([true, 2, 4]);
});

test.each([
  ["Ellorrs Madak", false],
  ["Rycar Ryjerd", false],
  ["Obi-Wan's Cape", true],
])("whether Alter can target %s is %s", (title, can) => {
  const game = given(`Tatooine: Cantina = Leia + ${title}, Jabba \n dark hand = Alter \n turn = dark deploy`);
  expect(game.ids.includes("play:alter:b")).toBe(can);
});

test("Obi-Wan's Cape gives immunity below 5, and drives off a character of ability 1", () => {
  const game = given(
    "Tatooine: Cantina \n Tatooine: Dune Sea = Leia + Obi-Wan's Cape, Stormtrooper, Tarkin \n turn = light battle",
  );
  game.when("battle:tatooine-dune-sea", "use:obi-wans-cape", "to:tatooine-cantina");
  expect([game.value("leia", "immunity"), game.where("stormtrooper"), game.size(LIGHT, "force")]).toEqual([
    5,
    "tatooine-cantina",
    8,
  ]);
});

test("Rebel Planners adds 1 for each Light starship in a battle at the related system", () => {
  const sites = given(
    "Yavin 4: Massassi War Room \n Yavin 4: Jungle \n Tatooine: Docking Bay 94 \n light hand = Rebel Planners",
  );
  expect(sites.costsOf("deploy:rebel-planners")).toEqual({
    "on:yavin-4-massassi-war-room": 1,
    "on:tatooine-docking-bay-94": 1,
  });
  const power = (system) =>
    given(
      "Yavin 4: Docking Bay = Rebel Planners \n Yavin 4 = X-wing, X-wing, TIE Fighter \n Tatooine = X-wing, X-wing, TIE Fighter \n turn = light battle",
    )
      .when(`battle:${system}`)
      .last("BattleDecided").power[LIGHT];
  expect([power("yavin-4"), power("tatooine")]).toEqual([8, 6]);
});

test.each([
  ["Beggar", `${SEA} \n Tatooine: Cantina \n Yavin 4: Jungle`, { [`on:${AT_SEA}`]: 3 }],
  ["Demotion", "Kessel = Devastator + Tarkin + Vader + Imperial Squad Leader", { "on:tarkin": 2 }],
  [
    "Lightsaber Proficiency",
    `${SEA} = Han Solo + Jedi Lightsaber, Dutch + Jedi Lightsaber, Obi-Wan Kenobi`,
    { "on:han-solo": 0 },
  ],
  ["Nightfall", `Kessel \n Death Star \n ${SEA}`, { "on:kessel": 0 }],
  ["Obi-Wan's Cape", `${SEA} = Leia, Talz, CZ-3, Wuher`, { "on:leia": 2, "on:talz": 2 }],
  ["Yavin Sentry", `Yavin 4: Jungle \n Yavin 4 \n ${SEA}`, { "on:yavin-4-jungle": 2 }],
])("%s deploys where it may, at its price", (title, table, costs) => {
  expect(prices("light", title, table)).toEqual(costs);
});

test("Obi-Wan's Cape makes a character lost who will not move away, and needs a site to move to", () => {
  const battle = (...lines) =>
    take(
      position(...lines, `${SEA} = Leia + Obi-Wan's Cape, Stormtrooper, Tarkin`, "turn = dark battle"),
      `battle:${AT_SEA}`,
    );
  expect(lost(finish(battle("Tatooine: Cantina"), "use:obi-wans-cape", "lose-card"), "dark")).toEqual([
    "Stormtrooper",
  ]);
  expect(reaches(battle(), "use:obi-wans-cape")).toBe(false);
});

test("Mantellian Savrip does nothing for the winner", () => {
  const game = position(
    `${SEA} = Chewbacca, Djas Puhr`,
    "light side = Mantellian Savrip",
    "light hand = X-wing",
    "dark reserve = 2",
    "turn = dark battle",
  );
  expect(reaches(take(game, `battle:${AT_SEA}`), "forfeit:hand:x-wing")).toBe(false);
});

test("Special Modifications add 2 to the Falcon's power and forfeit while Han, Chewie or Lando pilots it", () => {
  const gain = (pilot) => {
    const values = (effect) =>
      position(`Kessel = Millennium Falcon + ${pilot}${effect}`).values(
        "millennium-falcon",
        "power",
        "forfeit",
      );
    return values(" + Special Modifications").map((value, index) => value - values("")[index]);
  };
  expect(["Han", "Chewbacca", "Lando Calrissian", "Dutch"].map(gain)).toEqual([
    [2, 2],
    [2, 2],
    [2, 2],
    [0, 0],
  ]);
});

describe("Beggar", () => {
  const begs = (force) => position(`${SEA} = Beggar`, "light hand = Leia", `light force = ${force}`);
  const deploys = (game) => finish(game, "deploy:leia", `to:${AT_SEA}`);

  test.each([
    [3, 9, []],
    [2, 8, ["Beggar"]],
  ])("with %i Force for a cost of 4 leaves Dark %i, and %j is lost as the turn ends", (force, left, gone) => {
    const game = begs(force).when("deploy:leia", `to:${AT_SEA}`);
    expect(game.all("ForceUsed").find(({ seat }) => seat === DARK).count).toBe(10 - left);
    expect(lost(game.until("dark", "activate"), "light")).toEqual(gone);
  });

  test("can pay from Dark's pile by choice", () => {
    const game = deploys(take(begs(10), "use:beggar", "number:1"));
    expect([game.size(LIGHT, "force"), game.size(DARK, "force")]).toEqual([7, 9]);
  });

  test("lends nothing in Dark's turn", () => {
    const game = position(
      `${SEA} = Beggar`,
      "light hand = Rebel Barrier",
      "light force = 0",
      "dark hand = Tarkin",
      "turn = dark deploy",
    );
    expect(reaches(take(game, "deploy:tarkin", `to:${AT_SEA}`), "play:rebel-barrier")).toBe(false);
  });
});

describe("the Crash Site Memorial", () => {
  const struck = (victim) =>
    take(
      position(
        `${SEA} = ${victim}`,
        "light side = Crash Site Memorial",
        "light hand = X-wing, Y-wing",
        "dark hand = Gravel Storm",
        "dark reserve = 6",
        "turn = dark deploy",
      ),
      "play:gravel-storm",
    );
  const stack = (game) =>
    game.table.piece("crash-site-memorial").stack.map(({ card }) => game.table.pool.card(card).title);

  test("stacks a droid, weapon or device that was just lost, and nobody else", () => {
    const use = "use:crash-site-memorial:a";
    expect(stack(finish(struck("CZ-3"), use))).toEqual(["CZ-3 (Seezee-Three)"]);
    const game = finish(struck("Han Solo + Blaster + Electrobinoculars"), use, use);
    expect([stack(game).toSorted(), lost(game, "light")]).toEqual([
      ["Blaster", "Electrobinoculars"],
      ["Han Solo"],
    ]);
  });

  test("exchanges a card in hand for a stacked one, once in the deploy phase", () => {
    const game = finish(struck("Han Solo + Blaster"), "use:crash-site-memorial:a").until("light", "deploy");
    finish(game, "use:crash-site-memorial:b", "take:x-wing", "take:blaster");
    expect([
      stack(game),
      game.pile(LIGHT, "hand").toSorted(),
      reaches(game, "use:crash-site-memorial"),
    ]).toEqual([["X-wing"], ["Blaster", "Y-wing"], false]);
  });
});

test("Rebel Planners counts at the related system outside a battle too", () => {
  const power = (site) =>
    given(`Yavin 4: Docking Bay = ${site} \n Yavin 4 = X-wing, X-wing`).power(LIGHT, "yavin-4");
  expect([power("Rebel Planners"), power("")]).toEqual([8, 6]);
});

test("Revolution is lost when its site is covered by a version that is immune to it", () => {
  const game = position(
    "Jabba's Palace: Audience Chamber = Revolution",
    "dark hand = Jabba's Palace: Audience Chamber",
    "turn = dark deploy",
  );
  expect(lost(finish(game, "deploy:jabbas-palace-audience-chamber"), "light")).toEqual(["Revolution"]);
});

test("an Affect Mind that is cancelled as it deploys has given no control", () => {
  const game = position(
    "Death Star: Docking Bay 327 = Death Star Tractor Beam",
    "Death Star: Central Core = Obi-Wan Kenobi, Tarkin",
    "light hand = Affect Mind",
    "dark hand = Alter",
  );
  take(game, "deploy:affect-mind", "on:obi-wan-kenobi", "play:alter");
  expect([lost(finish(game), "light"), lost(game, "dark")]).toEqual([["Affect Mind"], []]);
});
