import { expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { costsIn } from "../measures.ts";

test.each([
  ["BoShek", "Red 3", [6, 4]],
  ["Jek Porkins", "Red 3", [5, 4]],
  ["Jek Porkins", "Red 6", [5, 5]],
  ["Chief Bast", "Black 3", [3, 3]],
  ["Commander Praji", "Black 3", [3, 3]],
  ["Dr. Evazan", "Black 3", [3, 3]],
  ["DS-61-3", "Black 2", [4, 4]],
  ["DS-61-3", "Black 3", [4, 4]],
])("%s as the pilot of %s gives it power and maneuver %j", (pilot, ship, values) => {
  const game = given(`Tatooine = ${ship} + ${pilot}`);
  expect(game.values(game.card(ship).slug, "power", "maneuver")).toEqual(values);
});

test.each([
  ["light", "Red 6 + Jek Porkins, TIE Fighter"],
  ["dark", "Black 3 + DS-61-3, X-wing"],
])("%s's ace always draws battle destiny: %s", (side, ships) => {
  expect(given(`Tatooine = ${ships} \n turn = ${side} battle`).when("battle:tatooine").asked).toBe(
    `${side} battle-destiny`,
  );
});

test("Chief Bast is stronger beside Tarkin, and evacuates with a companion when a battle starts", () => {
  expect(given("Tatooine: Dune Sea = Chief Bast, Grand Moff Tarkin").value("chief-bast", "power")).toBe(3);
  const game = given(
    "Tatooine: Dune Sea \n Tatooine = X-wing, Devastator + Chief Bast + Stormtrooper, TIE Scout + Jabba \n turn = light battle",
  ).when("battle:tatooine", "use:chief-bast");
  expect(["chief-bast", "stormtrooper", "jabba"].map((ref) => game.where(ref))).toEqual([
    "tatooine-dune-sea",
    "tatooine-dune-sea",
    "tie-scout",
  ]);
});

test("Commander Praji speeds the Devastator, and silences C-3PO and R2-D2 where he is present", () => {
  expect(given("Tatooine = Devastator + Commander Praji").value("devastator", "hyperspeed")).toBe(4);
  expect(
    given("Tatooine: Dune Sea = C-3PO, Rebel Trooper, Commander Praji").power(LIGHT, "tatooine-dune-sea"),
  ).toBe(2);
});

test.each([
  ["Rebel Guard", LIGHT, "Stormtrooper"],
  ["Imperial Trooper Guard", DARK, "Rebel Trooper"],
])("%s has power 4 only when defending, and cannot move", (guard, seat, other) => {
  const [own, opponent] = seat === LIGHT ? ["light", "dark"] : ["dark", "light"];
  const at = (turn) =>
    given(`Tatooine: Mos Eisley \n Tatooine: Cantina = ${guard}, ${other} \n turn = ${turn}`);
  const owed = (side) =>
    at(`${side} battle`)
      .when("battle:tatooine-cantina")
      .last("BattleDecided")
      .debts.map(({ damage }) => damage);
  expect(owed(opponent)[1 - seat]).toBe(3);
  expect(owed(own)[seat]).toBe(1);
  const moving = at(`${own} move`);
  expect(moving.ids).not.toContain(`move:${moving.card(guard).slug}`);
});

test("Colonel Yularen gains 1 beside Tarkin or Bast, and no more for both", () => {
  const power = (others) =>
    given(`Tatooine: Dune Sea = Colonel Wullf Yularen, ${others}`).value("colonel-wullf-yularen", "power");
  expect(["Jabba", "Chief Bast", "Chief Bast, Grand Moff Tarkin"].map(power)).toEqual([1, 2, 2]);
});

test("a Death Star Trooper deploys only on the Death Star, and is weaker at other sites", () => {
  const game = given(
    "Death Star: War Room \n Tatooine: Cantina = Stormtrooper \n Death Star: Central Core \n dark hand = Death Star Trooper \n turn = dark deploy",
  );
  expect(game.placesOf("deploy:death-star-trooper").filter((id) => !id.includes("death-star"))).toEqual([]);
  expect(game.ids).toContain("deploy:death-star-trooper");
  const power = (site) => given(`${site} = Death Star Trooper`).value("death-star-trooper", "power");
  expect(["Death Star: War Room", "Tatooine: Dune Sea"].map(power)).toEqual([2, 1]);
});

test("General Tagge's forfeit rises with each Imperial trooper beside him at a site", () => {
  const forfeit = (position) => given(position).value("general-tagge", "forfeit");
  expect(forfeit("Tatooine: Dune Sea = General Tagge, Stormtrooper, Death Star Trooper, Rebel Trooper")).toBe(
    6,
  );
  expect(forfeit("Tatooine = Devastator + General Tagge + Stormtrooper")).toBe(4);
});

test("two Imperial Pilots add 2 to a ship's power between them", () => {
  const power = (crew) => given(`Tatooine = Devastator ${crew}`).value("devastator", "power");
  expect(
    ["+ Imperial Pilot", "+ Imperial Pilot + Imperial Pilot"].map((crew) => power(crew) - power("")),
  ).toEqual([2, 2]);
});

test("Lieutenant Tanbris adds 2 to power, takes 1 from a starfighter's maneuver, and 1 from the cost of its weapons", () => {
  const position = "Tatooine = Black 3 + Lieutenant Tanbris, TIE Fighter";
  expect(given(position).values("black-3", "power", "maneuver")).toEqual([3, 2]);
  expect(costsIn(position, "dark", "Enhanced TIE Laser Cannon")).toEqual({
    "on:black-3": 0,
    "on:tie-fighter": 1,
  });
});

test("Commander Praji silences R2-D2 only where he is present", () => {
  const answers = (praji) =>
    given(
      `Tatooine: Docking Bay 94 = R2-D2, ${praji} \n Tatooine: Cantina = Djas Puhr, Rebel Trooper \n turn = dark battle`,
    )
      .when("battle:tatooine-cantina", "draw-destiny")
      .ids.includes("use:r2-d2-artoo-detoo:a");
  expect([answers("Commander Praji"), answers("Black 3 + Commander Praji")]).toEqual([false, true]);
});

test("Chief Bast does not evacuate with a companion who cannot move", () => {
  const offers = (companion) =>
    given(
      `Tatooine: Dune Sea \n Tatooine = X-wing, Devastator + Chief Bast + ${companion} \n turn = light battle`,
    )
      .when("battle:tatooine")
      .ids.includes("use:chief-bast");
  expect(["Stormtrooper", "Imperial Trooper Guard"].map(offers)).toEqual([true, false]);
});

test("Chief Bast does not leave alone for a site that his companion cannot enter", () => {
  const game = given(
    "Tatooine = Devastator + Chief Bast + Advosze, X-wing \n Tatooine: Dune Sea = Advosze \n turn = light battle",
  ).when("battle:tatooine", "use:chief-bast");
  expect(game.all("CardMoved")).toEqual([]);
});
