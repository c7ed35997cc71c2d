import { expect, test } from "vitest";
import { DARK, given } from "../../given.ts";
import { costsIn } from "../measures.ts";

test.each([
  ["Dantooine", "dark", "TIE Fighter", 2],
  ["Tatooine: Obi-Wan's Hut", "dark", "Jabba", 3],
  ["Yavin 4: Jungle", "dark", "Jabba", 2],
  ["Yavin 4: Massassi Throne Room", "dark", "Jabba", 2],
  ["dark Tatooine: Lars' Moisture Farm", "dark", "Jabba", 2],
  ["Death Star: Central Core", "light", "Han Solo", 2],
  ["Death Star: Detention Block Corridor", "light", "Han Solo", 2],
  ["Death Star: Level 4 Military Corridor", "light", "Han Solo", 2],
])("at %s, %s drains 1 more", (location, side, card, amount) => {
  expect(given(`${location} = ${card} \n turn = ${side} control`).decision.options[0].data.amount).toBe(
    amount,
  );
});

test.each([
  "Tatooine: Lars' Moisture Farm",
  "dark Tatooine: Lars' Moisture Farm",
  "Death Star: Detention Block Corridor",
])("%s adds 1 to each Dark weapon destiny", (site) => {
  const game = given(`${site} = Darth Vader + Vader's Lightsaber, Leia Organa \n turn = dark battle`);
  expect(game.when(game.ids[0], "fire:vaders-lightsaber").last("ShotResolved").total).toBe(4);
});

test.each([
  ["Yavin 4: Massassi War Room", "Leia Organa", "dark", "Stormtrooper", "TIE Fighter"],
  ["Death Star: War Room", "Admiral Motti", "light", "Rebel Trooper", "Y-wing"],
])(
  "%s weakens the other side's rank and file, but adds a destiny to their attack",
  (site, leader, attacker, trooper, ship) => {
    const game = given(`${site} = ${leader} \n Tatooine = ${ship} \n Tatooine: Dune Sea = ${trooper}`);
    expect([trooper, ship].map((title) => game.value(game.card(title).slug, "forfeit"))).toEqual([1, 1]);
    const battle = given(`${site} = ${leader}, ${trooper} \n turn = ${attacker} battle`);
    expect(battle.when(battle.ids[0]).asked).toBe(`${attacker} battle-destiny`);
  },
);

test("Imperials move free from the Military Corridor to any Death Star site", () => {
  const game = given(
    "Death Star: Level 4 Military Corridor = Stormtrooper \n Death Star: War Room \n Death Star: Central Core \n turn = dark move",
  );
  game.when("use:death-star-level-4-military-corridor", "to:death-star-central-core");
  expect([game.where("stormtrooper"), game.size(DARK, "force")]).toEqual(["death-star-central-core", 10]);
});

test.each([
  ["Death Star: Docking Bay 327", 1, 1],
  ["dark Death Star: Docking Bay 327", 2, 0],
  ["dark Yavin 4: Docking Bay", 1, 1],
])("transit from %s costs Light %i and Dark %i", (bay, ...fares) => {
  const fare = (side, ref) =>
    Object.values(
      given(
        `${bay} = Rebel Trooper, Stormtrooper \n Tatooine: Docking Bay 94 \n turn = ${side} move`,
      ).costsOf(`move:${ref}`),
    );
  expect([...fare("light", "rebel-trooper"), ...fare("dark", "stormtrooper")]).toEqual(fares);
});

test("in Dark's Jungle a lone Imperial battles at +2 and is immune to attrition", () => {
  const battle = (cards) =>
    given(`dark Yavin 4: Jungle = ${cards}, Luke Skywalker \n turn = light battle`)
      .when("battle:yavin-4-jungle")
      .values("stormtrooper", "power", "immunity");
  expect([battle("Stormtrooper"), battle("Stormtrooper, Gamorrean Guard")]).toEqual([
    [3, Infinity],
    [1, 0],
  ]);
});

test("Death Star: Central Core makes Wrong Turn free for Dark, and for Light cancels the Death Star Tractor Beam", () => {
  const left = (cards) =>
    given(`Death Star: Central Core = ${cards} \n dark hand = Wrong Turn \n turn = dark deploy`)
      .when("deploy:wrong-turn")
      .size(DARK, "force");
  expect([left("Jabba"), left("Jabba, Han Solo")]).toEqual([10, 7]);
  const lost = (cards) =>
    given(
      `Death Star: Central Core = ${cards} \n Death Star: Docking Bay 327 = Death Star Tractor Beam`,
    ).size(DARK, "lost");
  expect([lost("Han Solo"), lost("Jabba, Han Solo")]).toEqual([1, 0]);
});

test.each([
  ["Yavin 4: Massassi War Room", "Leia Organa", "Tatooine", "TIE Assault Squadron", 3],
  ["Death Star: War Room", "Admiral Motti", "Tatooine", "Y-wing Assault Squadron", 3],
  ["Death Star: War Room", "Admiral Motti", "Tatooine: Dune Sea", "Rebel Squad Leader", 2],
  ["Death Star: War Room", "Admiral Motti", "Tatooine: Dune Sea", "Stormtrooper", 2],
  ["Yavin 4: Massassi War Room", "Han", "Tatooine", "TIE Assault Squadron", 6],
])("with %s held by %s, at %s a %s has forfeit %i", (site, holder, at, title, forfeit) => {
  const game = given(`${site} = ${holder} \n ${at} = ${title}`);
  expect(game.value(game.card(title).slug, "forfeit")).toBe(forfeit);
});

test("Jabba does not lower the 1 Force that a Jawa costs at the Jawa Camp", () => {
  expect(costsIn("dark Tatooine: Jawa Camp = Jabba", "dark", "Jawa")).toEqual({ "to:tatooine-jawa-camp": 1 });
});

test("a Revolution is lost when a site that is immune to it covers its site", () => {
  const game = given(
    "Jabba's Palace: Audience Chamber = Revolution \n dark hand = Jabba's Palace: Audience Chamber \n turn = dark deploy",
  );
  expect(game.when("deploy:jabbas-palace-audience-chamber").where("revolution")).toBeUndefined();
});
