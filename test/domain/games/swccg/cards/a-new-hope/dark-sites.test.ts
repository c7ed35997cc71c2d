import { expect, test } from "vitest";
import { DARK, given } from "../../given.ts";

const SEA = "Tatooine: Dune Sea";

test.each([
  ["Yavin 4: Massassi Ruins", "dark", "Jabba", 3],
  ["dark Kashyyyk", "dark", "TIE Fighter", 2],
  ["Death Star: Conference Room", "light", "Han Solo", 2],
])("at %s, %s drains 1 more", (location, side, card, amount) => {
  expect(given(`${location} = ${card} \n turn = ${side} control`).decision.options[0].data.amount).toBe(
    amount,
  );
});

test.each([
  ["dark", "Sandcrawler: Droid Junkheap"],
  ["light", "Sandcrawler: Loading Bay"],
])("in %s's %s it is night, and each Jawa is forfeit +2", (side, site) => {
  const game = given(`${SEA} = ${side} Sandcrawler \n ${site} = Jawa, dark Jawa, Talz`);
  expect([
    game.value("jawa", "forfeit"),
    game.value("jawa:2", "forfeit"),
    game.value("talz", "power"),
  ]).toEqual([3, 3, 3]);
});

test("the Imperial Holotable and the Dejarik Hologameboard cover each other, and the dejariks stay", () => {
  const game = given(
    "Dejarik Hologameboard \n dark hand = Imperial Holotable, Ghhhk, Jabba \n turn = dark deploy",
  );
  game.when("deploy:ghhhk", "to:dejarik-hologameboard", "deploy:imperial-holotable");
  const titles = ({ table }) => table.locations.map(({ facts }) => facts.title);
  expect([titles(game), game.where("ghhhk")]).toEqual([["Imperial Holotable"], "imperial-holotable"]);
  expect(game.when("use:imperial-holotable").pile(DARK, "hand")).toContain("Ghhhk");
  expect(
    titles(
      given("Imperial Holotable \n light hand = Dejarik Hologameboard").when("deploy:dejarik-hologameboard"),
    ),
  ).toEqual(["Dejarik Hologameboard"]);
});
