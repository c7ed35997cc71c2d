import { expect, test } from "vitest";
import { given, LIGHT } from "../given.ts";

const SKY = "Clouds @ Bespin \n Bespin: Cloud City \n Cloud City: East Platform";
const drain = (game) => game.decision.options[0].data.amount;

test("2.5: Cloud City needs no system, takes Clouds above it, and no capital starship", () => {
  const game = given("light hand = Bespin: Cloud City, Clouds, X-wing, Corellian Corvette");
  expect(game.ids).toEqual(["deploy:bespin-cloud-city", "end-deploy"]);
  expect(game.when("deploy:bespin-cloud-city", "deploy:clouds").row("cloud")).toEqual([
    "Clouds",
    "Bespin: Cloud City",
  ]);
  expect(game.ids).toEqual(["deploy:x-wing", "end-deploy"]);
});

test("2.5: a starfighter goes down through the clouds to land, whatever shipyards there are", () => {
  const routes = (text, ref = "x-wing") => given(`${text} \n turn = light move`).placesOf(`move:${ref}`);
  expect(routes(`Bespin = X-wing \n Shipyards @ Bespin \n ${SKY}`)).toEqual(["to:shipyards", "to:clouds"]);
  expect(routes(`Bespin = Corellian Corvette \n Shipyards @ Bespin \n ${SKY}`, "corellian-corvette")).toEqual(
    ["to:shipyards"],
  );
  expect(routes(`Bespin \n ${SKY.replace("Bespin \n", "Bespin = X-wing \n")}`)).toEqual([
    "to:bespin",
    "to:bespin-cloud-city",
  ]);
  expect(routes(`Bespin \n ${SKY.replace("City \n", "City = X-wing \n")}`)).toEqual([
    "to:clouds",
    "to:cloud-city-east-platform-docking-bay",
  ]);
  expect(routes(`Bespin \n ${SKY} = X-wing`)).toEqual(["to:bespin-cloud-city"]);
});

test("2.5: a shuttle costs 1 more for each cloud sector", () => {
  const game = given(`Bespin = Corellian Corvette \n ${SKY} = Leia Organa \n turn = light move`);
  expect(game.costsOf("move:leia-organa")).toEqual({ "passenger:corellian-corvette": 3 });
});

test.each([
  ["light", "X-wing", "Rebel Trooper", "dark", "TIE Scout"],
  ["dark", "TIE Scout", "Stormtrooper", "light", "X-wing"],
])(
  "%s's Clouds slow starships, add to a drain below, and let the other side drain more",
  (side, ship, trooper, other, theirs) => {
    const game = given(
      `Tatooine \n ${side} Clouds = ${ship} \n Tatooine: Dune Sea = ${trooper} \n turn = ${side} control`,
    );
    expect(game.values(game.card(ship).slug, "power", "maneuver")).toEqual(
      side === "light" ? [1, 2] : [0, 0],
    );
    expect(game.when("drain:tatooine-dune-sea", "use:clouds").last("ForceOwed").count).toBe(2);
    expect(drain(given(`Tatooine \n ${side} Clouds = ${theirs} \n turn = ${other} control`))).toBe(2);
  },
);

test.each(["light", "dark"])("starships that control %s's Cloud City add to battles at its sites", (side) => {
  const game = given(
    `${side} Bespin: Cloud City = X-wing, Y-wing \n Cloud City: East Platform = Rebel Trooper`,
  );
  expect(game.power(LIGHT, "cloud-city-east-platform-docking-bay")).toBe(3);
});

test.each([
  ["light", "light", "Corellian Corvette", 2],
  ["light", "dark", "Devastator", 2],
  ["dark", "dark", "Devastator", 2],
  ["dark", "light", "Corellian Corvette", 1],
])("at %s's Big One beside two Asteroid Fields, %s's %s drains %i", (owner, side, ship, amount) => {
  expect(
    drain(
      given(
        `Tatooine \n Asteroid Field \n Asteroid Field \n ${owner} Big One = ${ship} \n turn = ${side} control`,
      ),
    ),
  ).toBe(amount);
});

test("a system has one Big One, and the Death Star no sectors", () => {
  expect(given("Tatooine \n Big One \n Death Star \n light hand = Big One").asked).toBe("light draw");
});

test("a vehicle in the clouds counts toward Bespin: Cloud City's bonus", () => {
  const game = given(
    "Bespin: Cloud City = Incom T-16 Skyhopper \n Cloud City: East Platform = Rebel Trooper",
  );
  expect(game.power(LIGHT, "cloud-city-east-platform-docking-bay")).toBe(2);
});

test("two Clouds do not both add to one drain", () => {
  const game = given(
    "Tatooine \n Clouds = X-wing \n Clouds = Y-wing \n Tatooine: Dune Sea = Rebel Trooper \n turn = light control",
  ).when("drain:tatooine-dune-sea");
  expect(game.ids).toContain("use:clouds:2");
  expect(game.when("use:clouds").ids).not.toContain("use:clouds:2");
});

test("a TIE Vanguard in the Clouds calls a starship as a react, but no Effect or squadron", () => {
  const game = given(
    `Tatooine \n Clouds = TIE Vanguard, TIE Fighter, TIE Fighter, TIE Fighter, X-wing
     dark hand = TIE Scout, TIE Assault Squadron, Presence Of The Force \n turn = light battle`,
  ).when("battle:clouds");
  expect(game.ids.filter((id) => id.startsWith("react:"))).toEqual(["react:tie-scout"]);
});

test("2.3: a sector can cover the other side's version, even where its system has no room for another", () => {
  const game = given(
    "Tatooine \n Kessel \n Big One @ Tatooine \n dark Big One @ Kessel = TIE Fighter \n light hand = Big One",
  ).when("deploy:big-one");
  expect([game.table.piece("big-one:2").owner, game.where("tie-fighter")]).toEqual([LIGHT, "big-one:2"]);
  const fields = given("Tatooine \n dark Asteroid Field @ Tatooine \n light hand = Asteroid Field").when(
    "deploy:asteroid-field",
  );
  expect(fields.ids).toEqual([
    "before:asteroid-field",
    "after:asteroid-field",
    "cover:asteroid-field",
    "cancel",
  ]);
});

test("2.3: Clouds can cover the other side's Clouds", () => {
  const game = given("Tatooine \n dark Clouds @ Tatooine = TIE Fighter \n light hand = Clouds").when(
    "deploy:clouds",
    "cover:clouds",
  );
  expect([game.table.piece("clouds").owner, game.where("tie-fighter"), game.table.locations.length]).toEqual([
    LIGHT,
    "clouds",
    2,
  ]);
});
