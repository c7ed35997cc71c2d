import { expect, test } from "vitest";
import { given, LIGHT } from "../../given.ts";

test.each([
  ["Dantooine", "light", "Corellian Corvette", 2],
  ["Dantooine", "light", "X-wing", 1],
  ["Tatooine: Lars' Moisture Farm", "light", "Luke Skywalker", 2],
  ["Tatooine: Obi-Wan's Hut", "light", "Obi-Wan Kenobi", 2],
  ["dark Kessel", "dark", "Devastator", 7],
  ["dark Kessel = TIE Scout + Grand Moff Tarkin", "dark", "Devastator", 6],
])("at %s, %s deploys %s for %i", (location, side, title, cost) => {
  const game = given(`${location} \n ${side} hand = ${title} \n turn = ${side} deploy`);
  expect(Object.values(game.costsOf(`deploy:${game.card(title).slug}`))[0]).toBe(cost);
});

test("Light needs ability 6 to draw battle destiny at Kessel", () => {
  const draws = (system) =>
    given(`dark ${system} = Red 3 + Luke Skywalker, TIE Fighter \n turn = light battle`).when(
      `battle:${system.toLowerCase()}`,
    ).asked === "light battle-destiny";
  expect([draws("Tatooine"), draws("Kessel")]).toEqual([true, false]);
});

test("starships that control Dark's Yavin 4 add to battles at its sites", () => {
  const game = given("dark Yavin 4 = X-wing, X-wing \n Yavin 4: Massassi Ruins = Rebel Trooper");
  expect(game.power(LIGHT, "yavin-4-massassi-ruins")).toBe(3);
});

test.each([
  ["Alderaan = TIE Fighter", "dark", 2],
  ["Kessel = X-wing", "light", 3],
  ["dark Alderaan = TIE Fighter \n Death Star: War Room", "dark", 1],
  [
    "dark Alderaan = TIE Fighter \n Death Star: War Room = Jabba \n Death Star: Central Core = Stormtrooper",
    "dark",
    3,
  ],
])("with %j, %s drains %i", (position, side, amount) => {
  const { options } = given(`${position} \n turn = ${side} control`).decision;
  expect(options.find(({ id }) => /^drain:(alderaan|kessel)/.test(id)).data.amount).toBe(amount);
});

test("Dark's starships react by moving to Dark's Dantooine, and nowhere else", () => {
  const reacts = (system) =>
    given(
      `dark Dantooine = ${system === "dantooine" ? "X-wing" : ""} \n Yavin 4 = ${system === "yavin-4" ? "X-wing" : ""} \n Tatooine = TIE Scout \n turn = light control`,
    )
      .when(`drain:${system}`)
      .ids.includes("react:move:tie-scout");
  expect([reacts("dantooine"), reacts("yavin-4")]).toEqual([true, false]);
});

test.each(["light", "dark"])("Kessel Run is lost while Dark controls %s's Kessel", (side) => {
  const lost = (ships) =>
    given(`${side} Kessel = ${ships} \n Tatooine = Millennium Falcon + Han Solo \n light hand = Kessel Run`)
      .when("deploy:kessel-run", "on:kessel")
      .pile(LIGHT, "lost");
  expect([lost("TIE Fighter"), lost("TIE Fighter, Y-wing")]).toEqual([["Kessel Run"], []]);
});

test.each([
  ["dark Yavin 4 = TIE Fighter", "Yavin 4: Docking Bay"],
  ["Yavin 4 = TIE Fighter", "Yavin 4: Docking Bay"],
  ["dark Tatooine = TIE Fighter", "Tatooine: Dune Sea"],
  ["Tatooine = TIE Fighter", "Tatooine: Dune Sea"],
  ["Tatooine = Victory-Class Star Destroyer, X-wing", "Tatooine: Dune Sea"],
])("%s adds 1 to a battle at %s, and nothing against a Surprise Assault", (sky, site) => {
  const { slug } = given("").card(site);
  const battle = given(`${sky} \n ${site} = Stormtrooper, Rebel Trooper \n turn = dark battle`);
  expect(battle.when(`battle:${slug}`).last("BattleDecided").power).toEqual([1, 2]);
  const drain = given(
    `${sky} \n ${site} = Stormtrooper \n light hand = Surprise Assault \n light reserve = 4 \n turn = dark control`,
  ).when(`drain:${slug}`, "play:surprise-assault");
  expect(drain.last("ForceOwed").count).toBe(3);
});

test.each(["light", "dark"])("%s's Kessel cancels a second Kessel Run in the same turn", (side) => {
  const game = given(
    `${side} Kessel = TIE Fighter, Kessel Run \n Tatooine = Millennium Falcon + Han Solo \n light hand = Kessel Run`,
  );
  expect(game.when("deploy:kessel-run", "on:kessel").pile(LIGHT, "lost")).toEqual([
    "Kessel Run",
    "Kessel Run",
  ]);
});

test("two sites that each ask for ability 6 do not ask for 8 together", () => {
  const game = given(
    `Tatooine: Dune Sea = Expand The Empire \n Tatooine: Jundland Wastes = Revolution, Darth Vader, Han Solo \n turn = dark battle`,
  );
  expect(game.when("battle:tatooine-jundland-wastes").asked).toBe("dark battle-destiny");
});
