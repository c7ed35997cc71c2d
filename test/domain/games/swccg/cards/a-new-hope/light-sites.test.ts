import { expect, test } from "vitest";
import { fireCost } from "../../../../../../domain/games/swccg/table/modifiers.ts";
import { given, LIGHT } from "../../given.ts";
import { drainIn } from "../measures.ts";

test("a leader at the Massassi Ruins strengthens starships at the Death Star", () => {
  const power = (card) =>
    given(`Yavin 4: Massassi Ruins = ${card} \n Death Star = X-wing`).value("x-wing", "power");
  expect([power("Leia Organa"), power("Han Solo")]).toEqual([4, 3]);
});

test("only dejariks stand at the Hologameboard, with their destiny for every number", () => {
  const game = given(
    "Dejarik Hologameboard \n light side = Mantellian Savrip \n light hand = Grimtaash, Han Solo, Revolution",
  );
  expect(game.ids.filter((id) => id.startsWith("deploy"))).toEqual(["deploy:grimtaash"]);
  game.when(
    "deploy:grimtaash",
    "to:dejarik-hologameboard",
    "transfer:mantellian-savrip",
    "to:dejarik-hologameboard",
  );
  expect([game.values("grimtaash", "power", "ability", "forfeit"), game.size(LIGHT, "force")]).toEqual([
    [2, 2, 2],
    5,
  ]);
  expect(game.when("use:dejarik-hologameboard", "on:grimtaash").pile(LIGHT, "hand")).toContain("Grimtaash");
  expect(game.until("light", "control").ids).toContain("drain:dejarik-hologameboard");
});

test("Dark drains 1 more at the Yavin 4: Briefing Room", () => {
  expect(drainIn("Yavin 4: Briefing Room = Jabba", "dark")).toBe(2);
});

test("Death Star: Trench needs the Death Star, slows starfighters, and takes a Turbolaser Battery that fires free", () => {
  const deploys = (position) =>
    given(`${position} \n light hand = Death Star: Trench`).ids.includes("deploy:death-star-trench");
  expect([deploys("Death Star"), deploys("Death Star: War Room")]).toEqual([true, false]);
  const game = given("Death Star \n Death Star: Trench = X-wing, Turbolaser Battery");
  expect([
    game.value("x-wing", "maneuver"),
    fireCost(game.table, game.table.piece("turbolaser-battery")),
  ]).toEqual([2, 0]);
});

test("under a Revolution, the Briefing Room takes 1 from the Attack Run of a Light that controls it", () => {
  const total = (cards) =>
    given(`Death Star = X-wing + Proton Torpedoes \n Death Star: Trench = Attack Run
   Yavin 4: Briefing Room = ${cards} \n light reserve = 5, 5 \n turn = light move`)
      .when("use:attack-run")
      .last("ContestDecided").total;
  expect(["Pops", "Pops, Revolution"].map(total)).toEqual([12, 11]);
});
