import { expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";

const SEA = "Tatooine: Dune Sea";
const atNight = (cards) => given(`Tatooine = Sunsdown \n Tatooine: Dune Sea = ${cards}`);

test("C-3PO adds 2 for each pair of a droid and a Rebel, and 2 to R2-D2's forfeit", () => {
  const power = (others) => given(`Tatooine: Dune Sea = C-3PO, ${others}`).power(LIGHT, "tatooine-dune-sea");
  expect([
    power("Rebel Trooper, Rebel Trooper"),
    power("Rebel Trooper, Rebel Trooper, R2-D2"),
    power("R2-D2"),
  ]).toEqual([5, 8, 2]);
  expect(given("Tatooine: Dune Sea = C-3PO, R2-D2").value("r2-d2-artoo-detoo", "forfeit")).toBe(6);
});

test("2X-3KPR strengthens Rebels and aliens at night, and shields them beside a Hydroponics Station", () => {
  const trooper = (game) => game.values("rebel-trooper", "power", "immunity");
  expect(trooper(given("Tatooine: Dune Sea = 2X-3KPR, Rebel Trooper"))).toEqual([1, 0]);
  expect(trooper(atNight("2X-3KPR, Rebel Trooper"))).toEqual([3, 0]);
  expect(trooper(atNight("Hydroponics Station, 2X-3KPR, Rebel Trooper"))).toEqual([3, 3]);
  expect(atNight("2X-3KPR, Jabba").value("jabba", "power")).toBe(atNight("Jabba").value("jabba", "power"));
});

test("2X-3KPR does nothing at a site that is not on the planet's surface", () => {
  const game = given("Bespin = Sunsdown \n Cloud City: East Platform = 2X-3KPR, Rebel Trooper");
  expect(game.value("rebel-trooper", "power")).toBe(1);
});

test("the WED-9-M1 'Bantha' Droid cancels Lateral Damage from a docking bay", () => {
  const damage = (site) =>
    given(
      `Tatooine = X-wing \n Kessel \n ${site} = WED-9-M1 'Bantha' Droid \n dark hand = Lateral Damage \n turn = dark deploy`,
    ).when("deploy:lateral-damage", "on:kessel");
  expect(damage("Tatooine: Docking Bay 94").when("use:wed-9-m1-bantha-droid").pile(DARK, "lost")).toEqual([
    "Lateral Damage",
  ]);
  expect(damage(SEA).asked).toBe("dark draw");
});
