import { describe, expect, test } from "vitest";
import { DARK, given, LIGHT } from "../../given.ts";
import { costsIn, drainIn } from "../measures.ts";

const SEA = "Tatooine: Dune Sea";

test("R3-T6 improves a capital starship, or from the Central Core the Death Star", () => {
  expect(
    given("Tatooine = Devastator + R3-T6").values("devastator", "power", "hyperspeed", "immunity"),
  ).toEqual([10, 5, 4]);
  expect(given("Death Star \n Death Star: Central Core = R3-T6").value("death-star", "hyperspeed")).toBe(2);
});

describe("U-3PO", () => {
  const ref = "u-3po-yoo-threepio";

  test("deploys undercover, and helps Light in a battle", () => {
    const game = given(
      "Yavin 4: Massassi Ruins = Rebel Trooper, Stormtrooper \n dark hand = U-3PO \n turn = dark deploy",
    ).when(`deploy:${ref}`, "to:yavin-4-massassi-ruins", "end-deploy");
    expect(game.when("battle:yavin-4-massassi-ruins").last("BattleDecided").power).toEqual([2, 1]);
  });

  test.each([
    ["choose:1", LIGHT],
    ["choose:2", DARK],
  ])("goes to Light when his cover is broken, if they want him: %s", (choice, owner) => {
    const game = given("Tatooine: Cantina = undercover U-3PO \n turn = dark deploy").when(
      `use:${ref}:b`,
      choice,
    );
    expect(game.table.piece(ref)).toMatchObject({ owner, undercover: false });
  });
});

test("the Septoid Droid gives up forfeit value and stays, until none is left", () => {
  const ref = "wed15-l7-septoid-droid";
  const battle = (light) =>
    given(
      `Tatooine: Dune Sea = ${light}, Stormtrooper, WED15-l7 'Septoid' Droid \n turn = light battle`,
    ).when("battle:tatooine-dune-sea", `forfeit:${ref}`);
  expect(battle("Chewbacca").value(ref, "forfeit")).toBe(3);
  expect(
    battle("Chewbacca, Rebel Trooper + Tatooine Utility Belt + Sai'torr Kal Fas").where(ref),
  ).toBeUndefined();
});

test("IT-O adds 1 for each captive to a drain at the Detention Block Corridor, and takes no Restraining Bolt", () => {
  const cards = "IT-O, Stormtrooper + captive Leia Organa, Stormtrooper + captive Han Solo";
  expect([
    drainIn(`Death Star: Detention Block Corridor = ${cards}`, "dark"),
    drainIn(`Death Star: War Room = ${cards}`, "dark"),
  ]).toEqual([2, 0]);
  expect(costsIn(`${SEA} = IT-O, R2-Q2`, "light", "Restraining Bolt")).toEqual({
    "on:r2-q2-artoo-kyootoo": 0,
  });
});

test.each([
  ["dark", "R5-A2", "TIE Scout", [2, 2]],
  ["light", "R5-D4", "Y-wing", [3, 4]],
])("%s's %s improves a %s, and repairs its ion damage in the control phase", (side, droid, ship, values) => {
  const game = given(`Tatooine = ${ship} + ${droid}, ${ship} \n turn = ${side} activate`);
  const { slug } = game.card(ship);
  const seat = game.table.piece(slug).owner;
  game.apply([slug, `${slug}:2`].map((ref) => ({ type: "CardAfflicted", seat, ref, what: "ionized" })));
  expect(game.value(slug, "maneuver")).toBe(0);
  game.when("activate:all");
  expect([game.values(slug, "power", "maneuver"), game.value(`${slug}:2`, "maneuver")]).toEqual([values, 0]);
});

test("U-3PO does not deploy inside a vehicle, where he could not go undercover", () => {
  const places = (title) => Object.keys(costsIn(`${SEA} = dark Sandcrawler + driver Jawa`, "dark", title));
  expect(places("U-3PO")).toEqual(["to:tatooine-dune-sea"]);
  expect(places("R4-M9").length).toBeGreaterThan(1);
});

test("the Septoid Droid is lost as soon as a hit takes its forfeit value, and its power does not count", () => {
  const game = given(
    `${SEA} = Han + Han's Heavy Blaster Pistol, Tarkin, WED15-l7 'Septoid' Droid \n turn = light battle`,
  ).when("battle:tatooine-dune-sea", "fire:hans-heavy-blaster-pistol", "at:wed15-l7-septoid-droid");
  expect(game.last("BattleDecided").power).toEqual([2, 2]);
});

test("R2-Q2 does not reach a site's Scomp link from inside a vehicle", () => {
  const peeks = (cards) =>
    given(`Death Star: War Room = ${cards} \n turn = dark draw`).ids.includes("use:r2-q2-artoo-kyootoo");
  expect(["R2-Q2", "dark Lift Tube + R2-Q2"].map(peeks)).toEqual([true, false]);
});

test("U-3PO can break his cover under a Restraining Bolt, and Light cannot then steal him", () => {
  const game = given(`${SEA} = undercover U-3PO + Restraining Bolt \n turn = dark deploy`);
  game.when("use:u-3po-yoo-threepio:b");
  expect(game.table.piece("u-3po-yoo-threepio").undercover).toBe(false);
  expect(game.asked).toBe("dark draw");
});
