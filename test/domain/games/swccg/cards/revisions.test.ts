import { expect, test } from "vitest";
import { given, LIGHT } from "../given.ts";
import { battleIn, costsIn } from "./measures.ts";

const SEA = "Tatooine: Dune Sea";

test("Leia Organa adds 1 to each Rebel with her at a Death Star site", () => {
  const power = (site) =>
    given(`${site} = Leia Organa, Rebel Trooper, Arcona`).power(LIGHT, given("").card(site).slug);
  expect([power("Death Star: War Room"), power(SEA)]).toEqual([6, 5]);
});

test.each([
  ["dark", "Alter", "Han Solo + Sai'torr Kal Fas, Darth Vader"],
  ["light", "Alter", "Jabba + Ket Maliss, Obi-Wan Kenobi"],
  ["light", "Alter", "Jabba + Baniss Keeg, Obi-Wan Kenobi"],
])("%s's %s finds no target in %s", (side, title, cards) => {
  const plays = (more) =>
    given(`${SEA} = ${cards} \n ${more} \n ${side} hand = ${title} \n turn = ${side} deploy`).ids.some((id) =>
      id.startsWith("play:"),
    );
  expect([
    plays(""),
    plays(side === "light" ? "dark side = Wrong Turn" : "light side = Restricted Deployment"),
  ]).toEqual([false, true]);
});

test("Revolution does not deploy on Dark's Jabba's Palace or Audience Chamber", () => {
  const position = `${SEA} \n dark Tatooine: Jabba's Palace \n dark Jabba's Palace: Audience Chamber`;
  expect(Object.keys(costsIn(position, "light", "Revolution"))).toEqual(["on:tatooine-dune-sea"]);
});

test("Chewbacca saves a hit vehicle at his site", () => {
  const game = battleIn(
    `${SEA} = Chewbacca, Rogue Bantha, Stormtrooper + Blaster Rifle \n dark reserve = 6`,
    "dark",
  );
  expect(
    game.when("fire:blaster-rifle", "at:rogue-bantha").until("dark", "draw").pile(LIGHT, "used"),
  ).toEqual(["Rogue Bantha"]);
});

test("Bespin changes the cost of Light's vehicles at Cloud City", () => {
  const cost = (ship) =>
    costsIn(`Bespin = ${ship} \n Cloud City: East Platform`, "light", "Rogue Bantha")[
      "to:cloud-city-east-platform-docking-bay"
    ];
  expect(["X-wing", "TIE Fighter", ""].map(cost)).toEqual([1, 3, 2]);
});

test("a Droid Sensorscope deploys on any R-unit", () => {
  expect(Object.keys(costsIn(`${SEA} = R2-X2, R4-E1, CZ-3`, "light", "Droid Sensorscope"))).toEqual([
    "on:r2-x2-artoo-extoo",
    "on:r4-e1-arfour-eeone",
  ]);
});

test("Han's Heavy Blaster Pistol deploys on a Han who is no warrior", () => {
  expect(costsIn(`${SEA} = Han, Leia`, "light", "Han's Heavy Blaster Pistol")).toEqual({ "on:han": 1 });
});

test.each([
  ["Han Solo + Blaster", "blaster", ["bantha", "stormtrooper"]],
  ["Han Solo + Han's Heavy Blaster Pistol", "hans-heavy-blaster-pistol", ["bantha", "stormtrooper"]],
  ["Luke Skywalker + Anakin's Lightsaber", "anakins-lightsaber", ["stormtrooper"]],
])("%s fires %s at %j", (cards, weapon, targets) => {
  const game = battleIn(`${SEA} = ${cards}, Bantha, Stormtrooper`, "light").when(`fire:${weapon}`);
  expect(
    game.decision.kind === "aim"
      ? game.decision.options.map(({ data }) => data.ref)
      : [game.last("WeaponFired").target],
  ).toEqual(targets);
});

test.each([
  ["Stormtrooper + Blaster Rifle", "blaster-rifle"],
  ["Darth Vader + Vader's Lightsaber", "vaders-lightsaber"],
])("%s can hit a creature", (cards, weapon) => {
  const game = given(
    `Death Star: Trash Compactor = ${cards}, Dianoga \n dark reserve = 6, 6, 6 \n turn = dark battle`,
  );
  expect(game.when("attack:dianoga", `fire:${weapon}`).last("ShotResolved")).toMatchObject({
    target: "dianoga",
    hit: true,
  });
});

test("the Entrance Cavern strengthens a Gamorrean Guard under a Revolution too", () => {
  const game = given("Jabba's Palace: Entrance Cavern = Gamorrean Guard, Revolution");
  expect(game.value("gamorrean-guard", "power")).toBe(5);
});

test.each([
  ["light", "Traffic Control", "traffic-control"],
  ["dark", "Reactor Terminal", "reactor-terminal"],
])("%s's %s can be used again in one control phase", (side, title, ref) => {
  const game = given(
    `${side} side = ${title} \n ${side} hand = Caller, Restraining Bolt \n turn = ${side} control`,
  );
  expect(game.when(`use:${ref}`, "recycle:caller", "done").ids).toContain(`use:${ref}`);
});

test.each([
  ["light", "X-wing", "on:x-wing"],
  ["dark", "TIE Fighter", "on:tie-fighter"],
])("%s's Fusion Generator Supply Tanks do not deploy among asteroids", (side, ship, host) => {
  const position = `Tatooine = ${ship} \n Big One @ Tatooine = ${ship} \n Tatooine: Docking Bay 94`;
  expect(Object.keys(costsIn(position, side, "Fusion Generator Supply Tanks"))).toEqual([host]);
});

test("General Dodonna adds nothing to Rebel Planners among asteroids", () => {
  const power = (cards) =>
    given(
      `Tatooine \n Big One @ Tatooine = X-wing \n Tatooine: Docking Bay 94 = Rebel Planners \n ${SEA} = ${cards}`,
    ).power(LIGHT, "big-one");
  expect(power("General Dodonna")).toBe(power(""));
});
