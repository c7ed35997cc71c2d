import { expect, test } from "vitest";
import { DARK, given, LIGHT } from "../given.ts";

test.each([
  ["light", "Luke", "Luke Skywalker"],
  ["light", "Han", "Han Solo"],
  ["light", "Leia", "Leia Organa"],
  ["dark", "Vader", "Darth Vader"],
  ["dark", "Motti", "Admiral Motti"],
  ["dark", "Tarkin", "Grand Moff Tarkin"],
])("4.8: %s replaces %s with %s for free, but not the other way", (side, weak, strong) => {
  const at = (there, held) =>
    given(
      `Tatooine: Dune Sea = ${there} \n Death Star: War Room \n ${side} hand = ${held} \n turn = ${side} deploy`,
    );
  const game = at(weak, strong);
  const [seat, { slug }] = [side === "light" ? LIGHT : DARK, game.card(strong)];
  expect(game.ids).toEqual([`replace:${slug}`, "end-deploy"]);
  game.when(`replace:${slug}`);
  expect([game.where(slug), game.pile(seat, "lost"), game.size(seat, "force")]).toEqual([
    "tatooine-dune-sea",
    [weak],
    10,
  ]);
  expect(at(strong, weak).asked).toBe(`${side} draw`);
});

test("4.8: the new version keeps the seat and the equipment", () => {
  const game = given("Tatooine = Millennium Falcon + Han ++ Luke's Backpack \n light hand = Han Solo").when(
    "replace:han-solo",
  );
  expect([
    game.table.piece("han-solo").role,
    game.where("lukes-backpack"),
    game.value("millennium-falcon", "power"),
  ]).toEqual(["pilot", "han-solo", 5]);
});

test("4.8: it keeps what has happened to the old one", () => {
  const game = given(
    "Tatooine: Cantina \n Tatooine: Mos Eisley = Leia \n light hand = Leia Organa \n turn = light control",
  );
  game.when("use:tatooine-mos-eisley:a", "end-control");
  game
    .apply([{ type: "CardBoosted", ref: "leia", boost: { card: "1_28", stat: "power", by: 2 } }])
    .when("replace:leia-organa");
  expect([game.value("leia-organa", "power"), game.asked]).toEqual([5, "light draw"]);
});

test("4.8: an Utinni Effect that sent for the old version waits for the new", () => {
  const game = given(
    "Tatooine: Cantina = Luke \n Tatooine: Dune Sea \n dark hand = Luke? Luuuuke! \n light hand = Luke Skywalker \n turn = dark deploy",
  );
  game
    .when("deploy:luke-luuuuke", "on:tatooine-dune-sea")
    .until("light", "deploy")
    .when("replace:luke-skywalker");
  expect(game.table.piece("luke-luuuuke").memory.quarry).toEqual(["luke-skywalker"]);
});

test("4.8: a captive is not replaced", () => {
  expect(given("Tatooine: Dune Sea = Stormtrooper + captive Leia \n light hand = Leia Organa").asked).toBe(
    "light draw",
  );
});

test.each([
  ["Gold Leader In Gold 1", "Gold 1", "Dutch"],
  ["Red Leader In Red 1", "Red 1", "Red Leader"],
])("4.5: %s is both %s and %s", (both, ship, pilot) => {
  const deploys = (there, held) => {
    const game = given(`Tatooine: Docking Bay 94 = ${there} \n light hand = ${held}`);
    return game.ids.includes(`deploy:${game.card(held).slug}`);
  };
  expect([
    deploys("", both),
    deploys(ship, both),
    deploys(pilot, both),
    deploys(both, ship),
    deploys(both, pilot),
  ]).toEqual([true, false, false, false, false]);
});

test("4.8: it keeps the old one's afflictions", () => {
  const game = given("Tatooine: Dune Sea = Leia \n light hand = Leia Organa")
    .apply([{ type: "CardAfflicted", seat: LIGHT, ref: "leia", what: "asleep" }])
    .when("replace:leia-organa");
  expect(game.values("leia-organa", "power", "ability", "forfeit")).toEqual([0, 0, 0]);
});
